about_review = Sehen, wo eine beendete Partie kippte und was besser war

review_button = Analyse
review_button_retry = Stellung noch einmal spielen
review_not_over = Diese Partie läuft noch. Analysieren kannst du sie, wenn sie vorbei ist.
review_too_short = Diese Partie ist zu kurz für eine Analyse.
review_progress = 🔎 Die Partie wird analysiert … { $bar } { $percent } %

## The summary

review_title = 🔎 **Analyse** · { $game }
review_sketch = { $bars } (hoch ist gut für Weiß)
review_side =
    {"**"}{ $player }** ({ $colour ->
         [white] Weiß
        *[black] Schwarz
    }){ $slips ->
         [0] {" "}hat keinen echten Fehler gemacht.
         [one] , schwächster Zug:
        *[other] , schwächste Züge:
    }
review_entry = • { $played }: { $grade }
review_turning_entry = • { $played }: { $grade } ({ $before } → { $after })
review_pick = Wähle einen Zug, um den besseren auf dem Brett zu sehen.
review_alt_graph = Eine Kurve, die zeigt, wer nach jedem Zug besser stand. Die schwächsten Züge sind markiert.

review_inaccuracy = Ungenauigkeit
review_mistake = Fehler
review_blunder = grober Fehler
review_winning = gewonnen
review_better = besser
review_level = ausgeglichen
review_worse = schlechter
review_losing = verloren

## One move

review_moment =
    🔎 { $player } spielte { $played } ({ $grade }). **Besser war { $better }.**
    Partieverlauf: { $line }
