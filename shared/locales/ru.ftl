### Russian. This translation is model-made and has not been reviewed by a native speaker.
###
### Glossary: code = код; peg = фишка; row = ряд; position = позиция; square = метка;
### black = чёрная; white = белая; clue = ответ; guess = ход; try = попытка; board = поле;
### puzzle = задача; hint = совет; note = заметка; job = процесс; streak = серия;
### out = нет в коде; mark (towards a level) = балл; coach = тренер; probe = разведка;
### daily game = игра дня; unaided = без помощи; assisted = с помощью; Ami = Ами.
### The player is «ты», with no gendered forms. Proof fragments are feminine and nominative.

language-name = Русский
settings-language = Язык
language-system = Как в системе
language-offer = В Sidemind можно играть и на русском.
language-offer-accept = На русском
language-offer-decline = Оставить английский
about-translations = Переводы сделаны языковой моделью, и носители языка их не проверяли.

verbatim = { $text }

cause-disk-full = диск заполнен
cause-quota = дисковая квота исчерпана
cause-read-only = диск доступен только для чтения
cause-permission = нет доступа
cause-missing = нет такого файла или папки
cause-folder = это папка
cause-file-in-the-way = мешает другой файл

board-custom = Своё { $positions }×{ $symbols }
board-with-symbols = { $title } { $symbols }
board-tries =
    { $count ->
        [one] { $count } попытка
        [few] { $count } попытки
        [many] { $count } попыток
       *[other] { $count } попытки
    }
board-no-repeats = без повторов
board-1994-clues = ответы 1994 года
board-full-name = { $parts }
board-wbmind = WBMind
board-masterbrain = MasterBrain
board-bulls-and-cows = Быки и коровы
board-out-of-range =
    { $measure ->
        [positions] Позиций на поле бывает от { $min } до { $max }, а не { $value }.
        [symbols] Символов на поле бывает от { $min } до { $max }, а не { $value }.
       *[tries] Попыток на поле бывает от { $min } до { $max }, а не { $value }.
    }
board-too-few-symbols = Без повторов для { $positions } позиций нужно не меньше { $positions } символов.

code-unknown-symbol = На этом поле нет { $symbol }, здесь только { $symbols }.
code-repeats = { $symbol } стоит дважды, а на этом поле повторы запрещены.
# Right for any number.
code-wrong-length = Символов в { $code }: { $count }, а на этом поле нужно { $positions }.
clue =
    { $black ->
        [one] { $black } чёрная
        [few] { $black } чёрные
        [many] { $black } чёрных
       *[other] { $black } чёрных
    }, { $white ->
        [one] { $white } белая
        [few] { $white } белые
        [many] { $white } белых
       *[other] { $white } белых
    }
clue-means = На своём месте: { $black }. Есть в коде, но не там: { $white }. Какие именно, метки не говорят.
played-row = Ход { $number }: { $guess }, { $clue }
game-is-over = Эта игра окончена.
guess-already-played = Ход { $guess } уже был, в ряду { $row }.
result-won = Разгадано на { $guesses }-м ходу
result-lost = Попытки кончились
result-gave-up = Игра сдана
result-abandoned = Игра брошена

id-wrong-length = В ID игры 8 букв и цифр, а здесь { $count }. В ID задачи — 10.
id-wrong-character = В ID игры не бывает знака { $character }.
id-typo = В ID игры опечатка: он не проходит проверку.

history-unreadable = Не удаётся прочитать историю: { $cause }.

new-game = Новая игра
next-puzzle = Следующая
hint = Совет
best-guess = Лучший ход
give-up = Сдаться
share = Поделиться
open-review = Разбор
open-reasons = Решение
jump = Прыжок
back = Назад

menu-project = Проект
menu-game = Игра
menu-view = Вид
menu-item-that-asks = { $name }…
menu-statistics = Статистика
menu-jobs = Процессы
menu-history = Экспорт и импорт
menu-export-json = Экспорт в JSON
menu-export-csv = Экспорт в CSV
menu-import = Импорт
menu-help = Как играть
menu-about = Об игре
menu-install-command = Установить команду sidemind
menu-minimise = Свернуть
menu-quit = Выйти
menu-difficulty = Сложность
menu-alphabet =
    { $symbols } ({ $count } { $count ->
        [one] буква
        [few] буквы
        [many] букв
       *[other] буквы
    })
menu-custom-board = Своё поле
menu-daily = Игра дня
menu-puzzles = Задачи
menu-you-hide = Загадай код для Ами
menu-row = Ряд
menu-undo = Отменить
menu-redo = Вернуть
menu-clear-row = Очистить ряд
menu-reuse = Повторить прошлый ряд
menu-take-notes = Делать заметки
menu-cross-off = Вычеркнуть символ
menu-clear-notes = Стереть заметки
menu-list-codes = Оставшиеся коды
menu-sharing = Обмен
menu-copy-id = Копировать ID игры
menu-challenge = Вызов другу
menu-play-id = Играть по ID
menu-roll-up = Свернуть в заголовок
menu-size = Размер
menu-percent = { $size }%
menu-theme = Тема
menu-shortcut = Горячие клавиши
menu-settings = Настройки
theme-system = Как в системе
theme-light = Светлая
theme-dark = Тёмная
theme-workbench = Workbench
tray-show = Показать

mac-edit = Правка
mac-cut = Вырезать
mac-copy = Скопировать
mac-paste = Вставить
mac-select-all = Выбрать все
mac-hide = Скрыть Sidemind
mac-hide-others = Скрыть остальные
mac-show-all = Показать все
mac-services = Службы

strip-choose-board = Выбрать игру
strip-may-repeat = с повторами
games-title = Игры
games-new = Новая
games-started = Начата
games-played = Сыграна
games-not-solved = Не решена
games-boards = Разгадай код
games-no-time = Рекорда пока нет
games-climb = Всё выше, до ошибки
# Right for any number.
games-best = Рекорд { $best }
# Right for any number.
games-marks = Баллы: { $marks } из { $needed }
# Right for any number.
games-week = Побед без помощи за последние семь дней: { $wins }
games-due-back = Повторить нерешённую
strip-daily-waiting = Тебя ждёт игра дня
strip-more-games = Задачи, игра дня и другие поля
strip-other-jobs = Показать другие процессы
strip-other-jobs-failed = Показать другие процессы; один не удался
bar-job-failed = сбой

area-game = Игра
area-board = Поле
position = Позиция { $number }
position-empty = пусто
position-held = { $symbol }, закреплена
notes-cell = Заметки { $number }
reuse-row = Повторить ряд { $number }
row-contradicts = противоречит твоему ходу
revealed-code = Код: { $code }
revealed-code-caption = Код
check-guess = Проверить ход
masterbrain-done = Готово
masterbrain-ready = Старт
try-count = Ход { $number } из { $tries }
footer-codes-left = ещё { $count }
thousands = { NUMBER($thousands, useGrouping: "false") }к
game-skill = Мастерство{"\u00A0"}{ $skill }.
with-full-stop = { $words }.

how-to-start = Введи ход и нажми Enter. Правила — по F1.
teach-start = Разгадай код. Нажми на букву справа или просто печатай.
teach-move-on = Нажми { $letter } ещё раз, чтобы идти дальше, или просто печатай.
teach-submit = Чтобы получить ответ, нажми на окошко слева или Enter.
teach-answer = Чтобы проверить решение, нажми на стрелку слева от своего ряда или Enter.
teach-squares = Чёрная: буква на своём месте. Белая: буква есть, но место не то.
teach-1994 = В ответах 1994 года повторы считаются иначе. См. «Как играть».
click-twice = Нажми на букву дважды, чтобы идти дальше.
offer-advance = Сразу переходить дальше
offer-learn = Научиться за минуту

row-incomplete =
    { $count ->
        [one] Позиция { $positions } ещё пуста.
        [few] Позиции { $positions } ещё пусты.
        [many] Позиции { $positions } ещё пусты.
       *[other] Позиции { $positions } ещё пусты.
    } Сначала заполни весь ряд.
hold-empty =
    { $noun ->
       *[letter] Чтобы закрепить позицию { $position }, поставь на неё букву.
        [digit] Чтобы закрепить позицию { $position }, поставь на неё цифру.
    }
nothing-to-reuse = Прошлых рядов нет, повторять нечего.
nothing-to-undo = Отменять нечего. Сделанный ход назад не берут.
nothing-to-redo = Возвращать нечего.
no-such-position = Позиций на этом поле всего { $positions }.
no-such-board = Такого поля нет.
only-when-guessing = Это работает, когда отгадываешь ты. Сначала нажми «Назад».
review-too-early = Разбор будет потом. Сначала закончи игру.
# Right for any number.
held-back = Ход задержан: нажаты клавиши не с этого поля ({ $keys }). Enter сыграет { $guess }.

coach-rules-out = Ряд { $row } исключает { $guess }. Отправь ещё раз, чтобы всё же сыграть.
# Right for any number.
warn-abandon = Игра будет брошена (ходов: { $guesses }). Повтори, чтобы подтвердить.
# Right for any number.
warn-abandon-streak = Бросишь игру (ходов: { $guesses }) и прервёшь серию ({ $streak }). Повтори для подтверждения.
# Right for any number.
warn-abandon-daily-streak = Бросишь игру (ходов: { $guesses }) и прервёшь серию дней ({ $streak }). Если да, повтори.
warn-hint-streak = Совет прервёт серию ({ $streak }). Попроси ещё раз, чтобы получить его.
warn-hint-daily-streak = Совет прервёт серию дней ({ $streak }). Попроси ещё раз, чтобы получить его.
warn-hint-daily = Игра дня зачтётся как игра с помощью. Нужен совет — попроси ещё раз.
warn-hint-mark = С советом эта задача не даст балла. Нужен совет — попроси ещё раз.
warn-coach = С тренером это будет игра с помощью, а она прерывает серию. Повтори, чтобы подтвердить.
warn-give-up = Если сдаться, игра закончится и код откроется. Повтори, чтобы подтвердить.
warn-give-up-streak = Если сдаться, закончатся игра и твоя серия ({ $streak }). Повтори, чтобы подтвердить.
warn-quit-unsaved = Последние ходы не удалось сохранить, и они пропадут. Выйди ещё раз, чтобы подтвердить.

end-won =
    Победа за { $guesses } { $guesses ->
        [one] ход
        [few] хода
        [many] ходов
       *[other] хода
    }.
end-won-unaided =
    Победа за { $guesses } { $guesses ->
        [one] ход
        [few] хода
        [many] ходов
       *[other] хода
    }, без помощи.
end-won-streak =
    Победа за { $guesses } { $guesses ->
        [one] ход
        [few] хода
        [many] ходов
       *[other] хода
    }, без помощи. Серия: { $streak }.
end-won-daily-streak =
    Победа за { $guesses } { $guesses ->
        [one] ход
        [few] хода
        [many] ходов
       *[other] хода
    }, без помощи. Серия дней: { $streak }.
end-won-assisted =
    Победа за { $guesses } { $guesses ->
        [one] ход
        [few] хода
        [many] ходов
       *[other] хода
    }, с помощью.
end-won-replay =
    Победа за { $guesses } { $guesses ->
        [one] ход
        [few] хода
        [many] ходов
       *[other] хода
    }, в переигровке.
end-won-practice =
    Победа за { $guesses } { $guesses ->
        [one] ход
        [few] хода
        [many] ходов
       *[other] хода
    }, на тренировке.
end-record-guesses = Это твой рекорд по ходам.
end-record-time = Это твой рекорд времени.
end-lost = Попытки кончились. Код был { $code }.
end-gave-up = Игра сдана. Код был { $code }.
end-abandoned = Игра брошена. Код был { $code }.
back-to-unfinished = Возвращаемся к неоконченной игре.

win-cracked =
    Победа за { $guesses } { $guesses ->
        [one] ход
        [few] хода
        [many] ходов
       *[other] хода
    }
win-solved = Решено
win-level = Уровень { $level }!
win-unaided = Без помощи
win-assisted = С помощью
win-replay = Переигровка
win-late = После ошибки
win-streak = { $streak } подряд
win-daily-streak =
    { $streak } { $streak ->
        [one] день
        [few] дня
        [many] дней
       *[other] дня
    } подряд
win-record-guesses = Рекорд по ходам
win-record-time = Рекорд времени
win-marks-to-go =
    Ещё { $count } { $count ->
        [one] балл
        [few] балла
        [many] баллов
       *[other] балла
    } до нового уровня.

daily-title = { $board } дня
daily-short-title = Игра дня
daily-dealt = Игра дня: код у всех один, а в зачёт она идёт один раз.
daily-played = Игра дня уже сыграна. Завтра будет новая.
daily-next = Новая игра дня — в полночь.
daily-unfinished = Эта прошлая игра не окончена. Для сегодняшней снова выбери «Игра дня».
daily-needs-preset = На своём поле нет игры дня. Сначала выбери готовое.
practice-title = Проба: { $board }
practice-short-title = Тренировка
practice-new-code = Это новый код. Тренировка не идёт в зачёт.
practice-fitting-code = Это новый код с теми же ответами. Тренировка не идёт в зачёт.
practice-same-code = Код тот же: другие к ответам не подходят. Тренировка не идёт в зачёт.

retry-same = В прошлый раз тоже был ход { $guess }.
retry-better = { $guess } лучше прежнего хода { $old }.
retry-worse = { $guess } хуже прежнего хода { $old }.
retry-alike = { $guess } примерно равен прежнему ходу { $old }.
retry-safer = Он дал больше шансов на победу.
retry-riskier = Он дал меньше шансов на победу.
retry-saves = Он экономит в среднем { NUMBER($guesses, minimumFractionDigits: 1) } хода.
retry-costs = Он добавляет в среднем { NUMBER($guesses, minimumFractionDigits: 1) } хода.
retry-ruled-out = Ряд { $row } его уже исключал.

puzzle-title = Задача
puzzle-level = Уровень { $level }
puzzle-rules = Ко всем рядам подходит лишь один код. Чёрная: на месте. Белая: есть в коде, но не там.
puzzle-introduction = Задача: назови единственный подходящий код.
puzzle-one-try = 1 попытка
puzzle-uncounted = Без зачёта
puzzle-missed = При { $guess } в ряду { $row } было бы: { $clue }. Попробуй ещё, без зачёта.
offer-reasons = смотреть решение
puzzle-end =
    { $ending ->
       *[unaided] Решено без помощи.
        [assisted] Решено с помощью.
        [late] Решено после ошибки.
        [unsolved] Код был { $code }.
    }
puzzle-replay = Переигровка не в счёт.
puzzle-your-level = Твой уровень — { $level }, баллов: { $marks } из { $needed }.
puzzle-new-level = Теперь твой уровень — { $level }.
puzzle-enter-deals = Enter — следующая.
climb-title = Подъём
climb-new = Заново
climb-rules = Каждое решение ведёт выше. Одна ошибка завершает подъём. Есть один пропуск.
climb-no-hints = В подъёме нет советов: в счёт идёт только решённое без помощи.
climb-skip-used = Единственный пропуск в этом подъёме уже использован.
climb-missed = При { $guess } в ряду { $row } было бы: { $clue }.
# Right for any number.
climb-solved = Решено: { $solved }
# Right for any number.
climb-best = Рекорд: { $best }
# Right for any number.
climb-score = Твой счёт — { $solved }, рекорд — { $best }.
climb-skipped = Пропущено
climb-over = Подъём окончен
climb-is-over = Подъём окончен.
climb-enter-starts = Enter начинает новый подъём.
warn-climb-skip = Это потратит единственный пропуск в подъёме. Повтори, чтобы продолжить.
# Right for any number.
warn-climb-give-up = Это завершит подъём со счётом { $solved }. Повтори, чтобы подтвердить.
# Right for any number.
share-climb = Подъём в Sidemind · Решено: { $solved }
# Right for any number.
share-climb-so-far = Подъём в Sidemind · Пока решено: { $solved }

daily-puzzle-title = Задача дня
menu-level = { $level }: { $name }
level-lock = Замок из { $positions } цифр
level-larger =
    { $positions } { $positions ->
        [one] фишка
        [few] фишки
        [many] фишек
       *[other] фишки
    } из { $symbols }
ladder-marks = Баллы для следующего уровня: { $marks } из { $needed }
puzzle-comes-back = На днях эта задача тебе не далась. Вот она снова, перемешанная.
puzzle-daily-streak = Твоя серия дней: { $streak }.
share-daily-puzzle-heading =
    Sidemind, задача дня { $date } · уровень { $level } · { $ending ->
       *[unaided] Решено без помощи
        [assisted] Решено с помощью
        [late] Решено после ошибки
        [unsolved] Не решено
    }
# Right for any number.
share-streak = Дней подряд: { $streak }
statistics-techniques = Приёмы
statistics-technique = Приём
statistics-technique-met = Всего
statistics-technique-unaided = Без помощи

lesson-title = Урок
lesson-introduction = Урок: { $name }. { $text } Назови единственный подходящий код.
lesson-free-tries = Пробуй смело
lesson-first-rules = Какие три буквы скрыты под знаками «?»? Нажми на них справа. Буквы могут повторяться.
lesson-missed = При { $guess } в ряду { $row } было бы: { $clue }. Попробуй ещё.
lesson-solved = Да, код — { $code }. Enter — следующий шаг.
lesson-shown = Код был { $code }. Enter — следующий шаг.
lesson-skip = Пропуск
lesson-go-on = Дальше
lesson-empty-row =
    Серое окошко рядом с буквами — ответ на этот ряд. Если оно пустое, ни одной буквы этого ряда нет в коде.
lesson-count-blacks =
    Каждая чёрная метка значит, что одна буква стоит на своём месте, но не говорит какая. Поэтому в ряду без чёрных все
    буквы не на своих местах.
lesson-count-squares = Каждая буква в ряду — это фишка. Каждая фишка кода может дать метку одной такой же фишке. Найди фишки, которые точно принесли ряду его метки. Для остальных пары в коде не осталось.
lesson-no-whites = В ряду без белых все метки чёрные. Если буква стоит в нём один раз, она либо на своём месте, либо её нет в коде.
lesson-add-rows =
    Ряды без общих букв получают метки за разные фишки. Если в сумме этих меток хватает на весь код, других букв в нём
    нет.
lesson-one-of =
    Каждый ряд даёт список букв и счёт: сколько из них есть в коде. Сравни два списка. Если с каждой новой буквой счёт
    растёт на один, новые есть в коде, а убранных в нём нет.
lesson-compare-rows =
    Если в двух рядах на одном месте та же фишка, она чёрная либо в обоих, либо ни в одном. Значит, разница в чёрных или
    её отсутствие говорит о фишках, которые различаются.
lesson-suppose =
    Когда ничто не помогает, сделай одно допущение и посмотри, что из него следует. Если какой-то ряд тогда не может
    получить свои метки, верно обратное. Нажми «Заметки», затем «Допустить».
help-techniques = Приёмы
help-try-lesson = Пример

hiding-title = Загадай код для Ами
hiding-area = Загадываешь ты
hiding-think = Загадай код.
hiding-codes-fit =
    { $count ->
        [1] Подходит только один.
       *[other] Подходит кодов: { $count }.
    }
hiding-ask = Какой ответ на { $guess }?
hiding-found = Разгадала на { $guesses }-м ходу! Спасибо за игру.
hiding-out-of-tries = У меня кончились попытки. Здорово загадано!
hiding-conflict = Ответы { $rows } противоречат друг другу. Исправь ряд или назови мне код.
hiding-no-such-clue = Так не бывает. Ни один код не даст на { $guess } ответ «{ $clue }».
hiding-wrong-clue = В ряду { $row } должно быть: { $clue }. Дай этот ответ, и продолжим.
hiding-clues-right = Для { $code } все ответы верны.
hiding-restart = Заново
hiding-give-clue = Ответить
hiding-correct = Исправить ответ
hiding-in-doubt = под вопросом
hiding-guess = Ход Ами: { $guess }
hiding-colour =
    { $colour ->
       *[black] чёрные
        [white] белые
    }
hiding-squares =
    { $colour ->
       *[black] чёрных: { $count }
        [white] белых: { $count }
    }
hiding-keys = Или вводи B (чёрная) и W (белая), затем Enter.
hiding-your-code = Твой код
hiding-find-wrong-clue = Найти неверный ответ

tool-strike = Не тут
tool-settle = Тут
tool-out = Нет
tool-in = Есть
open-notes = Заметки
close-notes = Закрыть заметки
notes-prompt =
    Заметки к позиции { $position }. Выбери символ, { $tool ->
       *[strike] которого здесь быть не может.
        [settle] который должен стоять здесь.
        [out] Выбери символ, которого вообще нет в коде.
        [in] Выбери символ, который где-то в коде есть.
    }
notes-cross-off-one = Введи символ, чтобы вычеркнуть или вернуть его.
notes-too-late = Заметки нужны, пока код ещё отгадывают.
already-out = Уже отмечено, что { $symbol } нигде нет.
note-off-board = Эта заметка не для этого поля.
tool-count = Число
tool-count-is = Число: { $range }
notes-prompt-count = Выбери символ, которого в коде столько.
tool-suppose = Допустить
tool-keep-supposed = Принять
tool-drop-supposed = Стереть
tip-suppose = Попробуй что-нибудь пунктиром и посмотри, что из этого следует.
tip-keep-supposed = Сделать пунктирные пометки обычными.
tip-drop-supposed = Стереть пунктирные пометки.
suppose-first = Отметь одно допущение. Оно будет пунктирным, и его можно стереть.
suppose-next = Отметь, что из этого следует. Если ряд не сходится, нажми «Стереть».
suppose-decided = До допущения уже записано: { $note }
suppose-kept = Пунктирные пометки стали обычными.
suppose-dropped = Пунктирные пометки стёрты.
suppose-opposite = Стёрто. Если так быть не могло, верно обратное: { $note }
offer-note = Записать
note-allowed =
    { $form ->
       *[anything] что угодно
        [nothing] ничего
        [only] { $symbols }
        [except] всё, кроме { $symbols }
    }
note-position-is =
    Позиция { $position }: { $form ->
       *[anything] что угодно
        [nothing] ничего
        [only] { $symbols }
        [except] всё, кроме { $symbols }
    }
note-range =
    { $form ->
       *[out] вычеркнута
        [in] есть в коде
        [exactly] ровно { $least }
        [most] не больше { $most }
        [least] не меньше { $least }
        [between] от { $least } до { $most }
    }
note-symbol-is =
    { $symbol }: { $form ->
       *[out] вычеркнута
        [restored] возвращена
        [in] есть в коде
        [exactly] ровно { $least }
        [most] не больше { $most }
        [least] не меньше { $least }
        [between] от { $least } до { $most }
    }
note-badge =
    { $form ->
       *[least] от { $least }
        [exactly] ={ $least }
        [most] до { $most }
        [between] { $least }–{ $most }
    }
note-all-but = кроме
note-means-count =
    { $form ->
       *[out] В коде нет { $symbol }.
        [in] В коде есть хотя бы одна { $symbol }.
        [exactly] Фишек { $symbol } в коде ровно { $least }.
        [most] Фишек { $symbol } в коде не больше { $most }.
        [least] Фишек { $symbol } в коде не меньше { $least }.
        [between] Фишек { $symbol } в коде от { $least } до { $most }.
    }
note-means-struck = На позиции { $position } нет { $symbol }.
note-means-position =
    { $form ->
       *[anything] Нажми, чтобы делать заметки к позиции { $position }.
        [nothing] По заметкам для позиции { $position } ничего не остаётся.
        [only] На позиции { $position } стоит { $symbols }.
        [except] На позиции { $position } что угодно, только не { $symbols }.
    }
note-means-supposed = Это лишь допущение.

card-spoken = { $figure } { $caption }
heard-new-game = Новая игра
# Right for any number.
heard-game-resumed = Игра, сыграно рядов: { $rows }
heard-symbol-placed = { $symbol } на позиции { $position }
heard-symbol-cleared = Позиция { $position } пуста
heard-held = Позиция { $position } закреплена
heard-released = Позиция { $position } откреплена
heard-cursor = Позиция { $position }, { $symbol }

share-heading =
    { $help ->
       *[unaided] Sidemind · { $board } · { $score }
        [assisted] Sidemind · { $board } · { $score } (с помощью)
    }
share-daily-heading =
    { $help ->
       *[unaided] Sidemind, игра дня { $date } · { $board } · { $score }
        [assisted] Sidemind, игра дня { $date } · { $board } · { $score } (с помощью)
    }
share-game-id = ID игры: { $id }
share-puzzle-heading =
    Sidemind, задача · уровень { $level } · { $ending ->
       *[unaided] Решено без помощи
        [assisted] Решено с помощью
        [late] Решено после ошибки
        [unsolved] Не решено
    }
share-puzzle-id = ID задачи: { $id }
share-unfinished-game = Сначала закончи игру, а потом делись результатом.
share-unfinished-puzzle = Сначала закончи задачу, а потом делись результатом.
share-nothing = В такой игре нет результата, которым можно поделиться.
copied-result = Результат скопирован. Кода он не выдаст.
copied-game-id = ID игры скопирован: { $id }.
copied-puzzle-id = ID задачи скопирован: { $id }.

ami-name = Ами
ami-has-hidden = Я загадала код из { $digits } цифр. Сделай ход и нажми «Готово».
ami-has-hidden-different = Я загадала код из { $digits } разных цифр. Сделай ход и нажми «Готово».
ami-gave-up = С кем не бывает. Вот что я загадала.
ami-hello = Привет, я Ами.
ami-has-no-voice = В системе нет голоса для Ами, так что она будет только писать.

desktop-entry-generic-name = Игра в разгадывание кода
desktop-entry-comment = Разгадай код, пока ждёшь
desktop-entry-keywords = головоломка;задача;код;логика;быки;коровы;
desktop-entry-new-game = Новая игра
desktop-entry-jump = Прыжок

coach-is-on = Тренер считает коды, оставшиеся после хода. Это игра с помощью.
coach-is-stuck = Тренер в тупике: { $cause }
theme-follows-later = Меню и диалоги изменятся при следующем запуске Sidemind.
sandbox-is-off = Песочница Chromium на этот запуск отключена.
command-is-cut-off = У команды sidemind нет связи: { $cause }
dialog-export = Экспорт истории
dialog-import = Импорт истории
install-move-first = Сначала перенеси Sidemind в папку «Программы».
install-done = Команда sidemind теперь в /usr/local/bin.
install-refused = Команда не установлена: не дано разрешение.
shortcut-no-way-back = В Wayland эти клавиши не вернут окно. Назначь свои на: sidemind toggle
shortcut-unusable = Сочетание { $keys } использовать нельзя.
shortcut-is-taken = { $keys } занято. Выбери другое: Вид > Горячие клавиши.
shortcut-types-character = { $keys } во многих раскладках вводит символ. Добавь Shift.
shortcut-needed = { $keys } нужно другим программам. Зажми сразу Ctrl и Alt.
shortcut-needed-mac = { $keys } нужно другим программам. Зажми сразу Cmd и Option.

menu-project-key = П
menu-game-key = И
menu-view-key = В

ami-first-try = С первой попытки! Проверю-ка, нет ли за мной зеркала.
ami-last-try-1 = На самой последней попытке. Любишь же ты драму.
ami-last-try-2 = Есть, в последний миг. Бедные мои микросхемы!
ami-quick-win-1 = Уже? Я же едва успела его спрятать.
ami-quick-win-2 = Вот это скорость. Поищу тайник получше.
ami-win-1 = Он самый. Отличная логика!
ami-win-2 = Все чёрные. Обожаю красивые финалы.
ami-win-3 = Разгадано! Я в тебе не сомневалась. Ну, почти.
ami-loss-1 = Попытки кончились, а талант — нет. Вот что я загадала.
ami-loss-2 = Этот ускользнул. Взгляни на него и отыграйся.
ami-one-try-left-1 = Осталась одна попытка. Не спеши, я весь день свободна.
ami-one-try-left-2 = Впереди последняя попытка. Перечитай все ряды.
ami-all-white-1 = Гости все те самые, только каждый на чужом стуле.
ami-all-white-2 = Всё белым-бело. Пора двигать мебель.
ami-all-found = По метке на каждую фишку. Осталось всех рассадить.
ami-full-box = Окошко заполнено. Ему бы только побольше чёрного.
ami-one-short-1 = На месте все, кроме одной. Я начинаю нервничать.
ami-one-short-2 = Не та всего одна фишка. Какая — ни за что не скажу.
ami-one-short-3 = Не хватает одной. Так близко, что я слышу шаги.
ami-empty-box-1 = Ни одной метки. Зато сколько можно вычеркнуть!
ami-empty-box-2 = Пустое окошко, но какое красноречивое.
ami-empty-box-3 = Совсем ничего. Знать, чего нет, тоже полезно.
ami-same-clue-1 = Опять тот же ответ. Сравни два ряда и поймёшь почему.
ami-same-clue-2 = Ответ как в прошлый раз. Я само постоянство.
ami-most-blacks-1 = Столько чёрных у тебя ещё не было. Теплее!
ami-most-blacks-2 = На своих местах больше, чем когда-либо. Продолжай.
ami-most-squares-1 = Таким полным окошко ещё не было. Дело идёт.
ami-most-squares-2 = Меток больше, чем в любом прошлом ряду. Я заметила.
ami-two-tries-left = Осталось две попытки. Тебе-то хватит с лихвой.
ami-fewer-squares-1 = Меток меньше, чем в прошлый раз. Это тоже улика.
ami-fewer-squares-2 = Меток убавилось, зато мудрости прибавилось.
ami-only-white-1 = Только белые: мысль верная, адрес не тот.
ami-only-white-2 = На этот раз всё не на месте, но зацепка есть.
ami-only-black = Только чёрное, без белого. Что найдено, то на месте.
ami-no-white = Белых нет, тасовать нечего. Какая аккуратность!
ami-both-colours-1 = Кто-то уже устроился, а кто-то ещё бродит.
ami-both-colours-2 = Чёрное с белым. Элегантно, как рояль.

technique-empty-row = Пустой ряд
technique-count-blacks = Счёт чёрных
technique-count-squares = Счёт меток
technique-no-whites = Без белых
technique-add-rows = Сумма рядов
technique-one-of = Одна из этих
technique-compare-rows = Сравнение рядов
technique-suppose = Допущение

nudge =
    Примени приём «{ $technique }» { $count ->
        [one] к ряду
        [few] к рядам
        [many] к рядам
       *[other] к рядам
    } { $rows }. Следующий совет покажет шаг.
nudge-without-rows = Примени приём «{ $technique }» к заметкам. Следующий совет покажет шаг.
nudge-notes = Из твоих заметок уже следует больше. Следующий совет покажет шаг.
nudge-nothing = Простых выводов из рядов сейчас нет. Следующий совет предложит ход.
nudge-solved = По твоим заметкам остался один код. Следующий совет назовёт его.
hint-step = Шаг { $number }

proof-number =
    { $count ->
        [0] ноль
        [1] одна
        [2] две
        [3] три
        [4] четыре
        [5] пять
       *[6] шесть
    }
proof-blacks =
    { $count ->
        [one] одна чёрная
        [few] { $number } чёрные
        [many] { $number } чёрных
       *[other] { $number } чёрных
    }
proof-whites =
    { $count ->
        [one] одна белая
        [few] { $number } белые
        [many] { $number } белых
       *[other] { $number } белых
    }
proof-squares =
    { $count ->
        [one] одна метка
        [few] { $number } метки
        [many] { $number } меток
       *[other] { $number } меток
    }
proof-pegs =
    { $count ->
        [1] { $symbol }
        [2] две { $symbol }
        [3] три { $symbol }
        [4] четыре { $symbol }
        [5] пять { $symbol }
       *[6] шесть { $symbol }
    }
proof-pegs-at-least =
    { $count ->
        [2] минимум две { $symbol }
        [3] минимум три { $symbol }
        [4] минимум четыре { $symbol }
        [5] минимум пять { $symbol }
       *[6] минимум шесть { $symbol }
    }
proof-copy =
    { $copy ->
        [1] { $symbol }
        [2] вторая { $symbol }
        [3] третья { $symbol }
        [4] четвёртая { $symbol }
        [5] пятая { $symbol }
       *[6] шестая { $symbol }
    }
proof-only-for = только { $symbol } для позиции { $position }

fact-is =
    { $count ->
        [one] на позиции { $positions } стоит { $symbols }
        [few] на позициях { $positions } стоят по порядку { $symbols }
        [many] на позициях { $positions } стоят по порядку { $symbols }
       *[other] на позициях { $positions } стоят по порядку { $symbols }
    }
fact-several = { $first }, а ещё { $last }
fact-list = { $first }, { $next }
fact-all-are = на позициях { $positions } стоит { $symbol }
fact-is-not = на позиции { $position } не стоит { $symbols }
fact-not-in = { $symbol } не может быть на позиции { $positions }
fact-has = в коде есть { $pegs }
fact-out = в коде нет { $symbols }
fact-no-more =
    { $copy ->
        [2] второй
        [3] третьей
        [4] четвёртой
        [5] пятой
       *[6] шестой
    } { $symbols } быть не может
fact-nowhere-else = фишки { $symbol } на других позициях нет
fact-only-in = { $symbol } может стоять только на позиции { $positions }
fact-nothing-else = больше в коде ничего нет
fact-all-in = все они есть в коде
fact-none-in-place = ни одна его фишка не стоит на своём месте
fact-others-misplaced = остальные его фишки не чёрные

reason-last-place =
    { $count ->
        [one] { $symbol } есть в коде, и для неё осталась лишь одна позиция
        [few] В коде есть { $number } { $symbol }, и для них остались лишь { $number } позиции
        [many] В коде есть { $number } { $symbol }, и для них осталось лишь { $number } позиций
       *[other] В коде есть { $number } { $symbol }, и для них осталось лишь { $number } позиций
    }
reason-all-placed = Уже на месте { $number } { $symbol }, а { $noMore }
reason-placed-once = { $symbol } уже на месте, а повторов в коде нет
reason-code-full = Весь код — это { $pegs }
reason-only-left = Заполнить код могут только { $pegs }
reason-no-squares = В ряду { $row } нет меток
reason-no-blacks = В ряду { $row } нет чёрных
reason-blacks-found =
    { $count ->
        [2] Позиции { $positions } дают ряду { $row } обе его чёрные
        [one] Позиция { $positions } даёт ряду { $row } его единственную чёрную
        [few] Позиции { $positions } дают ряду { $row } все его { $blacks }
        [many] Позиции { $positions } дают ряду { $row } все его { $blacks }
       *[other] Позиции { $positions } дают ряду { $row } все его { $blacks }
    }
reason-blacks-needed =
    { $count ->
        [one] Лишь одна фишка ряда { $row } ещё может дать его чёрную
        [few] Лишь { $number } фишки ряда { $row } ещё могут дать его { $number } чёрные
        [many] Лишь { $number } фишек ряда { $row } ещё могут дать его { $number } чёрных
       *[other] Лишь { $number } фишек ряда { $row } ещё могут дать его { $number } чёрных
    }
reason-squares-found =
    { $count ->
        [2] Обе метки ряда { $row } получены за { $pegs }
        [one] Единственная метка ряда { $row } получена за { $pegs }
        [few] Все { $squares } ряда { $row } получены за { $pegs }
        [many] Все { $squares } ряда { $row } получены за { $pegs }
       *[other] Все { $squares } ряда { $row } получены за { $pegs }
    }
reason-squares-needed = В ряду { $row } { $squares }, а столько можно получить лишь за { $pegs }
reason-all-scored = Каждая фишка ряда { $row } получила метку
reason-no-squares-without = Без { $symbol } ни одна фишка ряда { $row } не получила бы метку
reason-too-few-squares =
    { $copies ->
        [0] Без { $symbol } максимум для ряда { $row } — лишь { $squares }
        [one] Если { $symbol } только одна, максимум для ряда { $row } — лишь { $squares }
        [few] Если { $symbol } только { $number }, максимум для ряда { $row } — лишь { $squares }
        [many] Если { $symbol } только { $number }, максимум для ряда { $row } — лишь { $squares }
       *[other] Если { $symbol } только { $number }, максимум для ряда { $row } — лишь { $squares }
    }
reason-too-many-squares =
    { $copies ->
        [one] Если в коде есть { $symbol }, минимум для ряда { $row } — уже { $squares }
        [few] Если в коде есть { $number } { $symbol }, минимум для ряда { $row } — уже { $squares }
        [many] Если в коде есть { $number } { $symbol }, минимум для ряда { $row } — уже { $squares }
       *[other] Если в коде есть { $number } { $symbol }, минимум для ряда { $row } — уже { $squares }
    }
reason-cannot-be-black = В ряду { $row } нет белых, а чёрных за { $pegs } там быть не может
reason-must-be-black = В ряду { $row } нет белых, а в коде есть { $pegs }
reason-spare-copy = В ряду { $row } нет белых, а чёрных за { $symbol } там максимум { $number }
reason-no-whites = В ряду { $row } нет белых
reason-no-whites-and-limit = В ряду { $row } нет белых, а { $noMore }
reason-row-and-pegs-fill = В ряду { $row } { $squares }, а ещё есть { $pegs } — это уже весь код (фишек в нём { $number })
reason-rows-share-none =
    { $noun ->
       *[letter] У рядов { $rows } нет общих букв, а в сумме { $squares }
        [digit] У рядов { $rows } нет общих цифр, а в сумме { $squares }
    }
reason-rows-share-none-left =
    { $noun ->
       *[letter] У рядов { $rows } нет общих возможных букв, а в сумме { $squares }
        [digit] У рядов { $rows } нет общих возможных цифр, а в сумме { $squares }
    }
reason-pegs-fill-too = Плюс { $pegs } — и это уже все фишки, их { $number }
reason-count-stays = Новое в списке — { $added }, но счёт не растёт
reason-count-rises = Новое в списке — { $added }, и счёт растёт: плюс { $number }
reason-count-rises-by-swap = Если убрать из списка «{ $lost }» и добавить «{ $added }», счёт растёт: плюс { $number }
reason-one-apart-tie = Ряды { $rows } различаются лишь позицией { $position }, а чёрных в них поровну
reason-one-apart-gain = Ряды { $rows } различаются лишь позицией { $position }, и в ряду { $row } на одну чёрную больше
reason-no-blacks-there-either = Тогда и в ряду { $row } их там нет
reason-few-blacks-elsewhere =
    На остальных позициях лишь { $gain ->
        [one] одна фишка ряда { $row } может быть чёрной
        [few] { $number } фишки ряда { $row } могут быть чёрными
        [many] { $number } фишек ряда { $row } могут быть чёрными
       *[other] { $number } фишек ряда { $row } могут быть чёрными
    }

proof-reason-so = { $reason }, значит, { $conclusion }.
proof-so = Значит, { $conclusion }.
proof-leaves = Остаётся { $choices }.
proof-leaves-one-each =
    { $noun ->
       *[letter] Осталось по одной букве: { $facts }.
        [digit] Осталось по одной цифре: { $facts }.
    }
proof-choice = Судя по ряду { $row }, в коде ровно { $number } из этих фишек: { $copies }.
proof-squares-taken = В коде есть { $pegs }: отсюда { $number } из меток ряда { $row }.
proof-choice-of-rest = Значит, в коде есть ещё ровно { $number } из этих фишек: { $copies }.
proof-match-and-tie =
    Ряды { $rows } совпадают { $count ->
        [one] на позиции
        [few] на позициях
        [many] на позициях
       *[other] на позициях
    } { $positions }, и чёрных в них поровну.
proof-no-blacks-elsewhere = На остальных позициях в ряду { $row } нет чёрных.
proof-match-and-gain =
    Ряды { $rows } совпадают { $count ->
        [one] на позиции
        [few] на позициях
        [many] на позициях
       *[other] на позициях
    } { $positions }, но в ряду { $row } чёрных больше: плюс { $number }.
proof-suppose = Допустим, { $fact }.
proof-suppose-was-wrong = Это невозможно, значит, { $conclusion }.
break-too-many =
    { $earned ->
        [0] Тогда в ряду { $row } за { $pegs } полагается { $amount }, а на деле ни одной.
       *[other] Тогда в ряду { $row } за { $pegs } полагается { $amount }, а на деле лишь { $actual }.
    }
break-cannot-be-black = Тогда в коде есть { $pegs }, причём в ряду { $row } — не на своём месте.
break-too-many-whites =
    { $earned ->
        [0] Выходит, в ряду { $row } — минимум { $amount }, а на деле ни одной.
       *[other] Выходит, в ряду { $row } — минимум { $amount }, а на деле лишь { $actual }.
    }
break-too-few = Тогда в ряду { $row } максимум { $amount } (за { $pegs }), а на деле { $actual }.
break-none-left = В ряду { $row } есть { $amount }, но фишек для этого тогда не остаётся.
break-empty-position = Тогда для позиции { $position } ничего не остаётся.
break-no-room =
    { $room ->
        [0] Тогда в коде есть { $pegs }, а заметки не допускают ни одной.
       *[other] Тогда в коде есть { $pegs }, а по заметкам их максимум { $number }.
    }
break-too-many-pegs = Тогда в коде есть { $pegs }, но фишек в нём всего { $number }.
proof-cases-listed = Простых шагов больше нет. Перебор всех кодов оставляет только { $codes }.
proof-cases = Простых шагов больше нет. Перебор всех кодов показывает, что { $facts }.

chance-one-in = 1 из { $count }
chance-nearly-certain = больше 99%
chance-percent = { $percent }%
signed-guesses =
    { $sign ->
        [plus] +{ NUMBER($size, minimumFractionDigits: 1) }
        [minus] −{ NUMBER($size, minimumFractionDigits: 1) }
       *[none] { NUMBER($size, minimumFractionDigits: 1) }
    }
# Right for any number.
coach-codes-left = Осталось кодов: { $count }
survey-too-many = Осталось кодов: { $count }. Список доступен, когда их { $limit } или меньше.
survey-one-code = Подходит только { $code }.
survey-codes = Подходят ({ $count }): { $codes }
wrong-note-disproved = Заметка «{ $note }» стёрта: ответы её опровергают.
wrong-note-unproved = Заметка «{ $note }» стёрта: из ответов это не следует.

advice-best = Лучший ход — { $guess }.
advice-estimate = По оценке, лучший ход — { $guess }.
advice-may-win = При промахе кодов останется максимум { $worst } из { $remaining }.
advice-cannot-win = Это не код, но кодов он оставит максимум { $worst } из { $remaining }.
advice-chance = С ним шанс выиграть за оставшиеся попытки — { $chance }.
offer-guess = Взять
suggestion-only-code = { $guess } — единственный код, подходящий ко всем ответам.
suggestion-no-tries =
    { $claim ->
       *[best] { $guess } — лучший ход
        [best-estimate] { $guess } — лучший ход (оценка)
        [probe] { $guess } — не код, но делит коды лучше всех
        [probe-estimate] { $guess } — не код, но делит коды лучше всех (оценка)
    }; правда, попыток больше нет.
suggestion-chance =
    { $claim ->
       *[best] { $guess } — лучший ход
        [best-estimate] { $guess } — лучший ход (оценка)
        [probe] { $guess } — не код, но делит коды лучше всех
        [probe-estimate] { $guess } — не код, но делит коды лучше всех (оценка)
    }: шанс на победу { $chance }.
suggestion-probe =
    { $claim ->
       *[probe] { $guess } — не код, но делит коды лучше всех
        [probe-estimate] { $guess } — не код, но делит коды лучше всех (оценка)
    }: оставит максимум { $worst }.
suggestion-tries-short =
    { $claim ->
       *[best] { $guess } — лучший ход
        [best-estimate] { $guess } — лучший ход (оценка)
    }: кодов оставит максимум { $worst }, но попыток мало.
suggestion-guesses-to-go =
    { $claim ->
       *[best] { $guess } — лучший ход
        [best-estimate] { $guess } — лучший ход (оценка)
    }: кодов оставит максимум { $worst }, до победы { NUMBER($guesses, minimumFractionDigits: 1) } хода.

page-number = { NUMBER($value) }
page-thinking = Думаю

about-title = Sidemind { $version }
about-summary = Маленькая игра: разгадывай код, пока ждёшь. Она возвращает к жизни две игры для Amiga.
about-wbmind = Автор — Sophocles Metsis, 1994. Отсюда буквы, окошки ответов и «Прыжок».
about-masterbrain = Автор — Dana McPhee, Tourmaline Software, 1988. Отсюда цифры и Ами.
about-licences = Лицензии
about-licence = Sidemind распространяется по лицензии MIT и не содержит ни кода, ни текста этих игр.
about-fonts = Шрифты Atkinson Hyperlegible Next и Figtree распространяются по лицензии SIL Open Font License.

challenge-title = Вызов другу
challenge-instructions = Загадай код для поля «{ $board }» и отправь его ID. По ID кода не видно.
challenge-your-code = Твой код
challenge-copy-id = Копировать ID

custom-title = Своё поле
custom-positions = Позиции
custom-symbols = Символы
custom-tries = Попытки
custom-repeats = Повторы
custom-repeats-allowed = Можно
custom-repeats-none = Нет
custom-layout = Вид
custom-layout-letters = Буквы
custom-layout-digits = Цифры
custom-clues = Ответы
custom-clues-standard = Обычные
custom-clues-1994 = 1994
custom-code-count = Кодов из { $symbols }: { NUMBER($count) }.
custom-play = Играть

play-id-title = Играть по ID
play-id-field = ID игры
play-id-placeholder = XXXX-XXXX
play-id-instructions = Введи ID или вставь целое сообщение с ним. Эта игра заменит неоконченную на том же поле.
play-id-play = Играть

help-title = Как играть
help-goal =
    Разгадай код из { $positions } { $noun ->
       *[letter] букв
        [digit] цифр
    } (~{ $symbols }~) за { $tries } { $tries ->
        [one] попытку
        [few] попытки
        [many] попыток
       *[other] попытки
    }.
help-repeats =
    { $noun ->
       *[letter] Буквы могут повторяться.
        [digit] Цифры могут повторяться.
    }
help-no-repeats =
    { $noun ->
       *[letter] Буквы не повторяются.
        [digit] Цифры не повторяются.
    }
help-clues =
    Ход получает *чёрную* метку за каждую { $noun ->
       *[letter] букву
        [digit] цифру
    } на своём месте, а затем *белую* — за каждую другую, которая есть в коде, но на другом месте. Какая за какую, метки
    не говорят.
help-example-heading = Пример
help-example-code = Загадано `{ $code }`
help-example-code-spoken = Допустим, код — { $code }
help-example-guess-spoken = Ответ на { $guess }: { $clue }
help-example-one-of-each = { $placed } на месте, а { $misplaced } — нет.
help-example-repeats = В коде одна { $first } и одна { $second }: каждая считается один раз.
help-example-nothing = Ничего из этого в коде нет.
help-1994-heading = Ответы 1994 года
help-1994 =
    На этом поле буква не на своём месте получает белую всякий раз, когда она есть в коде и нигде не получила чёрную,
    сколько её ни повторяй.
help-mouse-heading = Мышь
help-mouse-wbmind =
    Нажми на букву, чтобы поставить её, и ещё раз, чтобы идти дальше. Нажми на позицию, чтобы выбрать её, и ещё раз,
    чтобы сменить букву. Нажми на окошко ответа, чтобы получить ответ.
help-mouse-one-click =
    Нажми на букву, чтобы поставить её и идти дальше. Нажми на позицию, чтобы выбрать её, и ещё раз, чтобы сменить
    букву. Нажми на окошко ответа, чтобы получить ответ.
help-mouse-masterbrain =
    Нажми на цифру, чтобы поставить её и идти дальше. Нажми на номер позиции, чтобы вернуться к ней. Нажми «Готово»,
    чтобы получить ответ.
help-mouse-more =
    Любую фишку можно перетащить на позицию или с неё. Нажми на прошлый ряд, чтобы повторить его. Правый щелчок
    закрепляет позицию или вычёркивает { $noun ->
       *[letter] букву
        [digit] цифру
    }.
help-notes-heading = Заметки
help-notes =
    Нажми *?*, чтобы делать заметки к этой позиции. Затем выбери { $noun ->
       *[letter] букву
        [digit] цифру
    } и отметь, тут она или не тут, есть она в коде или нет. С клавиатуры: стрелки влево и вправо выбирают позицию, вниз
    и вверх — инструмент, а Shift с { $noun ->
       *[letter] буквой
        [digit] цифрой
    } ставит отметку «Тут». Заметки никогда не считаются помощью.
help-hints-heading = Советы
help-hints =
    Первое нажатие на «Совет» говорит, куда смотреть. Следующее показывает шаг и вносит его в заметки. Escape убирает
    совет. С советом игра считается игрой с помощью, а это прерывает серию. Тебя заранее предупредят.
help-puzzles-heading = Задачи
help-puzzles =
    Нажми на название поля и выбери уровень. К рядам подходит только один код, и у тебя одна попытка.
    Каждая задача твоего уровня или выше, решённая без помощи, даёт балл, а три балла повышают уровень.
help-daily-heading = Игра дня
help-daily =
    Нажми на название поля: там другие поля и игра дня, одна для всех. Точка у названия значит, что она тебя ждёт.
help-jobs-heading = Процессы
help-jobs =
    Включи в настройках *Следить за долгими командами*, и каждая команда, которую ты ждёшь, появится над полем. Или
    напиши перед командой `sidemind run`.

help-keys-heading = Клавиши
help-key-symbols-does = Поставить и дальше
help-key-left-right = Влево, вправо
help-key-left-right-does = Сменить позицию
help-key-down-up = Вниз, вверх
help-key-down-up-does =
    { $noun ->
       *[letter] Сменить букву
        [digit] Сменить цифру
    }
help-key-backspace = Backspace
help-key-backspace-does = Стереть
help-key-enter = Enter
help-key-enter-does = Получить ответ
help-key-space = Пробел
help-key-space-does = Закрепить позицию
key-ctrl = Ctrl
key-shift = Shift
help-key-escape = Escape
help-key-escape-does = Назад или свернуть
help-key-menus = Alt+{ menu-project-key }, { menu-game-key }, { menu-view-key }
help-key-menus-does = Открыть меню
help-key-global-does = Показать или скрыть

reasons-title = Решение
reasons-now-possible = Теперь возможно: { $codes }

review-title = Разбор
review-skill = мастерство из 100
review-skill-estimated = мастерство, оценка
review-luck = удача, в ходах
review-key-move = Важнее всего был ряд { $row }.
review-well-played = Хорошая игра.
review-well-played-so-far = Хорошая игра, хоть и не до конца.
review-try-again = Переиграть отсюда
review-code = Код был `{ $code }`
review-select-row = Выбери ряд, чтобы узнать, за что его метки.
review-bar-title = Было { $before }, стало { $after }
review-bar-left = ещё { NUMBER($count) }
review-bar-solved = решено

trace-nothing = При коде { $code }: ни одной из этих фишек в нём нет.
trace-blacks = При коде { $code }: чёрные фишки — № { $blacks }.
trace-whites = При коде { $code }: белые фишки — № { $whites }.
trace-both = При коде { $code }: чёрные фишки — № { $blacks }; белые — № { $whites }.

verdict-gave-up-win = Ход { $guess } упустил победу, которую гарантировал { $best }.
verdict-lower-chance = Шанс на победу с { $guess } — { $chance }, а с { $best } был бы { $bestChance }.
verdict-missed-only-code = К ответам подходил только { $best }.
verdict-wasted-last-try = Это была последняя попытка, а { $guess } не мог быть кодом.
# Right for any number.
verdict-nothing-new = Ход { $guess } не мог дать ничего нового; { $best } оставляет кодов максимум { $bestCount }.
# Right for any number.
verdict-leaves-more = После { $guess } могло остаться кодов: { $count }; после { $best } — максимум { $bestCount }.
verdict-ruled-out = { $best } мог быть кодом, а { $guess } — нет, судя по ряду { $row }.
verdict-contradicts =
    Ряд { $row } уже исключал { $guess }. При таком коде в ряду { $row } было бы «{ $supposed }», а не «{ $clue }».
verdict-fewer-groups =
    Кодов: { $codes }. Групп, на которые их делит { $guess }: { $groups }; у { $best } — { $bestGroups }.
verdict-harder-to-tell = Коды, которые оставляет { $best }, легче различить.
verdict-saves = { $best } экономит в среднем { NUMBER($guesses, minimumFractionDigits: 1) } хода.
verdict-saves-estimate = { $best } экономит в среднем около { NUMBER($guesses, minimumFractionDigits: 1) } хода.
verdict-only-code = Единственный оставшийся код.
verdict-perfect-probe = Идеальная разведка.
verdict-good-probe = Хорошая разведка.
verdict-best = Лучший ход.
verdict-best-estimate = Лучший ход, по оценке.
verdict-cracked = Разгадано.
verdict-good = Хороший ход.
verdict-fair-clue = Обычный ответ.
verdict-lucky-clue = С ответом повезло: { $guesses }.
verdict-unlucky-clue = С ответом не повезло: { $guesses }.
# Right for any number.
verdict-biggest-cut = Больше всего дал ряд { $row }: { $guess } сократил число кодов с { $before } до { $after }.

settings-title = Настройки
settings-group-play = Игра
settings-group-window = Окно
settings-group-jobs = Процессы
switch-coach = Тренер
switch-coach-description = Считает оставшиеся коды и отмечает ряды, которым противоречит твой ход. Это игра с помощью.
switch-advanceAfterPick = Сразу переходить дальше
switch-advanceAfterPick-description = Один щелчок ставит букву и сдвигает курсор.
switch-amiEverywhere = Реплики Ами на всех полях
switch-amiEverywhere-description = Не только в MasterBrain.
switch-amiSpeaks = Ами говорит вслух
switch-amiSpeaks-description = Системным голосом.
switch-alwaysOnTop = Поверх всех окон
switch-alwaysOnTop-description = Окно парит над твоей работой.
switch-everyWorkspace = На всех рабочих столах
switch-everyWorkspace-description = Окно переходит вслед за тобой.
switch-overFullScreen = Поверх полноэкранных окон
switch-overFullScreen-description = Значок в Dock будет скрыт.
switch-comeAndGo = Появляться с процессами
switch-comeAndGo-description = Долгая задача показывает узкую строку с именем и временем. Она не забирает клавиатуру.
switch-followDownloads = Следить за загрузками
switch-followDownloads-description = Скачивание браузером в «Загрузки» видно как процесс.
switch-chime = Звук в конце процесса
switch-chime-description = Восходящий при успехе, нисходящий при сбое.

shortcut-page-title = Горячие клавиши
shortcut-page-summary = Они прячут окно из любой программы и возвращают его готовым к вводу.
shortcut-page-field = Нажми новое сочетание
shortcut-page-off = Выкл.
shortcut-page-desktop-keys = Если клавиши назначает сама рабочая среда, укажи для них `sidemind toggle`.
shortcut-page-default = Сбросить
shortcut-page-turn-off = Выключить
shortcut-page-in-use = В Sidemind эти клавиши уже заняты: «{ $command }».

statistics-title = Статистика
statistics-empty = Закончи игру, и она появится здесь.
statistics-board = Поле
statistics-puzzles = Задачи
statistics-played = сыграно
statistics-won = побед
statistics-streak = серия
statistics-unaided = без помощи
statistics-level = уровень из { $top }
statistics-only-unaided = Ниже учтены только первые попытки без помощи.
statistics-best-streak = Лучшая серия
statistics-daily-streak = Серия дней
statistics-daily-streak-value = { $current } (рекорд { $best })
statistics-average = В среднем
statistics-average-value = { NUMBER($guesses, minimumFractionDigits: 2) } хода
statistics-fastest = Рекорд скорости
statistics-time = Время в игре
statistics-best-level = Лучший уровень
statistics-solved-with-hints = Решено с советами
statistics-missed = С ошибкой
statistics-assisted = С помощью
statistics-given-up = Сдано
statistics-abandoned = Брошено
statistics-replayed = Переиграно
statistics-guesses-heading = Ходов до победы
statistics-no-wins = Выиграй без помощи, и победа появится здесь.
statistics-no-unaided-wins = Пока все победы — с помощью или в переигровке. На график идут только самостоятельные.
statistics-skill-heading = История мастерства
statistics-kept-out-heading = Вне зачёта
statistics-recent-heading = Недавние игры
statistics-tag-daily = игра дня
statistics-tag-assisted = с помощью
statistics-tag-replayed = повторно

chart-guesses-spoken =
    Победы по числу ходов: { $wins }; лучшая игра { NUMBER($par, minimumFractionDigits: 2, maximumFractionDigits: 2) }
chart-guesses-spoken-no-par = Победы по числу ходов: { $wins };
chart-wins = { NUMBER($count, useGrouping: 0) } на { $guesses }-м ходу
chart-par = лучшая игра { NUMBER($par, minimumFractionDigits: 2, maximumFractionDigits: 2) }
chart-thousands = { $count }к
chart-skill-spoken = Мастерство, от старых игр к новым: { $skills }

window-wayland-limits = В Wayland окно не может быть поверх других или прыгать. Нужен XWayland.
window-jump-refused = Эта рабочая среда сама расставляет окна и не дала окну прыгнуть.
window-jumped-to-corner = Окно прыгнуло в следующий угол
window-jumped-to-monitor = Окно прыгнуло на монитор { $number } из { $count }

job-elapsed = { $elapsed }
job-needs-you = Ждёт ответа
job-on-time = { $elapsed } из примерно { $usual }
job-overdue = { $elapsed }, обычно { $usual }
job-downloading = { $size }, { $rate }, { $elapsed }
job-label-and-progress = { $label } { $progress }
job-download-size =
    { $unit ->
        [kilobytes] { $amount } кБ
        [megabytes] { $amount } МБ
       *[gigabytes] { $amount } ГБ
    }
job-download-rate =
    { $unit ->
        [kilobytes] { $amount } кБ/с
        [megabytes] { $amount } МБ/с
       *[gigabytes] { $amount } ГБ/с
    }
job-download-amount =
    { $precision ->
        [tenths] { NUMBER($value, minimumFractionDigits: 1, maximumFractionDigits: 1) }
       *[whole] { NUMBER($value, maximumFractionDigits: 0) }
    }

job-result =
    { $how ->
        [passed] успешно за
        [failed] сбой (код { $exitCode }) за
        [interrupted] прерван через
        [stopped] на паузе после
        [finished] завершён за
       *[lost] потерян через
    } { $duration }
job-label-and-result =
    { $label }: { $how ->
        [passed] успешно за
        [failed] сбой (код { $exitCode }) через
        [interrupted] прерван через
        [stopped] приостановлен через
        [finished] завершён за
       *[lost] потерян через
    } { $duration }
job-ended-during-play =
    Процесс { $how ->
        [passed] успешно завершён за
        [failed] дал сбой (код { $exitCode }) через
        [interrupted] прерван через
        [stopped] приостановлен через
        [finished] завершён за
       *[lost] потерян через
    } { $duration }. Escape вернёт к работе.
job-asks-during-play = Задача ждёт твоего ответа. Esc — назад к работе.

job-dismiss = Убрать
job-go-to = Перейти
ticker-play = Играть
ticker-quiet = Не беспокоить час
job-progress-bar = Прогресс
job-end-time = Завершён
jobs-title = Процессы
jobs-earlier = Ранее сегодня
jobs-dismiss-all = Убрать все результаты
jobs-other-ways =
    Для одной команды напиши перед ней `sidemind run`. Для уже запущенной — `sidemind watch` с её именем. В настройках
    можно следить и за загрузками.
jobs-downloads-unreadable = Не удаётся следить за папкой «Загрузки»: { $cause }.

store-cannot-save = Не удаётся сохранить: { $cause }. Играть можно дальше.
store-file-newer = { $file } — от более новой Sidemind, поэтому в него ничего не пишется.
store-file-unreadable = { $file } не читается ({ $cause }), поэтому в него ничего не пишется.
store-file-set-aside = Файл { $file } был повреждён и отложен в сторону: { $cause }.
store-file-mistake = { $file }: { $cause }. Используется всё, что удалось прочесть.
store-copy-unreadable = Игры из { $file } не используются: { $cause }.
store-file-stuck = { $file } повреждён и не перемещается, поэтому в него ничего не пишется.
store-cannot-add-to-history = Не удаётся дополнить историю: { $cause }.
store-cannot-add-to-file = Не удаётся дополнить { $file }: { $cause }.

# Right for any number.
left-out-unreadable = Не удалось прочитать строк истории: { $count }.
# Right for any number.
left-out-newer = Записей от более новой Sidemind: { $count }. Они хранятся, но не учтены.

exchange-games =
    { $games } { $games ->
        [one] игра
        [few] игры
        [many] игр
       *[other] игры
    }
exchange-games-and-puzzles =
    { $games } { $games ->
        [one] игра
        [few] игры
        [many] игр
       *[other] игры
    } и { $puzzles } { $puzzles ->
        [one] задача
        [few] задачи
        [many] задач
       *[other] задачи
    }
export-done = Экспортировано: { $records }.
# Right for any number.
exchange-leaves-out-newer = Пропущено записей от более новой Sidemind: { $count }.
export-too-large = Файл больше 500 МБ, импорт его не примет; скопируй лучше history.jsonl и puzzles.jsonl.
export-no-folder = Папки данных { $folder } нет, поэтому ничего не экспортировано.
export-cannot-write = Не удаётся записать { $file }: { $cause }.
# Right for any number.
export-would-lose = Файл { $file } не заменён. Пропало бы записей: { $count }.
export-import-first = Импортируй его или выбери другое имя.
export-import-json-first = Импортируй их экспорт в JSON или выбери другое имя.
export-over-other-file = Файл { $file } не заменён: это не экспорт в { $format }, который Sidemind может прочесть.
import-done = Импортировано: { $records }.
import-done-updated = Импортировано: { $records }; обновлено: { NUMBER($updated, useGrouping: 0) }.
import-done-known = Импортировано: { $records }; уже было: { NUMBER($known, useGrouping: 0) }.
import-done-updated-known =
    Импортировано: { $records }; обновлено: { NUMBER($updated, useGrouping: 0) }; уже было:
    { NUMBER($known, useGrouping: 0) }.
import-refused = Не удаётся импортировать { $file }: { $cause }.
import-wrong-line = Строка { $line }: { $cause }.

export-over-own-file = это один из собственных файлов Sidemind
import-is-not-a-file = это не файл
import-is-too-large = он больше 500 МБ
import-is-empty = он пуст
import-is-not-text = это не текст в UTF-8 и не UTF-16 с меткой порядка байтов
import-is-csv = это экспорт в CSV, а импортировать можно только JSON
import-is-saved-games = в нём неоконченные игры; положи его в папку данных как games-copy.json
import-has-no-games = games: отсутствует
import-not-a-list = { $field }: это не список
import-wrong-game = игра { $number }: { $cause }
import-wrong-puzzle = задача { $number }: { $cause }
json-cut-short = это некорректный JSON (он оборван)
json-mistake = это некорректный JSON (ошибка в строке { $line })
json-spare-comma = это некорректный JSON (лишняя запятая в строке { $line })
json-too-deep = глубина вложенности больше { $depth }
json-no-game = в нём есть символы ({ $characters }), которые не образуют игру
format-no-version = в нём нет версии формата
format-newer = это данные от более новой Sidemind (формат { $version })
format-unknown = формата { $version } не существует
setting-unknown = в этом месте нет настройки { $name }
setting-wrong-value = у { $name } не может быть значения { $value }
rule-is-wrong = правило { $number } — не текст длиной от 1 до 200 знаков

record-unfinished = она не окончена
record-wrong-board = поле: { $cause }
record-wrong-moves = её ходы нарушают правила
record-wrong-outcome = её ходы не приводят к исходу «{ $outcome }»
record-wrong-puzzle-id = ID задачи { $id } не проходит проверку
record-wrong-level = { $id } — задача уровня { $idLevel }, а не { $level }

puzzle-id-fails-check = В ID задачи опечатка: он не проходит проверку.

solver-no-memory = Решателю не удалось выделить память. Возможно, лимит вроде ulimit -v слишком мал.

cause-folder-not-private = папка { $folder } доступна не только тебе; удали её и попробуй снова.

hook-switch = Следить за долгими командами
hook-switch-description = Работает в каждом новом терминале { $shell } благодаря одной строке в { $file }.
hook-looking = Sidemind ищет твою оболочку.
hook-no-shell = Нужна оболочка bash, zsh, fish или PowerShell.
hook-offer = Sidemind может появляться при долгих командах: нужна строка в файле запуска { $shell }.
offer-hook = Включить
hook-switched-on = Долгие команды будут видны здесь, начиная со следующего нового терминала. Отмена — в настройках.
hook-switched-off = Новые терминалы больше не будут сообщать о командах.
jobs-hook-is-on = Ничего не запущено. Долгая команда в { $shell } появится здесь и над полем.
jobs-hook-is-off = Sidemind может показывать твои долгие команды здесь и над полем.
jobs-install-hook = В терминале то же самое делает `sidemind init --install`.
jobs-turn-hook-on = Включить в настройках
ignore-job = Не следить за этим
ignore-heading = Команды без слежения
ignore-remove-rule = Снова следить за { $rule }
ignore-rule-added = Команды, начинающиеся с «{ $rule }», не отслеживаются. Отмена — в настройках.
ignore-rule-removed = Команды, начинающиеся с «{ $rule }», снова отслеживаются.
ignore-only-this = Этот процесс убран из списка. Похожие по-прежнему будут видны.
ignore-job-gone = Этого процесса уже нет.
ignore-cannot-save = Не удаётся сохранить правило в ignored.json: { $cause }.

hook-unknown-shell = Хук есть только для bash, zsh, fish и PowerShell.
hook-cannot-change = Не удаётся изменить { $file }: { $cause }.
hook-not-loaded = Хук есть в { $file }, но новая оболочка до него не доходит. Поищи выше в этом файле exec, exit или return.
hook-cannot-ask = Не удаётся узнать у { $program }, где его профиль: { $cause }.
hook-execution-policy =
    Политика выполнения PowerShell — { $policy }, поэтому хук не запустится. Чтобы разрешить его, выполни: { $remedy }
hook-old-bash =
    Хуку нужен bash 4.4 или новее, а у { $program } версия { $version }. Смени оболочку на zsh или более новый bash.
