### Polish. This translation is model-made and has not been reviewed by a native speaker.
###
### Glossary: code = kod; peg = pionek; row = rząd; position = pozycja; square = kwadrat;
### black = czarny; white = biały; clue = ocena; guess = ruch; try = próba; board = plansza;
### puzzle = zagadka; hint = rada; note = notatka; job = zadanie; streak = seria;
### out = odpada, poza kodem; mark (towards a level) = punkt; coach = trener; probe = zwiad;
### daily game = gra dnia; unaided = bez pomocy; assisted = z pomocą.
### The player is „ty”, with no gendered forms. Proof fragments are nominative or accusative.

language-name = Polski
settings-language = Język
language-system = Jak w systemie
language-offer = Sidemind jest też dostępny po polsku.
language-offer-accept = Po polsku
language-offer-decline = Zostaw angielski
about-translations = Tłumaczenia przygotował model językowy; nie sprawdzili ich rodzimi użytkownicy tych języków.

verbatim = { $text }

cause-disk-full = dysk jest pełny
cause-quota = przydział dysku się wyczerpał
cause-read-only = dysk jest tylko do odczytu
cause-permission = brak uprawnień
cause-missing = nie ma takiego pliku ani folderu
cause-folder = to folder
cause-file-in-the-way = przeszkadza inny plik

board-custom = Własna { $positions }×{ $symbols }
board-with-symbols = { $title } { $symbols }
board-tries =
    { $count ->
        [one] { $count } próba
        [few] { $count } próby
        [many] { $count } prób
       *[other] { $count } próby
    }
board-no-repeats = bez powtórzeń
board-1994-clues = oceny z 1994
board-full-name = { $parts }
board-wbmind = WBMind
board-masterbrain = MasterBrain
board-bulls-and-cows = Byki i krowy
board-out-of-range =
    { $measure ->
        [positions] Plansza ma od { $min } do { $max } pozycji, a nie { $value }.
        [symbols] Plansza ma od { $min } do { $max } symboli, a nie { $value }.
       *[tries] Plansza ma od { $min } do { $max } prób, a nie { $value }.
    }
board-too-few-symbols = Bez powtórzeń dla { $positions } pozycji potrzeba co najmniej { $positions } symboli.

code-unknown-symbol = Na tej planszy nie ma { $symbol }; są tylko { $symbols }.
code-repeats = { $symbol } występuje dwa razy, a ta plansza nie dopuszcza powtórzeń.
# Right for any number.
code-wrong-length = Liczba symboli w { $code } to { $count }, a ta plansza wymaga { $positions }.
clue =
    { $black ->
        [one] { $black } czarny
        [few] { $black } czarne
        [many] { $black } czarnych
       *[other] { $black } czarnych
    }, { $white ->
        [one] { $white } biały
        [few] { $white } białe
        [many] { $white } białych
       *[other] { $white } białych
    }
clue-means = Na właściwym miejscu: { $black }. W kodzie, ale gdzie indziej: { $white }. Kwadraty nie mówią, które.
played-row = Ruch { $number }: { $guess }, { $clue }
game-is-over = Ta gra już się skończyła.
guess-already-played = Ruch { $guess } już był, w rzędzie { $row }.
result-won = Złamany w { $guesses }. ruchu
result-lost = Koniec prób
result-gave-up = Gra poddana
result-abandoned = Gra porzucona

id-wrong-length = ID gry ma 8 liter i cyfr, a ten ma { $count }. ID zagadki ma 10.
id-wrong-character = ID gry nigdy nie zawiera znaku { $character }.
id-typo = W tym ID gry jest literówka: nie przechodzi kontroli.

history-unreadable = Nie można odczytać historii: { $cause }.

new-game = Nowa gra
next-puzzle = Następna
hint = Rada
best-guess = Co zagrać?
give-up = Poddaj
share = Udostępnij
open-review = Analiza
open-reasons = Dlaczego
jump = Skok
back = Wróć

menu-project = Projekt
menu-game = Gra
menu-view = Widok
menu-item-that-asks = { $name }…
menu-statistics = Statystyki
menu-jobs = Zadania
menu-history = Eksport i import
menu-export-json = Eksportuj do JSON
menu-export-csv = Eksportuj do CSV
menu-import = Importuj
menu-help = Jak grać
menu-about = O grze
menu-install-command = Zainstaluj polecenie sidemind
menu-minimise = Minimalizuj
menu-quit = Zakończ
menu-difficulty = Trudność
menu-alphabet =
    { $symbols } ({ $count } { $count ->
        [one] litera
        [few] litery
        [many] liter
       *[other] litery
    })
menu-custom-board = Własna plansza
menu-daily = Gra dnia
menu-puzzles = Zagadki
menu-you-hide = Ty ukrywasz, Ami zgaduje
menu-row = Rząd
menu-undo = Cofnij
menu-redo = Ponów
menu-clear-row = Wyczyść rząd
menu-reuse = Powtórz wcześniejszy rząd
menu-take-notes = Rób notatki
menu-cross-off = Wykreśl symbol
menu-clear-notes = Wyczyść notatki
menu-list-codes = Pokaż pozostałe kody
menu-sharing = Udostępnianie
menu-copy-id = Kopiuj ID gry
menu-challenge = Rzuć wyzwanie
menu-play-id = Zagraj z ID
menu-roll-up = Zwiń
menu-size = Rozmiar
menu-percent = { $size }%
menu-theme = Motyw
menu-shortcut = Skrót globalny
menu-settings = Ustawienia
theme-system = Jak w systemie
theme-light = Jasny
theme-dark = Ciemny
theme-workbench = Workbench
tray-show = Pokaż

mac-edit = Edycja
mac-cut = Wytnij
mac-copy = Kopiuj
mac-paste = Wklej
mac-select-all = Zaznacz wszystko
mac-hide = Ukryj Sidemind
mac-hide-others = Ukryj pozostałe
mac-show-all = Pokaż wszystkie
mac-services = Usługi

strip-choose-board = Wybierz grę
strip-may-repeat = z powtórkami
games-title = Gry
games-new = Nowa
games-started = W toku
games-played = Rozegrana
games-not-solved = Nierozwiązana
games-boards = Złam kod
games-no-time = Jeszcze bez rekordu
games-climb = Trudniej, aż do błędu
# Right for any number.
games-best = Rekord { $best }
# Right for any number.
games-marks = Punkty: { $marks } z { $needed }
# Right for any number.
games-week = Wygrane bez pomocy w ostatnich siedmiu dniach: { $wins }
games-due-back = Powtórz nierozwiązaną
strip-daily-waiting = Gra dnia czeka
strip-more-games = Zagadki, gra dnia i inne plansze
strip-other-jobs = Pokaż inne zadania
strip-other-jobs-failed = Pokaż inne zadania; jedno się nie udało
bar-job-failed = błąd

area-game = Gra
area-board = Plansza
position = Pozycja { $number }
position-empty = pusta
position-held = { $symbol }, przypięta
notes-cell = Notatki { $number }
reuse-row = Powtórz rząd { $number }
row-contradicts = przeczy twojemu ruchowi
revealed-code = Kod: { $code }
revealed-code-caption = Kod
check-guess = Sprawdź ruch
masterbrain-done = Gotowe
masterbrain-ready = Start
try-count = Próba { $number } z { $tries }
footer-codes-left = kodów: { $count }
thousands = { NUMBER($thousands, useGrouping: "false") }k
game-skill = Wprawa{"\u00A0"}{ $skill }.
with-full-stop = { $words }.

how-to-start = Wpisz ruch i naciśnij Enter. Zasady są pod F1.
teach-start = Odgadnij ukryty kod. Kliknij literę po prawej albo po prostu pisz.
teach-move-on = Kliknij { $letter } ponownie, by przejść dalej, albo po prostu pisz.
teach-submit = Aby dostać ocenę, kliknij okienko po lewej lub naciśnij Enter.
teach-answer = Aby sprawdzić odpowiedź, kliknij strzałkę na lewo od swojego rzędu lub naciśnij Enter.
teach-squares = Czarny: dobra litera, dobre miejsce. Biały: dobra litera, złe miejsce.
teach-1994 = W ocenach z 1994 powtórzone litery liczą się inaczej. Zobacz „Jak grać”.
click-twice = Kliknij literę dwa razy, by przejść dalej.
offer-advance = Od razu przechodź dalej
offer-learn = Naucz się w minutę

row-incomplete =
    { $count ->
        [one] Pozycja { $positions } jest pusta.
        [few] Pozycje { $positions } są puste.
        [many] Pozycje { $positions } są puste.
       *[other] Pozycje { $positions } są puste.
    } Najpierw wypełnij cały rząd.
hold-empty =
    { $noun ->
       *[letter] Wstaw literę na pozycję { $position }, zanim ją przypniesz.
        [digit] Wstaw cyfrę na pozycję { $position }, zanim ją przypniesz.
    }
nothing-to-reuse = Nie ma wcześniejszego rzędu do powtórzenia.
nothing-to-undo = Nie ma czego cofać. Zagranego ruchu nie można wycofać.
nothing-to-redo = Nie ma czego ponawiać.
no-such-position = Liczba pozycji na tej planszy to tylko { $positions }.
no-such-board = Nie ma takiej planszy.
only-when-guessing = To działa, gdy ty zgadujesz. Najpierw wybierz „Wróć”.
review-too-early = Analiza będzie potem. Najpierw skończ grę.
# Right for any number.
held-back = Wstrzymano: klawisze spoza tej planszy ({ $keys }). Enter zagra { $guess }.

coach-rules-out = Rząd { $row } wyklucza { $guess }. Zatwierdź ponownie, by mimo to zagrać.
# Right for any number.
warn-abandon = Porzucisz grę po { $guesses }. ruchu. Powtórz, by potwierdzić.
# Right for any number.
warn-abandon-streak = Porzucisz grę po { $guesses }. ruchu i przerwiesz serię ({ $streak }). Powtórz, by potwierdzić.
# Right for any number.
warn-abandon-daily-streak =
    Porzucisz grę po { $guesses }. ruchu i przerwiesz serię dni ({ $streak }). Jeśli tak, powtórz.
warn-hint-streak = Rada przerwie twoją serię ({ $streak }). Poproś ponownie, by ją dostać.
warn-hint-daily-streak = Rada przerwie twoją serię dni ({ $streak }). Poproś ponownie, by ją dostać.
warn-hint-daily = Z radą gra dnia liczy się jako gra z pomocą. Poproś ponownie, by ją dostać.
warn-hint-mark = Z radą ta zagadka nie da punktu. Poproś ponownie, by ją dostać.
warn-coach = Z trenerem będzie to gra z pomocą, a ta kończy serię. Powtórz, by potwierdzić.
warn-give-up = Poddanie kończy tę grę i odsłania kod. Powtórz, by potwierdzić.
warn-give-up-streak = Poddanie kończy tę grę i twoją serię ({ $streak }). Powtórz, by potwierdzić.
warn-quit-unsaved = Ostatnich ruchów nie udało się zapisać, więc przepadną. Zakończ ponownie, aby potwierdzić.

end-won = Złamany w { $guesses }. ruchu.
end-won-unaided = Złamany w { $guesses }. ruchu, bez pomocy.
end-won-streak = Złamany w { $guesses }. ruchu, bez pomocy. Seria: { $streak }.
end-won-daily-streak = Złamany w { $guesses }. ruchu, bez pomocy. Seria dni: { $streak }.
end-won-assisted = Złamany w { $guesses }. ruchu, z pomocą.
end-won-replay = Złamany w { $guesses }. ruchu, w powtórce.
end-won-practice = Złamany w { $guesses }. ruchu, na treningu.
end-record-guesses = To twój rekord ruchów.
end-record-time = To twój rekord czasu.
end-lost = Koniec prób. Kod to { $code }.
end-gave-up = Gra poddana. Kod to { $code }.
end-abandoned = Gra porzucona. Kod to { $code }.
back-to-unfinished = Wracamy do niedokończonej gry.

win-cracked = Kod w { $guesses }. ruchu!
win-solved = Rozwiązana
win-level = Masz poziom { $level }!
win-unaided = Bez pomocy
win-assisted = Z pomocą
win-replay = Powtórka
win-late = Po pomyłce
win-streak = { $streak } z rzędu
win-daily-streak =
    { $streak ->
        [1] { $streak } dzień
       *[other] { $streak } dni z rzędu
    }
win-record-guesses = Rekord ruchów
win-record-time = Rekord czasu
win-marks-to-go =
    Jeszcze { $count } { $count ->
        [one] punkt
        [few] punkty
        [many] punktów
       *[other] punktu
    } do awansu.

daily-title = { $board } dnia
daily-short-title = Gra dnia
daily-dealt = Gra dnia: ten sam kod dla wszystkich, liczy się tylko raz.
daily-played = Dzisiejsza gra już za tobą. Jutro będzie nowa.
daily-next = Nowa gra dnia o północy.
daily-unfinished = To starsza, niedokończona gra. Po dzisiejszą wybierz znów „Gra dnia”.
daily-needs-preset = Własne plansze nie mają gry dnia. Najpierw wybierz gotową.
practice-title = Trening: { $board }
practice-short-title = Trening
practice-new-code = To nowy kod. Trening się nie liczy.
practice-fitting-code = To nowy kod, który pasuje do tych samych ocen. Trening się nie liczy.
practice-same-code = Kod jest ten sam, bo żaden inny nie pasuje do ocen. Trening się nie liczy.

retry-same = Poprzednio też był ruch { $guess }.
retry-better = { $guess } to lepszy ruch niż poprzedni { $old }.
retry-worse = { $guess } to gorszy ruch niż poprzedni { $old }.
retry-alike = { $guess } jest mniej więcej tak dobry jak { $old }.
retry-safer = Dał większą szansę na wygraną.
retry-riskier = Dał mniejszą szansę na wygraną.
retry-saves = Oszczędza średnio { NUMBER($guesses, minimumFractionDigits: 1) } ruchu.
retry-costs = Dodaje średnio { NUMBER($guesses, minimumFractionDigits: 1) } ruchu.
retry-ruled-out = Rząd { $row } już go wykluczał.

puzzle-title = Zagadka
puzzle-level = Poziom { $level }
puzzle-rules = Tylko jeden kod pasuje do wszystkich rzędów. Czarny: na miejscu. Biały: w kodzie, ale gdzie indziej.
puzzle-introduction = Zagadka: podaj jedyny pasujący kod.
puzzle-one-try = Jedna próba
puzzle-uncounted = Bez punktów
puzzle-missed = Przy { $guess } rząd { $row } miałby { $clue }. Próbuj dalej, bez punktów.
offer-reasons = zobacz dlaczego
puzzle-end =
    { $ending ->
       *[unaided] Rozwiązana bez pomocy.
        [assisted] Rozwiązana z pomocą.
        [late] Rozwiązana po pomyłce.
        [unsolved] Kod to { $code }.
    }
puzzle-replay = Powtórka się nie liczy.
puzzle-your-level = Masz poziom { $level }, punkty: { $marks } z { $needed }.
puzzle-new-level = Awansujesz na poziom { $level }.
puzzle-enter-deals = Enter: następna.
climb-title = Wspinaczka
climb-new = Od nowa
climb-rules = Każde rozwiązanie prowadzi wyżej. Błąd kończy wspinaczkę. Masz jedno pominięcie.
climb-no-hints = We wspinaczce nie ma rad, bo liczy się to, co rozwiążesz samodzielnie.
climb-skip-used = Jedyne pominięcie w tej wspinaczce jest już zużyte.
climb-missed = Przy { $guess } rząd { $row } miałby { $clue }.
# Right for any number.
climb-solved = Wynik: { $solved }
# Right for any number.
climb-best = Rekord: { $best }
# Right for any number.
climb-score = Twój wynik to { $solved }, a rekord to { $best }.
climb-skipped = Pominięta
climb-over = Koniec wspinaczki
climb-is-over = Wspinaczka się skończyła.
climb-enter-starts = Enter zaczyna nową wspinaczkę.
warn-climb-skip = To zużyje jedyne pominięcie w tej wspinaczce. Powtórz, by kontynuować.
# Right for any number.
warn-climb-give-up = To zakończy wspinaczkę z wynikiem { $solved }. Powtórz, by potwierdzić.
# Right for any number.
share-climb = Wspinaczka Sidemind · Wynik: { $solved }
# Right for any number.
share-climb-so-far = Wspinaczka Sidemind · Wynik do tej pory: { $solved }

daily-puzzle-title = Zagadka dnia
menu-level = { $level }: { $name }
level-lock = Zamek { $positions }-cyfrowy
level-larger =
    { $positions } { $positions ->
        [one] pionek
        [few] pionki
        [many] pionków
       *[other] pionka
    } z { $symbols }
ladder-marks = Punkty do następnego poziomu: { $marks } z { $needed }
puzzle-comes-back = Kilka dni temu ta zagadka ci nie wyszła. Oto ona znowu, przetasowana.
puzzle-daily-streak = Twoja seria dni: { $streak }.
share-daily-puzzle-heading =
    Sidemind, zagadka dnia { $date } · poziom { $level } · { $ending ->
       *[unaided] Rozwiązana bez pomocy
        [assisted] Rozwiązana z pomocą
        [late] Rozwiązana po pomyłce
        [unsolved] Nierozwiązana
    }
# Right for any number.
share-streak = Dni z rzędu: { $streak }
statistics-techniques = Techniki
statistics-technique = Technika
statistics-technique-met = Razem
statistics-technique-unaided = Bez pomocy

lesson-title = Lekcja
lesson-introduction = Lekcja: { $name }. { $text } Podaj jedyny pasujący kod.
lesson-free-tries = Próbuj do woli
lesson-first-rules = Jakie trzy litery kryją się pod znakami „?”? Kliknij je po prawej. Litery mogą się powtarzać.
lesson-missed = Przy { $guess } rząd { $row } miałby { $clue }. Spróbuj ponownie.
lesson-solved = Tak, kod to { $code }. Enter przechodzi do następnego kroku.
lesson-shown = Kod to { $code }. Enter przechodzi do następnego kroku.
lesson-skip = Pomiń
lesson-go-on = Dalej
lesson-empty-row = Szare okienko obok rzędu to jego ocena. Jeśli jest puste, żadnej litery z tego rzędu nie ma w kodzie.
lesson-count-blacks =
    Każdy czarny kwadrat oznacza, że jedna litera stoi na właściwym miejscu, ale nie mówi która. W rzędzie bez czarnych
    każda litera stoi więc na złym miejscu.
lesson-count-squares = Każda litera w rzędzie to pionek. Każdy pionek kodu może dać kwadrat jednemu takiemu samemu pionkowi. Znajdź pionki, które musiały dać rzędowi kwadraty. Dla pozostałych w kodzie nie ma już pary.
lesson-no-whites = W rzędzie bez białych każdy kwadrat jest czarny. Litera, która jest w nim tylko raz, albo stoi na swoim miejscu, albo nie ma jej w kodzie.
lesson-add-rows =
    Rzędy bez wspólnych liter dostają kwadraty za różne pionki. Jeśli te kwadraty dają w sumie cały kod, wszystkie inne
    litery odpadają.
lesson-one-of =
    Każdy rząd daje listę liter i wynik: ile z nich jest w kodzie. Porównaj dwie listy. Jeśli liczba trafień rośnie o jeden z
    każdą nową literą, nowe są w kodzie, a usunięte odpadają.
lesson-compare-rows =
    Gdy dwa rzędy mają w tym samym miejscu ten sam pionek, jest on czarny w obu albo w żadnym. Zmiana liczby czarnych,
    lub jej brak, mówi więc o pionkach, które się różnią.
lesson-suppose =
    Gdy nic innego nie działa, załóż jedną rzecz i zobacz, co z niej wynika. Jeśli któryś rząd nie może wtedy dostać
    swoich kwadratów, musi być odwrotnie. Wybierz Notatki, potem Załóż.
help-techniques = Techniki
help-try-lesson = Spróbuj

hiding-title = Ty ukrywasz, Ami zgaduje
hiding-area = Ty ukrywasz
hiding-think = Wymyśl kod.
hiding-codes-fit =
    { $count ->
        [1] Pasuje tylko jeden.
       *[other] Pasujące kody: { $count }.
    }
hiding-ask = Jaka jest ocena dla { $guess }?
hiding-found = Zgadłam w { $guesses }. ruchu! Dzięki za grę.
hiding-out-of-tries = Skończyły mi się próby. Świetna kryjówka!
hiding-conflict = Oceny { $rows } przeczą sobie. Popraw rząd albo zdradź mi kod.
hiding-no-such-clue = To niemożliwe. Żaden kod nie da dla { $guess } oceny „{ $clue }”.
hiding-wrong-clue = Rząd { $row } powinien mieć { $clue }. Podaj tę ocenę, by grać dalej.
hiding-clues-right = Dla { $code } wszystkie oceny się zgadzają.
hiding-restart = Od nowa
hiding-give-clue = Oceń
hiding-correct = Popraw tę ocenę
hiding-in-doubt = wątpliwa
hiding-guess = Ami zgaduje: { $guess }
hiding-colour =
    { $colour ->
       *[black] czarne
        [white] białe
    }
hiding-squares =
    { $colour ->
       *[black] czarne: { $count }
        [white] białe: { $count }
    }
hiding-keys = Albo wpisuj B (czarny) i W (biały), potem Enter.
hiding-your-code = Twój kod
hiding-find-wrong-clue = Znajdź błędną ocenę

tool-strike = Nie tu
tool-settle = Tutaj
tool-out = Brak
tool-in = Jest
open-notes = Notatki
close-notes = Zamknij notatki
notes-prompt =
    Notatki do pozycji { $position }. Wybierz symbol, { $tool ->
       *[strike] który nie może tu stać.
        [settle] który musi tu stać.
        [out] Wybierz symbol, którego w ogóle nie ma w kodzie.
        [in] Wybierz symbol, który jest gdzieś w kodzie.
    }
notes-cross-off-one = Wpisz symbol, by go wykreślić lub przywrócić.
notes-too-late = Notatki są do kodu, który jeszcze zgadujesz.
already-out = { $symbol } jest już wszędzie wykreślone.
note-off-board = Ta notatka nie pasuje do tej planszy.
tool-count = Ile
tool-count-is = Ile: { $range }
notes-prompt-count = Wybierz symbol, którego jest tyle w kodzie.
tool-suppose = Załóż
tool-keep-supposed = Zostaw
tool-drop-supposed = Odrzuć
tip-suppose = Wypróbuj coś przerywanymi notatkami i zobacz, co z tego wynika.
tip-keep-supposed = Zmień przerywane notatki w zwykłe.
tip-drop-supposed = Zetrzyj przerywane notatki.
suppose-first = Zaznacz jedno założenie. Będzie przerywane i można je odrzucić.
suppose-next = Zaznacz, co z tego wynika. Jeśli rząd się nie zgadza, wybierz Odrzuć.
suppose-decided = Przed założeniem zanotowano: { $note }
suppose-kept = Przerywane notatki są teraz zwykłymi.
suppose-dropped = Przerywane notatki zostały starte.
suppose-opposite = Starte. Jeśli to niemożliwe, jest odwrotnie: { $note }
offer-note = Zanotuj
note-allowed =
    { $form ->
       *[anything] cokolwiek
        [nothing] nic
        [only] { $symbols }
        [except] wszystko oprócz { $symbols }
    }
note-position-is =
    Pozycja { $position }: { $form ->
       *[anything] cokolwiek
        [nothing] nic
        [only] { $symbols }
        [except] wszystko oprócz { $symbols }
    }
note-range =
    { $form ->
       *[out] wykreślone
        [in] jest w kodzie
        [exactly] dokładnie { $least }
        [most] najwyżej { $most }
        [least] co najmniej { $least }
        [between] od { $least } do { $most }
    }
note-symbol-is =
    { $symbol }: { $form ->
       *[out] wykreślone
        [restored] przywrócone
        [in] jest w kodzie
        [exactly] dokładnie { $least }
        [most] najwyżej { $most }
        [least] co najmniej { $least }
        [between] od { $least } do { $most }
    }
note-badge =
    { $form ->
       *[least] min { $least }
        [exactly] ={ $least }
        [most] maks { $most }
        [between] { $least }–{ $most }
    }
note-all-but = nie
note-means-count =
    { $form ->
       *[out] { $symbol } nie ma w kodzie.
        [in] Kod zawiera co najmniej jedno { $symbol }.
        [exactly] Liczba pionków { $symbol } w kodzie: dokładnie { $least }.
        [most] Liczba pionków { $symbol } w kodzie: najwyżej { $most }.
        [least] Liczba pionków { $symbol } w kodzie: co najmniej { $least }.
        [between] Liczba pionków { $symbol } w kodzie: od { $least } do { $most }.
    }
note-means-struck = { $symbol } nie stoi na pozycji { $position }.
note-means-position =
    { $form ->
       *[anything] Kliknij, by robić notatki do pozycji { $position }.
        [nothing] Notatki nie zostawiają nic na pozycję { $position }.
        [only] Na pozycji { $position } stoi { $symbols }.
        [except] Na pozycji { $position } stoi cokolwiek oprócz { $symbols }.
    }
note-means-supposed = To tylko założenie.

card-spoken = { $figure } { $caption }
heard-new-game = Nowa gra
# Right for any number.
heard-game-resumed = Gra, zagrane rzędy: { $rows }
heard-symbol-placed = { $symbol } na pozycji { $position }
heard-symbol-cleared = Pozycja { $position } pusta
heard-held = Pozycja { $position } przypięta
heard-released = Pozycja { $position } odpięta
heard-cursor = Pozycja { $position }, { $symbol }

share-heading =
    { $help ->
       *[unaided] Sidemind · { $board } · { $score }
        [assisted] Sidemind · { $board } · { $score } (z pomocą)
    }
share-daily-heading =
    { $help ->
       *[unaided] Sidemind, gra dnia { $date } · { $board } · { $score }
        [assisted] Sidemind, gra dnia { $date } · { $board } · { $score } (z pomocą)
    }
share-game-id = ID gry: { $id }
share-puzzle-heading =
    Sidemind, zagadka · poziom { $level } · { $ending ->
       *[unaided] Rozwiązana bez pomocy
        [assisted] Rozwiązana z pomocą
        [late] Rozwiązana po pomyłce
        [unsolved] Nierozwiązana
    }
share-puzzle-id = ID zagadki: { $id }
share-unfinished-game = Najpierw skończ grę, potem podziel się wynikiem.
share-unfinished-puzzle = Najpierw skończ zagadkę, potem podziel się wynikiem.
share-nothing = Taka gra nie ma wyniku do udostępnienia.
copied-result = Skopiowano wynik. Niczego nie zdradza.
copied-game-id = Skopiowano ID gry: { $id }.
copied-puzzle-id = Skopiowano ID zagadki: { $id }.

ami-name = Ami
ami-has-hidden = Ukryłam kod z { $digits } cyfr. Zgaduj, a potem naciśnij „Gotowe”.
ami-has-hidden-different = Ukryłam kod z { $digits } różnych cyfr. Zgaduj, a potem naciśnij „Gotowe”.
ami-gave-up = To żaden wstyd. Oto, co ukryłam.
ami-hello = Cześć, jestem Ami.
ami-has-no-voice = W tym systemie nie ma głosu dla Ami, więc będzie tylko pisać.

desktop-entry-generic-name = Gra w łamanie kodu
desktop-entry-comment = Złam kod, póki czekasz
desktop-entry-keywords = łamigłówka;zagadka;kod;logika;byki;krowy;
desktop-entry-new-game = Nowa gra
desktop-entry-jump = Skok

coach-is-on = Trener liczy kody pozostałe po każdym rzędzie. To gra z pomocą.
coach-is-stuck = Trener utknął: { $cause }
theme-follows-later = Menu i okna dialogowe zmienią się po ponownym uruchomieniu Sidemind.
sandbox-is-off = Piaskownica Chromium jest tym razem wyłączona.
command-is-cut-off = Polecenie sidemind nie ma połączenia: { $cause }
dialog-export = Eksport historii
dialog-import = Import historii
install-move-first = Najpierw przenieś Sidemind do folderu Aplikacje.
install-done = Polecenie sidemind jest teraz w /usr/local/bin.
install-refused = Nie zainstalowano polecenia: nie udzielono zgody.
shortcut-no-way-back = W Waylandzie ten skrót nie przywróci okna. Przypisz własny do: sidemind toggle
shortcut-unusable = { $keys } nie może być skrótem.
shortcut-is-taken = Skrót { $keys } jest zajęty. Wybierz inny: Widok > Skrót globalny.
shortcut-types-character = { $keys } na wielu klawiaturach wpisuje znak. Dodaj Shift.
shortcut-needed = { $keys } jest potrzebny innym programom. Przytrzymaj i Ctrl, i Alt.
shortcut-needed-mac = { $keys } jest potrzebny innym programom. Przytrzymaj i Cmd, i Option.

menu-project-key = P
menu-game-key = G
menu-view-key = W

ami-first-try = Za pierwszym razem! Sprawdzę, czy nie stoi za mną lustro.
ami-last-try-1 = W ostatniej próbie. Ty to lubisz dramaturgię.
ami-last-try-2 = Jest, rzutem na taśmę. Moje biedne układy!
ami-quick-win-1 = Już? Ledwo zdążyłam go schować.
ami-quick-win-2 = Szybko poszło. Muszę znaleźć lepszą kryjówkę.
ami-win-1 = To ten. Piękna dedukcja!
ami-win-2 = Same czarne. Uwielbiam zgrabne zakończenia.
ami-win-3 = Złamany! Nigdy w ciebie nie wątpiłam. No, prawie.
ami-loss-1 = Zabrakło prób, ale nie talentu. Oto, co ukryłam.
ami-loss-2 = Ten się wymknął. Zerknij, a potem się odegraj.
ami-one-try-left-1 = Została jedna próba. Nie spiesz się, mam cały dzień.
ami-one-try-left-2 = Przed tobą ostatnia próba. Przejrzyj jeszcze raz rzędy.
ami-all-white-1 = Sami właściwi goście, tylko każdy na cudzym krześle.
ami-all-white-2 = Wszystko białe. Czas poprzestawiać meble.
ami-all-found = Kwadrat za każdy pionek. Teraz trzeba ich usadzić.
ami-full-box = Okienko pełne. Brakuje mu tylko odrobiny czerni.
ami-one-short-1 = Wszystkie na miejscu poza jednym. Zaczynam się bać.
ami-one-short-2 = Tylko jeden pionek jest zły. Za nic nie powiem który.
ami-one-short-3 = Jeden do kompletu. Tak blisko, że słyszę kroki.
ami-empty-box-1 = Ani jednego kwadratu. Pomyśl, ile można wykreślić!
ami-empty-box-2 = Puste okienko, ale jakże wymowne.
ami-empty-box-3 = Zupełnie nic. Wiedzieć, czego nie ma, to też coś.
ami-same-clue-1 = Znów ta sama ocena. Porównaj oba rzędy i zobacz czemu.
ami-same-clue-2 = To samo, co ostatnio. Stałość to moje drugie imię.
ami-most-blacks-1 = Tylu czarnych jeszcze nie było. Cieplej!
ami-most-blacks-2 = Więcej na miejscu niż dotąd. Tak trzymaj.
ami-most-squares-1 = Najpełniejsze okienko jak dotąd. Coś tu działa.
ami-most-squares-2 = Więcej kwadratów niż kiedykolwiek. Zauważyłam.
ami-two-tries-left = Zostały dwie próby. Dla ciebie to aż nadto.
ami-fewer-squares-1 = Mniej kwadratów niż ostatnio. To też jakiś trop.
ami-fewer-squares-2 = W okienku ubyło, za to w głowie przybyło.
ami-only-white-1 = Same białe: dobry pomysł, zły adres.
ami-only-white-2 = Tym razem nic na miejscu, ale masz trop.
ami-only-black = Czerń bez bieli. Co masz, to masz na miejscu.
ami-no-white = Żadnych białych do przestawiania. Co za porządek!
ami-both-colours-1 = Jedni już siedzą, inni wciąż się błąkają.
ami-both-colours-2 = Czerń i biel. Elegancko, jak fortepian.

technique-empty-row = Pusty rząd
technique-count-blacks = Policz czarne
technique-count-squares = Policz kwadraty
technique-no-whites = Bez białych
technique-add-rows = Zsumuj rzędy
technique-one-of = Jeden z tych
technique-compare-rows = Porównaj rzędy
technique-suppose = Załóżmy

nudge =
    Spróbuj „{ $technique }” { $count ->
        [one] w rzędzie
        [few] w rzędach
        [many] w rzędach
       *[other] w rzędach
    } { $rows }. Kolejna rada pokaże krok.
nudge-without-rows = Spróbuj „{ $technique }” w notatkach. Kolejna rada pokaże krok.
nudge-notes = Z twoich notatek już wynika więcej. Kolejna rada pokaże krok.
nudge-nothing = Z rzędów nie wynika teraz nic prostego. Kolejna rada podsunie ruch.
nudge-solved = Twoje notatki zostawiają tylko jeden kod. Kolejna rada go poda.
hint-step = Krok { $number }

proof-number =
    { $count ->
        [0] zero
        [1] jeden
        [2] dwa
        [3] trzy
        [4] cztery
        [5] pięć
       *[6] sześć
    }
proof-blacks =
    { $count ->
        [one] jeden czarny
        [few] { $number } czarne
        [many] { $number } czarnych
       *[other] { $number } czarnych
    }
proof-whites =
    { $count ->
        [one] jeden biały
        [few] { $number } białe
        [many] { $number } białych
       *[other] { $number } białych
    }
proof-squares =
    { $count ->
        [one] jeden kwadrat
        [few] { $number } kwadraty
        [many] { $number } kwadratów
       *[other] { $number } kwadratów
    }
proof-pegs =
    { $count ->
        [1] { $symbol }
        [2] dwa { $symbol }
        [3] trzy { $symbol }
        [4] cztery { $symbol }
        [5] pięć { $symbol }
       *[6] sześć { $symbol }
    }
proof-pegs-at-least =
    { $count ->
        [2] co najmniej dwa { $symbol }
        [3] co najmniej trzy { $symbol }
        [4] co najmniej cztery { $symbol }
        [5] co najmniej pięć { $symbol }
       *[6] co najmniej sześć { $symbol }
    }
proof-copy =
    { $copy ->
        [1] { $symbol }
        [2] drugie { $symbol }
        [3] trzecie { $symbol }
        [4] czwarte { $symbol }
        [5] piąte { $symbol }
       *[6] szóste { $symbol }
    }
proof-only-for = tylko { $symbol } na pozycji { $position }

fact-is =
    { $count ->
        [one] na pozycji { $positions } stoi { $symbols }
        [few] na pozycjach { $positions } stoją kolejno { $symbols }
        [many] na pozycjach { $positions } stoją kolejno { $symbols }
       *[other] na pozycjach { $positions } stoją kolejno { $symbols }
    }
fact-several = { $first }, a do tego { $last }
fact-list = { $first }, { $next }
fact-all-are = na pozycjach { $positions } stoi { $symbol }
fact-is-not = na pozycji { $position } nie stoi { $symbols }
fact-not-in = { $symbol } nie stoi na żadnej z pozycji { $positions }
fact-has = kod zawiera { $pegs }
fact-out = { $symbols } nie ma w kodzie
fact-no-more =
    nie ma { $copy ->
        [2] drugiego
        [3] trzeciego
        [4] czwartego
        [5] piątego
       *[6] szóstego
    } { $symbols }
fact-nowhere-else = { $symbol } nie stoi na żadnej innej pozycji
fact-only-in = { $symbol } może stać tylko na pozycji { $positions }
fact-nothing-else = w kodzie nie ma nic więcej
fact-all-in = kod zawiera je wszystkie
fact-none-in-place = żaden jego pionek nie stoi na swoim miejscu
fact-others-misplaced = pozostałe jego pionki nie są czarne

reason-last-place =
    { $count ->
        [one] { $symbol } jest w kodzie i zostało mu tylko jedno miejsce
        [few] Kod zawiera { $number } { $symbol } i zostały dla nich tylko { $number } miejsca
        [many] Kod zawiera { $number } { $symbol } i zostało dla nich tylko { $number } miejsc
       *[other] Kod zawiera { $number } { $symbol } i zostało dla nich tylko { $number } miejsc
    }
reason-all-placed =
    { $count ->
        [one] Jedno { $symbol } jest już na miejscu i { $noMore }
        [few] Mamy już na miejscu { $number } { $symbol } i { $noMore }
        [many] Mamy już na miejscu { $number } { $symbol } i { $noMore }
       *[other] Mamy już na miejscu { $number } { $symbol } i { $noMore }
    }
reason-placed-once = { $symbol } jest już na miejscu, a kod nie ma powtórzeń
reason-code-full = Cały kod to { $pegs }
reason-only-left = Do wypełnienia kodu mamy już tylko { $pegs }
reason-no-squares = Rząd { $row } nie ma kwadratów
reason-no-blacks = Rząd { $row } nie ma czarnych
reason-blacks-found =
    { $count ->
        [one] Pozycja { $positions } daje rzędowi { $row } jego jedyny czarny
        [few] Pozycje { $positions } dają rzędowi { $row } jego { $blacks }
        [many] Pozycje { $positions } dają rzędowi { $row } jego { $blacks }
       *[other] Pozycje { $positions } dają rzędowi { $row } jego { $blacks }
    }
reason-blacks-needed =
    { $count ->
        [one] Już tylko jeden pionek rzędu { $row } może dać mu jego czarny
        [few] Już tylko { $number } pionki rzędu { $row } mogą dać mu jego { $number } czarne
        [many] Już tylko { $number } pionków rzędu { $row } może dać mu jego { $number } czarnych
       *[other] Już tylko { $number } pionków rzędu { $row } może dać mu jego { $number } czarnych
    }
reason-squares-found =
    { $count ->
        [one] Rząd { $row } ma swój jedyny kwadrat za { $pegs }
        [few] Rząd { $row } ma swoje { $squares } za { $pegs }
        [many] Rząd { $row } ma swoje { $squares } za { $pegs }
       *[other] Rząd { $row } ma swoje { $squares } za { $pegs }
    }
reason-squares-needed = Rząd { $row } może mieć { $squares } tylko za { $pegs }
reason-all-scored = Każdy pionek rzędu { $row } dostał kwadrat
reason-no-squares-without = Bez { $symbol } żaden pionek rzędu { $row } nie dostałby kwadratu
reason-too-few-squares =
    { $copies ->
        [0] Bez { $symbol }
        [one] Przy tylko jednym { $symbol }
        [few] Gdyby kod miał tylko { $number } { $symbol },
        [many] Gdyby kod miał tylko { $number } { $symbol },
       *[other] Gdyby kod miał tylko { $number } { $symbol },
    } rząd { $row } miałby najwyżej { $squares }
reason-too-many-squares =
    Gdyby kod miał { $copies ->
        [one] { $symbol }
        [few] { $number } { $symbol }
        [many] { $number } { $symbol }
       *[other] { $number } { $symbol }
    }, rząd { $row } miałby co najmniej { $squares }
reason-cannot-be-black = Rząd { $row } nie ma białych, a za { $pegs } nie może mieć czarnych
reason-must-be-black = Rząd { $row } nie ma białych, a kod zawiera { $pegs }
reason-spare-copy = Rząd { $row } nie ma białych, a czarnych za { $symbol } może mieć najwyżej { $number }
reason-no-whites = Rząd { $row } nie ma białych
reason-no-whites-and-limit = Rząd { $row } nie ma białych i { $noMore } na inne miejsce
reason-row-and-pegs-fill = Rząd { $row } ({ $squares }) plus { $pegs } to już wszystkie pionki ({ $number })
reason-rows-share-none =
    { $noun ->
       *[letter] Rzędy { $rows } nie mają wspólnych liter i dają razem { $squares }
        [digit] Rzędy { $rows } nie mają wspólnych cyfr i dają razem { $squares }
    }
reason-rows-share-none-left =
    { $noun ->
       *[letter] Rzędy { $rows } nie mają wspólnych możliwych liter i dają { $squares }
        [digit] Rzędy { $rows } nie mają wspólnych możliwych cyfr i dają { $squares }
    }
reason-pegs-fill-too = Gdy doliczyć { $pegs }, to już wszystkie pionki ({ $number })
reason-count-stays = Gdy dodamy do listy { $added }, liczba trafień nie rośnie
reason-count-rises = Gdy dodamy do listy { $added }, liczba trafień rośnie o { $number }
reason-count-rises-by-swap = Gdy zamienimy { $lost } na { $added }, liczba trafień rośnie o { $number }
reason-one-apart-tie = Rzędy { $rows } różnią się tylko pozycją { $position } i mają tyle samo czarnych
reason-one-apart-gain = Rzędy { $rows } różnią się tylko pozycją { $position }, a rząd { $row } ma o jeden czarny więcej
reason-no-blacks-there-either = Wtedy rząd { $row } też ich tam nie ma
reason-few-blacks-elsewhere =
    Na pozostałych pozycjach tylko { $gain ->
        [one] jeden pionek rzędu { $row } może być czarny
        [few] { $number } pionki rzędu { $row } mogą być czarne
        [many] { $number } pionków rzędu { $row } może być czarnych
       *[other] { $number } pionków rzędu { $row } może być czarnych
    }

proof-reason-so = { $reason }, więc { $conclusion }.
proof-so = Zatem { $conclusion }.
proof-leaves = Zostaje { $choices }.
proof-leaves-one-each =
    { $noun ->
       *[letter] Na tych pozycjach zostało po jednej literze: { $facts }.
        [digit] Na tych pozycjach zostało po jednej cyfrze: { $facts }.
    }
proof-choice = Według rzędu { $row } kod ma dokładnie { $number } z tych pionków: { $copies }.
proof-squares-taken = Kod zawiera { $pegs }, co wyjaśnia { $number } z kwadratów rzędu { $row }.
proof-choice-of-rest = Kod ma więc jeszcze dokładnie { $number } z tych pionków: { $copies }.
proof-match-and-tie =
    Rzędy { $rows } są zgodne { $count ->
        [one] na pozycji
        [few] na pozycjach
        [many] na pozycjach
       *[other] na pozycjach
    } { $positions } i mają tyle samo czarnych.
proof-no-blacks-elsewhere = Rząd { $row } nie ma czarnych na pozostałych pozycjach.
proof-match-and-gain =
    Rzędy { $rows } są zgodne { $count ->
        [one] na pozycji
        [few] na pozycjach
        [many] na pozycjach
       *[other] na pozycjach
    } { $positions }, ale rząd { $row } ma czarnych o { $number } więcej.
proof-suppose = Załóżmy, że { $fact }.
proof-suppose-was-wrong = To niemożliwe, więc { $conclusion }.
break-too-many =
    { $earned ->
        [0] Wtedy rząd { $row } miałby { $amount } za { $pegs }, a nie ma żadnego.
       *[other] Wtedy rząd { $row } miałby { $amount } za { $pegs }, a ma tylko { $actual }.
    }
break-cannot-be-black = Wtedy kod zawierałby { $pegs }, ale w rzędzie { $row } nie na swoim miejscu.
break-too-many-whites =
    { $earned ->
        [0] Rząd { $row } miałby więc co najmniej { $amount }, a nie ma żadnego.
       *[other] Rząd { $row } miałby więc co najmniej { $amount }, a ma tylko { $actual }.
    }
break-too-few = Wtedy rząd { $row } miałby najwyżej { $amount }, za { $pegs }, a ma { $actual }.
break-none-left = Wtedy nie ma już pionków, które dałyby rzędowi { $row } jego { $amount }.
break-empty-position = Wtedy na pozycję { $position } nic nie zostaje.
break-no-room =
    { $room ->
        [0] Wtedy kod musi zawierać { $pegs }, a notatki nie dopuszczają żadnego.
        [1] Wtedy kod musi zawierać { $pegs }, a notatki dopuszczają tylko jedno.
       *[other] Wtedy kod musi zawierać { $pegs }, a notatki dopuszczają tylko { $number }.
    }
break-too-many-pegs = Wtedy kod musi zawierać { $pegs }, a pionków ma tylko { $number }.
proof-cases-listed = Brak prostych kroków. Sprawdzenie wszystkich kodów zostawia tylko { $codes }.
proof-cases = Brak prostych kroków. Sprawdzenie wszystkich kodów pokazuje, że { $facts }.

chance-one-in = 1 na { $count }
chance-nearly-certain = ponad 99%
chance-percent = { $percent }%
signed-guesses =
    { $sign ->
        [plus] +{ NUMBER($size, minimumFractionDigits: 1) }
        [minus] −{ NUMBER($size, minimumFractionDigits: 1) }
       *[none] { NUMBER($size, minimumFractionDigits: 1) }
    }
# Right for any number.
coach-codes-left = Pozostałe kody: { $count }
survey-too-many = Pozostałe kody: { $count }. Lista jest dostępna, gdy jest ich najwyżej { $limit }.
survey-one-code = Pasuje tylko { $code }.
survey-codes = Pasujące ({ $count }): { $codes }
wrong-note-disproved = Notatka „{ $note }” znika: oceny jej przeczą.
wrong-note-unproved = Notatka „{ $note }” znika: z ocen to nie wynika.

advice-best = Najlepszy ruch to { $guess }.
advice-estimate = Szacunkowo najlepszy: { $guess }.
advice-may-win = Jeśli chybi, zostawi najwyżej { $worst } z { $remaining } kodów.
advice-cannot-win = Teraz nie wygra, ale zostawi najwyżej { $worst } z { $remaining } kodów.
advice-chance = Z nim szansa na wygraną w reszcie prób to { $chance }.
offer-guess = Użyj
suggestion-only-code = { $guess } to jedyny kod, który pasuje do wszystkich ocen.
suggestion-no-tries =
    { $claim ->
       *[best] { $guess } to najlepszy ruch
        [best-estimate] { $guess } to najlepszy ruch (szacunkowo)
        [probe] { $guess } to nie kod, ale najlepiej dzieli kody
        [probe-estimate] { $guess } to nie kod, ale najlepiej dzieli kody (szacunkowo)
    }; prób już jednak nie ma.
suggestion-chance =
    { $claim ->
       *[best] { $guess } to najlepszy ruch
        [best-estimate] { $guess } to najlepszy ruch (szacunkowo)
        [probe] { $guess } to nie kod, ale najlepiej dzieli kody
        [probe-estimate] { $guess } to nie kod, ale najlepiej dzieli kody (szacunkowo)
    }: szansa na wygraną to { $chance }.
suggestion-probe =
    { $claim ->
       *[probe] { $guess } to nie kod, ale najlepiej dzieli kody
        [probe-estimate] { $guess } to nie kod, ale najlepiej dzieli kody (szacunkowo)
    }: zostawia najwyżej { $worst }.
suggestion-tries-short =
    { $claim ->
       *[best] { $guess } to najlepszy ruch
        [best-estimate] { $guess } to najlepszy ruch (szacunkowo)
    }: kodów zostawia najwyżej { $worst }, ale prób jest mało.
suggestion-guesses-to-go =
    { $claim ->
       *[best] { $guess } to najlepszy ruch
        [best-estimate] { $guess } to najlepszy ruch (szacunkowo)
    }: kodów zostawia najwyżej { $worst }, do końca { NUMBER($guesses, minimumFractionDigits: 1) } ruchu.

page-number = { NUMBER($value) }
page-thinking = Myślę

about-title = Sidemind { $version }
about-summary = Mała gra w łamanie kodu na czas czekania. Wskrzesza dwie gry z Amigi.
about-wbmind = Autor: Sophocles Metsis, 1994. Stąd mamy litery, okienka ocen i Skok.
about-masterbrain = Autorstwo: Dana McPhee, Tourmaline Software, 1988. Stąd mamy cyfry oraz Ami.
about-licences = Licencje
about-licence = Sidemind jest na licencji MIT i nie zawiera kodu ani tekstu żadnej z tych gier.
about-fonts = Kroje Atkinson Hyperlegible Next i Figtree są na licencji SIL Open Font License.

challenge-title = Rzuć wyzwanie
challenge-instructions = Wybierz kod dla planszy „{ $board }” i wyślij jego ID. ID nie zdradza kodu.
challenge-your-code = Twój kod
challenge-copy-id = Kopiuj ID

custom-title = Własna plansza
custom-positions = Pozycje
custom-symbols = Symbole
custom-tries = Próby
custom-repeats = Powtórzenia
custom-repeats-allowed = Tak
custom-repeats-none = Nie
custom-layout = Układ
custom-layout-letters = Litery
custom-layout-digits = Cyfry
custom-clues = Oceny
custom-clues-standard = Zwykłe
custom-clues-1994 = 1994
custom-code-count = Liczba kodów z { $symbols }: { NUMBER($count) }.
custom-play = Graj

play-id-title = Zagraj z ID
play-id-field = ID gry
play-id-placeholder = XXXX-XXXX
play-id-instructions =
    Wpisz ID albo wklej całą wiadomość, która go zawiera. Ta gra zastąpi niedokończoną na tej samej planszy.
play-id-play = Graj

help-title = Jak grać
help-goal =
    Odgadnij ukryty kod z { $positions } { $noun ->
       *[letter] liter
        [digit] cyfr
    } (~{ $symbols }~) w { $tries } { $tries ->
        [one] próbie
        [few] próbach
        [many] próbach
       *[other] próbach
    }.
help-repeats =
    { $noun ->
       *[letter] Litery mogą się powtarzać.
        [digit] Cyfry mogą się powtarzać.
    }
help-no-repeats =
    { $noun ->
       *[letter] Litery nigdy się nie powtarzają.
        [digit] Cyfry nigdy się nie powtarzają.
    }
help-clues =
    Ruch dostaje *czarny* kwadrat za każdą { $noun ->
       *[letter] literę
        [digit] cyfrę
    } na właściwym miejscu, a potem *biały* za każdą inną, która jest w kodzie, ale gdzie indziej. Kwadraty nie mówią,
    za którą.
help-example-heading = Przykład
help-example-code = Ukryty kod: `{ $code }`
help-example-code-spoken = Załóżmy, że kod to { $code }
help-example-guess-spoken = { $guess } dostaje { $clue }
help-example-one-of-each = { $placed } jest na miejscu, { $misplaced } nie.
help-example-repeats = Kod ma jedno { $first } i jedno { $second }: każde liczy się raz.
help-example-nothing = Nic z tego nie występuje w kodzie.
help-1994-heading = Oceny z 1994
help-1994 =
    Na tej planszy litera na złym miejscu dostaje biały zawsze, gdy jest w kodzie i nigdzie nie dostała czarnego, bez
    względu na to, ile razy ją powtórzysz.
help-mouse-heading = Mysz
help-mouse-wbmind =
    Kliknij literę, by ją wstawić, i ponownie, by przejść dalej. Kliknij pozycję, by ją wybrać, i ponownie, by zmienić
    literę. Kliknij okienko oceny, by dostać ocenę.
help-mouse-one-click =
    Kliknij literę, by ją wstawić i przejść dalej. Kliknij pozycję, by ją wybrać, i ponownie, by zmienić literę. Kliknij
    okienko oceny, by dostać ocenę.
help-mouse-masterbrain =
    Kliknij cyfrę, by ją wstawić i przejść dalej. Kliknij numer pozycji, by do niej wrócić. Kliknij „Gotowe”, by dostać
    ocenę.
help-mouse-more =
    Każdy pionek możesz przeciągnąć na pozycję lub z niej. Kliknij wcześniejszy rząd, by go powtórzyć. Prawy przycisk
    przypina pozycję albo wykreśla { $noun ->
       *[letter] literę
        [digit] cyfrę
    }.
help-notes-heading = Notatki
help-notes =
    Kliknij *?*, by robić notatki do tej pozycji. Potem wybierz { $noun ->
       *[letter] literę
        [digit] cyfrę
    } i zaznacz, czy stoi tutaj, czy nie, albo czy jest w kodzie, czy jej brak. Na klawiaturze strzałki w lewo i w prawo
    wybierają pozycję, w dół i w górę narzędzie, a Shift z { $noun ->
       *[letter] literą
        [digit] cyfrą
    } oznacza „Tutaj”. Notatki nigdy nie liczą się jako pomoc.
help-hints-heading = Rady
help-hints =
    Pierwsze naciśnięcie przycisku „Rada” mówi, gdzie patrzeć. Następne pokazuje krok i wpisuje go do notatek. Escape
    chowa radę. Z radą gra liczy się jako gra z pomocą, co przerywa serię. Najpierw dostaniesz ostrzeżenie.
help-puzzles-heading = Zagadki
help-puzzles =
    Kliknij nazwę planszy i wybierz poziom. Do rzędów pasuje tylko jeden kod, a ty masz jedną próbę.
    Każda zagadka z twojego lub wyższego poziomu rozwiązana bez pomocy daje punkt, a trzy punkty dają awans.
help-daily-heading = Gra dnia
help-daily =
    Kliknij nazwę planszy, by zobaczyć inne plansze i grę dnia, taką samą dla wszystkich. Kropka przy nazwie oznacza, że
    gra czeka.
help-jobs-heading = Zadania
help-jobs =
    Włącz w Ustawieniach *Śledź długie polecenia*, a każde polecenie, na które czekasz, pojawi się nad planszą. Możesz
    też poprzedzić je przez `sidemind run`.

help-keys-heading = Klawisze
help-key-symbols-does = Wstaw i idź dalej
help-key-left-right = Lewo, prawo
help-key-left-right-does = Zmień pozycję
help-key-down-up = Dół, góra
help-key-down-up-does =
    { $noun ->
       *[letter] Zmień literę
        [digit] Zmień cyfrę
    }
help-key-backspace = Backspace
help-key-backspace-does = Wyczyść
help-key-enter = Enter
help-key-enter-does = Poznaj ocenę
help-key-space = Spacja
help-key-space-does = Przypnij pozycję
key-ctrl = Ctrl
key-shift = Shift
help-key-escape = Escape
help-key-escape-does = Wróć lub minimalizuj
help-key-menus = Alt+{ menu-project-key }, { menu-game-key }, { menu-view-key }
help-key-menus-does = Otwórz menu
help-key-global-does = Przywołaj lub ukryj

reasons-title = Dlaczego
reasons-now-possible = Teraz możliwe: { $codes }

review-title = Analiza
review-skill = wprawa, na 100
review-skill-estimated = wprawa, szacunek
review-luck = fart, w ruchach
review-key-move = Najważniejszy był rząd { $row }.
review-well-played = Dobra gra.
review-well-played-so-far = Dobra gra, póki trwała.
review-try-again = Spróbuj znów od tego miejsca
review-code = Kod to `{ $code }`
review-select-row = Wybierz rząd, by zobaczyć, za co ma kwadraty.
review-bar-title = Z { $before } do { $after }
review-bar-left = zost. { NUMBER($count) }
review-bar-solved = złamany

trace-nothing = Przy kodzie { $code }: nie ma w nim żadnego z tych pionków.
trace-blacks = Przy kodzie { $code }: czarne pionki to nr { $blacks }.
trace-whites = Przy kodzie { $code }: białe pionki to nr { $whites }.
trace-both = Przy kodzie { $code }: czarne pionki to nr { $blacks }; białe to nr { $whites }.

verdict-gave-up-win = Ruch { $guess } oddał wygraną, którą gwarantował { $best }.
verdict-lower-chance = Po { $guess } szansa na wygraną to { $chance }; po { $best } byłoby to { $bestChance }.
verdict-missed-only-code = Do ocen pasował tylko kod { $best }.
verdict-wasted-last-try = To była ostatnia próba, a { $guess } nie mógł być kodem.
# Right for any number.
verdict-nothing-new = Ruch { $guess } nie mógł wnieść nic nowego; { $best } zostawia kodów najwyżej { $bestCount }.
# Right for any number.
verdict-leaves-more = Ruch { $guess } mógł zostawić kodów: { $count }; { $best } zostawia najwyżej { $bestCount }.
verdict-ruled-out = { $best } mógł być kodem; { $guess } nie, co wynika z rzędu { $row }.
verdict-contradicts =
    Rząd { $row } już wykluczał { $guess }. Przy takim kodzie rząd { $row } miałby { $supposed }, a nie { $clue }.
verdict-fewer-groups =
    Kodów: { $codes }. Grup, na które dzieli je { $guess }: { $groups }; przy { $best }: { $bestGroups }.
verdict-harder-to-tell = Kody, które zostawia { $best }, łatwiej rozróżnić.
verdict-saves = { $best } oszczędza średnio { NUMBER($guesses, minimumFractionDigits: 1) } ruchu.
verdict-saves-estimate = { $best } oszczędza średnio około { NUMBER($guesses, minimumFractionDigits: 1) } ruchu.
verdict-only-code = Jedyny pozostały kod.
verdict-perfect-probe = Idealny zwiad.
verdict-good-probe = Dobry zwiad.
verdict-best = Najlepszy ruch.
verdict-best-estimate = Szacunkowo najlepszy ruch.
verdict-cracked = Kod złamany.
verdict-good = Dobry ruch.
verdict-fair-clue = Typowa ocena.
verdict-lucky-clue = Szczęśliwa ocena, { $guesses }.
verdict-unlucky-clue = Pechowa ocena, { $guesses }.
# Right for any number.
verdict-biggest-cut = Najwięcej dał rząd { $row }: { $guess } zmniejszył liczbę kodów z { $before } do { $after }.

settings-title = Ustawienia
settings-group-play = Gra
settings-group-window = Okno
settings-group-jobs = Zadania
switch-coach = Trener
switch-coach-description =
    Liczy pozostałe kody i zaznacza rzędy, którym przeczy twój ruch. Gry liczą się jako gry z pomocą.
switch-advanceAfterPick = Od razu przechodź dalej
switch-advanceAfterPick-description = Jedno kliknięcie wstawia literę i przechodzi dalej.
switch-amiEverywhere = Ami komentuje na każdej planszy
switch-amiEverywhere-description = Nie tylko w MasterBrain.
switch-amiSpeaks = Ami mówi
switch-amiSpeaks-description = Głosem systemowym.
switch-alwaysOnTop = Zawsze na wierzchu
switch-alwaysOnTop-description = Okno unosi się nad twoją pracą.
switch-everyWorkspace = Na każdym pulpicie
switch-everyWorkspace-description = Okno przechodzi razem z tobą.
switch-overFullScreen = Nad oknami pełnoekranowymi
switch-overFullScreen-description = To ukrywa ikonę w Docku.
switch-comeAndGo = Pojawiaj się z zadaniami
switch-comeAndGo-description = Długie zadanie pokazuje wąski pasek z nazwą i czasem. Nigdy nie przejmuje on klawiatury.
switch-followDownloads = Śledź pobieranie
switch-followDownloads-description = Pobieranie z przeglądarki do folderu Pobrane widać jako zadanie.
switch-chime = Dźwięk na koniec zadania
switch-chime-description = Wznoszący przy sukcesie, opadający przy błędzie.

shortcut-page-title = Skrót globalny
shortcut-page-summary = Ukrywa okno z poziomu każdej aplikacji i przywraca je gotowe do pisania.
shortcut-page-field = Naciśnij nowy skrót
shortcut-page-off = Wył.
shortcut-page-desktop-keys = Jeśli twój pulpit sam przypisuje skróty, ustaw w nim `sidemind toggle`.
shortcut-page-default = Domyślny
shortcut-page-turn-off = Wyłącz
shortcut-page-in-use = Sidemind używa już tego skrótu: „{ $command }”.

statistics-title = Statystyki
statistics-empty = Skończ grę, a pojawi się tutaj.
statistics-board = Plansza
statistics-puzzles = Zagadki
statistics-played = zagrane
statistics-won = wygrane
statistics-streak = seria
statistics-unaided = bez pomocy
statistics-level = poziom z { $top }
statistics-only-unaided = Poniżej liczą się tylko pierwsze podejścia bez pomocy.
statistics-best-streak = Najlepsza seria
statistics-daily-streak = Seria dni
statistics-daily-streak-value = { $current } (rekord { $best })
statistics-average = Twoja średnia
statistics-average-value = { NUMBER($guesses, minimumFractionDigits: 2) } ruchu
statistics-fastest = Rekord czasu
statistics-time = Czas gry
statistics-best-level = Najwyższy poziom
statistics-solved-with-hints = Rozwiązane z radami
statistics-missed = Chybione
statistics-assisted = Z pomocą
statistics-given-up = Poddane
statistics-abandoned = Porzucone
statistics-replayed = Powtórki
statistics-guesses-heading = Ruchy do wygranej
statistics-no-wins = Wygraj bez pomocy, a wynik pojawi się tutaj.
statistics-no-unaided-wins = Dotychczasowe wygrane były z pomocą lub w powtórce. Wykres liczy tylko samodzielne.
statistics-skill-heading = Wprawa w czasie
statistics-kept-out-heading = Poza klasyfikacją
statistics-recent-heading = Ostatnie gry
statistics-tag-daily = gra dnia
statistics-tag-assisted = z pomocą
statistics-tag-replayed = powtórka

chart-guesses-spoken =
    Wygrane według liczby ruchów: { $wins }; najlepsza gra
    { NUMBER($par, minimumFractionDigits: 2, maximumFractionDigits: 2) }
chart-guesses-spoken-no-par = Wygrane według liczby ruchów: { $wins };
chart-wins = { NUMBER($count, useGrouping: 0) } w { $guesses }. ruchu
chart-par = najlepsza gra { NUMBER($par, minimumFractionDigits: 2, maximumFractionDigits: 2) }
chart-thousands = { $count }k
chart-skill-spoken = Wprawa, od najstarszych gier: { $skills }

window-wayland-limits = W Waylandzie okno nie może być na wierzchu ani skakać. Potrzeba XWayland.
window-jump-refused = Ten pulpit sam rozmieszcza okna i nie pozwolił temu skoczyć.
window-jumped-to-corner = Skok do następnego rogu
window-jumped-to-monitor = Skok na monitor { $number } z { $count }

job-elapsed = { $elapsed }
job-needs-you = Czeka na ciebie
job-on-time = { $elapsed } z około { $usual }
job-overdue = { $elapsed }, zwykle { $usual }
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
        [passed] sukces
        [failed] błąd (kod { $exitCode })
        [interrupted] przerwane
        [stopped] wstrzymane
        [finished] zakończone
       *[lost] utracone
    } po { $duration }
job-label-and-result =
    { $label }: { $how ->
        [passed] sukces
        [failed] błąd (kod { $exitCode })
        [interrupted] przerwane
        [stopped] wstrzymane
        [finished] zakończone
       *[lost] utracone
    } po { $duration }
job-ended-during-play =
    Zadanie { $how ->
        [passed] zakończone sukcesem
        [failed] zakończone błędem (kod { $exitCode })
        [interrupted] przerwane
        [stopped] wstrzymane
        [finished] zakończone
       *[lost] utracone
    } po { $duration }. Escape wraca do pracy.
job-asks-during-play = Zadanie czeka na ciebie. Esc wraca do pracy.

job-dismiss = Ukryj
job-go-to = Przejdź
ticker-play = Graj
ticker-quiet = Cisza przez godzinę
job-progress-bar = Postęp
job-end-time = Koniec
jobs-title = Zadania
jobs-earlier = Wcześniej dzisiaj
jobs-dismiss-all = Ukryj wszystkie wyniki
jobs-other-ways =
    Przed pojedynczym poleceniem wpisz `sidemind run`. Dla już uruchomionego użyj `sidemind watch` z jego nazwą. W
    Ustawieniach włączysz też śledzenie pobierania.
jobs-downloads-unreadable = Nie można śledzić folderu Pobrane: { $cause }.

store-cannot-save = Nie można zapisać: { $cause }. Możesz grać dalej.
store-file-newer = { $file } pochodzi z nowszej wersji Sidemind, więc nic się w nim nie zapisuje.
store-file-unreadable = Nie można odczytać { $file } ({ $cause }), więc nic się w nim nie zapisuje.
store-file-set-aside = Plik { $file } był uszkodzony, więc odłożono go na bok: { $cause }.
store-file-mistake = { $file }: { $cause }. Używane jest to, co da się odczytać.
store-copy-unreadable = Gry z pliku { $file } nie są używane: { $cause }.
store-file-stuck = { $file } jest uszkodzony i nie da się go przenieść, więc nic się w nim nie zapisuje.
store-cannot-add-to-history = Nie można dopisać do historii: { $cause }.
store-cannot-add-to-file = Nie można dopisać do { $file }: { $cause }.

# Right for any number.
left-out-unreadable = Wiersze historii, których nie udało się odczytać: { $count }.
# Right for any number.
left-out-newer = Wpisy z nowszej wersji Sidemind ({ $count }) są zachowane, ale się nie liczą.

exchange-games =
    { $games } { $games ->
        [one] grę
        [few] gry
        [many] gier
       *[other] gry
    }
exchange-games-and-puzzles =
    { $games } { $games ->
        [one] grę
        [few] gry
        [many] gier
       *[other] gry
    } i { $puzzles } { $puzzles ->
        [one] zagadkę
        [few] zagadki
        [many] zagadek
       *[other] zagadki
    }
export-done = Wyeksportowano { $records }.
# Right for any number.
exchange-leaves-out-newer = Pominięte wpisy z nowszej wersji Sidemind: { $count }.
export-too-large = To ponad 500 MB, więcej niż przyjmuje import; skopiuj raczej history.jsonl i puzzles.jsonl.
export-no-folder = Nie ma folderu danych { $folder }, więc niczego nie wyeksportowano.
export-cannot-write = Nie można zapisać { $file }: { $cause }.
# Right for any number.
export-would-lose = Nie zastąpiono pliku { $file }. Wpisy, które by przepadły: { $count }.
export-import-first = Zaimportuj go albo wybierz inną nazwę.
export-import-json-first = Zaimportuj ich eksport JSON albo wybierz inną nazwę.
export-over-other-file = Nie zastąpiono pliku { $file }, bo nie jest to eksport { $format } czytelny dla Sidemind.
import-done = Zaimportowano { $records }.
import-done-updated = Zaimportowano { $records }; zaktualizowane: { NUMBER($updated, useGrouping: 0) }.
import-done-known = Zaimportowano { $records }; już obecne: { NUMBER($known, useGrouping: 0) }.
import-done-updated-known =
    Zaimportowano { $records }; zaktualizowane: { NUMBER($updated, useGrouping: 0) }; już obecne:
    { NUMBER($known, useGrouping: 0) }.
import-refused = Nie można zaimportować { $file }: { $cause }.
import-wrong-line = Wiersz { $line }: { $cause }.

export-over-own-file = to jeden z własnych plików Sidemind
import-is-not-a-file = to nie jest plik
import-is-too-large = ma ponad 500 MB
import-is-empty = jest pusty
import-is-not-text = to ani tekst UTF-8, ani UTF-16 ze znacznikiem kolejności bajtów
import-is-csv = to eksport CSV, a importować można tylko JSON
import-is-saved-games = zawiera niedokończone gry; umieść go w folderze danych jako games-copy.json
import-has-no-games = games: brak pola
import-not-a-list = { $field }: to nie jest lista
import-wrong-game = gra { $number }: { $cause }
import-wrong-puzzle = zagadka { $number }: { $cause }
json-cut-short = to niepoprawny JSON (jest ucięty)
json-mistake = to niepoprawny JSON (błąd w wierszu { $line })
json-spare-comma = to niepoprawny JSON (zbędny przecinek w wierszu { $line })
json-too-deep = głębokość zagnieżdżenia przekracza { $depth }
json-no-game = zawiera znaki ({ $characters }), które nie tworzą gry
format-no-version = nie ma wersji formatu
format-newer = pochodzi z nowszej wersji Sidemind (format { $version })
format-unknown = format { $version } nie istnieje
setting-unknown = w tym miejscu nie ma ustawienia { $name }
setting-wrong-value = { $name } nie może mieć wartości { $value }
rule-is-wrong = reguła { $number } nie jest tekstem o długości od 1 do 200 znaków

record-unfinished = nie jest skończona
record-wrong-board = plansza: { $cause }
record-wrong-moves = jej ruchy łamią zasady
record-wrong-outcome = jej ruchy nie kończą się wynikiem „{ $outcome }”
record-wrong-puzzle-id = ID zagadki { $id } nie przechodzi kontroli
record-wrong-level = { $id } to zagadka z poziomu { $idLevel }, a nie { $level }

puzzle-id-fails-check = W tym ID zagadki jest literówka: nie przechodzi kontroli.

solver-no-memory = Solwer nie mógł zarezerwować pamięci. Limit, np. ulimit -v, może być za niski.

cause-folder-not-private = folder { $folder } jest dostępny nie tylko dla ciebie; usuń go i spróbuj ponownie.

hook-switch = Śledź długie polecenia
hook-switch-description = Działa w każdym nowym terminalu { $shell } dzięki jednemu wierszowi w { $file }.
hook-looking = Sidemind szuka twojej powłoki.
hook-no-shell = Potrzebna jest powłoka bash, zsh, fish lub PowerShell.
hook-offer = Sidemind może się pojawiać przy długich poleceniach: to wiersz w pliku startowym { $shell }.
offer-hook = Włącz
hook-switched-on = Długie polecenia będą tu widoczne od następnego nowego terminala. Cofniesz to w Ustawieniach.
hook-switched-off = Nowe terminale nie będą już zgłaszać swoich poleceń.
jobs-hook-is-on = Nic nie jest uruchomione. Długie polecenie w { $shell } pojawi się tu i nad planszą.
jobs-hook-is-off = Sidemind może pokazywać twoje długie polecenia tu i nad planszą.
jobs-install-hook = W terminalu to samo robi `sidemind init --install`.
jobs-turn-hook-on = Włącz w Ustawieniach
ignore-job = Nie śledź tego
ignore-heading = Nieśledzone polecenia
ignore-remove-rule = Znów śledź { $rule }
ignore-rule-added = Polecenia zaczynające się od „{ $rule }” nie są śledzone. Cofniesz to w Ustawieniach.
ignore-rule-removed = Polecenia zaczynające się od „{ $rule }” są znów śledzone.
ignore-only-this = To zadanie zniknęło z listy. Podobne nadal będą widoczne.
ignore-job-gone = Tego zadania już nie ma.
ignore-cannot-save = Nie można zapisać reguły w ignored.json: { $cause }.

hook-unknown-shell = Hook istnieje tylko dla powłok bash, zsh, fish i PowerShell.
hook-cannot-change = Nie można zmienić { $file }: { $cause }.
hook-not-loaded = Hook jest w { $file }, ale nowa powłoka do niego nie dociera. Poszukaj w tym pliku wcześniejszego exec, exit lub return.
hook-cannot-ask = Nie można zapytać { $program } o położenie profilu: { $cause }.
hook-execution-policy =
    Zasady wykonywania PowerShell to { $policy }, więc hook się nie uruchomi. Aby na to zezwolić, wpisz: { $remedy }
hook-old-bash =
    Hook wymaga bash 4.4 lub nowszego, a { $program } ma wersję { $version }. Zmień powłokę na zsh lub nowszy bash.
