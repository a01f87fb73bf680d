## Boards and winners
##
## Throughout this file, $color is dark or light, and $winner and $side are pennies or paperclips.

proof-headline = { $winner ->
    [pennies] Pennies win
   *[paperclips] Paperclips win
}
proof-side = { $side ->
    [pennies] pennies
   *[paperclips] paperclips
}
proof-rectangle = { $width } × { $height } board
proof-irregular-board = { $count ->
    [one] board of { $count } square
   *[other] board of { $count } squares
}
proof-nothing-to-cover = No square is left to cover.
proof-key-hole = A hole
proof-key-squares = { $color ->
    [dark] { $count ->
        [one] { $count } dark square
       *[other] { $count } dark squares
    }
   *[light] { $count ->
        [one] { $count } light square
       *[other] { $count } light squares
    }
}

## What each named board teaches

named-board-redux = Irregular, yet it has a circuit, so it obeys the color rule.
named-board-narrows = It can be covered, yet a quarter of the different-color placements lose.
named-board-mutilated = A chessboard less two opposite corners: counting colors shows that it has no cover.
named-board-ring = The board is its own circuit, so the two paths are plain to see.
named-board-tee = Pennies on the same color, at (1,2) and (3,2), and paperclips still win.
named-board-zigzag = As many dark squares as light, and still no cover.
named-board-handle = It obeys the color rule without having a circuit.
named-board-aztec = The Aztec diamond, of any order: very many covers, but from order 3 no circuit.
named-board-stairs = A staircase, of any height: the colors are never equal.

## The steps that open every proof

opening-board-title = The board
opening-rectangle = { $count ->
    [one] This { $width } × { $height } board has { $count } square, colored like a chessboard. A square is named by its column, then its row.
   *[other] This { $width } × { $height } board has { $count } squares, colored like a chessboard. A square is named by its column, then its row.
}
opening-irregular-board = { $count ->
    [one] This board has { $count } square, colored like a chessboard. A square is named by its column, then its row.
   *[other] This board has { $count } squares, colored like a chessboard. A square is named by its column, then its row.
}
opening-pennies-title = { $count ->
    [one] The penny
   *[other] The pennies
}
opening-one-penny = { $color ->
    [dark] The penny is on { $square }, a dark square.
   *[light] The penny is on { $square }, a light square.
}
opening-same-color = { $color ->
    [dark] The pennies are on { $first } and { $second }. Both squares are dark.
   *[light] The pennies are on { $first } and { $second }. Both squares are light.
}
# $color is that of the first square.
opening-different-colors = { $color ->
    [dark] The pennies are on { $first }, which is dark, and on { $second }, which is light.
   *[light] The pennies are on { $first }, which is light, and on { $second }, which is dark.
}
opening-many-pennies = The pennies are on { $squares }: { $dark } on dark squares and { $light } on light.
# $placed is one of the four messages above.
opening-pennies = { $free ->
    [0] { $placed }
    [one] { $placed } Can a paperclip cover the one square that is still free?
   *[other] { $placed } Can paperclips cover the { $free } squares that are still free?
}

## The step that closes a win for paperclips

finished-cover-title = The finished cover
finished-cover = { $clips ->
    [0] No square is left to cover, so paperclips win without laying one.
    [one] One paperclip covers both free squares. Paperclips win.
   *[other] { $clips } paperclips cover every free square exactly once. Paperclips win.
}
finished-cover-no-pennies = { $clips ->
    [one] One paperclip covers both squares. Paperclips win.
   *[other] { $clips } paperclips cover every square exactly once. Paperclips win.
}

## The proof by colors

by-colors-reason = Each paperclip covers one dark square and one light, but the free squares are { $dark } dark and { $light } light.
by-colors-count-title = { $color ->
    [dark] Count the dark squares
   *[light] Count the light squares
}
by-colors-count-more = { $color ->
    [dark] { $count ->
        [one] { $count } dark square is free. No paperclip can cover two of one color.
       *[other] { $count } dark squares are free. No paperclip can cover two of one color.
    }
   *[light] { $count ->
        [one] { $count } light square is free. No paperclip can cover two of one color.
       *[other] { $count } light squares are free. No paperclip can cover two of one color.
    }
}
by-colors-count-fewer = { $color ->
    [dark] { $count ->
        [0] No dark square is free. A paperclip always covers one square of each color, so none can be laid.
        [one] Only { $count } dark square is free. A paperclip always covers one square of each color, so at most { $count } can be laid.
       *[other] Only { $count } dark squares are free. A paperclip always covers one square of each color, so at most { $count } can be laid.
    }
   *[light] { $count ->
        [0] No light square is free. A paperclip always covers one square of each color, so none can be laid.
        [one] Only { $count } light square is free. A paperclip always covers one square of each color, so at most { $count } can be laid.
       *[other] Only { $count } light squares are free. A paperclip always covers one square of each color, so at most { $count } can be laid.
    }
}
by-colors-left-over = { $color ->
    [dark] { $count ->
        [one] However the paperclips are laid, at least { $count } dark square must be left over. Pennies win.
       *[other] However the paperclips are laid, at least { $count } dark squares must be left over. Pennies win.
    }
   *[light] { $count ->
        [one] However the paperclips are laid, at least { $count } light square must be left over. Pennies win.
       *[other] However the paperclips are laid, at least { $count } light squares must be left over. Pennies win.
    }
}
best-try-title = Something is always left over
best-try-key = { $count ->
    [one] { $count } square left over in this best try
   *[other] { $count } squares left over in this best try
}

## The proof by circuit
##
## $paths is how many paths the pennies leave, and $lengths lists their numbers of squares.
## The messages that end in -many are for more paths than are worth listing.

by-circuit-reason-no-pennies = The board has a circuit through every square, and paperclips go along it two squares at a time.
by-circuit-reason-two-pennies = { $paths ->
    [one] The board has a circuit through every square, and the pennies, on different colors, leave one path of { $lengths } squares along it, which paperclips cover two squares at a time.
   *[other] The board has a circuit through every square, and the pennies, on different colors, leave paths of { $lengths } squares along it, which paperclips cover two squares at a time.
}
by-circuit-reason = { $paths ->
    [one] The board has a circuit through every square, and the pennies leave one path of { $lengths } squares along it, which paperclips cover two squares at a time.
   *[other] The board has a circuit through every square, and the pennies leave paths of { $lengths } squares along it, which paperclips cover two squares at a time.
}
by-circuit-reason-many = The board has a circuit through every square, and the pennies leave { $paths } paths along it, which paperclips cover two squares at a time.
by-circuit-graph-title = The board as a graph
by-circuit-graph = Put a dot in each square, and join two dots when their squares share a side. Every line joins a dark square to a light one.
by-circuit-graph-lift-pennies = Lift the pennies for a moment. Put a dot in each square, and join two dots when their squares share a side. Every line joins a dark square to a light one.
by-circuit-found-title = A Hamiltonian circuit
by-circuit-found-reason = It visits each of the { $count } squares once and returns to its start.
by-circuit-route = This route visits each of the { $count } squares once and returns to its start. Along it, dark and light take turns.
by-circuit-comb = This comb visits each of the { $count } squares once and returns to its start. Along it, dark and light take turns.
# What to do at each numbered place on the comb. A board of two rows has no places 4 to 6.
by-circuit-moment = { $number ->
    [1] Start at the top left.
    [2] Go right to the end of the row.
    [3] { $rows ->
        [2] Go down, then left to the end.
       *[other] Go down the last column.
    }
    [4] Step left and climb…
    [5] …until just under the top row.
    [6] Step left, go down, and repeat.
   *[7] Climb back to the start.
}
by-circuit-cut-title = Cut the circuit
by-circuit-cut-no-pennies = Open the circuit at any place to make a path. It starts on one color and ends on the other, so it has an even number of squares.
by-circuit-cut-two-pennies = { $paths ->
    [one] Put the pennies back. They are side by side on the circuit and leave one path. It starts on one color and ends on the other, so it has an even number of squares.
   *[other] Put the pennies back. They are on different colors and cut the circuit in two. Each path starts on one color and ends on the other, so it has an even number of squares.
}
by-circuit-cut = { $paths ->
    [one] Put the pennies back. They cut the circuit into one path of { $lengths } squares. Each starts on one color and ends on the other, so it has an even number of squares.
   *[other] Put the pennies back. They cut the circuit into paths of { $lengths } squares. Each starts on one color and ends on the other, so it has an even number of squares.
}
by-circuit-cut-many = Put the pennies back. They cut the circuit into { $paths } paths. Each starts on one color and ends on the other, so it has an even number of squares.
by-circuit-odd-title = The circuit does not help
by-circuit-odd = The board has a circuit, but the pennies cut it into paths of { $lengths } squares. An odd path cannot be covered by itself, so this circuit does not settle the game.
by-circuit-odd-many = The board has a circuit, but the pennies cut it into { $paths } paths. An odd path cannot be covered by itself, so this circuit does not settle the game.
by-circuit-key-only-path = One path: { $count } squares
by-circuit-key-first-path = { $count ->
    [one] First path: { $count } square
   *[other] First path: { $count } squares
}
by-circuit-key-second-path = { $count ->
    [one] Second path: { $count } square
   *[other] Second path: { $count } squares
}
by-circuit-lay-only-title = Lay paperclips along the path
by-circuit-lay-only = { $clips ->
    [one] Start at { $start } and cover two squares at a time. Its { $squares } squares take { $clips } paperclip.
   *[other] Start at { $start } and cover two squares at a time. Its { $squares } squares take { $clips } paperclips.
}
by-circuit-lay-first-title = Cover the first path
by-circuit-lay-first = { $clips ->
    [one] Follow the first path. Start at { $start } and cover two squares at a time. Its { $squares } squares take { $clips } paperclip.
   *[other] Follow the first path. Start at { $start } and cover two squares at a time. Its { $squares } squares take { $clips } paperclips.
}
by-circuit-lay-second-title = Cover the second path
by-circuit-lay-second = { $clips ->
    [one] Do the same on the second path, from { $start }. Its { $squares } squares take { $clips } paperclip.
   *[other] Do the same on the second path, from { $start }. Its { $squares } squares take { $clips } paperclips.
}
by-circuit-lay-all-title = Lay paperclips along the paths
by-circuit-lay-all = Cover each path from one end, two squares at a time. Each is even, so nothing is left over.

## Why no circuit was found

no-circuit-title = There is no circuit
no-circuit-out-of-time-title = No circuit found in time
no-circuit-out-of-time = The search ran out of time, so the board may or may not have one.
no-circuit-no-loops = A circuit gives every square exactly two lines. One group of { proof-key-squares }, with { $square } among them, needs { $needed } lines in all. But their neighbors together can take only { $available }.
no-circuit-exhausted = A complete search ruled out every route: the squares split into loops, but never into one.
no-circuit-too-small = A circuit needs at least 4 squares, and this board has { $count }.
no-circuit-pieces = The board is in separate pieces, and a circuit cannot jump between them.
no-circuit-unequal-colors = Dark and light take turns along a circuit, so it needs as many of each. This board has { $dark } dark and { $light } light.
no-circuit-dead-end = The square { $square } is a dead end: a circuit could go in, but not come out.
no-circuit-splitter = The square { $square } is the only way between two parts of the board, so a circuit would visit it twice.
# $rule is one of the next two messages, and $clash one of the three after them.
no-circuit-forced = { $rule } { $clash }
no-circuit-forcing-rule = A square with only two neighbors left to use must join both.
no-circuit-forcing-example = A square with only two neighbors left to use, such as { $square }, must join both.
no-circuit-short-loop = The lines forced in this way close a loop of only { $count } squares.
no-circuit-crowded = The lines forced in this way meet three at a time at { $square }, where a circuit has only two.
no-circuit-starved = The lines forced in this way leave { $square } without both a way in and a way out.
no-circuit-key-piece = { $count ->
    [one] A piece of { $count } square
   *[other] A piece of { $count } squares
}
no-circuit-key-dead-end = A dead end
no-circuit-key-splitter = The only way through
no-circuit-key-beyond = The part beyond it
no-circuit-key-short-loop = Forced lines that close too soon
no-circuit-key-crowded = Three lines meet
no-circuit-key-starved = No way through
no-circuit-key-needy = A square of the group, which needs 2 lines
no-circuit-key-takes = The lines a neighbor can take: one from each square of the group that it touches, but never more than 2
no-circuit-key-forced = A forced line

## The proof by matching
##
## $color is that of the stuck squares, and their $neighbors have the other. There are always at least two
## stuck squares, except in the messages that end in -cut-off.

by-matching-reason-cover = { $clips ->
    [one] The free squares pair up into a cover of { $clips } paperclip.
   *[other] The free squares pair up into a cover of { $clips } paperclips.
}
by-matching-reason-cut-off = { $color ->
    [dark] The dark square { $square } has no free neighbor, so no paperclip can cover it.
   *[light] The light square { $square } has no free neighbor, so no paperclip can cover it.
}
by-matching-reason-few = { $color ->
    [dark] { $neighbors ->
        [one] The dark squares { $squares } have only { $neighbors } free light neighbor between them, so they cannot all be covered.
       *[other] The dark squares { $squares } have only { $neighbors } free light neighbors between them, so they cannot all be covered.
    }
   *[light] { $neighbors ->
        [one] The light squares { $squares } have only { $neighbors } free dark neighbor between them, so they cannot all be covered.
       *[other] The light squares { $squares } have only { $neighbors } free dark neighbors between them, so they cannot all be covered.
    }
}
# $count is at least 5, and $neighbors at least 4.
by-matching-reason-many = { $color ->
    [dark] There are { $count } dark squares that have only { $neighbors } free light neighbors between them, so they cannot all be covered.
   *[light] There are { $count } light squares that have only { $neighbors } free dark neighbors between them, so they cannot all be covered.
}
by-matching-count-title = Counting does not settle it
by-matching-count = The free squares are { $count } dark and { $count } light. A cover needs equal counts, but equal counts do not promise a cover.
# $reason says why no circuit was found.
by-matching-no-circuit = { $reason } So we try to pair up the squares directly.
by-matching-title-cut-off = A square is cut off
by-matching-cut-off = Look at { $square }. It has no free neighbor, so no paperclip can cover it.
by-matching-stuck-title = Squares that need partners
by-matching-stuck = { $color ->
    [dark] Look at these { $count } dark squares. To be covered, each needs a free light neighbor all to itself.
   *[light] Look at these { $count } light squares. To be covered, each needs a free dark neighbor all to itself.
}
by-matching-neighbors-title = Too few neighbors
by-matching-neighbors = { $color ->
    [dark] { $neighbors ->
        [one] Between them, the { $count } dark squares have only { $neighbors } free light neighbor. There are too few to go round.
       *[other] Between them, the { $count } dark squares have only { $neighbors } free light neighbors. There are too few to go round.
    }
   *[light] { $neighbors ->
        [one] Between them, the { $count } light squares have only { $neighbors } free dark neighbor. There are too few to go round.
       *[other] Between them, the { $count } light squares have only { $neighbors } free dark neighbors. There are too few to go round.
    }
}
by-matching-key-neighbors = { $color ->
    [dark] { $neighbors ->
        [one] { $neighbors } free light neighbor
       *[other] { $neighbors } free light neighbors
    }
   *[light] { $neighbors ->
        [one] { $neighbors } free dark neighbor
       *[other] { $neighbors } free dark neighbors
    }
}
by-matching-left-over = However paperclips are laid, something is left over. Pennies win.

## The proof by induction
##
## $case is A (the smaller window is at the left end), B (in the middle) or C (at the right end).
## $small and $large are sizes such as 4 × 2. $end is base or far-apart: where the shrinking stops.

by-induction-size = { $width }{ "\u00A0" }×{ "\u00A0" }2
by-induction-reason-at-once = { $end ->
    [base] { $winner ->
        [pennies] This is the 2 × 2 base case, and it has no cover.
       *[paperclips] This is the 2 × 2 base case, and it has a direct cover.
    }
   *[far-apart] { $winner ->
        [pennies] This is a far-apart case, and it has no cover.
       *[paperclips] This is a far-apart case, and it has a direct cover.
    }
}
# $cases is a list of the next message.
by-induction-reason = { $end ->
    [base] { $winner ->
        [pennies] The board shrinks by { $cases } to the 2 × 2 base, which has no cover, and so the board has none either.
       *[paperclips] The board shrinks by { $cases } to the 2 × 2 base, whose cover builds back up to a cover of the board.
    }
   *[far-apart] { $winner ->
        [pennies] The board shrinks by { $cases } to a far-apart case, which has no cover, and so the board has none either.
       *[paperclips] The board shrinks by { $cases } to a far-apart case, whose cover builds back up to a cover of the board.
    }
}
by-induction-case = { $times ->
    [one] case { $case }
   *[other] case { $case } ({ $times } times)
}
by-induction-shrink-title = Case { $case }: shrink to { $small }
by-induction-shrink-board = { $case ->
    [A] Both pennies fit in a { $small } window at the left end of the { $large } board. Set aside the 2 × 2 block on the right, and look at the smaller game.
    [B] Both pennies fit in a { $small } window in the middle of the { $large } board. Set aside one column at each end, and look at the smaller game.
   *[C] Both pennies fit in a { $small } window at the right end of the { $large } board. Set aside the 2 × 2 block on the left, and look at the smaller game.
}
by-induction-shrink-window = { $case ->
    [A] Both pennies fit in a { $small } window at the left end of the { $large } window. Set aside the 2 × 2 block on the right, and look at the smaller game.
    [B] Both pennies fit in a { $small } window in the middle of the { $large } window. Set aside one column at each end, and look at the smaller game.
   *[C] Both pennies fit in a { $small } window at the right end of the { $large } window. Set aside the 2 × 2 block on the left, and look at the smaller game.
}
by-induction-far-apart-title = Far apart: case { $number } of 4
# $pennies is one of the next two messages.
by-induction-far-apart = The pennies are too far apart for { $columns } columns, so the window cannot shrink. { $pennies }
by-induction-far-pennies = { $number ->
    [1] One penny is at the top left, and the other is at the top of the next-to-last column.
    [2] One penny is at the top left, and the other is at the bottom of the next-to-last column.
    [3] One penny is at the top left, and the other is at the top of the last column.
   *[4] One penny is at the top left, and the other is at the bottom of the last column.
}
# $imagine is the next message.
by-induction-far-pennies-reflected = { $number ->
    [1] { $imagine } Then one penny is at the top left, and the other is at the top of the next-to-last column.
    [2] { $imagine } Then one penny is at the top left, and the other is at the bottom of the next-to-last column.
    [3] { $imagine } Then one penny is at the top left, and the other is at the top of the last column.
   *[4] { $imagine } Then one penny is at the top left, and the other is at the bottom of the last column.
}
by-induction-imagine = { $reflection ->
    [left-to-right] Imagine it reflected left to right.
    [top-to-bottom] Imagine it reflected top to bottom.
   *[both] Imagine it reflected both ways.
}
by-induction-base-title = The base case, 2 × 2
by-induction-base-covered = The pennies are side by side, so one paperclip covers the other two squares.
by-induction-base-uncovered = The pennies are on a diagonal. The other two squares share no side, so they have no cover.
by-induction-direct-title = A direct cover
by-induction-direct = The pennies are on different colors. Paperclips lie flat along both rows.
by-induction-direct-upright = The pennies are on different colors. Paperclips lie flat along both rows, and one stands upright in the end column.
by-induction-forced-title = Every paperclip is forced
by-induction-forced = { $clips ->
    [one] The square { $first } has only one free neighbor, so its paperclip must lie flat. One row has a run of odd length, and { $stranded } is left over.
   *[other] The square { $first } has only one free neighbor, so its paperclip must lie flat. That forces the next to lie flat, and so on. One row has a run of odd length, and { $stranded } is left over.
}
# $reason says why the whole board, which did not shrink, has no cover.
by-induction-lost-at-once = { $reason } Pennies win.
by-induction-key-stranded = Cannot be covered
by-induction-build-title = Case { $case }: build up to { $large }
by-induction-build = { $case ->
    [A] The { $small } window is covered. Two more paperclips fill the block on the right, and now { $large } is covered too.
    [B] The { $small } window is covered. One upright paperclip fills each end column, and now { $large } is covered too.
   *[C] The { $small } window is covered. Two more paperclips fill the block on the left, and now { $large } is covered too.
}
by-induction-key-added = Added in this step
by-induction-converse-title = Case { $case }: what if { $large } had a cover?
by-induction-converse = Suppose { $large } had a cover. Beyond an edge of the { $small } window lies an even number of squares, so paperclips cross it two at a time or not at all.
# $suppose is the message above.
by-induction-converse-no-room = { $suppose } A penny leaves no room for two, so none cross, and the window has a cover of its own.
by-induction-key-crossing = A pair that might cross
by-induction-turn-title = Turn the pair upright
by-induction-turn = Turned upright, a crossing pair covers the same four squares. Now nothing crosses, so a cover of { $large } would give a cover of the { $small } window.
by-induction-no-cover-title = So there is no cover
by-induction-no-cover = A cover of the board would give a cover of each smaller window in turn, down to this one. This window has none, so the board has none. Pennies win.

## Where the last penny wins, and games that break the color rule

penny-map-title = { $pennies ->
    [1] The squares that can be left bare
    [2] Where the second penny wins
   *[other] Where the last penny wins
}
# $rule is the next message.
penny-map-summary = { $color ->
    [dark] { $wins ->
        [one] With the first penny on { $first }, a dark square, the second penny wins on { $wins } square and loses on { $losses }. { $rule }
       *[other] With the first penny on { $first }, a dark square, the second penny wins on { $wins } squares and loses on { $losses }. { $rule }
    }
   *[light] { $wins ->
        [one] With the first penny on { $first }, a light square, the second penny wins on { $wins } square and loses on { $losses }. { $rule }
       *[other] With the first penny on { $first }, a light square, the second penny wins on { $wins } squares and loses on { $losses }. { $rule }
    }
}
penny-map-rule = { $exceptions ->
    [0] No square breaks the color rule.
    [one] The color rule fails on { $exceptions } square.
   *[other] The color rule fails on { $exceptions } squares.
}
penny-map-key-pennies = { $pennies ->
    [1] Penny here: pennies win
    [2] Second penny here: pennies win
   *[other] Last penny here: pennies win
}
penny-map-key-paperclips = { $pennies ->
    [1] Can be left bare: paperclips win
    [2] Second penny here: paperclips win
   *[other] Last penny here: paperclips win
}
penny-map-key-exception = { $pennies ->
    [2] Breaks the color rule
   *[other] Equal colors are left, yet pennies win
}
rule-exception-title = { $winner ->
    [pennies] Different colors, yet pennies win
   *[paperclips] Same color, yet paperclips win
}
rule-exception = { $winner ->
    [pennies] The pennies on { $first } and { $second } are on different colors, yet pennies win. { $reason }
   *[paperclips] The pennies on { $first } and { $second } are on the same color, yet paperclips win. { $reason }
}
rule-exception-key-cut-off = Cut off
rule-exception-key-stuck = { $count } squares need partners
rule-exception-key-neighbors = { $count ->
    [one] { $count } free neighbor
   *[other] { $count } free neighbors
}

## Descriptions, for a reader who cannot see the picture

diagram-title-rectangle = { $width } × { $height } board
diagram-title-irregular = { $count ->
    [one] Board of { $count } square
   *[other] Board of { $count } squares
}
diagram-empty = { $title }, empty.
# $shown is a list of the diagram-shows messages.
diagram-with = { $title }, with { $shown }.
diagram-shows-pennies = { $count ->
    [one] a penny on { $squares }
   *[other] pennies on { $squares }
}
diagram-shows-graph = its graph
diagram-shows-circuit = a circuit through every square
diagram-shows-path = a path along its circuit
diagram-shows-uncounted-clips = paperclips
diagram-shows-clips = { $count ->
    [one] { $count } paperclip
   *[other] { $count } paperclips
}
# $count is there for languages in which "highlighted" agrees with the $squares.
diagram-shows-highlight = { $squares } highlighted
diagram-shows-stuck = too few neighbors for { $squares }
diagram-shows-window = a window from { $from } to { $to }
diagram-shows-odd-run = { $size ->
    [single] the square { $to } left over
   *[several] an odd run of squares from { $from } to { $to }, whose last is left over
}
diagram-shows-label = the label “{ $words }” at { $square }
diagram-shows-arrow = an arrow from { $from } to { $to }
# A line of a key, read out as a sentence.
diagram-key-label = { $label }.
# $text is by-circuit-moment, which is a sentence already, except that the fourth trails off.
diagram-key-moment = { $number ->
    [4] { $text }.
   *[other] { $text }
}

