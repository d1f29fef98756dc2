about_review = Biten bir oyunun dönüm noktalarını ve daha iyi hamleleri gör

review_button = İnceleme
review_button_retry = Bu konumu yeniden oyna
review_not_over = Bu oyun henüz bitmedi. Bittikten sonra inceleyebilirsin.
review_too_short = Bu oyun inceleme için çok kısa.
review_progress = 🔎 Oyun inceleniyor… { $bar } %{ $percent }
review_button_next = Sonraki hata ▶
review_button_board = 🔎 Oyunu analiz et

## The summary

review_title = 🔎 **İnceleme**
review_sketch = { $bars } (yüksekse Beyaz önde)
review_side = **{ $player }** ({ $colour ->
         [white] Beyaz
        *[black] Siyah
    })
review_entry = • { $played } { $grade }
review_turning_entry = • { $played } { $grade } ({ $before } → { $after })
review_others = • Bunlardan ağır olmayan diğer kötü hamleler: { $count }
review_pick = Neden kötü olduğunu tahtada görmek için bir hamle seç.
review_accuracy = doğruluk **%{ $percent }**
review_faultless = kayda değer hata yok
review_slide = Oyun { $from }. ile { $to }. hamleler arasında yavaş yavaş elden kaydı.
review_slip = ufak kayıp
review_missed = bir kombinasyon kaçtı ({ $themes })
review_allowed = rakibe kombinasyon verdi ({ $themes })
review_alt_graph = Her hamleden sonra kimin önde olduğunu gösteren grafik; en zayıf hamleler işaretli.

review_inaccuracy = küçük hata
review_mistake = hata
review_blunder = büyük hata
review_winning = kazanıyor
review_better = önde
review_level = dengede
review_worse = geride
review_losing = kaybediyor

## One move

review_moment = { $player }, { $played } oynadı: { $verdict }.
review_punishment = ✗ Karşılığı: { $line }
review_better_line = ✓ **Daha iyisi:** { $line }

## Learning from mistakes

practice_button = Hatalarından öğren
practice_button_side = Hatalardan öğren: { $colour ->
         [white] Beyaz
        *[black] Siyah
    }
practice_button_solution = Çözümü göster
practice_task =
    Hata { $number }/{ $count }. Oyunda oynanan: { $played }
    {"**"}{ $colour ->
         [white] Beyaz
        *[black] Siyah
    } için daha iyi bir hamle bul.**
practice_best = ✅ **En iyi hamle bu:** { $line }
practice_as_good = ✅ **Bu da en iyi hamle kadar iyi:** { $line }
practice_worse = ❌ Daha iyi bir hamle var. Bunun devamı: { $line }
practice_as_in_the_game = ❌ Oyunda oynanan hamle buydu: { $line }
practice_done = Bu sonuncusuydu.
