### Simplified Chinese (简体中文).
###
### This translation is model-made and has not been reviewed by a native speaker.
###
### Glossary: code 密码; peg 棋子; row 行; position 位置 (第2位); square 方块; black 黑块; white 白块; clue 线索;
### guess 猜测 (counted in 步); try 机会 (counted in 次); board 棋盘; puzzle 谜题; hint 提示; note 笔记; job 任务;
### streak 连胜; out 排除 (in proofs, 不在密码中); mark 积分; coach 教练; unaided 独立; assisted 有辅助;
### hold 锁定; technique 技巧; skill 技术分; review 复盘; replay 重玩.
###
### The player is addressed as 你. As in the lists that Intl makes, no space separates Chinese from Latin letters or
### digits. A line break shows as a space, so a paragraph stays on one line.

language-name = 简体中文
settings-language = 语言
language-system = 跟随系统
language-offer = Sidemind也有简体中文版。
language-offer-accept = 使用简体中文
language-offer-decline = 继续用英语
about-translations = 译文由语言模型生成，未经母语人士审校。

verbatim = { $text }

cause-disk-full = 磁盘已满
cause-quota = 磁盘配额已用完
cause-read-only = 磁盘为只读
cause-permission = 没有权限
cause-missing = 没有这个文件或文件夹
cause-folder = 这是一个文件夹
cause-file-in-the-way = 路径已被某个文件占用

board-custom = 自定义{ $positions }×{ $symbols }
board-with-symbols = { $title } { $symbols }
board-tries = { $count }次机会
board-no-repeats = 不重复
board-1994-clues = 1994版线索
board-full-name = { $parts }
board-wbmind = WBMind
board-masterbrain = MasterBrain
board-bulls-and-cows = 猜数字
board-out-of-range =
    { $measure ->
        [positions] 棋盘应有{ $min }至{ $max }个位置，不能是{ $value }个。
        [symbols] 棋盘应有{ $min }至{ $max }种符号，不能是{ $value }种。
       *[tries] 棋盘应有{ $min }至{ $max }次机会，不能是{ $value }次。
    }
board-too-few-symbols = 不允许重复时，{ $positions }个位置至少需要{ $positions }种符号。

code-unknown-symbol = 此棋盘只用{ $symbols }，没有{ $symbol }。
code-repeats = { $symbol }出现了两次，而此棋盘不允许重复。
code-wrong-length = { $code }有{ $count }个符号，而此棋盘需要{ $positions }个。
clue = { $black }黑{ $white }白
clue-means = 位置正确：{ $black }个。在密码中但位置不对：{ $white }个。方块不会指明是哪些棋子。
played-row = 第{ $number }步：{ $guess }，{ $clue }
game-is-over = 本局已结束。
guess-already-played = 你在第{ $row }行已经猜过{ $guess }了。
result-won = { $guesses }步破解
result-lost = 机会用完
result-gave-up = 已认输
result-abandoned = 已弃局

id-wrong-length = 对局ID由8个字母和数字组成，而这个有{ $count }个。谜题ID则有10个。
id-wrong-character = 对局ID中不会出现{ $character }。
id-typo = 对局ID输入有误：未通过校验。

history-unreadable = 无法读取历史记录：{ $cause }。

new-game = 新游戏
next-puzzle = 下一题
hint = 提示
best-guess = 最佳猜测
give-up = 认输
share = 分享
open-review = 复盘
open-reasons = 解析
jump = 跳开
back = 返回

menu-project = 项目
menu-game = 游戏
menu-view = 视图
menu-item-that-asks = { $name }…
menu-statistics = 统计
menu-jobs = 任务
menu-history = 导出与导入
menu-export-json = 导出为JSON
menu-export-csv = 导出为CSV
menu-import = 导入
menu-help = 玩法说明
menu-about = 关于
menu-install-command = 安装sidemind命令
menu-minimise = 最小化
menu-quit = 退出
menu-difficulty = 难度
menu-alphabet = { $symbols }（{ $count }个字母）
menu-custom-board = 自定义棋盘
menu-daily = 每日一局
menu-puzzles = 谜题
menu-you-hide = 你来藏，Ami猜
menu-row = 当前行
menu-undo = 撤销
menu-redo = 重做
menu-clear-row = 清空此行
menu-reuse = 沿用之前的行
menu-take-notes = 记笔记
menu-cross-off = 排除符号
menu-clear-notes = 清除笔记
menu-list-codes = 列出剩余密码
menu-sharing = 分享
menu-copy-id = 复制对局ID
menu-challenge = 挑战好友
menu-play-id = 按ID开局
menu-roll-up = 卷起窗口
menu-size = 大小
menu-percent = { $size }%
menu-theme = 主题
menu-shortcut = 全局快捷键
menu-settings = 设置
theme-system = 跟随系统
theme-light = 浅色
theme-dark = 深色
theme-workbench = Workbench
tray-show = 显示

mac-edit = 编辑
mac-cut = 剪切
mac-copy = 拷贝
mac-paste = 粘贴
mac-select-all = 全选
mac-hide = 隐藏Sidemind
mac-hide-others = 隐藏其他
mac-show-all = 全部显示
mac-services = 服务

strip-choose-board = 选择游戏
strip-may-repeat = 可重复
games-title = 全部游戏
games-new = 未开始
games-started = 进行中
games-played = 已玩过
games-not-solved = 未解出
games-boards = 破解密码
games-no-time = 暂无最佳用时
games-climb = 越来越难，答错即止
# Right for any number.
games-best = 最佳 { $best }
# Right for any number.
games-marks = 积分：{ $marks }/{ $needed }
# Right for any number.
games-week = 最近七天独立获胜{ $wins }次
games-due-back = 重做答错的谜题
strip-daily-waiting = 今天的每日一局在等你
strip-more-games = 谜题、每日一局和其他棋盘
strip-other-jobs = 列出其他任务
strip-other-jobs-failed = 列出其他任务，其中一个未成功
bar-job-failed = 失败

area-game = 游戏
area-board = 棋盘
position = 第{ $number }位
position-empty = 空
position-held = { $symbol }，已锁定
notes-cell = 第{ $number }位的笔记
reuse-row = 沿用第{ $number }行
row-contradicts = 与你的猜测矛盾
revealed-code = 密码：{ $code }
revealed-code-caption = 密码
check-guess = 提交猜测
masterbrain-done = 完成
masterbrain-ready = 开局
try-count = 第{ $number }/{ $tries }次
footer-codes-left = 剩{ $count }个
thousands = { NUMBER($thousands, useGrouping: "false") }k
game-skill = 技术分{ $skill }。
with-full-stop = { $words }。

how-to-start = 输入猜测后按Enter。按F1查看规则。
teach-start = 找出隐藏的密码。点击右侧的字母，或直接用键盘输入。
teach-move-on = 再点一次{ $letter }即可移到下一位，也可直接用键盘输入。
teach-submit = 点击左侧的线索框或按Enter，即可获得线索。
teach-answer = 点击当前行左侧的箭头或按Enter，即可核对答案。
teach-squares = 黑块：字母对，位置也对。白块：字母对，位置不对。
teach-1994 = 1994版线索对重复字母的算法不同，详见“玩法说明”。
click-twice = 同一字母点两次，即可移到下一位。
offer-advance = 选后自动前进
offer-learn = 一分钟学会

row-incomplete = 第{ $positions }位还空着。请先填满所有位置。
hold-empty =
    { $noun ->
       *[letter] 请先在第{ $position }位放一个字母，再锁定。
        [digit] 请先在第{ $position }位放一个数字，再锁定。
    }
nothing-to-reuse = 还没有可沿用的行。
nothing-to-undo = 没有可撤销的操作。已提交的猜测不能收回。
nothing-to-redo = 没有可重做的操作。
no-such-position = 此棋盘只有{ $positions }个位置。
no-such-board = 没有这个棋盘。
only-when-guessing = 由你来猜时才能这样做。请先点“返回”。
review-too-early = 结束后才能复盘。请先完成本局。
held-back = 暂未提交：有{ $keys }个按键不属于此棋盘。按Enter提交{ $guess }。

coach-rules-out = 第{ $row }行已排除{ $guess }。若仍要这样猜，请再提交一次。
warn-abandon = 这会放弃已猜了{ $guesses }步的对局。再操作一次即可继续。
warn-abandon-streak = 这会放弃已猜了{ $guesses }步的对局，并终结你的{ $streak }连胜。再操作一次即可继续。
warn-abandon-daily-streak = 这会放弃已猜了{ $guesses }步的对局，并终结你的{ $streak }天连胜。再操作一次即可继续。
warn-hint-streak = 使用提示会终结你的{ $streak }连胜。若仍需要，请再按一次。
warn-hint-daily-streak = 使用提示会终结你的{ $streak }天连胜。若仍需要，请再按一次。
warn-hint-daily = 使用提示后，今天这局将记为有辅助。若仍需要，请再按一次。
warn-hint-mark = 使用提示后，这道谜题不得积分。若仍需要，请再按一次。
warn-coach = 开启教练后，本局记为有辅助，连胜会中断。再操作一次即可确认。
warn-give-up = 认输会结束本局并显示密码。再操作一次即可确认。
warn-give-up-streak = 认输会结束本局和你的{ $streak }连胜。再操作一次即可确认。
warn-quit-unsaved = 最近的几步未能保存，退出后会丢失。再次退出即可确认。

end-won = { $guesses }步破解。
end-won-unaided = { $guesses }步独立破解。
end-won-streak = { $guesses }步独立破解，{ $streak }连胜。
end-won-daily-streak = { $guesses }步独立破解，{ $streak }天连胜。
end-won-assisted = { $guesses }步破解（有辅助）。
end-won-replay = { $guesses }步破解（重玩）。
end-won-practice = { $guesses }步破解（练习）。
end-record-guesses = 这是你步数最少的一局。
end-record-time = 这是你赢得最快的一局。
end-lost = 机会用完了。密码是{ $code }。
end-gave-up = 已认输。密码是{ $code }。
end-abandoned = 已弃局。密码是{ $code }。
back-to-unfinished = 已回到你尚未完成的对局。

win-cracked = { $guesses }步破解
win-solved = 解开了
win-level = 升到{ $level }级！
win-unaided = 独立完成
win-assisted = 有辅助
win-replay = 重玩
win-late = 曾答错
win-streak = { $streak }连胜
win-daily-streak = { $streak }天连胜
win-record-guesses = 步数新纪录
win-record-time = 速度新纪录
win-marks-to-go = 再得{ $count }个积分即可升级。

daily-title = 每日{ $board }
daily-short-title = 每日一局
daily-dealt = 今天这一局：所有人的密码都相同，成绩只计一次。
daily-played = 今天这一局你已经玩过了。明天会有新的一局。
daily-next = 每日一局将在午夜更新。
daily-unfinished = 之前的这一局还没完成。再选一次“每日一局”可玩今天的。
daily-needs-preset = 自定义棋盘没有每日一局。请先选择预设棋盘。
practice-title = 练习{ $board }
practice-short-title = 练习
practice-new-code = 这是一个新密码。练习不计成绩。
practice-fitting-code = 这是一个符合同样线索的新密码。练习不计成绩。
practice-same-code = 没有别的密码符合线索，所以密码不变。练习不计成绩。

retry-same = 你上次猜的也是{ $guess }。
retry-better = { $guess }比你上次猜的{ $old }好。
retry-worse = { $guess }不如你上次猜的{ $old }。
retry-alike = { $guess }和你上次猜的{ $old }差不多。
retry-safer = 它的胜算更大。
retry-riskier = 它的胜算更小。
retry-saves = 它平均可省{ NUMBER($guesses, minimumFractionDigits: 1) }步。
retry-costs = 它平均要多花{ NUMBER($guesses, minimumFractionDigits: 1) }步。
retry-ruled-out = 它早已被第{ $row }行排除。

puzzle-title = 谜题
puzzle-level = { $level }级
puzzle-rules = 只有一个密码符合所有行。黑块：位置正确。白块：在密码中，但位置不对。
puzzle-introduction = 谜题：找出唯一符合的密码。
puzzle-one-try = 一次机会
puzzle-uncounted = 不计成绩
puzzle-missed = 若密码是{ $guess }，第{ $row }行会得{ $clue }。可以再试，但不计成绩。
offer-reasons = 查看解析
puzzle-end =
    { $ending ->
       *[unaided] 独立解开。
        [assisted] 已解开（有辅助）。
        [late] 答错后解开。
        [unsolved] 密码是{ $code }。
    }
puzzle-replay = 重玩不计成绩。
puzzle-your-level = 你目前{ $level }级，积分{ $marks }/{ $needed }。
puzzle-new-level = 你已升到{ $level }级。
puzzle-enter-deals = 按Enter进入下一题。
climb-title = 攀登
climb-new = 重新攀登
climb-rules = 每解出一题就更上一层。答错一次，攀登即结束。可以跳过一次。
climb-no-hints = 攀登只计独立解出的题数，所以没有提示。
climb-skip-used = 本次攀登唯一的跳过机会已用完。
climb-missed = 若密码是{ $guess }，第{ $row }行会得{ $clue }。
# Right for any number.
climb-solved = 已解：{ $solved }
# Right for any number.
climb-best = 最佳：{ $best }
# Right for any number.
climb-score = 你的得分是{ $solved }，最佳成绩是{ $best }。
climb-skipped = 已跳过
climb-over = 攀登结束
climb-is-over = 攀登已结束。
climb-enter-starts = 按Enter开始新的攀登。
warn-climb-skip = 这会用掉本次攀登唯一的跳过机会。再操作一次即可继续。
# Right for any number.
warn-climb-give-up = 这会以{ $solved }分结束攀登。再操作一次即可确认。
# Right for any number.
share-climb = Sidemind 攀登 · 已解：{ $solved }
# Right for any number.
share-climb-so-far = Sidemind 攀登 · 目前已解：{ $solved }

daily-puzzle-title = 每日谜题
menu-level = { $level }：{ $name }
level-lock = { $positions }位数字锁
level-larger = { $positions }枚棋子，取自{ $symbols }
ladder-marks = 升级需{ $needed }个积分，已得{ $marks }个
puzzle-comes-back = 这道题你几天前没做对。现在打乱了，再来一次。
puzzle-daily-streak = 你已连胜{ $streak }天。
share-daily-puzzle-heading =
    { $ending ->
       *[unaided] Sidemind每日谜题 { $date } · { $level }级 · 独立解开
        [assisted] Sidemind每日谜题 { $date } · { $level }级 · 已解开（有辅助）
        [late] Sidemind每日谜题 { $date } · { $level }级 · 答错后解开
        [unsolved] Sidemind每日谜题 { $date } · { $level }级 · 未解开
    }
share-streak = 连胜：{ $streak }天
statistics-techniques = 技巧
statistics-technique = 技巧
statistics-technique-met = 遇到
statistics-technique-unaided = 独立解开

lesson-title = 教程
lesson-introduction = 教程：{ $name }。{ $text }请找出唯一符合的密码。
lesson-free-tries = 不限次数
lesson-first-rules = 问号下面藏着哪三个字母？在右侧点击它们。字母可以重复。
lesson-missed = 若密码是{ $guess }，第{ $row }行会得{ $clue }。再试一次。
lesson-solved = 没错，密码是{ $code }。按Enter进入下一节。
lesson-shown = 密码是{ $code }。按Enter进入下一节。
lesson-skip = 跳过
lesson-go-on = 继续
lesson-empty-row = 每行旁边的灰框是这一行的线索。如果框是空的，这一行的字母就全都不在密码中。
lesson-count-blacks =
    每个黑块表示有一个字母位置正确，但不会指明是哪一个。所以，如果某行没有黑块，这一行每个字母的位置就都不对。
lesson-count-squares = 行中的每个字母都是一枚棋子。密码中的每枚棋子只能让一枚相同的棋子得到方块。找出某行的方块必定来自哪些棋子，其余的棋子在密码中就没有可配对的了。
lesson-no-whites = 在没有白块的行里，方块都是黑的。所以在这一行只出现一次的字母，要么位置正确，要么可以排除。
lesson-add-rows =
    几行之间若没有相同的字母，它们的方块就来自不同的棋子。如果这些方块加起来正好是密码的位数，其他字母就都可以排除。
lesson-one-of =
    每一行都给出一组字母，以及其中有几个在密码中。比较两组：如果每多一个新字母，个数就加一，那么新字母都在密码中，而被换掉的都可以排除。
lesson-compare-rows =
    两行在同一位置上棋子相同时，它要么在两行都得黑块，要么都不得。所以黑块数变或不变，反映的都是那些不同的棋子。
lesson-suppose =
    别的办法都不管用时，就先作一个假设，看看能推出什么。如果某行的方块因此对不上，那么事实必定与假设相反。请按“笔记”，再按“假设”。
help-techniques = 技巧
help-try-lesson = 试一试

hiding-title = 你来藏，Ami猜
hiding-area = 你来藏
hiding-think = 在心里想一个密码。
hiding-codes-fit =
    { $count ->
        [1] 只有一个符合。
       *[other] 有{ $count }个密码符合。
    }
hiding-ask = { $guess }的线索是什么？
hiding-found = { $guesses }步猜中！谢谢你陪我玩。
hiding-out-of-tries = 我的机会用完了。藏得真好！
hiding-conflict = 第{ $rows }行的线索互相矛盾。请更正一行，或者把密码告诉我。
hiding-no-such-clue = 不可能有这样的线索。没有哪个密码能让{ $guess }得到{ $clue }。
hiding-wrong-clue = 第{ $row }行应该是{ $clue }。给出这条线索就能继续。
hiding-clues-right = 密码是{ $code }的话，每条线索都没错。
hiding-restart = 重来
hiding-give-clue = 给出线索
hiding-correct = 更正这条线索
hiding-in-doubt = 存疑
hiding-guess = Ami猜{ $guess }
hiding-colour =
    { $colour ->
       *[black] 黑块
        [white] 白块
    }
hiding-squares =
    { $colour ->
       *[black] { $count }个黑块
        [white] { $count }个白块
    }
hiding-keys = 也可逐个输入B（黑）或W（白），再按Enter。
hiding-your-code = 你的密码
hiding-find-wrong-clue = 找出错误的线索

tool-strike = 划掉
tool-settle = 确定
tool-out = 排除
tool-in = 包含
open-notes = 笔记
close-notes = 关闭笔记
notes-prompt =
    { $tool ->
       *[strike] 第{ $position }位的笔记。请选出不可能在此位的符号。
        [settle] 第{ $position }位的笔记。请选出必定在此位的符号。
        [out] 请选出根本不在密码中的符号。
        [in] 请选出在密码中某处的符号。
    }
notes-cross-off-one = 请输入要排除或恢复的符号。
notes-too-late = 只有还在猜密码时才能记笔记。
already-out = { $symbol }已标记为在所有位置上排除。
note-off-board = 这条笔记不适用于此棋盘。
tool-count = 个数
tool-count-is = 个数：{ $range }
notes-prompt-count = 请选出在密码中有这么多个的符号。
tool-suppose = 假设
tool-keep-supposed = 保留
tool-drop-supposed = 放弃
tip-suppose = 用虚线标记试一种情况，看看能推出什么。
tip-keep-supposed = 把虚线标记变为正式笔记。
tip-drop-supposed = 擦除虚线标记。
suppose-first = 标出一个假设。它会显示为虚线，之后可以放弃。
suppose-next = 标出由此推出的结果。若与某一行矛盾，请按“放弃”。
suppose-decided = 假设之前你已记下：{ $note }
suppose-kept = 虚线标记已成为正式笔记。
suppose-dropped = 虚线标记已擦除。
suppose-opposite = 已擦除。如果假设不成立，则反面成立：{ $note }
offer-note = 记下
note-allowed =
    { $form ->
       *[anything] 任意符号
        [nothing] 没有可选符号
        [only] { $symbols }
        [except] 不是{ $symbols }，其他均可
    }
note-position-is =
    { $form ->
       *[anything] 第{ $position }位可以是任意符号
        [nothing] 第{ $position }位没有可选符号
        [only] 第{ $position }位是{ $symbols }
        [except] 第{ $position }位不是{ $symbols }，其他均可
    }
note-range =
    { $form ->
       *[out] 已排除
        [in] 在密码中
        [exactly] 恰好{ $least }个
        [most] 至多{ $most }个
        [least] 至少{ $least }个
        [between] { $least }至{ $most }个
    }
note-symbol-is =
    { $form ->
       *[out] { $symbol }已排除
        [restored] { $symbol }已恢复
        [in] { $symbol }在密码中
        [exactly] { $symbol }恰好有{ $least }个
        [most] { $symbol }至多有{ $most }个
        [least] { $symbol }至少有{ $least }个
        [between] { $symbol }有{ $least }至{ $most }个
    }
note-badge =
    { $form ->
       *[least] 至少{ $least }
        [exactly] 恰好{ $least }
        [most] 至多{ $most }
        [between] { $least }至{ $most }
    }
note-all-but = 不是
note-means-count =
    { $form ->
       *[out] { $symbol }不在密码中。
        [in] 密码中至少有一个{ $symbol }。
        [exactly] 密码中恰好有{ $least }个{ $symbol }。
        [most] 密码中至多有{ $most }个{ $symbol }。
        [least] 密码中至少有{ $least }个{ $symbol }。
        [between] 密码中有{ $least }至{ $most }个{ $symbol }。
    }
note-means-struck = { $symbol }不在第{ $position }位。
note-means-position =
    { $form ->
       *[anything] 点击即可为第{ $position }位记笔记。
        [nothing] 按照笔记，第{ $position }位已没有可选符号。
        [only] 第{ $position }位是{ $symbols }。
        [except] 第{ $position }位不是{ $symbols }，其他均可。
    }
note-means-supposed = 这只是假设。

card-spoken = { $figure } { $caption }
heard-new-game = 新游戏
heard-game-resumed = 已猜了{ $rows }行的对局
heard-symbol-placed = 第{ $position }位放入{ $symbol }
heard-symbol-cleared = 第{ $position }位已清空
heard-held = 第{ $position }位已锁定
heard-released = 第{ $position }位已解锁
heard-cursor = 第{ $position }位，{ $symbol }

share-heading =
    { $help ->
       *[unaided] Sidemind · { $board } · { $score }
        [assisted] Sidemind · { $board } · { $score }（有辅助）
    }
share-daily-heading =
    { $help ->
       *[unaided] Sidemind每日一局 { $date } · { $board } · { $score }
        [assisted] Sidemind每日一局 { $date } · { $board } · { $score }（有辅助）
    }
share-game-id = 对局ID: { $id }
share-puzzle-heading =
    { $ending ->
       *[unaided] Sidemind谜题 · { $level }级 · 独立解开
        [assisted] Sidemind谜题 · { $level }级 · 已解开（有辅助）
        [late] Sidemind谜题 · { $level }级 · 答错后解开
        [unsolved] Sidemind谜题 · { $level }级 · 未解开
    }
share-puzzle-id = 谜题ID: { $id }
share-unfinished-game = 请先完成本局，再分享战绩。
share-unfinished-puzzle = 请先完成这道谜题，再分享战绩。
share-nothing = 这类对局没有可分享的战绩。
copied-result = 已复制战绩，其中不会泄露答案。
copied-game-id = 已复制对局ID：{ $id }。
copied-puzzle-id = 已复制谜题ID：{ $id }。

ami-name = Ami
ami-has-hidden = 我藏好了{ $digits }个数字。猜猜看，然后按“完成”。
ami-has-hidden-different = 我藏好了{ $digits }个不同的数字。猜猜看，然后按“完成”。
ami-gave-up = 这不丢人。喏，我藏的是这个。
ami-hello = 你好，我是Ami。
ami-has-no-voice = 此系统没有Ami可用的语音，她只能打字了。

desktop-entry-generic-name = 猜密码游戏
desktop-entry-comment = 趁着等待，破解一个密码
desktop-entry-keywords = 谜题;密码;逻辑;推理;益智;猜数字;
desktop-entry-new-game = 新游戏
desktop-entry-jump = 跳开

coach-is-on = 教练会在每行之后算出还剩多少个密码。对局将记为有辅助。
coach-is-stuck = 教练卡住了：{ $cause }
theme-follows-later = 菜单和对话框将在Sidemind下次启动时随之改变。
sandbox-is-off = 本次运行未启用Chromium沙盒。
command-is-cut-off = sidemind命令无法连接：{ $cause }
dialog-export = 导出历史记录
dialog-import = 导入历史记录
install-move-first = 请先将Sidemind移到“应用程序”文件夹。
install-done = sidemind命令已安装到/usr/local/bin。
install-refused = 命令未安装：没有获得授权。
shortcut-no-way-back = 在Wayland下，这组键无法唤回窗口。请自行将按键绑定到：sidemind toggle
shortcut-unusable = { $keys }不能用作快捷键。
shortcut-is-taken = { $keys }已被占用。请在“视图 > 全局快捷键”中另选一个。
shortcut-types-character = { $keys }在许多键盘上会输入字符。请同时按住Shift。
shortcut-needed = { $keys }已被占用，其他程序需要它。请同时按住Ctrl和Alt。
shortcut-needed-mac = { $keys }已被占用，其他程序需要它。请同时按住Cmd和Option。

menu-project-key = P
menu-game-key = G
menu-view-key = V

ami-first-try = 一猜就中！你该不会有透视眼吧？
ami-last-try-1 = 非要留到最后一次，你可真会吊人胃口。
ami-last-try-2 = 压哨猜中！我的芯片都快吓冒烟了。
ami-quick-win-1 = 这就破解了？我才刚藏好呢。
ami-quick-win-2 = 真快。下回我得藏严实点。
ami-win-1 = 就是它。推理得真漂亮！
ami-win-2 = 清一色的黑块，这样收尾我最喜欢了。
ami-win-3 = 破解了！我可从没怀疑过你。嗯，几乎没有。
ami-loss-1 = 机会用完了，本事可还在。喏，我藏的是这个。
ami-loss-2 = 让它给溜了。看一眼，下局扳回来。
ami-one-try-left-1 = 只剩一次机会了。慢慢想，我有的是时间。
ami-one-try-left-2 = 最后一次啦。把每一行再看一遍吧。
ami-all-white-1 = 客人都请对了，就是全坐错了位子。
ami-all-white-2 = 白茫茫一片。该来个乾坤大挪移了。
ami-all-found = 每枚棋子都有方块了。接下来排座次吧。
ami-full-box = 框里满啦，就差再添点黑色。
ami-one-short-1 = 只差一个就全对了。我开始紧张了。
ami-one-short-2 = 只错了一枚棋子。是哪一枚？天机不可泄露。
ami-one-short-3 = 就差一个。我都听见你的脚步声了。
ami-empty-box-1 = 一个方块都没有。想想这下能排除多少！
ami-empty-box-2 = 框里空空的，信息量可不小。
ami-empty-box-3 = 什么都没有。知道它不是什么，也是收获。
ami-same-clue-1 = 又是这条线索。比比这两行，看看为什么。
ami-same-clue-2 = 回答和上次一样。我呀，就是稳。
ami-most-blacks-1 = 黑块数创新高，越来越近啦！
ami-most-blacks-2 = 放对的比之前哪次都多。继续呀。
ami-most-squares-1 = 框里头一回这么满。有门儿！
ami-most-squares-2 = 方块比之前哪一行都多。我可看在眼里呢。
ami-two-tries-left = 还剩两次机会。对你来说绰绰有余。
ami-fewer-squares-1 = 方块比上次少了。这本身也是线索。
ami-fewer-squares-2 = 框里少了点，你心里却更有数了。
ami-only-white-1 = 只有白块：人找对了，门敲错了。
ami-only-white-2 = 这次一个都没放对，不过有眉目了。
ami-only-black = 有黑无白。猜中的，全都放对了地方。
ami-no-white = 没有白块要倒腾。你可真利索。
ami-both-colours-1 = 有的安了家，有的还在外面溜达。
ami-both-colours-2 = 黑白配，多好看，像只大熊猫。

technique-empty-row = 空框行
technique-count-blacks = 数黑块
technique-count-squares = 数方块
technique-no-whites = 无白块
technique-add-rows = 多行相加
technique-one-of = 必居其一
technique-compare-rows = 两行对比
technique-suppose = 假设法

nudge = 试试对第{ $rows }行用“{ $technique }”。再按“提示”可看步骤。
nudge-without-rows = 试试对你的笔记用“{ $technique }”。再按“提示”可看步骤。
nudge-notes = 从你的笔记还能推出更多。再按“提示”可看步骤。
nudge-nothing = 目前从各行推不出简单的结论了。再按“提示”会推荐一个猜测。
nudge-solved = 按你的笔记，只剩一个密码了。再按“提示”即可揭晓。
hint-step = 第 { $number } 步

proof-number =
    { $count ->
        [0] 零
        [1] 一
        [2] 两
        [3] 三
        [4] 四
        [5] 五
       *[6] 六
    }
proof-blacks = { $number }个黑块
proof-whites = { $number }个白块
proof-squares = { $number }个方块
proof-pegs =
    { $count ->
        [1] { $symbol }
        [2] 两个{ $symbol }
        [3] 三个{ $symbol }
        [4] 四个{ $symbol }
        [5] 五个{ $symbol }
       *[6] 六个{ $symbol }
    }
proof-pegs-at-least =
    { $count ->
        [2] 至少两个{ $symbol }
        [3] 至少三个{ $symbol }
        [4] 至少四个{ $symbol }
        [5] 至少五个{ $symbol }
       *[6] 至少六个{ $symbol }
    }
proof-copy =
    { $copy ->
        [1] { $symbol }
        [2] 第二个{ $symbol }
        [3] 第三个{ $symbol }
        [4] 第四个{ $symbol }
        [5] 第五个{ $symbol }
       *[6] 第六个{ $symbol }
    }
proof-only-for = 第{ $position }位的{ $symbol }

fact-is =
    { $count ->
        [1] 第{ $positions }位是{ $symbols }
       *[other] 第{ $positions }位分别是{ $symbols }
    }
fact-several = { $first }；并且{ $last }
fact-list = { $first }；{ $next }
fact-all-are = 第{ $positions }位都是{ $symbol }
fact-is-not = 第{ $position }位不是{ $symbols }
fact-not-in = { $symbol }不在第{ $positions }位
fact-has = 密码中有{ $pegs }
fact-out =
    { $count ->
        [1] { $symbols }不在密码中
       *[other] { $symbols }都不在密码中
    }
fact-no-more =
    { $copy ->
        [2] 没有第二个{ $symbols }
        [3] 没有第三个{ $symbols }
        [4] 没有第四个{ $symbols }
        [5] 没有第五个{ $symbols }
       *[6] 没有第六个{ $symbols }
    }
fact-nowhere-else = 其他位置都不是{ $symbol }
fact-only-in = { $symbol }只可能在第{ $positions }位
fact-nothing-else = 密码中再没有别的棋子
fact-all-in = 它们全都在密码中
fact-none-in-place = 该行每枚棋子的位置都不对
fact-others-misplaced = 该行其余棋子都不得黑块

reason-last-place =
    { $count ->
        [1] { $symbol }在密码中，且只剩一个位置可放
       *[other] 密码中有{ $number }个{ $symbol }，且只剩{ $number }个位置可放
    }
reason-all-placed = 已确定{ $number }个{ $symbol }的位置，且{ $noMore }
reason-placed-once = { $symbol }的位置已确定，且密码中没有重复
reason-code-full = 整个密码由{ $pegs }组成
reason-only-left = 能用来填满密码的只剩{ $pegs }
reason-no-squares = 第{ $row }行没有得到任何方块
reason-no-blacks = 第{ $row }行没有黑块
reason-blacks-found =
    { $count ->
        [1] 第{ $row }行唯一的黑块来自第{ $positions }位
       *[other] 第{ $row }行的{ $blacks }来自第{ $positions }位
    }
reason-blacks-needed =
    { $count ->
        [1] 第{ $row }行有一个黑块，而能得黑块的棋子只剩一枚
       *[other] 第{ $row }行有{ $number }个黑块，而能得黑块的棋子只剩{ $number }枚
    }
reason-squares-found =
    { $count ->
        [1] 第{ $row }行唯一的方块已被{ $pegs }占去
       *[other] 第{ $row }行的{ $squares }已被{ $pegs }占去
    }
reason-squares-needed = 第{ $row }行的{ $squares }只能来自{ $pegs }
reason-all-scored = 第{ $row }行的每枚棋子都得到了方块
reason-no-squares-without = 若没有{ $symbol }，第{ $row }行就没有棋子能得方块
reason-too-few-squares =
    { $copies ->
        [0] 若没有{ $symbol }，第{ $row }行最多只能得{ $squares }
       *[other] 若只有{ $number }个{ $symbol }，第{ $row }行最多只能得{ $squares }
    }
reason-too-many-squares =
    { $copies ->
        [1] 若密码中有{ $symbol }，第{ $row }行至少会得{ $squares }
       *[other] 若有{ $number }个{ $symbol }，第{ $row }行至少会得{ $squares }
    }
reason-cannot-be-black = 第{ $row }行没有白块，且该行的{ $pegs }不可能得黑块
reason-must-be-black = 第{ $row }行没有白块，且密码中有{ $pegs }
reason-spare-copy = 第{ $row }行没有白块，且该行的{ $symbol }只有{ $number }个能得黑块
reason-no-whites = 第{ $row }行没有白块
reason-no-whites-and-limit = 第{ $row }行没有白块，也{ $noMore }可放在别处
reason-row-and-pegs-fill = 第{ $row }行的{ $squares }加上已知的{ $pegs }，已凑齐全部{ $number }枚棋子
reason-rows-share-none =
    { $noun ->
       *[letter] 第{ $rows }行之间没有相同的字母，且共得{ $squares }
        [digit] 第{ $rows }行之间没有相同的数字，且共得{ $squares }
    }
reason-rows-share-none-left =
    { $noun ->
       *[letter] 不算已排除的，第{ $rows }行之间没有相同的字母，且共得{ $squares }
        [digit] 不算已排除的，第{ $rows }行之间没有相同的数字，且共得{ $squares }
    }
reason-pegs-fill-too = 再加上已知的{ $pegs }，就凑齐了全部{ $number }枚棋子
reason-count-stays = 这一组加入{ $added }后，命中数没有增加
reason-count-rises = 这一组加入{ $added }后，命中数多了{ $number }个
reason-count-rises-by-swap = 把{ $lost }换成{ $added }后，命中数多了{ $number }个
reason-one-apart-tie = 第{ $rows }行只有第{ $position }位不同，且黑块一样多
reason-one-apart-gain = 第{ $rows }行只有第{ $position }位不同，且第{ $row }行多一个黑块
reason-no-blacks-there-either = 那么第{ $row }行在那些位置上也没有黑块
reason-few-blacks-elsewhere = 在其余位置上，第{ $row }行只有{ $number }枚棋子可能得黑块

proof-reason-so = { $reason }，所以{ $conclusion }。
proof-so = 所以{ $conclusion }。
proof-leaves = 划掉别的选择后，只剩下{ $choices }。
proof-leaves-one-each =
    { $noun ->
       *[letter] 这几位各只剩一个字母：{ $facts }。
        [digit] 这几位各只剩一个数字：{ $facts }。
    }
proof-choice = 由第{ $row }行可知，{ $copies }之中恰好有{ $number }个在密码中。
proof-squares-taken = 密码中有{ $pegs }，这占了第{ $row }行的{ $number }个方块。
proof-choice-of-rest = 所以除此之外，{ $copies }之中恰好有{ $number }个在密码中。
proof-match-and-tie = 第{ $rows }行在第{ $positions }位上相同，且黑块一样多。
proof-no-blacks-elsewhere = 第{ $row }行在其余位置上没有黑块。
proof-match-and-gain = 第{ $rows }行在第{ $positions }位上相同，但第{ $row }行多{ $number }个黑块。
proof-suppose = 假设{ $fact }。
proof-suppose-was-wrong = 假设不成立，所以{ $conclusion }。
break-too-many =
    { $earned ->
        [0] 那么第{ $row }行会因{ $pegs }得到{ $amount }，可实际一个也没有。
       *[other] 那么第{ $row }行会因{ $pegs }得到{ $amount }，可实际只有{ $actual }个。
    }
break-cannot-be-black = 那么{ $pegs }就在密码中，却不可能在第{ $row }行得黑块。
break-too-many-whites =
    { $earned ->
        [0] 所以第{ $row }行至少会得到{ $amount }，可实际一个也没有。
       *[other] 所以第{ $row }行至少会得到{ $amount }，可实际只有{ $actual }个。
    }
break-too-few = 那么第{ $row }行最多只能靠{ $pegs }得到{ $amount }，可实际有{ $actual }个。
break-none-left = 那么就没有棋子能让第{ $row }行得到它的{ $amount }了。
break-empty-position = 那么第{ $position }位就没有可选的符号了。
break-no-room =
    { $room ->
        [0] 那么密码中必须有{ $pegs }，但根据笔记，一个也不能有。
       *[other] 那么密码中必须有{ $pegs }，但根据笔记，最多只能有{ $number }个。
    }
break-too-many-pegs = 那么密码中必须有{ $pegs }，可密码只有{ $number }枚棋子。
proof-cases-listed = 已没有简单的推法。逐一检验所有密码可知，只有{ $codes }符合。
proof-cases = 已没有简单的推法。逐一检验所有密码可知，{ $facts }。

chance-one-in = 1/{ $count }
chance-nearly-certain = 99%以上
chance-percent = { $percent }%
signed-guesses =
    { $sign ->
        [plus] +{ NUMBER($size, minimumFractionDigits: 1) }
        [minus] −{ NUMBER($size, minimumFractionDigits: 1) }
       *[none] { NUMBER($size, minimumFractionDigits: 1) }
    }
coach-codes-left = 还剩{ $count }个密码
survey-too-many = 还剩{ $count }个密码。不超过{ $limit }个时才能列出。
survey-one-code = 只有{ $code }符合。
survey-codes = { $count }个符合：{ $codes }
wrong-note-disproved = 你记下了“{ $note }”，但这与线索矛盾。该笔记已删除。
wrong-note-unproved = 你记下了“{ $note }”，但从线索推不出这一点。该笔记已删除。

advice-best = { $guess }最佳。
advice-estimate = 据估算，{ $guess }最佳。
advice-may-win = 即使没猜中，其线索也能让{ $remaining }个密码至多剩{ $worst }个。
advice-cannot-win = 它不会直接猜中，但其线索能让{ $remaining }个密码至多剩{ $worst }个。
advice-chance = 这样猜，在剩余机会内获胜的概率为{ $chance }。
offer-guess = 就用它
suggestion-only-code = { $guess }是唯一符合所有线索的密码。
suggestion-no-tries =
    { $claim ->
       *[best] { $guess }最佳，不过机会已经用完。
        [best-estimate] { $guess }最佳（估算），不过机会已经用完。
        [probe] { $guess }不会是密码，但区分度最高，不过机会已经用完。
        [probe-estimate] { $guess }不会是密码，但区分度最高（估算），不过机会已经用完。
    }
suggestion-chance =
    { $claim ->
       *[best] { $guess }最佳：胜算为{ $chance }。
        [best-estimate] { $guess }最佳（估算）：胜算为{ $chance }。
        [probe] { $guess }不会是密码，但区分度最高：胜算为{ $chance }。
        [probe-estimate] { $guess }不会是密码，但区分度最高（估算）：胜算为{ $chance }。
    }
suggestion-probe =
    { $claim ->
       *[probe] { $guess }不会是密码，但区分度最高：猜后至多剩{ $worst }个。
        [probe-estimate] { $guess }不会是密码，但区分度最高（估算）：猜后至多剩{ $worst }个。
    }
suggestion-tries-short =
    { $claim ->
       *[best] { $guess }最佳：猜后至多剩{ $worst }个，但机会不多了。
        [best-estimate] { $guess }最佳（估算）：猜后至多剩{ $worst }个，但机会不多了。
    }
suggestion-guesses-to-go =
    { $claim ->
       *[best] { $guess }最佳：猜后至多剩{ $worst }个，还需{ NUMBER($guesses, minimumFractionDigits: 1) }步。
        [best-estimate] { $guess }最佳（估算）：猜后至多剩{ $worst }个，还需{
            NUMBER($guesses, minimumFractionDigits: 1) }步。
    }

page-number = { NUMBER($value) }
page-thinking = 思考中

about-title = Sidemind { $version }
about-summary = 一款等待时玩的猜密码小游戏，重现了两款Amiga游戏。
about-wbmind = 作者Sophocles Metsis，1994年。字母、线索框和“跳开”都源自它。
about-masterbrain = 作者是Tourmaline Software的Dana McPhee，1988年。数字和Ami都源自它。
about-licences = 许可证
about-licence = Sidemind采用MIT许可证，不含这两款游戏的任何代码或文字。
about-fonts = 所用字体Atkinson Hyperlegible Next和Figtree采用SIL开放字体许可证。

challenge-title = 挑战好友
challenge-instructions = 为{ $board }选一个密码，再把它的ID发给好友。从ID看不出密码。
challenge-your-code = 你的密码
challenge-copy-id = 复制ID

custom-title = 自定义棋盘
custom-positions = 位置数
custom-symbols = 符号数
custom-tries = 机会数
custom-repeats = 重复
custom-repeats-allowed = 允许
custom-repeats-none = 不允许
custom-layout = 布局
custom-layout-letters = 字母
custom-layout-digits = 数字
custom-clues = 线索
custom-clues-standard = 标准
custom-clues-1994 = 1994版
custom-code-count = 共{ NUMBER($count) }个密码，取自{ $symbols }。
custom-play = 开始

play-id-title = 按ID开局
play-id-field = 对局ID
play-id-placeholder = XXXX-XXXX
play-id-instructions = 输入ID，或粘贴含有ID的整条消息。它会取代相应棋盘上未完成的对局。
play-id-play = 开始

help-title = 玩法说明
help-goal =
    { $noun ->
       *[letter] 在{ $tries }次机会内找出隐藏的密码。密码有{ $positions }个字母，取自~{ $symbols }~。
        [digit] 在{ $tries }次机会内找出隐藏的密码。密码有{ $positions }个数字，取自~{ $symbols }~。
    }
help-repeats =
    { $noun ->
       *[letter] 同一字母可以出现多次。
        [digit] 同一数字可以出现多次。
    }
help-no-repeats =
    { $noun ->
       *[letter] 同一字母不会重复出现。
        [digit] 同一数字不会重复出现。
    }
help-clues =
    { $noun ->
       *[letter]
            每次猜测中，位置正确的字母各得一个*黑块*；其余字母若在密码中但位置不对，各得一个*白块*。方块不会指明是哪些字母。
        [digit]
            每次猜测中，位置正确的数字各得一个*黑块*；其余数字若在密码中但位置不对，各得一个*白块*。方块不会指明是哪些数字。
    }
help-example-heading = 示例
help-example-code = `{ $code }`是隐藏的密码
help-example-code-spoken = 假设密码是{ $code }
help-example-guess-spoken = { $guess }得到{ $clue }
help-example-one-of-each = { $placed }位置正确，{ $misplaced }位置不对。
help-example-repeats = 密码中只有一个{ $first }和一个{ $second }，各只算一次。
help-example-nothing = 这些都不在密码中。
help-1994-heading = 1994版线索
help-1994 = 在此棋盘上，放错位置的字母只要在密码中，且没有在任何位置得到黑块，那么无论重复多少次，每个都会得白块。
help-mouse-heading = 鼠标
help-mouse-wbmind =
    点击字母即可放入，再点一次则移到下一位。点击位置可选中它，再点则切换其字母。点击线索框可获得线索。
help-mouse-one-click = 点击字母即可放入并移到下一位。点击位置可选中它，再点则切换其字母。点击线索框可获得线索。
help-mouse-masterbrain = 点击数字即可放入并移到下一位。点击位置的编号可回到该位置。点击“完成”可获得线索。
help-mouse-more =
    { $noun ->
       *[letter] 任何棋子都可以拖入或拖出某个位置。点击之前的行可沿用它。右键点击位置可锁定，右键点击字母可排除。
        [digit] 任何棋子都可以拖入或拖出某个位置。点击之前的行可沿用它。右键点击位置可锁定，右键点击数字可排除。
    }
help-notes-heading = 笔记
help-notes =
    { $noun ->
       *[letter]
            点击*?*可为该位置记笔记。然后选一个字母，在该位置划掉或确定它，也可以标记密码排除或包含它。用键盘时，左右键选位置，上下键选工具，Shift加字母即可确定。笔记从不算作辅助。
        [digit]
            点击*?*可为该位置记笔记。然后选一个数字，在该位置划掉或确定它，也可以标记密码排除或包含它。用键盘时，左右键选位置，上下键选工具，Shift加数字即可确定。笔记从不算作辅助。
    }
help-hints-heading = 提示
help-hints =
    第一次按“提示”，会告诉你该看哪里。再按一次，会给出推理步骤并写进你的笔记。按Esc可收起提示。用了提示，本局就记为有辅助，连胜也会因此终结。事先会提醒你。
help-puzzles-heading = 谜题
help-puzzles =
    点击棋盘名称，任选级别。只有一个密码符合各行，你只有一次机会。每独立解出一道不低于当前级别的谜题得一个积分，三个积分升一级。
help-daily-heading = 每日一局
help-daily = 点击棋盘名称，可选择其他棋盘，或玩今天的每日一局，所有人玩到的都一样。那里有圆点，就表示它还在等你。
help-jobs-heading = 任务
help-jobs =
    在“设置”中开启*跟踪耗时命令*，你在等的每条命令就都会显示在棋盘上方。也可以在某条命令前加上`sidemind run`。

help-keys-heading = 按键
help-key-symbols-does = 放入并移到下一位
help-key-left-right = 左、右
help-key-left-right-does = 切换位置
help-key-down-up = 下、上
help-key-down-up-does =
    { $noun ->
       *[letter] 切换字母
        [digit] 切换数字
    }
help-key-backspace = Backspace
help-key-backspace-does = 清除
help-key-enter = Enter
help-key-enter-does = 获得线索
help-key-space = 空格
help-key-space-does = 锁定位置
key-ctrl = Ctrl
key-shift = Shift
help-key-escape = Esc
help-key-escape-does = 返回或最小化
help-key-menus = Alt+{ menu-project-key }、{ menu-game-key }、{ menu-view-key }
help-key-menus-does = 打开菜单
help-key-global-does = 唤出或隐藏窗口

reasons-title = 解析
reasons-now-possible = 目前的可能：{ $codes }

review-title = 复盘
review-skill = 技术分/100
review-skill-estimated = 技术分（估算）
review-luck = 运气（步数）
review-key-move = 第{ $row }行最关键。
review-well-played = 猜得漂亮。
review-well-played-so-far = 已猜的几步都很漂亮。
review-try-again = 从这里重试
review-code = `{ $code }`是本局的密码
review-select-row = 选择一行，查看其方块的来历。
review-bar-title = 从{ $before }个到{ $after }个
review-bar-left = 剩{ NUMBER($count) }个
review-bar-solved = 已破解

trace-nothing = 对照{ $code }：这些都不在其中。
trace-blacks = 对照{ $code }：第{ $blacks }枚棋子得黑块。
trace-whites = 对照{ $code }：第{ $whites }枚棋子得白块。
trace-both = 对照{ $code }：第{ $blacks }枚棋子得黑块；第{ $whites }枚棋子得白块。

verdict-gave-up-win = 猜{ $best }本可稳赢，猜{ $guess }却失去了这份把握。
verdict-lower-chance = 猜{ $guess }的胜算为{ $chance }；猜{ $best }则为{ $bestChance }。
verdict-missed-only-code = 当时只有{ $best }符合线索。
verdict-wasted-last-try = 那是最后一次机会，而{ $guess }不可能是密码。
verdict-nothing-new = 猜{ $guess }得不到新信息；猜{ $best }至多剩{ $bestCount }个密码。
verdict-leaves-more = 猜{ $guess }可能剩{ $count }个密码；猜{ $best }至多剩{ $bestCount }个。
verdict-ruled-out = { $best }当时有可能是密码；而由第{ $row }行可知，{ $guess }不可能是。
verdict-contradicts =
    第{ $row }行早已排除{ $guess }。若它是密码，第{ $row }行会得{ $supposed }，而不是{ $clue }。
verdict-fewer-groups = { $guess }把{ $codes }个密码分成{ $groups }组；{ $best }则分成{ $bestGroups }组。
verdict-harder-to-tell = 猜{ $best }后剩下的密码更容易区分。
verdict-saves = 猜{ $best }平均可省{ NUMBER($guesses, minimumFractionDigits: 1) }步。
verdict-saves-estimate = 猜{ $best }平均可省约{ NUMBER($guesses, minimumFractionDigits: 1) }步。
verdict-only-code = 仅剩的一个密码。
verdict-perfect-probe = 完美的试探。
verdict-good-probe = 不错的试探。
verdict-best = 最佳猜法。
verdict-best-estimate = 据估算是最佳猜法。
verdict-cracked = 破解成功。
verdict-good = 猜得不错。
verdict-fair-clue = 线索不好不坏。
verdict-lucky-clue = 线索很走运，{ $guesses }步。
verdict-unlucky-clue = 线索不走运，{ $guesses }步。
verdict-biggest-cut = 第{ $row }行信息最多：{ $guess }把{ $before }个密码减到了{ $after }个。

settings-title = 设置
settings-group-play = 游戏
settings-group-window = 窗口
settings-group-jobs = 任务
switch-coach = 教练
switch-coach-description = 算出还剩多少个密码，并标出与你的猜测矛盾的行。对局将记为有辅助。
switch-advanceAfterPick = 选后自动前进
switch-advanceAfterPick-description = 点一次即可放入字母并移到下一位。
switch-amiEverywhere = Ami点评所有棋盘
switch-amiEverywhere-description = 不限于MasterBrain。
switch-amiSpeaks = Ami开口说话
switch-amiSpeaks-description = 使用系统自带的语音。
switch-alwaysOnTop = 始终置顶
switch-alwaysOnTop-description = 浮在你的工作窗口之上。
switch-everyWorkspace = 在所有工作区显示
switch-everyWorkspace-description = 切换到哪里，它就在哪里。
switch-overFullScreen = 浮在全屏应用之上
switch-overFullScreen-description = 这会隐藏程序坞图标。
switch-comeAndGo = 随任务出现和隐藏
switch-comeAndGo-description = 耗时的任务会带来一条显示名称和时间的细条，它从不占用键盘。
switch-followDownloads = 跟踪下载
switch-followDownloads-description = 浏览器存到“下载”文件夹的下载会显示为任务。
switch-chime = 任务结束时响铃
switch-chime-description = 成功时音调上扬，失败时音调下降。

shortcut-page-title = 全局快捷键
shortcut-page-summary = 在任何应用中都能用它隐藏或唤回窗口，唤回后即可直接输入。
shortcut-page-field = 按下新的组合键即可更改
shortcut-page-off = 已停用
shortcut-page-desktop-keys = 如果按键由桌面环境自行绑定，请让它运行`sidemind toggle`。
shortcut-page-default = 恢复默认
shortcut-page-turn-off = 停用
shortcut-page-in-use = Sidemind已将这组键用于“{ $command }”。

statistics-title = 统计
statistics-empty = 完成一局后，就会显示在这里。
statistics-board = 棋盘
statistics-puzzles = 谜题
statistics-played = 已玩
statistics-won = 获胜
statistics-streak = 连胜
statistics-unaided = 独立完成
statistics-level = 级，共{ $top }级
statistics-only-unaided = 以下只统计独立进行的首次尝试。
statistics-best-streak = 最长连胜
statistics-daily-streak = 每日连胜
statistics-daily-streak-value = { $current }（最长{ $best }）
statistics-average = 你的平均步数
statistics-average-value = { NUMBER($guesses, minimumFractionDigits: 2) }步
statistics-fastest = 最快获胜
statistics-time = 游戏时长
statistics-best-level = 最高级别
statistics-solved-with-hints = 靠提示解开
statistics-missed = 答错
statistics-assisted = 有辅助
statistics-given-up = 认输
statistics-abandoned = 弃局
statistics-replayed = 重玩
statistics-guesses-heading = 所用步数
statistics-no-wins = 独立赢下一局后，就会显示在这里。
statistics-no-unaided-wins = 你目前的胜局都是有辅助或重玩的。图表只收录独立赢下的对局。
statistics-skill-heading = 技术分走势
statistics-kept-out-heading = 不计入纪录
statistics-recent-heading = 最近的对局
statistics-tag-daily = 每日
statistics-tag-assisted = 有辅助
statistics-tag-replayed = 重玩

chart-guesses-spoken =
    各步数的胜局：{ $wins }；最佳猜法{ NUMBER($par, minimumFractionDigits: 2, maximumFractionDigits: 2) }步
chart-guesses-spoken-no-par = 各步数的胜局：{ $wins }；
chart-wins = { $guesses }步获胜{ NUMBER($count, useGrouping: 0) }局
chart-par = 最佳猜法{ NUMBER($par, minimumFractionDigits: 2, maximumFractionDigits: 2) }
chart-thousands = { $count }k
chart-skill-spoken = 技术分，按时间先后：{ $skills }

window-wayland-limits = Wayland不允许窗口置顶或跳开，这需要XWayland。
window-jump-refused = 此桌面环境自行摆放窗口，不允许本窗口跳开。
window-jumped-to-corner = 已跳到下一个角落
window-jumped-to-monitor = 已跳到第{ $number }台显示器，共{ $count }台

job-elapsed = { $elapsed }
job-needs-you = 等你回应
job-on-time = { $elapsed }，预计{ $usual }
job-overdue = { $elapsed }，已超预计（{ $usual }）
job-downloading = { $size }，{ $rate }，{ $elapsed }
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
        [passed] 成功，用时{ $duration }
        [failed] 失败（退出码{ $exitCode }）{ $duration }
        [interrupted] 运行{ $duration }后中断
        [stopped] 运行{ $duration }后暂停
        [finished] 结束，用时{ $duration }
       *[lost] 运行{ $duration }后失联
    }
job-label-and-result =
    { $how ->
        [passed] { $label }已成功，用时{ $duration }
        [failed] { $label }已失败（退出码{ $exitCode }），用时{ $duration }
        [interrupted] { $label }运行{ $duration }后中断
        [stopped] { $label }运行{ $duration }后暂停
        [finished] { $label }已结束，用时{ $duration }
       *[lost] { $label }运行{ $duration }后失联
    }
job-ended-during-play =
    { $how ->
        [passed] 你的任务已成功，用时{ $duration }。按Esc回去工作。
        [failed] 你的任务已失败（退出码{ $exitCode }），用时{ $duration }。按Esc回去工作。
        [interrupted] 你的任务运行{ $duration }后中断。按Esc回去工作。
        [stopped] 你的任务运行{ $duration }后暂停。按Esc回去工作。
        [finished] 你的任务已结束，用时{ $duration }。按Esc回去工作。
       *[lost] 你的任务运行{ $duration }后失联。按Esc回去工作。
    }
job-asks-during-play = 任务正在等你回应。按 Esc 回到工作。

job-dismiss = 清除
job-go-to = 前往
ticker-play = 玩
ticker-quiet = 安静一小时
job-progress-bar = 进度
job-end-time = 结束时间
jobs-title = 任务
jobs-earlier = 今天早些时候
jobs-dismiss-all = 清除所有结果
jobs-other-ways =
    只跟踪一条命令，可在它前面加上`sidemind run`。对已在运行的命令，可用`sidemind watch`加上它的名称。在“设置”中还可以跟踪下载。
jobs-downloads-unreadable = 无法跟踪“下载”文件夹：{ $cause }。

store-cannot-save = 无法保存：{ $cause }。你仍可继续玩。
store-file-newer = { $file }来自更新版本的Sidemind，因此不会向其中保存任何内容。
store-file-unreadable = 无法读取{ $file }（{ $cause }），因此不会向其中保存任何内容。
store-file-set-aside = { $file }已损坏，已将它移到别处：{ $cause }。
store-file-mistake = { $file }：{ $cause }。能读取的部分仍会使用。
store-copy-unreadable = 未使用{ $file }中的对局：{ $cause }。
store-file-stuck = { $file }已损坏且无法移动，因此不会向其中保存任何内容。
store-cannot-add-to-history = 无法添加到历史记录：{ $cause }。
store-cannot-add-to-file = 无法添加到{ $file }：{ $cause }。

left-out-unreadable = 历史记录中有{ $count }行无法读取。
left-out-newer = 有{ $count }条记录来自更新版本的Sidemind，已保留，但未计入统计。

exchange-games = { $games }局游戏
exchange-games-and-puzzles = { $games }局游戏和{ $puzzles }道谜题
export-done = 已导出{ $records }。
exchange-leaves-out-newer = 已略过{ $count }条来自更新版本Sidemind的记录。
export-too-large = 文件超过500 MB，无法导入；请改为复制history.jsonl和puzzles.jsonl。
export-no-folder = 数据文件夹{ $folder }不存在，因此未导出任何内容。
export-cannot-write = 无法写入{ $file }：{ $cause }。
export-would-lose = 未替换{ $file }，否则会丢失其中{ $count }条记录。
export-import-first = 请先导入它，或换一个文件名。
export-import-json-first = 请先导入它们的JSON导出文件，或换一个文件名。
export-over-other-file = 未替换{ $file }，因为它不是Sidemind能读取的{ $format }导出文件。
import-done = 已导入{ $records }。
import-done-updated = 已导入{ $records }；更新了{ NUMBER($updated, useGrouping: 0) }条。
import-done-known = 已导入{ $records }；{ NUMBER($known, useGrouping: 0) }条已存在。
import-done-updated-known =
    已导入{ $records }；更新了{ NUMBER($updated, useGrouping: 0) }条；{ NUMBER($known, useGrouping: 0) }条已存在。
import-refused = 无法导入{ $file }：{ $cause }。
import-wrong-line = 第{ $line }行：{ $cause }。

export-over-own-file = 这是Sidemind自己的文件
import-is-not-a-file = 这不是文件
import-is-too-large = 文件超过500 MB
import-is-empty = 文件是空的
import-is-not-text = 它既不是UTF-8文本，也不是带字节顺序标记的UTF-16文本
import-is-csv = 这是导出的CSV文件，而只有JSON才能导入
import-is-saved-games = 其中是未完成的对局；请将它以games-copy.json为名放入数据文件夹
import-has-no-games = 缺少games字段
import-not-a-list = { $field }字段不是列表
import-wrong-game = 第{ $number }局：{ $cause }
import-wrong-puzzle = 第{ $number }道谜题：{ $cause }
json-cut-short = 不是有效的JSON（内容不完整）
json-mistake = 不是有效的JSON（第{ $line }行有错误）
json-spare-comma = 不是有效的JSON（第{ $line }行多了一个逗号）
json-too-deep = 嵌套超过{ $depth }层
json-no-game = 其中有{ $characters }个字符不属于任何对局
format-no-version = 缺少格式版本号
format-newer = 它来自更新版本的Sidemind（格式{ $version }）
format-unknown = 不存在格式{ $version }
setting-unknown = 该位置没有{ $name }这项设置
setting-wrong-value = { $name }不能设为{ $value }
rule-is-wrong = 第{ $number }条规则不是1到200个字符的文本

record-unfinished = 尚未完成
record-wrong-board = 棋盘：{ $cause }
record-wrong-moves = 其中的操作违反规则
record-wrong-outcome = 其中的操作并非以“{ $outcome }”告终
record-wrong-puzzle-id = 谜题ID { $id }未通过校验
record-wrong-level = { $id }是{ $idLevel }级谜题，而非{ $level }级

puzzle-id-fails-check = 谜题ID输入有误：未通过校验。

solver-no-memory = 求解器无法预留内存。可能是ulimit -v之类的限制过低。

cause-folder-not-private = { $folder }并非只有你能访问；请删除它后重试。

hook-switch = 跟踪耗时命令
hook-switch-description = 通过{ $file }中的一行配置，在每个新开的{ $shell }终端中生效。
hook-looking = Sidemind正在查找你的shell。
hook-no-shell = 你的shell须是bash、zsh、fish或PowerShell。
hook-offer = 在{ $shell }的启动文件中加一行，Sidemind就能在运行耗时命令时自动出现。
offer-hook = 开启
hook-switched-on = 从下一个新开的终端起，耗时命令会显示在这里。可在“设置”中撤销。
hook-switched-off = 新开的终端将不再报告其命令。
jobs-hook-is-on = 没有正在运行的任务。{ $shell }中的耗时命令会显示在这里和棋盘上方。
jobs-hook-is-off = Sidemind可以把你的耗时命令显示在这里和棋盘上方。
jobs-install-hook = 在终端中运行`sidemind init --install`，效果相同。
jobs-turn-hook-on = 在“设置”中开启
ignore-job = 不跟踪此命令
ignore-heading = 不跟踪的命令
ignore-remove-rule = 重新跟踪{ $rule }
ignore-rule-added = 不再跟踪以“{ $rule }”开头的命令。可在“设置”中撤销。
ignore-rule-removed = 已恢复跟踪以“{ $rule }”开头的命令。
ignore-only-this = 该任务已从列表中移除。同类任务仍会显示。
ignore-job-gone = 该任务已不存在。
ignore-cannot-save = 无法将规则保存到ignored.json：{ $cause }。

hook-unknown-shell = 钩子仅支持bash、zsh、fish和PowerShell。
hook-cannot-change = 无法修改{ $file }：{ $cause }。
hook-not-loaded = 钩子已在{ $file }中，但新的shell没有执行到它。请检查该文件前面是否有exec、exit或return。
hook-cannot-ask = 无法向{ $program }查询其配置文件的位置：{ $cause }。
hook-execution-policy = PowerShell的执行策略为{ $policy }，因此不会运行钩子。若要允许，请运行：{ $remedy }
hook-old-bash = 钩子需要bash 4.4或更高版本，而{ $program }是{ $version }。请将shell换成zsh或更新的bash。
