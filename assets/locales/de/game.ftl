## Names

name_ai = Dama-Bot
name_ai_at = Dama-Bot ({ $strength })
name_with_colour =
    { $name } ({ $colour ->
         [white] Weiß
        *[black] Schwarz
    })
name_anyone = wer mag
name_forgotten = Ehemaliger Spieler
game_title = Partie { $game }: { $white } gegen { $black }
thread_starter = ♟ { $title }
caption_move = Zug
game_heading =
    {"**"}Partie { $game }** · ⚪ { $white } · ⚫ { $black }{ $rules ->
         [federation] {" "}· Verbandsregeln
        *[plyyard] {""}
    }{ $rated ->
         [yes] {" "}· gewertet
        *[no] {""}
    }

## A running game

introduction =
    • Hier zieht nichts diagonal: Ein Stein geht vorwärts oder seitwärts, auf Feldern beider Farben.
    • Es gilt Schlagzwang: Du springst gerade und musst so viele Figuren schlagen wie möglich.
    • Auf der letzten Reihe wird ein Stein zur Dame, die über Reihen und Linien fliegt.
player_played =
    { $player } hat { $route } gezogen{ $taken ->
         [0] {""}
         [1] {" "}und eine Figur geschlagen
        *[other] {" "}und { $taken } Figuren geschlagen
    }{ $crowns ->
         [yes] , mit Umwandlung zur Dame
        *[no] {""}
    }.
turn_ai = Dama-Bot denkt nach …
turn_player =
    { $player }, **du bist am Zug** mit { $colour ->
         [white] Weiß
        *[black] Schwarz
    }.
turn_must_capture =
    { $taken ->
         [1] Du musst schlagen.
        *[other] Du musst { $taken } Figuren schlagen.
    }
turn_how_to = Wähle unten eine Figur oder schreib einen Zug wie `/move { $route }`.
deadline_is = Frist: { $deadline }.
deadline_reminder = ⏳ Deine Zeit ist fast um. Frist: { $deadline }.
deadline_overdue =
    ⌛ Die Frist ist abgelaufen ({ $deadline }). Du kannst noch ziehen, aber { $player } { $may_claim ->
         [yes] darf jetzt den Sieg beanspruchen
        *[no] darf die Partie abbrechen
    }.
deadline_overdue_theirs =
    ⌛ Die Frist ist abgelaufen ({ $deadline }), also kann { $player } { $may_claim ->
         [yes] den Sieg beanspruchen
        *[no] die Partie abbrechen
    }.
deadline_closing = Wenn niemand etwas tut, wird die Partie ohne Ergebnis geschlossen: { $closing }.
draw_countdown =
    Ohne Schlag oder neue Dame endet die Partie { $plies ->
         [one] nach 1 Halbzug
        *[other] in { $plies } Halbzügen
    } remis.
news_draw_declined = { $player } hat das Remis abgelehnt.
news_takeback_declined = { $player } hat die Rücknahme abgelehnt.
news_taken_back = { $player } hat einen Zug zurückgenommen.
news_hinted = 💡 { $player } hat die Engine um einen Tipp gebeten.
offer_draw = 🤝 { $player } bietet { $other } Remis an.
offer_takeback = ↩ { $player } bittet { $other }, { $route } zurücknehmen zu dürfen.

## The end

end_no_pieces = 🏆 **{ $winner } gewinnt**: { $loser } hat keine Figuren mehr.
end_no_moves = 🏆 **{ $winner } gewinnt**: { $loser } kann nicht mehr ziehen.
end_resigned = 🏆 **{ $winner } gewinnt**: { $loser } hat aufgegeben.
end_claimed = 🏆 **{ $winner } gewinnt**: { $loser } hat die Zeit überschritten.
end_agreed = 🤝 **Remis** nach Vereinbarung.
end_no_progress = 🤝 **Remis**: { $plies } Halbzüge ohne Schlag oder neue Dame.
end_one_against_one = 🤝 **Remis**: Beide haben nur noch eine Figur.
end_repetition = 🤝 **Remis**: dieselbe Stellung zum dritten Mal.
end_aborted = Die Partie wurde abgebrochen und zählt nicht.
end_abandoned = Niemand kam zu dieser Partie zurück. Sie wurde geschlossen und zählt nicht.
end_stopped = Ein Admin hat die Partie beendet. Sie zählt nicht.
end_voided = Ein Admin hat das Ergebnis gestrichen. Die Partie zählt nicht.
rating_change = { $player }: { $rating } ({ $change })
end_too_short_to_rate = Nicht gewertet: Zwischen zwei Spielern wird nur eine Partie am Tag gewertet, die endet, bevor beide { $moves } Züge gemacht haben.

## Descriptions of a picture

alt_board =
    Brett der Türkischen Dame, { $colour ->
         [white] Weiß
        *[black] Schwarz
    } am Zug.
alt_side =
    { $colour ->
         [white] Weiß
        *[black] Schwarz
    }: { $pieces }.
alt_men =
    { $count ->
         [one] ein Stein
        *[other] Steine
    } auf { $squares }
alt_kings =
    { $count ->
         [one] eine Dame
        *[other] Damen
    } auf { $squares }
alt_no_pieces = keine Figuren
alt_played =
    { $colour ->
         [white] Weiß
        *[black] Schwarz
    } zog über { $squares }.
alt_arrow = Ein Pfeil führt über { $squares }.
alt_wrong_arrow = Ein regelwidriger Zug verläuft über { $squares }.
alt_bad_arrow = Ein erlaubter, aber schlechter Zug verläuft über { $squares }.
alt_victims = Geschlagen: { $victims }.
alt_selected = Gewählt: { $squares }.
alt_targets = Markiert: { $squares }.
alt_wrong_squares = Als falsch markiert: { $squares }.
alt_animation =
    Animation einer Partie Türkische Dame mit { $plies ->
         [one] einem Halbzug
        *[other] { $plies } Halbzügen
    }.
