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
       *[best] { $guess } is best: it leaves at most { $worst }, with { NUMBER($guesses, minimumFractionDigits: 1) } guesses to go.
        [best-estimate] { $guess } is best (estimate): it leaves at most { $worst }, with { NUMBER($guesses, minimumFractionDigits: 1) } guesses to go.
    }
