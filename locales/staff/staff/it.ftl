## Signing in

sign-in-title = Accesso del personale
sign-in-submit = Accedi
sign-in-password = Password
sign-in-code = Codice dell’app di autenticazione
sign-in-code-hint = Solo se hai attivato l’accesso in due passaggi.
sign-in-forgot = Hai dimenticato la password?
sign-in-forgot-intro = Inserisci il tuo indirizzo: ti invieremo un link per sceglierne una nuova.
sign-in-forgot-send = Invia il link
sign-in-forgot-sent = Se a quell’indirizzo corrisponde un account, il link è in arrivo. Vale un’ora.
sign-in-forgot-no-mail = Questo sito non invia email. Chiedi a un titolare un link per scegliere una nuova password. Se il titolare sei tu, esegui questo comando sul server:
sign-in-back = Torna all’accesso
sign-in-choose = Scegli una password
sign-in-choose-submit = Salva e accedi
sign-in-new-password = Nuova password
sign-in-new-password-hint = Da { $min } a { $max } caratteri di qualsiasi tipo. Vanno bene alcune parole slegate tra loro.
sign-in-repeat-password = Ripeti la nuova password
sign-in-password-length = La password deve avere da { $min } a { $max } caratteri.
sign-in-passwords-differ = Le due password sono diverse. Riscrivile.
sign-in-link-dead = Questo link non funziona più
sign-in-link-dead-why = È già stato usato, sostituito oppure è scaduto. Chiedine uno nuovo.
sign-in-wrong = L’email o la password non è corretta.
sign-in-code-needed = Questo account usa l’accesso in due passaggi. Compila di nuovo il modulo, con il codice della tua app.
sign-in-code-wrong = Il codice è errato o è già stato usato. Prova con il prossimo che compare nell’app.
sign-in-too-many = Troppi tentativi. Riprova tra { $minutes } min.

## One's own account

account-language = Lingua
account-language-label = Lingua delle pagine del personale
account-your-password = La tua password
account-present-password = Password attuale
account-change-password = Cambia password
account-ends-others = Così esci da tutti gli altri dispositivi.
account-two-step = Accesso in due passaggi
account-two-step-on = Attivo
account-two-step-off = Non attivo
account-two-step-why = Se è attivo, per accedere serve anche un codice da un’app sul tuo telefono, oltre alla password.
account-two-step-set-up = Configuralo
account-two-step-turn-on = Attiva
account-two-step-turn-off = Disattiva
account-two-step-scan = 1. Inquadralo con un’app di autenticazione
account-two-step-qr = Codice QR della tua chiave
account-two-step-key = Oppure inserisci nell’app questa chiave:
account-two-step-confirm = 2. Inserisci il codice che compare
account-two-step-lost = Se perdi il telefono, un altro titolare o chi amministra il server può disattivarlo per te.
account-sessions = Dove hai effettuato l’accesso
account-device = Dispositivo
account-device-unknown = Sconosciuto
account-since = Dal
account-this-session = Questo

## Staff

staff-role = Ruolo
staff-role-owner = Titolare
staff-role-office = Ufficio
staff-role-crew = Equipaggio
staff-roles-hint = L’equipaggio vede liste passeggeri e prelievi. L’ufficio gestisce anche prenotazioni, denaro e tariffe. I titolari anche impostazioni e personale.
staff-state = Stato
staff-state-active = Attivo
staff-state-invited = Invitato
staff-state-disabled = Disattivato
staff-invite = Invita un collega
staff-invite-submit = Invita
staff-invite-no-mail = Questo sito non invia email, quindi vedrai un link da inoltrare.
staff-changes = Fai una modifica
staff-save-role = Salva il ruolo
staff-disable = Disattiva
staff-enable = Riattiva
staff-invite-again = Invita di nuovo
staff-new-link = Nuovo link per la password
staff-reset-two-step = Disattiva l’accesso in due passaggi
staff-end-sessions = Chiudi tutte le sessioni
staff-their-changes = Vedi le sue modifiche
staff-all = Tutto il personale
staff-link-title = Un link da inoltrare
staff-link-pass-on = Dai questo link a { $email } e a nessun altro. Viene mostrato solo ora.
staff-link-until = Il link funziona una sola volta, fino a: { $until }.
staff-link-mailed = Il link è in arrivo per email.
staff-invitation-subject = Hai un invito alle pagine del personale di { $operator }
staff-invitation-body = Scegli una password per attivare il tuo account.
staff-reset-subject = Una nuova password per { $operator }
staff-reset-body = È stata chiesta una nuova password per il tuo account. Se non la vuoi, ignora questo messaggio e non cambierà nulla.
staff-exists = Questo indirizzo ha già un account.
staff-last-owner = È l’unico titolare che può accedere. Prima nomina titolare qualcun altro.
staff-is-disabled = Questo account è disattivato. Prima riattivalo.
staff-not-yourself = Per la tua password e il tuo accesso in due passaggi, vai al tuo account.

## The audit log

audit-empty = Non è stato registrato nulla.
audit-by-guest = l’ospite
audit-by-command-line = riga di comando
audit-by-system = automatico
audit-more = e altre { $count }
audit-who = Modifiche di
audit-anyone = Chiunque
audit-show = Mostra
audit-older = Meno recenti
audit-newest = Più recenti
action-staff-added = Membro del personale aggiunto
action-staff-changed = Ruolo o accesso modificato
action-staff-link-issued = Link per la password emesso
action-staff-password-set = Password impostata
action-staff-language-chosen = Lingua scelta
action-staff-two-step-on = Accesso in due passaggi attivato
action-staff-two-step-off = Accesso in due passaggi disattivato
action-staff-signed-in = Accesso effettuato
action-staff-signed-out = Sessione chiusa
action-staff-sessions-ended = Tutte le sessioni chiuse
