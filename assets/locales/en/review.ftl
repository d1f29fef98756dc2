about_review = See where a finished game turned, and what was better

review_button = Review
review_button_retry = Try this position again
review_not_over = That game is not over yet. You can review it once it has ended.
review_too_short = That game is too short to review.
review_progress = 🔎 Reviewing the game… { $bar } { $percent }%

## The summary

review_title = 🔎 **Review** · { $game }
review_sketch = { $bars } (high is good for White)
review_side =
    {"**"}{ $player }** ({ $colour ->
         [white] White
        *[black] Black
    }){ $slips ->
         [0] {" "}made no real mistake.
         [one] , worst move:
        *[other] , worst moves:
    }
review_entry = • { $played }: { $grade }
review_turning_entry = • { $played }: { $grade } ({ $before } → { $after })
review_pick = Pick a move to see the better one on the board.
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

review_moment =
    🔎 { $player } played { $played } ({ $grade }). **Better was { $better }.**
    The game went: { $line }
