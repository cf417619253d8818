admin-unknown-member = There is no member called "{ $id }". `escape-room admin report` lists them all.
admin-password-unchanged = The input ended before a password was typed twice, so nothing was changed.
admin-password-reset = { $id } has a new password, and is logged out everywhere.
admin-suspended = { $id } is suspended: logged out, kept out and off the lists.
admin-suspended-already = { $id } was suspended already.
admin-unsuspended = { $id } can log in again, and is back on the lists.
admin-unsuspended-already = { $id } was not suspended.
admin-signup-open = Sign-up is open to anyone.
admin-signup-closed = Sign-up is closed. Members can still log in.
admin-signup-invite = Sign-up now asks for this invite code, and takes no earlier one:
admin-created = There was no database at { $file }, so a new, empty one was created. If you meant another, check --db.
admin-timezone = The time zone is { $zone }. The next day begins at { $time }.
admin-timezone-unknown = There is no time zone called "{ $name }". Use a name such as Asia/Seoul, Europe/London or UTC.
admin-copying = Copying
admin-checking = Checking
admin-backup-done = Backed up to { $file }
admin-backup-failed = No backup was made.
admin-backup-exists = { $file } exists already, and a backup never overwrites. Choose another name.
admin-backup-side-file = { $side } is a side file of an earlier database, and would be mixed into { $file }. Choose another name.
admin-copy-side-name = The name { $file } is kept for a side file of { $owner }, so the copy would be destroyed. Choose another name.
admin-copy-full = The disk is full, with no room for { $file }. Free some space and try again.
admin-copy-unwritable = { $file } could not be written ({ $cause }). Check that its folder may be written to, and that the disk is not full.
admin-restore-done = Restored from { $file }
admin-restore-kept = The database that it replaced is kept as { $file }
admin-restore-failed = Nothing was restored.
admin-restore-in-use = Players are connected, or another program has the database open. Disconnect them and try again.
admin-check-file = File and disk
admin-check-integrity = SQLite's integrity check
admin-check-rows = Tables and rows
admin-check-balances = Balances against the ledger
admin-check-runs = Saved games
admin-check-hall = Hall of fame against the games
admin-check-clock = Clock
admin-check-passed = { $check }: ok
admin-check-failed = { $check }: { $count } { $count ->
        [one] fault
       *[other] faults
    }
admin-doctor-clean = { $file } is sound.
admin-doctor-faults = { $file }: { $count } { $count ->
        [one] fault
       *[other] faults
    } found. To undo damage, use `escape-room admin restore` with your latest backup.
admin-row = { $table }, row { $row }
admin-found-no-file = There is no such file. Check the path.
admin-found-empty = The file is empty: it was never used, or has lost all it held.
admin-found-cut-short = The file is damaged: it was cut short, to { $length } of its { $expected } bytes.
admin-found-locked = Another program is holding the database, so no move can be saved. Close that program.
admin-found-damage = The file is damaged: { $cause }
admin-found-disk-full = The disk is full, or nearly: { $free } bytes are left. Free some space.
admin-found-schema = The table or index { $name } is missing or altered.
admin-found-schema-added = The trigger, index or table { $name } is not the game's own, and can change or refuse what it saves.
admin-found-orphan = { $place }: belongs to a row of { $parent } that is gone.
admin-found-unreadable = { $place }: cannot be read ({ $cause }).
admin-found-balance = { $id }: the balance is { $balance }, but the ledger adds up to { $ledger }.
admin-found-no-escape = { $id }: in the hall of fame, but has escaped no room.
admin-found-no-honour = { $id }: has escaped a room, but is not in the hall of fame.
admin-found-board = { $id }: the board { $board } does not match their finished games.
admin-found-future = { $table }: { $rows } { $rows ->
        [one] row is
       *[other] rows are
    } dated in the future, up to { $latest }. The clock was set back, or was wrong before: check it.
admin-report-empty = Nobody has been inside yet.
admin-report-puzzles = Puzzles of { $room }
admin-report-suspended = { $id } (suspended)
admin-report-not-started = not started
admin-report-inside = stage { $stage }/{ $stages }
admin-report-escaped = escaped
admin-report-gave-up = gave up { $stage }/{ $stages }
admin-column-member = Member
admin-column-room = Room
admin-column-where = Where
admin-column-slips = Slips
admin-column-hints = Hints
admin-column-time = Time
admin-column-stuck-at = Stuck at
admin-column-puzzle = Puzzle
admin-column-reached = Reached
admin-column-solved = Solved
admin-column-stuck = Stuck
admin-column-wrong = Wrong
admin-column-attempts = Runs
admin-column-total-slips = All slips
