### German (Deutsch).
###
### This translation is model-made and has not been reviewed by a native speaker.
###
### Glossary: code = Code, peg = Stift, row = Reihe, position = Position, square = Quadrat, black = schwarz,
### white = weiß, clue = Wertung, guess = Zug, try = Versuch, board = Brett, puzzle = Rätsel, hint = Tipp,
### note = Notiz, job = Job, streak = Serie, out = raus, mark = Punkt, coach = Coach, unaided = ohne Hilfe,
### assisted = mit Hilfe, level = Stufe, repeats = Doppelte, replay = Wiederholung, probe = Testzug.
###
### The player is addressed as "du".
### Letters are neuter and digits are feminine, so a symbol never takes an article: "zweimal A", "kein zweites Mal 7".

language-name = Deutsch
settings-language = Sprache
language-system = Wie im System
language-offer = Sidemind gibt es auch auf Deutsch.
language-offer-accept = Deutsch verwenden
language-offer-decline = Bei Englisch bleiben
about-translations = Die Übersetzungen stammen von einem Sprachmodell und wurden nicht von Muttersprachlern geprüft.

verbatim = { $text }

cause-disk-full = Der Datenträger ist voll
cause-quota = Das Speicherkontingent ist aufgebraucht
cause-read-only = Der Datenträger ist schreibgeschützt
cause-permission = Die Berechtigung fehlt
cause-missing = Die Datei oder der Ordner existiert nicht
cause-folder = Es ist ein Ordner
cause-file-in-the-way = Eine Datei ist im Weg

board-custom = Eigenes { $positions }×{ $symbols }
board-with-symbols = { $title } { $symbols }
board-tries =
    { $count ->
        [one] { $count } Versuch
       *[other] { $count } Versuche
    }
board-no-repeats = ohne Doppelte
board-1994-clues = Wertung von 1994
board-full-name = { $parts }
board-wbmind = WBMind
board-masterbrain = MasterBrain
board-bulls-and-cows = Bullen und Kühe
board-out-of-range =
    { $measure ->
        [positions] Ein Brett hat { $min } bis { $max } Positionen, nicht { $value }.
        [symbols] Ein Brett hat { $min } bis { $max } Symbole, nicht { $value }.
       *[tries] Ein Brett hat { $min } bis { $max } Versuche, nicht { $value }.
    }
board-too-few-symbols = Ohne Doppelte brauchen { $positions } Positionen mindestens { $positions } Symbole.

code-unknown-symbol = { $symbol } gibt es auf diesem Brett nicht, nur { $symbols }.
code-repeats = { $symbol } kommt zweimal vor, doch dieses Brett erlaubt keine Doppelten.
code-wrong-length =
    { $count ->
        [one] { $code } hat { $count } Symbol; dieses Brett braucht { $positions }.
       *[other] { $code } hat { $count } Symbole; dieses Brett braucht { $positions }.
    }
clue = { $black } schwarz, { $white } weiß
clue-means =
    Am richtigen Platz: { $black }. Im Code, aber woanders: { $white }. Welche, verraten die Quadrate nicht.
played-row = Zug { $number }: { $guess }, { $clue }
game-is-over = Dieses Spiel ist vorbei.
guess-already-played = { $guess } hast du schon in Reihe { $row } gespielt.
result-won = Geknackt in Zug { $guesses }
result-lost = Kein Versuch mehr
result-gave-up = Aufgegeben
result-abandoned = Abgebrochen

id-wrong-length = Eine Spiel-ID hat 8 Buchstaben und Ziffern, diese hat { $count }. Eine Rätsel-ID hat 10.
id-wrong-character = Eine Spiel-ID enthält nie { $character }.
id-typo = Diese Spiel-ID hat einen Tippfehler: Die Prüfsumme stimmt nicht.

history-unreadable = Der Verlauf ist nicht lesbar: { $cause }.

new-game = Neues Spiel
next-puzzle = Nächstes Rätsel
hint = Tipp
best-guess = Bester Zug
give-up = Aufgeben
share = Teilen
open-review = Analyse
open-reasons = Gründe
jump = Sprung
back = Zurück

menu-project = Projekt
menu-game = Spiel
menu-view = Ansicht
menu-item-that-asks = { $name } …
menu-statistics = Statistik
menu-jobs = Jobs
menu-history = Export und Import
menu-export-json = Als JSON exportieren
menu-export-csv = Als CSV exportieren
menu-import = Importieren
menu-help = Anleitung
menu-about = Über Sidemind
menu-install-command = Befehl sidemind installieren
menu-minimise = Minimieren
menu-quit = Beenden
menu-difficulty = Schwierigkeit
menu-alphabet =
    { $count ->
        [one] { $symbols } ({ $count } Buchstabe)
       *[other] { $symbols } ({ $count } Buchstaben)
    }
menu-custom-board = Eigenes Brett
menu-daily = Tagesspiel
menu-puzzles = Rätsel
menu-you-hide = Du versteckst, Ami rät
menu-row = Reihe
menu-undo = Rückgängig
menu-redo = Wiederherstellen
menu-clear-row = Reihe leeren
menu-reuse = Frühere Reihe übernehmen
menu-take-notes = Notizen machen
menu-cross-off = Symbol ausschließen
menu-clear-notes = Notizen löschen
menu-list-codes = Übrige Codes auflisten
menu-sharing = Teilen
menu-copy-id = Spiel-ID kopieren
menu-challenge = Jemanden herausfordern
menu-play-id = Spiel-ID spielen
menu-roll-up = Einrollen
menu-size = Größe
menu-percent = { $size }{"\u00A0"}%
menu-theme = Design
menu-shortcut = Globales Kürzel
menu-settings = Einstellungen
theme-system = Wie im System
theme-light = Hell
theme-dark = Dunkel
theme-workbench = Workbench
tray-show = Anzeigen

mac-edit = Bearbeiten
mac-cut = Ausschneiden
mac-copy = Kopieren
mac-paste = Einsetzen
mac-select-all = Alles auswählen
mac-hide = Sidemind ausblenden
mac-hide-others = Andere ausblenden
mac-show-all = Alle einblenden
mac-services = Dienste

strip-choose-board = Ein Spiel wählen
strip-may-repeat = mit Doppelten
games-title = Spiele
games-new = Neu
games-started = Begonnen
games-played = Gespielt
games-not-solved = Nicht gelöst
games-boards = Einen Code knacken
games-no-time = Noch keine Bestzeit
games-climb = Schwerer bis zum ersten Fehler
# Right for any number.
games-best = Rekord { $best }
# Right for any number.
games-marks = Punkte: { $marks } von { $needed }
# Right for any number.
games-week = Siege ohne Hilfe in den letzten sieben Tagen: { $wins }
games-due-back = Verfehltes wiederholen
strip-daily-waiting = Das heutige Tagesspiel wartet
strip-more-games = Rätsel, Tagesspiel und andere Bretter
strip-other-jobs = Andere Jobs auflisten
strip-other-jobs-failed = Andere Jobs auflisten; einer war nicht erfolgreich
bar-job-failed = Fehler

area-game = Spiel
area-board = Brett
position = Position { $number }
position-empty = leer
position-held = { $symbol }, gehalten
notes-cell = Notizen { $number }
reuse-row = Reihe { $number } übernehmen
row-contradicts = widerspricht deinem Zug
revealed-code = Code: { $code }
revealed-code-caption = Der Code
check-guess = Zug prüfen
masterbrain-done = Fertig
masterbrain-ready = Bereit
try-count = Versuch { $number } von { $tries }
footer-codes-left = noch { $count }
thousands = { NUMBER($thousands, useGrouping: "false") }k
game-skill = Können:{"\u00A0"}{ $skill }.
with-full-stop = { $words }.

how-to-start = Gib einen Zug ein und drück Enter. F1 zeigt die Regeln.
teach-start = Finde den geheimen Code. Klick rechts auf einen Buchstaben oder tipp los.
teach-move-on = Klick noch einmal auf { $letter }, um weiterzurücken, oder tipp einfach.
teach-submit = Klick links auf das Wertungsfeld oder drück Enter, dann kommt deine Wertung.
teach-answer = Klick auf den Pfeil links von deiner Reihe oder drück Enter, um deine Antwort zu prüfen.
teach-squares = Schwarz: richtiger Buchstabe, richtiger Platz. Weiß: richtiger Buchstabe, falscher Platz.
teach-1994 = Bei der Wertung von 1994 zählen doppelte Buchstaben anders. Mehr dazu in der Anleitung.
click-twice = Klick einen Buchstaben zweimal an, um weiterzurücken.
offer-advance = Nach jeder Wahl weiter
offer-learn = In einer Minute lernen

row-incomplete =
    { $count ->
        [one] Position { $positions } ist noch leer. Füll erst alle Positionen.
       *[other] Die Positionen { $positions } sind noch leer. Füll erst alle Positionen.
    }
hold-empty =
    { $noun ->
       *[letter] Setz einen Buchstaben auf Position { $position }, bevor du sie hältst.
        [digit] Setz eine Ziffer auf Position { $position }, bevor du sie hältst.
    }
nothing-to-reuse = Es gibt keine frühere Reihe zum Übernehmen.
nothing-to-undo = Es gibt nichts rückgängig zu machen. Ein Zug lässt sich nicht zurücknehmen.
nothing-to-redo = Es gibt nichts wiederherzustellen.
no-such-position = Dieses Brett hat nur { $positions } Positionen.
no-such-board = Dieses Brett gibt es nicht.
only-when-guessing = Das geht nur, wenn du rätst. Wähl erst „Zurück“.
review-too-early = Die Analyse kommt hinterher. Spiel erst zu Ende.
held-back =
    { $keys ->
        [one] Moment: { $keys } Taste gehörte nicht zu diesem Brett. Drück Enter, um { $guess } zu spielen.
       *[other] Moment: { $keys } Tasten gehörten nicht zu diesem Brett. Drück Enter, um { $guess } zu spielen.
    }

coach-rules-out = Reihe { $row } schließt { $guess } aus. Bestätige noch einmal, um es trotzdem zu spielen.
warn-abandon =
    { $guesses ->
        [one] Das bricht das Spiel nach { $guesses } Zug ab. Zum Bestätigen wiederholen.
       *[other] Das bricht das Spiel nach { $guesses } Zügen ab. Zum Bestätigen wiederholen.
    }
warn-abandon-streak =
    Das bricht das Spiel nach { $guesses } { $guesses ->
        [one] Zug
       *[other] Zügen
    } ab und beendet deine { $streak }er-Serie. Zum Bestätigen wiederholen.
warn-abandon-daily-streak =
    Das bricht das Spiel nach { $guesses } { $guesses ->
        [one] Zug
       *[other] Zügen
    } ab und beendet deine { $streak }-Tage-Serie. Zum Bestätigen wiederholen.
warn-hint-streak = Ein Tipp beendet deine { $streak }er-Serie. Frag noch einmal, wenn du ihn willst.
warn-hint-daily-streak = Ein Tipp beendet deine { $streak }-Tage-Serie. Frag noch einmal, wenn du ihn willst.
warn-hint-daily = Nach einem Tipp zählt das Tagesspiel als „mit Hilfe“. Frag noch einmal, wenn du ihn willst.
warn-hint-mark = Mit einem Tipp bringt dieses Rätsel keinen Punkt. Frag noch einmal, wenn du ihn willst.
warn-coach = Mit dem Coach zählt dieses Spiel als „mit Hilfe“, was eine Serie beendet. Noch einmal, um fortzufahren.
warn-give-up = Aufgeben beendet dieses Spiel und zeigt den Code. Noch einmal, um fortzufahren.
warn-give-up-streak = Aufgeben beendet dieses Spiel und deine Serie von { $streak }. Noch einmal, um fortzufahren.
warn-quit-unsaved = Deine letzten Züge sind nicht gespeichert und gehen verloren. Zum Bestätigen erneut beenden.

end-won = Geknackt in Zug { $guesses }.
end-won-unaided = Geknackt in Zug { $guesses }, ohne Hilfe.
end-won-streak = Geknackt in Zug { $guesses }, ohne Hilfe. Serie: { $streak }.
end-won-daily-streak = Geknackt in Zug { $guesses }, ohne Hilfe. Tagesserie: { $streak }.
end-won-assisted = Geknackt in Zug { $guesses }, mit Hilfe.
end-won-replay = Geknackt in Zug { $guesses }, als Wiederholung.
end-won-practice = Geknackt in Zug { $guesses }, zur Übung.
end-record-guesses = So wenige Züge wie nie.
end-record-time = Dein schnellster Sieg.
end-lost = Kein Versuch mehr. Der Code war { $code }.
end-gave-up = Aufgegeben. Der Code war { $code }.
end-abandoned = Abgebrochen. Der Code war { $code }.
back-to-unfinished = Zurück zu deinem angefangenen Spiel.

win-cracked = Geknackt in Zug { $guesses }
win-solved = Gelöst
win-level = Stufe { $level } erreicht!
win-unaided = Ohne Hilfe
win-assisted = Mit Hilfe
win-replay = Wiederholung
win-late = Nach Fehler
win-streak = { $streak } in Folge
win-daily-streak = { $streak }-Tage-Serie
win-record-guesses = Zugrekord
win-record-time = Bestzeit
win-marks-to-go =
    { $count ->
        [one] Noch { $count } Punkt bis zur nächsten Stufe.
       *[other] Noch { $count } Punkte bis zur nächsten Stufe.
    }

daily-title = Heute: { $board }
daily-short-title = Tagesspiel
daily-dealt = Das Tagesspiel: derselbe Code für alle, und es zählt nur einmal.
daily-played = Das Tagesspiel hast du gespielt. Morgen gibt es ein neues.
daily-next = Das nächste kommt um Mitternacht.
daily-unfinished = Dieses ältere ist noch offen. Wähl für das heutige noch einmal „Tagesspiel“.
daily-needs-preset = Eigene Bretter haben kein Tagesspiel. Wähl erst ein vorgegebenes.
practice-title = Übung { $board }
practice-short-title = Übung
practice-new-code = Das ist ein neuer Code. Übungen zählen nicht.
practice-fitting-code = Das ist ein neuer Code, der zu denselben Wertungen passt. Übungen zählen nicht.
practice-same-code = Der Code bleibt, da kein anderer zu den Wertungen passt. Übungen zählen nicht.

retry-same = { $guess } hattest du schon letztes Mal.
retry-better = { $guess } ist besser als zuvor { $old }.
retry-worse = { $guess } ist schlechter als zuvor { $old }.
retry-alike = { $guess } ist etwa so gut wie zuvor { $old }.
retry-safer = Deine Siegchance war so größer.
retry-riskier = Deine Siegchance war so kleiner.
retry-saves = Das spart im Schnitt { NUMBER($guesses, minimumFractionDigits: 1) } Züge.
retry-costs = Das kostet im Schnitt { NUMBER($guesses, minimumFractionDigits: 1) } Züge mehr.
retry-ruled-out = Reihe { $row } schloss den neuen Zug aus.

puzzle-title = Rätsel
puzzle-level = Stufe { $level }
puzzle-rules = Nur ein Code passt zu allen Reihen. Schwarz: richtiger Platz. Weiß: im Code, aber woanders.
puzzle-introduction = Ein Rätsel: Nenn den einzigen Code, der passt.
puzzle-one-try = Ein Versuch
puzzle-uncounted = Zählt nicht
puzzle-missed = Bei { $guess } ergäbe Reihe { $row } „{ $clue }“. Neue Versuche zählen nicht.
offer-reasons = Gründe ansehen
puzzle-end =
    { $ending ->
       *[unaided] Ohne Hilfe gelöst.
        [assisted] Mit Hilfe gelöst.
        [late] Nach Fehler gelöst.
        [unsolved] Der Code war { $code }.
    }
puzzle-replay = Wiederholungen zählen nicht.
puzzle-your-level = Du hast Stufe { $level } und { $marks } von { $needed } Punkten.
puzzle-new-level = Du hast Stufe { $level } erreicht.
puzzle-enter-deals = Weiter mit Enter.
climb-title = Aufstieg
climb-new = Neu starten
climb-rules = Jedes gelöste Rätsel führt höher. Ein Fehler beendet den Aufstieg. Eines darfst du auslassen.
climb-no-hints = Im Aufstieg gibt es keine Tipps, denn es zählt, was du allein löst.
climb-skip-used = Du hast in diesem Aufstieg schon ein Rätsel ausgelassen.
climb-missed = Bei { $guess } ergäbe Reihe { $row } „{ $clue }“.
# Right for any number.
climb-solved = Gelöst: { $solved }
# Right for any number.
climb-best = Rekord: { $best }
# Right for any number.
climb-score = Dein Stand ist { $solved }, dein Rekord { $best }.
climb-skipped = Ausgelassen
climb-over = Aufstieg beendet
climb-is-over = Der Aufstieg ist beendet.
climb-enter-starts = Enter startet einen neuen Aufstieg.
warn-climb-skip = Du darfst im Aufstieg nur ein Rätsel auslassen. Wiederhole es, um dieses auszulassen.
# Right for any number.
warn-climb-give-up = Das beendet deinen Aufstieg beim Stand von { $solved }. Wiederhole es, um aufzugeben.
# Right for any number.
share-climb = Sidemind-Aufstieg · Gelöst: { $solved }
# Right for any number.
share-climb-so-far = Sidemind-Aufstieg · Bisher gelöst: { $solved }

daily-puzzle-title = Tagesrätsel
menu-level = { $level }: { $name }
level-lock = Schloss mit { $positions } Ziffern
level-larger = { $positions } Stifte aus { $symbols }
ladder-marks = { $marks } von { $needed } Punkten für die nächste Stufe
puzzle-comes-back = Bei diesem Rätsel lagst du vor ein paar Tagen daneben. Hier ist es wieder, neu gemischt.
puzzle-daily-streak = Deine Tagesserie: { $streak }.
share-daily-puzzle-heading =
    { $ending ->
       *[unaided] Sidemind-Tagesrätsel { $date } · Stufe { $level } · Ohne Hilfe gelöst
        [assisted] Sidemind-Tagesrätsel { $date } · Stufe { $level } · Mit Hilfe gelöst
        [late] Sidemind-Tagesrätsel { $date } · Stufe { $level } · Nach Fehler gelöst
        [unsolved] Sidemind-Tagesrätsel { $date } · Stufe { $level } · Nicht gelöst
    }
share-streak =
    { $streak ->
        [one] Serie: { $streak } Tag
       *[other] Serie: { $streak } Tage
    }
statistics-techniques = Techniken
statistics-technique = Technik
statistics-technique-met = Kam vor
statistics-technique-unaided = Ohne Hilfe

lesson-title = Lektion
lesson-introduction = Eine Lektion: { $name }. { $text } Nenn den einzigen Code, der passt.
lesson-free-tries = Frei probieren
lesson-first-rules = Welche drei Buchstaben verbergen die Fragezeichen? Klick sie rechts an. Doppelte sind möglich.
lesson-missed = Bei { $guess } ergäbe Reihe { $row } „{ $clue }“. Versuch es noch einmal.
lesson-solved = Ja, der Code ist { $code }. Mit Enter geht es zum nächsten Schritt.
lesson-shown = Der Code war { $code }. Mit Enter geht es zum nächsten Schritt.
lesson-skip = Auslassen
lesson-go-on = Weiter
lesson-empty-row =
    Das graue Feld neben einer Reihe zeigt ihre Wertung. Ist es leer, kommt kein Buchstabe dieser Reihe im Code vor.
lesson-count-blacks =
    Jedes schwarze Quadrat heißt: Ein Buchstabe steht am richtigen Platz. Welcher, verrät es nicht.
    In einer Reihe ohne Schwarz steht also jeder Buchstabe am falschen Platz.
lesson-count-squares = Jeder Buchstabe einer Reihe ist ein Stift. Jeder Stift des Codes kann einem gleichen Stift ein Quadrat geben. Finde die Stifte, von denen die Quadrate stammen müssen. Für die übrigen hat der Code keinen mehr.
lesson-no-whites = In einer Reihe ohne Weiß ist jedes Quadrat schwarz. Steht ein Buchstabe dort nur einmal, ist er also entweder am richtigen Platz oder raus.
lesson-add-rows =
    Reihen ohne gemeinsamen Buchstaben verdanken ihre Quadrate verschiedenen Stiften.
    Ergeben diese Quadrate zusammen den ganzen Code, sind alle anderen Buchstaben raus.
lesson-one-of =
    Jede Reihe listet Buchstaben auf und sagt, wie viele davon im Code sind. Vergleiche zwei Listen.
    Steigt die Anzahl mit jedem neuen Buchstaben um eins, sind die neuen drin und die weggelassenen raus.
lesson-compare-rows =
    Wo zwei Reihen denselben Stift haben, ist er in beiden schwarz oder in keiner.
    Ob sich die Zahl der schwarzen Quadrate ändert oder nicht, verrät also etwas über die abweichenden Stifte.
lesson-suppose =
    Wenn sonst nichts hilft, nimm etwas an und schau, was daraus folgt.
    Passen die Quadrate einer Reihe dann nicht mehr, muss das Gegenteil stimmen. Drück dazu Notizen, dann Annehmen.
help-techniques = Techniken
help-try-lesson = Probieren

hiding-title = Du versteckst, Ami rät
hiding-area = Du versteckst
hiding-think = Denk dir einen Code aus.
hiding-codes-fit =
    { $count ->
        [1] Nur einer passt.
       *[other] { $count } Codes passen.
    }
hiding-ask = Wie ist die Wertung für { $guess }?
hiding-found = Geknackt in Zug { $guesses }! Danke für das Spiel.
hiding-out-of-tries = Ich habe keinen Versuch mehr. Gut versteckt!
hiding-conflict = Die Wertungen { $rows } widersprechen sich. Korrigiere eine Reihe oder verrat mir den Code.
hiding-no-such-clue = Diese Wertung ist unmöglich. Bei keinem Code bekommt { $guess } „{ $clue }“.
hiding-wrong-clue = Reihe { $row } müsste „{ $clue }“ haben. Gib diese Wertung, dann geht es weiter.
hiding-clues-right = Für { $code } stimmen alle Wertungen.
hiding-restart = Neustart
hiding-give-clue = Werten
hiding-correct = Diese Wertung korrigieren
hiding-in-doubt = fraglich
hiding-guess = Ami rät { $guess }
hiding-colour =
    { $colour ->
       *[black] schwarz
        [white] weiß
    }
hiding-squares =
    { $colour ->
       *[black] { $count } schwarz
        [white] { $count } weiß
    }
hiding-keys = Oder je Quadrat B (schwarz) oder W (weiß), dann Enter.
hiding-your-code = Dein Code
hiding-find-wrong-clue = Falsche Wertung finden

tool-strike = Streichen
tool-settle = Fest
tool-out = Raus
tool-in = Drin
open-notes = Notizen
close-notes = Notizen schließen
notes-prompt =
    { $tool ->
       *[strike] Notizen zu Position { $position }. Wähl ein Symbol, das dort nicht stehen kann.
        [settle] Notizen zu Position { $position }. Wähl das Symbol, das dort stehen muss.
        [out] Wähl ein Symbol, das gar nicht im Code ist.
        [in] Wähl ein Symbol, das irgendwo im Code ist.
    }
notes-cross-off-one = Gib das Symbol ein, das du ausschließen oder zurückholen willst.
notes-too-late = Notizen gibt es nur, solange du den Code noch suchst.
already-out = { $symbol } ist überall als „raus“ markiert.
note-off-board = Diese Notiz passt nicht zu diesem Brett.
tool-count = Zahl
tool-count-is = Zahl: { $range }
notes-prompt-count = Wähl ein Symbol, das so oft im Code ist.
tool-suppose = Annehmen
tool-keep-supposed = Behalten
tool-drop-supposed = Verwerfen
tip-suppose = Probier etwas mit gestrichelten Notizen aus, und sieh, was folgt.
tip-keep-supposed = Die gestrichelten Notizen fest übernehmen.
tip-drop-supposed = Die gestrichelten Notizen ausradieren.
suppose-first = Notiere eine Annahme. Sie wird gestrichelt, und du kannst sie verwerfen.
suppose-next = Notiere, was folgt. Geht eine Zeile dann nicht auf, drück Verwerfen.
suppose-decided = Vor der Annahme hast du notiert: { $note }
suppose-kept = Die gestrichelten Notizen gelten jetzt fest.
suppose-dropped = Die gestrichelten Notizen sind ausradiert.
suppose-opposite = Ausradiert. War es unmöglich, gilt das Gegenteil: { $note }
offer-note = Notieren
note-allowed =
    { $form ->
       *[anything] beliebig
        [nothing] nichts
        [only] { $symbols }
        [except] alles außer { $symbols }
    }
note-position-is =
    { $form ->
       *[anything] Position { $position } ist beliebig
        [nothing] Für Position { $position } bleibt nichts
        [only] Position { $position } ist { $symbols }
        [except] Position { $position } ist alles außer { $symbols }
    }
note-range =
    { $form ->
       *[out] ausgeschlossen
        [in] im Code
        [exactly] genau { $least }-mal
        [most] höchstens { $most }-mal
        [least] mindestens { $least }-mal
        [between] { $least }- bis { $most }-mal
    }
note-symbol-is =
    { $form ->
       *[out] { $symbol } ausgeschlossen
        [restored] { $symbol } zurückgeholt
        [in] { $symbol } im Code
        [exactly] { $symbol } genau { $least }-mal
        [most] { $symbol } höchstens { $most }-mal
        [least] { $symbol } mindestens { $least }-mal
        [between] { $symbol } { $least }- bis { $most }-mal
    }
note-badge =
    { $form ->
       *[least] min. { $least }
        [exactly] = { $least }
        [most] max. { $most }
        [between] { $least }–{ $most }
    }
note-all-but = nicht
note-means-count =
    { $form ->
       *[out] { $symbol } ist nicht im Code.
        [in] Der Code enthält { $symbol } mindestens einmal.
        [exactly] Der Code enthält { $symbol } genau { $least }-mal.
        [most] Der Code enthält { $symbol } höchstens { $most }-mal.
        [least] Der Code enthält { $symbol } mindestens { $least }-mal.
        [between] { $symbol } kommt im Code { $least }- bis { $most }-mal vor.
    }
note-means-struck = { $symbol } steht nicht auf Position { $position }.
note-means-position =
    { $form ->
       *[anything] Klick, um Notizen zu Position { $position } zu machen.
        [nothing] Laut Notizen bleibt für Position { $position } nichts übrig.
        [only] Position { $position } ist { $symbols }.
        [except] Position { $position } ist alles außer { $symbols }.
    }
note-means-supposed = Das ist nur angenommen.

card-spoken = { $figure } { $caption }
heard-new-game = Neues Spiel
heard-game-resumed =
    { $rows ->
        [one] Spiel mit { $rows } gespielten Reihe
       *[other] Spiel mit { $rows } gespielten Reihen
    }
heard-symbol-placed = { $symbol } auf Position { $position }
heard-symbol-cleared = Nichts auf Position { $position }
heard-held = Position { $position } gehalten
heard-released = Position { $position } freigegeben
heard-cursor = Position { $position }, { $symbol }

share-heading =
    { $help ->
       *[unaided] Sidemind · { $board } · { $score }
        [assisted] Sidemind · { $board } · { $score } (mit Hilfe)
    }
share-daily-heading =
    { $help ->
       *[unaided] Sidemind-Tagesspiel { $date } · { $board } · { $score }
        [assisted] Sidemind-Tagesspiel { $date } · { $board } · { $score } (mit Hilfe)
    }
share-game-id = Spiel-ID: { $id }
share-puzzle-heading =
    { $ending ->
       *[unaided] Sidemind-Rätsel · Stufe { $level } · Ohne Hilfe gelöst
        [assisted] Sidemind-Rätsel · Stufe { $level } · Mit Hilfe gelöst
        [late] Sidemind-Rätsel · Stufe { $level } · Nach Fehler gelöst
        [unsolved] Sidemind-Rätsel · Stufe { $level } · Nicht gelöst
    }
share-puzzle-id = Rätsel-ID: { $id }
share-unfinished-game = Spiel erst zu Ende, dann kannst du das Ergebnis teilen.
share-unfinished-puzzle = Beende erst das Rätsel, dann kannst du das Ergebnis teilen.
share-nothing = Bei dieser Spielart gibt es kein Ergebnis zum Teilen.
copied-result = Dein Ergebnis ist kopiert. Es verrät nichts.
copied-game-id = Die Spiel-ID { $id } ist kopiert.
copied-puzzle-id = Die Rätsel-ID { $id } ist kopiert.

ami-name = Ami
ami-has-hidden = Ich habe { $digits } Ziffern versteckt. Mach einen Zug und drück „Fertig“.
ami-has-hidden-different = Ich habe { $digits } verschiedene Ziffern versteckt. Mach einen Zug und drück „Fertig“.
ami-gave-up = Das ist keine Schande. Hier ist mein Code.
ami-hello = Hallo, ich bin Ami.
ami-has-no-voice = Dieses System hat keine Stimme für Ami, also schreibt sie nur.

desktop-entry-generic-name = Codeknacker-Spiel
desktop-entry-comment = Knack einen Code, während du wartest
desktop-entry-keywords = Rätsel;Code;Logik;Knobeln;Bullen;Kühe;
desktop-entry-new-game = Neues Spiel
desktop-entry-jump = Sprung

coach-is-on = Der Coach zählt nach jeder Reihe die übrigen Codes. Spiele gelten als „mit Hilfe“.
coach-is-stuck = Der Coach kommt nicht weiter: { $cause }
theme-follows-later = Menüs und Dialoge folgen beim nächsten Start von Sidemind.
sandbox-is-off = Die Sandbox von Chromium ist diesmal ausgeschaltet.
command-is-cut-off = Der Befehl sidemind hat keine Verbindung: { $cause }
dialog-export = Verlauf exportieren
dialog-import = Verlauf importieren
install-move-first = Verschieb Sidemind erst in den Ordner „Programme“.
install-done = Der Befehl sidemind liegt jetzt in /usr/local/bin.
install-refused = Der Befehl wurde nicht installiert: Die Erlaubnis wurde nicht erteilt.
shortcut-no-way-back = Unter Wayland holen diese Tasten es nicht zurück. Beleg eigene mit: sidemind toggle
shortcut-unusable = { $keys } eignet sich nicht als Kürzel.
shortcut-is-taken = { $keys } ist belegt. Wähl ein anderes unter Ansicht > Globales Kürzel.
shortcut-types-character = { $keys } ergibt auf vielen Tastaturen ein Zeichen. Halte auch Umschalt gedrückt.
shortcut-needed = { $keys } ist belegt: Andere Programme brauchen es. Halte Strg und Alt zugleich.
shortcut-needed-mac = { $keys } ist belegt: Andere Programme brauchen es. Halte Cmd und Option zugleich.

menu-project-key = P
menu-game-key = S
menu-view-key = A

ami-first-try = Im ersten Versuch! Hast du mir etwa in die Karten geschaut?
ami-last-try-1 = Im allerletzten Versuch. Du liebst wohl den großen Auftritt.
ami-last-try-2 = Geschafft, auf den letzten Drücker. Meine armen Chips!
ami-quick-win-1 = Schon geknackt? Ich war kaum mit dem Verstecken fertig.
ami-quick-win-2 = Das ging flott. Ich brauche ein besseres Versteck.
ami-win-1 = Genau der ist es. Fein kombiniert!
ami-win-2 = Alles schwarz. So sehe ich gern schwarz!
ami-win-3 = Geknackt! Ich habe nie an dir gezweifelt. Na ja, kaum.
ami-loss-1 = Die Versuche sind weg, das Talent bleibt. Hier ist mein Code.
ami-loss-2 = Der ist dir entwischt. Schau ihn dir an, und dann: Revanche!
ami-one-try-left-1 = Noch ein Versuch. Nur die Ruhe, ich habe heute nichts mehr vor.
ami-one-try-left-2 = Jetzt kommt der letzte Versuch. Lies noch mal jede Reihe.
ami-all-white-1 = Alle Gäste sind da, und jeder sitzt auf dem falschen Stuhl.
ami-all-white-2 = Alles weiß. Zeit zum Möbelrücken.
ami-all-found = Für jeden Stift ein Quadrat. Fehlt nur die Sitzordnung.
ami-full-box = Das Feld ist voll. Etwas mehr Schwarz stünde ihm gut.
ami-one-short-1 = Alle bis auf einen sitzen. Langsam werde ich nervös.
ami-one-short-2 = Nur ein Stift ist falsch. Welcher? Ich schweige eisern.
ami-one-short-3 = Einer fehlt noch. Ich höre das Schloss schon klicken.
ami-empty-box-1 = Kein einziges Quadrat. Was du jetzt alles streichen kannst!
ami-empty-box-2 = Ein leeres Feld, aber ein vielsagendes.
ami-empty-box-3 = Gar nichts. Zu wissen, was es nicht ist, hilft auch.
ami-same-clue-1 = Wieder diese Wertung. Vergleich die Reihen, dann siehst du, warum.
ami-same-clue-2 = Dieselbe Antwort wie eben. Auf mich ist Verlass.
ami-most-blacks-1 = So viel Schwarz hattest du noch nie. Wärmer!
ami-most-blacks-2 = Mehr am richtigen Platz als je zuvor. Nur weiter so.
ami-most-squares-1 = Dein vollstes Feld bisher. Da tut sich was.
ami-most-squares-2 = Mehr Quadrate als in jeder Reihe davor. Mir entgeht nichts.
ami-two-tries-left = Noch zwei Versuche. Für jemanden wie dich reichlich.
ami-fewer-squares-1 = Weniger Quadrate als eben. Auch das verrät etwas.
ami-fewer-squares-2 = Das Feld ist leerer, und du bist schlauer.
ami-only-white-1 = Nur Weiß: richtige Idee, falsche Adresse.
ami-only-white-2 = Diesmal sitzt nichts, aber du hast eine Spur.
ami-only-black = Schwarz und kein Weiß. Was du hast, das sitzt.
ami-no-white = Nichts Weißes zum Umräumen. Wie ordentlich von dir.
ami-both-colours-1 = Teils angekommen, teils noch auf Wanderschaft.
ami-both-colours-2 = Schwarz und Weiß vereint. Elegant wie ein Klavier.

technique-empty-row = Leere Reihe
technique-count-blacks = Schwarz zählen
technique-count-squares = Quadrate zählen
technique-no-whites = Kein Weiß
technique-add-rows = Reihen addieren
technique-one-of = Eins davon
technique-compare-rows = Reihen vergleichen
technique-suppose = Annahme

nudge =
    { $count ->
        [one] Probier „{ $technique }“ bei Reihe { $rows }. Noch ein Tipp zeigt den Schritt.
       *[other] Probier „{ $technique }“ bei den Reihen { $rows }. Noch ein Tipp zeigt den Schritt.
    }
nudge-without-rows = Probier „{ $technique }“ bei deinen Notizen. Noch ein Tipp zeigt den Schritt.
nudge-notes = Deine Notizen verraten schon mehr. Noch ein Tipp zeigt den Schritt.
nudge-nothing = Aus den Reihen folgt gerade nichts Einfaches. Noch ein Tipp schlägt einen Zug vor.
nudge-solved = Deine Notizen lassen nur einen Code übrig. Noch ein Tipp nennt ihn.
hint-step = Schritt { $number }

proof-number =
    { $count ->
        [0] keins
        [1] eins
        [2] zwei
        [3] drei
        [4] vier
        [5] fünf
       *[6] sechs
    }
proof-blacks =
    { $count ->
        [0] kein schwarzes Quadrat
        [one] ein schwarzes Quadrat
       *[other] { $number } schwarze Quadrate
    }
proof-whites =
    { $count ->
        [0] kein weißes Quadrat
        [one] ein weißes Quadrat
       *[other] { $number } weiße Quadrate
    }
proof-squares =
    { $count ->
        [0] kein Quadrat
        [one] ein Quadrat
       *[other] { $number } Quadrate
    }
proof-pegs =
    { $count ->
        [1] { $symbol }
        [2] zweimal { $symbol }
        [3] dreimal { $symbol }
        [4] viermal { $symbol }
        [5] fünfmal { $symbol }
       *[6] sechsmal { $symbol }
    }
proof-pegs-at-least =
    { $count ->
        [2] mindestens zweimal { $symbol }
        [3] mindestens dreimal { $symbol }
        [4] mindestens viermal { $symbol }
        [5] mindestens fünfmal { $symbol }
       *[6] mindestens sechsmal { $symbol }
    }
proof-copy =
    { $copy ->
        [1] { $symbol }
        [2] zweites { $symbol }
        [3] drittes { $symbol }
        [4] viertes { $symbol }
        [5] fünftes { $symbol }
       *[6] sechstes { $symbol }
    }
proof-only-for = für Position { $position } nur { $symbol }

fact-is =
    { $count ->
        [one] Position { $positions } ist { $symbols }
       *[other] die Positionen { $positions } sind der Reihe nach { $symbols }
    }
fact-several = { $first }, und { $last }
fact-list = { $first }, { $next }
fact-all-are = die Positionen { $positions } sind jeweils { $symbol }
fact-is-not = Position { $position } ist nicht { $symbols }
fact-not-in = { $symbol } steht nicht auf Position { $positions }
fact-has = der Code enthält { $pegs }
fact-out =
    { $count ->
        [one] { $symbols } ist raus
       *[other] { $symbols } sind raus
    }
fact-no-more =
    { $copy ->
        [2] es gibt kein zweites { $symbols }
        [3] es gibt kein drittes { $symbols }
        [4] es gibt kein viertes { $symbols }
        [5] es gibt kein fünftes { $symbols }
       *[6] es gibt kein sechstes { $symbols }
    }
fact-nowhere-else = { $symbol } steht auf keiner anderen Position
fact-only-in = { $symbol } kann nur auf Position { $positions } stehen
fact-nothing-else = der Code enthält sonst nichts
fact-all-in = der Code enthält sie alle
fact-none-in-place = keiner ihrer Stifte steht am richtigen Platz
fact-others-misplaced = die anderen Stifte der Reihe sind nicht schwarz

reason-last-place =
    { $count ->
        [one] { $symbol } ist im Code und hat nur noch einen möglichen Platz
       *[other] Der Code enthält { $number }mal { $symbol } und hat dafür nur noch { $number } Plätze
    }
reason-all-placed =
    { $count ->
        [one] { $symbol } ist einmal platziert und { $noMore }
       *[other] { $symbol } ist { $number }mal platziert und { $noMore }
    }
reason-placed-once = { $symbol } ist platziert und der Code hat keine Doppelten
reason-code-full = Der ganze Code besteht aus { $pegs }
reason-only-left = Der Code lässt sich nur noch mit { $pegs } füllen
reason-no-squares = Reihe { $row } hat kein Quadrat
reason-no-blacks = Reihe { $row } hat kein Schwarz
reason-blacks-found =
    { $count ->
        [one] Reihe { $row } verdankt ihr einziges Schwarz Position { $positions }
       *[other] Reihe { $row } hat { $blacks }, und zwar für die Positionen { $positions }
    }
reason-blacks-needed =
    { $count ->
        [one] Nur noch ein Stift von Reihe { $row } kann ihr schwarzes Quadrat liefern
       *[other] Nur noch { $number } Stifte von Reihe { $row } können ihre { $number } schwarzen Quadrate liefern
    }
reason-squares-found =
    { $count ->
        [one] Das einzige Quadrat von Reihe { $row } entfällt auf { $pegs }
       *[other] Die { $squares } von Reihe { $row } entfallen auf { $pegs }
    }
reason-squares-needed = Reihe { $row } hat { $squares } und braucht dafür { $pegs }
reason-all-scored = Jeder Stift von Reihe { $row } hat ein Quadrat bekommen
reason-no-squares-without = Ohne { $symbol } könnte kein Stift von Reihe { $row } ein Quadrat bekommen
reason-too-few-squares =
    { $copies ->
        [0] Ohne { $symbol } käme Reihe { $row } höchstens auf { $squares }
        [one] Mit nur einmal { $symbol } käme Reihe { $row } höchstens auf { $squares }
       *[other] Mit nur { $number }mal { $symbol } käme Reihe { $row } höchstens auf { $squares }
    }
reason-too-many-squares =
    { $copies ->
        [one] Mit { $symbol } im Code hätte Reihe { $row } mindestens { $squares }
       *[other] Mit { $number }mal { $symbol } hätte Reihe { $row } mindestens { $squares }
    }
reason-cannot-be-black = Reihe { $row } hat kein Weiß und kann für { $pegs } kein Schwarz bekommen
reason-must-be-black = Reihe { $row } hat kein Weiß und der Code enthält { $pegs }
reason-spare-copy = Reihe { $row } hat kein weißes Quadrat und für { $symbol } höchstens { $number } in Schwarz
reason-no-whites = Reihe { $row } hat kein Weiß
reason-no-whites-and-limit = Reihe { $row } hat kein Weiß und { $noMore } für einen anderen Platz
reason-row-and-pegs-fill = Reihe { $row } hat { $squares }; zusammen mit { $pegs } erklärt das alle { $number } Stifte des Codes
reason-rows-share-none =
    { $noun ->
       *[letter] Die Reihen { $rows } teilen keinen Buchstaben und haben zusammen { $squares }
        [digit] Die Reihen { $rows } teilen keine Ziffer und haben zusammen { $squares }
    }
reason-rows-share-none-left =
    { $noun ->
       *[letter] Die Reihen { $rows } teilen keinen noch möglichen Buchstaben und haben zusammen { $squares }
        [digit] Die Reihen { $rows } teilen keine noch mögliche Ziffer und haben zusammen { $squares }
    }
reason-pegs-fill-too = Zusammen mit { $pegs } erklärt das alle { $number } Stifte des Codes
reason-count-stays = Nimmt man { $added } hinzu, steigt die Anzahl nicht
reason-count-rises = Nimmt man { $added } hinzu, steigt die Anzahl um { $number }
reason-count-rises-by-swap = Ersetzt man in der Liste { $lost } durch { $added }, steigt die Anzahl um { $number }
reason-one-apart-tie =
    Die Reihen { $rows } unterscheiden sich nur auf Position { $position } und haben gleich oft Schwarz
reason-one-apart-gain =
    Die Reihen { $rows } unterscheiden sich nur auf Position { $position }, und Reihe { $row } hat einmal mehr Schwarz
reason-no-blacks-there-either = Dann hat auch Reihe { $row } dort keins
reason-few-blacks-elsewhere =
    { $gain ->
        [one] Auf den anderen Positionen kann nur ein Stift von Reihe { $row } schwarz sein
       *[other] Auf den anderen Positionen können nur { $number } Stifte von Reihe { $row } schwarz sein
    }

proof-reason-so = { $reason }. Das heißt, { $conclusion }.
proof-so = Das heißt, { $conclusion }.
proof-leaves = Damit bleibt { $choices }.
proof-leaves-one-each =
    { $noun ->
       *[letter] Es bleibt je ein Buchstabe, das heißt, { $facts }.
        [digit] Es bleibt je eine Ziffer, das heißt, { $facts }.
    }
proof-choice = Laut Reihe { $row } enthält der Code genau { $number } hiervon: { $copies }.
proof-squares-taken = Der Code enthält { $pegs }. Das erklärt { $number } der Quadrate von Reihe { $row }.
proof-choice-of-rest = Also enthält der Code außerdem genau { $number } hiervon: { $copies }.
proof-match-and-tie =
    { $count ->
        [one] Die Reihen { $rows } stimmen auf Position { $positions } überein und haben gleich oft Schwarz.
       *[other] Die Reihen { $rows } stimmen auf den Positionen { $positions } überein und haben gleich oft Schwarz.
    }
proof-no-blacks-elsewhere = Reihe { $row } hat auf den anderen Positionen kein Schwarz.
proof-match-and-gain =
    Die Reihen { $rows } sind auf { $count ->
        [one] Position
       *[other] den Positionen
    } { $positions } gleich, doch Reihe { $row } führt bei Schwarz um { $number }.
proof-suppose = Angenommen, { $fact }.
proof-suppose-was-wrong = Ein Widerspruch. Das heißt, { $conclusion }.
break-too-many =
    { $earned ->
        [0] Dann bekäme Reihe { $row } { $amount } für { $pegs }, sie hat aber keins.
       *[other] Dann bekäme Reihe { $row } { $amount } für { $pegs }, sie hat aber nur { $actual }.
    }
break-cannot-be-black = Dann wäre im Code, ohne Reihe { $row } Schwarz zu bringen: { $pegs }.
break-too-many-whites =
    { $earned ->
        [0] Also bekäme Reihe { $row } mindestens { $amount }, sie hat aber keins.
       *[other] Also bekäme Reihe { $row } mindestens { $amount }, sie hat aber nur { $actual }.
    }
break-too-few = Dann bekäme Reihe { $row } höchstens { $amount } (für { $pegs }), sie hat aber { $actual }.
break-none-left = Reihe { $row } hat { $amount }, doch dafür bliebe dann kein Stift übrig.
break-empty-position = Dann bliebe für Position { $position } nichts übrig.
break-no-room =
    { $room ->
        [0] Dann bräuchte der Code { $pegs }, doch die Notizen erlauben nichts davon.
       *[other] Dann bräuchte der Code { $pegs }, doch die Notizen erlauben davon nur { $number }.
    }
break-too-many-pegs = Dann bräuchte der Code { $pegs }, er hat aber nur { $number } Stifte.
proof-cases-listed =
    { $count ->
        [one] Kein einfacher Schritt mehr. Probiert man alle Codes, passt nur { $codes }.
       *[other] Kein einfacher Schritt mehr. Probiert man alle Codes, passen nur { $codes }.
    }
proof-cases = Kein einfacher Schritt mehr. Ein Test aller Codes zeigt: { $facts }.

chance-one-in = 1 von { $count }
chance-nearly-certain = über 99{"\u00A0"}%
chance-percent = { $percent }{"\u00A0"}%
signed-guesses =
    { $sign ->
        [plus] +{ NUMBER($size, minimumFractionDigits: 1) }
        [minus] −{ NUMBER($size, minimumFractionDigits: 1) }
       *[none] { NUMBER($size, minimumFractionDigits: 1) }
    }
coach-codes-left =
    { $count ->
        [one] { $count } Code übrig
       *[other] { $count } Codes übrig
    }
survey-too-many = { $count } Codes sind übrig. Auflisten lassen sich höchstens { $limit }.
survey-one-code = Nur { $code } passt.
survey-codes = { $count } passen: { $codes }
wrong-note-disproved = Deine Notiz „{ $note }“ ist gelöscht: Die Wertungen widerlegen sie.
wrong-note-unproved = Deine Notiz „{ $note }“ ist gelöscht: Die Wertungen beweisen sie nicht.

advice-best = { $guess } ist am besten.
advice-estimate = { $guess } ist wohl am besten.
advice-may-win = Trifft es nicht, bleiben höchstens { $worst } von { $remaining } Codes.
advice-cannot-win = Es siegt nicht sofort, lässt aber höchstens { $worst } von { $remaining } Codes.
advice-chance = Deine Siegchance in den übrigen Versuchen ist damit { $chance }.
offer-guess = Einsetzen
suggestion-only-code = { $guess } ist der einzige Code, der zu allen Wertungen passt.
suggestion-no-tries =
    { $claim ->
       *[best] { $guess } ist am besten, doch es bleibt kein Versuch.
        [best-estimate] { $guess } ist am besten (geschätzt), doch es bleibt kein Versuch.
        [probe] { $guess } kann es nicht sein, trennt aber am besten. Nur bleibt kein Versuch.
        [probe-estimate] { $guess } kann es nicht sein, trennt aber am besten (geschätzt). Nur bleibt kein Versuch.
    }
suggestion-chance =
    { $claim ->
       *[best] { $guess } ist am besten: Die Siegchance ist { $chance }.
        [best-estimate] { $guess } ist am besten (geschätzt): Die Siegchance ist { $chance }.
        [probe] { $guess } kann es nicht sein, trennt aber am besten. Siegchance: { $chance }.
        [probe-estimate] { $guess } kann es nicht sein, trennt aber am besten (geschätzt). Siegchance: { $chance }.
    }
suggestion-probe =
    { $claim ->
       *[probe] { $guess } kann es nicht sein, trennt aber am besten und lässt höchstens { $worst } übrig.
        [probe-estimate]
            { $guess } kann es nicht sein, trennt aber am besten (geschätzt) und lässt höchstens { $worst } übrig.
    }
suggestion-tries-short =
    { $claim ->
       *[best] { $guess } ist am besten und lässt höchstens { $worst } übrig, doch die Versuche sind knapp.
        [best-estimate]
            { $guess } ist am besten (geschätzt) und lässt höchstens { $worst } übrig, doch die Versuche sind knapp.
    }
suggestion-guesses-to-go =
    { $claim ->
       *[best] { $guess } ist am besten und lässt höchstens { $worst } übrig. Noch {
            NUMBER($guesses, minimumFractionDigits: 1) } Züge bis zum Ziel.
        [best-estimate] { $guess } ist am besten (geschätzt) und lässt höchstens { $worst } übrig. Noch {
            NUMBER($guesses, minimumFractionDigits: 1) } Züge bis zum Ziel.
    }

page-number = { NUMBER($value) }
page-thinking = Denkt nach

about-title = Sidemind { $version }
about-summary = Ein kleines Codeknacker-Spiel für die Wartezeit. Es holt zwei Amiga-Spiele zurück.
about-wbmind = Von Sophocles Metsis, 1994. Daher stammen die Buchstaben, die Wertungsfelder und „Sprung“.
about-masterbrain = Von Dana McPhee, Tourmaline Software, 1988. Daher stammen die Ziffern und Ami.
about-licences = Lizenzen
about-licence = Sidemind steht unter der MIT-Lizenz und enthält weder Code noch Text aus diesen Spielen.
about-fonts = Seine Schriften, Atkinson Hyperlegible Next und Figtree, stehen unter der SIL Open Font License.

challenge-title = Jemanden herausfordern
challenge-instructions = Wähl einen Code für { $board } und verschick seine ID. Die ID zeigt den Code nicht.
challenge-your-code = Dein Code
challenge-copy-id = ID kopieren

custom-title = Eigenes Brett
custom-positions = Positionen
custom-symbols = Symbole
custom-tries = Versuche
custom-repeats = Doppelte
custom-repeats-allowed = Erlaubt
custom-repeats-none = Keine
custom-layout = Layout
custom-layout-letters = Buchstaben
custom-layout-digits = Ziffern
custom-clues = Wertung
custom-clues-standard = Standard
custom-clues-1994 = 1994
custom-code-count = { NUMBER($count) } Codes aus { $symbols }.
custom-play = Spielen

play-id-title = Spiel-ID spielen
play-id-field = Spiel-ID
play-id-placeholder = XXXX-XXXX
play-id-instructions =
    Gib eine ID ein oder füg eine ganze Nachricht ein, die eine enthält.
    Sie ersetzt das angefangene Spiel auf ihrem Brett.
play-id-play = Spielen

help-title = Anleitung
help-goal =
    Finde den geheimen Code aus { $positions } { $noun ->
       *[letter] Buchstaben
        [digit] Ziffern
    } (~{ $symbols }~) in { $tries } { $tries ->
        [one] Versuch
       *[other] Versuchen
    }.
help-repeats =
    { $noun ->
       *[letter] Ein Buchstabe kann mehrmals vorkommen.
        [digit] Eine Ziffer kann mehrmals vorkommen.
    }
help-no-repeats =
    { $noun ->
       *[letter] Kein Buchstabe kommt doppelt vor.
        [digit] Keine Ziffer kommt doppelt vor.
    }
help-clues =
    { $noun ->
       *[letter]
            Jeder Zug bekommt ein *schwarzes* Quadrat für jeden Buchstaben am richtigen Platz, dann ein *weißes*
            für jeden weiteren, der im Code ist, aber woanders. Welche es sind, verraten die Quadrate nicht.
        [digit]
            Jeder Zug bekommt ein *schwarzes* Quadrat für jede Ziffer am richtigen Platz, dann ein *weißes*
            für jede weitere, die im Code ist, aber woanders. Welche es sind, verraten die Quadrate nicht.
    }
help-example-heading = Ein Beispiel
help-example-code = `{ $code }` ist versteckt
help-example-code-spoken = Angenommen, der Code ist { $code }
help-example-guess-spoken = { $guess } bekommt { $clue }
help-example-one-of-each = { $placed } steht richtig, { $misplaced } nicht.
help-example-repeats = { $first } und { $second } sind je einmal im Code und zählen je einmal.
help-example-nothing = Nichts davon ist im Code.
help-1994-heading = Wertung von 1994
help-1994 =
    Auf diesem Brett ist ein falsch platzierter Buchstabe immer weiß, wenn er im Code ist und nirgends Schwarz
    bekommen hat, egal wie oft du ihn setzt.
help-mouse-heading = Maus
help-mouse-wbmind =
    Ein Klick auf einen Buchstaben setzt ihn, ein zweiter rückt weiter. Ein Klick auf eine Position wählt sie,
    jeder weitere wechselt ihren Buchstaben. Klick auf das Wertungsfeld, um deine Wertung zu bekommen.
help-mouse-one-click =
    Ein Klick auf einen Buchstaben setzt ihn und rückt weiter. Ein Klick auf eine Position wählt sie,
    jeder weitere wechselt ihren Buchstaben. Klick auf das Wertungsfeld, um deine Wertung zu bekommen.
help-mouse-masterbrain =
    Ein Klick auf eine Ziffer setzt sie und rückt weiter. Ein Klick auf die Nummer einer Position führt zu ihr zurück.
    Klick auf „Fertig“, um deine Wertung zu bekommen.
help-mouse-more =
    { $noun ->
       *[letter]
            Zieh einen Stift auf eine Position oder von ihr weg. Klick auf eine frühere Reihe, um sie zu übernehmen.
            Ein Rechtsklick hält eine Position oder schließt einen Buchstaben aus.
        [digit]
            Zieh einen Stift auf eine Position oder von ihr weg. Klick auf eine frühere Reihe, um sie zu übernehmen.
            Ein Rechtsklick hält eine Position oder schließt eine Ziffer aus.
    }
help-notes-heading = Notizen
help-notes =
    { $noun ->
       *[letter]
            Klick auf ein *?*, um Notizen zu dieser Position zu machen. Wähl dann einen Buchstaben, um ihn dort zu
            streichen oder festzulegen oder ihn für den ganzen Code als „raus“ oder „drin“ zu markieren.
            Auf der Tastatur wählen Links und Rechts die Position, Ab und Auf das Werkzeug, und Umschalt mit einem
            Buchstaben legt ihn fest. Notizen zählen nie als Hilfe.
        [digit]
            Klick auf ein *?*, um Notizen zu dieser Position zu machen. Wähl dann eine Ziffer, um sie dort zu
            streichen oder festzulegen oder sie für den ganzen Code als „raus“ oder „drin“ zu markieren.
            Auf der Tastatur wählen Links und Rechts die Position, Ab und Auf das Werkzeug, und Umschalt mit einer
            Ziffer legt sie fest. Notizen zählen nie als Hilfe.
    }
help-hints-heading = Tipps
help-hints =
    Der erste Druck auf „Tipp“ sagt, wo du hinschauen solltest. Der nächste zeigt den Schritt und trägt ihn in deine
    Notizen ein. Esc blendet einen Tipp aus. Nach einem Tipp zählt das Spiel als „mit Hilfe“, und das beendet eine
    Serie. Du wirst vorher gewarnt.
help-puzzles-heading = Rätsel
help-puzzles =
    Klick auf den Namen des Bretts und wähl eine Stufe. Nur ein Code passt zu den Reihen, und du hast einen Versuch.
    Ab deiner Stufe bringt jede Lösung ohne Hilfe einen Punkt, und mit drei Punkten steigst du auf.
help-daily-heading = Das Tagesspiel
help-daily =
    Klick auf den Namen des Bretts: Dort findest du andere Bretter und das Tagesspiel, das für alle gleich ist.
    Ein Pünktchen am Namen zeigt, dass es auf dich wartet.
help-jobs-heading = Jobs
help-jobs =
    Schalte in den Einstellungen *Lange Befehle verfolgen* ein, dann erscheint jeder Befehl, auf den du wartest,
    über dem Brett. Oder setz `sidemind run` vor einen Befehl.

help-keys-heading = Tasten
help-key-symbols-does = Setzen und weiter
help-key-left-right = Links, Rechts
help-key-left-right-does = Position wechseln
help-key-down-up = Ab, Auf
help-key-down-up-does =
    { $noun ->
       *[letter] Buchstaben wechseln
        [digit] Ziffer wechseln
    }
help-key-backspace = Rücktaste
help-key-backspace-does = Löschen
help-key-enter = Enter
help-key-enter-does = Wertung holen
help-key-space = Leertaste
help-key-space-does = Position halten
key-ctrl = Strg
key-shift = Umschalt
help-key-escape = Esc
help-key-escape-does = Zurück oder minimieren
help-key-menus = Alt+{ menu-project-key }, { menu-game-key }, { menu-view-key }
help-key-menus-does = Menü öffnen
help-key-global-does = Herholen oder ausblenden

reasons-title = Gründe
reasons-now-possible = Jetzt möglich: { $codes }

review-title = Analyse
review-skill = Können, von 100
review-skill-estimated = Können, geschätzt
review-luck = Glück, in Zügen
review-key-move = Reihe { $row } war am wichtigsten.
review-well-played = Gut gespielt.
review-well-played-so-far = Bis dahin gut gespielt.
review-try-again = Ab hier neu versuchen
review-code = `{ $code }` war der Code
review-select-row = Wähl eine Reihe, um zu sehen, woher ihre Quadrate kommen.
review-bar-title = Von { $before } auf { $after }
review-bar-left = noch { NUMBER($count) }
review-bar-solved = gelöst

trace-nothing = Beim Code { $code }: Nichts davon kommt vor.
trace-blacks =
    { $blackCount ->
        [one] Beim Code { $code }: Schwarz für Stift { $blacks }.
       *[other] Beim Code { $code }: Schwarz für die Stifte { $blacks }.
    }
trace-whites =
    { $whiteCount ->
        [one] Beim Code { $code }: Weiß für Stift { $whites }.
       *[other] Beim Code { $code }: Weiß für die Stifte { $whites }.
    }
trace-both =
    Beim Code { $code }: Schwarz für { $blackCount ->
        [one] Stift
       *[other] die Stifte
    } { $blacks }; Weiß für { $whiteCount ->
        [one] Stift
       *[other] die Stifte
    } { $whites }.

verdict-gave-up-win = { $guess } verschenkte einen Sieg, der mit { $best } sicher war.
verdict-lower-chance = Mit { $guess } war die Siegchance { $chance }, mit { $best } dagegen { $bestChance }.
verdict-missed-only-code = Nur { $best } passte zu den Wertungen.
verdict-wasted-last-try = Es war dein letzter Versuch, und { $guess } konnte nicht der Code sein.
verdict-nothing-new =
    { $bestCount ->
        [one] { $guess } konnte nichts Neues verraten; { $best } lässt höchstens { $bestCount } Code übrig.
       *[other] { $guess } konnte nichts Neues verraten; { $best } lässt höchstens { $bestCount } Codes übrig.
    }
verdict-leaves-more =
    { $count ->
        [one] { $guess } konnte { $count } Code übrig lassen; { $best } lässt höchstens { $bestCount }.
       *[other] { $guess } konnte { $count } Codes übrig lassen; { $best } lässt höchstens { $bestCount }.
    }
verdict-ruled-out = { $best } hätte der Code sein können, { $guess } laut Reihe { $row } nicht.
verdict-contradicts =
    Reihe { $row } hatte { $guess } ausgeschlossen. Bei diesem Code hätte sie { $supposed } statt { $clue }.
verdict-fewer-groups =
    { $guess } teilt die { $codes } Codes in { $groups } { $groups ->
        [one] Gruppe
       *[other] Gruppen
    }, { $best } in { $bestGroups }.
verdict-harder-to-tell = Die Codes, die { $best } übrig lässt, sind leichter zu unterscheiden.
verdict-saves = { $best } spart im Schnitt { NUMBER($guesses, minimumFractionDigits: 1) } Züge.
verdict-saves-estimate = { $best } spart im Schnitt etwa { NUMBER($guesses, minimumFractionDigits: 1) } Züge.
verdict-only-code = Der einzige übrige Code.
verdict-perfect-probe = Ein perfekter Testzug.
verdict-good-probe = Ein guter Testzug.
verdict-best = Bester Zug.
verdict-best-estimate = Bester Zug, geschätzt.
verdict-cracked = Geknackt.
verdict-good = Ein guter Zug.
verdict-fair-clue = Eine normale Wertung.
verdict-lucky-clue = Glück bei der Wertung, { $guesses }.
verdict-unlucky-clue = Pech bei der Wertung, { $guesses }.
verdict-biggest-cut =
    { $before ->
        [one] Reihe { $row } verriet am meisten: Mit { $guess } ging es von { $before } Code auf { $after }.
       *[other] Reihe { $row } verriet am meisten: Mit { $guess } ging es von { $before } Codes auf { $after }.
    }

settings-title = Einstellungen
settings-group-play = Spiel
settings-group-window = Fenster
settings-group-jobs = Jobs
switch-coach = Coach
switch-coach-description =
    Zählt die übrigen Codes und markiert Reihen, denen dein Zug widerspricht. Spiele gelten als „mit Hilfe“.
switch-advanceAfterPick = Nach jeder Wahl weiter
switch-advanceAfterPick-description = Ein Klick setzt einen Buchstaben und rückt weiter.
switch-amiEverywhere = Ami kommentiert auf jedem Brett
switch-amiEverywhere-description = Nicht nur bei MasterBrain.
switch-amiSpeaks = Ami spricht
switch-amiSpeaks-description = Mit der Stimme des Systems.
switch-alwaysOnTop = Immer im Vordergrund
switch-alwaysOnTop-description = Das Fenster schwebt über deiner Arbeit.
switch-everyWorkspace = Auf jeder Arbeitsfläche
switch-everyWorkspace-description = Das Fenster kommt beim Wechseln mit.
switch-overFullScreen = Über Vollbild-Apps schweben
switch-overFullScreen-description = Das blendet das Dock-Symbol aus.
switch-comeAndGo = Mit Jobs kommen und gehen
switch-comeAndGo-description = Ein langer Job zeigt eine schmale Zeile mit Name und Zeit. Sie nimmt nie die Tastatur.
switch-followDownloads = Downloads verfolgen
switch-followDownloads-description = Lädt ein Browser etwas in den Ordner „Downloads“, erscheint das als Job.
switch-chime = Ton am Ende eines Jobs
switch-chime-description = Steigend bei Erfolg, fallend bei einem Fehler.

shortcut-page-title = Globales Kürzel
shortcut-page-summary = Es blendet das Fenster in jeder Anwendung aus und holt es eingabebereit zurück.
shortcut-page-field = Zum Ändern neue Tasten drücken
shortcut-page-off = Aus
shortcut-page-desktop-keys = Wenn dein Desktop Tasten selbst belegt, lass sie `sidemind toggle` ausführen.
shortcut-page-default = Standard
shortcut-page-turn-off = Ausschalten
shortcut-page-in-use = Sidemind nutzt diese Tasten schon für „{ $command }“.

statistics-title = Statistik
statistics-empty = Beende ein Spiel, dann erscheint es hier.
statistics-board = Brett
statistics-puzzles = Rätsel
statistics-played = gespielt
statistics-won = gewonnen
statistics-streak = Serie
statistics-unaided = ohne Hilfe
statistics-level = Stufe von { $top }
statistics-only-unaided = Unten zählen nur erste Anläufe ohne Hilfe.
statistics-best-streak = Längste Serie
statistics-daily-streak = Tagesserie
statistics-daily-streak-value = { $current } (Rekord { $best })
statistics-average = Dein Schnitt
statistics-average-value = { NUMBER($guesses, minimumFractionDigits: 2) } Züge
statistics-fastest = Schnellster Sieg
statistics-time = Spielzeit
statistics-best-level = Höchste Stufe
statistics-solved-with-hints = Mit Tipps gelöst
statistics-missed = Verfehlt
statistics-assisted = Mit Hilfe
statistics-given-up = Aufgegeben
statistics-abandoned = Abgebrochen
statistics-replayed = Wiederholt
statistics-guesses-heading = Benötigte Züge
statistics-no-wins = Gewinn ein Spiel ohne Hilfe, dann erscheint es hier.
statistics-no-unaided-wins =
    Bisher hast du nur mit Hilfe oder in Wiederholungen gewonnen. Das Diagramm zeigt nur Siege ohne Hilfe.
statistics-skill-heading = Können im Lauf der Zeit
statistics-kept-out-heading = Zählt nicht für Rekorde
statistics-recent-heading = Letzte Spiele
statistics-tag-daily = Tagesspiel
statistics-tag-assisted = mit Hilfe
statistics-tag-replayed = wiederholt

chart-guesses-spoken =
    Siege nach Zügen: { $wins }; optimal { NUMBER($par, minimumFractionDigits: 2, maximumFractionDigits: 2) }
chart-guesses-spoken-no-par = Siege nach Zügen: { $wins };
chart-wins = { NUMBER($count, useGrouping: 0) } in Zug { $guesses }
chart-par = optimal { NUMBER($par, minimumFractionDigits: 2, maximumFractionDigits: 2) }
chart-thousands = { $count }k
chart-skill-spoken = Können, älteste Werte zuerst: { $skills }

window-wayland-limits = Unter Wayland darf kein Fenster im Vordergrund bleiben oder springen. Dafür ist XWayland nötig.
window-jump-refused = Dieser Desktop platziert Fenster selbst und ließ dieses nicht springen.
window-jumped-to-corner = In die nächste Ecke gesprungen
window-jumped-to-monitor = Auf Bildschirm { $number } von { $count } gesprungen

job-elapsed = { $elapsed }
job-needs-you = Braucht dich
job-on-time = { $elapsed } von etwa { $usual }
job-overdue = { $elapsed }, sonst nur { $usual }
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
        [passed] erfolgreich nach { $duration }
        [failed] Fehler { $exitCode } nach { $duration }
        [interrupted] abgebrochen nach { $duration }
        [stopped] angehalten nach { $duration }
        [finished] fertig nach { $duration }
       *[lost] verschollen nach { $duration }
    }
job-label-and-result =
    { $how ->
        [passed] { $label } erfolgreich nach { $duration }
        [failed] { $label } fehlgeschlagen (Exit-Code { $exitCode }) nach { $duration }
        [interrupted] { $label } abgebrochen nach { $duration }
        [stopped] { $label } angehalten nach { $duration }
        [finished] { $label } fertig nach { $duration }
       *[lost] { $label } verschollen nach { $duration }
    }
job-ended-during-play =
    { $how ->
        [passed] Dein Job war nach { $duration } erfolgreich. Mit Esc zurück zur Arbeit.
        [failed] Dein Job schlug nach { $duration } fehl (Exit-Code { $exitCode }). Mit Esc zurück zur Arbeit.
        [interrupted] Dein Job wurde nach { $duration } abgebrochen. Mit Esc zurück zur Arbeit.
        [stopped] Dein Job wurde nach { $duration } angehalten. Mit Esc zurück zur Arbeit.
        [finished] Dein Job war nach { $duration } fertig. Mit Esc zurück zur Arbeit.
       *[lost] Dein Job ist nach { $duration } verschollen. Mit Esc zurück zur Arbeit.
    }
job-asks-during-play = Dein Job braucht dich. Esc führt zurück zur Arbeit.

job-dismiss = Entfernen
job-go-to = Hingehen
ticker-play = Spielen
ticker-quiet = Eine Stunde Ruhe
job-progress-bar = Fortschritt
job-end-time = Beendet
jobs-title = Jobs
jobs-earlier = Heute, früher
jobs-dismiss-all = Ergebnisse entfernen
jobs-other-ways =
    Vor einen einzelnen Befehl setzt du `sidemind run`. Läuft er schon, nimm `sidemind watch` mit seinem Namen.
    In den Einstellungen kannst du auch Downloads verfolgen lassen.
jobs-downloads-unreadable = Der Ordner „Downloads“ lässt sich nicht verfolgen: { $cause }.

store-cannot-save = Speichern nicht möglich: { $cause }. Du kannst weiterspielen.
store-file-newer = { $file } stammt aus einem neueren Sidemind, daher wird dort nichts gespeichert.
store-file-unreadable = { $file } ist nicht lesbar: { $cause }. Dort wird nichts gespeichert.
store-file-set-aside = { $file } war beschädigt und wurde beiseitegelegt: { $cause }.
store-file-mistake = { $file }: { $cause }. Was lesbar ist, wird verwendet.
store-copy-unreadable = Die Spiele in { $file } werden nicht verwendet: { $cause }.
store-file-stuck = { $file } ist beschädigt und nicht verschiebbar, daher wird dort nichts gespeichert.
store-cannot-add-to-history = Der Verlauf lässt sich nicht ergänzen: { $cause }.
store-cannot-add-to-file = { $file } lässt sich nicht ergänzen: { $cause }.

left-out-unreadable =
    { $count ->
        [one] { $count } Zeile des Verlaufs war nicht lesbar.
       *[other] { $count } Zeilen des Verlaufs waren nicht lesbar.
    }
left-out-newer =
    { $count ->
        [one] { $count } Eintrag aus einem neueren Sidemind bleibt erhalten, zählt aber nicht.
       *[other] { $count } Einträge aus einem neueren Sidemind bleiben erhalten, zählen aber nicht.
    }

exchange-games =
    { $games ->
        [one] { $games } Spiel
       *[other] { $games } Spiele
    }
# Right for any number.
exchange-games-and-puzzles =
    { $games ->
        [one] { $games } Spiel und { $puzzles } Rätsel
       *[other] { $games } Spiele und { $puzzles } Rätsel
    }
export-done = { $records } exportiert.
# Right for any number.
exchange-leaves-out-newer = Ausgelassene Einträge aus einem neueren Sidemind: { $count }.
export-too-large = Über 500 MB sind zu viel für den Import; kopier lieber history.jsonl und puzzles.jsonl.
export-no-folder = Den Datenordner { $folder } gibt es nicht, daher wurde nichts exportiert.
export-cannot-write = { $file } lässt sich nicht schreiben: { $cause }.
# Right for any number.
export-would-lose = { $file } wurde nicht ersetzt. Einträge, die verloren gingen: { $count }.
export-import-first = Erst importieren oder anderen Namen wählen.
export-import-json-first = Erst deren JSON-Export importieren oder anderen Namen wählen.
export-over-other-file = { $file } wurde nicht ersetzt, da es kein für Sidemind lesbarer { $format }-Export ist.
import-done = { $records } importiert.
import-done-updated = { $records } importiert; { NUMBER($updated, useGrouping: 0) } aktualisiert.
import-done-known = { $records } importiert; { NUMBER($known, useGrouping: 0) } schon vorhanden.
import-done-updated-known =
    { $records } importiert; { NUMBER($updated, useGrouping: 0) } aktualisiert; {
    NUMBER($known, useGrouping: 0) } schon vorhanden.
import-refused = { $file } lässt sich nicht importieren: { $cause }.
import-wrong-line = Zeile { $line }: { $cause }.

export-over-own-file = Die Datei gehört Sidemind selbst
import-is-not-a-file = Es ist keine Datei
import-is-too-large = Die Datei ist größer als 500 MB
import-is-empty = Die Datei ist leer
import-is-not-text = Es ist weder UTF-8-Text noch UTF-16 mit Byte-Order-Mark
import-is-csv = Es ist ein CSV-Export, und nur JSON ist importierbar
import-is-saved-games = Es enthält offene Spiele; lege es als games-copy.json in den Datenordner
import-has-no-games = games: fehlt
import-not-a-list = { $field }: ist keine Liste
import-wrong-game = Spiel { $number }: { $cause }
import-wrong-puzzle = Rätsel { $number }: { $cause }
json-cut-short = Es ist kein gültiges JSON (das Ende fehlt)
json-mistake = Es ist kein gültiges JSON (Fehler in Zeile { $line })
json-spare-comma = Es ist kein gültiges JSON (ein Komma zu viel in Zeile { $line })
json-too-deep = Die Datei ist tiefer als { $depth } Ebenen verschachtelt
json-no-game = Die Datei enthält { $characters } Zeichen, die kein Spiel sind
format-no-version = Die Formatversion fehlt
format-newer = Die Daten stammen aus einem neueren Sidemind (Format { $version })
format-unknown = Es gibt kein Format { $version }
setting-unknown = An dieser Stelle gibt es keine Einstellung { $name }
setting-wrong-value = { $name } kann nicht { $value } sein
rule-is-wrong = Regel { $number } ist kein Text mit 1 bis 200 Zeichen

record-unfinished = Es ist nicht beendet
record-wrong-board = Brett: { $cause }
record-wrong-moves = Die Züge verstoßen gegen die Regeln
record-wrong-outcome = Die Züge enden nicht mit „{ $outcome }“
record-wrong-puzzle-id = Die Prüfsumme der Rätsel-ID { $id } stimmt nicht
record-wrong-level = { $id } ist ein Rätsel der Stufe { $idLevel }, nicht { $level }

puzzle-id-fails-check = Diese Rätsel-ID hat einen Tippfehler: Die Prüfsumme stimmt nicht.

solver-no-memory = Der Löser bekam seinen Speicher nicht. Vielleicht ist ein Limit wie ulimit -v zu niedrig.

cause-folder-not-private = { $folder } ist nicht nur dir zugänglich; lösch den Ordner und versuch es erneut.

hook-switch = Lange Befehle verfolgen
hook-switch-description = Das wirkt in jedem neuen { $shell }-Terminal, durch eine Zeile in { $file }.
hook-looking = Sidemind sucht deine Shell.
hook-no-shell = Dafür brauchst du bash, zsh, fish oder PowerShell als Shell.
hook-offer = Eine Zeile in der { $shell }-Startdatei holt Sidemind bei langen Befehlen nach vorn.
offer-hook = Einschalten
hook-switched-on = Ab dem nächsten neuen Terminal erscheinen lange Befehle hier. Abschaltbar in den Einstellungen.
hook-switched-off = Neue Terminals melden ihre Befehle nicht mehr.
jobs-hook-is-on = Gerade läuft nichts. Ein langer Befehl in { $shell } erscheint hier und über dem Brett.
jobs-hook-is-off = Sidemind kann deine langen Befehle hier und über dem Brett zeigen.
jobs-install-hook = Im Terminal bewirkt `sidemind init --install` dasselbe.
jobs-turn-hook-on = In Einstellungen einschalten
ignore-job = Nicht verfolgen
ignore-heading = Nicht verfolgte Befehle
ignore-remove-rule = { $rule } wieder verfolgen
ignore-rule-added = Befehle, die mit „{ $rule }“ beginnen, werden nicht verfolgt. Änderbar in den Einstellungen.
ignore-rule-removed = Befehle, die mit „{ $rule }“ beginnen, werden wieder verfolgt.
ignore-only-this = Dieser Job ist von der Liste. Ähnliche erscheinen weiterhin.
ignore-job-gone = Dieser Job ist schon weg.
ignore-cannot-save = Die Regel lässt sich nicht in ignored.json speichern: { $cause }.

hook-unknown-shell = Einen Hook gibt es nur für bash, zsh, fish und PowerShell.
hook-cannot-change = { $file } lässt sich nicht ändern: { $cause }.
hook-not-loaded = Der Hook steht in { $file }, aber eine neue Shell erreicht ihn nicht. Such dort nach einem früheren exec, exit oder return.
hook-cannot-ask = { $program } lässt sich nicht nach seinem Profil fragen: { $cause }.
hook-execution-policy =
    Die PowerShell-Ausführungsrichtlinie { $policy } blockiert den Hook. So erlaubst du ihn: { $remedy }
hook-old-bash = Der Hook braucht bash ab 4.4, { $program } ist { $version }. Nimm zsh oder eine neuere bash als Shell.
