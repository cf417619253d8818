hosted-minutes = { $count } { $count ->
        [one] minute
       *[other] minutes
    }
hosted-seconds = { $count } { $count ->
        [one] second
       *[other] seconds
    }
hosted-idle-notice = After { $time } without a move you are disconnected. Members lose nothing.
hosted-idle-farewell = You were idle, so the door has closed. Every move made while logged in is saved: connect again to go on.
hosted-no-commands = --hosted runs the game and nothing else. Leave it out to use a command.
hosted-bad-idle-limit = Whoever runs the game must set { $name } to a whole number from 1 to { $most }.
hosted-tell-operator = If this happens again, tell whoever runs the game.
