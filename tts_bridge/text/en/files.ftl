# The commands that work on files.

files-check-help =
    Referee and score the games in files.
    Exit status: 0 without violations, 1 with some, 2 if a file could not be read.
files-import-help =
    Add the games in files to the library.
    A card map is remembered, and the games that need it are judged again.
files-validate-help =
    Check files against the JSON Schemas.
    Exit status: 0 if all are valid, 1 if not, 2 if a file could not be read.
files-validate-files = Captures, game logs, card maps, replies or TTS saves. A folder means the files in it.
files-anonymise-help = Write a copy of a capture or a log with the players' names replaced.
files-anonymise-file = A capture, a game log, or a TTS save with a backlog.
files-anonymise-output = The new file. It is gzipped if its name ends in .gz.
files-anonymised = Wrote { $file }, with the names replaced.
files-reading = Reading
files-skipped = Skipped { $why }
files-valid = { $file }: valid
files-no-violations = No violations.
files-no-game = No game is recorded in it.
files-nameless = The cards have no names. Teach them from the set-up page, or give a card map with --cards.
files-bug = The referee met a bug ({ $where }). Please report it to the project, with a copy of this file made by "tts-bridge anonymise".
files-stored = { $what } → { $file }
