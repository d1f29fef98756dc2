about_play_invite = Discord'dan ya da Telegram'dan birinin sana katılabileceği bir kod al
about_join = Bir oyun davetini kabul et
about_join_code = Davetin kodu ya da bağlantısı
invitation =
    { $is_guest ->
         [yes] ⚔ **{ $challenger } seni** Türk damasına **davet ediyor** (oyun { $game }).
        *[no] ⚔ **Davet eden: { $challenger }** (oyun { $game }). Davet bir kez kullanılır.
    }
invitation_guest = misafir
invitation_code = Misafirine `/join` ile gireceği bu kodu ver: { $code }
invitation_accepted = ⚔ { $player } ile oyun { $game } başladı.
invitation_unknown = Bu kod geçerli değil. Bir davet bir kez kullanılır ve yedi gün, saatli oyunda on dakika geçerlidir. Kodu kontrol et ya da yenisini iste.
invitation_is_yours = Bu senin kendi davetin. Oynamak istediğin kişiye ilet.
invitation_with_opponent = Davet, kodu alan kişi içindir. `opponent` ile `open` seçeneklerini ya da `invite` seçeneğini çıkar.
invitation_with_thread = Davetle oynanan oyuna alt başlık açılmaz; herkes bulunduğu yerde oynar. `thread` seçeneğini kaldır.
challenge_waits = ⚔ { $invited } meydan okumanı henüz yanıtlamadı (oyun { $game }).
played_in_private_chats = Tahtalarınız benimle özel sohbetlerinizde, sonuç ise buraya gelir. Özel sohbeti başlatana kadar tahtan burada kalır ve yavaş olabilir: { $link }
start_private_chat = Oyunlarını benimle özel sohbetinde oynarsın. Henüz başlatmadıysan şimdi başlat: { $link }
