about_review = Sehen, wo eine beendete Partie kippte und was besser war

review_button = Auswertung
review_button_retry = Stellung noch einmal spielen
review_not_over = Diese Partie läuft noch. Auswerten kannst du sie, wenn sie vorbei ist.
review_too_short = Diese Partie ist zu kurz für eine Auswertung.
review_progress = 🔎 Die Partie wird ausgewertet … { $bar } { $percent } %
review_button_next = Nächster Fehler ▶
review_button_board = 🔎 Partie analysieren

## The summary

review_title = 🔎 **Auswertung**
review_sketch = { $bars } (hoch ist gut für Weiß)
review_side = **{ $player }** ({ $colour ->
         [white] Weiß
        *[black] Schwarz
    })
review_entry = • { $played } { $grade }
review_turning_entry = • { $played } { $grade } ({ $before } → { $after })
review_others = • Weitere schlechte Züge, keiner davon schlimmer: { $count }
review_pick = Wähle einen Zug, um auf dem Brett zu sehen, warum er schlecht war.
review_accuracy = Genauigkeit **{ $percent } %**
review_faultless = kein echter Fehler
review_slide = Die Partie ist langsam entglitten, zwischen Zug { $from } und { $to }.
review_slip = kleiner Ausrutscher
review_missed = Kombination übersehen ({ $themes })
review_allowed = Kombination zugelassen ({ $themes })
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

review_moment = { $player } spielte { $played } · { $verdict }.
review_punishment = ✗ Die Antwort darauf: { $line }
review_better_line = ✓ **Besser war** { $line }

## Learning from mistakes

practice_button = Aus deinen Fehlern lernen
practice_button_side = Aus den Fehlern von { $colour ->
         [white] Weiß
        *[black] Schwarz
    } lernen
practice_button_solution = Lösung zeigen
practice_task =
    Fehler { $number } von { $count }: In der Partie folgte { $played }
    {"**"}Finde einen besseren Zug für { $colour ->
         [white] Weiß
        *[black] Schwarz
    }.**
practice_best = ✅ **Das ist der beste Zug:** { $line }
practice_as_good = ✅ **Das ist so gut wie der Zug der Engine:** { $line }
practice_worse = ❌ Es gibt einen besseren Zug. Nach diesem folgt: { $line }
practice_as_in_the_game = ❌ Das ist der Zug aus der Partie: { $line }
practice_done = Das war der letzte.
