### French (français).
###
### This translation is model-made and has not been reviewed by a native speaker.
###
### Glossary: code = code; peg = pion; row = ligne; position = case; square = carré; black = noir; white = blanc;
### clue = réponse (its box = cadre); guess = coup; try = essai; board = plateau; puzzle = énigme; hint = indice;
### note = note; job = tâche; streak = série; out = exclu; mark = point; coach = coach; unaided = sans aide;
### assisted = avec aide; daily game = jeu du jour; given up = abandonnée; abandoned = interrompue.
###
### The player is addressed as "vous". No-break spaces (U+00A0) go before : ; ? ! % and inside « ».

language-name = Français
settings-language = Langue
language-system = Comme le système
language-offer = Sidemind est aussi disponible en français.
language-offer-accept = Passer au français
language-offer-decline = Garder l’anglais
about-translations =
    Les traductions ont été faites par un modèle de langage et n’ont pas été relues par des locuteurs natifs.

verbatim = { $text }

cause-disk-full = le disque est plein
cause-quota = le quota de disque est atteint
cause-read-only = le disque est en lecture seule
cause-permission = l’accès est refusé
cause-missing = ce fichier ou dossier n’existe pas
cause-folder = c’est un dossier
cause-file-in-the-way = un fichier fait obstacle

board-custom = Perso { $positions }×{ $symbols }
board-with-symbols = { $title } { $symbols }
board-tries =
    { $count ->
        [one] { $count } essai
       *[other] { $count } essais
    }
board-no-repeats = sans doublons
board-1994-clues = réponses de 1994
board-full-name = { $parts }
board-wbmind = WBMind
board-masterbrain = MasterBrain
board-bulls-and-cows = Taureaux et vaches
board-out-of-range =
    { $measure ->
        [positions] Un plateau a de { $min } à { $max } cases, pas { $value }.
        [symbols] Un plateau a de { $min } à { $max } symboles, pas { $value }.
       *[tries] Un plateau a de { $min } à { $max } essais, pas { $value }.
    }
board-too-few-symbols = Sans doublons, il faut au moins { $positions } symboles pour { $positions } cases.

code-unknown-symbol = { $symbol } n’est pas sur ce plateau, qui utilise { $symbols }.
code-repeats = { $symbol } figure deux fois, et ce plateau interdit les doublons.
code-wrong-length =
    { $count ->
        [one] { $code } a { $count } symbole ; il en faut { $positions } sur ce plateau.
       *[other] { $code } a { $count } symboles ; il en faut { $positions } sur ce plateau.
    }
clue =
    { $black ->
        [one]
            { $white ->
                [one] { $black } noir, { $white } blanc
               *[other] { $black } noir, { $white } blancs
            }
       *[other]
            { $white ->
                [one] { $black } noirs, { $white } blanc
               *[other] { $black } noirs, { $white } blancs
            }
    }
clue-means = À la bonne place : { $black }. Dans le code, mais ailleurs : { $white }. Les carrés ne disent pas lesquels.
played-row = Coup { $number } : { $guess }, { $clue }
game-is-over = Cette partie est terminée.
guess-already-played = Vous avez déjà joué { $guess }, à la ligne { $row }.
result-won = Trouvé en { $guesses }
result-lost = Essais épuisés
result-gave-up = Abandonnée
result-abandoned = Interrompue

id-wrong-length = Un ID de partie a 8 lettres et chiffres ; celui-ci en a { $count }. Un ID d’énigme en a 10.
id-wrong-character = Un ID de partie ne contient jamais { $character }.
id-typo = Cet ID de partie a une faute de frappe : son contrôle échoue.

history-unreadable = Impossible de lire l’historique : { $cause }.

new-game = Nouvelle partie
next-puzzle = Autre énigme
hint = Indice
best-guess = Conseil
give-up = Abandon
share = Partager
open-review = Bilan
open-reasons = Preuve
jump = Sauter
back = Retour

menu-project = Projet
menu-game = Jeu
menu-view = Affichage
menu-item-that-asks = { $name }…
menu-statistics = Statistiques
menu-jobs = Tâches
menu-history = Exporter et importer
menu-export-json = Exporter en JSON
menu-export-csv = Exporter en CSV
menu-import = Importer
menu-help = Comment jouer
menu-about = À propos
menu-install-command = Installer la commande sidemind
menu-minimise = Réduire
menu-quit = Quitter
menu-difficulty = Difficulté
menu-alphabet =
    { $count ->
        [one] { $symbols } ({ $count } lettre)
       *[other] { $symbols } ({ $count } lettres)
    }
menu-custom-board = Plateau personnalisé
menu-daily = Jeu du jour
menu-puzzles = Énigmes
menu-you-hide = Vous cachez, Ami devine
menu-row = Ligne
menu-undo = Annuler
menu-redo = Rétablir
menu-clear-row = Effacer la ligne
menu-reuse = Reprendre une ligne jouée
menu-take-notes = Prendre des notes
menu-cross-off = Exclure un symbole
menu-clear-notes = Effacer les notes
menu-list-codes = Lister les codes restants
menu-sharing = Partage
menu-copy-id = Copier l’ID de partie
menu-challenge = Défier quelqu’un
menu-play-id = Jouer un ID de partie
menu-roll-up = Enrouler
menu-size = Taille
menu-percent = { $size } %
menu-theme = Thème
menu-shortcut = Raccourci global
menu-settings = Réglages
theme-system = Comme le système
theme-light = Clair
theme-dark = Sombre
theme-workbench = Workbench
tray-show = Afficher

mac-edit = Édition
mac-cut = Couper
mac-copy = Copier
mac-paste = Coller
mac-select-all = Tout sélectionner
mac-hide = Masquer Sidemind
mac-hide-others = Masquer les autres
mac-show-all = Tout afficher
mac-services = Services

strip-choose-board = Choisir un jeu
strip-may-repeat = avec doublons
games-title = Jeux
games-new = À jouer
games-started = En cours
games-played = Joué
games-not-solved = Non résolue
games-boards = Percer un code
games-no-time = Pas encore de record
games-climb = Plus dur, jusqu’à une erreur
# Right for any number.
games-best = Record { $best }
# Right for any number.
games-marks = Points : { $marks } sur { $needed }
# Right for any number.
games-week = Victoires sans aide ces sept derniers jours : { $wins }
games-due-back = Retenter une énigme
strip-daily-waiting = Le jeu du jour vous attend
strip-more-games = Énigmes, jeu du jour et autres plateaux
strip-other-jobs = Lister les autres tâches
strip-other-jobs-failed = Lister les autres tâches ; l’une n’a pas réussi
bar-job-failed = échec

area-game = Partie
area-board = Plateau
position = Case { $number }
position-empty = vide
position-held = { $symbol }, verrouillée
notes-cell = Notes { $number }
reuse-row = Reprendre la ligne { $number }
row-contradicts = contredit votre coup
revealed-code = Code : { $code }
revealed-code-caption = Le code
check-guess = Valider le coup
masterbrain-done = Valider
masterbrain-ready = Prêt
try-count = Essai { $number } sur { $tries }
footer-codes-left = Reste { $count }
thousands = { NUMBER($thousands, useGrouping: "false") }k
game-skill = Talent : { $skill }.
with-full-stop = { $words }.

how-to-start = Tapez un coup, puis appuyez sur Entrée. F1 affiche les règles.
teach-start = Trouvez le code caché. Cliquez sur une lettre à droite, ou tapez-la.
teach-move-on = Recliquez sur { $letter } pour avancer, ou tapez au clavier.
teach-submit = Pour voir la réponse, cliquez sur le cadre à gauche ou appuyez sur Entrée.
teach-answer = Pour vérifier votre solution, cliquez sur la flèche à gauche de la ligne ou appuyez sur Entrée.
teach-squares = Noir : bonne lettre, bien placée. Blanc : bonne lettre, mal placée.
teach-1994 = Avec les réponses de 1994, les lettres répétées comptent autrement. Voir « Comment jouer ».
click-twice = Cliquez deux fois sur une lettre pour avancer.
offer-advance = Avancer après chaque choix
offer-learn = Apprendre en une minute

row-incomplete =
    { $count ->
        [one] La case { $positions } est encore vide. Remplissez d’abord toutes les cases.
       *[other] Les cases { $positions } sont encore vides. Remplissez d’abord toutes les cases.
    }
hold-empty =
    { $noun ->
       *[letter] Mettez une lettre en case { $position } avant de la verrouiller.
        [digit] Mettez un chiffre en case { $position } avant de la verrouiller.
    }
nothing-to-reuse = Il n’y a aucune ligne à reprendre.
nothing-to-undo = Il n’y a rien à annuler. Un coup joué est définitif.
nothing-to-redo = Il n’y a rien à rétablir.
no-such-position = Ce plateau n’a que { $positions } cases.
no-such-board = Ce plateau n’existe pas.
only-when-guessing = Cela sert quand c’est vous qui devinez. Choisissez d’abord Retour.
review-too-early = Le bilan vient après. Terminez d’abord la partie.
held-back =
    { $keys ->
        [one] Coup retenu : { $keys } touche n’était pas sur ce plateau. Appuyez sur Entrée pour jouer { $guess }.
       *[other] Coup retenu : { $keys } touches n’étaient pas sur ce plateau. Appuyez sur Entrée pour jouer { $guess }.
    }

coach-rules-out = La ligne { $row } exclut { $guess }. Validez de nouveau pour le jouer quand même.
warn-abandon =
    { $guesses ->
        [one] Cela interrompt la partie après { $guesses } coup. Refaites-le pour confirmer.
       *[other] Cela interrompt la partie après { $guesses } coups. Refaites-le pour confirmer.
    }
warn-abandon-streak =
    { $guesses ->
        [one] Vous perdrez { $guesses } coup joué et votre série de { $streak }. Refaites-le pour confirmer.
       *[other] Vous perdrez { $guesses } coups joués et votre série de { $streak }. Refaites-le pour confirmer.
    }
warn-abandon-daily-streak =
    { $guesses ->
        [one] Vous perdrez { $guesses } coup joué et votre série quotidienne de { $streak }. Refaites-le pour confirmer.
       *[other]
            Vous perdrez { $guesses } coups joués et votre série quotidienne de { $streak }. Refaites-le pour confirmer.
    }
warn-hint-streak = Un indice met fin à votre série de { $streak }. Redemandez-le pour l’obtenir.
warn-hint-daily-streak = Un indice met fin à votre série quotidienne de { $streak }. Redemandez-le pour l’obtenir.
warn-hint-daily = Avec un indice, le jeu du jour comptera « avec aide ». Redemandez-le pour l’obtenir.
warn-hint-mark = Avec un indice, cette énigme ne rapporte aucun point. Redemandez-le pour l’obtenir.
warn-coach = Avec le coach, cette partie compte « avec aide », ce qui met fin à une série. Recommencez pour confirmer.
warn-give-up = Abandonner termine cette partie et montre le code. Recommencez pour confirmer.
warn-give-up-streak = Abandonner termine cette partie et votre série de { $streak }. Recommencez pour confirmer.
warn-quit-unsaved = Vos derniers coups n’ont pas pu être enregistrés et seront perdus. Quittez à nouveau pour confirmer.

end-won =
    { $guesses ->
        [one] Trouvé en { $guesses } coup.
       *[other] Trouvé en { $guesses } coups.
    }
end-won-unaided =
    { $guesses ->
        [one] Trouvé en { $guesses } coup, sans aide.
       *[other] Trouvé en { $guesses } coups, sans aide.
    }
end-won-streak =
    { $guesses ->
        [one] Trouvé en { $guesses } coup, sans aide : série de { $streak }.
       *[other] Trouvé en { $guesses } coups, sans aide : série de { $streak }.
    }
end-won-daily-streak =
    { $guesses ->
        [one]
            { $streak ->
                [one] Trouvé en { $guesses } coup, sans aide : série de { $streak } jour.
               *[other] Trouvé en { $guesses } coup, sans aide : série de { $streak } jours.
            }
       *[other]
            { $streak ->
                [one] Trouvé en { $guesses } coups, sans aide : série de { $streak } jour.
               *[other] Trouvé en { $guesses } coups, sans aide : série de { $streak } jours.
            }
    }
end-won-assisted =
    { $guesses ->
        [one] Trouvé en { $guesses } coup, avec aide.
       *[other] Trouvé en { $guesses } coups, avec aide.
    }
end-won-replay =
    { $guesses ->
        [one] Trouvé en { $guesses } coup, en rejouant.
       *[other] Trouvé en { $guesses } coups, en rejouant.
    }
end-won-practice =
    { $guesses ->
        [one] Trouvé en { $guesses } coup, en exercice.
       *[other] Trouvé en { $guesses } coups, en exercice.
    }
end-record-guesses = C’est votre record de coups.
end-record-time = C’est votre record de temps.
end-lost = Essais épuisés. Le code était { $code }.
end-gave-up = Partie abandonnée. Le code était { $code }.
end-abandoned = Partie interrompue. Le code était { $code }.
back-to-unfinished = Retour à la partie laissée en cours.

win-cracked =
    { $guesses ->
        [one] Trouvé en { $guesses } coup
       *[other] Trouvé en { $guesses } coups
    }
win-solved = Résolue
win-level = Niveau { $level }, bravo !
win-unaided = Sans aide
win-assisted = Avec aide
win-replay = Rejouée
win-late = Après un raté
win-streak = Série de { $streak }
win-daily-streak = Série de { $streak } j
win-record-guesses = Record de coups
win-record-time = Record de temps
win-marks-to-go =
    { $count ->
        [one] Encore { $count } point pour le niveau suivant.
       *[other] Encore { $count } points pour le niveau suivant.
    }

daily-title = { $board } du jour
daily-short-title = Du jour
daily-dealt = Le jeu du jour : le même code pour tout le monde, et il ne compte qu’une fois.
daily-played = Vous avez fait le jeu du jour. Il y en aura un autre demain.
daily-next = Prochain jeu du jour à minuit.
daily-unfinished = Cet ancien jeu n’est pas fini. Choisissez de nouveau « Jeu du jour » pour celui d’aujourd’hui.
daily-needs-preset = Pas de jeu du jour sur un plateau personnalisé. Choisissez d’abord un plateau prédéfini.
practice-title = Exercice { $board }
practice-short-title = Exercice
practice-new-code = Voici un nouveau code. Un exercice ne compte pas.
practice-fitting-code = Voici un nouveau code, compatible avec les mêmes réponses. Un exercice ne compte pas.
practice-same-code = Le code est le même : aucun autre ne convient aux réponses. Un exercice ne compte pas.

retry-same = Vous aviez déjà joué { $guess }.
retry-better = { $guess } vaut mieux que votre ancien { $old }.
retry-worse = { $guess } vaut moins que votre ancien { $old }.
retry-alike = { $guess } vaut à peu près votre ancien { $old }.
retry-safer = Il offrait plus de chances de gagner.
retry-riskier = Il offrait moins de chances de gagner.
retry-saves =
    { $guesses ->
        [one] Il épargne { NUMBER($guesses, minimumFractionDigits: 1) } coup en moyenne.
       *[other] Il épargne { NUMBER($guesses, minimumFractionDigits: 1) } coups en moyenne.
    }
retry-costs =
    { $guesses ->
        [one] Il ajoute { NUMBER($guesses, minimumFractionDigits: 1) } coup en moyenne.
       *[other] Il ajoute { NUMBER($guesses, minimumFractionDigits: 1) } coups en moyenne.
    }
retry-ruled-out = La ligne { $row } l’avait exclu.

puzzle-title = Énigme
puzzle-level = Niveau { $level }
puzzle-rules = Un seul code convient à toutes les lignes. Noir : bien placé. Blanc : dans le code, mais ailleurs.
puzzle-introduction = Une énigme : trouvez le seul code qui convient.
puzzle-one-try = Un seul essai
puzzle-uncounted = Hors score
puzzle-missed = Avec { $guess }, la ligne { $row } aurait { $clue }. Réessayez, hors score.
offer-reasons = voir la preuve
puzzle-end =
    { $ending ->
       *[unaided] Résolue sans aide.
        [assisted] Résolue avec aide.
        [late] Résolue après un raté.
        [unsolved] Le code était { $code }.
    }
puzzle-replay = Rejouer ne compte pas.
puzzle-your-level =
    { $marks ->
        [one] Vous êtes au niveau { $level }, avec { $marks } point sur { $needed }.
       *[other] Vous êtes au niveau { $level }, avec { $marks } points sur { $needed }.
    }
puzzle-new-level = Vous passez au niveau { $level }.
puzzle-enter-deals = Entrée lance la suivante.
climb-title = Ascension
climb-new = Repartir
climb-rules = Chaque énigme résolue fait monter. Une erreur finit l’ascension. Vous pouvez en passer une.
climb-no-hints = L’ascension est sans indices, car seul compte ce que vous résolvez sans aide.
climb-skip-used = Vous avez déjà passé une énigme dans cette ascension.
climb-missed = Avec { $guess }, la ligne { $row } aurait { $clue }.
# Right for any number.
climb-solved = Résolues : { $solved }
# Right for any number.
climb-best = Record : { $best }
# Right for any number.
climb-score = Votre score est de { $solved }, et votre record de { $best }.
climb-skipped = Passée
climb-over = Ascension finie
climb-is-over = L’ascension est finie.
climb-enter-starts = Entrée lance une nouvelle ascension.
warn-climb-skip = Vous ne pouvez passer qu’une énigme par ascension. Refaites-le pour passer celle-ci.
# Right for any number.
warn-climb-give-up = Cela finit votre ascension sur un score de { $solved }. Refaites-le pour confirmer.
# Right for any number.
share-climb = Ascension Sidemind · Résolues : { $solved }
# Right for any number.
share-climb-so-far = Ascension Sidemind · Déjà résolues : { $solved }

daily-puzzle-title = Énigme du jour
menu-level = { $level } : { $name }
level-lock = Un cadenas à { $positions } chiffres
level-larger = { $positions } pions parmi { $symbols }
ladder-marks =
    { $marks ->
        [one] { $marks } point sur { $needed } pour le niveau suivant
       *[other] { $marks } points sur { $needed } pour le niveau suivant
    }
puzzle-comes-back = Vous avez raté cette énigme il y a quelques jours. La revoici, mélangée.
puzzle-daily-streak = Série quotidienne : { $streak }.
share-daily-puzzle-heading =
    { $ending ->
       *[unaided] Sidemind, énigme du jour { $date } · niveau { $level } · Résolue sans aide
        [assisted] Sidemind, énigme du jour { $date } · niveau { $level } · Résolue avec aide
        [late] Sidemind, énigme du jour { $date } · niveau { $level } · Résolue après un raté
        [unsolved] Sidemind, énigme du jour { $date } · niveau { $level } · Non résolue
    }
share-streak =
    { $streak ->
        [one] Série : { $streak } jour
       *[other] Série : { $streak } jours
    }
statistics-techniques = Techniques
statistics-technique = Technique
statistics-technique-met = Vue
statistics-technique-unaided = Sans aide

lesson-title = Leçon
lesson-introduction = Une leçon : { $name }. { $text } Trouvez le seul code qui convient.
lesson-free-tries = Essais libres
lesson-first-rules =
    Quelles sont les trois lettres sous les « ? » ? Cliquez dessus, à droite. Une lettre peut se répéter.
lesson-missed = Avec { $guess }, la ligne { $row } aurait { $clue }. Réessayez.
lesson-solved = Oui, le code est { $code }. Entrée passe à l’étape suivante.
lesson-shown = Le code était { $code }. Entrée passe à l’étape suivante.
lesson-skip = Passer
lesson-go-on = Continuer
lesson-empty-row =
    Le cadre gris à côté d’une ligne est sa réponse. S’il est vide, aucune lettre de cette ligne n’est dans le code.
lesson-count-blacks =
    Chaque carré noir indique qu’une lettre est bien placée, sans dire laquelle. Dans une ligne sans noir, aucune lettre
    n’est donc à la bonne place.
lesson-count-squares = Chaque lettre d’une ligne est un pion. Chaque pion du code peut donner un carré à un seul pion identique. Trouvez ceux qui ont forcément rapporté les carrés. Le code n’a plus de pion pour les autres.
lesson-no-whites = Dans une ligne sans blanc, tous les carrés sont noirs. Une lettre qui n’y figure qu’une fois est donc soit bien placée, soit exclue.
lesson-add-rows =
    Des lignes sans lettre commune doivent leurs carrés à des pions différents. Si le total de ces carrés couvre tout le
    code, toutes les autres lettres sont exclues.
lesson-one-of =
    Chaque ligne donne une liste de lettres et dit combien sont dans le code. Comparez deux listes. Si ce nombre monte
    de un par lettre ajoutée, celles-ci sont dans le code, et les lettres retirées sont exclues.
lesson-compare-rows =
    Là où deux lignes ont le même pion, il est noir dans les deux ou dans aucune. Que le nombre de noirs change ou non,
    cela vous renseigne donc sur les pions qui diffèrent.
lesson-suppose =
    Quand rien d’autre ne marche, faites une hypothèse et voyez ce qui en découle. Si une ligne ne peut alors plus avoir
    ses carrés, c’est que le contraire est vrai. Pour cela : Notes, puis Supposer.
help-techniques = Techniques
help-try-lesson = Essayer

hiding-title = Vous cachez, Ami devine
hiding-area = Vous cachez
hiding-think = Pensez à un code.
hiding-codes-fit =
    { $count ->
        [1] Un seul convient.
       *[other] { $count } codes conviennent.
    }
hiding-ask = Quelle est la réponse pour { $guess } ?
hiding-found =
    { $guesses ->
        [one] Trouvé en { $guesses } coup ! Merci pour la partie.
       *[other] Trouvé en { $guesses } coups ! Merci pour la partie.
    }
hiding-out-of-tries = Je n’ai plus d’essais. Bien caché !
hiding-conflict = Les réponses { $rows } se contredisent. Corrigez une ligne, ou dites-moi le code.
hiding-no-such-clue = Cette réponse est impossible. Aucun code ne donne { $clue } pour { $guess }.
hiding-wrong-clue = La ligne { $row } devrait avoir { $clue }. Donnez cette réponse pour continuer.
hiding-clues-right = Toutes les réponses sont justes pour { $code }.
hiding-restart = Recommencer
hiding-give-clue = Répondre
hiding-correct = Corriger cette réponse
hiding-in-doubt = douteuse
hiding-guess = Ami propose { $guess }
hiding-colour =
    { $colour ->
       *[black] noirs
        [white] blancs
    }
hiding-squares =
    { $colour ->
       *[black]
            { $count ->
                [one] { $count } noir
               *[other] { $count } noirs
            }
        [white]
            { $count ->
                [one] { $count } blanc
               *[other] { $count } blancs
            }
    }
hiding-keys = Ou tapez B (noir) ou W (blanc) par carré, puis Entrée.
hiding-your-code = Votre code
hiding-find-wrong-clue = Trouver l’erreur

tool-strike = Rayer
tool-settle = Fixer
tool-out = Exclu
tool-in = Inclus
open-notes = Notes
close-notes = Fermer les notes
notes-prompt =
    { $tool ->
       *[strike] Notes de la case { $position }. Choisissez un symbole qui ne peut pas y être.
        [settle] Notes de la case { $position }. Choisissez le symbole qui doit y être.
        [out] Choisissez un symbole qui n’est nulle part dans le code.
        [in] Choisissez un symbole qui est quelque part dans le code.
    }
notes-cross-off-one = Tapez le symbole à exclure ou à rétablir.
notes-too-late = Les notes servent pour un code que vous cherchez encore.
already-out = { $symbol } est noté comme exclu partout.
note-off-board = Cette note n’est pas pour ce plateau.
tool-count = Nombre
tool-count-is = Nombre : { $range }
notes-prompt-count = Choisissez un symbole présent autant de fois dans le code.
tool-suppose = Supposer
tool-keep-supposed = Garder
tool-drop-supposed = Rejeter
tip-suppose = Essayez une idée en pointillé, et voyez ce qui en découle.
tip-keep-supposed = Rendre fermes les notes en pointillé.
tip-drop-supposed = Effacer les notes en pointillé.
suppose-first = Notez une hypothèse. Elle sera en pointillé, et vous pourrez la rejeter.
suppose-next = Notez ce qui en découle. Si une ligne devient impossible, choisissez Rejeter.
suppose-decided = Vous aviez noté avant l’hypothèse : { $note }
suppose-kept = Les notes en pointillé sont maintenant fermes.
suppose-dropped = Les notes en pointillé sont effacées.
suppose-opposite = Effacé. Si c’était impossible, l’inverse est vrai : { $note }
offer-note = Le noter
note-allowed =
    { $form ->
       *[anything] tout est possible
        [nothing] rien
        [only] { $symbols }
        [except] tout sauf { $symbols }
    }
note-position-is =
    { $form ->
       *[anything] Case { $position } : tout est possible
        [nothing] Case { $position } : rien n’est possible
        [only] Case { $position } : { $symbols }
        [except] Case { $position } : tout sauf { $symbols }
    }
note-range =
    { $form ->
       *[out] exclu
        [in] dans le code
        [exactly] exactement { $least }
        [most] au plus { $most }
        [least] au moins { $least }
        [between] de { $least } à { $most }
    }
note-symbol-is =
    { $form ->
       *[out] { $symbol } exclu
        [restored] { $symbol } rétabli
        [in] { $symbol } dans le code
        [exactly] { $symbol } exactement { $least } fois
        [most] { $symbol } au plus { $most } fois
        [least] { $symbol } au moins { $least } fois
        [between] { $symbol } de { $least } à { $most } fois
    }
note-badge =
    { $form ->
       *[least] min { $least }
        [exactly] pile { $least }
        [most] max { $most }
        [between] { $least } à { $most }
    }
note-all-but = sauf
note-means-count =
    { $form ->
       *[out] { $symbol } n’est pas dans le code.
        [in] Le code contient au moins un { $symbol }.
        [exactly] Le code contient { $symbol } exactement { $least } fois.
        [most] Le code contient { $symbol } au plus { $most } fois.
        [least] Le code contient { $symbol } au moins { $least } fois.
        [between] Le code contient { $symbol } de { $least } à { $most } fois.
    }
note-means-struck = { $symbol } n’est pas en case { $position }.
note-means-position =
    { $form ->
       *[anything] Cliquez pour prendre des notes sur la case { $position }.
        [nothing] Les notes ne laissent rien pour la case { $position }.
        [only] La case { $position } vaut { $symbols }.
        [except] La case { $position } peut tout valoir sauf { $symbols }.
    }
note-means-supposed = Ce n’est qu’une hypothèse.

card-spoken = { $figure } { $caption }
heard-new-game = Nouvelle partie
heard-game-resumed =
    { $rows ->
        [one] Partie avec { $rows } ligne jouée
       *[other] Partie avec { $rows } lignes jouées
    }
heard-symbol-placed = { $symbol } en case { $position }
heard-symbol-cleared = Rien en case { $position }
heard-held = Case { $position } verrouillée
heard-released = Case { $position } déverrouillée
heard-cursor = Case { $position }, { $symbol }

share-heading =
    { $help ->
       *[unaided] Sidemind · { $board } · { $score }
        [assisted] Sidemind · { $board } · { $score } (avec aide)
    }
share-daily-heading =
    { $help ->
       *[unaided] Sidemind, jeu du jour { $date } · { $board } · { $score }
        [assisted] Sidemind, jeu du jour { $date } · { $board } · { $score } (avec aide)
    }
share-game-id = ID de partie : { $id }
share-puzzle-heading =
    { $ending ->
       *[unaided] Énigme Sidemind · niveau { $level } · Résolue sans aide
        [assisted] Énigme Sidemind · niveau { $level } · Résolue avec aide
        [late] Énigme Sidemind · niveau { $level } · Résolue après un raté
        [unsolved] Énigme Sidemind · niveau { $level } · Non résolue
    }
share-puzzle-id = ID d’énigme : { $id }
share-unfinished-game = Terminez d’abord la partie, puis partagez le résultat.
share-unfinished-puzzle = Terminez d’abord l’énigme, puis partagez le résultat.
share-nothing = Ce type de partie n’a pas de résultat à partager.
copied-result = Résultat copié. Il ne dévoile rien.
copied-game-id = ID de partie copié : { $id }.
copied-puzzle-id = ID d’énigme copié : { $id }.

ami-name = Ami
ami-has-hidden = J’ai caché { $digits } chiffres. Proposez un coup, puis appuyez sur Valider.
ami-has-hidden-different = J’ai caché { $digits } chiffres différents. Proposez un coup, puis appuyez sur Valider.
ami-gave-up = Il n’y a pas de honte. Voici ce que j’avais caché.
ami-hello = Bonjour, je suis Ami.
ami-has-no-voice = Ce système n’a pas de voix pour Ami : elle se contentera d’écrire.

desktop-entry-generic-name = Jeu de code secret
desktop-entry-comment = Percez un code pendant que vous attendez
desktop-entry-keywords = énigme;casse-tête;code;logique;taureaux;vaches;
desktop-entry-new-game = Nouvelle partie
desktop-entry-jump = Sauter

coach-is-on = Le coach compte les codes restants après chaque ligne. Les parties comptent « avec aide ».
coach-is-stuck = Le coach est bloqué : { $cause }
theme-follows-later = Les menus et les boîtes de dialogue suivront au prochain démarrage de Sidemind.
sandbox-is-off = Le bac à sable de Chromium est désactivé pour cette session.
command-is-cut-off = La commande sidemind est coupée : { $cause }
dialog-export = Exporter l’historique
dialog-import = Importer un historique
install-move-first = Déplacez d’abord Sidemind dans le dossier Applications.
install-done = La commande sidemind est maintenant dans /usr/local/bin.
install-refused = La commande n’a pas été installée : l’autorisation n’a pas été donnée.
shortcut-no-way-back = Sous Wayland, ces touches ne ramèneraient pas la fenêtre. Associez les vôtres à : sidemind toggle
shortcut-unusable = { $keys } ne peut pas servir de raccourci.
shortcut-is-taken = { $keys } est déjà pris. Choisissez-en un autre dans Affichage > Raccourci global.
shortcut-types-character = { $keys } tape un caractère sur de nombreux claviers. Ajoutez Maj.
shortcut-needed = { $keys } est pris : d’autres programmes en ont besoin. Maintenez à la fois Ctrl et Alt.
shortcut-needed-mac = { $keys } est pris : d’autres programmes en ont besoin. Maintenez à la fois Cmd et Option.

menu-project-key = P
menu-game-key = J
menu-view-key = A

ami-first-try = Du premier coup ! Auriez-vous lu dans mes circuits ?
ami-last-try-1 = Au tout dernier essai. Quel sens du théâtre !
ami-last-try-2 = Trouvé, sur le fil. Mes pauvres puces !
ami-quick-win-1 = Déjà trouvé ? Je venais à peine de le cacher.
ami-quick-win-2 = Quelle vitesse ! Il me faut une meilleure cachette.
ami-win-1 = C’est bien lui. Joli raisonnement !
ami-win-2 = Tout en noir. J’adore les fins élégantes.
ami-win-3 = Trouvé ! Je n’ai jamais douté de vous. Ou si peu.
ami-loss-1 = À court d’essais, pas de talent. Voici ce que j’avais caché.
ami-loss-2 = Celui-ci a filé. Jetez-y un œil, puis prenez votre revanche.
ami-one-try-left-1 = Plus qu’un essai. Rien ne presse, j’ai toute la journée.
ami-one-try-left-2 = Voici le dernier essai. Relisez bien chaque ligne.
ami-all-white-1 = Tous les invités sont là, et pas un sur la bonne chaise.
ami-all-white-2 = Tout est blanc. Il est temps de déplacer les meubles.
ami-all-found = Un carré par pion. Reste à faire le plan de table.
ami-full-box = Le cadre est plein. Il ne lui manque qu’un peu de noir.
ami-one-short-1 = Tous en place, sauf un. Je commence à m’inquiéter.
ami-one-short-2 = Un seul pion est faux. Lequel ? Motus et bouche cousue.
ami-one-short-3 = Il n’en manque qu’un. Vous brûlez !
ami-empty-box-1 = Pas un seul carré. Pensez à tout ce que vous pouvez rayer !
ami-empty-box-2 = Un cadre vide, mais qui en dit long.
ami-empty-box-3 = Rien du tout. Savoir ce qu’il n’est pas, ça compte aussi.
ami-same-clue-1 = Encore cette réponse. Comparez les deux lignes pour voir.
ami-same-clue-2 = Même réponse qu’avant. J’ai de la suite dans les idées.
ami-most-blacks-1 = Votre record de carrés noirs. Vous chauffez !
ami-most-blacks-2 = Plus de pions en place que jamais. Continuez donc.
ami-most-squares-1 = Votre cadre le plus rempli. Vous tenez quelque chose.
ami-most-squares-2 = Jamais une ligne n’a eu tant de carrés. Je l’ai remarqué.
ami-two-tries-left = Encore deux essais. Pour vous, c’est bien assez.
ami-fewer-squares-1 = Moins de carrés qu’avant. Cela aussi, c’est instructif.
ami-fewer-squares-2 = Le cadre se vide, et vous en savez plus.
ami-only-white-1 = Rien que du blanc : bonne idée, mauvaise adresse.
ami-only-white-2 = Rien en place cette fois, mais vous tenez une piste.
ami-only-black = Du noir, pas de blanc. Ce que vous avez est à sa place.
ami-no-white = Aucun blanc à déplacer. Quel sens du rangement !
ami-both-colours-1 = Certains sont installés, d’autres se promènent encore.
ami-both-colours-2 = Du noir et du blanc. Très chic, comme un piano.

technique-empty-row = Ligne vide
technique-count-blacks = Compter les noirs
technique-count-squares = Compter les carrés
technique-no-whites = Aucun blanc
technique-add-rows = Somme des lignes
technique-one-of = Un parmi ceux-ci
technique-compare-rows = Comparer les lignes
technique-suppose = Hypothèse

nudge =
    { $count ->
        [one] Essayez « { $technique } » sur la ligne { $rows }. L’indice suivant montre l’étape.
       *[other] Essayez « { $technique } » sur les lignes { $rows }. L’indice suivant montre l’étape.
    }
nudge-without-rows = Essayez « { $technique } » sur vos notes. L’indice suivant montre l’étape.
nudge-notes = Vos notes en disent déjà plus. L’indice suivant montre l’étape.
nudge-nothing = Rien de simple ne découle plus des lignes. L’indice suivant propose un coup.
nudge-solved = Vos notes ne laissent qu’un seul code. L’indice suivant le donne.
hint-step = Étape { $number }

proof-number =
    { $count ->
        [0] zéro
        [1] un
        [2] deux
        [3] trois
        [4] quatre
        [5] cinq
       *[6] six
    }
proof-blacks =
    { $count ->
        [0] zéro noir
        [one] un noir
       *[other] { $number } noirs
    }
proof-whites =
    { $count ->
        [0] zéro blanc
        [one] un blanc
       *[other] { $number } blancs
    }
proof-squares =
    { $count ->
        [0] zéro carré
        [one] un carré
       *[other] { $number } carrés
    }
proof-pegs =
    { $count ->
        [1] { $symbol }
        [2] deux { $symbol }
        [3] trois { $symbol }
        [4] quatre { $symbol }
        [5] cinq { $symbol }
       *[6] six { $symbol }
    }
proof-pegs-at-least =
    { $count ->
        [2] au moins deux { $symbol }
        [3] au moins trois { $symbol }
        [4] au moins quatre { $symbol }
        [5] au moins cinq { $symbol }
       *[6] au moins six { $symbol }
    }
proof-copy =
    { $copy ->
        [1] { $symbol }
        [2] un deuxième { $symbol }
        [3] un troisième { $symbol }
        [4] un quatrième { $symbol }
        [5] un cinquième { $symbol }
       *[6] un sixième { $symbol }
    }
proof-only-for = que { $symbol } pour la case { $position }

fact-is =
    { $count ->
        [one] la case { $positions } vaut { $symbols }
       *[other] les cases { $positions } valent respectivement { $symbols }
    }
fact-several = { $first } ; de plus, { $last }
fact-list = { $first }, { $next }
fact-all-are = les cases { $positions } valent { $symbol }
fact-is-not = la case { $position } ne vaut pas { $symbols }
fact-not-in = { $symbol } n’est pas en case { $positions }
fact-has = le code contient { $pegs }
fact-out =
    { $count ->
        [one] { $symbols } est exclu
       *[other] { $symbols } sont exclus
    }
fact-no-more =
    { $copy ->
        [2] il n’y a pas de deuxième { $symbols }
        [3] il n’y a pas de troisième { $symbols }
        [4] il n’y a pas de quatrième { $symbols }
        [5] il n’y a pas de cinquième { $symbols }
       *[6] il n’y a pas de sixième { $symbols }
    }
fact-nowhere-else = { $symbol } n’est dans aucune autre case
fact-only-in = { $symbol } ne peut se trouver qu’en case { $positions }
fact-nothing-else = le code ne contient rien d’autre
fact-all-in = le code les contient tous
fact-none-in-place = aucun de ses pions n’est bien placé
fact-others-misplaced = ses autres pions ne sont pas noirs

reason-last-place =
    { $count ->
        [one] { $symbol } est dans le code et n’a plus qu’une case possible
       *[other] Le code contient { $number } { $symbol } et il ne leur reste que { $number } cases
    }
reason-all-placed =
    { $count ->
        [one] Un { $symbol } est placé et { $noMore }
       *[other] Nous avons placé { $number } { $symbol } et { $noMore }
    }
reason-placed-once = { $symbol } est placé et le code n’a pas de doublons
reason-code-full = Le code entier se compose de { $pegs }
reason-only-left = Il ne reste que { $pegs } pour remplir le code
reason-no-squares = La ligne { $row } n’a aucun carré
reason-no-blacks = La ligne { $row } n’a aucun noir
reason-blacks-found =
    { $count ->
        [one] La case { $positions } donne à la ligne { $row } son seul noir
       *[other] Les cases { $positions } donnent à la ligne { $row } ses { $blacks }
    }
reason-blacks-needed =
    { $count ->
        [one] Un seul pion de la ligne { $row } peut encore lui donner son noir
       *[other] Seuls { $number } pions de la ligne { $row } peuvent encore lui donner ses { $number } noirs
    }
reason-squares-found =
    { $count ->
        [one] Le seul carré de la ligne { $row } est pris par { $pegs }
       *[other] Les { $squares } de la ligne { $row } sont pris par { $pegs }
    }
reason-squares-needed = La ligne { $row } ne peut avoir { $squares } qu’avec { $pegs }
reason-all-scored = Chaque pion de la ligne { $row } a rapporté un carré
reason-no-squares-without = Sans { $symbol }, aucun pion de la ligne { $row } ne pourrait rapporter de carré
reason-too-few-squares =
    { $copies ->
        [0] Sans { $symbol }, la ligne { $row } aurait au plus { $squares }
        [one] Avec un seul { $symbol }, la ligne { $row } aurait au plus { $squares }
       *[other] Avec seulement { $number } { $symbol }, la ligne { $row } aurait au plus { $squares }
    }
reason-too-many-squares =
    { $copies ->
        [one] Avec { $symbol } dans le code, la ligne { $row } aurait au moins { $squares }
       *[other] Avec { $number } { $symbol }, la ligne { $row } aurait au moins { $squares }
    }
reason-cannot-be-black = La ligne { $row } n’a aucun blanc et ne peut avoir aucun noir pour { $pegs }
reason-must-be-black = La ligne { $row } n’a aucun blanc et le code contient { $pegs }
reason-spare-copy = La ligne { $row } n’a aucun blanc et, côté noirs, ses { $symbol } en donnent au plus { $number }
reason-no-whites = La ligne { $row } n’a aucun blanc
reason-no-whites-and-limit = La ligne { $row } n’a aucun blanc et { $noMore } à placer ailleurs
reason-row-and-pegs-fill =
    La ligne { $row } a { $squares } ; en ajoutant { $pegs }, cela fait les { $number } pions du code
reason-rows-share-none =
    { $noun ->
       *[letter] Les lignes { $rows } n’ont aucune lettre en commun et totalisent { $squares }
        [digit] Les lignes { $rows } n’ont aucun chiffre en commun et totalisent { $squares }
    }
reason-rows-share-none-left =
    { $noun ->
       *[letter] Les lignes { $rows } n’ont en commun aucune lettre possible et totalisent { $squares }
        [digit] Les lignes { $rows } n’ont en commun aucun chiffre possible et totalisent { $squares }
    }
reason-pegs-fill-too = Avec { $pegs }, cela fait les { $number } pions du code
reason-count-stays = Ajouter { $added } à la liste n’augmente pas le compte
reason-count-rises = Ajouter { $added } à la liste augmente le compte de { $number }
reason-count-rises-by-swap = Remplacer { $lost } par { $added } dans la liste augmente le compte de { $number }
reason-one-apart-tie = Les lignes { $rows } ne diffèrent qu’en case { $position } et ont autant de noirs
reason-one-apart-gain =
    Les lignes { $rows } ne diffèrent qu’en case { $position } et la ligne { $row } a un noir de plus
reason-no-blacks-there-either = Alors la ligne { $row } n’en a pas non plus dans ces cases
reason-few-blacks-elsewhere =
    { $gain ->
        [one] Dans les autres cases, un seul pion de la ligne { $row } peut être noir
       *[other] Dans les autres cases, seuls { $number } pions de la ligne { $row } peuvent être noirs
    }

proof-reason-so = { $reason }, donc { $conclusion }.
proof-so = Donc { $conclusion }.
proof-leaves = Il ne reste { $choices }.
proof-leaves-one-each =
    { $noun ->
       *[letter] Avec une seule lettre restante chacune, { $facts }.
        [digit] Avec un seul chiffre restant chacune, { $facts }.
    }
proof-choice = D’après la ligne { $row }, le code a exactement { $number } de ces pions : { $copies }.
proof-squares-taken = Le code contient { $pegs }, ce qui explique { $number } des carrés de la ligne { $row }.
proof-choice-of-rest = Le code a donc aussi exactement { $number } de ces pions : { $copies }.
proof-match-and-tie =
    { $count ->
        [one] Les lignes { $rows } coïncident en case { $positions }, et ont autant de noirs.
       *[other] Les lignes { $rows } coïncident en cases { $positions }, et ont autant de noirs.
    }
proof-no-blacks-elsewhere = La ligne { $row } n’a aucun noir dans les autres cases.
proof-match-and-gain =
    { $count ->
        [one]
            Les lignes { $rows } coïncident en case { $positions }, mais côté noirs, la ligne { $row } en a { $number }
            de plus.
       *[other]
            Les lignes { $rows } coïncident en cases { $positions }, mais côté noirs, la ligne { $row } en a { $number }
            de plus.
    }
proof-suppose = Hypothèse : { $fact }.
proof-suppose-was-wrong = C’est impossible, donc { $conclusion }.
break-too-many =
    { $earned ->
        [0] Alors la ligne { $row } aurait { $amount } grâce à { $pegs }, or elle n’en a aucun.
       *[other] Alors la ligne { $row } aurait { $amount } grâce à { $pegs }, or elle en a seulement { $actual }.
    }
break-cannot-be-black = Alors le code contiendrait { $pegs }, sans que cela puisse donner de noir à la ligne { $row }.
break-too-many-whites =
    { $earned ->
        [0] La ligne { $row } aurait donc au moins { $amount }, or elle n’en a aucun.
       *[other] La ligne { $row } aurait donc au moins { $amount }, or elle en a seulement { $actual }.
    }
break-too-few = Alors la ligne { $row } aurait au plus { $amount }, grâce à { $pegs }, or elle en a { $actual }.
break-none-left = Alors il ne reste aucun pion pour donner { $amount } à la ligne { $row }.
break-empty-position = Alors il ne reste rien pour la case { $position }.
break-no-room =
    { $room ->
        [0] Alors le code doit contenir { $pegs }, or les notes n’en permettent aucun.
       *[other] Alors le code doit contenir { $pegs }, or les notes en permettent seulement { $number }.
    }
break-too-many-pegs = Alors le code doit contenir { $pegs }, or il n’a que { $number } pions.
proof-cases-listed =
    { $count ->
        [one] Plus d’étape simple. Tester tous les codes montre que seul { $codes } convient.
       *[other] Plus d’étape simple. Tester tous les codes montre que seuls { $codes } conviennent.
    }
proof-cases = Plus d’étape simple. Tester tous les codes montre que { $facts }.

chance-one-in = 1 sur { $count }
chance-nearly-certain = plus de 99 %
chance-percent = { $percent } %
signed-guesses =
    { $sign ->
        [plus] +{ NUMBER($size, minimumFractionDigits: 1) }
        [minus] −{ NUMBER($size, minimumFractionDigits: 1) }
       *[none] { NUMBER($size, minimumFractionDigits: 1) }
    }
coach-codes-left =
    { $count ->
        [one] { $count } code restant
       *[other] { $count } codes restants
    }
survey-too-many = Il reste { $count } codes. On peut les lister quand il en reste { $limit } ou moins.
survey-one-code = Seul { $code } convient.
survey-codes = { $count } conviennent : { $codes }
wrong-note-disproved = Vous aviez noté « { $note } », mais les réponses le démentent. Note effacée.
wrong-note-unproved = Vous aviez noté « { $note } », mais les réponses ne le prouvent pas. Note effacée.

advice-best = { $guess } est idéal.
advice-estimate = { $guess } semble idéal.
advice-may-win =
    { $worst ->
        [one] S’il rate, sa réponse laisse au plus { $worst } code sur { $remaining }.
       *[other] S’il rate, sa réponse laisse au plus { $worst } codes sur { $remaining }.
    }
advice-cannot-win =
    { $worst ->
        [one] Il ne gagne pas d’emblée, mais laisse au plus { $worst } code sur { $remaining }.
       *[other] Il ne gagne pas d’emblée, mais laisse au plus { $worst } codes sur { $remaining }.
    }
advice-chance = Vos chances de gagner avec les essais restants : { $chance }.
offer-guess = L’utiliser
suggestion-only-code = { $guess } est le seul code qui convient à toutes les réponses.
suggestion-no-tries =
    { $claim ->
       *[best] { $guess } est idéal, mais il ne reste aucun essai.
        [best-estimate] { $guess } est idéal (estimation), mais il ne reste aucun essai.
        [probe] { $guess } n’est pas le code, mais trie le mieux ; il ne reste hélas aucun essai.
        [probe-estimate] { $guess } n’est pas le code, mais trie le mieux (estimation) ; il ne reste hélas aucun essai.
    }
suggestion-chance =
    { $claim ->
       *[best] { $guess } est idéal. Chances de gagner : { $chance }.
        [best-estimate] { $guess } est idéal (estimation). Chances de gagner : { $chance }.
        [probe] { $guess } n’est pas le code, mais trie le mieux. Chances de gagner : { $chance }.
        [probe-estimate] { $guess } n’est pas le code, mais trie le mieux (estimation). Chances de gagner : { $chance }.
    }
suggestion-probe =
    { $claim ->
       *[probe] { $guess } n’est pas le code, mais trie le mieux : il en laisse au plus { $worst }.
        [probe-estimate]
            { $guess } n’est pas le code, mais trie le mieux (estimation) : il en laisse au plus { $worst }.
    }
suggestion-tries-short =
    { $claim ->
       *[best] { $guess } est idéal : il en laisse au plus { $worst }, mais il reste peu d’essais.
        [best-estimate] { $guess } est idéal (estimation) : il en laisse au plus { $worst }, mais il reste peu d’essais.
    }
suggestion-guesses-to-go =
    { $claim ->
       *[best]
            { $guesses ->
                [one]
                    { $guess } est idéal : il en laisse au plus { $worst }, avec encore
                    { NUMBER($guesses, minimumFractionDigits: 1) } coup à jouer.
               *[other]
                    { $guess } est idéal : il en laisse au plus { $worst }, avec encore
                    { NUMBER($guesses, minimumFractionDigits: 1) } coups à jouer.
            }
        [best-estimate]
            { $guesses ->
                [one]
                    { $guess } est idéal (estimation) : il en laisse au plus { $worst }, avec encore
                    { NUMBER($guesses, minimumFractionDigits: 1) } coup à jouer.
               *[other]
                    { $guess } est idéal (estimation) : il en laisse au plus { $worst }, avec encore
                    { NUMBER($guesses, minimumFractionDigits: 1) } coups à jouer.
            }
    }

page-number = { NUMBER($value) }
page-thinking = Réflexion en cours

about-title = Sidemind { $version }
about-summary = Un petit jeu de code secret pour patienter. Il fait revivre deux jeux Amiga.
about-wbmind = De Sophocles Metsis, 1994. Nous lui devons les lettres, les cadres de réponse et « Sauter ».
about-masterbrain = De Dana McPhee, Tourmaline Software, 1988. Nous lui devons les chiffres, et Ami.
about-licences = Licences
about-licence = Sidemind est sous licence MIT et ne contient ni code ni texte de ces deux jeux.
about-fonts = Ses polices, Atkinson Hyperlegible Next et Figtree, sont sous SIL Open Font License.

challenge-title = Défier quelqu’un
challenge-instructions = Choisissez un code pour { $board } et envoyez son ID. L’ID ne montre pas le code.
challenge-your-code = Votre code
challenge-copy-id = Copier l’ID

custom-title = Plateau personnalisé
custom-positions = Cases
custom-symbols = Symboles
custom-tries = Essais
custom-repeats = Doublons
custom-repeats-allowed = Permis
custom-repeats-none = Aucun
custom-layout = Style
custom-layout-letters = Lettres
custom-layout-digits = Chiffres
custom-clues = Réponses
custom-clues-standard = Standard
custom-clues-1994 = 1994
custom-code-count = { NUMBER($count) } codes, avec { $symbols }.
custom-play = Jouer

play-id-title = Jouer un ID de partie
play-id-field = ID de partie
play-id-placeholder = XXXX-XXXX
play-id-instructions =
    Tapez un ID, ou collez tout un message qui en contient un. Il remplace la partie en cours sur son plateau.
play-id-play = Jouer

help-title = Comment jouer
help-goal =
    { $noun ->
       *[letter]
            { $tries ->
                [one] Trouvez le code caché de { $positions } lettres parmi ~{ $symbols }~ en { $tries } essai.
               *[other] Trouvez le code caché de { $positions } lettres parmi ~{ $symbols }~ en { $tries } essais.
            }
        [digit]
            { $tries ->
                [one] Trouvez le code caché de { $positions } chiffres parmi ~{ $symbols }~ en { $tries } essai.
               *[other] Trouvez le code caché de { $positions } chiffres parmi ~{ $symbols }~ en { $tries } essais.
            }
    }
help-repeats =
    { $noun ->
       *[letter] Une lettre peut apparaître plusieurs fois.
        [digit] Un chiffre peut apparaître plusieurs fois.
    }
help-no-repeats =
    { $noun ->
       *[letter] Une lettre n’apparaît jamais deux fois.
        [digit] Un chiffre n’apparaît jamais deux fois.
    }
help-clues =
    { $noun ->
       *[letter]
            Chaque coup rapporte un carré *noir* par lettre bien placée, puis un *blanc* pour chaque autre lettre qui
            est dans le code, mais ailleurs. Les carrés ne disent pas lesquelles.
        [digit]
            Chaque coup rapporte un carré *noir* par chiffre bien placé, puis un *blanc* pour chaque autre chiffre qui
            est dans le code, mais ailleurs. Les carrés ne disent pas lesquels.
    }
help-example-heading = Un exemple
help-example-code = `{ $code }` est caché
help-example-code-spoken = Supposons que le code soit { $code }
help-example-guess-spoken = { $guess } rapporte { $clue }
help-example-one-of-each = { $placed } est bien placé, { $misplaced } mal placé.
help-example-repeats = Le code a un seul { $first } et un seul { $second } : chacun compte une fois.
help-example-nothing = Aucun n’est dans le code.
help-1994-heading = Réponses de 1994
help-1994 =
    Sur ce plateau, une lettre mal placée vaut un blanc dès que le code la contient et qu’elle n’a rapporté de noir
    nulle part, autant de fois que vous la répétez.
help-mouse-heading = Souris
help-mouse-wbmind =
    Cliquez sur une lettre pour la placer, recliquez pour avancer. Cliquez sur une case pour la choisir, recliquez pour
    changer sa lettre. Cliquez sur le cadre pour voir la réponse.
help-mouse-one-click =
    Cliquez sur une lettre pour la placer et avancer. Cliquez sur une case pour la choisir, recliquez pour changer sa
    lettre. Cliquez sur le cadre pour voir la réponse.
help-mouse-masterbrain =
    Cliquez sur un chiffre pour le placer et avancer. Cliquez sur le numéro d’une case pour y revenir. Cliquez sur
    Valider pour voir la réponse.
help-mouse-more =
    { $noun ->
       *[letter]
            Faites glisser un pion vers une case, ou hors de celle-ci. Cliquez sur une ligne jouée pour la reprendre. Un
            clic droit verrouille une case ou exclut une lettre.
        [digit]
            Faites glisser un pion vers une case, ou hors de celle-ci. Cliquez sur une ligne jouée pour la reprendre. Un
            clic droit verrouille une case ou exclut un chiffre.
    }
help-notes-heading = Notes
help-notes =
    { $noun ->
       *[letter]
            Cliquez sur un *?* pour prendre des notes sur cette case. Choisissez ensuite une lettre pour l’y rayer ou
            l’y fixer, ou pour la noter comme exclue du code ou incluse. Au clavier, Gauche et Droite choisissent la
            case, Bas et Haut l’outil, et Maj avec une lettre la fixe. Les notes ne comptent jamais comme une aide.
        [digit]
            Cliquez sur un *?* pour prendre des notes sur cette case. Choisissez ensuite un chiffre pour l’y rayer ou
            l’y fixer, ou pour le noter comme exclu du code ou inclus. Au clavier, Gauche et Droite choisissent la case,
            Bas et Haut l’outil, et Maj avec un chiffre le fixe. Les notes ne comptent jamais comme une aide.
    }
help-hints-heading = Indices
help-hints =
    Un premier appui sur Indice dit où regarder. Le suivant donne l’étape et l’inscrit dans vos notes. Échap masque
    l’indice. Avec un indice, la partie compte « avec aide », ce qui met fin à une série. Un message vous prévient
    avant.
help-puzzles-heading = Énigmes
help-puzzles =
    Cliquez sur le nom du plateau et choisissez un niveau. Un seul code convient aux lignes, et vous avez un seul essai.
    À partir de votre niveau, chaque énigme résolue sans aide rapporte un point, et trois points font monter d’un niveau.
help-daily-heading = Le jeu du jour
help-daily =
    Cliquez sur le nom du plateau pour trouver les autres plateaux et le jeu du jour, qui est le même pour tout le
    monde. Une pastille y signale qu’il vous attend.
help-jobs-heading = Tâches
help-jobs =
    Activez *Suivre les longues commandes* dans les Réglages, et chaque commande que vous attendez s’affiche au-dessus
    du plateau. Ou faites précéder une commande de `sidemind run`.

help-keys-heading = Touches
help-key-symbols-does = Placer et avancer
help-key-left-right = Gauche, Droite
help-key-left-right-does = Changer de case
help-key-down-up = Bas, Haut
help-key-down-up-does =
    { $noun ->
       *[letter] Changer de lettre
        [digit] Changer de chiffre
    }
help-key-backspace = Retour arrière
help-key-backspace-does = Effacer
help-key-enter = Entrée
help-key-enter-does = Voir la réponse
help-key-space = Espace
help-key-space-does = Verrouiller la case
key-ctrl = Ctrl
key-shift = Maj
help-key-escape = Échap
help-key-escape-does = Retour, ou réduire
help-key-menus = Alt+{ menu-project-key }, { menu-game-key }, { menu-view-key }
help-key-menus-does = Ouvrir un menu
help-key-global-does = Afficher ou masquer

reasons-title = Preuve
reasons-now-possible = Encore possible : { $codes }

review-title = Bilan
review-skill = talent, sur 100
review-skill-estimated = talent, estimé
review-luck = chance, en coups
review-key-move = La ligne { $row } a le plus compté.
review-well-played = Bien joué.
review-well-played-so-far = Bien joué, jusque-là.
review-try-again = Réessayer à partir d’ici
review-code = `{ $code }` était le code
review-select-row = Choisissez une ligne pour voir d’où viennent ses carrés.
review-bar-title = De { $before } à { $after }
review-bar-left = reste { NUMBER($count) }
review-bar-solved = trouvé

trace-nothing = Face à { $code } : aucun de ces pions n’y figure.
trace-blacks =
    { $blackCount ->
        [one] Face à { $code } : noir pour le pion { $blacks }.
       *[other] Face à { $code } : noir pour les pions { $blacks }.
    }
trace-whites =
    { $whiteCount ->
        [one] Face à { $code } : blanc pour le pion { $whites }.
       *[other] Face à { $code } : blanc pour les pions { $whites }.
    }
trace-both =
    { $blackCount ->
        [one]
            { $whiteCount ->
                [one] Face à { $code } : noir pour le pion { $blacks } ; blanc pour le pion { $whites }.
               *[other] Face à { $code } : noir pour le pion { $blacks } ; blanc pour les pions { $whites }.
            }
       *[other]
            { $whiteCount ->
                [one] Face à { $code } : noir pour les pions { $blacks } ; blanc pour le pion { $whites }.
               *[other] Face à { $code } : noir pour les pions { $blacks } ; blanc pour les pions { $whites }.
            }
    }

verdict-gave-up-win = { $guess } a laissé filer une victoire que { $best } assurait.
verdict-lower-chance = Chances de gagner : { $chance } avec { $guess }, contre { $bestChance } avec { $best }.
verdict-missed-only-code = Seul { $best } convenait aux réponses.
verdict-wasted-last-try = C’était votre dernier essai, et { $guess } ne pouvait pas être le code.
verdict-nothing-new =
    { $bestCount ->
        [one] { $guess } ne pouvait rien vous apprendre ; { $best } laisse au plus { $bestCount } code.
       *[other] { $guess } ne pouvait rien vous apprendre ; { $best } laisse au plus { $bestCount } codes.
    }
verdict-leaves-more =
    { $count ->
        [one] { $guess } pouvait laisser { $count } code ; { $best } en laisse au plus { $bestCount }.
       *[other] { $guess } pouvait laisser { $count } codes ; { $best } en laisse au plus { $bestCount }.
    }
verdict-ruled-out = { $best } pouvait être le code ; pas { $guess }, d’après la ligne { $row }.
verdict-contradicts =
    La ligne { $row } avait exclu { $guess }. Avec ce code, elle aurait { $supposed }, et non { $clue }.
verdict-fewer-groups =
    { $groups ->
        [one] { $guess } répartit les { $codes } codes en { $groups } groupe ; { $best }, en { $bestGroups }.
       *[other] { $guess } répartit les { $codes } codes en { $groups } groupes ; { $best }, en { $bestGroups }.
    }
verdict-harder-to-tell = Les codes que laisse { $best } sont plus faciles à distinguer.
verdict-saves =
    { $guesses ->
        [one] { $best } épargne { NUMBER($guesses, minimumFractionDigits: 1) } coup en moyenne.
       *[other] { $best } épargne { NUMBER($guesses, minimumFractionDigits: 1) } coups en moyenne.
    }
verdict-saves-estimate =
    { $guesses ->
        [one] { $best } épargne environ { NUMBER($guesses, minimumFractionDigits: 1) } coup en moyenne.
       *[other] { $best } épargne environ { NUMBER($guesses, minimumFractionDigits: 1) } coups en moyenne.
    }
verdict-only-code = Le seul code restant.
verdict-perfect-probe = Un coup de sonde parfait.
verdict-good-probe = Un bon coup de sonde.
verdict-best = Coup idéal.
verdict-best-estimate = Coup idéal, par estimation.
verdict-cracked = Trouvé.
verdict-good = Un bon coup.
verdict-fair-clue = Réponse ordinaire.
verdict-lucky-clue = Réponse chanceuse, { $guesses }.
verdict-unlucky-clue = Réponse malchanceuse, { $guesses }.
verdict-biggest-cut =
    { $before ->
        [one] La ligne { $row } vous a le plus appris : { $guess } a fait passer de { $before } code à { $after }.
       *[other] La ligne { $row } vous a le plus appris : { $guess } a fait passer de { $before } codes à { $after }.
    }

settings-title = Réglages
settings-group-play = Jeu
settings-group-window = Fenêtre
settings-group-jobs = Tâches
switch-coach = Coach
switch-coach-description =
    Compte les codes restants et signale les lignes que votre coup contredit. Les parties comptent « avec aide ».
switch-advanceAfterPick = Avancer après chaque choix
switch-advanceAfterPick-description = Un seul clic place une lettre et avance.
switch-amiEverywhere = Ami commente sur tous les plateaux
switch-amiEverywhere-description = Pas seulement sur MasterBrain.
switch-amiSpeaks = Ami parle
switch-amiSpeaks-description = Avec la voix du système.
switch-alwaysOnTop = Toujours au premier plan
switch-alwaysOnTop-description = La fenêtre flotte sur votre travail.
switch-everyWorkspace = Sur tous les bureaux
switch-everyWorkspace-description = Elle vous suit quand vous en changez.
switch-overFullScreen = Flotter sur les apps en plein écran
switch-overFullScreen-description = Cela masque l’icône du Dock.
switch-comeAndGo = Aller et venir avec les tâches
switch-comeAndGo-description = Une longue tâche affiche une fine ligne avec son nom et sa durée. Elle ne prend jamais le clavier.
switch-followDownloads = Suivre les téléchargements
switch-followDownloads-description = Ce qu’un navigateur enregistre dans Téléchargements s’affiche comme une tâche.
switch-chime = Sonner à la fin d’une tâche
switch-chime-description = Son montant si elle réussit, descendant si elle échoue.

shortcut-page-title = Raccourci global
shortcut-page-summary = Depuis n’importe quelle application, il masque la fenêtre et la ramène, prête pour la saisie.
shortcut-page-field = Tapez d’autres touches pour le changer
shortcut-page-off = Désactivé
shortcut-page-desktop-keys = Si votre bureau gère ses propres raccourcis, faites-leur lancer `sidemind toggle`.
shortcut-page-default = Par défaut
shortcut-page-turn-off = Désactiver
shortcut-page-in-use = Sidemind utilise déjà ces touches pour « { $command } ».

statistics-title = Statistiques
statistics-empty = Terminez une partie, et elle s’affichera ici.
statistics-board = Plateau
statistics-puzzles = Énigmes
statistics-played = jouées
statistics-won = gagnées
statistics-streak = série
statistics-unaided = sans aide
statistics-level = niveau sur { $top }
statistics-only-unaided = Seules les premières tentatives sans aide comptent ci-dessous.
statistics-best-streak = Meilleure série
statistics-daily-streak = Série quotidienne
statistics-daily-streak-value = { $current } (record : { $best })
statistics-average = Votre moyenne
statistics-average-value =
    { $guesses ->
        [one] { NUMBER($guesses, minimumFractionDigits: 2) } coup
       *[other] { NUMBER($guesses, minimumFractionDigits: 2) } coups
    }
statistics-fastest = Meilleur temps
statistics-time = Temps de jeu
statistics-best-level = Meilleur niveau
statistics-solved-with-hints = Résolues avec indices
statistics-missed = Ratées
statistics-assisted = Avec aide
statistics-given-up = Abandonnées
statistics-abandoned = Interrompues
statistics-replayed = Rejouées
statistics-guesses-heading = Coups nécessaires
statistics-no-wins = Gagnez une partie sans aide, et elle s’affichera ici.
statistics-no-unaided-wins =
    Jusqu’ici, vous avez gagné avec aide ou en rejouant. Le graphique ne retient que les victoires sans aide.
statistics-skill-heading = Évolution du talent
statistics-kept-out-heading = Hors records
statistics-recent-heading = Parties récentes
statistics-tag-daily = du jour
statistics-tag-assisted = avec aide
statistics-tag-replayed = rejouée

chart-guesses-spoken =
    Victoires par nombre de coups : { $wins } ; jeu idéal
    { NUMBER($par, minimumFractionDigits: 2, maximumFractionDigits: 2) }
chart-guesses-spoken-no-par = Victoires par nombre de coups : { $wins } ;
chart-wins = { NUMBER($count, useGrouping: 0) } en { $guesses }
chart-par = jeu idéal { NUMBER($par, minimumFractionDigits: 2, maximumFractionDigits: 2) }
chart-thousands = { $count }k
chart-skill-spoken = Talent, du plus ancien au plus récent : { $skills }

window-wayland-limits = Wayland ne laisse aucune fenêtre rester au premier plan ni sauter. Il faut XWayland pour cela.
window-jump-refused = Ce bureau place lui-même les fenêtres et n’a pas laissé sauter celle-ci.
window-jumped-to-corner = Saut vers le coin suivant
window-jumped-to-monitor = Saut vers l’écran { $number } sur { $count }

job-elapsed = { $elapsed }
job-needs-you = A besoin de vous
job-on-time = { $elapsed } sur environ { $usual }
job-overdue = { $elapsed }, en retard ({ $usual })
job-downloading = { $size }, { $rate }, { $elapsed }
job-label-and-progress = { $label } { $progress }
job-download-size =
    { $unit ->
        [kilobytes] { $amount } ko
        [megabytes] { $amount } Mo
       *[gigabytes] { $amount } Go
    }
job-download-rate =
    { $unit ->
        [kilobytes] { $amount } ko/s
        [megabytes] { $amount } Mo/s
       *[gigabytes] { $amount } Go/s
    }
job-download-amount =
    { $precision ->
        [tenths] { NUMBER($value, minimumFractionDigits: 1, maximumFractionDigits: 1) }
       *[whole] { NUMBER($value, maximumFractionDigits: 0) }
    }

job-result =
    { $how ->
        [passed] réussie en { $duration }
        [failed] échec (code { $exitCode }) en { $duration }
        [interrupted] interrompue après { $duration }
        [stopped] suspendue après { $duration }
        [finished] terminée en { $duration }
       *[lost] perdue après { $duration }
    }
job-label-and-result =
    { $how ->
        [passed] { $label } : tâche réussie en { $duration }
        [failed] { $label } : échec (code { $exitCode }) en { $duration }
        [interrupted] { $label } : tâche interrompue après { $duration }
        [stopped] { $label } : tâche suspendue après { $duration }
        [finished] { $label } : tâche terminée en { $duration }
       *[lost] { $label } : tâche perdue après { $duration }
    }
job-ended-during-play =
    { $how ->
        [passed] Votre tâche a réussi en { $duration }. Échap vous ramène au travail.
        [failed] Votre tâche a échoué (code { $exitCode }) en { $duration }. Échap vous ramène au travail.
        [interrupted] Votre tâche a été interrompue après { $duration }. Échap vous ramène au travail.
        [stopped] Votre tâche a été suspendue après { $duration }. Échap vous ramène au travail.
        [finished] Votre tâche s’est terminée en { $duration }. Échap vous ramène au travail.
       *[lost] Votre tâche a été perdue de vue après { $duration }. Échap vous ramène au travail.
    }
job-asks-during-play = Votre tâche a besoin de vous. Échap ramène au travail.

job-dismiss = Effacer
job-go-to = Y aller
ticker-play = Jouer
ticker-quiet = Silence pendant une heure
job-progress-bar = Progression
job-end-time = Heure de fin
jobs-title = Tâches
jobs-earlier = Plus tôt aujourd’hui
jobs-dismiss-all = Effacer tous les résultats
jobs-other-ways =
    Pour une seule commande, faites-la précéder de `sidemind run`. Si elle est déjà lancée, utilisez `sidemind watch`
    avec son nom. Les Réglages permettent aussi de suivre les téléchargements.
jobs-downloads-unreadable = Impossible de suivre le dossier Téléchargements : { $cause }.

store-cannot-save = Impossible d’enregistrer : { $cause }. Vous pouvez continuer à jouer.
store-file-newer = { $file } vient d’un Sidemind plus récent : rien n’y est enregistré.
store-file-unreadable = { $file } est illisible ({ $cause }) : rien n’y est enregistré.
store-file-set-aside = { $file } était endommagé et a été mis de côté : { $cause }.
store-file-mistake = { $file } : { $cause }. Tout ce qui est lisible est utilisé.
store-copy-unreadable = Les parties de { $file } ne sont pas utilisées : { $cause }.
store-file-stuck = { $file } est endommagé et ne peut pas être déplacé : rien n’y est enregistré.
store-cannot-add-to-history = Impossible de compléter l’historique : { $cause }.
store-cannot-add-to-file = Impossible de compléter { $file } : { $cause }.

left-out-unreadable =
    { $count ->
        [one] { $count } ligne de l’historique n’a pas pu être lue.
       *[other] { $count } lignes de l’historique n’ont pas pu être lues.
    }
left-out-newer =
    { $count ->
        [one] { $count } résultat d’un Sidemind plus récent est conservé, mais pas compté.
       *[other] { $count } résultats d’un Sidemind plus récent sont conservés, mais pas comptés.
    }

exchange-games =
    { $games ->
        [one] { $games } partie
       *[other] { $games } parties
    }
exchange-games-and-puzzles =
    { $games ->
        [one]
            { $puzzles ->
                [one] { $games } partie et { $puzzles } énigme
               *[other] { $games } partie et { $puzzles } énigmes
            }
       *[other]
            { $puzzles ->
                [one] { $games } parties et { $puzzles } énigme
               *[other] { $games } parties et { $puzzles } énigmes
            }
    }
export-done = Export terminé : { $records }.
# Right for any number.
exchange-leaves-out-newer = Résultats d’un Sidemind plus récent laissés de côté : { $count }.
export-too-large = Plus de 500 Mo, c’est trop pour l’import ; copiez plutôt history.jsonl et puzzles.jsonl.
export-no-folder = Le dossier de données { $folder } n’existe pas : rien n’a été exporté.
export-cannot-write = Impossible d’écrire { $file } : { $cause }.
# Right for any number.
export-would-lose = { $file } n’a pas été remplacé. Résultats qui seraient perdus : { $count }.
export-import-first = Importez-le d’abord, ou changez de nom.
export-import-json-first = Importez d’abord leur export JSON, ou changez de nom.
export-over-other-file = { $file } n’a pas été remplacé : ce n’est pas un export { $format } que Sidemind sait lire.
import-done = Import terminé : { $records }.
import-done-updated =
    { $updated ->
        [one] Import terminé : { $records } ; { NUMBER($updated, useGrouping: 0) } mise à jour.
       *[other] Import terminé : { $records } ; { NUMBER($updated, useGrouping: 0) } mises à jour.
    }
import-done-known = Import terminé : { $records } ; { NUMBER($known, useGrouping: 0) } déjà là.
import-done-updated-known =
    { $updated ->
        [one]
            Import terminé : { $records } ; { NUMBER($updated, useGrouping: 0) } mise à jour ;
            { NUMBER($known, useGrouping: 0) } déjà là.
       *[other]
            Import terminé : { $records } ; { NUMBER($updated, useGrouping: 0) } mises à jour ;
            { NUMBER($known, useGrouping: 0) } déjà là.
    }
import-refused = Impossible d’importer { $file } : { $cause }.
import-wrong-line = Ligne { $line } : { $cause }.

export-over-own-file = c’est l’un des fichiers de Sidemind
import-is-not-a-file = ce n’est pas un fichier
import-is-too-large = il dépasse 500 Mo
import-is-empty = il est vide
import-is-not-text = ce n’est ni du texte UTF-8 ni de l’UTF-16 avec marque d’ordre des octets
import-is-csv = c’est un export CSV, et seul le JSON peut être importé
import-is-saved-games = il contient des parties en cours ; placez-le dans le dossier de données sous le nom games-copy.json
import-has-no-games = games : ce champ manque
import-not-a-list = { $field } : ce n’est pas une liste
import-wrong-game = partie { $number } : { $cause }
import-wrong-puzzle = énigme { $number } : { $cause }
json-cut-short = ce n’est pas du JSON valide (il est tronqué)
json-mistake = ce n’est pas du JSON valide (il y a une erreur à la ligne { $line })
json-spare-comma = ce n’est pas du JSON valide (il y a une virgule de trop à la ligne { $line })
json-too-deep = il a plus de { $depth } niveaux d’imbrication
json-no-game = il contient { $characters } caractères qui ne forment pas une partie
format-no-version = il n’a pas de version de format
format-newer = il vient d’un Sidemind plus récent (format { $version })
format-unknown = le format { $version } n’existe pas
setting-unknown = il n’y a pas de réglage { $name } à cet endroit
setting-wrong-value = { $name } ne peut pas valoir { $value }
rule-is-wrong = la règle { $number } n’est pas un texte de 1 à 200 caractères

record-unfinished = elle n’est pas terminée
record-wrong-board = plateau : { $cause }
record-wrong-moves = ses coups enfreignent les règles
record-wrong-outcome = ses coups n’aboutissent pas à « { $outcome } »
record-wrong-puzzle-id = le contrôle de l’ID d’énigme { $id } échoue
record-wrong-level = { $id } est une énigme de niveau { $idLevel }, et non { $level }

puzzle-id-fails-check = Cet ID d’énigme a une faute de frappe : son contrôle échoue.

solver-no-memory = Le solveur n’a pas pu réserver sa mémoire. Une limite comme ulimit -v est peut-être trop basse.

cause-folder-not-private = { $folder } ne vous est pas réservé ; supprimez-le et réessayez.

hook-switch = Suivre les longues commandes
hook-switch-description = Cela fonctionne dans chaque nouveau terminal { $shell }, grâce à une ligne dans { $file }.
hook-looking = Sidemind cherche votre shell.
hook-no-shell = Il faut que votre shell soit bash, zsh, fish ou PowerShell.
hook-offer = Sidemind peut surgir lors des longues commandes, via une ligne dans la config de { $shell }.
offer-hook = Activer
hook-switched-on = Les longues commandes s’afficheront ici dès le prochain terminal ouvert. Annulable dans les Réglages.
hook-switched-off = Les nouveaux terminaux ne signaleront plus leurs commandes.
jobs-hook-is-on = Rien n’est en cours. Une longue commande dans { $shell } s’affiche ici et au-dessus du plateau.
jobs-hook-is-off = Sidemind peut afficher vos longues commandes ici et au-dessus du plateau.
jobs-install-hook = Dans un terminal, `sidemind init --install` fait la même chose.
jobs-turn-hook-on = Activer dans les Réglages
ignore-job = Ne pas suivre
ignore-heading = Commandes non suivies
ignore-remove-rule = Suivre de nouveau { $rule }
ignore-rule-added = Les commandes commençant par « { $rule } » sont ignorées. Annulable dans les Réglages.
ignore-rule-removed = Les commandes commençant par « { $rule } » sont de nouveau suivies.
ignore-only-this = Cette tâche est retirée de la liste. Ses semblables s’afficheront encore.
ignore-job-gone = Cette tâche a déjà disparu.
ignore-cannot-save = Impossible d’enregistrer la règle dans ignored.json : { $cause }.

hook-unknown-shell = Le hook n’existe que pour bash, zsh, fish et PowerShell.
hook-cannot-change = Impossible de modifier { $file } : { $cause }.
hook-not-loaded = Le hook est dans { $file }, mais un nouveau shell ne l’atteint pas. Cherchez-y un exec, exit ou return placé avant.
hook-cannot-ask = Impossible de demander à { $program } où est son profil : { $cause }.
hook-execution-policy =
    La stratégie d’exécution de PowerShell est { $policy } et bloque le hook. Pour l’autoriser, lancez : { $remedy }
hook-old-bash =
    Le hook exige bash 4.4 ou plus, et { $program } est en { $version }. Passez à zsh ou à un bash plus récent.
