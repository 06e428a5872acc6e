## The checklist

setup-checklist = Preparati a vendere: { $done } su { $count }
setup-step-business = Inserisci nome e recapiti
setup-step-flight = Aggiungi un volo
setup-step-tariffs = Imposta prezzi e posti
setup-step-terms = Scrivi le condizioni
setup-step-privacy = Scrivi l’informativa sulla privacy
setup-step-provider = Collega un gestore dei pagamenti
setup-step-mail = Collega un server di posta
setup-step-sale = Fai la prima vendita
setup-step-done = Fatto
setup-step-for-owner = Spetta al titolare
setup-step-environment = Imposta { $names } sul server, poi riavvialo.

## Shared by these forms

setup-other-languages = Altre lingue ({ $written } su { $count } compilate)
setup-falls-back = Se una lingua resta vuota, gli ospiti leggono il testo inglese.
setup-pickups-kept = Le prenotazioni esistenti mantengono l’orario di prelievo. Puoi cambiarlo nel foglio del giorno.
setup-delete-prices = Elimina le tariffe da oggi in poi. Ne inserirò di nuove.
setup-refused-future-prices = Così i prezzi esistenti cambierebbero significato (tariffe da oggi in poi: { $count }). Non è stato salvato nulla. Per procedere, esportale se ne vuoi una copia, poi spunta la casella qui sotto per eliminarle.
setup-refused-live-bookings = Non si può cambiare finché ci sono prenotazioni ai prezzi attuali ancora da volare o in pagamento (ora: { $count }). Non è stato salvato nulla.

## Flights

setup-no-flights = Non ci sono ancora voli.
setup-flights-note = Gli ospiti vedono i voli in quest’ordine. Un volo ritirato sparisce dal sito, ma prenotazioni e tariffe restano.
setup-add-flight = Aggiungi un volo
setup-move-up = Sposta su
setup-retire = Ritira
setup-restore = Ripristina
setup-retired = Ritirato
setup-name-in = Nome ({ $language })
setup-description-in = Descrizione ({ $language })
setup-code = Codice
setup-code-hint = Per link e file delle tariffe. Se resta vuoto, deriva dal nome. Dopo la prima vendita non cambia più.
setup-pricing = Prezzo
setup-pricing-hint = Dopo la prima vendita non cambia più.
setup-duration = Minuti di volo
setup-wave = Turno
setup-first-wave = Primo, all’alba
setup-second-wave = Secondo, dopo l’alba
setup-sector = Settore di decollo
setup-min-party = Gruppo più piccolo
setup-max-party = Gruppo più grande
setup-problem-code = Inserisci un codice che inizi con una lettera e abbia al massimo { $most } tra lettere, cifre e trattini.
setup-refused-code-taken = Un altro volo ha già il codice “{ $code }”. Scegline un altro.
setup-refused-flight-sold = Questo volo è già stato venduto, quindi codice e tipo di prezzo non possono cambiare. Ritiralo e aggiungine uno nuovo.

## Towns and hotels

setup-towns = Località e hotel
setup-towns-note = Il modulo di prenotazione suggerisce questi hotel, e la località dell’hotel determina l’orario di prelievo. Per gli altri hotel il prelievo è { $minutes } minuti prima del decollo.
setup-add-town = Aggiungi una località
setup-delete-town = Elimina questa località
setup-town = Località
setup-lead = Minuti dal prelievo al decollo
setup-hotels = Hotel
setup-hotels-hint = Uno per riga; puoi incollare un elenco. I nomi che differiscono solo per maiuscole o accenti contano una volta.
setup-problem-hotel = La riga { $line } non è il nome di un solo hotel. Metti un nome per riga, senza altre colonne.
setup-problem-too-many-hotels = Una località può avere al massimo { $most } hotel.
setup-refused-town-exists = { $town } è già nell’elenco.
setup-refused-hotel-elsewhere = “{ $hotel }” è già nell’elenco di { $town }. Toglilo prima da lì, oppure aggiungi la località al nome.
setup-refused-hotels-changed = Qualcuno ha modificato gli hotel di questa località dopo che hai aperto la pagina, quindi non è stato salvato nulla. Copia le tue aggiunte e riapri la località.
setup-refused-town-has-hotels = Questa località ha ancora degli hotel. Svuota l’elenco e salva prima di eliminarla.
setup-refused-town-has-pickups = Ci sono ancora ospiti da prelevare in questa località (prenotazioni: { $count }), quindi non si può ancora eliminare.

## Settings

setup-business = Azienda
setup-business-name = Nome che vedono gli ospiti
setup-colour = Colore
setup-colour-hint = Per link e pulsanti, ad esempio #1F5C8B. Lascia vuoto per il colore predefinito.
setup-email-hint = Le risposte degli ospiti arrivano qui.
setup-phone-hint = Inizia con + e il prefisso internazionale: gli ospiti avranno anche un link a WhatsApp.
setup-address = Indirizzo
setup-problem-colour = Inserisci un colore come #1F5C8B.
setup-problem-pale = Questo colore è troppo chiaro per essere leggibile: il contrasto è inferiore a 4,5:1. Scegli una tonalità più scura.

setup-place = Luogo e valuta
setup-currency = Valuta
setup-currency-hint = I prezzi non vengono mai convertiti. Le prenotazioni passate mantengono la loro valuta.
setup-timezone = Fuso orario
setup-latitude = Latitudine
setup-longitude = Longitudine
setup-place-note = Da questi dati dipendono alba, decollo e prelievo. Con i valori salvati, oggi il sole sorge alle { $time }. Le prenotazioni esistenti mantengono l’orario di prelievo.
setup-problem-degrees = Inserisci i gradi decimali da -{ $most } a { $most }, ad esempio 38,6431.
setup-problem-sunrise = Fuso orario e coordinate non corrispondono: a marzo il sole sorgerebbe alle { $time }.

setup-sales = Vendite
setup-cut-off = Chiusura delle vendite online
setup-cut-off-hint = Il giorno prima del volo.
setup-hold = Minuti per pagare
setup-hold-hint = I posti restano bloccati per questo tempo mentre l’ospite paga.
setup-default-lead = Minuti dal prelievo al decollo, per un hotel non in elenco
setup-second-wave-after = Minuti dall’alba al secondo turno
setup-min-age = Età minima
setup-max-weight = Limite di peso in kg
setup-max-weight-hint = Per passeggero. Lascia vuoto se non c’è limite.
setup-pregnant = Si può volare in gravidanza

setup-cancellation = Cancellazione
setup-guests-read = Ora gli ospiti leggono: { $policy }
setup-tiers-note = Chi cancella almeno queste ore prima del decollo riceve questa quota. Dopo l’ultima fascia non c’è rimborso. Le prenotazioni esistenti mantengono le fasce con cui sono state vendute.
setup-tier = Fascia { $number }
setup-tier-hours = Ore prima
setup-tier-percent = Rimborso in %
setup-answer-within = Ore per rispondere dopo una mattina annullata
setup-answer-within-hint = Chi non ha scelto una nuova data entro questo termine viene rimborsato.
setup-problem-same-hours = Due fasce hanno le stesse ore ({ $hours }). Tienine una sola.
setup-problem-refund-grows = Il rimborso non può crescere avvicinandosi al volo: la fascia a { $later } h rende più di quella a { $earlier } h.

setup-text-in = Testo ({ $language })
setup-terms-note = Testo semplice, con una riga vuota tra i paragrafi. Il sito aggiunge sotto le regole su passeggeri e cancellazioni.
setup-problem-long-text = Il testo in { $language } supera i { $most } caratteri. Accorcialo.
setup-erase-after = Giorni di conservazione dei dati dei passeggeri
setup-erase-after-hint = Si contano dal volo. Poi passaporti e pesi vengono cancellati per sempre, anche per i voli passati.
setup-reporting = Conta le chiamate degli assistenti anche senza prenotazione
setup-reporting-hint = In forma anonima: strumento, esito, data, numero di persone e nomi dei campi. Finché è attivo, il sito lo dice agli ospiti.

## Photos

setup-photos = Foto
setup-photo-place = Dove va
setup-photo-place-hint = Un nuovo logo o una nuova foto del volo sostituisce quella precedente.
setup-photo-home = Pagina iniziale
setup-photo-logo = Logo
setup-photo-flight = Volo: { $flight }
setup-caption = Didascalia
setup-caption-hint = Che cosa mostra, per chi non può vederla. Per il logo non serve.
setup-file = File
setup-file-hint = JPEG, PNG o WebP, fino a { $most } MB.
setup-upload = Carica
setup-delete-photo = Elimina
setup-problem-no-file = Scegli un file.
setup-problem-large-file = Questo file supera i { $most } MB. Scegline uno più piccolo.
setup-refused-photo-format = Non è un’immagine JPEG, PNG o WebP. Salva prima i file HEIC, SVG o PDF in uno di questi formati.
setup-refused-photo-pixels = Questa immagine ha troppi pixel. Salvala in una dimensione minore.
setup-refused-photo-damaged = Questa immagine è danneggiata o incompleta. Salvala di nuovo.
setup-refused-too-many-photos = La pagina iniziale accetta al massimo { $most } foto. Eliminane prima una.

## A guest's data

setup-guests = Dati degli ospiti
setup-guests-note = Per l’ospite che chiede una copia dei suoi dati o la loro cancellazione. Verifica prima la sua identità.
setup-who = Email, telefono o codice di prenotazione
setup-find = Cerca
setup-found-many = Queste sono le ultime { $most } prenotazioni e potrebbero essercene altre. Per una più vecchia, cerca il suo codice.
setup-erasure-note = Togli la spunta alle prenotazioni di altre persone. La cancellazione rimuove nomi, recapiti, hotel, richieste, dati dei passeggeri ed email, e disattiva il link dell’ospite. Codici, date e importi restano.
setup-understood = So che la cancellazione è definitiva
setup-password = La tua password
setup-export = Esporta in JSON
setup-erase = Cancella per sempre
setup-erased = I dati dell’ospite sono stati cancellati.
setup-obstacle-upcoming = Deve ancora volare
setup-obstacle-grounded = Deve scegliere tra data e rimborso
setup-obstacle-bank = Pagamento in sospeso
setup-obstacle-refund = Rimborso in sospeso
setup-problem-nobody = Nessuna prenotazione ha questo indirizzo, numero o codice.
setup-problem-none-ticked = Spunta almeno una prenotazione.
setup-problem-not-understood = Spunta questa casella per cancellare.
setup-refused-erasure = La prenotazione { $reference } non è conclusa, per il motivo indicato accanto. Non è stato cancellato nulla.

## Agents

setup-last-days = Ultimi { $days } giorni
setup-as-reported = Gli agenti sono assistenti IA che usano gli strumenti del sito per conto di un ospite. Tutti i dati sono riferiti dai browser degli ospiti: sono un indizio, non una prova. Le chiamate all’API e all’endpoint MCP non sono contate.
setup-share-title = Prenotazioni web confermate fatte con un agente
setup-share = { $percent }% ({ $part } su { $count })
setup-no-web-bookings = Nessuna prenotazione web confermata in questo periodo.
setup-with-bookings = Chiamate arrivate con una prenotazione
setup-with-bookings-note = Inviate quando l’ospite invia il modulo di prenotazione, che poi paghi o no.
setup-anonymous = Segnalazioni anonime
setup-anonymous-note = Una chiamata che ha portato a una prenotazione compare in entrambi gli elenchi: non sommarli.
setup-anonymous-off = Le segnalazioni sono disattivate. Il titolare può attivarle in Impostazioni, Privacy.
setup-no-calls = Nessuna chiamata in questo periodo.
setup-tool = Strumento
setup-calls = Chiamate
setup-refused = Rifiutate
setup-unsold = Date più richieste che non si sono potute vendere
setup-too-few-seats = Posti insufficienti
setup-not-on-sale = Non in vendita

## The audit log

action-settings-changed = Impostazioni modificate
action-future-prices-deleted = Tariffe future eliminate
action-flight-added = Volo aggiunto
action-flight-edited = Volo modificato
action-flight-retired = Volo ritirato
action-flight-restored = Volo ripristinato
action-flights-reordered = Voli riordinati
action-town-added = Località aggiunta
action-town-edited = Località modificata
action-town-deleted = Località eliminata
action-hotels-changed = Hotel modificati
action-photo-added = Foto aggiunta
action-photo-captioned = Didascalia modificata
action-photo-deleted = Foto eliminata
action-guest-exported = Dati dell’ospite esportati
action-guest-erased = Dati dell’ospite cancellati
