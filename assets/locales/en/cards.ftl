cards-not-a-spot = Name one card by its row and column, such as 1,2.
cards-off-table = That is off the table: rows go from 1 to { $rows }, columns from 1 to { $columns }.
cards-taken = That card is already taken. Pick another.
cards-same-card = That is the same card twice. Pick another.
