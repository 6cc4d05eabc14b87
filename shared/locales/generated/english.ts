// Generated from ../en.ftl by `npm run build`. Edit that file instead.

export interface Messages<Argument> {
  'language-name': [];
  'settings-language': [];
  'language-system': [];
  'language-offer': [];
  'language-offer-accept': [];
  'language-offer-decline': [];
  'about-translations': [];
  'verbatim': [args: { text: Argument }];
  'cause-disk-full': [];
  'cause-quota': [];
  'cause-read-only': [];
  'cause-permission': [];
  'cause-missing': [];
  'cause-folder': [];
  'cause-file-in-the-way': [];
  'board-custom': [args: { positions: Argument; symbols: Argument }];
  'board-with-symbols': [args: { title: Argument; symbols: Argument }];
  'board-tries': [args: { count: number }];
  'board-no-repeats': [];
  'board-1994-clues': [];
  'board-full-name': [args: { parts: Argument }];
  'board-wbmind': [];
  'board-masterbrain': [];
  'board-bulls-and-cows': [];
  'board-out-of-range': [args: { measure: 'positions' | 'symbols' | 'tries'; min: Argument; max: Argument; value: Argument }];
  'board-too-few-symbols': [args: { positions: Argument }];
  'code-unknown-symbol': [args: { symbol: Argument; symbols: Argument }];
  'code-repeats': [args: { symbol: Argument }];
  'code-wrong-length': [args: { count: number; code: Argument; positions: Argument }];
  'clue': [args: { black: Argument; white: Argument }];
  'clue-means': [args: { black: Argument; white: Argument }];
  'played-row': [args: { number: Argument; guess: Argument; clue: Argument }];
  'game-is-over': [];
  'guess-already-played': [args: { guess: Argument; row: Argument }];
  'result-won': [args: { guesses: Argument }];
  'result-lost': [];
  'result-gave-up': [];
  'result-abandoned': [];
  'id-wrong-length': [args: { count: Argument }];
  'id-wrong-character': [args: { character: Argument }];
  'id-typo': [];
  'history-unreadable': [args: { cause: Argument }];
  'new-game': [];
  'next-puzzle': [];
  'hint': [];
  'best-guess': [];
  'give-up': [];
  'share': [];
  'open-review': [];
  'open-reasons': [];
  'jump': [];
  'back': [];
  'menu-project': [];
  'menu-game': [];
  'menu-view': [];
  'menu-item-that-asks': [args: { name: Argument }];
  'menu-statistics': [];
  'menu-jobs': [];
  'menu-history': [];
  'menu-export-json': [];
  'menu-export-csv': [];
  'menu-import': [];
  'menu-help': [];
  'menu-about': [];
  'menu-install-command': [];
  'menu-minimise': [];
  'menu-quit': [];
  'menu-difficulty': [];
  'menu-alphabet': [args: { count: number; symbols: Argument }];
  'menu-custom-board': [];
  'menu-daily': [];
  'menu-puzzles': [];
  'menu-you-hide': [];
  'menu-row': [];
  'menu-undo': [];
  'menu-redo': [];
  'menu-clear-row': [];
  'menu-reuse': [];
  'menu-take-notes': [];
  'menu-cross-off': [];
  'menu-clear-notes': [];
  'menu-list-codes': [];
  'menu-sharing': [];
  'menu-copy-id': [];
  'menu-challenge': [];
  'menu-play-id': [];
  'menu-roll-up': [];
  'menu-size': [];
  'menu-percent': [args: { size: Argument }];
  'menu-theme': [];
  'menu-shortcut': [];
  'menu-settings': [];
  'theme-system': [];
  'theme-light': [];
  'theme-dark': [];
  'theme-workbench': [];
  'tray-show': [];
  'mac-edit': [];
  'mac-cut': [];
  'mac-copy': [];
  'mac-paste': [];
  'mac-select-all': [];
  'mac-hide': [];
  'mac-hide-others': [];
  'mac-show-all': [];
  'mac-services': [];
  'strip-choose-board': [];
  'strip-may-repeat': [];
  'games-title': [];
  'games-new': [];
  'games-started': [];
  'games-played': [];
  'games-not-solved': [];
  'games-boards': [];
  'games-no-time': [];
  'games-climb': [];
  'games-best': [args: { best: Argument }];
  'games-marks': [args: { marks: Argument; needed: Argument }];
  'games-week': [args: { wins: Argument }];
  'games-due-back': [];
  'strip-daily-waiting': [];
  'strip-more-games': [];
  'strip-other-jobs': [];
  'strip-other-jobs-failed': [];
  'bar-job-failed': [];
  'area-game': [];
  'area-board': [];
  'position': [args: { number: Argument }];
  'position-empty': [];
  'position-held': [args: { symbol: Argument }];
  'notes-cell': [args: { number: Argument }];
  'reuse-row': [args: { number: Argument }];
  'row-contradicts': [];
  'revealed-code': [args: { code: Argument }];
  'revealed-code-caption': [];
  'check-guess': [];
  'masterbrain-done': [];
  'masterbrain-ready': [];
  'try-count': [args: { number: Argument; tries: Argument }];
  'footer-codes-left': [args: { count: Argument }];
  'thousands': [args: { thousands: number }];
  'game-skill': [args: { skill: Argument }];
  'with-full-stop': [args: { words: Argument }];
  'how-to-start': [];
  'teach-start': [];
  'teach-move-on': [args: { letter: Argument }];
  'teach-submit': [];
  'teach-answer': [];
  'teach-squares': [];
  'teach-1994': [];
  'click-twice': [];
  'offer-advance': [];
  'offer-learn': [];
  'row-incomplete': [args: { count: number; positions: Argument }];
  'hold-empty': [args: { noun: 'letter' | 'digit'; position: Argument }];
  'nothing-to-reuse': [];
  'nothing-to-undo': [];
  'nothing-to-redo': [];
  'no-such-position': [args: { positions: Argument }];
  'no-such-board': [];
  'only-when-guessing': [];
  'review-too-early': [];
  'held-back': [args: { keys: number; guess: Argument }];
  'coach-rules-out': [args: { row: Argument; guess: Argument }];
  'warn-abandon': [args: { guesses: number }];
  'warn-abandon-streak': [args: { guesses: number; streak: Argument }];
  'warn-abandon-daily-streak': [args: { guesses: number; streak: Argument }];
  'warn-hint-streak': [args: { streak: Argument }];
  'warn-hint-daily-streak': [args: { streak: Argument }];
  'warn-hint-daily': [];
  'warn-hint-mark': [];
  'warn-coach': [];
  'warn-give-up': [];
  'warn-give-up-streak': [args: { streak: Argument }];
  'warn-quit-unsaved': [];
  'end-won': [args: { guesses: Argument }];
  'end-won-unaided': [args: { guesses: Argument }];
  'end-won-streak': [args: { guesses: Argument; streak: Argument }];
  'end-won-daily-streak': [args: { guesses: Argument; streak: Argument }];
  'end-won-assisted': [args: { guesses: Argument }];
  'end-won-replay': [args: { guesses: Argument }];
  'end-won-practice': [args: { guesses: Argument }];
  'end-record-guesses': [];
  'end-record-time': [];
  'end-lost': [args: { code: Argument }];
  'end-gave-up': [args: { code: Argument }];
  'end-abandoned': [args: { code: Argument }];
  'back-to-unfinished': [];
  'win-cracked': [args: { guesses: Argument }];
  'win-solved': [];
  'win-level': [args: { level: Argument }];
  'win-unaided': [];
  'win-assisted': [];
  'win-replay': [];
  'win-late': [];
  'win-streak': [args: { streak: Argument }];
  'win-daily-streak': [args: { streak: Argument }];
  'win-record-guesses': [];
  'win-record-time': [];
  'win-marks-to-go': [args: { count: number }];
  'daily-title': [args: { board: Argument }];
  'daily-short-title': [];
  'daily-dealt': [];
  'daily-played': [];
  'daily-next': [];
  'daily-unfinished': [];
  'daily-needs-preset': [];
  'practice-title': [args: { board: Argument }];
  'practice-short-title': [];
  'practice-new-code': [];
  'practice-fitting-code': [];
  'practice-same-code': [];
  'retry-same': [args: { guess: Argument }];
  'retry-better': [args: { guess: Argument; old: Argument }];
  'retry-worse': [args: { guess: Argument; old: Argument }];
  'retry-alike': [args: { guess: Argument; old: Argument }];
  'retry-safer': [];
  'retry-riskier': [];
  'retry-saves': [args: { guesses: number }];
  'retry-costs': [args: { guesses: number }];
  'retry-ruled-out': [args: { row: Argument }];
  'puzzle-title': [];
  'puzzle-level': [args: { level: Argument }];
  'puzzle-rules': [];
  'puzzle-introduction': [];
  'puzzle-one-try': [];
  'puzzle-uncounted': [];
  'puzzle-missed': [args: { guess: Argument; row: Argument; clue: Argument }];
  'offer-reasons': [];
  'puzzle-end': [args: { ending: 'unaided' | 'assisted' | 'late' | 'unsolved'; code: Argument }];
  'puzzle-replay': [];
  'puzzle-your-level': [args: { level: Argument; marks: Argument; needed: Argument }];
  'puzzle-new-level': [args: { level: Argument }];
  'puzzle-enter-deals': [];
  'climb-title': [];
  'climb-new': [];
  'climb-rules': [];
  'climb-no-hints': [];
  'climb-skip-used': [];
  'climb-missed': [args: { guess: Argument; row: Argument; clue: Argument }];
  'climb-solved': [args: { solved: Argument }];
  'climb-best': [args: { best: Argument }];
  'climb-score': [args: { solved: Argument; best: Argument }];
  'climb-skipped': [];
  'climb-over': [];
  'climb-is-over': [];
  'climb-enter-starts': [];
  'warn-climb-skip': [];
  'warn-climb-give-up': [args: { solved: Argument }];
  'share-climb': [args: { solved: Argument }];
  'share-climb-so-far': [args: { solved: Argument }];
  'daily-puzzle-title': [];
  'menu-level': [args: { level: Argument; name: Argument }];
  'level-lock': [args: { positions: Argument }];
  'level-larger': [args: { positions: Argument; symbols: Argument }];
  'ladder-marks': [args: { marks: Argument; needed: Argument }];
  'puzzle-comes-back': [];
  'puzzle-daily-streak': [args: { streak: Argument }];
  'share-daily-puzzle-heading': [args: { ending: 'unaided' | 'assisted' | 'late' | 'unsolved'; date: Argument; level: Argument }];
  'share-streak': [args: { streak: number }];
  'statistics-techniques': [];
  'statistics-technique': [];
  'statistics-technique-met': [];
  'statistics-technique-unaided': [];
  'lesson-title': [];
  'lesson-introduction': [args: { name: Argument; text: Argument }];
  'lesson-free-tries': [];
  'lesson-first-rules': [];
  'lesson-missed': [args: { guess: Argument; row: Argument; clue: Argument }];
  'lesson-solved': [args: { code: Argument }];
  'lesson-shown': [args: { code: Argument }];
  'lesson-skip': [];
  'lesson-go-on': [];
  'lesson-empty-row': [];
  'lesson-count-blacks': [];
  'lesson-count-squares': [];
  'lesson-no-whites': [];
  'lesson-add-rows': [];
  'lesson-one-of': [];
  'lesson-compare-rows': [];
  'lesson-suppose': [];
  'help-techniques': [];
  'help-try-lesson': [];
  'hiding-title': [];
  'hiding-area': [];
  'hiding-think': [];
  'hiding-codes-fit': [args: { count: number }];
  'hiding-ask': [args: { guess: Argument }];
  'hiding-found': [args: { guesses: Argument }];
  'hiding-out-of-tries': [];
  'hiding-conflict': [args: { rows: Argument }];
  'hiding-no-such-clue': [args: { guess: Argument; clue: Argument }];
  'hiding-wrong-clue': [args: { row: Argument; clue: Argument }];
  'hiding-clues-right': [args: { code: Argument }];
  'hiding-restart': [];
  'hiding-give-clue': [];
  'hiding-correct': [];
  'hiding-in-doubt': [];
  'hiding-guess': [args: { guess: Argument }];
  'hiding-colour': [args: { colour: 'black' | 'white' }];
  'hiding-squares': [args: { colour: 'black' | 'white'; count: Argument }];
  'hiding-keys': [];
  'hiding-your-code': [];
  'hiding-find-wrong-clue': [];
  'tool-strike': [];
  'tool-settle': [];
  'tool-out': [];
  'tool-in': [];
  'open-notes': [];
  'close-notes': [];
  'notes-prompt': [args: { tool: 'strike' | 'settle' | 'out' | 'in'; position: Argument }];
  'notes-cross-off-one': [];
  'notes-too-late': [];
  'already-out': [args: { symbol: Argument }];
  'note-off-board': [];
  'tool-count': [];
  'tool-count-is': [args: { range: Argument }];
  'notes-prompt-count': [];
  'tool-suppose': [];
  'tool-keep-supposed': [];
  'tool-drop-supposed': [];
  'tip-suppose': [];
  'tip-keep-supposed': [];
  'tip-drop-supposed': [];
  'suppose-first': [];
  'suppose-next': [];
  'suppose-decided': [args: { note: Argument }];
  'suppose-kept': [];
  'suppose-dropped': [];
  'suppose-opposite': [args: { note: Argument }];
  'offer-note': [];
  'note-allowed': [args: { form: 'anything' | 'nothing' | 'only' | 'except'; symbols: Argument }];
  'note-position-is': [args: { form: 'anything' | 'nothing' | 'only' | 'except'; position: Argument; symbols: Argument }];
  'note-range': [args: { form: 'out' | 'in' | 'exactly' | 'most' | 'least' | 'between'; least: Argument; most: Argument }];
  'note-symbol-is': [args: { form: 'out' | 'restored' | 'in' | 'exactly' | 'most' | 'least' | 'between'; symbol: Argument; least: Argument; most: Argument }];
  'note-badge': [args: { form: 'least' | 'exactly' | 'most' | 'between'; least: Argument; most: Argument }];
  'note-all-but': [];
  'note-means-count': [args: { form: 'out' | 'in' | 'exactly' | 'most' | 'least' | 'between'; symbol: Argument; least: Argument; most: Argument }];
  'note-means-struck': [args: { symbol: Argument; position: Argument }];
  'note-means-position': [args: { form: 'anything' | 'nothing' | 'only' | 'except'; position: Argument; symbols: Argument }];
  'note-means-supposed': [];
  'card-spoken': [args: { figure: Argument; caption: Argument }];
  'heard-new-game': [];
  'heard-game-resumed': [args: { rows: number }];
  'heard-symbol-placed': [args: { symbol: Argument; position: Argument }];
  'heard-symbol-cleared': [args: { position: Argument }];
  'heard-held': [args: { position: Argument }];
  'heard-released': [args: { position: Argument }];
  'heard-cursor': [args: { position: Argument; symbol: Argument }];
  'share-heading': [args: { help: 'unaided' | 'assisted'; board: Argument; score: Argument }];
  'share-daily-heading': [args: { help: 'unaided' | 'assisted'; date: Argument; board: Argument; score: Argument }];
  'share-game-id': [args: { id: Argument }];
  'share-puzzle-heading': [args: { ending: 'unaided' | 'assisted' | 'late' | 'unsolved'; level: Argument }];
  'share-puzzle-id': [args: { id: Argument }];
  'share-unfinished-game': [];
  'share-unfinished-puzzle': [];
  'share-nothing': [];
  'copied-result': [];
  'copied-game-id': [args: { id: Argument }];
  'copied-puzzle-id': [args: { id: Argument }];
  'ami-name': [];
  'ami-has-hidden': [args: { digits: Argument }];
  'ami-has-hidden-different': [args: { digits: Argument }];
  'ami-gave-up': [];
  'ami-hello': [];
  'ami-has-no-voice': [];
  'desktop-entry-generic-name': [];
  'desktop-entry-comment': [];
  'desktop-entry-keywords': [];
  'desktop-entry-new-game': [];
  'desktop-entry-jump': [];
  'coach-is-on': [];
  'coach-is-stuck': [args: { cause: Argument }];
  'theme-follows-later': [];
  'sandbox-is-off': [];
  'command-is-cut-off': [args: { cause: Argument }];
  'dialog-export': [];
  'dialog-import': [];
  'install-move-first': [];
  'install-done': [];
  'install-refused': [];
  'shortcut-no-way-back': [];
  'shortcut-unusable': [args: { keys: Argument }];
  'shortcut-is-taken': [args: { keys: Argument }];
  'shortcut-types-character': [args: { keys: Argument }];
  'shortcut-needed': [args: { keys: Argument }];
  'shortcut-needed-mac': [args: { keys: Argument }];
  'menu-project-key': [];
  'menu-game-key': [];
  'menu-view-key': [];
  'ami-first-try': [];
  'ami-last-try-1': [];
  'ami-last-try-2': [];
  'ami-quick-win-1': [];
  'ami-quick-win-2': [];
  'ami-win-1': [];
  'ami-win-2': [];
  'ami-win-3': [];
  'ami-loss-1': [];
  'ami-loss-2': [];
  'ami-one-try-left-1': [];
  'ami-one-try-left-2': [];
  'ami-all-white-1': [];
  'ami-all-white-2': [];
  'ami-all-found': [];
  'ami-full-box': [];
  'ami-one-short-1': [];
  'ami-one-short-2': [];
  'ami-one-short-3': [];
  'ami-empty-box-1': [];
  'ami-empty-box-2': [];
  'ami-empty-box-3': [];
  'ami-same-clue-1': [];
  'ami-same-clue-2': [];
  'ami-most-blacks-1': [];
  'ami-most-blacks-2': [];
  'ami-most-squares-1': [];
  'ami-most-squares-2': [];
  'ami-two-tries-left': [];
  'ami-fewer-squares-1': [];
  'ami-fewer-squares-2': [];
  'ami-only-white-1': [];
  'ami-only-white-2': [];
  'ami-only-black': [];
  'ami-no-white': [];
  'ami-both-colours-1': [];
  'ami-both-colours-2': [];
  'technique-empty-row': [];
  'technique-count-blacks': [];
  'technique-count-squares': [];
  'technique-no-whites': [];
  'technique-add-rows': [];
  'technique-one-of': [];
  'technique-compare-rows': [];
  'technique-suppose': [];
  'nudge': [args: { count: number; technique: Argument; rows: Argument }];
  'nudge-without-rows': [args: { technique: Argument }];
  'nudge-notes': [];
  'nudge-nothing': [];
  'nudge-solved': [];
  'hint-step': [args: { number: Argument }];
  'proof-number': [args: { count: number }];
  'proof-blacks': [args: { count: number; number: Argument }];
  'proof-whites': [args: { count: number; number: Argument }];
  'proof-squares': [args: { count: number; number: Argument }];
  'proof-pegs': [args: { count: number; symbol: Argument }];
  'proof-pegs-at-least': [args: { count: number; symbol: Argument }];
  'proof-copy': [args: { copy: number; symbol: Argument }];
  'proof-only-for': [args: { symbol: Argument; position: Argument }];
  'fact-is': [args: { count: number; positions: Argument; symbols: Argument }];
  'fact-several': [args: { first: Argument; last: Argument }];
  'fact-list': [args: { first: Argument; next: Argument }];
  'fact-all-are': [args: { positions: Argument; symbol: Argument }];
  'fact-is-not': [args: { position: Argument; symbols: Argument }];
  'fact-not-in': [args: { symbol: Argument; positions: Argument }];
  'fact-has': [args: { pegs: Argument }];
  'fact-out': [args: { count: number; symbols: Argument }];
  'fact-no-more': [args: { copy: number; symbols: Argument }];
  'fact-nowhere-else': [args: { symbol: Argument }];
  'fact-only-in': [args: { symbol: Argument; positions: Argument }];
  'fact-nothing-else': [];
  'fact-all-in': [];
  'fact-none-in-place': [];
  'fact-others-misplaced': [];
  'reason-last-place': [args: { count: number; symbol: Argument; number: Argument }];
  'reason-all-placed': [args: { count: number; symbol: Argument; noMore: Argument; number: Argument }];
  'reason-placed-once': [args: { symbol: Argument }];
  'reason-code-full': [args: { pegs: Argument }];
  'reason-only-left': [args: { pegs: Argument }];
  'reason-no-squares': [args: { row: Argument }];
  'reason-no-blacks': [args: { row: Argument }];
  'reason-blacks-found': [args: { count: number; positions: Argument; row: Argument; blacks: Argument }];
  'reason-blacks-needed': [args: { count: number; row: Argument; number: Argument }];
  'reason-squares-found': [args: { count: number; row: Argument; pegs: Argument; squares: Argument }];
  'reason-squares-needed': [args: { pegs: Argument; row: Argument; squares: Argument }];
  'reason-all-scored': [args: { row: Argument }];
  'reason-no-squares-without': [args: { symbol: Argument; row: Argument }];
  'reason-too-few-squares': [args: { copies: number; symbol: Argument; row: Argument; squares: Argument; number: Argument }];
  'reason-too-many-squares': [args: { copies: number; symbol: Argument; row: Argument; squares: Argument; number: Argument }];
  'reason-cannot-be-black': [args: { row: Argument; pegs: Argument }];
  'reason-must-be-black': [args: { row: Argument; pegs: Argument }];
  'reason-spare-copy': [args: { row: Argument; number: Argument; symbol: Argument }];
  'reason-no-whites': [args: { row: Argument }];
  'reason-no-whites-and-limit': [args: { row: Argument; noMore: Argument }];
  'reason-row-and-pegs-fill': [args: { row: Argument; squares: Argument; pegs: Argument; number: Argument }];
  'reason-rows-share-none': [args: { noun: 'letter' | 'digit'; rows: Argument; squares: Argument }];
  'reason-rows-share-none-left': [args: { noun: 'letter' | 'digit'; rows: Argument; squares: Argument }];
  'reason-pegs-fill-too': [args: { pegs: Argument; number: Argument }];
  'reason-count-stays': [args: { added: Argument }];
  'reason-count-rises': [args: { added: Argument; number: Argument }];
  'reason-count-rises-by-swap': [args: { lost: Argument; added: Argument; number: Argument }];
  'reason-one-apart-tie': [args: { rows: Argument; position: Argument }];
  'reason-one-apart-gain': [args: { rows: Argument; position: Argument; row: Argument }];
  'reason-no-blacks-there-either': [args: { row: Argument }];
  'reason-few-blacks-elsewhere': [args: { gain: number; row: Argument; number: Argument }];
  'proof-reason-so': [args: { reason: Argument; conclusion: Argument }];
  'proof-so': [args: { conclusion: Argument }];
  'proof-leaves': [args: { choices: Argument }];
  'proof-leaves-one-each': [args: { noun: 'letter' | 'digit'; facts: Argument }];
  'proof-choice': [args: { row: Argument; number: Argument; copies: Argument }];
  'proof-squares-taken': [args: { pegs: Argument; number: Argument; row: Argument }];
  'proof-choice-of-rest': [args: { number: Argument; copies: Argument }];
  'proof-match-and-tie': [args: { count: number; rows: Argument; positions: Argument }];
  'proof-no-blacks-elsewhere': [args: { row: Argument }];
  'proof-match-and-gain': [args: { count: number; rows: Argument; positions: Argument; row: Argument; number: Argument }];
  'proof-suppose': [args: { fact: Argument }];
  'proof-suppose-was-wrong': [args: { conclusion: Argument }];
  'break-too-many': [args: { earned: number; row: Argument; amount: Argument; pegs: Argument; actual: Argument }];
  'break-cannot-be-black': [args: { pegs: Argument; row: Argument }];
  'break-too-many-whites': [args: { earned: number; row: Argument; amount: Argument; actual: Argument }];
  'break-too-few': [args: { row: Argument; amount: Argument; pegs: Argument; actual: Argument }];
  'break-none-left': [args: { row: Argument; amount: Argument }];
  'break-empty-position': [args: { position: Argument }];
  'break-no-room': [args: { room: number; pegs: Argument; number: Argument }];
  'break-too-many-pegs': [args: { pegs: Argument; number: Argument }];
  'proof-cases-listed': [args: { count: number; codes: Argument }];
  'proof-cases': [args: { facts: Argument }];
  'chance-one-in': [args: { count: Argument }];
  'chance-nearly-certain': [];
  'chance-percent': [args: { percent: Argument }];
  'signed-guesses': [args: { sign: 'plus' | 'minus' | 'none'; size: number }];
  'coach-codes-left': [args: { count: number }];
  'survey-too-many': [args: { count: Argument; limit: Argument }];
  'survey-one-code': [args: { code: Argument }];
  'survey-codes': [args: { count: Argument; codes: Argument }];
  'wrong-note-disproved': [args: { note: Argument }];
  'wrong-note-unproved': [args: { note: Argument }];
  'advice-best': [args: { guess: Argument }];
  'advice-estimate': [args: { guess: Argument }];
  'advice-may-win': [args: { worst: Argument; remaining: Argument }];
  'advice-cannot-win': [args: { worst: Argument; remaining: Argument }];
  'advice-chance': [args: { chance: Argument }];
  'offer-guess': [];
  'suggestion-only-code': [args: { guess: Argument }];
  'suggestion-no-tries': [args: { claim: 'best' | 'best-estimate' | 'probe' | 'probe-estimate'; guess: Argument }];
  'suggestion-chance': [args: { claim: 'best' | 'best-estimate' | 'probe' | 'probe-estimate'; guess: Argument; chance: Argument }];
  'suggestion-probe': [args: { claim: 'probe' | 'probe-estimate'; guess: Argument; worst: Argument }];
  'suggestion-tries-short': [args: { claim: 'best' | 'best-estimate'; guess: Argument; worst: Argument }];
  'suggestion-guesses-to-go': [args: { claim: 'best' | 'best-estimate'; guess: Argument; worst: Argument; guesses: number }];
  'page-number': [args: { value: number }];
  'page-thinking': [];
  'about-title': [args: { version: Argument }];
  'about-summary': [];
  'about-wbmind': [];
  'about-masterbrain': [];
  'about-licences': [];
  'about-licence': [];
  'about-fonts': [];
  'challenge-title': [];
  'challenge-instructions': [args: { board: Argument }];
  'challenge-your-code': [];
  'challenge-copy-id': [];
  'custom-title': [];
  'custom-positions': [];
  'custom-symbols': [];
  'custom-tries': [];
  'custom-repeats': [];
  'custom-repeats-allowed': [];
  'custom-repeats-none': [];
  'custom-layout': [];
  'custom-layout-letters': [];
  'custom-layout-digits': [];
  'custom-clues': [];
  'custom-clues-standard': [];
  'custom-clues-1994': [];
  'custom-code-count': [args: { count: number; symbols: Argument }];
  'custom-play': [];
  'play-id-title': [];
  'play-id-field': [];
  'play-id-placeholder': [];
  'play-id-instructions': [];
  'play-id-play': [];
  'help-title': [];
  'help-goal': [args: { noun: 'letter' | 'digit'; positions: Argument; symbols: Argument; tries: Argument }];
  'help-repeats': [args: { noun: 'letter' | 'digit' }];
  'help-no-repeats': [args: { noun: 'letter' | 'digit' }];
  'help-clues': [args: { noun: 'letter' | 'digit' }];
  'help-example-heading': [];
  'help-example-code': [args: { code: Argument }];
  'help-example-code-spoken': [args: { code: Argument }];
  'help-example-guess-spoken': [args: { guess: Argument; clue: Argument }];
  'help-example-one-of-each': [args: { placed: Argument; misplaced: Argument }];
  'help-example-repeats': [args: { first: Argument; second: Argument }];
  'help-example-nothing': [];
  'help-1994-heading': [];
  'help-1994': [];
  'help-mouse-heading': [];
  'help-mouse-wbmind': [];
  'help-mouse-one-click': [];
  'help-mouse-masterbrain': [];
  'help-mouse-more': [args: { noun: 'letter' | 'digit' }];
  'help-notes-heading': [];
  'help-notes': [args: { noun: 'letter' | 'digit' }];
  'help-hints-heading': [];
  'help-hints': [];
  'help-puzzles-heading': [];
  'help-puzzles': [];
  'help-daily-heading': [];
  'help-daily': [];
  'help-jobs-heading': [];
  'help-jobs': [];
  'help-keys-heading': [];
  'help-key-symbols-does': [];
  'help-key-left-right': [];
  'help-key-left-right-does': [];
  'help-key-down-up': [];
  'help-key-down-up-does': [args: { noun: 'letter' | 'digit' }];
  'help-key-backspace': [];
  'help-key-backspace-does': [];
  'help-key-enter': [];
  'help-key-enter-does': [];
  'help-key-space': [];
  'help-key-space-does': [];
  'key-ctrl': [];
  'key-shift': [];
  'help-key-escape': [];
  'help-key-escape-does': [];
  'help-key-menus': [];
  'help-key-menus-does': [];
  'help-key-global-does': [];
  'reasons-title': [];
  'reasons-now-possible': [args: { codes: Argument }];
  'review-title': [];
  'review-skill': [];
  'review-skill-estimated': [];
  'review-luck': [];
  'review-key-move': [args: { row: Argument }];
  'review-well-played': [];
  'review-well-played-so-far': [];
  'review-try-again': [];
  'review-code': [args: { code: Argument }];
  'review-select-row': [];
  'review-bar-title': [args: { before: Argument; after: Argument }];
  'review-bar-left': [args: { count: number }];
  'review-bar-solved': [];
  'trace-nothing': [args: { code: Argument }];
  'trace-blacks': [args: { blackCount: number; code: Argument; blacks: Argument }];
  'trace-whites': [args: { whiteCount: number; code: Argument; whites: Argument }];
  'trace-both': [args: { blackCount: number; whiteCount: number; code: Argument; blacks: Argument; whites: Argument }];
  'verdict-gave-up-win': [args: { guess: Argument; best: Argument }];
  'verdict-lower-chance': [args: { guess: Argument; chance: Argument; best: Argument; bestChance: Argument }];
  'verdict-missed-only-code': [args: { best: Argument }];
  'verdict-wasted-last-try': [args: { guess: Argument }];
  'verdict-nothing-new': [args: { bestCount: number; guess: Argument; best: Argument }];
  'verdict-leaves-more': [args: { count: number; guess: Argument; best: Argument; bestCount: Argument }];
  'verdict-ruled-out': [args: { best: Argument; guess: Argument; row: Argument }];
  'verdict-contradicts': [args: { row: Argument; guess: Argument; supposed: Argument; clue: Argument }];
  'verdict-fewer-groups': [args: { guess: Argument; codes: Argument; groups: Argument; best: Argument; bestGroups: Argument }];
  'verdict-harder-to-tell': [args: { best: Argument }];
  'verdict-saves': [args: { best: Argument; guesses: number }];
  'verdict-saves-estimate': [args: { best: Argument; guesses: number }];
  'verdict-only-code': [];
  'verdict-perfect-probe': [];
  'verdict-good-probe': [];
  'verdict-best': [];
  'verdict-best-estimate': [];
  'verdict-cracked': [];
  'verdict-good': [];
  'verdict-fair-clue': [];
  'verdict-lucky-clue': [args: { guesses: Argument }];
  'verdict-unlucky-clue': [args: { guesses: Argument }];
  'verdict-biggest-cut': [args: { before: number; row: Argument; guess: Argument; after: Argument }];
  'settings-title': [];
  'settings-group-play': [];
  'settings-group-window': [];
  'settings-group-jobs': [];
  'switch-coach': [];
  'switch-coach-description': [];
  'switch-advanceAfterPick': [];
  'switch-advanceAfterPick-description': [];
  'switch-amiEverywhere': [];
  'switch-amiEverywhere-description': [];
  'switch-amiSpeaks': [];
  'switch-amiSpeaks-description': [];
  'switch-alwaysOnTop': [];
  'switch-alwaysOnTop-description': [];
  'switch-everyWorkspace': [];
  'switch-everyWorkspace-description': [];
  'switch-overFullScreen': [];
  'switch-overFullScreen-description': [];
  'switch-comeAndGo': [];
  'switch-comeAndGo-description': [];
  'switch-followDownloads': [];
  'switch-followDownloads-description': [];
  'switch-chime': [];
  'switch-chime-description': [];
  'shortcut-page-title': [];
  'shortcut-page-summary': [];
  'shortcut-page-field': [];
  'shortcut-page-off': [];
  'shortcut-page-desktop-keys': [];
  'shortcut-page-default': [];
  'shortcut-page-turn-off': [];
  'shortcut-page-in-use': [args: { command: Argument }];
  'statistics-title': [];
  'statistics-empty': [];
  'statistics-board': [];
  'statistics-puzzles': [];
  'statistics-played': [];
  'statistics-won': [];
  'statistics-streak': [];
  'statistics-unaided': [];
  'statistics-level': [args: { top: Argument }];
  'statistics-only-unaided': [];
  'statistics-best-streak': [];
  'statistics-daily-streak': [];
  'statistics-daily-streak-value': [args: { current: Argument; best: Argument }];
  'statistics-average': [];
  'statistics-average-value': [args: { guesses: number }];
  'statistics-fastest': [];
  'statistics-time': [];
  'statistics-best-level': [];
  'statistics-solved-with-hints': [];
  'statistics-missed': [];
  'statistics-assisted': [];
  'statistics-given-up': [];
  'statistics-abandoned': [];
  'statistics-replayed': [];
  'statistics-guesses-heading': [];
  'statistics-no-wins': [];
  'statistics-no-unaided-wins': [];
  'statistics-skill-heading': [];
  'statistics-kept-out-heading': [];
  'statistics-recent-heading': [];
  'statistics-tag-daily': [];
  'statistics-tag-assisted': [];
  'statistics-tag-replayed': [];
  'chart-guesses-spoken': [args: { wins: Argument; par: number }];
  'chart-guesses-spoken-no-par': [args: { wins: Argument }];
  'chart-wins': [args: { count: number; guesses: Argument }];
  'chart-par': [args: { par: number }];
  'chart-thousands': [args: { count: Argument }];
  'chart-skill-spoken': [args: { skills: Argument }];
  'window-wayland-limits': [];
  'window-jump-refused': [];
  'window-jumped-to-corner': [];
  'window-jumped-to-monitor': [args: { number: Argument; count: Argument }];
  'job-elapsed': [args: { elapsed: Argument }];
  'job-needs-you': [];
  'job-on-time': [args: { elapsed: Argument; usual: Argument }];
  'job-overdue': [args: { elapsed: Argument; usual: Argument }];
  'job-downloading': [args: { size: Argument; rate: Argument; elapsed: Argument }];
  'job-label-and-progress': [args: { label: Argument; progress: Argument }];
  'job-download-size': [args: { unit: 'kilobytes' | 'megabytes' | 'gigabytes'; amount: Argument }];
  'job-download-rate': [args: { unit: 'kilobytes' | 'megabytes' | 'gigabytes'; amount: Argument }];
  'job-download-amount': [args: { precision: 'tenths' | 'whole'; value: number }];
  'job-result': [args: { how: 'passed' | 'failed' | 'interrupted' | 'stopped' | 'finished' | 'lost'; duration: Argument; exitCode: Argument }];
  'job-label-and-result': [args: { how: 'passed' | 'failed' | 'interrupted' | 'stopped' | 'finished' | 'lost'; label: Argument; duration: Argument; exitCode: Argument }];
  'job-ended-during-play': [args: { how: 'passed' | 'failed' | 'interrupted' | 'stopped' | 'finished' | 'lost'; duration: Argument; exitCode: Argument }];
  'job-asks-during-play': [];
  'job-dismiss': [];
  'job-go-to': [];
  'ticker-play': [];
  'ticker-quiet': [];
  'job-progress-bar': [];
  'job-end-time': [];
  'jobs-title': [];
  'jobs-earlier': [];
  'jobs-dismiss-all': [];
  'jobs-other-ways': [];
  'jobs-downloads-unreadable': [args: { cause: Argument }];
  'store-cannot-save': [args: { cause: Argument }];
  'store-file-newer': [args: { file: Argument }];
  'store-file-unreadable': [args: { file: Argument; cause: Argument }];
  'store-file-set-aside': [args: { file: Argument; cause: Argument }];
  'store-file-mistake': [args: { file: Argument; cause: Argument }];
  'store-copy-unreadable': [args: { file: Argument; cause: Argument }];
  'store-file-stuck': [args: { file: Argument }];
  'store-cannot-add-to-history': [args: { cause: Argument }];
  'store-cannot-add-to-file': [args: { file: Argument; cause: Argument }];
  'left-out-unreadable': [args: { count: number }];
  'left-out-newer': [args: { count: number }];
  'exchange-games': [args: { games: number }];
  'exchange-games-and-puzzles': [args: { games: number; puzzles: number }];
  'export-done': [args: { records: Argument }];
  'exchange-leaves-out-newer': [args: { count: number }];
  'export-too-large': [];
  'export-no-folder': [args: { folder: Argument }];
  'export-cannot-write': [args: { file: Argument; cause: Argument }];
  'export-would-lose': [args: { count: number; file: Argument }];
  'export-import-first': [];
  'export-import-json-first': [];
  'export-over-other-file': [args: { file: Argument; format: Argument }];
  'import-done': [args: { records: Argument }];
  'import-done-updated': [args: { records: Argument; updated: number }];
  'import-done-known': [args: { records: Argument; known: number }];
  'import-done-updated-known': [args: { records: Argument; updated: number; known: number }];
  'import-refused': [args: { file: Argument; cause: Argument }];
  'import-wrong-line': [args: { line: Argument; cause: Argument }];
  'export-over-own-file': [];
  'import-is-not-a-file': [];
  'import-is-too-large': [];
  'import-is-empty': [];
  'import-is-not-text': [];
  'import-is-csv': [];
  'import-is-saved-games': [];
  'import-has-no-games': [];
  'import-not-a-list': [args: { field: Argument }];
  'import-wrong-game': [args: { number: Argument; cause: Argument }];
  'import-wrong-puzzle': [args: { number: Argument; cause: Argument }];
  'json-cut-short': [];
  'json-mistake': [args: { line: Argument }];
  'json-spare-comma': [args: { line: Argument }];
  'json-too-deep': [args: { depth: Argument }];
  'json-no-game': [args: { characters: Argument }];
  'format-no-version': [];
  'format-newer': [args: { version: Argument }];
  'format-unknown': [args: { version: Argument }];
  'setting-unknown': [args: { name: Argument }];
  'setting-wrong-value': [args: { name: Argument; value: Argument }];
  'rule-is-wrong': [args: { number: Argument }];
  'record-unfinished': [];
  'record-wrong-board': [args: { cause: Argument }];
  'record-wrong-moves': [];
  'record-wrong-outcome': [args: { outcome: Argument }];
  'record-wrong-puzzle-id': [args: { id: Argument }];
  'record-wrong-level': [args: { id: Argument; idLevel: Argument; level: Argument }];
  'puzzle-id-fails-check': [];
  'solver-no-memory': [];
  'cause-folder-not-private': [args: { folder: Argument }];
  'hook-switch': [];
  'hook-switch-description': [args: { shell: Argument; file: Argument }];
  'hook-looking': [];
  'hook-no-shell': [];
  'hook-offer': [args: { shell: Argument }];
  'offer-hook': [];
  'hook-switched-on': [];
  'hook-switched-off': [];
  'jobs-hook-is-on': [args: { shell: Argument }];
  'jobs-hook-is-off': [];
  'jobs-install-hook': [];
  'jobs-turn-hook-on': [];
  'ignore-job': [];
  'ignore-heading': [];
  'ignore-remove-rule': [args: { rule: Argument }];
  'ignore-rule-added': [args: { rule: Argument }];
  'ignore-rule-removed': [args: { rule: Argument }];
  'ignore-only-this': [];
  'ignore-job-gone': [];
  'ignore-cannot-save': [args: { cause: Argument }];
  'hook-unknown-shell': [];
  'hook-cannot-change': [args: { file: Argument; cause: Argument }];
  'hook-not-loaded': [args: { file: Argument }];
  'hook-cannot-ask': [args: { program: Argument; cause: Argument }];
  'hook-execution-policy': [args: { policy: Argument; remedy: Argument }];
  'hook-old-bash': [args: { program: Argument; version: Argument }];
}

export const ENGLISH = `language-name = English
settings-language = Language
language-system = Same as the system
language-offer = Sidemind is also available in English.
language-offer-accept = Use English
language-offer-decline = Keep English
about-translations = The translations were made by a language model, and native speakers have not reviewed them.
verbatim = { $text }
cause-disk-full = the disk is full
cause-quota = the disk quota is used up
cause-read-only = the disk is read-only
cause-permission = permission is denied
cause-missing = there is no such file or folder
cause-folder = it is a folder
cause-file-in-the-way = a file is in the way
board-custom = Custom { $positions }×{ $symbols }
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
code-unknown-symbol = { $symbol } is not on this board, which uses { $symbols }.
code-repeats = { $symbol } is there twice, and this board allows no repeats.
code-wrong-length =
    { $count ->
        [one] { $code } has { $count } symbol; this board takes { $positions }.
       *[other] { $code } has { $count } symbols; this board takes { $positions }.
    }
clue = { $black } black, { $white } white
clue-means = In the right place: { $black }. In the code, but elsewhere: { $white }. The squares do not say which.
played-row = Guess { $number }: { $guess }, { $clue }
game-is-over = This game is over.
guess-already-played = You already played { $guess }, in row { $row }.
result-won = Cracked in { $guesses }
result-lost = Out of tries
result-gave-up = Given up
result-abandoned = Abandoned
id-wrong-length = A game ID has 8 letters and digits; this has { $count }. A puzzle’s has 10.
id-wrong-character = A game ID never contains { $character }.
id-typo = That game ID has a typo: it fails its check.
history-unreadable = Cannot read the history: { $cause }.
new-game = New game
next-puzzle = Next puzzle
hint = Hint
best-guess = Best guess
give-up = Give up
share = Share
open-review = Review
open-reasons = Reasons
jump = Jump
back = Back
menu-project = Project
menu-game = Game
menu-view = View
menu-item-that-asks = { $name }…
menu-statistics = Statistics
menu-jobs = Jobs
menu-history = Export and import
menu-export-json = Export as JSON
menu-export-csv = Export as CSV
menu-import = Import
menu-help = How to play
menu-about = About
menu-install-command = Install the sidemind command
menu-minimise = Minimise
menu-quit = Quit
menu-difficulty = Difficulty
menu-alphabet =
    { $count ->
        [one] { $symbols } ({ $count } letter)
       *[other] { $symbols } ({ $count } letters)
    }
menu-custom-board = Custom board
menu-daily = Daily game
menu-puzzles = Puzzles
menu-you-hide = You hide, Ami guesses
menu-row = Row
menu-undo = Undo
menu-redo = Redo
menu-clear-row = Clear the row
menu-reuse = Reuse an earlier row
menu-take-notes = Take notes
menu-cross-off = Cross off a symbol
menu-clear-notes = Clear notes
menu-list-codes = List the codes left
menu-sharing = Sharing
menu-copy-id = Copy game ID
menu-challenge = Challenge a friend
menu-play-id = Play game ID
menu-roll-up = Roll up
menu-size = Size
menu-percent = { $size }%
menu-theme = Theme
menu-shortcut = Global shortcut
menu-settings = Settings
theme-system = Follow the system
theme-light = Light
theme-dark = Dark
theme-workbench = Workbench
tray-show = Show
mac-edit = Edit
mac-cut = Cut
mac-copy = Copy
mac-paste = Paste
mac-select-all = Select All
mac-hide = Hide Sidemind
mac-hide-others = Hide Others
mac-show-all = Show All
mac-services = Services
strip-choose-board = Choose a game
strip-may-repeat = may repeat
games-title = Games
games-new = New
games-started = Under way
games-played = Played
games-not-solved = Not solved
games-boards = Crack a code
games-no-time = No best time yet
games-climb = Ever harder, until one miss
games-best = Best { $best }
games-marks = Marks: { $marks } of { $needed }
games-week = Unaided wins in the last seven days: { $wins }
games-due-back = Retry a missed puzzle
strip-daily-waiting = Today’s daily game is waiting
strip-more-games = Puzzles, the daily game and other boards
strip-other-jobs = List the other jobs
strip-other-jobs-failed = List the other jobs; one did not pass
bar-job-failed = failed
area-game = Game
area-board = Board
position = Position { $number }
position-empty = empty
position-held = { $symbol }, held
notes-cell = Notes { $number }
reuse-row = Reuse row { $number }
row-contradicts = contradicts your guess
revealed-code = Code: { $code }
revealed-code-caption = The code
check-guess = Check guess
masterbrain-done = Done
masterbrain-ready = Ready
try-count = Try { $number } of { $tries }
footer-codes-left = { $count } left
thousands = { NUMBER($thousands, useGrouping: "false") }k
game-skill = Skill{ "\\u00A0" }{ $skill }.
with-full-stop = { $words }.
how-to-start = Type a guess and press Enter. F1 has the rules.
teach-start = Find the hidden code. Click a letter on the right, or just type.
teach-move-on = Click { $letter } again to move on, or just type.
teach-submit = Click the clue box on the left, or press Enter, for your clue.
teach-answer = Click the arrow on the left of your row, or press Enter, to check your answer.
teach-squares = Black: right letter, right place. White: right letter, wrong place.
teach-1994 = With 1994 clues, repeated letters score differently. How to play explains.
click-twice = Click a letter twice to move on.
offer-advance = Advance after every pick
offer-learn = Learn in a minute
row-incomplete =
    { $count ->
        [one] Position { $positions } is still empty. Fill every position first.
       *[other] Positions { $positions } are still empty. Fill every position first.
    }
hold-empty =
    { $noun ->
       *[letter] Put a letter in position { $position } before holding it.
        [digit] Put a digit in position { $position } before holding it.
    }
nothing-to-reuse = There is no earlier row to reuse.
nothing-to-undo = There is nothing to undo. A guess cannot be taken back.
nothing-to-redo = There is nothing to redo.
no-such-position = This board has only { $positions } positions.
no-such-board = There is no such board.
only-when-guessing = That is for when you guess. Go Back first.
review-too-early = The review is for afterwards. Finish the game first.
held-back =
    { $keys ->
        [one] Held back: { $keys } key was not on this board. Press Enter to play { $guess }.
       *[other] Held back: { $keys } keys were not on this board. Press Enter to play { $guess }.
    }
coach-rules-out = Row { $row } rules out { $guess }. Submit it again to play it anyway.
warn-abandon =
    { $guesses ->
        [one] That abandons { $guesses } guess. Do it again to go on.
       *[other] That abandons { $guesses } guesses. Do it again to go on.
    }
warn-abandon-streak =
    { $guesses ->
        [one] That abandons { $guesses } guess and ends your streak of { $streak }. Do it again to go on.
       *[other] That abandons { $guesses } guesses and ends your streak of { $streak }. Do it again to go on.
    }
warn-abandon-daily-streak =
    { $guesses ->
        [one] That abandons { $guesses } guess and ends your daily streak of { $streak }. Do it again to go on.
       *[other] That abandons { $guesses } guesses and ends your daily streak of { $streak }. Do it again to go on.
    }
warn-hint-streak = A hint ends your streak of { $streak }. Ask again to take it.
warn-hint-daily-streak = A hint ends your daily streak of { $streak }. Ask again to take it.
warn-hint-daily = A hint makes today’s game count as assisted. Ask again to take it.
warn-hint-mark = With a hint, this puzzle earns no mark. Ask again to take it.
warn-coach = With the coach, this game counts as assisted, which ends a streak. Do it again to go on.
warn-give-up = Giving up ends this game and shows the code. Do it again to go on.
warn-give-up-streak = Giving up ends this game and your streak of { $streak }. Do it again to go on.
warn-quit-unsaved = Your latest moves could not be saved, so quitting loses them. Quit again to go on.
end-won = Cracked in { $guesses }.
end-won-unaided = Cracked in { $guesses }, unaided.
end-won-streak = Cracked in { $guesses }, unaided: a streak of { $streak }.
end-won-daily-streak = Cracked in { $guesses }, unaided: a daily streak of { $streak }.
end-won-assisted = Cracked in { $guesses }, assisted.
end-won-replay = Cracked in { $guesses }, as a replay.
end-won-practice = Cracked in { $guesses }, in practice.
end-record-guesses = That is your fewest guesses yet.
end-record-time = That is your fastest win yet.
end-lost = Out of tries. The code was { $code }.
end-gave-up = Given up. The code was { $code }.
end-abandoned = Abandoned. The code was { $code }.
back-to-unfinished = Back to the game you left unfinished.
win-cracked = Cracked in { $guesses }
win-solved = Solved
win-level = Up to level { $level }!
win-unaided = Unaided
win-assisted = Assisted
win-replay = Replay
win-late = After a miss
win-streak = { $streak } in a row
win-daily-streak = { $streak }-day streak
win-record-guesses = Fewest yet
win-record-time = Fastest yet
win-marks-to-go =
    { $count ->
        [one] { $count } more to reach the next level.
       *[other] { $count } more to reach the next level.
    }
daily-title = Daily { $board }
daily-short-title = Daily
daily-dealt = Today’s game: the same code for everyone, and it counts once.
daily-played = You have played today’s game. There is a new one tomorrow.
daily-next = The next daily comes at midnight.
daily-unfinished = This earlier one is unfinished. Choose Daily game again for today’s.
daily-needs-preset = Custom boards have no daily game. Choose a preset first.
practice-title = Practice { $board }
practice-short-title = Practice
practice-new-code = This is a new code. Practice does not count.
practice-fitting-code = This is a new code that fits the same clues. Practice does not count.
practice-same-code = The code is the same, as no other fits the clues. Practice does not count.
retry-same = You played { $guess } last time too.
retry-better = { $guess } is better than your earlier { $old }.
retry-worse = { $guess } is worse than your earlier { $old }.
retry-alike = { $guess } is about as good as your earlier { $old }.
retry-safer = It gave you more chance to win.
retry-riskier = It gave you less chance to win.
retry-saves = It saves { NUMBER($guesses, minimumFractionDigits: 1) } guesses on average.
retry-costs = It adds { NUMBER($guesses, minimumFractionDigits: 1) } guesses on average.
retry-ruled-out = Row { $row } had ruled it out.
puzzle-title = Puzzle
puzzle-level = Level { $level }
puzzle-rules = Just one code fits every row. Black: right place. White: in the code, but elsewhere.
puzzle-introduction = A puzzle: name the one code that fits.
puzzle-one-try = One try
puzzle-uncounted = Uncounted
puzzle-missed = With { $guess }, row { $row } would get { $clue }. Try again uncounted.
offer-reasons = see the reasons
puzzle-end =
    { $ending ->
       *[unaided] Solved, unaided.
        [assisted] Solved, assisted.
        [late] Solved after a miss.
        [unsolved] The code was { $code }.
    }
puzzle-replay = A replay does not count.
puzzle-your-level = You are at level { $level }, with { $marks } of { $needed } marks.
puzzle-new-level = You have reached level { $level }.
puzzle-enter-deals = Enter deals the next.
climb-title = Climb
climb-new = New climb
climb-rules = Each puzzle that you solve takes you higher. One miss ends the climb. You have one skip.
climb-no-hints = A climb has no hints, because its score counts what you solve on your own.
climb-skip-used = You have used this climb’s one skip.
climb-missed = With { $guess }, row { $row } would get { $clue }.
climb-solved = Solved: { $solved }
climb-best = Best: { $best }
climb-score = Your score is { $solved }, and your best is { $best }.
climb-skipped = Skipped
climb-over = Climb over
climb-is-over = The climb is over.
climb-enter-starts = Enter starts a new climb.
warn-climb-skip = That uses this climb’s one skip. Do it again to go on.
warn-climb-give-up = That ends your climb with a score of { $solved }. Do it again to go on.
share-climb = Sidemind climb · Solved: { $solved }
share-climb-so-far = Sidemind climb · Solved so far: { $solved }
daily-puzzle-title = Daily puzzle
menu-level = { $level }: { $name }
level-lock = A lock of { $positions } digits
level-larger = { $positions } pegs from { $symbols }
ladder-marks = { $marks } of { $needed } marks towards the next level
puzzle-comes-back = You missed this puzzle a few days ago. Here it is again, shuffled.
puzzle-daily-streak = Your daily streak is { $streak }.
share-daily-puzzle-heading =
    { $ending ->
       *[unaided] Sidemind daily puzzle { $date } · level { $level } · Solved, unaided
        [assisted] Sidemind daily puzzle { $date } · level { $level } · Solved, assisted
        [late] Sidemind daily puzzle { $date } · level { $level } · Solved after a miss
        [unsolved] Sidemind daily puzzle { $date } · level { $level } · Not solved
    }
share-streak =
    { $streak ->
        [one] Streak: { $streak } day
       *[other] Streak: { $streak } days
    }
statistics-techniques = Techniques
statistics-technique = Technique
statistics-technique-met = Met
statistics-technique-unaided = Unaided
lesson-title = Lesson
lesson-introduction = A lesson: { $name }. { $text } Name the one code that fits.
lesson-free-tries = Try freely
lesson-first-rules = Which three letters hide under the ? marks? Click them on the right. A letter may repeat.
lesson-missed = With { $guess }, row { $row } would get { $clue }. Try again.
lesson-solved = Yes, the code is { $code }. Enter goes on to the next step.
lesson-shown = The code was { $code }. Enter goes on to the next step.
lesson-skip = Skip
lesson-go-on = Go on
lesson-empty-row = The grey box beside a row is its clue. If the box is empty, none of that row’s letters is in the code.
lesson-count-blacks = Each black square means that one letter is in the right place, but not which one. So in a row with no blacks, every letter is in the wrong place.
lesson-count-squares = Each letter in a row is a peg. Each peg of the code can give a square to one matching peg. Find the pegs that must have earned a row’s squares. The code has no match left for the others.
lesson-no-whites = In a row with no whites, every square is black. So if a letter is in that row just once, it is either in its right place or out.
lesson-add-rows = Rows that share no letter earn their squares from different pegs. If those squares add up to the whole code, every other letter is out.
lesson-one-of = Each row gives a list of letters, and a count of how many are in the code. Compare two lists. If the count rises by one for each new letter, those are in, and the dropped ones are out.
lesson-compare-rows = Where two rows have the same peg, it is black in both or in neither. So a change in the blacks, or none, tells you about the pegs that differ.
lesson-suppose = When nothing else works, suppose one thing and see what follows. If a row then cannot have its squares, the opposite must be true. To try it, press Notes, then Suppose.
help-techniques = Techniques
help-try-lesson = Try it
hiding-title = You hide, Ami guesses
hiding-area = You hide
hiding-think = Think of a code.
hiding-codes-fit =
    { $count ->
        [1] Only one fits.
       *[other] { $count } codes fit.
    }
hiding-ask = What is the clue for { $guess }?
hiding-found = Got it in { $guesses }! Thank you for the game.
hiding-out-of-tries = I am out of tries. Well hidden!
hiding-conflict = Clues { $rows } contradict each other. Correct a row, or tell me the code.
hiding-no-such-clue = That clue cannot exist. No code gives { $guess } { $clue }.
hiding-wrong-clue = Row { $row } should be { $clue }. Give that clue to go on.
hiding-clues-right = Every clue is right for { $code }.
hiding-restart = Restart
hiding-give-clue = Give clue
hiding-correct = Correct this clue
hiding-in-doubt = in doubt
hiding-guess = Ami guesses { $guess }
hiding-colour =
    { $colour ->
       *[black] black
        [white] white
    }
hiding-squares =
    { $colour ->
       *[black] { $count } black
        [white] { $count } white
    }
hiding-keys = Or type B and W for each square, then Enter.
hiding-your-code = Your code
hiding-find-wrong-clue = Find the wrong clue
tool-strike = Strike
tool-settle = Settle
tool-out = Out
tool-in = In
open-notes = Notes
close-notes = Close notes
notes-prompt =
    { $tool ->
       *[strike] Notes for position { $position }. Pick a symbol that cannot be there.
        [settle] Notes for position { $position }. Pick the symbol that must be there.
        [out] Pick a symbol that is not in the code at all.
        [in] Pick a symbol that is somewhere in the code.
    }
notes-cross-off-one = Type the symbol to cross off, or to bring back.
notes-too-late = Notes are for a code that you are still guessing.
already-out = { $symbol } is noted as out everywhere.
note-off-board = That note is not for this board.
tool-count = Count
tool-count-is = Count: { $range }
notes-prompt-count = Pick a symbol that the code has that many of.
tool-suppose = Suppose
tool-keep-supposed = Keep
tool-drop-supposed = Drop
tip-suppose = Try one thing in dashed notes, and see what follows.
tip-keep-supposed = Make the dashed notes firm.
tip-drop-supposed = Rub out the dashed notes.
suppose-first = Note one thing to suppose. It will be dashed, and you can drop it again.
suppose-next = Note what follows. If a row then cannot have its squares, press Drop.
suppose-decided = You noted this before you supposed: { $note }
suppose-kept = The dashed notes are now firm.
suppose-dropped = The dashed notes are rubbed out.
suppose-opposite = Rubbed out. If it could not be, the opposite is true: { $note }
offer-note = Note it
note-allowed =
    { $form ->
       *[anything] anything
        [nothing] nothing
        [only] { $symbols }
        [except] anything but { $symbols }
    }
note-position-is =
    { $form ->
       *[anything] Position { $position } is anything
        [nothing] Position { $position } is nothing
        [only] Position { $position } is { $symbols }
        [except] Position { $position } is anything but { $symbols }
    }
note-range =
    { $form ->
       *[out] crossed off
        [in] in the code
        [exactly] exactly { $least }
        [most] at most { $most }
        [least] at least { $least }
        [between] { $least } to { $most }
    }
note-symbol-is =
    { $form ->
       *[out] { $symbol } crossed off
        [restored] { $symbol } restored
        [in] { $symbol } in the code
        [exactly] { $symbol } exactly { $least }
        [most] { $symbol } at most { $most }
        [least] { $symbol } at least { $least }
        [between] { $symbol } { $least } to { $most }
    }
note-badge =
    { $form ->
       *[least] min { $least }
        [exactly] just { $least }
        [most] max { $most }
        [between] { $least } to { $most }
    }
note-all-but = not
note-means-count =
    { $form ->
       *[out] { $symbol } is not in the code.
        [in] The code has at least one { $symbol }.
        [exactly] The code has exactly { $least } of { $symbol }.
        [most] The code has at most { $most } of { $symbol }.
        [least] The code has at least { $least } of { $symbol }.
        [between] The code has { $least } to { $most } of { $symbol }.
    }
note-means-struck = { $symbol } is not in position { $position }.
note-means-position =
    { $form ->
       *[anything] Click to take notes on position { $position }.
        [nothing] The notes leave nothing for position { $position }.
        [only] Position { $position } is { $symbols }.
        [except] Position { $position } is anything but { $symbols }.
    }
note-means-supposed = This is only supposed.
card-spoken = { $figure } { $caption }
heard-new-game = New game
heard-game-resumed =
    { $rows ->
        [one] Game with { $rows } row played
       *[other] Game with { $rows } rows played
    }
heard-symbol-placed = { $symbol } in position { $position }
heard-symbol-cleared = Nothing in position { $position }
heard-held = Position { $position } held
heard-released = Position { $position } released
heard-cursor = Position { $position }, { $symbol }
share-heading =
    { $help ->
       *[unaided] Sidemind · { $board } · { $score }
        [assisted] Sidemind · { $board } · { $score } (assisted)
    }
share-daily-heading =
    { $help ->
       *[unaided] Sidemind daily { $date } · { $board } · { $score }
        [assisted] Sidemind daily { $date } · { $board } · { $score } (assisted)
    }
share-game-id = Game ID: { $id }
share-puzzle-heading =
    { $ending ->
       *[unaided] Sidemind puzzle · level { $level } · Solved, unaided
        [assisted] Sidemind puzzle · level { $level } · Solved, assisted
        [late] Sidemind puzzle · level { $level } · Solved after a miss
        [unsolved] Sidemind puzzle · level { $level } · Not solved
    }
share-puzzle-id = Puzzle ID: { $id }
share-unfinished-game = Finish the game first, then share how it went.
share-unfinished-puzzle = Finish the puzzle first, then share how it went.
share-nothing = This kind of game has no result to share.
copied-result = Copied your result. It gives nothing away.
copied-game-id = Copied the game ID, { $id }.
copied-puzzle-id = Copied the puzzle’s ID, { $id }.
ami-name = Ami
ami-has-hidden = I have hidden { $digits } digits. Make a guess, then press Done.
ami-has-hidden-different = I have hidden { $digits } different digits. Make a guess, then press Done.
ami-gave-up = No shame in that. Here is what I hid.
ami-hello = Hello, I am Ami.
ami-has-no-voice = This system has no voice for Ami, so she will only write.
desktop-entry-generic-name = Code-breaking game
desktop-entry-comment = Break a code while you wait
desktop-entry-keywords = puzzle;code;logic;bulls;cows;
desktop-entry-new-game = New game
desktop-entry-jump = Jump
coach-is-on = The coach counts the codes left after each row. Games count as assisted.
coach-is-stuck = The coach is stuck: { $cause }
theme-follows-later = Menus and dialogs will follow when Sidemind next starts.
sandbox-is-off = Chromium’s sandbox is off for this run.
command-is-cut-off = The sidemind command is cut off: { $cause }
dialog-export = Export history
dialog-import = Import history
install-move-first = Move Sidemind to the Applications folder first.
install-done = The sidemind command is now in /usr/local/bin.
install-refused = The command was not installed: permission was not given.
shortcut-no-way-back = On Wayland these keys could not bring it back. Bind your own to: sidemind toggle
shortcut-unusable = { $keys } cannot be used as a shortcut.
shortcut-is-taken = { $keys } is taken. Choose another in View > Global shortcut.
shortcut-types-character = { $keys } types a character on many keyboards. Hold Shift too.
shortcut-needed = { $keys } is taken: other programs need it. Hold both Ctrl and Alt.
shortcut-needed-mac = { $keys } is taken: other programs need it. Hold both Cmd and Option.
menu-project-key = P
menu-game-key = G
menu-view-key = V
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
technique-empty-row = Empty row
technique-count-blacks = Count the blacks
technique-count-squares = Count the squares
technique-no-whites = No whites
technique-add-rows = Add up rows
technique-one-of = One of these
technique-compare-rows = Compare rows
technique-suppose = Suppose
nudge =
    { $count ->
        [one] Try “{ $technique }” on row { $rows }. Hint again shows the step.
       *[other] Try “{ $technique }” on rows { $rows }. Hint again shows the step.
    }
nudge-without-rows = Try “{ $technique }” on your notes. Hint again shows the step.
nudge-notes = Your notes already tell you more. Hint again shows the step.
nudge-nothing = Nothing simple follows from the rows now. Hint again suggests a guess.
nudge-solved = Your notes leave only one code. Hint again names it.
hint-step = Step { $number }
proof-number =
    { $count ->
        [0] none
        [1] one
        [2] two
        [3] three
        [4] four
        [5] five
       *[6] six
    }
proof-blacks =
    { $count ->
        [0] no blacks
        [one] one black
       *[other] { $number } blacks
    }
proof-whites =
    { $count ->
        [0] no whites
        [one] one white
       *[other] { $number } whites
    }
proof-squares =
    { $count ->
        [0] no squares
        [one] one square
       *[other] { $number } squares
    }
proof-pegs =
    { $count ->
        [1] { $symbol }
        [2] two { $symbol }s
        [3] three { $symbol }s
        [4] four { $symbol }s
        [5] five { $symbol }s
       *[6] six { $symbol }s
    }
proof-pegs-at-least =
    { $count ->
        [2] at least two { $symbol }s
        [3] at least three { $symbol }s
        [4] at least four { $symbol }s
        [5] at least five { $symbol }s
       *[6] at least six { $symbol }s
    }
proof-copy =
    { $copy ->
        [1] { $symbol }
        [2] a second { $symbol }
        [3] a third { $symbol }
        [4] a fourth { $symbol }
        [5] a fifth { $symbol }
       *[6] a sixth { $symbol }
    }
proof-only-for = only { $symbol } for position { $position }
fact-is =
    { $count ->
        [one] position { $positions } is { $symbols }
       *[other] positions { $positions } are { $symbols }
    }
fact-several = { $first }, and { $last }
fact-list = { $first }, { $next }
fact-all-are = positions { $positions } are { $symbol }
fact-is-not = position { $position } is not { $symbols }
fact-not-in = { $symbol } is not in position { $positions }
fact-has = the code has { $pegs }
fact-out =
    { $count ->
        [one] { $symbols } is out
       *[other] { $symbols } are out
    }
fact-no-more =
    { $copy ->
        [2] there is no second { $symbols }
        [3] there is no third { $symbols }
        [4] there is no fourth { $symbols }
        [5] there is no fifth { $symbols }
       *[6] there is no sixth { $symbols }
    }
fact-nowhere-else = { $symbol } is in no other position
fact-only-in = { $symbol } is in position { $positions } or nowhere
fact-nothing-else = the code has nothing else
fact-all-in = the code has them all
fact-none-in-place = none of its pegs is in the right place
fact-others-misplaced = its other pegs are not black
reason-last-place =
    { $count ->
        [one] { $symbol } is in the code and has only one place left
       *[other] The code has { $number } { $symbol }s and only { $number } places left for them
    }
reason-all-placed =
    { $count ->
        [one] One { $symbol } is placed and { $noMore }
       *[other] We have placed { $number } { $symbol }s and { $noMore }
    }
reason-placed-once = { $symbol } is placed and the code has no repeats
reason-code-full = The whole code is made of { $pegs }
reason-only-left = Only { $pegs } are left to fill the code
reason-no-squares = Row { $row } earned no squares
reason-no-blacks = Row { $row } has no blacks
reason-blacks-found =
    { $count ->
        [one] Position { $positions } gives row { $row } its only black
       *[other] Positions { $positions } give row { $row } its { $blacks }
    }
reason-blacks-needed =
    { $count ->
        [one] Only one peg of row { $row } can still earn its black
       *[other] Only { $number } pegs of row { $row } can still earn its { $number } blacks
    }
reason-squares-found =
    { $count ->
        [one] Row { $row }’s only square is taken by { $pegs }
       *[other] Row { $row }’s { $squares } are taken by { $pegs }
    }
reason-squares-needed = Only { $pegs } can earn row { $row }’s { $squares }
reason-all-scored = Every peg of row { $row } earned a square
reason-no-squares-without = Without { $symbol }, no peg of row { $row } could earn a square
reason-too-few-squares =
    { $copies ->
        [0] Without { $symbol }, row { $row } could earn only { $squares }
        [one] With only one { $symbol }, row { $row } could earn only { $squares }
       *[other] With only { $number } { $symbol }s, row { $row } could earn only { $squares }
    }
reason-too-many-squares =
    { $copies ->
        [one] With { $symbol } in the code, row { $row } would earn at least { $squares }
       *[other] With { $number } { $symbol }s, row { $row } would earn at least { $squares }
    }
reason-cannot-be-black = Row { $row } has no whites and its { $pegs } cannot be black
reason-must-be-black = Row { $row } has no whites and the code has { $pegs }
reason-spare-copy = Row { $row } has no whites and only { $number } of its { $symbol }s can be black
reason-no-whites = Row { $row } has no whites
reason-no-whites-and-limit = Row { $row } has no whites and { $noMore } to go elsewhere
reason-row-and-pegs-fill = Row { $row }’s { $squares }, plus { $pegs }, account for all { $number } pegs
reason-rows-share-none =
    { $noun ->
       *[letter] Rows { $rows } share no letter and earn { $squares }
        [digit] Rows { $rows } share no digit and earn { $squares }
    }
reason-rows-share-none-left =
    { $noun ->
       *[letter] Rows { $rows } share no possible letter and earn { $squares }
        [digit] Rows { $rows } share no possible digit and earn { $squares }
    }
reason-pegs-fill-too = With { $pegs }, that accounts for all { $number } pegs
reason-count-stays = Adding { $added } to the list does not raise the count
reason-count-rises = Adding { $added } to the list raises the count by { $number }
reason-count-rises-by-swap = Swapping { $lost } for { $added } raises the count by { $number }
reason-one-apart-tie = Rows { $rows } differ only in position { $position } and tie on blacks
reason-one-apart-gain = Rows { $rows } differ only in position { $position } and row { $row } has one more black
reason-no-blacks-there-either = Then row { $row } has none there either
reason-few-blacks-elsewhere =
    { $gain ->
        [one] In the other positions, only one peg of row { $row } can be black
       *[other] In the other positions, only { $number } pegs of row { $row } can be black
    }
proof-reason-so = { $reason }, so { $conclusion }.
proof-so = So { $conclusion }.
proof-leaves = That leaves { $choices }.
proof-leaves-one-each =
    { $noun ->
       *[letter] With one letter left in each, { $facts }.
        [digit] With one digit left in each, { $facts }.
    }
proof-choice = By row { $row }, the code has exactly { $number } of these: { $copies }.
proof-squares-taken = The code has { $pegs }, which explains { $number } of row { $row }’s squares.
proof-choice-of-rest = So the code also has exactly { $number } of these: { $copies }.
proof-match-and-tie =
    { $count ->
        [one] Rows { $rows } match in position { $positions }, and tie on blacks.
       *[other] Rows { $rows } match in positions { $positions }, and tie on blacks.
    }
proof-no-blacks-elsewhere = Row { $row } has no black in the other positions.
proof-match-and-gain =
    { $count ->
        [one] Rows { $rows } match in position { $positions }, but row { $row } leads by { $number } on blacks.
       *[other] Rows { $rows } match in positions { $positions }, but row { $row } leads by { $number } on blacks.
    }
proof-suppose = Suppose { $fact }.
proof-suppose-was-wrong = That cannot be, so { $conclusion }.
break-too-many =
    { $earned ->
        [0] Then row { $row } would get { $amount } from { $pegs }, but it has none.
       *[other] Then row { $row } would get { $amount } from { $pegs }, but it has only { $actual }.
    }
break-cannot-be-black = Then { $pegs } would be in the code, and could not be black in row { $row }.
break-too-many-whites =
    { $earned ->
        [0] So row { $row } would get at least { $amount }, but it has none.
       *[other] So row { $row } would get at least { $amount }, but it has only { $actual }.
    }
break-too-few = Then row { $row } could get only { $amount }, from { $pegs }, but it has { $actual }.
break-none-left = Then no peg is left to give row { $row } its { $amount }.
break-empty-position = Then nothing is left for position { $position }.
break-no-room =
    { $room ->
        [0] Then the code needs { $pegs }, but the notes allow none.
       *[other] Then the code needs { $pegs }, but the notes allow only { $number }.
    }
break-too-many-pegs = Then the code needs { $pegs }, but it has only { $number } pegs.
proof-cases-listed =
    { $count ->
        [one] No simple step is left. Trying every code shows that only { $codes } fits.
       *[other] No simple step is left. Trying every code shows that only { $codes } fit.
    }
proof-cases = No simple step is left. Trying every code shows that { $facts }.
chance-one-in = 1 in { $count }
chance-nearly-certain = over 99%
chance-percent = { $percent }%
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
wrong-note-disproved = You noted that { $note }, but the clues disprove that. The note is gone.
wrong-note-unproved = You noted that { $note }, but the clues do not show that. The note is gone.
advice-best = { $guess } is best.
advice-estimate = { $guess } is best, by an estimate.
advice-may-win = If it misses, its clue leaves at most { $worst } of { $remaining } codes.
advice-cannot-win = It cannot win now, but its clue leaves at most { $worst } of { $remaining } codes.
advice-chance = With it, your chance to win in the tries left is { $chance }.
offer-guess = Use it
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
page-number = { NUMBER($value) }
page-thinking = Thinking
about-title = Sidemind { $version }
about-summary = A small code-breaking game to play while you wait. It brings back two Amiga games.
about-wbmind = By Sophocles Metsis, 1994. It gave us the letters, the clue boxes and Jump.
about-masterbrain = By Dana McPhee of Tourmaline Software, 1988. It gave us the digits, and Ami.
about-licences = Licences
about-licence = Sidemind is under the MIT licence, and holds no code or text from either game.
about-fonts = Its fonts, Atkinson Hyperlegible Next and Figtree, are under the SIL Open Font License.
challenge-title = Challenge a friend
challenge-instructions = Choose a code for { $board }, and send its ID. The ID does not show the code.
challenge-your-code = Your code
challenge-copy-id = Copy ID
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
custom-code-count = { NUMBER($count) } codes, from { $symbols }.
custom-play = Play
play-id-title = Play game ID
play-id-field = Game ID
play-id-placeholder = XXXX-XXXX
play-id-instructions = Type an ID, or paste a whole message that has one. It replaces the unfinished game on its board.
play-id-play = Play
help-title = How to play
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
help-example-code = \`{ $code }\` is hidden
help-example-code-spoken = Suppose the code is { $code }
help-example-guess-spoken = { $guess } earns { $clue }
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
help-mouse-one-click =
    Click a letter to place it and move on. Click a position to select it, and again to step its letter.
    Click the clue box for your clue.
help-mouse-masterbrain = Click a digit to place it and move on. Click a position’s number to go back to it. Click Done for your clue.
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
            or to note it as out of the code or in it. By keyboard, Left and Right choose the position,
            Down and Up the tool, and Shift with a letter settles it. Notes never count as help.
        [digit]
            Click a *?* to take notes on that position. Then pick a digit to strike it there or settle it,
            or to note it as out of the code or in it. By keyboard, Left and Right choose the position,
            Down and Up the tool, and Shift with a digit settles it. Notes never count as help.
    }
help-hints-heading = Hints
help-hints =
    The first press of Hint says where to look. The next gives the step, and writes it in your notes.
    Escape puts a hint away. A hint makes the game count as assisted,
    which ends a streak. You are told first.
help-puzzles-heading = Puzzles
help-puzzles =
    Click the board’s name and choose any level. Just one code fits the rows, and you have one try.
    Each unaided solve at your level or above earns a mark, and three marks take you up a level.
help-daily-heading = The daily game
help-daily =
    Click the board’s name for other boards, and for today’s game, which is the same for everyone.
    A dot there means that it is waiting.
help-jobs-heading = Jobs
help-jobs = Turn on *Follow long commands* in Settings, and every command that you wait for shows above the board. Or put \`sidemind run\` before one.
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
key-ctrl = Ctrl
key-shift = Shift
help-key-escape = Escape
help-key-escape-does = Back, or minimise
help-key-menus = Alt+{ menu-project-key }, { menu-game-key }, { menu-view-key }
help-key-menus-does = Open a menu
help-key-global-does = Come here, or hide
reasons-title = Reasons
reasons-now-possible = Now possible: { $codes }
review-title = Review
review-skill = skill, of 100
review-skill-estimated = skill, estimated
review-luck = luck, in guesses
review-key-move = Row { $row } mattered most.
review-well-played = Well played.
review-well-played-so-far = Well played, as far as it went.
review-try-again = Try again from here
review-code = \`{ $code }\` was the code
review-select-row = Select a row to trace its squares.
review-bar-title = From { $before } to { $after }
review-bar-left = { NUMBER($count) } left
review-bar-solved = solved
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
verdict-gave-up-win = { $guess } gave up a win that { $best } made certain.
verdict-lower-chance = { $guess } left a chance to win of { $chance }; with { $best } it was { $bestChance }.
verdict-missed-only-code = Only { $best } fitted the clues.
verdict-wasted-last-try = It was your last try, and { $guess } could not be the code.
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
verdict-contradicts = Row { $row } had ruled out { $guess }. With that code, row { $row } would get { $supposed }, not { $clue }.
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
verdict-lucky-clue = Lucky clue, { $guesses }.
verdict-unlucky-clue = Unlucky clue, { $guesses }.
verdict-biggest-cut =
    { $before ->
        [one] Row { $row } told you most: { $guess } took { $before } code down to { $after }.
       *[other] Row { $row } told you most: { $guess } took { $before } codes down to { $after }.
    }
settings-title = Settings
settings-group-play = Play
settings-group-window = Window
settings-group-jobs = Jobs
switch-coach = Coach
switch-coach-description = Counts the codes left, and points out the rows that your guess contradicts. Games count as assisted.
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
switch-comeAndGo-description = A long job brings a slim line with its name and time. It never takes the keyboard.
switch-followDownloads = Follow downloads
switch-followDownloads-description = A browser’s download into Downloads shows as a job.
switch-chime = Chime when a job ends
switch-chime-description = Rising for a pass, falling for a failure.
shortcut-page-title = Global shortcut
shortcut-page-summary = It hides the window from any application, and brings it back ready to type.
shortcut-page-field = Press new keys to change it
shortcut-page-off = Off
shortcut-page-desktop-keys = If your desktop binds its own keys, have them run \`sidemind toggle\`.
shortcut-page-default = Default
shortcut-page-turn-off = Turn off
shortcut-page-in-use = Sidemind already uses those keys for { $command }.
statistics-title = Statistics
statistics-empty = Finish a game, and it shows here.
statistics-board = Board
statistics-puzzles = Puzzles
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
statistics-tag-daily = daily
statistics-tag-assisted = assisted
statistics-tag-replayed = replayed
chart-guesses-spoken = Wins by guesses: { $wins }; best play { NUMBER($par, minimumFractionDigits: 2, maximumFractionDigits: 2) }
chart-guesses-spoken-no-par = Wins by guesses: { $wins };
chart-wins = { NUMBER($count, useGrouping: 0) } in { $guesses }
chart-par = best play { NUMBER($par, minimumFractionDigits: 2, maximumFractionDigits: 2) }
chart-thousands = { $count }k
chart-skill-spoken = Skill, oldest first: { $skills }
window-wayland-limits = Wayland lets no window float on top or jump. That needs XWayland.
window-jump-refused = This desktop places windows itself, and would not let this one jump.
window-jumped-to-corner = Jumped to the next corner
window-jumped-to-monitor = Jumped to monitor { $number } of { $count }
job-elapsed = { $elapsed }
job-needs-you = Needs you
job-on-time = { $elapsed } of about { $usual }
job-overdue = { $elapsed }, overdue ({ $usual })
job-downloading = { $size }, { $rate }, { $elapsed }
job-label-and-progress = { $label } { $progress }
job-download-size =
    { $unit ->
        [kilobytes] { $amount } kB
        [megabytes] { $amount } MB
       *[gigabytes] { $amount } GB
    }
job-download-rate =
    { $unit ->
        [kilobytes] { $amount } kB/s
        [megabytes] { $amount } MB/s
       *[gigabytes] { $amount } GB/s
    }
job-download-amount =
    { $precision ->
        [tenths] { NUMBER($value, minimumFractionDigits: 1, maximumFractionDigits: 1) }
       *[whole] { NUMBER($value, maximumFractionDigits: 0) }
    }
job-result =
    { $how ->
        [passed] passed in { $duration }
        [failed] failed (exit { $exitCode }) in { $duration }
        [interrupted] interrupted after { $duration }
        [stopped] stopped after { $duration }
        [finished] finished in { $duration }
       *[lost] lost after { $duration }
    }
job-label-and-result =
    { $how ->
        [passed] { $label } passed in { $duration }
        [failed] { $label } failed (exit { $exitCode }) in { $duration }
        [interrupted] { $label } interrupted after { $duration }
        [stopped] { $label } stopped after { $duration }
        [finished] { $label } finished in { $duration }
       *[lost] { $label } lost after { $duration }
    }
job-ended-during-play =
    { $how ->
        [passed] Your job passed in { $duration }. Escape goes back to work.
        [failed] Your job failed (exit { $exitCode }) in { $duration }. Escape goes back to work.
        [interrupted] Your job was interrupted after { $duration }. Escape goes back to work.
        [stopped] Your job stopped after { $duration }. Escape goes back to work.
        [finished] Your job finished in { $duration }. Escape goes back to work.
       *[lost] Your job was lost after { $duration }. Escape goes back to work.
    }
job-asks-during-play = Your job needs you. Escape goes back to work.
job-dismiss = Dismiss
job-go-to = Go to it
ticker-play = Play
ticker-quiet = Quiet for an hour
job-progress-bar = Progress
job-end-time = Ended
jobs-title = Jobs
jobs-earlier = Earlier today
jobs-dismiss-all = Dismiss all results
jobs-other-ways = For one command, put \`sidemind run\` before it. For one that has started, use \`sidemind watch\` with its name. Settings can follow downloads too.
jobs-downloads-unreadable = Cannot follow the Downloads folder: { $cause }.
store-cannot-save = Cannot save: { $cause }. You can keep playing.
store-file-newer = { $file } is from a newer Sidemind, so nothing is saved to it.
store-file-unreadable = { $file } cannot be read ({ $cause }), so nothing is saved to it.
store-file-set-aside = { $file } was damaged, so it has been set aside: { $cause }.
store-file-mistake = { $file }: { $cause }. Whatever can be read is used.
store-copy-unreadable = The games in { $file } are not used: { $cause }.
store-file-stuck = { $file } is damaged and cannot be moved, so nothing is saved to it.
store-cannot-add-to-history = Cannot add to the history: { $cause }.
store-cannot-add-to-file = Cannot add to { $file }: { $cause }.
left-out-unreadable =
    { $count ->
        [one] { $count } line of the history could not be read.
       *[other] { $count } lines of the history could not be read.
    }
left-out-newer =
    { $count ->
        [one] { $count } record from a newer Sidemind is kept, but not counted.
       *[other] { $count } records from a newer Sidemind are kept, but not counted.
    }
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
exchange-leaves-out-newer =
    { $count ->
        [one] { $count } record from a newer Sidemind is left out.
       *[other] { $count } records from a newer Sidemind are left out.
    }
export-too-large = At over 500 MB, it is more than import takes; copy history.jsonl and puzzles.jsonl instead.
export-no-folder = There is no data folder { $folder }, so nothing was exported.
export-cannot-write = Cannot write { $file }: { $cause }.
export-would-lose =
    { $count ->
        [one] { $file } was not replaced, since { $count } record in it would be lost.
       *[other] { $file } was not replaced, since { $count } records in it would be lost.
    }
export-import-first = Import it first, or choose another name.
export-import-json-first = Import their JSON export first, or choose another name.
export-over-other-file = { $file } was not replaced, since it is not a { $format } export that Sidemind can read.
import-done = Imported { $records }.
import-done-updated = Imported { $records }; { NUMBER($updated, useGrouping: 0) } updated.
import-done-known = Imported { $records }; { NUMBER($known, useGrouping: 0) } already here.
import-done-updated-known = Imported { $records }; { NUMBER($updated, useGrouping: 0) } updated; { NUMBER($known, useGrouping: 0) } already here.
import-refused = Cannot import { $file }: { $cause }.
import-wrong-line = Line { $line }: { $cause }.
export-over-own-file = it is one of Sidemind’s own files
import-is-not-a-file = it is not a file
import-is-too-large = it is larger than 500 MB
import-is-empty = it is empty
import-is-not-text = it is neither UTF-8 text nor UTF-16 with a byte-order mark
import-is-csv = it is a CSV export, and only JSON can be imported
import-is-saved-games = it holds unfinished games; put it in the data folder as games-copy.json
import-has-no-games = games: is missing
import-not-a-list = { $field }: is not a list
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
setting-unknown = there is no setting { $name } in that place
setting-wrong-value = { $name } cannot be { $value }
rule-is-wrong = rule { $number } is not a text of 1 to 200 characters
record-unfinished = it is not finished
record-wrong-board = board: { $cause }
record-wrong-moves = its moves break the rules
record-wrong-outcome = its moves do not end in “{ $outcome }”
record-wrong-puzzle-id = the puzzle ID { $id } fails its check
record-wrong-level = { $id } is a puzzle of level { $idLevel }, not { $level }
puzzle-id-fails-check = That puzzle ID has a typo: it fails its check.
solver-no-memory = The solver could not reserve its memory. A limit such as ulimit -v may be too low.
cause-folder-not-private = { $folder } is not private to you; remove it and try again.
hook-switch = Follow long commands
hook-switch-description = This works in every new { $shell } terminal, through one line in { $file }.
hook-looking = Sidemind is looking for your shell.
hook-no-shell = This needs bash, zsh, fish or PowerShell as your shell.
hook-offer = Sidemind can come up during long commands, by a line in { $shell }’s start-up file.
offer-hook = Turn it on
hook-switched-on = Long commands will show here from your next new terminal on. Settings can undo this.
hook-switched-off = New terminals will no longer report their commands.
jobs-hook-is-on = Nothing is running. A long command in { $shell } shows here and above the board.
jobs-hook-is-off = Sidemind can show your long commands here and above the board.
jobs-install-hook = In a terminal, \`sidemind init --install\` does the same.
jobs-turn-hook-on = Turn on in Settings
ignore-job = Don't follow this
ignore-heading = Commands not followed
ignore-remove-rule = Follow { $rule } again
ignore-rule-added = Commands that begin with “{ $rule }” are not followed. Settings can undo this.
ignore-rule-removed = Commands that begin with “{ $rule }” are followed again.
ignore-only-this = That job is off the list. Others like it will still show.
ignore-job-gone = That job has already gone.
ignore-cannot-save = Cannot save the rule in ignored.json: { $cause }.
hook-unknown-shell = There is a hook only for bash, zsh, fish and PowerShell.
hook-cannot-change = Cannot change { $file }: { $cause }.
hook-not-loaded = The hook is in { $file }, but a new shell does not reach it. Look in that file for an earlier exec, exit or return.
hook-cannot-ask = Cannot ask { $program } where its profile is: { $cause }.
hook-execution-policy = PowerShell’s execution policy is { $policy }, so it will not run the hook. To allow it, run: { $remedy }
hook-old-bash = The hook needs bash 4.4 or later, and { $program } is { $version }. Make zsh or a newer bash your shell.
`;
