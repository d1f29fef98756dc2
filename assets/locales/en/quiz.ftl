## The command and its topics

about_quiz = Five quick questions on the rules, or a quiz night for the channel
about_quiz_topic = What to practise; without it, a mix
about_quiz_public = Post one question for everyone in the channel
quiz_topic_mixed = A mix of everything
quiz_topic_basics = Basics
quiz_topic_directions = Directions
quiz_topic_legality = Legal or not
quiz_topic_captures = Spotting captures
quiz_topic_routes = The compulsory capture
quiz_topic_landings = Where a king lands
quiz_topic_crowning = Crowning in a capture
quiz_topic_endings = The end of a game

## A round, and a question for everyone

quiz_heading = **Question { $number } of { $count }** · { $topic }
quiz_menu = Pick the squares
quiz_verdict = { $is_right ->
        [yes] ✅ Well done
       *[no] ❌ Not quite
    }. The answer: **{ $answer }**
quiz_score = 🏁 **You got { $right } of { $count }.**
quiz_flawless = Not one mistake!
quiz_to_practise = These will come up more often: { $topics }.
quiz_button_next = Next question
quiz_button_another_round = Another round
quiz_button_own_round = Play a round of my own
quiz_moved_on = That question is no longer open. Here is where your round stands.
quiz_round_is_gone = That round is over.
quiz_pick_an_option = Answer with the choices under the question. To go back to a game, use `/board`.
quiz_public_heading = ❓ **A question for everyone** · { $topic } · One try each, and only you see how you did.
quiz_public_answered = You have answered this one already, and your first answer stands.
quiz_public_tally = Right answers so far: { $solved } of { $answered }.
quiz_public_expired = That question has closed: each stays open for { $days } days. `/quiz` has new ones.

## Options

quiz_yes = Yes
quiz_no = No
quiz_true = True
quiz_false = False
quiz_only_plyyard = Only standard
quiz_only_federation = Only federation
quiz_both_rule_sets = Both
quiz_neither_rule_set = Neither
quiz_goes_on = Play goes on
quiz_no_pieces = Lost: no pieces
quiz_no_moves = Lost: no move
quiz_drawn = Drawn

## Questions

quiz_ask_claim = True or false? **{ $claim }**
quiz_ask_steps = **Which of these squares can the { $colour ->
        [white] white
       *[black] black
    } { $kind ->
        [man] man
       *[king] king
    } on { $square } move to?** { $several ->
        [yes] Mark all that apply.
       *[no] Only one is right.
    }
quiz_ask_victims = Imagine one enemy piece on this board. **On which of these squares could the { $colour ->
        [white] white
       *[black] black
    } { $kind ->
        [man] man
       *[king] king
    } on { $square } capture it?** { $several ->
        [yes] Mark all that apply.
       *[no] Only one is right.
    }
quiz_ask_landings = The king on { $square } must capture. **Which of these squares can it land on?** { $several ->
        [yes] Mark all that apply.
       *[no] Only one is right.
    }
quiz_ask_legal = { $colour ->
        [white] White
       *[black] Black
    } wants to play { $route }. **Is that legal?**
quiz_ask_must_capture = **Must { $colour ->
        [white] White
       *[black] Black
    } capture now?**
quiz_ask_most_taken = **How many pieces can { $colour ->
        [white] White
       *[black] Black
    } capture at most in the next move?**
quiz_ask_compulsory = **Which of these moves must { $colour ->
        [white] White
       *[black] Black
    } play?**
quiz_ask_goes_on = { $rules } apply. A man reaches the far rank with { $route }. **Does its capture go on from there?**
quiz_ask_which_rules = A man captures its way to the far rank. **Under which rules is { $route } a complete, legal move?**
quiz_ask_ending = { $rules ->
        [federation] Federation rules apply, and it is
        [plyyard] Standard rules apply, and it is
       *[either] It is
    } { $colour ->
        [white] White
       *[black] Black
    }'s turn. { $quiet_plies ->
        [0] The last move was a capture.
        [one] One move has passed without a capture or a new king.
       *[other] The two sides together have made { $quiet_plies } moves without a capture or a new king.
    } This position is on the board for the { $occurrences ->
        [1] first
        [2] second
       *[other] third
    } time.
    {""}**What is the result for { $colour ->
        [white] White
       *[black] Black
    }?**

## Reasons

quiz_missed = You missed { $squares }.
quiz_marked_wrongly = Marked wrongly: { $squares }.
quiz_why_man_steps = A man steps one square forward or sideways, never backward or diagonally.
quiz_why_king_steps = A king slides any distance along its rank or file, backward too, but never diagonally.
quiz_why_man_victims = A man captures a piece right in front of it or beside it, if there is an empty square behind that piece.
quiz_why_king_victims = A king captures at any distance along its rank or file. It needs a square to land on, so it cannot take a piece at the end of that line.
quiz_why_landings = A king captures along its rank or file, in any of the four directions, and lands on any empty square behind its victim, up to the next piece.
quiz_why_king_turns = Between two jumps a king may go straight on or turn a corner. Only turning straight back is forbidden.
quiz_why_no_capture = There is nothing to take.
quiz_why_compulsory = Capturing is compulsory: { $route } takes { $count ->
        [one] one piece
       *[other] { $count } pieces
    }, and no legal move takes more.
quiz_why_crowning = **{ $name }:** { $rules ->
        [federation] it stays a man until the move ends, and a man only takes a piece right beside it
       *[plyyard] it is a king at once, and goes on if a king can
    }. Here { $route } takes { $count ->
        [one] one piece
       *[other] { $count } pieces
    }.
quiz_why_no_pieces = { $colour ->
        [white] White
       *[black] Black
    } has no piece left, and that loses the game.
quiz_why_no_moves = { $colour ->
        [white] White
       *[black] Black
    }'s last man can neither step nor jump. Having no move is a loss, not a draw.
quiz_why_way_out = The man looks trapped, but it still has a move: { $route }.
quiz_why_no_progress = { $limit } moves in a row without a capture or a new king draw the game, whoever has more pieces.
quiz_why_not_yet = There are still moves to play, and it takes { $limit } in a row without a capture or a new king to draw.
quiz_why_one_each = { $rules ->
        [federation] Under the federation rules, one piece each is a draw at once. Under the standard rules, play would go on.
       *[plyyard] Under the standard rules, play goes on with one piece each. Under the federation rules, this would be a draw.
    }
quiz_why_repetition = { $rules ->
        [federation] Under the federation rules, a position draws when it occurs for the third time, and not before.
       *[plyyard] Under the standard rules, repeating a position does not end the game. Under the federation rules, the third time draws.
    }

## The basics: a true claim, a false one, and the reason

quiz_start_truth = The first move of this game was White's.
quiz_start_mistake = The first move of this game was Black's.
quiz_start_reason = White always starts, with `e3-e4` for example.
quiz_colours_truth = Pieces stand on the light and the dark squares.
quiz_colours_mistake = Pieces only ever stand on the dark squares.
quiz_colours_reason = All 64 squares are used, and their colour means nothing. Each side begins with two full ranks.
quiz_skipping_truth = White has to take f5, and may play nothing else.
quiz_skipping_mistake = White may leave f5 alone, and play something else.
quiz_skipping_reason = A capture cannot be skipped. While there is one, no plain move is legal.
quiz_kings_truth = A king flies any distance, but never along a diagonal.
quiz_kings_mistake = A king flies any distance, and along the diagonals too.
quiz_kings_reason = A king flies along ranks and files only. In English draughts it takes one diagonal step, and in international draughts it flies along diagonals.
quiz_family_truth = Some kinds of draughts are played without diagonals.
quiz_family_mistake = In every kind of draughts, the men move diagonally.
quiz_family_reason = English and international draughts are diagonal, but Turkish draughts is played along ranks and files: a man goes forward or sideways.
quiz_halma_truth = Unlike in Chinese checkers, a jumped piece leaves the board.
quiz_halma_mistake = Just as in Chinese checkers, a jumped piece stays on the board.
quiz_halma_reason = Chinese checkers (Sternhalma) is a race, in which jumps capture nothing. Here every jump takes a piece, and you cannot jump your own.
quiz_diagonal_truth = The man on d4 cannot jump e5, although f6 is free.
quiz_diagonal_mistake = The man on d4 can jump over e5, because f6 is free.
quiz_diagonal_reason = That jump would be diagonal, and nothing in this game is. The man can only step to c4, d5 or e4.
