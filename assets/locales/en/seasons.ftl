## Commands

about_tournament_edit = Change a tournament's terms before it starts
about_tournament_ready = Check in, or say that you are ready for your league game
about_tournament_pause = Let no new game begin until you resume
about_tournament_invite = Invite someone to your tournament
about_tournament_invited = Whom to invite
about_tournament_substitute = Ask someone to take a player's place
about_tournament_replaced = The player who gives up their place
about_tournament_replacement = Who is asked to take it
about_tournament_round = Show the standings after this round
about_tournament_break = The break between rounds, such as 5m, or manual (with a clock usually 2m)
about_tournament_every = Rounds on fixed dates from the start, such as 7d
about_tournament_weekly = Hold it again every week, with a table for the season

## Buttons

button_join_or_check_in = Join or check in
button_ready = I am ready
button_not_ready = Not now after all
button_begin_round = Begin the round
button_pause = Pause
button_resume = Resume
button_pair_again = Pair the round again
button_change_terms = Change the terms
button_save_terms = Save and tell the players
button_start_as_planned = Start as planned
button_all_rounds = All rounds
button_standings_then = Standings after it
button_show_game = Show the game

## Terms

tournament_evening =
    { $evening ->
         [1] { $name }
        *[other] { $name }, evening { $evening }
    }
tournament_no_break = no break
tournament_break = breaks of { $length }
tournament_manual_break = rounds begun by hand
tournament_every = { $length } a round
tournament_weekly =
    { $is_weekly ->
         [yes] every week
        *[no] held once
    }
tournament_days =
    { $count ->
         [one] 1 day
        *[other] { $count } days
    }
tournament_hours =
    { $count ->
         [one] 1 hour
        *[other] { $count } hours
    }
tournament_minutes =
    { $count ->
         [one] 1 minute
        *[other] { $count } minutes
    }
tournament_seconds =
    { $count ->
         [one] 1 second
        *[other] { $count } seconds
    }
tournament_edit = Tap a setting to change it. For the name or an exact start, use `/tournament edit`.
tournament_new_terms = The terms have changed. Everyone stays entered.
tournament_nothing_changed = Those are its terms already.
tournament_invalid_pace = Write `break` as a wait of up to 14 days, such as `2m`, or as `0` or `manual`. Write `every` as a wait from 10 seconds to 90 days, such as `7d`.
tournament_break_with_every = Rounds have either a break between them or fixed dates. Leave out `break` or `every`.
tournament_at_once_has_no_pace = With all games at once, there are no breaks or dates between rounds. Leave out `break` and `every`, or `all_at_once`.
tournament_weekly_with_dates = `weekly` repeats a whole tournament, and `every` spreads one over several dates. Choose one of them.

## The check-in, breaks and pauses

tournament_has_check_in = I call you to check in shortly before.
tournament_checking_in = Checked in: **{ $present } of { $count }**.
tournament_check_in_now = Only those who are checked in will be paired. Tap **I am here**, unless the card has a ✓ beside your name.
tournament_you_checked_in = You are in, and checked in. Start: { $when }.
tournament_too_few_checked_in = Fewer than two players have checked in so far.
tournament_left_out =
    Left out for not checking in: { $count }.{ $may_join ->
         [yes] {" "}They can still join for the next round.
        *[no] {""}
    }
tournament_put_off = It could not start, as it needs two players, and is put off for a week. Start: { $when }.
tournament_break_until = ☕ **Break.** { $round } begins: { $when }.
tournament_break_is_manual = ☕ **Break.** { $round } begins when the organiser starts it.
tournament_paused = ⏸ **Paused.** No new game begins until the organiser resumes it.
tournament_is_paused = paused
tournament_next_round = Next round: { $when }.
confirm_open_check_in = Some players joined a while ago. Open the check-in? It starts two minutes later with those who are here, or when you start it again.
confirm_begin_round = { $round }: begin it now?
confirm_pause = Pause the tournament? Running games go on, and no new one begins.
confirm_resume = Resume the tournament?

## Leagues

tournament_round_is_open = { $round } is open.
tournament_play_by = The round ends: { $when }.
tournament_get_ready = Your game begins when you and your opponent have both tapped **I am ready**. If it is not played, it goes to the one who tried.
tournament_opponent_is_ready = { $opponent }, { $player } is ready for your game, and waits { $minutes } minutes.
tournament_you_are_ready = You are ready for { $game }. It begins as soon as your opponent is too, so stay near for { $minutes } minutes.
tournament_you_are_not_ready = Your game will not begin until you are ready again.
tournament_both_ready = You are both ready, so your game begins.
tournament_nothing_to_play = No game or check-in is waiting for you to be ready just now.
tournament_unplayed = { $round }: these games were not played.
confirm_extend_league = Let this round last until the date after its end? All later rounds move by one date.
confirm_force_league = End the round now? A running game in which both have moved is drawn, and one that has not begun goes to the player who tried.

## A weekly tournament's season

tournament_season_table =
    { $is_final ->
         [yes] The season's final table
        *[no] Season table
    }
tournament_season_record = evenings: { $evenings }, won: { $wins }
tournament_season_is_empty = No evening of this season has been played yet.
confirm_new_season_table = End the season? I post its final table, and this evening becomes the first of season { $season }.
confirm_cancel_weekly = No further evening opens.

## Invitations and substitutes

tournament_how_to_invite = `/tournament invite` and `/tournament substitute` ask someone to play.
tournament_invited = { $player }, the organiser invites you to play.
tournament_invited_as_substitute = { $player }, the organiser asks you to play in place of { $other }, and to take over their results.
tournament_invitation_sent = I am asking { $player } in the tournament's channel. Nothing changes until they accept.
tournament_invitation_answered =
    { $player } has { $accepts ->
         [yes] accepted
        *[no] declined
    } the invitation.
tournament_invitation_is_closed = An invitation was closed before I could post it.
tournament_no_invitation = That invitation is not for you, or is no longer open.
tournament_already_invited = That person has been asked already. I ask only once.
tournament_invitee_is_entered = That person already has a place in this tournament.
confirm_withdraw_invitation = Take back the invitation of { $player }?

## Corrections

confirm_result =
    Change { $old } to **{ $new }**? Both players are told.{ $is_running ->
         [yes] {" "}Their game ends.
        *[no] {""}
    }{ $pairs_again ->
         [yes] {" "}The next round is paired again if it rests on this result.
        *[no] {""}
    }
tournament_result_set = { $white }, { $black }: the organiser has set your result. { $round }: **{ $game }**
confirm_pair_again = { $round }: pair it again, by the results and the players as they are now? Its boards so far are closed.
tournament_round_has_begun = A game of this round has begun, so the round stays as it is paired.

## The log

tournament_log_check_in = { $by } opened the check-in.
tournament_log_began_round = { $by } began round { $round }.
tournament_log_paused = { $by } paused the tournament.
tournament_log_resumed = { $by } resumed the tournament.
tournament_log_paired_again = { $by } had round { $round } paired again.
tournament_log_changed_terms = { $by } changed the terms.
tournament_log_replaced = { $by } has taken the place of { $player }.

## Columns on the page

tournament_column_white = White
tournament_column_black = Black
tournament_column_result = Result
tournament_column_evenings = Evenings
tournament_column_wins = Won
