puzzle-choose = Your choice?
puzzle-ask-digits = Type the number ({ $count } { $count ->
        [one] digit
       *[other] digits
    }):
puzzle-ask-distinct = Guess { $count } different digits:
puzzle-ask-word = Type the word or phrase:
puzzle-ask-anything = Type the answer:
puzzle-ask-order = Type all { $count } numbers, first to last:
puzzle-ask-switches = Press which (1 to { $count })?
puzzle-help = Esc back   . notes   ? hint
puzzle-help-plain = (or back, notes, hint)
puzzle-form-digits = This takes exactly { $count } { $count ->
        [one] digit
       *[other] digits
    }. That did not count as a slip.
puzzle-form-distinct = This takes exactly { $count } digits, all different.
puzzle-form-word = This takes a word. That did not count as a slip.
puzzle-form-anything = Nothing was typed. That did not count as a slip.
puzzle-form-order = This takes each number from 1 to { $count } once. That did not count as a slip.
puzzle-form-switches = This takes numbers from 1 to { $count }, with spaces between them.
puzzle-wrong = That is not it.
puzzle-solved = That is it!
puzzle-cipher-coded = In code: { $coded }
puzzle-cipher-shift = Every letter was moved the same way along the alphabet, on from Z to A.
puzzle-cipher-shift-hangul = Only the first consonant of each syllable was moved along this row, on from its end to its start.
puzzle-cipher-numbers = Each number stands for a letter.
puzzle-cipher-numbers-hangul = Each number is one part of a Hangul syllable, and / ends the syllable.
puzzle-key-shift = The key: each letter was moved { $places } places on, so count { $places } back.
puzzle-clues-missing = You have yet to find { $count } { $count ->
        [one] clue
       *[other] clues
    } to this, elsewhere.
puzzle-fact-first = "{ $a }" is first.
puzzle-fact-last = "{ $a }" is last.
puzzle-fact-inside = "{ $a }" is neither first nor last.
puzzle-fact-before = "{ $a }" is somewhere before "{ $b }".
puzzle-fact-right-before = "{ $a }" is immediately before "{ $b }".
puzzle-fact-apart = "{ $a }" is not next to "{ $b }".
puzzle-fact-one-between = Exactly one stands between "{ $a }" and "{ $b }", in either order.
puzzle-switches-row = Turn them all on. Each flips itself and the ones beside it. Trying is free.
puzzle-switches-grid = Turn them all on. Each flips itself and the ones beside, above and below it. Trying is free.
puzzle-switches-legend = ([#] on, [ ] off)
puzzle-switch-on = { $number } on
puzzle-switch-off = { $number } off
puzzle-codebreaker-rules = The code is { $count } different digits, 0 to 9. A strike (S) is a right digit in the right place, a ball (B) a right digit in the wrong place. Guessing is free.
puzzle-codebreaker-guess = { $digits }: { $strikes } { $strikes ->
        [one] strike
       *[other] strikes
    }, { $balls } { $balls ->
        [one] ball
       *[other] balls
    }
puzzle-grid-cell = row { $row }, column { $column }
puzzle-grid-row = Row { $number }: { $cells }
puzzle-grid-top = above column { $along }
puzzle-grid-right = right of row { $along }
puzzle-grid-bottom = below column { $along }
puzzle-grid-left = left of row { $along }
puzzle-nonogram-rules = Each number is a run of shaded squares in its row or column, in order, with a gap between runs.
puzzle-nonogram-size = A grid of { $rows } rows and { $columns } columns.
puzzle-nonogram-rows = Rows, from the top: { $lines }
puzzle-nonogram-columns = Columns, from the left: { $lines }
puzzle-nonogram-given = Already shaded: { $cell }.
puzzle-nonogram-how = Scratch paper: once shades a square, twice crosses it out.
puzzle-nonogram-clear = Rub out
puzzle-grille-lay = Lay on top
puzzle-grille-turn = Turn
puzzle-grille-flip = Flip
puzzle-grille-on-mark = The notch is on the mark.
puzzle-grille-shows = Through the holes:
puzzle-grille-rules = With the card on the block, read what shows through the holes, row by row.
puzzle-grille-blank = A { $blank } is no letter.
puzzle-grille-block = The block is { $side } by { $side }. Its mark is on the edge, { $place }.
puzzle-grille-card = The card is { $side } by { $side }. Its notch is on the edge, { $place }.
puzzle-grille-holes = { $count ->
        [one] a hole in column
       *[other] holes in columns
    } { $columns }
puzzle-grille-legend = card: O hole, @ notch
puzzle-maze-rules = From the start, go the way that each square's sign means, until you have stepped out through a door.
puzzle-maze-strangers = { $names } { $count ->
        [one] keeps
       *[other] each keep
    } to one habit: pointing true, backwards, a quarter turn left, or a quarter turn right, or swapping only left and right, or only up and down. No sign is meant to send you into a wall.
puzzle-maze-size = { $size } by { $size } rooms, with no walls between them. Start in { $start }.
puzzle-maze-doors = Doors in the outer wall: { $doors }.
puzzle-maze-guides = Each sign has an initial and an arrow. { $guides }.
puzzle-maze-start = start
puzzle-maze-legend = [ ] start, # door
puzzle-mend-last-step = Nearly: add the last step, out through the door. That did not count as a slip.
puzzle-ask-number = Type the number:
puzzle-ask-quantity = Type the number (in { $unit }):
puzzle-ask-match = Type the partner of each of the { $count }, in turn:
puzzle-ask-select = Type all that are right:
puzzle-ask-directions = Type the directions in order:
puzzle-ask-colours = Type the colours in order:
puzzle-form-number = This takes one number, such as 12, -0.5 or 3/4, with no other unit than the one asked for. That did not count as a slip.
puzzle-form-match = This takes { $count } partners from the list, by label or by name, with commas between names. That did not count as a slip.
puzzle-form-select = This takes one or more from the list, each once, by label or by name. That did not count as a slip.
puzzle-form-keys = This lock has only the keys { $letters }. Type those letters, or their names. That did not count as a slip.
puzzle-match-prompts = Find partners for: { $prompts }
puzzle-up = up
puzzle-down = down
puzzle-left = left
puzzle-right = right
puzzle-red = red
puzzle-orange = orange
puzzle-yellow = yellow
puzzle-green = green
puzzle-blue = blue
puzzle-purple = purple
puzzle-arcade-rules = Your goal: { $goal }. Every try is free. Leaving the game takes you back to the room; giving up starts it afresh.
puzzle-arcade-short = Not this time. A new game is ready.
puzzle-goal-race = back a car that { $place ->
        [one] wins
       *[other] makes the top { $place }
    }
puzzle-goal-cards = every pair in { $tries } tries
puzzle-goal-bowling = { $score } in { $frames } { $frames ->
        [one] frame
       *[other] frames
    }
puzzle-try = Try it
puzzle-ask-letters = Type all { $count } letters, first to last:
puzzle-form-letters = This takes each of the { $count } letters once. That did not count as a slip.
puzzle-mend-accents = Nearly: check the accents. That did not count as a slip.
puzzle-mend-keyboard = Your keyboard seems to be in the other language. Switch it and type that again. That did not count as a slip.
puzzle-mend-unit = Type that again without the unit. That did not count as a slip.
puzzle-mend-order = Type the word and the number the other way round, with no unit. That did not count as a slip.
puzzle-repeated = You have tried that already. It did not count as another slip.
