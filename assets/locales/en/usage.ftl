usage-computer-plays-one = '--players 2' cannot be used with '--computer': the computer plays one person
# Only ASCII: the terminal that shows this can show nothing else of ours.
usage-needs-utf8 = escape-room needs UTF-8, not { $charset }: set your terminal to UTF-8, and set { $setting }
usage-output-format = { $file }: a listing is written as CSV or JSON. End the name in .csv or .json, or add --csv or --json.
usage-output-database = { $file } belongs to a database, so nothing was written. Give --output another name.
usage-output-not-a-file = { $file } is not an ordinary file, so nothing was written. Give --output a file's name.
usage-output-unwritable = Cannot write { $file }: { $cause }. Close it if a spreadsheet has it open, or give --output another name.
