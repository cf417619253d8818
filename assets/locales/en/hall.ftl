hall-question = Which board?
hall-honorary = Honorary members, in order of first escape
hall-nobody-escaped = Nobody has escaped yet. The first place is waiting.
hall-no-members = Nobody has signed up yet.
hall-board-empty = Nobody is on this board yet.
hall-board-daily = Today's room
hall-board-race = Car race
hall-board-cards = Card match
hall-board-bowling = Bowling
hall-board-money = Richest, and deepest in debt
hall-deepest = Deepest in debt
hall-own-entry = You are number { $place }, since { $date }.
hall-own-place = Your place: { $place } ({ $figures }).
hall-more-rows = Only the first { $shown } are shown. Use --limit N, --json or --csv for more.
hall-figures-escape = { $slips } { $slips ->
        [one] slip
       *[other] slips
    }, { $time }
hall-figures-race = { $wins } { $wins ->
        [one] win
       *[other] wins
    }
hall-figures-cards = { $tries } tries
hall-figures-bowling = { $score } points
hall-column-id = ID
hall-column-grade = Grade
hall-column-money = Money
hall-column-joined = Joined
hall-column-escaped = Escaped
hall-column-slips = Slips
hall-column-time = Time
hall-column-wins = Wins
hall-column-tries = Tries
hall-column-misses = Misses
hall-column-score = Score
hall-column-date = Date
hall-column-rung = Rung
hall-column-hp = HP left
hall-figures-ladder = rung { $rung }, { $hp } HP
