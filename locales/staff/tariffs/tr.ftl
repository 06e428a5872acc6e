action-tariffs-changed = Tarifeler değiştirildi

## Calendars

tariffs-year = Yıl
tariffs-month = Ay
tariffs-range-tab = Değiştir
tariffs-files-tab = Dosyalar
tariffs-history-tab = Geçmiş
tariffs-no-flights = Henüz fiyatlandırılacak bir uçuş yok. Uçuşlar sayfasından bir uçuş ekleyin.
tariffs-open = satışta
tariffs-closed = kapalı
tariffs-cancelled = sabah iptal edildi
tariffs-none = tarife yok
tariffs-taken = { $seats } koltuktan { $taken } tanesi satıldı veya ayrıldı
tariffs-month-key = 3/28: 28 koltuğun üçü satıldı veya ayrıldı
tariffs-month-edit = Bu ayı değiştir
tariffs-price = Fiyat
tariffs-seats = Koltuk
tariffs-sales = Satış
tariffs-day-closed = Satışı kapat
tariffs-day-cancelled = Bu sabah iptal edildi. Tarifesi ne olursa olsun satışa kapalı kalır.
tariffs-sold-stay = Yapılmış rezervasyonların koltukları ve fiyatı değişmez.

## The range form

tariffs-range = Tarih aralığını değiştir
tariffs-from = İlk gün
tariffs-to = Son gün
tariffs-weekdays = Haftanın günleri
tariffs-flights = Uçuşlar
tariffs-none-is-all = (hiçbirini seçmezseniz tümü)
tariffs-set-to = Yeni fiyat
tariffs-raise-by-percent = % artır
tariffs-lower-by-percent = % azalt
tariffs-raise-by-amount = Tutar ekle
tariffs-lower-by-amount = Tutar düş
tariffs-value = Tutar veya %
tariffs-sales-keep = Aynı kalsın
tariffs-sales-open = Aç
tariffs-sales-close = Kapat
tariffs-range-hint = Boş bıraktığınız alanlar değişmez. Henüz tarifesi olmayan bir gün için hem fiyat hem koltuk sayısı gerekir.
tariffs-round = Sonucu tam sayıya yuvarla
tariffs-copy = Başka bir dönemden kopyala
tariffs-copy-from = O dönemin ilk günü
tariffs-match = Eşleştirme
tariffs-match-weekday = Haftanın günü
tariffs-match-date = Tarih
tariffs-copy-hint = Fiyatlar ve koltuklar kopyalanır, ardından yukarıdaki değişiklikler uygulanır. Haftanın gününe göre eşleştirme, cumartesiler cumartesiye denk gelsin diye dönemi en çok üç gün kaydırır.
tariffs-preview = Önizle
tariffs-problem-year = Lütfen 2000 ile 2100 arasında bir yıl seçin.
tariffs-problem-zero = Lütfen sıfırdan büyük bir sayı girin.
tariffs-problem-backward = Son gün, ilk günden önce.
tariffs-problem-long = Lütfen tek seferde en çok beş yılı değiştirin.
tariffs-problem-sign = Bu işaret veya birim, Fiyat alanındaki seçiminize uymuyor. Seçimi değiştirin ya da yalnızca sayıyı girin.
tariffs-problem-choice = Bu uçuşlardan veya günlerden biri mevcut değil. Lütfen yeniden seçin.
tariffs-problem-nothing = Neyin değişeceğini belirtin: fiyat, koltuk, satış veya kopyalanacak bir dönem.

## Previews and history

tariffs-preview-title = Uygulamadan önce kontrol edin
tariffs-applied-title = Uygulanan değişiklik
tariffs-summary =
    { $count ->
        [0] Değişecek bir şey yok.
       *[other] { $count } tarife değişiyor.
    }
tariffs-summary-same = { $count } tarife aynı kalıyor.
tariffs-count = { $count } tarife
tariffs-seat-count = { $count } koltuk
tariffs-not-yet = Henüz hiçbir şey kaydedilmedi.
tariffs-days = Günler
tariffs-before = Önce
tariffs-after = Sonra
tariffs-slips =
    { $count ->
        [one] Bu bir hata olabilir
       *[other] { $count } değişiklik hatalı olabilir
    }
tariffs-slip-price = { $new }, şu anki fiyattan ({ $old }) çok farklı.
tariffs-slip-usual = { $new }, bu uçuşun olağan fiyatından ({ $usual }) çok farklı.
tariffs-slip-seats = { $new } koltuk, şu anki sayıdan ({ $old }) çok fazla.
tariffs-slip-past = geçmiş günleri kapsıyor. Yılı kontrol edin.
tariffs-skipped-new = { $flight }: henüz tarifesi olmayan { $count } gün atlanıyor (ilki { $first }). Eklemek için hem fiyatı hem koltuk sayısını girin.
tariffs-skipped-copy = { $flight }: kopyalanacak günün tarifesi olmadığı için { $count } gün atlanıyor (ilki { $first }).
tariffs-apply = Uygula
tariffs-apply-anyway = Yine de uygula
tariffs-back = Geri dön
tariffs-see-month = Ayı göster
tariffs-undo = Geri al…
tariffs-undone = Geri alındı
tariffs-history = Tarife geçmişi
tariffs-history-empty = Henüz hiçbir tarife değiştirilmedi.
tariffs-origin-range = Tarih aralığı
tariffs-origin-day = Tek gün
tariffs-origin-file = Dosya: { $name }
tariffs-origin-undo = Önceki bir değişikliğin geri alınması
tariffs-command-line = komut satırı
tariffs-page-previous = Önceki sayfa
tariffs-page-next = Sonraki sayfa

tariffs-refused-conflict =
    { $others ->
        [0] “{ $flight }” uçuşunun { $date } tarifesi bu arada değiştirildi, bu yüzden hiçbir şey kaydedilmedi. Güncel fiyatlardan yeniden başlayın.
       *[other] “{ $flight }” uçuşunun { $date } tarifesi ve { $others } tarife daha bu arada değiştirildi, bu yüzden hiçbir şey kaydedilmedi. Güncel fiyatlardan yeniden başlayın.
    }
tariffs-refused-day-conflict = Siz düzenlerken başka biri bu günü değiştirdi, bu yüzden hiçbir şey kaydedilmedi. Onun girdiği değerler yukarıda. Kendi değerlerinizi geçerli kılmak için yeniden kaydedin.
tariffs-refused-setup-changed = Bu arada uçuşlar, günleri veya para birimi değişti, bu yüzden hiçbir şey kaydedilmedi. Lütfen yeniden başlayın.
tariffs-refused-seats = { $date } günü “{ $flight }” uçuşunda { $taken } koltuk satıldı veya ayrıldı; koltuk sayısı { $seats } olamaz. Hiçbir şey kaydedilmedi.
tariffs-refused-in-use = { $date } günü “{ $flight }” uçuşu az önce rezerve edildi, yapıldı veya iptal edildi; tarifesi silinemez. Yeniden geri alırsanız o gün satışa kapatılır.
tariffs-refused-free = { $date } günü “{ $flight }” uçuşunun fiyatı sıfır veya altında olurdu. Hiçbir şey kaydedilmedi.
tariffs-refused-dear = { $date } günü “{ $flight }” uçuşunun fiyatı on milyonu aşardı. Hiçbir şey kaydedilmedi.
tariffs-refused-old-prices = { $date } öncesindeki fiyatlar başka bir para biriminde veya satış türünde olduğu için kopyalanamaz.
tariffs-refused-no-days = Bu seçimle değişecek gün kalmıyor. Tarihleri, günleri ve uçuşları kontrol edin.
tariffs-refused-file = Hiçbir şey içe aktarılmadı. Dosyayı düzeltip yeniden yükleyin.

## Files

tariffs-files = Tarife dosyaları
tariffs-import = İçe aktar
tariffs-export = Dışa aktar
tariffs-file = CSV veya XLSX dosyası
tariffs-file-hint = Sütunlar: tarih (veya başlangıç ve bitiş, isteğe bağlı günler), uçuş, fiyat, koltuk ve isteğe bağlı kapalı. En çok 10 MB.
tariffs-export-hint = Tüm tarifeler; her uçuş ve tarih için bir satır. Dosyayı düzenleyip yeniden içe aktarabilirsiniz.
tariffs-row = Satır { $row }
tariffs-column = “{ $column }” sütunu

tariffs-file-file-too-large = Dosya { $megabytes } MB’tan büyük. Yalnızca tarifeleri yeni bir dosyaya kaydedin.
tariffs-file-unpacks-too-large = Dosya açıldığında { $megabytes } MB’ı aşıyor. Yalnızca tarifeleri yeni bir dosyaya kaydedin.
tariffs-file-too-many-sheets = Çalışma kitabındaki sayfa sayısı sınırı ({ $limit }) aşıyor. Yalnızca tarifeleri yeni bir dosyaya kaydedin.
tariffs-file-sheet-too-large = { $rows }. satırın veya { $columns }. sütunun ötesinde bir hücre var. Onu silin ya da yalnızca tarifeleri yeni bir dosyaya kaydedin.
tariffs-file-too-many-tariffs = Dosyadaki uçuş tarihi sayısı sınırı ({ $limit }) aşıyor. Yılları kontrol edin veya dosyayı bölün.
tariffs-file-too-many-problems = Yalnızca ilk { $limit } sorun listelendi. Bunları düzeltip yeniden deneyin.
tariffs-file-unreadable-workbook = Çalışma kitabı bozuk, parolalı veya XLSX değil. Parolasız olarak XLSX veya CSV biçiminde yeniden kaydedin.
tariffs-file-unclosed-quote = Burada açılan tırnak işareti kapanmıyor. Kapatın veya silin.
tariffs-file-several-sheets = Hem “{ $first }” hem “{ $second }” sayfasında tarife var. Tek sayfada birleştirin veya her birini ayrı dosyaya kaydedin.
tariffs-file-no-header = Başlık satırı bulunamadı. Tarih (veya başlangıç ve bitiş), uçuş, fiyat ve koltuk sütunları olan bir CSV veya XLSX dosyası kullanın.
tariffs-file-no-tariffs = Dosyada tarife yok. Başlığın altına satır ekleyin.
tariffs-file-above-header = Bu tarife başlık satırının üstünde. Altına taşıyın.
tariffs-file-missing-column = Başlıkta “{ $name }” sütunu yok. Ekleyin veya bu bilgiyi içeren sütunun adını değiştirin.
tariffs-file-doubled-column = Bu sütun “{ $other }” ile aynı anlama geliyor. Birini silin veya adını değiştirin.
tariffs-file-too-many-cells = Satırda başlıktakinden fazla hücre var. Virgül içeren değerleri "229,50" gibi tırnak içine alın.
tariffs-file-empty-cell = Hücre boş. Doldurun veya satırı silin.
tariffs-file-not-a-date = “{ $value }” bir tarih değil. Saat olmadan, 2027-09-10 gibi yazın.
tariffs-file-year-out-of-range = “{ $value }” 2000 ile 2100 yılları arasında değil. Yılı kontrol edin.
tariffs-file-wrong-weekday = “{ $value }” içindeki gün adı tarihe uymuyor. Birini düzeltin.
tariffs-file-ambiguous-date = “{ $value }” hem { $day_first } hem { $month_first } olabilir ve dosyadan hangisi olduğu anlaşılmıyor. Dosyadaki tarihleri bunlar gibi, yıl başta olacak biçimde yazın.
tariffs-file-mixed-date-order = “{ $value }” içinde gün ve ay, { $other_row }. satırdakinin tersi sırada. Tüm tarihleri 2027-09-10 gibi yazın.
tariffs-file-half-converted-dates = “{ $value }” tarih hücrelerinin arasında metin olarak duruyor; tablo programı diğerlerinde gün ile ayı karıştırmış olabilir. Onları kontrol edin ve bunu 2027-09-30 gibi yeniden yazın.
tariffs-file-date-and-range = Satırda hem tarih hem aralık var. Ya tarihi ya da başlangıç ve bitişi bırakın.
tariffs-file-backward-range = Aralığın bitişi ({ $to }) başlangıcından ({ $from }) önce. Tarihlerden birini düzeltin.
tariffs-file-not-weekdays = “{ $value }” bir gün listesi değil. Pzt-Cum veya Cmt, Paz gibi yazın.
tariffs-file-ambiguous-weekdays = “{ $value }” farklı dillerde farklı günler demek. Gün adlarını tam yazın.
tariffs-file-no-matching-day = Satırdaki tarihlerin hiçbiri “{ $value }” gününe denk gelmiyor. Tarihleri veya günleri düzeltin.
tariffs-file-unknown-flight = “{ $value }” adında bir uçuş yok. Şu kodlardan birini kullanın: { $known }.
tariffs-file-ambiguous-flight = “{ $value }” adında birden çok uçuş var. Uçuşun kodunu kullanın.
tariffs-file-not-an-amount = “{ $value }” bir tutar değil. 229,50 veya 229.50 gibi yazın.
tariffs-file-ambiguous-number = “{ $value }” içindeki işaret binlik de ondalık da olabilir. 1450 veya 1,45 gibi yazın.
tariffs-file-too-many-decimals = “{ $value }” ikiden fazla ondalık basamak içeriyor. Yuvarlayın.
tariffs-file-amount-too-large = “{ $value }” üst sınırı ({ $limit }) aşıyor. Tutarı kontrol edin.
tariffs-file-wrong-currency = “{ $value }” satış yaptığınız para biriminde ({ $expected }) değil. Fiyatı { $expected } olarak yazın.
tariffs-file-zero-price = “{ $value }” fiyatı sıfırdan büyük değil. Satışı durdurmak için bir fiyat bırakın ve tarihi kapalı olarak işaretleyin.
tariffs-file-not-seats = “{ $value }” bir koltuk sayısı değil. Yalnızca rakamla, 0 ile { $limit } arasında bir tam sayı yazın.
tariffs-file-not-yes-or-no = “{ $value }” ne evet ne de hayır. Tarihi kapatmak için evet yazın veya hücreyi boş bırakın.
tariffs-file-contradiction = { $flight } uçuşunun { $date } değerleri { $other_row }. satırdakilerden farklı. Satırları eşitleyin veya tarihlerini çakışmayacak biçimde değiştirin.
