about_analyse = Bir konumu veya oyunu analiz et; yalnızca sen görürsün
about_analyse_position = FEN olarak bir konum, örneğin W:Wa2,Kb3:Ba7
about_analyse_moves = e3-e4 a6-a5 gibi bir hamle listesi veya PDN olarak bir oyun
about_analyse_file = Bir veya birçok oyun içeren PDN dosyası
about_analyse_game = Oyunlarından biri
about_analyse_rules = Oyun kendisi belirtmiyorsa geçerli olacak kurallar
about_games_finished = Biten oyunlarını yeniden eskiye listele
about_games_player = Buradaki biten oyunlarını görmek istediğin üye
about_export_all = Biten bütün oyunların, tek bir PDN dosyası olarak

## The analysis board

analysis_heading = 🔎 **Analiz**
analysis_players = { $white } – { $black }
analysis_in_variation = Oyunun { $number }. hamlesinden ayrılan bir varyant.
analysis_to_move = { $colour ->
         [white] Beyaz
        *[black] Siyah
    } oynar.
analysis_won = **{ $colour ->
         [white] Beyaz
        *[black] Siyah
    } kazandı.**
analysis_drawn = **Oyun berabere.**
analysis_thinking = Düşünüyorum…
analysis_verdict = { $verdict } (derinlik { $depth }; + Beyazın lehine)
analysis_level = Oyun aşağı yukarı dengede
analysis_ahead = { $colour ->
         [white] Beyaz
        *[black] Siyah
    } { $clearly ->
         [yes] çok üstün
        *[no] üstün
    }
analysis_wins_in = **Kesin sonuç:** { $colour ->
         [white] Beyaz
        *[black] Siyah
    } { $moves } hamlede kazanır
analysis_exact_win = **Kesin sonuç:** { $colour ->
         [white] Beyaz
        *[black] Siyah
    } kazanır
analysis_exact_draw = **Kesin sonuç:** beraberlik
analysis_versus = { $colour ->
         [white] Beyaz
        *[black] Siyah
    } ile { $is_level ->
         [yes] { $number }. seviyeye karşı
        *[no] { $number } gücündeki rakibe karşı
    } devam ediyorsun. Sonuç kayda geçmez.
analysis_is_a_hint = Bu, { $game } numaralı oyunda ipucu sayılır.
analysis_pick_level = Buradan { $colour ->
         [white] Beyaz
        *[black] Siyah
    } ile devam et. Hangi seviyeye karşı?
analysis_pick_move = Hangi hamleyi görmek istersin?
analysis_exported = Konum: { $fen }. Hamleler, bütün varyantlar ve yorumlarla birlikte dosyada.
analysis_offer = { $moves ->
         [0] Bu bir konum. Analiz edeyim mi?
        *[other] Bu { $moves } hamlelik bir oyun. Analiz edeyim mi?
    }
analysis_where_to_play = Bu hamle hem analiz tahtana hem de bir oyununa uyuyor. Nerede oynamak istersin?
analysis_one_source = Şunlardan yalnızca birini ver: `game`, `file` ya da `position` ile `moves`.
analysis_is_gone = Bu analiz tahtası başkasının ya da artık son { $most } tahtanın arasında değil. `/analyse` yenisini açar.
analysis_paste_is_gone = Yapıştırılan içerik artık saklanmıyor. Yeniden yapıştır ya da `/analyse` komutuna ver.
analysis_game_is_running = İki kişi arasındaki oyun, bitmeden analiz edilemez.
analysis_line_is_full = Bu varyant daha fazla uzatılamaz. Konumu dışa aktar, `/analyse` ile oradan devam et.
analysis_no_move_left = Burada hamle kalmadı. Başka bir hamle denemek için geri git.

analysis_button_analyse = 🔎 Analiz et
analysis_button_engine = 🔎 En iyi hamleler
analysis_button_engine_off = Önerileri gizle
analysis_button_deeper = Daha uzun düşün
analysis_button_jump = Hamleye git…
analysis_button_moves = Hamle { $from }–{ $to }
analysis_button_main_line = ↩ Oyun
analysis_button_play_on = Yapay zekâya karşı devam et
analysis_button_level = Seviye { $level }
analysis_button_ai_move = Yapay zekâ oynasın
analysis_button_export = Dışa aktar
analysis_button_here = Analiz tahtasında

terminal_mark_candidate = `( 1` numaralı hamlelerden ilkinin biteceği kare; diğerleri için de böyle
terminal_mark_gauge = `w[##--]b` kimin üstün olduğu: `#` ne kadar çoksa Beyaz o kadar iyi

## Files and pasted games

file_too_large = { $name } dosyası { $most } KiB sınırını aşıyor. Yalnızca görmek istediğin oyunları gönder.
file_not_fetched = { $name } dosyasını okuyamadım. Dosyanın yerinde olduğunu ve açılabildiğini kontrol edip yeniden dene.
file_too_many = Aynı anda çok fazla dosya geldiği için { $name } dosyasını okumadım. Birazdan yeniden gönder.
file_too_many_games = En çok { $most } oyun olabilir. Yalnızca görmek istediklerini gönder.
file_game_too_long = Oyun { $game }, { $most } yarım hamleden uzun.
file_more_faults = { $count } oyun daha okunamıyor.
file_which_game = **Bu { $count } oyundan hangisi?**
file_is_gone = Yalnızca son gönderdiğin dosyayı saklıyorum. Bunu `/analyse` ile yeniden gönder.
pdn_not_text = Bu dosya metin değil. Oyunu PDN biçiminde düz metin olarak kaydet.
pdn_no_game = Bunda bir oyun bulamadım. Hamle listesi şöyle yazılır: `1. e3-e4 a6-a5`.
pdn_bad_move = Oyun { $game }, { $number }. hamle ({ $mover ->
         [white] Beyaz
        *[black] Siyah
    }), “{ $written }”: { $cause }
pdn_bad_line = Oyun { $game }, satır { $line }: { $cause }
pdn_ambiguous = Bu, { $count } farklı hamle olabilir. Taşın konduğu her kareyi yaz.
pdn_game_over = Oyun kurallara göre zaten bitmişti.
pdn_game_type = “{ $value }” oyun türü Türk daması değil; onun numarası 30.
pdn_bad_value = { $name } etiketi “{ $value }” olamaz.
pdn_two_results = Sonuç etiketlerde { $tag }, hamlelerin sonunda ise { $end }.
pdn_tag_twice = Birbirinden farklı iki { $name } etiketi var.
pdn_no_tag = “{ $written }”, `[White "Ad"]` gibi bir etiket değil.
pdn_tag_among_moves = Köşeli parantez, hamlelerden önceki etiketler içindir.
pdn_unclosed = Bu { $bracket } hiç kapanmıyor.
pdn_unopened = Bu { $bracket } hiçbir şeyi kapatmıyor.
pdn_too_deep = Varyantlar { $most } kattan fazla iç içe.
pdn_too_long = Oyun { $most } yarım hamleden uzun.
pdn_too_many_tags = Bir oyunda en çok { $most } etiket olabilir.

## The archive

archive_heading = **Biten oyunların.** Analiz etmek için birini seç.
archive_heading_of = **{ $player }: burada biten oyunları.** Analiz etmek için birini seç.
archive_line = { $game } · { $date } · { $colour ->
         [white] ⚪
        *[black] ⚫
    } rakip: { $opponent } · { $result ->
         [won] **galibiyet**
         [lost] yenilgi
         [drawn] beraberlik
        *[none] sonuçsuz
    }
archive_length = { $moves } hamle
archive_empty = Henüz bir oyun bitirmedin. `/play` ile bir oyun başlat.
archive_empty_of = { $player } buradan görebileceğin bir oyun bitirmedi.
archive_only_on_servers = Başka bir oyuncunun oyunları yalnızca oynandıkları yerde listelenir.
archive_button = Biten oyunlar
archive_button_newest = ⏮ En yeni
archive_button_newer = ◀ Daha yeni
archive_button_older = Daha eski ▶
archive_button_oldest = En eski ⏭
archive_button_export = Hepsini dışa aktar
export_all = { $count } oyun, yeniden eskiye.{ $is_cut ->
         [yes] {" "}Daha eskileri burada bir dosyaya sığmıyor.
        *[no] {""}
    }
export_all_is_pdn = Bütün oyunlar bir arada yalnızca PDN olarak dışa aktarılabilir.

## Progress

profile_graph = { $live ->
         [yes] Saatli oyun puanı
        *[no] Puan
    }, son { $games } oyun
profile_alt_graph = Grafik. { $label }: başta { $from }, şimdi { $to }.
profile_puzzles = 🧩 Bulmaca puanı: **{ $rating }** · günlük seri: { $days ->
         [0] yok
        *[other] 🔥 { $days } gün
    }
profile_no_puzzles = 🧩 Henüz bulmaca yok: `/puzzle` bir tane getirir.
profile_course = 📖 Dersler: { $bar } { $passed }/{ $count }
