battle-title = Battle: { $name }
battle-fight = Fight
battle-you = You
battle-throw = Throw whatever comes to hand
battle-missile = Throw: { $name } ({ $damage } damage)
battle-guard = Guard
battle-rules = The right object stops the coming attack. Whatever you throw is away for a turn. A guard takes a quarter of the damage and doubles your next throw.
battle-hit = { $text } ({ $damage } damage)
battle-healed = { $text } (It heals { $amount }.)
battle-teeters = Exactly 0 HP. It teeters... and stays up. One more hit!
battle-stopped = That stops its attack!
battle-struck = { $text } (You lose { $damage } HP.)
battle-guarded = You take cover and lose { $damage } HP. Your next throw counts double.

## The bonus stage: the foot of the ladder

battle-bonus = Bonus stage
battle-bonus-shut = after your first escape
battle-bonus-refused = The bonus stage opens after your first escape. Get out of any room, and the ladder will be waiting.
battle-foot = The café's stepladder goes up a good deal further than the café. It has { $rungs } rungs, and something lives on each. After any win you may climb down with your winnings, which reach { $amount } at the top. Fall, and they are gone.
battle-terms = Paid climbs left today: { $count }, for up to { $amount } in all.
battle-terms-spent = Until { $time }, new climbs pay nothing. They still count for the board and for grades.
battle-bag-holds = In your bag: { $things }.
battle-bag-empty = nothing
battle-start = Start climbing
battle-resume = Go back up to rung { $rung }
battle-shop = Buy things for the bag
battle-board = See the board
battle-best = your best: { $figures }
battle-leave = Save and leave
battle-give-up = Give up this climb
battle-give-up-confirm = Give up this climb, and all that it has won? It still counts as one of the day's.
battle-given-up = You let yourself down, in both senses.
battle-pack = Pack your bag
battle-pack-count = Your bag holds { $count } of { $most } things. Each works once in a climb, and is back for the next.
battle-pack-question = Choose a thing to put it in or take it out.
battle-packed = PACKED
battle-spare = left out
battle-bag-full = The bag holds only { $most } things. Take one out first.
battle-rules-title = How it works
battle-column-prize = Winnings
battle-lesson =
    Above the first rung, every monster secretly FEARS one of hot, wet, sticky and loud, and LIKES another. It is different on every climb.

    Each of your four missiles has two of those qualities. One does { $plain } damage, or { $feared } if it is feared. If it is liked, it heals the monster by { $liked }. If it is both, it does { $plain }. What you throw is away for a turn.

    What "they say" is a clue. If it dreads a bath, it fears hot or wet.

    You see each attack coming, and what would halve it. But attacks grow every turn, and your wounds go up the ladder with you: sometimes it is better to take the blow and hit hard.
battle-stakes = A monster falls below 0 HP, and you fall at 0. After a win, climb down to be paid and ranked, or climb on and risk both. The first { $count } climbs of a day pay, up to { $amount } in all. From the bag, only a throw takes a turn.

## A climb

battle-rung-title = Rung { $rung }/{ $rungs }: { $name }
battle-landing-title = Rung { $rung } won. Next: { $name }
battle-gateau = On the bottom rung sits the Gateau from the staff kitchen, freshly iced. It never hits back. It is just in the way. Get its HP below zero!
battle-flurry = Keep throwing until it falls
battle-choice = Keep { $kept }, or risk it for { $hoped }?
battle-choice-unpaid = Put rung { $rung } on the board, or risk it for the next?
battle-on = Climb on
battle-rest = Rest (+{ $amount } HP) and climb on
battle-take = Grab the { $name } instead, and climb on
battle-stop = Climb down with { $amount }
battle-stop-unpaid = Climb down
battle-rumours =
    They say { $dread }
    They say { $love }
battle-findings = So far: fears { $fears } · likes { $likes }
battle-findings-paired = So far: its fear and liking are { $a } and { $b }, or else { $c } and { $d }
battle-or = { $one } or { $other }
battle-coming = Coming: { $damage } damage. Halved by { $quality }.
battle-coming-whole = Coming: { $damage } damage. Nothing halves it.
battle-coming-shielded = The lid is up. Throw what you like.
battle-countdown = { $signal } (Restart in { $turns }.)
battle-trade = deal { $deals }, take { $takes }
battle-trade-wins = deal { $deals }, and WIN
battle-trade-fatal = deal { $deals }, FALL if it stands
battle-feared = { $text } It hates that! ({ $damage } damage)
battle-liked = { $text } Oh dear. It likes that. { $amount ->
        [0] (No damage.)
       *[other] (It heals { $amount }.)
    }
battle-grazed = That takes the edge off its attack. (You lose { $damage } HP.)
battle-walloped = Its attack lands in full. (You lose { $damage } HP.)
battle-shielded = BONG, says the lid. You lose nothing but some hearing.
battle-regrew = More of it arrives by internal post. (It heals { $amount }.)
battle-revealed = You ask it to cough. Now you know everything.
battle-mauled = You open the tin. The cat arrives by the shortest route, which is through the monster. ({ $damage } damage)
battle-rested = You sit on the rung and think about your choices. (+{ $amount } HP)
battle-took = Into the bag, for this climb: { $name }.
battle-mended = { $thing ->
        [flask] Soup. You are never told what kind.
       *[plaster] It has dinosaurs on it. You feel much better.
    } (+{ $amount } HP)
battle-climbed-down = You climb down from rung { $rung }, backwards, like a professional.
battle-fell = You meet every rung again on the way down. Your { $amount } stays up there.
battle-fell-cushioned = The umbrella opens. You drift down with half of your winnings, and no dignity.
battle-fell-unpaid = You meet every rung again on the way down. The board does not count falls.
battle-new-best = That is your best on the board.
battle-top = The top of the ladder!
battle-top-hp = With { $hp } HP left
battle-quality = { $quality ->
        [hot] hot
        [wet] wet
        [sticky] sticky
       *[loud] loud
    }

## Things

battle-thing = { $thing ->
        [tea] Tea
        [syrup] Syrup
        [rattle] Rattle
        [popcorn] Popcorn
        [plaster] Plaster
        [lid] Bin lid
        [balloon] Water bomb
        [horn] Air horn
        [potato] Baked potato
        [flypaper] Flypaper
        [stethoscope] Stethoscope
        [flask] Flask of soup
        [pan] Frying pan
        [umbrella] Umbrella
        [helmet] Hard hat
       *[tuna] Tin of tuna
    }
battle-thrown = { $thing ->
        [tea] Tea, milk first.
        [syrup] A long, slow rope of syrup.
        [rattle] The rattle, fresh from a baby.
        [popcorn] Popcorn, still going off.
        [balloon] The water bomb bursts.
        [horn] PAAAAARP.
        [potato] The potato, hot as the sun inside.
        [flypaper] Two metres of flypaper.
       *[pan] The frying pan, which needs no reason.
    }
battle-effect-bomb = { $quality }: { $damage } damage, { $feared } if feared
battle-effect-blunt = { $damage } damage to anything
battle-effect-heals = +{ $amount } HP, takes no turn
battle-effect-shields = blocks an attack, takes no turn
battle-effect-reveals = shows what a foe fears and likes
battle-effect-mauls = a third off a foe's HP, no turn
battle-effect-pads = { $amount } off every attack, all the way up
battle-effect-cushions = keeps half your winnings in a fall

## Rumours

battle-dread = { $about ->
        [hot-wet] it goes pale at the word "bath".
        [hot-sticky] it once trod in fresh tar, and will not speak of it.
        [hot-loud] it spends firework night under the bed.
        [wet-sticky] it checks its shoes for slugs. Twice.
        [wet-loud] it cancelled a wedding over one thunderstorm.
       *[sticky-loud] it hides from screaming toddlers with lollipops.
    }
battle-fond = { $about ->
        [hot-wet] it would live in the sauna if they let it.
        [hot-sticky] it hangs about wherever toffee is being boiled.
        [hot-loud] it sends fan mail to a volcano.
        [wet-sticky] it keeps snails, and lets them walk on it.
        [wet-loud] it has a season ticket to a waterfall.
       *[sticky-loud] it adores a good loud pop of bubble gum.
    }

## Monsters

battle-foe = { $foe ->
        [table] The Wobbly Table
        [agent] The Estate Agent
        [sofa] The Sofa
        [weathercock] The Weathercock
        [update] The Update
        [paperwork] The Paperwork
       *[top-step] The Top Step
    }
battle-arrival = { $foe ->
        [table] Above you rocks a table that has had a beer mat under the wrong leg for eleven years.
        [agent] Above you, something in a shiny suit is describing the next rung as "a bright, airy studio".
        [sofa] Above you is the sofa that somebody said would definitely fit up a ladder.
        [weathercock] Above you stands a bird of firm principles, currently north-westerly.
        [update] Above you waits the thing that you asked to remind you tomorrow. It is tomorrow.
        [paperwork] Above you leans everything that Colin was going to do on Monday.
       *[top-step] Above you is the last one. It says THIS IS NOT A STEP, and it has been trying to tell people for years.
    }
battle-habit = { $foe ->
        [table] It hits back, and it has a weakness to find.
        [agent] It started its own rumours: it loves what they say it dreads, and the reverse.
        [sofa] What you throw goes down the back of it for two turns.
        [weathercock] At half its HP, it swaps what it fears and what it likes.
        [update] Every { $turn } turns it restarts: a huge attack that nothing halves.
        [paperwork] It grows back { $regrowth } HP every turn.
       *[top-step] At half its HP, it finds something new to fear and to like.
    }
battle-turned = { $foe ->
        [weathercock] The wind changes! It has always liked what it feared, and feared what it liked.
       *[top-step] It folds, and unfolds as something else! Forget what you knew: there are new rumours.
    }
battle-beaten = { $foe ->
        [gateau] The Gateau slides off the rung, and goes to be iced again.
        [table] The Table falls over. For the first time in its life, it is perfectly steady.
        [agent] The Estate Agent drops out of sight, calling it "a rare chance to live on the ground floor".
        [sofa] The Sofa gives up three remote controls and the will to go on.
        [weathercock] The Weathercock announces that it was on your side all along.
        [update] The Update has failed. Your changes have been kept.
        [paperwork] The Paperwork is passed to another department.
       *[top-step] You step on it. It was a step. From up here you can see the light bulb that somebody got the ladder out to change.
    }
battle-fell-to = { $foe ->
        [table] You lean on the Table. That was all it needed.
        [agent] Your rung has been let to somebody else.
        [sofa] You sit down, just for a second.
        [weathercock] You are now pointing south. Quickly.
        [update] You have been shut down. You had unsaved work.
        [paperwork] You are returned to sender.
       *[top-step] It was not a step.
    }
battle-signal = { $attack ->
        [table-hot] It tilts a jug of iced water your way.
        [table-wet] Its little candle is sliding towards your sleeve.
        [table-sticky] It paws the rung with its short leg, ready to charge.
        [table-loud] It starts a slow, hypnotic creak.
        [agent-hot] It opens the door of an unheated spare room.
        [agent-wet] It fans the flames of a red-hot market.
        [agent-sticky] It comes at you with a very slippery handshake.
        [agent-loud] It begins to murmur the small print.
        [sofa-hot] It offers you cold leather, on bare legs.
        [sofa-wet] It draws breath, and eleven years of dust.
        [sofa-sticky] It is rolling at you on all four castors.
        [sofa-loud] It whispers that you could just rest your eyes.
        [weathercock-hot] It swings north. Icicles form.
        [weathercock-wet] It swings south. Here comes the Sahara.
        [weathercock-sticky] It is spinning up like a circular saw.
        [weathercock-loud] It clears its throat for a speech.
        [update-hot] It is about to freeze, and take you with it.
        [update-wet] Its fan screams. Something is smoking.
        [update-sticky] It is moving all your buttons somewhere else.
        [update-loud] It starts to read out the terms and conditions.
        [update-none] RESTARTING NOW.
        [paperwork-hot] It is about to freeze your account.
        [paperwork-wet] It holds up one crisp, dry, very sharp edge.
        [paperwork-sticky] The top forty folders begin to slide.
        [paperwork-loud] It starts on the minutes of the last meeting.
        [top-step-hot] At this height, it has frost on it.
        [top-step-wet] It strikes sparks from its hinges.
        [top-step-sticky] It is about to fold up, with your fingers in it.
       *[top-step-loud] It whispers, "Look down."
    }
battle-portrait = { $name ->
        [foot] A stepladder rises into the clouds. Eyes look down from them, and a cat holds the bottom.
        [gateau] A three-tiered cake with candles and a scowl.
        [table] A round café table with teeth, tipping its jug and candle.
        [agent] A grinning signboard in a suit, holding out a key.
        [sofa] A sofa with eyes, and a mouth between its cushions.
        [weathercock] A golden cockerel on an arrow, looking shifty.
        [update] An angry monitor, its progress bar nearly full.
        [paperwork] A leaning tower of paper in spectacles.
       *[top-step] The top of a stepladder, with a warning stripe, a crown and a glare.
    }
