about_study = Çalışmaların: sakladığın, yorumladığın ve paylaştığın tahtalar
about_study_create = Başlangıç konumundan yeni bir çalışma aç
about_study_keep = Açık analiz tahtanı çalışma olarak kaydet ya da açık çalışmanın adını değiştir
about_study_open = Kendi çalışmanı ya da seninle paylaşılan bir çalışmayı aç
about_study_name = Çalışmanın adı
about_study_which = Çalışmalarından birinin adı ya da paylaşılan bir çalışmanın kodu
about_comment = Analiz tahtandaki ya da çalışmandaki hamleye yorum yaz
about_comment_text = Yorum. Öncekinin yerine geçer

## Annotated games

analysis_is_annotated = Bu oyun açıklamalı. Hamlelerde 💬 yorumu, ↳ varyantı gösterir.
file_game_too_large = { $game }. oyun, etiketleri, yorumları ve varyantlarıyla { $most } KiB sınırını aşıyor. Birkaç oyuna böl.
study_button_tags = Etiketler
study_button_all = 💬 Tümünü göster

## Studies

study_heading = { $is_homework ->
         [yes] 📝 **Ödev**
        *[no] 📚 **Çalışma**
    }
study_unnamed = Adsız
study_by = { $name } (hazırlayan: { $author })
study_facts = { $is_homework ->
         [yes] ödev
        *[no] çalışma
    } · { $is_shared ->
         [yes] paylaşıldı
        *[no] özel
    } · { $changed }
study_list = { $is_empty ->
         [yes] Henüz çalışman yok. Buradan başla ya da bir analiz tahtasını **Diğer** menüsünden kaydet.
        *[no] **Çalışmaların.** Açmak için birini seç.
    }
study_status = { $is_shared ->
         [yes] Paylaşıldı: bağlantısı olan ya da gönderisini gören herkes okuyabilir.
        *[no] Kaydedildi; yalnızca sen görebilirsin.
    }
study_how_to = Ad vermek için `/study keep name:`, bir hamleye yorum yazmak için `/comment` kullan.
study_created = Burada yaptığın her hamle kaydedilir. `/comment` gösterilen hamleye yorum yazar.
study_kept = Bu tahta artık çalışma olarak kayıtlı; `/study` ile bulabilirsin.
study_kept_moves = Hamleler senin çalışmana alındı. Yorumlar ve işaretler yazarında kalır.
study_edit_help = { $has_move ->
         [yes] Bu hamleye `/comment` ile yorum yaz ya da bir işaret koy.
        *[no] Giriş yazısı için `/comment` kullan.
    }
study_post = Kendi kopyanda adım adım ilerlemek için aç.
study_way_page = Tarayıcıda: { $link }
study_way_live = Tahtanı canlı izlemek için: { $link }
study_way_chat = Sohbette: { $way }
study_confirm_delete = { $name }, bütün yorumları ve sonuçlarıyla, okuyanlar için de silinsin mi?
study_confirm_cut = Bu hamle, ardından gelen bütün hamleler ve yorumlarla birlikte silinsin mi?
study_deleted = Silindi.
study_button_create = ＋ Yeni çalışma
study_button_keep = 📚 Çalışma olarak kaydet
study_button_manage = 📚 Paylaş…
study_button_edit = ✎ Yorumla
study_button_board = ◀ Tahtaya dön
study_button_main_line = ↩ Ana varyant
study_button_post = Buraya gönder
study_button_share = { $is_shared ->
         [yes] Paylaşımı durdur
        *[no] Bağlantıyla paylaş
    }
study_button_open = { $is_homework ->
         [yes] Çöz
        *[no] Aç
    }
study_button_follow = Canlı izle
study_button_delete = Sil
study_button_uncomment = Yorumu sil
study_button_promote = Ana varyant yap
study_button_cut = Buradan itibaren sil

## Homework

homework_button_set = 📝 Ödev olarak ver
homework_button_results = Kimler çözdü
homework_button_give_up = Çözümü göster
homework_how_many = Bu konumdan ödev: kaç hamle bulunacak?
homework_status = Bulunacak hamle sayısı: { $moves }. Çözenler baştaki yorumu görür; gerisi bitirdiklerinde açılır.
homework_task = En iyi hamleyi bul: { $colour ->
         [white] Beyaz
        *[black] Siyah
    } oynar.
homework_task_of_several = En iyi hamleyi bul: { $colour ->
         [white] Beyaz
        *[black] Siyah
    } oynar ({ $step }/{ $moves }).
homework_notice = Denersen { $author } adını, sonucunu ve kaç yanlış hamle yaptığını görür.
homework_wrong = ✗ Aranan hamle { $route } değil. Yeniden dene.
homework_right = ✓ { $route } doğru. Devam et.
homework_solved = ✓ **Çözdün.** Artık tamamını inceleyebilirsin.
homework_confirm_give_up = Çözümü gördükten sonra ödev çözülmüş sayılmaz.
homework_tally = Çözen: **{ $solved }** · deneyen: { $tried }
homework_result = { $name }: { $state ->
         [solved] ✓ çözdü
         [gave_up] çözüme baktı
        *[open] henüz çözmedi
    } · yanlış hamle: { $mistakes } · { $at }

## On the page

study_web_list = Çalışmalar
study_web_help = Bir oyunun ya da dizdiğin bir konum gibi her analiz tahtasını da çalışma olarak kaydedebilirsin.
study_web_sign_in = Burada hamle yapmak için sohbetinde bota `/web` yaz ve verdiği bağlantıyı aç. Sonra bu adrese dön.
study_following = Canlı izlediğin tahta: { $author }
study_button_own_copy = Kendin incele
study_field_name = Ad
study_field_comment = { $has_move ->
         [yes] Bu hamleye yorum
        *[no] Giriş
    }
study_field_mark = İşaret
study_no_mark = Yok
study_link = Her okura bir kopya veren bağlantı
study_link_live = Tahtanı canlı izleten bağlantı

## Refusals

study_is_gone = Bu çalışma silinmiş ya da paylaşılmıyor.
study_not_found = Bu ad, çalışmalarından tam olarak birine uymuyor.
study_no_board = Burada açık bir tahtan yok. `/analyse` ya da `/study` ile bir tane aç.
study_only_for_author = Bir çalışmayı yalnızca hazırlayan değiştirebilir. Hamlelerini kendi çalışman olarak kaydedebilirsin.
study_game_is_running = Bir oyun ancak bittikten sonra çalışmaya dönüşebilir.
study_shows_own_game = Bu çalışmada, yardım alınamayan oyununun ({ $game }) konumu var. Oyun buradaki hamlelerden ayrılınca çalışma yeniden açılır.
study_has_changed = Bu hamleye baktığından beri çalışma değişti; bu yüzden hiçbir şey yapılmadı. Hamleye yeniden git.
study_no_move_here = Tahta başlangıçta. Önce bir hamleye git.
study_too_many = En çok { $most } çalışma saklayabilirsin. Yer açmak için birini sil.
study_is_full = Bir çalışma en çok { $size } KiB hamle ve yorum, ana varyantında da { $plies } yarım hamle alır. Bir varyantı sil ya da yeni bir çalışmada devam et.
study_too_deep = Varyantlar en çok { $most } kat iç içe olabilir. Önce bunu ana varyant yap.
study_name_too_long = Çalışma adı en çok { $most } karakter olabilir.
study_comment_too_long = Bir yorum en çok { $most } karakter olabilir. Birkaç hamleye dağıt.
homework_no_solution = Ödev vermek için çözümü tahtada oyna, sonra başladığı konuma geri dön.
homework_is_fixed = Ödevin çözümü değiştirilemez. Bunun yerine yeni bir ödev ver.
homework_is_open = Önce bu ödevi çöz ya da çözümünü iste.
homework_is_full = Bu ödevi { $most } kişi denedi; sınır bu kadar. Hazırlayandan yeniden vermesini iste.
