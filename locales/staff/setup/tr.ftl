## The checklist

setup-checklist = Satışa hazırlık: { $done }/{ $count }
setup-step-business = İşletme adını ve iletişim bilgilerini girin
setup-step-flight = Bir uçuş ekleyin
setup-step-tariffs = Fiyatları ve koltukları belirleyin
setup-step-terms = Koşullarınızı yazın
setup-step-privacy = Gizlilik bildiriminizi yazın
setup-step-provider = Bir ödeme sağlayıcısı bağlayın
setup-step-mail = Bir e-posta sunucusu bağlayın
setup-step-sale = İlk satışınızı yapın
setup-step-done = Tamam
setup-step-for-owner = İşletme sahibi yapar
setup-step-environment = Sunucuda { $names } ayarını yapıp sunucuyu yeniden başlatın.

## Shared by these forms

setup-other-languages = Diğer diller ({ $written }/{ $count } yazıldı)
setup-falls-back = Boş bırakılan dilde misafirler İngilizce metni görür.
setup-pickups-kept = Mevcut rezervasyonların otelden alış saati değişmez. Günlük listeden değiştirebilirsiniz.
setup-delete-prices = Bugünden sonraki tarifeleri sil. Yenilerini gireceğim.
setup-refused-future-prices = Bu değişiklik mevcut fiyatların anlamını değiştirir (bugünden sonraki tarife sayısı: { $count }). Hiçbir şey kaydedilmedi. Devam etmek için gerekirse tarifeleri dışa aktarın, ardından silmek için aşağıdaki kutuyu işaretleyin.
setup-refused-live-bookings = Mevcut fiyatlarla yapılmış, henüz uçmamış ya da ödemesi süren rezervasyonlar varken bu değiştirilemez (şu an: { $count }). Hiçbir şey kaydedilmedi.

## Flights

setup-no-flights = Henüz uçuş yok.
setup-flights-note = Misafirler uçuşları bu sırayla görür. Satıştan kaldırılan uçuş sitede görünmez; rezervasyonları ve tarifeleri kalır.
setup-add-flight = Uçuş ekle
setup-move-up = Yukarı taşı
setup-retire = Satıştan kaldır
setup-restore = Satışa geri al
setup-retired = Satış dışı
setup-name-in = Ad ({ $language })
setup-description-in = Açıklama ({ $language })
setup-code = Kod
setup-code-hint = Bağlantılar ve tarife dosyaları içindir. Boş bırakılırsa addan türetilir. İlk satıştan sonra değişmez.
setup-pricing = Fiyatlandırma
setup-pricing-hint = İlk satıştan sonra değişmez.
setup-duration = Uçuş süresi (dakika)
setup-wave = Sorti
setup-first-wave = Birinci, gün doğumunda
setup-second-wave = İkinci, gün doğumundan sonra
setup-sector = Kalkış sektörü
setup-min-party = En küçük grup
setup-max-party = En büyük grup
setup-problem-code = Harfle başlayan, en fazla { $most } harf, rakam ve tireden oluşan bir kod girin.
setup-refused-code-taken = “{ $code }” kodu başka bir uçuşa ait. Lütfen başka bir kod seçin.
setup-refused-flight-sold = Bu uçuş satıldığı için kodu ve fiyatlandırma türü değiştirilemez. Satıştan kaldırıp yeni bir uçuş ekleyin.

## Towns and hotels

setup-towns = Beldeler ve oteller
setup-towns-note = Rezervasyon formu bu otelleri önerir; alış saatini otelin beldesi belirler. Diğer otellerden alış, kalkıştan { $minutes } dakika öncedir.
setup-add-town = Belde ekle
setup-delete-town = Bu beldeyi sil
setup-town = Belde
setup-lead = Alıştan kalkışa süre (dakika)
setup-hotels = Oteller
setup-hotels-hint = Her satıra bir otel; liste yapıştırabilirsiniz. Yalnızca büyük-küçük harfi ya da aksanı farklı olan adlar bir kez kaydedilir.
setup-problem-hotel = { $line }. satır tek bir otel adı değil. Her satıra, başka sütun olmadan tek bir ad yazın.
setup-problem-too-many-hotels = Bir beldede en fazla { $most } otel listelenebilir.
setup-refused-town-exists = { $town } zaten listede.
setup-refused-hotel-elsewhere = “{ $hotel }” zaten { $town } listesinde. Önce oradan çıkarın ya da adına beldeyi ekleyin.
setup-refused-hotels-changed = Siz sayfayı açtıktan sonra bu beldenin otelleri değiştirildi, bu yüzden hiçbir şey kaydedilmedi. Eklediklerinizi kopyalayıp beldeyi yeniden açın.
setup-refused-town-has-hotels = Bu beldede hâlâ oteller var. Silmeden önce listeyi boşaltıp kaydedin.
setup-refused-town-has-pickups = Bu beldeden alınacak misafirler var (rezervasyon sayısı: { $count }), bu yüzden henüz silinemez.

## Settings

setup-business = İşletme
setup-business-name = Misafirlerin gördüğü ad
setup-colour = Renk
setup-colour-hint = Bağlantılar ve düğmeler için, örneğin #1F5C8B. Varsayılan renk için boş bırakın.
setup-email-hint = Misafirlerin yanıtları buraya gelir.
setup-phone-hint = + ve ülke koduyla başlarsanız misafirler WhatsApp bağlantısı da görür.
setup-address = Adres
setup-problem-colour = Lütfen #1F5C8B gibi bir renk girin.
setup-problem-pale = Bu renk sayfada okunamayacak kadar açık: kontrastı 4,5:1’in altında. Lütfen daha koyu bir ton seçin.

setup-place = Konum ve para birimi
setup-currency = Para birimi
setup-currency-hint = Fiyatlar hiçbir zaman çevrilmez. Geçmiş rezervasyonlar kendi para biriminde kalır.
setup-timezone = Saat dilimi
setup-latitude = Enlem
setup-longitude = Boylam
setup-place-note = Gün doğumu, kalkış ve alış saatleri bunlardan hesaplanır. Kayıtlı değerlere göre bugün gün doğumu: { $time }. Mevcut rezervasyonların alış saati değişmez.
setup-problem-degrees = Lütfen -{ $most } ile { $most } arasında ondalık derece girin, örneğin 38,6431.
setup-problem-sunrise = Saat dilimi ile koordinatlar uyuşmuyor: mart ayında gün doğumu { $time } olurdu.

setup-sales = Satış
setup-cut-off = Çevrim içi satışın kapanış saati
setup-cut-off-hint = Uçuştan bir gün önce.
setup-hold = Ödeme süresi (dakika)
setup-hold-hint = Misafir ödeme yaparken koltuklar bu süre boyunca tutulur.
setup-default-lead = Listede olmayan oteller için alıştan kalkışa süre (dakika)
setup-second-wave-after = Gün doğumundan ikinci sortiye süre (dakika)
setup-min-age = En küçük yaş
setup-max-weight = Kilo sınırı (kg)
setup-max-weight-hint = Yolcu başına. Sınır yoksa boş bırakın.
setup-pregnant = Hamile yolcular uçabilir

setup-cancellation = İptal
setup-guests-read = Misafirlerin şu an gördüğü metin: { $policy }
setup-tiers-note = Kalkıştan en az bu kadar saat önce iptal eden misafire bu oran iade edilir. Son kademeden sonra iade yoktur. Mevcut rezervasyonlar satıldıkları kademeleri korur.
setup-tier = { $number }. kademe
setup-tier-hours = Kaç saat önce
setup-tier-percent = İade (%)
setup-answer-within = İptal edilen sabah için yanıt süresi (saat)
setup-answer-within-hint = Bu sürede yeni tarih seçmeyen misafire iade yapılır.
setup-problem-same-hours = İki kademenin saati aynı ({ $hours }). Lütfen birini bırakın.
setup-problem-refund-grows = İade, uçuş yaklaştıkça artamaz: { $later } saat kademesi, { $earlier } saat kademesinden fazlasını veriyor.

setup-text-in = Metin ({ $language })
setup-terms-note = Düz metin; paragraflar arasında bir boş satır bırakın. Site, yolcu ve iptal kurallarınızı altına ekler.
setup-problem-long-text = { $language } metni { $most } karakterden uzun. Lütfen kısaltın.
setup-erase-after = Yolcu bilgilerini saklama süresi (gün)
setup-erase-after-hint = Uçuştan itibaren sayılır. Ardından pasaport ve kilo bilgileri, geçmiş uçuşlar dahil, kalıcı olarak silinir.
setup-reporting = Rezervasyon yapılmasa da asistan çağrılarını say
setup-reporting-hint = Anonimdir: araç, sonuç, tarih, kişi sayısı ve alan adları. Açık olduğu sürece site bunu misafirlere bildirir.

## Photos

setup-photos = Fotoğraflar
setup-photo-place = Kullanılacağı yer
setup-photo-place-hint = Yeni logo ya da uçuş fotoğrafı eskisinin yerini alır.
setup-photo-home = Ana sayfa
setup-photo-logo = Logo
setup-photo-flight = Uçuş: { $flight }
setup-caption = Fotoğraf açıklaması
setup-caption-hint = Göremeyen misafirler için fotoğrafta ne olduğunu yazın. Logo için gerekmez.
setup-file = Dosya
setup-file-hint = JPEG, PNG veya WebP, en fazla { $most } MB.
setup-upload = Yükle
setup-delete-photo = Sil
setup-problem-no-file = Lütfen bir dosya seçin.
setup-problem-large-file = Bu dosya { $most } MB’tan büyük. Lütfen daha küçük bir dosya seçin.
setup-refused-photo-format = Bu bir JPEG, PNG veya WebP görseli değil. HEIC, SVG veya PDF dosyalarını önce bu biçimlerden birinde kaydedin.
setup-refused-photo-pixels = Bu görselin piksel sayısı çok fazla. Lütfen daha küçük boyutta kaydedin.
setup-refused-photo-damaged = Bu görsel bozuk ya da eksik. Lütfen yeniden kaydedin.
setup-refused-too-many-photos = Ana sayfaya en fazla { $most } fotoğraf eklenebilir. Lütfen önce birini silin.

## A guest's data

setup-guests = Misafir verileri
setup-guests-note = Verilerinin kopyasını ya da silinmesini isteyen misafirler içindir. Önce isteyenin misafirin kendisi olduğundan emin olun.
setup-who = E-posta, telefon veya rezervasyon kodu
setup-find = Bul
setup-found-many = Bunlar son { $most } rezervasyon; daha fazlası olabilir. Daha eskisi için rezervasyon koduyla arayın.
setup-erasure-note = Başkasına ait rezervasyonların işaretini kaldırın. Silme işlemi adları, iletişim bilgilerini, otelleri, istekleri, yolcu bilgilerini ve e-postaları kaldırır; misafirin bağlantısı geçersiz olur. Kodlar, tarihler ve tutarlar kalır.
setup-understood = Silme işleminin geri alınamayacağını anlıyorum
setup-password = Şifreniz
setup-export = JSON olarak dışa aktar
setup-erase = Kalıcı olarak sil
setup-erased = Misafirin verileri silindi.
setup-obstacle-upcoming = Henüz uçmadı
setup-obstacle-grounded = Tarih ya da iade seçecek
setup-obstacle-bank = Ödeme sonuçlanmadı
setup-obstacle-refund = İade bekliyor
setup-problem-nobody = Bu adres, numara veya kodla bir rezervasyon yok.
setup-problem-none-ticked = Lütfen en az bir rezervasyon işaretleyin.
setup-problem-not-understood = Silmek için bu kutuyu işaretleyin.
setup-refused-erasure = { $reference } rezervasyonu, yanında belirtilen nedenle henüz tamamlanmadı. Hiçbir şey silinmedi.

## Agents

setup-last-days = Son { $days } gün
setup-as-reported = Ajanlar, misafir adına sitenin araçlarını kullanan yapay zekâ asistanlarıdır. Buradaki her şey misafirlerin tarayıcılarının bildirdiği gibidir; kanıt değil, ipucudur. API ve MCP çağrıları sayılmaz.
setup-share-title = Ajanla yapılan onaylı web rezervasyonları
setup-share = %{ $percent } ({ $part }/{ $count })
setup-no-web-bookings = Bu dönemde onaylanan web rezervasyonu yok.
setup-with-bookings = Rezervasyonla gelen çağrılar
setup-with-bookings-note = Misafir rezervasyon formunu gönderdiğinde iletilir; ödeme yapması gerekmez.
setup-anonymous = Anonim bildirimler
setup-anonymous-note = Rezervasyonla sonuçlanan çağrı iki listede de sayılır; bu yüzden listeleri toplamayın.
setup-anonymous-off = Bildirim kapalı. İşletme sahibi Ayarlar’daki Gizlilik sekmesinden açabilir.
setup-no-calls = Bu dönemde çağrı yok.
setup-tool = Araç
setup-calls = Çağrı
setup-refused = Reddedilen
setup-unsold = En çok sorulup satılamayan tarihler
setup-too-few-seats = Koltuk yetersiz
setup-not-on-sale = Satışta değil

## The audit log

action-settings-changed = Ayarlar değiştirildi
action-future-prices-deleted = İleri tarihli tarifeler silindi
action-flight-added = Uçuş eklendi
action-flight-edited = Uçuş düzenlendi
action-flight-retired = Uçuş satıştan kaldırıldı
action-flight-restored = Uçuş satışa geri alındı
action-flights-reordered = Uçuş sırası değiştirildi
action-town-added = Belde eklendi
action-town-edited = Belde düzenlendi
action-town-deleted = Belde silindi
action-hotels-changed = Oteller değiştirildi
action-photo-added = Fotoğraf eklendi
action-photo-captioned = Fotoğraf açıklaması değiştirildi
action-photo-deleted = Fotoğraf silindi
action-guest-exported = Misafir verileri dışa aktarıldı
action-guest-erased = Misafir verileri silindi
