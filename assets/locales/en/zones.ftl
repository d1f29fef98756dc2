about_settings_timezone = Your time zone or city, for the times that you type and your daily puzzle
about_admin_timezone = The club's time zone or city, for the daily puzzle and for members who have set none
setting_timezone = Time zone
zone_setting =
    Time zone (`timezone`): { $zone }{ $follows_server ->
         [yes] {" "}(the default here)
        *[no] {""}
    }
zone_unset = not set
zone_with_time = { $zone }, now { $time }
zone_pick = Pick the city whose time is yours. For any other, send a command such as { $command }.
zone_unknown = I know no time zone or city called { $place }. Try a large city near you, or a name such as `Europe/Istanbul`.
zone_which = Several places have that name. Which time is yours?
zone_question =
    Which time zone are you in? I ask only once, and then go on with your command.
    Tap the city whose time is yours, write me the name of another, or set `timezone` in `/settings`.
zone_confirm = Is this your time? Tap it to go on.
zone_question_is_closed =
    { $has_zone ->
         [yes] Your time zone is saved.{" "}
        *[no] {""}
    }That question is no longer open. If your command has not run, send it again.
zone_which_time = That can be read in more than one way, so I have done nothing yet. Which time do you mean?
zone_no_time_of_day = At what time? Add it to the day, as in `tomorrow 19:00`.
zone_time_is_span = That looks like a span of time. When does it start? Give just that, as in `10:00`. An offset from UTC is written `10:00 UTC-5`.
zone_understood = That is { $when } in { $zone }.
zone_local_time =
    { $weekday ->
         [1] Monday
         [2] Tuesday
         [3] Wednesday
         [4] Thursday
         [5] Friday
         [6] Saturday
        *[7] Sunday
    } { $date } { $time }
zone_next_daily =
    The next one: { $when }.{ $has_zone ->
         [yes] {""}
        *[no] {" "}Set your time zone in `/settings` to get it at your own midnight.
    }
