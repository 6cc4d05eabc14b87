### Turkish. This translation is model-made and has not been reviewed by a native speaker.
###
### Glossary: code = şifre; peg = taş; row = satır; position = konum; square = kare; black = siyah;
### white = beyaz; clue = yanıt; guess = tahmin; try = hak; board = tahta; puzzle = bulmaca; hint = ipucu;
### note = not; job = iş; streak = seri; out = şifrede yok, elenir; mark (towards a level) = puan;
### coach = koç; probe = yoklama; daily game = günün oyunu; unaided = yardımsız; assisted = yardımlı.
### The player is "sen". No argument takes a suffix: a noun after it does ("{ $row }. satırda").

language-name = Türkçe
settings-language = Dil
language-system = Sistemle aynı
language-offer = Sidemind Türkçe de kullanılabilir.
language-offer-accept = Türkçe kullan
language-offer-decline = İngilizce kalsın
about-translations = Çevirileri bir dil modeli yaptı; ana dili bu diller olan kişiler gözden geçirmedi.

verbatim = { $text }

cause-disk-full = disk dolu
cause-quota = disk kotası dolmuş
cause-read-only = disk salt okunur
cause-permission = izin yok
cause-missing = böyle bir dosya veya klasör yok
cause-folder = bu bir klasör
cause-file-in-the-way = başka bir dosya engel oluyor

board-custom = Özel { $positions }×{ $symbols }
board-with-symbols = { $title } { $symbols }
# Right for any number.
board-tries = { $count } hak
board-no-repeats = tekrarsız
board-1994-clues = 1994 yanıtları
board-full-name = { $parts }
board-wbmind = WBMind
board-masterbrain = MasterBrain
board-bulls-and-cows = Sayı Bulmaca
board-out-of-range =
    { $measure ->
        [positions] Bir tahtada { $min } ile { $max } arasında konum olur; { $value } olmaz.
        [symbols] Bir tahtada { $min } ile { $max } arasında simge olur; { $value } olmaz.
       *[tries] Bir tahtada { $min } ile { $max } arasında hak olur; { $value } olmaz.
    }
board-too-few-symbols = Tekrar yoksa { $positions } konum için en az { $positions } simge gerekir.

code-unknown-symbol = Bu tahtada { $symbol } yok; yalnızca { $symbols } kullanılır.
code-repeats = { $symbol } iki kez geçiyor, ama bu tahtada tekrara izin yok.
# Right for any number.
code-wrong-length = { $code } içinde { $count } simge var; bu tahta { $positions } simge ister.
clue = { $black } siyah, { $white } beyaz
clue-means = Doğru yerde: { $black }. Şifrede var ama başka yerde: { $white }. Kareler hangileri olduğunu söylemez.
played-row = { $number }. tahmin: { $guess }, { $clue }
game-is-over = Bu oyun bitti.
guess-already-played = { $guess } tahminini { $row }. satırda zaten oynadın.
result-won = { $guesses } tahminde çözüldü
result-lost = Hak kalmadı
result-gave-up = Pes edildi
result-abandoned = Yarıda bırakıldı

id-wrong-length = Oyun kimliğinde 8 harf ve rakam olur; bunda { $count } var. Bulmaca kimliğinde 10 olur.
id-wrong-character = Oyun kimliğinde { $character } hiç bulunmaz.
id-typo = Bu oyun kimliğinde yazım hatası var: denetimden geçmiyor.

history-unreadable = Geçmiş okunamıyor: { $cause }.

new-game = Yeni oyun
next-puzzle = Yeni bulmaca
hint = İpucu
best-guess = En iyisi
give-up = Pes et
share = Paylaş
open-review = Analiz
open-reasons = Çözüm
jump = Zıpla
back = Geri

menu-project = Proje
menu-game = Oyun
menu-view = Görünüm
menu-item-that-asks = { $name }…
menu-statistics = İstatistikler
menu-jobs = İşler
menu-history = Dışa ve içe aktar
menu-export-json = JSON olarak dışa aktar
menu-export-csv = CSV olarak dışa aktar
menu-import = İçe aktar
menu-help = Nasıl oynanır
menu-about = Hakkında
menu-install-command = sidemind komutunu kur
menu-minimise = Küçült
menu-quit = Çık
menu-difficulty = Zorluk
# Right for any number.
menu-alphabet = { $symbols } ({ $count } harf)
menu-custom-board = Özel tahta
menu-daily = Günün oyunu
menu-puzzles = Bulmacalar
menu-you-hide = Sen sakla, Ami bulsun
menu-row = Satır
menu-undo = Geri al
menu-redo = Yinele
menu-clear-row = Satırı temizle
menu-reuse = Önceki bir satırı kullan
menu-take-notes = Not al
menu-cross-off = Bir simgeyi ele
menu-clear-notes = Notları temizle
menu-list-codes = Kalan şifreleri listele
menu-sharing = Paylaşım
menu-copy-id = Oyun kimliğini kopyala
menu-challenge = Arkadaşına meydan oku
menu-play-id = Kimlikle oyna
menu-roll-up = Yukarı sar
menu-size = Boyut
menu-percent = %{ $size }
menu-theme = Tema
menu-shortcut = Genel kısayol
menu-settings = Ayarlar
theme-system = Sistemle aynı
theme-light = Açık
theme-dark = Koyu
theme-workbench = Workbench
tray-show = Göster

mac-edit = Düzen
mac-cut = Kes
mac-copy = Kopyala
mac-paste = Yapıştır
mac-select-all = Tümünü seç
mac-hide = Sidemind’ı gizle
mac-hide-others = Diğerlerini gizle
mac-show-all = Tümünü göster
mac-services = Servisler

strip-choose-board = Oyun seç
strip-may-repeat = tekrar olabilir
games-title = Oyunlar
games-new = Yeni
games-started = Sürüyor
games-played = Oynandı
games-not-solved = Çözülmedi
games-boards = Bir şifre çöz
games-no-time = Henüz rekor yok
games-climb = İlk hataya dek zorlaşır
# Right for any number.
games-best = Rekor { $best }
# Right for any number.
games-marks = Puan: { $marks }/{ $needed }
# Right for any number.
games-week = Son yedi günde yardımsız galibiyet: { $wins }
games-due-back = Kaçanı yeniden dene
strip-daily-waiting = Günün oyunu seni bekliyor
strip-more-games = Bulmacalar, günün oyunu ve diğer tahtalar
strip-other-jobs = Diğer işleri listele
strip-other-jobs-failed = Diğer işleri listele; biri başarılı olmadı
bar-job-failed = hata

area-game = Oyun
area-board = Tahta
position = Konum { $number }
position-empty = boş
position-held = { $symbol }, sabit
notes-cell = Notlar { $number }
reuse-row = { $number }. satırı yeniden kullan
row-contradicts = tahmininle çelişiyor
revealed-code = Şifre: { $code }
revealed-code-caption = Şifre
check-guess = Tahmini kontrol et
masterbrain-done = Tamam
masterbrain-ready = Hazır
try-count = Hak { $number }/{ $tries }
footer-codes-left = { $count } kaldı
thousands = { NUMBER($thousands, useGrouping: "false") }k
game-skill = Beceri{"\u00A0"}{ $skill }.
with-full-stop = { $words }.

how-to-start = Bir tahmin yazıp Enter’a bas. Kurallar F1’de.
teach-start = Gizli şifreyi bul. Sağdaki bir harfe tıkla ya da doğrudan yaz.
teach-move-on = İlerlemek için { $letter } harfine yine tıkla ya da doğrudan yaz.
teach-submit = Yanıt almak için soldaki yanıt kutusuna tıkla ya da Enter’a bas.
teach-answer = Çözümünü kontrol etmek için satırının solundaki oka tıkla ya da Enter’a bas.
teach-squares = Siyah: doğru harf, doğru yer. Beyaz: doğru harf, yanlış yer.
teach-1994 = 1994 yanıtlarında tekrarlanan harfler farklı sayılır. Ayrıntılar “Nasıl oynanır” sayfasında.
click-twice = İlerlemek için harfe iki kez tıkla.
offer-advance = Her seçimden sonra ilerle
offer-learn = Bir dakikada öğren

row-incomplete =
    { $count ->
        [one] { $positions }. konum hâlâ boş. Önce tüm konumları doldur.
       *[other] { $positions }. konumlar hâlâ boş. Önce tüm konumları doldur.
    }
hold-empty =
    { $noun ->
       *[letter] Sabitlemeden önce { $position }. konuma bir harf koy.
        [digit] Sabitlemeden önce { $position }. konuma bir rakam koy.
    }
nothing-to-reuse = Yeniden kullanılacak önceki bir satır yok.
nothing-to-undo = Geri alınacak bir şey yok. Oynanan tahmin geri alınamaz.
nothing-to-redo = Yinelenecek bir şey yok.
no-such-position = Bu tahtada yalnızca { $positions } konum var.
no-such-board = Böyle bir tahta yok.
only-when-guessing = Bu, tahmin eden sen olunca işe yarar. Önce Geri’ye bas.
review-too-early = Analiz oyundan sonra. Önce oyunu bitir.
# Right for any number.
held-back = Bekletildi: bastığın { $keys } tuş bu tahtada yok. { $guess } oynamak için Enter’a bas.

coach-rules-out = { $row }. satıra göre şifre { $guess } olamaz. Yine de oynamak için tekrar gönder.
# Right for any number.
warn-abandon = { $guesses } tahminlik oyun yarıda kalacak. Eminsen tekrarla.
# Right for any number.
warn-abandon-streak = { $guesses } tahminlik oyun yarıda kalacak, { $streak } oyunluk serin bitecek. Eminsen tekrarla.
# Right for any number.
warn-abandon-daily-streak =
    { $guesses } tahminlik oyun yarıda kalacak, { $streak } günlük serin bitecek. Eminsen tekrarla.
warn-hint-streak = İpucu, { $streak } oyunluk serini bitirir. Almak için yine iste.
warn-hint-daily-streak = İpucu, { $streak } günlük serini bitirir. Almak için yine iste.
warn-hint-daily = İpucu alırsan günün oyunu yardımlı sayılır. Almak için yine iste.
warn-hint-mark = İpucu alırsan bu bulmaca puan getirmez. Almak için yine iste.
warn-coach = Koç açıkken bu oyun yardımlı sayılır ve seriyi bitirir. Onaylamak için yinele.
warn-give-up = Pes edersen oyun biter ve şifre gösterilir. Onaylamak için yinele.
warn-give-up-streak = Pes edersen oyun da serin ({ $streak }) de biter. Onaylamak için yinele.
warn-quit-unsaved = Son hamleler kaydedilemedi; çıkarsan kaybolur. Onaylamak için yeniden çık.

end-won = { $guesses } tahminde çözdün.
end-won-unaided = { $guesses } tahminde, yardımsız çözdün.
end-won-streak = { $guesses } tahminde, yardımsız çözdün. Seri: { $streak }.
end-won-daily-streak = { $guesses } tahminde, yardımsız çözdün. Seri: { $streak } gün.
end-won-assisted = { $guesses } tahminde, yardımlı çözdün.
end-won-replay = Tekrar oyununu { $guesses } tahminde çözdün.
end-won-practice = Alıştırmayı { $guesses } tahminde çözdün.
end-record-guesses = Bu, en az tahmin rekorun.
end-record-time = Bu, en hızlı galibiyetin.
end-lost = Hakkın kalmadı. Şifre: { $code }.
end-gave-up = Pes ettin. Şifre: { $code }.
end-abandoned = Yarıda bırakıldı. Şifre: { $code }.
back-to-unfinished = Bitirmediğin oyuna geri döndün.

win-cracked = { $guesses } tahminde çözdün
win-solved = Çözüldü
win-level = Artık { $level }. seviye!
win-unaided = Yardımsız
win-assisted = Yardımlı
win-replay = Tekrar oyunu
win-late = Hatadan sonra
win-streak = Üst üste { $streak }
win-daily-streak = { $streak } günlük seri
win-record-guesses = Tahmin rekoru
win-record-time = Hız rekoru
# Right for any number.
win-marks-to-go = Sonraki seviyeye { $count } puan kaldı.

daily-title = Günlük { $board }
daily-short-title = Günlük
daily-dealt = Günün oyunu: şifre herkes için aynı ve yalnızca bir kez sayılır.
daily-played = Günün oyununu oynadın. Yarın yenisi var.
daily-next = Yenisi gece yarısı geliyor.
daily-unfinished = Bu eski oyun bitmemiş. Bugünkü için yine “Günün oyunu”nu seç.
daily-needs-preset = Özel tahtalarda günün oyunu yok. Önce hazır bir tahta seç.
practice-title = Alıştırma: { $board }
practice-short-title = Alıştırma
practice-new-code = Bu yeni bir şifre. Alıştırma sayılmaz.
practice-fitting-code = Bu, aynı yanıtlara uyan yeni bir şifre. Alıştırma sayılmaz.
practice-same-code = Şifre aynı, çünkü yanıtlara başkası uymuyor. Alıştırma sayılmaz.

retry-same = Geçen sefer de { $guess } oynamıştın.
retry-better = { $guess }, önceki { $old } tahmininden iyi.
retry-worse = { $guess }, önceki { $old } tahmininden kötü.
retry-alike = { $guess }, önceki { $old } ile hemen hemen denk.
retry-safer = Kazanma şansını artırdı.
retry-riskier = Kazanma şansını azalttı.
retry-saves = Ortalama { NUMBER($guesses, minimumFractionDigits: 1) } tahmin kazandırır.
retry-costs = Ortalama { NUMBER($guesses, minimumFractionDigits: 1) } tahmin kaybettirir.
retry-ruled-out = { $row }. satır onu zaten elemişti.

puzzle-title = Bulmaca
puzzle-level = Seviye { $level }
puzzle-rules = Tüm satırlara uyan tek bir şifre var. Siyah: doğru yerde. Beyaz: şifrede var ama başka yerde.
puzzle-introduction = Bulmaca: uyan tek şifreyi bul.
puzzle-one-try = Tek hak
puzzle-uncounted = Sayılmıyor
puzzle-missed = Şifre { $guess } olsa { $row }. satır { $clue } alırdı. Puansız olarak yine dene.
offer-reasons = çözümü gör
puzzle-end =
    { $ending ->
       *[unaided] Yardımsız çözdün.
        [assisted] Yardımlı çözdün.
        [late] Hatadan sonra çözdün.
        [unsolved] Şifre: { $code }.
    }
puzzle-replay = Tekrar oyunu sayılmaz.
puzzle-your-level = { $level }. seviyedesin, puanın { $marks }/{ $needed }.
puzzle-new-level = { $level }. seviyeye ulaştın.
puzzle-enter-deals = Sıradaki için Enter.
climb-title = Tırmanış
climb-new = Yeni tırmanış
climb-rules = Her çözüm seni yükseltir. Tek hata tırmanışı bitirir. Bir kez atlayabilirsin.
climb-no-hints = Tırmanışta ipucu yok, çünkü kendi başına çözdüklerin sayılır.
climb-skip-used = Bu tırmanıştaki tek atlama hakkını kullandın.
climb-missed = Şifre { $guess } olsa { $row }. satır { $clue } alırdı.
# Right for any number.
climb-solved = Çözülen: { $solved }
# Right for any number.
climb-best = Rekor: { $best }
# Right for any number.
climb-score = Puanın { $solved }, rekorun { $best }.
climb-skipped = Atlandı
climb-over = Tırmanış bitti
climb-is-over = Tırmanış bitti.
climb-enter-starts = Enter yeni bir tırmanış başlatır.
warn-climb-skip = Bu, tırmanıştaki tek atlama hakkını harcar. Devam etmek için yinele.
# Right for any number.
warn-climb-give-up = Bu, tırmanışını { $solved } puanla bitirir. Onaylamak için yinele.
# Right for any number.
share-climb = Sidemind tırmanışı · Çözülen: { $solved }
# Right for any number.
share-climb-so-far = Sidemind tırmanışı · Şimdiye dek çözülen: { $solved }

daily-puzzle-title = Günün bulmacası
menu-level = { $level }: { $name }
level-lock = { $positions } haneli kilit
level-larger = { $positions } taş, { $symbols } simge
ladder-marks = Sonraki seviye için gereken { $needed } puandan { $marks } tanesi tamam
puzzle-comes-back = Birkaç gün önce bu bulmacayı bilememiştin. İşte karıştırılmış hâliyle yine burada.
puzzle-daily-streak = Günlük serin: { $streak }.
share-daily-puzzle-heading =
    Sidemind günün bulmacası { $date } · seviye { $level } · { $ending ->
       *[unaided] Yardımsız çözüldü
        [assisted] Yardımlı çözüldü
        [late] Hatadan sonra çözüldü
        [unsolved] Çözülmedi
    }
# Right for any number.
share-streak = Seri: { $streak } gün
statistics-techniques = Teknikler
statistics-technique = Teknik
statistics-technique-met = Toplam
statistics-technique-unaided = Yardımsız

lesson-title = Ders
lesson-introduction = Ders: { $name }. { $text } Uyan tek şifreyi bul.
lesson-free-tries = Serbestçe dene
lesson-first-rules = ? işaretlerinin altında hangi üç harf saklı? Sağda onlara tıkla. Harfler tekrarlanabilir.
lesson-missed = Şifre { $guess } olsa { $row }. satır { $clue } alırdı. Yine dene.
lesson-solved = Evet, şifre { $code }. Sonraki adım için Enter’a bas.
lesson-shown = Şifre: { $code }. Sonraki adım için Enter’a bas.
lesson-skip = Atla
lesson-go-on = Devam
lesson-empty-row = Satırın yanındaki gri kutu onun yanıtıdır. Kutu boşsa o satırdaki harflerin hiçbiri şifrede yoktur.
lesson-count-blacks =
    Her siyah kare, bir harfin doğru yerde olduğunu söyler ama hangisi olduğunu söylemez. Yani hiç siyahı olmayan bir
    satırda her harf yanlış yerdedir.
lesson-count-squares = Satırdaki her harf bir taştır. Şifredeki her taş, aynı harfli tek bir taşa kare kazandırabilir. Kareleri kazandığı kesin olan taşları bul. Diğerleri için şifrede eş kalmaz.
lesson-no-whites = Hiç beyazı olmayan bir satırda her kare siyahtır. O satırda yalnızca bir kez geçen bir harf ya doğru yerindedir ya da şifrede yoktur.
lesson-add-rows =
    Ortak harfi olmayan satırlar karelerini farklı taşlardan alır. Bu karelerin toplamı şifrenin tamamı kadarsa diğer
    bütün harfler elenir.
lesson-one-of =
    Her satır bir harf listesi ve bunlardan kaçının şifrede olduğunu verir. İki listeyi karşılaştır. Sayı her yeni harf
    için bir artıyorsa yeni harfler şifrededir, listeden çıkanlar ise elenir.
lesson-compare-rows =
    İki satırda aynı yerde aynı taş varsa ya ikisinde de siyahtır ya da hiçbirinde. Yani siyah sayısının değişmesi de
    değişmemesi de farklı olan taşlar hakkında bilgi verir.
lesson-suppose =
    Başka hiçbir şey işe yaramazsa bir şey varsay ve sonucuna bak. O durumda bir satırın kareleri tutmuyorsa varsayımın
    tersi doğru olmalıdır. Notlar’a, sonra Varsay’a bas.
help-techniques = Teknikler
help-try-lesson = Dene

hiding-title = Sen sakla, Ami bulsun
hiding-area = Sen saklıyorsun
hiding-think = Aklından bir şifre tut.
hiding-codes-fit =
    { $count ->
        [1] Yalnızca biri uyuyor.
       *[other] { $count } şifre uyuyor.
    }
hiding-ask = { $guess } için yanıtın ne?
hiding-found = { $guesses } tahminde buldum! Oyun için teşekkürler.
hiding-out-of-tries = Hakkım kalmadı. İyi saklamışsın!
hiding-conflict = { $rows }. yanıtlar birbiriyle çelişiyor. Bir satırı düzelt ya da bana şifreyi söyle.
hiding-no-such-clue = Böyle bir yanıt olamaz. Hiçbir şifre { $guess } için { $clue } vermez.
hiding-wrong-clue = { $row }. satır { $clue } olmalı. Devam etmek için bu yanıtı ver.
hiding-clues-right = { $code } için bütün yanıtlar doğru.
hiding-restart = Baştan
hiding-give-clue = Yanıtla
hiding-correct = Bu yanıtı düzelt
hiding-in-doubt = şüpheli
hiding-guess = Ami’nin tahmini: { $guess }
hiding-colour =
    { $colour ->
       *[black] siyah
        [white] beyaz
    }
hiding-squares =
    { $colour ->
       *[black] { $count } siyah
        [white] { $count } beyaz
    }
hiding-keys = Ya da B (siyah) ve W (beyaz) yazıp Enter’a bas.
hiding-your-code = Şifren
hiding-find-wrong-clue = Yanlış yanıtı bul

tool-strike = Çiz
tool-settle = Burada
tool-out = Yok
tool-in = Var
open-notes = Notlar
close-notes = Notları kapat
notes-prompt =
    { $position }. konumun notları. { $tool ->
       *[strike] Burada olamayacak bir simge seç.
        [settle] Burada olması gereken simgeyi seç.
        [out] Şifrede hiç olmayan bir simge seç.
        [in] Şifrenin bir yerinde olan bir simge seç.
    }
notes-cross-off-one = Elemek ya da geri getirmek istediğin simgeyi yaz.
notes-too-late = Notlar, hâlâ tahmin ettiğin bir şifre içindir.
already-out = { $symbol } zaten her yerde elenmiş.
note-off-board = Bu not bu tahtaya uymuyor.
tool-count = Adet
tool-count-is = Adet: { $range }
notes-prompt-count = Şifrede bu kadar bulunan bir simge seç.
tool-suppose = Varsay
tool-keep-supposed = Tut
tool-drop-supposed = Bırak
tip-suppose = Bir şeyi kesik çizgili notlarla dene ve ne çıktığına bak.
tip-keep-supposed = Kesik çizgili notları kesinleştir.
tip-drop-supposed = Kesik çizgili notları sil.
suppose-first = Varsayacağın bir şeyi işaretle. Kesik çizgili olur, sonra bırakabilirsin.
suppose-next = Bundan çıkanları işaretle. Bir satır tutmazsa Bırak’a bas.
suppose-decided = Varsaymadan önce şunu not aldın: { $note }
suppose-kept = Kesik çizgili notlar artık kesin.
suppose-dropped = Kesik çizgili notlar silindi.
suppose-opposite = Silindi. Olamıyorsa tersi doğrudur: { $note }
offer-note = Not al
note-allowed =
    { $form ->
       *[anything] herhangi biri
        [nothing] hiçbiri
        [only] { $symbols }
        [except] { $symbols } dışında herhangi biri
    }
note-position-is =
    { $position }. konum: { $form ->
       *[anything] herhangi biri
        [nothing] hiçbiri
        [only] { $symbols }
        [except] { $symbols } dışında herhangi biri
    }
note-range =
    { $form ->
       *[out] elendi
        [in] şifrede var
        [exactly] tam { $least } tane
        [most] en çok { $most } tane
        [least] en az { $least } tane
        [between] { $least } ile { $most } arası
    }
note-symbol-is =
    { $symbol }: { $form ->
       *[out] elendi
        [restored] geri geldi
        [in] şifrede var
        [exactly] tam { $least } tane
        [most] en çok { $most } tane
        [least] en az { $least } tane
        [between] { $least } ile { $most } arası
    }
note-badge =
    { $form ->
       *[least] min { $least }
        [exactly] tam { $least }
        [most] maks { $most }
        [between] { $least }–{ $most }
    }
note-all-but = olmaz
note-means-count =
    { $form ->
       *[out] Şifrede { $symbol } yok.
        [in] Şifrede en az bir tane { $symbol } var.
        [exactly] Şifrede tam { $least } tane { $symbol } var.
        [most] Şifrede en çok { $most } tane { $symbol } var.
        [least] Şifrede en az { $least } tane { $symbol } var.
        [between] Şifrede en az { $least }, en çok { $most } tane { $symbol } var.
    }
note-means-struck = { $position }. konumda { $symbol } yok.
note-means-position =
    { $form ->
       *[anything] { $position }. konuma not almak için tıkla.
        [nothing] Notlara göre { $position }. konuma hiçbir şey kalmıyor.
        [only] { $position }. konumda { $symbols } var.
        [except] { $position }. konumda { $symbols } dışında her şey olabilir.
    }
note-means-supposed = Bu yalnızca bir varsayım.

card-spoken = { $figure } { $caption }
heard-new-game = Yeni oyun
# Right for any number.
heard-game-resumed = { $rows } satırı oynanmış oyun
heard-symbol-placed = { $position }. konumda { $symbol }
heard-symbol-cleared = { $position }. konum boş
heard-held = { $position }. konum sabitlendi
heard-released = { $position }. konum serbest
heard-cursor = Konum { $position }, { $symbol }

share-heading =
    { $help ->
       *[unaided] Sidemind · { $board } · { $score }
        [assisted] Sidemind · { $board } · { $score } (yardımlı)
    }
share-daily-heading =
    { $help ->
       *[unaided] Sidemind günün oyunu { $date } · { $board } · { $score }
        [assisted] Sidemind günün oyunu { $date } · { $board } · { $score } (yardımlı)
    }
share-game-id = Oyun kimliği: { $id }
share-puzzle-heading =
    Sidemind bulmacası · seviye { $level } · { $ending ->
       *[unaided] Yardımsız çözüldü
        [assisted] Yardımlı çözüldü
        [late] Hatadan sonra çözüldü
        [unsolved] Çözülmedi
    }
share-puzzle-id = Bulmaca kimliği: { $id }
share-unfinished-game = Önce oyunu bitir, sonra sonucunu paylaş.
share-unfinished-puzzle = Önce bulmacayı bitir, sonra sonucunu paylaş.
share-nothing = Bu tür oyunun paylaşılacak bir sonucu yok.
copied-result = Sonucun kopyalandı. Hiçbir şeyi ele vermiyor.
copied-game-id = Oyun kimliği kopyalandı: { $id }.
copied-puzzle-id = Bulmaca kimliği kopyalandı: { $id }.

ami-name = Ami
ami-has-hidden = { $digits } rakam sakladım. Bir tahmin yap, sonra Tamam’a bas.
ami-has-hidden-different = { $digits } farklı rakam sakladım. Bir tahmin yap, sonra Tamam’a bas.
ami-gave-up = Olur böyle şeyler. İşte sakladığım şifre.
ami-hello = Merhaba, ben Ami.
ami-has-no-voice = Bu sistemde Ami için ses yok, o yüzden yalnızca yazacak.

desktop-entry-generic-name = Şifre çözme oyunu
desktop-entry-comment = Beklerken bir şifre çöz
desktop-entry-keywords = bulmaca;şifre;mantık;sayı;tahmin;zekâ;
desktop-entry-new-game = Yeni oyun
desktop-entry-jump = Zıpla

coach-is-on = Koç her satırdan sonra kalan şifreleri sayar. Oyunlar yardımlı sayılır.
coach-is-stuck = Koç takıldı: { $cause }
theme-follows-later = Menüler ve iletişim kutuları Sidemind yeniden açılınca değişecek.
sandbox-is-off = Chromium’un korumalı alanı bu oturumda kapalı.
command-is-cut-off = sidemind komutunun bağlantısı kesik: { $cause }
dialog-export = Geçmişi dışa aktar
dialog-import = Geçmişi içe aktar
install-move-first = Önce Sidemind’ı Uygulamalar klasörüne taşı.
install-done = sidemind komutu artık /usr/local/bin içinde.
install-refused = Komut kurulmadı: izin verilmedi.
shortcut-no-way-back = Wayland’de bu tuşlar pencereyi geri getiremez. Kendi kısayolunu şuna bağla: sidemind toggle
shortcut-unusable = { $keys } kısayol olarak kullanılamaz.
shortcut-is-taken = { $keys } kullanımda. Görünüm > Genel kısayol altından başkasını seç.
shortcut-types-character = { $keys } birçok klavyede bir karakter yazar. Shift’e de bas.
shortcut-needed = { $keys } kullanımda: başka programlara gerekli. Hem Ctrl hem Alt tuşuna bas.
shortcut-needed-mac = { $keys } kullanımda: başka programlara gerekli. Hem Cmd hem Option tuşuna bas.

menu-project-key = P
menu-game-key = O
menu-view-key = G

ami-first-try = İlk tahminde! Arkamda ayna mı var, bir bakayım.
ami-last-try-1 = Tam da son hakta. Heyecanı seviyorsun, belli.
ami-last-try-2 = Kıl payı buldun. Çiplerim ağzıma geldi!
ami-quick-win-1 = Çözdün mü bile? Daha yeni saklamıştım.
ami-quick-win-2 = Ne hız ama. Daha iyi bir zula bulmalıyım.
ami-win-1 = Ta kendisi. Aklına sağlık!
ami-win-2 = Hepsi siyah. Derli toplu sonlara bayılırım.
ami-win-3 = Çözdün! Senden hiç kuşkum yoktu. Yani, pek yoktu.
ami-loss-1 = Hakkın bitti ama yeteneğin bitmedi. İşte sakladığım.
ami-loss-2 = Bu seferki kaçtı. Bir bak, sonra rövanşı al.
ami-one-try-left-1 = Tek hakkın kaldı. Acele etme, bütün gün buradayım.
ami-one-try-left-2 = Sıra son hakta. Her satırı bir daha oku.
ami-all-white-1 = Misafirler doğru, ama herkes yanlış sandalyede.
ami-all-white-2 = Her yer bembeyaz. Eşyaların yerini değiştirme vakti.
ami-all-found = Her taşa bir kare. Sıra geldi oturma düzenine.
ami-full-box = Kutu doldu. Tek eksiği biraz daha siyah.
ami-one-short-1 = Biri hariç hepsi yerinde. Terlemeye başladım.
ami-one-short-2 = Tek bir taş yanlış. Hangisi mi? Ağzım sıkıdır.
ami-one-short-3 = Bir tane kaldı. Nefesini ensemde hissediyorum.
ami-empty-box-1 = Tek bir kare bile yok. Eleyeceklerini bir düşün!
ami-empty-box-2 = Kutu boş, ama çok şey anlatıyor.
ami-empty-box-3 = Hiçbir şey yok. Ne olmadığını bilmek de kârdır.
ami-same-clue-1 = Yine aynı yanıt. İki satırı karşılaştır, nedenini gör.
ami-same-clue-2 = Yanıtım deminkiyle aynı. İstikrar benim göbek adım.
ami-most-blacks-1 = Hiç bu kadar siyahın olmamıştı. Sıcak, sıcak!
ami-most-blacks-2 = Yerini bulan taş her zamankinden çok. Aynen devam.
ami-most-squares-1 = Şimdiye kadarki en dolu kutun. İşler yolunda.
ami-most-squares-2 = Önceki her satırdan çok kare. Gözümden kaçmadı.
ami-two-tries-left = İki hakkın kaldı. Sana yeter de artar bile.
ami-fewer-squares-1 = Kareler deminkinden az. Bu da bir şey anlatıyor.
ami-fewer-squares-2 = Kutu biraz boşaldı ama dağarcığın doldu.
ami-only-white-1 = Yalnızca beyaz: fikir doğru, adres yanlış.
ami-only-white-2 = Bu kez yerinde olan yok, ama iz üstündesin.
ami-only-black = Siyah var, beyaz yok. Bulduğun ne varsa yerli yerinde.
ami-no-white = Yeri değişecek beyaz yok. Ne kadar tertiplisin.
ami-both-colours-1 = Kimi yerleşti, kimi hâlâ dolanıyor.
ami-both-colours-2 = Siyahla beyaz yan yana. Piyano gibi, pek şık.

technique-empty-row = Boş satır
technique-count-blacks = Siyahları say
technique-count-squares = Kareleri say
technique-no-whites = Beyaz yok
technique-add-rows = Satırları topla
technique-one-of = Bunlardan biri
technique-compare-rows = Satırları karşılaştır
technique-suppose = Varsay

nudge =
    { $count ->
        [one] { $rows }. satırda “{ $technique }” tekniğini dene. Sonraki ipucu adımı gösterir.
       *[other] { $rows }. satırlarda “{ $technique }” tekniğini dene. Sonraki ipucu adımı gösterir.
    }
nudge-without-rows = Notlarında “{ $technique }” tekniğini dene. Sonraki ipucu adımı gösterir.
nudge-notes = Notların zaten daha fazlasını söylüyor. Sonraki ipucu adımı gösterir.
nudge-nothing = Şu an satırlardan basit bir sonuç çıkmıyor. Sonraki ipucu bir tahmin önerir.
nudge-solved = Notlarına göre tek bir şifre kalıyor. Sonraki ipucu onu söyler.
hint-step = Adım { $number }

proof-number =
    { $count ->
        [0] sıfır
        [1] bir
        [2] iki
        [3] üç
        [4] dört
        [5] beş
       *[6] altı
    }
proof-blacks = { $number } siyah
proof-whites = { $number } beyaz
proof-squares = { $number } kare
proof-pegs =
    { $count ->
        [1] { $symbol }
        [2] iki tane { $symbol }
        [3] üç tane { $symbol }
        [4] dört tane { $symbol }
        [5] beş tane { $symbol }
       *[6] altı tane { $symbol }
    }
proof-pegs-at-least =
    { $count ->
        [2] en az iki tane { $symbol }
        [3] en az üç tane { $symbol }
        [4] en az dört tane { $symbol }
        [5] en az beş tane { $symbol }
       *[6] en az altı tane { $symbol }
    }
proof-copy =
    { $copy ->
        [1] { $symbol }
        [2] ikinci bir { $symbol }
        [3] üçüncü bir { $symbol }
        [4] dördüncü bir { $symbol }
        [5] beşinci bir { $symbol }
       *[6] altıncı bir { $symbol }
    }
proof-only-for = { $position }. konuma yalnızca { $symbol }

fact-is =
    { $count ->
        [one] { $positions }. konumda { $symbols } var
       *[other] { $positions }. konumlarda sırasıyla { $symbols } var
    }
fact-several = { $first }, ayrıca { $last }
fact-list = { $first }, { $next }
fact-all-are = { $positions }. konumlarda { $symbol } var
fact-is-not = { $position }. konumda { $symbols } yok
fact-not-in = { $symbol } için { $positions }. konum mümkün değil
fact-has = şifrede { $pegs } var
fact-out = şifrede { $symbols } yok
fact-no-more =
    { $copy ->
        [2] ikinci bir { $symbols } yok
        [3] üçüncü bir { $symbols } yok
        [4] dördüncü bir { $symbols } yok
        [5] beşinci bir { $symbols } yok
       *[6] altıncı bir { $symbols } yok
    }
fact-nowhere-else = başka hiçbir konumda { $symbol } yok
fact-only-in = { $symbol } yalnızca { $positions }. konumda olabilir
fact-nothing-else = şifrede başka bir şey yok
fact-all-in = hepsi şifrede var
fact-none-in-place = taşlarının hiçbiri doğru yerde değil
fact-others-misplaced = satırın diğer taşları siyah değil

reason-last-place =
    { $count ->
        [one] Şifrede { $symbol } var ve ona tek bir yer kaldı
       *[other] Şifrede { $number } tane { $symbol } var ve onlara yalnızca { $number } yer kaldı
    }
reason-all-placed = Yeri belli { $number } tane { $symbol } var ve { $noMore }
reason-placed-once = { $symbol } yerini buldu ve şifrede tekrar yok
reason-code-full = Şifrenin tamamını { $pegs } oluşturuyor
reason-only-left = Şifreyi doldurmak için yalnızca { $pegs } kaldı
reason-no-squares = { $row }. satır hiç kare almadı
reason-no-blacks = { $row }. satırda hiç siyah yok
reason-blacks-found =
    { $count ->
        [one] { $row }. satırın tek siyahı { $positions }. konumdan geliyor
       *[other] { $row }. satırdaki { $blacks }, { $positions }. konumlardan geliyor
    }
reason-blacks-needed =
    { $count ->
        [one] { $row }. satırın siyahını artık yalnızca bir taşı kazanabilir
       *[other] { $row }. satırın { $number } siyahını artık yalnızca { $number } taşı kazanabilir
    }
reason-squares-found =
    { $count ->
        [one] { $row }. satırın tek karesi { $pegs } ile açıklanıyor
       *[other] { $row }. satırdaki { $squares }, { $pegs } ile açıklanıyor
    }
reason-squares-needed = { $row }. satırdaki { $squares } yalnızca { $pegs } sayesinde gelebilir
reason-all-scored = { $row }. satırın her taşı bir kare aldı
reason-no-squares-without = Şifrede { $symbol } olmasa { $row }. satırın hiçbir taşı kare alamazdı
reason-too-few-squares =
    { $copies ->
        [0] Şifrede { $symbol } olmasa { $row }. satır en çok { $squares } alabilirdi
        [one] Yalnızca bir tane { $symbol } olsa { $row }. satır en çok { $squares } alabilirdi
       *[other] Yalnızca { $number } tane { $symbol } olsa { $row }. satır en çok { $squares } alabilirdi
    }
reason-too-many-squares =
    { $copies ->
        [one] Şifrede { $symbol } olsa { $row }. satır en az { $squares } alırdı
       *[other] Şifrede { $number } tane { $symbol } olsa { $row }. satır en az { $squares } alırdı
    }
reason-cannot-be-black = { $row }. satırda beyaz yok ve oradaki { $pegs } siyah olamaz
reason-must-be-black = { $row }. satırda beyaz yok ve şifrede { $pegs } var
reason-spare-copy =
    { $row }. satırda beyaz yok ve oradaki { $symbol } taşlarından yalnızca { $number } tanesi siyah olabilir
reason-no-whites = { $row }. satırda beyaz yok
reason-no-whites-and-limit = { $row }. satırda beyaz yok ve başka yere gidecek { $noMore }
reason-row-and-pegs-fill = { $row }. satırdaki { $squares } ile { $pegs }, { $number } taşın tamamını açıklıyor
reason-rows-share-none =
    { $noun ->
       *[letter] { $rows }. satırlarda ortak harf yok ve toplam { $squares } var
        [digit] { $rows }. satırlarda ortak rakam yok ve toplam { $squares } var
    }
reason-rows-share-none-left =
    { $noun ->
       *[letter] { $rows }. satırlarda elenmemiş ortak harf yok ve toplam { $squares } var
        [digit] { $rows }. satırlarda elenmemiş ortak rakam yok ve toplam { $squares } var
    }
reason-pegs-fill-too = Şifrede olduğu bilinen { $pegs } sayılınca { $number } taşın tamamı açıklanıyor
reason-count-stays = Listeye { $added } eklenince sayı artmıyor
reason-count-rises = Listeye { $added } eklenince sayı { $number } artıyor
reason-count-rises-by-swap = Listede { $lost } yerine { $added } gelince sayı { $number } artıyor
reason-one-apart-tie = { $rows }. satırlar yalnızca { $position }. konumda farklı ve siyah sayıları eşit
reason-one-apart-gain = { $rows }. satırlar yalnızca { $position }. konumda farklı ve { $row }. satırın bir siyahı fazla
reason-no-blacks-there-either = O hâlde { $row }. satırın da oralarda siyahı yok
reason-few-blacks-elsewhere = Diğer konumlarda { $row }. satırın yalnızca { $number } taşı siyah olabilir

proof-reason-so = { $reason }; demek ki { $conclusion }.
proof-so = Demek ki { $conclusion }.
proof-leaves = Böylece { $choices } kalıyor.
proof-leaves-one-each =
    { $noun ->
       *[letter] Her birine tek harf kaldı: { $facts }.
        [digit] Her birine tek rakam kaldı: { $facts }.
    }
proof-choice = { $row }. satıra göre şifrede şunlardan tam { $number } tanesi var: { $copies }.
proof-squares-taken = Şifrede { $pegs } var; bu, { $row }. satırın { $number } karesini açıklıyor.
proof-choice-of-rest = Demek ki şifrede ayrıca şunlardan tam { $number } tanesi var: { $copies }.
proof-match-and-tie =
    { $count ->
        [one] { $rows }. satırlar { $positions }. konumda aynı ve siyah sayıları eşit.
       *[other] { $rows }. satırlar { $positions }. konumlarda aynı ve siyah sayıları eşit.
    }
proof-no-blacks-elsewhere = { $row }. satırın diğer konumlarda siyahı yok.
proof-match-and-gain =
    { $count ->
        [one] { $rows }. satırlar { $positions }. konumda aynı, ama { $row }. satırın { $number } siyahı fazla.
       *[other] { $rows }. satırlar { $positions }. konumlarda aynı, ama { $row }. satırın { $number } siyahı fazla.
    }
proof-suppose = Varsayalım ki { $fact }.
proof-suppose-was-wrong = Bu olamaz; demek ki { $conclusion }.
break-too-many =
    { $earned ->
        [0] O zaman { $row }. satır { $pegs } için { $amount } alırdı, ama hiç almamış.
       *[other] O zaman { $row }. satır { $pegs } için { $amount } alırdı, ama yalnızca { $actual } tane almış.
    }
break-cannot-be-black = O zaman { $pegs } şifrede olurdu, ama { $row }. satıra siyah kazandıramazdı.
break-too-many-whites =
    { $earned ->
        [0] Yani { $row }. satır en az { $amount } alırdı, ama hiç almamış.
       *[other] Yani { $row }. satır en az { $amount } alırdı, ama yalnızca { $actual } tane almış.
    }
break-too-few = O zaman { $row }. satır en çok { $amount } alabilirdi ({ $pegs } için), ama { $actual } tane almış.
break-none-left = O zaman { $row }. satırdaki { $amount } için hiç taş kalmıyor.
break-empty-position = O zaman { $position }. konuma hiçbir şey kalmıyor.
break-no-room =
    { $room ->
        [0] O zaman şifrede { $pegs } olmalı, ama notlar buna hiç izin vermiyor.
       *[other] O zaman şifrede { $pegs } olmalı, ama notlar yalnızca { $number } tanesine izin veriyor.
    }
break-too-many-pegs = O zaman şifrede { $pegs } olmalı, ama yalnızca { $number } taşlık yer var.
proof-cases-listed = Basit adım kalmadı. Tüm şifreler denenince yalnızca { $codes } uyuyor.
proof-cases = Basit adım kalmadı. Tüm şifreler denenince görülüyor ki { $facts }.

chance-one-in = 1/{ $count }
chance-nearly-certain = %99’dan fazla
chance-percent = %{ $percent }
signed-guesses =
    { $sign ->
        [plus] +{ NUMBER($size, minimumFractionDigits: 1) }
        [minus] −{ NUMBER($size, minimumFractionDigits: 1) }
       *[none] { NUMBER($size, minimumFractionDigits: 1) }
    }
# Right for any number.
coach-codes-left = { $count } şifre kaldı
survey-too-many = { $count } şifre kaldı. En çok { $limit } tane kalınca listelenebilir.
survey-one-code = Yalnızca { $code } uyuyor.
survey-codes = { $count } şifre uyuyor: { $codes }
wrong-note-disproved = “{ $note }” diye not almışsın, ama yanıtlar bunu çürütüyor. Not silindi.
wrong-note-unproved = “{ $note }” diye not almışsın, ama yanıtlar bunu göstermiyor. Not silindi.

advice-best = En iyisi { $guess }.
advice-estimate = Kestirime göre en iyisi { $guess }.
advice-may-win = Tutmazsa { $remaining } şifreden en çok { $worst } tanesi kalır.
advice-cannot-win = Hemen kazandırmaz ama { $remaining } şifreden en çok { $worst } tane bırakır.
advice-chance = Onunla kalan haklarda kazanma şansın { $chance }.
offer-guess = Kullan
suggestion-only-code = Tüm yanıtlara uyan tek şifre { $guess }.
suggestion-no-tries =
    { $claim ->
       *[best] En iyisi { $guess }
        [best-estimate] En iyisi { $guess } (kestirim)
        [probe] { $guess } şifre olamaz ama kalanları en iyi o ayırır
        [probe-estimate] { $guess } şifre olamaz ama kalanları en iyi o ayırır (kestirim)
    }; ne var ki hak kalmadı.
suggestion-chance =
    { $claim ->
       *[best] En iyisi { $guess }
        [best-estimate] En iyisi { $guess } (kestirim)
        [probe] { $guess } şifre olamaz ama kalanları en iyi o ayırır
        [probe-estimate] { $guess } şifre olamaz ama kalanları en iyi o ayırır (kestirim)
    }: kazanma şansı { $chance }.
suggestion-probe =
    { $claim ->
       *[probe] { $guess } şifre olamaz ama kalanları en iyi o ayırır
        [probe-estimate] { $guess } şifre olamaz ama kalanları en iyi o ayırır (kestirim)
    }: en çok { $worst } şifre bırakır.
suggestion-tries-short =
    { $claim ->
       *[best] En iyisi { $guess }
        [best-estimate] En iyisi { $guess } (kestirim)
    }: en çok { $worst } şifre bırakır, ama az hak kaldı.
suggestion-guesses-to-go =
    { $claim ->
       *[best] En iyisi { $guess }
        [best-estimate] En iyisi { $guess } (kestirim)
    }: en çok { $worst } şifre bırakır; çözüme { NUMBER($guesses, minimumFractionDigits: 1) } tahmin var.

page-number = { NUMBER($value) }
page-thinking = Düşünüyor

about-title = Sidemind { $version }
about-summary = Beklerken oynanacak küçük bir şifre çözme oyunu. İki Amiga oyununu yeniden canlandırıyor.
about-wbmind = Sophocles Metsis, 1994. Harfler, yanıt kutuları ve Zıpla ondan geliyor.
about-masterbrain = Dana McPhee, Tourmaline Software, 1988. Rakamlar ve Ami ondan geliyor.
about-licences = Lisanslar
about-licence = Sidemind MIT lisanslıdır; iki oyundan da kod veya metin içermez.
about-fonts = Yazı tipleri Atkinson Hyperlegible Next ve Figtree, SIL Open Font License ile lisanslıdır.

challenge-title = Arkadaşına meydan oku
challenge-instructions = { $board } için bir şifre seç ve kimliğini gönder. Kimlik şifreyi göstermez.
challenge-your-code = Şifren
challenge-copy-id = Kimliği kopyala

custom-title = Özel tahta
custom-positions = Konum
custom-symbols = Simge
custom-tries = Hak
custom-repeats = Tekrar
custom-repeats-allowed = Serbest
custom-repeats-none = Yok
custom-layout = Düzen
custom-layout-letters = Harf
custom-layout-digits = Rakam
custom-clues = Yanıtlar
custom-clues-standard = Standart
custom-clues-1994 = 1994
custom-code-count = { $symbols } ile { NUMBER($count) } şifre.
custom-play = Oyna

play-id-title = Kimlikle oyna
play-id-field = Oyun kimliği
play-id-placeholder = XXXX-XXXX
play-id-instructions =
    Bir kimlik yaz ya da kimlik içeren bir mesajı olduğu gibi yapıştır. Aynı tahtadaki bitmemiş oyunun yerini alır.
play-id-play = Oyna

help-title = Nasıl oynanır
help-goal =
    { $noun ->
       *[letter] ~{ $symbols }~ arasından seçilmiş { $positions } harflik gizli şifreyi { $tries } hakta bul.
        [digit] ~{ $symbols }~ arasından seçilmiş { $positions } rakamlık gizli şifreyi { $tries } hakta bul.
    }
help-repeats =
    { $noun ->
       *[letter] Bir harf birden çok kez geçebilir.
        [digit] Bir rakam birden çok kez geçebilir.
    }
help-no-repeats =
    { $noun ->
       *[letter] Hiçbir harf iki kez geçmez.
        [digit] Hiçbir rakam iki kez geçmez.
    }
help-clues =
    { $noun ->
       *[letter]
            Bir tahmin, doğru yerdeki her harf için bir *siyah* kare, sonra şifrede olan ama başka yerde duran diğer her
            harf için bir *beyaz* kare alır. Kareler hangi harfler olduğunu söylemez.
        [digit]
            Bir tahmin, doğru yerdeki her rakam için bir *siyah* kare, sonra şifrede olan ama başka yerde duran diğer
            her rakam için bir *beyaz* kare alır. Kareler hangi rakamlar olduğunu söylemez.
    }
help-example-heading = Bir örnek
help-example-code = Gizli şifre: `{ $code }`
help-example-code-spoken = Varsayalım ki şifre { $code }
help-example-guess-spoken = { $guess } tahmini { $clue } alır
help-example-one-of-each = { $placed } yerinde, { $misplaced } değil.
help-example-repeats = Şifredeki tek { $first } ve tek { $second } birer kez sayılır.
help-example-nothing = Bunların hiçbiri şifrede yok.
help-1994-heading = 1994 yanıtları
help-1994 =
    Bu tahtada yanlış yerdeki bir harf, şifrede varsa ve hiçbir yerde siyah almadıysa, kaç kez tekrarlarsan tekrarla her
    seferinde beyaz alır.
help-mouse-heading = Fare
help-mouse-wbmind =
    Bir harfi koymak için ona tıkla, ilerlemek için yine tıkla. Bir konumu seçmek için ona tıkla, harfini değiştirmek
    için yine tıkla. Yanıt almak için yanıt kutusuna tıkla.
help-mouse-one-click =
    Bir harfi koyup ilerlemek için ona tıkla. Bir konumu seçmek için ona tıkla, harfini değiştirmek için yine tıkla.
    Yanıt almak için yanıt kutusuna tıkla.
help-mouse-masterbrain =
    Bir rakamı koyup ilerlemek için ona tıkla. Bir konuma dönmek için numarasına tıkla. Yanıt almak için Tamam’a tıkla.
help-mouse-more =
    { $noun ->
       *[letter]
            Her taşı bir konuma ya da konumun dışına sürükleyebilirsin. Önceki bir satırı yeniden kullanmak için ona
            tıkla. Sağ tıklamak bir konumu sabitler, bir harfi ise eler.
        [digit]
            Her taşı bir konuma ya da konumun dışına sürükleyebilirsin. Önceki bir satırı yeniden kullanmak için ona
            tıkla. Sağ tıklamak bir konumu sabitler, bir rakamı ise eler.
    }
help-notes-heading = Notlar
help-notes =
    { $noun ->
       *[letter]
            Bir konuma not almak için oradaki *?* işaretine tıkla. Sonra bir harf seçerek onu o konumda çiz ya da
            kesinleştir, veya şifrede yok ya da var diye işaretle. Klavyede Sol ve Sağ konumu, Aşağı ve Yukarı aracı
            seçer; Shift ile basılan harf kesinleşir. Notlar hiçbir zaman yardım sayılmaz.
        [digit]
            Bir konuma not almak için oradaki *?* işaretine tıkla. Sonra bir rakam seçerek onu o konumda çiz ya da
            kesinleştir, veya şifrede yok ya da var diye işaretle. Klavyede Sol ve Sağ konumu, Aşağı ve Yukarı aracı
            seçer; Shift ile basılan rakam kesinleşir. Notlar hiçbir zaman yardım sayılmaz.
    }
help-hints-heading = İpuçları
help-hints =
    İpucu düğmesi ilk basışta nereye bakacağını söyler. İkincisinde adımı gösterir ve notlarına yazar. Esc ipucunu
    kapatır. İpucu alınan oyun yardımlı sayılır, bu da seriyi bitirir. Önceden uyarılırsın.
help-puzzles-heading = Bulmacalar
help-puzzles =
    Tahtanın adına tıkla ve bir seviye seç. Satırlara yalnızca bir şifre uyar ve tek hakkın var.
    Kendi seviyende ya da üstünde her yardımsız çözüm bir puan kazandırır, üç puanla seviye atlarsın.
help-daily-heading = Günün oyunu
help-daily =
    Diğer tahtalar ve herkes için aynı olan günün oyunu için tahtanın adına tıkla. Oradaki nokta, oyunun seni
    beklediğini gösterir.
help-jobs-heading = İşler
help-jobs =
    Ayarlar’da *Uzun komutları izle* seçeneğini açarsan beklediğin her komut tahtanın üstünde görünür. Ya da komutun
    başına `sidemind run` yaz.

help-keys-heading = Tuşlar
help-key-symbols-does = Koy ve ilerle
help-key-left-right = Sol, Sağ
help-key-left-right-does = Konumu değiştir
help-key-down-up = Aşağı, Yukarı
help-key-down-up-does =
    { $noun ->
       *[letter] Harfi değiştir
        [digit] Rakamı değiştir
    }
help-key-backspace = Backspace
help-key-backspace-does = Sil
help-key-enter = Enter
help-key-enter-does = Yanıtı al
help-key-space = Boşluk
help-key-space-does = Konumu sabitle
key-ctrl = Ctrl
key-shift = Shift
help-key-escape = Esc
help-key-escape-does = Geri dön ya da küçült
help-key-menus = Alt+{ menu-project-key }, { menu-game-key }, { menu-view-key }
help-key-menus-does = Menü aç
help-key-global-does = Getir ya da gizle

reasons-title = Çözüm
reasons-now-possible = Şimdi olası: { $codes }

review-title = Analiz
review-skill = beceri, 100’de
review-skill-estimated = beceri, kestirim
review-luck = şans (tahmin)
review-key-move = En önemlisi { $row }. satırdı.
review-well-played = İyi oynadın.
review-well-played-so-far = Oynadığın kadarı iyiydi.
review-try-again = Buradan yeniden dene
review-code = Şifre: `{ $code }`
review-select-row = Karelerinin nereden geldiğini görmek için bir satır seç.
review-bar-title = Önce { $before }, sonra { $after }
review-bar-left = { NUMBER($count) } kaldı
review-bar-solved = çözüldü

trace-nothing = { $code } şifresine göre: bunların hiçbiri şifrede yok.
trace-blacks =
    { $blackCount ->
        [one] { $code } şifresine göre: { $blacks }. taşa siyah.
       *[other] { $code } şifresine göre: { $blacks }. taşlara siyah.
    }
trace-whites =
    { $whiteCount ->
        [one] { $code } şifresine göre: { $whites }. taşa beyaz.
       *[other] { $code } şifresine göre: { $whites }. taşlara beyaz.
    }
trace-both =
    { $code } şifresine göre: { $blacks }. { $blackCount ->
        [one] taşa
       *[other] taşlara
    } siyah; { $whites }. { $whiteCount ->
        [one] taşa
       *[other] taşlara
    } beyaz.

verdict-gave-up-win = { $best } ile galibiyet kesindi; { $guess } bu güvenceyi kaçırdı.
verdict-lower-chance = { $guess } ile kazanma şansı { $chance } oldu; { $best } ile { $bestChance } olurdu.
verdict-missed-only-code = Yanıtlara yalnızca { $best } uyuyordu.
verdict-wasted-last-try = Bu son hakkındı ve şifre { $guess } olamazdı.
# Right for any number.
verdict-nothing-new = { $guess } yeni bir şey söyleyemezdi; { $best } en çok { $bestCount } şifre bırakır.
# Right for any number.
verdict-leaves-more = { $guess } geriye { $count } şifre bırakabilirdi; { $best } en çok { $bestCount } şifre bırakır.
verdict-ruled-out = Şifre { $best } olabilirdi; { $row }. satıra göre { $guess } olamazdı.
verdict-contradicts =
    { $row }. satır { $guess } olasılığını elemişti. Şifre o olsa { $row }. satır “{ $clue }” değil, “{ $supposed }”
    alırdı.
verdict-fewer-groups =
    { $guess } tahmini { $codes } şifreyi { $groups } gruba ayırır; { $best } ise { $bestGroups } gruba.
verdict-harder-to-tell = { $best } sonrasında kalan şifreleri ayırt etmek daha kolay.
verdict-saves = { $best } ortalama { NUMBER($guesses, minimumFractionDigits: 1) } tahmin kazandırır.
verdict-saves-estimate = { $best } ortalamada yaklaşık { NUMBER($guesses, minimumFractionDigits: 1) } tahmin kazandırır.
verdict-only-code = Kalan tek şifre.
verdict-perfect-probe = Kusursuz bir yoklama.
verdict-good-probe = İyi bir yoklama.
verdict-best = En iyi hamle.
verdict-best-estimate = Kestirime göre en iyi hamle.
verdict-cracked = Çözdün.
verdict-good = İyi bir tahmin.
verdict-fair-clue = Olağan bir yanıt.
verdict-lucky-clue = Şanslı yanıt, { $guesses }.
verdict-unlucky-clue = Şanssız yanıt, { $guesses }.
# Right for any number.
verdict-biggest-cut =
    En çok bilgiyi { $row }. satır verdi: { $guess } ile { $before } şifreden geriye { $after } tane kaldı.

settings-title = Ayarlar
settings-group-play = Oyun
settings-group-window = Pencere
settings-group-jobs = İşler
switch-coach = Koç
switch-coach-description = Kalan şifreleri sayar ve tahmininle çelişen satırları işaretler. Oyunlar yardımlı sayılır.
switch-advanceAfterPick = Her seçimden sonra ilerle
switch-advanceAfterPick-description = Tek tık harfi koyar ve ilerler.
switch-amiEverywhere = Ami her tahtada yorum yapsın
switch-amiEverywhere-description = Yalnızca MasterBrain’de değil.
switch-amiSpeaks = Ami konuşsun
switch-amiSpeaks-description = Sistemin kendi sesiyle.
switch-alwaysOnTop = Her zaman üstte
switch-alwaysOnTop-description = Diğer pencerelerin üstünde durur.
switch-everyWorkspace = Her çalışma alanında
switch-everyWorkspace-description = Alan değiştirince seninle gelir.
switch-overFullScreen = Tam ekranın da üstünde
switch-overFullScreen-description = Bu, Dock simgesini gizler.
switch-comeAndGo = İşlerle gelip gitsin
switch-comeAndGo-description = Uzun bir iş, adını ve süresini gösteren ince bir şerit getirir. Şerit klavyeyi hiç almaz.
switch-followDownloads = İndirmeleri izle
switch-followDownloads-description = Tarayıcının İndirilenler klasörüne indirdikleri iş olarak görünür.
switch-chime = İş bitince ses çal
switch-chime-description = Başarıda yükselen, hatada alçalan bir ses.

shortcut-page-title = Genel kısayol
shortcut-page-summary = Hangi uygulamada olursan ol pencereyi gizler ve yazmaya hazır hâlde geri getirir.
shortcut-page-field = Yeni tuşlara basarak değiştir
shortcut-page-off = Kapalı
shortcut-page-desktop-keys = Masaüstün kısayolları kendisi atıyorsa onlara `sidemind toggle` komutunu bağla.
shortcut-page-default = Varsayılan
shortcut-page-turn-off = Kapat
shortcut-page-in-use = Sidemind bu tuşları zaten “{ $command }” için kullanıyor.

statistics-title = İstatistikler
statistics-empty = Bir oyun bitirince burada görünür.
statistics-board = Tahta
statistics-puzzles = Bulmacalar
statistics-played = oynanan
statistics-won = galibiyet
statistics-streak = seri
statistics-unaided = yardımsız
statistics-level = seviye / { $top }
statistics-only-unaided = Aşağıda yalnızca yardımsız ilk denemeler sayılır.
statistics-best-streak = En uzun seri
statistics-daily-streak = Günlük seri
statistics-daily-streak-value = { $current } (rekor { $best })
statistics-average = Ortalaman
statistics-average-value = { NUMBER($guesses, minimumFractionDigits: 2) } tahmin
statistics-fastest = En hızlı galibiyet
statistics-time = Oyun süresi
statistics-best-level = En yüksek seviye
statistics-solved-with-hints = İpucuyla çözülen
statistics-missed = Bilinemeyen
statistics-assisted = Yardımlı
statistics-given-up = Pes edilen
statistics-abandoned = Yarıda bırakılan
statistics-replayed = Tekrar oynanan
statistics-guesses-heading = Gereken tahmin sayısı
statistics-no-wins = Yardımsız bir oyun kazanınca burada görünür.
statistics-no-unaided-wins =
    Şimdiye kadarki galibiyetlerin yardımlı ya da tekrar oyunuydu. Grafiğe yalnızca yardımsız olanlar girer.
statistics-skill-heading = Zaman içinde beceri
statistics-kept-out-heading = Rekorlara sayılmayanlar
statistics-recent-heading = Son oyunlar
statistics-tag-daily = günlük
statistics-tag-assisted = yardımlı
statistics-tag-replayed = tekrar

chart-guesses-spoken =
    Tahmin sayısına göre galibiyetler: { $wins }; en iyi oyun
    { NUMBER($par, minimumFractionDigits: 2, maximumFractionDigits: 2) }
chart-guesses-spoken-no-par = Tahmin sayısına göre galibiyetler: { $wins };
chart-wins = { $guesses } tahminde { NUMBER($count, useGrouping: 0) } kez
chart-par = en iyi oyun { NUMBER($par, minimumFractionDigits: 2, maximumFractionDigits: 2) }
chart-thousands = { $count }k
chart-skill-spoken = Beceri, eskiden yeniye: { $skills }

window-wayland-limits = Wayland’de hiçbir pencere üstte kalamaz ya da zıplayamaz. Bunun için XWayland gerekir.
window-jump-refused = Bu masaüstü pencereleri kendisi yerleştiriyor ve zıplamaya izin vermedi.
window-jumped-to-corner = Sonraki köşeye zıpladı
window-jumped-to-monitor = { $count } ekrandan { $number }. ekrana zıpladı

job-elapsed = { $elapsed }
job-needs-you = Seni bekliyor
job-on-time = { $elapsed } / yaklaşık { $usual }
job-overdue = { $elapsed }, gecikti ({ $usual })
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
        [kilobytes] { $amount } kB/sn
        [megabytes] { $amount } MB/sn
       *[gigabytes] { $amount } GB/sn
    }
job-download-amount =
    { $precision ->
        [tenths] { NUMBER($value, minimumFractionDigits: 1, maximumFractionDigits: 1) }
       *[whole] { NUMBER($value, maximumFractionDigits: 0) }
    }

job-result =
    { $how ->
        [passed] başarılı, { $duration }
        [failed] hata (kod { $exitCode }), { $duration }
        [interrupted] { $duration } sonra kesildi
        [stopped] { $duration } sonra durdu
        [finished] { $duration } içinde bitti
       *[lost] { $duration } sonra kayboldu
    }
job-label-and-result =
    { $label }, { $duration } { $how ->
        [passed] içinde başarıyla bitti
        [failed] sonra hata verdi (çıkış kodu { $exitCode })
        [interrupted] sonra kesildi
        [stopped] sonra durdu
        [finished] içinde bitti
       *[lost] sonra kayboldu
    }
job-ended-during-play =
    İşin { $duration } { $how ->
        [passed] içinde başarıyla bitti
        [failed] sonra hata verdi (çıkış kodu { $exitCode })
        [interrupted] sonra kesildi
        [stopped] sonra durdu
        [finished] içinde bitti
       *[lost] sonra kayboldu
    }. Çalışmaya dönmek için Esc’ye bas.
job-asks-during-play = İşin seni bekliyor. Esc ile çalışmaya dön.

job-dismiss = Kaldır
job-go-to = Oraya git
ticker-play = Oyna
ticker-quiet = Bir saat sessiz kal
job-progress-bar = İlerleme
job-end-time = Bitiş
jobs-title = İşler
jobs-earlier = Bugün daha önce
jobs-dismiss-all = Tüm sonuçları kaldır
jobs-other-ways =
    Tek bir komut için başına `sidemind run` yaz. Başlamış bir komut için adıyla birlikte `sidemind watch` kullan.
    Ayarlar’dan indirmeleri de izleyebilirsin.
jobs-downloads-unreadable = İndirilenler klasörü izlenemiyor: { $cause }.

store-cannot-save = Kaydedilemiyor: { $cause }. Oynamaya devam edebilirsin.
store-file-newer = { $file } daha yeni bir Sidemind sürümünden; bu yüzden içine bir şey kaydedilmiyor.
store-file-unreadable = { $file } okunamıyor ({ $cause }); bu yüzden içine bir şey kaydedilmiyor.
store-file-set-aside = { $file } bozuktu, bu yüzden bir kenara ayrıldı: { $cause }.
store-file-mistake = { $file }: { $cause }. Okunabilen her şey kullanılıyor.
store-copy-unreadable = { $file } içindeki oyunlar kullanılmıyor: { $cause }.
store-file-stuck = { $file } bozuk ve taşınamıyor; bu yüzden içine bir şey kaydedilmiyor.
store-cannot-add-to-history = Geçmişe eklenemiyor: { $cause }.
store-cannot-add-to-file = { $file } dosyasına eklenemiyor: { $cause }.

# Right for any number.
left-out-unreadable = Geçmişin { $count } satırı okunamadı.
# Right for any number.
left-out-newer = Daha yeni bir Sidemind sürümünden { $count } kayıt saklanıyor, ama sayılmıyor.

# Right for any number.
exchange-games = { $games } oyun
# Right for any number.
exchange-games-and-puzzles = { $games } oyun ve { $puzzles } bulmaca
export-done = { $records } dışa aktarıldı.
# Right for any number.
exchange-leaves-out-newer = Daha yeni bir Sidemind sürümünden { $count } kayıt dışarıda bırakıldı.
export-too-large = 500 MB’ı aştığı için içe aktarılamaz; yerine history.jsonl ve puzzles.jsonl dosyalarını kopyala.
export-no-folder = { $folder } diye bir veri klasörü yok; hiçbir şey dışa aktarılmadı.
export-cannot-write = { $file } yazılamıyor: { $cause }.
# Right for any number.
export-would-lose = İçindeki { $count } kayıt kaybolacağı için { $file } değiştirilmedi.
export-import-first = Önce içe aktar ya da başka bir ad seç.
export-import-json-first = Önce JSON aktarımlarını içe aktar ya da başka bir ad seç.
export-over-other-file = { $file }, Sidemind’ın okuyabildiği bir { $format } aktarımı olmadığı için değiştirilmedi.
import-done = { $records } içe aktarıldı.
import-done-updated = { $records } içe aktarıldı; { NUMBER($updated, useGrouping: 0) } kayıt güncellendi.
import-done-known = { $records } içe aktarıldı; { NUMBER($known, useGrouping: 0) } kayıt zaten vardı.
import-done-updated-known =
    { $records } içe aktarıldı; { NUMBER($updated, useGrouping: 0) } kayıt güncellendi;
    { NUMBER($known, useGrouping: 0) } kayıt zaten vardı.
import-refused = { $file } içe aktarılamıyor: { $cause }.
import-wrong-line = { $line }. satır: { $cause }.

export-over-own-file = bu, Sidemind’ın kendi dosyalarından biri
import-is-not-a-file = bu bir dosya değil
import-is-too-large = 500 MB’tan büyük
import-is-empty = dosya boş
import-is-not-text = ne UTF-8 ne de bayt sırası imli UTF-16 metni
import-is-csv = bu bir CSV aktarımı; yalnızca JSON içe aktarılabilir
import-is-saved-games = bitmemiş oyunlar içeriyor; veri klasörüne games-copy.json adıyla koy
import-has-no-games = games: eksik
import-not-a-list = { $field }: liste değil
import-wrong-game = { $number }. oyun: { $cause }
import-wrong-puzzle = { $number }. bulmaca: { $cause }
json-cut-short = geçerli bir JSON değil (yarıda kesilmiş)
json-mistake = geçerli bir JSON değil ({ $line }. satırda hata var)
json-spare-comma = geçerli bir JSON değil ({ $line }. satırda fazladan bir virgül var)
json-too-deep = { $depth } düzeyden daha derin iç içe geçmiş
json-no-game = oyun oluşturmayan { $characters } karakter içeriyor
format-no-version = biçim sürümü yok
format-newer = daha yeni bir Sidemind sürümünden (biçim { $version })
format-unknown = { $version } diye bir biçim yok
setting-unknown = orada { $name } diye bir ayar yok
setting-wrong-value = { $name } ayarı { $value } olamaz
rule-is-wrong = { $number }. kural 1 ile 200 karakter arasında bir metin değil

record-unfinished = bitmemiş
record-wrong-board = tahta: { $cause }
record-wrong-moves = hamleleri kurallara aykırı
record-wrong-outcome = hamleleri “{ $outcome }” ile sonuçlanmıyor
record-wrong-puzzle-id = { $id } bulmaca kimliği denetimden geçmiyor
record-wrong-level = { $id } bulmacasının seviyesi { $level } değil, { $idLevel }

puzzle-id-fails-check = Bu bulmaca kimliğinde yazım hatası var: denetimden geçmiyor.

solver-no-memory = Çözücü bellek ayıramadı. ulimit -v gibi bir sınır çok düşük olabilir.

cause-folder-not-private = { $folder } yalnızca sana özel değil; silip yeniden dene.

hook-switch = Uzun komutları izle
hook-switch-description = { $file } içindeki tek bir satır sayesinde her yeni { $shell } terminalinde çalışır.
hook-looking = Sidemind kabuğunu arıyor.
hook-no-shell = Bunun için kabuğun bash, zsh, fish ya da PowerShell olmalı.
hook-offer = { $shell } başlangıç dosyasına bir satır eklenirse Sidemind uzun komutlarda açılabilir.
offer-hook = Etkinleştir
hook-switched-on = Açacağın ilk yeni terminalden itibaren uzun komutlar burada görünecek. Ayarlar’dan geri alabilirsin.
hook-switched-off = Yeni terminaller artık komutlarını bildirmeyecek.
jobs-hook-is-on = Çalışan bir şey yok. { $shell } içindeki uzun bir komut burada ve tahtanın üstünde görünür.
jobs-hook-is-off = Sidemind uzun komutlarını burada ve tahtanın üstünde gösterebilir.
jobs-install-hook = Terminalde `sidemind init --install` de aynı işi görür.
jobs-turn-hook-on = Ayarlar’da aç
ignore-job = Bunu izleme
ignore-heading = İzlenmeyen komutlar
ignore-remove-rule = { $rule } komutunu yeniden izle
ignore-rule-added = “{ $rule }” ile başlayan komutlar izlenmiyor. Ayarlar’dan geri alabilirsin.
ignore-rule-removed = “{ $rule }” ile başlayan komutlar yeniden izleniyor.
ignore-only-this = Bu iş listeden çıktı. Benzerleri yine görünecek.
ignore-job-gone = Bu iş zaten listede yok.
ignore-cannot-save = Kural ignored.json dosyasına kaydedilemiyor: { $cause }.

hook-unknown-shell = Yalnızca bash, zsh, fish ve PowerShell için kanca var.
hook-cannot-change = { $file } değiştirilemiyor: { $cause }.
hook-not-loaded = Kanca { $file } içinde, ama yeni bir kabuk ona ulaşmıyor. O dosyada daha önce gelen bir exec, exit ya da return ara.
hook-cannot-ask = { $program } programına profilinin yeri sorulamıyor: { $cause }.
hook-execution-policy =
    PowerShell’in yürütme ilkesi { $policy } olduğundan kanca çalışmayacak. İzin vermek için şunu çalıştır: { $remedy }
hook-old-bash =
    Kanca için bash 4.4 veya üstü gerekir; { $program } sürümü ise { $version }. Kabuğunu zsh ya da daha yeni bir bash
    yap.
