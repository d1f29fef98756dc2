## The command and its controls

about_rules = The rules, each on a short page with a diagram
about_rules_topic = The rule to read about
rulebook_heading = 📖 **{ $title }** ({ $number }/{ $count })
rulebook_not_found = I have no page on that. Pick one from the list below.
rulebook_menu = Go to another page
rulebook_button_open = Rule: { $title }
rulebook_button_compare = Compare: { $name }
rulebook_button_quiz = Quiz me
rule_set_name = { $rules ->
        [federation] Federation rules
       *[plyyard] Standard rules
    }
rulebook_rule_sets_note = ℹ️ The standard rules differ in three small points from the federation rules, those of the Turkish Draughts Federation.

## The pages. They name the squares of their diagrams.

rulebook_board_title = Board and turns
rulebook_board = Turkish draughts uses **all 64 squares**, light and dark alike. Each side has 16 men, on its second and third ranks.
    White starts, and then you take turns. In a turn you move one of your own pieces: either one plain move, or one capture. You cannot pass.
rulebook_notation_title = Writing a move
rulebook_notation = A square is named by the letter of its file and the number of its rank. A move **begins with the square of your piece**.
    A plain move is `b3-b4`. A capture lists the squares that you land on, like `f3xf5xd5` here. Its start and end are enough if only one capture fits them.
    Type one square alone to see where that piece can go.
rulebook_men_title = How a man moves
rulebook_men = A man steps **one square forward, left or right**, onto an empty square. The man on d4 can go to d5, c4 or e4.
    It never goes backward, not even to capture.
rulebook_captures_title = How a man captures
rulebook_captures = A man **jumps over an enemy piece in front of it or beside it**, onto the empty square right behind. The jumped piece leaves the board.
    Here d4 can take c4, d5 or e4. It cannot take d3, which is behind it.
rulebook_diagonals_title = Never diagonally
rulebook_diagonals = Unlike in English or international draughts, **everything goes along ranks and files**. Neither a man nor a king ever moves or captures diagonally.
    So the man on d4 cannot jump e5 to reach f6. The two pieces do not threaten each other at all.
rulebook_blocked_title = What blocks the way
rulebook_blocked = A piece **only lands on an empty square**, and a jump passes over exactly one enemy piece.
    So b3 cannot jump its own neighbour on b4, and f3 cannot take f4, because f5 stands right behind it. Two pieces in a row protect each other along that line.
rulebook_compulsory_title = You must capture
rulebook_compulsory = If any of your pieces can capture, **you must capture**, even if it hurts you.
    Here White may not play `b3-b4`. The only legal move is `f4xf6`.
rulebook_chains_title = A capture goes on
rulebook_chains = After a jump, **the same piece jumps again for as long as it can**, round corners too. When there is nothing more to take, the move ends. Here `c2xc4xe4xe6` is one move.
    Each victim leaves the board at once, so its square is free for the rest of the move.
rulebook_majority_title = Take the most
rulebook_majority = Of all your captures, you must play **one that takes the most pieces**. A king counts as one piece, like a man. If several take as many, you choose.
    Here `g3xg5xe5` takes two men, so White may not take the king with `b3xb5`.
rulebook_crowning_title = Becoming a king
rulebook_crowning = A man that reaches the far rank **becomes a king**. After a plain step, that ends the move.
    { $rules ->
        [federation] Under the federation rules, a man that gets there by a capture **stays a man until the move is over**. It goes on only over a piece right beside it. Here the move ends with `c6xc8`, and f8 is out of reach.
       *[plyyard] Under the standard rules, a man that gets there by a capture **is a king at once, and captures on as a king**. Here it must go on and take f8, as in `c6xc8xg8`.
    }
rulebook_kings_title = How a king moves
rulebook_kings = A king slides **any distance along its rank or file**, backward too, like a rook in chess. Another piece stops it, as g4 does here.
    It never goes diagonally.
rulebook_king_captures_title = How a king captures
rulebook_king_captures = A king takes a single enemy piece **at any distance** along its rank or file, and **lands on any empty square behind it**, up to the next piece. Here it takes d4 and lands on e4, f4 or g4.
    Where one of those squares lets it capture more, it must land there and go on.
rulebook_turning_title = No turning back
rulebook_turning = Between two jumps, a king may go straight on or turn a corner, but it **may not turn straight back**.
    Here it cannot take b4 and then come back for f4. It takes d6 and turns towards f7, as in `d4xd7xg7`.
rulebook_winning_title = Winning
rulebook_winning = You win when your opponent has **no piece left, or no move** on their turn. A win counts even if the same move would also draw.
    Here Black is to move and has lost: the man on h4 can neither step nor jump.
rulebook_draws_title = Draws
rulebook_draws = A game is drawn by agreement, or after **{ $quiet_limit } moves in a row without a capture or a new king**. White's and Black's moves both count.
    { $rules ->
        [federation] Under the federation rules it is also drawn as soon as **each side has one piece**, as here, and when **a position occurs for the third time**.
       *[plyyard] Under the standard rules nothing else draws it. **Play goes on** with one piece each, as here, and however often a position is repeated.
    }
rulebook_rule_sets_title = The two rule sets
rulebook_rule_sets = The standard rules follow Ply Yard's guide to the game. `/play` also offers the federation rules, those of the Turkish Draughts Federation (TÜDAF). They differ in three points.
    • **Reaching the far rank in a capture.** Standard: the man goes on as a king. Federation: it goes on as a man, and is crowned afterwards.
    • **One piece each.** Standard: play goes on. Federation: a draw.
    • **The same position a third time.** Standard: play goes on. Federation: a draw.
    { $rules ->
        [federation] The diagram follows the **federation rules**: `b6xb8` takes one piece. Under the standard rules, the new king would take four.
       *[plyyard] The diagram follows the **standard rules**: `b6xb8xg8xg4xc4` takes four pieces. Under the federation rules, the move would end on b8.
    }
