editor-title = Room editor
editor-link = Make a room of your own
editor-drafts = Your drafts
editor-no-drafts = None yet. What you begin here is saved as you go, and only you can see it.
editor-upload = From a quiz or a room that you have
editor-upload-file = Choose a file
editor-upload-help = A sheet (xlsx or CSV) with the columns "question" and "answer", Moodle GIFT, Aiken, or a room file: at most { $most } MiB and { $questions } questions. A room with its pictures comes as a zip file of at most { $packed } MiB.
editor-no-file = Choose a file first.
editor-open = Open it
editor-paste = Or paste it
editor-paste-help = Rows copied from a spreadsheet with their header, or the text of a quiz or a room
editor-begin = Or start afresh
editor-type = Type questions into a grid
editor-type-help = You write the questions. The story, the doors and the codes are made for you.
editor-template-algebra = Algebra template: every team gets its own numbers.
editor-template-science = Science template: units, and a diagram.
editor-template-history = History template: an order and a matching.
editor-untitled = Untitled
editor-room-title = The room's title
editor-draft-name = The draft's name
editor-story-language = The story's language
editor-check = Check
editor-try = Try it
editor-event = Start an event
editor-saving = Saving…
editor-saved = Saved
editor-not-saved = Not saved yet. Trying again…
editor-ready = Ready: { $stages } { $stages ->
        [one] stage
       *[other] stages
    }, { $things } { $things ->
        [one] thing
       *[other] things
    }
editor-quiz-ready = Ready: { $questions } { $questions ->
        [one] question
       *[other] questions
    } in { $stages } { $stages ->
        [one] stage
       *[other] stages
    }
editor-no-question = Type a question and its answer.
editor-problems = { $count } { $count ->
        [one] problem
       *[other] problems
    } to mend
editor-not-ready = The room is not ready for that. Your draft is saved; see below for what it lacks.
editor-left-out = Left out of your file: { $count }
editor-findings = Problems and warnings
editor-row = Row { $number }
editor-line = Line { $number }
editor-text = The room's text
editor-question = Question
editor-answer = Answer
editor-wrong = Wrong options
editor-hint = Hints
editor-stage = Stage
editor-feedback = Feedback
editor-example-question = What is the capital of Peru?
editor-example-answer = Lima
editor-example-wrong = e.g. Quito | Bogotá
editor-remove-row = Remove this row
editor-more-rows = More rows
editor-kind-lock = A typed answer
editor-kind-number = A number
editor-kind-choice = One of { $count }
editor-kind-truth = True or false
editor-kind-select = Several of { $count }
editor-kind-match = { $count } pairs to match
editor-kind-order = { $count } to put in order
editor-ways = How to write answers
editor-way-lock = Any of these opens it
editor-way-lock-example = Nile | the Nile
editor-way-choice = A choice: add wrong options
editor-way-choice-example = Quito | Bogotá
editor-way-number = A number, however it is typed
editor-way-truth = True or false
editor-way-truth-example = true · false
editor-way-match = Pairs to match
editor-way-match-example = Na -> sodium | K -> potassium | Fe -> iron
editor-way-order = An order
editor-way-order-example = gram -> kilogram -> tonne
editor-ways-rest = Only the question and the answer are needed. With wrong options and several answers, players must pick them all. Feedback is shown once the question is solved. An empty stage continues the one above.
editor-pictures = Pictures
editor-pictures-in-grid = Each row above can now show one of these: choose it there, and say what it shows.
editor-pictures-in-text = To show one, put its line under a stage or a thing in the text, and say in "alt" what it shows.
editor-picture-file = PNG, JPEG or WebP up to { $most } MiB, or SVG up to { $svg } MiB; { $count } to a room
editor-pictures-too-big = At most { $most } MiB can be sent at once.
editor-add-picture = Add the picture
editor-remove-picture = Remove { $file }
editor-picture-added = Added the picture { $file }.
editor-picture-refused = Not added: { $cause }. { $fix }
editor-picture-missing-fix = Add a file of exactly that name under "Pictures".
editor-picture = Picture
editor-no-picture = No picture
editor-alt = What the picture shows, in words
editor-no-alt = Say what its picture shows, for players who cannot see it.
editor-finish = Keep and share
editor-listing-new = Not on the list of rooms yet. Adding it, or starting an event, puts it there for every member to play.
editor-listing-current = This version is on the list of rooms, as { $id }.
editor-listing-replaces = The list has another room or version called { $id }. Adding this one, or starting an event, replaces it.
editor-replaces = Would replace a listed room
editor-taken = Its id is taken
editor-room-taken = The id { $id } belongs to a room that is not yours. Give yours another title, or in its text another id.
editor-add = Add to the rooms
editor-withdraw = Take it off the list
editor-download = Download
editor-as-text = Edit a copy as text
editor-as-text-help = In the room's text you can change the story, and add clues, items and other kinds of puzzle. This grid stays as it is.
editor-copy-name = { $name } (text)
editor-map = Map
editor-no-map = The map appears once the room is ready.
editor-map-too-big = A room of more than { $most } things is not drawn.
editor-map-key = A padlock marks a puzzle, an eye something to look at, a door the stage's way out, and a dashed box something in an earlier stage. A solid arrow must be done first; a dotted one gives a clue.
editor-map-needs = Comes after: { $things }.
editor-map-clues = Clues are in: { $things }.
editor-map-exit = This is the stage's way out.
editor-trial = You are trying your room as a player. Nothing is paid or ranked.
editor-back = Back to the editor
editor-delete = Delete this draft…
editor-delete-warning = The draft cannot be brought back. A room that was added from it stays on the list.
editor-delete-now = Delete it now
editor-deleted = The draft is deleted.
editor-no-such-draft = You have no such draft. It may have been deleted.
editor-too-many = You have { $most } drafts, which is the limit. Download and delete one that you no longer need.
editor-too-big = Not saved: a draft holds at most { $most } MiB of text. Shorten it.
editor-changed = Not saved: this draft has been changed in another tab or browser since you opened it here.
editor-keep-this = Keep this version
editor-open-other = Drop it, and open the other
editor-new-title = New room { $mark }
editor-kind-phrase = A typed answer, in full. To accept a shorter one too, add it after |
