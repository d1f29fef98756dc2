about_study = Your studies: boards that you keep, comment on and share
about_study_create = Begin a study at the starting position
about_study_keep = Keep your open analysis board as a study, or rename the open study
about_study_open = Open a study of yours, or one that was shared with you
about_study_name = The study's name
about_study_which = The name of one of your studies, or the code of a shared one
about_comment = Comment on the move on your analysis board or study
about_comment_text = The comment. It takes the place of an earlier one

## Annotated games

analysis_is_annotated = This game is annotated. In the moves, 💬 is a comment and ↳ a variation.
file_game_too_large = Game { $game } is larger than { $most } KiB with its tags, comments and variations. Split it into several.
study_button_tags = Tags
study_button_all = 💬 Show all

## Studies

study_heading = { $is_homework ->
         [yes] 📝 **Homework**
        *[no] 📚 **Study**
    }
study_unnamed = Untitled
study_by = { $name }, by { $author }
study_facts = { $is_homework ->
         [yes] homework
        *[no] study
    } · { $is_shared ->
         [yes] shared
        *[no] private
    } · { $changed }
study_list = { $is_empty ->
         [yes] You have no study yet. Begin one here, or keep any analysis board with **More**.
        *[no] **Your studies.** Pick one to open it.
    }
study_status = { $is_shared ->
         [yes] It is shared: anyone who has its link or sees its post can read it.
        *[no] It is kept, and only you can see it.
    }
study_how_to = Name it with `/study keep name:`, and write at any move with `/comment`.
study_created = Every move that you make here is kept. `/comment` writes on the move that is shown.
study_kept = This board is now kept as a study, which `/study` lists.
study_kept_moves = Your study has the moves. The comments and marks stay with their author.
study_edit_help = { $has_move ->
         [yes] Write on this move with `/comment`, or give it a mark.
        *[no] Write an introduction with `/comment`.
    }
study_post = Open it to step through a copy of your own.
study_way_page = In a browser: { $link }
study_way_live = Following your board live: { $link }
study_way_chat = In the chat: { $way }
study_confirm_delete = Delete { $name } with all its comments and results, also for its readers?
study_confirm_cut = Delete this move, with all moves and comments after it?
study_deleted = It is deleted.
study_button_create = ＋ New study
study_button_keep = 📚 Keep as a study
study_button_manage = 📚 Share…
study_button_edit = ✎ Annotate
study_button_board = ◀ To the board
study_button_main_line = ↩ Main line
study_button_post = Post it here
study_button_share = { $is_shared ->
         [yes] Stop sharing
        *[no] Share by link
    }
study_button_open = { $is_homework ->
         [yes] Solve it
        *[no] Open it
    }
study_button_follow = Follow live
study_button_delete = Delete it
study_button_uncomment = Delete the comment
study_button_promote = Make it the main line
study_button_cut = Delete from here

## Homework

homework_button_set = 📝 Set as homework
homework_button_results = Who has solved it
homework_button_give_up = Show the solution
homework_how_many = Homework from this position: how many moves are to be found?
homework_status = Moves to be found: { $moves }. Solvers see the comment at the start, and the rest once they have finished.
homework_task = Find the best move for { $colour ->
         [white] White
        *[black] Black
    }.
homework_task_of_several = Find the best move for { $colour ->
         [white] White
        *[black] Black
    } ({ $step } of { $moves }).
homework_notice = If you try it, { $author } sees your name, your result and how many wrong moves you made.
homework_wrong = ✗ { $route } is not the move. Try again.
homework_right = ✓ { $route } is right. Go on.
homework_solved = ✓ **Solved.** Now you can step through all of it.
homework_confirm_give_up = Once you have seen the solution, it no longer counts if you solve it.
homework_tally = Solved: **{ $solved }** · tried: { $tried }
homework_result = { $name }: { $state ->
         [solved] ✓ solved
         [gave_up] saw the solution
        *[open] not solved yet
    } · wrong moves: { $mistakes } · { $at }

## On the page

study_web_list = Studies
study_web_help = You can also keep any analysis board as a study, such as a game of yours or a position that you set up.
study_web_sign_in = To make moves here, send `/web` to the bot in your chat and open its link. Then come back to this address.
study_following = You are following the board of { $author }.
study_button_own_copy = Step through it yourself
study_field_name = Name
study_field_comment = { $has_move ->
         [yes] Comment on this move
        *[no] Introduction
    }
study_field_mark = Mark
study_no_mark = None
study_link = A link that gives each reader a copy
study_link_live = A link that follows your board live

## Refusals

study_is_gone = That study has been deleted, or is not shared.
study_not_found = That is not the name of just one of your studies.
study_no_board = You have no board open here. Open one with `/analyse` or `/study`.
study_only_for_author = Only its author can change a study. You can keep its moves as a study of your own.
study_game_is_running = A game can become a study once it is over.
study_shows_own_game = This study has the position of your game { $game }, in which no help is allowed. It opens again once that game has left its lines.
study_has_changed = The study has changed since you saw this move, so nothing was done. Go to the move again.
study_no_move_here = The board is at the start. Step to a move first.
study_too_many = You can keep { $most } studies. Delete one to make room.
study_is_full = A study holds { $size } KiB of moves and comments, and { $plies } plies in its main line. Delete a line, or go on in a new study.
study_too_deep = Variations can be nested { $most } deep. Make this line the main one first.
study_name_too_long = A study's name can have { $most } characters.
study_comment_too_long = A comment can have { $most } characters. Share it out among several moves.
homework_no_solution = To set homework, play its solution on the board, and step back to where it begins.
homework_is_fixed = The solution of homework cannot be changed. Set it anew instead.
homework_is_open = Solve this homework first, or ask for its solution.
homework_is_full = This homework has been tried by { $most } people, which is the most. Ask its author to set it anew.
