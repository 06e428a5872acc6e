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
