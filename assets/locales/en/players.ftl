## A player's games

games_none = You have no open games. Start one with `/play`.
games_heading = **Your games**: { $count } open, { $waiting } waiting for you
games_against = Game { $game } against { $player }
games_you_challenged = your challenge
games_challenges_you = **challenges you**
games_your_move = **your move**
games_offer_waits = **an offer waits**
games_their_move = their move
games_due = due { $deadline }

## Ratings

profile_empty = { $player } has not finished a game here yet.
profile_unrated = No rated games yet.
profile_rating =
    { $live ->
         [yes] Live rating
        *[no] Rating
    }: **{ $rating }** after { $games ->
         [one] one rated game
        *[other] { $games } rated games
    }{ $provisional ->
         [yes] , still provisional
        *[no] {""}
    }
profile_against_people = Against people: { $record }
profile_against_ai = Against the AI: { $record }
profile_against = Against { $player }: { $record }
tally = { $wins } won, { $draws } drawn, { $losses } lost
leaderboard_empty = Nobody has a rating here yet. In a group or a channel, challenge someone with `/play` and `rated`.
leaderboard_heading =
    {"**"}Leaderboard** · { $live ->
         [yes] live games
        *[no] games by days
    }
leaderboard_line = { $rank } { $player } · { $rating } · { $record }
leaderboard_provisional = ≈ marks a rating that is still provisional. The record includes unrated games against people.

## Settings

settings_overview =
    { $changed ->
         [yes] Saved. These are your settings:
        *[no] Your settings; give `/settings` an option to change one:
    }
    Language (`language`): { $spoken }
    Notices (`notices`): { $notices }
    Board (`board`): { $board }
    Confirm tapped moves (`confirm`): { $confirm }
    Play forced moves for me (`autoplay`): { $autoplay }
    Take challenges (`challenges`): { $challenges }
    The AI adapts to me (`adaptive`): { $adaptive }
    Name me on the bot-wide leaderboard (`leaderboard`): { $leaderboard }
    Blocked (`block`): { $blocked }
on_or_off =
    { $on ->
         [yes] on
        *[no] off
    }
nobody = nobody
admin_overview =
    {"**"}This club**
    Rules (`rules`): { $rules }
    The AI usually plays at (`level`, `strength`): { $strength }
    Language (`language`): { $spoken }
    The daily puzzle (`puzzle`): { $puzzle }
    Who may create tournaments (`organisers`): { $organisers }
    Whom seeks from here can meet (`seeks`): { $seeks }
    Barred (`bar`): { $barred }
admin_threads =
    A thread for each game between people (`threads`): { $threads }
    A thread for each game against the AI (`ai_threads`): { $ai_threads }
admin_ended = Game { $game } has been ended without a result.
admin_voided = The result of game { $game } no longer counts in records or ratings.
admin_voided_player =
    { $count ->
         [0] { $player } has no results here.
         [one] The one result of { $player } no longer counts in records or ratings.
        *[other] The { $count } results of { $player } no longer count in records or ratings.
    }
admin_no_result = That game has no result to void.

## Being forgotten

confirm_forget = Delete everything that Dama has stored about you, everywhere? Your settings, ratings, progress, studies and games against the AI go for good. Your running games are resigned, and your opponents keep your games without your name.
forgotten = Done. Dama has forgotten you.
forget_nothing = Dama has nothing stored about you.
