shop-patter = "Grades! Lovely grades! They do nothing at all, and everyone can see them."
shop-question = Which grade?
shop-price-free = free
shop-price-in-debt = { $amount } of debt
shop-remark-open = on sale
shop-remark-owned = yours: free to wear
shop-remark-worn = wearing it
shop-remark-poor = { $amount } short
shop-remark-solvent = you owe too little
shop-remark-in-debt = not while in debt
shop-remark-rooms = escape { $count } more { $count ->
        [one] room
       *[other] rooms
    }
shop-remark-boards = get on { $count } more arcade { $count ->
        [one] board
       *[other] boards
    }
shop-refused-worn = You are wearing that grade already.
shop-refused-poor = Too little money: you are { $amount } short.
shop-refused-solvent = This grade is paid for in debt, and you would have to be { $amount } worse off.
shop-refused-in-debt = It is free, but not for anyone in debt.
shop-refused-rooms = First escape { $count } more of the story's rooms.
shop-refused-boards = First get on { $count } more of the arcade's boards.
shop-confirm = Buy the grade { $grade } for { $amount }?
shop-confirm-debt = Take the grade { $grade }, and hand over { $amount } of your debt for it?
shop-confirm-free = Take the grade { $grade }, free of charge?
shop-confirm-again = You own the grade { $grade }. Wear it again, for free?
shop-gear = Things for the bonus stage
shop-gear-terms = "Yours for good, and any three fit in the bag. No use at all in a room."
shop-gear-sold-out = "That was the lot. Have you thought about a grade?"
shop-gear-confirm = { $name } ({ $effect }). Buy it for { $amount }?
shop-gear-packed = It is in your bag.
shop-gear-spare = It is yours. Your bag is full: repack it at the foot of the ladder.
shop-gear-owned = You have that already.
shop-gear-not-owned = Buy it in the shop first.
shop-gear-yours = yours
