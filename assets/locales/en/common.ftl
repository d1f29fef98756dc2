## Buttons: at most 80 characters each

button_accept = Accept
button_decline = Decline
button_withdraw = Withdraw
button_cancel = Cancel
button_claim = Claim the win
button_abort = Abort the game
button_rematch = Rematch
button_resign = Resign
button_play_on = Play on
button_start_anew = Resign and start anew
button_play_move = Play it
button_play_route = Play { $route }
button_more = ⋯ More
button_hint = 💡 Hint
button_undo = ↩ Undo
button_flip = ⇅ Flip the board
button_draw = 🤝 Offer a draw
button_step_up =
    { $is_level ->
         [yes] Try level { $number }
        *[no] Try strength { $number }
    }
button_adapt = Match my strength
button_finer = All strengths (1–20)
button_back = ◀ Back
button_learn = 📖 Learn
button_play = ▶ Play
button_puzzle = 🧩 Puzzle
button_all_commands = All commands
topic_playing = Playing
topic_learning = Learning
topic_other = Everything else
button_first = ⏮ Start
button_previous = ◀ Previous
button_next = Next ▶
button_last = End ⏭
button_step_back = ◀ One move back
button_back_to_game = Back to the game
button_save_plan = Save as conditional moves
button_play_and_save = Play the first move, save the rest
button_drop_plans = Delete my conditional moves
button_forget = Delete my data
page_of = Page { $page } of { $pages }

## Limits

limit_requests = That was a lot at once. Wait a moment, and try again.
limit_overload = I am too busy just now, so nothing was changed. Try again in a moment.
limit_engine_time = You have used up your hints and analysis for now. Try again: { $until }.
limit_work = I am still working on what you asked for before. Try again when that is done.
limit_games = You have { $most } open games and challenges, which is the limit. Finish or withdraw one first; `/games` lists them.
limit_challenges = You have { $most } open challenges, which is the limit. Withdraw one first; `/games` lists them.
limit_plans = You can keep { $most } lines in a game. Delete them to save others.
limit_list = That list holds at most { $most } people. Take someone off it first.

## Refusals and failures

unknown_command = There is no such command. `/help` lists them.
unknown_control = That button no longer works. Your games are all still there.
button_my_games = My games
misused_parameter = The option { $name } needs another value: { $about }.
only_for_managers = That is for the managers: a group's admins, or whoever has the Manage Server permission.
you_are_barred = The managers have barred you from playing here.
failed_not_saved = That was **not saved**: the bot cannot write to its disk. Try again later, and tell whoever runs the bot.
failed_unreadable = Something stored for this cannot be read, so nothing was changed. Whoever runs the bot can repair it.
failed_unexpectedly = That did not work, and the fault is mine. Please try again.
