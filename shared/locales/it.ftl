### Italian (italiano).
###
### This translation is model-made and has not been reviewed by a native speaker.
###
### Glossary: code = codice; peg = piolo; row = riga; position = casella; square = quadretto; black = nero;
### white = bianco; clue = risposta (its box = riquadro); guess = mossa; try = tentativo; board = tavola;
### puzzle = enigma; hint = aiuto; note = nota; job = processo; streak = serie; out = escluso; mark = punto;
### coach = coach; unaided = senza aiuti; assisted = con aiuti; daily game = partita del giorno;
### given up = rinuncia; abandoned = abbandonata.
###
### The player is addressed as "tu". Symbols are masculine ("un secondo A"), since they may be letters or digits.

language-name = Italiano
settings-language = Lingua
language-system = Come il sistema
language-offer = Sidemind è disponibile anche in italiano.
language-offer-accept = Usa l’italiano
language-offer-decline = Tieni l’inglese
about-translations = Le traduzioni sono opera di un modello linguistico e non sono state riviste da madrelingua.

verbatim = { $text }

cause-disk-full = il disco è pieno
cause-quota = la quota disco è esaurita
cause-read-only = il disco è di sola lettura
cause-permission = il permesso è negato
cause-missing = il file o la cartella non esiste
cause-folder = è una cartella
cause-file-in-the-way = c’è un file di mezzo

board-custom = Su misura { $positions }×{ $symbols }
board-with-symbols = { $title } { $symbols }
board-tries =
    { $count ->
        [one] { $count } tentativo
       *[other] { $count } tentativi
    }
board-no-repeats = senza doppioni
board-1994-clues = risposte del 1994
board-full-name = { $parts }
board-wbmind = WBMind
board-masterbrain = MasterBrain
board-bulls-and-cows = Tori e mucche
board-out-of-range =
    { $measure ->
        [positions] Una tavola ha da { $min } a { $max } caselle, non { $value }.
        [symbols] Una tavola ha da { $min } a { $max } simboli, non { $value }.
       *[tries] Una tavola ha da { $min } a { $max } tentativi, non { $value }.
    }
board-too-few-symbols = Senza doppioni, per { $positions } caselle servono almeno { $positions } simboli.

code-unknown-symbol = { $symbol } non c’è su questa tavola, che usa { $symbols }.
code-repeats = { $symbol } compare due volte, e questa tavola non ammette doppioni.
code-wrong-length =
    { $count ->
        [one] { $code } ha { $count } simbolo; questa tavola ne richiede { $positions }.
       *[other] { $code } ha { $count } simboli; questa tavola ne richiede { $positions }.
    }
clue =
    { $black ->
        [one]
            { $white ->
                [one] { $black } nero, { $white } bianco
               *[other] { $black } nero, { $white } bianchi
            }
       *[other]
            { $white ->
                [one] { $black } neri, { $white } bianco
               *[other] { $black } neri, { $white } bianchi
            }
    }
clue-means = Al posto giusto: { $black }. Nel codice, ma altrove: { $white }. I quadretti non dicono quali.
played-row = Mossa { $number }: { $guess }, { $clue }
game-is-over = Questa partita è finita.
guess-already-played = Hai già giocato { $guess }, nella riga { $row }.
result-won = Vinta in { $guesses }
result-lost = Tentativi finiti
result-gave-up = Rinuncia
result-abandoned = Abbandonata

id-wrong-length = Un ID partita ha 8 tra lettere e cifre; questo ne ha { $count }. Un ID enigma ne ha 10.
id-wrong-character = Un ID partita non contiene mai { $character }.
id-typo = Questo ID partita ha un refuso: non supera il controllo.

history-unreadable = Impossibile leggere la cronologia: { $cause }.

new-game = Nuova partita
next-puzzle = Altro enigma
hint = Aiuto
best-guess = Consiglio
give-up = Rinuncia
share = Condividi
open-review = Analisi
open-reasons = Motivi
jump = Salta
back = Torna

menu-project = Progetto
menu-game = Gioco
menu-view = Vista
menu-item-that-asks = { $name }…
menu-statistics = Statistiche
menu-jobs = Processi
menu-history = Esporta e importa
menu-export-json = Esporta in JSON
menu-export-csv = Esporta in CSV
menu-import = Importa
menu-help = Come si gioca
menu-about = Informazioni
menu-install-command = Installa il comando sidemind
menu-minimise = Riduci a icona
menu-quit = Esci
menu-difficulty = Difficoltà
menu-alphabet =
    { $count ->
        [one] { $symbols } ({ $count } lettera)
       *[other] { $symbols } ({ $count } lettere)
    }
menu-custom-board = Tavola su misura
menu-daily = Partita del giorno
menu-puzzles = Enigmi
menu-you-hide = Tu nascondi, Ami indovina
menu-row = Riga
menu-undo = Annulla
menu-redo = Ripeti
menu-clear-row = Svuota la riga
menu-reuse = Riusa una riga precedente
menu-take-notes = Prendi note
menu-cross-off = Escludi un simbolo
menu-clear-notes = Cancella le note
menu-list-codes = Elenca i codici rimasti
menu-sharing = Condivisione
menu-copy-id = Copia l’ID partita
menu-challenge = Sfida qualcuno
menu-play-id = Gioca un ID partita
menu-roll-up = Arrotola
menu-size = Dimensione
menu-percent = { $size }%
menu-theme = Tema
menu-shortcut = Scorciatoia globale
menu-settings = Impostazioni
theme-system = Come il sistema
theme-light = Chiaro
theme-dark = Scuro
theme-workbench = Workbench
tray-show = Mostra

mac-edit = Modifica
mac-cut = Taglia
mac-copy = Copia
mac-paste = Incolla
mac-select-all = Seleziona tutto
mac-hide = Nascondi Sidemind
mac-hide-others = Nascondi altre
mac-show-all = Mostra tutte
mac-services = Servizi

strip-choose-board = Scegli un gioco
strip-may-repeat = con doppioni
games-title = Giochi
games-new = Da giocare
games-started = In corso
games-played = Giocata
games-not-solved = Non risolto
games-boards = Decifra un codice
games-no-time = Ancora nessun record
games-climb = Più duro, fino a un errore
# Right for any number.
games-best = Record { $best }
# Right for any number.
games-marks = Punti: { $marks } su { $needed }
# Right for any number.
games-week = Vittorie senza aiuto negli ultimi sette giorni: { $wins }
games-due-back = Riprova uno sbagliato
strip-daily-waiting = La partita del giorno ti aspetta
strip-more-games = Enigmi, partita del giorno e altre tavole
strip-other-jobs = Elenca gli altri processi
strip-other-jobs-failed = Elenca gli altri processi; uno non è riuscito
bar-job-failed = fallito

area-game = Partita
area-board = Tavola
position = Casella { $number }
position-empty = vuota
position-held = { $symbol }, bloccata
notes-cell = Note { $number }
reuse-row = Riusa la riga { $number }
row-contradicts = contraddice la tua mossa
revealed-code = Codice: { $code }
revealed-code-caption = Il codice
check-guess = Verifica la mossa
masterbrain-done = Fatto
masterbrain-ready = Pronti
try-count = Tentativo { $number } di { $tries }
footer-codes-left = Ancora { $count }
thousands = { NUMBER($thousands, useGrouping: "false") }k
game-skill = Abilità { $skill }.
with-full-stop = { $words }.

how-to-start = Digita una mossa e premi Invio. F1 mostra le regole.
teach-start = Trova il codice nascosto. Clicca una lettera a destra, o digitala.
teach-move-on = Clicca di nuovo { $letter } per avanzare, o usa la tastiera.
teach-submit = Per avere la risposta, clicca il riquadro a sinistra o premi Invio.
teach-answer = Per verificare la soluzione, clicca la freccia a sinistra della tua riga o premi Invio.
teach-squares = Nero: lettera giusta, posto giusto. Bianco: lettera giusta, posto sbagliato.
teach-1994 = Con le risposte del 1994, le lettere ripetute contano diversamente. Vedi «Come si gioca».
click-twice = Clicca due volte una lettera per avanzare.
offer-advance = Avanza dopo ogni scelta
offer-learn = Impara in un minuto

row-incomplete =
    { $count ->
        [one] La casella { $positions } è ancora vuota. Prima riempi tutte le caselle.
       *[other] Le caselle { $positions } sono ancora vuote. Prima riempi tutte le caselle.
    }
hold-empty =
    { $noun ->
       *[letter] Metti una lettera nella casella { $position } prima di bloccarla.
        [digit] Metti una cifra nella casella { $position } prima di bloccarla.
    }
nothing-to-reuse = Non c’è una riga precedente da riusare.
nothing-to-undo = Non c’è nulla da annullare. Una mossa giocata non si ritira.
nothing-to-redo = Non c’è nulla da ripetere.
no-such-position = Questa tavola ha solo { $positions } caselle.
no-such-board = Questa tavola non esiste.
only-when-guessing = Questo serve quando indovini tu. Prima premi Torna.
review-too-early = L’analisi viene dopo. Prima finisci la partita.
held-back =
    { $keys ->
        [one] Mossa in sospeso: { $keys } tasto non era di questa tavola. Premi Invio per giocare { $guess }.
       *[other] Mossa in sospeso: { $keys } tasti non erano di questa tavola. Premi Invio per giocare { $guess }.
    }

coach-rules-out = La riga { $row } esclude { $guess }. Conferma di nuovo se vuoi giocarlo lo stesso.
warn-abandon =
    { $guesses ->
        [one] Così abbandoni la partita dopo { $guesses } mossa. Ripeti per confermare.
       *[other] Così abbandoni la partita dopo { $guesses } mosse. Ripeti per confermare.
    }
warn-abandon-streak =
    { $guesses ->
        [one] Così abbandoni dopo { $guesses } mossa e perdi la serie di { $streak }. Ripeti per confermare.
       *[other] Così abbandoni dopo { $guesses } mosse e perdi la serie di { $streak }. Ripeti per confermare.
    }
warn-abandon-daily-streak =
    { $guesses ->
        [one] Così abbandoni dopo { $guesses } mossa e perdi la serie giornaliera di { $streak }. Ripeti per confermare.
       *[other]
            Così abbandoni dopo { $guesses } mosse e perdi la serie giornaliera di { $streak }. Ripeti per confermare.
    }
warn-hint-streak = Un aiuto interrompe la tua serie di { $streak }. Chiedilo di nuovo per averlo.
warn-hint-daily-streak = Un aiuto interrompe la tua serie giornaliera di { $streak }. Chiedilo di nuovo per averlo.
warn-hint-daily = Con un aiuto, la partita di oggi conterà come «con aiuti». Chiedilo di nuovo per averlo.
warn-hint-mark = Con un aiuto, questo enigma non dà punti. Chiedilo di nuovo per averlo.
warn-coach = Con il coach, la partita conta come «con aiuti» e interrompe una serie. Ripeti per confermare.
warn-give-up = Rinunciare chiude la partita e mostra il codice. Ripeti per confermare.
warn-give-up-streak = Rinunciare chiude la partita e la tua serie di { $streak }. Ripeti per confermare.
warn-quit-unsaved = Le ultime mosse non sono state salvate e andranno perse. Esci di nuovo per confermare.

end-won =
    { $guesses ->
        [one] Vinta in { $guesses } mossa.
       *[other] Vinta in { $guesses } mosse.
    }
end-won-unaided =
    { $guesses ->
        [one] Vinta in { $guesses } mossa, senza aiuti.
       *[other] Vinta in { $guesses } mosse, senza aiuti.
    }
end-won-streak =
    { $guesses ->
        [one] Vinta in { $guesses } mossa, senza aiuti: serie di { $streak }.
       *[other] Vinta in { $guesses } mosse, senza aiuti: serie di { $streak }.
    }
end-won-daily-streak =
    { $guesses ->
        [one]
            { $streak ->
                [one] Vinta in { $guesses } mossa, senza aiuti: serie di { $streak } giorno.
               *[other] Vinta in { $guesses } mossa, senza aiuti: serie di { $streak } giorni.
            }
       *[other]
            { $streak ->
                [one] Vinta in { $guesses } mosse, senza aiuti: serie di { $streak } giorno.
               *[other] Vinta in { $guesses } mosse, senza aiuti: serie di { $streak } giorni.
            }
    }
end-won-assisted =
    { $guesses ->
        [one] Vinta in { $guesses } mossa, con aiuti.
       *[other] Vinta in { $guesses } mosse, con aiuti.
    }
end-won-replay =
    { $guesses ->
        [one] Vinta in { $guesses } mossa, rigiocando.
       *[other] Vinta in { $guesses } mosse, rigiocando.
    }
end-won-practice =
    { $guesses ->
        [one] Vinta in { $guesses } mossa, per esercizio.
       *[other] Vinta in { $guesses } mosse, per esercizio.
    }
end-record-guesses = È il tuo record di mosse.
end-record-time = È il tuo record di tempo.
end-lost = Tentativi finiti. Il codice era { $code }.
end-gave-up = Hai rinunciato. Il codice era { $code }.
end-abandoned = Partita abbandonata. Il codice era { $code }.
back-to-unfinished = Si torna alla partita lasciata a metà.

win-cracked =
    { $guesses ->
        [one] Vinta in { $guesses } mossa
       *[other] Vinta in { $guesses } mosse
    }
win-solved = Risolto
win-level = Sali a livello { $level }!
win-unaided = Senza aiuti
win-assisted = Con aiuti
win-replay = Rigiocando
win-late = Dopo un errore
win-streak = { $streak } di fila
win-daily-streak = Serie di { $streak } gg
win-record-guesses = Record di mosse
win-record-time = Record di tempo
win-marks-to-go =
    { $count ->
        [one] Ancora { $count } punto per il prossimo livello.
       *[other] Ancora { $count } punti per il prossimo livello.
    }

daily-title = { $board } del giorno
daily-short-title = Del giorno
daily-dealt = La partita di oggi: lo stesso codice per tutti, e conta una volta sola.
daily-played = Hai già giocato la partita di oggi. Domani ce n’è una nuova.
daily-next = La prossima arriva a mezzanotte.
daily-unfinished = Questa è rimasta a metà da un altro giorno. Riscegli «Partita del giorno» per quella di oggi.
daily-needs-preset = Le tavole su misura non hanno la partita del giorno. Prima scegline una predefinita.
practice-title = Esercizio { $board }
practice-short-title = Esercizio
practice-new-code = Questo è un nuovo codice. L’esercizio non conta.
practice-fitting-code = Questo è un nuovo codice, compatibile con le stesse risposte. L’esercizio non conta.
practice-same-code = Il codice è lo stesso: nessun altro è compatibile con le risposte. L’esercizio non conta.

retry-same = Anche prima avevi giocato { $guess }.
retry-better = { $guess } è meglio del precedente { $old }.
retry-worse = { $guess } è peggio del precedente { $old }.
retry-alike = { $guess } vale circa quanto il precedente { $old }.
retry-safer = Ti dava più probabilità di vincere.
retry-riskier = Ti dava meno probabilità di vincere.
retry-saves = Risparmia in media { NUMBER($guesses, minimumFractionDigits: 1) } mosse.
retry-costs = Aggiunge in media { NUMBER($guesses, minimumFractionDigits: 1) } mosse.
retry-ruled-out = La riga { $row } lo aveva escluso.

puzzle-title = Enigma
puzzle-level = Livello { $level }
puzzle-rules = Un solo codice soddisfa tutte le righe. Nero: posto giusto. Bianco: nel codice, ma altrove.
puzzle-introduction = Un enigma: trova l’unico codice compatibile.
puzzle-one-try = Un solo tentativo
puzzle-uncounted = Fuori gara
puzzle-missed = Con { $guess }, la riga { $row } avrebbe { $clue }. Riprova, fuori gara.
offer-reasons = vedi i motivi
puzzle-end =
    { $ending ->
       *[unaided] Risolto senza aiuti.
        [assisted] Risolto con aiuti.
        [late] Risolto dopo un errore.
        [unsolved] Il codice era { $code }.
    }
puzzle-replay = Rigiocare non conta.
puzzle-your-level =
    { $marks ->
        [one] Sei al livello { $level }, con { $marks } punto su { $needed }.
       *[other] Sei al livello { $level }, con { $marks } punti su { $needed }.
    }
puzzle-new-level = Hai raggiunto il livello { $level }.
puzzle-enter-deals = Invio apre il prossimo.
climb-title = Scalata
climb-new = Nuova scalata
climb-rules = Ogni enigma risolto ti fa salire. Un errore chiude la scalata. Puoi tralasciarne uno.
climb-no-hints = Nella scalata non ci sono aiuti, perché conta ciò che risolvi da te.
climb-skip-used = Hai già tralasciato un enigma in questa scalata.
climb-missed = Con { $guess }, la riga { $row } avrebbe { $clue }.
# Right for any number.
climb-solved = Risolti: { $solved }
# Right for any number.
climb-best = Record: { $best }
# Right for any number.
climb-score = Il tuo punteggio è { $solved } e il tuo record è { $best }.
climb-skipped = Tralasciato
climb-over = Scalata finita
climb-is-over = La scalata è finita.
climb-enter-starts = Invio inizia una nuova scalata.
warn-climb-skip = Puoi tralasciare un solo enigma per scalata. Ripeti per tralasciare questo.
# Right for any number.
warn-climb-give-up = Così la scalata finisce con un punteggio di { $solved }. Ripeti per confermare.
# Right for any number.
share-climb = Scalata di Sidemind · Risolti: { $solved }
# Right for any number.
share-climb-so-far = Scalata di Sidemind · Risolti finora: { $solved }

daily-puzzle-title = Enigma del giorno
menu-level = { $level }: { $name }
level-lock = Un lucchetto a { $positions } cifre
level-larger = { $positions } pioli tra { $symbols }
ladder-marks =
    { $marks ->
        [one] { $marks } punto su { $needed } per il prossimo livello
       *[other] { $marks } punti su { $needed } per il prossimo livello
    }
puzzle-comes-back = Hai sbagliato questo enigma qualche giorno fa. Rieccolo, rimescolato.
puzzle-daily-streak = Serie giornaliera: { $streak }.
share-daily-puzzle-heading =
    { $ending ->
       *[unaided] Sidemind, enigma del giorno { $date } · livello { $level } · Risolto senza aiuti
        [assisted] Sidemind, enigma del giorno { $date } · livello { $level } · Risolto con aiuti
        [late] Sidemind, enigma del giorno { $date } · livello { $level } · Risolto dopo un errore
        [unsolved] Sidemind, enigma del giorno { $date } · livello { $level } · Non risolto
    }
share-streak =
    { $streak ->
        [one] Serie: { $streak } giorno
       *[other] Serie: { $streak } giorni
    }
statistics-techniques = Tecniche
statistics-technique = Tecnica
statistics-technique-met = Vista
statistics-technique-unaided = Senza aiuti

lesson-title = Lezione
lesson-introduction = Una lezione: { $name }. { $text } Trova l’unico codice compatibile.
lesson-free-tries = Tentativi liberi
lesson-first-rules = Quali tre lettere si nascondono sotto i «?»? Cliccale a destra. Una lettera può ripetersi.
lesson-missed = Con { $guess }, la riga { $row } avrebbe { $clue }. Riprova.
lesson-solved = Sì, il codice è { $code }. Invio porta al passo successivo.
lesson-shown = Il codice era { $code }. Invio porta al passo successivo.
lesson-skip = Tralascia
lesson-go-on = Avanti
lesson-empty-row =
    Il riquadro grigio accanto a una riga è la sua risposta. Se è vuoto, nessuna lettera di quella riga è nel codice.
lesson-count-blacks =
    Ogni quadretto nero indica che una lettera è al posto giusto, ma non dice quale. Quindi, in una riga senza neri,
    nessuna lettera è al posto giusto.
lesson-count-squares = Ogni lettera di una riga è un piolo. Ogni piolo del codice può dare un quadretto a un solo piolo uguale. Trova quelli che devono aver avuto i quadretti. Per gli altri il codice non ha più pioli.
lesson-no-whites = In una riga senza bianchi, ogni quadretto è nero. Una lettera che vi compare una sola volta o è al posto giusto o è esclusa.
lesson-add-rows =
    Righe senza lettere in comune devono i loro quadretti a pioli diversi. Se la somma di quei quadretti copre tutto il
    codice, ogni altra lettera è esclusa.
lesson-one-of =
    Ogni riga dà una lista di lettere e dice quante sono nel codice. Confronta due liste. Se il conto sale di uno per
    ogni lettera nuova, quelle nuove sono nel codice e quelle tolte sono escluse.
lesson-compare-rows =
    Dove due righe hanno lo stesso piolo, quello è nero in entrambe o in nessuna. Quindi il numero dei neri, che cambi o
    no, ti dice qualcosa sui pioli che differiscono.
lesson-suppose =
    Quando nient’altro funziona, fai un’ipotesi e guarda che cosa ne segue. Se poi una riga non può avere i suoi
    quadretti, dev’essere vero il contrario. Premi Note, poi Supponi.
help-techniques = Tecniche
help-try-lesson = Prova

hiding-title = Tu nascondi, Ami indovina
hiding-area = Tu nascondi
hiding-think = Pensa a un codice.
hiding-codes-fit =
    { $count ->
        [1] Ne resta uno solo.
       *[other] Restano { $count } codici.
    }
hiding-ask = Qual è la risposta per { $guess }?
hiding-found =
    { $guesses ->
        [one] Trovato in { $guesses } mossa! Grazie per la partita.
       *[other] Trovato in { $guesses } mosse! Grazie per la partita.
    }
hiding-out-of-tries = Ho finito i tentativi. Ben nascosto!
hiding-conflict = Le risposte { $rows } si contraddicono. Correggi una riga, o dimmi il codice.
hiding-no-such-clue = Questa risposta è impossibile. Nessun codice dà { $clue } per { $guess }.
hiding-wrong-clue = La riga { $row } dovrebbe avere { $clue }. Dai questa risposta per continuare.
hiding-clues-right = Tutte le risposte sono giuste per { $code }.
hiding-restart = Ricomincia
hiding-give-clue = Rispondi
hiding-correct = Correggi questa risposta
hiding-in-doubt = in dubbio
hiding-guess = Ami prova { $guess }
hiding-colour =
    { $colour ->
       *[black] neri
        [white] bianchi
    }
hiding-squares =
    { $colour ->
       *[black]
            { $count ->
                [one] { $count } nero
               *[other] { $count } neri
            }
        [white]
            { $count ->
                [one] { $count } bianco
               *[other] { $count } bianchi
            }
    }
hiding-keys = O digita B (nero) o W (bianco) per ogni quadretto, poi Invio.
hiding-your-code = Il tuo codice
hiding-find-wrong-clue = Trova l’errore

tool-strike = Barra
tool-settle = Fissa
tool-out = Fuori
tool-in = Dentro
open-notes = Note
close-notes = Chiudi le note
notes-prompt =
    { $tool ->
       *[strike] Note della casella { $position }. Scegli un simbolo che non può stare lì.
        [settle] Note della casella { $position }. Scegli il simbolo che deve stare lì.
        [out] Scegli un simbolo che non è affatto nel codice.
        [in] Scegli un simbolo che è da qualche parte nel codice.
    }
notes-cross-off-one = Digita il simbolo da escludere o da ripristinare.
notes-too-late = Le note servono per un codice che stai ancora cercando.
already-out = { $symbol } è segnato come escluso ovunque.
note-off-board = Questa nota non è per questa tavola.
tool-count = Quanti
tool-count-is = Quanti: { $range }
notes-prompt-count = Scegli un simbolo che compare tante volte nel codice.
tool-suppose = Supponi
tool-keep-supposed = Tieni
tool-drop-supposed = Scarta
tip-suppose = Prova qualcosa con note tratteggiate e guarda che cosa ne segue.
tip-keep-supposed = Rendi definitive le note tratteggiate.
tip-drop-supposed = Cancella le note tratteggiate.
suppose-first = Annota un’ipotesi. Sarà tratteggiata e potrai scartarla.
suppose-next = Annota ciò che ne segue. Se una riga non torna, premi Scarta.
suppose-decided = Prima dell’ipotesi hai annotato: { $note }
suppose-kept = Le note tratteggiate ora sono definitive.
suppose-dropped = Le note tratteggiate sono cancellate.
suppose-opposite = Cancellato. Se era impossibile, vale il contrario: { $note }
offer-note = Annota
note-allowed =
    { $form ->
       *[anything] qualsiasi simbolo
        [nothing] nessun simbolo
        [only] { $symbols }
        [except] tutto tranne { $symbols }
    }
note-position-is =
    { $form ->
       *[anything] Casella { $position }: qualsiasi simbolo
        [nothing] Casella { $position }: nessun simbolo
        [only] Casella { $position }: { $symbols }
        [except] Casella { $position }: tutto tranne { $symbols }
    }
note-range =
    { $form ->
       *[out] escluso
        [in] nel codice
        [exactly] esattamente { $least }
        [most] al massimo { $most }
        [least] almeno { $least }
        [between] da { $least } a { $most }
    }
note-symbol-is =
    { $form ->
       *[out] { $symbol } escluso
        [restored] { $symbol } ripristinato
        [in] { $symbol } nel codice
        [exactly]
            { $least ->
                [one] { $symbol } esattamente { $least } volta
               *[other] { $symbol } esattamente { $least } volte
            }
        [most]
            { $most ->
                [one] { $symbol } al massimo { $most } volta
               *[other] { $symbol } al massimo { $most } volte
            }
        [least]
            { $least ->
                [one] { $symbol } almeno { $least } volta
               *[other] { $symbol } almeno { $least } volte
            }
        [between] { $symbol } da { $least } a { $most } volte
    }
note-badge =
    { $form ->
       *[least] min { $least }
        [exactly] solo { $least }
        [most] max { $most }
        [between] { $least }–{ $most }
    }
note-all-but = non
note-means-count =
    { $form ->
       *[out] { $symbol } non è nel codice.
        [in] Il codice contiene { $symbol } almeno una volta.
        [exactly]
            { $least ->
                [one] Il codice contiene { $symbol } esattamente { $least } volta.
               *[other] Il codice contiene { $symbol } esattamente { $least } volte.
            }
        [most]
            { $most ->
                [one] Il codice contiene { $symbol } al massimo { $most } volta.
               *[other] Il codice contiene { $symbol } al massimo { $most } volte.
            }
        [least]
            { $least ->
                [one] Il codice contiene { $symbol } almeno { $least } volta.
               *[other] Il codice contiene { $symbol } almeno { $least } volte.
            }
        [between] Il codice contiene { $symbol } da { $least } a { $most } volte.
    }
note-means-struck = { $symbol } non è nella casella { $position }.
note-means-position =
    { $form ->
       *[anything] Clicca per prendere note sulla casella { $position }.
        [nothing] Le note non lasciano nulla per la casella { $position }.
        [only] La casella { $position } è { $symbols }.
        [except] La casella { $position } può essere tutto tranne { $symbols }.
    }
note-means-supposed = Questa è solo un’ipotesi.

card-spoken = { $figure } { $caption }
heard-new-game = Nuova partita
heard-game-resumed =
    { $rows ->
        [one] Partita con { $rows } riga giocata
       *[other] Partita con { $rows } righe giocate
    }
heard-symbol-placed = { $symbol } nella casella { $position }
heard-symbol-cleared = Niente nella casella { $position }
heard-held = Casella { $position } bloccata
heard-released = Casella { $position } sbloccata
heard-cursor = Casella { $position }, { $symbol }

share-heading =
    { $help ->
       *[unaided] Sidemind · { $board } · { $score }
        [assisted] Sidemind · { $board } · { $score } (con aiuti)
    }
share-daily-heading =
    { $help ->
       *[unaided] Sidemind, partita del giorno { $date } · { $board } · { $score }
        [assisted] Sidemind, partita del giorno { $date } · { $board } · { $score } (con aiuti)
    }
share-game-id = ID partita: { $id }
share-puzzle-heading =
    { $ending ->
       *[unaided] Enigma Sidemind · livello { $level } · Risolto senza aiuti
        [assisted] Enigma Sidemind · livello { $level } · Risolto con aiuti
        [late] Enigma Sidemind · livello { $level } · Risolto dopo un errore
        [unsolved] Enigma Sidemind · livello { $level } · Non risolto
    }
share-puzzle-id = ID enigma: { $id }
share-unfinished-game = Prima finisci la partita, poi condividi com’è andata.
share-unfinished-puzzle = Prima finisci l’enigma, poi condividi com’è andata.
share-nothing = Questo tipo di partita non ha un risultato da condividere.
copied-result = Risultato copiato. Non svela nulla.
copied-game-id = ID partita copiato: { $id }.
copied-puzzle-id = ID enigma copiato: { $id }.

ami-name = Ami
ami-has-hidden = Ho nascosto { $digits } cifre. Fai la tua mossa, poi premi Fatto.
ami-has-hidden-different = Ho nascosto { $digits } cifre diverse. Fai la tua mossa, poi premi Fatto.
ami-gave-up = Non c’è niente di male. Ecco che cosa avevo nascosto.
ami-hello = Ciao, sono Ami.
ami-has-no-voice = Questo sistema non ha una voce per Ami, che quindi si limiterà a scrivere.

desktop-entry-generic-name = Gioco del codice segreto
desktop-entry-comment = Decifra un codice mentre aspetti
desktop-entry-keywords = enigma;rompicapo;codice;logica;tori;mucche;numerello;
desktop-entry-new-game = Nuova partita
desktop-entry-jump = Salta

coach-is-on = Il coach conta i codici rimasti dopo ogni riga. Le partite contano come «con aiuti».
coach-is-stuck = Il coach è bloccato: { $cause }
theme-follows-later = Menu e finestre di dialogo si adegueranno al prossimo avvio di Sidemind.
sandbox-is-off = La sandbox di Chromium è disattivata per questa sessione.
command-is-cut-off = Il comando sidemind è scollegato: { $cause }
dialog-export = Esporta la cronologia
dialog-import = Importa una cronologia
install-move-first = Prima sposta Sidemind nella cartella Applicazioni.
install-done = Il comando sidemind ora è in /usr/local/bin.
install-refused = Il comando non è stato installato: il permesso non è stato concesso.
shortcut-no-way-back = Su Wayland questi tasti non richiamerebbero la finestra. Associa i tuoi a: sidemind toggle
shortcut-unusable = { $keys } non si può usare come scorciatoia.
shortcut-is-taken = { $keys } è già in uso. Scegline un’altra in Vista > Scorciatoia globale.
shortcut-types-character = { $keys } scrive un carattere su molte tastiere. Tieni premuto anche Maiusc.
shortcut-needed = { $keys } è già in uso: serve ad altri programmi. Tieni premuti sia Ctrl sia Alt.
shortcut-needed-mac = { $keys } è già in uso: serve ad altri programmi. Tieni premuti sia Cmd sia Opzione.

menu-project-key = P
menu-game-key = G
menu-view-key = V

ami-first-try = Al primo colpo! Non mi avrai sbirciato nei circuiti?
ami-last-try-1 = All’ultimissimo tentativo. Ti piacciono i colpi di scena.
ami-last-try-2 = Trovato, per un soffio. Poveri i miei chip!
ami-quick-win-1 = Di già? Avevo appena finito di nasconderlo.
ami-quick-win-2 = Che velocità. Devo trovare un nascondiglio migliore.
ami-win-1 = È proprio lui. Bel ragionamento!
ami-win-2 = Tutto nero. Adoro i finali eleganti.
ami-win-3 = Trovato! Non ho mai dubitato di te. Be’, quasi mai.
ami-loss-1 = Finiti i tentativi, non il talento. Ecco che cosa nascondevo.
ami-loss-2 = Questo ti è sfuggito. Guardalo, poi prenditi la rivincita.
ami-one-try-left-1 = Resta un tentativo. Con calma: ho tutto il giorno.
ami-one-try-left-2 = Arriva l’ultimo tentativo. Rileggi bene ogni riga.
ami-all-white-1 = Gli invitati ci sono tutti, ma nessuno sulla sedia giusta.
ami-all-white-2 = Tutto bianco. È ora di spostare i mobili.
ami-all-found = Un quadretto per ogni piolo. Ora, i posti a tavola.
ami-full-box = Il riquadro è pieno. Gli manca solo un po’ di nero.
ami-one-short-1 = Tutti a posto tranne uno. Comincio ad agitarmi.
ami-one-short-2 = Un solo piolo è sbagliato. Quale? Ho la bocca cucita.
ami-one-short-3 = Ne manca solo uno. Fuoco, fuoco!
ami-empty-box-1 = Neanche un quadretto. Pensa a quanto puoi escludere!
ami-empty-box-2 = Un riquadro vuoto, ma che la dice lunga.
ami-empty-box-3 = Niente di niente. Conta anche sapere che cosa non è.
ami-same-clue-1 = Ancora questa risposta. Confronta le due righe e capirai.
ami-same-clue-2 = Stessa risposta di prima. La coerenza è il mio forte.
ami-most-blacks-1 = Il tuo record di quadretti neri. Fuochino!
ami-most-blacks-2 = Mai così tanti al posto giusto. Continua pure.
ami-most-squares-1 = Il tuo riquadro più pieno finora. Qualcosa funziona.
ami-most-squares-2 = Più quadretti di ogni riga precedente. L’ho notato.
ami-two-tries-left = Restano due tentativi. Per te, bastano e avanzano.
ami-fewer-squares-1 = Meno quadretti di prima. Anche questo dice qualcosa.
ami-fewer-squares-2 = Il riquadro si svuota, e tu ne sai di più.
ami-only-white-1 = Solo bianco: idea giusta, indirizzo sbagliato.
ami-only-white-2 = Stavolta niente a posto, ma hai una pista.
ami-only-black = Nero senza bianco. Quello che hai è al posto giusto.
ami-no-white = Nessun bianco da spostare. Che ordine!
ami-both-colours-1 = Qualcuno si è sistemato, qualcuno è ancora a spasso.
ami-both-colours-2 = Bianco e nero insieme. Elegante, come un pianoforte.

technique-empty-row = Riga vuota
technique-count-blacks = Conta i neri
technique-count-squares = Conta i quadretti
technique-no-whites = Nessun bianco
technique-add-rows = Somma le righe
technique-one-of = Uno di questi
technique-compare-rows = Confronta le righe
technique-suppose = Ipotesi

nudge =
    { $count ->
        [one] Prova «{ $technique }» sulla riga { $rows }. Premi ancora Aiuto per vedere il passaggio.
       *[other] Prova «{ $technique }» sulle righe { $rows }. Premi ancora Aiuto per vedere il passaggio.
    }
nudge-without-rows = Prova «{ $technique }» sulle tue note. Premi ancora Aiuto per vedere il passaggio.
nudge-notes = Le tue note dicono già di più. Premi ancora Aiuto per vedere il passaggio.
nudge-nothing = Ora dalle righe non segue nulla di semplice. Premi ancora Aiuto per avere una mossa.
nudge-solved = Le tue note lasciano un solo codice. Premi ancora Aiuto per vederlo.
hint-step = Passo { $number }

proof-number =
    { $count ->
        [0] zero
        [1] uno
        [2] due
        [3] tre
        [4] quattro
        [5] cinque
       *[6] sei
    }
proof-blacks =
    { $count ->
        [0] zero neri
        [one] un nero
       *[other] { $number } neri
    }
proof-whites =
    { $count ->
        [0] zero bianchi
        [one] un bianco
       *[other] { $number } bianchi
    }
proof-squares =
    { $count ->
        [0] zero quadretti
        [one] un quadretto
       *[other] { $number } quadretti
    }
proof-pegs =
    { $count ->
        [1] { $symbol }
        [2] due { $symbol }
        [3] tre { $symbol }
        [4] quattro { $symbol }
        [5] cinque { $symbol }
       *[6] sei { $symbol }
    }
proof-pegs-at-least =
    { $count ->
        [2] almeno due { $symbol }
        [3] almeno tre { $symbol }
        [4] almeno quattro { $symbol }
        [5] almeno cinque { $symbol }
       *[6] almeno sei { $symbol }
    }
proof-copy =
    { $copy ->
        [1] { $symbol }
        [2] un secondo { $symbol }
        [3] un terzo { $symbol }
        [4] un quarto { $symbol }
        [5] un quinto { $symbol }
       *[6] un sesto { $symbol }
    }
proof-only-for = solo { $symbol } per la casella { $position }

fact-is =
    { $count ->
        [one] la casella { $positions } è { $symbols }
       *[other] le caselle { $positions } sono, nell’ordine, { $symbols }
    }
fact-several = { $first }; inoltre { $last }
fact-list = { $first }, { $next }
fact-all-are = le caselle { $positions } sono { $symbol }
fact-is-not = la casella { $position } non è { $symbols }
fact-not-in = { $symbol } non è nella casella { $positions }
fact-has = il codice contiene { $pegs }
fact-out =
    { $count ->
        [one] { $symbols } è escluso
       *[other] { $symbols } sono esclusi
    }
fact-no-more =
    { $copy ->
        [2] non c’è un secondo { $symbols }
        [3] non c’è un terzo { $symbols }
        [4] non c’è un quarto { $symbols }
        [5] non c’è un quinto { $symbols }
       *[6] non c’è un sesto { $symbols }
    }
fact-nowhere-else = { $symbol } non è in nessun’altra casella
fact-only-in = { $symbol } può stare solo nella casella { $positions }
fact-nothing-else = il codice non contiene altro
fact-all-in = il codice li contiene tutti
fact-none-in-place = nessuno dei suoi pioli è al posto giusto
fact-others-misplaced = gli altri suoi pioli non sono neri

reason-last-place =
    { $count ->
        [one] { $symbol } è nel codice e gli resta una sola casella
       *[other] Il codice contiene { $number } { $symbol } e per loro restano solo { $number } caselle
    }
reason-all-placed =
    { $count ->
        [one] Un { $symbol } è già collocato e { $noMore }
       *[other] Abbiamo collocato { $number } { $symbol } e { $noMore }
    }
reason-placed-once = { $symbol } è già collocato e il codice non ha doppioni
reason-code-full = L’intero codice è formato da { $pegs }
reason-only-left = Per riempire il codice restano solo { $pegs }
reason-no-squares = La riga { $row } non ha quadretti
reason-no-blacks = La riga { $row } non ha neri
reason-blacks-found =
    { $count ->
        [one] La casella { $positions } dà alla riga { $row } il suo unico nero
       *[other] Le caselle { $positions } danno alla riga { $row } i suoi { $blacks }
    }
reason-blacks-needed =
    { $count ->
        [one] Solo un piolo della riga { $row } può ancora darle il suo nero
       *[other] Solo { $number } pioli della riga { $row } possono ancora darle i suoi { $number } neri
    }
reason-squares-found =
    { $count ->
        [one] L’unico quadretto della riga { $row } è preso da { $pegs }
       *[other] I { $squares } della riga { $row } sono presi da { $pegs }
    }
reason-squares-needed = Per avere { $squares }, la riga { $row } ha bisogno di { $pegs }
reason-all-scored = Ogni piolo della riga { $row } ha dato un quadretto
reason-no-squares-without = Senza { $symbol }, nessun piolo della riga { $row } potrebbe dare un quadretto
reason-too-few-squares =
    { $copies ->
        [0] Senza { $symbol }, la riga { $row } avrebbe al massimo { $squares }
        [one] Con un solo { $symbol }, la riga { $row } avrebbe al massimo { $squares }
       *[other] Con solo { $number } { $symbol }, la riga { $row } avrebbe al massimo { $squares }
    }
reason-too-many-squares =
    { $copies ->
        [one] Con { $symbol } nel codice, la riga { $row } avrebbe almeno { $squares }
       *[other] Con { $number } { $symbol }, la riga { $row } avrebbe almeno { $squares }
    }
reason-cannot-be-black = La riga { $row } non ha bianchi e non può avere neri per { $pegs }
reason-must-be-black = La riga { $row } non ha bianchi e il codice contiene { $pegs }
reason-spare-copy =
    La riga { $row } non ha bianchi e, quanto ai neri, i suoi { $symbol } ne danno al massimo { $number }
reason-no-whites = La riga { $row } non ha bianchi
reason-no-whites-and-limit = La riga { $row } non ha bianchi e { $noMore } da mettere altrove
reason-row-and-pegs-fill =
    La riga { $row } ha { $squares }: aggiungendo { $pegs } si arriva a tutti e { $number } i pioli del codice
reason-rows-share-none =
    { $noun ->
       *[letter] Le righe { $rows } non hanno lettere in comune e totalizzano { $squares }
        [digit] Le righe { $rows } non hanno cifre in comune e totalizzano { $squares }
    }
reason-rows-share-none-left =
    { $noun ->
       *[letter] Le righe { $rows } non hanno in comune lettere possibili e totalizzano { $squares }
        [digit] Le righe { $rows } non hanno in comune cifre possibili e totalizzano { $squares }
    }
reason-pegs-fill-too = Con { $pegs } si arriva a tutti e { $number } i pioli del codice
reason-count-stays = Aggiungere { $added } alla lista non fa salire il conto
reason-count-rises = Aggiungere { $added } alla lista fa salire il conto di { $number }
reason-count-rises-by-swap = Sostituire { $lost } con { $added } nella lista fa salire il conto di { $number }
reason-one-apart-tie = Le righe { $rows } differiscono solo nella casella { $position } e hanno lo stesso numero di neri
reason-one-apart-gain =
    Le righe { $rows } differiscono solo nella casella { $position } e la riga { $row } ha un nero in più
reason-no-blacks-there-either = Allora lì non ne ha nemmeno la riga { $row }
reason-few-blacks-elsewhere =
    { $gain ->
        [one] Nelle altre caselle, solo un piolo della riga { $row } può essere nero
       *[other] Nelle altre caselle, solo { $number } pioli della riga { $row } possono essere neri
    }

proof-reason-so = { $reason }, quindi { $conclusion }.
proof-so = Quindi { $conclusion }.
proof-leaves = Così resta { $choices }.
proof-leaves-one-each =
    { $noun ->
       *[letter] Con una sola lettera rimasta in ciascuna, { $facts }.
        [digit] Con una sola cifra rimasta in ciascuna, { $facts }.
    }
proof-choice = In base alla riga { $row }, il codice ha esattamente { $number } di questi: { $copies }.
proof-squares-taken = Il codice contiene { $pegs }, il che spiega { $number } dei quadretti della riga { $row }.
proof-choice-of-rest = Quindi il codice ha anche esattamente { $number } di questi: { $copies }.
proof-match-and-tie =
    { $count ->
        [one] Le righe { $rows } coincidono nella casella { $positions }, e hanno lo stesso numero di neri.
       *[other] Le righe { $rows } coincidono nelle caselle { $positions }, e hanno lo stesso numero di neri.
    }
proof-no-blacks-elsewhere = La riga { $row } non ha neri nelle altre caselle.
proof-match-and-gain =
    { $count ->
        [one]
            Le righe { $rows } coincidono nella casella { $positions }, ma di neri la riga { $row } ne ha { $number } in
            più.
       *[other]
            Le righe { $rows } coincidono nelle caselle { $positions }, ma di neri la riga { $row } ne ha { $number } in
            più.
    }
proof-suppose = Ipotesi: { $fact }.
proof-suppose-was-wrong = È impossibile, quindi { $conclusion }.
break-too-many =
    { $earned ->
        [0] Allora la riga { $row } avrebbe { $amount } grazie a { $pegs }, ma non ne ha.
       *[other] Allora la riga { $row } avrebbe { $amount } grazie a { $pegs }, ma ne ha solo { $actual }.
    }
break-cannot-be-black = Allora il codice conterrebbe { $pegs }, senza che ciò possa dare neri alla riga { $row }.
break-too-many-whites =
    { $earned ->
        [0] Quindi la riga { $row } avrebbe almeno { $amount }, ma non ne ha.
       *[other] Quindi la riga { $row } avrebbe almeno { $amount }, ma ne ha solo { $actual }.
    }
break-too-few = Allora la riga { $row } avrebbe al massimo { $amount }, grazie a { $pegs }, ma ne ha { $actual }.
break-none-left = Allora non resta nessun piolo per dare { $amount } alla riga { $row }.
break-empty-position = Allora non resta nulla per la casella { $position }.
break-no-room =
    { $room ->
        [0] Allora il codice deve contenere { $pegs }, ma le note non ne ammettono.
       *[other] Allora il codice deve contenere { $pegs }, ma le note ne ammettono solo { $number }.
    }
break-too-many-pegs = Allora il codice deve contenere { $pegs }, ma ha solo { $number } pioli.
proof-cases-listed =
    { $count ->
        [one] Niente più passaggi semplici. Provando tutti i codici, resta solo { $codes }.
       *[other] Niente più passaggi semplici. Provando tutti i codici, restano solo { $codes }.
    }
proof-cases = Niente più passaggi semplici. Provando tutti i codici, risulta che { $facts }.

chance-one-in = 1 su { $count }
chance-nearly-certain = oltre il 99%
chance-percent = { $percent }%
signed-guesses =
    { $sign ->
        [plus] +{ NUMBER($size, minimumFractionDigits: 1) }
        [minus] −{ NUMBER($size, minimumFractionDigits: 1) }
       *[none] { NUMBER($size, minimumFractionDigits: 1) }
    }
coach-codes-left =
    { $count ->
        [one] { $count } codice rimasto
       *[other] { $count } codici rimasti
    }
survey-too-many = Restano { $count } codici. Si possono elencare da { $limit } in giù.
survey-one-code = Solo { $code } è compatibile.
survey-codes = { $count } compatibili: { $codes }
wrong-note-disproved = Hai annotato che { $note }, ma le risposte lo smentiscono. Nota cancellata.
wrong-note-unproved = Hai annotato che { $note }, ma le risposte non lo dimostrano. Nota cancellata.

advice-best = { $guess } è l’ideale.
advice-estimate = { $guess } sembra l’ideale.
advice-may-win =
    { $worst ->
        [one] Se non vince, la risposta lascia al più { $worst } codice su { $remaining }.
       *[other] Se non vince, la risposta lascia al più { $worst } codici su { $remaining }.
    }
advice-cannot-win =
    { $worst ->
        [one] Non può vincere ora, ma lascia al più { $worst } codice su { $remaining }.
       *[other] Non può vincere ora, ma lascia al più { $worst } codici su { $remaining }.
    }
advice-chance = Probabilità di vincere nei tentativi rimasti: { $chance }.
offer-guess = Usalo
suggestion-only-code = { $guess } è l’unico codice compatibile con tutte le risposte.
suggestion-no-tries =
    { $claim ->
       *[best] { $guess } è l’ideale, ma non restano tentativi.
        [best-estimate] { $guess } è l’ideale (stima), ma non restano tentativi.
        [probe] { $guess } non è il codice, ma divide meglio i rimasti; però non restano tentativi.
        [probe-estimate] { $guess } non è il codice, ma divide meglio i rimasti (stima); però non restano tentativi.
    }
suggestion-chance =
    { $claim ->
       *[best] { $guess } è l’ideale. Probabilità di vincere: { $chance }.
        [best-estimate] { $guess } è l’ideale (stima). Probabilità di vincere: { $chance }.
        [probe] { $guess } non è il codice, ma divide meglio i rimasti. Probabilità di vincere: { $chance }.
        [probe-estimate]
            { $guess } non è il codice, ma divide meglio i rimasti (stima). Probabilità di vincere: { $chance }.
    }
suggestion-probe =
    { $claim ->
       *[probe] { $guess } non è il codice, ma divide meglio i rimasti: ne lascia al massimo { $worst }.
        [probe-estimate]
            { $guess } non è il codice, ma divide meglio i rimasti (stima): ne lascia al massimo { $worst }.
    }
suggestion-tries-short =
    { $claim ->
       *[best] { $guess } è l’ideale: ne lascia al massimo { $worst }, ma i tentativi sono pochi.
        [best-estimate] { $guess } è l’ideale (stima): ne lascia al massimo { $worst }, ma i tentativi sono pochi.
    }
suggestion-guesses-to-go =
    { $claim ->
       *[best]
            { $guess } è l’ideale: ne lascia al massimo { $worst }, con ancora
            { NUMBER($guesses, minimumFractionDigits: 1) } mosse da fare.
        [best-estimate]
            { $guess } è l’ideale (stima): ne lascia al massimo { $worst }, con ancora
            { NUMBER($guesses, minimumFractionDigits: 1) } mosse da fare.
    }

page-number = { NUMBER($value) }
page-thinking = Calcolo in corso

about-title = Sidemind { $version }
about-summary = Un piccolo gioco di codici segreti per ingannare l’attesa. Fa rivivere due giochi per Amiga.
about-wbmind = Di Sophocles Metsis, 1994. Ci ha dato le lettere, i riquadri delle risposte e «Salta».
about-masterbrain = Di Dana McPhee, Tourmaline Software, 1988. Ci ha dato le cifre, e Ami.
about-licences = Licenze
about-licence = Sidemind ha licenza MIT e non contiene codice né testi di nessuno dei due giochi.
about-fonts = I suoi caratteri, Atkinson Hyperlegible Next e Figtree, sono sotto SIL Open Font License.

challenge-title = Sfida qualcuno
challenge-instructions = Scegli un codice per { $board } e invia il suo ID. L’ID non mostra il codice.
challenge-your-code = Il tuo codice
challenge-copy-id = Copia l’ID

custom-title = Tavola su misura
custom-positions = Caselle
custom-symbols = Simboli
custom-tries = Tentativi
custom-repeats = Doppioni
custom-repeats-allowed = Ammessi
custom-repeats-none = Nessuno
custom-layout = Stile
custom-layout-letters = Lettere
custom-layout-digits = Cifre
custom-clues = Risposte
custom-clues-standard = Standard
custom-clues-1994 = 1994
custom-code-count = { NUMBER($count) } codici, con { $symbols }.
custom-play = Gioca

play-id-title = Gioca un ID partita
play-id-field = ID partita
play-id-placeholder = XXXX-XXXX
play-id-instructions =
    Digita un ID, o incolla un intero messaggio che ne contiene uno. Sostituisce la partita in corso sulla sua tavola.
play-id-play = Gioca

help-title = Come si gioca
help-goal =
    { $noun ->
       *[letter]
            { $tries ->
                [one] Trova il codice nascosto di { $positions } lettere tra ~{ $symbols }~ in { $tries } tentativo.
               *[other] Trova il codice nascosto di { $positions } lettere tra ~{ $symbols }~ in { $tries } tentativi.
            }
        [digit]
            { $tries ->
                [one] Trova il codice nascosto di { $positions } cifre tra ~{ $symbols }~ in { $tries } tentativo.
               *[other] Trova il codice nascosto di { $positions } cifre tra ~{ $symbols }~ in { $tries } tentativi.
            }
    }
help-repeats =
    { $noun ->
       *[letter] Una lettera può comparire più volte.
        [digit] Una cifra può comparire più volte.
    }
help-no-repeats =
    { $noun ->
       *[letter] Una lettera non compare mai due volte.
        [digit] Una cifra non compare mai due volte.
    }
help-clues =
    { $noun ->
       *[letter]
            Ogni mossa dà un quadretto *nero* per ogni lettera al posto giusto, poi uno *bianco* per ogni altra che è
            nel codice, ma altrove. I quadretti non dicono quali.
        [digit]
            Ogni mossa dà un quadretto *nero* per ogni cifra al posto giusto, poi uno *bianco* per ogni altra che è nel
            codice, ma altrove. I quadretti non dicono quali.
    }
help-example-heading = Un esempio
help-example-code = `{ $code }` è nascosto
help-example-code-spoken = Supponi che il codice sia { $code }
help-example-guess-spoken = { $guess } dà { $clue }
help-example-one-of-each = { $placed } è al posto giusto, { $misplaced } no.
help-example-repeats = Il codice ha un solo { $first } e un solo { $second }: ognuno conta una volta.
help-example-nothing = Nessuno di questi è nel codice.
help-1994-heading = Risposte del 1994
help-1994 =
    Su questa tavola, una lettera fuori posto dà un bianco se il codice la contiene e se non ha dato neri da nessuna
    parte, per quante volte tu la ripeta.
help-mouse-heading = Mouse
help-mouse-wbmind =
    Clicca una lettera per inserirla, e di nuovo per avanzare. Clicca una casella per sceglierla, e di nuovo per
    cambiarne la lettera. Clicca il riquadro per avere la risposta.
help-mouse-one-click =
    Clicca una lettera per inserirla e avanzare. Clicca una casella per sceglierla, e di nuovo per cambiarne la lettera.
    Clicca il riquadro per avere la risposta.
help-mouse-masterbrain =
    Clicca una cifra per inserirla e avanzare. Clicca il numero di una casella per tornarci. Clicca Fatto per avere la
    risposta.
help-mouse-more =
    { $noun ->
       *[letter]
            Trascina un piolo in una casella, o fuori. Clicca una riga precedente per riusarla. Un clic destro blocca
            una casella o esclude una lettera.
        [digit]
            Trascina un piolo in una casella, o fuori. Clicca una riga precedente per riusarla. Un clic destro blocca
            una casella o esclude una cifra.
    }
help-notes-heading = Note
help-notes =
    { $noun ->
       *[letter]
            Clicca un *?* per prendere note su quella casella. Poi scegli una lettera per barrarla o fissarla lì, oppure
            per segnarla fuori dal codice o dentro. Da tastiera, Sinistra e Destra scelgono la casella, Giù e Su lo
            strumento, e Maiusc con una lettera la fissa. Le note non contano mai come aiuti.
        [digit]
            Clicca un *?* per prendere note su quella casella. Poi scegli una cifra per barrarla o fissarla lì, oppure
            per segnarla fuori dal codice o dentro. Da tastiera, Sinistra e Destra scelgono la casella, Giù e Su lo
            strumento, e Maiusc con una cifra la fissa. Le note non contano mai come aiuti.
    }
help-hints-heading = Aiuti
help-hints =
    La prima volta che lo premi, Aiuto dice dove guardare. La seconda dà il passaggio e lo scrive nelle tue note. Esc
    chiude l’aiuto. Con un aiuto la partita conta come «con aiuti», e questo interrompe la serie. Prima ricevi un
    avviso.
help-puzzles-heading = Enigmi
help-puzzles =
    Clicca il nome della tavola e scegli un livello. Un solo codice soddisfa le righe, e hai un solo tentativo.
    Dal tuo livello in su, ogni enigma risolto senza aiuto vale un punto, e con tre punti sali di livello.
help-daily-heading = La partita del giorno
help-daily =
    Clicca il nome della tavola per trovare le altre tavole e la partita di oggi, uguale per tutti. Un pallino lì indica
    che ti sta aspettando.
help-jobs-heading = Processi
help-jobs =
    Attiva *Segui i comandi lunghi* nelle Impostazioni, e ogni comando che aspetti compare sopra la tavola. Oppure metti
    `sidemind run` davanti a un comando.

help-keys-heading = Tasti
help-key-symbols-does = Inserisci e avanza
help-key-left-right = Sinistra, Destra
help-key-left-right-does = Cambia casella
help-key-down-up = Giù, Su
help-key-down-up-does =
    { $noun ->
       *[letter] Cambia lettera
        [digit] Cambia cifra
    }
help-key-backspace = Backspace
help-key-backspace-does = Cancella
help-key-enter = Invio
help-key-enter-does = Vedi la risposta
help-key-space = Spazio
help-key-space-does = Blocca la casella
key-ctrl = Ctrl
key-shift = Maiusc
help-key-escape = Esc
help-key-escape-does = Torna, o riduci a icona
help-key-menus = Alt+{ menu-project-key }, { menu-game-key }, { menu-view-key }
help-key-menus-does = Apri un menu
help-key-global-does = Mostra o nascondi

reasons-title = Motivi
reasons-now-possible = Ora possibili: { $codes }

review-title = Analisi
review-skill = abilità, su 100
review-skill-estimated = abilità, stimata
review-luck = fortuna, in mosse
review-key-move = La riga { $row } ha contato di più.
review-well-played = Ben giocato.
review-well-played-so-far = Ben giocato, fin lì.
review-try-again = Riprova da qui
review-code = `{ $code }` era il codice
review-select-row = Scegli una riga per vedere da dove vengono i suoi quadretti.
review-bar-title = Da { $before } a { $after }
review-bar-left = ancora { NUMBER($count) }
review-bar-solved = risolto

trace-nothing = Rispetto a { $code }: nessuno di questi ne fa parte.
trace-blacks =
    { $blackCount ->
        [one] Rispetto a { $code }: nero per il piolo { $blacks }.
       *[other] Rispetto a { $code }: nero per i pioli { $blacks }.
    }
trace-whites =
    { $whiteCount ->
        [one] Rispetto a { $code }: bianco per il piolo { $whites }.
       *[other] Rispetto a { $code }: bianco per i pioli { $whites }.
    }
trace-both =
    { $blackCount ->
        [one]
            { $whiteCount ->
                [one] Rispetto a { $code }: nero per il piolo { $blacks }; bianco per il piolo { $whites }.
               *[other] Rispetto a { $code }: nero per il piolo { $blacks }; bianco per i pioli { $whites }.
            }
       *[other]
            { $whiteCount ->
                [one] Rispetto a { $code }: nero per i pioli { $blacks }; bianco per il piolo { $whites }.
               *[other] Rispetto a { $code }: nero per i pioli { $blacks }; bianco per i pioli { $whites }.
            }
    }

verdict-gave-up-win = { $guess } ha sprecato una vittoria che { $best } rendeva certa.
verdict-lower-chance = Probabilità di vincere: { $chance } con { $guess }, contro { $bestChance } con { $best }.
verdict-missed-only-code = Solo { $best } era compatibile con le risposte.
verdict-wasted-last-try = Era il tuo ultimo tentativo, e { $guess } non poteva essere il codice.
verdict-nothing-new =
    { $bestCount ->
        [one] { $guess } non poteva dirti nulla di nuovo; { $best } lascia al massimo { $bestCount } codice.
       *[other] { $guess } non poteva dirti nulla di nuovo; { $best } lascia al massimo { $bestCount } codici.
    }
verdict-leaves-more =
    { $count ->
        [one] { $guess } poteva lasciare { $count } codice; { $best } ne lascia al massimo { $bestCount }.
       *[other] { $guess } poteva lasciare { $count } codici; { $best } ne lascia al massimo { $bestCount }.
    }
verdict-ruled-out = { $best } poteva essere il codice; { $guess } no, in base alla riga { $row }.
verdict-contradicts =
    La riga { $row } aveva escluso { $guess }. Con quel codice avrebbe { $supposed }, anziché { $clue }.
verdict-fewer-groups =
    { $groups ->
        [one] { $guess } divide { $codes } codici in { $groups } gruppo; { $best } in { $bestGroups }.
       *[other] { $guess } divide { $codes } codici in { $groups } gruppi; { $best } in { $bestGroups }.
    }
verdict-harder-to-tell = I codici lasciati da { $best } sono più facili da distinguere.
verdict-saves = { $best } risparmia in media { NUMBER($guesses, minimumFractionDigits: 1) } mosse.
verdict-saves-estimate = { $best } risparmia in media circa { NUMBER($guesses, minimumFractionDigits: 1) } mosse.
verdict-only-code = L’unico codice rimasto.
verdict-perfect-probe = Una mossa esplorativa perfetta.
verdict-good-probe = Una buona mossa esplorativa.
verdict-best = Mossa ideale.
verdict-best-estimate = Mossa ideale, secondo una stima.
verdict-cracked = Trovato.
verdict-good = Una buona mossa.
verdict-fair-clue = Risposta nella media.
verdict-lucky-clue = Risposta fortunata, { $guesses }.
verdict-unlucky-clue = Risposta sfortunata, { $guesses }.
verdict-biggest-cut =
    { $before ->
        [one] La riga { $row } ti ha detto di più: { $guess } ha portato da { $before } codice a { $after }.
       *[other] La riga { $row } ti ha detto di più: { $guess } ha portato da { $before } codici a { $after }.
    }

settings-title = Impostazioni
settings-group-play = Gioco
settings-group-window = Finestra
settings-group-jobs = Processi
switch-coach = Coach
switch-coach-description =
    Conta i codici rimasti e segna le righe che la tua mossa contraddice. Le partite contano come «con aiuti».
switch-advanceAfterPick = Avanza dopo ogni scelta
switch-advanceAfterPick-description = Un solo clic inserisce una lettera e avanza.
switch-amiEverywhere = Ami commenta su ogni tavola
switch-amiEverywhere-description = Non solo su MasterBrain.
switch-amiSpeaks = Ami parla
switch-amiSpeaks-description = Con la voce del sistema.
switch-alwaysOnTop = Sempre in primo piano
switch-alwaysOnTop-description = La finestra resta sopra il tuo lavoro.
switch-everyWorkspace = Su ogni spazio di lavoro
switch-everyWorkspace-description = Ti segue quando lo cambi.
switch-overFullScreen = Sopra le app a schermo intero
switch-overFullScreen-description = Nasconde l’icona nel Dock.
switch-comeAndGo = Va e viene con i processi
switch-comeAndGo-description = Un processo lungo mostra una riga sottile con nome e tempo. Non prende mai la tastiera.
switch-followDownloads = Segui i download
switch-followDownloads-description = Un download del browser nella cartella Download compare come processo.
switch-chime = Suona a fine processo
switch-chime-description = Il suono sale se riesce, scende se fallisce.

shortcut-page-title = Scorciatoia globale
shortcut-page-summary = Da qualsiasi applicazione nasconde la finestra e la richiama, pronta per digitare.
shortcut-page-field = Premi altri tasti per cambiarla
shortcut-page-off = Disattivata
shortcut-page-desktop-keys = Se il tuo desktop gestisce da sé le scorciatoie, fagli eseguire `sidemind toggle`.
shortcut-page-default = Predefinita
shortcut-page-turn-off = Disattiva
shortcut-page-in-use = Sidemind usa già questi tasti per «{ $command }».

statistics-title = Statistiche
statistics-empty = Finisci una partita, e comparirà qui.
statistics-board = Tavola
statistics-puzzles = Enigmi
statistics-played = in tutto
statistics-won = vinte
statistics-streak = serie
statistics-unaided = senza aiuti
statistics-level = livello su { $top }
statistics-only-unaided = Qui sotto contano solo le prime prove senza aiuti.
statistics-best-streak = Serie migliore
statistics-daily-streak = Serie giornaliera
statistics-daily-streak-value = { $current } (record { $best })
statistics-average = La tua media
statistics-average-value = { NUMBER($guesses, minimumFractionDigits: 2) } mosse
statistics-fastest = Vittoria più rapida
statistics-time = Tempo di gioco
statistics-best-level = Livello massimo
statistics-solved-with-hints = Risolti con aiuti
statistics-missed = Sbagliati
statistics-assisted = Con aiuti
statistics-given-up = Rinunce
statistics-abandoned = Abbandoni
statistics-replayed = Repliche
statistics-guesses-heading = Mosse necessarie
statistics-no-wins = Vinci una partita senza aiuti, e comparirà qui.
statistics-no-unaided-wins = Finora hai vinto con aiuti o rigiocando. Il grafico conta solo le vittorie senza aiuti.
statistics-skill-heading = Abilità nel tempo
statistics-kept-out-heading = Fuori dai record
statistics-recent-heading = Partite recenti
statistics-tag-daily = del giorno
statistics-tag-assisted = con aiuti
statistics-tag-replayed = rigiocata

chart-guesses-spoken =
    Vittorie per numero di mosse: { $wins }; gioco ideale
    { NUMBER($par, minimumFractionDigits: 2, maximumFractionDigits: 2) }
chart-guesses-spoken-no-par = Vittorie per numero di mosse: { $wins };
chart-wins = { NUMBER($count, useGrouping: 0) } in { $guesses }
chart-par = gioco ideale { NUMBER($par, minimumFractionDigits: 2, maximumFractionDigits: 2) }
chart-thousands = { $count }k
chart-skill-spoken = Abilità, dalla partita meno recente: { $skills }

window-wayland-limits = Wayland non lascia che le finestre restino in primo piano o saltino. Serve XWayland.
window-jump-refused = Questo desktop dispone da sé le finestre, e non ha lasciato saltare questa.
window-jumped-to-corner = Salto all’angolo successivo
window-jumped-to-monitor = Salto al monitor { $number } di { $count }

job-elapsed = { $elapsed }
job-needs-you = Ha bisogno di te
job-on-time = { $elapsed } su circa { $usual }
job-overdue = { $elapsed }, ritarda ({ $usual })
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
        [passed] riuscito in { $duration }
        [failed] errore { $exitCode } dopo { $duration }
        [interrupted] interrotto dopo { $duration }
        [stopped] sospeso dopo { $duration }
        [finished] finito in { $duration }
       *[lost] perso dopo { $duration }
    }
job-label-and-result =
    { $how ->
        [passed] { $label } riuscito in { $duration }
        [failed] { $label } fallito (errore { $exitCode }) dopo { $duration }
        [interrupted] { $label } interrotto dopo { $duration }
        [stopped] { $label } sospeso dopo { $duration }
        [finished] { $label } finito in { $duration }
       *[lost] { $label } perso dopo { $duration }
    }
job-ended-during-play =
    { $how ->
        [passed] Il processo è riuscito in { $duration }. Esc ti riporta al lavoro.
        [failed] Il processo è fallito (errore { $exitCode }) dopo { $duration }. Esc ti riporta al lavoro.
        [interrupted] Il processo è stato interrotto dopo { $duration }. Esc ti riporta al lavoro.
        [stopped] Il processo è stato sospeso dopo { $duration }. Esc ti riporta al lavoro.
        [finished] Il processo è finito in { $duration }. Esc ti riporta al lavoro.
       *[lost] Il processo è stato perso di vista dopo { $duration }. Esc ti riporta al lavoro.
    }
job-asks-during-play = Il processo ha bisogno di te. Esc ti riporta al lavoro.

job-dismiss = Rimuovi
job-go-to = Vai lì
ticker-play = Gioca
ticker-quiet = Silenzio per un’ora
job-progress-bar = Avanzamento
job-end-time = Ora di fine
jobs-title = Processi
jobs-earlier = Oggi, in precedenza
jobs-dismiss-all = Rimuovi tutti i risultati
jobs-other-ways =
    Per un solo comando, mettigli davanti `sidemind run`. Per uno già avviato, usa `sidemind watch` con il suo nome.
    Dalle Impostazioni puoi seguire anche i download.
jobs-downloads-unreadable = Impossibile seguire la cartella Download: { $cause }.

store-cannot-save = Impossibile salvare: { $cause }. Puoi continuare a giocare.
store-file-newer = { $file } viene da un Sidemind più recente, quindi non vi si salva nulla.
store-file-unreadable = { $file } non è leggibile ({ $cause }), quindi non vi si salva nulla.
store-file-set-aside = { $file } era danneggiato, quindi è stato messo da parte: { $cause }.
store-file-mistake = { $file }: { $cause }. Si usa tutto ciò che è leggibile.
store-copy-unreadable = Le partite in { $file } non vengono usate: { $cause }.
store-file-stuck = { $file } è danneggiato e non si può spostare, quindi non vi si salva nulla.
store-cannot-add-to-history = Impossibile aggiungere alla cronologia: { $cause }.
store-cannot-add-to-file = Impossibile aggiungere a { $file }: { $cause }.

left-out-unreadable =
    { $count ->
        [one] Non è stato possibile leggere { $count } riga della cronologia.
       *[other] Non è stato possibile leggere { $count } righe della cronologia.
    }
left-out-newer =
    { $count ->
        [one] { $count } risultato di un Sidemind più recente è conservato, ma non contato.
       *[other] { $count } risultati di un Sidemind più recente sono conservati, ma non contati.
    }

exchange-games =
    { $games ->
        [one] { $games } partita
       *[other] { $games } partite
    }
exchange-games-and-puzzles =
    { $games ->
        [one]
            { $puzzles ->
                [one] { $games } partita e { $puzzles } enigma
               *[other] { $games } partita e { $puzzles } enigmi
            }
       *[other]
            { $puzzles ->
                [one] { $games } partite e { $puzzles } enigma
               *[other] { $games } partite e { $puzzles } enigmi
            }
    }
export-done = Hai esportato { $records }.
# Right for any number.
exchange-leaves-out-newer = Risultati di un Sidemind più recente tralasciati: { $count }.
export-too-large = Supera i 500 MB, troppo per l’importazione; copia invece history.jsonl e puzzles.jsonl.
export-no-folder = La cartella dei dati { $folder } non esiste, quindi non è stato esportato nulla.
export-cannot-write = Impossibile scrivere { $file }: { $cause }.
# Right for any number.
export-would-lose = { $file } non è stato sostituito. Risultati che andrebbero persi: { $count }.
export-import-first = Prima importalo, o scegli un altro nome.
export-import-json-first = Prima importa la loro esportazione JSON, o cambia nome.
export-over-other-file = { $file } non è stato sostituito: non è un’esportazione { $format } che Sidemind sa leggere.
import-done = Hai importato { $records }.
import-done-updated =
    { $updated ->
        [one] Hai importato { $records }; { NUMBER($updated, useGrouping: 0) } aggiornamento.
       *[other] Hai importato { $records }; { NUMBER($updated, useGrouping: 0) } aggiornamenti.
    }
import-done-known =
    { $known ->
        [one] Hai importato { $records }; { NUMBER($known, useGrouping: 0) } già presente.
       *[other] Hai importato { $records }; { NUMBER($known, useGrouping: 0) } già presenti.
    }
import-done-updated-known =
    { $updated ->
        [one]
            { $known ->
                [one]
                    Hai importato { $records }; { NUMBER($updated, useGrouping: 0) } aggiornamento;
                    { NUMBER($known, useGrouping: 0) } già presente.
               *[other]
                    Hai importato { $records }; { NUMBER($updated, useGrouping: 0) } aggiornamento;
                    { NUMBER($known, useGrouping: 0) } già presenti.
            }
       *[other]
            { $known ->
                [one]
                    Hai importato { $records }; { NUMBER($updated, useGrouping: 0) } aggiornamenti;
                    { NUMBER($known, useGrouping: 0) } già presente.
               *[other]
                    Hai importato { $records }; { NUMBER($updated, useGrouping: 0) } aggiornamenti;
                    { NUMBER($known, useGrouping: 0) } già presenti.
            }
    }
import-refused = Impossibile importare { $file }: { $cause }.
import-wrong-line = Riga { $line }: { $cause }.

export-over-own-file = è uno dei file di Sidemind
import-is-not-a-file = non è un file
import-is-too-large = supera i 500 MB
import-is-empty = è vuoto
import-is-not-text = non è né testo UTF-8 né UTF-16 con indicatore dell’ordine dei byte
import-is-csv = è un’esportazione in CSV, e si può importare solo JSON
import-is-saved-games = contiene partite in corso; mettilo nella cartella dei dati come games-copy.json
import-has-no-games = games: manca
import-not-a-list = { $field }: non è una lista
import-wrong-game = partita { $number }: { $cause }
import-wrong-puzzle = enigma { $number }: { $cause }
json-cut-short = non è JSON valido (è troncato)
json-mistake = non è JSON valido (c’è un errore alla riga { $line })
json-spare-comma = non è JSON valido (c’è una virgola di troppo alla riga { $line })
json-too-deep = ha più di { $depth } livelli di annidamento
json-no-game = ha { $characters } caratteri che non formano una partita
format-no-version = non ha una versione del formato
format-newer = viene da un Sidemind più recente (formato { $version })
format-unknown = il formato { $version } non esiste
setting-unknown = in quel punto non esiste l’impostazione { $name }
setting-wrong-value = { $name } non può essere { $value }
rule-is-wrong = la regola { $number } non è un testo da 1 a 200 caratteri

record-unfinished = manca la conclusione
record-wrong-board = tavola: { $cause }
record-wrong-moves = le sue mosse violano le regole
record-wrong-outcome = le sue mosse non portano a «{ $outcome }»
record-wrong-puzzle-id = l’ID enigma { $id } non supera il controllo
record-wrong-level = { $id } è un enigma di livello { $idLevel }, non { $level }

puzzle-id-fails-check = Questo ID enigma ha un refuso: non supera il controllo.

solver-no-memory = Il risolutore non ha potuto riservare la memoria. Forse un limite come ulimit -v è troppo basso.

cause-folder-not-private = { $folder } non è accessibile solo a te; rimuovila e riprova.

hook-switch = Segui i comandi lunghi
hook-switch-description = Funziona in ogni nuovo terminale { $shell }, grazie a una riga in { $file }.
hook-looking = Sidemind sta cercando la tua shell.
hook-no-shell = La tua shell dev’essere bash, zsh, fish o PowerShell.
hook-offer = Sidemind può apparire durante i comandi lunghi, con una riga nel file di avvio di { $shell }.
offer-hook = Attiva
hook-switched-on = I comandi lunghi compariranno qui dal prossimo terminale che apri. Puoi annullare nelle Impostazioni.
hook-switched-off = I nuovi terminali non segnaleranno più i loro comandi.
jobs-hook-is-on = Niente in esecuzione. Un comando lungo in { $shell } compare qui e sopra la tavola.
jobs-hook-is-off = Sidemind può mostrare i tuoi comandi lunghi qui e sopra la tavola.
jobs-install-hook = In un terminale, `sidemind init --install` fa lo stesso.
jobs-turn-hook-on = Attiva nelle Impostazioni
ignore-job = Non seguire
ignore-heading = Comandi non seguiti
ignore-remove-rule = Segui di nuovo { $rule }
ignore-rule-added = I comandi che iniziano con «{ $rule }» non sono seguiti. Puoi annullare nelle Impostazioni.
ignore-rule-removed = I comandi che iniziano con «{ $rule }» sono di nuovo seguiti.
ignore-only-this = Questo processo è stato tolto dalla lista. Altri simili compariranno ancora.
ignore-job-gone = Questo processo non c’è già più.
ignore-cannot-save = Impossibile salvare la regola in ignored.json: { $cause }.

hook-unknown-shell = L’hook esiste solo per bash, zsh, fish e PowerShell.
hook-cannot-change = Impossibile modificare { $file }: { $cause }.
hook-not-loaded = L’hook è in { $file }, ma una nuova shell non lo raggiunge. Cerca in quel file un exec, exit o return precedente.
hook-cannot-ask = Impossibile chiedere a { $program } dov’è il suo profilo: { $cause }.
hook-execution-policy =
    Il criterio di esecuzione di PowerShell è { $policy } e blocca l’hook. Per consentirlo, esegui: { $remedy }
hook-old-bash =
    L’hook richiede almeno bash 4.4, e { $program } è { $version }. Usa come shell zsh o una bash più recente.
