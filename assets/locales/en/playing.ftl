## Finding the game

no_game_here = You have no game here. Start one with `/play`.
no_finished_game = You have not finished a game in this channel yet.
no_such_game = There is no such game here. Pick one from the suggestions.
game_is_gone = That game no longer exists.
private_elsewhere = That is private, and everyone here would see the answer. Ask in its own channel, or in a private chat with me.
which_game = Which game do you mean?
game_moved_on = The game has moved on. This is how it stands now.
not_your_game = Only this game's players can do that. Start your own with `/play`.
game_not_begun = That game has not begun: the challenge is still open.
game_is_over = That game is over.
not_your_turn = It is not your turn: { $player } is to move.

## Starting a game

position_is_over = In that position the game is already over. Give one with a move to play.
rated_against_ai = Games against the AI are never rated. Name an `opponent`, or leave out `rated`.
rated_from_position = Games from a set position are never rated. Leave out `position` or `rated`.
replace_ai_game = You are already playing the AI here, in game { $game }. Resign it and start a new one?
game_has_begun = Game { $game } has begun.

## Moving

you_played = You played { $route }.
now_to_move = Now { $player } is to move.
move_is_ambiguous = That fits { $count } different moves. Which do you mean?
moves_for =
    { $player } is to move, as { $colour ->
         [white] White
        *[black] Black
    }.
legal_steps =
    { $count ->
         [one] The only legal move
        *[other] The { $count } legal moves
    }: { $moves }
legal_captures =
    { $count ->
         [one] The capture to play takes
        *[other] There are { $count } captures to choose from. Each takes
    } { $taken ->
         [one] one piece
        *[other] { $taken } pieces
    }:
pick_piece = Pick a piece.
pick_target = Where does the piece on { $square } go?
pick_next_jump = So far { $route }. Where does it jump next?
pick_not_yours = You have no piece on { $square }. A move names its start and its end.
pick_other_must_capture = The piece on { $square } cannot move now: you must make the capture that takes the most.
pick_cannot_move = The piece on { $square } is blocked.
confirm_move = Play { $route }?
is_that_a_move = Is that your move? Nothing has been played yet.
not_a_move = I did not find a move in that. Write one such as `e3-e4`, or see `/help`.
text_withheld = I cannot read that message. To move, tap under the board, use `/move`, or mention me (not my role) with a move such as `e3-e4`.
no_exercise_here = You are not at a lesson or a puzzle here. `/learn` and `/puzzle` open one.

## Offers and endings

nothing_to_take_back = You have no move to take back.
you_took_back = You took back { $route }.
you_offered_draw = You offered a draw. { $player } can accept it, or decline by moving.
you_asked_takeback = You asked to take back your move. { $player } has to agree.
offer_still_stands = Your offer still stands.
offer_once_a_move = You have asked that already. You can ask again after the next move.
offer_is_yours = That is your own offer; your opponent has to accept it.
you_withdrew_offer = You withdrew your offer.
you_declined_offer = You declined.
you_accepted_offer = You accepted.
confirm_resign = Resign game { $game }? { $player } will win.
confirm_abort = Game { $game } cannot be rated until both sides have moved. Abort it? It will not count.
you_resigned = You resigned.
claim_on_own_turn = It is your time that has run out. You can still move.
you_claimed = You claimed the win on time.
cancelled = All right, nothing has changed.

## Hints

no_hints_when_rated = A rated game has no hints. You can `/review` it when it is over.
position_from_rated_game = That position is too close to your rated game { $game }, so the engine stays out of it until that game has moved on.
hint_looking = 💡 Looking for a move…
hint_move = 💡 Try { $route }.
hint_wins_in =
    It wins by force in { $moves ->
         [one] one move
        *[other] { $moves } moves
    }.
hint_loses_in =
    Best play still beats you, in { $moves ->
         [one] one move
        *[other] { $moves } moves
    }.
hint_exact_win = The endgame tables give the exact result: you win.
hint_exact_loss = The endgame tables give the exact result: best play beats you.
hint_exact_draw = The exact result with best play is a draw.
hint_level = The game is about level.
hint_ahead =
    You stand { $clearly ->
         [yes] clearly
        *[no] a little
    } better.
hint_behind =
    You stand { $clearly ->
         [yes] clearly
        *[no] a little
    } worse.

## History and plans

history_at =
    { $ply ->
         [0] The starting position.
        *[other] Step { $ply } of { $plies }.
    }
nothing_to_animate = There is no move to animate yet.
too_long_to_animate = This game is too long for a GIF that I may send here. `/export` with `format:pdn` has all of it.
plan_heading = **Planning in game { $game }.** Only you see this.
plan_pick =
    Try a move for { $colour ->
         [white] White
        *[black] Black
    }.
plan_ends_game = The game would end here.
plan_is_full = This line is as long as a plan can be.
plan_how_to_save = A line with your opponent's move and your answer can be saved: if they play that, your answer follows at once.
plans_saved = Your conditional moves:
plan_saved = Saved. If your opponent plays into this line, your answer follows at once.
plans_dropped = Your conditional moves are deleted.
