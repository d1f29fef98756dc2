## Commands and their parameters: at most 100 characters each

about_play = Start a game against the AI, or challenge someone
about_play_opponent = Whom to challenge; without it, you play the AI
about_play_level = The AI's level, from 1 (beginner) to 6 (full strength)
about_play_strength = The AI's strength, from 1 to 20 (the strongest)
about_play_adaptive = Let the bot choose the AI's strength: up after a win, down after a loss
about_play_colour = Your colour; White moves first
about_play_rules = The rule set
about_play_position = A position to start from, as a FEN such as W:Wa2,Kb3:Ba7
about_play_days = Days for each move between people, from 1 to 14 (usually 3)
about_play_rated = Whether the game changes your ratings; it then has no hints
about_play_thread = Whether the game gets a thread of its own
about_play_open = Let anyone accept; in a DM with the bot, that is any player, who will see your name
about_game = Which game, if you have several here
about_move = Make a move
about_move_move = Such as e3-e4 or d4xd6; one square alone shows where that piece can go
about_board = Show the board of a game here
about_moves = List the legal moves
about_history = Step through a game
about_plan = Try out lines, and save conditional moves
about_hint = Ask the engine for a move
about_undo = Take back your last move, or ask to
about_draw = Offer or accept a draw
about_resign = Give up a game
about_export = Get a game as a FEN, PDN or GIF
about_export_format = What to export; a PDN file unless you choose
about_games = List all your open games, or your finished ones
about_profile = Show a player's rating, record and progress
about_profile_player = Whose; without it, yours
about_leaderboard = Show the best players here
about_settings = Choose your language, notices and board
about_settings_language = The language of your private replies
about_settings_notices = Where you are told that it is your move
about_settings_board = How boards are shown to you
about_settings_confirm = Preview and confirm a tapped move against a person
about_settings_autoplay = Have your move played when only one is legal
about_settings_challenges = Whether others can challenge you
about_settings_adaptive = Whether the AI adapts to you when you name no level or strength
about_settings_block = Someone who may no longer challenge you
about_settings_unblock = Someone who may challenge you again
about_admin = Set the club's defaults, and manage games
about_admin_rules = The rule set of new games
about_admin_level = The AI's usual level, from 1 to 6
about_admin_strength = The AI's usual strength, from 1 to 20
about_admin_threads = Whether games between people get threads
about_admin_ai_threads = Whether games against the AI get threads
about_admin_language = The language of new games between people
about_admin_puzzle = Post the daily puzzle in this channel, or stop it
about_admin_end = A game to end without a result
about_admin_void = A finished game whose result is to be taken back
about_admin_void_player = Someone whose results here are all to be taken back
about_admin_bar = Someone who may no longer play here
about_admin_unbar = Someone who may play here again
about_help = How to play with Dama
about_forget = Delete what is stored about you

## Their choices

choice_white = White
choice_black = Black
choice_random = Random
rules_plyyard = Standard rules: a man crowned during a capture goes on as a king
rules_federation = Federation rules: crowned only after the capture; one piece each or a third repetition draws
choice_fen = FEN: the position
choice_pdn = PDN: the whole game as a file
choice_gif = GIF: the whole game, animated
choice_auto = Automatic
choice_english = English
choice_german = Deutsch
choice_turkish = Türkçe
choice_arabic = العربية
choice_in_channel = In the channel
choice_direct = By direct message
choice_off = Not at all
choice_wood = Wood
choice_contrast = High contrast
choice_text = Text

## Help

help_opening =
    {"**"}Dama plays Turkish draughts.** Pieces go straight, never diagonally. You must capture, and take as many as you can.
    To move, tap a move under the board, or a piece and then where it goes, or use `/move`. { $prompts ->
         [yes] To challenge a friend, use `/play` with `opponent`.
        *[no] `/play` also invites a friend.
    }
help_privacy = Privacy policy: { $link }
help_in_short = I play Turkish draughts. `/play` starts a game, `/learn` teaches the rules, and `/help` shows the rest. To move, tap under the board, or mention me with a move such as `e3-e4`.
