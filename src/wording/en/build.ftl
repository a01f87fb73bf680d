
### The Build view, where a pupil makes the proof. A task says what to do now, in one sentence of two short lines
### where it can. The page's scripts are handed the messages whose ids start with `page-`.

## The view

page-view-build = Build
page-build-ladder = Challenges
page-build-rung = { $state ->
    [done] Challenge { $number }, done: { $title }
   *[open] Challenge { $number }: { $title }
  }
page-build-next = Next: { $title }
page-build-restart = Start again
page-build-check = Check
page-build-download = Download my proof
page-build-closed = The loop is closed. Your next tap puts down a penny.
page-build-in-hand-in = This proof goes in the file that you hand in.
page-build-in-sheet = To hand your work in, press "Download the sheet" under Play.
page-build-cannot-close = The loop cannot close from { $end }. To go back, tap a square further along your line.
page-record-built = The sheet also holds the proofs that you finished in Build.
page-build-how-title = With a keyboard
page-build-how = On the board, the arrows move and Enter taps a square. Shift with an arrow drags.
page-build-not-beside = { $square } is not beside the end of your line. Go on from { $end }, one square at a time.
page-build-drag-from-end = Drag from the end of your line, at { $end }.
page-build-taken = { $square } is not part of this step.
page-build-your-proof = Your proof
page-build-to-prove = To prove:
page-build-lines-left = Lines to choose from
page-build-take-out = Take out: { $line }
page-build-in-window = in the window
page-build-counted = counted as { $number }
page-build-line-to = line to { $square }
page-build-line-end = end of the line
build-title = { $challenge ->
   *[circuit] One circuit, every game
    [colors] Count the colors
    [induction] Shrink the board
    [gomory] Gomory's theorem
    [redux] A circuit round a hole
    [stuck] When counting fails
    [narrows] The narrows
  }
build-finished = Your proof is finished, so download it or try another challenge.
build-choose = Choose “{ $answer }”
build-count-label = How many?
build-count-wrong = It is not { $count }. Tap the squares one by one to number them, and leave out the pennies.
build-count-unread = Type the number in digits, such as 12.
build-count-nudge = Tap each square as you count it, and it gets a number.
build-count-these = Count the squares that are framed.
build-count-answer = There are { $count }.

## A circuit

build-draw = Draw one loop that goes through every square exactly once.
build-draw-how = Drag from square to square, or tap them in turn.
build-draw-so-far = { $count ->
    [one] Good so far: { $count } square to go.
   *[other] Good so far: { $count } squares to go.
  }
build-draw-closed-early = { $count ->
    [one] Your loop misses the marked square.
   *[other] Your loop misses the { $count } marked squares.
  }
build-draw-dead-end = This line cannot become a loop through every square.
build-draw-go-back = { $fault } To change your line, tap the square that it should go on from.
build-draw-nudge = A corner has only two neighbors, so the loop must use both.
build-circuit-drawn = That is a circuit: one loop through all { $count } squares!
build-pennies = Tap one dark square and one light square to put pennies on them.
build-pennies-second = { $color ->
    [light] That square is light. Now tap a dark one.
   *[dark] That square is dark. Now tap a light one.
  }
build-pennies-same-color = { $color ->
    [light] Both pennies are on light squares, which leaves an odd path. Tap a dark square.
   *[dark] Both pennies are on dark squares, which leaves an odd path. Tap a light square.
  }
build-pennies-nudge = The dark squares are the gray ones. Any dark one and any light one will do.
build-pennies-try = Try a penny on { $square }.
build-cut = { $paths ->
    [one] The pennies are next to each other on your circuit, so they leave one path.
   *[other] The pennies cut your circuit into two paths.
  }
# A $path is one of the next two messages.
build-first-path = the blue path with the solid edge
build-second-path = the orange path with the dashed edge
build-count-path = Count the squares on { $path }.
build-path-counted = Yes, { $count }, which is even. Now the other path.
build-lay = Drag along each path to cover it with paperclips.
build-lay-one-even = Yes, { $count }. That is even, so the path splits into pairs. Tapping a pair works too.
build-lay-two-even = Yes. { $first } and { $second } are both even, so each path splits into pairs. Tapping a pair works too.
build-lay-so-far = { $count ->
    [one] Good so far: { $count } paperclip to go.
   *[other] Good so far: { $count } paperclips to go.
  }
build-lay-across = The paperclip on { $first } and { $second } does not follow a path. Tap it to lift it.
build-lay-out-of-step = The paperclip on { $first } and { $second } leaves an odd number of squares on each side of it along the path. Tap it to lift it.
build-lay-other-cover = That is a cover, so you win this game! To win every game, follow your circuit: lift the paperclip on { $first } and { $second }.
build-lay-nudge = Work along a path from its end, two squares at a time.
build-lay-try = Try a paperclip on { $first } and { $second }.
build-lay-lift = Lift the paperclip from { $first } and { $second }.
build-move-task = Let the computer move the pennies, and see if your circuit still works.
build-move-why = Covered! That wins this game. A proof has to win all the others too.
build-move = Move the pennies
build-moved = The pennies are now on { $first } and { $second }. Your circuit is the same.
build-served-again = Covered again, with the same circuit!
build-why = Choose why the paths are even whenever the pennies are on different colors.
build-why-twice = It worked both times.
build-why-twice-objection = Two games are only two examples. You need a reason that holds in games you have not tried.
build-why-total = { $count } squares are left, and { $count } is even.
build-why-total-objection = An even total can split into two odd paths: { $count } is 3 + { $rest }.
build-why-colors = Colors take turns, and each path has one dark end and one light end.
build-why-nudge = Walk along a path and say the colors aloud. Which comes first, and which last?
build-circuit-conclusion = Pennies on different colors always cut this circuit into even paths. So paperclips win every such game on this board.
build-step-cut = { $paths ->
    [one] The pennies leave one path of { $first } squares, which is even.
   *[other] The pennies cut the circuit into paths of { $first } and { $second } squares. Both are even.
  }
build-step-lay-title = Lay paperclips along it
build-step-lay = Each path splits into pairs, so { $clips } paperclips cover every free square.
build-step-moved-title = The pennies move

## No cover

build-colors-opening = Can paperclips cover all the squares with no penny? Start by counting.
build-count-color = { $color ->
    [light] Count the light squares that have no penny.
   *[dark] Count the dark squares that have no penny.
  }
build-color-counted = { $color ->
    [light] Yes, { $count } light squares.
   *[dark] Yes, { $count } dark squares.
  }
build-colors-counted = Yes: { $dark } dark and { $light } light.
build-follows = Choose what follows from your two counts.
build-follows-nudge = Think of one paperclip anywhere on the board. What colors are under it?
build-even = { $count } is even, so there is a cover.
build-even-objection = An even number is not enough. Each paperclip covers one dark square and one light square.
build-left-over = { $color ->
    [light] At least { $count } light squares are always left over.
   *[dark] At least { $count } dark squares are always left over.
  }
build-left-over-objection = { $color ->
    [light] Each paperclip takes one square of each color, so the light squares run out first.
   *[dark] Each paperclip takes one square of each color, so the dark squares run out first.
  }
build-colors-conclusion = Each paperclip covers one square of each color, so { $dark } dark and { $light } light can never all be covered. Pennies win.
build-equal-cover = They are equal, so there must be a cover.
build-equal-cover-objection = Equal counts are not enough. Each square needs a partner right beside it, and counting does not show that.
build-equal-nothing = They are equal, so counting does not settle it.
build-equal-nudge = Would a dark square and a light square far apart make a pair?
build-mark = Mark squares of one color until they outnumber their neighbors.
build-mark-opening = Right. Yet this game has no cover. Tap a square to mark it, and its neighbors get rings.
build-narrows-opening = The colors are equal, yet there is no cover. Tap a square to mark it, and its neighbors get rings.
build-mark-so-far = { $marked ->
    [one] Your square has
   *[other] Your { $marked } squares have
  } { $neighbors ->
    [one] { $neighbors } neighbor.
   *[other] { $neighbors } neighbors.
  } You need more marks than rings.
build-mark-both-colors = You have marked both colors, and these do not show it yet. Try one color: tap a mark to remove it.
build-mark-nudge = Look on one side of the narrowest part of the board. Which color has more free squares there?
build-mark-method = Mark squares of that color whose neighbors already have rings.
build-mark-try = Try marking { $square }.
build-unmark-try = Try taking the mark off { $square }.

## Induction

build-window-opening = A smaller board is easier to cover, so we will look only inside the window.
build-window = Drag the blue window sideways until it holds both pennies.
build-window-misses = { $count ->
    [one] The penny on { $squares } is outside the window.
   *[other] Both pennies are outside the window.
  }
build-window-nudge = Which penny is outside? Tap it, and the window comes to it.
build-window-try = { $direction ->
    [left] Move the window one column to the left.
   *[right] Move the window one column to the right.
  }
build-window-holds = Both pennies are inside.
build-name-case = Name the case, by where the window is in the dashed frame.
build-case = { $case ->
    [A] A: left end
    [B] B: middle
   *[C] C: right end
  }
build-case-objection = { $case ->
    [A] Case A leaves two columns on the right.
    [B] Case B leaves one column on each side.
   *[C] Case C leaves two columns on the left.
  } Your window leaves { $left } on the left and { $right } on the right of the dashed frame.
build-case-nudge = Inside the dashed frame, how many columns are left on each side of the window?
build-case-named = Yes, case { $case }. Now the game is only { $width } columns wide.
build-base = Drag across the free squares in the window to cover them.
build-fill = Fill the rest of the { $width }-column window with paperclips.
build-fill-opening = The { $width }-column window is covered. Now grow it back, as in case { $case }.
build-fill-nudge = Only the framed squares need paperclips now.
build-induction-conclusion = You covered the smallest window, and each cover gave you the next one up. That is how induction works.

## The general proof

build-order-first = Tap a line below that could start the proof.
build-order-next = Tap a line that can come next.
build-order-another = Read why that line does not fit, then tap another.
build-order-take-out = Take out the line with the question mark, by its ×.
build-order-opening = Some of the lines are wrong. The rest make a proof, in more than one order.
build-order-conclusion = You have proved Gomory's theorem! Every line comes after the lines that it needs.
build-step-claim = Gomory's theorem
build-step-line = Line { $number }
