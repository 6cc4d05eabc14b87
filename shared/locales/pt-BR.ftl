### Brazilian Portuguese.
### This translation is model-made and has not been reviewed by a native speaker.
###
### Glossary: code = código; peg = pino; row = linha; position = posição; square = quadrado; black = preto;
### white = branco; clue = pista; guess = palpite; try = tentativa; board = tabuleiro; puzzle = enigma;
### hint = dica; note = nota; job = tarefa; streak = série; out = fora; mark (towards a level) = ponto;
### coach = treinador; unaided = sem ajuda; assisted = com ajuda; probe = sondagem; daily game = jogo do dia.
### The player is "você", with no gendered forms. Symbols, pegs and squares are all masculine.
### The plural form "one" includes 0, so a count that can be 0 has its own [0], in the plural.

language-name = Português (Brasil)
settings-language = Idioma
language-system = O do sistema
language-offer = O Sidemind também está disponível em português.
language-offer-accept = Usar português
language-offer-decline = Manter o inglês
about-translations = As traduções foram feitas por um modelo de linguagem e não foram revisadas por falantes nativos.

verbatim = { $text }

cause-disk-full = o disco está cheio
cause-quota = a cota de disco acabou
cause-read-only = o disco é somente leitura
cause-permission = a permissão foi negada
cause-missing = esse arquivo ou pasta não existe
cause-folder = é uma pasta
cause-file-in-the-way = há um arquivo no caminho

board-custom = Sob medida { $positions }×{ $symbols }
board-with-symbols = { $title } { $symbols }
board-tries =
    { $count ->
        [one] { $count } tentativa
       *[other] { $count } tentativas
    }
board-no-repeats = sem repetições
board-1994-clues = pistas de 1994
board-full-name = { $parts }
board-wbmind = WBMind
board-masterbrain = MasterBrain
board-bulls-and-cows = Touros e Vacas
board-out-of-range =
    { $measure ->
        [positions] Um tabuleiro tem de { $min } a { $max } posições, não { $value }.
        [symbols] Um tabuleiro tem de { $min } a { $max } símbolos, não { $value }.
       *[tries] Um tabuleiro tem de { $min } a { $max } tentativas, não { $value }.
    }
board-too-few-symbols = Sem repetições, { $positions } posições precisam de pelo menos { $positions } símbolos.

code-unknown-symbol = { $symbol } não está neste tabuleiro, que usa { $symbols }.
code-repeats = { $symbol } aparece duas vezes, e este tabuleiro não permite repetições.
code-wrong-length =
    { $count ->
        [0] { $code } tem { $count } símbolos; este tabuleiro pede { $positions }.
        [one] { $code } tem { $count } símbolo; este tabuleiro pede { $positions }.
       *[other] { $code } tem { $count } símbolos; este tabuleiro pede { $positions }.
    }
clue =
    { $black ->
        [0] { $black } pretos
        [one] { $black } preto
       *[other] { $black } pretos
    }, { $white ->
        [0] { $white } brancos
        [one] { $white } branco
       *[other] { $white } brancos
    }
clue-means = No lugar certo: { $black }. No código, mas em outro lugar: { $white }. Os quadrados não dizem quais.
played-row = Palpite { $number }: { $guess }, { $clue }
game-is-over = Este jogo acabou.
guess-already-played = Você já jogou { $guess }, na linha { $row }.
result-won = Decifrado em { $guesses }
result-lost = Sem tentativas
result-gave-up = Desistência
result-abandoned = Abandonado

id-wrong-length = Um ID de jogo tem 8 letras e dígitos; este tem { $count }. O de um enigma tem 10.
id-wrong-character = Um ID de jogo nunca contém { $character }.
id-typo = Esse ID de jogo tem um erro de digitação: não passa na verificação.

history-unreadable = Não foi possível ler o histórico: { $cause }.

new-game = Novo jogo
next-puzzle = Novo enigma
hint = Dica
best-guess = Sugerir
give-up = Desistir
share = Compartilhar
open-review = Análise
open-reasons = Razões
jump = Pular
back = Voltar

menu-project = Projeto
menu-game = Jogo
menu-view = Exibir
menu-item-that-asks = { $name }…
menu-statistics = Estatísticas
menu-jobs = Tarefas
menu-history = Exportar e importar
menu-export-json = Exportar como JSON
menu-export-csv = Exportar como CSV
menu-import = Importar
menu-help = Como jogar
menu-about = Sobre
menu-install-command = Instalar o comando sidemind
menu-minimise = Minimizar
menu-quit = Sair
menu-difficulty = Dificuldade
menu-alphabet =
    { $count ->
        [one] { $symbols } ({ $count } letra)
       *[other] { $symbols } ({ $count } letras)
    }
menu-custom-board = Tabuleiro sob medida
menu-daily = Jogo do dia
menu-puzzles = Enigmas
menu-you-hide = Você esconde, Ami adivinha
menu-row = Linha
menu-undo = Desfazer
menu-redo = Refazer
menu-clear-row = Limpar a linha
menu-reuse = Reutilizar uma linha anterior
menu-take-notes = Fazer notas
menu-cross-off = Descartar um símbolo
menu-clear-notes = Limpar as notas
menu-list-codes = Listar os códigos restantes
menu-sharing = Compartilhamento
menu-copy-id = Copiar ID do jogo
menu-challenge = Desafiar alguém
menu-play-id = Jogar com um ID
menu-roll-up = Recolher
menu-size = Tamanho
menu-percent = { $size }%
menu-theme = Tema
menu-shortcut = Atalho global
menu-settings = Ajustes
theme-system = O do sistema
theme-light = Claro
theme-dark = Escuro
theme-workbench = Workbench
tray-show = Mostrar

mac-edit = Editar
mac-cut = Recortar
mac-copy = Copiar
mac-paste = Colar
mac-select-all = Selecionar tudo
mac-hide = Ocultar Sidemind
mac-hide-others = Ocultar outros
mac-show-all = Mostrar tudo
mac-services = Serviços

strip-choose-board = Escolher um jogo
strip-may-repeat = pode repetir
games-title = Jogos
games-new = Novo
games-started = Em andamento
games-played = Jogado
games-not-solved = Não resolvido
games-boards = Decifre um código
games-no-time = Ainda sem recorde
games-climb = Mais difícil, até errar
# Right for any number.
games-best = Recorde { $best }
# Right for any number.
games-marks = Pontos: { $marks } de { $needed }
# Right for any number.
games-week = Vitórias sem ajuda nos últimos sete dias: { $wins }
games-due-back = Refazer um que errou
strip-daily-waiting = O jogo do dia espera por você
strip-more-games = Enigmas, o jogo do dia e outros tabuleiros
strip-other-jobs = Listar as outras tarefas
strip-other-jobs-failed = Listar as outras tarefas; uma não deu certo
bar-job-failed = falhou

area-game = Jogo
area-board = Tabuleiro
position = Posição { $number }
position-empty = vazia
position-held = { $symbol }, travada
notes-cell = Notas { $number }
reuse-row = Reutilizar a linha { $number }
row-contradicts = contradiz seu palpite
revealed-code = Código: { $code }
revealed-code-caption = O código
check-guess = Conferir o palpite
masterbrain-done = Pronto
masterbrain-ready = Novo
try-count = Tentativa { $number } de { $tries }
footer-codes-left =
    { $count ->
        [0] Restam { $count }
        [one] Resta { $count }
       *[other] Restam { $count }
    }
thousands = { NUMBER($thousands, useGrouping: "false") }k
game-skill = Perícia:{"\u00A0"}{ $skill }.
with-full-stop = { $words }.

how-to-start = Digite um palpite e tecle Enter. F1 mostra as regras.
teach-start = Descubra o código oculto. Clique em uma letra à direita, ou digite.
teach-move-on = Clique em { $letter } de novo para avançar, ou digite.
teach-submit = Clique na caixa à esquerda, ou tecle Enter, para ver a pista.
teach-answer = Clique na seta à esquerda da sua linha, ou tecle Enter, para conferir sua resposta.
teach-squares = Preto: letra certa, lugar certo. Branco: letra certa, lugar errado.
teach-1994 = Com as pistas de 1994, letras repetidas pontuam de outro jeito. Veja “Como jogar”.
click-twice = Clique duas vezes em uma letra para avançar.
offer-advance = Avançar a cada escolha
offer-learn = Aprenda em um minuto

row-incomplete =
    { $count ->
        [one] A posição { $positions } ainda está vazia. Preencha todas primeiro.
       *[other] As posições { $positions } ainda estão vazias. Preencha todas primeiro.
    }
hold-empty =
    { $noun ->
       *[letter] Coloque uma letra na posição { $position } antes de travá-la.
        [digit] Coloque um dígito na posição { $position } antes de travá-la.
    }
nothing-to-reuse = Não há linha anterior para reutilizar.
nothing-to-undo = Não há nada para desfazer. Palpite dado não volta atrás.
nothing-to-redo = Não há nada para refazer.
no-such-position = Este tabuleiro só tem { $positions } posições.
no-such-board = Esse tabuleiro não existe.
only-when-guessing = Isso é para quando você adivinha. Use Voltar primeiro.
review-too-early = A análise fica para depois. Termine o jogo primeiro.
held-back =
    { $keys ->
        [one] Em espera: { $keys } tecla não era deste tabuleiro. Tecle Enter para jogar { $guess }.
       *[other] Em espera: { $keys } teclas não eram deste tabuleiro. Tecle Enter para jogar { $guess }.
    }

coach-rules-out = A linha { $row } descarta { $guess }. Envie de novo para jogar mesmo assim.
warn-abandon =
    { $guesses ->
        [one] Isso abandona { $guesses } palpite. Repita para continuar.
       *[other] Isso abandona { $guesses } palpites. Repita para continuar.
    }
warn-abandon-streak =
    { $guesses ->
        [one] Isso abandona { $guesses } palpite e encerra sua série de { $streak }. Repita para continuar.
       *[other] Isso abandona { $guesses } palpites e encerra sua série de { $streak }. Repita para continuar.
    }
warn-abandon-daily-streak =
    { $guesses ->
        [one] Isso abandona { $guesses } palpite e encerra sua série diária de { $streak }. Repita para continuar.
       *[other] Isso abandona { $guesses } palpites e encerra sua série diária de { $streak }. Repita para continuar.
    }
warn-hint-streak = Uma dica encerra sua série de { $streak }. Peça de novo para vê-la.
warn-hint-daily-streak = Uma dica encerra sua série diária de { $streak }. Peça de novo para vê-la.
warn-hint-daily = Uma dica faz o jogo de hoje contar como “com ajuda”. Peça de novo para vê-la.
warn-hint-mark = Com uma dica, este enigma não vale ponto. Peça de novo para vê-la.
warn-coach = Com o treinador, este jogo conta como “com ajuda”, o que encerra uma série. Repita para confirmar.
warn-give-up = Desistir encerra este jogo e mostra o código. Repita para confirmar.
warn-give-up-streak = Desistir encerra este jogo e sua série de { $streak }. Repita para confirmar.
warn-quit-unsaved = Suas últimas jogadas não puderam ser salvas e serão perdidas. Saia de novo para confirmar.

end-won = Decifrado em { $guesses }.
end-won-unaided = Decifrado em { $guesses }, sem ajuda.
end-won-streak = Decifrado em { $guesses }, sem ajuda: série de { $streak }.
end-won-daily-streak = Decifrado em { $guesses }, sem ajuda: série diária de { $streak }.
end-won-assisted = Decifrado em { $guesses }, com ajuda.
end-won-replay = Decifrado em { $guesses }, em jogo repetido.
end-won-practice = Decifrado em { $guesses }, no treino.
end-record-guesses = É seu recorde de palpites.
end-record-time = É seu recorde de tempo.
end-lost = Sem tentativas. O código era { $code }.
end-gave-up = Você desistiu. O código era { $code }.
end-abandoned = Abandonado. O código era { $code }.
back-to-unfinished = De volta ao jogo que você não terminou.

win-cracked = Decifrado em { $guesses }
win-solved = Resolvido
win-level = Agora, nível { $level }!
win-unaided = Sem ajuda
win-assisted = Com ajuda
win-replay = Repetição
win-late = Após um erro
win-streak = Série de { $streak }
win-daily-streak =
    { $streak ->
        [one] Série: { $streak } dia
       *[other] Série: { $streak } dias
    }
win-record-guesses = Menos palpites
win-record-time = Melhor tempo
win-marks-to-go =
    { $count ->
        [one] Falta { $count } para subir de nível.
       *[other] Faltam { $count } para subir de nível.
    }

daily-title = { $board } do dia
daily-short-title = Do dia
daily-dealt = O jogo de hoje: o mesmo código para todos, e só conta uma vez.
daily-played = Você já jogou o jogo de hoje. Amanhã tem outro.
daily-next = O próximo sai à meia-noite.
daily-unfinished = Este, de outro dia, ficou por terminar. Escolha “Jogo do dia” de novo para jogar o de hoje.
daily-needs-preset = Tabuleiros sob medida não têm jogo do dia. Escolha antes um predefinido.
practice-title = Treino: { $board }
practice-short-title = Treino
practice-new-code = Este é um código novo. Treino não conta.
practice-fitting-code = Este é um código novo, que bate com as mesmas pistas. Treino não conta.
practice-same-code = O código é o mesmo, pois nenhum outro bate com as pistas. Treino não conta.

retry-same = Você também jogou { $guess } da outra vez.
retry-better = { $guess } é melhor que seu { $old } de antes.
retry-worse = { $guess } é pior que seu { $old } de antes.
retry-alike = { $guess } quase empata com seu { $old } de antes.
retry-safer = Deu mais chance de vencer.
retry-riskier = Deu menos chance de vencer.
retry-saves =
    { $guesses ->
        [one] Poupa { NUMBER($guesses, minimumFractionDigits: 1) } palpite, em média.
       *[other] Poupa { NUMBER($guesses, minimumFractionDigits: 1) } palpites, em média.
    }
retry-costs =
    { $guesses ->
        [one] Custa { NUMBER($guesses, minimumFractionDigits: 1) } palpite a mais, em média.
       *[other] Custa { NUMBER($guesses, minimumFractionDigits: 1) } palpites a mais, em média.
    }
retry-ruled-out = A linha { $row } já o descartava.

puzzle-title = Enigma
puzzle-level = Nível { $level }
puzzle-rules = Só um código bate com todas as linhas. Preto: lugar certo. Branco: no código, mas em outro lugar.
puzzle-introduction = Um enigma: ache o único código possível.
puzzle-one-try = Uma tentativa
puzzle-uncounted = Sem valer
puzzle-missed = Com { $guess }, a linha { $row } teria { $clue }. Tente de novo, sem valer.
offer-reasons = ver as razões
puzzle-end =
    { $ending ->
       *[unaided] Resolvido sem ajuda.
        [assisted] Resolvido com ajuda.
        [late] Resolvido após um erro.
        [unsolved] O código era { $code }.
    }
puzzle-replay = Repetição não conta.
puzzle-your-level = Você está no nível { $level }, com { $marks } de { $needed } pontos.
puzzle-new-level = Você chegou ao nível { $level }.
puzzle-enter-deals = Enter traz o próximo.
climb-title = Escalada
climb-new = Nova escalada
climb-rules = Cada enigma resolvido leva mais alto. Um erro encerra a escalada. Você pode pular um.
climb-no-hints = A escalada não tem dicas, pois conta o que você resolve sem ajuda.
climb-skip-used = Você já pulou um enigma nesta escalada.
climb-missed = Com { $guess }, a linha { $row } teria { $clue }.
# Right for any number.
climb-solved = Resolvidos: { $solved }
# Right for any number.
climb-best = Recorde: { $best }
# Right for any number.
climb-score = Sua pontuação é { $solved }, e seu recorde é { $best }.
climb-skipped = Pulado
climb-over = Fim da escalada
climb-is-over = A escalada terminou.
climb-enter-starts = Enter começa outra escalada.
warn-climb-skip = Só dá para pular um enigma por escalada. Repita para pular este.
# Right for any number.
warn-climb-give-up = Isso encerra sua escalada com pontuação { $solved }. Repita para confirmar.
# Right for any number.
share-climb = Escalada do Sidemind · Resolvidos: { $solved }
# Right for any number.
share-climb-so-far = Escalada do Sidemind · Resolvidos até agora: { $solved }

daily-puzzle-title = Enigma do dia
menu-level = { $level }: { $name }
level-lock = Um cadeado de { $positions } dígitos
level-larger = { $positions } pinos entre { $symbols }
ladder-marks = { $marks } de { $needed } pontos para o próximo nível
puzzle-comes-back = Você errou este enigma há alguns dias. Aqui está ele de novo, embaralhado.
puzzle-daily-streak = Sua série diária é de { $streak }.
share-daily-puzzle-heading =
    { $ending ->
       *[unaided] Sidemind, enigma do dia { $date } · nível { $level } · Resolvido sem ajuda
        [assisted] Sidemind, enigma do dia { $date } · nível { $level } · Resolvido com ajuda
        [late] Sidemind, enigma do dia { $date } · nível { $level } · Resolvido após um erro
        [unsolved] Sidemind, enigma do dia { $date } · nível { $level } · Não resolvido
    }
share-streak =
    { $streak ->
        [0] Série: { $streak } dias
        [one] Série: { $streak } dia
       *[other] Série: { $streak } dias
    }
statistics-techniques = Técnicas
statistics-technique = Técnica
statistics-technique-met = Vista
statistics-technique-unaided = Sem ajuda

lesson-title = Lição
lesson-introduction = Uma lição: { $name }. { $text } Ache o único código possível.
lesson-free-tries = Tente à vontade
lesson-first-rules = Que três letras se escondem atrás dos “?”? Clique nelas à direita. Uma letra pode se repetir.
lesson-missed = Com { $guess }, a linha { $row } teria { $clue }. Tente de novo.
lesson-solved = Isso, o código é { $code }. Enter leva ao próximo passo.
lesson-shown = O código era { $code }. Enter leva ao próximo passo.
lesson-skip = Pular
lesson-go-on = Continuar
lesson-empty-row =
    A caixa cinza ao lado de uma linha é a pista dela. Se está vazia, nenhuma letra dessa linha está no código.
lesson-count-blacks =
    Cada quadrado preto indica que uma letra está no lugar certo, mas não qual. Logo, em uma linha sem pretos,
    todas as letras estão no lugar errado.
lesson-count-squares = Cada letra de uma linha é um pino. Cada pino do código pode dar um quadrado a um só pino igual. Ache os que com certeza ganharam os quadrados de uma linha. Não sobra par no código para os outros.
lesson-no-whites = Em uma linha sem brancos, todo quadrado é preto. Se uma letra aparece nela uma só vez, ou está no lugar certo ou está fora.
lesson-add-rows =
    Linhas sem letras em comum ganham seus quadrados com pinos diferentes. Se esses quadrados somam o código inteiro,
    todas as outras letras estão fora.
lesson-one-of =
    Cada linha dá uma lista de letras e a contagem de quantas estão no código. Compare duas listas. Se a contagem
    sobe um para cada letra nova, as novas estão dentro, e as que saíram estão fora.
lesson-compare-rows =
    Onde duas linhas têm o mesmo pino, ele dá preto nas duas ou em nenhuma. Logo, mudando ou não o número de pretos,
    você aprende algo sobre os pinos que diferem.
lesson-suppose =
    Quando nada mais funcionar, suponha uma coisa e veja no que dá. Se com isso uma linha não puder ter seus
    quadrados, o contrário tem de ser verdade. Clique em Notas e depois em Supor.
help-techniques = Técnicas
help-try-lesson = Testar

hiding-title = Você esconde, Ami adivinha
hiding-area = Você esconde
hiding-think = Pense em um código.
hiding-codes-fit =
    { $count ->
        [1] Só um é possível.
       *[other] { $count } códigos possíveis.
    }
hiding-ask = Qual é a pista para { $guess }?
hiding-found = Acertei em { $guesses }! Obrigada pelo jogo.
hiding-out-of-tries = Fiquei sem tentativas. Bem escondido!
hiding-conflict = As pistas { $rows } se contradizem. Corrija uma linha ou me diga o código.
hiding-no-such-clue = Essa pista é impossível. Nenhum código dá a { $guess } { $clue }.
hiding-wrong-clue = A linha { $row } deveria ter { $clue }. Dê essa pista para continuar.
hiding-clues-right = Todas as pistas estão certas para { $code }.
hiding-restart = Recomeçar
hiding-give-clue = Dar a pista
hiding-correct = Corrigir esta pista
hiding-in-doubt = em dúvida
hiding-guess = Ami arrisca { $guess }
hiding-colour =
    { $colour ->
       *[black] pretos
        [white] brancos
    }
hiding-squares =
    { $colour ->
       *[black]
            { $count ->
                [0] { $count } pretos
                [one] { $count } preto
               *[other] { $count } pretos
            }
        [white]
            { $count ->
                [0] { $count } brancos
                [one] { $count } branco
               *[other] { $count } brancos
            }
    }
hiding-keys = Ou digite B para cada preto e W para cada branco, e tecle Enter.
hiding-your-code = Seu código
hiding-find-wrong-clue = Achar a pista errada

tool-strike = Riscar
tool-settle = Fixar
tool-out = Fora
tool-in = Dentro
open-notes = Notas
close-notes = Fechar as notas
notes-prompt =
    { $tool ->
       *[strike] Notas da posição { $position }. Escolha um símbolo que não pode estar aí.
        [settle] Notas da posição { $position }. Escolha o símbolo que tem de estar aí.
        [out] Escolha um símbolo que não está em lugar nenhum do código.
        [in] Escolha um símbolo que está em algum lugar do código.
    }
notes-cross-off-one = Digite o símbolo que quer descartar ou recuperar.
notes-too-late = As notas são para um código que você ainda está adivinhando.
already-out = { $symbol } está marcado como fora em todas as posições.
note-off-board = Essa nota não é para este tabuleiro.
tool-count = Vezes
tool-count-is = Vezes: { $range }
notes-prompt-count = Escolha um símbolo que aparece essas vezes no código.
tool-suppose = Supor
tool-keep-supposed = Manter
tool-drop-supposed = Descartar
tip-suppose = Teste algo com notas tracejadas e veja o que decorre.
tip-keep-supposed = Tornar firmes as notas tracejadas.
tip-drop-supposed = Apagar as notas tracejadas.
suppose-first = Anote uma suposição. Ela fica tracejada, e você pode descartá-la.
suppose-next = Anote o que decorre. Se uma linha não fechar, clique em Descartar.
suppose-decided = Antes de supor, você anotou: { $note }
suppose-kept = As notas tracejadas agora são firmes.
suppose-dropped = As notas tracejadas foram apagadas.
suppose-opposite = Apagado. Se era impossível, vale o contrário: { $note }
offer-note = Anotar
note-allowed =
    { $form ->
       *[anything] qualquer símbolo
        [nothing] nenhum símbolo
        [only] { $symbols }
        [except] qualquer símbolo, menos { $symbols }
    }
note-position-is =
    { $form ->
       *[anything] A posição { $position } é qualquer símbolo
        [nothing] A posição { $position } não admite nenhum símbolo
        [only] A posição { $position } é { $symbols }
        [except] A posição { $position } é qualquer símbolo, menos { $symbols }
    }
note-range =
    { $form ->
       *[out] descartado
        [in] no código
        [exactly] exatamente { $least }
        [most] no máximo { $most }
        [least] pelo menos { $least }
        [between] de { $least } a { $most }
    }
note-symbol-is =
    { $form ->
       *[out] { $symbol } descartado
        [restored] { $symbol } recuperado
        [in] { $symbol } no código
        [exactly] { $symbol }: exatamente { $least }
        [most] { $symbol }: no máximo { $most }
        [least] { $symbol }: pelo menos { $least }
        [between] { $symbol }: de { $least } a { $most }
    }
note-badge =
    { $form ->
       *[least] mín { $least }
        [exactly] só { $least }
        [most] máx { $most }
        [between] { $least } a { $most }
    }
note-all-but = não
note-means-count =
    { $form ->
       *[out] { $symbol } não está no código.
        [in] O código tem pelo menos um { $symbol }.
        [exactly]
            { $least ->
                [one] O código tem exatamente { $least } pino { $symbol }.
               *[other] O código tem exatamente { $least } pinos { $symbol }.
            }
        [most]
            { $most ->
                [one] O código tem no máximo { $most } pino { $symbol }.
               *[other] O código tem no máximo { $most } pinos { $symbol }.
            }
        [least]
            { $least ->
                [one] O código tem pelo menos { $least } pino { $symbol }.
               *[other] O código tem pelo menos { $least } pinos { $symbol }.
            }
        [between] O código tem de { $least } a { $most } pinos { $symbol }.
    }
note-means-struck = { $symbol } não está na posição { $position }.
note-means-position =
    { $form ->
       *[anything] Clique para fazer notas da posição { $position }.
        [nothing] As notas não deixam nada para a posição { $position }.
        [only] A posição { $position } é { $symbols }.
        [except] A posição { $position } é qualquer símbolo, menos { $symbols }.
    }
note-means-supposed = Isto é só uma suposição.

card-spoken = { $figure } { $caption }
heard-new-game = Novo jogo
heard-game-resumed =
    { $rows ->
        [0] Jogo com { $rows } linhas jogadas
        [one] Jogo com { $rows } linha jogada
       *[other] Jogo com { $rows } linhas jogadas
    }
heard-symbol-placed = { $symbol } na posição { $position }
heard-symbol-cleared = Nada na posição { $position }
heard-held = Posição { $position } travada
heard-released = Posição { $position } destravada
heard-cursor = Posição { $position }, { $symbol }

share-heading =
    { $help ->
       *[unaided] Sidemind · { $board } · { $score }
        [assisted] Sidemind · { $board } · { $score } (com ajuda)
    }
share-daily-heading =
    { $help ->
       *[unaided] Sidemind do dia { $date } · { $board } · { $score }
        [assisted] Sidemind do dia { $date } · { $board } · { $score } (com ajuda)
    }
share-game-id = ID do jogo: { $id }
share-puzzle-heading =
    { $ending ->
       *[unaided] Enigma do Sidemind · nível { $level } · Resolvido sem ajuda
        [assisted] Enigma do Sidemind · nível { $level } · Resolvido com ajuda
        [late] Enigma do Sidemind · nível { $level } · Resolvido após um erro
        [unsolved] Enigma do Sidemind · nível { $level } · Não resolvido
    }
share-puzzle-id = ID do enigma: { $id }
share-unfinished-game = Termine o jogo primeiro e depois compartilhe como foi.
share-unfinished-puzzle = Termine o enigma primeiro e depois compartilhe como foi.
share-nothing = Este tipo de jogo não tem resultado para compartilhar.
copied-result = Resultado copiado. Ele não entrega nada.
copied-game-id = ID do jogo copiado: { $id }.
copied-puzzle-id = ID do enigma copiado: { $id }.

ami-name = Ami
ami-has-hidden = Escondi { $digits } dígitos. Dê um palpite e aperte Pronto.
ami-has-hidden-different = Escondi { $digits } dígitos diferentes. Dê um palpite e aperte Pronto.
ami-gave-up = Não é vergonha nenhuma. Olha o que eu escondi.
ami-hello = Oi, eu sou a Ami.
ami-has-no-voice = Este sistema não tem voz para a Ami, então ela só vai escrever.

desktop-entry-generic-name = Jogo de decifrar códigos
desktop-entry-comment = Decifre um código enquanto espera
desktop-entry-keywords = enigma;quebra-cabeça;código;senha;lógica;touros;vacas;
desktop-entry-new-game = Novo jogo
desktop-entry-jump = Pular

coach-is-on = O treinador conta os códigos que restam após cada linha. Os jogos contam como “com ajuda”.
coach-is-stuck = O treinador empacou: { $cause }
theme-follows-later = Os menus e diálogos vão mudar na próxima vez que o Sidemind abrir.
sandbox-is-off = A sandbox do Chromium está desativada nesta sessão.
command-is-cut-off = O comando sidemind está sem conexão: { $cause }
dialog-export = Exportar o histórico
dialog-import = Importar um histórico
install-move-first = Primeiro mova o Sidemind para a pasta Aplicativos.
install-done = O comando sidemind agora está em /usr/local/bin.
install-refused = O comando não foi instalado: a permissão não foi dada.
shortcut-no-way-back = No Wayland, estas teclas não trariam a janela de volta. Associe as suas a: sidemind toggle
shortcut-unusable = { $keys } não pode ser usado como atalho.
shortcut-is-taken = { $keys } já está em uso. Escolha outro em Exibir > Atalho global.
shortcut-types-character = { $keys } digita um caractere em muitos teclados. Segure também Shift.
shortcut-needed = { $keys } já está em uso: outros programas precisam dele. Segure Ctrl e Alt juntos.
shortcut-needed-mac = { $keys } já está em uso: outros programas precisam dele. Segure Cmd e Option juntos.

menu-project-key = P
menu-game-key = J
menu-view-key = E

ami-first-try = De primeira! Vou ver se tem um espelho atrás de mim.
ami-last-try-1 = Na última tentativa. Você adora uma novela, hein?
ami-last-try-2 = Foi por um triz. Haja circuito!
ami-quick-win-1 = Já decifrou? Eu mal tinha acabado de esconder.
ami-quick-win-2 = Que rapidez. Preciso de um esconderijo melhor.
ami-win-1 = É esse mesmo. Belo raciocínio!
ami-win-2 = Só quadrados pretos. Adoro um final de gala.
ami-win-3 = Decifrou! Nunca duvidei de você. Bom, quase nunca.
ami-loss-1 = Faltou tentativa, não talento. Olha o que eu escondi.
ami-loss-2 = Esse escapou. Dê uma olhada e parta para a revanche.
ami-one-try-left-1 = Resta uma tentativa. Sem pressa, tenho o dia todo.
ami-one-try-left-2 = Lá vem a última tentativa. Releia cada linha.
ami-all-white-1 = Vieram os convidados certos, todos na cadeira errada.
ami-all-white-2 = Só quadrados brancos. Hora da dança das cadeiras.
ami-all-found = Um quadrado por pino. Agora é ver quem senta onde.
ami-full-box = A caixa está cheia. Só falta um toque a mais de preto.
ami-one-short-1 = Todos no lugar, menos um. Estou ficando nervosa.
ami-one-short-2 = Só um pino está errado. Qual? Minha boca é um túmulo.
ami-one-short-3 = Faltou só um. Bateu na trave!
ami-empty-box-1 = Nem um quadrado. Pense em quanto dá para descartar!
ami-empty-box-2 = Uma caixa vazia, mas cheia de informação.
ami-empty-box-3 = Nadinha. Saber o que não é também conta.
ami-same-clue-1 = De novo essa pista. Compare as duas linhas e veja por quê.
ami-same-clue-2 = A mesma resposta de antes. Constância é comigo mesma.
ami-most-blacks-1 = Seu recorde de quadrados pretos. Está esquentando!
ami-most-blacks-2 = Mais pinos no lugar do que nunca. Continue assim.
ami-most-squares-1 = Sua caixa mais cheia até agora. Algo está dando certo.
ami-most-squares-2 = Mais quadrados que em qualquer outra linha. Eu reparei.
ami-two-tries-left = Restam duas tentativas. Para você, dá e sobra.
ami-fewer-squares-1 = Menos quadrados que antes. Isso já é uma pista.
ami-fewer-squares-2 = A caixa tem menos, mas você sabe mais.
ami-only-white-1 = Só quadrados brancos: ideia certa, endereço errado.
ami-only-white-2 = Nada no lugar desta vez, mas você já tem um rastro.
ami-only-black = Nenhum quadrado branco. O que você achou está no lugar.
ami-no-white = Nada para trocar de lugar. Que capricho!
ami-both-colours-1 = Uns já se sentaram, outros ainda estão passeando.
ami-both-colours-2 = Preto e branco. Muito chique, feito um piano.

technique-empty-row = Linha vazia
technique-count-blacks = Contar os pretos
technique-count-squares = Contar os quadrados
technique-no-whites = Sem brancos
technique-add-rows = Somar linhas
technique-one-of = Um destes
technique-compare-rows = Comparar linhas
technique-suppose = Supor

nudge =
    { $count ->
        [one] Tente “{ $technique }” na linha { $rows }. Aperte Dica de novo para ver o passo.
       *[other] Tente “{ $technique }” nas linhas { $rows }. Aperte Dica de novo para ver o passo.
    }
nudge-without-rows = Tente “{ $technique }” nas suas notas. Aperte Dica de novo para ver o passo.
nudge-notes = Suas notas já dizem algo mais. Aperte Dica de novo para ver o passo.
nudge-nothing = Nada de simples se deduz das linhas agora. Aperte Dica de novo para ver um palpite.
nudge-solved = Suas notas deixam só um código. Aperte Dica de novo para vê-lo.
hint-step = Passo { $number }

proof-number =
    { $count ->
        [0] zero
        [1] um
        [2] dois
        [3] três
        [4] quatro
        [5] cinco
       *[6] seis
    }
proof-blacks =
    { $count ->
        [0] zero pretos
        [one] um preto
       *[other] { $number } pretos
    }
proof-whites =
    { $count ->
        [0] zero brancos
        [one] um branco
       *[other] { $number } brancos
    }
proof-squares =
    { $count ->
        [0] zero quadrados
        [one] um quadrado
       *[other] { $number } quadrados
    }
proof-pegs =
    { $count ->
        [1] { $symbol }
        [2] dois { $symbol }
        [3] três { $symbol }
        [4] quatro { $symbol }
        [5] cinco { $symbol }
       *[6] seis { $symbol }
    }
proof-pegs-at-least =
    { $count ->
        [2] pelo menos dois { $symbol }
        [3] pelo menos três { $symbol }
        [4] pelo menos quatro { $symbol }
        [5] pelo menos cinco { $symbol }
       *[6] pelo menos seis { $symbol }
    }
proof-copy =
    { $copy ->
        [1] { $symbol }
        [2] um segundo { $symbol }
        [3] um terceiro { $symbol }
        [4] um quarto { $symbol }
        [5] um quinto { $symbol }
       *[6] um sexto { $symbol }
    }
proof-only-for = só { $symbol } para a posição { $position }

fact-is =
    { $count ->
        [one] a posição { $positions } é { $symbols }
       *[other] as posições { $positions } são { $symbols }, nessa ordem
    }
fact-several = { $first }; além disso, { $last }
fact-list = { $first }, { $next }
fact-all-are = as posições { $positions } são { $symbol }
fact-is-not = a posição { $position } não é { $symbols }
fact-not-in = { $symbol } não está na posição { $positions }
fact-has = o código contém { $pegs }
fact-out =
    { $count ->
        [one] { $symbols } está fora
       *[other] { $symbols } estão fora
    }
fact-no-more =
    { $copy ->
        [2] não há um segundo { $symbols }
        [3] não há um terceiro { $symbols }
        [4] não há um quarto { $symbols }
        [5] não há um quinto { $symbols }
       *[6] não há um sexto { $symbols }
    }
fact-nowhere-else = { $symbol } não está em nenhuma outra posição
fact-only-in = { $symbol } só pode estar na posição { $positions }
fact-nothing-else = o código não contém mais nada
fact-all-in = o código contém todos eles
fact-none-in-place = nenhum pino dela está no lugar certo
fact-others-misplaced = os outros pinos dessa linha não dão preto

reason-last-place =
    { $count ->
        [one] { $symbol } está no código e só resta um lugar para ele
       *[other] O código contém { $number } { $symbol } e só restam { $number } lugares para eles
    }
reason-all-placed =
    { $count ->
        [one] Um { $symbol } já tem lugar e { $noMore }
       *[other] Já colocamos { $number } { $symbol } e { $noMore }
    }
reason-placed-once = O { $symbol } já tem lugar e o código não tem repetições
reason-code-full = O código inteiro é formado por { $pegs }
reason-only-left = Para preencher o código só restam { $pegs }
reason-no-squares = A linha { $row } não ganhou nenhum quadrado
reason-no-blacks = A linha { $row } não tem pretos
reason-blacks-found =
    { $count ->
        [one] A posição { $positions } dá à linha { $row } seu único preto
       *[other] As posições { $positions } dão à linha { $row } seus { $blacks }
    }
reason-blacks-needed =
    { $count ->
        [one] Só um pino da linha { $row } ainda pode ganhar o preto dela
       *[other] Só { $number } pinos da linha { $row } ainda podem ganhar os { $number } pretos dela
    }
reason-squares-found =
    { $count ->
        [one] O único quadrado da linha { $row } vem de { $pegs }
       *[other] Os { $squares } da linha { $row } vêm de { $pegs }
    }
reason-squares-needed = A linha { $row } tem { $squares } e só pode pontuar com { $pegs }
reason-all-scored = Todos os pinos da linha { $row } ganharam um quadrado
reason-no-squares-without = Sem { $symbol }, nenhum pino da linha { $row } poderia ganhar um quadrado
reason-too-few-squares =
    { $copies ->
        [0] Sem { $symbol }, a linha { $row } só poderia ganhar { $squares }
        [one] Com apenas um { $symbol }, a linha { $row } só poderia ganhar { $squares }
       *[other] Com apenas { $number } { $symbol }, a linha { $row } só poderia ganhar { $squares }
    }
reason-too-many-squares =
    { $copies ->
        [one] Com { $symbol } no código, a linha { $row } ganharia pelo menos { $squares }
       *[other] Com { $number } { $symbol }, a linha { $row } ganharia pelo menos { $squares }
    }
reason-cannot-be-black = A linha { $row } não tem brancos e nela o preto é impossível para { $pegs }
reason-must-be-black = A linha { $row } não tem brancos e o código contém { $pegs }
reason-spare-copy = A linha { $row } não tem brancos e só pode haver preto em { $number } dos seus pinos { $symbol }
reason-no-whites = A linha { $row } não tem brancos
reason-no-whites-and-limit = A linha { $row } não tem brancos e { $noMore } para ficar em outro lugar
reason-row-and-pegs-fill = A linha { $row } tem { $squares }; com { $pegs }, completam-se os { $number } pinos do código
reason-rows-share-none =
    { $noun ->
       *[letter] As linhas { $rows } não têm letra em comum e somam { $squares }
        [digit] As linhas { $rows } não têm dígito em comum e somam { $squares }
    }
reason-rows-share-none-left =
    { $noun ->
       *[letter] As linhas { $rows } não têm em comum nenhuma letra possível e somam { $squares }
        [digit] As linhas { $rows } não têm em comum nenhum dígito possível e somam { $squares }
    }
reason-pegs-fill-too = Junto com { $pegs }, já são os { $number } pinos
reason-count-stays = Incluir { $added } na lista não aumenta a contagem
reason-count-rises = Incluir { $added } na lista aumenta a contagem em { $number }
reason-count-rises-by-swap = Trocar { $lost } por { $added } na lista aumenta a contagem em { $number }
reason-one-apart-tie = As linhas { $rows } só diferem na posição { $position } e empatam em pretos
reason-one-apart-gain =
    As linhas { $rows } só diferem na posição { $position } e a linha { $row } tem um preto a mais
reason-no-blacks-there-either = Então a linha { $row } também não tem nenhum ali
reason-few-blacks-elsewhere =
    { $gain ->
        [one] Nas outras posições, só um pino da linha { $row } pode dar preto
       *[other] Nas outras posições, só { $number } pinos da linha { $row } podem dar preto
    }

proof-reason-so = { $reason }, logo { $conclusion }.
proof-so = Logo, { $conclusion }.
proof-leaves = Isso deixa { $choices }.
proof-leaves-one-each =
    { $noun ->
       *[letter] Restando uma só letra em cada uma, { $facts }.
        [digit] Restando um só dígito em cada uma, { $facts }.
    }
proof-choice = Pela linha { $row }, o código tem exatamente { $number } destes: { $copies }.
proof-squares-taken = O código contém { $pegs }, o que explica { $number } dos quadrados da linha { $row }.
proof-choice-of-rest = Logo, o código também tem exatamente { $number } destes: { $copies }.
proof-match-and-tie =
    { $count ->
        [one] As linhas { $rows } coincidem na posição { $positions }, e empatam em pretos.
       *[other] As linhas { $rows } coincidem nas posições { $positions }, e empatam em pretos.
    }
proof-no-blacks-elsewhere = A linha { $row } não tem nenhum preto nas outras posições.
proof-match-and-gain =
    As linhas { $rows } coincidem { $count ->
        [one] na posição { $positions }
       *[other] nas posições { $positions }
    }, mas a linha { $row } tem { $number } a mais em pretos.
proof-suppose = Hipótese: { $fact }.
proof-suppose-was-wrong = Isso é impossível, logo { $conclusion }.
break-too-many =
    { $earned ->
        [0] Então a linha { $row } ganharia { $amount } com { $pegs }, mas ela não tem nenhum.
       *[other] Então a linha { $row } ganharia { $amount } com { $pegs }, mas ela só tem { $actual }.
    }
break-cannot-be-black = Então o código conteria { $pegs }, mas isso não poderia dar preto na linha { $row }.
break-too-many-whites =
    { $earned ->
        [0] Logo, a linha { $row } ganharia pelo menos { $amount }, mas ela não tem nenhum.
       *[other] Logo, a linha { $row } ganharia pelo menos { $amount }, mas ela só tem { $actual }.
    }
break-too-few = Então a linha { $row } só poderia ganhar { $amount }, com { $pegs }, mas ela tem { $actual }.
break-none-left = Então a linha { $row }, que tem { $amount }, fica sem nenhum pino que explique isso.
break-empty-position = Então não sobra nada para a posição { $position }.
break-no-room =
    { $room ->
        [0] Então o código precisa de { $pegs }, mas as notas não permitem nenhum.
       *[other] Então o código precisa de { $pegs }, mas as notas só permitem { $number }.
    }
break-too-many-pegs = Então o código precisa de { $pegs }, mas só tem { $number } pinos.
proof-cases-listed =
    { $count ->
        [one] Não resta passo simples. Testando todos os códigos, só { $codes } serve.
       *[other] Não resta passo simples. Testando todos os códigos, só { $codes } servem.
    }
proof-cases = Não resta passo simples. Testar cada código mostra que { $facts }.

chance-one-in = 1 em { $count }
chance-nearly-certain = mais de 99%
chance-percent = { $percent }%
signed-guesses =
    { $sign ->
        [plus] +{ NUMBER($size, minimumFractionDigits: 1) }
        [minus] −{ NUMBER($size, minimumFractionDigits: 1) }
       *[none] { NUMBER($size, minimumFractionDigits: 1) }
    }
coach-codes-left =
    { $count ->
        [0] Restam { $count } códigos
        [one] Resta { $count } código
       *[other] Restam { $count } códigos
    }
survey-too-many = Restam { $count } códigos. A lista aparece quando forem { $limit } ou menos.
survey-one-code = Só { $code } serve.
survey-codes = { $count } servem: { $codes }
wrong-note-disproved = Você anotou que { $note }, mas as pistas desmentem isso. Nota apagada.
wrong-note-unproved = Você anotou que { $note }, mas as pistas não provam isso. Nota apagada.

advice-best = { $guess } é o melhor.
advice-estimate = { $guess } parece o melhor.
advice-may-win = Se errar, deixa no máximo { $worst } de { $remaining } códigos.
advice-cannot-win = Não vence agora, mas deixa no máximo { $worst } de { $remaining } códigos.
advice-chance = Sua chance nas tentativas restantes é de { $chance }.
offer-guess = Usar
suggestion-only-code = { $guess } é o único código que bate com todas as pistas.
suggestion-no-tries =
    { $claim ->
       *[best] { $guess } é o melhor, mas não restam tentativas.
        [best-estimate] { $guess } é o melhor (estimativa), mas não restam tentativas.
        [probe] { $guess } não é o código, mas é o que melhor separa; só que não restam tentativas.
        [probe-estimate] { $guess } não é o código, mas separa melhor (estimativa); só que não restam tentativas.
    }
suggestion-chance =
    { $claim ->
       *[best] { $guess } é o melhor: a chance de vencer é de { $chance }.
        [best-estimate] { $guess } é o melhor (estimativa): a chance de vencer é de { $chance }.
        [probe] { $guess } não é o código, mas é o que melhor separa: a chance de vencer é de { $chance }.
        [probe-estimate] { $guess } não é o código, mas separa melhor (estimativa): a chance de vencer é de { $chance }.
    }
suggestion-probe =
    { $claim ->
       *[probe] { $guess } não é o código, mas é o que melhor separa: deixa no máximo { $worst }.
        [probe-estimate] { $guess } não é o código, mas separa melhor (estimativa): deixa no máximo { $worst }.
    }
suggestion-tries-short =
    { $claim ->
       *[best] { $guess } é o melhor: deixa no máximo { $worst }, mas há poucas tentativas.
        [best-estimate] { $guess } é o melhor (estimativa): deixa no máximo { $worst }, mas há poucas tentativas.
    }
suggestion-guesses-to-go =
    { $claim ->
       *[best] { $guess } é o melhor
        [best-estimate] { $guess } é o melhor (estimativa)
    }: deixa no máximo { $worst }, com { $guesses ->
        [one] { NUMBER($guesses, minimumFractionDigits: 1) } palpite
       *[other] { NUMBER($guesses, minimumFractionDigits: 1) } palpites
    } pela frente.

page-number = { NUMBER($value) }
page-thinking = Pensando

about-title = Sidemind { $version }
about-summary = Um joguinho de decifrar códigos para jogar enquanto você espera. Ele revive dois jogos do Amiga.
about-wbmind = De Sophocles Metsis, 1994. Dele vieram as letras, as caixas de pista e o Pular.
about-masterbrain = De Dana McPhee, da Tourmaline Software, 1988. Dele vieram os dígitos e a Ami.
about-licences = Licenças
about-licence = O Sidemind tem licença MIT e não contém código nem texto de nenhum dos dois jogos.
about-fonts = Suas fontes, Atkinson Hyperlegible Next e Figtree, estão sob a SIL Open Font License.

challenge-title = Desafiar alguém
challenge-instructions = Escolha um código para { $board } e envie o ID dele. O ID não mostra o código.
challenge-your-code = Seu código
challenge-copy-id = Copiar ID

custom-title = Tabuleiro sob medida
custom-positions = Posições
custom-symbols = Símbolos
custom-tries = Tentativas
custom-repeats = Repetições
custom-repeats-allowed = Sim
custom-repeats-none = Não
custom-layout = Formato
custom-layout-letters = Letras
custom-layout-digits = Dígitos
custom-clues = Pistas
custom-clues-standard = Padrão
custom-clues-1994 = 1994
custom-code-count = { NUMBER($count) } códigos, com { $symbols }.
custom-play = Jogar

play-id-title = Jogar com um ID
play-id-field = ID do jogo
play-id-placeholder = XXXX-XXXX
play-id-instructions =
    Digite um ID ou cole uma mensagem inteira que tenha um. Ele substitui o jogo não terminado do mesmo tabuleiro.
play-id-play = Jogar

help-title = Como jogar
help-goal =
    { $noun ->
       *[letter] Descubra o código oculto de { $positions } letras (~{ $symbols }~)
        [digit] Descubra o código oculto de { $positions } dígitos (~{ $symbols }~)
    } em { $tries ->
        [one] { $tries } tentativa.
       *[other] { $tries } tentativas.
    }
help-repeats =
    { $noun ->
       *[letter] Uma letra pode aparecer mais de uma vez.
        [digit] Um dígito pode aparecer mais de uma vez.
    }
help-no-repeats =
    { $noun ->
       *[letter] Nenhuma letra aparece duas vezes.
        [digit] Nenhum dígito aparece duas vezes.
    }
help-clues =
    { $noun ->
       *[letter]
            Cada palpite ganha um quadrado *preto* por letra no lugar certo, e depois um *branco* para cada
            outra que esteja no código, mas em outro lugar. Os quadrados não dizem quais são.
        [digit]
            Cada palpite ganha um quadrado *preto* por dígito no lugar certo, e depois um *branco* para cada
            outro que esteja no código, mas em outro lugar. Os quadrados não dizem quais são.
    }
help-example-heading = Um exemplo
help-example-code = `{ $code }` está oculto
help-example-code-spoken = Suponha que o código seja { $code }
help-example-guess-spoken = { $guess } ganha { $clue }
help-example-one-of-each = { $placed } está no lugar; { $misplaced }, não.
help-example-repeats = O único { $first } e o único { $second } do código contam uma vez cada.
help-example-nothing = Nenhum destes está no código.
help-1994-heading = Pistas de 1994
help-1994 =
    Neste tabuleiro, uma letra no lugar errado dá branco sempre que está no código e não ganhou preto
    em lugar nenhum, por mais que você a repita.
help-mouse-heading = Mouse
help-mouse-wbmind =
    Clique em uma letra para colocá-la, e de novo para avançar. Clique em uma posição para selecioná-la,
    e de novo para trocar a letra. Clique na caixa de pista para ver a pista.
help-mouse-one-click =
    Clique em uma letra para colocá-la e avançar. Clique em uma posição para selecioná-la,
    e de novo para trocar a letra. Clique na caixa de pista para ver a pista.
help-mouse-masterbrain =
    Clique em um dígito para colocá-lo e avançar. Clique no número de uma posição para voltar a ela.
    Clique em Pronto para ver a pista.
help-mouse-more =
    { $noun ->
       *[letter]
            Arraste qualquer pino para uma posição, ou para fora dela. Clique em uma linha anterior para reutilizá-la.
            Clique com o botão direito em uma posição para travá-la, ou em uma letra para descartá-la.
        [digit]
            Arraste qualquer pino para uma posição, ou para fora dela. Clique em uma linha anterior para reutilizá-la.
            Clique com o botão direito em uma posição para travá-la, ou em um dígito para descartá-lo.
    }
help-notes-heading = Notas
help-notes =
    { $noun ->
       *[letter]
            Clique em um *?* para fazer notas dessa posição. Depois escolha uma letra para riscá-la ou fixá-la ali,
            ou para marcá-la como fora ou dentro do código. No teclado, Esquerda e Direita escolhem a posição;
            Baixo e Cima, a ferramenta; e Shift com uma letra a fixa. Notas nunca contam como ajuda.
        [digit]
            Clique em um *?* para fazer notas dessa posição. Depois escolha um dígito para riscá-lo ou fixá-lo ali,
            ou para marcá-lo como fora ou dentro do código. No teclado, Esquerda e Direita escolhem a posição;
            Baixo e Cima, a ferramenta; e Shift com um dígito o fixa. Notas nunca contam como ajuda.
    }
help-hints-heading = Dicas
help-hints =
    O primeiro toque em Dica diz onde olhar. O seguinte dá o passo e o escreve nas suas notas.
    Esc fecha a dica. Uma dica faz o jogo contar como “com ajuda”, o que encerra a série. Você recebe um aviso antes.
help-puzzles-heading = Enigmas
help-puzzles =
    Clique no nome do tabuleiro e escolha um nível. Só um código bate com as linhas, e você tem uma tentativa.
    Cada enigma do seu nível ou acima resolvido sem ajuda vale um ponto, e com três pontos você sobe de nível.
help-daily-heading = O jogo do dia
help-daily =
    Clique no nome do tabuleiro para ver outros tabuleiros e o jogo de hoje, que é o mesmo para todos.
    Uma bolinha ali indica que ele está à sua espera.
help-jobs-heading = Tarefas
help-jobs =
    Ative *Acompanhar comandos longos* em Ajustes, e todo comando que fizer você esperar aparece acima do tabuleiro.
    Ou ponha `sidemind run` antes de um.

help-keys-heading = Teclas
help-key-symbols-does = Colocar e avançar
help-key-left-right = Esq., Dir.
help-key-left-right-does = Mudar de posição
help-key-down-up = Baixo, Cima
help-key-down-up-does =
    { $noun ->
       *[letter] Trocar a letra
        [digit] Trocar o dígito
    }
help-key-backspace = Backspace
help-key-backspace-does = Apagar
help-key-enter = Enter
help-key-enter-does = Ver a pista
help-key-space = Espaço
help-key-space-does = Travar a posição
key-ctrl = Ctrl
key-shift = Shift
help-key-escape = Esc
help-key-escape-does = Voltar ou minimizar
help-key-menus = Alt+{ menu-project-key }, { menu-game-key }, { menu-view-key }
help-key-menus-does = Abrir um menu
help-key-global-does = Chamar ou ocultar

reasons-title = Razões
reasons-now-possible = Possíveis agora: { $codes }

review-title = Análise
review-skill = perícia, de 100
review-skill-estimated = perícia estimada
review-luck = sorte, em palpites
review-key-move = A linha { $row } foi a mais decisiva.
review-well-played = Jogou bem.
review-well-played-so-far = Jogou bem, até onde foi.
review-try-again = Tentar de novo daqui
review-code = `{ $code }` era o código
review-select-row = Selecione uma linha para ver de onde vêm os quadrados.
review-bar-title = De { $before } para { $after }
review-bar-left = { NUMBER($count) } cód.
review-bar-solved = resolvido

trace-nothing = Contra { $code }: nenhum destes está nele.
trace-blacks =
    { $blackCount ->
        [one] Contra { $code }: preto pelo pino { $blacks }.
       *[other] Contra { $code }: preto pelos pinos { $blacks }.
    }
trace-whites =
    { $whiteCount ->
        [one] Contra { $code }: branco pelo pino { $whites }.
       *[other] Contra { $code }: branco pelos pinos { $whites }.
    }
trace-both =
    Contra { $code }: preto { $blackCount ->
        [one] pelo pino { $blacks }
       *[other] pelos pinos { $blacks }
    }; branco { $whiteCount ->
        [one] pelo pino { $whites }.
       *[other] pelos pinos { $whites }.
    }

verdict-gave-up-win = { $guess } deixou escapar uma vitória que { $best } garantia.
verdict-lower-chance = { $guess } deixou uma chance de vencer de { $chance }; com { $best }, era de { $bestChance }.
verdict-missed-only-code = Só { $best } batia com as pistas.
verdict-wasted-last-try = Era sua última tentativa, e { $guess } não podia ser o código.
verdict-nothing-new =
    { $bestCount ->
        [0] { $guess } não podia dizer nada de novo; { $best } deixa { $bestCount } códigos.
        [one] { $guess } não podia dizer nada de novo; { $best } deixa no máximo { $bestCount } código.
       *[other] { $guess } não podia dizer nada de novo; { $best } deixa no máximo { $bestCount } códigos.
    }
verdict-leaves-more =
    { $count ->
        [one] { $guess } podia deixar { $count } código; { $best } deixa no máximo { $bestCount }.
       *[other] { $guess } podia deixar { $count } códigos; { $best } deixa no máximo { $bestCount }.
    }
verdict-ruled-out = { $best } podia ser o código; { $guess } não, pela linha { $row }.
verdict-contradicts =
    A linha { $row } já descartava { $guess }. Com esse código, ela teria { $supposed }, e não { $clue }.
verdict-fewer-groups =
    { $groups ->
        [one] { $guess } deixa os { $codes } códigos em { $groups } grupo; { $best }, em { $bestGroups }.
       *[other] { $guess } divide os { $codes } códigos em { $groups } grupos; { $best }, em { $bestGroups }.
    }
verdict-harder-to-tell = Os códigos que { $best } deixa são mais fáceis de distinguir.
verdict-saves =
    { $guesses ->
        [one] { $best } poupa { NUMBER($guesses, minimumFractionDigits: 1) } palpite, em média.
       *[other] { $best } poupa { NUMBER($guesses, minimumFractionDigits: 1) } palpites, em média.
    }
verdict-saves-estimate =
    { $guesses ->
        [one] { $best } poupa cerca de { NUMBER($guesses, minimumFractionDigits: 1) } palpite, em média.
       *[other] { $best } poupa cerca de { NUMBER($guesses, minimumFractionDigits: 1) } palpites, em média.
    }
verdict-only-code = O único código que restava.
verdict-perfect-probe = Uma sondagem perfeita.
verdict-good-probe = Uma boa sondagem.
verdict-best = A melhor jogada.
verdict-best-estimate = A melhor jogada, por estimativa.
verdict-cracked = Decifrou.
verdict-good = Um bom palpite.
verdict-fair-clue = Uma pista normal.
verdict-lucky-clue = Sorte na pista, { $guesses }.
verdict-unlucky-clue = Azar na pista, { $guesses }.
verdict-biggest-cut =
    { $before ->
        [one] A linha { $row } foi a que mais revelou: { $guess } reduziu { $before } código a { $after }.
       *[other] A linha { $row } foi a que mais revelou: { $guess } reduziu { $before } códigos a { $after }.
    }

settings-title = Ajustes
settings-group-play = Jogo
settings-group-window = Janela
settings-group-jobs = Tarefas
switch-coach = Treinador
switch-coach-description =
    Conta os códigos restantes e marca as linhas que seu palpite contradiz. Os jogos contam como “com ajuda”.
switch-advanceAfterPick = Avançar a cada escolha
switch-advanceAfterPick-description = Um só clique coloca a letra e avança.
switch-amiEverywhere = Ami comenta em todos os tabuleiros
switch-amiEverywhere-description = Não só no MasterBrain.
switch-amiSpeaks = Ami fala
switch-amiSpeaks-description = Com a voz do sistema.
switch-alwaysOnTop = Sempre por cima
switch-alwaysOnTop-description = Flutua sobre o seu trabalho.
switch-everyWorkspace = Em todas as áreas de trabalho
switch-everyWorkspace-description = Continua lá quando você troca.
switch-overFullScreen = Flutuar sobre apps em tela cheia
switch-overFullScreen-description = Isso oculta o ícone do Dock.
switch-comeAndGo = Ir e vir com as tarefas
switch-comeAndGo-description = Uma tarefa longa mostra uma linha fina com o nome e o tempo. Ela nunca toma o teclado.
switch-followDownloads = Acompanhar downloads
switch-followDownloads-description = O que o navegador baixa em Downloads aparece como tarefa.
switch-chime = Tocar ao fim de uma tarefa
switch-chime-description = O som sobe se der certo e desce se falhar.

shortcut-page-title = Atalho global
shortcut-page-summary = Oculta a janela a partir de qualquer aplicativo e a traz de volta pronta para digitar.
shortcut-page-field = Aperte outras teclas para mudar
shortcut-page-off = Desativado
shortcut-page-desktop-keys = Se o seu ambiente define as próprias teclas, faça com que executem `sidemind toggle`.
shortcut-page-default = Padrão
shortcut-page-turn-off = Desativar
shortcut-page-in-use = O Sidemind já usa essas teclas para “{ $command }”.

statistics-title = Estatísticas
statistics-empty = Termine um jogo e ele aparece aqui.
statistics-board = Tabuleiro
statistics-puzzles = Enigmas
statistics-played = jogados
statistics-won = vencidos
statistics-streak = série
statistics-unaided = sem ajuda
statistics-level = nível, de { $top }
statistics-only-unaided = Abaixo só conta o que foi jogado pela primeira vez e sem ajuda.
statistics-best-streak = Melhor série
statistics-daily-streak = Série diária
statistics-daily-streak-value = { $current } (recorde: { $best })
statistics-average = Sua média
statistics-average-value =
    { $guesses ->
        [one] { NUMBER($guesses, minimumFractionDigits: 2) } palpite
       *[other] { NUMBER($guesses, minimumFractionDigits: 2) } palpites
    }
statistics-fastest = Vitória mais rápida
statistics-time = Tempo de jogo
statistics-best-level = Melhor nível
statistics-solved-with-hints = Resolvidos com dicas
statistics-missed = Errados
statistics-assisted = Com ajuda
statistics-given-up = Desistências
statistics-abandoned = Abandonados
statistics-replayed = Repetidos
statistics-guesses-heading = Palpites necessários
statistics-no-wins = Vença um jogo sem ajuda e ele aparece aqui.
statistics-no-unaided-wins =
    Até agora você venceu com ajuda ou em jogos repetidos. O gráfico só inclui vitórias sem ajuda.
statistics-skill-heading = Evolução da perícia
statistics-kept-out-heading = Fora dos recordes
statistics-recent-heading = Jogos recentes
statistics-tag-daily = do dia
statistics-tag-assisted = com ajuda
statistics-tag-replayed = repetido

chart-guesses-spoken =
    Vitórias por número de palpites: { $wins }; jogo ideal: {
        NUMBER($par, minimumFractionDigits: 2, maximumFractionDigits: 2) }
chart-guesses-spoken-no-par = Vitórias por número de palpites: { $wins };
chart-wins = { NUMBER($count, useGrouping: 0) } em { $guesses }
chart-par = ideal: { NUMBER($par, minimumFractionDigits: 2, maximumFractionDigits: 2) }
chart-thousands = { $count }k
chart-skill-spoken = Perícia, desde o jogo mais antigo: { $skills }

window-wayland-limits = O Wayland não deixa janelas flutuarem por cima nem pularem. Para isso é preciso o XWayland.
window-jump-refused = Este ambiente posiciona as janelas por conta própria e não deixou esta pular.
window-jumped-to-corner = Pulou para o próximo canto
window-jumped-to-monitor = Pulou para o monitor { $number } de { $count }

job-elapsed = { $elapsed }
job-needs-you = Precisa de você
job-on-time = { $elapsed } de cerca de { $usual }
job-overdue = { $elapsed }, atrasada ({ $usual })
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
        [passed] deu certo em { $duration }
        [failed] erro { $exitCode } após { $duration }
        [interrupted] interrompida após { $duration }
        [stopped] pausada após { $duration }
        [finished] terminou em { $duration }
       *[lost] perdida após { $duration }
    }
job-label-and-result =
    { $how ->
        [passed] { $label } deu certo em { $duration }
        [failed] { $label } falhou (erro { $exitCode }) após { $duration }
        [interrupted] { $label }: tarefa interrompida após { $duration }
        [stopped] { $label }: tarefa pausada após { $duration }
        [finished] { $label } terminou em { $duration }
       *[lost] { $label }: tarefa perdida após { $duration }
    }
job-ended-during-play =
    { $how ->
        [passed] Sua tarefa deu certo em { $duration }. Esc volta ao trabalho.
        [failed] Sua tarefa falhou (erro { $exitCode }) após { $duration }. Esc volta ao trabalho.
        [interrupted] Sua tarefa foi interrompida após { $duration }. Esc volta ao trabalho.
        [stopped] Sua tarefa foi pausada após { $duration }. Esc volta ao trabalho.
        [finished] Sua tarefa terminou em { $duration }. Esc volta ao trabalho.
       *[lost] Sua tarefa se perdeu após { $duration }. Esc volta ao trabalho.
    }
job-asks-during-play = Sua tarefa precisa de você. Esc volta ao trabalho.

job-dismiss = Dispensar
job-go-to = Ir até lá
ticker-play = Jogar
ticker-quiet = Silêncio por uma hora
job-progress-bar = Progresso
job-end-time = Hora do término
jobs-title = Tarefas
jobs-earlier = Hoje, mais cedo
jobs-dismiss-all = Dispensar os resultados
jobs-other-ways =
    Para um só comando, ponha `sidemind run` antes dele. Se já começou, use `sidemind watch` com o nome dele.
    Em Ajustes também dá para acompanhar downloads.
jobs-downloads-unreadable = Não foi possível acompanhar a pasta Downloads: { $cause }.

store-cannot-save = Não foi possível salvar: { $cause }. Você pode continuar jogando.
store-file-newer = { $file } é de um Sidemind mais novo, então nada é salvo nele.
store-file-unreadable = { $file } não pode ser lido ({ $cause }), então nada é salvo nele.
store-file-set-aside = { $file } estava danificado, então foi posto de lado: { $cause }.
store-file-mistake = { $file }: { $cause }. Tudo o que pode ser lido é usado.
store-copy-unreadable = Os jogos de { $file } não são usados: { $cause }.
store-file-stuck = { $file } está danificado e não pode ser movido, então nada é salvo nele.
store-cannot-add-to-history = Não foi possível adicionar ao histórico: { $cause }.
store-cannot-add-to-file = Não foi possível adicionar a { $file }: { $cause }.

left-out-unreadable =
    { $count ->
        [one] Não foi possível ler { $count } linha do histórico.
       *[other] Não foi possível ler { $count } linhas do histórico.
    }
left-out-newer =
    { $count ->
        [one] { $count } registro de um Sidemind mais novo é mantido, mas não conta.
       *[other] { $count } registros de um Sidemind mais novo são mantidos, mas não contam.
    }

exchange-games =
    { $games ->
        [0] { $games } jogos
        [one] { $games } jogo
       *[other] { $games } jogos
    }
exchange-games-and-puzzles =
    { $games ->
        [0] { $games } jogos
        [one] { $games } jogo
       *[other] { $games } jogos
    } e { $puzzles ->
        [0] { $puzzles } enigmas
        [one] { $puzzles } enigma
       *[other] { $puzzles } enigmas
    }
export-done = Você exportou { $records }.
# Right for any number.
exchange-leaves-out-newer = Registros de um Sidemind mais novo que ficam de fora: { $count }.
export-too-large = Passa dos 500 MB que a importação aceita; prefira copiar history.jsonl e puzzles.jsonl.
export-no-folder = A pasta de dados { $folder } não existe, então nada foi exportado.
export-cannot-write = Não foi possível gravar { $file }: { $cause }.
# Right for any number.
export-would-lose = { $file } não foi substituído. Registros que seriam perdidos: { $count }.
export-import-first = Importe-o antes ou escolha outro nome.
export-import-json-first = Importe antes a exportação JSON deles ou escolha outro nome.
export-over-other-file = { $file } não foi substituído, pois não é uma exportação { $format } que o Sidemind consiga ler.
import-done = Você importou { $records }.
import-done-updated = Você importou { $records }; atualizados: { NUMBER($updated, useGrouping: 0) }.
import-done-known = Você importou { $records }; já existentes: { NUMBER($known, useGrouping: 0) }.
import-done-updated-known =
    Você importou { $records }; atualizados: { NUMBER($updated, useGrouping: 0) }; já existentes: {
        NUMBER($known, useGrouping: 0) }.
import-refused = Não foi possível importar { $file }: { $cause }.
import-wrong-line = Linha { $line }: { $cause }.

export-over-own-file = é um dos arquivos do próprio Sidemind
import-is-not-a-file = não é um arquivo
import-is-too-large = tem mais de 500 MB
import-is-empty = está vazio
import-is-not-text = não é texto UTF-8 nem UTF-16 com marca de ordem de bytes
import-is-csv = é uma exportação CSV, e só JSON pode ser importado
import-is-saved-games = contém jogos em andamento; coloque-o na pasta de dados como games-copy.json
import-has-no-games = games: está faltando
import-not-a-list = { $field }: não é uma lista
import-wrong-game = jogo { $number }: { $cause }
import-wrong-puzzle = enigma { $number }: { $cause }
json-cut-short = não é JSON válido (está incompleto)
json-mistake = não é JSON válido (há um erro na linha { $line })
json-spare-comma = não é JSON válido (há uma vírgula sobrando na linha { $line })
json-too-deep = tem mais de { $depth } níveis de aninhamento
json-no-game = tem { $characters } caracteres que não são um jogo
format-no-version = não tem versão de formato
format-newer = é de um Sidemind mais novo (formato { $version })
format-unknown = não existe o formato { $version }
setting-unknown = não há configuração { $name } nesse lugar
setting-wrong-value = { $name } não pode ser { $value }
rule-is-wrong = a regra { $number } não é um texto de 1 a 200 caracteres

record-unfinished = não está terminado
record-wrong-board = tabuleiro: { $cause }
record-wrong-moves = as jogadas violam as regras
record-wrong-outcome = as jogadas não terminam em “{ $outcome }”
record-wrong-puzzle-id = o ID de enigma { $id } não passa na verificação
record-wrong-level = { $id } é um enigma de nível { $idLevel }, não { $level }

puzzle-id-fails-check = Esse ID de enigma tem um erro de digitação: não passa na verificação.

solver-no-memory = O solucionador não conseguiu reservar memória. Um limite como ulimit -v pode estar baixo demais.

cause-folder-not-private = { $folder } não é uma pasta só sua; remova-a e tente de novo.

hook-switch = Acompanhar comandos longos
hook-switch-description = Funciona em todo novo terminal { $shell }, por meio de uma linha em { $file }.
hook-looking = O Sidemind está procurando seu shell.
hook-no-shell = Para isso, seu shell precisa ser bash, zsh, fish ou PowerShell.
hook-offer = Com uma linha no arquivo inicial do { $shell }, o Sidemind aparece em comandos longos.
offer-hook = Ativar
hook-switched-on = Comandos longos vão aparecer aqui a partir do próximo terminal aberto. Dá para desfazer em Ajustes.
hook-switched-off = Novos terminais não vão mais informar seus comandos.
jobs-hook-is-on = Nada em execução. Um comando longo no { $shell } aparece aqui e acima do tabuleiro.
jobs-hook-is-off = O Sidemind pode mostrar seus comandos longos aqui e acima do tabuleiro.
jobs-install-hook = Em um terminal, `sidemind init --install` faz o mesmo.
jobs-turn-hook-on = Ativar em Ajustes
ignore-job = Não acompanhar
ignore-heading = Comandos não acompanhados
ignore-remove-rule = Voltar a acompanhar { $rule }
ignore-rule-added = Comandos iniciados por “{ $rule }” não são acompanhados. Dá para desfazer em Ajustes.
ignore-rule-removed = Comandos iniciados por “{ $rule }” voltam a ser acompanhados.
ignore-only-this = Essa tarefa saiu da lista. Outras parecidas ainda vão aparecer.
ignore-job-gone = Essa tarefa já não está mais aqui.
ignore-cannot-save = Não foi possível salvar a regra em ignored.json: { $cause }.

hook-unknown-shell = Só há integração com bash, zsh, fish e PowerShell.
hook-cannot-change = Não foi possível alterar { $file }: { $cause }.
hook-not-loaded = A integração está em { $file }, mas um shell novo não chega a ela. Procure nesse arquivo um exec, exit ou return anterior.
hook-cannot-ask = Não foi possível perguntar a { $program } onde fica o perfil dele: { $cause }.
hook-execution-policy =
    A política de execução do PowerShell, { $policy }, impede a integração. Para permitir, execute: { $remedy }
hook-old-bash =
    A integração exige bash 4.4 ou posterior, e { $program } é { $version }. Use zsh ou um bash mais novo.
