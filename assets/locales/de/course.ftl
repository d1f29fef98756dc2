## Der Kurs

about_learn = Das Spiel in kurzen Lektionen am Brett lernen
course_welcome = 👋 Diese { $count } kurzen Lektionen dauern etwa zehn Minuten. Du hast Weiß. Hör auf, wann du magst: `/learn` bringt dich zurück, und deine Partien bleiben unberührt.
course_heading = **Lektion { $number } von { $count }: { $title }** · { $stage }
course_stage_understand = Die Regeln verstehen
course_stage_compare = Züge vergleichen
course_stage_replay = Nachspielen und prüfen
course_contents = **Dein Kurs**
course_stage_progress = • { $stage }: { $passed } von { $count }
course_menu = Wähle eine Lektion
course_reply = ✅ { $route }. Schwarz antwortet { $reply }.
course_solved = ✅ { $route }. { $summary }
course_mistake = { $route } ist erlaubt, aber hier nicht gefragt. Versuch es noch einmal.
course_punished = { $route } ist erlaubt, aber dann schlägt Schwarz mit { $reply } { $count ->
        [one] eine Figur
       *[other] { $count } Figuren
    }. Versuch es noch einmal.
course_hint = 💡 Spiele { $route }.
course_no_move_wanted = Dort wartet keine Lektion auf einen Zug. Mit `/learn` geht es weiter, mit `/board` zurück zu einer Partie.
course_finished = 🎓 **Du hast den Kurs geschafft.** Bereit für die erste Partie? Fang mit einem leichten Gegner an; `/hint` und `/undo` helfen dir, wenn du magst.
course_button_try = Geht { $route }?
course_button_hint = Tipp
course_button_lessons = Alle Lektionen
course_button_next = Nächste Lektion
course_button_game = Partie auf Stufe 1 spielen

## Ein geschriebener Zug, der auf zwei Bretter passt

course_where_to_play = Das passt zu deiner { $is_lesson ->
        [yes] Lektion
       *[no] Aufgabe
    } und zu einer Partie. Wo möchtest du den Zug spielen?
course_button_here = { $is_lesson ->
        [yes] In der Lektion
       *[no] In der Aufgabe
    }

## Die Regeln verstehen

course_steps_title = Vorwärts und seitwärts
course_steps_forward = Ein Stein zieht ein Feld weit und nie diagonal. **Ziehe den Stein auf e3 geradeaus.** Wähle ihn und dann sein Ziel.
course_how_to_type = Du kannst auch `/move e3-e4` schreiben.
course_steps_sideways = Ein Stein kann auch nach links oder rechts. **Ziehe den Stein auf e4 zur Seite.**
course_steps_summary = Ein Stein zieht nach vorn, links oder rechts, aber nie zurück.
course_jump_title = Dein erster Schlagzug
course_jump = Du schlägst, indem du über eine gegnerische Figur auf das freie Feld dahinter springst. Drei schwarze Steine grenzen an deinen auf d4, aber nur einer lässt sich schlagen. **Schlage ihn.**
course_jump_summary = Ein Stein schlägt in die Richtungen, in die er zieht. e5 war sicher, weil er diagonal stand, und d3, weil er hinter dir stand.
course_duty_title = Kein Weg daran vorbei
course_duty = Du hast vier Steine, aber **hier ist nur ein Zug erlaubt. Finde ihn.**
course_duty_summary = Wer schlagen kann, muss schlagen. Das gilt auch für die Gegenseite, und das wirst du bald ausnutzen.
course_chain_title = Weiterspringen
course_chain = Nach einem Sprung springt derselbe Stein weiter, solange er kann, auch um die Ecke. **Schlage drei Steine in einem Zug.** Wenn du den Zug schreibst, nenne jedes Feld, auf dem du landest.
course_chain_summary = Ein Schlagzug hört nicht auf halbem Weg auf. Schau nach jedem Sprung nach vorn und zu beiden Seiten.
course_crown_title = Deine erste Dame
course_crown_step = Ein Stein, der die letzte Reihe erreicht, wird zur Dame. **Hol dir eine Dame.**
course_crown_fly = Eine Dame zieht beliebig weit auf ihrer Reihe oder Linie, auch rückwärts. **Bring sie ganz zurück nach c1.**
course_crown_summary = Eine Dame zieht wie ein Turm im Schach. Selbst sie zieht nie diagonal.
course_flight_title = Die Dame schlägt aus der Ferne
course_flight = Eine Dame schlägt aus jeder Entfernung und landet auf einem beliebigen freien Feld hinter der geschlagenen Figur. **Schlage mit deiner Dame.**
course_flight_summary = Du konntest auf b7 oder b8 landen. Der Stein auf e5 war nie in Gefahr: Er stand auf einer Diagonale.
course_corner_title = Um die Ecke
course_corner = Zwischen zwei Sprüngen darf eine Dame abbiegen, aber nicht kehrtmachen. **Schlage zwei Steine.**
course_corner_summary = Du musstest auf g4 landen, denn nur von dort kannst du weiterschlagen.
course_arrival_title = Schlagend zur Dame
course_arrival =
    { $rules ->
         [federation] Hier gelten die Verbandsregeln: Ein Stein, der schlagend die letzte Reihe erreicht, wird erst am Ende des Zuges zur Dame.
        *[plyyard] Nach den Standardregeln ist ein Stein, der schlagend die letzte Reihe erreicht, sofort Dame.
    } **Schlage alles, was geht.**
course_arrival_summary =
    { $rules ->
         [federation] Die Dame auf f8 war für einen Stein zu weit weg. Nach den Standardregeln hättest du sie als Dame noch geschlagen.
        *[plyyard] Deine neue Dame hat gleich weitergeschlagen. Nach den Verbandsregeln wäre auf c8 Schluss gewesen.
    }

## Züge vergleichen

course_most_title = Erst zählen, dann springen
course_most = Zwei deiner Steine können schlagen. Zähle, wie viel jeder nimmt. **Welchen Schlagzug verlangen die Regeln?**
course_most_summary = Du musst so viele Figuren wie möglich schlagen. Übersehen wird meist der Sprung zur Seite.
course_worth_title = Eine Dame oder zwei Steine?
course_worth = Der eine Schlagzug nimmt die schwarze Dame, der andere zwei Steine. **Welchen musst du spielen?**
course_worth_summary = Es zählt nur die Anzahl. Eine Dame zählt wie ein Stein, so gern du sie auch hättest.
course_equals_title = Freie Wahl
course_equals = Beide Schlagzüge nehmen einen Stein, also darfst du wählen. **Spiele den, nach dem Schwarz nicht zurückschlagen kann.**
course_equals_summary = Auf b4 hätte b5 deinen Stein geschlagen. Prüfe immer, was neben deinem Zielfeld steht.
course_safety_title = Ein sicherer Schritt
course_safety = Der Stein auf d4 kann auf drei Felder ziehen, und auf zweien würde er geschlagen. **Mach einen Zug, der nichts verschenkt.**
course_safety_summary = Ein Stein ist in Gefahr, wenn er vor oder neben einem gegnerischen steht und das Feld auf seiner anderen Seite frei ist.
course_landing_title = Wähle dein Zielfeld
course_landing = Deine Dame muss den Stein auf d4 schlagen und hat vier Felder zum Landen. **Finde das, auf dem sie sicher ist.**
course_landing_summary = Auch ein Stein kann eine Dame schlagen. Auf f4 stehen die schwarzen Steine nur diagonal zu deiner, und dort sind sie harmlos.

## Nachspielen und prüfen

course_opening_title = Eine kurze Eröffnung
course_opening_first = Spiele den Anfang einer Partie nach der Mitschrift nach. **Der erste Zug von Weiß ist `e3-e4`. Spiele ihn.**
course_opening_second = **Die Mitschrift geht mit `d3-d4` weiter.**
course_opening_punish = Hier endet die Mitschrift. Prüfe den letzten Zug von Schwarz: Er war ein grober Fehler. **Zeige, warum.**
course_opening_summary = Zwei Steine geschlagen und eine Dame geholt, in drei Zügen! Wer vorrückt, lässt hinter sich eine Lücke.
course_sheet_title = Prüfe die Mitschrift
course_sheet_first = Diese Partie hat ein Anfänger notiert. Prüfe jeden Zug: Spiele ihn, wenn er erlaubt ist, und sonst das, was die Regeln verlangen. **Notiert ist `g3-g4`.**
course_sheet_second = **Als Nächstes ist `g4-g5` notiert.** Spiele den Zug, wenn er erlaubt ist, und sonst das, was die Regeln verlangen.
course_sheet_third = **Der letzte Eintrag ist `d5xb7`.** Spiele ihn, wenn er erlaubt ist, und sonst das, was die Regeln verlangen.
course_sheet_summary = Du hast einen ausgelassenen Schlagzug und einen diagonalen Sprung entdeckt. Frag dich vor jedem Zug: Kann ich nach vorn oder zur Seite schlagen?
course_sacrifice_title = Einen geben, drei nehmen
course_sacrifice_give = Auch Schwarz muss schlagen, also kannst du einen schwarzen Stein dorthin zwingen, wo du ihn haben willst. **Spiele das Opfer `c4-c5` nach.**
course_sacrifice_take = Schwarz hatte keine Wahl. **Hol dir jetzt den Lohn für das Opfer.**
course_sacrifice_summary = Einen Stein gegeben, drei genommen. So gehen die meisten Kombinationen in diesem Spiel.
course_finish_title = Der letzte Zug
course_finish = Du gewinnst, wenn Schwarz keine Figur oder keinen Zug mehr hat. Prüfe, wohin der letzte schwarze Stein noch könnte. **Gewinne in einem Zug.**
course_finish_summary = Schwarz kann weder ziehen noch springen, also hast du gewonnen.
