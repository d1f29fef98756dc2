guide_opponent =
    {"**"}Whom do you want to play?**
    For the AI, pick its level: 1 is a beginner, and 6 is full strength.{ $is_shared ->
         [yes] {" "}To challenge one person, reply to a message of theirs with `/play`.
        *[no] {""}
    }
guide_button_open = Anyone here
guide_colour = Which colour do you want? White moves first.
guide_time =
    How much time do you want? 5+3 is a clock with five minutes each, and three seconds more with every move.{ $has_days ->
         [yes] {" "}Days are for each move.
        *[no] {""}
    }
guide_button_clock = With a clock…
guide_button_invite = Invite a friend
guide_days =
    { $days ->
         [one] 1 day
        *[other] { $days } days
    }
guide_rating = Should the game change your ratings? It then has no hints.
guide_rated =
    { $rated ->
         [yes] Rated
        *[no] Unrated
    }
guide_format = In which form do you want the game?
guide_quiz = Whom is the quiz for?
guide_button_own_quiz = Just for me
guide_button_public_quiz = One question for everyone
setting_language = Language
setting_notices = Notices
setting_board = Board
setting_confirm = Confirm moves
setting_autoplay = Forced moves
setting_challenges = Challenges
setting_adaptive = Adaptive AI
setting_strength = AI's strength
setting_threads = Threads
setting_ai_threads = Threads for AI games
button_use_keyboard = Tap on the board itself
setting_rules = Rules
setting_level = AI's level
setting_puzzle = Daily puzzle
setting_organisers = Organisers
choice_keyboard = Touch board
no_keyboard_board = A message here cannot hold a board of 64 buttons. Choose another board.
