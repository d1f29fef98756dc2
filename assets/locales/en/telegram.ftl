telegram_about_start = Where to begin
telegram_about_privacy = What the bot stores about you
telegram_greeting =
    Hello! I play Turkish draughts. Tap a button below, or send { $command } for a game. Reply to someone's message with it to challenge them. Move by tapping under the board, or by replying to it with a move such as `e3-e4`.
    Games with a clock and tournament games are played in your private chat with me, once you have started it: { $link }
telegram_privacy =
    {"**"}Privacy**
    Once you play, learn or change a setting, I store your Telegram id, your name, your app's language, your settings, your games, your ratings and your progress. Of a message I keep only the move, or the position or game that you bring. Whoever runs this bot holds that data, and nothing goes to anyone else, except that an opponent sees your name.
    `/forget` deletes it. A group's data goes 30 days after I leave the group.
telegram_board_legend = { $white } White · { $black } Black · { $kings } kings
telegram_working = One moment…
telegram_tick_prompt = Tick all that fit, and then send your answer.
telegram_button_submit = Send answer
telegram_for_you_alone = My answer is for you alone. Tap to see it.
telegram_tap_to_run = My answer is for you alone, so I have done nothing yet. Tap to go on.
telegram_send_again = That button is used up, or was not for you. Send the command again, with its options.
telegram_button_go_on = Go on
telegram_button_private_chat = In private
telegram_not_shown = I could not show you that here. Open a private chat with me, and try again.
telegram_not_yours = Those buttons are someone else's. Send the command yourself.
telegram_anonymous = You are writing anonymously, so I do not know who you are. Tap to go on under your own name.
telegram_anonymous_opponent = That message is anonymous, so there is nobody to challenge. Reply to a person, or send `/play` alone.
telegram_who_is_that =
    { $has_choices ->
         [yes] Telegram does not tell me who you mean. Pick them below, or give their name as the group sees it.
        *[no] Telegram does not tell me who that is. I know people once they have played in the group. To challenge someone, reply to one of their messages with the command.
    }
telegram_board_delayed = Telegram's limit for this group holds the board up for { $seconds } s. No clock runs meanwhile.
telegram_group_limit = Telegram lets me change this group's messages only 20 times a minute, so a board has to wait. No clock runs meanwhile. A private chat has no such limit. Start yours, and your live and tournament games move there: { $link }
telegram_reply_unknown = Telegram does not tell me which message you answered. Use its buttons, or `/move`.
telegram_admins_unknown = Telegram did not tell me who this group's admins are. Please try again in a moment.
telegram_file_left_out = I can't send the file, because this chat does not allow it.
telegram_description = Play Turkish draughts against me or your friends, live or over days. New to the game? I teach it in short lessons, and have a puzzle for you every day.
telegram_short_description = Turkish draughts: play the AI or your friends, learn the rules, and solve puzzles.
