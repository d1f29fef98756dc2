guide_opponent =
    {"**"}Kiminle oynamak istersin?**
    Yapay zekâ için seviyesini seç: 1 acemi, 6 tam güç.{ $is_shared ->
         [yes] {" "}Birine meydan okumak için onun bir mesajını `/play` ile yanıtla.
        *[no] {""}
    }
guide_button_open = Buradaki herkes
guide_colour = Hangi rengi istersin? Beyaz başlar.
guide_time =
    Ne kadar süre istersin? 5+3, kişi başı beş dakika ve her hamlede üç saniye ek demektir.{ $has_days ->
         [yes] {" "}Günler hamle başınadır.
        *[no] {""}
    }
guide_button_clock = Saatli…
guide_button_invite = Arkadaş davet et
guide_days = { $days } gün
guide_rating = Oyun puanlı olsun mu? Puanlı oyunda ipucu yoktur.
guide_rated =
    { $rated ->
         [yes] Puanlı
        *[no] Puansız
    }
guide_format = Oyunu hangi biçimde istersin?
guide_quiz = Test kimin için?
guide_button_own_quiz = Yalnızca benim için
guide_button_public_quiz = Herkese bir soru
setting_language = Dil
setting_notices = Bildirimler
setting_board = Tahta
setting_confirm = Hamle onayı
setting_autoplay = Zorunlu hamleler
setting_challenges = Meydan okumalar
setting_adaptive = Otomatik zorluk
setting_strength = Yapay zekâ gücü
setting_threads = Alt başlıklar
setting_ai_threads = Yapay zekâ için alt başlık
button_use_keyboard = Dokunmatik tahtaya geç
setting_rules = Kurallar
setting_level = Yapay zekâ seviyesi
setting_puzzle = Günün bulmacası
setting_organisers = Düzenleyenler
choice_keyboard = Dokunmatik tahta
no_keyboard_board = Dokunmatik tahta burada kullanılamıyor. Başka bir tahta seç.
