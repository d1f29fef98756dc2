## Starten und beenden

about_quiz_night = Einen Quizabend starten: Fragen auf Zeit für den ganzen Kanal, mit Tabelle am Ende
about_quiz_questions = Wie viele Fragen ein Quizabend hat; ohne Angabe 10
about_quiz_seconds = Die Sekunden für jede Frage eines Quizabends; ohne Angabe 30
night_button_guide = Ein Quizabend
night_button_start = Quizabend starten
night_button_again = Noch ein Quizabend
night_options_alone = Die Zahl der Fragen und ihre Zeit gelten für einen Quizabend, den ein ganzer Kanal spielt. `/quiz` allein stellt dir fünf eigene Fragen.
night_needs_server = Ein Quizabend braucht einen Server oder eine Gruppe, in der der Bot Mitglied ist. `/quiz` allein stellt dir fünf eigene Fragen.
night_is_running = Hier läuft schon ein Quizabend. Beantworte einfach die nächste Frage, und du bist dabei.
night_opening = 🎉 **Quizabend!** { $host } lädt ein.
    { $topic } · { $count } Fragen · je { $seconds } Sekunden
    Alle können mitspielen: Tippe unter jeder Frage auf deine Antwort. Du hast einen Versuch, und niemand sieht, was du wählst.
    Je schneller du richtig antwortest, desto mehr Punkte gibt es: anfangs { $most }, zuletzt noch { $fewest }.
    Die erste Frage kommt in { $wait } Sekunden.
night_button_stop = Beenden…
night_confirm_stop = Den Quizabend für alle beenden? Die Tabelle wird gezeigt, und eine noch offene Frage zählt nicht.
night_button_stop_now = Jetzt beenden
night_button_go_on = Weiterspielen
night_stopping = Du hast den Quizabend beendet.
night_only_for_host = Einen Quizabend kann nur beenden, wer ihn gestartet hat oder Admin ist.
night_is_over = Dieser Quizabend ist vorbei.

## Eine Frage und ihre Lösung

night_closes = ⏱ Schluss: { $when }
night_receipt = 🔒 { $is_repeated ->
        [yes] Deine erste Antwort gilt
       *[no] Antwort notiert
    }: **{ $answer }**.
night_points_so_far = Punkte bisher: { $points }.
night_question_is_closed = Die Zeit für diese Frage ist um.
night_solution = ✅ Die Antwort: **{ $answer }**
night_tally = Richtige Antworten: { $right } von { $answered }.
night_no_answers = Niemand hat geantwortet.
night_quickest = ⚡ Am schnellsten: { $player } (+{ $points })
night_leader = { $place } { $player } · **{ $points }**
night_not_counted = Der Quizabend wurde beendet, deshalb zählt diese Frage nicht.

## Punkte

night_button_score = Meine Punkte
night_verdict = { $is_right ->
        [yes] ✅ Richtig: +{ $points }.
       *[no] ❌ Diesmal nicht.
    }
night_own_place = Du bist auf Platz **{ $place }** von { $players }, mit **{ $points }** Punkten.
night_no_score = Du hast in diesem Quizabend keine Wertung. Eine Antwort zählt, sobald ihre Frage geschlossen ist.
night_finished = 🏁 **Der Quizabend ist vorbei.**
night_stopped = 🏁 **Der Quizabend wurde vorzeitig beendet.**
night_idle = 🏁 **Der Quizabend ist zu Ende, weil niemand geantwortet hat.**
night_channel_closed = 🏁 **Der Quizabend ist zu Ende, weil ich in seinem Kanal nicht schreiben konnte.** Erlaube mir dort Nachrichten und starte ihn neu.
night_row = { $place } { $player } · **{ $points }** · { $right } von { $count } richtig
night_no_points = Niemand hat gepunktet.
night_players = Teilnehmende: { $players }
