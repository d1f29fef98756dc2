about_review = Biten bir oyunun dönüm noktalarını ve daha iyi hamleleri gör

review_button = Analiz
review_button_retry = Bu konumu yeniden oyna
review_not_over = Bu oyun henüz bitmedi. Bittikten sonra analiz edebilirsin.
review_too_short = Bu oyun analiz için çok kısa.
review_progress = 🔎 Oyun analiz ediliyor… { $bar } %{ $percent }

## The summary

review_title = 🔎 **Analiz** · { $game }
review_sketch = { $bars } (yüksekse Beyaz önde)
review_side =
    {"**"}{ $player }** ({ $colour ->
         [white] Beyaz
        *[black] Siyah
    }){ $slips ->
         [0] {" "}hata yapmadı.
         [1] , en zayıf hamle:
        *[other] , en zayıf hamleler:
    }
review_entry = • { $played }: { $grade }
review_turning_entry = • { $played }: { $grade } ({ $before } → { $after })
review_pick = Daha iyisini tahtada görmek için bir hamle seç.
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

review_moment =
    🔎 { $player }, { $played } oynadı ({ $grade }). **Daha iyisi: { $better }.**
    Oyun şöyle sürdü: { $line }
