## Commands and their parameters: at most 100 characters each

about_seek = Tüm sunucu ve platformlarda rakip ara; diğer oyuncular adını görür
about_seek_days = Hamle başına gün sayısı, 1 ile 14 arası
about_seek_rated = Oyun genel puanını etkilesin mi; puanlı oyunda ipucu yoktur
about_leaderboard_everywhere = Bu kulübün değil, tüm botun puanları
about_settings_leaderboard = Başkaları genel puanının yanında adını görebilsin mi
about_admin_seeks = Buradan rakip arayanlar herkesle mi, yalnızca üyelerle mi eşleşsin
choice_members = yalnızca üyeler
setting_leaderboard = Sıralama
setting_seeks = Rakip arama

## Seeks

button_seek = 🔎 Rakip bul
button_other_terms = Başka ayarlar…
button_meanwhile = Beklerken yapay zekâyla oyna
seek_waits =
    🔎 **{ $challenger }** { $is_for_members ->
         [yes] buradaki üyeler arasında
        *[no] tüm sunucu ve platformlarda
    } **rakip arıyor** (oyun { $game }). Bu adı diğer arayanlar görebilir, rakibi de öğrenir.
seek_has_run_out = Oyun { $game } için rakip çıkmadı; arama sona erdi.
seek_needs_server = Bu bot yalnızca aynı sunucunun ya da grubun üyelerini eşleştirir. `/seek` komutunu orada gönder ya da `/play invite:true` ile bir arkadaşını davet et.
seek_from_position = Tanımadığın biriyle oyun, başlangıç konumundan başlar. `position` seçeneğini kaldır ya da `open` yerine `invite` kullan.
lobby_heading =
    { $count ->
         [0] Şu an oyun bekleyen yok
        *[other] {"**"}Oyun bekleyenler**
    }{ $is_for_members ->
         [yes] {" "}(yalnızca üyeler)
        *[no] {""}
    }
lobby_tells_name = Oynamak için bir ada dokun ya da kendi ayarlarınla rakip ara. Rakibin senin adını öğrenir; beklerken adın bu listede görünür.
lobby_set_position = özel bir konumdan
lobby_open_challenge = bu sunucuda açık meydan okuma
terms_for_seek = **Rakip ara.** Rakibin senin adını öğrenir; beklerken diğer arayanlar da adını görebilir.
terms_for_person = **Meydan oku: { $player }**
web_seek = Rakip bul
web_seek_about = Rakibin senin adını öğrenir; beklerken diğer arayanlar da adını görebilir. Sıra sana gelince haber almak istiyorsan bunun yerine bir sohbette `/seek` gönder.
web_pace = Süre
web_rating = Puan

## The bot-wide rating

challenge_rated_bot_wide = Oyun genel puana sayılır.
profile_bot_wide = Genel · { $line }
leaderboard_everywhere = genel
leaderboard_everywhere_empty = Henüz kimsenin genel puanı yok. `/seek` ve `rated` ile sen edinebilirsin.
leaderboard_unnamed =
    { $is_own ->
         [yes] Sen (adın gizli)
        *[no] Adı gizli oyuncu
    }
leaderboard_names_by_consent = Yalnızca izin verenlerin adı gösterilir.
button_be_named =
    { $agrees ->
         [yes] Adımı göster
        *[no] Adımı gizle
    }
button_ladder_scope =
    { $is_bot_wide ->
         [yes] 🌍 Genel
        *[no] 🏠 Bu kulüp
    }
admin_rated_beyond_server = Bu oyun genel puana sayıldığı için onu yalnızca oyuncuları bitirebilir. Burada oynayanı `bar` ile yasaklayabilirsin.

## Passing an invitation on

button_share = 📨 Paylaş
invitation_paste = Kabul etmek için bota bu kodu gönder: { $code }
invitation_on_discord = Discord'da: bota { $command } gönder, { $link }
invitation_add_bot = Önce botu Discord'a eklemek için: { $link }
invitation_on_telegram = Telegram'da: { $link }
invitation_in_browser =
    { $rated ->
         [yes] Oturum açılmış bir tarayıcıda:
        *[no] Tarayıcıda, hesap gerekmeden:
    } { $link }
invitation_needs_account = Bu oyun puanlı; misafirler puanlı oynayamaz. Daveti botla bir sohbette kabul et ya da puansız bir davet iste.
web_invitation_link = Misafirin için bağlantı

## Quick messages

button_talk = 💬 Mesaj…
button_block =
    { $is_blocked ->
         [yes] Engeli kaldır
        *[no] Bu oyuncuyu engelle
    }
talk_question =
    { $is_blocked ->
         [yes] { $player } engellendi. Bir daha eşleşmezsiniz, mesajlarını da görmezsin.
        *[no] Ne söylemek istersin? { $player } bunu kendi dilinde okur.
    }
talk_sent = Gönderdin: { $words }
talk_said = 💬 { $player }: { $words }
talk_once_a_move = Yeni bir mesaj için yanıtı ya da sonraki hamleyi bekle.
talk_hello = Merhaba!
talk_good_luck = Bol şans!
talk_well_played = Güzel hamle!
talk_oops = Eyvah!
talk_thanks = Teşekkürler!
talk_good_game = Güzel oyundu!
