### Other pieces on the page. $piece is a piece's name, such as "L-tromino", and $pieces is its plural. $squares is a list.

## Choosing a piece

page-piece-label = Piece
page-piece-paperclip = paperclip
page-piece-chosen = Piece: { $piece }
page-piece-choose = Choose a piece
page-piece-size = { $size ->
    [2] One or two squares
   *[other] { $size } squares
  }
page-piece-unknown = `{ $word }` in the address is not a piece
page-piece-unknown-hint = choose one with the Piece button

## Play with another piece

page-pieces-goal = The pieces win if they cover every square that has no penny. Pennies win if that cannot be done.
page-pieces-cover = { $count ->
    [one] Cover the rest with { $pieces }: { $count } square is free.
   *[other] Cover the rest with { $pieces }: { $count } squares are free.
  }
page-pieces-won = The pieces win! Every square is covered, and the game is in your table.
page-pieces-winner = Pieces
page-pieces-hand = The piece in your hand
page-pieces-turn = Turn
page-pieces-flip = Flip
# Each row is a list of the two messages below.
page-pieces-lies = Its rows from the top: { $rows }.
page-pieces-lies-square = square
page-pieces-lies-gap = gap
page-pieces-how =
    Turn or flip the piece, then tap a square to lay it with its dot there. Or drag across the squares that it should
    cover. Tap a piece to lift it. With a keyboard, the arrows move, Enter lays or lifts, R turns and F flips.
page-pieces-laid = Piece on { $squares }.
page-pieces-lifted = Lifted the piece from { $squares }.
page-pieces-no-fit = The piece does not fit on { $square } this way. Turn it, flip it, or try another square.
page-pieces-traced = { $count } of { $size } squares are chosen. Choose the rest, or tap a chosen one to stop.
page-pieces-misshapen = Those squares make no { $piece }.
page-pieces-pennies-stay = The pennies stay once pieces are down. Undo, or start a new game.
page-pieces-penny-fixed = That penny is part of the task.
page-pieces-square = piece { $number }
page-pieces-square-hinted = hinted piece
page-pieces-hint = { $kind ->
    [lift] Lift the piece from { $squares }.
    [look] Could a coloring, or a count of the squares, show that there is no cover?
    [unknown] The search stopped before it found a hint.
   *[lay] Try a piece on { $squares }.
  }
page-pieces-verdict = { $status ->
    [found] The pieces win.
    [none] Pennies win.
   *[unknown] Unknown.
  }
page-pieces-prove = See the proof in steps
page-pieces-color = Prove it by coloring

## A pupil's own coloring

page-coloring-title = A coloring of your own
page-coloring-task = Color the board to prove that { $pieces } cannot cover it.
page-coloring-start = Every square starts as A. Choose another color, then tap or drag.
page-coloring-tools = Paint with
page-coloring-color = Color { $letter }
page-coloring-square = color { $letter }
page-coloring-pennies = Pennies
page-coloring-repeat = Repeat each tap
page-coloring-repeat-every = { $gap ->
    [0] No
   *[other] Every { $gap } squares
  }
page-coloring-counts = Free squares: { $counts }.
page-coloring-count = { $count } of { $letter }
page-coloring-most-pennies = A game has at most { $most } pennies.
page-coloring-check = Does it prove it?
page-coloring-how = On the board, the arrows move, Enter paints, and Shift with an arrow drags. A letter from A to F paints in that color.
page-coloring-bad-link = the address has a coloring that does not fit its board
own-coloring-headline = { $status ->
    [proves] Your coloring proves that there is no cover.
    [area] Yes, there is no cover. Counting the squares proves it, whatever their colors.
    [escapes] This coloring does not rule out a cover.
   *[unknown] The computer could not tell whether your coloring proves it.
  }
own-coloring-unknown = The search stopped before it had tried every mix of pieces, so your coloring may well be a proof. One with fewer colors is quicker to check.
own-coloring-culprit-title = A piece that escapes
# Here and below, $colors is the letters under one piece, such as "AAB".
own-coloring-culprit = The outlined { $piece } covers { $colors }. If no piece could do that, counting your colors would rule out a cover.
own-coloring-mix-title = The colors add up
own-coloring-total = { $count } of { $color }
own-coloring-part = { $count ->
    [one] { $count } piece on { $colors }
   *[other] { $count } pieces on { $colors }
  }
# $totals and $mix are lists of the two messages above, and $count is the number of pieces.
own-coloring-mix = { $count ->
    [0] No square is left to cover.
   *[other] The free squares are { $totals }. Just those colors would be covered by { $mix }, like those outlined. Such pieces might overlap, so there may still be no cover, but counting these colors cannot show it.
  }
own-coloring-hint-nudge = Try to color so that every piece covers the same colors, wherever it lies. Then count each color.
own-coloring-hint-area = How many squares are free, and how many does one piece cover?
own-coloring-hint-cover = This game has a cover, so no coloring can rule one out.
own-coloring-hint-cut-off = Look for a square that no piece covers, or a part that no piece reaches out of. Give it a color of its own.
own-coloring-hint-irregular = None of the usual patterns works here. The computer's own proof treats the squares one by one.
# $game names a board, its pennies and its piece. $said is pieces-headline.
hand-in-pieces = { $game }. Your answer: { $said }.
hand-in-coloring = { $game }. Your coloring: { $rows }
