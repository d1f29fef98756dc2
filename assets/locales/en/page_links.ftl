about_web = Open your game, or your list of games, on a board in the browser
button_web = 🌐 Web board
button_web_page = 🌐 Web page
button_in_browser = In a browser
link_to_game = Game { $game } on a board that you can touch.
link_to_games = Your games, on a board that you can touch.
link_is_personal = The link signs you in, so pass it on to nobody. It works once, within { $minutes } minutes.
link_to_watch = Anyone can watch at { $link }
link_only_for_players = Not everyone here can read this game's channel, so only its players can open it in a browser.
link_without_page =
    { $is_terminal ->
         [yes] For a board in the browser, leave and run `dama play --web`.
        *[no] Whoever runs this bot has set up no page, so games are played here in the chat.
    }
