## A typed move that fits two boards

course_where_to_play = That fits both your { $is_lesson ->
        [yes] lesson
       *[no] puzzle
    } and a game. Where do you want to play it?
course_button_here = { $is_lesson ->
        [yes] In the lesson
       *[no] In the puzzle
    }
