# Model-written translation of en.ftl.

menu = Menü
menu-home = Ana sayfa
menu-day = Günlük liste
menu-bookings = Rezervasyonlar
menu-tariffs = Tarifeler
menu-status = Bayraklar
menu-flights = Uçuşlar
menu-agents = Asistanlar
menu-settings = Ayarlar
menu-staff = Personel
menu-audit = İşlem kaydı
menu-account = Hesabım
menu-sign-out = Çıkış yap
menu-demo = demo

password-again = Parolanız (bu işlem para hareketi içerir)
password-needed = Lütfen parolanızı girin.
problem-amount = Lütfen binlik ayırıcı kullanmadan 249 veya 1450,50 gibi bir tutar girin.
problem-time = Lütfen 05:30 gibi bir saat girin.

refused-wrong-password = Parolanız yanlış.
refused-changed-meanwhile = Siz sayfayı açtıktan sonra biri değişiklik yaptı. Başka bir sekmede kontrol edin; yeniden kaydederseniz onun değişikliği silinir.
refused-forged = İmza geçersiz.
refused-amount-out-of-range = Tutar sıfırdan büyük ve en fazla { $most } olmalıdır.
refused-money-moved = Siz sayfayı açtıktan sonra bu rezervasyonda para hareketi oldu: ödenen tutar artık { $paid }. Hiçbir şey değiştirilmedi.
refused-refund-not-waiting = Bu iade zaten işleme alınmış.
refused-no-email = Bu rezervasyonda e-posta adresi yok.
refused-nothing-due = Bu rezervasyonda ödenecek tutar yok.

stale-alert-subject = Otoritenin sayfası okunamıyor
stale-alert-body = Art arda üç okuma başarısız oldu; bu yüzden misafirlere bayrakların güncel olmayabileceği bildiriliyor. Sayfa düzelene kadar bültenleri elle girebilirsiniz.
stale-alert-action = Bülten gir

trial-unreadable = Bir origin trial belirteci okunamıyor; tarayıcılar onu yok sayıyor.
trial-other-origin = Bir origin trial belirteci { $origin } için alınmış; tarayıcılar onu burada yok sayıyor.
trial-expired = Bir origin trial belirtecinin süresi { $date } tarihinde doldu.
trial-expiring = Bir origin trial belirtecinin süresi { $date } tarihinde dolacak.

## The audit log

action-booking-confirmed = Rezervasyon onaylandı
action-booking-moved = Rezervasyon taşındı
action-booking-changed = Kişi sayısı veya fiyat değişti
action-booking-edited = Bilgiler düzenlendi
action-booking-cancelled = Rezervasyon iptal edildi
action-booking-grounded = Sabah iptal edildi, misafirden seçim istendi
action-booking-refunded-in-part = Kısmi iade yapıldı
action-paid-too-late = Koltuklar tükendikten sonra ödendi
action-passengers-saved = Yolcu bilgileri kaydedildi
action-payment-received = Ödeme alındı
action-payment-mismatched = Ödeme eşleşmedi
action-payment-dismissed = Eşleşmeyen ödeme çözüldü
action-refund-owed = İade borcu oluştu
action-refund-updated = İade güncellendi
action-mail-requested = İstek üzerine e-posta gönderildi
action-morning-cancelled = Sabah iptal edildi
action-bulletin-entered = Bülten girildi
