### Korean (한국어).
###
### This translation is model-made and has not been reviewed by a native speaker.
###
### Glossary: code 암호; peg 핀; row 행; position 자리; square 네모; black 검정; white 하양; clue 단서;
### guess 추측; try 기회; board 보드; puzzle 퍼즐; hint 힌트; note 메모; job 작업; streak 연승 (daily: 연속 n일);
### out 없음 (cross off 제외); mark 도장; coach 코치; unaided 자력; assisted 도움받음; review 복기.
###
### Address: polite, with no pronoun. Statements end in -습니다, and requests in -세요. Ami speaks in -요.
###
### No particle depends on an argument's last sound. An argument is followed by a noun or a counter (핀, 행, 개),
### or by a form that never changes (의, 에, 만, 뿐, 보다, 입니다, 인, 일).

language-name = 한국어
settings-language = 언어
language-system = 시스템과 동일
language-offer = Sidemind를 한국어로도 사용할 수 있습니다.
language-offer-accept = 한국어 사용
language-offer-decline = 영어 유지
about-translations = 번역은 언어 모델이 했으며, 원어민의 검토를 거치지 않았습니다.

verbatim = { $text }

cause-disk-full = 디스크가 가득 찼습니다
cause-quota = 디스크 할당량을 다 썼습니다
cause-read-only = 디스크가 읽기 전용입니다
cause-permission = 권한이 없습니다
cause-missing = 그런 파일이나 폴더가 없습니다
cause-folder = 파일이 아니라 폴더입니다
cause-file-in-the-way = 파일이 경로를 막고 있습니다

board-custom = 맞춤 { $positions }×{ $symbols }
board-with-symbols = { $title } { $symbols }
board-tries = 기회 { $count }번
board-no-repeats = 중복 없음
board-1994-clues = 1994년식 단서
board-full-name = { $parts }
board-wbmind = WBMind
board-masterbrain = MasterBrain
board-bulls-and-cows = 숫자 야구
board-out-of-range =
    { $measure ->
        [positions] 보드의 자리는 { $value }개일 수 없습니다. { $min }–{ $max }개여야 합니다.
        [symbols] 보드의 기호는 { $value }개일 수 없습니다. { $min }–{ $max }개여야 합니다.
       *[tries] 보드의 기회는 { $value }번일 수 없습니다. { $min }–{ $max }번이어야 합니다.
    }
board-too-few-symbols = 중복 없이 { $positions }자리를 채우려면 기호가 적어도 { $positions }개 필요합니다.

code-unknown-symbol = { $symbol } 기호는 이 보드에 없습니다. 쓸 수 있는 기호는 { $symbols }입니다.
code-repeats = { $symbol } 기호가 두 번 나옵니다. 이 보드는 중복을 허용하지 않습니다.
code-wrong-length = { $code }의 기호는 { $count }개입니다. 이 보드에는 { $positions }개가 필요합니다.
clue = 검정 { $black }개, 하양 { $white }개
clue-means = 제자리: { $black }개. 암호에 있지만 다른 자리: { $white }개. 어느 핀인지는 네모로 알 수 없습니다.
played-row = { $number }번째 추측: { $guess }, { $clue }
game-is-over = 이미 끝난 게임입니다.
guess-already-played = { $guess } 추측은 { $row }행에서 이미 했습니다.
result-won = { $guesses }번 만에 해독
result-lost = 기회 소진
result-gave-up = 포기
result-abandoned = 중단

id-wrong-length = 게임 ID는 영문자와 숫자 8자인데, 이것은 { $count }자입니다. 퍼즐 ID는 10자입니다.
id-wrong-character = 게임 ID에는 { $character } 문자가 들어가지 않습니다.
id-typo = 게임 ID에 오타가 있어 검증에 실패했습니다.

history-unreadable = 기록을 읽을 수 없습니다: { $cause }.

new-game = 새 게임
next-puzzle = 다음 퍼즐
hint = 힌트
best-guess = 최선의 추측
give-up = 포기
share = 공유
open-review = 복기
open-reasons = 풀이
jump = 점프
back = 뒤로

menu-project = 프로젝트
menu-game = 게임
menu-view = 보기
menu-item-that-asks = { $name }…
menu-statistics = 통계
menu-jobs = 작업
menu-history = 내보내기 및 가져오기
menu-export-json = JSON으로 내보내기
menu-export-csv = CSV로 내보내기
menu-import = 가져오기
menu-help = 게임 방법
menu-about = 정보
menu-install-command = sidemind 명령 설치
menu-minimise = 최소화
menu-quit = 종료
menu-difficulty = 난이도
menu-alphabet = { $symbols } (글자 { $count }개)
menu-custom-board = 맞춤 보드
menu-daily = 일일 게임
menu-puzzles = 퍼즐
menu-you-hide = 내가 숨기고 Ami가 맞히기
menu-row = 행
menu-undo = 실행 취소
menu-redo = 다시 실행
menu-clear-row = 행 지우기
menu-reuse = 이전 행 다시 쓰기
menu-take-notes = 메모하기
menu-cross-off = 기호 제외
menu-clear-notes = 메모 지우기
menu-list-codes = 남은 암호 보기
menu-sharing = 공유
menu-copy-id = 게임 ID 복사
menu-challenge = 친구에게 문제 내기
menu-play-id = 게임 ID로 시작
menu-roll-up = 창 접기
menu-size = 크기
menu-percent = { $size }%
menu-theme = 테마
menu-shortcut = 전역 단축키
menu-settings = 설정
theme-system = 시스템에 맞춤
theme-light = 밝게
theme-dark = 어둡게
theme-workbench = Workbench
tray-show = 보이기

mac-edit = 편집
mac-cut = 오려두기
mac-copy = 복사하기
mac-paste = 붙여넣기
mac-select-all = 전체 선택
mac-hide = Sidemind 가리기
mac-hide-others = 기타 가리기
mac-show-all = 모두 보기
mac-services = 서비스

strip-choose-board = 게임 고르기
strip-may-repeat = 중복 가능
games-title = 게임 목록
games-new = 시작 전
games-started = 진행 중
games-played = 플레이함
games-not-solved = 풀지 못함
games-boards = 암호 맞히기
games-no-time = 아직 기록 없음
games-climb = 틀릴 때까지 점점 어렵게
# Right for any number.
games-best = 최고 { $best }
# Right for any number.
games-marks = 도장 { $needed }개 중 { $marks }개
# Right for any number.
games-week = 최근 7일간 도움 없이 성공: { $wins }회
games-due-back = 틀린 퍼즐 다시 풀기
strip-daily-waiting = 오늘의 일일 게임이 기다리고 있습니다
strip-more-games = 퍼즐, 일일 게임, 다른 보드
strip-other-jobs = 다른 작업 보기
strip-other-jobs-failed = 다른 작업 보기. 성공하지 못한 작업이 있습니다
bar-job-failed = 실패

area-game = 게임
area-board = 보드
position = { $number }번 자리
position-empty = 비어 있음
position-held = { $symbol }, 고정됨
notes-cell = { $number }번 메모
reuse-row = { $number }행 다시 쓰기
row-contradicts = 지금 추측과 어긋남
revealed-code = 암호: { $code }
revealed-code-caption = 암호
check-guess = 추측 확인
masterbrain-done = 완료
masterbrain-ready = 준비
try-count = 기회 { $number }/{ $tries }
footer-codes-left = { $count }개 남음
thousands = { NUMBER($thousands, useGrouping: "false") }k
game-skill = 실력{"\u00A0"}{ $skill }점.
with-full-stop = { $words }.

how-to-start = 추측을 입력하고 Enter를 누르세요. 규칙은 F1로 봅니다.
teach-start = 숨은 암호를 찾으세요. 오른쪽 글자를 클릭하거나 바로 입력하세요.
teach-move-on = 넘어가려면 { $letter } 글자를 한 번 더 클릭하거나 바로 입력하세요.
teach-submit = 왼쪽 단서 상자를 클릭하거나 Enter를 누르면 단서가 나옵니다.
teach-answer = 입력한 행 왼쪽의 화살표를 클릭하거나 Enter를 눌러 답을 확인하세요.
teach-squares = 검정: 글자도 자리도 맞음. 하양: 글자는 맞고 자리는 틀림.
teach-1994 = 1994년식 단서는 중복 글자를 다르게 셉니다. ‘게임 방법’을 참고하세요.
click-twice = 글자를 두 번 클릭하면 넘어갑니다.
offer-advance = 고르면 바로 넘어가기
offer-learn = 1분 만에 배우기

row-incomplete = { $positions }번 자리가 아직 비어 있습니다. 먼저 모든 자리를 채우세요.
hold-empty =
    { $noun ->
       *[letter] 고정하려면 먼저 { $position }번 자리에 글자를 놓으세요.
        [digit] 고정하려면 먼저 { $position }번 자리에 숫자를 놓으세요.
    }
nothing-to-reuse = 다시 쓸 이전 행이 없습니다.
nothing-to-undo = 취소할 것이 없습니다. 제출한 추측은 무를 수 없습니다.
nothing-to-redo = 다시 실행할 것이 없습니다.
no-such-position = 이 보드의 자리는 { $positions }개뿐입니다.
no-such-board = 그런 보드는 없습니다.
only-when-guessing = 추측할 때 쓰는 기능입니다. 먼저 ‘뒤로’를 누르세요.
review-too-early = 복기는 끝난 뒤에 합니다. 먼저 게임을 마치세요.
held-back = 제출 보류: 이 보드에 없는 키가 { $keys }개 있었습니다. Enter를 누르면 { $guess } 추측을 제출합니다.

coach-rules-out = { $guess } 추측은 { $row }행과 어긋납니다. 그래도 내려면 한 번 더 제출하세요.
warn-abandon = { $guesses }번 추측한 게임이 중단됩니다. 진행하려면 한 번 더 누르세요.
warn-abandon-streak = { $guesses }번 추측한 게임이 중단되고 { $streak }연승이 끊깁니다. 진행하려면 한 번 더 누르세요.
warn-abandon-daily-streak =
    { $guesses }번 추측한 게임이 중단되고 연속 { $streak }일 기록이 끊깁니다. 진행하려면 한 번 더 누르세요.
warn-hint-streak = 힌트를 보면 { $streak }연승이 끊깁니다. 그래도 보려면 한 번 더 누르세요.
warn-hint-daily-streak = 힌트를 보면 연속 { $streak }일 기록이 끊깁니다. 그래도 보려면 한 번 더 누르세요.
warn-hint-daily = 힌트를 보면 오늘의 게임이 ‘도움받음’으로 기록됩니다. 그래도 보려면 한 번 더 누르세요.
warn-hint-mark = 힌트를 보면 이 퍼즐로는 도장을 받지 못합니다. 그래도 보려면 한 번 더 누르세요.
warn-coach = 코치를 켜면 이 게임은 ‘도움받음’이 되어 연승이 끊깁니다. 계속하려면 한 번 더 누르세요.
warn-give-up = 포기하면 이 게임이 끝나고 암호가 공개됩니다. 계속하려면 한 번 더 누르세요.
warn-give-up-streak = 포기하면 이 게임과 { $streak }연승이 끝납니다. 계속하려면 한 번 더 누르세요.
warn-quit-unsaved = 최근 진행 내용을 저장하지 못해 종료하면 사라집니다. 한 번 더 선택하면 종료합니다.

end-won = { $guesses }번 만에 해독.
end-won-unaided = { $guesses }번 만에 자력 해독.
end-won-streak = { $guesses }번 만에 자력 해독, { $streak }연승.
end-won-daily-streak = { $guesses }번 만에 자력 해독, 연속 { $streak }일째.
end-won-assisted = { $guesses }번 만에 해독(도움받음).
end-won-replay = { $guesses }번 만에 해독(재도전).
end-won-practice = { $guesses }번 만에 해독(연습).
end-record-guesses = 최소 추측 신기록입니다.
end-record-time = 최단 시간 신기록입니다.
end-lost = 기회를 다 썼습니다. 암호는 { $code }입니다.
end-gave-up = 포기했습니다. 암호는 { $code }입니다.
end-abandoned = 중단했습니다. 암호는 { $code }입니다.
back-to-unfinished = 끝내지 않은 게임으로 돌아왔습니다.

win-cracked = { $guesses }번 만에 해독
win-solved = 해결
win-level = 레벨 { $level } 달성!
win-unaided = 자력
win-assisted = 도움받음
win-replay = 재도전
win-late = 오답 후
win-streak = { $streak }연승
win-daily-streak = 연속 { $streak }일
win-record-guesses = 최소 추측
win-record-time = 최단 시간
win-marks-to-go = 다음 레벨까지 { $count }개 남았습니다.

daily-title = 일일 { $board }
daily-short-title = 일일 게임
daily-dealt = 오늘의 게임입니다. 암호는 모두에게 같고, 한 번만 기록됩니다.
daily-played = 오늘의 게임은 이미 했습니다. 내일 새 게임이 나옵니다.
daily-next = 다음 일일 게임은 자정에 나옵니다.
daily-unfinished = 끝내지 않은 지난 게임입니다. 오늘 것은 ‘일일 게임’을 다시 고르면 나옵니다.
daily-needs-preset = 맞춤 보드에는 일일 게임이 없습니다. 먼저 기본 보드를 고르세요.
practice-title = 연습 { $board }
practice-short-title = 연습
practice-new-code = 새 암호입니다. 연습은 기록되지 않습니다.
practice-fitting-code = 같은 단서에 맞는 새 암호입니다. 연습은 기록되지 않습니다.
practice-same-code = 단서에 맞는 다른 암호가 없어 암호는 그대로입니다. 연습은 기록되지 않습니다.

retry-same = 지난번에도 { $guess } 추측을 했습니다.
retry-better = { $guess } 쪽이 이전 { $old }보다 낫습니다.
retry-worse = { $guess } 쪽이 이전 { $old }보다 못합니다.
retry-alike = { $guess } 쪽도 이전 { $old } 수준입니다.
retry-safer = 이길 확률이 높아졌습니다.
retry-riskier = 이길 확률이 낮아졌습니다.
retry-saves = 추측이 평균 { NUMBER($guesses, minimumFractionDigits: 1) }번 줄어듭니다.
retry-costs = 추측이 평균 { NUMBER($guesses, minimumFractionDigits: 1) }번 늘어납니다.
retry-ruled-out = { $row }행과 어긋나는 추측입니다.

puzzle-title = 퍼즐
puzzle-level = 레벨 { $level }
puzzle-rules = 모든 행에 맞는 암호는 하나뿐입니다. 검정: 제자리. 하양: 암호에 있지만 다른 자리.
puzzle-introduction = 퍼즐입니다. 단서에 맞는 단 하나의 암호를 찾으세요.
puzzle-one-try = 기회 1번
puzzle-uncounted = 기록 안 됨
puzzle-missed = 암호가 { $guess }일 때 { $row }행은 { $clue }입니다. 기록 없이 다시 해 보세요.
offer-reasons = 풀이 보기
puzzle-end =
    { $ending ->
       *[unaided] 자력으로 해결.
        [assisted] 도움받아 해결.
        [late] 오답 후 해결.
        [unsolved] 암호는 { $code }입니다.
    }
puzzle-replay = 재도전은 기록되지 않습니다.
puzzle-your-level = 현재 레벨 { $level }, 도장 { $marks }/{ $needed }개.
puzzle-new-level = 레벨 { $level }에 올랐습니다.
puzzle-enter-deals = 다음 퍼즐은 Enter.
climb-title = 등반
climb-new = 새 등반
climb-rules = 풀 때마다 더 올라갑니다. 한 번 틀리면 끝납니다. 한 번 건너뛸 수 있습니다.
climb-no-hints = 등반은 혼자 푼 수를 세므로 힌트가 없습니다.
climb-skip-used = 이번 등반의 건너뛰기는 이미 썼습니다.
climb-missed = 암호가 { $guess }일 때 { $row }행은 { $clue }입니다.
# Right for any number.
climb-solved = 해결: { $solved }
# Right for any number.
climb-best = 최고: { $best }
# Right for any number.
climb-score = 점수는 { $solved }, 최고 기록은 { $best }입니다.
climb-skipped = 건너뜀
climb-over = 등반 종료
climb-is-over = 등반이 끝났습니다.
climb-enter-starts = Enter를 누르면 새 등반을 시작합니다.
warn-climb-skip = 한 번뿐인 건너뛰기를 씁니다. 계속하려면 한 번 더 하세요.
# Right for any number.
warn-climb-give-up = { $solved }점으로 등반이 끝납니다. 끝내려면 한 번 더 하세요.
# Right for any number.
share-climb = Sidemind 등반 · 해결: { $solved }
# Right for any number.
share-climb-so-far = Sidemind 등반 · 지금까지 해결: { $solved }

daily-puzzle-title = 일일 퍼즐
menu-level = { $level }: { $name }
level-lock = { $positions }자리 자물쇠
level-larger = { $symbols } 중 핀 { $positions }개
ladder-marks = 다음 레벨에 필요한 도장 { $needed }개 중 { $marks }개
puzzle-comes-back = 며칠 전에 틀린 퍼즐입니다. 섞어서 다시 냅니다.
puzzle-daily-streak = 연속 { $streak }일째입니다.
share-daily-puzzle-heading =
    { $ending ->
       *[unaided] Sidemind 일일 퍼즐 { $date } · 레벨 { $level } · 자력으로 해결
        [assisted] Sidemind 일일 퍼즐 { $date } · 레벨 { $level } · 도움받아 해결
        [late] Sidemind 일일 퍼즐 { $date } · 레벨 { $level } · 오답 후 해결
        [unsolved] Sidemind 일일 퍼즐 { $date } · 레벨 { $level } · 미해결
    }
share-streak = 연속 { $streak }일
statistics-techniques = 기법
statistics-technique = 기법
statistics-technique-met = 출제
statistics-technique-unaided = 자력

lesson-title = 레슨
lesson-introduction = 레슨: { $name }. { $text } 단서에 맞는 단 하나의 암호를 찾으세요.
lesson-free-tries = 기회 무제한
lesson-first-rules = ? 아래에 숨은 세 글자는 무엇일까요? 오른쪽에서 클릭하세요. 같은 글자가 또 나올 수 있습니다.
lesson-missed = 암호가 { $guess }일 때 { $row }행은 { $clue }입니다. 다시 해 보세요.
lesson-solved = 맞습니다. 암호는 { $code }입니다. Enter를 누르면 다음 단계로 갑니다.
lesson-shown = 암호는 { $code }입니다. Enter를 누르면 다음 단계로 갑니다.
lesson-skip = 건너뛰기
lesson-go-on = 계속
lesson-empty-row = 행 옆의 회색 상자가 그 행의 단서입니다. 상자가 비어 있으면 그 행의 글자는 하나도 암호에 없습니다.
lesson-count-blacks =
    검정 네모 하나는 글자 하나가 제자리에 있다는 뜻이지만, 어느 글자인지는 알려 주지 않습니다.
    그래서 검정이 없는 행에는 제자리인 글자가 하나도 없습니다.
lesson-count-squares = 행의 글자 하나하나가 핀입니다. 암호의 핀 하나는 같은 글자의 핀 하나에만 네모를 줍니다. 네모를 받은 것이 확실한 핀들을 찾으세요. 나머지 핀의 짝은 암호에 남아 있지 않습니다.
lesson-no-whites = 하양이 없는 행의 네모는 모두 검정입니다. 그 행에 한 번만 나오는 글자는 제자리에 있거나 암호에 없습니다.
lesson-add-rows =
    겹치는 글자가 없는 행들은 서로 다른 핀에서 네모를 받습니다.
    그 네모를 더한 수가 암호 길이와 같으면, 그 행들에 없는 글자는 모두 암호에 없습니다.
lesson-one-of =
    각 행은 글자 목록과 그중 암호에 있는 개수를 알려 줍니다. 두 목록을 비교하세요.
    새 글자 하나마다 개수가 하나씩 늘면, 새 글자는 암호에 있고 빠진 글자는 없습니다.
lesson-compare-rows =
    두 행의 같은 자리에 같은 핀이 있으면, 둘 다 검정이거나 둘 다 아닙니다.
    그래서 검정 개수가 달라졌는지 그대로인지를 보면 서로 다른 핀에 대해 알 수 있습니다.
lesson-suppose =
    다른 방법이 통하지 않으면 한 가지를 가정하고 따라가 보세요.
    그 결과 어느 행의 네모가 맞을 수 없게 되면, 가정의 반대가 참입니다. 메모에서 가정하기를 누르세요.
help-techniques = 기법
help-try-lesson = 해 보기

hiding-title = 내가 숨기고 Ami가 맞히기
hiding-area = 내가 숨기기
hiding-think = 암호를 하나 생각하세요.
hiding-codes-fit =
    { $count ->
        [1] 맞는 암호는 하나뿐이에요.
       *[other] 맞는 암호는 { $count }개예요.
    }
hiding-ask = { $guess }의 단서는 뭔가요?
hiding-found = { $guesses }번 만에 맞혔어요! 즐거웠어요.
hiding-out-of-tries = 기회를 다 썼네요. 정말 잘 숨기셨어요!
hiding-conflict = { $rows }행의 단서가 서로 어긋나요. 행을 고치거나 암호를 알려 주세요.
hiding-no-such-clue = 있을 수 없는 단서예요. { $guess }의 단서가 { $clue }인 암호는 없어요.
hiding-wrong-clue = { $row }행은 { $clue }일 거예요. 그 단서를 주시면 계속할게요.
hiding-clues-right = 암호가 { $code }일 때 단서는 모두 맞아요.
hiding-restart = 다시 시작
hiding-give-clue = 단서 주기
hiding-correct = 이 단서 고치기
hiding-in-doubt = 의심됨
hiding-guess = Ami의 추측: { $guess }
hiding-colour =
    { $colour ->
       *[black] 검정
        [white] 하양
    }
hiding-squares =
    { $colour ->
       *[black] 검정 { $count }개
        [white] 하양 { $count }개
    }
hiding-keys = 또는 네모마다 B(검정), W(하양) 입력 후 Enter.
hiding-your-code = 내 암호
hiding-find-wrong-clue = 틀린 단서 찾기

tool-strike = 빼기
tool-settle = 확정
tool-out = 없음
tool-in = 있음
open-notes = 메모
close-notes = 메모 닫기
notes-prompt =
    { $tool ->
       *[strike] { $position }번 자리 메모. 이 자리에 올 수 없는 기호를 고르세요.
        [settle] { $position }번 자리 메모. 이 자리에 꼭 와야 하는 기호를 고르세요.
        [out] 암호에 아예 없는 기호를 고르세요.
        [in] 암호 어딘가에 있는 기호를 고르세요.
    }
notes-cross-off-one = 제외하거나 되살릴 기호를 입력하세요.
notes-too-late = 메모는 암호를 추측하는 동안에만 쓸 수 있습니다.
already-out = { $symbol } 기호는 모든 자리에서 ‘없음’으로 표시되어 있습니다.
note-off-board = 이 보드에 맞지 않는 메모입니다.
tool-count = 개수
tool-count-is = 개수: { $range }
notes-prompt-count = 암호에 그만큼 있는 기호를 고르세요.
tool-suppose = 가정하기
tool-keep-supposed = 남기기
tool-drop-supposed = 버리기
tip-suppose = 점선 메모로 하나를 시험해 보고 무엇이 따라 나오는지 봅니다.
tip-keep-supposed = 점선 메모를 일반 메모로 바꿉니다.
tip-drop-supposed = 점선 메모를 지웁니다.
suppose-first = 가정할 것 하나를 표시하세요. 점선으로 보이며 나중에 버릴 수 있습니다.
suppose-next = 따라 나오는 것을 표시하세요. 어느 줄과 모순되면 버리기를 누르세요.
suppose-decided = 가정하기 전에 이렇게 메모했습니다: { $note }
suppose-kept = 점선 메모가 일반 메모가 되었습니다.
suppose-dropped = 점선 메모를 지웠습니다.
suppose-opposite = 지웠습니다. 모순이었다면 그 반대가 참입니다: { $note }
offer-note = 메모하기
note-allowed =
    { $form ->
       *[anything] 모두 가능
        [nothing] 가능한 것 없음
        [only] { $symbols }
        [except] { $symbols } 외에는 모두 가능
    }
note-position-is =
    { $form ->
       *[anything] { $position }번 자리는 모두 가능
        [nothing] { $position }번 자리는 가능한 것 없음
        [only] { $position }번 자리는 { $symbols }
        [except] { $position }번 자리는 { $symbols } 외에는 모두 가능
    }
note-range =
    { $form ->
       *[out] 제외됨
        [in] 암호에 있음
        [exactly] 정확히 { $least }개
        [most] 최대 { $most }개
        [least] 최소 { $least }개
        [between] { $least }개에서 { $most }개
    }
note-symbol-is =
    { $form ->
       *[out] { $symbol } 제외됨
        [restored] { $symbol } 되살림
        [in] { $symbol } 암호에 있음
        [exactly] { $symbol } 정확히 { $least }개
        [most] { $symbol } 최대 { $most }개
        [least] { $symbol } 최소 { $least }개
        [between] { $symbol }, { $least }개에서 { $most }개
    }
note-badge =
    { $form ->
       *[least] 최소{ $least }
        [exactly] 딱 { $least }
        [most] 최대{ $most }
        [between] { $least }–{ $most }
    }
note-all-but = 불가
note-means-count =
    { $form ->
       *[out] { $symbol } 핀은 암호에 없습니다.
        [in] 암호에 { $symbol } 핀이 최소 1개 있습니다.
        [exactly] 암호에 { $symbol } 핀이 정확히 { $least }개 있습니다.
        [most] 암호에 { $symbol } 핀은 있어도 최대 { $most }개입니다.
        [least] 암호에 { $symbol } 핀이 최소 { $least }개 있습니다.
        [between] 암호에 { $symbol } 핀이 { $least }개 이상 { $most }개 이하 있습니다.
    }
note-means-struck = { $symbol } 핀은 { $position }번 자리에 없습니다.
note-means-position =
    { $form ->
       *[anything] { $position }번 자리에 메모하려면 클릭하세요.
        [nothing] 메모대로라면 { $position }번 자리에 올 수 있는 것이 없습니다.
        [only] { $position }번 자리는 { $symbols }입니다.
        [except] { $position }번 자리에는 { $symbols } 외에는 무엇이든 올 수 있습니다.
    }
note-means-supposed = 가정일 뿐입니다.

card-spoken = { $caption } { $figure }
heard-new-game = 새 게임
heard-game-resumed = { $rows }행까지 진행한 게임
heard-symbol-placed = { $position }번 자리에 { $symbol }
heard-symbol-cleared = { $position }번 자리 비움
heard-held = { $position }번 자리 고정
heard-released = { $position }번 자리 고정 해제
heard-cursor = { $position }번 자리, { $symbol }

share-heading =
    { $help ->
       *[unaided] Sidemind · { $board } · { $score }
        [assisted] Sidemind · { $board } · { $score } (도움받음)
    }
share-daily-heading =
    { $help ->
       *[unaided] Sidemind 일일 게임 { $date } · { $board } · { $score }
        [assisted] Sidemind 일일 게임 { $date } · { $board } · { $score } (도움받음)
    }
share-game-id = 게임 ID: { $id }
share-puzzle-heading =
    { $ending ->
       *[unaided] Sidemind 퍼즐 · 레벨 { $level } · 자력으로 해결
        [assisted] Sidemind 퍼즐 · 레벨 { $level } · 도움받아 해결
        [late] Sidemind 퍼즐 · 레벨 { $level } · 오답 후 해결
        [unsolved] Sidemind 퍼즐 · 레벨 { $level } · 미해결
    }
share-puzzle-id = 퍼즐 ID: { $id }
share-unfinished-game = 먼저 게임을 마친 뒤 결과를 공유하세요.
share-unfinished-puzzle = 먼저 퍼즐을 마친 뒤 결과를 공유하세요.
share-nothing = 이런 게임에는 공유할 결과가 없습니다.
copied-result = 결과를 복사했습니다. 정답은 드러나지 않습니다.
copied-game-id = 게임 ID를 복사했습니다: { $id }.
copied-puzzle-id = 퍼즐 ID를 복사했습니다: { $id }.

ami-name = Ami
ami-has-hidden = 숫자 { $digits }개를 숨겼어요. 추측하고 ‘완료’를 누르세요.
ami-has-hidden-different = 서로 다른 숫자 { $digits }개를 숨겼어요. 추측하고 ‘완료’를 누르세요.
ami-gave-up = 그럴 수도 있죠. 제가 숨긴 건 이거예요.
ami-hello = 안녕하세요, 저는 Ami예요.
ami-has-no-voice = 이 시스템에는 Ami가 쓸 음성이 없어서 글로만 말합니다.

desktop-entry-generic-name = 암호 해독 게임
desktop-entry-comment = 기다리는 동안 암호를 풀어 보세요
desktop-entry-keywords = 퍼즐;암호;논리;추리;숫자 야구;
desktop-entry-new-game = 새 게임
desktop-entry-jump = 점프

coach-is-on = 코치가 행마다 남은 암호를 셉니다. 게임은 ‘도움받음’으로 기록됩니다.
coach-is-stuck = 코치가 멈췄습니다: { $cause }
theme-follows-later = 메뉴와 대화 상자에는 Sidemind를 다음에 시작할 때 적용됩니다.
sandbox-is-off = 이번 실행에서는 Chromium 샌드박스가 꺼져 있습니다.
command-is-cut-off = sidemind 명령과 연결이 끊겼습니다: { $cause }
dialog-export = 기록 내보내기
dialog-import = 기록 가져오기
install-move-first = 먼저 Sidemind를 응용 프로그램 폴더로 옮기세요.
install-done = sidemind 명령을 /usr/local/bin에 설치했습니다.
install-refused = 권한을 받지 못해 명령을 설치하지 않았습니다.
shortcut-no-way-back = Wayland에서는 이 키로 창을 되부를 수 없습니다. 직접 키를 지정할 명령: sidemind toggle
shortcut-unusable = { $keys } 키는 단축키로 쓸 수 없습니다.
shortcut-is-taken = { $keys } 키는 사용 중입니다. 보기 > 전역 단축키에서 다른 키를 고르세요.
shortcut-types-character = { $keys } 키는 여러 키보드에서 문자를 입력합니다. Shift도 함께 누르세요.
shortcut-needed = { $keys } 키는 다른 프로그램에 필요합니다. Ctrl과 Alt를 함께 누르세요.
shortcut-needed-mac = { $keys } 키는 다른 프로그램에 필요합니다. Cmd와 Option을 함께 누르세요.

menu-project-key = P
menu-game-key = G
menu-view-key = V

ami-first-try = 한 번에! 혹시 제 뒤에 거울이라도 있나요?
ami-last-try-1 = 마지막 기회에 딱! 드라마를 좀 아시네요.
ami-last-try-2 = 아슬아슬했어요. 제 회로가 다 타는 줄 알았네요!
ami-quick-win-1 = 벌써요? 이제 막 숨긴 참인데요.
ami-quick-win-2 = 빠르시네요. 다음엔 더 꼭꼭 숨겨야겠어요.
ami-win-1 = 바로 그거예요. 멋진 추리였어요!
ami-win-2 = 전부 검정. 깔끔한 결말은 언제나 좋아요.
ami-win-3 = 해독 성공! 믿고 있었어요. 음, 거의요.
ami-loss-1 = 바닥난 건 기회지 실력이 아니에요. 제가 숨긴 건 이거예요.
ami-loss-2 = 이번엔 놓쳤네요. 한번 보고 설욕하세요.
ami-one-try-left-1 = 기회는 한 번. 천천히 하세요, 전 남는 게 시간이에요.
ami-one-try-left-2 = 이제 마지막 기회예요. 모든 행을 다시 읽어 보세요.
ami-all-white-1 = 손님은 다 오셨는데, 모두 남의 자리에 앉으셨네요.
ami-all-white-2 = 온통 하양이에요. 가구 배치를 바꿀 때네요.
ami-all-found = 핀마다 네모가 하나씩. 이제 자리만 정하면 돼요.
ami-full-box = 상자가 꽉 찼어요. 검정만 좀 더 있으면 되겠네요.
ami-one-short-1 = 하나 빼고 다 제자리예요. 슬슬 떨리는데요.
ami-one-short-2 = 틀린 핀은 딱 하나. 어느 건지는 비밀이에요.
ami-one-short-3 = 하나만 더요. 머리카락 보일라, 조마조마해요.
ami-empty-box-1 = 네모가 하나도 없네요. 제외할 게 잔뜩 생겼어요!
ami-empty-box-2 = 상자는 비었지만 정보는 가득해요.
ami-empty-box-3 = 아무것도 없네요. 아닌 걸 아는 것도 수확이죠.
ami-same-clue-1 = 또 그 단서네요. 왜 그런지 두 행을 비교해 보세요.
ami-same-clue-2 = 아까와 같은 답이에요. 제가 좀 한결같죠.
ami-most-blacks-1 = 검정이 지금까지 중 제일 많아요. 가까워졌어요!
ami-most-blacks-2 = 제자리 핀이 어느 때보다 많아요. 계속 가요.
ami-most-squares-1 = 상자가 이렇게 찬 건 처음이에요. 감 잡으셨네요.
ami-most-squares-2 = 어느 행보다 네모가 많아요. 다 보고 있답니다.
ami-two-tries-left = 기회는 두 번. 그 실력이면 넉넉하죠.
ami-fewer-squares-1 = 아까보다 네모가 줄었어요. 그것도 단서랍니다.
ami-fewer-squares-2 = 상자는 가벼워지고, 아는 건 늘었네요.
ami-only-white-1 = 하양뿐이에요. 생각은 좋은데 번지수가 틀렸네요.
ami-only-white-2 = 제자리 핀은 없지만 실마리는 잡았어요.
ami-only-black = 하양 없이 검정만. 찾은 건 다 제자리예요.
ami-no-white = 옮길 하양이 없네요. 참 깔끔하세요.
ami-both-colours-1 = 누구는 자리를 잡고, 누구는 아직 헤매네요.
ami-both-colours-2 = 검정과 하양이 나란히. 피아노처럼 근사해요.

technique-empty-row = 네모 없는 행
technique-count-blacks = 검정 세기
technique-count-squares = 네모 세기
technique-no-whites = 하양 없음
technique-add-rows = 행 더하기
technique-one-of = 이 중 하나
technique-compare-rows = 행 비교
technique-suppose = 가정하기

nudge = { $rows }행에 ‘{ $technique }’ 기법을 써 보세요. 힌트를 또 누르면 풀이가 나옵니다.
nudge-without-rows = 메모에 ‘{ $technique }’ 기법을 써 보세요. 힌트를 또 누르면 풀이가 나옵니다.
nudge-notes = 메모만으로도 더 알 수 있습니다. 힌트를 또 누르면 풀이가 나옵니다.
nudge-nothing = 지금 행들로는 쉽게 알 수 있는 것이 없습니다. 힌트를 또 누르면 추측을 추천합니다.
nudge-solved = 메모대로라면 남은 암호는 하나뿐입니다. 힌트를 또 누르면 알려 줍니다.
hint-step = { $number }단계

proof-number = { $count }
proof-blacks = 검정 { $number }개
proof-whites = 하양 { $number }개
proof-squares = 네모 { $number }개
proof-pegs =
    { $count ->
        [1] { $symbol }
       *[other] { $symbol }({ $count }개)
    }
proof-pegs-at-least = { $symbol }({ $count }개 이상)
proof-copy =
    { $copy ->
        [1] { $symbol }
        [2] 두 번째 { $symbol }
        [3] 세 번째 { $symbol }
        [4] 네 번째 { $symbol }
        [5] 다섯 번째 { $symbol }
       *[6] 여섯 번째 { $symbol }
    }
proof-only-for = { $position }번 자리의 { $symbol }

fact-is =
    { $count ->
        [1] { $positions }번 자리는 { $symbols }입니다
       *[other] { $positions }번 자리는 각각 { $symbols }입니다
    }
fact-several = { $first }. 또 { $last }
fact-list = { $first }. { $next }
fact-all-are = { $positions }번 자리는 모두 { $symbol }입니다
fact-is-not = { $position }번 자리는 { $symbols } 핀이 아닙니다
fact-not-in = { $symbol } 핀은 { $positions }번 자리 어디에도 없습니다
fact-has = 암호에 { $pegs } 핀이 있습니다
fact-out = { $symbols } 핀은 암호에 없습니다
fact-no-more =
    { $copy ->
        [2] 두 번째 { $symbols } 핀은 없습니다
        [3] 세 번째 { $symbols } 핀은 없습니다
        [4] 네 번째 { $symbols } 핀은 없습니다
        [5] 다섯 번째 { $symbols } 핀은 없습니다
       *[6] 여섯 번째 { $symbols } 핀은 없습니다
    }
fact-nowhere-else = { $symbol } 핀은 다른 자리에는 없습니다
fact-only-in = { $symbol } 핀은 있다면 { $positions }번 자리에만 있습니다
fact-nothing-else = 암호에 다른 핀은 없습니다
fact-all-in = 이 핀들은 모두 암호에 있습니다
fact-none-in-place = 이 행에는 제자리인 핀이 하나도 없습니다
fact-others-misplaced = 이 행의 나머지 핀은 검정이 아닙니다

reason-last-place =
    { $count ->
        [1] { $symbol } 핀은 암호에 있고, 들어갈 자리는 하나뿐입니다
       *[other] 암호에 { $symbol } 핀이 { $number }개 있고, 들어갈 자리도 { $number }개뿐입니다
    }
reason-all-placed = { $symbol } 핀 { $number }개의 자리가 정해졌고, { $noMore }
reason-placed-once = { $symbol } 핀의 자리가 정해졌고, 암호에는 중복이 없습니다
reason-code-full = { $pegs } 핀만으로 암호가 다 찹니다
reason-only-left = 암호를 채울 수 있는 핀은 { $pegs }뿐입니다
reason-no-squares = { $row }행에는 네모가 없습니다
reason-no-blacks = { $row }행에는 검정이 없습니다
reason-blacks-found =
    { $count ->
        [1] { $row }행의 하나뿐인 검정은 { $positions }번 자리에서 나옵니다
       *[other] { $row }행은 { $blacks }인데, 모두 { $positions }번 자리에서 나옵니다
    }
reason-blacks-needed = { $row }행의 검정은 { $number }개인데, 아직 검정일 수 있는 핀도 { $number }개뿐입니다
reason-squares-found =
    { $count ->
        [1] { $row }행의 하나뿐인 네모는 { $pegs } 핀의 몫입니다
       *[other] { $row }행은 { $squares }인데, 모두 { $pegs } 핀의 몫입니다
    }
reason-squares-needed = { $row }행은 { $squares }인데, 이를 받을 수 있는 핀은 { $pegs }뿐입니다
reason-all-scored = { $row }행의 모든 핀이 네모를 받았습니다
reason-no-squares-without = 암호에 { $symbol } 핀이 없다면 { $row }행의 어느 핀도 네모를 받을 수 없습니다
reason-too-few-squares =
    { $copies ->
        [0] 암호에 { $symbol } 핀이 없다면 { $row }행은 많아야 { $squares }일 것입니다
       *[other] 암호에 { $symbol } 핀이 { $number }개뿐이라면 { $row }행은 많아야 { $squares }일 것입니다
    }
reason-too-many-squares =
    { $copies ->
        [1] 암호에 { $symbol } 핀이 있다면 { $row }행은 적어도 { $squares }일 것입니다
       *[other] 암호에 { $symbol } 핀이 { $number }개 있다면 { $row }행은 적어도 { $squares }일 것입니다
    }
reason-cannot-be-black = { $row }행에는 하양이 없고, 이 행의 { $pegs } 핀은 검정일 수 없습니다
reason-must-be-black = { $row }행에는 하양이 없고, 암호에 { $pegs } 핀이 있습니다
reason-spare-copy = { $row }행에는 하양이 없고, 이 행의 { $symbol } 핀 중 { $number }개만 검정일 수 있습니다
reason-no-whites = { $row }행에는 하양이 없습니다
reason-no-whites-and-limit = { $row }행에는 하양이 없고, 다른 자리에 갈 { $noMore }
reason-row-and-pegs-fill = { $row }행의 { $squares }에 { $pegs } 핀까지 더하면 암호의 핀 { $number }개가 다 찹니다
reason-rows-share-none =
    { $noun ->
       *[letter] { $rows }행은 겹치는 글자가 없고, 합쳐서 { $squares }입니다
        [digit] { $rows }행은 겹치는 숫자가 없고, 합쳐서 { $squares }입니다
    }
reason-rows-share-none-left =
    { $noun ->
       *[letter] { $rows }행은 아직 가능한 글자 중 겹치는 것이 없고, 합쳐서 { $squares }입니다
        [digit] { $rows }행은 아직 가능한 숫자 중 겹치는 것이 없고, 합쳐서 { $squares }입니다
    }
reason-pegs-fill-too = 여기에 { $pegs } 핀까지 더하면 암호의 핀 { $number }개가 다 찹니다
reason-count-stays = 목록에 { $added } 핀을 더해도 개수가 늘지 않습니다
reason-count-rises = 목록에 { $added } 핀을 더하면 개수가 { $number }개 늘어납니다
reason-count-rises-by-swap = { $lost } 핀을 빼고 { $added } 핀을 넣으면 개수가 { $number }개 늘어납니다
reason-one-apart-tie = { $rows }행은 { $position }번 자리만 다르고 검정 개수가 같습니다
reason-one-apart-gain = { $rows }행은 { $position }번 자리만 다르고, { $row }행의 검정이 하나 더 많습니다
reason-no-blacks-there-either = 그러면 { $row }행도 그 자리들에는 검정이 없습니다
reason-few-blacks-elsewhere = 나머지 자리에서 검정일 수 있는 { $row }행의 핀은 { $number }개뿐입니다

proof-reason-so = { $reason }. 따라서 { $conclusion }.
proof-so = 따라서 { $conclusion }.
proof-leaves = 이제 { $choices } 핀이 확정됩니다.
proof-leaves-one-each =
    { $noun ->
       *[letter] 글자가 하나씩만 남았으므로 { $facts }.
        [digit] 숫자가 하나씩만 남았으므로 { $facts }.
    }
proof-choice = { $row }행에 따르면 { $copies } 중 정확히 { $number }개가 암호에 있습니다.
proof-squares-taken = { $row }행의 네모 중 { $number }개는 암호에 있는 { $pegs } 핀의 몫입니다.
proof-choice-of-rest = 따라서 그 밖에 { $copies } 중 정확히 { $number }개가 암호에 있습니다.
proof-match-and-tie = { $rows }행은 { $positions }번 자리가 서로 같고, 검정 개수도 같습니다.
proof-no-blacks-elsewhere = { $row }행은 나머지 자리에 검정이 없습니다.
proof-match-and-gain = { $rows }행은 { $positions }번 자리가 서로 같지만, { $row }행의 검정이 { $number }개 더 많습니다.
proof-suppose = 이렇게 가정해 봅시다: { $fact }.
proof-suppose-was-wrong = 이는 모순이므로 { $conclusion }.
break-too-many =
    { $earned ->
        [0] 그러면 { $row }행은 { $pegs } 핀 때문에 { $amount }일 텐데, 실제로는 하나도 없습니다.
       *[other] 그러면 { $row }행은 { $pegs } 핀 때문에 { $amount }일 텐데, 실제로는 { $actual }개뿐입니다.
    }
break-cannot-be-black = 그러면 암호에 { $pegs } 핀이 있는데, { $row }행에서 검정일 수는 없습니다.
break-too-many-whites =
    { $earned ->
        [0] 따라서 { $row }행은 적어도 { $amount }일 텐데, 실제로는 하나도 없습니다.
       *[other] 따라서 { $row }행은 적어도 { $amount }일 텐데, 실제로는 { $actual }개뿐입니다.
    }
break-too-few = 그러면 { $row }행은 { $pegs } 핀에서 나오는 { $amount }뿐일 텐데, 실제로는 { $actual }개입니다.
break-none-left = 그러면 { $row }행은 { $amount }인데도 이를 받을 핀이 남지 않습니다.
break-empty-position = 그러면 { $position }번 자리에 올 수 있는 것이 없습니다.
break-no-room =
    { $room ->
        [0] 그러면 암호에 { $pegs } 핀이 필요한데, 메모대로라면 하나도 들어갈 수 없습니다.
       *[other] 그러면 암호에 { $pegs } 핀이 필요한데, 메모대로라면 { $number }개만 들어갈 수 있습니다.
    }
break-too-many-pegs = 그러면 암호에 { $pegs } 핀이 필요한데, 암호의 핀은 { $number }개뿐입니다.
proof-cases-listed = 쉬운 풀이는 더 없습니다. 모든 암호를 대입해 보면 { $codes }만 맞습니다.
proof-cases = 쉬운 풀이는 더 없습니다. 모든 암호를 대입해 보면 { $facts }.

chance-one-in = { $count }분의 1
chance-nearly-certain = 99% 초과
chance-percent = { $percent }%
signed-guesses =
    { $sign ->
        [plus] +{ NUMBER($size, minimumFractionDigits: 1) }
        [minus] −{ NUMBER($size, minimumFractionDigits: 1) }
       *[none] { NUMBER($size, minimumFractionDigits: 1) }
    }
coach-codes-left = 암호 { $count }개 남음
survey-too-many = 암호가 { $count }개 남았습니다. { $limit }개 이하일 때 목록을 볼 수 있습니다.
survey-one-code = 맞는 암호는 { $code }뿐입니다.
survey-codes = 맞는 암호 { $count }개: { $codes }
wrong-note-disproved = “{ $note }” 메모는 단서와 어긋나서 지웠습니다.
wrong-note-unproved = “{ $note }” 메모는 단서로 증명되지 않아 지웠습니다.

advice-best = 최선은 { $guess }입니다.
advice-estimate = 추정상 최선은 { $guess }입니다.
advice-may-win = 틀려도 암호 { $remaining }개 중 최대 { $worst }개만 남습니다.
advice-cannot-win = 정답은 아니지만 암호 { $remaining }개 중 최대 { $worst }개만 남습니다.
advice-chance = 이 추측으로 남은 기회 안에 이길 확률은 { $chance }입니다.
offer-guess = 넣기
suggestion-only-code = 모든 단서에 맞는 암호는 { $guess }뿐입니다.
suggestion-no-tries =
    { $claim ->
       *[best] 최선은 { $guess }입니다. 다만 남은 기회가 없습니다.
        [best-estimate] 최선은 { $guess }입니다(추정). 다만 남은 기회가 없습니다.
        [probe] { $guess }: 정답은 아니지만 후보를 가장 잘 나눕니다. 다만 남은 기회가 없습니다.
        [probe-estimate] { $guess }: 정답은 아니지만 후보를 가장 잘 나눕니다(추정). 다만 남은 기회가 없습니다.
    }
suggestion-chance =
    { $claim ->
       *[best] 최선은 { $guess }입니다. 이길 확률은 { $chance }입니다.
        [best-estimate] 최선은 { $guess }입니다(추정). 이길 확률은 { $chance }입니다.
        [probe] { $guess }: 정답은 아니지만 후보를 가장 잘 나눕니다. 이길 확률은 { $chance }입니다.
        [probe-estimate] { $guess }: 정답은 아니지만 후보를 가장 잘 나눕니다(추정). 이길 확률은 { $chance }입니다.
    }
suggestion-probe =
    { $claim ->
       *[probe] { $guess }: 정답은 아니지만 후보를 가장 잘 나눕니다. 최대 { $worst }개가 남습니다.
        [probe-estimate] { $guess }: 정답은 아니지만 후보를 가장 잘 나눕니다(추정). 최대 { $worst }개가 남습니다.
    }
suggestion-tries-short =
    { $claim ->
       *[best] 최선은 { $guess }입니다. 최대 { $worst }개가 남지만 기회가 부족합니다.
        [best-estimate] 최선은 { $guess }입니다(추정). 최대 { $worst }개가 남지만 기회가 부족합니다.
    }
suggestion-guesses-to-go =
    { $claim ->
       *[best] 최선은 { $guess }입니다. 최대 { $worst }개가 남고, 앞으로 평균 {
            NUMBER($guesses, minimumFractionDigits: 1) }번 추측하게 됩니다.
        [best-estimate] 최선은 { $guess }입니다(추정). 최대 { $worst }개가 남고, 앞으로 평균 {
            NUMBER($guesses, minimumFractionDigits: 1) }번 추측하게 됩니다.
    }

page-number = { NUMBER($value) }
page-thinking = 생각 중

about-title = Sidemind { $version }
about-summary = 기다리는 동안 즐기는 작은 암호 해독 게임입니다. Amiga 게임 두 가지를 되살렸습니다.
about-wbmind = Sophocles Metsis의 1994년 작품. 글자, 단서 상자, 점프를 물려받았습니다.
about-masterbrain = Tourmaline Software 소속 Dana McPhee의 1988년 작품. 숫자와 Ami를 물려받았습니다.
about-licences = 라이선스
about-licence = Sidemind는 MIT 라이선스를 따르며, 두 게임의 코드나 글은 전혀 담고 있지 않습니다.
about-fonts = 글꼴 Atkinson Hyperlegible Next와 Figtree는 SIL Open Font License를 따릅니다.

challenge-title = 친구에게 문제 내기
challenge-instructions = { $board }에서 쓸 암호를 고르고 ID를 보내세요. ID에는 암호가 드러나지 않습니다.
challenge-your-code = 내 암호
challenge-copy-id = ID 복사

custom-title = 맞춤 보드
custom-positions = 자리
custom-symbols = 기호
custom-tries = 기회
custom-repeats = 중복
custom-repeats-allowed = 허용
custom-repeats-none = 없음
custom-layout = 형식
custom-layout-letters = 글자
custom-layout-digits = 숫자
custom-clues = 단서
custom-clues-standard = 표준
custom-clues-1994 = 1994년식
custom-code-count = { $symbols }에서 나오는 암호는 { NUMBER($count) }개입니다.
custom-play = 시작

play-id-title = 게임 ID로 시작
play-id-field = 게임 ID
play-id-placeholder = XXXX-XXXX
play-id-instructions = ID를 입력하거나, ID가 든 메시지를 통째로 붙여 넣으세요. 그 보드에서 하던 게임은 대체됩니다.
play-id-play = 시작

help-title = 게임 방법
help-goal =
    { $noun ->
       *[letter] ~{ $symbols }~ 중 글자 { $positions }개로 된 숨은 암호를 { $tries }번 안에 찾으세요.
        [digit] ~{ $symbols }~ 중 숫자 { $positions }개로 된 숨은 암호를 { $tries }번 안에 찾으세요.
    }
help-repeats =
    { $noun ->
       *[letter] 같은 글자가 여러 번 나올 수 있습니다.
        [digit] 같은 숫자가 여러 번 나올 수 있습니다.
    }
help-no-repeats =
    { $noun ->
       *[letter] 같은 글자는 두 번 나오지 않습니다.
        [digit] 같은 숫자는 두 번 나오지 않습니다.
    }
help-clues =
    { $noun ->
       *[letter]
            추측하면 제자리에 있는 글자마다 *검정* 네모를 하나, 나머지 중 암호에 있지만 자리가 다른
            글자마다 *하양* 네모를 하나 받습니다. 어느 글자인지는 네모로 알 수 없습니다.
        [digit]
            추측하면 제자리에 있는 숫자마다 *검정* 네모를 하나, 나머지 중 암호에 있지만 자리가 다른
            숫자마다 *하양* 네모를 하나 받습니다. 어느 숫자인지는 네모로 알 수 없습니다.
    }
help-example-heading = 예시
help-example-code = `{ $code }` 숨은 암호
help-example-code-spoken = 암호가 { $code }인 경우
help-example-guess-spoken = { $guess }의 단서는 { $clue }
help-example-one-of-each = { $placed } 핀은 제자리, { $misplaced } 핀은 다른 자리입니다.
help-example-repeats = 암호에 하나씩인 { $first }, { $second } 핀은 한 번씩만 셉니다.
help-example-nothing = 모두 암호에 없습니다.
help-1994-heading = 1994년식 단서
help-1994 =
    이 보드에서 자리가 틀린 글자는, 암호에 있고 어디서도 검정을 받지 않았다면 몇 번을 반복해 쓰든 모두 하양입니다.
help-mouse-heading = 마우스
help-mouse-wbmind =
    글자를 클릭하면 놓이고, 또 클릭하면 다음 자리로 넘어갑니다. 자리를 클릭하면 선택되고, 또 클릭하면 글자가 바뀝니다.
    단서 상자를 클릭하면 단서가 나옵니다.
help-mouse-one-click =
    글자를 클릭하면 놓이고 다음 자리로 넘어갑니다. 자리를 클릭하면 선택되고, 또 클릭하면 글자가 바뀝니다.
    단서 상자를 클릭하면 단서가 나옵니다.
help-mouse-masterbrain =
    숫자를 클릭하면 놓이고 다음 자리로 넘어갑니다. 자리 번호를 클릭하면 그 자리로 돌아갑니다.
    ‘완료’를 클릭하면 단서가 나옵니다.
help-mouse-more =
    { $noun ->
       *[letter]
            어느 핀이든 자리로 끌어다 놓거나 끌어낼 수 있습니다. 이전 행을 클릭하면 다시 씁니다.
            오른쪽 버튼으로 자리를 클릭하면 고정되고, 글자를 클릭하면 제외됩니다.
        [digit]
            어느 핀이든 자리로 끌어다 놓거나 끌어낼 수 있습니다. 이전 행을 클릭하면 다시 씁니다.
            오른쪽 버튼으로 자리를 클릭하면 고정되고, 숫자를 클릭하면 제외됩니다.
    }
help-notes-heading = 메모
help-notes =
    { $noun ->
       *[letter]
            자리의 *?* 표시를 클릭해 메모하세요. 글자를 골라 그 자리에서 빼거나 확정하고,
            암호에 없음 또는 있음으로 표시할 수도 있습니다. 키보드에서는 왼쪽·오른쪽으로 자리를,
            아래·위로 도구를 고르고, Shift와 글자를 함께 누르면 확정합니다. 메모는 도움으로 치지 않습니다.
        [digit]
            자리의 *?* 표시를 클릭해 메모하세요. 숫자를 골라 그 자리에서 빼거나 확정하고,
            암호에 없음 또는 있음으로 표시할 수도 있습니다. 키보드에서는 왼쪽·오른쪽으로 자리를,
            아래·위로 도구를 고르고, Shift와 숫자를 함께 누르면 확정합니다. 메모는 도움으로 치지 않습니다.
    }
help-hints-heading = 힌트
help-hints =
    ‘힌트’를 처음 누르면 어디를 볼지 알려 줍니다. 또 누르면 풀이 한 단계를 보여 주고 메모에 적습니다.
    Esc를 누르면 힌트가 닫힙니다. 힌트를 본 게임은 ‘도움받음’으로 기록되어 연승이 끊깁니다. 그 전에 미리 알려 줍니다.
help-puzzles-heading = 퍼즐
help-puzzles =
    보드 이름을 클릭하고 레벨을 고르세요. 모든 행에 맞는 암호는 하나뿐이고 기회는 한 번입니다.
    내 레벨 이상의 퍼즐을 자력으로 풀면 도장을 하나 받고, 도장 세 개를 모으면 레벨이 오릅니다.
help-daily-heading = 일일 게임
help-daily =
    보드 이름을 클릭하면 다른 보드나, 모두에게 똑같은 오늘의 게임을 고를 수 있습니다.
    이름 옆에 점이 있으면 오늘의 게임이 기다리고 있다는 뜻입니다.
help-jobs-heading = 작업
help-jobs =
    설정에서 *오래 걸리는 명령 추적* 항목을 켜면 기다리는 명령이 모두 보드 위에 표시됩니다.
    명령 앞에 `sidemind run`을 붙여도 됩니다.

help-keys-heading = 키
help-key-symbols-does = 놓고 넘어가기
help-key-left-right = 왼쪽, 오른쪽
help-key-left-right-does = 자리 이동
help-key-down-up = 아래, 위
help-key-down-up-does =
    { $noun ->
       *[letter] 글자 바꾸기
        [digit] 숫자 바꾸기
    }
help-key-backspace = Backspace
help-key-backspace-does = 지우기
help-key-enter = Enter
help-key-enter-does = 단서 받기
help-key-space = Space
help-key-space-does = 자리 고정
key-ctrl = Ctrl
key-shift = Shift
help-key-escape = Esc
help-key-escape-does = 뒤로 또는 최소화
help-key-menus = Alt+{ menu-project-key }, { menu-game-key }, { menu-view-key }
help-key-menus-does = 메뉴 열기
help-key-global-does = 창 부르기, 숨기기

reasons-title = 풀이
reasons-now-possible = 남은 후보: { $codes }

review-title = 복기
review-skill = 실력(100점 만점)
review-skill-estimated = 실력(추정)
review-luck = 운(추측 횟수)
review-key-move = { $row }행이 승부처였습니다.
review-well-played = 잘했습니다.
review-well-played-so-far = 여기까지는 잘했습니다.
review-try-again = 여기서부터 다시 하기
review-code = `{ $code }` 정답 암호
review-select-row = 행을 고르면 네모가 나온 이유를 보여 줍니다.
review-bar-title = { $before }개에서 { $after }개로
review-bar-left = { NUMBER($count) } 남음
review-bar-solved = 해결

trace-nothing = 암호 { $code } 기준: 어느 핀도 암호에 없습니다.
trace-blacks = 암호 { $code } 기준: { $blacks }번 핀이 검정입니다.
trace-whites = 암호 { $code } 기준: { $whites }번 핀이 하양입니다.
trace-both = 암호 { $code } 기준: { $blacks }번 핀이 검정, { $whites }번 핀이 하양입니다.

verdict-gave-up-win = { $best } 쪽이면 확실했던 승리를 { $guess } 때문에 놓쳤습니다.
verdict-lower-chance = 이길 확률이 { $guess } 쪽은 { $chance }, { $best } 쪽은 { $bestChance }입니다.
verdict-missed-only-code = 단서에 맞는 암호는 { $best }뿐이었습니다.
verdict-wasted-last-try = 마지막 기회였는데, { $guess } 추측은 정답일 수 없었습니다.
verdict-nothing-new = { $guess }에서는 새로 알 것이 없었습니다. { $best } 쪽은 암호를 최대 { $bestCount }개만 남깁니다.
verdict-leaves-more =
    { $guess } 쪽은 암호가 { $count }개까지 남을 수 있지만, { $best } 쪽은 최대 { $bestCount }개입니다.
verdict-ruled-out = { $best } 쪽은 정답일 수 있었지만, { $guess } 쪽은 { $row }행 때문에 불가능했습니다.
verdict-contradicts =
    { $guess } 추측은 { $row }행과 어긋납니다. 그 암호라면 { $row }행은 { $clue } 대신 { $supposed }입니다.
verdict-fewer-groups =
    암호 { $codes }개를 { $guess } 쪽은 { $groups }묶음으로, { $best } 쪽은 { $bestGroups }묶음으로 나눕니다.
verdict-harder-to-tell = { $best } 뒤에 남는 암호들이 구별하기 더 쉽습니다.
verdict-saves = { $best } 쪽이 추측을 평균 { NUMBER($guesses, minimumFractionDigits: 1) }번 아낍니다.
verdict-saves-estimate = { $best } 쪽이 추측을 평균 약 { NUMBER($guesses, minimumFractionDigits: 1) }번 아낍니다.
verdict-only-code = 하나 남은 암호였습니다.
verdict-perfect-probe = 완벽한 탐색입니다.
verdict-good-probe = 좋은 탐색입니다.
verdict-best = 최선의 수입니다.
verdict-best-estimate = 추정상 최선의 수입니다.
verdict-cracked = 해독했습니다.
verdict-good = 좋은 추측입니다.
verdict-fair-clue = 무난한 단서.
verdict-lucky-clue = 운 좋은 단서, { $guesses }.
verdict-unlucky-clue = 운 나쁜 단서, { $guesses }.
verdict-biggest-cut =
    { $row }행에서 가장 많이 알아냈습니다. { $guess } 덕분에 암호가 { $before }개에서 { $after }개로 줄었습니다.

settings-title = 설정
settings-group-play = 게임
settings-group-window = 창
settings-group-jobs = 작업
switch-coach = 코치
switch-coach-description = 남은 암호를 세고, 추측과 어긋나는 행을 표시합니다. 게임은 ‘도움받음’으로 기록됩니다.
switch-advanceAfterPick = 고르면 바로 넘어가기
switch-advanceAfterPick-description = 클릭 한 번으로 글자를 놓고 넘어갑니다.
switch-amiEverywhere = 모든 보드에서 Ami의 한마디
switch-amiEverywhere-description = MasterBrain 외의 보드에도 나옵니다.
switch-amiSpeaks = Ami가 소리 내어 말하기
switch-amiSpeaks-description = 시스템 음성을 사용합니다.
switch-alwaysOnTop = 항상 위에 표시
switch-alwaysOnTop-description = 다른 창 위에 떠 있습니다.
switch-everyWorkspace = 모든 작업 공간에 표시
switch-everyWorkspace-description = 작업 공간을 바꿔도 따라옵니다.
switch-overFullScreen = 전체 화면 앱 위에 표시
switch-overFullScreen-description = Dock 아이콘이 숨겨집니다.
switch-comeAndGo = 작업에 맞춰 나타나고 숨기
switch-comeAndGo-description = 긴 작업은 이름과 시간이 적힌 얇은 줄을 띄웁니다. 키보드를 가져가지 않습니다.
switch-followDownloads = 다운로드 추적
switch-followDownloads-description = 브라우저가 다운로드 폴더에 받는 파일을 작업으로 표시합니다.
switch-chime = 작업이 끝나면 알림음
switch-chime-description = 성공하면 올라가는 음, 실패하면 내려가는 음이 납니다.

shortcut-page-title = 전역 단축키
shortcut-page-summary = 어느 앱에서든 창을 숨기고, 바로 입력할 수 있게 다시 불러옵니다.
shortcut-page-field = 바꾸려면 새 키를 누르세요
shortcut-page-off = 꺼짐
shortcut-page-desktop-keys = 데스크톱에서 키를 따로 지정한다면 `sidemind toggle` 명령을 연결하세요.
shortcut-page-default = 기본값
shortcut-page-turn-off = 끄기
shortcut-page-in-use = 그 키는 Sidemind가 이미 ‘{ $command }’에 쓰고 있습니다.

statistics-title = 통계
statistics-empty = 게임을 마치면 여기에 표시됩니다.
statistics-board = 보드
statistics-puzzles = 퍼즐
statistics-played = 플레이
statistics-won = 승리
statistics-streak = 연승
statistics-unaided = 자력
statistics-level = 레벨(총 { $top })
statistics-only-unaided = 아래에는 자력으로 한 첫 도전만 집계됩니다.
statistics-best-streak = 최다 연승
statistics-daily-streak = 연속 일수
statistics-daily-streak-value = { $current } (최고 { $best })
statistics-average = 내 평균
statistics-average-value = 추측 { NUMBER($guesses, minimumFractionDigits: 2) }번
statistics-fastest = 최단 시간 승리
statistics-time = 플레이 시간
statistics-best-level = 최고 레벨
statistics-solved-with-hints = 힌트로 해결
statistics-missed = 오답
statistics-assisted = 도움받음
statistics-given-up = 포기
statistics-abandoned = 중단
statistics-replayed = 재도전
statistics-guesses-heading = 걸린 추측 횟수
statistics-no-wins = 자력으로 이기면 여기에 표시됩니다.
statistics-no-unaided-wins = 지금까지의 승리는 도움받았거나 재도전한 것입니다. 차트에는 자력 승리만 들어갑니다.
statistics-skill-heading = 실력 변화
statistics-kept-out-heading = 집계에서 빠진 게임
statistics-recent-heading = 최근 게임
statistics-tag-daily = 일일
statistics-tag-assisted = 도움받음
statistics-tag-replayed = 재도전

chart-guesses-spoken =
    추측 횟수별 승리: { $wins }. 최선일 때 { NUMBER($par, minimumFractionDigits: 2, maximumFractionDigits: 2) }
chart-guesses-spoken-no-par = 추측 횟수별 승리: { $wins }.
chart-wins = { $guesses }번 만에 { NUMBER($count, useGrouping: 0) }승
chart-par = 최선 { NUMBER($par, minimumFractionDigits: 2, maximumFractionDigits: 2) }
chart-thousands = { $count }k
chart-skill-spoken = 실력, 오래된 순: { $skills }

window-wayland-limits = Wayland에서는 창을 맨 위에 띄우거나 점프할 수 없습니다. XWayland가 필요합니다.
window-jump-refused = 이 데스크톱은 창을 직접 배치하므로 점프를 허용하지 않았습니다.
window-jumped-to-corner = 다음 모서리로 점프했습니다
window-jumped-to-monitor = 모니터 { $count }대 중 { $number }번으로 점프했습니다

job-elapsed = { $elapsed }
job-needs-you = 응답 대기 중
job-on-time = { $elapsed } / 약 { $usual }
job-overdue = { $elapsed }, 지연(평소 { $usual })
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
        [passed] { $duration } 만에 성공
        [failed] { $duration } 후 실패(코드 { $exitCode })
        [interrupted] { $duration } 후 중단
        [stopped] { $duration } 후 일시 정지
        [finished] { $duration } 만에 완료
       *[lost] { $duration } 후 연결 끊김
    }
job-label-and-result =
    { $how ->
        [passed] { $label }, { $duration } 만에 성공
        [failed] { $label }, { $duration } 후 실패(종료 코드 { $exitCode })
        [interrupted] { $label }, { $duration } 후 중단
        [stopped] { $label }, { $duration } 후 일시 정지
        [finished] { $label }, { $duration } 만에 완료
       *[lost] { $label }, { $duration } 후 연결 끊김
    }
job-ended-during-play =
    { $how ->
        [passed] 작업이 { $duration } 만에 성공했습니다. Esc를 누르면 하던 일로 돌아갑니다.
        [failed] 작업이 { $duration } 후 실패했습니다(종료 코드 { $exitCode }). Esc를 누르면 하던 일로 돌아갑니다.
        [interrupted] 작업이 { $duration } 후 중단되었습니다. Esc를 누르면 하던 일로 돌아갑니다.
        [stopped] 작업이 { $duration } 후 일시 정지되었습니다. Esc를 누르면 하던 일로 돌아갑니다.
        [finished] 작업이 { $duration } 만에 완료되었습니다. Esc를 누르면 하던 일로 돌아갑니다.
       *[lost] { $duration } 후 작업과 연결이 끊겼습니다. Esc를 누르면 하던 일로 돌아갑니다.
    }
job-asks-during-play = 작업이 응답을 기다립니다. Esc를 누르면 하던 일로 돌아갑니다.

job-dismiss = 닫기
job-go-to = 이동
ticker-play = 플레이
ticker-quiet = 한 시간 동안 조용히
job-progress-bar = 진행률
job-end-time = 종료 시각
jobs-title = 작업
jobs-earlier = 오늘 앞서 끝난 작업
jobs-dismiss-all = 결과 모두 닫기
jobs-other-ways =
    명령 하나만 추적하려면 앞에 `sidemind run`을 붙이세요. 이미 시작된 명령은 `sidemind watch` 뒤에 이름을 적으세요.
    설정에서 다운로드도 추적할 수 있습니다.
jobs-downloads-unreadable = 다운로드 폴더를 추적할 수 없습니다: { $cause }.

store-cannot-save = 저장할 수 없습니다: { $cause }. 게임은 계속할 수 있습니다.
store-file-newer = { $file } 파일은 더 새로운 Sidemind에서 만든 것이라 여기에는 저장하지 않습니다.
store-file-unreadable = { $file } 파일을 읽을 수 없어 여기에는 저장하지 않습니다({ $cause }).
store-file-set-aside = { $file } 파일이 손상되어 따로 옮겨 두었습니다: { $cause }.
store-file-mistake = { $file }: { $cause }. 읽을 수 있는 부분은 사용합니다.
store-copy-unreadable = { $file } 파일의 게임은 사용하지 않습니다: { $cause }.
store-file-stuck = { $file } 파일이 손상되었고 옮길 수도 없어 여기에는 저장하지 않습니다.
store-cannot-add-to-history = 기록에 추가할 수 없습니다: { $cause }.
store-cannot-add-to-file = { $file }에 추가할 수 없습니다: { $cause }.

left-out-unreadable = 기록 중 { $count }줄을 읽지 못했습니다.
left-out-newer = 더 새로운 Sidemind의 기록 { $count }건은 보관하지만 집계하지 않습니다.

exchange-games = 게임 { $games }개
exchange-games-and-puzzles = 게임 { $games }개와 퍼즐 { $puzzles }개
export-done = 내보내기 완료: { $records }.
exchange-leaves-out-newer = 더 새로운 Sidemind의 기록 { $count }건은 제외합니다.
export-too-large = 500 MB가 넘어 가져올 수 없습니다. 대신 history.jsonl과 puzzles.jsonl을 복사하세요.
export-no-folder = 데이터 폴더 { $folder } 경로가 없어 아무것도 내보내지 않았습니다.
export-cannot-write = { $file } 파일에 쓸 수 없습니다: { $cause }.
export-would-lose = 기록 { $count }건이 사라지므로 { $file } 파일을 바꾸지 않았습니다.
export-import-first = 먼저 가져오거나 다른 이름을 고르세요.
export-import-json-first = 먼저 그 기록의 JSON을 가져오거나 다른 이름을 고르세요.
export-over-other-file = { $file } 파일은 Sidemind가 읽을 수 있는 { $format } 내보내기가 아니어서 바꾸지 않았습니다.
import-done = 가져오기 완료: { $records }.
import-done-updated = 가져오기 완료: { $records }. { NUMBER($updated, useGrouping: 0) }개는 갱신했습니다.
import-done-known = 가져오기 완료: { $records }. { NUMBER($known, useGrouping: 0) }개는 이미 있습니다.
import-done-updated-known =
    가져오기 완료: { $records }. { NUMBER($updated, useGrouping: 0) }개는 갱신했고,
    { NUMBER($known, useGrouping: 0) }개는 이미 있습니다.
import-refused = { $file } 파일을 가져올 수 없습니다: { $cause }.
import-wrong-line = { $line }번째 줄: { $cause }.

export-over-own-file = Sidemind가 쓰는 파일입니다
import-is-not-a-file = 파일이 아닙니다
import-is-too-large = 500 MB보다 큽니다
import-is-empty = 비어 있습니다
import-is-not-text = UTF-8 텍스트도, 바이트 순서 표시가 있는 UTF-16도 아닙니다
import-is-csv = CSV로 내보낸 파일이며, JSON만 가져올 수 있습니다
import-is-saved-games = 끝나지 않은 게임이 담긴 파일입니다. 데이터 폴더에 games-copy.json 이름으로 넣으세요
import-has-no-games = games: 필드가 없습니다
import-not-a-list = { $field }: 목록이 아닙니다
import-wrong-game = { $number }번째 게임: { $cause }
import-wrong-puzzle = { $number }번째 퍼즐: { $cause }
json-cut-short = 올바른 JSON이 아닙니다(중간에 잘림)
json-mistake = 올바른 JSON이 아닙니다({ $line }번째 줄에 오류)
json-spare-comma = 올바른 JSON이 아닙니다({ $line }번째 줄에 불필요한 쉼표)
json-too-deep = 중첩이 { $depth }단계를 넘습니다
json-no-game = 게임이 아닌 내용이 { $characters }자 있습니다
format-no-version = 형식 버전이 없습니다
format-newer = 더 새로운 Sidemind에서 만든 것입니다(형식 { $version })
format-unknown = { $version }번 형식은 없습니다
setting-unknown = 그 위치에는 { $name } 설정이 없습니다
setting-wrong-value = { $name }에는 { $value } 값을 쓸 수 없습니다
rule-is-wrong = { $number }번째 규칙이 1~200자의 텍스트가 아닙니다

record-unfinished = 끝나지 않았습니다
record-wrong-board = 보드: { $cause }
record-wrong-moves = 수순이 규칙에 어긋납니다
record-wrong-outcome = 수순이 “{ $outcome }” 결과로 끝나지 않습니다
record-wrong-puzzle-id = 퍼즐 ID { $id }의 검증에 실패했습니다
record-wrong-level = { $id } 퍼즐은 { $level }레벨이 아니라 { $idLevel }레벨입니다

puzzle-id-fails-check = 퍼즐 ID에 오타가 있어 검증에 실패했습니다.

solver-no-memory = 풀이 엔진이 메모리를 확보하지 못했습니다. ulimit -v 같은 제한이 너무 낮을 수 있습니다.

cause-folder-not-private = { $folder } 폴더가 본인 전용이 아닙니다. 삭제하고 다시 시도하세요.

hook-switch = 오래 걸리는 명령 추적
hook-switch-description = { $file }에 넣는 한 줄로, 새로 여는 모든 { $shell } 터미널에서 작동합니다.
hook-looking = Sidemind가 셸을 찾고 있습니다.
hook-no-shell = 셸이 bash, zsh, fish, PowerShell 중 하나여야 합니다.
hook-offer = { $shell } 시작 파일에 한 줄을 넣으면 명령이 오래 걸릴 때 Sidemind가 나타납니다.
offer-hook = 켜기
hook-switched-on = 새로 여는 터미널부터 오래 걸리는 명령이 여기에 표시됩니다. 설정에서 되돌릴 수 있습니다.
hook-switched-off = 새 터미널은 이제 명령을 알리지 않습니다.
jobs-hook-is-on = 실행 중인 작업이 없습니다. { $shell }에서 오래 걸리는 명령은 여기와 보드 위에 표시됩니다.
jobs-hook-is-off = Sidemind는 오래 걸리는 명령을 여기와 보드 위에 표시할 수 있습니다.
jobs-install-hook = 터미널에서 `sidemind init --install` 명령을 실행해도 됩니다.
jobs-turn-hook-on = 설정에서 켜기
ignore-job = 추적 안 함
ignore-heading = 추적하지 않는 명령
ignore-remove-rule = { $rule } 다시 추적
ignore-rule-added = 첫머리가 “{ $rule }”인 명령은 추적하지 않습니다. 설정에서 되돌릴 수 있습니다.
ignore-rule-removed = 첫머리가 “{ $rule }”인 명령을 다시 추적합니다.
ignore-only-this = 그 작업을 목록에서 뺐습니다. 비슷한 작업은 계속 표시됩니다.
ignore-job-gone = 그 작업은 이미 사라졌습니다.
ignore-cannot-save = ignored.json에 규칙을 저장할 수 없습니다: { $cause }.

hook-unknown-shell = 훅은 bash, zsh, fish, PowerShell용만 있습니다.
hook-cannot-change = { $file } 파일을 바꿀 수 없습니다: { $cause }.
hook-not-loaded = 훅이 { $file } 파일에 있지만 새 셸이 거기까지 읽지 않습니다. 그 앞에 exec, exit, return이 있는지 확인하세요.
hook-cannot-ask = { $program }에 프로필 위치를 물어볼 수 없습니다: { $cause }.
hook-execution-policy = PowerShell 실행 정책이 { $policy }이므로 훅이 실행되지 않습니다. 허용하는 명령: { $remedy }
hook-old-bash =
    훅에는 bash 4.4 이상이 필요한데 { $program } 버전은 { $version }입니다. zsh나 새 bash로 셸을 바꾸세요.
