about_review = See where a finished game turned, and what was better

review_button = Review
review_button_retry = Try this position again
review_not_over = That game is not over yet. You can review it once it has ended.
review_too_short = That game is too short to review.
review_progress = 🔎 Reviewing the game… { $bar } { $percent }%
review_button_next = Next mistake ▶
review_button_board = 🔎 Analyse the game

## The summary

review_title = 🔎 **Review**
review_sketch = { $bars } (high is good for White)
review_side = **{ $player }** ({ $colour ->
         [white] White
        *[black] Black
    })
review_entry = • { $played } { $grade }
review_turning_entry = • { $played } { $grade } ({ $before } → { $after })
review_others = • Other bad moves, none of them worse: { $count }
review_pick = Pick a move to see on the board why it was bad.
review_accuracy = accuracy **{ $percent }%**
review_faultless = no real mistake
review_slide = The game slipped away slowly, between moves { $from } and { $to }.
review_slip = small slip
review_missed = missed a combination ({ $themes })
review_allowed = allowed a combination ({ $themes })
review_alt_graph = A graph of who stood better after each move, with the worst moves marked.

review_inaccuracy = inaccuracy
review_mistake = mistake
review_blunder = blunder
review_winning = winning
review_better = better
review_level = level
review_worse = worse
review_losing = losing

## One move

review_moment = { $player } played { $played } · { $verdict }.
review_punishment = ✗ The answer to it: { $line }
review_better_line = ✓ **Better was** { $line }

## Learning from mistakes

practice_button = Learn from your mistakes
practice_button_side = Learn from { $colour ->
         [white] White
        *[black] Black
    }'s mistakes
practice_button_solution = Show the solution
practice_task =
    Mistake { $number } of { $count }: the game went on with { $played }
    {"**"}Find a better move for { $colour ->
         [white] White
        *[black] Black
    }.**
practice_best = ✅ **That is the best move:** { $line }
practice_as_good = ✅ **That is as good as the engine's move:** { $line }
practice_worse = ❌ There is a better move. After this one: { $line }
practice_as_in_the_game = ❌ That is the move from the game: { $line }
practice_done = That was the last one.
