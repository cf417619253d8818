room-question = Which room? Entering costs { $fee }; resuming is free.
room-difficulty = difficulty { $level } of { $most }
room-inside = at stage { $number }/{ $count }
room-best = best: { $figures }
room-not-escaped = not escaped
room-next = Next, try: { $title }.
room-all-escaped = You have escaped every room. There is a new one each day, and the boards can always be beaten.
room-daily-rules = One try, and the same puzzles for everyone. Streak: { $streak }. Prize: { $prize }.
room-streak = Streak: { $days } { $days ->
        [one] day
       *[other] days
    } in a row
room-stage-title = { $name } ({ $number }/{ $count })
room-resumed = You pick up where you left off.
room-left = Saved. Enter the room again to go on, for free.
room-left-guest = You leave the room.
room-given-up = You give up. A member of staff lets you out, through a door that you had not noticed.
room-give-up-question = Give up? This run ends, and the fee is not returned.
room-carrying = You carry: { $items }.
room-retrace = Retrace your steps ({ $count } left undone)
room-retrace-question = Go back to what?
room-notes = Read your notes
room-notes-title = Your notes
room-hint = Take a hint (counts as a slip)
room-leave = Save and leave
room-give-up = Give up
room-thing-blocked = not yet
room-thing-unsolved = unsolved
room-thing-seen = seen
room-thing-solved = done
room-blocked = Not yet. Something else has to be done first.
room-found = You now have: { $item }.
room-hint-heading = Hint { $number } of { $count }: { $name }
room-no-hint = There is no hint here, and asking cost nothing. Your notes may help.
room-no-hint-look = This one is free: you have not looked at "{ $name }" yet.
room-escaped = Escaped: { $title }
room-summary = You are out!
room-summary-time = Time: { $time }
room-summary-slips = Slips: { $slips } ({ $wrong } wrong, { $hints } { $hints ->
        [one] hint
       *[other] hints
    })
room-summary-money = Money: { $money }
room-summary-place = Place: { $place }, with your best run
room-summary-place-kept = Place: { $place }, with an earlier run
room-summary-hall = Your name is in the hall of fame, for good. The Bonus Stage is now open in the lobby.
room-not-now = That cannot be done now.
room-unknown = There is no room called "{ $id }".
room-builtin = "{ $id }" is a built-in room, which cannot be replaced or removed. Give your room another id.
room-daily-tried = You have had today's one try. The next room opens at { $time }.
room-items = Use or look at what you carry
room-items-question = Which of the things that you carry?
room-item-question = In your hand: { $item }. What now?
room-item-look = Look at it closely
room-item-use = Use it on: { $name }
room-item-combine = Combine it with: { $name }
room-item-no-use = Nothing comes of that. Trying cost nothing.
room-item-partly = It fits, but something else is needed as well.
room-item-unlocked = That has turned something up: { $name }.
room-nobody-inside = That member is not in a room: they have entered none, or have finished the last.
room-no-way-out = No way out was found within the limit on moves.
room-thing-declined = left in peace
room-hint-number = Hint { $number }
room-clue-line = Clue, { $source }: { $text }
room-daily-terms = Today's room costs { $fee }, and you get one try: giving up ends it. You may leave and come back.
room-daily-inside = Your try is still open, and going on is free.
room-daily-heading = { $date }: { $title }, { $difficulty }
room-daily-date = { $weekday ->
        [1] Monday
        [2] Tuesday
        [3] Wednesday
        [4] Thursday
        [5] Friday
        [6] Saturday
       *[7] Sunday
    } { $date }
room-share = To share (it spoils nothing)
room-share-text =
    { $game }, { $date }
    { $marks }
    ({ $clean } clean, { $slipped } slipped, { $hinted } hinted)
    Time { $time }, { $difficulty }
    { $streak }
room-share-copy = Copy
room-share-copied = Copied. Paste it wherever you like.
room-share-how = Click or hold the text to select it all.
room-daily-enter = Pay and go in
room-daily-resume = Go on
room-notes-clues = Clues: { $place }
room-notes-jottings = Your jottings
room-notes-nearby = Also read here
room-notes-used-up = No longer needed: { $names }.
room-notes-empty = Nothing yet. Look around.
room-notes-more = (In the room's menu, jot adds a line of your own, and transcript gives all you have read.)
room-transcript = All you have read
room-jot = Jot something down
room-jot-question = Up to { $most } characters (empty to go back):
room-jot-label = Up to { $most } characters
room-jot-keep = Keep it
room-jot-strike = Strike out: { $jotting }
room-jot-strike-how = To strike one out, type del and its number, as in del 1.
room-jot-too-long = A jotting has at most { $most } characters.
room-jot-full = The notebook holds { $most } jottings. Strike one out first.
room-pass = Offer to tidy up instead
room-pass-offer = Play again, or take the other way past, which is no slip: "{ $name }" [{ $keyword }].
room-passed = You put everything back where it belongs. Nobody has ever offered before, and it is agreed that this counts as winning.
