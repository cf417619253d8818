check-syntax = this line is not valid TOML ({ $detail })
check-syntax-fix = Each line is key = "value" or a [heading]. Look for a missing quote, comma or bracket.
check-curly = this is a curly quote, as word processors make them
check-curly-fix = Use straight quotes (") around a text, and a plain text editor.
check-odd-space = this looks like a space, but is another character
check-odd-space-fix = Delete it, and type an ordinary space.
check-unclosed-quote = this text has no closing quote
check-unclosed-quote-fix = End it with ". A text of several lines goes between """ marks.
check-unquoted = this text is not in quotes
check-unquoted-fix = Put straight quotes around it: "like this".
check-duplicate-key = this key is given twice
check-duplicate-key-fix = Remove one. If a new thing starts here, put [[stage.thing]] above it.
check-too-deep = brackets or keys are nested too deeply
check-too-deep-fix = No room needs more than a few levels. Remove the rest.
check-newer = this room is written for a newer version of the game
check-newer-fix = Update the game, or write format = 1.
check-unknown-key = unknown key "{ $key }"
check-unknown-key-fix = The keys here are: { $known }.
check-missing-key = "{ $key }" is missing here
check-missing-key-fix = Add { $key } to this part of the file.
check-one-of = this takes one kind only
check-one-of-fix = Give exactly one of: { $keys }.
check-unknown-word = "{ $word }" is not one of the choices
check-unknown-word-fix = Use one of: { $known }.
check-range = "{ $key }" is out of range
check-range-fix = The limits are { $least } and { $most }.
check-count = "{ $key }" has too few entries, or too many
check-count-fix = The limits are { $least } and { $most }.
check-empty = "{ $key }" is empty
check-empty-fix = Write something between the quotes.
check-too-long = "{ $key }" is too long
check-too-long-fix = The limit is { $most } characters.
check-control = this holds the control character { $code }, which terminals would obey
check-control-fix = Remove it. For a backslash, write two.
check-bad-id = this cannot be an id
check-bad-id-fix = Start with a letter, then use letters, digits, - or _ and no spaces, { $most } at most.
check-reserved = "{ $word }" is one of the game's own words
check-reserved-fix = Choose another word.
check-duplicate = "{ $name }" is used twice
check-duplicate-fix = Give each its own.
check-unknown-name = there is no { $kind } called "{ $name }"
check-unknown-name-fix = Correct the name, or add that { $kind }.
check-brace = a curly bracket in this text has no partner
check-brace-fix = Close it round a draw's name, or double it to show the bracket itself.
check-placeholders = this text has too many placeholders
check-placeholders-fix = The limit is { $most }.
check-answer-place = the answer cannot be shown here
check-answer-place-fix = It belongs in a puzzle's "hints" or "after". Elsewhere, name a draw.
check-no-clue = the draw "{ $draw }" has no clue to show
check-no-clue-fix = Make it a "pick" in which every entry has a "value" and a "clue".
check-ambiguous = an earlier entry has the same clue with another value
check-ambiguous-fix = Give each value a clue of its own.
check-operand = the draw "{ $name }" cannot be used here
check-operand-fix = It must be written higher up. A formula takes numbers, a sum only whole ones from 0 that no formula gave, and a reverse cannot be reversed.
check-sum-range = this result can fall below zero or grow too large
check-sum-range-fix = Change the draws so that it always lies between 0 and { $most }.
check-mixed-range = this money could be a gain or a loss
check-mixed-range-fix = Make "from" and "to" both positive, or both negative.
check-money = with this, the room pays out too much
check-money-fix = The limit for all its gains together is { $most }.
check-puzzles = the room has too many generated puzzles
check-puzzles-fix = The limit is { $most }. Split the room in two.
check-exits = the stage "{ $stage }" has { $count } exits
check-exits-fix = Put exit = true on exactly one of its things.
check-needs-later = "{ $name }" is in a later stage, so it cannot be done first
check-needs-later-fix = Move it to this stage or an earlier one, or take it out of "needs".
check-circle = a key is locked in its own box, and nobody can escape: { $circle }
check-circle-fix = Each of these waits for the next. Take one of them out of "needs".
check-never-told = the answer depends on "{ $draw }", but no text tells it{ $language }
check-never-told-fix = Put { $placeholder } in the text of a thing that can be reached first. Hints do not count.
check-too-late = the clue for "{ $draw }" is in "{ $teller }", which lies behind this very puzzle{ $language }
check-too-late-fix = Move the clue to something that can be reached first.
check-key-late = its clue "{ $teller }" lies behind this very puzzle
check-key-late-fix = Put "clue_for" on something that can be done first.
check-no-way = no option of this choice leads on
check-no-way-fix = Put leads_on = true on at least one.
check-no-option = when "{ $value }" is drawn, no option leads on
check-no-option-fix = Add an option with that id and the same "leads_on".
check-not-a-pick = "leads_on" is neither true nor a pick
check-not-a-pick-fix = Write true without quotes, or the placeholder of a "pick" draw whose values are options' ids.
check-takes-no-clues = this is a "clue_for" "{ $name }", which is not a cipher, an order, a nonogram or a grille
check-takes-no-clues-fix = For a lock, put a draw's placeholder in the text instead.
check-clue-count = too few things, or too many, are a clue for this puzzle
check-clue-count-fix = Name it in the "clue_for" of at least { $least } and at most { $most }.
check-undrawable = a nonogram shows 1 to { $most } digits, and this may be something else
check-undrawable-fix = Make it of digits, ranges and picks of digits, the same in both languages. For a formula, pick "by" it.
check-two-ways = this may be { $number }, which can be misread once it is turned
check-two-ways-fix = Pick from numbers that have a 4 or a 7, and no 2 or 5 for "mirror", no 6 or 9 for "upside-down". Or use "digits".
check-unhideable = a grille cannot hide "{ $word }"
check-unhideable-fix = Use { $least } to { $most } letters from A to Z, or as many Hangul syllables.
check-passes = a card cannot be turned round in this many passes
check-passes-fix = Write passes = 1, 2 or 4.
check-initial = this guide has no initial of their own to put on a sign
check-initial-fix = Start each guide's name with a different letter, in both languages.
check-strangers = this maze is too small to give away so many drawn habits
check-strangers-fix = Draw at most { $most }, or raise "size".
check-uncodable = this cipher cannot code "{ $letter }"
check-uncodable-fix = Use letters only. A shift takes a to z, or Hangul without doubled first consonants; style = "numbers" takes any.
check-endless = this battle might never end
check-endless-fix = Let the objects do more damage than they heal, even with an empty wallet.
check-few-objects = the player could be left with nothing to throw
check-few-objects-fix = Give at least two objects that have no "needs".
check-unreached = "{ $name }" can never be reached, because it waits for itself
check-unreached-fix = Follow its "needs" round the circle, and take one out.
check-no-hints = this puzzle has no hints
check-no-hints-fix = Add three "hints": a nudge, the method, the answer.
check-untranslated = this text is in one language, in a room that has two
check-untranslated-fix = Give it under: { $keys }. Until then, everyone sees this one.
check-unused = the { $kind } "{ $name }" is never used
check-unused-fix = Use it, or remove it.
check-big-art = this picture is too big for most terminals to show
check-big-art-fix = Keep it within { $lines } lines of { $columns } columns.
check-error = error
check-warning = warning
check-fix = fix
check-did-you-mean = Did you mean "{ $meant }"?
check-type = "{ $key }" has the wrong kind of value
check-type-text = Write a text, in quotes.
check-type-number = Write a whole number, without quotes or commas.
check-type-flag = Write true or false, without quotes.
check-type-table = Write keys with their values, between curly brackets or under a heading.
check-type-list = Write a list in square brackets. A heading takes two pairs, as in [[stage]].
check-kind-thing = thing
check-kind-draw = draw
check-kind-grade = grade
check-kind-monster = monster
check-kind-object = object
check-in-english = in English
check-in-korean = in Korean
check-too-big = { $path } is too big: the limit for a room is { $mebibytes } MiB.
check-not-text = { $path } is not plain text. Save it as plain text (UTF-8), not as a document.
check-encoding = { $path }:{ $line }: this line is garbled: it is not in the file's encoding. Type it again, and save the file as UTF-8.
check-unreadable = Cannot read { $path }: { $cause }
check-not-found = There is no file and no room called "{ $name }". See the rooms with: escape-room room list
check-more = ...and { $count } more. Mend these first.
check-passed = { $path }: OK. { $stages } { $stages ->
        [one] stage
       *[other] stages
    } and { $things } { $things ->
        [one] thing
       *[other] things
    }; it can be escaped for every draw, and nobody can get stuck.
check-steps = this range has no number in it, or too many
check-steps-fix = Put "from" below "to", make "step" more than 0 and not tiny, and let "except" leave something.
check-arithmetic = with this one, the room's formulas are too long together
check-arithmetic-fix = The limit is { $most } numbers, names and signs. Split the room in two.
check-negative-within = "within" is below zero
check-negative-within-fix = Write how far off an answer may be either way, as 0.01 or "2%".
check-undetermined-fix = Tell more, narrow the draws until one answer fits, or accept every answer that does.
check-wide = the tolerance is so wide that { $guess } opens this in every run
check-wide-fix = Lower "within", or spread the draws further apart.
check-unwieldy = this answer can be { $answer }, and must be typed to its last digit
check-unwieldy-fix = Add a tolerance, as within = 0.01, or put round(..., 2) round the formula.
check-sampled-formula = there are too many draws to work this out for all of them, so it was sampled, not proved
check-sampled-fix = For a proof, narrow the draws to 10,000 cases together, and put a mark between any that run together in a text.
check-off-pad = this answer cannot always be keyed on this lock
check-off-pad-fix = Write it, and each pick in it, with the letters { $letters } or their names.
check-type-decimal = Write a number, such as -3 or 0.25, or a fraction in quotes.
check-formula-from = this formula cannot be read from "{ $rest }" on
check-formula-unfinished = this formula ends too soon
check-formula-function = "{ $name }" is no function, or takes another number of values
check-no-item = "{ $name }" gives no item to use
check-no-item-fix = Give that thing an "item", or name it in "needs" instead.
check-later-forgets = this text leaves out a draw or a marked clue that the one before it tells, and a player may never see that one
check-later-forgets-fix = Put the same placeholders and marks in it again.
check-picture-name = this cannot be a picture's file name
check-picture-name-fix = Keep the picture beside the room's file, and name it with no folder: letters, digits, spaces and . - _ ( ) only.
check-at = "at" points into the stage's picture, and it has none
check-at-fix = Give the stage a "picture", or remove this.
check-picture-missing = the picture "{ $file }" was not found
check-picture-missing-fix = Put it beside the room's file, under exactly that name.
check-picture-kind = "{ $file }" is damaged, or is no picture that the game can read
check-picture-kind-fix = Save it as PNG, JPEG, WebP or SVG.
check-picture-big = the picture "{ $file }" is too big
check-picture-big-fix = The limits are { $mebibytes } MiB and { $megapixels } megapixels, or { $svg } MiB for SVG.
check-pictures = with "{ $file }", the room has too many pictures
check-pictures-fix = The limit is { $most }, of { $mebibytes } MiB together.
check-zip-broken = { $path } is a damaged zip file, or has a password.
check-zip-no-room = { $path } is not plain text, nor a zip file with exactly one .toml file in it. Save the room as plain text (UTF-8), not as a document.
check-packed = Wrote { $path }, with the room and its pictures. Every room command reads it.
check-from-template = It starts as "{ $title }".
check-formula-fix = Write every product with *, as in 2 * x, and close each bracket. There are + - * / % ^, round(x), round(x, places), abs(x), sqrt(x), and min, max and gcd of two or more.
check-formula-deep = this formula is nested too deeply
check-formula-deep-fix = The limit is { $most } levels. Make a part of it a draw of its own.
check-divides-by-zero = this divides by zero
check-negative-root = this takes the root of a negative number
check-undefined-fix = Change the draws so that it cannot happen. except = [0] leaves a number out of a range.
check-not-whole = this has a fraction where only a whole number will do
check-not-whole-fix = Exponents, places and the values of gcd must be whole. For a root, write sqrt(x).
check-too-large = a number here has too many digits
check-too-large-fix = The limit is { $most } digits above a fraction's line, and as many below. Use smaller draws, or round.
check-when-drawn = { $cause } when { $draws }
check-warnings = { $count } { $count ->
        [one] remark
       *[other] remarks
    } above { $count ->
        [one] is
       *[other] are
    } worth a look.
check-failed = { $path }: { $count } { $count ->
        [one] error
       *[other] errors
    }. The room cannot be played yet.
check-caveat = Not proved: that a person will understand the riddles. Have someone try it.
check-exists = { $path } exists already, and was left as it is. Choose another name.
check-unwritable = Cannot write { $path }: { $cause }
check-created = Wrote { $path }. Open it in a text editor, then try it with: escape-room room play "{ $path }"
check-added = Added the room { $id }. Every member can now play it.
check-updated = Updated the room { $id }. Anyone inside finishes the version that they started.
check-removed = Removed the room { $id }. Anyone inside can still finish, and its board is kept.
check-column-id = Id
check-column-title = Title
check-column-difficulty = Difficulty
check-column-origin = From
check-builtin = built in
check-custom = added
check-not-a-room = this does not look like a room file at all
check-not-a-room-fix = Check that it is the right file. "escape-room room new FILE" writes one to start from.
check-fence = this line came from a web page or a chat, and is not part of the room
check-fence-fix = Delete it.
check-in-lock = "{ $key }" belongs to a lock, and stands outside it
check-in-lock-fix = Write lock.{ $key } = ..., or move it in with the lock's other keys.
check-on-thing = "{ $key }" belongs to the thing, and stands inside its lock
check-on-thing-fix = Move it above the lock's heading, or out of its curly brackets.
check-may-spell = for some draws this answer is "{ $word }", one of the game's own words
check-may-spell-fix = Change the entries so that they cannot spell it.
check-untypeable = this answer needs "{ $symbol }" ({ $code }), which a plain keyboard does not have
check-untypeable-fix = Make "answer" a list, and add a way to write it with ordinary keys.
check-idle-near = this near miss can never happen: it is the same as an answer, an earlier near miss or a game word
check-idle-near-fix = Change or remove it. If letter case or spacing is the point, put exact = true in the lock.
check-inner-quote = a quote inside this text ends it too soon
check-inner-quote-fix = Put \ before each inner " mark, or put the whole text between ''' marks.
check-backslash = between double quotes a backslash starts a code, and this is not one
check-backslash-fix = Write \\ for each backslash, or put the whole text between ''' marks.
check-obeyed = this backslash and the letter after it become a tab or a line break
check-joined-lines = this backslash disappears, and joins its line to the next
check-leading-zero = a bare number cannot start with 0
check-leading-zero-fix = If it is a code, put it in quotes: "007". If not, remove the zero.
check-comma-number = a bare number cannot have a comma in it
check-comma-number-fix = Write 10000 or 10_000.
check-bare-list = several values stand here without the brackets of a list
check-bare-list-fix = Put square brackets round them: ["one", "two"].
check-curly-seam = this curly quote does not end the text, so two texts have become one
check-not-a-draw = curly brackets stand for a draw, and this is not a draw's name
check-not-a-draw-fix = To show the brackets themselves, double them: {"{{"}1, 2{"}}"}.
check-unknown-draw-fix = Correct the name, or add that draw. To show curly brackets themselves, double them.
check-alike = two runs look alike and want different answers: [{ $first }] and [{ $second }] both show "{ $shown }", but one wants "{ $one }" and the other "{ $other }"
check-alike-fix = Put a mark between draws that run together, and show something that differs for each entry of a pick.
check-sampled = a text may leave this answer in doubt; there are too many draws to try, so it was sampled, not proved
check-long-battle = this battle takes about { $throws } throws
check-long-battle-fix = Lower "hp" or raise the damage, until it takes no more than { $most }.
check-values = this room has so many values that a hosted game may run out of memory
check-values-fix = Keep values and placeholders within { $most } together. Split the room in two.
check-guessed = { $path } is not Unicode, and was read as { $encoding }. If any letter looks wrong, save it as UTF-8.
check-hidden-extension = There is no "{ $name }", but there is "{ $found }": the editor added the ending, which Windows hides. Rename the file, or give its whole name.
