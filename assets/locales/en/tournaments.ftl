## Commands

about_tournament = Join, follow or organise a tournament
about_tournament_create = Announce a new tournament in this channel
about_tournament_join = Enter a tournament
about_tournament_leave = Leave a tournament
about_tournament_start = Start your tournament or its next round now
about_tournament_standings = Show the cross table or the bracket
about_tournament_export = Get a tournament as a file
about_tournament_manage = Remove a player, set a result, extend or end a round, or cancel
about_tournament_tournament = Which tournament, if there are several
about_tournament_name = What it is called
about_tournament_format = How it is played (usually a round robin)
about_tournament_rounds = The rounds of a Swiss (usually by the number of players)
about_tournament_days = Days for each move, from 1 to 14 (usually 3)
about_tournament_start_time = When it starts by itself, as in 2h, 19:00 or Saturday 7pm
about_tournament_rated = Whether its games change ratings
about_tournament_thread = Whether each game gets a thread of its own
about_tournament_double = In a round robin, everyone meets twice
about_tournament_all_at_once = In a round robin, all games begin at once
about_tournament_time_off = Whether time off pauses its deadlines (usually it does)
about_tournament_tie_breaks = Show how this player's tie-breaks come about
about_tournament_export_format = The kind of file
about_tournament_remove = A player to remove
about_tournament_result = The number of a game whose result is to be set
about_admin_organisers = Who may create tournaments
about_post_for_all = Post it for everyone in the channel
about_watch = List the games that are running here
choice_round_robin = Round robin
choice_swiss = Swiss
choice_knockout = Knockout
choice_trf = TRF: for pairing programs
choice_all_games = PDN: all the games
choice_csv = CSV: the standings, for a spreadsheet
choice_anyone = anyone
choice_managers = managers only

## Buttons

button_new_tournament = ＋ New tournament
button_create_tournament = Create it
button_rounds = Rounds
button_rounds_by_players = By the number of players
button_start_on_command = Start when I say
button_start_in_minutes = Start in { $count } minutes
button_start_in_hours =
    Start in { $count ->
         [one] an hour
        *[other] { $count } hours
    }
button_start_in_days =
    Start in { $count ->
         [one] a day
        *[other] { $count } days
    }
button_tournament_join = Join
button_tournament_leave = Leave
button_tournament_withdraw = Withdraw
button_tournament_start = Start
button_bye =
    { $is_wanted ->
         [yes] Sit out round { $round }
        *[no] Play round { $round } after all
    }
button_standings = Standings
button_cross_table = Cross table as text
button_tie_breaks = Tie-breaks
button_pairings = Games
button_players = Players
button_export = Export
button_log = Organiser's changes
button_post_for_all = Post for all
button_manage = ⚙ Manage
button_remove_a_player = Remove a player
button_remove = Remove from the tournament
button_set_a_result = Set a result
button_extend_round = Extend the round
button_force_round = End the round now
button_next_season = Next season
button_move_here = Move it here
button_cancel_tournament = Cancel the tournament
button_do_it = Yes, do it

## Terms

tournament_unnamed = Tournament { $number }
tournament_name =
    { $season ->
         [1] { $name }
        *[other] { $name }, season { $season }
    }
tournament_round_robin =
    { $is_double ->
         [yes] Double round robin
        *[no] Round robin
    }{ $is_all_at_once ->
         [yes] , all games at once
        *[no] {""}
    }
tournament_swiss =
    { $rounds ->
         [0] Swiss
         [one] Swiss, 1 round
        *[other] Swiss, { $rounds } rounds
    }
tournament_knockout = Knockout
tournament_rated =
    { $rated ->
         [yes] rated
        *[no] unrated
    }
tournament_threads =
    { $threads ->
         [yes] a thread for each game
        *[no] no threads
    }
tournament_time_off =
    { $allowed ->
         [yes] time off allowed
        *[no] no time off
    }
tournament_round_robin_ties = Tie-breaks: direct encounter, Sonneborn-Berger (SB), wins.
tournament_swiss_ties = Tie-breaks: Buchholz cut 1 (BH) and cut 2, Sonneborn-Berger, wins.
tournament_knockout_ties = A match has two games with colours swapped. If it is level, a third decides, in which the better seed has Black and needs only a draw.

## The card

tournament_organiser = Organiser: { $player }
tournament_starts_at = **Open for entry.** Start: { $when }.
tournament_starts_on_command = **Open for entry** until the organiser starts it.
tournament_progress = **{ $round }**: { $done } of { $games } decided.
tournament_round = Round { $round } of { $rounds }
tournament_all_rounds = All rounds
tournament_knockout_round =
    { $players ->
         [2] Final
         [4] Semi-final
         [8] Quarter-final
        *[other] Round of { $players }
    }
tournament_won_by =
    { $count ->
         [0] The tournament is over, and has no winner.
         [one] 🥇 **{ $names } wins the tournament!**
        *[other] 🥇 **{ $names } share first place!**
    }
tournament_was_cancelled = The tournament has been cancelled.
tournament_cut_short = Round { $rounds } is the last, since no further one can be paired by the rules.
tournament_players =
    { $count ->
         [0] No players yet; there is room for { $most }.
        *[other] Players ({ $count }{ $takes_entries ->
             [yes] /{ $most }
            *[no] {""}
        }): { $names }
    }
tournament_more_players = and { $count } more
tournament_entrant =
    { $player }{ $has_left ->
         [yes] {" "}(out)
        *[no] {""}
    }
tournament_earlier_acts = • … ({ $count } earlier, under “More”)
tournament_log_started = { $by } started the tournament.
tournament_log_removed = { $by } removed { $player }.
tournament_log_result = { $by } set a result in round { $round }: { $game }.
tournament_log_extended = { $by } extended round { $round }.
tournament_log_forced = { $by } forced the end of round { $round }.
tournament_log_cancelled = { $by } cancelled the tournament.
tournament_log_next_season = { $by } opened the next season.
tournament_log_moved = { $by } moved the tournament to another channel.

## Announcements and standings

tournament_round_begins = { $round }: the games begin.
tournament_left_over =
    { $player } { $scores ->
         [yes] has the bye, and gets { $points ->
             [one] a point
            *[other] { $points } points
        }.
        *[no] rests in this round.
    }
tournament_not_started = It could not start, as it needs two players. Entry stays open, and the organiser can start it later.
tournament_standings = Standings
tournament_standings_in = Standings · { $round }
tournament_standings_after = { $round } is over
tournament_final_standings = Final standings
tournament_points_in_short = Pts
tournament_player_number = Player { $number }
tournament_bracket_bye = { $player } has a bye
alt_standings =
    { $is_bracket ->
         [yes] The bracket
        *[no] The cross table
    } of { $name }. The message lists the standings.

## Tie-breaks

tournament_pick_a_player = Players: { $count }. Pick one to see more.
tournament_rank = **{ $player }** · place { $rank } · points: **{ $points }**
tournament_absent = absent
tournament_bye = bye
tournament_round_value =
    { $round } { $against } · { $score } · worth { $value }{ $cut ->
         [1] {" "}(left out of both cuts)
         [2] {" "}(left out of cut 2)
        *[other] {""}
    }
tournament_swiss_figures =
    A game is worth the opponent's points, in which the rounds after a withdrawal count as draws. A round without a game is worth the player's own points, but no more than the opponent's, or than a draw in every round would bring.
    Buchholz adds these up, and leaves out missed rounds first and then the lowest. Cut 1: **{ $first }**, cut 2: **{ $second }**
    Sonneborn-Berger, each round's worth times the score in it: **{ $sonneborn_berger }**
    Wins: **{ $wins }**
tournament_direct_encounter =
    Direct encounter with the { $count ->
         [one] other player
        *[other] { $count } others
    } on the same points: **{ $scores }**
tournament_sonneborn_berger = Sonneborn-Berger, the score against each opponent times their points: **{ $sum }**
tournament_wins = Wins: **{ $wins }**

## Finding and creating

tournament_list =
    { $count ->
         [0] There is no tournament here yet.
        *[other] **Tournaments**
    }
tournament_open_for_entry = open for entry
tournament_finished = finished
tournament_cancelled = cancelled
no_tournament_here = There is no tournament here. `/tournament` lets you create one.
no_such_tournament = There is no such tournament here. `/tournament` lists those that you can open from this channel.
no_such_tournament_game = That is not the number of a tournament game.
which_tournament = Which tournament do you mean?
tournament_draft = **A new tournament.** Tap a setting to change it. To give it a name, use `/tournament create name:…` instead.
tournament_created = The tournament is open for entry. Its card follows in this channel.
tournament_needs_server = A tournament needs a group or a channel that its players share, so create it there.
tournament_only_managers_organise = Here, only the managers create tournaments.
tournament_at_once_needs_days = Nobody can play all games at once against a clock. Choose days for each move, or play round by round.
tournament_only_for_round_robin = `double` and `all_at_once` are for a round robin. Leave them out, or change the `format`.
tournament_invalid_terms = A tournament needs a clock or 1 to 14 days for each move, and a Swiss has 1 to 15 rounds.
tournament_name_too_long = A tournament's name has at most { $most } characters.
tournament_start_unreadable = I cannot read that start. Write a wait such as `30m`, `2h` or `3d`, or a time such as `19:00`, `tomorrow 7pm` or `2027-03-20 19:00`.
tournament_start_is_past = That start is in the past: { $when }.
tournament_start_too_far = A tournament has to start within a year.
limit_tournaments = You organise { $most } open tournaments here, which is the limit. Finish or cancel one first.
limit_tournaments_on_server = { $most } tournaments are open here, which is the limit. One has to finish or be cancelled first.

## Taking part

tournament_you_joined =
    { $round ->
         [1] You are in. I will tell you when your game begins.
        *[other] You are in from round { $round }. I will tell you when your game begins.
    }
tournament_you_left = You have left the tournament.
tournament_already_in = You are in this tournament already.
tournament_not_in = You are not playing in this tournament.
tournament_no_such_player = That person is not in this tournament.
tournament_entry_is_closed = Entry to this tournament is closed.
tournament_is_full = This tournament is full: it takes { $most } players.
tournament_no_way_back = You were taken out of this tournament, and cannot join it again.
tournament_is_over = This tournament is over.
tournament_has_not_begun = It has not begun, so there are no results.
tournament_moved_on = That no longer fits the tournament, so nothing was changed. `/tournament` shows how it stands.
confirm_withdraw =
    Withdraw? You lose your running games, and your results so far stand. { $may_return ->
         [yes] You can join again while a round remains.
        *[no] You cannot come back.
    }
tournament_bye_noted =
    You will sit out round { $round }, for { $scores ->
         [yes] { $is_half ->
             [yes] half a point
            *[no] a point
        }
        *[no] no points
    }, unless that round cannot be paired without you.
tournament_bye_dropped = You will be paired in round { $round }.

## Organising

tournament_manage = What would you like to do? It will be shown on the card.
tournament_only_organiser = Only the organiser and the managers can do that.
tournament_too_few_players = A tournament needs at least two players.
tournament_has_started = This tournament has started already.
tournament_round_is_closed = In a knockout, an earlier round's result can be changed only until a game of the next round has begun.
tournament_met_again = These two have a game in another round, and a Swiss allows only one. This one can only be a forfeit.
tournament_game_needs_result = Game { $game } is part of a tournament, which needs a result for it. To end it, give its number to `/tournament manage result:…` and choose the result.
tournament_channel_is_closed = I cannot post in your tournament's channel, so you get this instead. To move the tournament, use `/tournament manage` in another channel.
tournament_keeps_voided_result = A tournament's standings keep a result until you set another with `/tournament manage result:…`.
tournament_done = Done.
tournament_which_result = Choose the result. In the second row are forfeits: `+` wins without a game. A running game ends, and no rating changes.
confirm_start_tournament = Start now, with { $count } players?
confirm_remove_player = Remove { $player }? They lose their running games, get no title, and cannot join again.
confirm_extend_round =
    Give whoever is to move in each running game { $days ->
         [one] one more day
        *[other] { $days } more days
    }?
confirm_force_round =
    End the round now? A game in which both have moved is drawn. Any other is forfeited by the player to move, and by both if the other has not shown up either.{ $is_knockout ->
         [yes] {" "}Whoever then leads a match goes on, or else the better seed.
        *[no] {""}
    }
confirm_force_all = All its games run at once, so this **ends the whole tournament**. A game in which both have moved is drawn. Any other is forfeited by the player to move, and by both if the other has not shown up either. End it now?
confirm_cancel_tournament = Cancel the tournament? Its running games end without a result, and nobody wins it.
confirm_next_season = Open season { $season } in this channel, with the same terms?
confirm_move_here = Move the tournament to this channel? Its card and its new games will be here.
tournament_which_export = TRF is for pairing programs, PDN holds all the games, and CSV the standings.
tournament_export_unfinished = What is still being played is left out.
tournament_has_no_games = No game has been played in this tournament yet.

## Elsewhere

tournament_match_game =
    { $game ->
         [3] the decider, in which a draw takes Black through
        *[other] game { $game } of 2
    }
tournament_deadline_is_final = a missed deadline loses the game
end_forfeited = 🏆 **{ $winner } wins by forfeit**: { $loser } did not play.
end_both_forfeited = **Both lose**: neither player came to the game.
check_in_wanted = { $player }, tap **I am here**. If the first move does not come, only a player who is there wins.
button_check_in = I am here
checked_in =
    You are checked in. { $is_mover ->
         [yes] It is your move.
        *[no] { $opponent } is to move.
    }
tournament_left_over_absent =
    { $player } has the bye, which brings { $is_last ->
         [yes] no points, as they missed their last game.
        *[no] points only if they come to their next game.
    }
end_withdrew = 🏆 **{ $winner } wins**: { $loser } is out of the tournament.
end_adjudicated = The tournament's organiser has ended this game. It changes no rating.
end_awarded = 🏆 **{ $winner } wins**, by the decision of the tournament's organiser. It changes no rating.
no_hints_in_tournament = A tournament game has no hints. You can `/review` it when it is over.
no_takebacks_in_tournament = In a tournament game, no move is taken back.
no_abort_in_tournament = A tournament game cannot be aborted.
position_from_tournament_game = That position is too close to your tournament game { $game }, so the engine stays out of it until that game has moved on.
profile_titles = 🥇 Tournaments won ({ $count }): { $names }
watch_heading =
    { $count ->
         [0] No game is running here. Start one with `/play`.
        *[other] **Running games**: { $count }
    }
watch_move = move { $number }
watch_needs_server = This lists the games of a group or a server, so use it there. `/games` lists your own.
