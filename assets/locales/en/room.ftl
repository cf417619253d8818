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
room-thing-blocked = { $name } (not yet)
room-thing-unsolved = { $name } (unsolved)
room-thing-seen = { $name } (seen)
room-thing-solved = { $name } (done)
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
room-summary-hall = Your name is in the hall of fame, for good.
room-not-now = That cannot be done now.
room-unknown = There is no room called "{ $id }".
room-builtin = "{ $id }" is a built-in room, which cannot be replaced or removed. Give your room another id.
room-daily-tried = You have had today's one try. The next room opens at { $time }.
room-nobody-inside = That member is not in a room: they have entered none, or have finished the last.
room-no-way-out = No way out was found within the limit on moves.
