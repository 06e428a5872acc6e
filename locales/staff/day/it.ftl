## The day sheet

day-tab-balloons = Mongolfiere
day-tab-pickups = Prelievi
day-tab-manifest = Liste passeggeri
day-tab-cancel = Annulla i voli
day-tab-board = Ospiti dei voli annullati
day-red = La bandiera è rossa per: { $flights }. Questi voli non sono ancora stati annullati.
day-red-review = Controlla e annulla
day-red-crew = È l’ufficio a decidere se annullare.
day-nobody = Nessuno vola questa mattina.
day-flight-facts = { $time } · passeggeri: { $count }
day-cancelled = Annullato
day-flown = Volo effettuato
day-mark-flown = Segna come effettuato
day-undo = Ripristina
day-check-in = Fai il check-in
day-checked-in = Check-in fatto
day-no-show = Assente
day-no-balloon = Senza mongolfiera
day-no-vehicle = Senza veicolo
day-balloon-for = Mongolfiera per { $name }
day-vehicle-for = Veicolo per { $name }
day-place = Assegna
day-suggest = Assegna per me
day-suggest-hint = Sistema ogni gruppo che trova posto, senza spostare nessuno.
day-fleet-empty = Non ce ne sono in servizio. L’ufficio può aggiungerne alla flotta.
day-second-wave = { $name }, secondo turno
day-seats = { $taken } posti su { $seats }
day-overload-out-of-service = { $name } è fuori servizio.
day-overload-private = { $name } non può portare insieme questi gruppi: un volo privato ha il cesto tutto per sé.
day-overload-flights = { $name } non può portare insieme questi gruppi: hanno prenotato voli diversi.
day-overload-seats = Troppi passeggeri per { $name } (posti: { $seats }).
day-overload-weight = Troppo peso per { $name }. I pesi sono nelle liste passeggeri.
day-refused-not-on-sheet = Quella prenotazione non è più sul foglio di questa mattina. Non è stato modificato nulla.
day-refused-future = Quella mattina non è ancora arrivata.
day-refused-cancelled = Quel volo è stato annullato.
day-missing = Dati dei passeggeri mancanti
day-remind = Invia un promemoria
day-reminded = Ultimo promemoria: { $time }.
day-no-email = Senza email
day-no-phone = Senza telefono

## Pickups and manifests

day-no-town = Località sconosciuta
day-no-hotel = Hotel sconosciuto
day-collect = Incassa { $amount }
day-collect-total = Contanti da incassare: { $amount }
day-change = Veicolo e orario
day-time-mailed = L’ospite riceve il nuovo orario per email.
day-time-call = Non partirà nessuna email: avvisa tu l’ospite.
day-party-of = (gruppo di { $name })
day-weight = I passeggeri pesano { $kg } kg, su un massimo di { $most } kg.
day-assumed = Peso non indicato: si contano { $kg } kg.
day-signature = Nome e firma del pilota

## Cancelling

day-cancel-choose = Quali voli vuoi annullare?
day-cancel-review = Vedi chi è coinvolto
day-cancel-nothing = Non restano voli da annullare questa mattina.
day-cancel-none-chosen = Scegli almeno un volo non ancora annullato né effettuato.
day-cancel-title = Prima di annullare
day-cancel-flights = Voli
day-cancel-bookings = Prenotazioni
day-cancel-by-card = Rimborsi su carta, al massimo
day-cancel-by-hand = Rimborsi a mano, al massimo
day-cancel-holds = Pagamenti in corso da fermare
day-cancel-mails = Da avvisare per email
day-cancel-calls = Senza email: da chiamare
day-cancel-explained = Le vendite si chiudono subito. Ogni ospite sceglie un’altra data senza sovrapprezzo o il rimborso completo, e viene rimborsato se non risponde entro { $hours } h. Non si può tornare indietro.
day-cancel-confirm = Annulla e avvisa gli ospiti
day-cancel-back = Scegli altri voli

## The board

day-board-queued = I voli sono annullati. Ospiti ancora da avvisare: { $count }.
day-board-refresh = Aggiorna
day-board-empty = Nessun ospite ha avuto il volo annullato questa mattina.
day-board-attention = Da seguire
day-board-silent = Nessuna risposta
day-board-rebooked = Riprenotati
day-board-refunded = Rimborsi
day-board-refund-at = Rimborso automatico: { $time }
day-board-rebooked-to = Nuova data: { $date }
day-board-nothing-paid = Annullata, senza nulla da rimborsare
day-board-called = L’ho avvisato io
day-board-rebook = Riprenota
day-board-refund = Rimborsa
day-board-settle = Risolvi il rimborso
day-refund-done = Rimborso di { $amount } eseguito
day-refund-going = Rimborso di { $amount } in corso
day-refund-failed = Rimborso di { $amount } non riuscito
day-refund-unknown = Rimborso di { $amount }: verifica con il gestore dei pagamenti
day-refund-by-hand = Restituisci { $amount } a mano
day-told-by-staff = Avvisato dal personale
day-told-by-mail = Email inviata
day-told-waiting = Email in partenza
day-told-failed = Email non consegnata
day-told-call = { $why }: chiama l’ospite

## The fleet

fleet-title = Flotta
fleet-balloons = Mongolfiere
fleet-vehicles = Veicoli
fleet-balloon-hint = Il limite di peso vale per tutti i passeggeri insieme. Chi non ha indicato il peso conta { $kg } kg. L’ultima parola spetta al calcolo di carico del pilota.
fleet-vehicle-hint = Conta solo i posti per i passeggeri. Ogni veicolo fa un giro per turno.
fleet-name = Nome
fleet-seats = Posti
fleet-max_load_kg = Limite di peso in kg
fleet-out_of_service = Fuori servizio
fleet-add = Aggiungi
fleet-name-taken = Il nome { $name } è già in uso.

## Flags

flags-source = La pagina dell’autorità
flags-source-off = Lettura non attiva
flags-source-off-hint = Chi gestisce il server può attivarla con DAYBREAK_STATUS_URL. Fino ad allora, inserisci i bollettini a mano.
flags-source-stale = Illeggibile: le bandiere potrebbero non essere aggiornate
flags-source-missed = L’ultima lettura non è riuscita
flags-source-starting = In attesa della prima lettura
flags-source-well = Aggiornata
flags-last-read = Ultima lettura
flags-last-error = Che cosa non ha funzionato
flags-enter = Inserisci un bollettino
flags-enter-hint = Gli ospiti lo vedono subito, indicato come inserito dal personale. Un bollettino successivo lo sostituisce. Gli orari sono locali: la pagina dell’autorità usa l’ora UTC.
flags-flag = Bandiera
flags-sectors = Settori
flags-from = Valido dalle
flags-from-hint = Se vuoto, mezz’ora prima dell’alba.
flags-until = Valido fino alle
flags-until-hint = Se vuoto, tre ore e mezza dopo l’alba, o il tramonto per il rosso.
flags-note = Nota
flags-note-hint = Facoltativa. Gli ospiti possono leggerla.
flags-publish = Pubblica
flags-choose = Scegli una bandiera e almeno un settore.
flags-date-far = Scegli una data entro { $days } giorni da oggi.
flags-until-early = Deve finire dopo l’inizio, alle { $from }.

## The audit log

action-balloon-saved = Mongolfiera salvata
action-vehicle-saved = Veicolo salvato
action-party-placed = Mongolfiera o veicolo assegnati
action-attendance-recorded = Presenza registrata
action-booking-flown = Volo effettuato
action-flight-flown = Volo segnato come effettuato
action-flight-not-flown = Volo non più segnato come effettuato
action-guest-called = Ospite avvisato dell’annullamento dal personale
