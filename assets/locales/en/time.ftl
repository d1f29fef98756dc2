## Commands and their parameters: at most 100 characters each

about_clock = For a live game: minutes each, and seconds more for every move, such as 5+3
about_leaderboard_live = The ratings of games with a clock, and not of games by days
about_timeoff = Pause your deadlines for some days
about_timeoff_days = How many days from now; 0 ends your time off

## Time controls

time_days =
    { $days ->
         [one] 1 day
        *[other] { $days } days
    } a move
time_clock =
    ⏱ { $clock }: { $minutes ->
         [one] 1 minute
        *[other] { $minutes } minutes
    } each{ $seconds ->
         [0] {""}
         [one] , and 1 second more for every move
        *[other] , and { $seconds } seconds more for every move
    }
clock_unreadable = Write the clock as minutes and seconds more for every move, such as `5+3`: 1 to { $minutes } minutes, and up to { $seconds } seconds.
clock_with_days = A game has either a clock or days for each move. Leave out `clock` or `days`.
button_other_ladder =
    { $live ->
         [yes] ⏱ Live games
        *[no] 📅 Games by days
    }

## A live game

clocks = ⏱ ⚪ { $white } · ⚫ { $black }
clock_runs_out = time runs out: { $when }
clock_first_move = first move due: { $when }
clock_is_held = ⏸ I was away for a moment, which costs nobody time. The clock waits ten seconds.
move_came_too_late = That move came after your time was up.

## Time off

time_off_of = 🏖 { $player } has time off, which pauses their deadline. Back: { $until }.
time_off_about = Time off pauses your deadlines in games by days, and your opponents see it. It does not hold in a tournament that forbids it, or where your deadline has already passed.
time_off_left =
    You have { $days ->
         [0] none
        *[other] { $days }
    } of your { $most } days a year left.
time_off_running = 🏖 You have time off, so your deadlines stand still. It ends: { $until }. You can still move. If you end it early, you keep the rest for later.
button_time_off =
    { $days ->
         [one] Take 1 day
        *[other] Take { $days } days
    }
button_end_time_off = I am back
