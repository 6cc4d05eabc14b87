### Arabic (Modern Standard). This translation is model-made and has not been reviewed by a native speaker.
###
### Glossary: code = شفرة; peg = قطعة; row = صف; position = خانة; square = مربع; black = أسود; white = أبيض;
### clue = رد; clue box = صندوق الرد; guess = تخمين; try = محاولة; board = لوحة; puzzle = لغز; hint = تلميح;
### note = ملاحظة; job = مهمة; streak = سلسلة; out = مستبعد; mark (towards a level) = نقطة; coach = المدرّب;
### unaided = بلا مساعدة; assisted = بمساعدة; symbol = رمز; hold = تثبيت; strike = شطب; settle = حسم; Ami = آمي.
### The player is addressed in the generic masculine singular. Ami speaks in the feminine.
### proof-squares, -blacks and -whites are genitive, and always follow a preposition.
### proof-pegs repeats its symbol ("A and A"), which needs no case and cannot seem to cover the next item.

language-name = العربية
settings-language = اللغة
language-system = لغة النظام
language-offer = يتوفر Sidemind بالعربية أيضًا.
language-offer-accept = استخدام العربية
language-offer-decline = إبقاء الإنجليزية
about-translations = أعدّ الترجماتِ نموذج لغوي، ولم يراجعها متحدثون أصليون.

verbatim = { $text }

cause-disk-full = القرص ممتلئ
cause-quota = نفدت حصة القرص
cause-read-only = القرص للقراءة فقط
cause-permission = الإذن مرفوض
cause-missing = لا يوجد ملف أو مجلد بهذا الاسم
cause-folder = هذا مجلد
cause-file-in-the-way = هناك ملف يعترض المسار

board-custom = مخصصة { $positions }×{ $symbols }
board-with-symbols = { $title } { $symbols }
board-tries =
    { $count ->
        [zero] { $count } محاولة
        [one] محاولة واحدة
        [two] محاولتان
        [few] { $count } محاولات
        [many] { $count } محاولة
       *[other] { $count } محاولة
    }
board-no-repeats = بلا تكرار
board-1994-clues = ردود 1994
board-full-name = { $parts }
board-wbmind = WBMind
board-masterbrain = MasterBrain
board-bulls-and-cows = الثيران والأبقار
board-out-of-range =
    { $measure ->
        [positions] عدد خانات اللوحة من { $min } إلى { $max }، وليس { $value }.
        [symbols] عدد رموز اللوحة من { $min } إلى { $max }، وليس { $value }.
       *[tries] عدد محاولات اللوحة من { $min } إلى { $max }، وليس { $value }.
    }
board-too-few-symbols = بلا تكرار، تحتاج { $positions } خانات إلى { $positions } رموز على الأقل.

code-unknown-symbol = الرمز { $symbol } ليس في هذه اللوحة، فرموزها { $symbols }.
code-repeats = ورد { $symbol } مرتين، وهذه اللوحة لا تسمح بالتكرار.
code-wrong-length =
    { $count ->
        [zero] في { $code } { $count } رمز، وهذه اللوحة تتطلب { $positions }.
        [one] في { $code } رمز واحد، وهذه اللوحة تتطلب { $positions }.
        [two] في { $code } رمزان، وهذه اللوحة تتطلب { $positions }.
        [few] في { $code } { $count } رموز، وهذه اللوحة تتطلب { $positions }.
        [many] في { $code } { $count } رمزًا، وهذه اللوحة تتطلب { $positions }.
       *[other] في { $code } { $count } رمز، وهذه اللوحة تتطلب { $positions }.
    }
clue = { $black } أسود، { $white } أبيض
clue-means = في الخانة الصحيحة: { $black }. في الشفرة لكن في خانة أخرى: { $white }. لا تحدد المربعات أي القطع.
played-row = التخمين { $number }: { $guess }، { $clue }
game-is-over = انتهت هذه اللعبة.
guess-already-played = سبق أن لعبت { $guess } في الصف { $row }.
result-won = فوز في المحاولة { $guesses }
result-lost = نفدت المحاولات
result-gave-up = استسلام
result-abandoned = متروكة

id-wrong-length = معرّف اللعبة 8 أحرف وأرقام، وهذا طوله { $count }. أما معرّف اللغز فطوله 10.
id-wrong-character = لا يحتوي معرّف اللعبة على { $character } أبدًا.
id-typo = في معرّف اللعبة خطأ كتابي: لم يجتز التحقق.

history-unreadable = تعذّرت قراءة السجل: { $cause }.

new-game = لعبة جديدة
next-puzzle = اللغز التالي
hint = تلميح
best-guess = أفضل تخمين
give-up = استسلام
share = مشاركة
open-review = مراجعة
open-reasons = الأسباب
jump = قفز
back = رجوع

menu-project = مشروع
menu-game = لعبة
menu-view = عرض
menu-item-that-asks = { $name }…
menu-statistics = الإحصاءات
menu-jobs = المهام
menu-history = التصدير والاستيراد
menu-export-json = تصدير بصيغة JSON
menu-export-csv = تصدير بصيغة CSV
menu-import = استيراد
menu-help = طريقة اللعب
menu-about = حول
menu-install-command = تثبيت الأمر sidemind
menu-minimise = تصغير
menu-quit = إنهاء
menu-difficulty = الصعوبة
menu-alphabet =
    { $count ->
        [zero] { $symbols } ({ $count } حرف)
        [one] { $symbols } (حرف واحد)
        [two] { $symbols } (حرفان)
        [few] { $symbols } ({ $count } أحرف)
        [many] { $symbols } ({ $count } حرفًا)
       *[other] { $symbols } ({ $count } حرف)
    }
menu-custom-board = لوحة مخصصة
menu-daily = لعبة اليوم
menu-puzzles = الألغاز
menu-you-hide = أنت تخفي وآمي تخمّن
menu-row = الصف
menu-undo = تراجع
menu-redo = إعادة
menu-clear-row = مسح الصف
menu-reuse = استخدام صف سابق
menu-take-notes = تدوين ملاحظات
menu-cross-off = استبعاد رمز
menu-clear-notes = مسح الملاحظات
menu-list-codes = عرض الشفرات الباقية
menu-sharing = المشاركة
menu-copy-id = نسخ معرّف اللعبة
menu-challenge = تحدّي صديق
menu-play-id = اللعب بمعرّف
menu-roll-up = طيّ النافذة
menu-size = الحجم
menu-percent = { $size }%
menu-theme = المظهر
menu-shortcut = الاختصار العام
menu-settings = الإعدادات
theme-system = حسب النظام
theme-light = فاتح
theme-dark = داكن
theme-workbench = Workbench
tray-show = إظهار

mac-edit = تحرير
mac-cut = قص
mac-copy = نسخ
mac-paste = لصق
mac-select-all = تحديد الكل
mac-hide = إخفاء Sidemind
mac-hide-others = إخفاء الآخرين
mac-show-all = إظهار الكل
mac-services = الخدمات

strip-choose-board = اختر لعبة
strip-may-repeat = يجوز التكرار
games-title = الألعاب
games-new = جديد
games-started = قيد اللعب
games-played = لُعبت
games-not-solved = لم يُحل
games-boards = فكّ شفرة
games-no-time = لا رقم قياسي بعد
games-climb = أصعب فأصعب حتى أول خطأ
# Right for any number.
games-best = الأفضل { $best }
# Right for any number.
games-marks = النقاط: { $marks } من { $needed }
# Right for any number.
games-week = مرات الفوز بلا مساعدة في آخر سبعة أيام: { $wins }
games-due-back = أعد لغزًا أخطأت فيه
strip-daily-waiting = لعبة اليوم بانتظارك
strip-more-games = الألغاز ولعبة اليوم ولوحات أخرى
strip-other-jobs = عرض المهام الأخرى
strip-other-jobs-failed = عرض المهام الأخرى؛ إحداها لم تنجح
bar-job-failed = فشلت

area-game = اللعبة
area-board = اللوحة
position = الخانة { $number }
position-empty = فارغة
position-held = { $symbol }، مثبّتة
notes-cell = ملاحظات الخانة { $number }
reuse-row = استخدام الصف { $number }
row-contradicts = يناقض تخمينك
revealed-code = الشفرة: { $code }
revealed-code-caption = الشفرة
check-guess = فحص التخمين
masterbrain-done = تم
masterbrain-ready = جاهز
try-count = المحاولة { $number } من { $tries }
footer-codes-left = بقي { $count }
thousands = { NUMBER($thousands, useGrouping: "false") }k
game-skill = المهارة{"\u00A0"}{ $skill }.
with-full-stop = { $words }.

how-to-start = اكتب تخمينًا واضغط Enter. للقواعد اضغط F1.
teach-start = اكتشف الشفرة المخفية. انقر حرفًا على اليمين، أو اكتب مباشرة.
teach-move-on = انقر { $letter } مرة أخرى لتتقدم، أو اكتب مباشرة.
teach-submit = انقر صندوق الرد على اليسار، أو اضغط Enter، لتحصل على الرد.
teach-answer = انقر السهم على يسار صفك، أو اضغط Enter، لفحص إجابتك.
teach-squares = الأسود: حرف صحيح في خانته. الأبيض: حرف صحيح في غير خانته.
teach-1994 = في ردود 1994 يختلف حساب الأحرف المكررة. الشرح في «طريقة اللعب».
click-twice = انقر الحرف مرتين لتتقدم.
offer-advance = التقدم بعد كل اختيار
offer-learn = تعلّم في دقيقة

row-incomplete =
    { $count ->
        [zero] الخانات { $positions } ما زالت فارغة. املأ كل الخانات أولًا.
        [one] الخانة { $positions } ما زالت فارغة. املأ كل الخانات أولًا.
        [two] الخانتان { $positions } ما زالتا فارغتين. املأ كل الخانات أولًا.
        [few] الخانات { $positions } ما زالت فارغة. املأ كل الخانات أولًا.
        [many] الخانات { $positions } ما زالت فارغة. املأ كل الخانات أولًا.
       *[other] الخانات { $positions } ما زالت فارغة. املأ كل الخانات أولًا.
    }
hold-empty =
    { $noun ->
       *[letter] ضع حرفًا في الخانة { $position } قبل تثبيتها.
        [digit] ضع رقمًا في الخانة { $position } قبل تثبيتها.
    }
nothing-to-reuse = لا يوجد صف سابق لاستخدامه.
nothing-to-undo = لا شيء للتراجع عنه. التخمين لا رجعة فيه.
nothing-to-redo = لا شيء لإعادته.
no-such-position = في هذه اللوحة { $positions } خانات فقط.
no-such-board = لا توجد لوحة كهذه.
only-when-guessing = هذا متاح حين تخمّن أنت. اضغط «رجوع» أولًا.
review-too-early = المراجعة تأتي لاحقًا. أكمل اللعبة أولًا.
held-back =
    { $keys ->
        [zero] لم يُرسل: ضغطت { $keys } مفتاح ليست في هذه اللوحة. اضغط Enter لتلعب { $guess }.
        [one] لم يُرسل: ضغطت مفتاحًا ليس في هذه اللوحة. اضغط Enter لتلعب { $guess }.
        [two] لم يُرسل: ضغطت مفتاحين ليسا في هذه اللوحة. اضغط Enter لتلعب { $guess }.
        [few] لم يُرسل: ضغطت { $keys } مفاتيح ليست في هذه اللوحة. اضغط Enter لتلعب { $guess }.
        [many] لم يُرسل: ضغطت { $keys } مفتاحًا ليست في هذه اللوحة. اضغط Enter لتلعب { $guess }.
       *[other] لم يُرسل: ضغطت { $keys } مفتاح ليست في هذه اللوحة. اضغط Enter لتلعب { $guess }.
    }

coach-rules-out = الصف { $row } يستبعد { $guess }. أرسله مرة أخرى لتلعبه رغم ذلك.
warn-abandon =
    { $guesses ->
        [zero] بهذا تترك { $guesses } تخمين. كرر ذلك للمتابعة.
        [one] بهذا تترك تخمينًا واحدًا. كرر ذلك للمتابعة.
        [two] بهذا تترك تخمينين. كرر ذلك للمتابعة.
        [few] بهذا تترك { $guesses } تخمينات. كرر ذلك للمتابعة.
        [many] بهذا تترك { $guesses } تخمينًا. كرر ذلك للمتابعة.
       *[other] بهذا تترك { $guesses } تخمين. كرر ذلك للمتابعة.
    }
warn-abandon-streak =
    { $guesses ->
        [zero] بهذا تترك { $guesses } تخمين وتنهي سلسلتك ({ $streak }). كرر ذلك للمتابعة.
        [one] بهذا تترك تخمينًا واحدًا وتنهي سلسلتك ({ $streak }). كرر ذلك للمتابعة.
        [two] بهذا تترك تخمينين وتنهي سلسلتك ({ $streak }). كرر ذلك للمتابعة.
        [few] بهذا تترك { $guesses } تخمينات وتنهي سلسلتك ({ $streak }). كرر ذلك للمتابعة.
        [many] بهذا تترك { $guesses } تخمينًا وتنهي سلسلتك ({ $streak }). كرر ذلك للمتابعة.
       *[other] بهذا تترك { $guesses } تخمين وتنهي سلسلتك ({ $streak }). كرر ذلك للمتابعة.
    }
warn-abandon-daily-streak =
    { $guesses ->
        [zero] بهذا تترك { $guesses } تخمين وتنهي سلسلتك اليومية ({ $streak }). كرر ذلك للمتابعة.
        [one] بهذا تترك تخمينًا واحدًا وتنهي سلسلتك اليومية ({ $streak }). كرر ذلك للمتابعة.
        [two] بهذا تترك تخمينين وتنهي سلسلتك اليومية ({ $streak }). كرر ذلك للمتابعة.
        [few] بهذا تترك { $guesses } تخمينات وتنهي سلسلتك اليومية ({ $streak }). كرر ذلك للمتابعة.
        [many] بهذا تترك { $guesses } تخمينًا وتنهي سلسلتك اليومية ({ $streak }). كرر ذلك للمتابعة.
       *[other] بهذا تترك { $guesses } تخمين وتنهي سلسلتك اليومية ({ $streak }). كرر ذلك للمتابعة.
    }
warn-hint-streak = التلميح ينهي سلسلتك ({ $streak }). اطلبه مرة أخرى لتأخذه.
warn-hint-daily-streak = التلميح ينهي سلسلتك اليومية ({ $streak }). اطلبه مرة أخرى لتأخذه.
warn-hint-daily = بالتلميح تُحسب لعبة اليوم «بمساعدة». اطلبه مرة أخرى لتأخذه.
warn-hint-mark = بالتلميح لا يمنحك هذا اللغز نقطة. اطلبه مرة أخرى لتأخذه.
warn-coach = مع المدرّب تُحسب هذه اللعبة «بمساعدة»، وهذا ينهي السلسلة. كرّر ذلك للتأكيد.
warn-give-up = الاستسلام ينهي هذه اللعبة ويكشف الشفرة. كرّر ذلك للتأكيد.
warn-give-up-streak = الاستسلام ينهي هذه اللعبة وسلسلتك ({ $streak }). كرّر ذلك للتأكيد.
warn-quit-unsaved = تعذّر حفظ حركاتك الأخيرة، وستضيع عند الإنهاء. اختر الإنهاء مجددًا للتأكيد.

end-won = فككتها في المحاولة { $guesses }.
end-won-unaided = فككتها في المحاولة { $guesses } بلا مساعدة.
end-won-streak = فككتها في المحاولة { $guesses } بلا مساعدة: سلسلتك { $streak }.
end-won-daily-streak = فككتها في المحاولة { $guesses } بلا مساعدة: سلسلتك اليومية { $streak }.
end-won-assisted = فككتها في المحاولة { $guesses } بمساعدة.
end-won-replay = فككتها في المحاولة { $guesses }، في لعبة معادة.
end-won-practice = فككتها في المحاولة { $guesses }، في التدريب.
end-record-guesses = هذا أقل عدد تخمينات لك.
end-record-time = هذا أسرع فوز لك.
end-lost = نفدت المحاولات. كانت الشفرة { $code }.
end-gave-up = استسلمت. كانت الشفرة { $code }.
end-abandoned = تركت اللعبة. كانت الشفرة { $code }.
back-to-unfinished = عدنا إلى اللعبة التي لم تكملها.

win-cracked = فوز في المحاولة { $guesses }
win-solved = تم الحل
win-level = إلى المستوى { $level }!
win-unaided = بلا مساعدة
win-assisted = بمساعدة
win-replay = لعبة معادة
win-late = بعد خطأ
win-streak = { $streak } على التوالي
win-daily-streak =
    { $streak ->
        [zero] سلسلة { $streak } يوم
        [one] سلسلة يوم واحد
        [two] سلسلة يومين
        [few] سلسلة { $streak } أيام
        [many] سلسلة { $streak } يومًا
       *[other] سلسلة { $streak } يوم
    }
win-record-guesses = أقل تخميناتك
win-record-time = أسرع فوز لك
win-marks-to-go =
    { $count ->
        [zero] بقيت { $count } نقطة للمستوى التالي.
        [one] بقيت نقطة واحدة للمستوى التالي.
        [two] بقيت نقطتان للمستوى التالي.
        [few] بقيت { $count } نقاط للمستوى التالي.
        [many] بقيت { $count } نقطة للمستوى التالي.
       *[other] بقيت { $count } نقطة للمستوى التالي.
    }

daily-title = { $board } اليوم
daily-short-title = لعبة اليوم
daily-dealt = لعبة اليوم: الشفرة نفسها للجميع، وتُحسب مرة واحدة.
daily-played = سبق أن لعبت لعبة اليوم. غدًا لعبة جديدة.
daily-next = اللعبة التالية عند منتصف الليل.
daily-unfinished = هذه لعبة سابقة لم تكتمل. اختر «لعبة اليوم» مرة أخرى للعبة هذا اليوم.
daily-needs-preset = لا تتوفر لعبة اليوم للوحات المخصصة. اختر لوحة جاهزة أولًا.
practice-title = تدريب: { $board }
practice-short-title = تدريب
practice-new-code = هذه شفرة جديدة. التدريب لا يُحسب.
practice-fitting-code = هذه شفرة جديدة توافق الردود نفسها. التدريب لا يُحسب.
practice-same-code = الشفرة هي نفسها، إذ لا يوافق الردود غيرها. التدريب لا يُحسب.

retry-same = لعبت { $guess } في المرة السابقة أيضًا.
retry-better = { $guess } أفضل من تخمينك السابق { $old }.
retry-worse = { $guess } أسوأ من تخمينك السابق { $old }.
retry-alike = { $guess } يكاد يعادل تخمينك السابق { $old }.
retry-safer = وقد زاد فرصتك في الفوز.
retry-riskier = وقد قلّل فرصتك في الفوز.
retry-saves = وهو يوفر { NUMBER($guesses, minimumFractionDigits: 1) } تخمين في المتوسط.
retry-costs = وهو يضيف { NUMBER($guesses, minimumFractionDigits: 1) } تخمين في المتوسط.
retry-ruled-out = وكان الصف { $row } قد استبعده.

puzzle-title = لغز
puzzle-level = المستوى { $level }
puzzle-rules = شفرة واحدة فقط توافق كل الصفوف. الأسود: في خانته. الأبيض: في الشفرة لكن في خانة أخرى.
puzzle-introduction = لغز: حدد الشفرة الوحيدة الموافقة.
puzzle-one-try = محاولة واحدة
puzzle-uncounted = لا تُحسب
puzzle-missed = مع { $guess } يكون رد الصف { $row }: { $clue }. أعد المحاولة دون احتساب.
offer-reasons = عرض الأسباب
puzzle-end =
    { $ending ->
       *[unaided] حللته بلا مساعدة.
        [assisted] حللته بمساعدة.
        [late] حللته بعد خطأ.
        [unsolved] كانت الشفرة { $code }.
    }
puzzle-replay = اللغز المعاد لا يُحسب.
puzzle-your-level = أنت في المستوى { $level }، ونقاطك { $marks } من { $needed }.
puzzle-new-level = بلغت المستوى { $level }.
puzzle-enter-deals = اضغط Enter للتالي.
climb-title = التسلق
climb-new = تسلق جديد
climb-rules = كل لغز تحله يرفعك. خطأ واحد ينهي التسلق. لك تخطٍّ واحد.
climb-no-hints = لا تلميحات في التسلق، لأن نتيجته هي ما تحله وحدك.
climb-skip-used = استخدمت التخطي الوحيد في هذا التسلق.
climb-missed = مع { $guess } يكون رد الصف { $row }: { $clue }.
# Right for any number.
climb-solved = المحلول: { $solved }
# Right for any number.
climb-best = الأفضل: { $best }
# Right for any number.
climb-score = نتيجتك { $solved }، وأفضل نتيجة لك { $best }.
climb-skipped = تم التخطي
climb-over = انتهى التسلق
climb-is-over = انتهى التسلق.
climb-enter-starts = اضغط Enter لبدء تسلق جديد.
warn-climb-skip = هذا يستهلك التخطي الوحيد في التسلق. كرره للمتابعة.
# Right for any number.
warn-climb-give-up = هذا ينهي تسلقك بنتيجة { $solved }. كرره للتأكيد.
# Right for any number.
share-climb = تسلق Sidemind · المحلول: { $solved }
# Right for any number.
share-climb-so-far = تسلق Sidemind · المحلول حتى الآن: { $solved }

daily-puzzle-title = لغز اليوم
menu-level = { $level }: { $name }
level-lock = قفل من { $positions } أرقام
level-larger = { $positions } قطع من { $symbols }
ladder-marks = النقاط نحو المستوى التالي: { $marks } من { $needed }
puzzle-comes-back = أخطأت في هذا اللغز قبل أيام. ها هو من جديد بعد خلطه.
puzzle-daily-streak = سلسلتك اليومية { $streak }.
share-daily-puzzle-heading =
    { $ending ->
       *[unaided] لغز Sidemind ليوم { $date } · المستوى { $level } · حُلّ بلا مساعدة
        [assisted] لغز Sidemind ليوم { $date } · المستوى { $level } · حُلّ بمساعدة
        [late] لغز Sidemind ليوم { $date } · المستوى { $level } · حُلّ بعد خطأ
        [unsolved] لغز Sidemind ليوم { $date } · المستوى { $level } · لم يُحلّ
    }
share-streak =
    { $streak ->
        [zero] السلسلة: { $streak } يوم
        [one] السلسلة: يوم واحد
        [two] السلسلة: يومان
        [few] السلسلة: { $streak } أيام
        [many] السلسلة: { $streak } يومًا
       *[other] السلسلة: { $streak } يوم
    }
statistics-techniques = الأساليب
statistics-technique = الأسلوب
statistics-technique-met = المرات
statistics-technique-unaided = بلا مساعدة

lesson-title = درس
lesson-introduction = درس: { $name }. { $text } حدد الشفرة الوحيدة الموافقة.
lesson-free-tries = جرّب بحرية
lesson-first-rules = ما الأحرف الثلاثة المخفية تحت علامات الاستفهام؟ انقرها على اليمين. قد يتكرر الحرف.
lesson-missed = مع { $guess } يكون رد الصف { $row }: { $clue }. أعد المحاولة.
lesson-solved = نعم، الشفرة هي { $code }. اضغط Enter للخطوة التالية.
lesson-shown = كانت الشفرة { $code }. اضغط Enter للخطوة التالية.
lesson-skip = تخطٍّ
lesson-go-on = متابعة
lesson-empty-row = الصندوق الرمادي بجانب الصف هو ردّه. إذا كان الصندوق فارغًا، فليس في الشفرة أي حرف من أحرف ذلك الصف.
lesson-count-blacks =
    كل مربع أسود يعني أن حرفًا واحدًا في خانته الصحيحة، دون أن يحدد أي حرف. فإذا خلا الصف من الأسود، فلا حرف فيه في
    خانته الصحيحة.
lesson-count-squares = كل حرف في الصف قطعة. وكل قطعة في الشفرة لا تمنح مربعًا إلا لقطعة واحدة مثلها. ابحث عن القطع التي لا بد أنها نالت مربعات الصف، فلا يبقى في الشفرة نظير لقطعه الأخرى.
lesson-no-whites = في صف لا أبيض فيه، كل المربعات سوداء. فالحرف الذي يرد فيه مرة واحدة إما في خانته الصحيحة وإما مستبعد.
lesson-add-rows =
    الصفوف التي لا تشترك في أي حرف تنال مربعاتها من قطع مختلفة. فإذا بلغ مجموع تلك المربعات طول الشفرة، فكل حرف آخر
    مستبعد.
lesson-one-of =
    يعطيك كل صف قائمة أحرف، وعدد ما في الشفرة منها. قارن بين قائمتين. إذا زاد العدد واحدًا مع كل حرف جديد، فالأحرف
    الجديدة موجودة، والمحذوفة مستبعدة.
lesson-compare-rows =
    إذا كانت القطعة نفسها في الخانة نفسها من صفين، فهي تنال الأسود في كليهما أو لا تناله في أي منهما. لذا فتغيّر عدد
    المربعات السوداء، أو ثباته، يخبرك عن القطع المختلفة.
lesson-suppose =
    حين لا ينفع شيء آخر، افترض أمرًا واحدًا وانظر ما يترتب عليه. فإذا استحال عندئذ أن ينال صف مربعاته، فلا بد أن
    العكس هو الصحيح. اضغط «ملاحظات» ثم «افترض».
help-techniques = الأساليب
help-try-lesson = جرّبه

hiding-title = أنت تخفي وآمي تخمّن
hiding-area = أنت تخفي
hiding-think = فكّر في شفرة.
hiding-codes-fit =
    { $count ->
        [zero] بقيت { $count } شفرة.
        [one] بقيت شفرة واحدة فقط.
        [two] بقيت شفرتان.
        [few] بقيت { $count } شفرات.
        [many] بقيت { $count } شفرة.
       *[other] بقيت { $count } شفرة.
    }
hiding-ask = ما الرد على { $guess }؟
hiding-found = عرفتها في المحاولة { $guesses }! شكرًا على اللعبة.
hiding-out-of-tries = نفدت محاولاتي. أحسنت إخفاءها!
hiding-conflict = ردود الصفوف { $rows } متناقضة. صحّح صفًا، أو أخبرني بالشفرة.
hiding-no-such-clue = هذا الرد مستحيل. لا شفرة تجعل رد { $guess }: { $clue }.
hiding-wrong-clue = الرد الصحيح للصف { $row } هو { $clue }. أرسله لنتابع.
hiding-clues-right = كل الردود صحيحة للشفرة { $code }.
hiding-restart = من جديد
hiding-give-clue = إرسال الرد
hiding-correct = تصحيح هذا الرد
hiding-in-doubt = مشكوك فيه
hiding-guess = آمي تخمّن { $guess }
hiding-colour =
    { $colour ->
       *[black] أسود
        [white] أبيض
    }
hiding-squares =
    { $colour ->
       *[black] { $count } أسود
        [white] { $count } أبيض
    }
hiding-keys = أو اكتب B لكل أسود وW لكل أبيض، ثم Enter.
hiding-your-code = شفرتك
hiding-find-wrong-clue = البحث عن الرد الخاطئ

tool-strike = شطب
tool-settle = حسم
tool-out = مستبعد
tool-in = موجود
open-notes = ملاحظات
close-notes = إغلاق الملاحظات
notes-prompt =
    { $tool ->
       *[strike] ملاحظات الخانة { $position }. اختر رمزًا يستحيل أن يكون فيها.
        [settle] ملاحظات الخانة { $position }. اختر الرمز الذي لا بد أن يكون فيها.
        [out] اختر رمزًا ليس في الشفرة إطلاقًا.
        [in] اختر رمزًا موجودًا في مكان ما من الشفرة.
    }
notes-cross-off-one = اكتب الرمز الذي تريد استبعاده أو استعادته.
notes-too-late = الملاحظات لشفرة ما زلت تخمّنها.
already-out = الرمز { $symbol } مدوّن على أنه مستبعد من كل الخانات.
note-off-board = هذه الملاحظة ليست لهذه اللوحة.
tool-count = العدد
tool-count-is = العدد: { $range }
notes-prompt-count = اختر رمزًا يوجد في الشفرة بهذا العدد.
tool-suppose = افترض
tool-keep-supposed = إبقاء
tool-drop-supposed = إسقاط
tip-suppose = جرّب شيئًا بعلامات متقطعة، وانظر ما يترتب عليه.
tip-keep-supposed = ثبّت العلامات المتقطعة.
tip-drop-supposed = امسح العلامات المتقطعة.
suppose-first = علّم شيئًا واحدًا تفترضه. سيظهر بخط متقطع، ويمكنك إسقاطه.
suppose-next = علّم ما يترتب عليه. إن تعارض مع صف فاضغط «إسقاط».
suppose-decided = دوّنت هذا قبل الافتراض: { $note }
suppose-kept = صارت العلامات المتقطعة ملاحظات ثابتة.
suppose-dropped = مُسحت العلامات المتقطعة.
suppose-opposite = مُسح. إن كان مستحيلًا فالعكس صحيح: { $note }
offer-note = دوّن ذلك
note-allowed =
    { $form ->
       *[anything] أي رمز
        [nothing] لا شيء
        [only] { $symbols }
        [except] أي رمز عدا { $symbols }
    }
note-position-is =
    { $form ->
       *[anything] الخانة { $position } تحتمل أي رمز
        [nothing] الخانة { $position } لا تحتمل أي رمز
        [only] الخانة { $position } هي { $symbols }
        [except] الخانة { $position } تحتمل أي رمز عدا { $symbols }
    }
note-range =
    { $form ->
       *[out] مستبعد
        [in] موجود في الشفرة
        [exactly] عدده { $least } بالضبط
        [most] عدده { $most } على الأكثر
        [least] عدده { $least } على الأقل
        [between] عدده من { $least } إلى { $most }
    }
note-symbol-is =
    { $form ->
       *[out] { $symbol } مستبعد
        [restored] استُعيد { $symbol }
        [in] { $symbol } موجود في الشفرة
        [exactly] { $symbol } عدده { $least } بالضبط
        [most] { $symbol } عدده { $most } على الأكثر
        [least] { $symbol } عدده { $least } على الأقل
        [between] { $symbol } عدده من { $least } إلى { $most }
    }
note-badge =
    { $form ->
       *[least] من { $least }
        [exactly] = { $least }
        [most] حتى { $most }
        [between] { $least }–{ $most }
    }
note-all-but = ليس
note-means-count =
    { $form ->
       *[out] الرمز { $symbol } ليس في الشفرة.
        [in] في الشفرة نسخة واحدة من { $symbol } على الأقل.
        [exactly] عدد نسخ { $symbol } في الشفرة { $least } بالضبط.
        [most] عدد نسخ { $symbol } في الشفرة { $most } على الأكثر.
        [least] عدد نسخ { $symbol } في الشفرة { $least } على الأقل.
        [between] عدد نسخ { $symbol } في الشفرة من { $least } إلى { $most }.
    }
note-means-struck = الرمز { $symbol } ليس في الخانة { $position }.
note-means-position =
    { $form ->
       *[anything] انقر لتدوين ملاحظات عن الخانة { $position }.
        [nothing] لا تُبقي الملاحظات شيئًا للخانة { $position }.
        [only] الخانة { $position } هي { $symbols }.
        [except] الخانة { $position } تحتمل أي رمز عدا { $symbols }.
    }
note-means-supposed = هذا مجرد افتراض.

card-spoken = { $figure } { $caption }
heard-new-game = لعبة جديدة
heard-game-resumed =
    { $rows ->
        [zero] لعبة لُعب فيها { $rows } صف
        [one] لعبة لُعب فيها صف واحد
        [two] لعبة لُعب فيها صفان
        [few] لعبة لُعب فيها { $rows } صفوف
        [many] لعبة لُعب فيها { $rows } صفًا
       *[other] لعبة لُعب فيها { $rows } صف
    }
heard-symbol-placed = { $symbol } في الخانة { $position }
heard-symbol-cleared = لا شيء في الخانة { $position }
heard-held = ثُبّتت الخانة { $position }
heard-released = أُلغي تثبيت الخانة { $position }
heard-cursor = الخانة { $position }، { $symbol }

share-heading =
    { $help ->
       *[unaided] لعبة Sidemind · { $board } · { $score }
        [assisted] لعبة Sidemind · { $board } · { $score } (بمساعدة)
    }
share-daily-heading =
    { $help ->
       *[unaided] لعبة Sidemind ليوم { $date } · { $board } · { $score }
        [assisted] لعبة Sidemind ليوم { $date } · { $board } · { $score } (بمساعدة)
    }
share-game-id = معرّف اللعبة: { $id }
share-puzzle-heading =
    { $ending ->
       *[unaided] لغز Sidemind · المستوى { $level } · حُلّ بلا مساعدة
        [assisted] لغز Sidemind · المستوى { $level } · حُلّ بمساعدة
        [late] لغز Sidemind · المستوى { $level } · حُلّ بعد خطأ
        [unsolved] لغز Sidemind · المستوى { $level } · لم يُحلّ
    }
share-puzzle-id = معرّف اللغز: { $id }
share-unfinished-game = أكمل اللعبة أولًا، ثم شارك نتيجتها.
share-unfinished-puzzle = أكمل اللغز أولًا، ثم شارك نتيجته.
share-nothing = ليس لهذا النوع من اللعب نتيجة لمشاركتها.
copied-result = نُسخت نتيجتك، وهي لا تكشف شيئًا من الحل.
copied-game-id = نُسخ معرّف اللعبة: { $id }.
copied-puzzle-id = نُسخ معرّف اللغز: { $id }.

ami-name = آمي
ami-has-hidden = أخفيتُ { $digits } أرقام. خمّن ثم اضغط «تم».
ami-has-hidden-different = أخفيتُ { $digits } أرقام مختلفة. خمّن ثم اضغط «تم».
ami-gave-up = لا عيب في ذلك. إليك ما أخفيته.
ami-hello = مرحبًا، أنا آمي.
ami-has-no-voice = لا صوت لآمي في هذا النظام، لذا ستكتفي بالكتابة.

desktop-entry-generic-name = لعبة فك الشفرات
desktop-entry-comment = فكّ شفرة وأنت تنتظر
desktop-entry-keywords = لغز;شفرة;منطق;ثيران;أبقار;
desktop-entry-new-game = لعبة جديدة
desktop-entry-jump = قفز

coach-is-on = يحصي المدرّب الشفرات الباقية بعد كل صف. تُحسب الألعاب «بمساعدة».
coach-is-stuck = تعثّر المدرّب: { $cause }
theme-follows-later = سيتغير مظهر القوائم ومربعات الحوار عند تشغيل Sidemind في المرة القادمة.
sandbox-is-off = وضع الحماية في Chromium معطّل في هذا التشغيل.
command-is-cut-off = انقطع الاتصال بالأمر sidemind: { $cause }
dialog-export = تصدير السجل
dialog-import = استيراد السجل
install-move-first = انقل Sidemind إلى مجلد التطبيقات أولًا.
install-done = أصبح الأمر sidemind في { "/usr/local/bin" }.
install-refused = لم يُثبّت الأمر: لم يُمنح الإذن.
shortcut-no-way-back = في Wayland لن تعيد هذه المفاتيح النافذة. اربط مفاتيحك بالأمر: sidemind toggle
shortcut-unusable = لا يمكن استخدام { $keys } اختصارًا.
shortcut-is-taken = الاختصار { $keys } محجوز. اختر غيره من عرض > الاختصار العام.
shortcut-types-character = الاختصار { $keys } يكتب حرفًا في كثير من لوحات المفاتيح. اضغط Shift معه.
shortcut-needed = الاختصار { $keys } محجوز: تحتاج إليه برامج أخرى. اضغط Ctrl وAlt معًا.
shortcut-needed-mac = الاختصار { $keys } محجوز: تحتاج إليه برامج أخرى. اضغط Cmd وOption معًا.

menu-project-key = م
menu-game-key = ل
menu-view-key = ع

ami-first-try = من أول محاولة! هل قرأتَها في الفنجان؟
ami-last-try-1 = في آخر محاولة! يبدو أنك تهوى التشويق.
ami-last-try-2 = فككتها في الرمق الأخير. رفقًا برقاقاتي!
ami-quick-win-1 = بهذه السرعة؟ ما كدت أفرغ من إخفائها.
ami-quick-win-2 = ما أسرعك! عليّ أن أجد مخبأً أفضل.
ami-win-1 = هي بعينها. أحسنت الاستنتاج!
ami-win-2 = كلها سوداء. هذا مسك الختام!
ami-win-3 = فككتها! لم أشكّ فيك لحظة. حسنًا، ربما لحظة.
ami-loss-1 = نفدت المحاولات ولم تنفد الموهبة. إليك ما أخفيته.
ami-loss-2 = لكل جواد كبوة. ألقِ نظرة، ثم خذ بثأرك.
ami-one-try-left-1 = بقيت محاولة واحدة. على مهلك، فلست مستعجلة.
ami-one-try-left-2 = حانت المحاولة الأخيرة. اقرأ كل صف مرة أخرى.
ami-all-white-1 = حضر المدعوون جميعًا، وجلس كلٌّ في مقعد غيره.
ami-all-white-2 = كلها بيضاء. حان وقت إعادة ترتيب الأثاث.
ami-all-found = لكل قطعة مربع. بقي توزيع المقاعد.
ami-full-box = امتلأ الصندوق، ولا ينقصه إلا قليل من الكحل.
ami-one-short-1 = كلها في خاناتها إلا واحدة. بدأت أتوتر.
ami-one-short-2 = قطعة واحدة فقط خاطئة. أيها؟ سرّها في بئر.
ami-one-short-3 = بقيت واحدة. أنت قاب قوسين أو أدنى.
ami-empty-box-1 = ولا مربع واحد. فكّر في كل ما يمكنك استبعاده!
ami-empty-box-2 = صندوق فارغ، ورُبّ صمت أبلغ من كلام.
ami-empty-box-3 = لا شيء إطلاقًا. وبضدها تتبيّن الأشياء.
ami-same-clue-1 = الرد نفسه مجددًا. قارن الصفين لتعرف السبب.
ami-same-clue-2 = ردّي كالمرة السابقة. أنا ثابتة على كلمتي.
ami-most-blacks-1 = أكثر مربعات سوداء نلتها حتى الآن. اقتربت!
ami-most-blacks-2 = قطع في خاناتها أكثر من أي وقت مضى. واصل.
ami-most-squares-1 = لم يمتلئ صندوقك هكذا من قبل. خطتك تثمر.
ami-most-squares-2 = مربعات أكثر من أي صف سابق. لم يفتني ذلك.
ami-two-tries-left = بقيت محاولتان. تكفيان مثلك وتزيدان.
ami-fewer-squares-1 = مربعات أقل من المرة السابقة. وفي هذا وحده إشارة.
ami-fewer-squares-2 = نقص ما في الصندوق، وزاد ما في رأسك.
ami-only-white-1 = أبيض فقط: الحيّ صحيح، لكنك أخطأت الباب.
ami-only-white-2 = لا شيء في خانته هذه المرة، لكنك أمسكت طرف الخيط.
ami-only-black = أسود بلا أبيض. كل ما أصبته في خانته.
ami-no-white = لا أبيض تعيد ترتيبه. يا لك من منظّم!
ami-both-colours-1 = بعضها استقر، وبعضها ما زال رحّالًا.
ami-both-colours-2 = أسود وأبيض معًا. أناقة كأناقة البيانو.

technique-empty-row = الصف الفارغ
technique-count-blacks = عدّ السوداء
technique-count-squares = عدّ المربعات
technique-no-whites = لا أبيض
technique-add-rows = جمع الصفوف
technique-one-of = واحد من هذه
technique-compare-rows = مقارنة الصفوف
technique-suppose = الافتراض

nudge =
    { $count ->
        [zero] جرّب «{ $technique }» على الصفوف { $rows }. اضغط «تلميح» مجددًا لترى الخطوة.
        [one] جرّب «{ $technique }» على الصف { $rows }. اضغط «تلميح» مجددًا لترى الخطوة.
        [two] جرّب «{ $technique }» على الصفين { $rows }. اضغط «تلميح» مجددًا لترى الخطوة.
        [few] جرّب «{ $technique }» على الصفوف { $rows }. اضغط «تلميح» مجددًا لترى الخطوة.
        [many] جرّب «{ $technique }» على الصفوف { $rows }. اضغط «تلميح» مجددًا لترى الخطوة.
       *[other] جرّب «{ $technique }» على الصفوف { $rows }. اضغط «تلميح» مجددًا لترى الخطوة.
    }
nudge-without-rows = جرّب «{ $technique }» على ملاحظاتك. اضغط «تلميح» مجددًا لترى الخطوة.
nudge-notes = ملاحظاتك تدل على المزيد. اضغط «تلميح» مجددًا لترى الخطوة.
nudge-nothing = لا استنتاج بسيط من الصفوف الآن. اضغط «تلميح» مجددًا لاقتراح تخمين.
nudge-solved = لا تُبقي ملاحظاتك إلا شفرة واحدة. اضغط «تلميح» مجددًا لتراها.
hint-step = الخطوة { $number }

proof-number = { $count }
proof-blacks =
    { $count ->
        [zero] { $number } مربع أسود
        [one] مربع أسود واحد
        [two] مربعين أسودين
        [few] { $number } مربعات سوداء
        [many] { $number } مربعًا أسود
       *[other] { $number } مربع أسود
    }
proof-whites =
    { $count ->
        [zero] { $number } مربع أبيض
        [one] مربع أبيض واحد
        [two] مربعين أبيضين
        [few] { $number } مربعات بيضاء
        [many] { $number } مربعًا أبيض
       *[other] { $number } مربع أبيض
    }
proof-squares =
    { $count ->
        [zero] { $number } مربع
        [one] مربع واحد
        [two] مربعين
        [few] { $number } مربعات
        [many] { $number } مربعًا
       *[other] { $number } مربع
    }
proof-pegs =
    { $count ->
        [1] { $symbol }
        [2] { $symbol } و{ $symbol }
        [3] { $symbol } و{ $symbol } و{ $symbol }
        [4] { $symbol } و{ $symbol } و{ $symbol } و{ $symbol }
        [5] { $symbol } و{ $symbol } و{ $symbol } و{ $symbol } و{ $symbol }
       *[6] { $symbol } و{ $symbol } و{ $symbol } و{ $symbol } و{ $symbol } و{ $symbol }
    }
proof-pegs-at-least =
    { $count ->
        [2] نسختين على الأقل من { $symbol }
        [3] ثلاث نسخ على الأقل من { $symbol }
        [4] أربع نسخ على الأقل من { $symbol }
        [5] خمس نسخ على الأقل من { $symbol }
       *[6] ست نسخ على الأقل من { $symbol }
    }
proof-copy =
    { $copy ->
        [1] { $symbol }
        [2] نسخة ثانية من { $symbol }
        [3] نسخة ثالثة من { $symbol }
        [4] نسخة رابعة من { $symbol }
        [5] نسخة خامسة من { $symbol }
       *[6] نسخة سادسة من { $symbol }
    }
proof-only-for = { $symbol } وحده للخانة { $position }

fact-is =
    { $count ->
        [zero] الخانات { $positions } هي { $symbols }
        [one] الخانة { $positions } هي { $symbols }
        [two] الخانتان { $positions } هما على الترتيب { $symbols }
        [few] الخانات { $positions } هي على الترتيب { $symbols }
        [many] الخانات { $positions } هي { $symbols }
       *[other] الخانات { $positions } هي { $symbols }
    }
fact-several = { $first }؛ و{ $last }
fact-list = { $first }؛ و{ $next }
fact-all-are = يوجد { $symbol } في كل من الخانة { $positions }
fact-is-not = الخانة { $position } ليست { $symbols }
fact-not-in = { $symbol } ليس في الخانة { $positions }
fact-has = الشفرة تضم { $pegs }
fact-out =
    { $count ->
        [zero] { $symbols } مستبعدة
        [one] { $symbols } مستبعد
        [two] { $symbols } مستبعدان
        [few] { $symbols } مستبعدة
        [many] { $symbols } مستبعدة
       *[other] { $symbols } مستبعدة
    }
fact-no-more =
    { $copy ->
        [2] لا توجد نسخة ثانية من { $symbols }
        [3] لا توجد نسخة ثالثة من { $symbols }
        [4] لا توجد نسخة رابعة من { $symbols }
        [5] لا توجد نسخة خامسة من { $symbols }
       *[6] لا توجد نسخة سادسة من { $symbols }
    }
fact-nowhere-else = { $symbol } ليس في أي خانة أخرى
fact-only-in = { $symbol } إما في الخانة { $positions } وإما خارج الشفرة
fact-nothing-else = لا شيء آخر في الشفرة
fact-all-in = الشفرة تضمها كلها
fact-none-in-place = لا قطعة منه في خانتها الصحيحة
fact-others-misplaced = لا أسود لأي من قطعه الأخرى

reason-last-place =
    { $count ->
        [zero] في الشفرة { $number } نسخ من { $symbol } ولم تبقَ لها إلا { $number } خانات
        [one] الشفرة تضم { $symbol } ولم تبقَ له إلا خانة واحدة
        [two] في الشفرة نسختان من { $symbol } ولم تبقَ لهما إلا خانتان
        [few] في الشفرة { $number } نسخ من { $symbol } ولم تبقَ لها إلا { $number } خانات
        [many] في الشفرة { $number } نسخ من { $symbol } ولم تبقَ لها إلا { $number } خانات
       *[other] في الشفرة { $number } نسخ من { $symbol } ولم تبقَ لها إلا { $number } خانات
    }
reason-all-placed =
    { $count ->
        [zero] عرفنا خانات { $number } نسخ من { $symbol } و{ $noMore }
        [one] عرفنا خانة نسخة واحدة من { $symbol } و{ $noMore }
        [two] عرفنا خانتي نسختين من { $symbol } و{ $noMore }
        [few] عرفنا خانات { $number } نسخ من { $symbol } و{ $noMore }
        [many] عرفنا خانات { $number } نسخ من { $symbol } و{ $noMore }
       *[other] عرفنا خانات { $number } نسخ من { $symbol } و{ $noMore }
    }
reason-placed-once = عرفنا خانة الرمز { $symbol } ولا تكرار في الشفرة
reason-code-full = الشفرة كلها مكوّنة من { $pegs }
reason-only-left = لم يبقَ لملء الشفرة إلا { $pegs }
reason-no-squares = لم يحصل الصف { $row } على أي مربع
reason-no-blacks = لا أسود في الصف { $row }
reason-blacks-found =
    { $count ->
        [zero] حصل الصف { $row } على { $blacks }، وكلها من الخانات { $positions }
        [one] الخانة { $positions } تعطي الصف { $row } مربعه الأسود الوحيد
        [two] حصل الصف { $row } على { $blacks }، وهما من الخانتين { $positions }
        [few] حصل الصف { $row } على { $blacks }، وكلها من الخانات { $positions }
        [many] حصل الصف { $row } على { $blacks }، وكلها من الخانات { $positions }
       *[other] حصل الصف { $row } على { $blacks }، وكلها من الخانات { $positions }
    }
reason-blacks-needed =
    { $count ->
        [zero] لم تبقَ في الصف { $row } إلا { $number } قطع يمكن أن تنال مربعاته السوداء الـ{ $number }
        [one] لم تبقَ في الصف { $row } إلا قطعة واحدة يمكن أن تنال مربعه الأسود
        [two] لم تبقَ في الصف { $row } إلا قطعتان يمكن أن تنالا مربعيه الأسودين
        [few] لم تبقَ في الصف { $row } إلا { $number } قطع يمكن أن تنال مربعاته السوداء الـ{ $number }
        [many] لم تبقَ في الصف { $row } إلا { $number } قطع يمكن أن تنال مربعاته السوداء الـ{ $number }
       *[other] لم تبقَ في الصف { $row } إلا { $number } قطع يمكن أن تنال مربعاته السوداء الـ{ $number }
    }
reason-squares-found =
    { $count ->
        [zero] حصل الصف { $row } على { $squares }، وكلها من نصيب { $pegs }
        [one] المربع الوحيد في الصف { $row } من نصيب { $pegs }
        [two] حصل الصف { $row } على { $squares }، وهما من نصيب { $pegs }
        [few] حصل الصف { $row } على { $squares }، وكلها من نصيب { $pegs }
        [many] حصل الصف { $row } على { $squares }، وكلها من نصيب { $pegs }
       *[other] حصل الصف { $row } على { $squares }، وكلها من نصيب { $pegs }
    }
reason-squares-needed = حصل الصف { $row } على { $squares }، ولا مصدر ممكن لذلك إلا { $pegs }
reason-all-scored = كل قطعة في الصف { $row } نالت مربعًا
reason-no-squares-without = لولا { $symbol } لما أمكن أن تنال أي قطعة في الصف { $row } مربعًا
reason-too-few-squares =
    { $copies ->
        [zero] لولا { $symbol } لما حصل الصف { $row } على أكثر من { $squares }
        [one] بنسخة واحدة فقط من { $symbol } لن يحصل الصف { $row } على أكثر من { $squares }
        [two] بنسختين فقط من { $symbol } لن يحصل الصف { $row } على أكثر من { $squares }
        [few] بـ{ $number } نسخ فقط من { $symbol } لن يحصل الصف { $row } على أكثر من { $squares }
        [many] بـ{ $number } نسخة فقط من { $symbol } لن يحصل الصف { $row } على أكثر من { $squares }
       *[other] بـ{ $number } نسخة فقط من { $symbol } لن يحصل الصف { $row } على أكثر من { $squares }
    }
reason-too-many-squares =
    { $copies ->
        [zero] لو ضمّت الشفرة { $number } نسخ من { $symbol } لحصل الصف { $row } على { $squares } على الأقل
        [one] لو ضمّت الشفرة { $symbol } لحصل الصف { $row } على { $squares } على الأقل
        [two] لو ضمّت الشفرة نسختين من { $symbol } لحصل الصف { $row } على { $squares } على الأقل
        [few] لو ضمّت الشفرة { $number } نسخ من { $symbol } لحصل الصف { $row } على { $squares } على الأقل
        [many] لو ضمّت الشفرة { $number } نسخ من { $symbol } لحصل الصف { $row } على { $squares } على الأقل
       *[other] لو ضمّت الشفرة { $number } نسخ من { $symbol } لحصل الصف { $row } على { $squares } على الأقل
    }
reason-cannot-be-black = لا أبيض في الصف { $row }، ولا يمكن أن ينال { $pegs } فيه مربعًا أسود
reason-must-be-black = لا أبيض في الصف { $row }، والشفرة تضم { $pegs }
reason-spare-copy = لا أبيض في الصف { $row }، ولا يمكن أن ينال الأسود فيه أكثر من { $number } من نسخ { $symbol }
reason-no-whites = لا أبيض في الصف { $row }
reason-no-whites-and-limit = لا أبيض في الصف { $row }، و{ $noMore } لخانة أخرى
reason-row-and-pegs-fill = حصل الصف { $row } على { $squares }، ومع { $pegs } تكتمل قطع الشفرة الـ{ $number }
reason-rows-share-none =
    { $noun ->
       *[letter] لا حرف مشترك بين الصف { $rows }، مع الحصول إجمالًا على { $squares }
        [digit] لا رقم مشترك بين الصف { $rows }، مع الحصول إجمالًا على { $squares }
    }
reason-rows-share-none-left =
    { $noun ->
       *[letter] لا حرف ممكن مشترك بين الصف { $rows }، مع الحصول إجمالًا على { $squares }
        [digit] لا رقم ممكن مشترك بين الصف { $rows }، مع الحصول إجمالًا على { $squares }
    }
reason-pegs-fill-too = ومع { $pegs } تكتمل قطع الشفرة الـ{ $number }
reason-count-stays = إضافة { $added } إلى القائمة لا تزيد العدد
reason-count-rises = إضافة { $added } إلى القائمة تزيد العدد بمقدار { $number }
reason-count-rises-by-swap = إحلال { $added } محل { $lost } في القائمة يزيد العدد بمقدار { $number }
reason-one-apart-tie = لا يختلف الصفان { $rows } إلا في الخانة { $position }، ويتعادلان في الأسود
reason-one-apart-gain = لا يختلف الصفان { $rows } إلا في الخانة { $position }، ويزيد الصف { $row } بمربع أسود واحد
reason-no-blacks-there-either = فلا أسود للصف { $row } فيها أيضًا
reason-few-blacks-elsewhere =
    { $gain ->
        [zero] في الخانات الأخرى، لا يمكن أن تنال الأسود من الصف { $row } إلا { $number } قطع
        [one] في الخانات الأخرى، لا يمكن أن تنال الأسود من الصف { $row } إلا قطعة واحدة
        [two] في الخانات الأخرى، لا يمكن أن تنال الأسود من الصف { $row } إلا قطعتان
        [few] في الخانات الأخرى، لا يمكن أن تنال الأسود من الصف { $row } إلا { $number } قطع
        [many] في الخانات الأخرى، لا يمكن أن تنال الأسود من الصف { $row } إلا { $number } قطع
       *[other] في الخانات الأخرى، لا يمكن أن تنال الأسود من الصف { $row } إلا { $number } قطع
    }

proof-reason-so = { $reason }، إذن { $conclusion }.
proof-so = إذن { $conclusion }.
proof-leaves = فيبقى { $choices }.
proof-leaves-one-each =
    { $noun ->
       *[letter] بقي حرف واحد لكل خانة مما يلي: { $facts }.
        [digit] بقي رقم واحد لكل خانة مما يلي: { $facts }.
    }
proof-choice = بحسب الصف { $row }، عدد ما في الشفرة من هذه القطع { $number } بالضبط: { $copies }.
proof-squares-taken = الشفرة تضم { $pegs }، وهذا يفسّر { $number } من مربعات الصف { $row }.
proof-choice-of-rest = إذن في الشفرة أيضًا، من القطع التالية، ما عدده { $number } بالضبط: { $copies }.
proof-match-and-tie =
    { $count ->
        [zero] يتطابق الصفان { $rows } في الخانات { $positions }، ويتعادلان في الأسود.
        [one] يتطابق الصفان { $rows } في الخانة { $positions }، ويتعادلان في الأسود.
        [two] يتطابق الصفان { $rows } في الخانتين { $positions }، ويتعادلان في الأسود.
        [few] يتطابق الصفان { $rows } في الخانات { $positions }، ويتعادلان في الأسود.
        [many] يتطابق الصفان { $rows } في الخانات { $positions }، ويتعادلان في الأسود.
       *[other] يتطابق الصفان { $rows } في الخانات { $positions }، ويتعادلان في الأسود.
    }
proof-no-blacks-elsewhere = لا أسود للصف { $row } في الخانات الأخرى.
proof-match-and-gain =
    { $count ->
        [zero] يتطابق الصفان { $rows } في الخانات { $positions }، لكن الصف { $row } يزيد في الأسود بمقدار { $number }.
        [one] يتطابق الصفان { $rows } في الخانة { $positions }، لكن الصف { $row } يزيد في الأسود بمقدار { $number }.
        [two] يتطابق الصفان { $rows } في الخانتين { $positions }، لكن الصف { $row } يزيد في الأسود بمقدار { $number }.
        [few] يتطابق الصفان { $rows } في الخانات { $positions }، لكن الصف { $row } يزيد في الأسود بمقدار { $number }.
        [many] يتطابق الصفان { $rows } في الخانات { $positions }، لكن الصف { $row } يزيد في الأسود بمقدار { $number }.
       *[other] يتطابق الصفان { $rows } في الخانات { $positions }، لكن الصف { $row } يزيد في الأسود بمقدار { $number }.
    }
proof-suppose = لنفترض ما يلي: { $fact }.
proof-suppose-was-wrong = هذا مستحيل، إذن { $conclusion }.
break-too-many =
    { $earned ->
        [0] عندئذ يحصل الصف { $row } على { $amount } من { $pegs }، لكن العدد الفعلي صفر.
       *[other] عندئذ يحصل الصف { $row } على { $amount } من { $pegs }، لكن العدد الفعلي { $actual } فقط.
    }
break-cannot-be-black = عندئذ تضم الشفرة { $pegs }، ولا يمكن أن يعطي ذلك الصفَّ { $row } مربعًا أسود.
break-too-many-whites =
    { $earned ->
        [0] فيحصل الصف { $row } على { $amount } على الأقل، لكن العدد الفعلي صفر.
       *[other] فيحصل الصف { $row } على { $amount } على الأقل، لكن العدد الفعلي { $actual } فقط.
    }
break-too-few = عندئذ لا يحصل الصف { $row } على أكثر من { $amount }، من { $pegs }، لكن العدد الفعلي { $actual }.
break-none-left = عندئذ لا تبقى أي قطعة يحصل بها الصف { $row } على { $amount } كما في ردّه.
break-empty-position = عندئذ لا يبقى شيء للخانة { $position }.
break-no-room =
    { $room ->
        [0] عندئذ تحتاج الشفرة إلى { $pegs }، لكن الملاحظات لا تسمح بأي نسخة.
       *[other] عندئذ تحتاج الشفرة إلى { $pegs }، لكن العدد الذي تسمح به الملاحظات { $number } فقط.
    }
break-too-many-pegs = عندئذ تحتاج الشفرة إلى { $pegs }، لكن عدد قطعها { $number } فقط.
proof-cases-listed =
    { $count ->
        [zero] لم تبقَ خطوة بسيطة. بتجربة كل الشفرات لا توافق إلا الشفرات { $codes }.
        [one] لم تبقَ خطوة بسيطة. بتجربة كل الشفرات لا توافق إلا الشفرة { $codes }.
        [two] لم تبقَ خطوة بسيطة. بتجربة كل الشفرات لا توافق إلا الشفرتان { $codes }.
        [few] لم تبقَ خطوة بسيطة. بتجربة كل الشفرات لا توافق إلا الشفرات { $codes }.
        [many] لم تبقَ خطوة بسيطة. بتجربة كل الشفرات لا توافق إلا الشفرات { $codes }.
       *[other] لم تبقَ خطوة بسيطة. بتجربة كل الشفرات لا توافق إلا الشفرات { $codes }.
    }
proof-cases = لم تبقَ خطوة بسيطة. بتجربة كل الشفرات نجد: { $facts }.

chance-one-in = 1 من { $count }
chance-nearly-certain = أكثر من { "99%" }
chance-percent = { $percent }%
signed-guesses =
    { $sign ->
        [plus] +{ NUMBER($size, minimumFractionDigits: 1) }
        [minus] −{ NUMBER($size, minimumFractionDigits: 1) }
       *[none] { NUMBER($size, minimumFractionDigits: 1) }
    }
coach-codes-left =
    { $count ->
        [zero] بقيت { $count } شفرة
        [one] بقيت شفرة واحدة
        [two] بقيت شفرتان
        [few] بقيت { $count } شفرات
        [many] بقيت { $count } شفرة
       *[other] بقيت { $count } شفرة
    }
survey-too-many = الشفرات الباقية: { $count }. يمكن عرضها حين يصبح عددها { $limit } أو أقل.
survey-one-code = لا توافق إلا الشفرة { $code }.
survey-codes = الموافقة ({ $count }): { $codes }
wrong-note-disproved = دوّنت «{ $note }»، لكن الردود تنفي ذلك. حُذفت الملاحظة.
wrong-note-unproved = دوّنت «{ $note }»، لكن الردود لا تثبت ذلك. حُذفت الملاحظة.

advice-best = الأفضل { $guess }.
advice-estimate = الأفضل تقديرًا { $guess }.
advice-may-win = إن أخطأ، أبقى ردّه من الشفرات { $worst } من { $remaining } على الأكثر.
advice-cannot-win = لن يفوز الآن، لكن ردّه يُبقي من الشفرات { $worst } من { $remaining } على الأكثر.
advice-chance = فرصة فوزك به في المحاولات الباقية { $chance }.
offer-guess = استخدمه
suggestion-only-code = { $guess } هي الشفرة الوحيدة التي توافق كل الردود.
suggestion-no-tries =
    { $claim ->
       *[best] الأفضل { $guess }، لكن المحاولات نفدت.
        [best-estimate] الأفضل (تقديرًا) { $guess }، لكن المحاولات نفدت.
        [probe] { $guess } ليس الشفرة، لكنه الأفضل فرزًا، غير أن المحاولات نفدت.
        [probe-estimate] { $guess } ليس الشفرة، لكنه الأفضل فرزًا (تقديرًا)، غير أن المحاولات نفدت.
    }
suggestion-chance =
    { $claim ->
       *[best] الأفضل { $guess }: فرصة الفوز { $chance }.
        [best-estimate] الأفضل (تقديرًا) { $guess }: فرصة الفوز { $chance }.
        [probe] { $guess } ليس الشفرة، لكنه الأفضل فرزًا: فرصة الفوز { $chance }.
        [probe-estimate] { $guess } ليس الشفرة، لكنه الأفضل فرزًا (تقديرًا): فرصة الفوز { $chance }.
    }
suggestion-probe =
    { $claim ->
       *[probe] { $guess } ليس الشفرة، لكنه الأفضل فرزًا: يُبقي { $worst } على الأكثر.
        [probe-estimate] { $guess } ليس الشفرة، لكنه الأفضل فرزًا (تقديرًا): يُبقي { $worst } على الأكثر.
    }
suggestion-tries-short =
    { $claim ->
       *[best] الأفضل { $guess }: يُبقي { $worst } على الأكثر، لكن المحاولات قليلة.
        [best-estimate] الأفضل (تقديرًا) { $guess }: يُبقي { $worst } على الأكثر، لكن المحاولات قليلة.
    }
suggestion-guesses-to-go =
    { $claim ->
       *[best]
            الأفضل { $guess }: يُبقي { $worst } على الأكثر، وأمامك { NUMBER($guesses, minimumFractionDigits: 1) }
            تخمين.
        [best-estimate]
            الأفضل (تقديرًا) { $guess }: يُبقي { $worst } على الأكثر، وأمامك
            { NUMBER($guesses, minimumFractionDigits: 1) } تخمين.
    }

page-number = { NUMBER($value) }
page-thinking = جارٍ التفكير

about-title = Sidemind { $version }
about-summary = لعبة صغيرة لفك الشفرات تلعبها وأنت تنتظر، تحيي لعبتين من ألعاب Amiga.
about-wbmind = من صنع Sophocles Metsis عام 1994. منها أخذنا الأحرف وصناديق الرد وزر «قفز».
about-masterbrain = من صنع Dana McPhee من Tourmaline Software عام 1988. منها أخذنا الأرقام وآمي.
about-licences = التراخيص
about-licence = يخضع Sidemind لترخيص MIT، ولا يتضمن تعليمات برمجية أو نصوصًا من أي من اللعبتين.
about-fonts = يخضع خطّاه Atkinson Hyperlegible Next وFigtree لترخيص SIL Open Font License.

challenge-title = تحدّي صديق
challenge-instructions = اختر شفرة للوحة { $board }، وأرسل معرّفها. المعرّف لا يكشف الشفرة.
challenge-your-code = شفرتك
challenge-copy-id = نسخ المعرّف

custom-title = لوحة مخصصة
custom-positions = الخانات
custom-symbols = الرموز
custom-tries = المحاولات
custom-repeats = التكرار
custom-repeats-allowed = مسموح
custom-repeats-none = ممنوع
custom-layout = النمط
custom-layout-letters = أحرف
custom-layout-digits = أرقام
custom-clues = الردود
custom-clues-standard = قياسية
custom-clues-1994 = 1994
custom-code-count = عدد الشفرات { NUMBER($count) }، من الرموز { $symbols }.
custom-play = العب

play-id-title = اللعب بمعرّف
play-id-field = معرّف اللعبة
play-id-placeholder = XXXX-XXXX
play-id-instructions = اكتب معرّفًا، أو الصق رسالة كاملة تتضمنه. ستحل لعبته محل اللعبة غير المكتملة على لوحتها.
play-id-play = العب

help-title = طريقة اللعب
help-goal =
    { $noun ->
       *[letter]
            { $tries ->
                [zero] اكتشف الشفرة المخفية، وهي { $positions } أحرف من ~{ $symbols }~، في { $tries } محاولة.
                [one] اكتشف الشفرة المخفية، وهي { $positions } أحرف من ~{ $symbols }~، في محاولة واحدة.
                [two] اكتشف الشفرة المخفية، وهي { $positions } أحرف من ~{ $symbols }~، في محاولتين.
                [few] اكتشف الشفرة المخفية، وهي { $positions } أحرف من ~{ $symbols }~، في { $tries } محاولات.
                [many] اكتشف الشفرة المخفية، وهي { $positions } أحرف من ~{ $symbols }~، في { $tries } محاولة.
               *[other] اكتشف الشفرة المخفية، وهي { $positions } أحرف من ~{ $symbols }~، في { $tries } محاولة.
            }
        [digit]
            { $tries ->
                [zero] اكتشف الشفرة المخفية، وهي { $positions } أرقام من ~{ $symbols }~، في { $tries } محاولة.
                [one] اكتشف الشفرة المخفية، وهي { $positions } أرقام من ~{ $symbols }~، في محاولة واحدة.
                [two] اكتشف الشفرة المخفية، وهي { $positions } أرقام من ~{ $symbols }~، في محاولتين.
                [few] اكتشف الشفرة المخفية، وهي { $positions } أرقام من ~{ $symbols }~، في { $tries } محاولات.
                [many] اكتشف الشفرة المخفية، وهي { $positions } أرقام من ~{ $symbols }~، في { $tries } محاولة.
               *[other] اكتشف الشفرة المخفية، وهي { $positions } أرقام من ~{ $symbols }~، في { $tries } محاولة.
            }
    }
help-repeats =
    { $noun ->
       *[letter] قد يظهر الحرف أكثر من مرة.
        [digit] قد يظهر الرقم أكثر من مرة.
    }
help-no-repeats =
    { $noun ->
       *[letter] لا يظهر الحرف مرتين أبدًا.
        [digit] لا يظهر الرقم مرتين أبدًا.
    }
help-clues =
    { $noun ->
       *[letter]
            ينال كل تخمين مربعًا *أسود* عن كل حرف في خانته الصحيحة، ثم مربعًا *أبيض* عن كل حرف آخر موجود في الشفرة
            لكن في خانة أخرى. لا تحدد المربعات أي الأحرف.
        [digit]
            ينال كل تخمين مربعًا *أسود* عن كل رقم في خانته الصحيحة، ثم مربعًا *أبيض* عن كل رقم آخر موجود في الشفرة
            لكن في خانة أخرى. لا تحدد المربعات أي الأرقام.
    }
help-example-heading = مثال
help-example-code = المخفية: `{ $code }`
help-example-code-spoken = لنفترض أن الشفرة { $code }
help-example-guess-spoken = { $guess } ينال { $clue }
help-example-one-of-each = { $placed } في خانته، و{ $misplaced } في غير خانته.
help-example-repeats = في الشفرة { $first } واحد و{ $second } واحد، ويُحسب كل منهما مرة.
help-example-nothing = لا شيء من هذه في الشفرة.
help-1994-heading = ردود 1994
help-1994 =
    في هذه اللوحة، ينال الحرف الموضوع في غير خانته مربعًا أبيض ما دام في الشفرة ولم ينل أسود في أي خانة، مهما كررته.
help-mouse-heading = الفأرة
help-mouse-wbmind =
    انقر حرفًا لوضعه، وانقره مجددًا لتتقدم. انقر خانة لتحديدها، وانقرها مجددًا لتبديل حرفها. انقر صندوق الرد لتحصل
    على الرد.
help-mouse-one-click =
    انقر حرفًا لتضعه وتتقدم. انقر خانة لتحديدها، وانقرها مجددًا لتبديل حرفها. انقر صندوق الرد لتحصل على الرد.
help-mouse-masterbrain = انقر رقمًا لتضعه وتتقدم. انقر رقم الخانة لتعود إليها. انقر «تم» لتحصل على الرد.
help-mouse-more =
    { $noun ->
       *[letter]
            اسحب أي قطعة إلى خانة أو خارجها. انقر صفًا سابقًا لاستخدامه من جديد. انقر بالزر الأيمن خانة لتثبيتها، أو
            حرفًا لاستبعاده.
        [digit]
            اسحب أي قطعة إلى خانة أو خارجها. انقر صفًا سابقًا لاستخدامه من جديد. انقر بالزر الأيمن خانة لتثبيتها، أو
            رقمًا لاستبعاده.
    }
help-notes-heading = الملاحظات
help-notes =
    { $noun ->
       *[letter]
            انقر علامة *?* لتدوين ملاحظات عن خانتها. ثم اختر حرفًا لشطبه منها أو حسمه فيها، أو لتدوين أنه مستبعد من
            الشفرة أو موجود فيها. في لوحة المفاتيح، يختار السهمان الأيسر والأيمن الخانة، والسفلي والعلوي الأداة،
            والضغط على Shift مع حرف يحسمه. لا تُحسب الملاحظات مساعدة أبدًا.
        [digit]
            انقر علامة *?* لتدوين ملاحظات عن خانتها. ثم اختر رقمًا لشطبه منها أو حسمه فيها، أو لتدوين أنه مستبعد من
            الشفرة أو موجود فيها. في لوحة المفاتيح، يختار السهمان الأيسر والأيمن الخانة، والسفلي والعلوي الأداة،
            والضغط على Shift مع رقم يحسمه. لا تُحسب الملاحظات مساعدة أبدًا.
    }
help-hints-heading = التلميحات
help-hints =
    الضغطة الأولى على «تلميح» تدلك أين تنظر. والتالية تعطيك الخطوة وتكتبها في ملاحظاتك. تُعدّ الخانات من اليسار.
    يخفي Esc التلميح. بالتلميح تُحسب اللعبة «بمساعدة»، وهذا ينهي السلسلة. ستُنبَّه قبل ذلك.
help-puzzles-heading = الألغاز
help-puzzles =
    انقر اسم اللوحة واختر أي مستوى. شفرة واحدة فقط توافق الصفوف، ولديك محاولة واحدة.
    كل حل بلا مساعدة في مستواك أو أعلى منه يمنحك نقطة، وثلاث نقاط ترفعك مستوى.
help-daily-heading = لعبة اليوم
help-daily = انقر اسم اللوحة لتجد لوحات أخرى، ولعبة اليوم، وهي نفسها للجميع. الدائرة الصغيرة هناك تعني أنها بانتظارك.
help-jobs-heading = المهام
help-jobs = فعّل *متابعة الأوامر الطويلة* في الإعدادات، فيظهر فوق اللوحة كل أمر تنتظره. أو ضع `sidemind run` قبل الأمر.

help-keys-heading = المفاتيح
help-key-symbols-does = الوضع والتقدم
help-key-left-right = يسار، يمين
help-key-left-right-does = تغيير الخانة
help-key-down-up = أسفل، أعلى
help-key-down-up-does =
    { $noun ->
       *[letter] تغيير الحرف
        [digit] تغيير الرقم
    }
help-key-backspace = Backspace
help-key-backspace-does = مسح
help-key-enter = Enter
help-key-enter-does = طلب الرد
help-key-space = المسافة
help-key-space-does = تثبيت الخانة
key-ctrl = Ctrl
key-shift = Shift
help-key-escape = Esc
help-key-escape-does = رجوع أو تصغير
help-key-menus = Alt+{ menu-project-key }، { menu-game-key }، { menu-view-key }
help-key-menus-does = فتح قائمة
help-key-global-does = إظهار أو إخفاء

reasons-title = الأسباب
reasons-now-possible = الممكن الآن: { $codes }

review-title = مراجعة
review-skill = المهارة من 100
review-skill-estimated = المهارة تقديرًا
review-luck = الحظ بالتخمينات
review-key-move = كان الصف { $row } هو الأهم.
review-well-played = أحسنت اللعب.
review-well-played-so-far = أحسنت اللعب إلى حيث توقفت.
review-try-again = أعد المحاولة من هنا
review-code = كانت الشفرة `{ $code }`
review-select-row = حدد صفًا لتعرف مصدر مربعاته.
review-bar-title = من { $before } إلى { $after }
review-bar-left = بقي { NUMBER($count) }
review-bar-solved = تم الحل

trace-nothing = مقابل { $code }: لا شيء من هذه فيها.
trace-blacks =
    { $blackCount ->
        [zero] مقابل { $code }: أسود للقطع { $blacks }.
        [one] مقابل { $code }: أسود للقطعة { $blacks }.
        [two] مقابل { $code }: أسود للقطعتين { $blacks }.
        [few] مقابل { $code }: أسود للقطع { $blacks }.
        [many] مقابل { $code }: أسود للقطع { $blacks }.
       *[other] مقابل { $code }: أسود للقطع { $blacks }.
    }
trace-whites =
    { $whiteCount ->
        [zero] مقابل { $code }: أبيض للقطع { $whites }.
        [one] مقابل { $code }: أبيض للقطعة { $whites }.
        [two] مقابل { $code }: أبيض للقطعتين { $whites }.
        [few] مقابل { $code }: أبيض للقطع { $whites }.
        [many] مقابل { $code }: أبيض للقطع { $whites }.
       *[other] مقابل { $code }: أبيض للقطع { $whites }.
    }
trace-both =
    مقابل { $code }: أسود { $blackCount ->
        [zero] للقطع
        [one] للقطعة
        [two] للقطعتين
        [few] للقطع
        [many] للقطع
       *[other] للقطع
    } { $blacks }؛ أبيض { $whiteCount ->
        [zero] للقطع
        [one] للقطعة
        [two] للقطعتين
        [few] للقطع
        [many] للقطع
       *[other] للقطع
    } { $whites }.

verdict-gave-up-win = فرّط { $guess } في فوز كان { $best } يضمنه.
verdict-lower-chance = مع { $guess } صارت فرصة الفوز { $chance }؛ ومع { $best } كانت { $bestChance }.
verdict-missed-only-code = لم يوافق الردود إلا { $best }.
verdict-wasted-last-try = كانت محاولتك الأخيرة، ولم يكن ممكنًا أن يكون { $guess } هو الشفرة.
verdict-nothing-new =
    { $bestCount ->
        [zero] لم يكن { $guess } ليخبرك بجديد؛ أما { $best } فيُبقي { $bestCount } شفرة على الأكثر.
        [one] لم يكن { $guess } ليخبرك بجديد؛ أما { $best } فيُبقي شفرة واحدة على الأكثر.
        [two] لم يكن { $guess } ليخبرك بجديد؛ أما { $best } فيُبقي شفرتين على الأكثر.
        [few] لم يكن { $guess } ليخبرك بجديد؛ أما { $best } فيُبقي { $bestCount } شفرات على الأكثر.
        [many] لم يكن { $guess } ليخبرك بجديد؛ أما { $best } فيُبقي { $bestCount } شفرة على الأكثر.
       *[other] لم يكن { $guess } ليخبرك بجديد؛ أما { $best } فيُبقي { $bestCount } شفرة على الأكثر.
    }
verdict-leaves-more =
    { $count ->
        [zero] قد يُبقي { $guess } { $count } شفرة؛ أما { $best } فيُبقي { $bestCount } على الأكثر.
        [one] قد يُبقي { $guess } شفرة واحدة؛ أما { $best } فيُبقي { $bestCount } على الأكثر.
        [two] قد يُبقي { $guess } شفرتين؛ أما { $best } فيُبقي { $bestCount } على الأكثر.
        [few] قد يُبقي { $guess } { $count } شفرات؛ أما { $best } فيُبقي { $bestCount } على الأكثر.
        [many] قد يُبقي { $guess } { $count } شفرة؛ أما { $best } فيُبقي { $bestCount } على الأكثر.
       *[other] قد يُبقي { $guess } { $count } شفرة؛ أما { $best } فيُبقي { $bestCount } على الأكثر.
    }
verdict-ruled-out = كان يمكن أن يكون { $best } هو الشفرة؛ أما { $guess } فلا، بحسب الصف { $row }.
verdict-contradicts =
    كان الصف { $row } قد استبعد { $guess }. فمع هذه الشفرة يكون رد الصف { $row } «{ $supposed }»، لا «{ $clue }».
verdict-fewer-groups =
    { $groups ->
        [zero] يفرز { $guess } الشفرات ({ $codes }) إلى { $groups } مجموعة؛ ويفرزها { $best } إلى { $bestGroups }.
        [one] يفرز { $guess } الشفرات ({ $codes }) إلى مجموعة واحدة؛ ويفرزها { $best } إلى { $bestGroups }.
        [two] يفرز { $guess } الشفرات ({ $codes }) إلى مجموعتين؛ ويفرزها { $best } إلى { $bestGroups }.
        [few] يفرز { $guess } الشفرات ({ $codes }) إلى { $groups } مجموعات؛ ويفرزها { $best } إلى { $bestGroups }.
        [many] يفرز { $guess } الشفرات ({ $codes }) إلى { $groups } مجموعة؛ ويفرزها { $best } إلى { $bestGroups }.
       *[other] يفرز { $guess } الشفرات ({ $codes }) إلى { $groups } مجموعة؛ ويفرزها { $best } إلى { $bestGroups }.
    }
verdict-harder-to-tell = الشفرات التي يُبقيها { $best } أسهل تمييزًا.
verdict-saves = يوفر { $best } في المتوسط { NUMBER($guesses, minimumFractionDigits: 1) } تخمين.
verdict-saves-estimate = يوفر { $best } في المتوسط نحو { NUMBER($guesses, minimumFractionDigits: 1) } تخمين.
verdict-only-code = الشفرة الوحيدة الباقية.
verdict-perfect-probe = استكشاف مثالي.
verdict-good-probe = استكشاف جيد.
verdict-best = أفضل لعب.
verdict-best-estimate = أفضل لعب، تقديرًا.
verdict-cracked = فككتها.
verdict-good = تخمين جيد.
verdict-fair-clue = رد عادي.
verdict-lucky-clue = رد حالفك فيه الحظ، { $guesses }.
verdict-unlucky-clue = رد خانك فيه الحظ، { $guesses }.
# Right for any number.
verdict-biggest-cut = كان الصف { $row } الأكثر إفادة: قلّص { $guess } عدد الشفرات من { $before } إلى { $after }.

settings-title = الإعدادات
settings-group-play = اللعب
settings-group-window = النافذة
settings-group-jobs = المهام
switch-coach = المدرّب
switch-coach-description = يحصي الشفرات الباقية، ويميّز الصفوف التي يناقضها تخمينك. تُحسب الألعاب «بمساعدة».
switch-advanceAfterPick = التقدم بعد كل اختيار
switch-advanceAfterPick-description = نقرة واحدة تضع الحرف وتتقدم.
switch-amiEverywhere = آمي تعلّق في كل اللوحات
switch-amiEverywhere-description = لا في MasterBrain وحدها.
switch-amiSpeaks = آمي تتكلم
switch-amiSpeaks-description = بصوت النظام نفسه.
switch-alwaysOnTop = في المقدمة دائمًا
switch-alwaysOnTop-description = تطفو النافذة فوق عملك.
switch-everyWorkspace = في كل مساحات العمل
switch-everyWorkspace-description = تجدها أينما انتقلت.
switch-overFullScreen = فوق تطبيقات ملء الشاشة
switch-overFullScreen-description = هذا يخفي أيقونة Dock.
switch-comeAndGo = الظهور والاختفاء مع المهام
switch-comeAndGo-description = تُظهر المهمة الطويلة شريطًا رفيعًا باسمها ووقتها، ولا يأخذ لوحة المفاتيح أبدًا.
switch-followDownloads = متابعة التنزيلات
switch-followDownloads-description = ما ينزّله المتصفح إلى مجلد التنزيلات يظهر ضمن المهام.
switch-chime = نغمة عند انتهاء المهمة
switch-chime-description = صاعدة للنجاح، وهابطة للفشل.

shortcut-page-title = الاختصار العام
shortcut-page-summary = يخفي النافذة وأنت في أي تطبيق، ويعيدها جاهزة للكتابة.
shortcut-page-field = اضغط مفاتيح جديدة لتغييره
shortcut-page-off = معطّل
shortcut-page-desktop-keys = إذا كان سطح مكتبك يربط المفاتيح بنفسه، فاجعلها تشغّل `sidemind toggle`.
shortcut-page-default = الافتراضي
shortcut-page-turn-off = تعطيل
shortcut-page-in-use = يستخدم Sidemind هذه المفاتيح بالفعل للأمر «{ $command }».

statistics-title = الإحصاءات
statistics-empty = أكمل لعبة لتظهر هنا.
statistics-board = اللوحة
statistics-puzzles = الألغاز
statistics-played = لُعبت
statistics-won = فوز
statistics-streak = السلسلة
statistics-unaided = بلا مساعدة
statistics-level = المستوى من { $top }
statistics-only-unaided = لا يُحسب أدناه إلا ما لُعب أول مرة بلا مساعدة.
statistics-best-streak = أطول سلسلة
statistics-daily-streak = السلسلة اليومية
statistics-daily-streak-value = { $current } (الأطول { $best })
statistics-average = متوسطك
statistics-average-value = { NUMBER($guesses, minimumFractionDigits: 2) } تخمين
statistics-fastest = أسرع فوز
statistics-time = وقت اللعب
statistics-best-level = أعلى مستوى
statistics-solved-with-hints = حُلّت بتلميحات
statistics-missed = أخطأت فيها
statistics-assisted = بمساعدة
statistics-given-up = استسلام
statistics-abandoned = متروكة
statistics-replayed = معادة
statistics-guesses-heading = التخمينات اللازمة
statistics-no-wins = فز بلعبة بلا مساعدة لتظهر هنا.
statistics-no-unaided-wins = كل فوز لك حتى الآن كان بمساعدة أو في لعبة معادة. لا يعرض المخطط إلا الفوز بلا مساعدة.
statistics-skill-heading = المهارة مع الوقت
statistics-kept-out-heading = خارج الأرقام القياسية
statistics-recent-heading = آخر الألعاب
statistics-tag-daily = يومية
statistics-tag-assisted = بمساعدة
statistics-tag-replayed = معادة

chart-guesses-spoken =
    مرات الفوز حسب عدد التخمينات: { $wins }؛ أفضل لعب
    { NUMBER($par, minimumFractionDigits: 2, maximumFractionDigits: 2) }
chart-guesses-spoken-no-par = مرات الفوز حسب عدد التخمينات: { $wins }؛
chart-wins = { NUMBER($count, useGrouping: 0) } في المحاولة { $guesses }
chart-par = أفضل لعب { NUMBER($par, minimumFractionDigits: 2, maximumFractionDigits: 2) }
chart-thousands = { $count }k
chart-skill-spoken = المهارة، بدءًا بالأقدم: { $skills }

window-wayland-limits = لا يسمح Wayland لأي نافذة بالبقاء في المقدمة أو القفز. يتطلب ذلك XWayland.
window-jump-refused = سطح المكتب هذا يرتب النوافذ بنفسه، ولم يسمح لهذه بالقفز.
window-jumped-to-corner = قفزت النافذة إلى الزاوية التالية
window-jumped-to-monitor = قفزت النافذة إلى الشاشة { $number } من { $count }

job-elapsed = { $elapsed }
job-needs-you = تحتاج إليك
job-on-time = { $elapsed } من نحو { $usual }
job-overdue = { $elapsed }، تأخرت ({ $usual })
job-downloading = { $size }، { $rate }، { $elapsed }
job-label-and-progress = { $label } { $progress }
job-download-size =
    { $unit ->
        [kilobytes] { $amount } ك.ب
        [megabytes] { $amount } م.ب
       *[gigabytes] { $amount } غ.ب
    }
job-download-rate =
    { $unit ->
        [kilobytes] { $amount } ك.ب/ث
        [megabytes] { $amount } م.ب/ث
       *[gigabytes] { $amount } غ.ب/ث
    }
job-download-amount =
    { $precision ->
        [tenths] { NUMBER($value, minimumFractionDigits: 1, maximumFractionDigits: 1) }
       *[whole] { NUMBER($value, maximumFractionDigits: 0) }
    }

job-result =
    { $how ->
        [passed] نجحت في { $duration }
        [failed] فشلت (رمز { $exitCode }) في { $duration }
        [interrupted] قوطعت بعد { $duration }
        [stopped] أُوقفت بعد { $duration }
        [finished] انتهت في { $duration }
       *[lost] فُقدت بعد { $duration }
    }
job-label-and-result =
    { $how ->
        [passed] نجحت المهمة { $label } في { $duration }
        [failed] فشلت المهمة { $label } (رمز الخروج { $exitCode }) في { $duration }
        [interrupted] قوطعت المهمة { $label } بعد { $duration }
        [stopped] أُوقفت المهمة { $label } بعد { $duration }
        [finished] انتهت المهمة { $label } في { $duration }
       *[lost] فُقدت المهمة { $label } بعد { $duration }
    }
job-ended-during-play =
    { $how ->
        [passed] نجحت مهمتك في { $duration }. اضغط Esc للعودة إلى العمل.
        [failed] فشلت مهمتك (رمز الخروج { $exitCode }) في { $duration }. اضغط Esc للعودة إلى العمل.
        [interrupted] قوطعت مهمتك بعد { $duration }. اضغط Esc للعودة إلى العمل.
        [stopped] أُوقفت مهمتك بعد { $duration }. اضغط Esc للعودة إلى العمل.
        [finished] انتهت مهمتك في { $duration }. اضغط Esc للعودة إلى العمل.
       *[lost] فُقدت مهمتك بعد { $duration }. اضغط Esc للعودة إلى العمل.
    }
job-asks-during-play = مهمتك تحتاج إليك. يعيدك Esc إلى العمل.

job-dismiss = إزالة
job-go-to = انتقل إليها
ticker-play = العب
ticker-quiet = هدوء لمدة ساعة
job-progress-bar = التقدم
job-end-time = وقت الانتهاء
jobs-title = المهام
jobs-earlier = في وقت سابق اليوم
jobs-dismiss-all = إزالة كل النتائج
jobs-other-ways =
    لمتابعة أمر واحد، ضع `sidemind run` قبله. وإن كان قد بدأ، فاستخدم `sidemind watch` مع اسمه. ومن الإعدادات يمكنك
    متابعة التنزيلات أيضًا.
jobs-downloads-unreadable = تعذّرت متابعة مجلد التنزيلات: { $cause }.

store-cannot-save = تعذّر الحفظ: { $cause }. يمكنك مواصلة اللعب.
store-file-newer = الملف { $file } من إصدار أحدث من Sidemind، لذا لا يُحفظ فيه شيء.
store-file-unreadable = تعذّرت قراءة { $file } ({ $cause })، لذا لا يُحفظ فيه شيء.
store-file-set-aside = كان الملف { $file } تالفًا، لذا وُضع جانبًا: { $cause }.
store-file-mistake = { $file }: { $cause }. يُستخدم كل ما أمكنت قراءته.
store-copy-unreadable = لا تُستخدم الألعاب التي في { $file }: { $cause }.
store-file-stuck = الملف { $file } تالف ويتعذر نقله، لذا لا يُحفظ فيه شيء.
store-cannot-add-to-history = تعذّرت الإضافة إلى السجل: { $cause }.
store-cannot-add-to-file = تعذّرت الإضافة إلى { $file }: { $cause }.

left-out-unreadable =
    { $count ->
        [zero] تعذّرت قراءة { $count } سطر من السجل.
        [one] تعذّرت قراءة سطر واحد من السجل.
        [two] تعذّرت قراءة سطرين من السجل.
        [few] تعذّرت قراءة { $count } أسطر من السجل.
        [many] تعذّرت قراءة { $count } سطرًا من السجل.
       *[other] تعذّرت قراءة { $count } سطر من السجل.
    }
left-out-newer =
    { $count ->
        [zero] احتُفظ بـ{ $count } نتيجة من إصدار أحدث من Sidemind، دون احتساب.
        [one] احتُفظ بنتيجة واحدة من إصدار أحدث من Sidemind، دون احتساب.
        [two] احتُفظ بنتيجتين من إصدار أحدث من Sidemind، دون احتساب.
        [few] احتُفظ بـ{ $count } نتائج من إصدار أحدث من Sidemind، دون احتساب.
        [many] احتُفظ بـ{ $count } نتيجة من إصدار أحدث من Sidemind، دون احتساب.
       *[other] احتُفظ بـ{ $count } نتيجة من إصدار أحدث من Sidemind، دون احتساب.
    }

exchange-games =
    { $games ->
        [zero] { $games } لعبة
        [one] لعبة واحدة
        [two] لعبتين
        [few] { $games } ألعاب
        [many] { $games } لعبة
       *[other] { $games } لعبة
    }
exchange-games-and-puzzles =
    { $games ->
        [zero] { $games } لعبة
        [one] لعبة واحدة
        [two] لعبتين
        [few] { $games } ألعاب
        [many] { $games } لعبة
       *[other] { $games } لعبة
    } و{ $puzzles ->
        [zero] { $puzzles } لغز
        [one] لغز واحد
        [two] لغزين
        [few] { $puzzles } ألغاز
        [many] { $puzzles } لغزًا
       *[other] { $puzzles } لغز
    }
export-done = تم تصدير { $records }.
# Right for any number.
exchange-leaves-out-newer = عدد النتائج المتروكة لأنها من إصدار أحدث من Sidemind: { $count }.
export-too-large = حجمه فوق 500 م.ب، وهذا أكبر مما يقبله الاستيراد؛ انسخ history.jsonl وpuzzles.jsonl بدلًا منه.
export-no-folder = مجلد البيانات { $folder } غير موجود، لذا لم يُصدَّر شيء.
export-cannot-write = تعذّرت كتابة { $file }: { $cause }.
# Right for any number.
export-would-lose = لم يُستبدل { $file }. عدد النتائج التي كانت ستضيع: { $count }.
export-import-first = استورده أولًا، أو اختر اسمًا آخر.
export-import-json-first = استورد تصديرها بصيغة JSON أولًا، أو اختر اسمًا آخر.
export-over-other-file = لم يُستبدل { $file }، لأنه ليس تصديرًا بصيغة { $format } يستطيع Sidemind قراءته.
import-done = تم استيراد { $records }.
import-done-updated = تم استيراد { $records }؛ المحدَّث: { NUMBER($updated, useGrouping: 0) }.
import-done-known = تم استيراد { $records }؛ الموجود سابقًا: { NUMBER($known, useGrouping: 0) }.
import-done-updated-known =
    تم استيراد { $records }؛ المحدَّث: { NUMBER($updated, useGrouping: 0) }؛ الموجود سابقًا:
    { NUMBER($known, useGrouping: 0) }.
import-refused = تعذّر استيراد { $file }: { $cause }.
import-wrong-line = السطر { $line }: { $cause }.

export-over-own-file = هذا أحد ملفات Sidemind نفسه
import-is-not-a-file = هذا ليس ملفًا
import-is-too-large = حجمه أكبر من 500 م.ب
import-is-empty = الملف فارغ
import-is-not-text = ليس نصًا بترميز UTF-8 ولا بترميز UTF-16 مع علامة ترتيب البايتات
import-is-csv = هذا تصدير بصيغة CSV، ولا يمكن استيراد غير JSON
import-is-saved-games = فيه ألعاب لم تنتهِ؛ ضعه في مجلد البيانات باسم games-copy.json
import-has-no-games = الحقل games مفقود
import-not-a-list = الحقل { $field } ليس قائمة
import-wrong-game = اللعبة { $number }: { $cause }
import-wrong-puzzle = اللغز { $number }: { $cause }
json-cut-short = ليس ملف JSON صالحًا (إنه مبتور)
json-mistake = ليس ملف JSON صالحًا (في السطر { $line } خطأ)
json-spare-comma = ليس ملف JSON صالحًا (في السطر { $line } فاصلة زائدة)
json-too-deep = عمق التداخل فيه يتجاوز { $depth }
json-no-game = فيه نص ليس لعبة، عدد محارفه { $characters }
format-no-version = ليس فيه رقم إصدار للصيغة
format-newer = إنه من إصدار أحدث من Sidemind (الصيغة { $version })
format-unknown = لا توجد صيغة { $version }
setting-unknown = لا يوجد إعداد باسم { $name } في ذلك الموضع
setting-wrong-value = لا يمكن أن تكون قيمة { $name } هي { $value }
rule-is-wrong = القاعدة { $number } ليست نصًا طوله من 1 إلى 200 حرف

record-unfinished = لم يكتمل اللعب
record-wrong-board = اللوحة: { $cause }
record-wrong-moves = النقلات تخالف القواعد
record-wrong-outcome = النقلات لا تنتهي بالنتيجة «{ $outcome }»
record-wrong-puzzle-id = معرّف اللغز { $id } لم يجتز التحقق
record-wrong-level = اللغز { $id } من المستوى { $idLevel }، لا { $level }

puzzle-id-fails-check = في معرّف اللغز خطأ كتابي: لم يجتز التحقق.

solver-no-memory = تعذّر على محرك الحل حجز ذاكرته. ربما كان حدٌّ مثل ulimit -v منخفضًا جدًا.

cause-folder-not-private = المجلد { $folder } ليس خاصًا بك وحدك؛ احذفه وأعد المحاولة.

hook-switch = متابعة الأوامر الطويلة
hook-switch-description = يعمل هذا في كل طرفية { $shell } جديدة، عبر سطر واحد في { $file }.
hook-looking = يبحث Sidemind عن الصدفة التي تستخدمها.
hook-no-shell = يتطلب هذا أن تكون صدفتك bash أو zsh أو fish أو PowerShell.
hook-offer = يمكن أن يظهر Sidemind أثناء الأوامر الطويلة، بسطر في ملف بدء تشغيل { $shell }.
offer-hook = تفعيل
hook-switched-on = ستظهر الأوامر الطويلة هنا بدءًا من أول طرفية جديدة. يمكن إلغاء ذلك من الإعدادات.
hook-switched-off = لن تبلّغ الطرفيات الجديدة عن أوامرها بعد الآن.
jobs-hook-is-on = لا شيء قيد التشغيل. يظهر الأمر الطويل في { $shell } هنا وفوق اللوحة.
jobs-hook-is-off = يمكن أن يعرض Sidemind أوامرك الطويلة هنا وفوق اللوحة.
jobs-install-hook = في الطرفية، يؤدي `sidemind init --install` الغرض نفسه.
jobs-turn-hook-on = التفعيل من الإعدادات
ignore-job = عدم متابعة هذا
ignore-heading = أوامر لا تُتابَع
ignore-remove-rule = متابعة { $rule } من جديد
ignore-rule-added = لن تُتابَع الأوامر التي تبدأ بـ«{ $rule }». يمكن إلغاء ذلك من الإعدادات.
ignore-rule-removed = عادت متابعة الأوامر التي تبدأ بـ«{ $rule }».
ignore-only-this = أُزيلت هذه المهمة من القائمة. ستظل مثيلاتها تظهر.
ignore-job-gone = لم تعد هذه المهمة موجودة.
ignore-cannot-save = تعذّر حفظ القاعدة في ignored.json: { $cause }.

hook-unknown-shell = لا يتوفر الربط إلا مع bash وzsh وfish وPowerShell.
hook-cannot-change = تعذّر تغيير { $file }: { $cause }.
hook-not-loaded = الربط موجود في { $file }، لكن الصدفة الجديدة لا تصل إليه. ابحث في ذلك الملف عن exec أو exit أو return قبله.
hook-cannot-ask = تعذّر سؤال { $program } عن مكان ملف تعريفه: { $cause }.
hook-execution-policy = سياسة التنفيذ في PowerShell هي { $policy }، لذا لن يشغّل الربط. للسماح به، شغّل: { $remedy }
hook-old-bash = يتطلب الربط bash 4.4 أو أحدث، وإصدار { $program } هو { $version }. اجعل صدفتك zsh أو bash أحدث.
