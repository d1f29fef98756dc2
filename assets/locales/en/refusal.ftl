## Why a move was refused

refusal_no_square = I can't find a move in that. Name the piece's square and its target, each a letter from a to h and a digit from 1 to 8, like `e3-e4`.
refusal_one_square = I can only find one square in that, { $square }. A move needs a start and a target between a1 and h8, like `e3-e4`.
refusal_too_long = That is too long for a move: I read up to { $limit } characters. The squares are enough, like `e3-e4`.
refusal_empty_square = There is no piece on { $square }. A move begins with the square of the piece that you want to move.
refusal_not_your_piece = The piece on { $square } is your opponent's. You are playing { $mover ->
        [white] White
       *[black] Black
    }.
refusal_must_continue = **A capture goes on while it can.** This one doesn't end at { $last }: it takes { $most } pieces in all.
refusal_majority = **You must take as many pieces as you can.** That way takes only { $takes }, and you can take { $most }.
refusal_diagonal = **Nothing moves or captures diagonally** in Turkish draughts. { $from } and { $to } are not on the same rank or file.
refusal_backward = **A man never moves or captures backward**, so it can't go from { $from } to { $to }. Only a king can.
refusal_reversal = **A piece may not turn straight back between two jumps.** From { $from } it can't go back towards { $to }.
refusal_too_far = From { $from } to { $to } is too far. **A man steps one square**, or jumps over an enemy piece right next to it.
refusal_after_step = **A move without a capture is a single step.** It ends on { $from }, so the piece can't go on to { $to }.
refusal_after_jump = **After a jump, a piece only goes on by capturing.** There is nothing to take between { $from } and { $to }.
refusal_standstill = The piece can't go from { $from } to the same square. Name the square where it should land.
refusal_occupied = There is already a piece on { $to }. **A piece only lands on an empty square**, and a capture needs one behind the captured piece.
refusal_victim = You can take the piece on { $to }, but the squares after it fit no capture. Name the empty squares that you land on, or every piece that you take, in order.
refusal_own_piece = Your own piece on { $square } blocks the way from { $from } to { $to }. **You can only jump over your opponent's pieces.**
refusal_second_piece = The piece on { $square } blocks the way from { $from } to { $to }. **A jump passes over one piece only**, and lands on an empty square behind it.
refusal_capture_required = **Capturing is compulsory.** Your piece on { $capturer } can take { $most ->
        [one] a piece
       *[other] { $most } pieces
    }, so you can't make a plain move now.

## Why a position was refused

fen_too_long = That is too long for a position: I read up to { $limit } characters.
fen_shape = I can't read that as a position. It looks like `W:Wa2,Kb3:Ba7`: the side to move, White's pieces and Black's, with K for a king.
fen_turn = A position begins with the side to move, `W` or `B`, as in `W:Wa2,Kb3:Ba7`.
fen_no_colour = Whose pieces are “{ $list }”? Begin each list with `W` or `B`, as in `W:Wa2,Kb3:Ba7`.
fen_side_twice = { $colour ->
        [white] White's
       *[black] Black's
    } pieces are listed twice. A position has one list that begins with `W` and one that begins with `B`.
fen_side_missing = { $colour ->
        [white] White's
       *[black] Black's
    } pieces are missing. A position lists both sides, as in `W:Wa2,Kb3:Ba7`.
fen_square = “{ $entry }” is not a square. Squares go from `a1` to `h8`, and a king has a K in front, like `Kb3`.
fen_square_twice = { $square } is named twice, but a square holds only one piece.
fen_too_many_pieces = { $colour ->
        [white] White
       *[black] Black
    } has more than 16 pieces, which is all that a side can have.
fen_man_on_far_rank = A man on { $square } would already be a king. Write `K{ $square }`, or put it on another rank.
