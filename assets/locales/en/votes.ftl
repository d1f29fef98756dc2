## Commands and their parameters: at most 100 characters each

about_vote = Let the whole channel play a game together, by voting on its moves
about_vote_colour = The channel's colour; White moves first
about_vote_window = How long voting stays open after the first vote, from 10s to 3d; usually 1m
about_vote_invite = Get a code with which another channel can play against this one

## The board

name_team =
    { $colour ->
         [white] Team White
        *[black] Team Black
    }
vote_call =
    🗳 **Vote for { $colour ->
         [white] White's
        *[black] Black's
    } move.**
vote_theirs = { $team } is voting.
vote_window = The first vote starts a window of { $length }.
vote_closes = The votes stay secret until they are counted: { $when }.
vote_introduction = Anyone here can vote, by a tap or with `/move`, and change their vote. The move with the most votes is played, and in a tie the one that was voted for first. Resigning or a draw takes two thirds of the votes.
vote_tally = 📊 Votes of { $team }: { $counts }
vote_count = { $choice } ({ $votes })
vote_choice_draw = a draw
vote_choice_resign = resign
vote_choice_others = other moves
vote_tie = A tie goes to the move that was voted for first.
vote_undecided = No move had a vote and nothing had two thirds, so the vote begins again.
vote_passer_by = Alone, only someone who has voted on three moves can end a game this long. The vote begins again.
vote_top_voters = 🎯 Most often voted for the best move: { $players }
vote_top_voter = { $player } ({ $best } of { $moves })
vote_button_pings = 🔔 Ping me
vote_button_accept_draw = 🤝 Accept the draw
alt_voted_arrow = Votes for the move along { $squares }: { $votes }.

## A voter's answers. Telegram shows one of up to 70 characters without asking for a tap.

vote_cast = 🗳 Your vote: { $choice }. Time to change it: { $left }.
vote_is_closed = That vote is closed. The newest board shows how the game stands.
vote_button_change = Change my vote
vote_confirm_resign = Vote to resign game { $game }? That replaces your vote for a move, and takes two thirds of the votes.
vote_pings =
    { $is_on ->
         [yes] 🔔 I will ping you at each turn. Press again to stop.
        *[no] 🔕 No more pings in this game.
    }
vote_seconds =
    { $count ->
         [one] 1 second
        *[other] { $count } seconds
    }
vote_minutes =
    { $count ->
         [one] 1 minute
        *[other] { $count } minutes
    }
vote_hours =
    { $count ->
         [one] 1 hour
        *[other] { $count } hours
    }
vote_days =
    { $count ->
         [one] 1 day
        *[other] { $count } days
    }

## Channel against channel

vote_invitation = 🗳 **{ $challenger } invites another channel** to Turkish draughts (game { $game }). Both channels vote on their moves.
vote_invitation_terms =
    The inviting channel plays { $colour ->
         [white] White
        *[black] Black
    }.
vote_invitation_code = Anyone in the other channel can enter this code there with `/join`: { $code }
vote_invitation_on_discord = On Discord, in that channel: { $command }

## Refusals

vote_needs_channel = A game by vote is played in a server's channel or a group that the bot is a member of.
vote_channel_is_playing = This channel is already playing game { $game }, and plays one at a time.
vote_host_is_playing = The inviting channel is in another game just now. Try the code again once that is over.
vote_own_channel = That invitation is this channel's own. Enter its code in the channel that you want to play against.
vote_window_unusable = Give `window` as a time from 10 seconds to 3 days, such as `30s`, `5m` or `1d`.
vote_only_in_its_channel = Only a channel that plays this game can vote, and only there.
vote_on_other_side = You are on { $team } in this game, and cannot vote for both sides.
vote_only_by_vote = The whole channel plays this game, so you can only vote: for a move, for a draw, or to resign.
vote_too_many_pinged = I can ping { $most } people at a turn, and that many have asked already.
position_from_vote_game = A channel is voting on this game, or on a position close to this one, so the engine stays out of it for now.
