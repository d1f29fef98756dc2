about_puzzle = Solve a combination that suits your puzzle rating
about_puzzle_daily = Today's puzzle, the same for everyone
about_puzzle_move = Your move in the puzzle that you have open, such as e3-e4

## Solving

puzzle_title =
    🧩 **{ $daily ->
         [yes] Daily puzzle
        *[no] Puzzle
    }** · difficulty { $difficulty } · your rating { $rating }
puzzle_task =
    {"**"}{ $colour ->
         [white] White
        *[black] Black
    } to move and { $wins ->
         [yes] win
        *[no] win material
    } in { $moves ->
         [one] one move
        *[other] { $moves } moves
    }.**
puzzle_rules =
    { $rules ->
         [federation] Federation rules: a man is crowned only when its capture has ended.
        *[plyyard] Standard rules: a man crowned during a capture goes on as a king.
    }
puzzle_how_to_move = Pick a piece, or type your move with `/move`.
puzzle_go_on =
    {"**"}Find { $colour ->
         [white] White
        *[black] Black
    }'s next move** ({ $number } of { $moves }) to { $wins ->
         [yes] win
        *[no] win material
    }.
puzzle_right =
    ✅ { $route } is right. { $colour ->
         [white] White
        *[black] Black
    } answers { $reply }.
puzzle_solved =
    ✅ { $route }: { $flawless ->
         [yes] **solved!**
        *[no] **solved**, though not at the first try.
    }
puzzle_new_rating = Your puzzle rating is now { $rating } ({ $change }).
puzzle_solution = Solution: { $line }
puzzle_themes = Themes: { $themes }

## A wrong move

puzzle_wrong = ❌ { $route } is not the solution.
puzzle_wrong_draws = It ends the game in a draw.
puzzle_refutation =
    { $colour ->
         [white] White
        *[black] Black
    } answers: { $line }. { $outlook }
puzzle_then_lost = After that, your loss is forced.
puzzle_then_worse = That leaves you worse off.
puzzle_then_level = That leaves the game about level.
puzzle_then_less = You still stand better, but there is a stronger move.

## The daily puzzle

puzzle_post_title = 🧩 **Daily puzzle** · { $date }
puzzle_solvers =
    { $solvers ->
         [0] Nobody has solved it yet.
         [one] One player has solved it ({ $flawless } without a mistake).
        *[other] { $solvers } players have solved it ({ $flawless } without a mistake).
    }
puzzle_yesterday = Players who solved the previous day's: { $solvers }.
puzzle_streak =
    { $days ->
         [0] Solve a daily puzzle to begin a streak.
         [one] 🔥 Your streak: one day.
        *[other] 🔥 Your streak: { $days } days.
    }
puzzle_other_day = This is the puzzle of { $date }. That is not today where you are, so it does not count for your streak. `/puzzle daily:true` has today's.
puzzle_streaks = 🔥 Longest streaks here, in days: { $players }

## Refusals

puzzle_moved_on = That was meant for an earlier position. This is how the puzzle stands.
puzzle_is_over = That puzzle is over. `/puzzle` brings the next, and `/board` your game.
puzzle_is_gone = You have not started that puzzle, or it no longer exists. `/puzzle` brings a new one.
puzzle_none_open = You have no puzzle open. `/puzzle` without a move brings one.
puzzle_all_seen = You have seen every puzzle of this kind. Choose another; `/puzzle daily:true` also has one for you each day.
puzzle_none_of_kind = There is no puzzle with this theme at this difficulty. Change one of the two.
puzzle_keep_it_secret = Everyone here would see the answer. Open the puzzle with `/puzzle daily:true`, and use its buttons or `/move`.

## Buttons

puzzle_button_solution =
    { $gives_up ->
         [yes] Give up and see the solution
        *[no] Watch the solution
    }
puzzle_button_retry = Try again
puzzle_button_next = Next puzzle
puzzle_button_daily = Daily puzzle
puzzle_button_solve = Solve it in private
puzzle_button_count = Update the count

## Themes

puzzle_theme_sacrifice = sacrifice
puzzle_theme_majority_trap = majority trap
puzzle_theme_breakthrough = breakthrough
puzzle_theme_kings_sweep = king's sweep
puzzle_theme_mans_run = man's run
puzzle_theme_king_trap = king trap
puzzle_theme_quiet_move = quiet move
puzzle_theme_choice_of_capture = choice of capture
puzzle_theme_blockade = blockade
puzzle_theme_endgame = endgame

## Choosing

about_puzzle_theme = The theme of your next puzzles
about_puzzle_difficulty = How hard your next puzzles are
about_puzzle_rules = The rule set of your next puzzles; usually those played here
puzzle_any_theme = any theme
puzzle_any_difficulty = to suit my rating
puzzle_easy = easy
puzzle_medium = medium
puzzle_hard = hard
puzzle_expert = expert
puzzle_choice =
    🧩 **Your next puzzles**
    Theme: { $theme }
    Difficulty: { $difficulty }
    Rules: { $rules }
puzzle_button_choose = Choose puzzles
