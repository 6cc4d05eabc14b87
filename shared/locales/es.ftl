### Spanish, neutral between Spain and Latin America.
### This translation is model-made and has not been reviewed by a native speaker.
###
### Glossary: code = código; peg = ficha; row = fila; position = posición; square = cuadro; black = negro;
### white = blanco; clue = respuesta; guess = jugada; try = intento; board = tablero; puzzle = enigma;
### hint = pista; note = nota; job = tarea; streak = racha; out = fuera; mark (towards a level) = punto;
### coach = entrenador; unaided = sin ayuda; assisted = con ayuda; probe = sondeo; daily game = reto del día.
### The player is "tú", with no gendered forms. proof-number is masculine, to agree with "cuadro".
### Letters are feminine and digits masculine, so a symbol that needs agreement follows "ficha".

language-name = Español
settings-language = Idioma
language-system = El del sistema
language-offer = Sidemind también está disponible en español.
language-offer-accept = Usar español
language-offer-decline = Seguir en inglés
about-translations = Las traducciones son obra de un modelo de lenguaje y no las han revisado hablantes nativos.

verbatim = { $text }

cause-disk-full = el disco está lleno
cause-quota = la cuota de disco está agotada
cause-read-only = el disco es de solo lectura
cause-permission = no hay permiso
cause-missing = no existe ese archivo o carpeta
cause-folder = es una carpeta
cause-file-in-the-way = hay un archivo que lo impide

board-custom = A medida { $positions }×{ $symbols }
board-with-symbols = { $title } { $symbols }
board-tries =
    { $count ->
        [one] { $count } intento
       *[other] { $count } intentos
    }
board-no-repeats = sin repeticiones
board-1994-clues = respuestas de 1994
board-full-name = { $parts }
board-wbmind = WBMind
board-masterbrain = MasterBrain
board-bulls-and-cows = Toros y vacas
board-out-of-range =
    { $measure ->
        [positions] Un tablero tiene de { $min } a { $max } posiciones, no { $value }.
        [symbols] Un tablero tiene de { $min } a { $max } símbolos, no { $value }.
       *[tries] Un tablero tiene de { $min } a { $max } intentos, no { $value }.
    }
board-too-few-symbols = Sin repeticiones, { $positions } posiciones necesitan al menos { $positions } símbolos.

code-unknown-symbol = { $symbol } no está en este tablero, que usa { $symbols }.
code-repeats = { $symbol } aparece dos veces, y este tablero no admite repeticiones.
code-wrong-length =
    { $count ->
        [one] { $code } tiene { $count } símbolo; este tablero pide { $positions }.
       *[other] { $code } tiene { $count } símbolos; este tablero pide { $positions }.
    }
clue =
    { $black ->
        [one] { $black } negro
       *[other] { $black } negros
    }, { $white ->
        [one] { $white } blanco
       *[other] { $white } blancos
    }
clue-means = En su lugar: { $black }. En el código, pero en otro lugar: { $white }. Los cuadros no dicen cuáles.
played-row = Jugada { $number }: { $guess }, { $clue }
game-is-over = Esta partida ha terminado.
guess-already-played = Ya jugaste { $guess }, en la fila { $row }.
result-won = Descifrado en { $guesses }
result-lost = Sin intentos
result-gave-up = Rendición
result-abandoned = Abandono

id-wrong-length = Un ID de partida tiene 8 letras y dígitos; este tiene { $count }. El de un enigma tiene 10.
id-wrong-character = Un ID de partida nunca contiene { $character }.
id-typo = Ese ID de partida está mal escrito: no pasa la verificación.

history-unreadable = No se puede leer el historial: { $cause }.

new-game = Nueva partida
next-puzzle = Otro enigma
hint = Pista
best-guess = Sugerir
give-up = Rendirse
share = Compartir
open-review = Repaso
open-reasons = Razones
jump = Saltar
back = Volver

menu-project = Proyecto
menu-game = Juego
menu-view = Ver
menu-item-that-asks = { $name }…
menu-statistics = Estadísticas
menu-jobs = Tareas
menu-history = Exportar e importar
menu-export-json = Exportar como JSON
menu-export-csv = Exportar como CSV
menu-import = Importar
menu-help = Cómo jugar
menu-about = Acerca de
menu-install-command = Instalar el comando sidemind
menu-minimise = Minimizar
menu-quit = Salir
menu-difficulty = Dificultad
menu-alphabet =
    { $count ->
        [one] { $symbols } ({ $count } letra)
       *[other] { $symbols } ({ $count } letras)
    }
menu-custom-board = Tablero a medida
menu-daily = Reto del día
menu-puzzles = Enigmas
menu-you-hide = Tú escondes, Ami adivina
menu-row = Fila
menu-undo = Deshacer
menu-redo = Rehacer
menu-clear-row = Borrar la fila
menu-reuse = Reutilizar una fila anterior
menu-take-notes = Tomar notas
menu-cross-off = Descartar un símbolo
menu-clear-notes = Borrar las notas
menu-list-codes = Ver los códigos que quedan
menu-sharing = Compartir
menu-copy-id = Copiar ID de partida
menu-challenge = Desafiar a alguien
menu-play-id = Jugar con un ID
menu-roll-up = Enrollar
menu-size = Tamaño
menu-percent = { $size }%
menu-theme = Tema
menu-shortcut = Atajo global
menu-settings = Ajustes
theme-system = El del sistema
theme-light = Claro
theme-dark = Oscuro
theme-workbench = Workbench
tray-show = Mostrar

mac-edit = Edición
mac-cut = Cortar
mac-copy = Copiar
mac-paste = Pegar
mac-select-all = Seleccionar todo
mac-hide = Ocultar Sidemind
mac-hide-others = Ocultar otros
mac-show-all = Mostrar todo
mac-services = Servicios

strip-choose-board = Elegir un juego
strip-may-repeat = con repetición
games-title = Juegos
games-new = Nuevo
games-started = En curso
games-played = Jugado
games-not-solved = Sin resolver
games-boards = Descifra un código
games-no-time = Aún sin récord
games-climb = Más difícil, hasta un fallo
# Right for any number.
games-best = Récord { $best }
# Right for any number.
games-marks = Puntos: { $marks } de { $needed }
# Right for any number.
games-week = Victorias sin ayuda en los últimos siete días: { $wins }
games-due-back = Repetir uno fallado
strip-daily-waiting = El reto del día te espera
strip-more-games = Enigmas, el reto del día y otros tableros
strip-other-jobs = Ver las demás tareas
strip-other-jobs-failed = Ver las demás tareas; una no terminó bien
bar-job-failed = falló

area-game = Juego
area-board = Tablero
position = Posición { $number }
position-empty = vacía
position-held = { $symbol }, retenida
notes-cell = Notas { $number }
reuse-row = Reutilizar la fila { $number }
row-contradicts = contradice tu jugada
revealed-code = Código: { $code }
revealed-code-caption = El código
check-guess = Comprobar la jugada
masterbrain-done = Listo
masterbrain-ready = Nueva
try-count = Intento { $number } de { $tries }
footer-codes-left =
    { $count ->
        [one] Queda { $count }
       *[other] Quedan { $count }
    }
thousands = { NUMBER($thousands, useGrouping: "false") }k
game-skill = Destreza:{"\u00A0"}{ $skill }.
with-full-stop = { $words }.

how-to-start = Escribe una jugada y pulsa Intro. F1 muestra las reglas.
teach-start = Descubre el código oculto. Haz clic en una letra a la derecha, o escribe.
teach-move-on = Haz otro clic en { $letter } para avanzar, o escribe.
teach-submit = Haz clic en la caja de la izquierda, o pulsa Intro, para ver la respuesta.
teach-answer = Haz clic en la flecha a la izquierda de tu fila, o pulsa Intro, para comprobar tu solución.
teach-squares = Negro: letra correcta en su lugar. Blanco: letra correcta en otro lugar.
teach-1994 = Con las respuestas de 1994, las letras repetidas puntúan de otro modo. Mira «Cómo jugar».
click-twice = Haz dos clics en una letra para avanzar.
offer-advance = Avanzar al elegir
offer-learn = Aprende en un minuto

row-incomplete =
    { $count ->
        [one] La posición { $positions } sigue vacía. Primero llénalas todas.
       *[other] Las posiciones { $positions } siguen vacías. Primero llénalas todas.
    }
hold-empty =
    { $noun ->
       *[letter] Pon una letra en la posición { $position } antes de retenerla.
        [digit] Pon un dígito en la posición { $position } antes de retenerla.
    }
nothing-to-reuse = No hay ninguna fila anterior que reutilizar.
nothing-to-undo = No hay nada que deshacer. Una jugada no se puede retirar.
nothing-to-redo = No hay nada que rehacer.
no-such-position = Este tablero solo tiene { $positions } posiciones.
no-such-board = Ese tablero no existe.
only-when-guessing = Eso es para cuando adivinas tú. Primero pulsa Volver.
review-too-early = El repaso es para después. Primero termina la partida.
held-back =
    { $keys ->
        [one] En espera: { $keys } tecla no era de este tablero. Pulsa Intro para jugar { $guess }.
       *[other] En espera: { $keys } teclas no eran de este tablero. Pulsa Intro para jugar { $guess }.
    }

coach-rules-out = La fila { $row } descarta { $guess }. Envía la jugada otra vez para hacerla de todos modos.
warn-abandon =
    { $guesses ->
        [one] Así abandonas { $guesses } jugada. Repite para seguir.
       *[other] Así abandonas { $guesses } jugadas. Repite para seguir.
    }
warn-abandon-streak =
    { $guesses ->
        [one] Así abandonas { $guesses } jugada y pierdes tu racha de { $streak }. Repite para seguir.
       *[other] Así abandonas { $guesses } jugadas y pierdes tu racha de { $streak }. Repite para seguir.
    }
warn-abandon-daily-streak =
    { $guesses ->
        [one] Así abandonas { $guesses } jugada y pierdes tu racha diaria de { $streak }. Repite para seguir.
       *[other] Así abandonas { $guesses } jugadas y pierdes tu racha diaria de { $streak }. Repite para seguir.
    }
warn-hint-streak = Una pista corta tu racha de { $streak }. Pídela otra vez para verla.
warn-hint-daily-streak = Una pista corta tu racha diaria de { $streak }. Pídela otra vez para verla.
warn-hint-daily = Con una pista, el reto de hoy cuenta como «con ayuda». Pídela otra vez para verla.
warn-hint-mark = Con una pista, este enigma no da ningún punto. Pídela otra vez para verla.
warn-coach = Con el entrenador, esta partida cuenta como «con ayuda» y corta una racha. Repítelo para confirmar.
warn-give-up = Rendirse termina esta partida y muestra el código. Repítelo para confirmar.
warn-give-up-streak = Rendirse termina esta partida y tu racha de { $streak }. Repítelo para confirmar.
warn-quit-unsaved = Tus últimas jugadas no se pudieron guardar y se perderán. Sal otra vez para confirmar.

end-won = Descifrado en { $guesses }.
end-won-unaided = Descifrado en { $guesses }, sin ayuda.
end-won-streak = Descifrado en { $guesses }, sin ayuda: racha de { $streak }.
end-won-daily-streak = Descifrado en { $guesses }, sin ayuda: racha diaria de { $streak }.
end-won-assisted = Descifrado en { $guesses }, con ayuda.
end-won-replay = Descifrado en { $guesses }, en partida repetida.
end-won-practice = Descifrado en { $guesses }, en práctica.
end-record-guesses = Es tu récord de jugadas.
end-record-time = Es tu récord de tiempo.
end-lost = Sin intentos. El código era { $code }.
end-gave-up = Te rendiste. El código era { $code }.
end-abandoned = Abandonaste. El código era { $code }.
back-to-unfinished = Vuelves a la partida que dejaste sin terminar.

win-cracked = Descifrado en { $guesses }
win-solved = Resuelto
win-level = ¡Al nivel { $level }!
win-unaided = Sin ayuda
win-assisted = Con ayuda
win-replay = Repetición
win-late = Tras un error
win-streak = Racha de { $streak }
win-daily-streak =
    { $streak ->
        [one] Racha: { $streak } día
       *[other] Racha: { $streak } días
    }
win-record-guesses = Récord: jugadas
win-record-time = Récord: tiempo
win-marks-to-go =
    { $count ->
        [one] Falta { $count } para subir de nivel.
       *[other] Faltan { $count } para subir de nivel.
    }

daily-title = { $board } del día
daily-short-title = Del día
daily-dealt = El reto de hoy: el mismo código para todos, y cuenta una sola vez.
daily-played = Ya jugaste el reto de hoy. Mañana habrá otro.
daily-next = Habrá otro reto a medianoche.
daily-unfinished = Este reto anterior está sin terminar. Elige otra vez «Reto del día» para jugar el de hoy.
daily-needs-preset = Los tableros a medida no tienen reto del día. Elige antes uno predefinido.
practice-title = Práctica: { $board }
practice-short-title = Práctica
practice-new-code = Este es un código nuevo. La práctica no cuenta.
practice-fitting-code = Es un código nuevo que encaja con las mismas respuestas. La práctica no cuenta.
practice-same-code = El código es el mismo, pues ningún otro encaja con las respuestas. La práctica no cuenta.

retry-same = La otra vez también jugaste { $guess }.
retry-better = { $guess } es mejor que tu anterior { $old }.
retry-worse = { $guess } es peor que tu anterior { $old }.
retry-alike = { $guess } vale casi igual que tu anterior { $old }.
retry-safer = Te dio más opciones de ganar.
retry-riskier = Te dio menos opciones de ganar.
retry-saves = Ahorra { NUMBER($guesses, minimumFractionDigits: 1) } jugadas en promedio.
retry-costs = Suma { NUMBER($guesses, minimumFractionDigits: 1) } jugadas en promedio.
retry-ruled-out = La fila { $row } ya la descartaba.

puzzle-title = Enigma
puzzle-level = Nivel { $level }
puzzle-rules = Solo un código encaja con todas las filas. Negro: en su lugar. Blanco: está, pero en otro lugar.
puzzle-introduction = Un enigma: halla el único código que encaja.
puzzle-one-try = Un intento
puzzle-uncounted = No cuenta
puzzle-missed = Con { $guess }, la fila { $row } tendría { $clue }. Reintenta, sin que cuente.
offer-reasons = ver las razones
puzzle-end =
    { $ending ->
       *[unaided] Resuelto sin ayuda.
        [assisted] Resuelto con ayuda.
        [late] Resuelto tras un error.
        [unsolved] El código era { $code }.
    }
puzzle-replay = Una repetición no cuenta.
puzzle-your-level = Estás en el nivel { $level }, con { $marks } de { $needed } puntos.
puzzle-new-level = Llegaste al nivel { $level }.
puzzle-enter-deals = Intro trae el siguiente.
climb-title = Escalada
climb-new = Otra escalada
climb-rules = Cada enigma resuelto te hace subir. Un fallo acaba la escalada. Puedes omitir uno.
climb-no-hints = En la escalada no hay pistas, porque cuenta lo que resuelves sin ayuda.
climb-skip-used = Ya has omitido un enigma en esta escalada.
climb-missed = Con { $guess }, la fila { $row } tendría { $clue }.
# Right for any number.
climb-solved = Resueltos: { $solved }
# Right for any number.
climb-best = Récord: { $best }
# Right for any number.
climb-score = Tu puntuación es { $solved } y tu récord, { $best }.
climb-skipped = Omitido
climb-over = Fin de la escalada
climb-is-over = La escalada ha terminado.
climb-enter-starts = Intro empieza otra escalada.
warn-climb-skip = Solo puedes omitir un enigma por escalada. Repítelo para omitir este.
# Right for any number.
warn-climb-give-up = Eso acaba tu escalada con una puntuación de { $solved }. Repítelo para confirmar.
# Right for any number.
share-climb = Escalada de Sidemind · Resueltos: { $solved }
# Right for any number.
share-climb-so-far = Escalada de Sidemind · Resueltos hasta ahora: { $solved }

daily-puzzle-title = Enigma del día
menu-level = { $level }: { $name }
level-lock = Un candado de { $positions } dígitos
level-larger = { $positions } fichas entre { $symbols }
ladder-marks = { $marks } de { $needed } puntos para el siguiente nivel
puzzle-comes-back = Fallaste este enigma hace unos días. Aquí está de nuevo, barajado.
puzzle-daily-streak = Tu racha diaria es de { $streak }.
share-daily-puzzle-heading =
    { $ending ->
       *[unaided] Sidemind, enigma del día { $date } · nivel { $level } · Resuelto sin ayuda
        [assisted] Sidemind, enigma del día { $date } · nivel { $level } · Resuelto con ayuda
        [late] Sidemind, enigma del día { $date } · nivel { $level } · Resuelto tras un error
        [unsolved] Sidemind, enigma del día { $date } · nivel { $level } · Sin resolver
    }
share-streak =
    { $streak ->
        [one] Racha: { $streak } día
       *[other] Racha: { $streak } días
    }
statistics-techniques = Técnicas
statistics-technique = Técnica
statistics-technique-met = Vista
statistics-technique-unaided = Sin ayuda

lesson-title = Lección
lesson-introduction = Una lección: { $name }. { $text } Halla el único código que encaja.
lesson-free-tries = Intentos libres
lesson-first-rules = ¿Qué tres letras se ocultan tras los «?»? Haz clic en ellas a la derecha. Pueden repetirse.
lesson-missed = Con { $guess }, la fila { $row } tendría { $clue }. Prueba otra vez.
lesson-solved = Sí, el código es { $code }. Intro lleva al paso siguiente.
lesson-shown = El código era { $code }. Intro lleva al paso siguiente.
lesson-skip = Omitir
lesson-go-on = Seguir
lesson-empty-row =
    La caja gris junto a una fila es su respuesta. Si está vacía, ninguna letra de esa fila está en el código.
lesson-count-blacks =
    Cada cuadro negro indica que una letra está en su lugar, pero no cuál. Así que, en una fila sin negros,
    ninguna letra está en su lugar.
lesson-count-squares = Cada letra de una fila es una ficha. Cada ficha del código puede dar un cuadro a una sola ficha igual. Busca las que por fuerza ganaron los cuadros de una fila. Al código no le queda pareja para las demás.
lesson-no-whites = En una fila sin blancos, todos los cuadros son negros. Si una letra sale en ella una sola vez, o está en su lugar o queda fuera.
lesson-add-rows =
    Las filas que no comparten letras deben sus cuadros a fichas distintas. Si esos cuadros suman todo el código,
    las demás letras quedan fuera.
lesson-one-of =
    Cada fila da una lista de letras y la cuenta de cuántas están en el código. Compara dos listas. Si la cuenta
    sube en uno por cada letra nueva, las nuevas están dentro y las que se quitaron, fuera.
lesson-compare-rows =
    Donde dos filas tienen la misma ficha, esta da negro en ambas o en ninguna. Así que, cambien o no los negros,
    aprendes algo de las fichas que difieren.
lesson-suppose =
    Cuando nada más funcione, supón algo y mira qué se deduce. Si entonces una fila no puede tener sus cuadros,
    tiene que ser cierto lo contrario. Pulsa Notas y luego Suponer.
help-techniques = Técnicas
help-try-lesson = Probar

hiding-title = Tú escondes, Ami adivina
hiding-area = Tú escondes
hiding-think = Piensa un código.
hiding-codes-fit =
    { $count ->
        [1] Solo encaja uno.
       *[other] Encajan { $count } códigos.
    }
hiding-ask = ¿Cuál es la respuesta a { $guess }?
hiding-found = ¡Lo logré en { $guesses }! Gracias por la partida.
hiding-out-of-tries = Me quedé sin intentos. ¡Bien escondido!
hiding-conflict = Las respuestas { $rows } se contradicen. Corrige una fila o dime el código.
hiding-no-such-clue = Esa respuesta es imposible. Ningún código da a { $guess } { $clue }.
hiding-wrong-clue = La fila { $row } debería tener { $clue }. Da esa respuesta para seguir.
hiding-clues-right = Todas las respuestas son correctas para { $code }.
hiding-restart = Reiniciar
hiding-give-clue = Responder
hiding-correct = Corregir esta respuesta
hiding-in-doubt = en duda
hiding-guess = Ami juega { $guess }
hiding-colour =
    { $colour ->
       *[black] negros
        [white] blancos
    }
hiding-squares =
    { $colour ->
       *[black]
            { $count ->
                [one] { $count } negro
               *[other] { $count } negros
            }
        [white]
            { $count ->
                [one] { $count } blanco
               *[other] { $count } blancos
            }
    }
hiding-keys = O escribe B por cada negro y W por cada blanco, y pulsa Intro.
hiding-your-code = Tu código
hiding-find-wrong-clue = Buscar la respuesta errónea

tool-strike = Tachar
tool-settle = Fijar
tool-out = Fuera
tool-in = Dentro
open-notes = Notas
close-notes = Cerrar las notas
notes-prompt =
    { $tool ->
       *[strike] Notas de la posición { $position }. Elige un símbolo que no pueda ir ahí.
        [settle] Notas de la posición { $position }. Elige el símbolo que tiene que ir ahí.
        [out] Elige un símbolo que no esté en ningún lugar del código.
        [in] Elige un símbolo que esté en algún lugar del código.
    }
notes-cross-off-one = Escribe el símbolo que quieras descartar o recuperar.
notes-too-late = Las notas son para un código que aún estás adivinando.
already-out = Según tus notas, { $symbol } queda fuera de todo el código.
note-off-board = Esa nota no es para este tablero.
tool-count = Veces
tool-count-is = Veces: { $range }
notes-prompt-count = Elige un símbolo que esté esas veces en el código.
tool-suppose = Suponer
tool-keep-supposed = Dejar
tool-drop-supposed = Descartar
tip-suppose = Prueba algo con notas discontinuas y mira qué se deduce.
tip-keep-supposed = Hacer firmes las notas discontinuas.
tip-drop-supposed = Borrar las notas discontinuas.
suppose-first = Anota una suposición. Saldrá con línea discontinua y podrás descartarla.
suppose-next = Anota lo que se deduce. Si una fila ya no cuadra, pulsa Descartar.
suppose-decided = Antes de suponer anotaste esto: { $note }
suppose-kept = Las notas discontinuas ya son firmes.
suppose-dropped = Las notas discontinuas se han borrado.
suppose-opposite = Borrado. Si no podía ser, vale lo contrario: { $note }
offer-note = Anotarlo
note-allowed =
    { $form ->
       *[anything] cualquier símbolo
        [nothing] ningún símbolo
        [only] { $symbols }
        [except] cualquier símbolo salvo { $symbols }
    }
note-position-is =
    { $form ->
       *[anything] La posición { $position } es cualquier símbolo
        [nothing] La posición { $position } no admite ningún símbolo
        [only] La posición { $position } es { $symbols }
        [except] La posición { $position } es cualquier símbolo salvo { $symbols }
    }
note-range =
    { $form ->
       *[out] descartado
        [in] en el código
        [exactly] exactamente { $least }
        [most] como máximo { $most }
        [least] al menos { $least }
        [between] de { $least } a { $most }
    }
note-symbol-is =
    { $form ->
       *[out] Símbolo { $symbol } descartado
        [restored] Símbolo { $symbol } recuperado
        [in] { $symbol } en el código
        [exactly] { $symbol }: exactamente { $least }
        [most] { $symbol }: como máximo { $most }
        [least] { $symbol }: al menos { $least }
        [between] { $symbol }: de { $least } a { $most }
    }
note-badge =
    { $form ->
       *[least] mín { $least }
        [exactly] solo { $least }
        [most] máx { $most }
        [between] { $least } a { $most }
    }
note-all-but = no
note-means-count =
    { $form ->
       *[out] { $symbol } no está en el código.
        [in] El código tiene al menos una ficha { $symbol }.
        [exactly]
            { $least ->
                [one] El código tiene exactamente una ficha { $symbol }.
               *[other] El código tiene exactamente { $least } fichas { $symbol }.
            }
        [most]
            { $most ->
                [one] El código tiene como máximo una ficha { $symbol }.
               *[other] El código tiene como máximo { $most } fichas { $symbol }.
            }
        [least]
            { $least ->
                [one] El código tiene al menos una ficha { $symbol }.
               *[other] El código tiene al menos { $least } fichas { $symbol }.
            }
        [between] El código tiene de { $least } a { $most } fichas { $symbol }.
    }
note-means-struck = { $symbol } no está en la posición { $position }.
note-means-position =
    { $form ->
       *[anything] Haz clic para tomar notas de la posición { $position }.
        [nothing] Las notas no dejan nada para la posición { $position }.
        [only] La posición { $position } es { $symbols }.
        [except] La posición { $position } es cualquier símbolo salvo { $symbols }.
    }
note-means-supposed = Esto es solo una suposición.

card-spoken = { $figure } { $caption }
heard-new-game = Nueva partida
heard-game-resumed =
    { $rows ->
        [one] Partida con { $rows } fila jugada
       *[other] Partida con { $rows } filas jugadas
    }
heard-symbol-placed = { $symbol } en la posición { $position }
heard-symbol-cleared = Nada en la posición { $position }
heard-held = Posición { $position } retenida
heard-released = Posición { $position } liberada
heard-cursor = Posición { $position }, { $symbol }

share-heading =
    { $help ->
       *[unaided] Sidemind · { $board } · { $score }
        [assisted] Sidemind · { $board } · { $score } (con ayuda)
    }
share-daily-heading =
    { $help ->
       *[unaided] Sidemind, reto del día { $date } · { $board } · { $score }
        [assisted] Sidemind, reto del día { $date } · { $board } · { $score } (con ayuda)
    }
share-game-id = ID de partida: { $id }
share-puzzle-heading =
    { $ending ->
       *[unaided] Enigma de Sidemind · nivel { $level } · Resuelto sin ayuda
        [assisted] Enigma de Sidemind · nivel { $level } · Resuelto con ayuda
        [late] Enigma de Sidemind · nivel { $level } · Resuelto tras un error
        [unsolved] Enigma de Sidemind · nivel { $level } · Sin resolver
    }
share-puzzle-id = ID de enigma: { $id }
share-unfinished-game = Primero termina la partida, y luego comparte cómo te fue.
share-unfinished-puzzle = Primero termina el enigma, y luego comparte cómo te fue.
share-nothing = Este tipo de partida no tiene resultado que compartir.
copied-result = Resultado copiado. No revela nada.
copied-game-id = ID de partida copiado: { $id }.
copied-puzzle-id = ID de enigma copiado: { $id }.

ami-name = Ami
ami-has-hidden = Escondí { $digits } dígitos. Haz una jugada y pulsa Listo.
ami-has-hidden-different = Escondí { $digits } dígitos distintos. Haz una jugada y pulsa Listo.
ami-gave-up = No pasa nada. Esto es lo que escondí.
ami-hello = Hola, soy Ami.
ami-has-no-voice = Este sistema no tiene voz para Ami, así que solo escribirá.

desktop-entry-generic-name = Juego de descifrar códigos
desktop-entry-comment = Descifra un código mientras esperas
desktop-entry-keywords = enigma;acertijo;código;lógica;toros;vacas;picas;fijas;
desktop-entry-new-game = Nueva partida
desktop-entry-jump = Saltar

coach-is-on = El entrenador cuenta los códigos que quedan tras cada fila. Las partidas son «con ayuda».
coach-is-stuck = El entrenador se atascó: { $cause }
theme-follows-later = Los menús y los diálogos cambiarán la próxima vez que se inicie Sidemind.
sandbox-is-off = El aislamiento (sandbox) de Chromium está desactivado en esta sesión.
command-is-cut-off = El comando sidemind está desconectado: { $cause }
dialog-export = Exportar el historial
dialog-import = Importar un historial
install-move-first = Primero mueve Sidemind a la carpeta Aplicaciones.
install-done = El comando sidemind ya está en /usr/local/bin.
install-refused = El comando no se instaló: no se dio permiso.
shortcut-no-way-back = En Wayland, estas teclas no podrían traerla de vuelta. Asigna las tuyas a: sidemind toggle
shortcut-unusable = { $keys } no se puede usar como atajo.
shortcut-is-taken = { $keys } ya está en uso. Elige otro en Ver > Atajo global.
shortcut-types-character = { $keys } escribe un carácter en muchos teclados. Pulsa también Mayús.
shortcut-needed = { $keys } ya está en uso: otros programas lo necesitan. Pulsa Ctrl y Alt a la vez.
shortcut-needed-mac = { $keys } ya está en uso: otros programas lo necesitan. Pulsa Cmd y Opción a la vez.

menu-project-key = P
menu-game-key = J
menu-view-key = V

ami-first-try = ¡A la primera! Voy a ver si tengo un espejo detrás.
ami-last-try-1 = En el último intento. ¡Cómo te gusta el drama!
ami-last-try-2 = ¡Por un pelo! Ay, mis pobres circuitos.
ami-quick-win-1 = ¿Ya está? Si apenas acababa de esconderlo.
ami-quick-win-2 = Qué rapidez. Tendré que buscar mejor escondite.
ami-win-1 = Ese mismo. ¡Bien razonado!
ami-win-2 = Todo negro. Me encantan los finales de gala.
ami-win-3 = ¡Descifrado! Nunca dudé de ti. Bueno, casi nunca.
ami-loss-1 = Se acabaron los intentos, no el talento. Esto escondí.
ami-loss-2 = Este se escapó. Míralo bien, y a la revancha.
ami-one-try-left-1 = Queda un intento. Con calma, que tengo todo el día.
ami-one-try-left-2 = Viene el último intento. Relee todas las filas.
ami-all-white-1 = Vinieron todos los invitados, y ninguno está en su silla.
ami-all-white-2 = Todo blanco. Hora de mover los muebles.
ami-all-found = Un cuadro por ficha. Ahora, a repartir los asientos.
ami-full-box = La caja está llena. Solo le falta un toque más de negro.
ami-one-short-1 = Todas en su lugar menos una. Me pongo nerviosa.
ami-one-short-2 = Solo falla una ficha. ¿Cuál? Soy una tumba.
ami-one-short-3 = Te falta solo una. ¡Que te quemas!
ami-empty-box-1 = Ni un cuadro. ¡Piensa en todo lo que puedes descartar!
ami-empty-box-2 = Una caja vacía, pero llena de información.
ami-empty-box-3 = Nada de nada. Saber lo que no es también cuenta.
ami-same-clue-1 = Otra vez esa respuesta. Compara las dos filas y verás.
ami-same-clue-2 = Lo mismo que antes. A constante no me gana nadie.
ami-most-blacks-1 = Tu récord de cuadros negros. ¡Caliente, caliente!
ami-most-blacks-2 = Más fichas en su lugar que nunca. Sigue, sigue.
ami-most-squares-1 = Tu caja más llena hasta ahora. Algo funciona.
ami-most-squares-2 = Más cuadros que en ninguna otra fila. Me di cuenta.
ami-two-tries-left = Quedan dos intentos. De sobra para alguien como tú.
ami-fewer-squares-1 = Menos cuadros que antes. Eso también dice algo.
ami-fewer-squares-2 = La caja tiene menos, pero tú sabes más.
ami-only-white-1 = Solo blancos: buena idea, puerta equivocada.
ami-only-white-2 = Nada en su lugar esta vez, pero ya tienes un rastro.
ami-only-black = Negro y nada de blanco. Lo que tienes está en su lugar.
ami-no-white = Sin blancos que reordenar. Da gusto tanto orden.
ami-both-colours-1 = Unas ya se sentaron; otras siguen de paseo.
ami-both-colours-2 = Blanco y negro. Muy elegante, como un piano.

technique-empty-row = Fila vacía
technique-count-blacks = Contar negros
technique-count-squares = Contar cuadros
technique-no-whites = Sin blancos
technique-add-rows = Sumar filas
technique-one-of = Uno de estos
technique-compare-rows = Comparar filas
technique-suppose = Suponer

nudge =
    { $count ->
        [one] Prueba «{ $technique }» en la fila { $rows }. Pulsa Pista otra vez para ver el paso.
       *[other] Prueba «{ $technique }» en las filas { $rows }. Pulsa Pista otra vez para ver el paso.
    }
nudge-without-rows = Prueba «{ $technique }» en tus notas. Pulsa Pista otra vez para ver el paso.
nudge-notes = Tus notas ya dicen algo más. Pulsa Pista otra vez para ver el paso.
nudge-nothing = Ahora no se deduce nada sencillo de las filas. Pulsa Pista otra vez para ver una jugada.
nudge-solved = Tus notas solo dejan un código. Pulsa Pista otra vez para verlo.
hint-step = Paso { $number }

proof-number =
    { $count ->
        [0] cero
        [1] uno
        [2] dos
        [3] tres
        [4] cuatro
        [5] cinco
       *[6] seis
    }
proof-blacks =
    { $count ->
        [one] un negro
       *[other] { $number } negros
    }
proof-whites =
    { $count ->
        [one] un blanco
       *[other] { $number } blancos
    }
proof-squares =
    { $count ->
        [one] un cuadro
       *[other] { $number } cuadros
    }
proof-pegs =
    { $count ->
        [1] { $symbol }
        [2] dos { $symbol }
        [3] tres { $symbol }
        [4] cuatro { $symbol }
        [5] cinco { $symbol }
       *[6] seis { $symbol }
    }
proof-pegs-at-least =
    { $count ->
        [2] al menos dos { $symbol }
        [3] al menos tres { $symbol }
        [4] al menos cuatro { $symbol }
        [5] al menos cinco { $symbol }
       *[6] al menos seis { $symbol }
    }
proof-copy =
    { $copy ->
        [1] { $symbol }
        [2] una 2.ª ficha { $symbol }
        [3] una 3.ª ficha { $symbol }
        [4] una 4.ª ficha { $symbol }
        [5] una 5.ª ficha { $symbol }
       *[6] una 6.ª ficha { $symbol }
    }
proof-only-for = solo { $symbol } para la posición { $position }

fact-is =
    { $count ->
        [one] la posición { $positions } es { $symbols }
       *[other] las posiciones { $positions } son { $symbols }, en ese orden
    }
fact-several = { $first }; además, { $last }
fact-list = { $first }, { $next }
fact-all-are = las posiciones { $positions } son { $symbol }
fact-is-not = la posición { $position } no es { $symbols }
fact-not-in = { $symbol } no está en la posición { $positions }
fact-has = el código contiene { $pegs }
fact-out =
    { $count ->
        [one] { $symbols } queda fuera
       *[other] { $symbols } quedan fuera
    }
fact-no-more =
    { $copy ->
        [2] no hay segunda ficha { $symbols }
        [3] no hay tercera ficha { $symbols }
        [4] no hay cuarta ficha { $symbols }
        [5] no hay quinta ficha { $symbols }
       *[6] no hay sexta ficha { $symbols }
    }
fact-nowhere-else = { $symbol } no está en ninguna otra posición
fact-only-in = { $symbol } solo puede estar en la posición { $positions }
fact-nothing-else = el código no contiene nada más
fact-all-in = el código contiene todas esas fichas
fact-none-in-place = ninguna de sus fichas está en su lugar
fact-others-misplaced = sus demás fichas no dan negro

reason-last-place =
    { $count ->
        [one] { $symbol } está en el código y solo le queda un lugar
       *[other] El código contiene { $number } { $symbol } y solo les quedan { $number } lugares
    }
reason-all-placed =
    { $count ->
        [one] Ya está colocada una ficha { $symbol } y { $noMore }
       *[other] Ya están colocadas { $number } fichas { $symbol } y { $noMore }
    }
reason-placed-once = { $symbol } ya tiene su lugar y el código no tiene repeticiones
reason-code-full = Todo el código se compone de { $pegs }
reason-only-left = Para llenar el código solo quedan { $pegs }
reason-no-squares = La fila { $row } no ganó ningún cuadro
reason-no-blacks = La fila { $row } no tiene negros
reason-blacks-found =
    { $count ->
        [one] La posición { $positions } da a la fila { $row } su único negro
       *[other] Las posiciones { $positions } dan a la fila { $row } sus { $blacks }
    }
reason-blacks-needed =
    { $count ->
        [one] Solo una ficha de la fila { $row } puede aún darle su negro
       *[other] Solo { $number } fichas de la fila { $row } pueden aún darle sus { $number } negros
    }
reason-squares-found =
    { $count ->
        [one] El único cuadro de la fila { $row } se debe a { $pegs }
       *[other] Los { $squares } de la fila { $row } se deben a { $pegs }
    }
reason-squares-needed = La fila { $row } tiene { $squares } y solo puede puntuar con { $pegs }
reason-all-scored = Todas las fichas de la fila { $row } ganaron un cuadro
reason-no-squares-without = Sin { $symbol }, ninguna ficha de la fila { $row } podría ganar un cuadro
reason-too-few-squares =
    { $copies ->
        [0] Sin { $symbol }, la fila { $row } solo podría ganar { $squares }
        [one] Con solo una ficha { $symbol }, la fila { $row } solo podría ganar { $squares }
       *[other] Con solo { $number } fichas { $symbol }, la fila { $row } solo podría ganar { $squares }
    }
reason-too-many-squares =
    { $copies ->
        [one] Con { $symbol } en el código, la fila { $row } ganaría al menos { $squares }
       *[other] Con { $number } fichas { $symbol }, la fila { $row } ganaría al menos { $squares }
    }
reason-cannot-be-black = La fila { $row } no tiene blancos y no puede tener negro por { $pegs }
reason-must-be-black = La fila { $row } no tiene blancos y el código contiene { $pegs }
reason-spare-copy =
    La fila { $row } no tiene blancos y solo puede haber negro en { $number } de sus símbolos { $symbol }
reason-no-whites = La fila { $row } no tiene blancos
reason-no-whites-and-limit = La fila { $row } no tiene blancos y { $noMore } que pueda ir en otro lugar
reason-row-and-pegs-fill = La fila { $row } tiene { $squares } y, junto con { $pegs }, ya son las { $number } fichas
reason-rows-share-none =
    { $noun ->
       *[letter] Las filas { $rows } no comparten ninguna letra y suman { $squares }
        [digit] Las filas { $rows } no comparten ningún dígito y suman { $squares }
    }
reason-rows-share-none-left =
    { $noun ->
       *[letter] Las filas { $rows } no comparten ninguna letra posible y suman { $squares }
        [digit] Las filas { $rows } no comparten ningún dígito posible y suman { $squares }
    }
reason-pegs-fill-too = Con { $pegs }, ya son las { $number } fichas
reason-count-stays = Añadir { $added } a la lista no sube la cuenta
reason-count-rises = Añadir { $added } a la lista sube la cuenta en { $number }
reason-count-rises-by-swap = Cambiar { $lost } por { $added } en la lista sube la cuenta en { $number }
reason-one-apart-tie = Las filas { $rows } solo difieren en la posición { $position } y empatan en negros
reason-one-apart-gain =
    Las filas { $rows } solo difieren en la posición { $position } y la fila { $row } tiene un negro más
reason-no-blacks-there-either = Entonces la fila { $row } tampoco tiene ninguno ahí
reason-few-blacks-elsewhere =
    { $gain ->
        [one] En las demás posiciones, solo una ficha de la fila { $row } puede dar negro
       *[other] En las demás posiciones, solo { $number } fichas de la fila { $row } pueden dar negro
    }

proof-reason-so = { $reason }, así que { $conclusion }.
proof-so = Así que { $conclusion }.
proof-leaves = Eso deja { $choices }.
proof-leaves-one-each =
    { $noun ->
       *[letter] Al quedar una sola letra en cada una, { $facts }.
        [digit] Al quedar un solo dígito en cada una, { $facts }.
    }
proof-choice = Por la fila { $row }, el código tiene exactamente { $number } de estos: { $copies }.
proof-squares-taken = El código contiene { $pegs }, lo que explica { $number } de los cuadros de la fila { $row }.
proof-choice-of-rest = Así que además tiene exactamente { $number } de estos: { $copies }.
proof-match-and-tie =
    { $count ->
        [one] Las filas { $rows } coinciden en la posición { $positions }, y empatan en negros.
       *[other] Las filas { $rows } coinciden en las posiciones { $positions }, y empatan en negros.
    }
proof-no-blacks-elsewhere = La fila { $row } no tiene ningún negro en las demás posiciones.
proof-match-and-gain =
    { $count ->
        [one]
            Las filas { $rows } coinciden en la posición { $positions }, pero la fila {
                $row } gana por { $number } en negros.
       *[other]
            Las filas { $rows } coinciden en las posiciones { $positions }, pero la fila {
                $row } gana por { $number } en negros.
    }
proof-suppose = Supongamos que { $fact }.
proof-suppose-was-wrong = Eso no puede ser, así que { $conclusion }.
break-too-many =
    { $earned ->
        [0] Entonces la fila { $row } ganaría { $amount } con { $pegs }, pero no tiene ninguno.
       *[other] Entonces la fila { $row } ganaría { $amount } con { $pegs }, pero solo tiene { $actual }.
    }
break-cannot-be-black = Entonces el código contendría { $pegs }, sin poder dar negro en la fila { $row }.
break-too-many-whites =
    { $earned ->
        [0] Así que la fila { $row } ganaría al menos { $amount }, pero no tiene ninguno.
       *[other] Así que la fila { $row } ganaría al menos { $amount }, pero solo tiene { $actual }.
    }
break-too-few = Entonces la fila { $row } solo podría ganar { $amount }, con { $pegs }, pero tiene { $actual }.
break-none-left = Entonces la fila { $row }, que tiene { $amount }, se queda sin fichas que lo expliquen.
break-empty-position = Entonces no queda nada para la posición { $position }.
break-no-room =
    { $room ->
        [0] Entonces el código necesita { $pegs }, pero las notas no lo permiten.
        [1] Entonces el código necesita { $pegs }, pero las notas solo permiten una de esas fichas.
       *[other] Entonces el código necesita { $pegs }, pero las notas solo permiten { $number } de esas fichas.
    }
break-too-many-pegs = Entonces el código necesita { $pegs }, pero solo tiene { $number } fichas.
proof-cases-listed =
    { $count ->
        [one] No quedan pasos sencillos. Probando todos los códigos, solo encaja { $codes }.
       *[other] No quedan pasos sencillos. Probando todos los códigos, solo encajan { $codes }.
    }
proof-cases = No quedan pasos sencillos. Probar cada código muestra que { $facts }.

chance-one-in = 1 entre { $count }
chance-nearly-certain = más del 99%
chance-percent = { $percent }%
signed-guesses =
    { $sign ->
        [plus] +{ NUMBER($size, minimumFractionDigits: 1) }
        [minus] −{ NUMBER($size, minimumFractionDigits: 1) }
       *[none] { NUMBER($size, minimumFractionDigits: 1) }
    }
coach-codes-left =
    { $count ->
        [one] Queda { $count } código
       *[other] Quedan { $count } códigos
    }
survey-too-many = Quedan { $count } códigos. Se pueden ver cuando sean { $limit } o menos.
survey-one-code = Solo encaja { $code }.
survey-codes = Encajan { $count }: { $codes }
wrong-note-disproved = Anotaste que { $note }, pero las respuestas lo desmienten. Nota borrada.
wrong-note-unproved = Anotaste que { $note }, pero las respuestas no lo prueban. Nota borrada.

advice-best = { $guess } es la mejor.
advice-estimate = { $guess } parece la mejor.
advice-may-win = Si falla, deja como máximo { $worst } de { $remaining } códigos.
advice-cannot-win = No gana ahora, pero deja como máximo { $worst } de { $remaining } códigos.
advice-chance = Probabilidad de ganar en los intentos que quedan: { $chance }.
offer-guess = Usarla
suggestion-only-code = { $guess } es el único código que encaja con todas las respuestas.
suggestion-no-tries =
    { $claim ->
       *[best] { $guess } es la mejor, pero no quedan intentos.
        [best-estimate] { $guess } es la mejor (estimación), pero no quedan intentos.
        [probe] { $guess } no es el código, pero es la que mejor separa, aunque no quedan intentos.
        [probe-estimate] { $guess } no es el código, pero es la que mejor separa (estimación); no quedan intentos.
    }
suggestion-chance =
    { $claim ->
       *[best] { $guess } es la mejor. Probabilidad de ganar: { $chance }.
        [best-estimate] { $guess } es la mejor (estimación). Probabilidad de ganar: { $chance }.
        [probe] { $guess } no es el código, pero es la que mejor separa. Probabilidad de ganar: { $chance }.
        [probe-estimate] { $guess } no es el código, pero separa mejor (estimación). Probabilidad de ganar: { $chance }.
    }
suggestion-probe =
    { $claim ->
       *[probe] { $guess } no es el código, pero es la que mejor separa: deja como máximo { $worst }.
        [probe-estimate] { $guess } no es el código, pero separa mejor (estimación): deja como máximo { $worst }.
    }
suggestion-tries-short =
    { $claim ->
       *[best] { $guess } es la mejor: deja como máximo { $worst }, pero quedan pocos intentos.
        [best-estimate] { $guess } es la mejor (estimación): deja como máximo { $worst }, pero quedan pocos intentos.
    }
suggestion-guesses-to-go =
    { $claim ->
       *[best] { $guess } es la mejor: deja como máximo { $worst }, con {
            NUMBER($guesses, minimumFractionDigits: 1) } jugadas por delante.
        [best-estimate] { $guess } es la mejor (estimación): deja como máximo { $worst }, con {
            NUMBER($guesses, minimumFractionDigits: 1) } jugadas por delante.
    }

page-number = { NUMBER($value) }
page-thinking = Pensando

about-title = Sidemind { $version }
about-summary = Un pequeño juego de descifrar códigos para los ratos de espera. Revive dos juegos de Amiga.
about-wbmind = De Sophocles Metsis, 1994. Nos dio las letras, las cajas de respuesta y Saltar.
about-masterbrain = De Dana McPhee, de Tourmaline Software, 1988. Nos dio los dígitos y a Ami.
about-licences = Licencias
about-licence = Sidemind tiene licencia MIT y no contiene código ni texto de ninguno de los dos juegos.
about-fonts = Sus fuentes, Atkinson Hyperlegible Next y Figtree, tienen la licencia SIL Open Font License.

challenge-title = Desafiar a alguien
challenge-instructions = Elige un código para { $board } y envía su ID. El ID no muestra el código.
challenge-your-code = Tu código
challenge-copy-id = Copiar ID

custom-title = Tablero a medida
custom-positions = Posiciones
custom-symbols = Símbolos
custom-tries = Intentos
custom-repeats = Repetir
custom-repeats-allowed = Sí
custom-repeats-none = No
custom-layout = Diseño
custom-layout-letters = Letras
custom-layout-digits = Dígitos
custom-clues = Respuestas
custom-clues-standard = Estándar
custom-clues-1994 = 1994
custom-code-count = { NUMBER($count) } códigos, con { $symbols }.
custom-play = Jugar

play-id-title = Jugar con un ID
play-id-field = ID de partida
play-id-placeholder = XXXX-XXXX
play-id-instructions =
    Escribe un ID o pega un mensaje entero que lo contenga. Reemplaza la partida sin terminar de su tablero.
play-id-play = Jugar

help-title = Cómo jugar
help-goal =
    { $noun ->
       *[letter] Descubre el código oculto de { $positions } letras (~{ $symbols }~)
        [digit] Descubre el código oculto de { $positions } dígitos (~{ $symbols }~)
    } en { $tries ->
        [one] { $tries } intento.
       *[other] { $tries } intentos.
    }
help-repeats =
    { $noun ->
       *[letter] Una letra puede aparecer más de una vez.
        [digit] Un dígito puede aparecer más de una vez.
    }
help-no-repeats =
    { $noun ->
       *[letter] Ninguna letra aparece dos veces.
        [digit] Ningún dígito aparece dos veces.
    }
help-clues =
    { $noun ->
       *[letter]
            Cada jugada gana un cuadro *negro* por cada letra en su lugar, y luego uno *blanco* por cada una
            de las demás que esté en el código, pero en otro lugar. Los cuadros no dicen cuáles son.
        [digit]
            Cada jugada gana un cuadro *negro* por cada dígito en su lugar, y luego uno *blanco* por cada uno
            de los demás que esté en el código, pero en otro lugar. Los cuadros no dicen cuáles son.
    }
help-example-heading = Un ejemplo
help-example-code = `{ $code }` está oculto
help-example-code-spoken = Supongamos que el código es { $code }
help-example-guess-spoken = { $guess } gana { $clue }
help-example-one-of-each = { $placed } está en su lugar; { $misplaced }, no.
help-example-repeats = El código tiene { $first } y { $second } una sola vez, y solo una vez cuentan.
help-example-nothing = Nada de esto está en el código.
help-1994-heading = Respuestas de 1994
help-1994 =
    En este tablero, una letra mal colocada da blanco siempre que el código la contenga y no haya ganado
    ningún negro, por mucho que la repitas.
help-mouse-heading = Ratón
help-mouse-wbmind =
    Haz clic en una letra para colocarla, y otro clic para avanzar. Haz clic en una posición para elegirla,
    y otro para cambiar su letra. Haz clic en la caja de respuesta para ver la respuesta.
help-mouse-one-click =
    Haz clic en una letra para colocarla y avanzar. Haz clic en una posición para elegirla,
    y otro para cambiar su letra. Haz clic en la caja de respuesta para ver la respuesta.
help-mouse-masterbrain =
    Haz clic en un dígito para colocarlo y avanzar. Haz clic en el número de una posición para volver a ella.
    Haz clic en Listo para ver la respuesta.
help-mouse-more =
    { $noun ->
       *[letter]
            Arrastra cualquier ficha a una posición, o fuera de ella. Haz clic en una fila anterior para reutilizarla.
            Haz clic derecho en una posición para retenerla, o en una letra para descartarla.
        [digit]
            Arrastra cualquier ficha a una posición, o fuera de ella. Haz clic en una fila anterior para reutilizarla.
            Haz clic derecho en una posición para retenerla, o en un dígito para descartarlo.
    }
help-notes-heading = Notas
help-notes =
    { $noun ->
       *[letter]
            Haz clic en un *?* para tomar notas de esa posición. Luego elige una letra para tacharla o fijarla ahí,
            o para marcarla como fuera o dentro del código. Con el teclado, Izquierda y Derecha eligen la posición;
            Abajo y Arriba, la herramienta; y Mayús con una letra la fija. Las notas nunca cuentan como ayuda.
        [digit]
            Haz clic en un *?* para tomar notas de esa posición. Luego elige un dígito para tacharlo o fijarlo ahí,
            o para marcarlo como fuera o dentro del código. Con el teclado, Izquierda y Derecha eligen la posición;
            Abajo y Arriba, la herramienta; y Mayús con un dígito lo fija. Las notas nunca cuentan como ayuda.
    }
help-hints-heading = Pistas
help-hints =
    La primera vez que pulsas Pista, te dice dónde mirar. La siguiente, te da el paso y lo escribe en tus notas.
    Esc cierra la pista. Con una pista, la partida cuenta como «con ayuda», lo que corta la racha. Se te avisa antes.
help-puzzles-heading = Enigmas
help-puzzles =
    Haz clic en el nombre del tablero y elige un nivel. Solo un código encaja con las filas, y tienes un intento.
    Cada enigma de tu nivel o superior resuelto sin ayuda da un punto, y con tres puntos subes de nivel.
help-daily-heading = El reto del día
help-daily =
    Haz clic en el nombre del tablero para ver otros tableros y el reto de hoy, que es el mismo para todos.
    Un puntito ahí indica que te está esperando.
help-jobs-heading = Tareas
help-jobs =
    Activa *Seguir comandos largos* en Ajustes, y cada comando que te haga esperar aparecerá sobre el tablero.
    O pon `sidemind run` delante de uno.

help-keys-heading = Teclas
help-key-symbols-does = Colocar y avanzar
help-key-left-right = Izq., Der.
help-key-left-right-does = Cambiar de posición
help-key-down-up = Abajo, Arriba
help-key-down-up-does =
    { $noun ->
       *[letter] Cambiar de letra
        [digit] Cambiar de dígito
    }
help-key-backspace = Retroceso
help-key-backspace-does = Borrar
help-key-enter = Intro
help-key-enter-does = Ver la respuesta
help-key-space = Espacio
help-key-space-does = Retener la posición
key-ctrl = Ctrl
key-shift = Mayús
help-key-escape = Esc
help-key-escape-does = Volver o minimizar
help-key-menus = Alt+{ menu-project-key }, { menu-game-key }, { menu-view-key }
help-key-menus-does = Abrir un menú
help-key-global-does = Traer u ocultar

reasons-title = Razones
reasons-now-possible = Posibles ahora: { $codes }

review-title = Repaso
review-skill = destreza, de 100
review-skill-estimated = destreza estimada
review-luck = suerte, en jugadas
review-key-move = La fila { $row } fue la más decisiva.
review-well-played = Bien jugado.
review-well-played-so-far = Bien jugado, hasta donde llegaste.
review-try-again = Reintentar desde aquí
review-code = `{ $code }` era el código
review-select-row = Elige una fila para ver de dónde salen sus cuadros.
review-bar-title = De { $before } a { $after }
review-bar-left = { NUMBER($count) } cód.
review-bar-solved = resuelto

trace-nothing = Frente a { $code }: ninguna de estas fichas está en él.
trace-blacks =
    { $blackCount ->
        [one] Frente a { $code }: negro por la ficha { $blacks }.
       *[other] Frente a { $code }: negro por las fichas { $blacks }.
    }
trace-whites =
    { $whiteCount ->
        [one] Frente a { $code }: blanco por la ficha { $whites }.
       *[other] Frente a { $code }: blanco por las fichas { $whites }.
    }
trace-both =
    Frente a { $code }: negro por { $blackCount ->
        [one] la ficha { $blacks }
       *[other] las fichas { $blacks }
    }; blanco por { $whiteCount ->
        [one] la ficha { $whites }.
       *[other] las fichas { $whites }.
    }

verdict-gave-up-win = { $guess } dejó escapar una victoria que { $best } aseguraba.
verdict-lower-chance = Probabilidad de ganar con { $guess }: { $chance }; con { $best }: { $bestChance }.
verdict-missed-only-code = Solo { $best } encajaba con las respuestas.
verdict-wasted-last-try = Era tu último intento, y { $guess } no podía ser el código.
verdict-nothing-new =
    { $bestCount ->
        [one] { $guess } no podía decirte nada nuevo; { $best } deja como máximo { $bestCount } código.
       *[other] { $guess } no podía decirte nada nuevo; { $best } deja como máximo { $bestCount } códigos.
    }
verdict-leaves-more =
    { $count ->
        [one] { $guess } podía dejar { $count } código; { $best } deja como máximo { $bestCount }.
       *[other] { $guess } podía dejar { $count } códigos; { $best } deja como máximo { $bestCount }.
    }
verdict-ruled-out = { $best } podía ser el código; { $guess } no, por la fila { $row }.
verdict-contradicts =
    La fila { $row } ya descartaba { $guess }. Con ese código, tendría { $supposed }, y no { $clue }.
verdict-fewer-groups =
    { $groups ->
        [one] { $guess } deja los { $codes } códigos en { $groups } grupo; { $best }, en { $bestGroups }.
       *[other] { $guess } reparte los { $codes } códigos en { $groups } grupos; { $best }, en { $bestGroups }.
    }
verdict-harder-to-tell = Los códigos que deja { $best } son más fáciles de distinguir.
verdict-saves = { $best } ahorra { NUMBER($guesses, minimumFractionDigits: 1) } jugadas en promedio.
verdict-saves-estimate = { $best } ahorra unas { NUMBER($guesses, minimumFractionDigits: 1) } jugadas en promedio.
verdict-only-code = El único código que quedaba.
verdict-perfect-probe = Un sondeo perfecto.
verdict-good-probe = Un buen sondeo.
verdict-best = La mejor jugada.
verdict-best-estimate = La mejor jugada, según una estimación.
verdict-cracked = Descifrado.
verdict-good = Una buena jugada.
verdict-fair-clue = Una respuesta normal.
verdict-lucky-clue = Respuesta con suerte, { $guesses }.
verdict-unlucky-clue = Respuesta con mala suerte, { $guesses }.
verdict-biggest-cut =
    { $before ->
        [one] La fila { $row } fue la más reveladora: { $guess } bajó de { $before } código a { $after }.
       *[other] La fila { $row } fue la más reveladora: { $guess } bajó de { $before } códigos a { $after }.
    }

settings-title = Ajustes
settings-group-play = Juego
settings-group-window = Ventana
settings-group-jobs = Tareas
switch-coach = Entrenador
switch-coach-description =
    Cuenta los códigos que quedan y señala las filas que tu jugada contradice. Las partidas cuentan como «con ayuda».
switch-advanceAfterPick = Avanzar al elegir
switch-advanceAfterPick-description = Un solo clic coloca una letra y avanza.
switch-amiEverywhere = Ami comenta en todos los tableros
switch-amiEverywhere-description = No solo en MasterBrain.
switch-amiSpeaks = Ami habla
switch-amiSpeaks-description = Con la voz del sistema.
switch-alwaysOnTop = Siempre encima
switch-alwaysOnTop-description = Flota sobre tu trabajo.
switch-everyWorkspace = En todos los escritorios
switch-everyWorkspace-description = Sigue ahí cuando cambias.
switch-overFullScreen = Flotar sobre apps en pantalla completa
switch-overFullScreen-description = Esto oculta el icono del Dock.
switch-comeAndGo = Ir y venir con las tareas
switch-comeAndGo-description = Una tarea larga muestra una línea fina con su nombre y su tiempo. Nunca toma el teclado.
switch-followDownloads = Seguir las descargas
switch-followDownloads-description = Lo que el navegador guarda en Descargas aparece como tarea.
switch-chime = Sonar al terminar una tarea
switch-chime-description = Tono ascendente si sale bien; descendente si falla.

shortcut-page-title = Atajo global
shortcut-page-summary = Oculta la ventana desde cualquier aplicación y la trae de vuelta lista para escribir.
shortcut-page-field = Pulsa otras teclas para cambiarlo
shortcut-page-off = Desactivado
shortcut-page-desktop-keys = Si tu escritorio asigna sus propias teclas, haz que ejecuten `sidemind toggle`.
shortcut-page-default = Restablecer
shortcut-page-turn-off = Desactivar
shortcut-page-in-use = Sidemind ya usa esas teclas para «{ $command }».

statistics-title = Estadísticas
statistics-empty = Termina una partida y aparecerá aquí.
statistics-board = Tablero
statistics-puzzles = Enigmas
statistics-played = en total
statistics-won = ganadas
statistics-streak = racha
statistics-unaided = sin ayuda
statistics-level = nivel, de { $top }
statistics-only-unaided = Abajo solo cuenta lo jugado por primera vez y sin ayuda.
statistics-best-streak = Mejor racha
statistics-daily-streak = Racha diaria
statistics-daily-streak-value = { $current } (récord: { $best })
statistics-average = Tu promedio
statistics-average-value = { NUMBER($guesses, minimumFractionDigits: 2) } jugadas
statistics-fastest = Victoria más rápida
statistics-time = Tiempo de juego
statistics-best-level = Mejor nivel
statistics-solved-with-hints = Resueltos con pistas
statistics-missed = Fallados
statistics-assisted = Con ayuda
statistics-given-up = Rendiciones
statistics-abandoned = Abandonos
statistics-replayed = Repeticiones
statistics-guesses-heading = Jugadas necesarias
statistics-no-wins = Gana una partida sin ayuda y aparecerá aquí.
statistics-no-unaided-wins =
    Hasta ahora ganaste con ayuda o en partidas repetidas. El gráfico solo incluye victorias sin ayuda.
statistics-skill-heading = Evolución de la destreza
statistics-kept-out-heading = No cuentan para los récords
statistics-recent-heading = Partidas recientes
statistics-tag-daily = del día
statistics-tag-assisted = con ayuda
statistics-tag-replayed = repetida

chart-guesses-spoken =
    Victorias por número de jugadas: { $wins }; juego óptimo: {
        NUMBER($par, minimumFractionDigits: 2, maximumFractionDigits: 2) }
chart-guesses-spoken-no-par = Victorias por número de jugadas: { $wins };
chart-wins = { NUMBER($count, useGrouping: 0) } en { $guesses }
chart-par = óptimo: { NUMBER($par, minimumFractionDigits: 2, maximumFractionDigits: 2) }
chart-thousands = { $count }k
chart-skill-spoken = Destreza, desde la partida más antigua: { $skills }

window-wayland-limits = Wayland no deja que una ventana flote encima ni salte. Para eso hace falta XWayland.
window-jump-refused = Este escritorio coloca las ventanas por su cuenta y no dejó saltar a esta.
window-jumped-to-corner = Saltó a la esquina siguiente
window-jumped-to-monitor = Saltó al monitor { $number } de { $count }

job-elapsed = { $elapsed }
job-needs-you = Te necesita
job-on-time = { $elapsed } de unos { $usual }
job-overdue = { $elapsed }, se alarga ({ $usual })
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
        [passed] salió bien en { $duration }
        [failed] error { $exitCode } tras { $duration }
        [interrupted] interrumpida tras { $duration }
        [stopped] pausada tras { $duration }
        [finished] terminó en { $duration }
       *[lost] perdida tras { $duration }
    }
job-label-and-result =
    { $how ->
        [passed] { $label } salió bien en { $duration }
        [failed] { $label } falló (error { $exitCode }) tras { $duration }
        [interrupted] { $label } se interrumpió tras { $duration }
        [stopped] { $label } se pausó tras { $duration }
        [finished] { $label } terminó en { $duration }
       *[lost] { $label } se perdió tras { $duration }
    }
job-ended-during-play =
    { $how ->
        [passed] Tu tarea salió bien en { $duration }. Con Esc vuelves al trabajo.
        [failed] Tu tarea falló (error { $exitCode }) tras { $duration }. Con Esc vuelves al trabajo.
        [interrupted] Tu tarea se interrumpió tras { $duration }. Con Esc vuelves al trabajo.
        [stopped] Tu tarea se pausó tras { $duration }. Con Esc vuelves al trabajo.
        [finished] Tu tarea terminó en { $duration }. Con Esc vuelves al trabajo.
       *[lost] Tu tarea se perdió tras { $duration }. Con Esc vuelves al trabajo.
    }
job-asks-during-play = Tu tarea te necesita. Esc vuelve al trabajo.

job-dismiss = Quitar
job-go-to = Ir allí
ticker-play = Jugar
ticker-quiet = Silencio durante una hora
job-progress-bar = Progreso
job-end-time = Hora de fin
jobs-title = Tareas
jobs-earlier = Hoy, más temprano
jobs-dismiss-all = Quitar los resultados
jobs-other-ways =
    Para un solo comando, pon `sidemind run` delante. Si ya empezó, usa `sidemind watch` con su nombre.
    En Ajustes también puedes seguir las descargas.
jobs-downloads-unreadable = No se puede seguir la carpeta Descargas: { $cause }.

store-cannot-save = No se puede guardar: { $cause }. Puedes seguir jugando.
store-file-newer = { $file } es de un Sidemind más reciente, así que no se guarda nada en él.
store-file-unreadable = { $file } no se puede leer ({ $cause }), así que no se guarda nada en él.
store-file-set-aside = { $file } estaba dañado, así que se apartó: { $cause }.
store-file-mistake = { $file }: { $cause }. Se usa todo lo que se puede leer.
store-copy-unreadable = No se usan las partidas de { $file }: { $cause }.
store-file-stuck = { $file } está dañado y no se puede mover, así que no se guarda nada en él.
store-cannot-add-to-history = No se puede añadir al historial: { $cause }.
store-cannot-add-to-file = No se puede añadir a { $file }: { $cause }.

left-out-unreadable =
    { $count ->
        [one] No se pudo leer { $count } línea del historial.
       *[other] No se pudieron leer { $count } líneas del historial.
    }
left-out-newer =
    { $count ->
        [one] { $count } registro de un Sidemind más reciente se conserva, pero no cuenta.
       *[other] { $count } registros de un Sidemind más reciente se conservan, pero no cuentan.
    }

exchange-games =
    { $games ->
        [one] { $games } partida
       *[other] { $games } partidas
    }
exchange-games-and-puzzles =
    { $games ->
        [one] { $games } partida
       *[other] { $games } partidas
    } y { $puzzles ->
        [one] { $puzzles } enigma
       *[other] { $puzzles } enigmas
    }
export-done = Exportaste { $records }.
# Right for any number.
exchange-leaves-out-newer = Registros de un Sidemind más reciente que se omiten: { $count }.
export-too-large = Supera los 500 MB que se pueden importar; mejor copia history.jsonl y puzzles.jsonl.
export-no-folder = No existe la carpeta de datos { $folder }, así que no se exportó nada.
export-cannot-write = No se puede escribir { $file }: { $cause }.
# Right for any number.
export-would-lose = No se reemplazó { $file }. Registros que se perderían: { $count }.
export-import-first = Impórtalo antes o elige otro nombre.
export-import-json-first = Importa antes su exportación JSON o elige otro nombre.
export-over-other-file = No se reemplazó { $file }, porque no es una exportación { $format } que Sidemind pueda leer.
import-done = Importaste { $records }.
import-done-updated = Importaste { $records }; actualizados: { NUMBER($updated, useGrouping: 0) }.
import-done-known = Importaste { $records }; ya existentes: { NUMBER($known, useGrouping: 0) }.
import-done-updated-known =
    Importaste { $records }; actualizados: { NUMBER($updated, useGrouping: 0) }; ya existentes: {
        NUMBER($known, useGrouping: 0) }.
import-refused = No se puede importar { $file }: { $cause }.
import-wrong-line = Línea { $line }: { $cause }.

export-over-own-file = es uno de los archivos propios de Sidemind
import-is-not-a-file = no es un archivo
import-is-too-large = ocupa más de 500 MB
import-is-empty = está vacío
import-is-not-text = no es texto UTF-8 ni UTF-16 con marca de orden de bytes
import-is-csv = es una exportación CSV, y solo se puede importar JSON
import-is-saved-games = contiene partidas sin terminar; ponlo en la carpeta de datos como games-copy.json
import-has-no-games = games: falta
import-not-a-list = { $field }: no es una lista
import-wrong-game = partida { $number }: { $cause }
import-wrong-puzzle = enigma { $number }: { $cause }
json-cut-short = no es JSON válido (está incompleto)
json-mistake = no es JSON válido (hay un error en la línea { $line })
json-spare-comma = no es JSON válido (sobra una coma en la línea { $line })
json-too-deep = tiene más de { $depth } niveles de anidamiento
json-no-game = tiene { $characters } caracteres que no son una partida
format-no-version = no tiene versión de formato
format-newer = es de un Sidemind más reciente (formato { $version })
format-unknown = no existe el formato { $version }
setting-unknown = no hay ningún ajuste { $name } en ese lugar
setting-wrong-value = { $name } no puede ser { $value }
rule-is-wrong = la regla { $number } no es un texto de 1 a 200 caracteres

record-unfinished = está sin terminar
record-wrong-board = tablero: { $cause }
record-wrong-moves = sus jugadas incumplen las reglas
record-wrong-outcome = sus jugadas no terminan en «{ $outcome }»
record-wrong-puzzle-id = el ID de enigma { $id } no pasa la verificación
record-wrong-level = { $id } es un enigma de nivel { $idLevel }, no { $level }

puzzle-id-fails-check = Ese ID de enigma está mal escrito: no pasa la verificación.

solver-no-memory = El solucionador no pudo reservar memoria. Quizá un límite como ulimit -v sea demasiado bajo.

cause-folder-not-private = { $folder } no es una carpeta solo tuya; elimínala y prueba otra vez.

hook-switch = Seguir comandos largos
hook-switch-description = Funciona en cada terminal nueva de { $shell }, mediante una línea en { $file }.
hook-looking = Sidemind está buscando tu shell.
hook-no-shell = Para esto, tu shell debe ser bash, zsh, fish o PowerShell.
hook-offer = Con una línea en el archivo de inicio de { $shell }, Sidemind se abre en comandos largos.
offer-hook = Activar
hook-switched-on = Los comandos largos se verán aquí desde la próxima terminal que abras. Se desactiva en Ajustes.
hook-switched-off = Las terminales nuevas ya no informarán de sus comandos.
jobs-hook-is-on = No hay nada en marcha. Un comando largo en { $shell } aparece aquí y sobre el tablero.
jobs-hook-is-off = Sidemind puede mostrar tus comandos largos aquí y sobre el tablero.
jobs-install-hook = En una terminal, `sidemind init --install` hace lo mismo.
jobs-turn-hook-on = Activar en Ajustes
ignore-job = No seguir esto
ignore-heading = Comandos que no se siguen
ignore-remove-rule = Volver a seguir { $rule }
ignore-rule-added = No se siguen los comandos que empiezan por «{ $rule }». Puedes deshacerlo en Ajustes.
ignore-rule-removed = Se vuelven a seguir los comandos que empiezan por «{ $rule }».
ignore-only-this = Esa tarea ya no está en la lista. Otras parecidas seguirán apareciendo.
ignore-job-gone = Esa tarea ya no está.
ignore-cannot-save = No se puede guardar la regla en ignored.json: { $cause }.

hook-unknown-shell = Solo hay integración con bash, zsh, fish y PowerShell.
hook-cannot-change = No se puede modificar { $file }: { $cause }.
hook-not-loaded = La integración está en { $file }, pero un shell nuevo no llega a ella. Busca en ese archivo un exec, exit o return anterior.
hook-cannot-ask = No se puede preguntar a { $program } dónde está su perfil: { $cause }.
hook-execution-policy =
    La directiva de ejecución de PowerShell, { $policy }, impide la integración. Para permitirla, ejecuta: { $remedy }
hook-old-bash =
    La integración requiere bash 4.4 o posterior, y { $program } es { $version }. Usa zsh o un bash más nuevo.
