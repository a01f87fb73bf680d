### The page to play and explore on. Its scripts are handed every message whose id starts with `page-`.
### A $square, $first or $second is a square such as (2,3). Text between backticks is set as code.

## The whole page

page-needs-script = This page needs JavaScript.
page-language = Language
page-views = Views
page-for-teachers = For teachers
page-view-play = Play
page-view-prove = Prove
page-view-conjecture = Conjecture
page-view-boxing = Paper Boxing
page-title = { $view } · pennyclip
page-error-hint = Hint: { $hint }
page-error-again = Try again
page-no-server = pennyclip does not answer
page-no-server-hint = check that `pennyclip serve` is still running. Your work is kept
page-work-working = Working it out…
page-work-place = Others asked first. You are number { $place } in line.
page-work-cancel = Cancel
page-work-cancelled = this was cancelled, so there is no answer yet
page-work-no-memory = this device ran out of memory, so there is no answer
page-work-no-memory-hint = close other tabs, or ask for something smaller. Your work is kept
page-work-failed = the job failed
page-work-failed-hint = this is a fault in pennyclip; please report it. Your work is kept
page-work-no-engine = this browser could not start pennyclip
page-work-no-engine-hint = use a recent browser with WebAssembly turned on, or get a fresh copy of this page
page-site-private = Everything here is worked out on this device. No names, sheets or answers are sent anywhere.
page-site-kept = This page now works here with no network. Making lessons and slides that way needs one more download.
page-site-all-kept = This page now works here with no network, lessons and slides included.
page-site-not-kept = This browser will not keep the page for use with no network. That needs an https address, and a window that is not private.
page-site-no-room = This device has no room to keep lessons and slides for use with no network.
page-site-keep = Keep lessons and slides offline ({ $megabytes } MB)
page-site-save = Save the pupils' page as one file
page-site-new-version = A new version is ready. Your work is kept.
page-site-reload = Reload
page-site-fetching = Fetching the typesetter, just this once…
page-site-starting = Starting the typesetter…
page-site-no-typesetter = lessons and slides need the typesetter, which could not be fetched
page-site-offline-hint = connect to the network once, and it is kept on this device. Your work is kept
page-site-changed-hint = the site may have changed since this page was opened, so close it and open it again. Your work is kept
page-site-on-disk-hint = a page opened from a disk cannot fetch it. Put the site's folder on a web host, or run `pennyclip serve`
page-download-format = Format
page-download-inks = Inks
page-download-color = Color
page-download-gray = Gray
page-download-black-and-white = Black and white

## Squares, as a screen reader says them

page-square = { $square } { $description }
page-square-missing = no square
page-square-color = { $color ->
    [light] light
   *[dark] dark
  }
# $contents is a list of the messages below.
page-square-holding = { $color ->
    [light] light, { $contents }
   *[dark] dark, { $contents }
  }
page-square-free = free
page-square-penny = penny
page-square-clip = paperclip to { $square }
page-square-hinted-clip = hinted paperclip to { $square }
page-square-stuck = diamond
page-square-partner = ring

## Links that cannot be followed

page-address-not-square = `{ $word }` in the address is not a square
page-address-not-square-hint = write it as 2,3
page-address-no-position = the address holds no position on this board
page-address-bad-square = the address holds no position on this board: look at { $square }
page-address-no-position-hint = a game has from 1 to { $most } pennies, and each piece needs squares of its own
page-address-no-board = this file has no board `{ $word }`
page-address-no-board-hint = choose one from the list

## Choosing a board

page-board = The board
page-picker-label = Board
page-picker-own = Your own
page-picker-paint = Paint
page-picker-numbered = Board { $number }
page-paint-title = Paint a board
page-paint-how = Tap or drag to take squares away or put them back.
page-paint-columns = Columns
page-paint-rows = Rows
page-paint-squares = Squares of the board
page-paint-square = square
page-paint-gap = gap
page-paint-use = Use this board
page-paint-cancel = Cancel
page-paint-empty = the board has no squares
page-paint-empty-hint = tap a gap to put one back

## Play

page-play-goal = Paperclips win if they cover every square but { $count ->
    [1] the one with the penny
    [2] the two with pennies
   *[other] the { $count } with pennies
  }. Pennies win if that cannot be done.
page-play-computers-turn = Now the computer tries to cover the rest.
page-play-move-a-penny = Lift a penny to try another square, or start a new game.
page-play-unrecorded = Undone, and the game is out of your table.
page-play-concession-kept = Your table still has your answer, that pennies win. Undo takes it back.
page-play-count = Pennies
page-play-side = You play
page-play-side-both = Both sides
page-play-side-pennies = Pennies
page-play-side-paperclips = Paperclips
page-play-new-game = New game
page-play-undo = Undo
page-play-concede = No cover: pennies win
page-play-hint = Hint
page-play-finishable = Can it be finished?
page-play-answer = Show the answer
page-play-how-title = How to play
page-play-how =
    Tap two squares that share a side, or drag across them, to lay a paperclip. Tap a piece to lift it.
    With a keyboard, the arrows move, Enter places or lifts, and Shift with an arrow lays a paperclip.
page-play-no-room = This board has no room for { $count } pennies.
page-play-covered = Every square is covered.
page-play-undone = Undone.
page-play-computers-penny = That penny is the computer's. New game gets others.
page-play-pennies-stay = The pennies stay once paperclips are down. Undo, or start a new game.
page-play-answer-put-away = The answer is put away.
page-play-hint-diamonds = Look at the diamonds. Where can each find a partner?
page-play-hint-colors = Count the free squares of each color. What lies under one paperclip?
page-play-can-finish = Yes, it can be finished from here.
page-play-conceded = Recorded as a win for pennies. Can you say why there is no cover?
page-play-only-penny = Place the penny.
page-play-next-penny = Place penny { $number } of { $count }.
page-play-first-penny = Place the first penny.
page-play-second-penny = Place the second penny.
page-play-cover = { $count ->
    [one] Cover the rest with paperclips: { $count } square is free.
   *[other] Cover the rest with paperclips: { $count } squares are free.
  }
# $first is all the squares but the last.
page-play-computer-pennies = The computer puts pennies on { $first } and { $second }.
page-play-computer-penny = The computer puts a penny on { $square }.
page-play-penny-placed = Penny on { $square }.
page-play-penny-lifted = Lifted the penny from { $square }.
page-play-clip-begun = Now choose a free square beside { $square }.
page-play-clip-laid = Paperclip on { $first } and { $second }.
page-play-clip-lifted = Lifted the paperclip from { $first } and { $second }.
page-play-hint-clip = { $kind ->
    [lift] Lift the paperclip from { $first } and { $second }.
    [example] One cover has a paperclip on { $first } and { $second }.
   *[lay] Try a paperclip on { $first } and { $second }.
  }
page-play-cannot-finish = No, not from here.
page-play-won = Paperclips win! Every square is covered, and the game is in your table.
page-play-winner = { $winner ->
    [pennies] Pennies win.
   *[paperclips] Paperclips win.
  }
page-play-computer-moves = { $winner ->
    [pennies] The computer gives up.
   *[paperclips] The computer covers it.
  }
page-play-concession-judged = { $winner ->
    [pennies] You are right.
   *[paperclips] But there is a cover.
  }

## The table of games

page-record-title = Your games
page-record-progress = Your games: { $count } of { $wanted }
page-record-download = Download the sheet
page-record-clear = Clear
page-record-confirm-clear = Clear the games, the proofs, the names, the claims and any match, for a clean start?
page-record-empty = Each game that you finish is listed here.
page-record-waiting = Waiting…
page-record-removed = Game { $number } is removed.
page-record-put-back = Put it back
page-record-not-kept = This browser keeps nothing, so download the sheet before you leave.
page-record-own-board = own
page-record-remove = Remove
page-record-conjecture = Our conjecture
page-record-group = Group
page-record-game = Game
page-record-board = Board
page-record-penny = Penny { $number }
page-record-only-penny = { record-only-penny }
page-record-pennies = Pennies
page-record-winner = Winner
page-record-won-by = { $winner ->
    [pennies] Pennies
   *[paperclips] Paperclips
  }
page-sheet-conjecture = { sheet-conjecture }
page-sheet-circuit = Circuit
page-sheet-cover = Cover
page-sheet-stuck = Stuck squares
page-sheet-unnamed-group = Group { $tag }
page-record-remove-game = Remove game { $number }

## Prove

page-prove-method = Method
page-prove-method-auto = Best fit
page-prove-method-circuit = Circuit
page-prove-method-induction = Induction
page-prove-method-matching = Matching
page-prove-map = { $count ->
    [1] Map of squares to leave bare
    [2] Map of second pennies
   *[other] Map of last pennies
  }
page-prove-back = Back
page-prove-next = Next
page-prove-step = Step
page-prove-download = Download
page-prove-how = Drag a penny, or choose it and then a square, and the proof follows.
page-prove-step-title = Step { $number } of { $count }: { $title }

# Errors, and a hint for each.
misfit-no-circuit = the proof by circuit does not apply. This board has no circuit. { $reason }
misfit-odd-paths = the proof by circuit does not apply. These pennies cut the circuit into paths of odd length.
misfit-strip = the proof by induction needs a full rectangle of two rows and even width, such as 8x2
misfit-gaps = { misfit-strip }, and this board has gaps
misfit-not-a-strip = { misfit-strip }, and this board is { $size }
misfit-lay-it-flat = lay it flat as { $size }, swapping each penny's two numbers
misfit-not-two-pennies = the proof by induction needs exactly two pennies, and this game has { $count }
misfit-use-matching = the proof by matching decides any game

## Conjecture

page-conjecture-title = Test a conjecture
page-conjecture-claim = Your claim
# $stem is the start of a sentence, such as "Pennies win exactly when".
page-conjecture-stem = { $stem } …
page-conjecture-family = Test it on
page-conjecture-family-in-hand = Your board ({ $board })
page-conjecture-family-painted = Your own board
page-conjecture-family-own = Its own boards
page-conjecture-family-usual = Rectangles and small boards
page-conjecture-family-rectangles = Even rectangles up to 8x8
page-conjecture-family-odd = Odd rectangles up to 7x7
page-conjecture-family-strips = Two-row boards up to 20x2
page-conjecture-family-connected = All boards up to 10 squares
page-conjecture-family-one = Just { $board }
page-conjecture-check = Check
page-conjecture-checking = Checking…
page-conjecture-play = Play this game
page-conjecture-prove = See the proof
page-conjecture-next = Next question
page-conjecture-wider = Test it on more boards

page-reading-empty = Say who wins and when, in your own words. Or build a claim below.
page-reading-read-as = Read as: { $claim }
page-reading-offers = If you meant one of these, tap it:
page-reading-build = You can change your words, or finish the claim below.

page-builder-title = Build a claim
page-builder-winner = Who wins?
page-builder-pennies = How many pennies?
page-builder-link = When?
page-builder-ideas = What is your idea about?
page-builder-conditions = Tap one to add it
page-builder-chosen = In your claim
page-builder-joint = Join them with
page-builder-not = not
page-builder-remove = Remove
page-builder-steps = Steps
page-builder-column = Column
page-builder-row = Row
page-builder-use = Check this claim
page-builder-clear = Start again

## Setting up Paper Boxing

page-setup-rules =
    Each round, both players step to a neighboring square of their own grid, diagonals included, and never to
    one already used. The higher number scores a point. A player who cannot move plays 0.
page-setup-first-player = First player
page-setup-second-player = Second player
page-setup-first-name = Red
page-setup-second-name = Blue
page-setup-opponent = Played by
page-setup-computer = Computer
page-setup-win-small = Computer: win small
page-setup-random = Computer: random
page-setup-greedy = Computer: greedy
page-setup-perfect = Computer: perfect
page-setup-friend = A friend on this screen
page-setup-variations = Variations
page-setup-adversarial = Adversarial: you fill your opponent's grid
page-setup-knockdowns = Knockdowns: a round won by 10 or more scores 2
page-setup-knockouts = Knockouts: 15 against 1 wins the match
page-setup-flexible = Flexible: any fifteen numbers that total 120
page-setup-start-square = START
page-setup-shuffle = Shuffle
page-setup-clear = Clear
page-setup-total = Total: { $total } of { $wanted }.
page-setup-missing = Still to place: { $numbers }.
page-setup-turn = { $name }, fill the grid. { $other }, look away.
page-setup-hand-over = Hide it, and hand over to { $other }
page-setup-hand-back = Back to { $other }
page-setup-resume = Go back to the match
page-setup-begin = Start the match
page-setup-cell = Row { $row } from the top, column { $column }
page-setup-own-grid = { $name }'s grid
page-setup-others-grid = { $name } fills { $other }'s grid

## A Paper Boxing match

page-boxing-undo = Undo a round
page-boxing-undo-move = Undo the move
page-boxing-round = Round
page-boxing-running-score = Score
page-boxing-review = Review every move
page-boxing-save = Save the match
page-boxing-new-match = New match
page-boxing-next-round = Next round
page-boxing-thinking = The computer is thinking…
page-boxing-solving = Solving the match…
page-boxing-one-move-in = One move is in.
page-boxing-download-review = Download the review
page-boxing-download-timeline = Download the timeline
page-boxing-score = Round { $round }: { $firstName } has { $firstScore }, { $secondName } has { $secondScore }
page-boxing-choose = { $name }, choose a step.
page-boxing-look-away = { $name }, look away.
# $move is a direction as a match file writes it, such as SE.
page-boxing-step = Step { $move } to { $number }
# In these two, $headline says who won, and has no full stop.
page-boxing-finished = { $headline }.
page-boxing-reviewed = { $headline }. The review is below.
