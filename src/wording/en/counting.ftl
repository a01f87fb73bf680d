## Placements of one penny, or of three or more

census-never-balanced = No placement leaves as many dark squares as light, and each paperclip covers one of each.
census-balanced-by-one = { $color ->
    [dark] Each paperclip covers one square of each color, so paperclips need the penny on a dark square.
   *[light] Each paperclip covers one square of each color, so paperclips need the penny on a light square.
}
census-balanced = Each paperclip covers one square of each color, so paperclips need { $dark } of the pennies on dark squares and { $light } on light.
census-all-won = { $count ->
    [one] That is enough: they win the one such placement.
   *[other] That is enough: they win all { $count } such placements.
}
# $cut of the $lost placements leave a square with no free neighbor.
census-some-lost = That is not enough: pennies still win { $lost } of { $count ->
    [one] { $count } such placement
   *[other] { $count } such placements
}, { $how ->
    [all] always by cutting off a square.
    [none] never by cutting off a single square.
   *[some] { $cut } of them by cutting off a square.
}
census-heading-dark = On dark
census-heading-light = On light
census-heading-placements = Placements
census-heading-paperclips = Paperclips win
census-heading-pennies = Pennies win
census-loss-title = { $stuck ->
    [1] Equal colors, but a square is cut off
   *[other] Equal colors, but too few neighbors
}
census-loss = { $pennies ->
    [one] The penny on { $squares } leaves
   *[other] The pennies on { $squares } leave
} { $each } of each color, yet pennies win. { $reason }
penny-map-bare = { $bare ->
    [0] Paperclips cannot cover all but one of the squares, whichever is left bare.
   *[other] On { $bare } of the { $squares } squares, a penny leaves a board that paperclips can cover.
}
penny-map-last = With pennies on { $fixed }, the last penny wins on { $wins ->
    [one] { $wins } square
   *[other] { $wins } squares
} and loses on { $losses }.
penny-map-and-balanced = { $summary } { $exceptions ->
    [one] On { $exceptions } square the penny leaves equal colors, and still wins.
   *[other] On { $exceptions } squares the penny leaves equal colors, and still wins.
}
terminal-equal-colors = equal colors are left
record-only-penny = Penny

## The covers, drawn

covers-game = { $pennies ->
    [0] { $board }
    [one] { $board } with this penny
   *[other] { $board } with these pennies
}
# $board is the message above.
covers-title-all = { $count ->
    [one] The only cover of the { $board }
   *[other] The { $count } covers of the { $board }
}
covers-title-sample = { $count ->
    [one] A random cover of the { $board }
   *[other] { $count } random covers of the { $board }
}
covers-sampled = There are { $covers } in all, and each had the same chance of being picked.
covers-sampled-of-many = The number of covers has { $digits } digits. Each had the same chance of being picked.
covers-rule = Every cover ends in one of two ways, so there are { $upright } + { $flat } = { $count }.
# $rest is the shorter board.
covers-end-upright = { $count } end in one upright paperclip. The frames hold every cover of the { $rest }.
covers-end-flat = { $count ->
    [one] { $count } ends in two flat paperclips. The frame holds the only cover of the { $rest }.
   *[other] { $count } end in two flat paperclips. The frames hold every cover of the { $rest }.
}
# $pieces is a list of squares.
covers-described = Cover { $number }: { $pieces }.

