## Saving

store-cannot-save = Cannot save: { $cause }. You can keep playing.
store-file-newer = { $file } is from a newer Sidemind, so nothing is saved to it.
store-file-unreadable = { $file } cannot be read ({ $cause }), so nothing is saved to it.
store-file-set-aside = { $file } was damaged, so it has been set aside.
store-file-stuck = { $file } is damaged and cannot be moved, so nothing is saved to it.
store-cannot-add-to-history = Cannot add to the history: { $cause }.
store-cannot-add-to-file = Cannot add to { $file }: { $cause }.

## What the figures leave out

left-out-unreadable =
    { $count ->
        [one] { $count } line of the history could not be read.
       *[other] { $count } lines of the history could not be read.
    }
# A record is one game, or one puzzle's result.
left-out-newer =
    { $count ->
        [one] { $count } record from a newer Sidemind is kept, but not counted.
       *[other] { $count } records from a newer Sidemind are kept, but not counted.
    }

## Export and import

# Two whole sentences, one after the other.
exchange-two-sentences = { $first } { $second }
# These two are the $records of "Exported { $records }." and "Imported { $records }."
exchange-games =
    { $games ->
        [one] { $games } game
       *[other] { $games } games
    }
exchange-games-and-puzzles =
    { $games ->
        [one]
            { $puzzles ->
                [one] { $games } game and { $puzzles } puzzle
               *[other] { $games } game and { $puzzles } puzzles
            }
       *[other]
            { $puzzles ->
                [one] { $games } games and { $puzzles } puzzle
               *[other] { $games } games and { $puzzles } puzzles
            }
    }
export-done = Exported { $records }.
export-too-large = At over 100 MB, it is more than import takes; copy history.jsonl and puzzles.jsonl instead.
export-csv-leaves-out =
    { $count ->
        [one] { $count } game from a newer Sidemind is left out; a JSON export keeps it.
       *[other] { $count } games from a newer Sidemind are left out; a JSON export keeps them.
    }
export-no-folder = There is no data folder { $folder }, so nothing was exported.
export-cannot-write = Cannot write { $file }: { $cause }.
import-done = Imported { $records }.
# $updated and $known count games and puzzles together.
import-done-updated = Imported { $records }; { NUMBER($updated, useGrouping: 0) } updated.
import-done-known = Imported { $records }; { NUMBER($known, useGrouping: 0) } already here.
import-done-updated-known =
    Imported { $records }; { NUMBER($updated, useGrouping: 0) } updated; { NUMBER($known, useGrouping: 0) } already here.
import-refused = Cannot import { $file }: { $cause }.

## Why a file cannot be written or imported. Each is a whole clause, and follows a colon.

export-over-own-file = it is one of Sidemind’s own files
export-over-larger-file = there are no games in { $folder } to put in its place
import-is-not-a-file = it is not a file
import-is-too-large = it is larger than 100 MB
import-is-empty = it is empty
import-is-not-text = it is neither UTF-8 text nor UTF-16 with a byte-order mark
import-is-csv = it is a CSV export, and only JSON can be imported
import-is-history = it is a history file; export from its folder first
# "games" is the name of a field in the file, and stays as it is.
import-has-no-games = games: is missing
import-not-a-list = { $field }: is not a list
import-too-many-items = it has more than { $count } items that are neither games nor puzzles
import-wrong-game = game { $number }: { $cause }
import-wrong-puzzle = puzzle { $number }: { $cause }
json-cut-short = it is not valid JSON (it is cut short)
json-mistake = it is not valid JSON (there is a mistake on line { $line })
json-spare-comma = it is not valid JSON (there is a comma too many on line { $line })
json-too-deep = it is nested more than { $depth } deep
json-no-game = it has { $characters } characters that are no game
format-no-version = it has no format version
format-newer = it is from a newer Sidemind (format { $version })
format-unknown = there is no format { $version }

## What is wrong with one game or puzzle in a file. Each is a whole clause, and follows a colon.

record-unfinished = it is not finished
record-wrong-board = board: { $cause }
record-wrong-moves = its moves break the rules
# $outcome is the file's own word, such as "won".
record-wrong-outcome = its moves do not end in “{ $outcome }”
record-wrong-puzzle-id = the puzzle ID { $id } fails its check
record-wrong-level = { $id } is a puzzle of level { $idLevel }, not { $level }
