about_analyse = Analyse a position or a game with the engine, in private
about_analyse_position = A position as a FEN, such as W:Wa2,Kb3:Ba7
about_analyse_moves = A list of moves such as e3-e4 a6-a5, or a game in PDN
about_analyse_file = A PDN file with one game or many
about_analyse_game = One of your games
about_analyse_rules = The rule set, unless the game names its own
about_games_finished = List your finished games, newest first
about_games_player = Another member, whose finished games here are listed
about_export_all = All your finished games, as one PDN file

## The analysis board

analysis_heading = 🔎 **Analysis**
analysis_players = { $white } vs { $black }
analysis_in_variation = A variation, from move { $number } of the game.
analysis_to_move = { $colour ->
         [white] White
        *[black] Black
    } to move.
analysis_won = **{ $colour ->
         [white] White
        *[black] Black
    } has won.**
analysis_drawn = **The game is drawn.**
analysis_thinking = Thinking…
analysis_verdict = { $verdict } (depth { $depth }; + is good for White)
analysis_level = The game is about level
analysis_ahead = { $colour ->
         [white] White
        *[black] Black
    } stands { $clearly ->
         [yes] far better
        *[no] better
    }
analysis_wins_in = **Exact:** { $colour ->
         [white] White
        *[black] Black
    } wins in { $moves ->
         [one] one move
        *[other] { $moves } moves
    }
analysis_exact_win = **Exact:** { $colour ->
         [white] White
        *[black] Black
    } wins
analysis_exact_draw = **Exact:** a draw
analysis_versus = You are playing on as { $colour ->
         [white] White
        *[black] Black
    } against { $is_level ->
         [yes] level
        *[no] strength
    } { $number }. It counts for nothing.
analysis_is_a_hint = This counts as a hint in game { $game }.
analysis_pick_level = Play on from here as { $colour ->
         [white] White
        *[black] Black
    }. Against which level?
analysis_pick_move = Which move do you want to see?
analysis_exported = The position is { $fen }, and the file has the moves with all variations and comments.
analysis_offer = { $moves ->
         [0] That is a position. Shall I analyse it?
         [one] That is a game of one move. Shall I analyse it?
        *[other] That is a game of { $moves } moves. Shall I analyse it?
    }
analysis_where_to_play = That could be for your analysis board or for a game. Where do you want to play it?
analysis_one_source = Give only one of these: `game`, `file`, or `position` and `moves`.
analysis_is_gone = That analysis board is someone else's, or no longer among your last { $most }. `/analyse` opens a new one.
analysis_paste_is_gone = What was pasted is no longer kept. Paste it again, or give it to `/analyse`.
analysis_game_is_running = The engine stays out of a game between people until it is over.
analysis_line_is_full = This line cannot be made any longer. Export the position, and go on from there with `/analyse`.
analysis_no_move_left = There is no move left here. Step back to try another.

analysis_button_analyse = 🔎 Analyse
analysis_button_engine = 🔎 Engine
analysis_button_engine_off = Engine off
analysis_button_deeper = Think longer
analysis_button_jump = Jump…
analysis_button_moves = Moves { $from }–{ $to }
analysis_button_main_line = ↩ Game
analysis_button_play_on = Play on against the AI
analysis_button_level = Level { $level }
analysis_button_ai_move = Let the AI move
analysis_button_export = Export
analysis_button_here = On the analysis board

terminal_mark_candidate = `( 1` where the first of the numbered moves ends, and likewise the others
terminal_mark_gauge = `w[##--]b` who stands better: the more `#`, the better for White

## Files and pasted games

file_too_large = { $name } is larger than { $most } KiB. Send only the games that you want to see.
file_not_fetched = I could not read { $name }. Check that the file is there and can be opened, and try again.
file_too_many = I did not read { $name }, because too many files are coming at once. Send it again in a moment.
file_too_many_games = That is more than { $most } games. Send only those that you want to see.
file_game_too_long = Game { $game } has more than { $most } moves by the two sides together.
file_more_faults = { $count ->
         [one] One more game cannot be read either.
        *[other] { $count } more games cannot be read either.
    }
file_which_game = **Which of these { $count } games?**
file_is_gone = I keep only the last file that you sent. Send this one again with `/analyse`.
pdn_not_text = That file is not text. Save the game as plain text in PDN.
pdn_no_game = I find no game in that. A list of moves looks like `1. e3-e4 a6-a5`.
pdn_bad_move = Game { $game }, move { $number } of { $mover ->
         [white] White
        *[black] Black
    }, “{ $written }”: { $cause }
pdn_bad_line = Game { $game }, line { $line }: { $cause }
pdn_ambiguous = That can mean { $count } different moves. Write every square that the piece lands on.
pdn_game_over = The rules had already ended the game.
pdn_game_type = The game type “{ $value }” is not Turkish draughts, which is 30.
pdn_bad_value = The tag { $name } cannot be “{ $value }”.
pdn_two_results = The result is { $tag } in the tags, but { $end } after the moves.
pdn_tag_twice = There are two different { $name } tags.
pdn_no_tag = “{ $written }” is not a tag like `[White "Name"]`.
pdn_tag_among_moves = Square brackets are for the tags before the moves.
pdn_unclosed = This { $bracket } is never closed.
pdn_unopened = This { $bracket } closes nothing.
pdn_too_deep = Variations are nested more than { $most } deep.
pdn_too_long = The game has more than { $most } moves by the two sides together.
pdn_too_many_tags = The game has more than { $most } tags.

## The archive

archive_heading = **Your finished games.** Pick one to analyse it.
archive_heading_of = **The finished games of { $player } here.** Pick one to analyse it.
archive_line = { $game } · { $date } · { $colour ->
         [white] ⚪
        *[black] ⚫
    } against { $opponent } · { $result ->
         [won] **won**
         [lost] lost
         [drawn] drawn
        *[none] no result
    }
archive_length = { $moves ->
         [one] 1 move
        *[other] { $moves } moves
    }
archive_empty = You have not finished a game yet. Start one with `/play`.
archive_empty_of = { $player } has not finished a game that you can see from here.
archive_only_on_servers = Another player's games are listed only where they were played.
archive_button = Finished games
archive_button_newest = ⏮ Newest
archive_button_newer = ◀ Newer
archive_button_older = Older ▶
archive_button_oldest = Oldest ⏭
archive_button_export = Export all
export_all = { $count ->
         [one] One game
        *[other] { $count } games
    }, newest first.{ $is_cut ->
         [yes] {" "}The older ones do not fit into a file here.
        *[no] {""}
    }
export_all_is_pdn = All games at once can be exported only as PDN.

## Progress

profile_graph = { $live ->
         [yes] Live rating
        *[no] Rating
    }, { $games ->
         [one] one game
        *[other] last { $games } games
    }
profile_alt_graph = A graph. { $label }: from { $from } to { $to }.
profile_puzzles = 🧩 Puzzle rating: **{ $rating }** · daily streak: { $days ->
         [0] none
         [one] 🔥 one day
        *[other] 🔥 { $days } days
    }
profile_no_puzzles = 🧩 No puzzle yet: `/puzzle` brings one.
profile_course = 📖 Lessons: { $bar } { $passed } of { $count }
