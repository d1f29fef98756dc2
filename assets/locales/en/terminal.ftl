terminal_welcome = { $plain ->
        [yes] Type a move such as `e3-e4`, the number of a choice, `/help` or `/quit`.
            On the board, w and b are the men of White and Black, and W and B their kings.
       *[no] Type a move such as `e3-e4`, the number of a choice, `/help` or `/quit`.
    }
terminal_help = **In the terminal**
    Type a move as it is, and press a button by its number or its label.
    Options follow their command: `/play level:3 colour:black`. Tab completes.
    `/play opponent:Bob` starts a game for two at this keyboard.
    `/as Bob` hands over the keyboard.
    `/quit` ends. Your games are saved after every move.
terminal_not_understood = That is no move, choice or command. Try a move such as `e3-e4`, or `/help`.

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

terminal_pick_several = { $prompt } (one or more numbers)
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
