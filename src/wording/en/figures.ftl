## Boards, steps and pages

# Stamped on a penny.
figure-penny = 1¢
figure-step-count = Step { $number } of { $total }
# $count is the message above.
figure-step-title = { $count }: { $title }
figure-later-page = { $title }, page { $page }
# On a brace. $count is text, such as 2k − 3.
figure-odd-run = { $size ->
    [single] { $count } square: odd
   *[several] { $count } squares: odd
  }
figure-centimeters = cm
figure-inches = in
figure-check-ruler = Print at 100% (actual size), and check this ruler against a real one.

## Paper Boxing: grids

figure-paper-boxing = Paper Boxing
figure-start = START
figure-trapped = trapped
figure-percent = { $percent }%
figure-under-one-percent = <1%
# $rows gives the numbers row by row.
figure-players-grid = { $name }'s grid: { $rows }.
figure-named-grid = The grid { $name }: { $rows }.
figure-lone-grid = A grid: { $rows }.
figure-empty-grid = An empty 4 by 4 grid with START at the top left.
figure-grid-path = The path from START: { $moves }.
figure-grid-trapped = It is marked as trapped.
figure-grid-choices = Marked as next steps: { $numbers }.
figure-mixes-note = Each player picks a move at random with these chances. No reply does better against them than the value.

## Paper Boxing: the sheet to play on

figure-cut-apart = Cut along the dashed lines, so that each player can fill in a grid in secret.
figure-name-blank = { $name }: ______________
figure-play-sheet = Two grids and a score sheet.
figure-how-to-play = How to play
figure-numbered-rule = { $number }. { $rule }
figure-rule-fill = In secret, fill { $whose ->
        [opponent] your opponent's grid
       *[own] your grid
    } with { $numbers ->
        [flexible] any numbers from 0 up that total 120
       *[standard] the numbers 1 to 15
    }. Then show both grids.
figure-rule-step = Each round, secretly step to a neighboring square that you have not visited. Diagonals count.
figure-rule-reveal = Reveal together. The higher number scores 1 point, and equal numbers score nothing.
figure-rule-knockdown = A round won by 10 or more is a knockdown, and scores 2.
figure-rule-knockout = 15 against 1 is a knockout: the 15 wins the match at once.
figure-rule-trapped = If you cannot move, you are trapped, and play 0 in every round that is left.
figure-rule-end = After 15 rounds, the player with more points wins.

## Paper Boxing: the score sheet

figure-sheet-round = Round
figure-sheet-margin = Margin
figure-sheet-score = Score
figure-sheet-point-to = Point to
figure-sheet-tie = tie
figure-sheet-knockdown = KD
figure-sheet-knockout = KO
figure-legend-rounds = Small numbers on the grids are rounds.
figure-legend-winner = A filled number won its round.
figure-legend-knockdown = { figure-sheet-knockdown } is a knockdown, worth 2.
figure-legend-knockout = { figure-sheet-knockout } is a knockout.
figure-legend-settled = The framed round settled the match.

## Paper Boxing: a match on a page, and a round on a slide

figure-trapped-from = { $name } was trapped from round { $round }.
figure-settled-in = Round { $round } settled the match.
# $slip says which move could not be played.
figure-stops-at-slip = Play stops at a slip. { $slip }.
figure-round-by-round = Round by round
figure-values-heading = The value after each round
figure-running-score = Running score
figure-margins-heading = Win small, lose big: the margin of each round
figure-margins-note = A margin of 1, the solid part of a bar, is enough to win. The rest is waste.
# $result says who took the round.
figure-round-title = Round { $round }: { $result }
figure-versus = vs
figure-round-score = Score { $first }–{ $second }
figure-round-description = The score is { $first }–{ $second }.
figure-round-value = Value for { $name }: { $value }

## Paper Boxing: the review

figure-review-title = Review: { $headline }
figure-review-meaning = The value is { $first }'s chance of winning less { $second }'s, if both play perfectly from there.
# On the axis, before round 1.
figure-review-start = start
figure-mark-mistake = ?
figure-mark-unlucky = ~
figure-mark-doomed = T
figure-review-legend = { figure-mark-mistake } is a mistake: a move that no optimal mix plays. { figure-mark-unlucky } is bad luck in a fair guess. { figure-mark-doomed } made a trap unavoidable.
figure-review-round = Round { $round }. { $remarks }
figure-review-round-values = Round { $round } ({ $before } to { $after }). { $remarks }

## Paper Boxing: bar charts

figure-bar-description = { $name }: { $label }.
figure-tournament-title = Which strategy wins?
figure-tournament-pairing = { $first } against { $second }
figure-tournament-share = { $share }% ({ $low } to { $high })
figure-tournament-note = Each bar is the share of matches won by the first strategy named, with a draw counting half. The whiskers are a 95% confidence interval: where they cross the dashed line, these matches do not tell the two apart.
figure-class-title = Did the winners win small?
figure-class-note = Each bar is the average margin of a round. Drawn and unfinished matches are left out.
