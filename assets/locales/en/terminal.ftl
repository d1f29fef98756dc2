terminal_welcome = Type a move such as `e3-e4`, the number of a choice, `help` or `exit`.
    New to Turkish draughts? `/learn` teaches it in ten minutes.
terminal_help = **In the terminal**
    Type a move as it is, and press a button by its number or its label.
    `hint`, `undo` and any other command alone need no slash.
    Options follow their command: `/play level:3 colour:black`. Tab completes.
    `/play opponent:Bob` starts a game for two at this keyboard.
    `/as Bob` hands over the keyboard.
    `exit` ends the program. Your games are saved after every move.

## The board

terminal_pieces = { $plain ->
        [yes] On the board, `w` and `b` are the men of White and Black, and `W` and `B` their kings.
       *[no] On the board, ◉ and ● are the men of White and Black, and ♛ and ♚ their kings.
    }
terminal_mark_way = `^ v < > / \` the way that a move goes
terminal_mark_latest = `[ ]` where the last move ended
terminal_mark_earlier = `' '` where the move before it ended
terminal_mark_victim = `x` a piece that is captured
terminal_mark_proposed = `( )` where a possible move would end
terminal_mark_questioned = `? ?` where the move in question would end
terminal_mark_mistake = `~ ~` where a legal but bad move ends
terminal_mark_wrong = `! !` a square that the piece may not go to, or a wrong answer
terminal_mark_selected = `{"{"} {"}"}` the piece that is picked or asked about
terminal_mark_target = `*` a square that it can go to, or a right answer

## Commands

terminal_no_command = There is no command { $name }. `/help` lists them.
terminal_no_parameter = { $count ->
        [0] { $command } takes no options, so leave out { $word }.
       *[other] { $command } has no place for { $word }. Its options are: { $names }.
    }
terminal_given_twice = { $name } is given twice.
terminal_needs_value = { $name } needs a value: { $about }
terminal_not_one_of = { $name } cannot be { $value }. Choose from: { $values }.
terminal_not_in_range = { $name } must be a whole number from { $least } to { $most }.
terminal_open_quote = A quotation mark is opened but not closed.

## Choices

terminal_pick_several = { $prompt } (by name or number, all on one line)
terminal_no_choice = { $count ->
        [0] There is nothing to choose just now. `/board` shows the game.
       *[other] That number is not among the latest choices.
    }
terminal_one_choice = Choose just one number here.

## People

terminal_seated = { $name } is at the keyboard.
terminal_as_whom = Say who takes the keyboard, as in `/as Bob`. The first player here is { $owner }.
terminal_not_the_ai = Dama makes its own moves. Choose another name.

## Files

terminal_saved = Saved as { $path }
terminal_not_saved = { $name } could not be saved in the current folder: { $cause }
