## İki tahtaya da uyan yazılı hamle

course_where_to_play = Bu hamle hem { $is_lesson ->
        [yes] dersine
       *[no] bulmacana
    } hem de bir oyununa uyuyor. Nerede oynamak istersin?
course_button_here = { $is_lesson ->
        [yes] Derste
       *[no] Bulmacada
    }
