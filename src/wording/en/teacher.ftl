### The teacher's views. No pupil reads these, so they are in English whatever the page's language.
### Text between backticks is set as code.

teacher-view-figures = Figures
teacher-view-marking = Marking
teacher-view-lessons = Lessons

## In several views

teacher-cancel = Cancel
teacher-close = Close
teacher-remove = Remove
teacher-remove-named = Remove { $name }
teacher-choose-files = Choose files
teacher-download = Download
teacher-downloaded = Downloaded { $name }.
teacher-making = Making it…
teacher-usual = As usual
teacher-language = Pupils' language
teacher-paper = Paper
teacher-paper-fit = Just large enough
teacher-text-size = Size of the text
teacher-text-size-usual = The usual for the paper
teacher-text-size-points = { $points } points
teacher-seed = Shuffle number
teacher-inks = Inks
teacher-inks-color = Color
teacher-inks-gray = Gray
teacher-inks-bw = Black and white
teacher-not-kept = This browser is out of room, or is set to keep nothing. Download your work before you close or reload this page.
teacher-file-lost = this browser no longer has `{ $name }`
teacher-file-lost-hint = add it again, or remove it from the list
teacher-file-unreadable = `{ $name }` cannot be opened
teacher-file-unreadable-hint = if it is in a cloud folder or open in another program, save a copy on this device and add that
teacher-files-too-large = the files are past the limit of { $count } files or { $megabytes } MB in all, so none was added
teacher-files-too-large-hint = add fewer files, or make the pictures smaller

## Figures

teacher-figure-board = Board and pieces
teacher-figure-show = What to show
teacher-figure-result = Your figure
teacher-figure-picture = The figure
teacher-figure-page = Page
teacher-figure-afresh = Start again
teacher-figure-afresh-confirm = Clear this figure and all its settings?
teacher-board-typed = Or type a size
teacher-board-typed-example = 12x5, or 2kx2 for any length
teacher-board-squares = Squares of the figure
teacher-board-clear = Clear the squares
teacher-board-too-large = This board is too large to tap. Type each penny's column and row.
teacher-tools = What a tap puts down
teacher-tool-pennies = Pennies
teacher-tool-pennies-how = Tap a square to put a penny down, or to lift it.
teacher-tool-clip = Paperclips
teacher-tool-clip-how = Tap two squares side by side. Tap a paperclip to lift it.
teacher-tool-highlight = Highlight
teacher-tool-highlight-how = Tap a square to highlight it, or to stop.
teacher-tool-window = Frame
teacher-tool-window-how = Tap two opposite corners of the frame.
teacher-square-holds = { $tool ->
    [pennies] penny
    [clip] paperclip
    [highlight] highlighted
   *[window] corner of the frame
  }
teacher-panels = Boards in the figure
teacher-panel = Board { $number }
teacher-panel-add = Add a board beside it
teacher-panel-remove = Remove this board
teacher-piece = Piece
teacher-piece-paperclip = Paperclip
teacher-kind = Kind
teacher-kind-figure = One figure
teacher-kind-copies = Copies to fill in
teacher-kind-puzzles = Puzzles, with a key
teacher-kind-every-placement = Every place for the pennies
teacher-kind-life-size = A life-size board
teacher-kind-covers = All the covers
teacher-kind-sample = Covers picked at random
teacher-kind-grouped = Covers of two rows, by how they end
teacher-sheet-pennies = Pennies in a game
teacher-sheet-count = How many
teacher-sheet-wins = Paperclips win
teacher-sheet-wins-usual = Half
teacher-sheet-square = Side of a square
teacher-sheet-columns = Side by side
teacher-verdict = Answer
teacher-verdict-none = Not shown
teacher-verdict-answer = A cover, or why there is none
teacher-verdict-forced = Forced paperclips, on two rows
teacher-verdict-cover = Only a cover
teacher-verdict-obstruction = Only why there is no cover
teacher-layers = Layers
teacher-layer-circuit = Circuit
teacher-layer-paths = Paths between the pennies
teacher-layer-graph = Graph
teacher-layer-blank = No shading
teacher-more-layers = More layers
teacher-layer-moments = Arrows on the circuit
teacher-layer-braces = Sizes in braces
teacher-coordinates = Columns and rows
teacher-coordinates-numbers = Numbers
teacher-coordinates-letters = Letters and numbers
teacher-coordinates-none = No labels
teacher-window = Frame, or the induction's window
teacher-window-example = 1,1:4,2, or A, B or C
teacher-along = A circuit of your own
teacher-labels = Labels
teacher-labels-example = 2,3 A; 1,1 start here
teacher-arrows = Arrows
teacher-record = In its place, a record table for this many games
teacher-caption = Caption
teacher-size = Size and lettering
teacher-width = Width
teacher-height = Height
teacher-length-example = 6cm or 2in
teacher-dpi = Pixels to the inch
teacher-lettering = Lettering
teacher-lettering-outline = As shapes
teacher-lettering-live = As text
teacher-format = Format
teacher-format-png = PNG, for Google Docs
teacher-format-svg = SVG, for Word
teacher-format-pdf = PDF, to print
teacher-format-tikz = TikZ, for LaTeX
teacher-copy-picture = Copy picture
teacher-copy-code = Copy code
teacher-copy-command = Copy command
teacher-copied = Copied. You can paste it now.
teacher-copy-refused = this browser does not let the page copy
teacher-copy-refused-hint = download it instead, or right-click the picture and choose Copy image
teacher-command = The command that makes the same file

## Marking

teacher-step-sheets = Add the record sheets
teacher-step-columns = Check the board and the columns
teacher-step-settle = Settle the conjectures
teacher-step-results = Marks and feedback
teacher-marking = Marking…
teacher-sheets-drop = Drop the class's files here
teacher-sheets-kinds = Excel, CSV or text files, exports from a form, or the files that pupils hand in. They stay on this device.
teacher-sheets-list = Sheets
teacher-sheets-none = that folder holds no record sheet
teacher-sheets-replaced = { $count ->
    [one] One file took the place of an earlier one of the same name.
   *[other] { $count } files took the place of earlier ones of the same names.
  }
teacher-sheets-left-out = Left out of the marking:
teacher-sheets-clear = Start a new class
teacher-sheets-clear-confirm = Remove all these sheets, and your corrections, from this browser?
teacher-paste = Or paste a table
teacher-paste-here = Copy the cells, with their headings, and paste them here
teacher-paste-add = Add this table
teacher-paste-name = Pasted table { $number }
teacher-board-from-sheets = As the sheets say
teacher-board-needed = Which board did they play on? The sheets do not say.
teacher-board-lacking = Some games name no board. Which one were they played on?
teacher-board-choose = Choose a board
teacher-board-use = For games whose own row names no board.
teacher-columns-show = See or change the columns
teacher-columns-of = { $others ->
    [0] Columns of { $source }
    [one] Columns of { $source } and one more like it
   *[other] Columns of { $source } and { $others } more like it
  }
teacher-columns-column = Column
teacher-columns-examples = Its first cells
teacher-columns-role = Read as
teacher-columns-menu = Read { $column } as
teacher-columns-headed = “{ $heading }”
teacher-columns-lettered = column { $letter }
teacher-columns-basis = { $basis ->
    [chosen] Your choice
    [contents] Going by its cells
    [contradicted] Its cells do not fit its heading
    [outranked] Another column fits better
    [prediction] It looks like a prediction
   *[unknown] Its heading is not one that we know
  }
teacher-columns-confirm = These are right
teacher-columns-undo = Undo my changes to the columns
teacher-columns-waiting = Answer the question above first.
teacher-role = { $role ->
    [group] Group
    [name] Pupil's name
    [class] Class
    [game] Game number
    [board] Board
    [penny] One penny
    [pennies] All the pennies
    [winner] Who won
    [conjecture] Conjecture
    [reason] Their reason
    [loser] Who lost
    [paperclips-won] Yes if paperclips won
    [pennies-won] Yes if pennies won
    [penny-player] Who played pennies
    [paperclip-player] Who played paperclips
    [penny-row-first] One penny, row first
    [x] A penny's column
    [y] A penny's row
    [width] The board's width
    [height] The board's height
    [circuit] A circuit
    [cover] A cover
    [stuck] Stuck squares
    [reading] Your reading of the conjecture
    [comment] A comment
    [teachers-comment] Your comment
    [timestamp] Time sent
   *[ignore] Not used
  }
teacher-answer-mark = Mark { $column }
teacher-answer-yes = { $role ->
    [paperclips-won] Yes under { $column } means that paperclips won
   *[pennies-won] Yes under { $column } means that pennies won
  }
teacher-answer-pennies = { $role ->
    [penny] Yes, they are pennies
   *[ignore] No, leave them out
  }
teacher-stem = If they were finishing a sentence, how does it start?
teacher-stem-example = Pennies win exactly when
teacher-settle-none = The sheets hold no conjectures.
teacher-settle-count = { $count ->
    [0] Every conjecture has been read.
    [one] One conjecture could not be read. Say what the group meant, or leave it: they will be asked again, and are not marked wrong.
   *[other] { $count } conjectures could not be read. Say what each group meant, or leave it: they will be asked again, and are not marked wrong.
  }
teacher-settle-card = { $group }: { $words }
teacher-settle-ending = This does not say who wins.
teacher-settle-offers = Did they mean:
teacher-settle-build = Say what they meant
teacher-settle-other = They meant something else
teacher-settle-undo = Undo
teacher-settle-read-as = You read it as: { $claim }.
teacher-settle-told = They are told: { $headline }
teacher-settle-reading-unread = Your reading, “{ $reading }”, could not be read either.
teacher-settle-title = What did { $group } mean?
teacher-settle-use = Use this reading
teacher-settle-typed = Or type what they meant
teacher-settle-use-typed = Use these words
teacher-results-how = Tap a group for its games and its feedback page.
teacher-results-group = Group
teacher-results-conjecture = Conjecture
teacher-results-unread = Not read yet
teacher-group-marks = Marks
teacher-group-page = What they get
teacher-group-unread = This could not be read, so it was not checked.
teacher-group-reread = Change how it is read
teacher-mark-status = { $status ->
    [right] Right
    [wrong] Wrong
   *[unreadable] Unreadable
  }
teacher-mark-what = { $kind ->
    [circuit] A circuit
    [cover] A cover
    [stuck] Stuck squares
   *[game] { $pennies }
  }
teacher-mark-line = line { $line }
teacher-mark-source = { $source }, line { $line }
teacher-feedback = Feedback
teacher-feedback-what = Pages to hand back, with each group on a new sheet.
teacher-feedback-pdf = Download the feedback
teacher-feedback-summary = Marks as a spreadsheet
teacher-feedback-settings = Paper, language and other settings
teacher-slides = Slides for the discussion
teacher-slides-what = The class's games and ideas, from refuted to complete.
teacher-slides-pptx = PowerPoint
teacher-slides-pdf = PDF
teacher-slides-html = Web page
teacher-further = Also test conjectures on
teacher-further-none = No other board
teacher-further-rectangles = Even rectangles
teacher-further-connected = All small boards
teacher-explain = Give the color argument in the feedback
teacher-names = Show the groups' names and own words on the slides

## Lessons

teacher-lessons-drafts = Your drafts
teacher-lessons-drafts-kept = Drafts are kept in this browser only. Download a lesson to keep it for good.
teacher-lessons-changed = changed { $when }
teacher-lessons-delete = Delete
teacher-lessons-delete-named = Delete { $name }
teacher-lessons-delete-confirm = Delete your draft of “{ $name }”? This cannot be undone.
teacher-lessons-gone = That draft is not in this browser. A draft stays on the device where it was written.
teacher-lessons-ours = Start from one of ours
teacher-lessons-own = Or open your own
teacher-lessons-drop = Drop a lesson here, with its pictures
teacher-lessons-kinds = A lesson is a Markdown file, whose name ends in .md. Choose it and its pictures together, or drop their folder.
teacher-lessons-new = Write a new lesson
teacher-lessons-none = none of those files is a lesson
teacher-lessons-opening = Opening…
teacher-lessons-opened = { $count } lessons were opened. They are under “Your drafts”.
teacher-lesson-new-title = My lesson
teacher-lesson-back = All lessons
teacher-lesson-download = Download everything
teacher-lesson-each = Single files
teacher-lesson-figures = Each figure on its own ({ $count })
teacher-lesson-no-preview = The preview comes once the mistake is mended.
teacher-lesson-save-text = Save the text
teacher-lesson-making = Making the worksheet, the key and the slides…
teacher-lesson-mend-first = The lesson has a mistake, which is shown under its text. Mend that first.
teacher-lesson-text = The lesson's text
teacher-lesson-go = Go to line { $line }
teacher-lesson-preview = Preview
teacher-lesson-preview-of = What to preview
teacher-lesson-previewing = Updating…
teacher-lesson-part = { $part ->
    [key] Key
    [slides] Slides
   *[worksheet] Worksheet
  }
teacher-lesson-page = { $part ->
    [key] Page { $number } of { $count } of the key
    [slides] Slide { $number } of { $count }
   *[worksheet] Page { $number } of { $count } of the worksheet
  }
teacher-lesson-settings = Groups, paper and other settings
teacher-as-written = As written
teacher-lesson-groups = Number of groups
teacher-lesson-formats = Figures as
teacher-lesson-formats-all = Every format
teacher-lesson-handout = One page for each slide in slides.pdf, not for each click
teacher-lesson-files = { $count ->
    [0] Pictures
   *[other] Pictures ({ $count })
  }
teacher-lesson-files-how = Add or drop PNG, JPEG, GIF or SVG pictures, and any font, board or match file that the lesson names.
teacher-lesson-files-add = Add pictures
teacher-lesson-files-put = Insert
teacher-lesson-files-put-named = Insert { $name }
teacher-insert = Insert
teacher-insert-heading = Heading
teacher-insert-heading-words = A new part
teacher-insert-task = Task
teacher-insert-task-words = Write the question here.
teacher-insert-answer-words = Write its answer here. Only the key and the slides show it.
teacher-insert-board = Board
teacher-insert-puzzles = Puzzles
teacher-insert-puzzles-words = Who wins each game?
teacher-insert-notes = Note to self
teacher-insert-notes-words = Only the key and the speaker's notes show this.
teacher-insert-picture-words = Say what the picture shows
