## Search

office-search = Ara
office-find = Rezervasyon bul
office-search-label = Kod, ad, telefon, e-posta, otel veya tarih
office-filters = Filtreler
office-all = Tümü
office-all-but-unpaid = Ödenmemiş taslaklar hariç tümü
office-from = İlk gün
office-until = Son gün
office-none-found = Eşleşen rezervasyon yok. Ödenmemiş taslaklar yalnızca Filtreler’den seçerseniz görünür.
office-older = Daha eski rezervasyonlar
office-due = { $amount } kaldı

## A booking

office-state = Durum
office-state-confirmed = Onaylandı
office-state-grounded = Misafirin seçimi bekleniyor
office-state-cancelled = İptal edildi
office-state-unpaid = Ödenmemiş taslak
office-channel = Kanal
office-channel-web = Web sitesi
office-channel-desk = Ofis
office-channel-agency = Acente
office-attendance = Katılım
office-attendance-expected = Bekleniyor
office-attendance-checked_in = Geldi
office-attendance-no_show = Gelmedi
office-attendance-flown = Uçtu
office-guest = Misafir
office-language = Misafirin dili
office-town = Belde
office-booked = Rezervasyon tarihi
office-refund-at = Yanıt gelmezse iade zamanı
office-call = Telefon et
office-show-link = Misafirin bağlantısını göster
office-form-used = Bu formla zaten { $reference } rezervasyonu oluşturuldu. Yenisini oluşturmak için tekrar kaydedin.
office-link-note = Bu bağlantıya sahip olan herkes rezervasyonu taşıyabilir veya iptal edebilir. Yalnızca misafire verin.
office-when = Zaman
office-timeline = Geçmiş
office-trail = Misafirin asistanı
office-trail-note = Misafirin tarayıcısının bildirdiğine göre: bir ipucudur, kanıt değildir.
office-tool = Araç
office-outcome = Sonuç
office-about = Konu

## Mail

office-mail = E-postalar
office-subject = Konu
office-mail-sent = Gönderildi
office-mail-waiting = Bekliyor
office-mail-rejected = Reddedildi
office-send-again = Yeniden gönder
office-send-confirmed = Onayı yeniden gönder
office-send-link = Bağlantıyı yeniden gönder
office-send-payment-link = Ödeme bağlantısı gönder

## Money

office-money = Ödemeler ve iadeler
office-method = Yöntem
office-charge = Sağlayıcı referansı
office-reason = Neden
office-tariff-price = Tarife fiyatı
office-payment-pending = Bankada
office-payment-paid = Alındı
office-payment-failed = Başarısız
office-payment-expired = Süresi doldu
office-payment-mismatched = Uyuşmuyor
office-mismatch-note = Sağlayıcı istediğimizden farklı bir ödeme bildiriyor; bu yüzden ödenmiş sayılmaz. Sağlayıcının panelinden iade edin, sonra burada kapatın.
office-dismiss = Kapat
office-refund = İade
office-refund-queued = İade sırada
office-refund-sending = İade gönderiliyor
office-refund-accepted = İade sağlayıcıda
office-refund-done = İade edildi
office-refund-failed = İade başarısız
office-refund-unknown = Sonuç bilinmiyor
office-refund-by_hand = Elden iade edilecek
office-refund-part = Kısmi iade yap
office-refund-part-note = Fiyat bu tutar kadar düşer, koltuklar değişmez. Kart ödemeleri kendiliğinden iade edilir; nakit ve havaleleri siz iade edersiniz.
office-take = Ödeme kaydet
office-take-note = Yalnızca elinize geçmiş parayı kaydedin.
office-settle = İadeyi sonuçlandır
office-settle-note = Önce bu ödemeyi sağlayıcının panelinde kontrol edin. Gerçekleşmiş bir iadeyi yeniden gönderirseniz misafire iki kez ödenir.
office-settle-how = Para misafire ulaştı mı?
office-settle-returned = Evet: iade edildi
office-settle-again = Hayır: yeniden gönder

## Changes

office-edit = Bilgileri düzenle
office-edit-note = Siz değiştirmezseniz belde yeni otele, saat de yeni beldeye göre ayarlanır. Otel veya saat değişirse misafire e-posta gider.
office-edit-conflict = Biri bunu az önce “{ $value }” olarak değiştirdi. Kendi değerinizi kullanmak için yeniden kaydedin.
office-move = Tarih, kişi veya fiyat değiştir
office-show-price = Fiyatı göster
office-price-now = Şimdiki fiyat
office-price-new = Yeni fiyat
office-move-suggested = Öneri: şimdiki fiyat artı tarife farkı; böylece varsa indirim korunur.
office-move-grounded = Bu misafirin sabahını biz iptal ettik; bu yüzden aynı uçuşta ücreti değişmez.
office-move-other = Başka bir seçim yap
office-move-note = Yeni fiyatın üzerinde ödenen tutar iade edilir, eksik kalan tutar bakiye olur. Misafire e-posta gider.
office-move-confirm = Değişikliği onayla
office-move-stale = Sayfayı açtığınızdan beri bu rezervasyon değişti. Yeniden onaylamadan önce kontrol edin.
office-cancel = Rezervasyonu iptal et
office-cancel-policy = Misafirin koşullarına göre şu an fiyatın %{ $percent } kadarı iade edilir; bu, ödenen tutardan { $amount } eder.
office-cancel-grounded = Bu misafirin uçuşunu biz iptal ettik; bu yüzden tamamı iade edilir.
office-cancel-late = Uçuş saati geçtiği için koşullara göre iade yoktur.
office-cancel-note = Koltuklar yeniden satışa çıkar ve misafire e-posta gider. Bu işlem geri alınamaz.

## Desk and agency bookings

office-new = Yeni rezervasyon
office-quote = Tarife fiyatı: { $total }. Boş koltuk: { $seats }.
office-agreed = Anlaşılan fiyat
office-agreed-hint = Tüm grup için. Tarife fiyatı için boş bırakın.
office-deposit = Şimdi alınan
office-deposit-hint = Kapora veya tutarın tamamı. Kalanı bakiye olur.
office-sell = Rezervasyonu onayla

## Exports

office-export = Dışa aktar
office-export-what = İçerik
office-export-bookings = Rezervasyonlar
office-export-payments = Ödemeler ve iadeler
office-export-format = Biçim
office-export-note = Rezervasyonlar uçuş gününe, ödemeler alındığı güne, iadeler kararlaştırıldığı güne göre seçilir.
office-download = İndir
office-currency = Para birimi
office-completed = Tamamlanma tarihi
office-period-backwards = Son gün ilk günden önce.
office-period-too-long = Lütfen bir seferde en fazla { $days } gün aktarın.

## Home

office-outlook = Önümüzdeki sabahlar
office-outlook-sum = { $seats } koltuktan { $taken } tanesi dolu; rezervasyon tutarı { $revenue }.
office-load = Dolu koltuk
office-revenue = Gelir
office-morning-cancelled = İptal
office-no-seats = Tarife yok
office-attention = İlgilenmeniz gerekenler
office-all-well = Bekleyen bir iş yok.
office-alert-red = { $date } için kırmızı bayrak. Henüz iptal edilmeyen rezervasyon: { $count }.
office-alert-source-unreadable = Otoritenin sayfası okunamıyor: { $error }
office-alert-source-stale = Otoritenin sayfası bir süredir okunmadı; bayraklar güncel olmayabilir.
office-alert-mismatch = { $reference } için gelen bir ödeme istediğimizle uyuşmuyor.
office-alert-refund-failed = { $reference } için { $amount } tutarındaki iade başarısız oldu.
office-alert-refund-unknown = { $reference } için { $amount } tutarındaki iadenin gerçekleşip gerçekleşmediği bilinmiyor.
office-alert-refund-by-hand = { $reference } için { $amount } tutarını elden iade edin.
office-alert-refund-overdue = { $reference } için { $amount } tutarındaki iade çok gecikti.
office-alert-unanswered = { $date } için henüz yeni tarih veya iade seçmeyen rezervasyon: { $count }.
office-alert-no-mail-server = E-posta sunucusu ayarlanmadığı için misafirlere e-posta gitmiyor. DAYBREAK_SMTP_URL değerini ayarlayıp yeniden başlatın.
office-alert-mail-late = Bir saatten uzun süredir bekleyen e-posta: { $count }. { $error }
office-alert-mail-rejected = { $recipient } adresine giden e-posta reddedildi.
office-alert-jobs = Sürekli başarısız olan arka plan işi: { $count }. { $error }
office-alert-unpriced = Önümüzdeki { $days } günde tarifesi olmayan sabah: { $count }. İlki { $date }.
office-alert-more = Buna benzer { $count } tane daha var.
