## Signing in

sign-in-title = Personel girişi
sign-in-submit = Giriş yap
sign-in-password = Şifre
sign-in-code = Doğrulama uygulamanızdaki kod
sign-in-code-hint = Yalnızca iki adımlı girişi açtıysanız.
sign-in-forgot = Şifrenizi mi unuttunuz?
sign-in-forgot-intro = Adresinizi girin, yeni bir şifre seçmeniz için size bağlantı gönderelim.
sign-in-forgot-send = Bağlantıyı gönder
sign-in-forgot-sent = Bu adresin bir hesabı varsa bağlantı yolda. Bir saat geçerlidir.
sign-in-forgot-no-mail = Bu site e-posta göndermiyor. Yeni şifre seçmek için işletme sahibinden bağlantı isteyin. İşletme sahibi sizseniz sunucuda şunu çalıştırın:
sign-in-back = Girişe dön
sign-in-choose = Bir şifre seçin
sign-in-choose-submit = Kaydet ve giriş yap
sign-in-new-password = Yeni şifre
sign-in-new-password-hint = Herhangi türden { $min } ile { $max } arası karakter. Birbiriyle ilgisiz birkaç kelime iyi olur.
sign-in-repeat-password = Yeni şifre (tekrar)
sign-in-password-length = Şifre { $min } ile { $max } karakter arasında olmalıdır.
sign-in-passwords-differ = İki şifre birbirinden farklı. Lütfen yeniden yazın.
sign-in-link-dead = Bu bağlantı artık çalışmıyor
sign-in-link-dead-why = Kullanılmış, yenisiyle değiştirilmiş ya da süresi dolmuş. Yenisini isteyin.
sign-in-wrong = E-posta veya şifre yanlış.
sign-in-code-needed = Bu hesap iki adımlı giriş kullanıyor. Lütfen formu uygulamanızdaki kodla birlikte yeniden doldurun.
sign-in-code-wrong = Bu kod yanlış ya da daha önce kullanılmış. Lütfen uygulamanızın göstereceği bir sonraki kodu deneyin.
sign-in-too-many = Çok fazla deneme yapıldı. Lütfen { $minutes } dakika sonra yeniden deneyin.

## One's own account

account-language = Dil
account-language-label = Personel sayfalarının dili
account-your-password = Şifreniz
account-present-password = Mevcut şifre
account-change-password = Şifreyi değiştir
account-ends-others = Bu işlem diğer tüm oturumlarınızı kapatır.
account-two-step = İki adımlı giriş
account-two-step-on = Açık
account-two-step-off = Kapalı
account-two-step-why = Açıkken giriş için şifrenizin yanında telefonunuzdaki uygulamadan bir kod da gerekir.
account-two-step-set-up = Kur
account-two-step-turn-on = Aç
account-two-step-turn-off = Kapat
account-two-step-scan = 1. Bunu bir doğrulama uygulamasıyla tarayın
account-two-step-qr = Anahtarınızın QR kodu
account-two-step-key = Ya da uygulamaya şu anahtarı girin:
account-two-step-confirm = 2. Gösterdiği kodu girin
account-two-step-lost = Telefonunuzu kaybederseniz başka bir işletme sahibi veya sunucu yöneticisi bunu sizin için kapatabilir.
account-sessions = Açık oturumlarınız
account-device = Cihaz
account-device-unknown = Bilinmiyor
account-since = Başlangıç
account-this-session = Bu oturum

## Staff

staff-role = Rol
staff-role-owner = İşletme sahibi
staff-role-office = Ofis
staff-role-crew = Ekip
staff-roles-hint = Ekip yolcu listelerini ve otelden alışları görür. Ofis ayrıca rezervasyonları, parayı ve tarifeleri yönetir. İşletme sahipleri ayarları ve personeli de yönetir.
staff-state = Durum
staff-state-active = Etkin
staff-state-invited = Davet edildi
staff-state-disabled = Devre dışı
staff-invite = Çalışma arkadaşı davet edin
staff-invite-submit = Davet et
staff-invite-no-mail = Bu site e-posta göndermediği için size iletmeniz gereken bir bağlantı gösterilecek.
staff-changes = Değişiklik yapın
staff-save-role = Rolü kaydet
staff-disable = Devre dışı bırak
staff-enable = Etkinleştir
staff-invite-again = Yeniden davet et
staff-new-link = Yeni şifre bağlantısı
staff-reset-two-step = İki adımlı girişi kapat
staff-end-sessions = Tüm oturumları kapat
staff-their-changes = Yaptığı değişiklikleri gör
staff-all = Tüm personel
staff-link-title = İletilecek bağlantı
staff-link-pass-on = Bu bağlantıyı yalnızca { $email } adresinin sahibine verin. Bir daha gösterilmeyecek.
staff-link-until = Bağlantı tek kullanımlıktır. Son geçerlilik: { $until }.
staff-link-mailed = Bağlantı e-postayla gönderiliyor.
staff-invitation-subject = { $operator } personel sayfalarına davet edildiniz
staff-invitation-body = Hesabınızı açmak için bir şifre seçin.
staff-reset-subject = { $operator } için yeni şifre
staff-reset-body = Personel hesabınız için yeni bir şifre istendi. İstemiyorsanız bu iletiyi dikkate almayın, hiçbir şey değişmez.
staff-exists = Bu adresin zaten bir hesabı var.
staff-last-owner = Giriş yapabilen tek işletme sahibi bu kişi. Önce başka birini işletme sahibi yapın.
staff-is-disabled = Bu hesap devre dışı. Önce etkinleştirin.
staff-not-yourself = Kendi şifreniz ve iki adımlı girişiniz için hesap sayfanızı kullanın.

## The audit log

audit-empty = Kayıt yok.
audit-by-guest = misafir
audit-by-command-line = komut satırı
audit-by-system = otomatik
audit-more = ve { $count } tane daha
audit-who = Değişikliği yapan
audit-anyone = Herkes
audit-show = Göster
audit-older = Daha eski
audit-newest = En yeni
action-staff-added = Personel eklendi
action-staff-changed = Rol veya erişim değiştirildi
action-staff-link-issued = Şifre bağlantısı oluşturuldu
action-staff-password-set = Şifre belirlendi
action-staff-language-chosen = Dil seçildi
action-staff-two-step-on = İki adımlı giriş açıldı
action-staff-two-step-off = İki adımlı giriş kapatıldı
action-staff-signed-in = Giriş yapıldı
action-staff-signed-out = Oturum kapatıldı
action-staff-sessions-ended = Tüm oturumlar kapatıldı
