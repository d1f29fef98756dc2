telegram_about_start = Buradan başla
telegram_about_privacy = Hangi verilerin saklanıyor?
telegram_greeting =
    Merhaba! Türk daması oynuyorum. Aşağıdaki bir düğmeye dokun ya da oyun için { $command } gönder. Birine meydan okumak için onun mesajını bu komutla yanıtla. Hamle için tahtanın altındaki düğmelere dokun ya da tahtayı `e3-e4` gibi bir hamleyle yanıtla.
    Saatli oyunları ve turnuva oyunlarını, başlattıysan benimle özel sohbetinde oynarsın: { $link }
telegram_privacy =
    {"**"}Gizlilik**
    Oynadığında, ders çalıştığında ya da bir ayarı değiştirdiğinde Telegram kimliğini, adını, uygulamanın dilini, ayarlarını, oyunlarını, puanlarını ve ilerlemeni saklarım. Bir mesajdan yalnızca hamleyi ya da gönderdiğin konumu veya oyunu tutarım. Bu veriler botu işleten kişidedir ve başka kimseye gitmez; rakibin yalnızca adını görür.
    `/forget` hepsini siler. Bir grubun verileri, gruptan ayrılmamdan 30 gün sonra silinir.
telegram_board_legend = { $white } Beyaz · { $black } Siyah · { $kings } damalar
telegram_working = Bir saniye…
telegram_tick_prompt = Uyanların hepsini işaretle, sonra cevabını gönder.
telegram_button_submit = Cevabı gönder
telegram_for_you_alone = Cevabım yalnızca senin için. Görmek için dokun.
telegram_tap_to_run = Cevabım yalnızca senin için, bu yüzden henüz bir şey yapmadım. Devam etmek için dokun.
telegram_send_again = Bu düğme artık geçerli değil ya da senin için değildi. Komutu seçenekleriyle birlikte yeniden gönder.
telegram_button_go_on = Devam
telegram_button_private_chat = Özel sohbette
telegram_not_shown = Bunu sana burada gösteremedim. Benimle özel sohbet başlat ve yeniden dene.
telegram_not_yours = Bu düğmeler başkasının. Komutu kendin gönder.
telegram_anonymous = Anonim yazdığın için kim olduğunu bilmiyorum. Kendi adınla devam etmek için dokun.
telegram_anonymous_opponent = Bu mesaj anonim, meydan okunacak kimse yok. Bir kişiyi yanıtla ya da yalnızca `/play` gönder.
telegram_who_is_that =
    { $has_choices ->
         [yes] Telegram kimi kastettiğini bana söylemiyor. Kişiyi aşağıdan seç ya da adını grupta göründüğü gibi yaz.
        *[no] Telegram bunun kim olduğunu bana söylemiyor. İnsanları grupta oynadıktan sonra tanırım. Birine meydan okumak için onun bir mesajını komutla yanıtla.
    }
telegram_board_delayed = Telegram’ın bu grup için koyduğu sınır tahtayı { $seconds } sn bekletiyor. Bu sırada saat işlemez.
telegram_group_limit = Telegram bu gruptaki mesajları dakikada yalnızca 20 kez değiştirmeme izin veriyor, bu yüzden bir tahta bekliyor. Bu sırada saat işlemez. Özel sohbette böyle bir sınır yok. Sohbeti başlatırsan saatli oyunların ve turnuva oyunların oraya taşınır: { $link }
telegram_reply_unknown = Telegram hangi mesajı yanıtladığını bana söylemiyor. Mesajın düğmelerini ya da `/move` komutunu kullan.
telegram_admins_unknown = Telegram bu grubun yöneticilerini bana bildirmedi. Lütfen birazdan yeniden dene.
telegram_file_left_out = Bu sohbet izin vermediği için dosyayı gönderemiyorum.
telegram_description = Benimle ya da arkadaşlarınla Türk daması oyna: saatli ya da yazışmalı. Oyunu bilmiyor musun? Kısa derslerle öğretirim, her gün de bir bulmacam var.
telegram_short_description = Türk daması: yapay zekâyla ya da arkadaşlarınla oyna, kuralları öğren, bulmaca çöz.
