## Screens

web_title = Dama: Turkish draughts
web_new_game = New game
web_settings = Settings
web_not_found = There is nothing at this address.
web_no_such_game = This game no longer exists, or is private. If it is yours, send `/web` to the bot in your chat.
web_how_to_sign_in = To play here, send `/web` to the bot in your chat, and open the link that it gives you.
web_link_expired = That link has been used or has run out. Send `/web` to the bot for a new one.
web_not_for_guests = As a guest you can play the games that you are invited to. For all the rest, talk to the bot in a chat.
web_unusable_name = Give a name of up to { $most } characters, with a letter or a digit in it.
web_watch_link = A link for those who want to watch
web_first_move = The first move is free, but has to come within { $seconds } s.
web_to_next_game =
    { $is_offered ->
         [yes] A rematch is on offer
        *[no] To the next game
    }
web_no_games = You have no open games.
web_finished_games = Finished games
web_your_name = Your name
web_as_guest = You need no account. This browser remembers your game, until you have stayed away for { $days } days.
web_join_in_chat = To be told when it is your turn, give this code to `/join` in a chat with the bot instead: { $code }
web_start = Start
web_start_together = Start together
web_against_ai = Against the AI
web_at_one_screen = Two people at this screen
web_friend_name = The other player's name
web_friend = Friend
web_strength = { $number } of { $most }
web_your_colour = Your colour
web_clock = Clock
web_no_clock = None
web_player = Player
web_save = Save
web_saved = Saved.
web_sign_out = Sign out
web_playing_as = You play as { $name }.
web_puzzles = Puzzles
web_lessons = Lessons
web_analysis = Analysis
web_editor = Set up a position
web_edit_or_paste = Set up or paste
web_editor_help = Choose a piece, and tap squares to put it there. Drag a piece to move it, or off the board to remove it.
web_clear_board = Clear the board
web_start_position = Starting position
web_side_to_move = Side to move
web_paste = Or paste a position (FEN), or games (PDN)
web_open_pasted = Open it
web_file = Or choose a PDN file
web_open_file = Open the file
web_stage_progress = { $stage }: { $passed } of { $count }
web_course_go_on =
    { $is_new ->
         [yes] Begin the course
        *[no] Go on with the course
    }
web_lesson_state =
    { $is_passed ->
         [yes] ✓ Lesson { $number }, passed
        *[no] Lesson { $number }
    }

## The page's own words

page_board = Board
page_moves = Moves
page_menu = Menu
page_type_move = Type a move, such as e3-e4
page_play = Play
page_flip = Flip the board
page_mute = Turn the sound off
page_unmute = Turn the sound on
page_theme = Light or dark
page_first = To the start
page_previous = One move back
page_next = One move on
page_last = To the end
page_cancel = Cancel
page_copy = Copy
page_copied = Copied
page_too_long = That is too long. Characters allowed:
page_too_large = That file is too large. KiB allowed:
page_unreadable = The file cannot be read. Choose it again.
page_reconnecting = Reconnecting…
page_empty = empty
page_erase = Remove a piece
page_selected = picked
page_target = possible target
page_premove = premove
page_white_man = white man
page_white_king = white king
page_black_man = black man
page_black_king = black king
