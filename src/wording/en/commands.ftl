## Verdicts

winner-sentence =
    { $winner ->
        [paperclips] Paperclips win.
       *[pennies] Pennies win.
    }
winner-and-reason =
    { $winner ->
        [paperclips] Paperclips win. { $reason }
       *[pennies] Pennies win. { $reason }
    }
game-title =
    { $count ->
        [0] { $board }
        [one] { $board }, penny on { $squares }
       *[other] { $board }, pennies on { $squares }
    }
circuit-headline =
    { $status ->
        [found] The board has a circuit
        [none] The board has no circuit
       *[unknown] Unknown
    }
circuit-and-reason =
    { $status ->
        [found] The board has a circuit. { $reason }
        [none] The board has no circuit. { $reason }
       *[unknown] Unknown. { $reason }
    }
circuit-not-sought = No circuit was sought: the answer does not need one.

## Counting and analyzing

# $covers is text, since it can have hundreds of digits; $size stands in for its plural.
count-of-covers =
    { $pennies ->
        [0] The { $board }
        [one] The { $board }, with a penny on { $squares },
       *[other] The { $board }, with pennies on { $squares },
    } { $size ->
        [none] has no cover.
        [single] has exactly 1 cover.
       *[several] has { $covers } covers.
        [huge] has { $covers } covers, a number of { $digits } digits.
    }
boards-found =
    { $count ->
        [one] { $count } connected board
       *[other] { $count } connected boards
    } of { $squares ->
        [one] { $squares } square
       *[other] { $squares } squares
    }
boards-turned-alike = Turned and mirrored boards count as one.
boards-most-compact =
    { $count ->
        [one] The most compact is shown.
       *[other] The { $count } most compact are shown.
    }
analysis-no-room = The board has no room for two pennies.
analysis-totals =
    { $count ->
        [one] Of { $count } placement, paperclips win { $paperclips } and pennies win { $pennies }.
       *[other] Of { $count } placements, paperclips win { $paperclips } and pennies win { $pennies }.
    }
analysis-share =
    { $bound ->
       *[exact] { $count } ({ $percent }%)
        [under] { $count } (under { $percent }%)
        [over] { $count } (over { $percent }%)
    }
analysis-color-rule =
    { $exceptions ->
        [0] The color rule holds: paperclips win exactly when the pennies are on different colors.
        [one] The color rule fails, with { $exceptions } exception.
       *[other] The color rule fails, with { $exceptions } exceptions.
    }
analysis-rule-bars-circuit = A board with a circuit obeys the color rule, and this one does not.

## Sheets of boards

sheet-of-boards =
    { $count ->
        [one] { $count } board
       *[other] { $count } boards
    }
puzzles-title = Pennies vs Paperclips
puzzles-key-title = { $title }: key
puzzles-task = Can paperclips cover every square that has no penny? Each covers two squares that share a side. Draw a cover, or say why there is none.
puzzles-legend = Any full cover is right; one is shown.
puzzles-legend-with-marks = Any full cover is right; one is shown. Diamonds mark squares with too few neighbors, and rings mark those neighbors.
puzzle-blank = { $number }. Winner: ______________
puzzle-blank-aloud = { $number }. Winner:
puzzle-blank-in-lesson = Winner: __________
puzzle-key-cover = { $number }. Paperclips win
puzzle-key-colors = { $number }. Pennies win: { $dark } dark and { $light } light are free
puzzle-key-stuck = { $number }. Pennies win: too few neighbors
puzzle-detail-colors = { $dark } dark and { $light } light are free
puzzle-detail-stuck = Too few neighbors
obstruction-legend =
    { $neighbors ->
        [0] A diamond has no free neighbor.
       *[other] The diamonds outnumber their free neighbors, the rings.
    }
forced-legend = Each paperclip forces the next, and the crossed square is left over.
record-title =
    { $count ->
        [one] Record table
       *[other] Record tables
    }
record-description =
    A table for { $count ->
        [one] { $count } game
       *[other] { $count } games
    } on the { $board }, with the columns { $columns }.
record-description-example = { $table } Its example has { $pennies ->
        [one] a penny
       *[other] pennies
    } on { $squares }. { $headline }.
record-game = Game
record-penny = Penny { $number }
record-winner = Winner
record-example = Example
record-example-winner =
    { $winner ->
        [paperclips] Paperclips
       *[pennies] Pennies
    }
step-key-title = Key

## The key under a board that is drawn in characters

terminal-first-penny = first penny
terminal-pennies-win = pennies win
terminal-paperclips-win = paperclips win
terminal-needs-a-partner = needs a partner
terminal-their-only-neighbors = their only neighbors
terminal-dark-square = dark square
terminal-light-square = light square
terminal-not-visited = not visited
terminal-no-paperclip = no paperclip
terminal-visited-again = visited again
terminal-more-than-one-paperclip = more than one paperclip
terminal-end-of-a-jump = end of a jump
terminal-not-side-by-side = not side by side
terminal-free-neighbor = free neighbor
terminal-marked = marked
terminal-penny = penny
terminal-breaks-the-color-rule = breaks the color rule
terminal-paperclip = paperclip
terminal-square = square
terminal-gap = gap

## Values in a lesson's text

field-yes = yes
field-no = no

## Paper Boxing: the commands

scores-round = Round
scores-won-by = Won by
scores-score = Score
scores-value = Value
scores-tie = tie
replay-title = { $first } against { $second }
class-title = The class's matches
class-tally =
    { $files ->
        [one] { $replayed } of { $files } file replayed: { $won } won, { $drawn } drawn and { $unfinished } in progress.
       *[other] { $replayed } of { $files } files replayed: { $won } won, { $drawn } drawn and { $unfinished } in progress.
    }
class-margins = The winners of matches won their rounds by { $winners } on average, and the losers by { $losers }.
class-winners-margin = Winners' winning margin
class-losers-margin = Losers' winning margin
solved-title = The value for { $name } is { $value }
solved-summary = { $headline }. { $rules }. The value is { $first }'s chance of winning less { $second }'s, if both play perfectly.
tournament-conditions =
    { $rules }. { $deals ->
        [one] { $deals } deal
       *[other] { $deals } deals
    } of { $grids ->
        [0] random grids
       *[other] the class's { $grids } grids
    }, each played from both sides; seed { $seed }.
tournament-avoids-traps = Every strategy looks ahead for traps.

## Paper Boxing at the keyboard

keyboard-welcome = Paper Boxing. { $rules }.
keyboard-how-to-move = Move by direction (E, SW) or by number. `quit` stops; the match is saved after every round.
keyboard-round = Round { $number }. Score { $first }–{ $second }.
keyboard-plays = { $name } plays { $step }.
keyboard-fill-own = { $name }, fill your grid: { $numbers }, row by row after START. Enter alone gives a random grid.
keyboard-fill-other = { $name }, fill { $other }'s grid: { $numbers }, row by row after START. Enter alone gives a random grid.
keyboard-standard-numbers = 1 to 15 in any order
keyboard-flexible-numbers = fifteen numbers that total 120
keyboard-numbers-so-far = { $count } of 15 so far
keyboard-hidden = { $prompt } (hidden)
keyboard-try-again = Try again: { $why }
keyboard-secret-slip = That is not one of the moves, or is a number that two of them share. Try again.

