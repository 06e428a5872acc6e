# Model-written translation of en.ftl.

language-name = Türkçe
language-tag = tr

## Dates and amounts

format-months = Ocak, Şubat, Mart, Nisan, Mayıs, Haziran, Temmuz, Ağustos, Eylül, Ekim, Kasım, Aralık
format-weekdays = Pazartesi, Salı, Çarşamba, Perşembe, Cuma, Cumartesi, Pazar
format-short-weekdays = Pzt, Sal, Çar, Per, Cum, Cmt, Paz
format-first-weekday = monday
format-full-date = { $day } { $month } { $year } { $weekday }
format-day-and-month = { $day } { $month }
format-month-and-year = { $month } { $year }
format-money = { $symbol }{ $amount }
format-decimal-mark = { "," }
format-thousands-mark = { "." }

## Every page

nav-skip = İçeriğe geç
nav-book = Yer ayırt
nav-status = Uçuş var mı?
nav-find = Uçuşum
legal-terms = Koşullar
legal-privacy = Gizlilik
legal-data = Girdiğiniz bilgileri rezervasyonunuzu ve muhasebemizi yürütmek için saklarız. Pasaport ve kilo bilgileri uçuştan { $days } gün sonra silinir. Kart bilgileriniz ödeme kuruluşuna gider, bize hiç ulaşmaz. Bu sitede izleyici yoktur. Verilerinizin kopyasını almak veya silinmesini istemek için bize ulaşın.

## Home

home-title = Kapadokya’da gün doğumunu balonda karşılayın
home-lead = Her sabahın gerçek fiyatını görün, bir dakikada yerinizi ayırtın. Hava uçuşa izin vermezse başka bir tarih veya tam iade seçin.
home-book = Sabahınızı seçin
home-flights = Uçuşlarımız
home-see-dates = { $flight }: tarihleri görün
home-next = Önümüzdeki sabahlar
home-morning = Sabah nasıl geçer?
home-pickup = Otelden alış
home-pickup-text = Hava henüz karanlıkken sizi otelinizden alırız. Kat kat giyinin, kapalı ayakkabı tercih edin.
home-flag = Yeşil bayrak
home-flag-text = Şafakta havacılık otoritesi gökyüzünü uçuşa açar veya kapatır. Son söz pilotunuzundur.
home-flight = Uçuş
home-flight-text = Güneşle birlikte yükselir, rüzgârın götürdüğü yöne, vadilerin üzerinde süzülürsünüz.
home-landing = Kahvaltıya dönüş
home-landing-text = Ekibimiz sizi indiğiniz yerde karşılar ve otelinize bırakır.
home-contact = Bize ulaşın

## Questions and answers

questions-title = Aklınızda bulunsun
question-weather = Hava kötü olursa ne olur?
question-cancel = İptal edebilir miyim?
question-who = Kimler uçabilir?
question-pickup = Otelden ne zaman alınırım?
question-deadline = En geç ne zaman rezervasyon yapabilirim?
policy-weather = Hava nedeniyle iptal edersek ek ücret ödemeden başka bir tarih veya tam iade seçersiniz.
policy-free = Kalkıştan { $hours } saat öncesine kadar ücretsiz iptal edebilirsiniz.
policy-tier = Kalkıştan { $hours } saat öncesine kadar %{ $percent } iade alırsınız.
policy-later = Bu süreden sonra iade yapılmaz.
policy-never = İptal etmeniz hâlinde iade yapılmaz.
policy-age = Yolcular en az { $age } yaşında olmalıdır.
policy-weight = Ağırlık sınırı yolcu başına { $kg } kilogramdır.
policy-pregnancy = Hamilelik döneminde uçamazsınız.
policy-pickup = Sizi kalkıştan yaklaşık { $minutes } dakika önce otelinizden alır, kesin saati bir gün önce hatırlatırız. Otelinizi daha sonra da bildirebilirsiniz.
policy-deadline = Uçuştan önceki akşam, yerel saatle en geç { $time }.

## The booking form

book-title = Balon uçuşunuzu ayırtın
book-description = Her sabahın fiyatı ve boş koltukları. Otelden alış dâhil; hava uçuşa izin vermezse tam iade.
book-nothing-on-sale = Şu anda çevrim içi satışta uçuş yok. Lütfen bize ulaşın.
book-by-contact = Çevrim içi ödeme kullanılamıyor. Bize ulaşın, rezervasyonunuzu biz yapalım.
book-choose-flight = Uçuş seçin
book-choose-date = Bir sabah seçin
book-details = Bilgileriniz
book-fewer = Bir yolcu azalt
book-more = Bir yolcu ekle
book-update = Fiyatları güncelle
book-nearest = Yer olan en yakın sabahlar:
book-odds = { $month } ayında kaydedilen { $count } sabahta yeşil bayrak oranı %{ $percent } oldu.
book-spare = Buradaki ilk sabahınızı ayırtın, bir sabahı da yedekte tutun.
book-optional = { $label } (isteğe bağlı)
book-summary = Seçiminiz
book-no-date = Bir sabah seçin
book-party = { $flight } · { $count } yolcu
book-times = Alış { $pickup } · Gün doğumu { $sunrise }
book-continue = Devam
book-promise = Hava uçuşa izin vermezse tam iade
book-today = Bugün balonlar uçuyor mu?
price-from = en düşük { $price }
price-per-person = kişi başı
price-per-basket = sepet başına
flight-facts = { $minutes } dk · en fazla { $max } kişi
calendar-previous = Önceki ay
calendar-next = Sonraki ay
calendar-left = { $count } yer
calendar-full = dolu
calendar-cheapest = Bu ayın en düşük fiyatı
hotel-unknown = Henüz bilmiyorum

field-date = Tarih
field-passengers = Yolcu sayısı
field-flight = Uçuş
field-full_name = Ad soyad
field-email = E-posta
field-phone = Telefon
field-country = Ülke
field-pickup_hotel = Alınacağınız otel
field-special_requests = Özel istekler
hint-phone = Şoförümüzün size ulaşabilmesi için ülke koduyla yazın.
hint-pickup_hotel = Henüz belli değil mi? Boş bırakın, sonra bildirin.

problem-missing = Lütfen bu alanı doldurun.
problem-invalid = Bu alanı okuyamadık, lütfen kontrol edin.
problem-too-long = Bu metin çok uzun. Lütfen kısaltın.
problem-card = Lütfen kart numarası yazmayın. Kartınızı buraya değil, yalnızca bankanın sayfasına girersiniz.
problem-date = Lütfen bir tarih seçin.
problem-email = Lütfen tek bir adres girin, örneğin ad@example.com.
problem-phone = Lütfen tek bir numara girin, örneğin +90 500 000 00 00.
problem-number = Lütfen { $min } ile { $max } arasında bir tam sayı girin.

unavailable-past = Bu tarih geçti.
unavailable-closed = O sabahın satışları kapandı.
unavailable-no-flight = Bu uçuş o sabah satışta değil.
unavailable-party = Bu uçuş { $min }–{ $max } kişilik gruplar içindir.
unavailable-full = O sabah yeterli koltuk kalmadı.
unavailable-seats = O sabah yalnızca { $count } koltuk kaldı.

## The summary

fact-reference = Rezervasyon kodu
fact-pickup = Otelden alış saati
fact-sunrise = Gün doğumu
fact-total = Toplam
fact-paid = Ödenen
fact-balance = Kalan tutar
fact-fee = İptal ücreti
fact-refunded = İade edilen
fact-refund-coming = Yoldaki iade

summary-title = Kontrol edin ve ödeyin
summary-change = Bilgileri değiştir
summary-check-agent = İşaretli bilgileri asistanınız doldurdu. Lütfen ödemeden önce kontrol edin.
summary-accept = Ödeme yaparak koşullarımızı kabul etmiş ve gizlilik bildirimimizi okuduğunuzu onaylamış olursunuz.
summary-pay = { $total } öde
summary-bank = Ödemeyi bankanın güvenli sayfasında yaparsınız. Kartınızı hiçbir zaman görmeyiz.
summary-pending = Bankadan henüz yanıt gelmedi. Koltuklarınızı sizin için tutuyoruz; sürenin bitişi yerel saatle { $time }.
summary-check-again = Ödedim: yeniden kontrol et
summary-declined = Ödeme gerçekleşmedi, ücret alınmadı. Bilgileriniz duruyor, yeniden deneyebilirsiniz.
summary-expired = Koltuklarınız artık tutulmuyor. Bilgileriniz duruyor, yeniden deneyebilirsiniz.
summary-mismatched = Banka bu rezervasyonla eşleşmeyen bir ödeme bildirdi. Lütfen yeniden ödemeden önce bize ulaşın.
billing-title = Banka için
billing-why = Bu bilgileri ödeme kuruluşumuz istiyor. Yalnızca iletiriz, saklamayız.
billing-identity = Pasaport veya kimlik numarası
billing-street = Ev adresi
billing-city = Şehir

refused-price-changed = Fiyat değişti: önceki { $old }, şimdiki { $new }. Ücret alınmadı.
refused-tariff-changed = O sabahın fiyatı veya koltuk sayısı az önce değişti. Lütfen yeniden kontrol edin.
refused-too-many-holds = Ağınızdan yapılan birkaç ödenmemiş rezervasyon koltuk tutuyor. Lütfen birini tamamlayın, daha sonra deneyin veya bize ulaşın.
refused-bank-unreachable = Bankaya ulaşamadık, ücret alınmadı. Lütfen birazdan yeniden deneyin. Yine olmazsa bize ulaşın.
refused-no-bank = Çevrim içi ödeme kullanılamıyor.
refused-too-late-to-move = Bu rezervasyonun tarihi artık çevrim içi değiştirilemiyor. Lütfen bize ulaşın.
refused-too-late-to-cancel = Bu rezervasyon artık çevrim içi iptal edilemiyor. Lütfen bize ulaşın.
refused-refund-changed = İade tutarı artık { $refund }. İptal işlemi yapılmadı.
refused-not-active = Bu rezervasyon artık değiştirilemez.

## The guest's own page

trip-unpaid = Kontrol edin ve ödeyin
trip-confirmed = Uçuşunuz onaylandı
trip-grounded = Bu sabahki uçuş iptal edildi
trip-cancelled = Bu rezervasyon iptal edildi
trip-changed = Bu rezervasyon değişti. Son hâlini görün.
trip-saved = Kaydedildi.
trip-save = Kaydet
trip-back = Rezervasyonunuza dönün
trip-keep-link = Bu sayfanın bağlantısı rezervasyonunuzun anahtarıdır. Saklayın ve yalnızca birlikte uçacağınız kişilerle paylaşın.
trip-before = Uçuştan önce
trip-calendar = Takvime ekle
trip-payment = Ödeme
trip-plans = Plan değişikliği
trip-move-unpaid = { $date } tarihine geçiş için ödeme yapılmadığından rezervasyonunuz değişmedi.
trip-grounded-choice = Üzgünüz, o sabah uçamıyoruz. Ek ücret ödemeden başka bir tarih seçin veya tam iade alın. { $deadline } itibarıyla sizden haber almamış olursak ücretinizi iade edeceğiz.
trip-rebook = Başka bir tarih seç
trip-take-refund = Tam iade al

passengers-title = Yolcu bilgileri
passengers-progress = Bilgileri tamamlanan yolcu: { $done }/{ $count }.
passengers-why = Sigorta şirketi ve pilot, yolcu listesi için bu bilgilere ihtiyaç duyar. Bir kısmını kaydedip sonra devam edebilirsiniz. Bilgileri uçuştan { $days } gün sonra sileriz.
passengers-number = { $number }. yolcu
passengers-name = Ad soyad (pasaporttaki gibi)
passengers-nationality = Uyruk
passengers-born = Doğum tarihi
passengers-passport = Pasaport veya kimlik numarası
passengers-weight = Ağırlık (kg)

move-title = Tarihi değiştirin
move-intro = Rezervasyonunuz { $date } günü için. Her sabah için ödeyeceğiniz veya geri alacağınız farkı görebilirsiniz.
move-from = Mevcut tarih
move-to = Yeni tarih
move-dearer = Yeni tarih { $amount } daha pahalı. Fark ödendiğinde rezervasyonunuz taşınır.
move-cheaper = Yeni tarih { $amount } daha uygun. Yeni fiyatın üzerinde ödediğiniz tutar size iade edilir.
move-same = Ödenecek fark yok.
move-confirm = Rezervasyonumu taşı

cancel-title = Rezervasyonu iptal edin
cancel-refund = İade edilecek tutar
cancel-final = Koltuklarınız yeniden satışa açılır ve bu işlem geri alınamaz. İade varsa ödeme yaptığınız yöntemle yapılır.
cancel-confirm = Evet, rezervasyonumu iptal et

receipt-title = Makbuz
receipt-amount = Tutar
receipt-card = Kart
receipt-cash = Nakit
receipt-transfer = Havale/EFT
receipt-not-invoice = Bu belge bir ödeme kaydıdır, fatura yerine geçmez.

find-intro = Rezervasyonda kullandığınız e-posta adresini girin, bağlantınızı yeniden gönderelim.
find-send = Bağlantımı gönder
find-sent = Bu adrese ait bir rezervasyon varsa bağlantısı yolda.

## Flight status

status-title = Balonlar uçuyor mu?
status-description = Kapadokya’nın her balon sektörü için havacılık otoritesinin bugünkü ve yarınki bayrağı ile geçmiş sabahların kaydı.
status-explained = Sivil havacılık otoritesi her sabah her sektör için bir bayrak belirler. Yeşil kalkışa izin verir, karar yine pilotundur. Sarı ve kırmızıda kalkış yasaktır. Tüm saatler yereldir.
status-today = Bugün: { $date }
status-tomorrow = Yarın: { $date }
status-sun = Gün doğumu { $sunrise } · Gün batımı { $sunset }
status-sector = Sektör { $sector }
status-issued = Yayın: { $time }
status-valid = Geçerlilik: { $from }–{ $until }
status-now = Şu an: { $flag }
status-was-green = Yeşildi
status-waiting = Bayrak genellikle gün doğumundan kısa süre önce belli olur.
status-no-record = O sabaha ait kaydımız yok.
status-stale = Otoritenin sayfasını şu anda okuyamıyoruz; bayraklar değişmiş olabilir.
status-last-read = Otoriteden son okuma: { $time }
source-staff = Personelimiz girdi
source-sample = Örnek bülten
sector-A = Avanos
sector-B = Göreme, Çavuşin, Uçhisar, Ortahisar, Ürgüp
sector-C = Mustafapaşa
flag-green = Yeşil: açık
flag-yellow = Sarı: beklemede
flag-red = Kırmızı: kapalı
flag-undecided = Bayrak yok
headline-open = Evet: tüm sektörler kalkışa açık.
headline-partly-open = Kısmen: bazı sektörler kalkışa açık.
headline-will-open = Bayrak yeşil, uçuş saatleri henüz başlamadı.
headline-was-open = Sabah bayrak yeşildi, uçuşlar sona erdi.
headline-on-hold = Şimdilik hayır: kalkışlar bekletiliyor.
headline-closed = Hayır: otorite sabahı uçuşa kapattı.
headline-undecided = Henüz belli değil: sabahın bayrağı açıklanmadı.
headline-unknown = Şu anda bilgi veremiyoruz.
decision-flew = O sabah uçtuk.
decision-partly = O sabah bazı uçuşlarımızı iptal ettik.
decision-cancelled = O sabah uçuşlarımızı iptal ettik.
history-title = Geçmiş sabahlar
history-look-up = Bir sabahı sorgulayın
history-show = Göster
history-flew = Uçtuk
history-cancelled = İptal ettik
history-odds = Aylara göre yeşil bayraklı sabahlar
history-odds-note = Kaydedilen sabahlar içinde en az bir sektörün yeşil olduğu sabahların oranı.
history-share = %{ $percent } ({ $green }/{ $count })
history-empty = Henüz kaydedilmiş bir sabah yok.

## Agents

agent-filled = Asistanınız şunları doldurdu: { $fields }. Hiçbir şey gönderilmedi.
agent-filled-this = Asistanınız doldurdu
agent-undo = Geri al
agent-activity = Asistanınızın yaptıkları ({ $count })
agent-asked = Sorduğu
agent-answered = Sayfanın yanıtı
agent-reporting = Bir yapay zekâ asistanı bu sayfanın araçlarını kullanırsa çağrıyı sayarız: araç, sonucu, tarih, kişi sayısı ve doldurulan alanların adları. Bu kayıt anonimdir ve yazılanları asla içermez.
agents-title = Yapay zekâ asistanları için
agents-intro = Tarayıcınızdaki bir asistan burada fiyatlara ve bayraklara bakabilir, rezervasyon formunu doldurabilir. Formu gönderemez, ödeme veya iptal yapamaz. Tam olarak ne gördüğünü öğrenmek için bir aracı çalıştırın.
agents-doors = Tarayıcı dışındaki asistanlar aynı yanıtları buradan alır:
agents-reads = Yalnızca okur.
agents-fills = Görebildiğiniz alanları doldurur, ancak gönderemez.
agents-run = Çalıştır
agents-on-page = Bu araç yalnızca kendi sayfasında, tarayıcınızda bulunur.

## Errors

error-home = Ana sayfaya git
error-not-found = Bu sayfayı bulamadık
error-not-found-text = Bağlantı eksik olabilir. Rezervasyonunuzun bağlantısıysa “Uçuşum” sayfasından yeniden isteyebilirsiniz.
error-forbidden = Bu işleme izin verilmiyor
error-forbidden-text = Form başka bir siteden geldi veya hesabınızın bu işlem için yetkisi yok. Hiçbir şey değişmedi.
error-too-large = Gönderilen içerik çok büyük
error-too-large-text = Gönderdiğiniz içerik boyut sınırımızı aşıyor. Geri dönün, küçültüp yeniden deneyin.
error-too-many = Lütfen biraz bekleyin
error-too-many-text = Ağınızdan çok sayıda istek alıyoruz. Birkaç saniye bekleyip yeniden deneyin.
error-unavailable = Birazdan buradayız
error-unavailable-text = Kayıtlarımıza şu anda ulaşamıyoruz. Rezervasyonlar ve ödemeler güvende. Lütfen birazdan yeniden deneyin.
error-server = Bizden kaynaklanan bir sorun oluştu
error-server-text = Lütfen yeniden deneyin. Ödeme yapıyorduysanız tekrar ödemeden önce rezervasyon sayfanızı açın.
error-request = Bu isteği okuyamadık
error-request-text = Geri dönün, sayfayı yenileyip tekrar deneyin.

## Mail

mail-greeting = Merhaba { $name },
mail-action-open = Rezervasyonunuzu açın
mail-action-choose = Yeni bir tarih veya iade seçin
mail-hotel-wanted = Otelinizi henüz bilmiyoruz. Lütfen sizi nereden alacağımızı bildirin.
mail-confirmed-subject = { $date } günkü balon uçuşunuz onaylandı
mail-confirmed-body = Rezervasyonunuz için teşekkür ederiz. Rezervasyon sayfanızdan yolcu bilgilerini ekleyebilir, sabahın bayrağını izleyebilir ve planınızı değiştirebilirsiniz.
mail-reminder-subject = Yarın otelden alış saatiniz: { $time }
mail-reminder-body = Lütfen saat { $time } itibarıyla otelinizin resepsiyonunda hazır olun. Kat kat giyinin ve pasaportunuzu yanınıza alın. Balonların uçup uçamayacağına otorite şafakta karar verir.
mail-changed-subject = Rezervasyonunuz değişti
mail-changed-body = Rezervasyonunuzun son hâli şöyle.
mail-pickup-subject = { $date } günü otelden alış saatiniz: { $time }
mail-pickup-body = Otelden alış bilginiz değişti. Lütfen saat { $time } itibarıyla otelinizin resepsiyonunda hazır olun.
mail-cancelled-subject = Rezervasyonunuz iptal edildi
mail-cancelled-body = { $date } günkü rezervasyonunuz iptal edildi.
mail-cancelled-refund = { $amount } tutarını ödeme yaptığınız yöntemle iade ediyoruz. Gönderildiğinde size yeniden yazacağız.
mail-refunded-subject = { $amount } iade edildi
mail-refunded-body = { $amount } tutarındaki iadenizi gönderdik. İadenin kartınıza yansıması on iş gününü bulabilir.
mail-grounded-subject = { $date } günkü uçuşunuz iptal edildi
mail-grounded-body = Üzgünüz, o sabah uçamıyoruz. Ek ücret ödemeden başka bir tarih seçin veya tam iade alın. { $deadline } itibarıyla sizden haber almamış olursak ücretinizi iade edeceğiz.
mail-too-late-subject = Koltuklarınızı tutamadık
mail-too-late-body = Üzgünüz, ödemeniz bize ulaştığında koltuklar artık müsait değildi. { $amount } tutarının tamamını iade ediyoruz.
mail-link-subject = { $date } günkü rezervasyonunuz
mail-link-body = Rezervasyonunuzun bağlantısı burada. Siz istemediyseniz bu e-postayı dikkate almayabilirsiniz.
mail-payment-link-subject = Balon uçuşunuz için ödenecek tutar: { $amount }
mail-payment-link-body = Kalan { $amount } tutarını rezervasyon sayfanızdan kartla ödeyebilirsiniz.
mail-details-subject = Yolcu bilgilerinize ihtiyacımız var
mail-details-body = { $date } günkü uçuşunuzdan önce lütfen her yolcunun adını, uyruğunu, doğum tarihini, pasaport numarasını ve kilosunu rezervasyon sayfanıza ekleyin.

## The demo

demo-banner = Demo: uçuşlar, fiyatlar ve bayraklar örnektir; gerçek ödeme alınmaz.
demo-outbox = Giden kutusu
demo-outbox-intro = Demo e-posta göndermez. Göndereceği iletiler, en yeniden başlayarak burada.
demo-bank = Deneme bankası
demo-bank-intro = Bu sayfa bankanın kendi sayfasının yerini tutar. Kart gerekmez, para çekilmez.
demo-approve = Onayla
demo-decline = Reddet
