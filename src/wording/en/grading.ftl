## Claims

claim-read-as = Read as: { $claim }
claim-stem = It finishes the sentence "{ $stem } ...".
claim-mended = Mended: "{ $typed }" to "{ $meant }".
claim-set-aside = Set aside: "{ $words }"
claim-reason = Reason, not checked: "{ $words }"
claim-untested-on-family = On { $family }: not tested, since the claim speaks of no game here.
claim-on-family =
    { $failures ->
        [0]
            { $cases ->
                [one] On { $family }: holds on all { $cases } case.
               *[other] On { $family }: holds on all { $cases } cases.
            }
       *[other]
            { $cases ->
                [one] On { $family }: fails on { $failures } of { $cases } case.
               *[other] On { $family }: fails on { $failures } of { $cases } cases.
            }
    }
claim-tally =
    { $statement }: { $cases ->
        [one] { $cases } case
       *[other] { $cases } cases
    } for, { $against ->
        [0] none
       *[other] { $against }
    } against.
claim-complete = It is complete here: it names the winner of every game.
claim-one-sided =
    { $winner ->
        [paperclips] It covers every game here that paperclips win, so it could say "if and only if".
       *[pennies] It covers every game here that pennies win, so it could say "if and only if".
    }
claim-incomplete = It is true here, but incomplete.
claim-warning = Warning: { $warning }
claim-refuted-here = This refutes "{ $statement }".
claim-silent-here = The claim does not say who wins here.
claim-shown-here = This shows that it can happen.
claim-happens-on-family =
    { $cases ->
        [0] On { $family }, it never happens.
        [one] On { $family }, it happens in one game.
       *[other] On { $family }, it happens in { $cases } games.
    }
claim-game-title =
    { $purpose ->
       *[counterexample] Smallest counterexample
        [unexplained] A game that the claim leaves unexplained
        [example] Smallest game that shows it
        [apart] Smallest game that tells them apart
    }
claim-game-caption =
    { $winner ->
        [paperclips]
            { $count ->
                [0] With no pennies, paperclips win. { $reason } { $moral }
                [one] With a penny on { $squares }, paperclips win. { $reason } { $moral }
               *[other] With pennies on { $squares }, paperclips win. { $reason } { $moral }
            }
       *[pennies]
            { $count ->
                [0] With no pennies, pennies win. { $reason } { $moral }
                [one] With a penny on { $squares }, pennies win. { $reason } { $moral }
               *[other] With pennies on { $squares }, pennies win. { $reason } { $moral }
            }
    }
claim-game-in-terminal =
    { $title }: with { $count ->
        [0] no pennies
        [one] a penny on { $squares }
       *[other] pennies on { $squares }
    }, { $winner ->
        [paperclips] paperclips
       *[pennies] pennies
    } win. { $reason }
claim-key-stuck = Needs a partner
claim-key-partner = A free neighbor
claim-quoted = “{ $claim }.”
lesson-claim-next = Next question: { $question }
lesson-claims-apart =
    { $winner ->
        [paperclips] Paperclips win this game
       *[pennies] Pennies win this game
    }
lesson-claim-read-as = For the teacher: it was read as “{ $claim }”.
lesson-claim-untested = On { $family }, no game puts it to the test.
lesson-claim-count = { $cases ->
    [one] { $failures ->
        [0] On { $family }, it holds in the one game.
       *[other] On { $family }, it fails in the one game.
    }
   *[other] { $failures ->
        [0] On { $family }, it holds in all { $cases } games.
       *[other] On { $family }, it fails in { $failures } of { $cases } games.
    }
  }
claims-alike = No game on these boards tells the two claims apart.
claims-differ = The two claims differ. { $how }
claims-one-holds =
    { $which ->
       *[first] The first claim holds here, and the second fails.
        [second] The second claim holds here, and the first fails.
    }
claims-one-names-winner =
    { $which ->
       *[first] The first claim names the winner here, and the second does not.
        [second] The second claim names the winner here, and the first does not.
    }
claims-both-fail =
    { $which ->
       *[first] Both claims fail here, but only the first would hold with the other winner.
        [second] Both claims fail here, but only the second would hold with the other winner.
    }
family-rectangles = even rectangles up to { $most }x{ $most }
family-strips = two-row boards up to { $most }x2
family-connected = connected boards of up to { $most } squares
family-odd = odd rectangles up to { $most }x{ $most }
family-even-area = rectangles with an even side, up to { $most }x{ $most }
family-even-squares = even square boards up to { $most }x{ $most }
family-odd-squares = odd square boards up to { $most }x{ $most }
family-two-rows = two-row boards of any width up to { $most }x2
family-one-rectangle = the { $width }x{ $height } board
family-one-board = this board of { $count } squares
warning-other-boards = { $count } of the cases are on boards that the claim does not speak of, and cannot refute it.
warning-claim-repeats = This tests nothing: the claim only repeats itself, and is true by its wording alone.
warning-part-repeats = This tests nothing: "{ $part }" only repeats itself, and is true by its wording alone.
warning-claim-untested = No case meets the premise of the claim, so it was never put to the test.
warning-part-untested = No case meets the premise of "{ $part }", so it was never put to the test.
warning-no-winner = The claim would hold whoever won, so it says nothing about the winner.

## Record sheets. $cell is what the group wrote.

# With record-game and the like, the headings of a sheet to fill in. `grade` must know each word.
sheet-group = Group
sheet-board = Board
sheet-conjecture = Conjecture
fault-no-board = No board is named for this game.
fault-not-a-board = { $cell } is not a board; write a size such as 4x4, or a name.
fault-board-too-large = The board { $cell } is past the limit of { $most }x{ $most } for grading.
fault-no-penny = A penny is missing.
fault-formula = { $cell } is a formula whose value was not saved; open the file in a spreadsheet and save it again.
fault-date = { $cell } looks like a date, which a spreadsheet makes of 1/4 or 1-4, and the order of the two numbers is lost; format the column as text and write (1,4).
fault-number = { $cell } is a number that stands for no square of this board; format the column as text and type it again.
fault-two-meanings = { $cell } is ambiguous: it may be { $one } or { $other }; format the column as text and type it again.
fault-not-a-square = { $cell } is not a square; write the column, then the row, as (1,4).
fault-off-the-board = The penny at { $cell } is off the board.
fault-on-a-gap = The penny at { $cell } is on a gap in the board.
fault-same-square = Two pennies are on { $square }.
fault-no-winner = No winner is written.
fault-not-a-winner = { $cell } is not a winner; write pennies or paperclips.
mend-number = The number { $cell } was read as { $square }, the only square that it can mean.
mend-winner =
    { $winner ->
        [paperclips] { $cell } was read as paperclips.
       *[pennies] { $cell } was read as pennies.
    }
mend-fewer-pennies =
    { $count ->
        [one] It was marked with the one penny that is written.
       *[other] It was marked with the { $count } pennies that are written.
    }
mend-usual-board = No board is written, so it was marked on { $board }.
habit =
    { $naming ->
       *[swapped] With row and column swapped
        [from_top] With rows counted from the top
        [swapped_from_top] With row and column swapped and rows counted from the top
    }, { $right } of { $games ->
        [one] { $games } game
       *[other] { $games } games
    } would be right, not { $as_written }.

## Feedback

feedback-page-title = Feedback for each group
feedback-score =
    { $games ->
        [0] No games were written down.
        [one] { $games } game: { $right } right, { $wrong } wrong and { $unreadable } unreadable.
       *[other] { $games } games: { $right } right, { $wrong } wrong and { $unreadable } unreadable.
    }
feedback-only-conjectures =
    { $conjectures ->
        [one] { $conjectures } conjecture, and no games.
       *[other] { $conjectures } conjectures, and no games.
    }
feedback-own-score =
    { $games ->
        [one] You wrote down one game, and found its winner.
       *[other] You found the winner in { $right } of your { $games } games.
    }
feedback-own-score-none =
    { $games ->
        [one] You wrote down one game. Look at it again below.
       *[other] You wrote down { $games } games. Look at them again below.
    }
feedback-naming = Naming the squares
feedback-naming-rule = Write the column first, then the row, and count from (1,1) at the lower left.
feedback-games = Your games
feedback-games-on = Your games on { $board }
feedback-column-game = Game
feedback-column-pennies = Pennies
feedback-column-written = You wrote
feedback-column-mark = Mark
feedback-column-note = Note
feedback-game-number = Game { $number }
feedback-game-place =
    { $place ->
        [one] { $place }st game
        [two] { $place }nd game
        [few] { $place }rd game
       *[other] { $place }th game
    }
feedback-mark =
    { $status ->
        [right] Right
        [wrong] Wrong
       *[unreadable] Unreadable
    }
feedback-true-winner =
    { $winner ->
        [paperclips] Paperclips win: there is a cover.
       *[pennies] Pennies win: there is no cover.
    }
feedback-turn-over = There is more on the next page.
feedback-look-again = Games to look at again
feedback-correction-cover = { $game }. Here is a cover.
feedback-correction-no-cover = { $game }. There is no cover, so pennies win. Lay the paperclips again, and see what is left over.
feedback-correction-explained = { $game }. Pennies win. { $reason }
feedback-comments = Comments
feedback-from-teacher = From your teacher
feedback-conjecture = Your conjecture
feedback-quotation = “{ $words }”
feedback-reason = Your reason: “{ $words }”
feedback-read-as = We took this to mean: { $claim }.
feedback-teacher-read-as = Your teacher took this to mean: { $claim }.
feedback-respelled = We read “{ $typed }” as “{ $meant }”.
feedback-set-aside = We did not need { $quotations } to test it.
feedback-reason-kept = We tested your rule, but not your reason: “{ $words }”.
feedback-replay-number = Play your Game { $number } again
feedback-replay-place = Play your { $game } again
feedback-replay-words = Play one of your games again: { $game }
feedback-next = Your next question
feedback-ending-headline = Tell us a little more.
feedback-ending = This says something about the game, but not who wins. So it has not been tested yet.
feedback-ask-whose-win = When this happens, who wins: pennies or paperclips? Write it as a whole sentence.
feedback-unread-headline = Not tested yet.
feedback-unread = The computer could not follow your sentence. That does not mean that it is wrong! Show it to your teacher.
feedback-unknown-word = The computer does not know what you mean by “{ $word }”. That does not mean that you are wrong! Show your idea to your teacher.
feedback-several-meanings = The computer was not sure what you meant, and did not want to guess. That does not mean that you are wrong! Show your idea to your teacher.
feedback-other-language = The computer can read only sentences in English. That does not mean that you are wrong! Show your idea to your teacher, or put it together on the page with “Build a claim”.
feedback-ask-to-try-it = Can you draw a game that shows your idea, and look for one where it fails?
feedback-hedge = With the word “{ $word }”, the computer could not tell which games your rule is about. That does not mean that you are wrong!
feedback-ask-for-always = Can you find something that happens every time?
feedback-ask-again = Can you say it another way, and draw a game that shows what you mean?
trial-counts = Counts, which are not on their page:
trial-counts-elsewhere = For you only, on other boards. These do not count for or against them:
trial-told = They are told: { $headline } { $verdict }
trial-own-games = the games played
trial-board = the board { $name }
trial-refused = Not checked: { $why }
trial-untested = Not tested, since the claim speaks of no game there
trial-happens =
    { $cases ->
        [0] Happens in no case
        [one] Happens in { $cases } case
       *[other] Happens in { $cases } cases
    }
trial-summary =
    { $failures ->
        [0] Holds on all
       *[other] Fails on { $failures } of
    } { $cases ->
        [one] { $cases } case
       *[other] { $cases } cases
    }
trial-games-summary =
    { $failures ->
        [0]
            { $games ->
                [one] Holds on the one game
               *[other] Holds on all { $games } games
            }
       *[other]
            { $games ->
                [one] Fails on { $failures } of { $games } game ({ $against })
               *[other] Fails on { $failures } of { $games } games ({ $against })
            }
    }
trial-finding = On { $ground }: { $summary }.
trial-finding-incomplete = On { $ground }: { $summary }, but leaves some games unexplained.

