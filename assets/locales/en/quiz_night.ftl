## Starting and stopping

about_quiz_night = Start a quiz night: timed questions for the whole channel, with a table at the end
about_quiz_questions = How many questions a quiz night has; usually 10
about_quiz_seconds = The seconds for each question of a quiz night; usually 30
night_button_guide = A quiz night
night_button_start = Start a quiz night
night_button_again = Another quiz night
night_options_alone = The number of questions and their time are for a quiz night, which a whole channel plays. `/quiz` alone gives you five questions of your own.
night_needs_server = A quiz night needs a server or a group that the bot is a member of. `/quiz` alone gives you five questions of your own.
night_is_running = A quiz night is already running here. To join in, just answer its next question.
night_opening = 🎉 **Quiz night!** Your host is { $host }.
    { $topic } · { $count } questions · { $seconds } seconds each
    Anyone can play: tap your answer under each question. You have one try, and nobody sees what you tap.
    The quicker a right answer, the more it earns: from { $most } points down to { $fewest }.
    The first question comes in { $wait } seconds.
night_button_stop = Stop…
night_confirm_stop = Stop the quiz night for everyone? The table is posted, and a question that is still open does not count.
night_button_stop_now = Stop it
night_button_go_on = Go on
night_stopping = You have stopped the quiz night.
night_only_for_host = Only its host or a manager can stop a quiz night.
night_is_over = That quiz night is over.

## A question and its solution

night_closes = ⏱ Closes { $when }
night_receipt = 🔒 { $is_repeated ->
        [yes] Your first answer stands
       *[no] Your answer is in
    }: **{ $answer }**.
night_points_so_far = Points so far: { $points }.
night_question_is_closed = Time is up for that question.
night_solution = ✅ The answer: **{ $answer }**
night_tally = Right answers: { $right } of { $answered }.
night_no_answers = Nobody answered.
night_quickest = ⚡ Quickest: { $player } (+{ $points })
night_leader = { $place } { $player } · **{ $points }**
night_not_counted = The quiz night was stopped, so this question does not count.

## Scores

night_button_score = My score
night_verdict = { $is_right ->
        [yes] ✅ Right: +{ $points }.
       *[no] ❌ Not this time.
    }
night_own_place = You are in place **{ $place }** of { $players }, with **{ $points }** points.
night_no_score = You have no score in this quiz night. An answer counts once its question has closed.
night_finished = 🏁 **The quiz night is over.**
night_stopped = 🏁 **The quiz night was stopped.**
night_idle = 🏁 **The quiz night has ended, since nobody was answering.**
night_channel_closed = 🏁 **The quiz night has ended, since I could not post in its channel.** Let me send messages there, and start it again.
night_row = { $place } { $player } · **{ $points }** · { $right } of { $count } right
night_no_points = Nobody scored.
night_players = Players: { $players }
