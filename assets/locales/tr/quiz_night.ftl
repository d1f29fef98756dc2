## Başlatma ve durdurma

about_quiz_night = Bilgi yarışması başlat: bütün kanala süreli sorular, sonunda puan tablosu
about_quiz_questions = Bilgi yarışmasındaki soru sayısı; seçmezsen 10
about_quiz_seconds = Bilgi yarışmasında her soru için kaç saniye; seçmezsen 30
night_button_guide = Bilgi yarışması
night_button_start = Yarışmayı başlat
night_button_again = Bir yarışma daha
night_options_alone = Soru sayısı ve süre, bütün kanalın oynadığı bilgi yarışması içindir. Yalnızca `/quiz` yazarsan sana özel beş soru gelir.
night_needs_server = Bilgi yarışması için botun üye olduğu bir sunucu ya da grup gerekir. Yalnızca `/quiz` yazarsan sana özel beş soru gelir.
night_is_running = Burada zaten bir yarışma sürüyor. Katılmak için sıradaki soruyu cevaplaman yeter.
night_opening = 🎉 **Bilgi yarışması!** Sunan: { $host }
    { $topic } · { $count } soru · her biri { $seconds } saniye
    Herkes katılabilir: her sorunun altında cevabına dokun. Tek hakkın var ve ne seçtiğini kimse görmez.
    Doğru cevap hemen verilirse { $most }, son anda verilirse { $fewest } puan kazandırır.
    İlk soru { $wait } saniye sonra geliyor.
night_button_stop = Durdur…
night_confirm_stop = Yarışma herkes için durdurulsun mu? Puan tablosu paylaşılır, hâlâ açık olan soru sayılmaz.
night_button_stop_now = Şimdi durdur
night_button_go_on = Devam et
night_stopping = Yarışmayı durdurdun.
night_only_for_host = Yarışmayı yalnızca başlatan kişi ya da bir yönetici durdurabilir.
night_is_over = O yarışma sona erdi.

## Soru ve çözümü

night_closes = ⏱ Kapanış: { $when }
night_receipt = 🔒 { $is_repeated ->
        [yes] İlk cevabın geçerli
       *[no] Cevabın alındı
    }: **{ $answer }**.
night_points_so_far = Şu ana kadar { $points } puan.
night_question_is_closed = O sorunun süresi doldu.
night_solution = ✅ Cevap: **{ $answer }**
night_tally = { $answered } cevapta { $right } doğru.
night_no_answers = Cevap veren olmadı.
night_quickest = ⚡ En hızlı: { $player } (+{ $points })
night_leader = { $place } { $player } · **{ $points }**
night_not_counted = Yarışma durdurulduğu için bu soru sayılmıyor.

## Puanlar

night_button_score = Puanım
night_verdict = { $is_right ->
        [yes] ✅ Bildin: +{ $points }.
       *[no] ❌ Bu kez olmadı.
    }
night_own_place = **{ $points }** puanla { $players } kişi arasında **{ $place }.** sıradasın.
night_no_score = Bu yarışmada puanın yok. Cevaplar, soru kapandıktan sonra sayılır.
night_finished = 🏁 **Yarışma bitti.**
night_stopped = 🏁 **Yarışma durduruldu.**
night_idle = 🏁 **Cevap veren olmadığı için yarışma bitti.**
night_channel_closed = 🏁 **Kanala yazamadığım için yarışma bitti.** Orada mesaj göndermeme izin ver ve yarışmayı yeniden başlat.
night_row = { $place } { $player } · **{ $points }** · { $count } soruda { $right } doğru
night_no_points = Kimse puan alamadı.
night_players = Katılan: { $players } kişi
