## Search

office-search = Cerca
office-find = Trova una prenotazione
office-search-label = Codice, nome, telefono, email, hotel o data
office-filters = Filtri
office-all = Tutti
office-all-but-unpaid = Tutte tranne le bozze non pagate
office-from = Primo giorno
office-until = Ultimo giorno
office-none-found = Nessuna prenotazione trovata. Le bozze non pagate compaiono solo se le scegli in Filtri.
office-older = Prenotazioni precedenti
office-due = { $amount } da pagare

## A booking

office-state = Stato
office-state-confirmed = Confermata
office-state-grounded = In attesa dell’ospite
office-state-cancelled = Annullata
office-state-unpaid = Bozza non pagata
office-channel = Canale
office-channel-web = Sito
office-channel-desk = Ufficio
office-channel-agency = Agenzia
office-attendance = Presenza
office-attendance-expected = In attesa
office-attendance-checked_in = Presente
office-attendance-no_show = Assente
office-attendance-flown = Ha volato
office-guest = Ospite
office-language = Lingua dell’ospite
office-town = Località
office-booked = Prenotata il
office-refund-at = Rimborso senza risposta entro
office-call = Chiama
office-show-link = Mostra il link dell’ospite
office-form-used = Questo modulo ha già creato la prenotazione { $reference }. Salva di nuovo per crearne un’altra.
office-link-note = Chi ha questo link può spostare o annullare la prenotazione. Dallo solo all’ospite.
office-when = Quando
office-timeline = Cronologia
office-trail = L’assistente dell’ospite
office-trail-note = Secondo quanto riferito dal browser dell’ospite: un indizio, non una prova.
office-tool = Strumento
office-outcome = Esito
office-about = Oggetto

## Mail

office-mail = Email
office-subject = Oggetto
office-mail-sent = Inviata
office-mail-waiting = In attesa
office-mail-rejected = Respinta
office-send-again = Invia di nuovo
office-send-confirmed = Reinvia la conferma
office-send-link = Reinvia il link
office-send-payment-link = Invia un link di pagamento

## Money

office-money = Pagamenti e rimborsi
office-method = Metodo
office-charge = Riferimento del fornitore
office-reason = Motivo
office-tariff-price = Prezzo di tariffa
office-payment-pending = In corso in banca
office-payment-paid = Ricevuto
office-payment-failed = Non riuscito
office-payment-expired = Scaduto
office-payment-mismatched = Non corrisponde
office-mismatch-note = Il fornitore segnala un importo diverso da quello richiesto, quindi non conta come pagato. Rimborsalo dal pannello del fornitore, poi archivialo qui.
office-dismiss = Archivia
office-refund = Rimborso
office-refund-queued = Rimborso in coda
office-refund-sending = Rimborso in invio
office-refund-accepted = Rimborso presso il fornitore
office-refund-done = Rimborsato
office-refund-failed = Rimborso non riuscito
office-refund-unknown = Esito sconosciuto
office-refund-by_hand = Da restituire a mano
office-refund-part = Rimborsa in parte
office-refund-part-note = Il prezzo scende di questo importo e i posti restano invariati. I pagamenti con carta tornano da soli; contanti e bonifici li restituisci tu.
office-take = Registra un pagamento
office-take-note = Registra solo denaro che hai già ricevuto.
office-settle = Chiudi il rimborso
office-settle-note = Prima controlla questo pagamento nel pannello del fornitore. Se reinvii un rimborso già riuscito, l’ospite lo riceve due volte.
office-settle-how = L’ospite ha ricevuto il denaro?
office-settle-returned = Sì: è stato restituito
office-settle-again = No: invialo di nuovo

## Changes

office-edit = Modifica i dati
office-edit-note = La località segue il nuovo hotel e l’orario la nuova località, a meno che non li cambi tu. Se cambiano hotel o orario, l’ospite riceve un’email.
office-edit-conflict = Qualcuno ha appena cambiato questo campo in «{ $value }». Salva di nuovo per sostituirlo con il tuo valore.
office-move = Cambia data, gruppo o prezzo
office-show-price = Mostra il prezzo
office-price-now = Prezzo attuale
office-price-new = Nuovo prezzo
office-move-suggested = Proposta: il prezzo attuale più la differenza di tariffa, così un eventuale sconto resta.
office-move-grounded = Abbiamo annullato noi la mattina di questo ospite, quindi su questo volo la tariffa non cambia.
office-move-other = Cambia scelta
office-move-note = Quanto pagato oltre il nuovo prezzo viene rimborsato; quanto manca resta da pagare. L’ospite riceve un’email.
office-move-confirm = Conferma la modifica
office-move-stale = La prenotazione è cambiata da quando hai aperto la pagina. Controllala prima di confermare di nuovo.
office-cancel = Annulla la prenotazione
office-cancel-policy = Le condizioni dell’ospite prevedono ora il rimborso del { $percent }% del prezzo, cioè { $amount } di quanto pagato.
office-cancel-grounded = Abbiamo annullato noi il volo di questo ospite, quindi il rimborso è totale.
office-cancel-late = Il volo è già partito, quindi le condizioni non prevedono rimborsi.
office-cancel-note = I posti tornano in vendita e l’ospite riceve un’email. Non si può tornare indietro.

## Desk and agency bookings

office-new = Nuova prenotazione
office-quote = Prezzo di tariffa: { $total }. Posti liberi: { $seats }.
office-agreed = Prezzo concordato
office-agreed-hint = Per tutto il gruppo. Lascia vuoto per usare la tariffa.
office-deposit = Ricevuto ora
office-deposit-hint = Un acconto o l’intero prezzo. Il resto rimane da pagare.
office-sell = Conferma la prenotazione

## Exports

office-export = Esporta
office-export-what = Contenuto
office-export-bookings = Prenotazioni
office-export-payments = Pagamenti e rimborsi
office-export-format = Formato
office-export-note = Le prenotazioni contano per il giorno del volo, i pagamenti per il giorno dell’incasso e i rimborsi per il giorno in cui sono stati concessi.
office-download = Scarica
office-currency = Valuta
office-completed = Completato il
office-period-backwards = L’ultimo giorno viene prima del primo.
office-period-too-long = Esporta al massimo { $days } giorni alla volta.

## Home

office-outlook = Le prossime mattine
office-outlook-sum = Posti occupati: { $taken } su { $seats }. Prenotato: { $revenue }.
office-load = Posti occupati
office-revenue = Ricavi
office-morning-cancelled = Annullata
office-no-seats = Senza tariffa
office-attention = Da controllare
office-all-well = Non c’è nulla in sospeso.
office-alert-red = Bandiera rossa per { $date }. Prenotazioni non ancora annullate: { $count }.
office-alert-source-unreadable = Impossibile leggere la pagina dell’autorità: { $error }
office-alert-source-stale = La pagina dell’autorità non viene letta da un po’: le bandiere potrebbero non essere aggiornate.
office-alert-mismatch = Un pagamento per { $reference } non corrisponde a quanto richiesto.
office-alert-refund-failed = Il rimborso di { $amount } per { $reference } non è riuscito.
office-alert-refund-unknown = Non sappiamo se il rimborso di { $amount } per { $reference } sia andato a buon fine.
office-alert-refund-by-hand = Restituisci a mano { $amount } per { $reference }.
office-alert-refund-overdue = Il rimborso di { $amount } per { $reference } è in forte ritardo.
office-alert-unanswered = Prenotazioni di { $date } che devono ancora scegliere tra nuova data e rimborso: { $count }.
office-alert-no-mail-server = Non è impostato un server di posta, quindi gli ospiti non ricevono email. Imposta DAYBREAK_SMTP_URL e riavvia.
office-alert-mail-late = Email in attesa da più di un’ora: { $count }. { $error }
office-alert-mail-rejected = Un’email per { $recipient } è stata respinta.
office-alert-jobs = Operazioni automatiche che continuano a fallire: { $count }. { $error }
office-alert-unpriced = Mattine senza tariffa nei prossimi { $days } giorni: { $count }. La prima è { $date }.
office-alert-more = Altri casi simili: { $count }.
