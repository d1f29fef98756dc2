## Ein getippter Zug, der auf zwei Bretter passt

course_where_to_play = Das passt zu deiner { $is_lesson ->
        [yes] Lektion
       *[no] Aufgabe
    } und zu einer Partie. Wo möchtest du es spielen?
course_button_here = { $is_lesson ->
        [yes] In der Lektion
       *[no] In der Aufgabe
    }
