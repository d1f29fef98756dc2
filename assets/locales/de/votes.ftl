## Commands and their parameters: at most 100 characters each

about_vote = Der ganze Kanal spielt eine Partie und stimmt über die Züge ab
about_vote_colour = Die Farbe des Kanals; Weiß beginnt
about_vote_window = Wie lange nach der ersten Stimme abgestimmt wird, von 10s bis 3d; sonst 1m
about_vote_invite = Ein Code, mit dem ein anderer Kanal gegen diesen spielen kann

## The board

name_team =
    { $colour ->
         [white] Team Weiß
        *[black] Team Schwarz
    }
vote_call =
    🗳 **Stimmt über den Zug von { $colour ->
         [white] Weiß
        *[black] Schwarz
    } ab.**
vote_theirs = { $team } stimmt ab.
vote_window = Ab der ersten Stimme läuft die Abstimmung { $length }.
vote_closes = Die Stimmen bleiben geheim bis zur Auszählung: { $when }.
vote_introduction = Alle hier können abstimmen, per Knopf oder mit `/move`, und ihre Stimme ändern. Gespielt wird der Zug mit den meisten Stimmen, bei Gleichstand der zuerst gewählte. Aufgabe oder Remis brauchen zwei Drittel der Stimmen.
vote_tally = 📊 Stimmen von { $team }: { $counts }
vote_count = { $choice } ({ $votes })
vote_choice_draw = Remis
vote_choice_resign = Aufgeben
vote_choice_others = andere Züge
vote_tie = Bei Gleichstand gilt der Zug, der zuerst gewählt wurde.
vote_undecided = Kein Zug bekam eine Stimme und nichts zwei Drittel. Es wird neu abgestimmt.
vote_passer_by = Allein kann eine so lange Partie nur beenden, wer über drei Züge mit abgestimmt hat. Es wird neu abgestimmt.
vote_top_voters = 🎯 Am häufigsten für den besten Zug gestimmt: { $players }
vote_top_voter = { $player } ({ $best } von { $moves })
vote_button_pings = 🔔 Erinnere mich
vote_button_accept_draw = 🤝 Remis annehmen
alt_voted_arrow = Stimmen für den Zug über { $squares }: { $votes }.

## A voter's answers. Telegram shows one of up to 70 characters without asking for a tap.

vote_cast = 🗳 Deine Stimme: { $choice }. Zeit zum Ändern: { $left }.
vote_is_closed = Diese Abstimmung ist vorbei. Das neueste Brett zeigt den Stand.
vote_button_change = Stimme ändern
vote_confirm_resign = Dafür stimmen, Partie { $game } aufzugeben? Das ersetzt deine Stimme für einen Zug und braucht zwei Drittel der Stimmen.
vote_pings =
    { $is_on ->
         [yes] 🔔 Ich erwähne dich bei jedem Zug. Erneut drücken beendet das.
        *[no] 🔕 Ich erwähne dich in dieser Partie nicht mehr.
    }
vote_seconds =
    { $count ->
         [one] 1 Sekunde
        *[other] { $count } Sekunden
    }
vote_minutes =
    { $count ->
         [one] 1 Minute
        *[other] { $count } Minuten
    }
vote_hours =
    { $count ->
         [one] 1 Stunde
        *[other] { $count } Stunden
    }
vote_days =
    { $count ->
         [one] 1 Tag
        *[other] { $count } Tage
    }

## Channel against channel

vote_invitation = 🗳 **{ $challenger } lädt einen anderen Kanal** zu Türkischer Dame ein (Partie { $game }). Beide Kanäle stimmen über ihre Züge ab.
vote_invitation_terms =
    Der einladende Kanal spielt mit { $colour ->
         [white] Weiß
        *[black] Schwarz
    }.
vote_invitation_code = Im anderen Kanal kann jeder diesen Code mit `/join` eingeben: { $code }
vote_invitation_on_discord = Auf Discord, in jenem Kanal: { $command }

## Refusals

vote_needs_channel = Abgestimmt wird im Kanal eines Servers oder in einer Gruppe, in der der Bot Mitglied ist.
vote_channel_is_playing = Dieser Kanal spielt schon Partie { $game }, und immer nur eine.
vote_host_is_playing = Der einladende Kanal spielt gerade eine andere Partie. Versuch den Code danach noch einmal.
vote_own_channel = Diese Einladung stammt aus diesem Kanal. Gib den Code in dem Kanal ein, gegen den ihr spielen wollt.
vote_window_unusable = Gib für `window` eine Zeit von 10 Sekunden bis 3 Tagen an, etwa `30s`, `5m` oder `1d`.
vote_only_in_its_channel = Abstimmen kann man nur in einem Kanal, der diese Partie spielt.
vote_on_other_side = Du gehörst in dieser Partie zu { $team } und kannst nicht für beide Seiten stimmen.
vote_only_by_vote = Diese Partie spielt der ganze Kanal. Du kannst nur abstimmen: für einen Zug, für Remis oder fürs Aufgeben.
vote_too_many_pinged = Ich kann pro Zug { $most } Leute erwähnen, und so viele haben schon darum gebeten.
position_from_vote_game = Ein Kanal stimmt gerade über diese Partie oder eine ganz ähnliche Stellung ab. Die Engine hält sich so lange heraus.
