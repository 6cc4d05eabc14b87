### Everything that a player reads or hears, in English.
###
### The syntax is Project Fluent's. Each message is a whole sentence, or a whole label.
### `npm run build` turns this file into types, so a wrong ID or argument does not compile.

## Words that come from elsewhere

# Text that has no message here, such as a program's own error.
verbatim = { $text }

## Why the system refused something. Each is a whole clause, and follows a colon.

cause-disk-full = the disk is full
cause-quota = the disk quota is used up
cause-read-only = the disk is read-only
cause-permission = permission is denied
cause-missing = there is no such file or folder
cause-folder = it is a folder
cause-file-in-the-way = a file is in the way

## Boards

board-custom = Custom { $positions }×{ $symbols }
# The parts of a board's full name, which are listed with commas: "WBMind A–H, 1994 clues".
board-with-symbols = { $title } { $symbols }
board-tries =
    { $count ->
        [one] { $count } try
       *[other] { $count } tries
    }
board-no-repeats = no repeats
board-1994-clues = 1994 clues
board-full-name = { $parts }
board-wbmind = WBMind
board-masterbrain = MasterBrain
board-bulls-and-cows = Bulls and Cows
board-out-of-range =
    { $measure ->
        [positions] A board has { $min } to { $max } positions, not { $value }.
        [symbols] A board has { $min } to { $max } symbols, not { $value }.
       *[tries] A board has { $min } to { $max } tries, not { $value }.
    }
board-too-few-symbols = Without repeats, { $positions } positions need at least { $positions } symbols.

## Codes, clues and results

code-unknown-symbol = { $symbol } is not on this board, which uses { $symbols }.
code-repeats = { $symbol } is there twice, and this board allows no repeats.
code-wrong-length =
    { $count ->
        [one] { $code } has { $count } symbol; this board takes { $positions }.
       *[other] { $code } has { $count } symbols; this board takes { $positions }.
    }
clue = { $black } black, { $white } white
played-row = Guess { $number }: { $guess }, { $clue }
game-is-over = This game is over.
guess-already-played = You already played { $guess }, in row { $row }.
result-won = Cracked in { $guesses }
result-lost = Out of tries
result-gave-up = Given up
result-abandoned = Abandoned

## Game IDs

id-wrong-length = A game ID has 8 letters and digits; this has { $count }. A puzzle’s has 10.
id-wrong-character = A game ID never contains { $character }.
id-typo = That game ID has a typo: it fails its check.

## The history

history-unreadable = Cannot read the history: { $cause }.
