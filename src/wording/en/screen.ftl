### A lesson to do on screen, and what `grade` says of the file that it ends in.

## Finding the way

page-view-lesson = Lesson
page-lesson-steps = Tasks
page-lesson-start = Start
page-lesson-step = { $state ->
    [done] Task { $number }, answered
   *[open] Task { $number }
  }
page-lesson-how = Take the tasks in order. You can go back to any of them, and this browser keeps your work as you go. At the end you save one file to hand in.
page-lesson-name = Your names
page-lesson-group = Your group
page-lesson-group-number = Group { $number }
page-lesson-begin = Begin
page-lesson-back = Back
page-lesson-next = Next
page-lesson-finish = Finish
page-lesson-look-back = Look back at what came before
page-lesson-not-kept = This browser keeps nothing. Save your file on the last page before you close or reload this one.

## Tasks

page-lesson-task = Task { $number }
page-lesson-answer = Your answer
page-lesson-more-to-say = Anything more to say
page-lesson-placed = { $count ->
    [0] Choose the lines one by one, starting with the first line of the proof.
    [one] Your proof has one line. × takes a line out again.
   *[other] Your proof has { $count } lines. × takes a line out again.
  }
screen-table = Table
# What a screen reader says of an empty cell. $given are the words that its row has already.
screen-cell = Row { $row }, { $given }: { $column }
screen-example = An example: with { $count ->
    [one] a penny
   *[other] pennies
  } on { $pennies }, { $winner ->
    [pennies] pennies win.
   *[paperclips] paperclips win.
  }

## A board to draw on

page-lesson-who-wins = Who wins?
page-lesson-tools = Draw with
page-lesson-tool = { $tool ->
    [line] A line
   *[clips] Paperclips
  }
page-lesson-rub-out = Clear
page-lesson-clips-how = Tap two squares, or drag across them, to lay a paperclip.
page-lesson-bare = { $count ->
    [0] Every square is covered.
    [one] One square is free. Tap a paperclip to lift it.
   *[other] { $count } squares are free. Tap a paperclip to lift it.
  }
page-lesson-line-how = Tap or drag from square to square to draw a line.
page-lesson-line = { $count ->
    [0] The line visits every square, and is not yet closed.
    [one] One square is not yet on the line.
   *[other] { $count } squares are not yet on the line.
  }
page-lesson-loop = { $count ->
    [0] The line is closed, and visits every square.
    [one] The line is closed, but misses one square.
   *[other] The line is closed, but misses { $count } squares.
  }
page-lesson-window-how = Tap the board to draw a window, then drag it.
page-lesson-window = The window holds columns { $first } to { $last }.
page-lesson-handed-line = An open line through { $squares }.
page-lesson-handed-clips = Paperclips on { $clips }.

## The teacher's claim

page-lesson-claim-ask = What do you think of the claim?
page-lesson-claim-holds = It is always true
page-lesson-claim-fails = There is a counterexample
page-lesson-claim-check = I am sure: check it
page-lesson-claim-agreed = You are right.
page-lesson-claim-truth = { $truth ->
    [holds] The computer found no counterexample on the boards that it tried.
   *[fails] The claim is not always true.
  }
page-lesson-counterexample = The claim is wrong about this game, with pennies on { $squares }.

## Handing in

page-lesson-hand-in = Hand in
page-lesson-standing = { $left ->
    [0] You have worked on every task.
   *[other] You have worked on { $done } of { $count }. These are still empty:
  }
page-lesson-hand-in-how = Save your work as one file, and give that file to your teacher. If you do more, save it again.
page-lesson-save = Save the file
page-lesson-saved = Look for “{ $file }” among your downloads, and hand it in.
page-lesson-shared = If someone else uses this browser next, clear your work once you have handed it in.
page-lesson-clear = Clear my work
page-lesson-confirm-clear = Clear your names and all your work on this lesson? Only a file that you have saved will be left.

## Marks for what was handed in

hand-in-own-work = Your own work
hand-in-claim = { $said ->
    [holds] The claim “{ $claim }” is always true.
   *[fails] The claim “{ $claim }” has a counterexample.
  }
hand-in-claim-mark = { $mark ->
    [right] You are right.
   *[wrong] That is not so. Test the claim again.
  }
hand-in-unread = This answer could not be read: { $cause }.
hand-in-wrong-line = Line { $place } of your order does not belong in the proof. Is it always true?
hand-in-board = { $count ->
    [0] On { $board }: { $text }
   *[other] On { $board }, with pennies on { $pennies }: { $text }
  }
hand-in-match = Paper Boxing: { $headline }.
