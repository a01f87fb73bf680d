## Other pieces
##
## Throughout this file, $piece is a piece's name, such as "L-tromino", and $pieces is its plural.

pieces-family = { $count ->
    [one] { $size ->
        [1] monomino
        [2] domino
        [3] tromino
        [4] tetromino
       *[5] pentomino
    }
   *[other] { $size ->
        [1] monominoes
        [2] dominoes
        [3] trominoes
        [4] tetrominoes
       *[5] pentominoes
    }
}
# $count is there for languages in which the shape agrees with the $family.
pieces-name = { $shape ->
    [only] { $family }
    [straight] straight { $family }
    [square] square { $family }
   *[letter] { $letter }-{ $family }
}
pieces-headline = { $status ->
    [found] There is a cover
    [none] There is no cover
   *[unknown] Unknown
}
pieces-headline-and-reason = { $headline }. { $reason }
# $game names the board and its pennies.
pieces-game-title = { $game }: { $pieces }
pieces-question-title = The question
pieces-question = { $pennies ->
    [0] { pieces-can-they }
    [one] The penny is on { $squares }. { pieces-can-they }
   *[other] The pennies are on { $squares }. { pieces-can-they }
}
pieces-can-they = { $free ->
    [one] Can { $pieces } cover the one free square?
   *[other] Can { $pieces } cover the { $free } free squares?
} A piece may be turned and flipped.
pieces-covered = { $count ->
    [0] No square is left to cover.
    [one] One { $pieces } covers every free square.
   *[other] { $count } { $pieces } cover every free square exactly once.
}
pieces-exhausted = The computer tried every way to lay { $pieces }, and none covers the board. It found no coloring that shows why, so only that search says so.
pieces-unknown = The search stopped before it found a cover by { $pieces }, or a reason why there is none.
pieces-try-key = { $count ->
    [one] This try leaves { $count } square bare
   *[other] This try leaves { $count } squares bare
}
pieces-count-of-covers = { $pennies ->
    [0] The { $board }
    [one] The { $board }, with a penny on { $squares },
   *[other] The { $board }, with pennies on { $squares },
} { $size ->
    [none] has no cover by { $pieces }.
    [single] has exactly 1 cover by { $pieces }.
   *[several] has { $covers } covers by { $pieces }.
}
diagram-shows-pieces = { $count ->
    [one] { $count } piece laid
   *[other] { $count } pieces laid
}
diagram-shows-sample = one { $piece } at its side
diagram-shows-shaded = shading on { $squares }
# $label is a letter or a number.
diagram-shows-paint = { $label } on { $squares }

## Sheets, maps and puzzles for other pieces

# $covers is a title such as "The 4 covers of the 4 × 3 board".
pieces-covers-title = { $covers } by { $pieces }
pieces-survey = { $pennies ->
    [one] Placements of one penny that leave a cover by { $pieces }: { $covered } of { $placements }.
   *[other] Placements of { $pennies } pennies that leave a cover by { $pieces }: { $covered } of { $placements }.
}
pieces-map-title = Which square can be left bare?
pieces-map = { $pennies ->
    [0] { $which ->
        [any] Any one square can be left bare.
        [none] Whichever square is left bare, the rest cannot be covered.
       *[some] The bare square can only be { $squares }.
    }
   *[other] { $which ->
        [any] Besides { $fixed }, any one square can be left bare.
        [none] Whichever square is left bare besides { $fixed }, the rest cannot be covered.
       *[some] Besides { $fixed }, the bare square can only be { $squares }.
    }
}
pieces-map-key = Can be left bare
pieces-puzzles-title = Pennies vs { $pieces }
pieces-puzzles-task = Can { $pieces } cover every square that has no penny? A piece may be turned and flipped. Draw a cover, or say why there is none.
pieces-puzzle-blank = { $number }. A cover? __________
pieces-puzzle-blank-aloud = { $number }. A cover?
pieces-puzzle-blank-in-lesson = A cover? __________
pieces-puzzle-yes = { $number }. Yes
pieces-puzzle-no = { $number }. No. { $detail }
pieces-detail-area = { $free } is not a multiple of { $size }
pieces-detail-stranded = No piece fits where it is shaded
pieces-detail-search = A search tried every way
# $squares is from pieces-squares, and $number and $sum are from pieces-bounded.
pieces-detail-count = { $count ->
    [one] It has { $squares }, but { $count } piece covers { $number }
   *[other] It has { $squares }, but { $count } pieces cover { $number }
}
pieces-detail-sum = The board totals { $total }, but a cover would total { $sum }

## The proof by coloring, for other pieces

pieces-area = Each { $piece } covers { $size } squares, and { $free }, the number of free squares, is not a multiple of { $size }. At least { $left } must be left over.
pieces-stranded-title = No piece fits
pieces-stranded = { $count ->
    [one] However it is turned, no { $piece } can cover the marked square.
   *[other] However it is turned, no { $piece } can cover any of the { $count } marked squares.
}
# $way is count if squares are counted, or add if their numbers are added.
pieces-color-title = { $way ->
    [add] Number the squares
   *[count] Color the board
}
pattern-checkers = Shade the board like a chessboard.
pattern-every-other-column = Shade every other column.
pattern-every-other-row = Shade every other row.
# $colors is a list of letters.
pattern-stripes = { $lines ->
    [columns] Give the columns the colors { $colors } in turn.
    [rows] Give the rows the colors { $colors } in turn.
    [rising] Give the diagonals that climb to the right the colors { $colors } in turn.
   *[falling] Give the diagonals that fall to the right the colors { $colors } in turn.
}
pattern-blocks = Shade the board like a chessboard of 2 × 2 blocks.
pattern-dots = Shade { $first }, and repeat it every { $gap } columns and every { $gap } rows.
pattern-region = Shade the part of the board that no piece can reach out of.
pattern-shaded = Shade the squares as shown.
pattern-numbers = Write a number on each square, as shown.
pattern-given = Color the squares as shown.
# $values is a list such as "A = 1 and B = −2".
pattern-given-values = Give each color a number: { $values }.
# $number is one number or a list such as "1 or 3", and $count is the last of them. $colors is a list of letters.
pieces-squares = { $count ->
    [one] { $what ->
        [shaded] { $number } shaded square
        [white] { $number } white square
       *[lettered] { $number } square of color { $colors }
    }
   *[other] { $what ->
        [shaded] { $number } shaded squares
        [white] { $number } white squares
       *[lettered] { $number } squares of color { $colors }
    }
}
pieces-bounded = { $bound ->
   *[exactly] exactly { $number }
    [most] at most { $number }
    [least] at least { $number }
    [even] an even number
    [odd] an odd number
    [multiple] a multiple of { $modulus }
    [remainder] { $number } more than a multiple of { $modulus }
}
# Below, $squares is from pieces-squares, $number and $sum are from pieces-bounded, and $needed is pieces-needed.
pieces-rule-title = What one piece covers
pieces-one-of-each = Wherever it lies, each { $piece } covers exactly one square of each color.
pieces-rule-bound = { $bound ->
   *[exactly] Wherever it lies, each { $piece } covers exactly { $squares }.
    [most] Wherever it lies, each { $piece } covers at most { $squares }.
    [least] Wherever it lies, each { $piece } covers at least { $squares }.
}
pieces-rule-remainder = Wherever it lies, each { $piece } covers { $squares }: always { $number }.
pieces-rule-sum = Wherever it lies, the numbers under each { $piece } add up to { $sum }.
pieces-count-title = { $way ->
    [add] Add up the board
   *[count] Count the squares
}
pieces-total-count = Count only the free squares. The board has { $squares }.
pieces-total-sum = The numbers on all the free squares add up to { $total }.
pieces-needed = { $count ->
    [one] A cover of the { $free } free squares would have { $count } piece
   *[other] A cover of the { $free } free squares would have { $count } pieces
}
pieces-but-bound = { $bound ->
   *[exactly] { $needed }, and so would cover exactly { $squares }. But the board has { $total }.
    [most] { $needed }, and so would cover at most { $squares }. But the board has { $total }.
    [least] { $needed }, and so would cover at least { $squares }. But the board has only { $total }.
}
# $each is what one piece covers: an odd number, or some other kind. $found is from pieces-bounded.
pieces-but-remainder = { $each ->
    [odd] { $needed }, and { $count } odd numbers add up to { $number }. But the board has { $squares }, and { $total } is { $found }.
   *[alike] { $needed }, and what they cover would add up to { $number }. But the board has { $squares }, and { $total } is { $found }.
}
pieces-but-sum = { $needed }, and so the numbers under it would add up to { $sum }. But they add up to { $total }.
pieces-but-sum-remainder = { $needed }, and so the numbers under it would add up to { $sum }. But they add up to { $total }, which is { $found }.
pieces-no-mix = No mix of { $count } pieces covers just the colors of the free squares. The computer tried every mix.

## Golomb's induction

# $covered is pieces-covered.
golomb-reason = { $covered } One at the center leaves four smaller boards that each lack a square, and so on down to 2 × 2.
golomb-quarters-title = Cut the board into quarters
golomb-quarters = Each quarter is a { $half } × { $half } board. One of them lacks a square, because of the penny on { $penny }. The other three lack none.
golomb-center-title = One tromino at the center
golomb-center = Lay a tromino on the corners of the three whole quarters. Now all four are { $half } × { $half } boards that lack one square: the same puzzle, only smaller.
golomb-again-title = The same in each block
golomb-again = Cut each of the { $count } blocks of { $side } × { $side } into quarters, and lay a tromino at its center. That leaves { $quarters } blocks of { $half } × { $half } that each lack one square.
golomb-base-title = The smallest boards
golomb-base = { $count ->
    [one] A 2 × 2 board that lacks one square is itself an L-tromino.
   *[other] A 2 × 2 block that lacks one square is itself an L-tromino. Lay one in each of the { $count } blocks.
}

