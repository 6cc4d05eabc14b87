### Japanese (日本語).
### This translation is model-made and has not been reviewed by a native speaker.
###
### Glossary: code 暗号 (codes that still fit: 候補), peg ピン, row 行, position 位置, square 印, black 黒, white 白,
### clue 判定, guess 予想 (counted in 手), try 手 / 手数, board ボード, puzzle パズル, hint ヒント, note メモ,
### job ジョブ, streak 連勝, out 暗号にない (the tool: なし; to cross off: 除外), mark ポイント, coach コーチ,
### unaided 自力, assisted 補助あり, symbol 記号, probe 探り手, Ami アミ.
###
### Address: polite です・ます, without pronouns. Ami speaks casually. Proofs use the plain である style, so that
### their clauses can be joined. A sentence is never broken across lines, since a break shows as a space.

language-name = 日本語
settings-language = 言語
language-system = システムと同じ
language-offer = Sidemindは日本語でも使えます。
language-offer-accept = 日本語にする
language-offer-decline = 英語のまま
about-translations = 翻訳は言語モデルによるもので、母語話者の確認は受けていません。

verbatim = { $text }

cause-disk-full = ディスクがいっぱいです
cause-quota = ディスクの割り当て容量を使い切っています
cause-read-only = ディスクが読み取り専用です
cause-permission = アクセス権がありません
cause-missing = ファイルやフォルダーが見つかりません
cause-folder = 対象がフォルダーです
cause-file-in-the-way = 同じ場所に別のファイルがあります

board-custom = カスタム { $positions }×{ $symbols }
board-with-symbols = { $title } { $symbols }
board-tries = { $count }手まで
board-no-repeats = 重複なし
board-1994-clues = 1994年式の判定
board-full-name = { $parts }
board-wbmind = WBMind
board-masterbrain = MasterBrain
board-bulls-and-cows = ヒット&ブロー
board-out-of-range =
    { $measure ->
        [positions] 位置の数は{ $min }～{ $max }です。{ $value }にはできません。
        [symbols] 記号の種類は{ $min }～{ $max }です。{ $value }にはできません。
       *[tries] 手数は{ $min }～{ $max }です。{ $value }にはできません。
    }
board-too-few-symbols = 重複なしで位置が{ $positions }個なら、記号は{ $positions }種類以上必要です。

code-unknown-symbol = { $symbol }はこのボードにありません。使えるのは{ $symbols }です。
code-repeats = { $symbol }が重複しています。このボードは重複なしです。
code-wrong-length = { $code }は{ $count }文字ですが、このボードは{ $positions }文字です。
clue = 黒{ $black }・白{ $white }
clue-means = 位置も正しい：{ $black }個。暗号にあるが位置違い：{ $white }個。どのピンかは印ではわかりません。
played-row = { $number }手目：{ $guess }、{ $clue }
game-is-over = このゲームは終了しています。
guess-already-played = { $guess }は{ $row }行目で予想済みです。
result-won = { $guesses }手で解読
result-lost = 手数切れ
result-gave-up = 降参
result-abandoned = 放棄

id-wrong-length = ゲームIDは英数字8文字ですが、これは{ $count }文字です。パズルIDは10文字です。
id-wrong-character = ゲームIDに{ $character }は使われません。
id-typo = ゲームIDに入力ミスがあり、検証に通りません。

history-unreadable = 履歴を読み込めません：{ $cause }。

new-game = 新規ゲーム
next-puzzle = 次のパズル
hint = ヒント
best-guess = 最善手
give-up = 降参
share = 共有
open-review = 振り返り
open-reasons = 解説
jump = ジャンプ
back = 戻る

menu-project = アプリ
menu-game = ゲーム
menu-view = 表示
menu-item-that-asks = { $name }…
menu-statistics = 成績
menu-jobs = ジョブ
menu-history = エクスポートとインポート
menu-export-json = JSONでエクスポート
menu-export-csv = CSVでエクスポート
menu-import = インポート
menu-help = 遊び方
menu-about = このアプリについて
menu-install-command = sidemindコマンドをインストール
menu-minimise = 最小化
menu-quit = 終了
menu-difficulty = 難易度
menu-alphabet = { $symbols }（{ $count }種類）
menu-custom-board = カスタムボード
menu-daily = デイリーゲーム
menu-puzzles = パズル
menu-you-hide = アミに出題
menu-row = 行
menu-undo = 元に戻す
menu-redo = やり直す
menu-clear-row = 行をクリア
menu-reuse = 前の行を再利用
menu-take-notes = メモを取る
menu-cross-off = 記号を除外
menu-clear-notes = メモをクリア
menu-list-codes = 残りの候補を表示
menu-sharing = 共有
menu-copy-id = ゲームIDをコピー
menu-challenge = 友だちに出題
menu-play-id = ゲームIDで遊ぶ
menu-roll-up = 折りたたむ
menu-size = サイズ
menu-percent = { $size }%
menu-theme = テーマ
menu-shortcut = グローバルショートカット
menu-settings = 設定
theme-system = システムに合わせる
theme-light = ライト
theme-dark = ダーク
theme-workbench = Workbench
tray-show = 表示

mac-edit = 編集
mac-cut = カット
mac-copy = コピー
mac-paste = ペースト
mac-select-all = すべてを選択
mac-hide = Sidemindを非表示
mac-hide-others = ほかを非表示
mac-show-all = すべてを表示
mac-services = サービス

strip-choose-board = ゲームを選ぶ
strip-may-repeat = 重複あり
games-title = ゲーム一覧
games-new = 未プレイ
games-started = プレイ中
games-played = プレイ済み
games-not-solved = 未解決
games-boards = 暗号を解く
games-no-time = ベストタイムなし
games-climb = 間違えるまで難しくなる
# Right for any number.
games-best = ベスト { $best }
# Right for any number.
games-marks = { $needed }ポイント中{ $marks }ポイント
# Right for any number.
games-week = 過去7日間の自力クリア：{ $wins }回
games-due-back = 間違えたパズルに再挑戦
strip-daily-waiting = 今日のデイリーゲームが届いています
strip-more-games = パズル、デイリーゲーム、ほかのボード
strip-other-jobs = ほかのジョブを表示
strip-other-jobs-failed = ほかのジョブを表示（1件は成功しませんでした）
bar-job-failed = 失敗

area-game = ゲーム
area-board = ボード
position = 位置{ $number }
position-empty = 空き
position-held = { $symbol }、固定中
notes-cell = メモ{ $number }
reuse-row = { $number }行目を再利用
row-contradicts = 今の予想と矛盾
revealed-code = 暗号：{ $code }
revealed-code-caption = 暗号
check-guess = 予想を判定
masterbrain-done = 決定
masterbrain-ready = 開始
try-count = { $number }/{ $tries }手目
footer-codes-left = 残り{ $count }通り
thousands = { NUMBER($thousands, useGrouping: "false") }k
game-skill = 腕前{ $skill }点。
with-full-stop = { $words }。

how-to-start = 予想を入力してEnterを押します。ルールはF1で。
teach-start = 隠された暗号を当てましょう。右の文字をクリックするか、キーで入力します。
teach-move-on = もう一度{ $letter }をクリックすると次へ進みます。キー入力もできます。
teach-submit = 左の判定欄をクリックするかEnterを押すと、判定が出ます。
teach-answer = 行の左の矢印をクリックするかEnterを押すと、答え合わせができます。
teach-squares = 黒：文字も位置も正解。白：文字は正解で位置違い。
teach-1994 = 1994年式の判定では、重複した文字の数え方が違います。詳しくは「遊び方」へ。
click-twice = 文字を2回クリックすると次へ進みます。
offer-advance = 選ぶたびに次へ進む
offer-learn = 1分で覚える

row-incomplete = 位置{ $positions }がまだ空いています。先にすべて埋めてください。
hold-empty =
    { $noun ->
       *[letter] 固定する前に、位置{ $position }に文字を入れてください。
        [digit] 固定する前に、位置{ $position }に数字を入れてください。
    }
nothing-to-reuse = 再利用できる行がまだありません。
nothing-to-undo = 元に戻せる操作はありません。判定済みの予想は取り消せません。
nothing-to-redo = やり直せる操作はありません。
no-such-position = このボードの位置は{ $positions }個だけです。
no-such-board = そのボードはありません。
only-when-guessing = 自分が予想するときの操作です。先に「戻る」を押してください。
review-too-early = 振り返りは、ゲームを終えてから見られます。
held-back = ボードにないキーが{ $keys }回押されたため保留しました。Enterで{ $guess }を判定します。

coach-rules-out = { $guess }は{ $row }行目と矛盾します。それでも試すなら、もう一度判定してください。
warn-abandon = { $guesses }手進めたゲームを放棄します。続けるには、もう一度操作してください。
warn-abandon-streak = { $guesses }手進めたゲームを放棄し、{ $streak }連勝が止まります。続けるには、もう一度操作してください。
warn-abandon-daily-streak = { $guesses }手進めたゲームを放棄し、デイリー{ $streak }連勝が止まります。続けるなら、もう一度どうぞ。
warn-hint-streak = ヒントを使うと{ $streak }連勝が止まります。使うなら、もう一度押してください。
warn-hint-daily-streak = ヒントを使うとデイリー{ $streak }連勝が止まります。使うなら、もう一度押してください。
warn-hint-daily = ヒントを使うと今日のゲームは補助ありになります。使うなら、もう一度押してください。
warn-hint-mark = ヒントを使うとこのパズルではポイントが入りません。使うなら、もう一度押してください。
warn-coach = コーチを使うとこのゲームは補助ありになり、連勝が途切れます。続けるなら、もう一度押してください。
warn-give-up = 降参するとこのゲームは終わり、暗号が表示されます。続けるなら、もう一度押してください。
warn-give-up-streak = 降参するとこのゲームと連勝（{ $streak }）が終わります。続けるなら、もう一度押してください。
warn-quit-unsaved = 直近の手を保存できず、終了すると失われます。もう一度選ぶと終了します。

end-won = { $guesses }手で解読。
end-won-unaided = { $guesses }手で自力解読。
end-won-streak = { $guesses }手で自力解読。{ $streak }連勝です。
end-won-daily-streak = { $guesses }手で自力解読。デイリー{ $streak }連勝です。
end-won-assisted = { $guesses }手で解読（補助あり）。
end-won-replay = { $guesses }手で解読（再挑戦）。
end-won-practice = { $guesses }手で解読（練習）。
end-record-guesses = 最少手数を更新しました。
end-record-time = 最速記録を更新しました。
end-lost = 手数切れです。暗号は{ $code }でした。
end-gave-up = 降参しました。暗号は{ $code }でした。
end-abandoned = 放棄しました。暗号は{ $code }でした。
back-to-unfinished = 途中だったゲームに戻りました。

win-cracked = { $guesses }手で解読
win-solved = 正解
win-level = レベル{ $level }に到達！
win-unaided = 自力
win-assisted = 補助あり
win-replay = 再挑戦
win-late = ミスの後
win-streak = { $streak }連勝
win-daily-streak = { $streak }日連続
win-record-guesses = 最少手数
win-record-time = 最速記録
win-marks-to-go = 次のレベルまであと{ $count }ポイント。

daily-title = 今日の{ $board }
daily-short-title = デイリー
daily-dealt = 今日のゲームです。暗号は全員共通で、記録は1回だけです。
daily-played = 今日のゲームはプレイ済みです。明日また新しく届きます。
daily-next = 次のデイリーは午前0時です。
daily-unfinished = これは以前の続きです。今日の分は、もう一度「デイリーゲーム」を選んでください。
daily-needs-preset = カスタムボードにデイリーゲームはありません。先に既定のボードを選んでください。
practice-title = 練習 { $board }
practice-short-title = 練習
practice-new-code = 新しい暗号です。練習は記録されません。
practice-fitting-code = 同じ判定に合う、新しい暗号です。練習は記録されません。
practice-same-code = 判定に合うものがほかにないため、暗号は同じです。練習は記録されません。

retry-same = 前回も{ $guess }でした。
retry-better = { $guess }は前回の{ $old }より良い手です。
retry-worse = { $guess }は前回の{ $old }より悪い手です。
retry-alike = { $guess }は前回の{ $old }とほぼ互角です。
retry-safer = 勝率が上がりました。
retry-riskier = 勝率が下がりました。
retry-saves = 平均で{ NUMBER($guesses, minimumFractionDigits: 1) }手減ります。
retry-costs = 平均で{ NUMBER($guesses, minimumFractionDigits: 1) }手増えます。
retry-ruled-out = 今回の手は{ $row }行目と矛盾します。

puzzle-title = パズル
puzzle-level = レベル{ $level }
puzzle-rules = すべての行に合う暗号は1つだけ。黒：位置も正解。白：暗号にあるが位置違い。
puzzle-introduction = パズルです。条件に合う唯一の暗号を答えてください。
puzzle-one-try = 解答は1回
puzzle-uncounted = 記録対象外
puzzle-missed = { $guess }だと{ $row }行目は{ $clue }になります。記録なしでもう一度どうぞ。
offer-reasons = 解説を見る
puzzle-end =
    { $ending ->
       *[unaided] 自力で正解。
        [assisted] 補助ありで正解。
        [late] ミスの後に正解。
        [unsolved] 暗号は{ $code }でした。
    }
puzzle-replay = 再挑戦は記録されません。
puzzle-your-level = 現在レベル{ $level }、{ $marks }/{ $needed }ポイント。
puzzle-new-level = レベル{ $level }に到達しました。
puzzle-enter-deals = Enterで次の問題へ。
climb-title = クライム
climb-new = 再挑戦
climb-rules = 解くたびに上へ進みます。1回のミスで終了です。スキップは1回使えます。
climb-no-hints = クライムは自力で解いた数を競うため、ヒントはありません。
climb-skip-used = このクライムのスキップは使用済みです。
climb-missed = { $guess }だと{ $row }行目は{ $clue }になります。
# Right for any number.
climb-solved = 正解：{ $solved }
# Right for any number.
climb-best = 最高：{ $best }
# Right for any number.
climb-score = スコアは{ $solved }、最高は{ $best }です。
climb-skipped = スキップ済み
climb-over = クライム終了
climb-is-over = クライムは終了しました。
climb-enter-starts = Enterで新しいクライムを始めます。
warn-climb-skip = 1回だけのスキップを使います。続けるには、もう一度操作してください。
# Right for any number.
warn-climb-give-up = スコア{ $solved }でクライムが終了します。よければ、もう一度操作してください。
# Right for any number.
share-climb = Sidemind クライム · 正解：{ $solved }
# Right for any number.
share-climb-so-far = Sidemind クライム · ここまでの正解：{ $solved }

daily-puzzle-title = デイリーパズル
menu-level = { $level }：{ $name }
level-lock = { $positions }桁のダイヤル錠
level-larger = { $symbols }種類からピン{ $positions }個
ladder-marks = 次のレベルへ：{ $needed }ポイント中{ $marks }ポイント
puzzle-comes-back = 数日前に間違えたパズルです。シャッフルして、もう一度出題します。
puzzle-daily-streak = デイリー{ $streak }連勝です。
share-daily-puzzle-heading =
    { $ending ->
       *[unaided] Sidemind デイリーパズル { $date } · レベル{ $level } · 自力で正解
        [assisted] Sidemind デイリーパズル { $date } · レベル{ $level } · 補助ありで正解
        [late] Sidemind デイリーパズル { $date } · レベル{ $level } · ミスの後に正解
        [unsolved] Sidemind デイリーパズル { $date } · レベル{ $level } · 未解決
    }
share-streak = 連勝：{ $streak }日
statistics-techniques = テクニック
statistics-technique = テクニック
statistics-technique-met = 出題
statistics-technique-unaided = 自力

lesson-title = レッスン
lesson-introduction = レッスン：{ $name }。{ $text }条件に合う唯一の暗号を答えてください。
lesson-free-tries = 何度でもOK
lesson-first-rules = 「?」に隠れた3文字は？右の文字をクリックしてください。同じ文字が重なることもあります。
lesson-missed = { $guess }だと{ $row }行目は{ $clue }になります。もう一度どうぞ。
lesson-solved = 正解、暗号は{ $code }です。Enterで次のステップへ。
lesson-shown = 暗号は{ $code }でした。Enterで次のステップへ。
lesson-skip = スキップ
lesson-go-on = 次へ
lesson-empty-row = 行の横にある灰色の欄が、その行の判定です。欄が空なら、その行の文字はどれも暗号に含まれません。
lesson-count-blacks =
    黒の印1個は、正しい位置にある文字が1個あるという意味です。どの文字かはわかりません。つまり黒がない行では、どの文字も正しい位置にありません。
lesson-count-squares = 行に並ぶ文字の1つ1つがピンです。暗号のピン1つにつき、同じ文字のピン1つに印が付きます。印が付いたはずのピンを見つけましょう。残りのピンの相手は、もう暗号にありません。
lesson-no-whites = 白がない行の印は、すべて黒です。その行に1つしかない文字は、正しい位置にあるか、暗号にないかのどちらかです。
lesson-add-rows =
    共通の文字がない行どうしでは、印はそれぞれ別のピンによるものです。印の合計が暗号の長さに達すれば、それらの行にない文字はどれも暗号にありません。
lesson-one-of =
    各行からは、文字のリストと、そのうち暗号にある個数がわかります。2つのリストを比べましょう。新しい文字1個につき個数が1増えていれば、新しい文字は暗号にあり、外した文字は暗号にありません。
lesson-compare-rows =
    2つの行で同じ位置に同じピンがあれば、両方とも黒か、どちらも黒でないかです。だから黒の数が変わったか変わらないかで、異なるピンのことがわかります。
lesson-suppose =
    ほかに方法がなければ、何か1つ仮定して、その先を考えます。どれかの行の印とつじつまが合わなくなれば、仮定の反対が正しいとわかります。「メモ」の「仮定する」で試せます。
help-techniques = テクニック
help-try-lesson = 試す

hiding-title = アミに出題
hiding-area = 出題
hiding-think = 暗号を思い浮かべてね。
hiding-codes-fit =
    { $count ->
        [1] 候補は1つだけ。
       *[other] 候補は{ $count }通り。
    }
hiding-ask = { $guess }の判定は？
hiding-found = { $guesses }手で当たり！遊んでくれてありがとう。
hiding-out-of-tries = 手数切れだ。隠すの上手だね！
hiding-conflict = { $rows }行目の判定が矛盾してるよ。どれかを直すか、暗号を教えてね。
hiding-no-such-clue = その判定はありえないよ。{ $guess }が{ $clue }になる暗号はないの。
hiding-wrong-clue = { $row }行目は{ $clue }のはずだよ。その判定に直して続けよう。
hiding-clues-right = 暗号が{ $code }なら、判定は全部合ってるよ。
hiding-restart = 最初から
hiding-give-clue = 判定する
hiding-correct = この判定を直す
hiding-in-doubt = 要確認
hiding-guess = アミの予想は{ $guess }
hiding-colour =
    { $colour ->
       *[black] 黒
        [white] 白
    }
hiding-squares =
    { $colour ->
       *[black] 黒{ $count }個
        [white] 白{ $count }個
    }
hiding-keys = 印の数だけB（黒）とW（白）を打って、Enterでも可。
hiding-your-code = 自分の暗号
hiding-find-wrong-clue = 誤った判定を探す

tool-strike = 消す
tool-settle = 確定
tool-out = なし
tool-in = あり
open-notes = メモ
close-notes = メモを閉じる
notes-prompt =
    { $tool ->
       *[strike] 位置{ $position }のメモ。ここには入らない記号を選んでください。
        [settle] 位置{ $position }のメモ。ここに必ず入る記号を選んでください。
        [out] 暗号のどこにもない記号を選んでください。
        [in] 暗号のどこかにある記号を選んでください。
    }
notes-cross-off-one = 除外する記号、または除外を取り消す記号を入力してください。
notes-too-late = メモは、暗号を予想している間だけ使えます。
already-out = { $symbol }はすべての位置で除外されています。
note-off-board = そのメモはこのボードでは使えません。
tool-count = 個数
tool-count-is = 個数：{ $range }
notes-prompt-count = 暗号にその数だけある記号を選んでください。
tool-suppose = 仮定する
tool-keep-supposed = 残す
tool-drop-supposed = 捨てる
tip-suppose = 点線のメモで1つ試し、何が言えるか確かめます。
tip-keep-supposed = 点線のメモを通常のメモにします。
tip-drop-supposed = 点線のメモを消します。
suppose-first = 仮定することを1つメモします。点線で表示され、後で捨てられます。
suppose-next = そこから言えることをメモし、行と矛盾したら「捨てる」を押します。
suppose-decided = 仮定の前にこうメモしています：{ $note }
suppose-kept = 点線のメモを通常のメモにしました。
suppose-dropped = 点線のメモを消しました。
suppose-opposite = 消しました。矛盾したなら、逆が正しいはずです：{ $note }
offer-note = メモする
note-allowed =
    { $form ->
       *[anything] どれでも可
        [nothing] 該当なし
        [only] { $symbols }
        [except] 「{ $symbols }」以外
    }
note-position-is =
    { $form ->
       *[anything] 位置{ $position }はどれでも可
        [nothing] 位置{ $position }は該当なし
        [only] 位置{ $position }は{ $symbols }
        [except] 位置{ $position }は「{ $symbols }」以外
    }
note-range =
    { $form ->
       *[out] 除外済み
        [in] 暗号にある
        [exactly] ちょうど{ $least }個
        [most] { $most }個以下
        [least] { $least }個以上
        [between] { $least }～{ $most }個
    }
note-symbol-is =
    { $form ->
       *[out] { $symbol }を除外
        [restored] { $symbol }を元に戻しました
        [in] { $symbol }は暗号にある
        [exactly] { $symbol }はちょうど{ $least }個
        [most] { $symbol }は{ $most }個以下
        [least] { $symbol }は{ $least }個以上
        [between] { $symbol }は{ $least }～{ $most }個
    }
note-badge =
    { $form ->
       *[least] { $least }以上
        [exactly] { $least }個
        [most] { $most }以下
        [between] { $least }～{ $most }
    }
note-all-but = 不可
note-means-count =
    { $form ->
       *[out] { $symbol }は暗号にありません。
        [in] 暗号に{ $symbol }が1個以上あります。
        [exactly] 暗号に{ $symbol }がちょうど{ $least }個あります。
        [most] 暗号にある{ $symbol }は{ $most }個以下です。
        [least] 暗号に{ $symbol }が{ $least }個以上あります。
        [between] 暗号に{ $symbol }が{ $least }～{ $most }個あります。
    }
note-means-struck = { $symbol }は位置{ $position }には入りません。
note-means-position =
    { $form ->
       *[anything] クリックすると位置{ $position }のメモを取れます。
        [nothing] メモのとおりだと、位置{ $position }に入るものがありません。
        [only] 位置{ $position }は{ $symbols }です。
        [except] 位置{ $position }は「{ $symbols }」以外です。
    }
note-means-supposed = これは仮定にすぎません。

card-spoken = { $caption } { $figure }
heard-new-game = 新規ゲーム
heard-game-resumed = { $rows }行目まで進んだゲーム
heard-symbol-placed = 位置{ $position }に{ $symbol }
heard-symbol-cleared = 位置{ $position }は空き
heard-held = 位置{ $position }を固定
heard-released = 位置{ $position }の固定を解除
heard-cursor = 位置{ $position }、{ $symbol }

share-heading =
    { $help ->
       *[unaided] Sidemind · { $board } · { $score }
        [assisted] Sidemind · { $board } · { $score }（補助あり）
    }
share-daily-heading =
    { $help ->
       *[unaided] Sidemind デイリー { $date } · { $board } · { $score }
        [assisted] Sidemind デイリー { $date } · { $board } · { $score }（補助あり）
    }
share-game-id = ゲームID: { $id }
share-puzzle-heading =
    { $ending ->
       *[unaided] Sidemind パズル · レベル{ $level } · 自力で正解
        [assisted] Sidemind パズル · レベル{ $level } · 補助ありで正解
        [late] Sidemind パズル · レベル{ $level } · ミスの後に正解
        [unsolved] Sidemind パズル · レベル{ $level } · 未解決
    }
share-puzzle-id = パズルID: { $id }
share-unfinished-game = 結果は、ゲームを終えてから共有できます。
share-unfinished-puzzle = 結果は、パズルを終えてから共有できます。
share-nothing = この種類のゲームには、共有できる結果がありません。
copied-result = 結果をコピーしました。ネタバレは含みません。
copied-game-id = ゲームID（{ $id }）をコピーしました。
copied-puzzle-id = パズルID（{ $id }）をコピーしました。

ami-name = アミ
ami-has-hidden = 数字を{ $digits }個隠したよ。予想して「決定」を押してね。
ami-has-hidden-different = 全部違う数字を{ $digits }個隠したよ。予想して「決定」を押してね。
ami-gave-up = そんな日もあるよ。隠してたのはこれ。
ami-hello = こんにちは、アミだよ。
ami-has-no-voice = このシステムにはアミ用の音声がないため、文字だけで話します。

desktop-entry-generic-name = 暗号解読ゲーム
desktop-entry-comment = 待ち時間に暗号を解読
desktop-entry-keywords = パズル;暗号;論理;推理;ヒットアンドブロー;数当て;
desktop-entry-new-game = 新規ゲーム
desktop-entry-jump = ジャンプ

coach-is-on = コーチが1行ごとに残りの候補を数えます。ゲームは補助ありになります。
coach-is-stuck = コーチが止まりました：{ $cause }
theme-follows-later = メニューとダイアログには、Sidemindの次回起動時に反映されます。
sandbox-is-off = 今回の起動では、Chromiumのサンドボックスが無効です。
command-is-cut-off = sidemindコマンドと接続できません：{ $cause }
dialog-export = 履歴をエクスポート
dialog-import = 履歴をインポート
install-move-first = 先にSidemindを「アプリケーション」フォルダーに移動してください。
install-done = sidemindコマンドを/usr/local/binにインストールしました。
install-refused = 許可が得られず、コマンドをインストールできませんでした。
shortcut-no-way-back = Waylandではこのキーで呼び戻せません。好きなキーに割り当ててください：sidemind toggle
shortcut-unusable = { $keys }はショートカットに使えません。
shortcut-is-taken = { $keys }は使用中です。「表示 > グローバルショートカット」で変更してください。
shortcut-types-character = { $keys }は多くのキーボードで文字の入力になります。Shiftも押してください。
shortcut-needed = { $keys }はほかのアプリが使います。CtrlとAltを両方押してください。
shortcut-needed-mac = { $keys }はほかのアプリが使います。CmdとOptionを両方押してください。

menu-project-key = P
menu-game-key = G
menu-view-key = V

ami-first-try = 一発正解！？もしかして、心が読めるの？
ami-last-try-1 = 最後の一手で決めるなんて、役者だねえ。
ami-last-try-2 = ぎりぎりセーフ！回路がショートするかと思った。
ami-quick-win-1 = もう解けたの？今隠したばかりなのに。
ami-quick-win-2 = 早い！もっといい隠し場所を探さなきゃ。
ami-win-1 = そう、それ！名推理だね。
ami-win-2 = 全部黒。きれいな結末って大好き。
ami-win-3 = 解読成功！ずっと信じてたよ。…だいたいはね。
ami-loss-1 = 手数は尽きても、才能は尽きてないよ。答えはこれ。
ami-loss-2 = 今回は逃げられたね。答えを見たら、リベンジしよう。
ami-one-try-left-1 = あと1手。ゆっくりどうぞ、いくらでも待つよ。
ami-one-try-left-2 = 次が最後。全部の行をもう一度見直してね。
ami-all-white-1 = お客さんは勢ぞろい。でも全員、席を間違えてる。
ami-all-white-2 = 真っ白だね。さあ、模様替えの時間だよ。
ami-all-found = 全部のピンに印が付いた。あとは席順だね。
ami-full-box = 判定欄は満員御礼。あとは黒がもう少しほしいな。
ami-one-short-1 = 1個のほかは全部ぴったり。どきどきしてきた。
ami-one-short-2 = 違うピンは1個だけ。どれかは、ないしょ。
ami-one-short-3 = あと1個。もう足音が聞こえてるよ。
ami-empty-box-1 = 印はゼロ。まとめて除外できちゃうね！
ami-empty-box-2 = 欄は空っぽ、でも情報はたっぷり。
ami-empty-box-3 = 見事に何もなし。違うとわかるのも収穫だよ。
ami-same-clue-1 = また同じ判定。2つの行を比べて、わけを考えてみて。
ami-same-clue-2 = さっきと同じ答え。ぶれないのが取り柄なの。
ami-most-blacks-1 = 黒の数、今まででいちばん。近づいてるよ！
ami-most-blacks-2 = ぴったりのピンが最多記録。その調子！
ami-most-squares-1 = 判定欄が今まででいちばんにぎやか。いい感じ。
ami-most-squares-2 = どの行より印が多いね。ちゃんと見てたよ。
ami-two-tries-left = あと2手。その腕なら十分でしょ。
ami-fewer-squares-1 = さっきより印が減ったね。それも立派な手がかり。
ami-fewer-squares-2 = 印が減ったぶん、ひとつ賢くなったね。
ami-only-white-1 = 白だけ。宛名は合ってるけど、住所が違うよ。
ami-only-white-2 = ぴったりはないけど、糸口はつかめたね。
ami-only-black = 黒だけで白はなし。当たったぶんは位置もぴったり。
ami-no-white = 並べ替える白はなし。きちょうめんだね。
ami-both-colours-1 = 席に着いた子もいれば、まだ迷子の子もいるね。
ami-both-colours-2 = 黒と白がそろった。ピアノみたいでおしゃれ。

technique-empty-row = 印のない行
technique-count-blacks = 黒を数える
technique-count-squares = 印を数える
technique-no-whites = 白なし
technique-add-rows = 行を足す
technique-one-of = この中のどれか
technique-compare-rows = 行を比べる
technique-suppose = 仮定する

nudge = { $rows }行目で「{ $technique }」を試しましょう。もう一度「ヒント」で手順を表示します。
nudge-without-rows = メモをもとに「{ $technique }」を試しましょう。もう一度「ヒント」で手順を表示します。
nudge-notes = 今のメモから、まだわかることがあります。もう一度「ヒント」で手順を表示します。
nudge-nothing = 今の行から簡単にわかることはありません。もう一度「ヒント」で予想を提案します。
nudge-solved = メモに合う暗号は1つだけです。もう一度「ヒント」で答えを表示します。
hint-step = 手順{ $number }

proof-number = { $count }個
proof-blacks = 黒{ $number }
proof-whites = 白{ $number }
proof-squares = 印{ $number }
proof-pegs =
    { $count ->
        [1] { $symbol }
       *[other] { $symbol }({ $count }個)
    }
proof-pegs-at-least = { $symbol }({ $count }個以上)
proof-copy =
    { $copy ->
        [1] { $symbol }
       *[other] { $copy }個目の{ $symbol }
    }
proof-only-for = 位置{ $position }の候補は{ $symbol }だけ

fact-is =
    { $count ->
        [1] 位置{ $positions }は{ $symbols }である
       *[other] 位置{ $positions }はそれぞれ{ $symbols }である
    }
fact-several = { $first }。また、{ $last }
fact-list = { $first }。{ $next }
fact-all-are = 位置{ $positions }はいずれも{ $symbol }である
fact-is-not = 位置{ $position }に{ $symbols }が入ることはない
fact-not-in = { $symbol }が位置{ $positions }に入ることはない
fact-has = 暗号は{ $pegs }を含む
fact-out =
    { $count ->
        [1] { $symbols }は暗号にない
       *[other] { $symbols }はいずれも暗号にない
    }
fact-no-more = { $copy }個目の「{ $symbols }」はない
fact-nowhere-else = { $symbol }はほかの位置には入らない
fact-only-in = { $symbol }があるとすれば位置{ $positions }に限られる
fact-nothing-else = 暗号はそれ以外を含まない
fact-all-in = 暗号はそのすべてを含む
fact-none-in-place = その行のピンはどれも正しい位置にない
fact-others-misplaced = その行のほかのピンはどれも黒ではない

reason-last-place =
    { $count ->
        [1] { $symbol }は暗号にあり、入りうる位置は1つしか残っていない
       *[other] 暗号に{ $symbol }が{ $number }あり、入りうる位置も{ $number }しか残っていない
    }
reason-all-placed = 位置の確定した{ $symbol }が{ $number }あり、{ $noMore }
reason-placed-once = { $symbol }の位置は確定済みで、暗号に重複はない
reason-code-full = { $pegs }だけで暗号全体が埋まる
reason-only-left = 暗号を埋められるのは{ $pegs }しかない
reason-no-squares = { $row }行目には印がない
reason-no-blacks = { $row }行目には黒がない
reason-blacks-found =
    { $count ->
        [1] { $row }行目の唯一の黒は位置{ $positions }のものである
       *[other] { $row }行目の{ $blacks }は位置{ $positions }のものである
    }
reason-blacks-needed = { $row }行目は黒{ $number }で、黒になれるピンも{ $number }しかない
reason-squares-found =
    { $count ->
        [1] { $row }行目の唯一の印は{ $pegs }のものである
       *[other] { $row }行目の{ $squares }は{ $pegs }のものである
    }
reason-squares-needed = { $row }行目の{ $squares }が付きうるのは{ $pegs }しかない
reason-all-scored = { $row }行目はすべてのピンに印が付いている
reason-no-squares-without = { $symbol }がないと、{ $row }行目はどのピンにも印が付かない
reason-too-few-squares =
    { $copies ->
        [0] { $symbol }がないと、{ $row }行目は多くても{ $squares }にしかならない
       *[other] { $symbol }が{ $number }だけだと、{ $row }行目は多くても{ $squares }にしかならない
    }
reason-too-many-squares =
    { $copies ->
        [1] 暗号に{ $symbol }があると、{ $row }行目は{ $squares }以上になってしまう
       *[other] { $symbol }が{ $number }あると、{ $row }行目は{ $squares }以上になってしまう
    }
reason-cannot-be-black = { $row }行目に白はなく、その行の{ $pegs }は黒にもなれない
reason-must-be-black = { $row }行目に白はなく、暗号は{ $pegs }を含む
reason-spare-copy = { $row }行目に白はなく、その行の{ $symbol }は{ $number }しか黒になれない
reason-no-whites = { $row }行目には白がない
reason-no-whites-and-limit = { $row }行目に白はなく、ほかの位置に回せる{ $noMore }
reason-row-and-pegs-fill = { $row }行目の{ $squares }の分と「{ $pegs }」で、暗号の全{ $number }が埋まる
reason-rows-share-none =
    { $noun ->
       *[letter] { $rows }行目は共通の文字がなく、合計で{ $squares }になる
        [digit] { $rows }行目は共通の数字がなく、合計で{ $squares }になる
    }
reason-rows-share-none-left =
    { $noun ->
       *[letter] { $rows }行目は、除外済みの文字以外に共通の文字がなく、合計で{ $squares }になる
        [digit] { $rows }行目は、除外済みの数字以外に共通の数字がなく、合計で{ $squares }になる
    }
reason-pegs-fill-too = その分と「{ $pegs }」で、暗号の全{ $number }が埋まる
reason-count-stays = リストに「{ $added }」を加えても個数は増えない
reason-count-rises = リストに「{ $added }」を加えると{ $number }増える
reason-count-rises-by-swap = リストの「{ $lost }」を「{ $added }」に替えると、個数が{ $number }増える
reason-one-apart-tie = { $rows }行目は位置{ $position }だけが異なり、黒の数は同じである
reason-one-apart-gain = { $rows }行目は位置{ $position }だけが異なり、黒は{ $row }行目が1個多い
reason-no-blacks-there-either = すると{ $row }行目も、一致しない位置に黒はない
reason-few-blacks-elsewhere = それ以外の位置で黒になれる{ $row }行目のピンは{ $number }しかない

proof-reason-so = { $reason }。よって、{ $conclusion }。
proof-so = よって、{ $conclusion }。
proof-leaves = これで{ $choices }になる。
proof-leaves-one-each =
    { $noun ->
       *[letter] 残る文字は1つずつなので、{ $facts }。
        [digit] 残る数字は1つずつなので、{ $facts }。
    }
proof-choice = { $row }行目より、暗号は「{ $copies }」のうち、ちょうど{ $number }を含む。
proof-squares-taken = 暗号は{ $pegs }を含むので、{ $row }行目の印のうち{ $number }は説明がつく。
proof-choice-of-rest = よって暗号はさらに「{ $copies }」のうち、ちょうど{ $number }を含む。
proof-match-and-tie = { $rows }行目は位置{ $positions }が一致し、黒の数も同じである。
proof-no-blacks-elsewhere = { $row }行目は、それ以外の位置に黒がない。
proof-match-and-gain = { $rows }行目は位置{ $positions }が一致するが、黒は{ $row }行目が{ $number }多い。
proof-suppose = 「{ $fact }」と仮定する。
proof-suppose-was-wrong = これは矛盾する。よって、{ $conclusion }。
break-too-many =
    { $earned ->
        [0] すると{ $row }行目には{ $pegs }で{ $amount }が付くが、実際は1個もない。
       *[other] すると{ $row }行目には{ $pegs }で{ $amount }が付くが、実際は{ $actual }しかない。
    }
break-cannot-be-black = すると{ $pegs }は暗号にあり、しかも{ $row }行目では黒になれない。
break-too-many-whites =
    { $earned ->
        [0] よって{ $row }行目には少なくとも{ $amount }が付くが、実際は1個もない。
       *[other] よって{ $row }行目には少なくとも{ $amount }が付くが、実際は{ $actual }しかない。
    }
break-too-few = すると{ $row }行目は多くても{ $pegs }による{ $amount }だけだが、実際は{ $actual }ある。
break-none-left = すると{ $row }行目の{ $amount }が付きうるピンが1つも残らない。
break-empty-position = すると位置{ $position }に入るものがなくなる。
break-no-room =
    { $room ->
        [0] すると暗号に{ $pegs }が必要だが、メモによれば1個も入らない。
       *[other] すると暗号に{ $pegs }が必要だが、メモによれば{ $number }しか入らない。
    }
break-too-many-pegs = すると暗号に{ $pegs }が必要だが、ピンは{ $number }しかない。
proof-cases-listed = 簡単な手順はもうない。全暗号を試すと、合うのは{ $codes }だけである。
proof-cases = 簡単な手順はもうない。総当たりの結果、{ $facts }。

chance-one-in = { $count }分の1
chance-nearly-certain = 99%超
chance-percent = { $percent }%
signed-guesses =
    { $sign ->
        [plus] +{ NUMBER($size, minimumFractionDigits: 1) }
        [minus] −{ NUMBER($size, minimumFractionDigits: 1) }
       *[none] { NUMBER($size, minimumFractionDigits: 1) }
    }
coach-codes-left = 候補は残り{ $count }通り
survey-too-many = 候補は残り{ $count }通りです。{ $limit }通り以下になると一覧にできます。
survey-one-code = 候補は{ $code }だけです。
survey-codes = 候補{ $count }通り：{ $codes }
wrong-note-disproved = 「{ $note }」というメモは判定と矛盾するため、消しました。
wrong-note-unproved = 「{ $note }」というメモは判定からは言い切れないため、消しました。

advice-best = 最善手は{ $guess }です。
advice-estimate = 最善手は{ $guess }です（推定）。
advice-may-win = 外れても、判定で候補{ $remaining }通りが{ $worst }通り以下に絞れます。
advice-cannot-win = 正解にはなりませんが、候補{ $remaining }通りが{ $worst }通り以下に絞れます。
advice-chance = この手なら、残りの手数で勝てる確率は{ $chance }です。
offer-guess = 使う
suggestion-only-code = すべての判定に合う暗号は{ $guess }だけです。
suggestion-no-tries =
    { $claim ->
       *[best] 最善手は{ $guess }ですが、手数が残っていません。
        [best-estimate] 最善手は{ $guess }（推定）ですが、手数が残っていません。
        [probe] { $guess }は正解ではないものの、最もよく絞れます。ただし手数が残っていません。
        [probe-estimate] { $guess }は正解ではないものの、最もよく絞れます（推定）。ただし手数が残っていません。
    }
suggestion-chance =
    { $claim ->
       *[best] 最善手は{ $guess }です。勝率は{ $chance }。
        [best-estimate] 最善手は{ $guess }です（推定）。勝率は{ $chance }。
        [probe] { $guess }は正解ではないものの、最もよく絞れます。勝率は{ $chance }。
        [probe-estimate] { $guess }は正解ではないものの、最もよく絞れます（推定）。勝率は{ $chance }。
    }
suggestion-probe =
    { $claim ->
       *[probe] { $guess }は正解ではないものの、最もよく絞れます。残りは最大{ $worst }通り。
        [probe-estimate] { $guess }は正解ではないものの、最もよく絞れます（推定）。残りは最大{ $worst }通り。
    }
suggestion-tries-short =
    { $claim ->
       *[best] 最善手は{ $guess }です。残りは最大{ $worst }通りですが、手数に余裕がありません。
        [best-estimate] 最善手は{ $guess }です（推定）。残りは最大{ $worst }通りですが、手数に余裕がありません。
    }
suggestion-guesses-to-go =
    { $claim ->
       *[best] 最善手は{ $guess }です。残りは最大{ $worst }通り、解読まであと{ NUMBER($guesses, minimumFractionDigits: 1) }手。
        [best-estimate]
            最善手は{ $guess }です（推定）。残りは最大{ $worst }通り、解読まであと{ NUMBER($guesses, minimumFractionDigits: 1) }手。
    }

page-number = { NUMBER($value) }
page-thinking = 考え中

about-title = Sidemind { $version }
about-summary = 待ち時間に遊べる、小さな暗号解読ゲームです。Amigaの2つのゲームをよみがえらせました。
about-wbmind = Sophocles Metsis作、1994年。文字、判定欄、「ジャンプ」はこの作品から受け継ぎました。
about-masterbrain = Tourmaline SoftwareのDana McPhee作、1988年。数字とアミはこの作品から受け継ぎました。
about-licences = ライセンス
about-licence = SidemindはMITライセンスで提供され、どちらのゲームのコードや文章も含みません。
about-fonts = フォントのAtkinson Hyperlegible NextとFigtreeは、SIL Open Font Licenseで提供されています。

challenge-title = 友だちに出題
challenge-instructions = { $board }の暗号を決めて、IDを送りましょう。IDを見ても暗号はわかりません。
challenge-your-code = 自分の暗号
challenge-copy-id = IDをコピー

custom-title = カスタムボード
custom-positions = 位置の数
custom-symbols = 記号の種類
custom-tries = 手数
custom-repeats = 重複
custom-repeats-allowed = あり
custom-repeats-none = なし
custom-layout = レイアウト
custom-layout-letters = 文字
custom-layout-digits = 数字
custom-clues = 判定
custom-clues-standard = 標準
custom-clues-1994 = 1994年式
custom-code-count = { $symbols }を使い、暗号は{ NUMBER($count) }通りです。
custom-play = 遊ぶ

play-id-title = ゲームIDで遊ぶ
play-id-field = ゲームID
play-id-placeholder = XXXX-XXXX
play-id-instructions = IDを入力するか、IDを含むメッセージをそのまま貼り付けてください。同じボードに途中のゲームがあれば、置き換わります。
play-id-play = 遊ぶ

help-title = 遊び方
help-goal =
    { $noun ->
       *[letter] ~{ $symbols }~の文字{ $positions }個でできた暗号を、{ $tries }手以内に当てましょう。
        [digit] ~{ $symbols }~の数字{ $positions }個でできた暗号を、{ $tries }手以内に当てましょう。
    }
help-repeats =
    { $noun ->
       *[letter] 同じ文字が2回以上使われることもあります。
        [digit] 同じ数字が2回以上使われることもあります。
    }
help-no-repeats =
    { $noun ->
       *[letter] 同じ文字が2回使われることはありません。
        [digit] 同じ数字が2回使われることはありません。
    }
help-clues =
    { $noun ->
       *[letter]
            予想すると、位置も正しい文字1個につき*黒*の印が1個、残りのうち暗号にはあるが位置が違う文字1個につき*白*の印が1個付きます。どの文字の印かはわかりません。
        [digit]
            予想すると、位置も正しい数字1個につき*黒*の印が1個、残りのうち暗号にはあるが位置が違う数字1個につき*白*の印が1個付きます。どの数字の印かはわかりません。
    }
help-example-heading = 例
help-example-code = 暗号が`{ $code }`のとき
help-example-code-spoken = 暗号が{ $code }だとします
help-example-guess-spoken = { $guess }の判定は{ $clue }
help-example-one-of-each = { $placed }は正しい位置、{ $misplaced }は位置違い。
help-example-repeats = 暗号の{ $first }と{ $second }は1個ずつなので、印も1個ずつ。
help-example-nothing = どれも暗号にありません。
help-1994-heading = 1994年式の判定
help-1994 = このボードでは、暗号にあってどこでも黒になっていない文字は、位置違いで何個置いても、すべて白になります。
help-mouse-heading = マウス
help-mouse-wbmind =
    文字をクリックして置き、もう一度クリックして次へ進みます。位置をクリックすると選択され、さらにクリックすると文字が切り替わります。判定欄をクリックすると判定が出ます。
help-mouse-one-click =
    文字をクリックすると、置いて次へ進みます。位置をクリックすると選択され、さらにクリックすると文字が切り替わります。判定欄をクリックすると判定が出ます。
help-mouse-masterbrain =
    数字をクリックすると、置いて次へ進みます。位置の番号をクリックすると、そこへ戻ります。「決定」をクリックすると判定が出ます。
help-mouse-more =
    { $noun ->
       *[letter]
            どのピンも、ドラッグで位置に置いたり外したりできます。前の行はクリックで再利用できます。位置を右クリックすると固定、文字を右クリックすると除外になります。
        [digit]
            どのピンも、ドラッグで位置に置いたり外したりできます。前の行はクリックで再利用できます。位置を右クリックすると固定、数字を右クリックすると除外になります。
    }
help-notes-heading = メモ
help-notes =
    { $noun ->
       *[letter]
            「*?*」をクリックすると、その位置のメモを取れます。文字を選んで、その位置から消す、その位置に確定する、暗号に「なし」か「あり」かを記録する、のいずれかを行います。キーボードでは←→で位置、↓↑でツールを選び、Shift+文字で確定します。メモは補助に数えません。
        [digit]
            「*?*」をクリックすると、その位置のメモを取れます。数字を選んで、その位置から消す、その位置に確定する、暗号に「なし」か「あり」かを記録する、のいずれかを行います。キーボードでは←→で位置、↓↑でツールを選び、Shift+数字で確定します。メモは補助に数えません。
    }
help-hints-heading = ヒント
help-hints =
    「ヒント」を1回押すと、どこに注目すればよいかがわかります。もう一度押すと手順が表示され、メモに書き込まれます。Escでヒントを閉じます。ヒントを使ったゲームは補助ありになり、連勝が止まります。その場合は先にお知らせします。
help-puzzles-heading = パズル
help-puzzles =
    ボード名をクリックして、レベルを選びます。すべての行に合う暗号は1つだけで、答えられるのは1回です。自分のレベル以上を自力で解くと1ポイント、3ポイントでレベルが上がります。
help-daily-heading = デイリーゲーム
help-daily =
    ボード名をクリックすると、ほかのボードや、全員共通の今日のゲームを選べます。そこに点が付いていれば、今日のゲームが届いています。
help-jobs-heading = ジョブ
help-jobs =
    「設定」で*長いコマンドを追跡*をオンにすると、待ち時間のあるコマンドがすべてボードの上に表示されます。コマンドの前に`sidemind run`を付ける方法もあります。

help-keys-heading = キー
help-key-symbols-does = 置いて次へ進む
help-key-left-right = ←、→
help-key-left-right-does = 位置を移動
help-key-down-up = ↓、↑
help-key-down-up-does =
    { $noun ->
       *[letter] 文字を変更
        [digit] 数字を変更
    }
help-key-backspace = Backspace
help-key-backspace-does = クリア
help-key-enter = Enter
help-key-enter-does = 判定を見る
help-key-space = スペース
help-key-space-does = 位置を固定
key-ctrl = Ctrl
key-shift = Shift
help-key-escape = Esc
help-key-escape-does = 戻る／最小化
help-key-menus = Alt+{ menu-project-key }、{ menu-game-key }、{ menu-view-key }
help-key-menus-does = メニューを開く
help-key-global-does = 呼び出す／隠す

reasons-title = 解説
reasons-now-possible = 残る可能性：{ $codes }

review-title = 振り返り
review-skill = 腕前（100点中）
review-skill-estimated = 腕前（推定）
review-luck = 運（手数換算）
review-key-move = { $row }行目が勝負どころでした。
review-well-played = お見事です。
review-well-played-so-far = ここまでは良い内容でした。
review-try-again = ここからもう一度
review-code = 暗号は`{ $code }`
review-select-row = 行を選ぶと、印の内訳がわかります。
review-bar-title = { $before }通りから{ $after }通りへ
review-bar-left = 残り{ NUMBER($count) }
review-bar-solved = 正解

trace-nothing = { $code }と照合：どれも含まれていません。
trace-blacks = { $code }と照合：{ $blacks }番目のピンが黒。
trace-whites = { $code }と照合：{ $whites }番目のピンが白。
trace-both = { $code }と照合：{ $blacks }番目のピンが黒。{ $whites }番目のピンが白。

verdict-gave-up-win = { $best }なら確実だった勝ちを、{ $guess }で手放しました。
verdict-lower-chance = { $guess }の勝率は{ $chance }。{ $best }なら{ $bestChance }でした。
verdict-missed-only-code = 判定に合うのは{ $best }だけでした。
verdict-wasted-last-try = 最後の一手でしたが、{ $guess }が正解の可能性はありませんでした。
verdict-nothing-new = { $guess }では新しい情報が得られません。{ $best }なら候補は最大{ $bestCount }通りです。
verdict-leaves-more = { $guess }では候補が{ $count }通り残るおそれがあります。{ $best }なら最大{ $bestCount }通りです。
verdict-ruled-out = { $best }なら正解の可能性がありました。{ $guess }は{ $row }行目と矛盾します。
verdict-contradicts = { $guess }は{ $row }行目と矛盾します。それが暗号なら、{ $row }行目は{ $clue }ではなく{ $supposed }になります。
verdict-fewer-groups = 候補{ $codes }通りを、{ $guess }は{ $groups }組に、{ $best }は{ $bestGroups }組に分けます。
verdict-harder-to-tell = { $best }のほうが、残る候補を見分けやすくなります。
verdict-saves = { $best }なら平均で{ NUMBER($guesses, minimumFractionDigits: 1) }手減ります。
verdict-saves-estimate = { $best }なら平均で約{ NUMBER($guesses, minimumFractionDigits: 1) }手減ります。
verdict-only-code = 残る唯一の候補。
verdict-perfect-probe = 完璧な探り手。
verdict-good-probe = 良い探り手。
verdict-best = 最善手。
verdict-best-estimate = 最善手（推定）。
verdict-cracked = 解読成功。
verdict-good = 良い予想。
verdict-fair-clue = 順当な判定。
verdict-lucky-clue = 幸運な判定（{ $guesses }）。
verdict-unlucky-clue = 不運な判定（{ $guesses }）。
verdict-biggest-cut = 最大の収穫は{ $row }行目。{ $guess }で候補が{ $before }通りから{ $after }通りに減りました。

settings-title = 設定
settings-group-play = プレイ
settings-group-window = ウィンドウ
settings-group-jobs = ジョブ
switch-coach = コーチ
switch-coach-description = 残りの候補を数え、予想と矛盾する行を示します。ゲームは補助ありになります。
switch-advanceAfterPick = 選ぶたびに次へ進む
switch-advanceAfterPick-description = 1回のクリックで文字を置いて進みます。
switch-amiEverywhere = 全ボードでアミがコメント
switch-amiEverywhere-description = MasterBrain以外にも登場します。
switch-amiSpeaks = アミが声で話す
switch-amiSpeaks-description = システムの音声を使います。
switch-alwaysOnTop = 常に手前に表示
switch-alwaysOnTop-description = 作業中の画面の上に浮かびます。
switch-everyWorkspace = 全ワークスペースに表示
switch-everyWorkspace-description = 切り替えた先にも表示されます。
switch-overFullScreen = 全画面アプリの上にも表示
switch-overFullScreen-description = Dockのアイコンは非表示になります。
switch-comeAndGo = ジョブに合わせて出し入れ
switch-comeAndGo-description = 長いジョブでは名前と時間を示す細いバーが出ます。キーボードは奪いません。
switch-followDownloads = ダウンロードを追跡
switch-followDownloads-description = ブラウザーから「ダウンロード」フォルダーへの保存をジョブとして表示します。
switch-chime = ジョブ終了時にチャイム
switch-chime-description = 成功なら上がる音、失敗なら下がる音です。

shortcut-page-title = グローバルショートカット
shortcut-page-summary = どのアプリからでもウィンドウを隠したり、すぐ入力できる状態で呼び戻したりできます。
shortcut-page-field = 新しいキーを押して変更
shortcut-page-off = オフ
shortcut-page-desktop-keys = デスクトップ側でキーを割り当てる場合は、`sidemind toggle`を実行するよう設定してください。
shortcut-page-default = 既定値
shortcut-page-turn-off = オフにする
shortcut-page-in-use = そのキーは、Sidemindの「{ $command }」で使っています。

statistics-title = 成績
statistics-empty = ゲームを終えると、ここに表示されます。
statistics-board = ボード
statistics-puzzles = パズル
statistics-played = プレイ
statistics-won = 勝利
statistics-streak = 連勝
statistics-unaided = 自力
statistics-level = レベル/{ $top }
statistics-only-unaided = 以下は、自力での初回挑戦のみの集計です。
statistics-best-streak = 最多連勝
statistics-daily-streak = デイリー連勝
statistics-daily-streak-value = { $current }（最多{ $best }）
statistics-average = 平均手数
statistics-average-value = { NUMBER($guesses, minimumFractionDigits: 2) }手
statistics-fastest = 最速記録
statistics-time = プレイ時間
statistics-best-level = 最高レベル
statistics-solved-with-hints = ヒントありで正解
statistics-missed = ミス
statistics-assisted = 補助あり
statistics-given-up = 降参
statistics-abandoned = 放棄
statistics-replayed = 再挑戦
statistics-guesses-heading = かかった手数
statistics-no-wins = 自力で勝つと、ここに表示されます。
statistics-no-unaided-wins = これまでの勝利は補助ありか再挑戦でした。グラフには自力の勝利だけが入ります。
statistics-skill-heading = 腕前の推移
statistics-kept-out-heading = 記録対象外
statistics-recent-heading = 最近のゲーム
statistics-tag-daily = デイリー
statistics-tag-assisted = 補助あり
statistics-tag-replayed = 再挑戦

chart-guesses-spoken =
    手数別の勝利数：{ $wins }。最善手なら平均{ NUMBER($par, minimumFractionDigits: 2, maximumFractionDigits: 2) }手
chart-guesses-spoken-no-par = 手数別の勝利数：{ $wins }。
chart-wins = { $guesses }手で{ NUMBER($count, useGrouping: 0) }勝
chart-par = 最善 { NUMBER($par, minimumFractionDigits: 2, maximumFractionDigits: 2) }
chart-thousands = { $count }k
chart-skill-spoken = 腕前（古い順）：{ $skills }

window-wayland-limits = Waylandでは、手前への固定やジャンプができません。XWaylandが必要です。
window-jump-refused = このデスクトップはウィンドウの配置を管理しているため、ジャンプできませんでした。
window-jumped-to-corner = 次の隅にジャンプしました
window-jumped-to-monitor = { $count }台中{ $number }台目のモニターにジャンプしました

job-elapsed = { $elapsed }
job-needs-you = 応答待ち
job-on-time = { $elapsed } / 約{ $usual }
job-overdue = { $elapsed } 超過(通常{ $usual })
job-downloading = { $size }、{ $rate }、{ $elapsed }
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
        [passed] { $duration }で成功
        [failed] { $duration }で失敗 (exit { $exitCode })
        [interrupted] { $duration }で中断
        [stopped] { $duration }で一時停止
        [finished] { $duration }で完了
       *[lost] { $duration }で追跡不能
    }
job-label-and-result =
    { $how ->
        [passed] { $label }は{ $duration }で成功
        [failed] { $label }は{ $duration }で失敗（終了コード{ $exitCode }）
        [interrupted] { $label }は{ $duration }で中断
        [stopped] { $label }は{ $duration }で一時停止
        [finished] { $label }は{ $duration }で完了
       *[lost] { $label }は{ $duration }で追跡不能
    }
job-ended-during-play =
    { $how ->
        [passed] ジョブが{ $duration }で成功しました。Escで作業に戻ります。
        [failed] ジョブが{ $duration }で失敗しました（終了コード{ $exitCode }）。Escで作業に戻ります。
        [interrupted] ジョブが{ $duration }で中断されました。Escで作業に戻ります。
        [stopped] ジョブが{ $duration }で一時停止しました。Escで作業に戻ります。
        [finished] ジョブが{ $duration }で完了しました。Escで作業に戻ります。
       *[lost] ジョブが{ $duration }で追跡不能になりました。Escで作業に戻ります。
    }
job-asks-during-play = ジョブが応答を待っています。Esc で作業に戻ります。

job-dismiss = 消去
job-go-to = 移動
ticker-play = 遊ぶ
ticker-quiet = 1 時間表示しない
job-progress-bar = 進行状況
job-end-time = 終了時刻
jobs-title = ジョブ
jobs-earlier = 今日のこれまで
jobs-dismiss-all = 結果をすべて消去
jobs-other-ways =
    コマンド1つだけなら、前に`sidemind run`を付けます。実行中のものには、名前を指定して`sidemind watch`を使います。「設定」でダウンロードも追跡できます。
jobs-downloads-unreadable = 「ダウンロード」フォルダーを追跡できません：{ $cause }。

store-cannot-save = 保存できません：{ $cause }。プレイは続けられます。
store-file-newer = { $file }は新しいバージョンのSidemindのものなので、ここには保存しません。
store-file-unreadable = { $file }を読めないため（{ $cause }）、ここには保存しません。
store-file-set-aside = { $file }が壊れていたため、退避しました：{ $cause }。
store-file-mistake = { $file }：{ $cause }。読み取れた部分は使います。
store-copy-unreadable = { $file }のゲームは使いません：{ $cause }。
store-file-stuck = { $file }が壊れていて移動もできないため、ここには保存しません。
store-cannot-add-to-history = 履歴に追加できません：{ $cause }。
store-cannot-add-to-file = { $file }に追加できません：{ $cause }。

left-out-unreadable = 履歴のうち{ $count }行を読み込めませんでした。
left-out-newer = 新しいバージョンのSidemindの記録{ $count }件は、保持しますが集計しません。

exchange-games = ゲーム{ $games }件
exchange-games-and-puzzles = ゲーム{ $games }件とパズル{ $puzzles }件
export-done = { $records }をエクスポートしました。
exchange-leaves-out-newer = 新しいバージョンのSidemindの記録{ $count }件は含めません。
export-too-large = 500 MB超はインポートできません。history.jsonlとpuzzles.jsonlをコピーしてください。
export-no-folder = データフォルダー{ $folder }がないため、何もエクスポートしませんでした。
export-cannot-write = { $file }に書き込めません：{ $cause }。
export-would-lose = 記録{ $count }件が失われるため、{ $file }は置き換えませんでした。
export-import-first = 先にインポートするか、別の名前にしてください。
export-import-json-first = 先にそのJSONをインポートするか、別の名前にしてください。
export-over-other-file = { $file }はSidemindが読める{ $format }エクスポートではないため、置き換えませんでした。
import-done = { $records }をインポートしました。
import-done-updated = { $records }をインポートしました。更新{ NUMBER($updated, useGrouping: 0) }件。
import-done-known = { $records }をインポートしました。登録済み{ NUMBER($known, useGrouping: 0) }件。
import-done-updated-known =
    { $records }をインポートしました。更新{ NUMBER($updated, useGrouping: 0) }件、登録済み{ NUMBER($known, useGrouping: 0) }件。
import-refused = { $file }をインポートできません：{ $cause }。
import-wrong-line = { $line }行目：{ $cause }。

export-over-own-file = Sidemind自身が使うファイルです
import-is-not-a-file = ファイルではありません
import-is-too-large = 500 MBを超えています
import-is-empty = 中身が空です
import-is-not-text = UTF-8のテキストでも、BOM付きUTF-16でもありません
import-is-csv = CSV形式です。インポートできるのはJSONだけです
import-is-saved-games = 途中のゲームのファイルです。games-copy.jsonという名前でデータフォルダーに置いてください
import-has-no-games = games: がありません
import-not-a-list = { $field }: がリストではありません
import-wrong-game = ゲーム{ $number }：{ $cause }
import-wrong-puzzle = パズル{ $number }：{ $cause }
json-cut-short = 正しいJSONではありません（途中で切れています）
json-mistake = 正しいJSONではありません（{ $line }行目に誤りがあります）
json-spare-comma = 正しいJSONではありません（{ $line }行目に余分なカンマがあります）
json-too-deep = 入れ子が{ $depth }階層を超えています
json-no-game = ゲームではないデータが{ $characters }文字あります
format-no-version = 形式のバージョンがありません
format-newer = 新しいバージョンのSidemindのものです（形式{ $version }）
format-unknown = 形式{ $version }は存在しません
setting-unknown = その場所に{ $name }という設定はありません
setting-wrong-value = { $name }に{ $value }は指定できません
rule-is-wrong = { $number }番目のルールが1～200文字の文字列ではありません

record-unfinished = 終了していません
record-wrong-board = ボード：{ $cause }
record-wrong-moves = ルールに反する手があります
record-wrong-outcome = 記録された手の結果が「{ $outcome }」になりません
record-wrong-puzzle-id = パズルID（{ $id }）が検証に通りません
record-wrong-level = { $id }はレベル{ $level }ではなく、レベル{ $idLevel }のパズルです

puzzle-id-fails-check = パズルIDに入力ミスがあり、検証に通りません。

solver-no-memory = ソルバーがメモリを確保できません。ulimit -vなどの上限が低すぎる可能性があります。

cause-folder-not-private = { $folder }が自分専用になっていません。削除してやり直してください。

hook-switch = 長いコマンドを追跡
hook-switch-description = { $file }に加える1行により、新しく開くすべての{ $shell }ターミナルで有効になります。
hook-looking = Sidemindがシェルを探しています。
hook-no-shell = シェルがbash、zsh、fish、PowerShellのいずれかである必要があります。
hook-offer = { $shell }の起動ファイルに1行加えると、長いコマンドの間にSidemindを表示できます。
offer-hook = オンにする
hook-switched-on = 次に開くターミナルから、長いコマンドがここに表示されます。「設定」で元に戻せます。
hook-switched-off = 新しいターミナルのコマンドは、今後追跡されません。
jobs-hook-is-on = 実行中のものはありません。{ $shell }の長いコマンドは、こことボードの上に表示されます。
jobs-hook-is-off = Sidemindは、長いコマンドをこことボードの上に表示できます。
jobs-install-hook = ターミナルで`sidemind init --install`を実行しても同じです。
jobs-turn-hook-on = 「設定」でオンにする
ignore-job = これは追跡しない
ignore-heading = 追跡しないコマンド
ignore-remove-rule = { $rule }の追跡を再開
ignore-rule-added = 「{ $rule }」で始まるコマンドは追跡しません。「設定」で元に戻せます。
ignore-rule-removed = 「{ $rule }」で始まるコマンドの追跡を再開しました。
ignore-only-this = そのジョブを一覧から外しました。同様のジョブは今後も表示されます。
ignore-job-gone = そのジョブはもうありません。
ignore-cannot-save = ignored.jsonにルールを保存できません：{ $cause }。

hook-unknown-shell = フックがあるのは、bash、zsh、fish、PowerShellだけです。
hook-cannot-change = { $file }を変更できません：{ $cause }。
hook-not-loaded = フックは{ $file }にありますが、新しいシェルはそこまで読みません。その前にexec、exit、returnがないか確認してください。
hook-cannot-ask = { $program }にプロファイルの場所を確認できません：{ $cause }。
hook-execution-policy = PowerShellの実行ポリシーが{ $policy }のため、フックが動きません。許可するには次を実行：{ $remedy }
hook-old-bash = フックにはbash 4.4以降が必要です（{ $program }は{ $version }）。シェルをzshか新しいbashにしてください。
