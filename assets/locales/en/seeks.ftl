## Commands and their parameters: at most 100 characters each

about_seek = Find an opponent on any server or platform; other players will see your name
about_seek_days = Days for each move, from 1 to 14
about_seek_rated = Whether the game changes your bot-wide rating; it then has no hints
about_leaderboard_everywhere = The ratings of the whole bot, and not those of this club
about_settings_leaderboard = Whether strangers may see your name beside your bot-wide rating
about_admin_seeks = Whether seeks from here can meet anyone, or only members
choice_members = members only
setting_leaderboard = Leaderboard
setting_seeks = Seeks

## Seeks

button_seek = 🔎 Find an opponent
button_other_terms = Other terms…
button_meanwhile = Play the AI meanwhile
seek_waits =
    🔎 **{ $challenger } is looking for an opponent** { $is_for_members ->
         [yes] among the members here
        *[no] on all servers and platforms
    } (game { $game }). Others who seek can see this name, and the opponent will learn it.
seek_has_run_out = No opponent came for game { $game }, so the search has ended.
seek_needs_server = This bot pairs only the members of one server or group. Send `/seek` there, or invite a friend with `/play invite:true`.
seek_from_position = A game with a stranger begins from the usual start. Leave out `position`, or use `invite` in place of `open`.
lobby_heading =
    { $count ->
         [0] Nobody is waiting for a game
        *[other] {"**"}Waiting for a game**
    }{ $is_for_members ->
         [yes] {" "}(members only)
        *[no] {""}
    }
lobby_tells_name = Tap someone to play them, or seek on your own terms. Your opponent will learn your name, and while you wait it is on this list.
lobby_set_position = from a set position
lobby_open_challenge = open challenge on this server
terms_for_seek = **Seek a game.** Your opponent will learn your name, and while you wait, others who seek can see it.
terms_for_person = **Challenge { $player }**
web_seek = Find an opponent
web_seek_about = Your opponent will learn your name, and while you wait, others who seek can see it. To be told when it is your turn, send `/seek` in a chat instead.
web_pace = Time
web_rating = Rating

## The bot-wide rating

challenge_rated_bot_wide = It counts for the bot-wide rating.
profile_bot_wide = Bot-wide · { $line }
leaderboard_everywhere = bot-wide
leaderboard_everywhere_empty = Nobody has a rating beyond their server yet. Get one with `/seek` and `rated`.
leaderboard_unnamed =
    { $is_own ->
         [yes] You (not named)
        *[no] Unnamed player
    }
leaderboard_names_by_consent = Only players who have agreed to it are named.
button_be_named =
    { $agrees ->
         [yes] Show my name
        *[no] Hide my name
    }
button_ladder_scope =
    { $is_bot_wide ->
         [yes] 🌍 Bot-wide
        *[no] 🏠 This club
    }
admin_rated_beyond_server = That game counts for the bot-wide rating, so only its players can end it. You can `bar` whoever plays it here.

## Passing an invitation on

button_share = 📨 Share
invitation_paste = To accept, send the bot this code: { $code }
invitation_on_discord = On Discord: send { $command } to the bot, { $link }
invitation_add_bot = To add it on Discord first: { $link }
invitation_on_telegram = On Telegram: { $link }
invitation_in_browser =
    { $rated ->
         [yes] In a browser that is signed in:
        *[no] In a browser, with no account:
    } { $link }
invitation_needs_account = This game is rated, and guests are never rated. Take it up in a chat with the bot, or ask for an unrated invitation.
web_invitation_link = The link for your guest

## Quick messages

button_talk = 💬 Say…
button_block =
    { $is_blocked ->
         [yes] Unblock
        *[no] Block this player
    }
talk_question =
    { $is_blocked ->
         [yes] You block { $player }. You will not be paired again, and see none of their messages.
        *[no] What do you want to say? { $player } reads it in their own language.
    }
talk_sent = You said: { $words }
talk_said = 💬 { $player }: { $words }
talk_once_a_move = Wait for an answer or the next move before you say more.
talk_hello = Hello!
talk_good_luck = Good luck!
talk_well_played = Well played!
talk_oops = Oops!
talk_thanks = Thanks!
talk_good_game = Good game!
