race-rounds-not-number = The rounds must be a whole number, in digits and nothing else.
race-rounds-none = A race needs at least 1 round.
race-rounds-many = That is too many rounds: the limit is { $most }.
race-no-such-car = That car cannot be backed in this race.
