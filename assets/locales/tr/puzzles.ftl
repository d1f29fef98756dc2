about_puzzle = Bulmaca puanına uygun bir kombinasyon çöz
about_puzzle_daily = Günün bulmacası; herkes için aynı
about_puzzle_move = Açık bulmacadaki hamlen, örneğin e3-e4

## Solving

puzzle_title =
    🧩 **{ $daily ->
         [yes] Günün bulmacası
        *[no] Bulmaca
    }** · zorluk { $difficulty } · puanın { $rating }
puzzle_task =
    {"**"}{ $colour ->
         [white] Beyaz
        *[black] Siyah
    } oynar, { $moves } hamlede { $wins ->
         [yes] kazanır
        *[no] taş üstünlüğü sağlar
    }.**
puzzle_rules =
    { $rules ->
         [federation] Federasyon kuralları: taş, ancak alışı bitince dama olur.
        *[plyyard] Standart kurallar: taş alırken dama olan taş, dama olarak devam eder.
    }
puzzle_how_to_move = Bir taş seç veya hamleni `/move` ile yaz.
puzzle_go_on =
    {"**"}{ $colour ->
         [white] Beyazın
        *[black] Siyahın
    } sıradaki hamlesini bul** ({ $number }/{ $moves }). Hedef: { $wins ->
         [yes] kazanmak
        *[no] taş üstünlüğü
    }.
puzzle_right =
    ✅ { $route } doğru. { $colour ->
         [white] Beyaz
        *[black] Siyah
    } { $reply } ile karşılık verdi.
puzzle_solved =
    ✅ { $route }: { $flawless ->
         [yes] **çözdün!**
        *[no] ilk denemede olmasa da **çözdün.**
    }
puzzle_new_rating = Bulmaca puanın artık { $rating } ({ $change }).
puzzle_solution = Çözüm: { $line }
puzzle_themes = Temalar: { $themes }

## A wrong move

puzzle_wrong = ❌ Çözüm { $route } değil.
puzzle_wrong_draws = Bu hamleyle oyun berabere biter.
puzzle_refutation =
    { $colour ->
         [white] Beyazın
        *[black] Siyahın
    } karşılığı: { $line }. { $outlook }
puzzle_then_lost = Kesin kaybedersin.
puzzle_then_worse = Sonunda geride kalırsın.
puzzle_then_level = Sonunda oyun aşağı yukarı dengede kalır.
puzzle_then_less = Hâlâ öndesin ama daha güçlü bir hamle var.

## The daily puzzle

puzzle_post_title = 🧩 **Günün bulmacası** · { $date }
puzzle_solvers =
    { $solvers ->
         [0] Henüz çözen olmadı.
        *[other] { $solvers } kişi çözdü (hatasız: { $flawless }).
    }
puzzle_yesterday = Önceki gün { $solvers } kişi çözdü.
puzzle_streak =
    { $days ->
         [0] Seriye başlamak için günün bulmacasını çöz.
        *[other] 🔥 { $days } gündür üst üste çözüyorsun.
    }
puzzle_other_day = Bu, { $date } gününün bulmacası. Senin saatine göre bugün başka bir gün, o yüzden serine sayılmaz. Bugünkü için: `/puzzle daily:true`
puzzle_streaks = 🔥 Buradaki en uzun seriler (gün): { $players }

## Refusals

puzzle_moved_on = O hamle önceki bir konum içindi. Bulmacanın şimdiki durumu böyle.
puzzle_is_over = Bu bulmaca bitti. `/puzzle` yenisini, `/board` oyununu getirir.
puzzle_is_gone = Bu bulmacaya başlamadın ya da bulmaca artık yok. `/puzzle` ile yenisini aç.
puzzle_none_open = Açık bulmacan yok. Hamle yazmadan `/puzzle` ile bir tane aç.
puzzle_all_seen = Bu türdeki bütün bulmacaları gördün. Başka bir tür seç; `/puzzle daily:true` de her gün bir tane getirir.
puzzle_none_of_kind = Bu temada ve bu zorlukta bulmaca yok. İkisinden birini değiştir.
puzzle_keep_it_secret = Cevabı burada herkes görür. Bulmacayı `/puzzle daily:true` ile aç; düğmelerini veya `/move` komutunu kullan.

## Buttons

puzzle_button_solution =
    { $gives_up ->
         [yes] Pes et, çözümü gör
        *[no] Çözümü izle
    }
puzzle_button_retry = Yeniden dene
puzzle_button_next = Sonraki bulmaca
puzzle_button_daily = Günün bulmacası
puzzle_button_solve = Kimse görmeden çöz
puzzle_button_count = Sayıyı güncelle

## Themes

puzzle_theme_sacrifice = taş fedası
puzzle_theme_majority_trap = çok taş alma tuzağı
puzzle_theme_breakthrough = damaya çıkış
puzzle_theme_kings_sweep = damayla süpürme
puzzle_theme_mans_run = yoz taşla zincirleme alış
puzzle_theme_king_trap = dama avı
puzzle_theme_quiet_move = sessiz hamle
puzzle_theme_choice_of_capture = alış seçimi
puzzle_theme_blockade = kilitleme
puzzle_theme_endgame = oyun sonu

## Choosing

about_puzzle_theme = Sıradaki bulmacalarının teması
about_puzzle_difficulty = Sıradaki bulmacalarının zorluğu
about_puzzle_rules = Sıradaki bulmacalarının kuralları; seçmezsen burada geçerli olanlar
puzzle_any_theme = her tema
puzzle_any_difficulty = puanıma uygun
puzzle_easy = kolay
puzzle_medium = orta
puzzle_hard = zor
puzzle_expert = çok zor
puzzle_choice =
    🧩 **Sıradaki bulmacaların**
    Tema: { $theme }
    Zorluk: { $difficulty }
    Kurallar: { $rules }
puzzle_button_choose = Bulmaca seç
