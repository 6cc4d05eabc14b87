## The menus' Alt keys. Each is one letter of that menu's name, and all three differ.

menu-project-key = P
menu-game-key = G
menu-view-key = V

## Ami's remarks. She is the computer who hid the code: playful, kind and brief.
## Each must fit two lines of the message area. The "box" holds a row's clue.

ami-first-try = First try! I shall be checking my sleeves for mirrors.
ami-last-try-1 = On the very last try. You do enjoy a bit of theatre.
ami-last-try-2 = Got it, with nothing to spare. My poor chips!
ami-quick-win-1 = Cracked already? I had barely finished hiding it.
ami-quick-win-2 = That was quick. I must find a better hiding place.
ami-win-1 = That is the one. Nicely reasoned!
ami-win-2 = All black. I do love a tidy ending.
ami-win-3 = Cracked! I never doubted you. Well, hardly.
ami-loss-1 = Out of tries, but not of talent. Here is what I hid.
ami-loss-2 = This one got away. Have a look, then get even.
ami-one-try-left-1 = One try left. Take your time; I have all day.
ami-one-try-left-2 = Last try coming up. Read every row once more.
ami-all-white-1 = All the right guests, and every one in the wrong chair.
ami-all-white-2 = Everything is white. Time to move the furniture.
ami-all-found = A square for every peg. Now for the seating plan.
ami-full-box = The box is full. It only wants a little more black.
ami-one-short-1 = All but one in place. I am starting to feel nervous.
ami-one-short-2 = Just one peg is wrong. I could not possibly say which.
ami-one-short-3 = One short of the lot. So close I can hear it.
ami-empty-box-1 = Not a single square. Think of all you can cross off!
ami-empty-box-2 = An empty box, and a very informative one.
ami-empty-box-3 = Nothing at all. Knowing what it isn’t counts too.
ami-same-clue-1 = That clue again. Compare the two rows and see why.
ami-same-clue-2 = Same answer as last time. I am nothing if not steady.
ami-most-blacks-1 = Your most black squares yet. Warmer!
ami-most-blacks-2 = More in place than ever before. Do go on.
ami-most-squares-1 = Your fullest box so far. Something is working.
ami-most-squares-2 = More squares than any row before. I noticed.
ami-two-tries-left = Two tries left. Plenty, for someone like you.
ami-fewer-squares-1 = Fewer squares than last time. That is a clue in itself.
ami-fewer-squares-2 = The box got emptier, and you got wiser.
ami-only-white-1 = Only white: right idea, wrong address.
ami-only-white-2 = Nothing in place this time, but you have a lead.
ami-only-black = Black and no white. What you have, you have in place.
ami-no-white = No whites to shuffle. How very neat of you.
ami-both-colours-1 = Some settled, some still wandering about.
ami-both-colours-2 = Black and white together. Very smart, like a piano.
ami-small-talk-1 = Noted. My face gives nothing away; I haven’t one.
ami-small-talk-2 = Another row for the case file.
ami-small-talk-3 = I can almost hear you thinking.
ami-small-talk-4 = No hurry. The code is going nowhere.
ami-small-talk-5 = Every clue I give is true. It is my one vice.
ami-small-talk-6 = The older rows are still worth a look, you know.
ami-small-talk-7 = This beats watching a progress bar.
ami-small-talk-8 = I would whistle innocently, if I had lips.
ami-small-talk-9 = Detectives have managed on less.
ami-small-talk-10 = Patience is a fine tool, and you hold it well.
ami-small-talk-11 = I am enjoying this. Is that wrong of me?
ami-small-talk-12 = A sip of tea often helps at this point.
ami-small-talk-13 = You ask such interesting questions.
ami-small-talk-14 = Still here, still guarding my little secret.

## The coach

chance-one-in = 1 in { $count }
chance-nearly-certain = over 99%
chance-percent = { $percent }%
# A number of guesses that luck saved (plus) or cost (minus).
signed-guesses =
    { $sign ->
        [plus] +{ NUMBER($size, minimumFractionDigits: 1) }
        [minus] −{ NUMBER($size, minimumFractionDigits: 1) }
       *[none] { NUMBER($size, minimumFractionDigits: 1) }
    }
coach-codes-left =
    { $count ->
        [one] { $count } code left
       *[other] { $count } codes left
    }
survey-too-many = { $count } codes are left. They can be listed from { $limit } down.
survey-one-code = Only { $code } fits.
survey-codes = { $count } fit: { $codes }
# $note is a clause, such as "position 2 is C".
wrong-note-disproved = You noted that { $note }, but the clues disprove that. The note is gone.
wrong-note-unproved = You noted that { $note }, but the clues do not show that. The note is gone.

## The best guess. A "probe" cannot be the code, but tells the most about the codes that are left.
## $worst is the most codes that any clue to the guess can leave.

suggestion-only-code = { $guess } is the only code that fits every clue.
suggestion-no-tries =
    { $claim ->
       *[best] { $guess } is best: no tries are left, though.
        [best-estimate] { $guess } is best (estimate): no tries are left, though.
        [probe] { $guess } can’t be it, but splits them best: no tries are left, though.
        [probe-estimate] { $guess } can’t be it, but splits them best (estimate): no tries are left, though.
    }
suggestion-chance =
    { $claim ->
       *[best] { $guess } is best: the chance to win is { $chance }.
        [best-estimate] { $guess } is best (estimate): the chance to win is { $chance }.
        [probe] { $guess } can’t be it, but splits them best: the chance to win is { $chance }.
        [probe-estimate] { $guess } can’t be it, but splits them best (estimate): the chance to win is { $chance }.
    }
suggestion-probe =
    { $claim ->
       *[probe] { $guess } can’t be it, but splits them best: it leaves at most { $worst }.
        [probe-estimate] { $guess } can’t be it, but splits them best (estimate): it leaves at most { $worst }.
    }
suggestion-tries-short =
    { $claim ->
       *[best] { $guess } is best: it leaves at most { $worst }, but tries are short.
        [best-estimate] { $guess } is best (estimate): it leaves at most { $worst }, but tries are short.
    }
suggestion-guesses-to-go =
    { $claim ->
       *[best] { $guess } is best: it leaves at most { $worst }, with {
            NUMBER($guesses, minimumFractionDigits: 1) } guesses to go.
        [best-estimate] { $guess } is best (estimate): it leaves at most { $worst }, with {
            NUMBER($guesses, minimumFractionDigits: 1) } guesses to go.
    }

## Shared by the pages. In a paragraph, *this* is bold, `this` is code, and ~this~ is never split
## across lines. A continuation line must not begin with a star.

page-number = { NUMBER($value) }
# The name of a progress bar, while the solver works.
page-thinking = Thinking

## About

about-title = Sidemind { $version }
about-summary = A small code-breaking game to play while you wait. It brings back two Amiga games.
about-wbmind = By Sophocles Metsis, 1994. It gave us the letters, the clue boxes and Jump.
about-masterbrain = By Dana McPhee of Tourmaline Software, 1988. It gave us the digits, and Ami.
about-licences = Licences
about-licence = Sidemind is under the MIT licence, and holds no code or text from either game.
about-fonts = Its fonts, Atkinson Hyperlegible Next, Figtree and Pixelify Sans, are under the SIL Open Font License.

## Challenge a friend

challenge-title = Challenge a friend
challenge-instructions = Choose a code for { $board }, and send its ID. The ID does not show the code.
challenge-your-code = Your code
challenge-copy-id = Copy ID

## Custom board

custom-title = Custom board
custom-positions = Positions
custom-symbols = Symbols
custom-tries = Tries
custom-repeats = Repeats
custom-repeats-allowed = Allowed
custom-repeats-none = None
custom-layout = Layout
custom-layout-letters = Letters
custom-layout-digits = Digits
custom-clues = Clues
custom-clues-standard = Standard
custom-clues-1994 = 1994
# $symbols is a range, such as A–F.
custom-code-count = { NUMBER($count) } codes, from { $symbols }.
custom-play = Play

## Play game ID

play-id-title = Play game ID
play-id-field = Game ID
play-id-placeholder = XXXX-XXXX
play-id-instructions = Type an ID, or paste a whole message that has one. It replaces the unfinished game on its board.
play-id-play = Play

## How to play

help-title = How to play
# $symbols is a range, such as A–F.
help-goal =
    { $noun ->
       *[letter] Find the hidden code of { $positions } letters from ~{ $symbols }~ in { $tries } tries.
        [digit] Find the hidden code of { $positions } digits from ~{ $symbols }~ in { $tries } tries.
    }
help-repeats =
    { $noun ->
       *[letter] A letter may appear more than once.
        [digit] A digit may appear more than once.
    }
help-no-repeats =
    { $noun ->
       *[letter] A letter never appears twice.
        [digit] A digit never appears twice.
    }
help-clues =
    { $noun ->
       *[letter]
            Each guess earns a *black* square for every letter in the right place, then a *white* one
            for every other that is in the code, but elsewhere. The squares do not say which.
        [digit]
            Each guess earns a *black* square for every digit in the right place, then a *white* one
            for every other that is in the code, but elsewhere. The squares do not say which.
    }
help-example-heading = An example
# The code is drawn as pegs.
help-example-code = `{ $code }` is hidden
help-example-code-spoken = Suppose the code is { $code }
help-example-guess-spoken = { $guess } earns { $clue }
# The arguments are single letters or digits.
help-example-one-of-each = { $placed } is in place, { $misplaced } is not.
help-example-repeats = The code’s one { $first } and one { $second } each count once.
help-example-nothing = None of these is in the code.
help-1994-heading = 1994 clues
help-1994 =
    On this board, a misplaced letter is white whenever the code has it and it earned no black anywhere,
    however often you repeat it.
help-mouse-heading = Mouse
help-mouse-wbmind =
    Click a letter to place it, and again to move on. Click a position to select it, and again to step its letter.
    Click the clue box for your clue.
help-mouse-masterbrain =
    Click a digit to place it and move on. Click a position’s number to go back to it. Click Done for your clue.
help-mouse-more =
    { $noun ->
       *[letter]
            Drag any peg to a position, or off it. Click an earlier row to reuse it.
            Right-click a position to hold it, or a letter to cross it off.
        [digit]
            Drag any peg to a position, or off it. Click an earlier row to reuse it.
            Right-click a position to hold it, or a digit to cross it off.
    }
help-notes-heading = Notes
help-notes =
    { $noun ->
       *[letter]
            Click a *?* to take notes on that position. Then pick a letter to strike it there or settle it,
            or to mark it as out of the code or in it. By keyboard, Left and Right choose the position,
            Down and Up the tool, and Shift with a letter settles it. Notes never count as help.
        [digit]
            Click a *?* to take notes on that position. Then pick a digit to strike it there or settle it,
            or to mark it as out of the code or in it. By keyboard, Left and Right choose the position,
            Down and Up the tool, and Shift with a digit settles it. Notes never count as help.
    }
help-hints-heading = Hints
help-hints =
    Each hint gives one step with its reason, and writes it in your notes. It makes the game count as assisted,
    which ends a streak. You are told first.
help-puzzles-heading = Puzzles
help-puzzles =
    Click the board’s name and choose Puzzles. Just one code fits the rows, and you have one try.
    Solve it unaided to go up a level.
help-daily-heading = The daily game
help-daily =
    Click the board’s name for other boards, and for today’s game, which is the same for everyone.
    A dot there means that it is waiting.
help-jobs-heading = Jobs
help-jobs =
    After `sidemind init --install`, every long command shows above the board. Or put `sidemind run` before one.

## How to play: each key's name, then what it does

help-keys-heading = Keys
help-key-symbols-does = Place and move on
help-key-left-right = Left, Right
help-key-left-right-does = Change position
help-key-down-up = Down, Up
help-key-down-up-does =
    { $noun ->
       *[letter] Change letter
        [digit] Change digit
    }
help-key-backspace = Backspace
help-key-backspace-does = Clear
help-key-enter = Enter
help-key-enter-does = Get the clue
help-key-space = Space
help-key-space-does = Hold the position
help-key-escape = Escape
help-key-escape-does = Back, or minimise
help-key-menus = Alt+{ menu-project-key }, { menu-game-key }, { menu-view-key }
help-key-menus-does = Open a menu
help-key-global-does = Come here, or hide

## Reasons

reasons-title = Reasons
# $positions has the symbols still possible in each position: "AB · C · DEF · A".
reasons-now-possible = Now possible: { $positions }
reasons-next-puzzle = Next puzzle

## Review

review-title = Review
# The next three are captions under a number.
review-skill = skill, of 100
review-skill-estimated = skill, estimated
review-luck = luck, in guesses
review-key-move = Row { $row } mattered most.
review-try-again = Try again from here
# The code is drawn as pegs.
review-code = `{ $code }` was the code
review-code-spoken = Code: { $code }
review-select-row = Select a row to trace its squares.
review-share = Share
review-new-game = New game
# The next three go with a bar that shows the codes left before and after a guess.
review-bar-title = From { $before } to { $after }
review-bar-left = { NUMBER($count) } left
review-bar-solved = solved

## Review: which pegs of a guess earned its squares. $blacks and $whites are lists of positions.

trace-nothing = Against { $code }: none of these is in it.
trace-blacks =
    { $blackCount ->
        [one] Against { $code }: black for peg { $blacks }.
       *[other] Against { $code }: black for pegs { $blacks }.
    }
trace-whites =
    { $whiteCount ->
        [one] Against { $code }: white for peg { $whites }.
       *[other] Against { $code }: white for pegs { $whites }.
    }
trace-both =
    { $blackCount ->
        [one]
            { $whiteCount ->
                [one] Against { $code }: black for peg { $blacks }; white for peg { $whites }.
               *[other] Against { $code }: black for peg { $blacks }; white for pegs { $whites }.
            }
       *[other]
            { $whiteCount ->
                [one] Against { $code }: black for pegs { $blacks }; white for peg { $whites }.
               *[other] Against { $code }: black for pegs { $blacks }; white for pegs { $whites }.
            }
    }

## Review: the verdict on a guess. $guess is what was played, and $best is the best guess.
## A "probe" is a guess that could not have been the code.

verdict-gave-up-win = { $guess } gave up a win that { $best } made certain.
verdict-lower-chance = { $guess } left a chance to win of { $chance }; with { $best } it was { $bestChance }.
verdict-missed-only-code = Only { $best } fitted the clues.
verdict-nothing-new =
    { $bestCount ->
        [one] { $guess } could tell you nothing new; { $best } leaves at most { $bestCount } code.
       *[other] { $guess } could tell you nothing new; { $best } leaves at most { $bestCount } codes.
    }
verdict-leaves-more =
    { $count ->
        [one] { $guess } could leave { $count } code; { $best } leaves at most { $bestCount }.
       *[other] { $guess } could leave { $count } codes; { $best } leaves at most { $bestCount }.
    }
verdict-ruled-out = { $best } could have been the code; { $guess } could not, by row { $row }.
verdict-fewer-groups = { $guess } sorts the { $codes } codes into { $groups } groups; { $best } into { $bestGroups }.
verdict-harder-to-tell = The codes that { $best } leaves are easier to tell apart.
verdict-saves = { $best } saves { NUMBER($guesses, minimumFractionDigits: 1) } guesses on average.
verdict-saves-estimate = { $best } saves about { NUMBER($guesses, minimumFractionDigits: 1) } guesses on average.
verdict-only-code = The only code left.
verdict-perfect-probe = A perfect probe.
verdict-good-probe = A good probe.
verdict-best = Best play.
verdict-best-estimate = Best play, by estimate.
verdict-cracked = Cracked it.
verdict-good = A good guess.
verdict-fair-clue = A fair clue.
# $guesses is a number with its sign, such as +0.4.
verdict-lucky-clue = Lucky clue, { $guesses }.
verdict-unlucky-clue = Unlucky clue, { $guesses }.
verdict-biggest-cut =
    { $before ->
        [one] { $guess } took { $before } code down to { $after }, and you made no mistake.
       *[other] { $guess } took { $before } codes down to { $after }, and you made no mistake.
    }

## Settings. A switch has a label and a description, whose IDs hold its name in settings.json.

settings-title = Settings
settings-group-play = Play
settings-group-window = Window
settings-group-jobs = Jobs
switch-coach = Coach
switch-coach-description =
    Counts the codes left, and marks the rows that your guess contradicts. Games count as assisted.
switch-advanceAfterPick = Advance after every pick
switch-advanceAfterPick-description = One click places a letter and moves on.
switch-amiEverywhere = Ami comments on every board
switch-amiEverywhere-description = Not only on MasterBrain.
switch-amiSpeaks = Ami speaks
switch-amiSpeaks-description = In the system’s own voice.
switch-alwaysOnTop = Always on top
switch-alwaysOnTop-description = It floats over your work.
switch-everyWorkspace = On every workspace
switch-everyWorkspace-description = It is there when you switch.
switch-overFullScreen = Float over full-screen apps
switch-overFullScreen-description = This hides the Dock icon.
switch-comeAndGo = Come and go with jobs
switch-comeAndGo-description = A long job brings the window, and a pass takes it away if you have not played.
switch-followDownloads = Follow downloads
switch-followDownloads-description = A browser’s download into Downloads shows as a job.
switch-chime = Chime when a job ends
switch-chime-description = Rising for a pass, falling for a failure.

## The Global shortcut page

shortcut-page-title = Global shortcut
shortcut-page-summary = It hides the window from any application, and brings it back ready to type.
shortcut-page-field = Press new keys to change it
shortcut-page-off = Off
shortcut-page-desktop-keys = If your desktop binds its own keys, have them run `sidemind toggle`.
shortcut-page-default = Default
shortcut-page-turn-off = Turn off
# $command is the name of a menu item.
shortcut-page-in-use = Sidemind already uses those keys for { $command }.

## Statistics

statistics-title = Statistics
statistics-empty = Finish a game, and it shows here.
statistics-skipped =
    { $count ->
        [one] { $count } line of the history could not be read.
       *[other] { $count } lines of the history could not be read.
    }
statistics-board = Board
statistics-puzzles = Puzzles
# The next five are captions under a number.
statistics-played = played
statistics-won = won
statistics-streak = streak
statistics-unaided = unaided
statistics-level = level of { $top }
statistics-only-unaided = Only unaided first attempts count below.
statistics-best-streak = Best streak
statistics-daily-streak = Daily streak
statistics-daily-streak-value = { $current } (best { $best })
statistics-average = Your average
statistics-average-value = { NUMBER($guesses, minimumFractionDigits: 2) } guesses
statistics-fastest = Fastest win
statistics-time = Time in play
statistics-best-level = Best level
statistics-solved-with-hints = Solved with hints
statistics-missed = Missed
statistics-assisted = Assisted
statistics-given-up = Given up
statistics-abandoned = Abandoned
statistics-replayed = Replayed
statistics-guesses-heading = Guesses needed
statistics-no-wins = Win a game unaided, and it shows here.
statistics-no-unaided-wins = Your wins so far were assisted or replayed. The chart takes only unaided ones.
statistics-skill-heading = Skill over time
statistics-kept-out-heading = Kept out of the records
statistics-recent-heading = Recent games
# The next three are tags on a recent game.
statistics-tag-daily = daily
statistics-tag-assisted = assisted
statistics-tag-replayed = replayed

## Charts

# $wins is a list of chart-wins. $par is the average number of guesses with best play.
chart-guesses-spoken =
    Wins by guesses: { $wins }; best play { NUMBER($par, minimumFractionDigits: 2, maximumFractionDigits: 2) }
# The same, until the solver has found best play's average.
chart-guesses-spoken-no-par = Wins by guesses: { $wins };
# So many games were won in so many guesses.
chart-wins = { NUMBER($count, useGrouping: 0) } in { $guesses }
chart-par = best play { NUMBER($par, minimumFractionDigits: 2, maximumFractionDigits: 2) }
# A count in thousands, over a narrow bar.
chart-thousands = { $count }k
chart-skill-spoken = Skill, oldest first: { $skills }
