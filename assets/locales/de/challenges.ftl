## The challenge's message

challenge_to = ⚔ { $invited }, **{ $challenger } fordert dich** zu Türkischer Dame heraus (Partie { $game }).
challenge_open = ⚔ **{ $challenger } sucht einen Gegner** für Türkische Dame (Partie { $game }). Alle dürfen annehmen.
challenge_colours = ⚪ Weiß: { $white } · ⚫ Schwarz: { $black }
challenge_time =
    { $time } · { $rated ->
         [yes] gewertet
        *[no] ungewertet
    }
challenge_set_position = Die Partie beginnt in der gezeigten Stellung.
challenge_expires = Annahmeschluss: { $when }
challenge_accepted = ⚔ { $player } hat die Herausforderung von { $challenger } angenommen. Partie { $game } läuft.
challenge_declined = { $player } hat die Herausforderung von { $challenger } abgelehnt.
challenge_withdrawn = { $challenger } hat die Herausforderung zurückgezogen.

## Refusals

open_with_opponent = Eine offene Herausforderung gilt allen. Lass `open` oder `opponent` weg.
challenge_needs_server = Fordere andere in einer Gruppe oder einem Kanal heraus, wo ihr beide die Partie seht. Von hier aus kannst du gegen die KI spielen oder mit `/play invite:true` jemanden einladen.
challenge_yourself = Du kannst dich nicht selbst herausfordern. Lass `opponent` weg, um gegen die KI zu spielen.
challenge_a_bot = Andere Bots können nicht spielen. Lass `opponent` weg, um gegen die KI zu spielen.
takes_no_challenges = { $player } nimmt keine Herausforderungen an.
already_playing = Du hast hier schon diese Partie offen. Pro Kanal gehen je Gegner eine Partie mit Uhr und eine Fernpartie.
challenge_is_gone = Diese Herausforderung ist nicht mehr offen.
challenge_is_taken = Jemand anderes hat diese Herausforderung angenommen.
challenge_is_yours = Das ist deine eigene Herausforderung; jemand anderes muss sie annehmen.
challenge_not_for_you = Diese Herausforderung gilt nicht dir. Starte deine eigene mit `/play`.
challenge_not_yours = Zurückziehen kann sie nur, wer herausgefordert hat.
opponent_is_gone = Dieser Gegner ist hier nicht mehr bekannt.

## What became of it, where that was not decided on its message

challenge_was_accepted = ⚔ Die Herausforderung wurde angenommen. Partie { $game } läuft.
challenge_was_declined = Herausforderung { $game } wurde abgelehnt.
challenge_was_withdrawn = Herausforderung { $game } wurde zurückgezogen.
challenge_has_expired = Herausforderung { $game } ist abgelaufen.

## To the challenger

challenge_sent = Deine Herausforderung ist unterwegs.
challenge_not_pinged = Es gab keine Benachrichtigung, weil deine letzte Herausforderung schon eine hatte.
