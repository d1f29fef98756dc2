## Buttons: at most 80 characters each

button_accept = Kabul et
button_decline = Reddet
button_withdraw = Geri çek
button_cancel = Vazgeç
button_claim = Galibiyeti al
button_abort = Oyunu iptal et
button_rematch = Rövanş
button_resign = Terk et
button_play_on = Oynamaya devam et
button_start_anew = Terk et ve yeniden başla
button_play_move = Oyna
button_play_route = { $route } oyna
button_more = ⋯ Diğer
button_hint = 💡 İpucu
button_undo = ↩ Geri al
button_flip = ⇅ Tahtayı çevir
button_draw = 🤝 Beraberlik öner
button_step_up =
    { $is_level ->
         [yes] { $number }. seviyeyi dene
        *[no] Güç { $number } ile dene
    }
button_adapt = Gücüme göre ayarla
button_finer = Daha ince adımlar…
button_back = ◀ Geri
button_learn = 📖 Öğren
button_play = ▶ Oyna
button_puzzle = 🧩 Bulmaca
button_all_commands = Tüm komutlar
button_first = ⏮ Baş
button_previous = ◀ Önceki
button_next = Sonraki ▶
button_last = Son ⏭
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
limit_engine_time = Motor payını şimdilik tükettin. Yeniden kullanabileceğin zaman: { $until }.
limit_work = Önceki isteğin üzerinde hâlâ çalışıyorum. O bitince yeniden dene.
limit_games = { $most } açık oyunun ve meydan okuman var; sınır bu. Önce birini bitir veya geri çek; `/games` hepsini listeler.
limit_challenges = { $most } açık meydan okuman var; sınır bu. Önce birini geri çek; `/games` hepsini listeler.
limit_plans = Bir oyunda { $most } varyant saklayabilirsin. Başkalarını kaydetmek için bunları sil.
limit_list = Bu liste en çok { $most } kişi alır. Önce birini çıkar.

## Refusals and failures

unknown_command = Böyle bir komut yok. `/help` hepsini listeler.
unknown_control = Bu düğme artık çalışmıyor. Oyunlarının hepsi yerinde duruyor.
button_my_games = Oyunlarım
misused_parameter = { $name } seçeneği başka bir değer istiyor: { $about }.
only_for_managers = Bu, buranın yöneticileri içindir: grup yöneticileri ya da Sunucuyu Yönet izni olanlar.
you_are_barred = Yöneticiler burada oynamanı yasakladı.
failed_not_saved = Bu işlem **kaydedilmedi**: bot diske yazamıyor. Daha sonra yeniden dene ve botu işleten kişiye haber ver.
failed_unreadable = Bununla ilgili bir kayıt okunamıyor, bu yüzden hiçbir şey değişmedi. Botu işleten kişi onu onarabilir.
failed_unexpectedly = Bu işlem olmadı; hata bende. Lütfen yeniden dene.
