## The endgame trainer

about_endgames = Learn the endings that decide the game, against perfect defence
endgame_title = Endgames
endgame_welcome = **The endings that decide the game** · { $rules }
    Read an ending's idea, and then play it with White against perfect defence. Each has three levels: one position without a hint or a mistake earns a level's star.
endgame_course_finished = 🎓 **You have every star of this course.** The positions never run out.
endgame_entry = • { $title } · { $standing }
endgame_standing =
    { $stars } { $wins ->
         [yes] to win
        *[no] to hold
    }
endgame_heading = **{ $title }** · { $detail }
endgame_level = Level { $level } { $stars } · { $rules }
endgame_menu = Pick an ending
endgame_profile = Stars in the endgames: { $stars }
endgame_solving = ⏳ Working out this ending…
endgame_moved_on = That was meant for an earlier position.
endgame_no_move_wanted = No ending is waiting for a move there. Go on with `/endgames`, or go back to a game with `/board`.
endgame_where_to_play = That fits both your endgame practice and a game. Where do you want to play it?
endgame_button_here = In the practice
endgame_button_begin = Study: { $title }
endgame_button_practise = Practise
endgame_button_idea = The idea
endgame_button_deal = New position
endgame_button_next = Next ending
endgame_button_all = All endings

## A position

endgame_to_win =
    {"**"}White to move and win.** The quickest way takes { $moves ->
         [one] one move
        *[other] { $moves } moves
    }.
endgame_to_hold =
    {"**"}White to move and hold the draw** for { $moves ->
         [one] one more move
        *[other] { $moves } more moves
    }. A capture or a new king of yours ends it sooner.
endgame_won = 🏆 **You have won.**
endgame_held = 🛡️ **You have held the draw.**
endgame_drawn = **It is a draw:** every way to the win now repeats a position for the third time.
endgame_star = That earns a star. The next position is harder.
endgame_no_star = For the star, do one without a hint or a mistake.
endgame_mastered = You have all three stars of this ending.
endgame_sound = ✅ { $route }.
endgame_quicker =
    { $best } was { $moves ->
         [one] one move
        *[other] { $moves } moves
    } quicker.
endgame_draws = ❌ { $route } gives the win away.
endgame_loses = ❌ { $route } loses.
endgame_repeats = ❌ { $route } allows a draw by repetition.
endgame_too_slow = ❌ After { $route } the win would take more than { $most } moves in all.
endgame_punished = Black would answer { $reply }.
endgame_right_move = { $right } is right. Try again.

## The endings. Their tests check each claim, and the moves are those of their pictures.

endgame_net_title = Two kings catch a man
endgame_net_idea = One king alone never catches a man, but two do. **Put one king on the rank in front of the man**, so that it cannot step forward. **Then attack it along its own rank** with the other. Here a4 guards the fourth rank, and after `h8-h5` every step loses the man.
    Work from the edge, where the man cannot jump your kings. If the man itself is on the edge, attack it along its file.
endgame_two_kings_title = Two kings against one
endgame_two_kings_idea = Two kings beat one, by giving one away. **Put a king in a corner, and offer the other one square from that edge**, in line with Black's king. Here `h2-d2` forces `d6xd1`, and your corner king takes back: `a1xe1`.
    If Black hides in a corner, **take the two corners next to it**. Whichever way it then moves, you capture it.
endgame_escort_title = King and man against a king
endgame_escort_idea = Crown the man, and you have two kings against one. The danger is a black king that attacks the man at every move. So **first bring your king to a corner of the far rank**. It is safe there, and can go to the man's file to take back. Here `h5-h8` wins, while the hasty `c4-c5` only draws.
    Then walk the man up. Attacked along its rank, it steps forward. Attacked along its file, it steps aside.
endgame_race_title = The race to crown
endgame_race_idea = **Count the steps to the far rank, yours and Black's.** If you need no more than Black, you nearly always win. **Run with your leading man.** Black may crown too, for a king and a man beat a king.
    Even one step behind is mostly enough. Here `b6-b7` wins though Black crowns first, while `g4-g5` wastes a step and only draws.
endgame_two_men_title = A king against two men
endgame_two_men_idea = Take one man and it is a draw. But if a man crowns safely, you mostly lose. So **guard your first rank**: from there your king takes a man that crowns, except in a corner. **Stand in front of a man that heads for a corner.** Where the first rank does not hold, **attacking a man** mostly does.
    Here `h6-h1` holds. `h6-c6` attacks from behind and loses, since the man simply crowns.
endgame_chase_title = A king against king and man
endgame_chase_idea = Most of these positions are lost. To save the others, **attack the man at every move**, so that Black never has time to bring the king to a corner of your first rank.
    The best place is **right behind the man**, since it cannot capture backward. Here only `h4-c4` holds. Even `h4-h1`, which guards the first rank, loses.
endgame_federation_race_idea = A black king would hold the draw, so you must crown first and then catch the man. **Count the steps to the far rank, yours and Black's.** If you need two fewer, you nearly always win. If the man has passed both of yours and you need as many as Black, it is too late.
    {"**"}Run with your leading man, and bring the new king back in front of Black's.** Here `b6-b7` wins, while `g5-g6` wastes a step and only draws.
endgame_squeeze_idea = One piece each is a draw here, so you cannot give a king away, and **two kings hardly ever beat one**. A lone king is safe if it keeps off the edge and out of their lines.
    But a king on the edge can sometimes be trapped. **Drive it into a corner, and take the two corners next to it.** Here `d1-a1` leaves only `a3-a8`, and after `h3-h8` you capture it wherever it goes.
endgame_three_kings_title = Three kings against one
endgame_three_kings_idea = Three kings win, because they can spare one. **Put a king in a corner, and offer another one square from that edge**, in line with Black's king. Here `b2-f2` forces `f6xf1`, and your corner king takes back: `a1xg1`.
    If Black hides in a corner, **take the two corners next to it**. Whichever way it then moves, you capture it.
endgame_last_man_title = The last man
endgame_last_man_idea = Your last man has two ways to draw: **take a man**, which leaves one piece each, or **crown**.
    Once it has passed both black men, count the steps to the far rank. **You hold if you need at most one more than Black's leading man.** Here you need three and Black two, so `f5-f6` holds, and the side step `f5-e5` loses.
endgame_three_men_title = A king against three men
endgame_three_men_idea = Take one man and the draw is safe, since two pieces hardly ever beat a king. But if a man crowns safely beside the other two, you mostly lose. So **guard your first rank**: from there your king takes a man that crowns, except in a corner. **Stand in front of a man that heads for a corner.** Where the first rank does not hold, **attacking a man** mostly does.
    Here `h6-h1` holds. `h6-c6` attacks from behind and loses, since the man simply crowns.
