arcade-how-kingpin = Bowl 200.
arcade-how-elephant = Make a long combo in card match.
arcade-how-tipster = Back winning cars.
