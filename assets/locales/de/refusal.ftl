## Warum ein Zug abgelehnt wurde

refusal_no_square = Darin finde ich keinen Zug. Nenne Start- und Zielfeld, jeweils mit einem Buchstaben von a bis h und einer Ziffer von 1 bis 8, etwa `e3-e4`.
refusal_one_square = Darin finde ich nur ein Feld, { $square }. Ein Zug braucht Start und Ziel zwischen a1 und h8, etwa `e3-e4`.
refusal_too_long = Das ist zu lang für einen Zug: Ich lese höchstens { $limit } Zeichen. Die Felder genügen, etwa `e3-e4`.
refusal_empty_square = Auf { $square } steht keine Figur. Ein Zug beginnt mit dem Feld der Figur, die du ziehen möchtest.
refusal_not_your_piece = Die Figur auf { $square } gehört der Gegenseite. Du spielst mit { $mover ->
        [white] Weiß
       *[black] Schwarz
    }.
refusal_must_continue = **Wer weiterschlagen kann, muss weiterschlagen.** Dieser Zug endet nicht bei { $last }: Er schlägt insgesamt { $most } Figuren.
refusal_majority = **Du musst so viele Figuren wie möglich schlagen.** Auf diesem Weg schlägst du nur { $takes ->
        [one] eine
       *[other] { $takes }
    }, möglich sind aber { $most }.
refusal_diagonal = Im türkischen Damespiel wird **nie diagonal gezogen oder geschlagen**. { $from } und { $to } liegen weder auf derselben Reihe noch auf derselben Linie.
refusal_backward = **Ein Stein zieht und schlägt nie rückwärts**, also auch nicht von { $from } nach { $to }. Das darf nur eine Dame.
refusal_reversal = **Zwischen zwei Sprüngen darf eine Figur nicht kehrtmachen.** Von { $from } geht es nicht zurück in Richtung { $to }.
refusal_too_far = Von { $from } nach { $to } ist es zu weit. **Ein Stein zieht ein Feld** oder springt über eine gegnerische Figur direkt neben oder vor sich.
refusal_after_step = **Ein Zug ohne Schlag ist ein einziger Schritt.** Er endet auf { $from }, die Figur kann also nicht weiter nach { $to }.
refusal_after_jump = **Nach einem Sprung geht es nur schlagend weiter.** Zwischen { $from } und { $to } gibt es nichts zu schlagen.
refusal_standstill = Die Figur kann nicht von { $from } auf dasselbe Feld ziehen. Nenne das Feld, auf dem sie landen soll.
refusal_occupied = Auf { $to } steht schon eine Figur. **Gelandet wird nur auf freien Feldern**, und zum Schlagen muss das Feld hinter der gegnerischen Figur frei sein.
refusal_victim = Die Figur auf { $to } kannst du schlagen, aber die Felder danach passen zu keinem Schlagzug. Nenne der Reihe nach die freien Felder, auf denen du landest, oder alle Figuren, die du schlägst.
refusal_own_piece = Deine eigene Figur auf { $square } versperrt den Weg von { $from } nach { $to }. **Überspringen darfst du nur gegnerische Figuren.**
refusal_second_piece = Die Figur auf { $square } versperrt den Weg von { $from } nach { $to }. **Ein Sprung führt über genau eine Figur** auf ein freies Feld dahinter.
refusal_capture_required = **Es gilt Schlagzwang.** Deine Figur auf { $capturer } kann { $most ->
        [one] eine Figur
       *[other] { $most } Figuren
    } schlagen, deshalb ist jetzt kein einfacher Zug erlaubt.

## Warum eine Stellung abgelehnt wurde

fen_too_long = Das ist zu lang für eine Stellung: Ich lese höchstens { $limit } Zeichen.
fen_shape = Das kann ich nicht als Stellung lesen. So sieht eine aus: `W:Wa2,Kb3:Ba7`, also die Seite am Zug, die weißen (W) und die schwarzen (B) Figuren, mit K für eine Dame.
fen_turn = Eine Stellung beginnt mit der Seite am Zug, `W` für Weiß oder `B` für Schwarz, wie in `W:Wa2,Kb3:Ba7`.
fen_no_colour = Wem gehören die Figuren „{ $list }“? Beginne jede Liste mit `W` für Weiß oder `B` für Schwarz, wie in `W:Wa2,Kb3:Ba7`.
fen_side_twice = Die { $colour ->
        [white] weißen
       *[black] schwarzen
    } Figuren sind zweimal aufgeführt. Eine Stellung hat eine Liste mit `W` für Weiß und eine mit `B` für Schwarz.
fen_side_missing = Die { $colour ->
        [white] weißen
       *[black] schwarzen
    } Figuren fehlen. Eine Stellung nennt beide Seiten, wie in `W:Wa2,Kb3:Ba7`.
fen_square = „{ $entry }“ ist kein Feld. Die Felder reichen von `a1` bis `h8`, und vor einer Dame steht ein K, etwa `Kb3`.
fen_square_twice = { $square } kommt zweimal vor, aber auf einem Feld steht nur eine Figur.
fen_too_many_pieces = { $colour ->
        [white] Weiß
       *[black] Schwarz
    } hat mehr als 16 Figuren, und mehr kann keine Seite haben.
fen_man_on_far_rank = Ein Stein auf { $square } wäre schon eine Dame. Schreibe `K{ $square }` oder stelle ihn auf eine andere Reihe.
