## The challenge's message

challenge_to = ⚔ { $invited }, **{ $challenger } challenges you** to Turkish draughts (game { $game }).
challenge_open = ⚔ **{ $challenger } is looking for an opponent** at Turkish draughts (game { $game }). Anyone can accept.
challenge_colours = ⚪ White: { $white } · ⚫ Black: { $black }
challenge_time =
    { $time } · { $rated ->
         [yes] rated
        *[no] unrated
    }
challenge_set_position = It starts from the position shown.
challenge_expires = Expires: { $when }
challenge_accepted = ⚔ { $player } accepted the challenge from { $challenger }. Game { $game } has begun.
challenge_declined = { $player } declined the challenge from { $challenger }.
challenge_withdrawn = { $challenger } withdrew the challenge.

## Refusals

open_with_opponent = An open challenge is for anyone. Leave out `open` or `opponent`.
challenge_needs_server = Challenge people in a group or a channel where you both see the game. From here you can play the AI, or invite anyone with `/play invite:true`.
challenge_yourself = You cannot challenge yourself. Leave out `opponent` to play the AI.
challenge_a_bot = Other bots cannot play. Leave out `opponent` to play the AI.
takes_no_challenges = { $player } is not taking challenges.
already_playing = You already have this game open here. A channel holds one live game and one by days with each opponent.
challenge_is_gone = That challenge is no longer open.
challenge_is_taken = Someone else has accepted that challenge.
challenge_is_yours = That is your own challenge; someone else has to accept it.
challenge_not_for_you = That challenge is not for you. Start your own with `/play`.
challenge_not_yours = Only the challenger can withdraw it.
opponent_is_gone = That opponent is no longer known here.

## What became of it, where that was not decided on its message

challenge_was_accepted = ⚔ The challenge was accepted. Game { $game } has begun.
challenge_was_declined = Challenge { $game } was declined.
challenge_was_withdrawn = Challenge { $game } was withdrawn.
challenge_has_expired = Challenge { $game } has expired.

## To the challenger

challenge_sent = Your challenge is on its way.
challenge_not_pinged = No notification went out, as your last challenge had one.
