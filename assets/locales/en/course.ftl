## The course

about_learn = Learn the game in short lessons on the board
course_welcome = 👋 These { $count } short lessons take about ten minutes. You have White. Stop whenever you like: `/learn` brings you back, and your games are not touched.
course_heading = **Lesson { $number } of { $count }: { $title }** · { $stage }
course_stage_understand = Understand the rules
course_stage_compare = Compare moves
course_stage_replay = Replay and check
course_contents = **Your course**
course_stage_progress = • { $stage }: { $passed } of { $count }
course_menu = Pick a lesson
course_reply = ✅ { $route }. Black answers { $reply }.
course_solved = ✅ { $route }. { $summary }
course_mistake = { $route } is legal, but not what this task asks for. Try again.
course_punished = { $route } is legal, but then Black takes { $count ->
        [one] a piece
       *[other] { $count } pieces
    } with { $reply }. Try again.
course_hint = 💡 Play { $route }.
course_no_move_wanted = No lesson is waiting for a move there. Go on with `/learn`, or go back to a game with `/board`.
course_finished = 🎓 **You have finished the course.** Ready for a first game? Begin with a weak opponent; `/hint` and `/undo` are there if you need them.
course_button_try = What about { $route }?
course_button_hint = Hint
course_button_lessons = All lessons
course_button_next = Next lesson
course_button_game = Play a game at level 1

## A typed move that fits two boards

course_where_to_play = That fits both your { $is_lesson ->
        [yes] lesson
       *[no] puzzle
    } and a game. Where do you want to play it?
course_button_here = { $is_lesson ->
        [yes] In the lesson
       *[no] In the puzzle
    }

## Understand the rules

course_steps_title = Forward and sideways
course_steps_forward = A man steps one square, and never diagonally. **Move the man on e3 straight ahead.** Pick it and then its target.
course_how_to_type = You can also type `/move e3-e4`.
course_steps_sideways = A man can also step left or right. **Move the man on e4 sideways.**
course_steps_summary = A man goes forward, left or right, and never back.
course_jump_title = Your first capture
course_jump = You capture by jumping over an enemy piece, onto the empty square behind it. Three black men touch your man on d4, but only one can be taken. **Take it.**
course_jump_summary = A man captures in the directions that it moves in. e5 was safe on the diagonal, and d3 because it stood behind you.
course_duty_title = No way round it
course_duty = You have four men, but **only one move is legal here. Find it.**
course_duty_summary = If you can capture, you must. So must your opponent, and you will soon use that.
course_chain_title = Keep jumping
course_chain = After a jump, the same man jumps on while it can, round corners too. **Take three men in one move.** If you type it, name each square that you land on.
course_chain_summary = A capture cannot stop half-way. After each jump, look ahead and to both sides.
course_crown_title = Your first king
course_crown_step = A man that reaches the far rank becomes a king. **Crown one of your men.**
course_crown_fly = A king slides any distance along its rank or file, backward too. **Bring it all the way home to c1.**
course_crown_summary = A king moves like a rook in chess. Even a king never goes diagonally.
course_flight_title = A king strikes from afar
course_flight = A king captures at any distance, and lands on any empty square behind its victim. **Capture with your king.**
course_flight_summary = You could land on b7 or b8. The man on e5 was never in danger: it stood on a diagonal.
course_corner_title = Round the corner
course_corner = Between two jumps a king may turn a corner, but not straight back. **Take two men.**
course_corner_summary = You had to land on g4, because only from there does the capture go on.
course_arrival_title = Crowned in a capture
course_arrival =
    { $rules ->
         [federation] Under the federation rules, which apply here, a man that reaches the far rank in a capture stays a man until the move is over.
        *[plyyard] Under the standard rules, a man that reaches the far rank in a capture is a king at once.
    } **Take all that you can.**
course_arrival_summary =
    { $rules ->
         [federation] The king on f8 was too far away for a man. Under the standard rules, you would have gone on as a king and taken it.
        *[plyyard] Your new king went straight on capturing. Under the federation rules, the move would have ended on c8.
    }

## Compare moves

course_most_title = Count before you jump
course_most = Two of your men can capture. Count what each would take. **Which capture do the rules demand?**
course_most_summary = You must take as many pieces as you can. Sideways jumps are easy to miss.
course_worth_title = A king or two men?
course_worth = One capture takes Black's king, and the other takes two men. **Which must you play?**
course_worth_summary = Only the number counts. A king is one piece, however much you would like to have it.
course_equals_title = A free choice
course_equals = Both captures take one man, so you may choose. **Play the one after which Black cannot take back.**
course_equals_summary = On b4, your man would have been taken by b5. Always check what stands next to your landing square.
course_safety_title = A safe step
course_safety = The man on d4 can step to three squares, and on two of them it would be captured. **Make a move that gives nothing away.**
course_safety_summary = A man is in danger when it stands right in front of an enemy or beside one, with an empty square on its other side.
course_landing_title = Choose your landing
course_landing = Your king must take d4, and has four squares to land on. **Find the one where it is safe.**
course_landing_summary = Even a man can take a king. On f4 yours has enemies only on its diagonals, where they are harmless.

## Replay and check

course_opening_title = A short opening
course_opening_first = Replay the start of a game from its score sheet. **White's first move is `e3-e4`. Play it.**
course_opening_second = **The sheet goes on with `d3-d4`.**
course_opening_punish = Here the sheet ends. Check Black's last move: it was a blunder. **Show why.**
course_opening_summary = Two men taken and a king crowned, in three moves! A man that steps forward leaves a gap behind it.
course_sheet_title = Check the score sheet
course_sheet_first = A beginner wrote this game down. Check each move: play it if it is legal, and otherwise play what the rules demand. **The sheet says `g3-g4`.**
course_sheet_second = **Next the sheet says `g4-g5`.** Play it if it is legal, and otherwise what the rules demand.
course_sheet_third = **The last entry is `d5xb7`.** Play it if it is legal, and otherwise what the rules demand.
course_sheet_summary = You caught a skipped capture and a diagonal jump. Before every move, ask: can I capture ahead or to the side?
course_sacrifice_title = Give one, take three
course_sacrifice_give = Black has to capture too, so you can force a black man to where you want it. **Replay the sacrifice `c4-c5`.**
course_sacrifice_take = Black had no choice. **Now take what the sacrifice has won.**
course_sacrifice_summary = One man given, and three taken. Most combinations in this game work like that.
course_finish_title = The last move
course_finish = You win when Black has no piece left, or no move. Check where Black's last man could still go. **Win in one move.**
course_finish_summary = Black can neither step nor jump, so you have won.
