### Typing a claim on the page, or building one from parts.

## How it was read

read-mended = We took “{ $typed }” to mean “{ $meant }”.
read-set-aside = We left out “{ $words }”.
read-reason = Your reason, “{ $words }”, is not checked.
unread-ending = Who wins when that happens? Say so, and we can test it.
unread-several-meanings = That could mean more than one thing.
unread-unknown-word = We do not know the word “{ $word }”.
unread-misplaced-word = We could not follow your sentence at “{ $word }”.
unread-hedge = With “{ $word }”, no game could show that you are wrong. What happens every time?
unread-unfinished = That is not a whole claim yet. Say who wins, and when.
unread-other-language = Your idea may well be right! But the computer can read only sentences in English.
unread-past-limit = That is too much to read at once. Try one short claim.

## The sentence so far

part-gap = ____
part-winner = { $winner ->
    [pennies] Pennies win
    [paperclips] Paperclips win
   *[gap] { part-gap } win
  }
built-claim = { part-winner } { $link } { $conditions }.
built-joined = { $first } { $joint } { $second }
built-always = { $winner ->
    [pennies] Pennies always win.
    [paperclips] Paperclips always win.
   *[gap] { part-gap } always win.
  }
part-count = { $count ->
    [1] one penny
    [2] two pennies
    [3] three pennies
   *[4] four pennies
  }
built-counted-claim = { $winner ->
    [pennies] With { part-count }, pennies win { $link } { $conditions }.
    [paperclips] With { part-count }, paperclips win { $link } { $conditions }.
   *[gap] With { part-count }, { part-gap } win { $link } { $conditions }.
  }
built-counted-always = { $winner ->
    [pennies] With { part-count }, pennies always win.
    [paperclips] With { part-count }, paperclips always win.
   *[gap] With { part-count }, { part-gap } always win.
  }
built-misfit = With { part-count }, we cannot test “{ $condition }”. Remove it, or go back to two pennies.
part-if = if
part-only-if = only if
part-exactly-when = exactly when
part-always = always
part-and = and
part-or = or

## Conditions, each with its denial. "lone" is for one penny, and "many" for three or four.

idea-lines = Rows and columns
idea-distance = How far apart
idea-places = Special squares
idea-colors = Dark and light
idea-board = The whole board

part-steps = { $steps ->
    [one] { $steps } step
   *[other] { $steps } steps
  }
part-same-row = { $sense ->
   *[so] the pennies are in the same row
    [not] the pennies are not in the same row
    [many-so] some two pennies are in the same row
    [many-not] no two pennies are in the same row
  }
part-same-column = { $sense ->
   *[so] the pennies are in the same column
    [not] the pennies are not in the same column
    [many-so] some two pennies are in the same column
    [many-not] no two pennies are in the same column
  }
part-same-diagonal = { $sense ->
   *[so] the pennies are on the same diagonal
    [not] the pennies are not on the same diagonal
    [many-so] some two pennies are on the same diagonal
    [many-not] no two pennies are on the same diagonal
  }
part-in-row = { $sense ->
   *[so] a penny is in row { $row }
    [not] neither penny is in row { $row }
    [lone-so] the penny is in row { $row }
    [lone-not] the penny is not in row { $row }
    [many-so] at least one penny is in row { $row }
    [many-not] no penny is in row { $row }
  }
part-in-column = { $sense ->
   *[so] a penny is in column { $column }
    [not] neither penny is in column { $column }
    [lone-so] the penny is in column { $column }
    [lone-not] the penny is not in column { $column }
    [many-so] at least one penny is in column { $column }
    [many-not] no penny is in column { $column }
  }
part-side-by-side = { $sense ->
   *[so] the pennies are side by side
    [not] the pennies are not side by side
    [many-so] some two pennies are side by side
    [many-not] no two pennies are side by side
  }
part-above = { $sense ->
   *[so] the pennies are side by side in a column
    [not] the pennies are not side by side in a column
    [many-so] some two pennies are side by side in a column
    [many-not] no two pennies are side by side in a column
  }
part-beside = { $sense ->
   *[so] the pennies are side by side in a row
    [not] the pennies are not side by side in a row
    [many-so] some two pennies are side by side in a row
    [many-not] no two pennies are side by side in a row
  }
part-corner-to-corner = { $sense ->
   *[so] the pennies are corner to corner
    [not] the pennies are not corner to corner
    [many-so] some two pennies are corner to corner
    [many-not] no two pennies are corner to corner
  }
part-knights-move = { $sense ->
   *[so] the pennies are a knight’s move apart
    [not] the pennies are not a knight’s move apart
    [many-so] some two pennies are a knight’s move apart
    [many-not] no two pennies are a knight’s move apart
  }
part-apart = { $sense ->
   *[so] the pennies are { part-steps } apart
    [not] the pennies are not { part-steps } apart
  }
part-farther-than = { $sense ->
   *[so] the pennies are more than { part-steps } apart
    [not] the pennies are at most { part-steps } apart
  }
part-even-distance = { $sense ->
   *[so] the pennies are an even number of steps apart
    [not] the pennies are an odd number of steps apart
  }
part-one-in-corner = { $sense ->
   *[so] a penny is in a corner
    [not] neither penny is in a corner
    [lone-so] the penny is in a corner
    [lone-not] the penny is not in a corner
    [many-so] at least one penny is in a corner
    [many-not] no penny is in a corner
  }
part-both-in-corners = { $sense ->
   *[so] both pennies are in corners
    [not] the pennies are not both in corners
    [many-so] every penny is in a corner
    [many-not] at least one penny is not in a corner
  }
part-opposite-corners = { $sense ->
   *[so] the pennies are in opposite corners
    [not] the pennies are not in opposite corners
    [many-so] some two pennies are in opposite corners
    [many-not] no two pennies are in opposite corners
  }
part-one-on-edge = { $sense ->
   *[so] a penny is on the edge
    [not] neither penny is on the edge
    [lone-so] the penny is on the edge
    [lone-not] the penny is not on the edge
    [many-so] at least one penny is on the edge
    [many-not] no penny is on the edge
  }
part-both-on-edge = { $sense ->
   *[so] both pennies are on the edge
    [not] the pennies are not both on the edge
    [many-so] the pennies are all on the edge
    [many-not] the pennies are not all on the edge
  }
part-one-in-middle = { $sense ->
   *[so] a penny is in the very middle
    [not] neither penny is in the very middle
    [lone-so] the penny is in the very middle
    [lone-not] the penny is not in the very middle
    [many-so] at least one penny is in the very middle
    [many-not] no penny is in the very middle
  }
part-both-in-middle = { $sense ->
   *[so] both pennies are in the very middle
    [not] the pennies are not both in the very middle
    [many-so] the pennies are all in the very middle
    [many-not] the pennies are not all in the very middle
  }
part-on-square = { $sense ->
   *[so] a penny is on ({ $column },{ $row })
    [not] neither penny is on ({ $column },{ $row })
    [lone-so] the penny is on ({ $column },{ $row })
    [lone-not] the penny is not on ({ $column },{ $row })
    [many-so] at least one penny is on ({ $column },{ $row })
    [many-not] no penny is on ({ $column },{ $row })
  }
part-one-on-dark = { $sense ->
   *[so] a penny is on a dark square
    [not] neither penny is on a dark square
    [lone-so] the penny is on a dark square
    [lone-not] the penny is not on a dark square
    [many-so] at least one penny is on a dark square
    [many-not] no penny is on a dark square
  }
part-both-on-dark = { $sense ->
   *[so] both pennies are on dark squares
    [not] the pennies are not both on dark squares
    [many-so] the pennies are all on dark squares
    [many-not] the pennies are not all on dark squares
  }
part-both-on-light = { $sense ->
   *[so] both pennies are on light squares
    [not] the pennies are not both on light squares
    [many-so] the pennies are all on light squares
    [many-not] the pennies are not all on light squares
  }
part-same-color = { $sense ->
   *[so] the pennies are on the same color
    [not] the pennies are on different colors
    [many-so] the pennies are all on the same color
    [many-not] the pennies are not all on the same color
  }
part-cut-off = { $sense ->
   *[so] a square is cut off
    [not] no square is cut off
  }
part-corner-trapped = { $sense ->
   *[so] a corner is trapped
    [not] no corner is trapped
  }
part-odd-part = { $sense ->
   *[so] some part has an odd number of squares
    [not] no part has an odd number of squares
  }
part-evenly-left = { $sense ->
   *[so] the same number of dark and light squares remain
    [not] different numbers of dark and light squares remain
  }
part-balanced = { $sense ->
   *[so] the board is balanced
    [not] the board is not balanced
  }
part-circuit = { $sense ->
   *[so] the board has a circuit
    [not] the board has no circuit
  }
part-typed = { $sense ->
   *[so] { $words }
    [not] not ({ $words })
  }
