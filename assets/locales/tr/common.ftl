## Buttons: at most 80 characters each

button_accept = Kabul et
button_decline = Reddet
button_withdraw = Geri çek
button_cancel = Vazgeç
button_claim = Süreden kazan
button_abort = Oyunu iptal et
button_rematch = Rövanş
button_resign = Pes et
button_play_on = Oynamaya devam et
button_start_anew = Pes et ve yeniden başla
button_play_move = Oyna
button_play_route = { $route } oyna
button_more = ⋯ Diğer
button_hint = 💡 İpucu
button_undo = ↩ Geri al
button_flip = ⇅ Tahtayı çevir
button_draw = 🤝 Beraberlik teklif et
button_step_up =
    { $is_level ->
         [yes] { $number }. seviyeyi dene
        *[no] Güç { $number } ile dene
    }
button_adapt = Gücüme göre ayarla
button_finer = Tüm seviyeler (1–20)
button_back = ◀ Geri
button_learn = 📖 Öğren
button_play = ▶ Oyna
button_puzzle = 🧩 Bulmaca
button_all_commands = Tüm komutlar
topic_playing = Oyun
topic_learning = Öğrenme
topic_other = Diğerleri
button_first = ⏮ Başa
button_previous = ◀ Önceki
button_next = Sonraki ▶
button_last = Sona ⏭
button_step_back = ◀ Bir hamle geri
button_back_to_game = Oyuna dön
button_save_plan = Koşullu hamle olarak kaydet
button_play_and_save = İlk hamleyi oyna, kalanını kaydet
button_drop_plans = Koşullu hamlelerimi sil
button_forget = Verilerimi sil
page_of = Sayfa { $page } / { $pages }

## Limits

limit_requests = Çok hızlı gittin. Biraz bekleyip yeniden dene.
limit_overload = Şu an çok yoğunum, bu yüzden hiçbir şey değişmedi. Birazdan yeniden dene.
limit_engine_time = Analiz hakkın şimdilik doldu. Yenilenme zamanı: { $until }.
limit_work = Önceki isteğin üzerinde hâlâ çalışıyorum. O bitince yeniden dene.
limit_games = En çok { $most } açık oyunun ve meydan okuman olabilir. Önce birini bitir veya geri çek; `/games` hepsini listeler.
limit_challenges = En çok { $most } açık meydan okuman olabilir. Önce birini geri çek; `/games` hepsini listeler.
limit_plans = Bir oyunda { $most } varyant saklayabilirsin. Başkalarını kaydetmek için bunları sil.
limit_list = Bu liste en çok { $most } kişi alır. Önce birini çıkar.

## Refusals and failures

unknown_command = Böyle bir komut yok. `/help` hepsini listeler.
unknown_control = Bu düğme artık çalışmıyor. Oyunlarının hepsi yerinde duruyor.
button_my_games = Oyunlarım
misused_parameter = { $name } seçeneğine bu değer yazılamaz. Beklenen: { $about }.
only_for_managers = Bu, buranın yöneticileri içindir: grup yöneticileri ya da Sunucuyu Yönet izni olanlar.
you_are_barred = Yöneticiler burada oynamanı yasakladı.
failed_not_saved = Bu işlem **kaydedilmedi**: bot diske yazamıyor. Daha sonra yeniden dene ve botu işleten kişiye haber ver.
failed_unreadable = Bununla ilgili bir kayıt okunamıyor, bu yüzden hiçbir şey değişmedi. Botu işleten kişi onu onarabilir.
failed_unexpectedly = Bir hata oluştu; sorun bende. Lütfen yeniden dene.
