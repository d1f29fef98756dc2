## Finding the game

no_game_here = Du hast hier keine Partie. Starte eine mit `/play`.
no_finished_game = Du hast in diesem Kanal noch keine Partie beendet.
no_such_game = Diese Partie gibt es hier nicht. Wähle eine aus den Vorschlägen.
game_is_gone = Diese Partie gibt es nicht mehr.
private_elsewhere = Das ist privat, und hier würden alle die Antwort sehen. Frag im zugehörigen Kanal oder in einem privaten Chat mit mir.
which_game = Welche Partie meinst du?
game_moved_on = Die Partie ist schon weiter. So steht sie jetzt.
not_your_game = Das können nur die Spieler dieser Partie. Starte deine eigene mit `/play`.
game_not_begun = Die Partie hat noch nicht begonnen: Die Herausforderung ist offen.
game_is_over = Diese Partie ist vorbei.
not_your_turn = Du bist nicht dran: { $player } ist am Zug.

## Starting a game

position_is_over = In dieser Stellung ist die Partie schon vorbei. Gib eine an, in der noch gezogen wird.
rated_against_ai = Partien gegen die KI werden nie gewertet. Nenne einen `opponent` oder lass `rated` weg.
rated_from_position = Partien aus einer eigenen Stellung werden nie gewertet. Lass `position` oder `rated` weg.
replace_ai_game = Du spielst hier schon gegen die KI, in Partie { $game }. Aufgeben und neu beginnen?
game_has_begun = Partie { $game } hat begonnen.

## Moving

you_played = Du hast { $route } gezogen.
now_to_move = Jetzt ist { $player } am Zug.
move_is_ambiguous = Das passt zu { $count } verschiedenen Zügen. Welchen meinst du?
moves_for =
    { $player } ist mit { $colour ->
         [white] Weiß
        *[black] Schwarz
    } am Zug.
legal_steps =
    { $count ->
         [one] Der einzige erlaubte Zug
        *[other] Die { $count } erlaubten Züge
    }: { $moves }
legal_captures =
    { $count ->
         [one] Der Pflichtschlag nimmt
        *[other] { $count } Schläge stehen zur Wahl. Jeder nimmt
    } { $taken ->
         [one] eine Figur
        *[other] { $taken } Figuren
    }:
pick_piece = Wähle eine Figur.
pick_target = Wohin zieht die Figur von { $square }?
pick_next_jump = Bisher { $route }. Wohin geht der nächste Sprung?
pick_not_yours = Auf { $square } steht keine Figur von dir. Ein Zug nennt Start und Ziel.
pick_other_must_capture = Die Figur auf { $square } darf jetzt nicht ziehen: Du musst den größten Schlag ausführen.
pick_cannot_move = Die Figur auf { $square } ist blockiert.
confirm_move = { $route } ziehen?
is_that_a_move = Ist das dein Zug? Noch ist nichts gezogen.
not_a_move = Darin finde ich keinen Zug. Schreib einen wie `e3-e4`, oder sieh dir `/help` an.
text_withheld = Diese Nachricht kann ich nicht lesen. Zum Ziehen nutze die Knöpfe unter dem Brett oder `/move`, oder erwähne mich (nicht meine Rolle) mit einem Zug wie `e3-e4`.
no_exercise_here = Du bist hier in keiner Lektion und keiner Aufgabe. `/learn` und `/puzzle` öffnen eine.

## Offers and endings

nothing_to_take_back = Du hast keinen Zug, den du zurücknehmen könntest.
you_took_back = Du hast { $route } zurückgenommen.
you_offered_draw = Du hast Remis angeboten. { $player } kann annehmen oder mit einem Zug ablehnen.
you_asked_takeback = Du hast um Rücknahme deines Zuges gebeten. { $player } muss zustimmen.
offer_still_stands = Dein Angebot gilt noch.
offer_once_a_move = Das hast du schon gefragt. Nach dem nächsten Zug geht es wieder.
offer_is_yours = Das ist dein eigenes Angebot; annehmen muss es die andere Seite.
you_withdrew_offer = Du hast dein Angebot zurückgezogen.
you_declined_offer = Du hast abgelehnt.
you_accepted_offer = Du hast angenommen.
confirm_resign = Partie { $game } aufgeben? Dann gewinnt { $player }.
confirm_abort = Es haben noch nicht beide gezogen, also wird Partie { $game } nicht gewertet. Abbrechen? Sie zählt dann nicht.
you_resigned = Du hast aufgegeben.
claim_on_own_turn = Es ist deine Zeit, die abgelaufen ist. Du kannst noch ziehen.
you_claimed = Du hast den Sieg auf Zeit beansprucht.
cancelled = In Ordnung, alles bleibt, wie es ist.

## Hints

no_hints_when_rated = In einer gewerteten Partie gibt es keine Tipps. Danach hilft dir `/review`.
position_from_rated_game = Diese Stellung ist deiner gewerteten Partie { $game } zu ähnlich. Die Engine hält sich heraus, bis es dort weitergegangen ist.
hint_looking = 💡 Ich suche einen Zug …
hint_move = 💡 Versuch { $route }.
hint_wins_in =
    Das gewinnt zwingend in { $moves ->
         [one] einem Zug
        *[other] { $moves } Zügen
    }.
hint_loses_in =
    Gegen bestes Spiel verlierst du trotzdem, in { $moves ->
         [one] einem Zug
        *[other] { $moves } Zügen
    }.
hint_exact_win = Die Endspieltabellen kennen das exakte Ergebnis: Du gewinnst.
hint_exact_loss = Die Endspieltabellen kennen das exakte Ergebnis: Gegen bestes Spiel verlierst du.
hint_exact_draw = Das exakte Ergebnis bei bestem Spiel ist Remis.
hint_level = Die Partie steht etwa gleich.
hint_ahead =
    Du stehst { $clearly ->
         [yes] klar
        *[no] etwas
    } besser.
hint_behind =
    Du stehst { $clearly ->
         [yes] klar
        *[no] etwas
    } schlechter.

## History and plans

history_at =
    { $ply ->
         [0] Die Startstellung.
        *[other] Schritt { $ply } von { $plies }.
    }
nothing_to_animate = Es gibt noch keinen Zug für eine Animation.
too_long_to_animate = Diese Partie ist zu lang für ein GIF, das ich hier senden darf. `/export` mit `format:pdn` enthält sie ganz.
plan_heading = **Planung in Partie { $game }.** Das siehst nur du.
plan_pick =
    Probiere einen Zug für { $colour ->
         [white] Weiß
        *[black] Schwarz
    }.
plan_ends_game = Hier wäre die Partie zu Ende.
plan_is_full = Länger kann ein Plan nicht sein.
plan_how_to_save = Eine Variante mit dem gegnerischen Zug und deiner Antwort lässt sich speichern: Kommt der Zug, folgt deine Antwort sofort.
plans_saved = Deine bedingten Züge:
plan_saved = Gespeichert. Kommt diese Variante aufs Brett, folgt deine Antwort sofort.
plans_dropped = Deine bedingten Züge sind gelöscht.
