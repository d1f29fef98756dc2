## Names

name_ai = Dama
name_ai_at = Dama ({ $strength })
name_with_colour =
    { $name } ({ $colour ->
         [white] White
        *[black] Black
    })
name_anyone = anyone
name_forgotten = Former player
game_title = Game { $game }: { $white } vs { $black }
thread_starter = ♟ { $title }
caption_move = Move
game_heading =
    {"**"}Game { $game }** · ⚪ { $white } · ⚫ { $black }{ $rules ->
         [federation] {" "}· Federation rules
        *[plyyard] {""}
    }{ $rated ->
         [yes] {" "}· rated
        *[no] {""}
    }

## A running game

introduction =
    • Nothing moves diagonally here: a man steps forward or sideways, on squares of both colours.
    • Capturing is compulsory, by a straight jump, and you must take as many pieces as you can.
    • A man that reaches the far rank becomes a king, which flies along ranks and files.
player_played =
    { $player } played { $route }{ $taken ->
         [0] {""}
         [1] , taking a piece
        *[other] , taking { $taken } pieces
    }{ $crowns ->
         [yes] , and has a new king
        *[no] {""}
    }.
turn_ai = Dama is thinking…
turn_player =
    { $player }, **your move** as { $colour ->
         [white] White
        *[black] Black
    }.
turn_must_capture =
    { $taken ->
         [1] You must capture.
        *[other] You must capture { $taken } pieces.
    }
turn_how_to = Pick a piece below, or type a move such as `/move { $route }`.
deadline_is = Deadline: { $deadline }.
deadline_reminder = ⏳ Your time is nearly up. Deadline: { $deadline }.
deadline_overdue =
    ⌛ The deadline has passed ({ $deadline }). You can still move, but { $player } { $may_claim ->
         [yes] may now claim the win
        *[no] may abort the game
    }.
deadline_overdue_theirs =
    ⌛ The deadline has passed ({ $deadline }), so { $player } { $may_claim ->
         [yes] may claim the win
        *[no] may abort the game
    }.
deadline_closing = Unless one of you acts, this game will be closed without a result: { $closing }.
draw_countdown =
    The game is drawn { $plies ->
         [one] if the next move neither captures nor crowns
        *[other] in { $plies } more moves by the two of you, unless a piece is captured or crowned
    }.
news_draw_declined = { $player } declined the draw.
news_takeback_declined = { $player } declined the takeback.
news_taken_back = { $player } took back a move.
news_hinted = 💡 { $player } asked the engine for a hint.
offer_draw = 🤝 { $player } offers { $other } a draw.
offer_takeback = ↩ { $player } would like to take back { $route }, if { $other } agrees.

## The end

end_no_pieces = 🏆 **{ $winner } wins**: { $loser } has no pieces left.
end_no_moves = 🏆 **{ $winner } wins**: { $loser } cannot move.
end_resigned = 🏆 **{ $winner } wins**: { $loser } resigned.
end_claimed = 🏆 **{ $winner } wins**: { $loser } ran out of time.
end_agreed = 🤝 **Drawn** by agreement.
end_no_progress = 🤝 **Drawn**: { $plies } moves in a row without a capture or a new king.
end_one_against_one = 🤝 **Drawn**: one piece each.
end_repetition = 🤝 **Drawn**: the same position for the third time.
end_aborted = The game was aborted, and does not count.
end_abandoned = Nobody came back to this game, so it was closed and does not count.
end_stopped = A manager ended the game. It does not count.
end_voided = A manager voided the result. The game does not count.
rating_change = { $player }: { $rating } ({ $change })
end_too_short_to_rate = Not rated: two players get only one rated game a day that ends before both have made { $moves } moves.

## Descriptions of a picture

alt_board =
    Turkish draughts board, { $colour ->
         [white] White
        *[black] Black
    } to move.
alt_side =
    { $colour ->
         [white] White
        *[black] Black
    }: { $pieces }.
alt_men =
    { $count ->
         [one] a man
        *[other] men
    } on { $squares }
alt_kings =
    { $count ->
         [one] a king
        *[other] kings
    } on { $squares }
alt_no_pieces = no pieces
alt_played =
    { $colour ->
         [white] White
        *[black] Black
    } moved along { $squares }.
alt_arrow = An arrow runs along { $squares }.
alt_wrong_arrow = An illegal move runs along { $squares }.
alt_bad_arrow = A legal but bad move runs along { $squares }.
alt_victims = Captured: { $victims }.
alt_selected = Picked: { $squares }.
alt_targets = Marked: { $squares }.
alt_wrong_squares = Marked as wrong: { $squares }.
alt_animation =
    An animation of a game of Turkish draughts, with { $plies ->
         [one] one move
        *[other] { $plies } moves
    }.
