usage-computer-plays-one = '--players 2' cannot be used with '--computer': the computer plays one person
# Only ASCII: the terminal that shows this can show nothing else of ours.
usage-needs-utf8 = escape-room needs UTF-8, not { $charset }: set your terminal to UTF-8, and set { $setting }
