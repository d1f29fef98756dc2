about_puzzle = Eine Kombination lösen, die zu deiner Aufgabenwertung passt
about_puzzle_daily = Die Tagesaufgabe, für alle dieselbe
about_puzzle_move = Dein Zug in der offenen Aufgabe, etwa e3-e4

## Solving

puzzle_title =
    🧩 **{ $daily ->
         [yes] Tagesaufgabe
        *[no] Aufgabe
    }** · Schwierigkeit { $difficulty } · deine Wertung { $rating }
puzzle_task =
    {"**"}{ $colour ->
         [white] Weiß
        *[black] Schwarz
    } zieht und { $wins ->
         [yes] gewinnt
        *[no] gewinnt Material
    } in { $moves ->
         [one] einem Zug
        *[other] { $moves } Zügen
    }.**
puzzle_rules =
    { $rules ->
         [federation] Verbandsregeln: Ein Stein wird erst am Ende seines Schlagzugs zur Dame.
        *[plyyard] Standardregeln: Wer beim Schlagen Dame wird, schlägt als Dame weiter.
    }
puzzle_how_to_move = Wähle eine Figur oder schreibe deinen Zug mit `/move`.
puzzle_go_on =
    {"**"}Finde den nächsten Zug für { $colour ->
         [white] Weiß
        *[black] Schwarz
    }** ({ $number } von { $moves }), um { $wins ->
         [yes] zu gewinnen
        *[no] Material zu gewinnen
    }.
puzzle_right =
    ✅ { $route } ist richtig. { $colour ->
         [white] Weiß
        *[black] Schwarz
    } antwortet { $reply }.
puzzle_solved =
    ✅ { $route }: { $flawless ->
         [yes] **gelöst!**
        *[no] **gelöst**, wenn auch nicht auf Anhieb.
    }
puzzle_new_rating = Deine Aufgabenwertung ist jetzt { $rating } ({ $change }).
puzzle_solution = Lösung: { $line }
puzzle_themes = Motive: { $themes }

## A wrong move

puzzle_wrong = ❌ { $route } ist nicht die Lösung.
puzzle_wrong_draws = Damit endet die Partie remis.
puzzle_refutation =
    { $colour ->
         [white] Weiß
        *[black] Schwarz
    } antwortet: { $line }. { $outlook }
puzzle_then_lost = Danach ist die Partie nicht mehr zu retten.
puzzle_then_worse = Danach stehst du schlechter.
puzzle_then_level = Danach steht die Partie etwa gleich.
puzzle_then_less = Du stehst noch besser, aber es gibt einen stärkeren Zug.

## The daily puzzle

puzzle_post_title = 🧩 **Tagesaufgabe** · { $date }
puzzle_solvers =
    { $solvers ->
         [0] Noch hat sie niemand gelöst.
         [one] Eine Person hat sie gelöst ({ $flawless } ohne Fehler).
        *[other] { $solvers } Personen haben sie gelöst ({ $flawless } ohne Fehler).
    }
puzzle_yesterday = Lösungen am Vortag: { $solvers }.
puzzle_streak =
    { $days ->
         [0] Mit einer gelösten Tagesaufgabe beginnt deine Serie.
         [one] 🔥 Deine Serie: ein Tag.
        *[other] 🔥 Deine Serie: { $days } Tage.
    }
puzzle_other_day = Das ist die Aufgabe vom { $date }. Bei dir ist ein anderer Tag, darum zählt sie nicht für deine Serie. Die heutige bringt `/puzzle daily:true`.
puzzle_streaks = 🔥 Die längsten Serien hier, in Tagen: { $players }

## Refusals

puzzle_moved_on = Das galt einer früheren Stellung. So steht die Aufgabe jetzt.
puzzle_is_over = Diese Aufgabe ist vorbei. `/puzzle` bringt die nächste, `/board` deine Partie.
puzzle_is_gone = Diese Aufgabe hast du nicht begonnen, oder es gibt sie nicht mehr. `/puzzle` bringt dir eine neue.
puzzle_none_open = Du hast keine Aufgabe offen. `/puzzle` ohne Zug bringt dir eine.
puzzle_all_seen = Du kennst schon alle Aufgaben dieser Art. Wähle eine andere; auch `/puzzle daily:true` hat jeden Tag eine für dich.
puzzle_none_of_kind = Zu diesem Motiv gibt es keine Aufgabe in dieser Schwierigkeit. Ändere eins von beiden.
puzzle_keep_it_secret = Hier würden alle die Antwort sehen. Öffne die Aufgabe mit `/puzzle daily:true` und ziehe mit den Knöpfen oder mit `/move`.

## Buttons

puzzle_button_solution =
    { $gives_up ->
         [yes] Aufgeben und Lösung zeigen
        *[no] Lösung abspielen
    }
puzzle_button_retry = Noch einmal
puzzle_button_next = Nächste Aufgabe
puzzle_button_daily = Tagesaufgabe
puzzle_button_solve = Privat lösen
puzzle_button_count = Stand aktualisieren

## Themes

puzzle_theme_sacrifice = Opfer
puzzle_theme_majority_trap = Mehrschlagfalle
puzzle_theme_breakthrough = Durchbruch
puzzle_theme_kings_sweep = Rundschlag der Dame
puzzle_theme_mans_run = Schlagserie eines Steins
puzzle_theme_king_trap = Damenfang
puzzle_theme_quiet_move = stiller Zug
puzzle_theme_choice_of_capture = Schlagwahl
puzzle_theme_blockade = Blockade
puzzle_theme_endgame = Endspiel

## Choosing

about_puzzle_theme = Das Motiv deiner nächsten Aufgaben
about_puzzle_difficulty = Wie schwer deine nächsten Aufgaben sind
about_puzzle_rules = Das Regelwerk deiner nächsten Aufgaben; sonst das hier übliche
puzzle_any_theme = jedes Motiv
puzzle_any_difficulty = passend zu meiner Wertung
puzzle_easy = leicht
puzzle_medium = mittel
puzzle_hard = schwer
puzzle_expert = sehr schwer
puzzle_choice =
    🧩 **Deine nächsten Aufgaben**
    Motiv: { $theme }
    Schwierigkeit: { $difficulty }
    Regeln: { $rules }
puzzle_button_choose = Aufgaben wählen
