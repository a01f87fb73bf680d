## The answer to a child's claim. $boards is a list such as "the 4x4 board and the 6x6 board".

response-board = the board of { $count } squares
response-named-board = the { $name } board
response-right-headline = Your rule works!
response-right = It picks the right winner in every game on { $boards }.
response-half-said-headline = Your rule is true!
response-half-said =
    { $winner ->
        [paperclips] It is never wrong on { $boards }. It finds every game that paperclips win, but does not say who wins the rest.
       *[pennies] It is never wrong on { $boards }. It finds every game that pennies win, but does not say who wins the rest.
    }
response-only-needed =
    { $winner ->
        [paperclips] It is never wrong on { $boards }. It says what paperclips need in order to win, but not whether that is enough.
       *[pennies] It is never wrong on { $boards }. It says what pennies need in order to win, but not whether that is enough.
    }
response-incomplete-headline = True, and there is more to find.
response-incomplete = Your rule is never wrong on { $boards }, but it leaves some games out.
response-one-way-headline = Partly right.
response-one-way = On { $boards }, this part always works: “{ $holds }.” This part does not: “{ $fails }.”
response-not-always-headline = Not always true.
response-not-always = There is a game on { $boards } that does not fit your rule.
response-elsewhere-headline = True on { $boards }.
response-elsewhere = Your rule is never wrong there. On a different board, it can go wrong.
response-happens-headline = Yes, that can happen!
response-happens = It happens on { $boards }. One game is enough to show it.
response-never-headline = That never happens on { $boards }.
response-never = Every game there was tried. It might still happen on a different board.
response-untested-headline = Nothing to test yet.
response-untested = No game on { $boards } is the kind that your rule talks about, so it has not been tested.
response-no-winner-headline = Your rule needs a winner.
response-no-winner = Your sentence would be true whoever won, so it does not pick a winner yet.
response-not-checked-headline = Not checked yet.
response-not-checked = Your rule was too big a job for the computer. That does not mean that it is wrong.

## The game that goes with it

response-title-to-try = A game to try
response-title-at-work = Your rule at work
response-game-pennies =
    { $count ->
        [0] Use no pennies.
        [one] Put a penny on { $squares }.
       *[other] Put pennies on { $squares }.
    }
response-game-outcome =
    { $winner ->
        [paperclips] Paperclips can cover the rest, so paperclips win.
       *[pennies] Try to cover the rest: it cannot be done, so pennies win.
    }
response-game-fits = That is just what your rule says.
response-game-left-out = Your rule does not tell us that.
response-game-does-not-fit = That does not fit your rule.
response-four-pennies-title = A puzzle about your reason
response-four-pennies = Put four pennies on { $squares }. Six dark squares and six light squares are left. Try to cover them. Are equal numbers enough to be sure of a cover?

## The next question. Only the last two speak of colors: one for a claim that does, and one when the teacher asks.

response-ask-any-shape = Does your rule work on a board of any shape? Draw some boards of your own, and test it.
response-ask-why = Nobody can try every board. How could you convince someone that your rule always works?
response-ask-other-way =
    { $winner ->
        [paperclips] Can paperclips ever win in some other way? If not, say your rule again with the words “exactly when”.
       *[pennies] Can pennies ever win in some other way? If not, say your rule again with the words “exactly when”.
    }
response-ask-if-enough =
    { $winner ->
        [paperclips] Do paperclips win every time that they have what they need? If so, say your rule again with the words “exactly when”.
       *[pennies] Do pennies win every time that they have what they need? If so, say your rule again with the words “exactly when”.
    }
response-ask-in-common =
    { $winner ->
        [paperclips] What does this game have in common with the other games that paperclips win?
       *[pennies] What does this game have in common with the other games that pennies win?
    }
response-ask-to-move-one =
    { $count ->
        [0] Try some other boards with no pennies on them. What do the ones that you can cover have in common?
        [1] Try the penny on each square in turn. Mark the squares where pennies win. What pattern do you see?
        [2] Keep one penny still, and try the other on each square in turn. Mark the squares where pennies win. What pattern do you see?
       *[other] Move one penny to each free square in turn, and keep the others still. Mark the squares where pennies win. What pattern do you see?
    }
response-ask-for-smaller = A small board is quicker to test. Play some games on one, and sort them by who wins. What pattern do you see?
response-ask-about-the-board = What is different about this board, and why does it matter?
response-ask-when = Can you find a rule that says exactly when it happens?
response-ask-which-game = Which game were you thinking of? Draw it, and play it again.
response-ask-for-a-game = Can you draw a game that your rule talks about?
response-ask-who-wins = How would you finish the sentence “Pennies win when …”?
response-ask-to-test = Make up three new games, and play them. Does your rule pick the winner each time?
response-ask-what-else = The colors do not explain this game. Where do the paperclips get stuck, and why?
response-ask-about-colors = Every paperclip covers one dark square and one light square. Where can the pennies go so that equal numbers of each are left?
