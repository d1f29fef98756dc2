## A player's games

games_none = Du hast keine offenen Partien. Starte eine mit `/play`.
games_heading = **Deine Partien**: { $count } offen, bei { $waiting } bist du dran
games_against = Partie { $game } gegen { $player }
games_you_challenged = deine Herausforderung
games_challenges_you = **fordert dich heraus**
games_your_move = **du bist am Zug**
games_offer_waits = **ein Angebot wartet**
games_their_move = Gegner am Zug
games_due = Frist { $deadline }

## Ratings

profile_empty = { $player } hat hier noch keine Partie beendet.
profile_unrated = Noch keine gewerteten Partien.
profile_rating =
    { $live ->
         [yes] Wertung mit Uhr
        *[no] Wertung
    }: **{ $rating }** nach { $games ->
         [one] einer gewerteten Partie
        *[other] { $games } gewerteten Partien
    }{ $provisional ->
         [yes] , noch vorläufig
        *[no] {""}
    }
profile_against_people = Gegen Menschen: { $record }
profile_against_ai = Gegen die KI: { $record }
profile_against = Gegen { $player }: { $record }
tally = { $wins } gewonnen, { $draws } remis, { $losses } verloren
leaderboard_empty = Hier hat noch niemand eine Wertung. Fordere in einer Gruppe oder einem Kanal jemanden mit `/play` und `rated` heraus.
leaderboard_heading =
    {"**"}Rangliste** · { $live ->
         [yes] Partien mit Uhr
        *[no] Fernpartien
    }
leaderboard_line = { $rank } { $player } · { $rating } · { $record }
leaderboard_provisional = ≈ steht vor einer Wertung, die noch vorläufig ist. Die Bilanz zählt auch ungewertete Partien gegen Menschen.

## Settings

settings_overview =
    { $changed ->
         [yes] Gespeichert. Das sind deine Einstellungen:
        *[no] Deine Einstellungen; zum Ändern gibst du `/settings` eine Option mit:
    }
    Sprache (`language`): { $spoken }
    Benachrichtigungen (`notices`): { $notices }
    Brett (`board`): { $board }
    Angetippte Züge bestätigen (`confirm`): { $confirm }
    Erzwungene Züge automatisch ausführen (`autoplay`): { $autoplay }
    Herausforderungen zulassen (`challenges`): { $challenges }
    Die KI passt sich an (`adaptive`): { $adaptive }
    Mein Name in der Gesamtrangliste (`leaderboard`): { $leaderboard }
    Blockiert (`block`): { $blocked }
on_or_off =
    { $on ->
         [yes] an
        *[no] aus
    }
nobody = niemand
admin_overview =
    {"**"}Dieser Klub**
    Regeln (`rules`): { $rules }
    Die KI spielt normalerweise auf (`level`, `strength`): { $strength }
    Sprache (`language`): { $spoken }
    Die Tagesaufgabe (`puzzle`): { $puzzle }
    Wer Turniere ausschreiben darf (`organisers`): { $organisers }
    Wen die Gegnersuche von hier aus findet (`seeks`): { $seeks }
    Gesperrt (`bar`): { $barred }
admin_threads =
    Ein Thread je Partie zwischen Menschen (`threads`): { $threads }
    Ein Thread je Partie gegen die KI (`ai_threads`): { $ai_threads }
admin_ended = Partie { $game } wurde ohne Ergebnis beendet.
admin_voided = Das Ergebnis von Partie { $game } zählt nicht mehr für Bilanz und Wertung.
admin_voided_player =
    { $count ->
         [0] { $player } hat hier keine Ergebnisse.
         [one] Das eine Ergebnis von { $player } zählt nicht mehr für Bilanz und Wertung.
        *[other] Die { $count } Ergebnisse von { $player } zählen nicht mehr für Bilanz und Wertung.
    }
admin_no_result = Diese Partie hat kein Ergebnis, das sich streichen ließe.

## Being forgotten

confirm_forget = Alles löschen, was Dama irgendwo über dich gespeichert hat? Einstellungen, Wertungen, Fortschritt, Studien und Partien gegen die KI sind dann für immer weg. Laufende Partien gibst du auf, und deine Gegner behalten eure Partien ohne deinen Namen.
forgotten = Erledigt. Dama hat dich vergessen.
forget_nothing = Dama hat nichts über dich gespeichert.
