## Der Befehl und seine Themen

about_quiz = Fünf schnelle Fragen zu den Regeln oder ein Quizabend für den Kanal
about_quiz_topic = Was du üben möchtest; ohne Angabe gemischt
about_quiz_public = Eine Frage für alle im Kanal stellen
quiz_topic_mixed = Alles gemischt
quiz_topic_basics = Grundlagen
quiz_topic_directions = Richtungen
quiz_topic_legality = Erlaubt oder nicht
quiz_topic_captures = Schlagzüge sehen
quiz_topic_routes = Der erzwungene Schlag
quiz_topic_landings = Wo die Dame landet
quiz_topic_crowning = Schlagend zur Dame
quiz_topic_endings = Das Ende der Partie

## Eine Runde und eine Frage für alle

quiz_heading = **Frage { $number } von { $count }** · { $topic }
quiz_menu = Wähle die Felder
quiz_verdict = { $is_right ->
        [yes] ✅ Gut gemacht
       *[no] ❌ Leider nicht
    }. Die Antwort: **{ $answer }**
quiz_score = 🏁 **Du hast { $right } von { $count } richtig.**
quiz_flawless = Kein einziger Fehler!
quiz_to_practise = Das kommt jetzt öfter dran: { $topics }.
quiz_button_next = Nächste Frage
quiz_button_another_round = Noch eine Runde
quiz_button_own_round = Eigene Runde spielen
quiz_moved_on = Diese Frage ist nicht mehr offen. So steht deine Runde jetzt.
quiz_round_is_gone = Diese Runde ist vorbei.
quiz_pick_an_option = Antworte mit der Auswahl unter der Frage. Zurück zu einer Partie kommst du mit `/board`.
quiz_public_heading = ❓ **Eine Frage an alle** · { $topic } · Ein Versuch pro Person, und nur du siehst dein Ergebnis.
quiz_public_answered = Diese Frage hast du schon beantwortet, und deine erste Antwort gilt.
quiz_public_tally = Richtige Antworten bisher: { $solved } von { $answered }.
quiz_public_expired = Diese Frage ist geschlossen: Jede bleibt { $days } Tage offen. Neue gibt es mit `/quiz`.

## Antworten

quiz_yes = Ja
quiz_no = Nein
quiz_true = Stimmt
quiz_false = Stimmt nicht
quiz_only_plyyard = Nur Standard
quiz_only_federation = Nur Verband
quiz_both_rule_sets = Nach beiden
quiz_neither_rule_set = Nach keinem
quiz_goes_on = Es geht weiter
quiz_no_pieces = Verloren: keine Figur
quiz_no_moves = Verloren: kein Zug
quiz_drawn = Remis

## Fragen

quiz_ask_claim = Stimmt das? **{ $claim }**
quiz_ask_steps = **Auf welche dieser Felder kann { $kind ->
        [man] der
       *[king] die
    } { $colour ->
        [white] weiße
       *[black] schwarze
    } { $kind ->
        [man] Stein
       *[king] Dame
    } auf { $square } ziehen?** { $several ->
        [yes] Wähle alle, die stimmen.
       *[no] Nur eines stimmt.
    }
quiz_ask_victims = Denk dir einen gegnerischen Stein dazu. **Auf welchen dieser Felder könnte { $kind ->
        [man] der
       *[king] die
    } { $colour ->
        [white] weiße
       *[black] schwarze
    } { $kind ->
        [man] Stein
       *[king] Dame
    } auf { $square } ihn schlagen?** { $several ->
        [yes] Wähle alle, die stimmen.
       *[no] Nur eines stimmt.
    }
quiz_ask_landings = Die Dame auf { $square } muss schlagen. **Auf welchen dieser Felder kann sie landen?** { $several ->
        [yes] Wähle alle, die stimmen.
       *[no] Nur eines stimmt.
    }
quiz_ask_legal = { $colour ->
        [white] Weiß
       *[black] Schwarz
    } möchte { $route } spielen. **Ist das erlaubt?**
quiz_ask_must_capture = **Muss { $colour ->
        [white] Weiß
       *[black] Schwarz
    } jetzt schlagen?**
quiz_ask_most_taken = { $colour ->
        [white] Weiß
       *[black] Schwarz
    } ist am Zug. **Wie viele Figuren lassen sich jetzt höchstens in einem Zug schlagen?**
quiz_ask_compulsory = **Welchen dieser Züge muss { $colour ->
        [white] Weiß
       *[black] Schwarz
    } spielen?**
quiz_ask_goes_on = Es gelten die { $rules }. Ein Stein erreicht mit { $route } die letzte Reihe. **Schlägt er von dort weiter?**
quiz_ask_which_rules = Ein Stein schlägt bis auf die letzte Reihe. **Nach welchem Regelwerk ist { $route } ein vollständiger, erlaubter Zug?**
quiz_ask_ending = { $rules ->
        [federation] Es gelten die Verbandsregeln, und{" "}
        [plyyard] Es gelten die Standardregeln, und{" "}
       *[either] {""}
    }{ $colour ->
        [white] Weiß
       *[black] Schwarz
    } ist am Zug. { $quiet_plies ->
        [0] Der letzte Zug war ein Schlagzug.
        [one] Seit einem Halbzug gab es keinen Schlag und keine neue Dame.
       *[other] Seit { $quiet_plies } Halbzügen gab es keinen Schlag und keine neue Dame.
    } Diese Stellung steht zum { $occurrences ->
        [1] ersten
        [2] zweiten
       *[other] dritten
    } Mal auf dem Brett.
    {""}**Wie steht die Partie für { $colour ->
        [white] Weiß
       *[black] Schwarz
    }?**

## Begründungen

quiz_missed = Übersehen: { $squares }.
quiz_marked_wrongly = Zu viel gewählt: { $squares }.
quiz_why_man_steps = Ein Stein zieht ein Feld nach vorn oder zur Seite, nie rückwärts oder diagonal.
quiz_why_king_steps = Eine Dame zieht beliebig weit auf ihrer Reihe oder Linie, auch rückwärts, aber nie diagonal.
quiz_why_man_victims = Ein Stein schlägt eine Figur direkt vor oder neben sich, wenn dahinter ein freies Feld liegt.
quiz_why_king_victims = Eine Dame schlägt auf ihrer Reihe oder Linie aus jeder Entfernung. Sie braucht ein Feld zum Landen, eine Figur am Ende dieser Reihe oder Linie ist also sicher.
quiz_why_landings = Eine Dame schlägt auf ihrer Reihe oder Linie in alle vier Richtungen und landet auf einem beliebigen freien Feld hinter der geschlagenen Figur, bis zur nächsten.
quiz_why_king_turns = Zwischen zwei Sprüngen darf eine Dame geradeaus weiter oder abbiegen. Verboten ist nur das Kehrtmachen.
quiz_why_no_capture = Es gibt nichts zu schlagen.
quiz_why_compulsory = Hier gilt Schlagzwang: { $route } schlägt { $count ->
        [one] eine Figur
       *[other] { $count } Figuren
    }, und kein erlaubter Zug schlägt mehr.
quiz_why_crowning = **{ $name }:** { $rules ->
        [federation] Er bleibt bis zum Zugende ein Stein und schlägt nur direkt neben sich
       *[plyyard] Er ist sofort Dame und schlägt weiter, wenn eine Dame es kann
    }. Hier schlägt { $route } { $count ->
        [one] eine Figur
       *[other] { $count } Figuren
    }.
quiz_why_no_pieces = { $colour ->
        [white] Weiß
       *[black] Schwarz
    } hat keine Figur mehr und damit verloren.
quiz_why_no_moves = Der letzte Stein von { $colour ->
        [white] Weiß
       *[black] Schwarz
    } kann weder ziehen noch springen. Wer keinen Zug hat, verliert; ein Patt gibt es nicht.
quiz_why_way_out = Der Stein sieht gefangen aus, hat aber noch einen Zug: { $route }.
quiz_why_no_progress = Nach { $limit } Halbzügen ohne Schlag oder neue Dame ist die Partie remis, egal wer mehr Figuren hat.
quiz_why_not_yet = Es gibt noch Züge, und remis ist es erst nach { $limit } Halbzügen ohne Schlag oder neue Dame.
quiz_why_one_each = { $rules ->
        [federation] Nach den Verbandsregeln ist es mit je einer Figur sofort remis. Nach den Standardregeln ginge es weiter.
       *[plyyard] Nach den Standardregeln geht es auch mit je einer Figur weiter. Nach den Verbandsregeln wäre es remis.
    }
quiz_why_repetition = { $rules ->
        [federation] Nach den Verbandsregeln ist es remis, wenn eine Stellung zum dritten Mal entsteht, und nicht früher.
       *[plyyard] Nach den Standardregeln beendet eine Wiederholung die Partie nicht. Nach den Verbandsregeln ist es beim dritten Mal remis.
    }

## Grundlagen: eine wahre Aussage, eine falsche und der Grund

quiz_start_truth = Den ersten Zug dieser Partie hat Weiß gemacht.
quiz_start_mistake = Den ersten Zug dieser Partie hat Schwarz gemacht.
quiz_start_reason = Weiß beginnt immer, zum Beispiel mit `e3-e4`.
quiz_colours_truth = Die Figuren stehen auf hellen und dunklen Feldern.
quiz_colours_mistake = Die Figuren stehen immer nur auf dunklen Feldern.
quiz_colours_reason = Alle 64 Felder werden genutzt, und ihre Farbe bedeutet nichts. Jede Seite beginnt mit zwei vollen Reihen.
quiz_skipping_truth = Weiß muss f5 schlagen und darf nichts anderes ziehen.
quiz_skipping_mistake = Weiß darf f5 stehen lassen und etwas anderes ziehen.
quiz_skipping_reason = Es gilt Schlagzwang. Solange du schlagen kannst, ist kein einfacher Zug erlaubt.
quiz_kings_truth = Eine Dame zieht beliebig weit, aber nie auf einer Diagonale.
quiz_kings_mistake = Eine Dame zieht beliebig weit, und das auch auf Diagonalen.
quiz_kings_reason = Eine Dame zieht nur auf Reihen und Linien. Im englischen Damespiel geht sie ein Feld diagonal, im internationalen beliebig weit diagonal.
quiz_family_truth = Manche Damespiele kommen ohne Diagonalen aus.
quiz_family_mistake = In jedem Damespiel ziehen die Steine diagonal.
quiz_family_reason = Im englischen und im internationalen Damespiel wird diagonal gezogen, im türkischen auf Reihen und Linien: Ein Stein zieht nach vorn oder zur Seite.
quiz_halma_truth = Anders als beim Sternhalma kommt eine übersprungene Figur vom Brett.
quiz_halma_mistake = Genau wie beim Sternhalma bleibt eine übersprungene Figur stehen.
quiz_halma_reason = Sternhalma ist ein Wettlauf, bei dem Sprünge nichts schlagen. Hier schlägt jeder Sprung eine Figur, und über eigene darfst du nicht springen.
quiz_diagonal_truth = Der Stein auf d4 kann e5 nicht schlagen, obwohl f6 frei ist.
quiz_diagonal_mistake = Der Stein auf d4 kann e5 jetzt schlagen, weil f6 frei ist.
quiz_diagonal_reason = Dieser Sprung wäre diagonal, und das gibt es in diesem Spiel nicht. Der Stein kann nur nach c4, d5 oder e4 ziehen.
