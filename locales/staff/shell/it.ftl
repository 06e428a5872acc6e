# Model-written translation of en.ftl.

menu = Menu
menu-home = Inizio
menu-day = Foglio del giorno
menu-bookings = Prenotazioni
menu-tariffs = Tariffe
menu-status = Bandiere
menu-flights = Voli
menu-agents = Assistenti
menu-settings = Impostazioni
menu-staff = Personale
menu-audit = Registro
menu-account = Il mio account
menu-sign-out = Esci
menu-demo = demo

password-again = La tua password, perché questa operazione muove denaro
password-needed = Inserisci la tua password.
problem-amount = Inserisci un importo come 249 o 1450,50, senza separatore delle migliaia.
problem-time = Inserisci un orario come 05:30.

refused-wrong-password = Questa non è la tua password.
refused-changed-meanwhile = Qualcuno ha fatto una modifica da quando hai aperto la pagina. Controllala in un’altra scheda: se salvi di nuovo la sostituisci.
refused-forged = La firma non è valida.
refused-amount-out-of-range = L’importo deve essere maggiore di zero e non superare { $most }.
refused-money-moved = Da quando hai aperto la pagina ci sono stati movimenti su questa prenotazione: ora il pagato è { $paid }. Non è stato modificato nulla.
refused-refund-not-waiting = Questo rimborso è già stato gestito.
refused-no-email = Questa prenotazione non ha un indirizzo email.
refused-nothing-due = Non c’è nulla da pagare per questa prenotazione.

stale-alert-subject = Impossibile leggere la pagina dell’autorità
stale-alert-body = Tre letture di fila sono fallite, quindi gli ospiti vengono avvisati che le bandiere potrebbero non essere aggiornate. Finché la pagina non torna, puoi inserire i bollettini a mano.
stale-alert-action = Inserisci un bollettino

trial-unreadable = Un token di origin trial non è leggibile, quindi i browser lo ignorano.
trial-other-origin = Un token di origin trial vale per { $origin }, quindi qui i browser lo ignorano.
trial-expired = Un token di origin trial è scaduto in data { $date }.
trial-expiring = Un token di origin trial scade in data { $date }.

## The audit log

action-booking-confirmed = Prenotazione confermata
action-booking-moved = Prenotazione spostata
action-booking-changed = Passeggeri o prezzo modificati
action-booking-edited = Dati modificati
action-booking-cancelled = Prenotazione annullata
action-booking-grounded = Mattina annullata, scelta chiesta all’ospite
action-booking-refunded-in-part = Rimborso parziale
action-paid-too-late = Pagamento arrivato a posti esauriti
action-passengers-saved = Dati dei passeggeri salvati
action-payment-received = Pagamento ricevuto
action-payment-mismatched = Pagamento non corrispondente
action-payment-dismissed = Pagamento non corrispondente gestito
action-refund-owed = Rimborso dovuto
action-refund-updated = Rimborso aggiornato
action-mail-requested = Email inviata su richiesta
action-morning-cancelled = Mattina annullata
action-bulletin-entered = Bollettino inserito
