## Choosing the AI's strength

ai_strength =
    { $is_level ->
         [yes] level
        *[no] strength
    } { $number }
pick_strength = Pick the AI's strength: 1 is the weakest, and 20 the strongest.
level_with_strength = Give `level` or `strength`, not both: each sets how well the AI plays.
adaptive_with_strength = With `adaptive`, I choose the strength. Leave that out, or else `level` and `strength`.
only_against_ai = { $name } is for games against the AI, so I have left it out.
days_against_ai = A game against the AI has no deadline, so I have left out `days`.

## The adaptive opponent

adaptive_mark = adaptive
adaptive_chosen =
    I have chosen strength { $strength } for you. { $counts ->
         [yes] It goes up after a win and down after a loss, and never changes during a game.
        *[no] A game from a set position does not change it.
    }
adaptive_up =
    📈 Next time I move up to strength { $after }.{ $is_aided ->
         [yes] {" "}A win with hints or takebacks moves me up by only one.
        *[no] {""}
    }
adaptive_down = 📉 Next time I move down to strength { $after }.
adaptive_stays = Next time I stay at strength { $after }.
adaptive_unmoved = This game does not change the strength that I choose for you.

## In a profile

profile_strength =
    • { $is_level ->
         [yes] Level
        *[no] Strength
    } { $number }: { $record }
profile_highest_beaten =
    Highest { $is_level ->
         [yes] level
        *[no] strength
    } beaten without hints or takebacks: { $number }
profile_adaptive = Your adaptive opponent's next strength: { $strength }
