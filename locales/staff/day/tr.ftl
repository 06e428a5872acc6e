## The day sheet

day-tab-balloons = Balonlar
day-tab-pickups = Otelden alış
day-tab-manifest = Yolcu listeleri
day-tab-cancel = Uçuşları iptal et
day-tab-board = Uçuşu iptal olanlar
day-red = Şu uçuşlar için bayrak kırmızı: { $flights }. Bu uçuşlar henüz iptal edilmedi.
day-red-review = İncele ve iptal et
day-red-crew = İptal kararını ofis verir.
day-nobody = Bu sabah uçacak kimse yok.
day-flight-facts = { $time } · { $count } yolcu
day-cancelled = İptal edildi
day-flown = Uçtu
day-mark-flown = Uçtu olarak işaretle
day-undo = Geri al
day-check-in = Geldi
day-checked-in = Giriş yapıldı
day-no-show = Gelmedi
day-no-balloon = Balon atanmadı
day-no-vehicle = Araç atanmadı
day-balloon-for = { $name } için balon
day-vehicle-for = { $name } için araç
day-place = Ata
day-suggest = Otomatik ata
day-suggest-hint = Sığan her grubu yerleştirir, kimsenin yerini değiştirmez.
day-fleet-empty = Hizmette olan yok. Ofis bunları filoya ekleyebilir.
day-second-wave = { $name }, ikinci tur
day-seats = { $taken }/{ $seats } koltuk
day-overload-out-of-service = { $name } hizmet dışı.
day-overload-private = { $name } bu grupları birlikte alamaz: özel uçuşta sepet paylaşılmaz.
day-overload-flights = { $name } bu grupları birlikte alamaz: rezervasyonları farklı uçuşlar için.
day-overload-seats = { $name } için yolcu sayısı fazla: { $seats } koltuğu var.
day-overload-weight = { $name } için yük fazla. Kilolar yolcu listelerinde yazıyor.
day-refused-not-on-sheet = Bu rezervasyon artık bu sabahın listesinde değil. Hiçbir şey değiştirilmedi.
day-refused-future = O sabah henüz gelmedi.
day-refused-cancelled = Bu uçuş iptal edildi.
day-missing = Eksik yolcu bilgileri
day-remind = Hatırlatma gönder
day-reminded = Son hatırlatma: { $time }.
day-no-email = E-posta yok
day-no-phone = Telefon yok

## Pickups and manifests

day-no-town = Belde bilinmiyor
day-no-hotel = Otel bilinmiyor
day-collect = Tahsil edilecek: { $amount }
day-collect-total = Tahsil edilecek toplam nakit: { $amount }
day-change = Araç ve saat
day-time-mailed = Yeni saat misafire e-postayla bildirilir.
day-time-call = E-posta gitmeyecek: misafire kendiniz haber verin.
day-party-of = ({ $name } grubu)
day-weight = Yolcuların ağırlığı { $kg } kg, sınır { $most } kg.
day-assumed = Kilo bildirilmediği için { $kg } kg varsayıldı.
day-signature = Pilotun adı ve imzası

## Cancelling

day-cancel-choose = Hangi uçuşlar iptal edilecek?
day-cancel-review = Etkilenenleri gör
day-cancel-nothing = Bu sabah iptal edilecek uçuş kalmadı.
day-cancel-none-chosen = Henüz iptal edilmemiş ve uçmamış en az bir uçuş seçin.
day-cancel-title = İptal etmeden önce
day-cancel-flights = Uçuşlar
day-cancel-bookings = Rezervasyonlar
day-cancel-by-card = Karta iade, en fazla
day-cancel-by-hand = Elden iade, en fazla
day-cancel-holds = Durdurulacak ödemeler
day-cancel-mails = E-postayla bildirilecekler
day-cancel-calls = E-postası yok: aranacaklar
day-cancel-explained = Satışlar hemen kapanır. Her misafir ek ücretsiz başka bir tarih ya da tam iade seçer; { $hours } saat içinde yanıt vermeyenin ücreti iade edilir. Bu işlem geri alınamaz.
day-cancel-confirm = İptal et ve misafirlere bildir
day-cancel-back = Başka uçuşlar seç

## The board

day-board-queued = Uçuşlar iptal edildi. Bildirim sırası bekleyen misafir: { $count }.
day-board-refresh = Yenile
day-board-empty = Bu sabah uçuşu iptal edilen misafir yok.
day-board-attention = İşlem bekleyen
day-board-silent = Henüz yanıt yok
day-board-rebooked = Tarih değiştiren
day-board-refunded = İadeler
day-board-refund-at = Otomatik iade: { $time }
day-board-rebooked-to = Yeni tarih: { $date }
day-board-nothing-paid = İptal edildi, iade edilecek tutar yok
day-board-called = Haber verdim
day-board-rebook = Tarih değiştir
day-board-refund = İade et
day-board-settle = İadeyi sonuçlandır
day-refund-done = { $amount } iade edildi
day-refund-going = { $amount } iadesi yolda
day-refund-failed = { $amount } iadesi başarısız
day-refund-unknown = { $amount } iadesi: ödeme kuruluşundan kontrol edin
day-refund-by-hand = { $amount } elden iade edilecek
day-told-by-staff = Personel haber verdi
day-told-by-mail = E-posta gönderildi
day-told-waiting = E-posta gönderilmek üzere
day-told-failed = E-posta iletilemedi
day-told-call = { $why }: misafiri arayın

## The fleet

fleet-title = Filo
fleet-balloons = Balonlar
fleet-vehicles = Araçlar
fleet-balloon-hint = Ağırlık sınırı tüm yolcuların toplamı içindir. Kilosunu bildirmeyen yolcu { $kg } kg sayılır. Son söz pilotun yük hesabınındır.
fleet-vehicle-hint = Yalnızca yolcu koltuklarını sayın. Her araç her tur için bir sefer yapar.
fleet-name = Ad
fleet-seats = Koltuk
fleet-max_load_kg = Ağırlık sınırı (kg)
fleet-out_of_service = Hizmet dışı
fleet-add = Ekle
fleet-name-taken = { $name } adı zaten kullanılıyor.

## Flags

flags-source = Otoritenin sayfası
flags-source-off = Okunmuyor
flags-source-off-hint = Sunucuyu yöneten kişi bunu DAYBREAK_STATUS_URL ile açabilir. O zamana kadar bültenleri elle girin.
flags-source-stale = Okunamıyor: bayraklar güncel olmayabilir
flags-source-missed = Son okuma başarısız oldu
flags-source-starting = İlk okuma bekleniyor
flags-source-well = Güncel
flags-last-read = Son okuma
flags-last-error = Sorun
flags-enter = Bülten girin
flags-enter-hint = Misafirler bülteni hemen, personelin girdiği belirtilerek görür. Sonraki bülten bunun yerini alır. Saatler yereldir; otoritenin sayfası UTC gösterir.
flags-flag = Bayrak
flags-sectors = Sektörler
flags-from = Başlangıç
flags-from-hint = Boş bırakılırsa gün doğumundan yarım saat önce.
flags-until = Bitiş
flags-until-hint = Boş bırakılırsa gün doğumundan 3,5 saat sonra; kırmızıda gün batımı.
flags-note = Not
flags-note-hint = İsteğe bağlı. Misafirler okuyabilir.
flags-publish = Yayımla
flags-choose = Bir bayrak ve en az bir sektör seçin.
flags-date-far = Bugüne en fazla { $days } gün uzaklıkta bir tarih seçin.
flags-until-early = Bitiş, başlangıç saatinden ({ $from }) sonra olmalı.

## The audit log

action-balloon-saved = Balon kaydedildi
action-vehicle-saved = Araç kaydedildi
action-party-placed = Balon veya araç atandı
action-attendance-recorded = Katılım kaydedildi
action-booking-flown = Uçtu
action-flight-flown = Uçuş yapıldı olarak işaretlendi
action-flight-not-flown = Uçuşun yapıldı işareti kaldırıldı
action-guest-called = İptali misafire personel bildirdi
