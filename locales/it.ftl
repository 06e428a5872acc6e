# Model-written translation of en.ftl.

language-name = Italiano
language-tag = it

## Dates and amounts

format-months = gennaio, febbraio, marzo, aprile, maggio, giugno, luglio, agosto, settembre, ottobre, novembre, dicembre
format-weekdays = lunedì, martedì, mercoledì, giovedì, venerdì, sabato, domenica
format-short-weekdays = lun, mar, mer, gio, ven, sab, dom
format-first-weekday = monday
format-full-date = { $weekday } { $day } { $month } { $year }
format-day-and-month = { $day } { $month }
format-month-and-year = { $month } { $year }
format-money = { $amount }{ "\u00A0" }{ $symbol }
format-decimal-mark = { "," }
format-thousands-mark = { "." }

## Every page

nav-skip = Vai al contenuto
nav-book = Prenota
nav-status = Si vola?
nav-find = Il mio volo
legal-terms = Condizioni
legal-privacy = Privacy
legal-data = Conserviamo i dati che inserisci per gestire la prenotazione e la nostra contabilità. I dati del passaporto e il peso vengono cancellati { $days } giorni dopo il volo. I dati della carta vanno al gestore dei pagamenti e non arrivano mai a noi. Questo sito non usa tracciamenti. Per avere una copia dei tuoi dati o farli cancellare, contattaci.

## Home

home-title = L’alba sulla Cappadocia, in mongolfiera
home-lead = Scopri il prezzo reale di ogni mattina e prenota in un minuto. Se il meteo ferma il volo, scegli un’altra data o il rimborso totale.
home-book = Scegli la tua alba
home-flights = I nostri voli
home-see-dates = { $flight }: vedi le date
home-next = Le prossime mattine
home-morning = Come si svolge la mattina
home-pickup = Il prelievo
home-pickup-text = Passiamo a prenderti in hotel quando è ancora buio. Vestiti a strati e indossa scarpe chiuse.
home-flag = La bandiera verde
home-flag-text = All’alba l’autorità aeronautica apre o chiude il cielo. L’ultima parola spetta al tuo pilota.
home-flight = Il volo
home-flight-text = Sali insieme al sole e scivoli sopra le valli, dove ti porta il vento.
home-landing = In hotel per colazione
home-landing-text = L’equipaggio ti raggiunge all’atterraggio e ti riaccompagna in hotel.
home-contact = Parla con noi

## Questions and answers

questions-title = Buono a sapersi
question-weather = E se il tempo è brutto?
question-cancel = Posso annullare?
question-who = Chi può volare?
question-pickup = A che ora passate a prendermi?
question-deadline = Fino a quando posso prenotare?
policy-weather = Se annulliamo per il meteo, scegli un’altra data senza costi aggiuntivi o il rimborso totale.
policy-free =
    { $hours ->
        [one] Annulli gratis fino a { $hours } ora prima del decollo.
       *[other] Annulli gratis fino a { $hours } ore prima del decollo.
    }
policy-tier =
    { $hours ->
        [one] Fino a { $hours } ora prima del decollo, hai un rimborso del { $percent }%.
       *[other] Fino a { $hours } ore prima del decollo, hai un rimborso del { $percent }%.
    }
policy-later = Oltre questo termine non è previsto alcun rimborso.
policy-never = Se annulli, non è previsto alcun rimborso.
policy-age = Per volare bisogna avere almeno { $age } anni.
policy-weight = Il limite di peso è di { $kg } kg a passeggero.
policy-pregnancy = Non è possibile volare in gravidanza.
policy-pickup = Passiamo a prenderti in hotel circa { $minutes } minuti prima del decollo e il giorno prima ti ricordiamo l’orario esatto. Puoi indicarci l’hotel anche più avanti.
policy-deadline = Fino alle { $time }, ora locale, della sera prima del volo.

## The booking form

book-title = Prenota il tuo volo in mongolfiera
book-description = Prezzi e posti liberi di ogni mattina, con prelievo in hotel e rimborso totale se il meteo ferma il volo.
book-nothing-on-sale = Al momento non ci sono voli in vendita online. Contattaci.
book-by-contact = Il pagamento online non è disponibile. Contattaci e prenotiamo noi per te.
book-choose-flight = Scegli un volo
book-choose-date = Scegli una mattina
book-details = I tuoi dati
book-fewer = Un passeggero in meno
book-more = Un passeggero in più
book-update = Aggiorna i prezzi
book-nearest = Le mattine libere più vicine:
book-odds = A { $month }, bandiera verde nel { $percent }% delle { $count } mattine registrate.
book-spare = Prenota la prima mattina del soggiorno e tienine una di riserva.
book-optional = { $label } (facoltativo)
book-summary = La tua scelta
book-no-date = Scegli una mattina
book-party =
    { $count ->
        [one] { $flight } · { $count } passeggero
       *[other] { $flight } · { $count } passeggeri
    }
book-times = Prelievo { $pickup } · Alba { $sunrise }
book-continue = Continua
book-promise = Rimborso totale se il meteo ferma il volo
book-today = Oggi le mongolfiere volano?
price-from = da { $price }
price-per-person = a persona
price-per-basket = a cesta
flight-facts = { $minutes } min · fino a { $max } persone
calendar-previous = Mese precedente
calendar-next = Mese successivo
calendar-left =
    { $count ->
        [one] { $count } posto
       *[other] { $count } posti
    }
calendar-full = pieno
calendar-cheapest = Il prezzo più basso del mese
hotel-unknown = Non lo so ancora

field-date = Data
field-passengers = Passeggeri
field-flight = Volo
field-full_name = Nome e cognome
field-email = Email
field-phone = Telefono
field-country = Paese
field-pickup_hotel = Hotel per il prelievo
field-special_requests = Richieste particolari
hint-phone = Con il prefisso internazionale, così l’autista può chiamarti.
hint-pickup_hotel = Non lo sai ancora? Lascia vuoto e diccelo più avanti.

problem-missing = Compila questo campo.
problem-invalid = Controlla questo campo: non riusciamo a leggerlo.
problem-too-long = Il testo è troppo lungo. Prova ad accorciarlo.
problem-card = Non scrivere numeri di carta. La carta si inserisce sulla pagina della banca, mai qui.
problem-date = Scegli una data.
problem-email = Inserisci un solo indirizzo, ad esempio nome@example.com.
problem-phone = Inserisci un solo numero, ad esempio +39 300 000 0000.
problem-number = Inserisci un numero intero da { $min } a { $max }.

unavailable-past = Questa data è già passata.
unavailable-closed = Le vendite per quella mattina sono chiuse.
unavailable-no-flight = Questo volo non è in vendita quella mattina.
unavailable-party = Questo volo accoglie gruppi da { $min } a { $max } persone.
unavailable-full = Quella mattina non restano abbastanza posti.
unavailable-seats =
    { $count ->
        [one] Quella mattina resta solo { $count } posto.
       *[other] Quella mattina restano solo { $count } posti.
    }

## The summary

fact-reference = Codice
fact-pickup = Orario del prelievo
fact-sunrise = Alba
fact-total = Totale
fact-paid = Pagato
fact-balance = Da pagare
fact-fee = Penale di annullamento
fact-refunded = Rimborsato
fact-refund-coming = Rimborso in arrivo

summary-title = Controlla e paga
summary-change = Modifica i dati
summary-check-agent = Il tuo assistente ha compilato i dati evidenziati. Controllali prima di pagare.
summary-accept = Pagando accetti le nostre condizioni e confermi di aver letto l’informativa sulla privacy.
summary-pay = Paga { $total }
summary-bank = Paghi sulla pagina sicura della banca. Noi non vediamo mai la tua carta.
summary-pending = La banca non ci ha ancora risposto. I tuoi posti restano riservati fino alle { $time }, ora locale.
summary-check-again = Ho pagato: controlla di nuovo
summary-declined = Il pagamento non è riuscito e non c’è stato alcun addebito. I tuoi dati sono ancora qui: puoi riprovare.
summary-expired = I tuoi posti non sono più riservati. I tuoi dati sono ancora qui: puoi riprovare.
summary-mismatched = La banca ha segnalato un pagamento che non corrisponde a questa prenotazione. Contattaci prima di pagare di nuovo.
billing-title = Per la banca
billing-why = Il gestore dei pagamenti richiede questi dati. Li trasmettiamo senza conservarli.
billing-identity = Numero di passaporto o carta d’identità
billing-street = Indirizzo di residenza
billing-city = Città

refused-price-changed = Il prezzo è passato da { $old } a { $new }. Non c’è stato alcun addebito.
refused-tariff-changed = Il prezzo o i posti di quella mattina sono appena cambiati. Controlla di nuovo.
refused-too-many-holds = Dalla tua rete risultano più prenotazioni non pagate con posti riservati. Completane una, riprova più tardi o contattaci.
refused-bank-unreachable = Non siamo riusciti a contattare la banca e non c’è stato alcun addebito. Riprova tra un momento. Se succede ancora, contattaci.
refused-no-bank = Il pagamento online non è disponibile.
refused-too-late-to-move = Questa prenotazione non si può più spostare online. Contattaci.
refused-too-late-to-cancel = Questa prenotazione non si può più annullare online. Contattaci.
refused-refund-changed = Ora il rimborso è di { $refund }. Non abbiamo annullato nulla.
refused-not-active = Questa prenotazione non si può più modificare.

## The guest's own page

trip-unpaid = Controlla e paga
trip-confirmed = Il tuo volo è confermato
trip-grounded = Il volo di questa mattina è annullato
trip-cancelled = Questa prenotazione è annullata
trip-changed = La prenotazione è cambiata. Vedi gli aggiornamenti.
trip-saved = Salvato.
trip-save = Salva
trip-back = Torna alla prenotazione
trip-keep-link = Il link di questa pagina è la chiave della tua prenotazione. Conservalo e condividilo solo con chi vola con te.
trip-before = Prima del volo
trip-calendar = Aggiungi al calendario
trip-payment = Pagamento
trip-plans = Cambio di programma
trip-move-unpaid = Lo spostamento a { $date } non è stato pagato, quindi la prenotazione resta invariata.
trip-grounded-choice = Ci dispiace: quella mattina non possiamo volare. Scegli un’altra data senza costi aggiuntivi o il rimborso totale. Se non ci rispondi entro il termine ({ $deadline }), ti rimborseremo.
trip-rebook = Scegli un’altra data
trip-take-refund = Chiedi il rimborso totale

passengers-title = Dati dei passeggeri
passengers-progress = Passeggeri con dati completi: { $done } su { $count }.
passengers-why = Servono all’assicurazione e al pilota per la lista passeggeri. Puoi salvarne una parte e finire più tardi. Li cancelliamo { $days } giorni dopo il volo.
passengers-number = Passeggero { $number }
passengers-name = Nome e cognome, come sul passaporto
passengers-nationality = Nazionalità
passengers-born = Data di nascita
passengers-passport = Numero di passaporto o carta d’identità
passengers-weight = Peso in kg

move-title = Cambia data
move-intro = Hai prenotato per { $date }. Per ogni mattina vedi la differenza da pagare o da ricevere.
move-from = Data attuale
move-to = Nuova data
move-dearer = La nuova data costa { $amount } in più. Spostiamo la prenotazione appena paghi la differenza.
move-cheaper = La nuova data costa { $amount } in meno. Ti restituiamo quanto hai pagato oltre il nuovo prezzo.
move-same = Non c’è alcuna differenza da pagare.
move-confirm = Sposta la prenotazione

cancel-title = Annulla la prenotazione
cancel-refund = Ti rimborsiamo
cancel-final = I tuoi posti tornano in vendita e l’operazione è definitiva. L’eventuale rimborso avviene con lo stesso metodo di pagamento.
cancel-confirm = Sì, annulla la prenotazione

receipt-title = Ricevuta
receipt-amount = Importo
receipt-card = Carta
receipt-cash = Contanti
receipt-transfer = Bonifico
receipt-not-invoice = Questo documento attesta il pagamento e non è una fattura.

find-intro = Inserisci l’email con cui hai prenotato e ti invieremo di nuovo il link alla prenotazione.
find-send = Inviami il link
find-sent = Se esiste una prenotazione con questo indirizzo, il link è in arrivo.

## Flight status

status-title = Le mongolfiere volano?
status-description = La bandiera dell’autorità aeronautica per ogni settore di volo della Cappadocia, oggi e domani, e lo storico delle mattine passate.
status-explained = Ogni mattina l’autorità per l’aviazione civile alza una bandiera per ciascun settore. La verde consente il decollo, ma a decidere è sempre il pilota. La gialla e la rossa lo vietano. Tutti gli orari sono locali.
status-today = Oggi: { $date }
status-tomorrow = Domani: { $date }
status-sun = Alba { $sunrise } · Tramonto { $sunset }
status-sector = Settore { $sector }
status-issued = Emissione: { $time }
status-valid = Validità: { $from }–{ $until }
status-now = In questo momento: { $flag }
status-was-green = Era verde
status-waiting = Di solito la bandiera arriva poco prima dell’alba.
status-no-record = Non abbiamo dati per quella mattina.
status-stale = Al momento non riusciamo a leggere la pagina dell’autorità: una bandiera potrebbe essere cambiata.
status-last-read = Ultima lettura dal sito dell’autorità: { $time }
source-staff = Inserito dal nostro personale
source-sample = Bollettino di esempio
sector-A = Avanos
sector-B = Göreme, Çavuşin, Uçhisar, Ortahisar, Ürgüp
sector-C = Mustafapaşa
flag-green = Verde: aperto
flag-yellow = Gialla: in attesa
flag-red = Rossa: chiuso
flag-undecided = Nessuna bandiera
headline-open = Sì: tutti i settori sono aperti al decollo.
headline-partly-open = In parte: alcuni settori sono aperti al decollo.
headline-will-open = La bandiera è verde, ma la finestra di volo deve ancora aprirsi.
headline-was-open = La mattina ha avuto bandiera verde e i voli sono terminati.
headline-on-hold = Non ora: i decolli sono sospesi.
headline-closed = No: l’autorità ha vietato i voli della mattina.
headline-undecided = Da decidere: non c’è ancora una bandiera per la mattina.
headline-unknown = Al momento non possiamo dirlo.
decision-flew = Quella mattina abbiamo volato.
decision-partly = Quella mattina abbiamo annullato alcuni voli.
decision-cancelled = Quella mattina abbiamo annullato i nostri voli.
history-title = Le mattine passate
history-look-up = Cerca una mattina
history-show = Mostra
history-flew = Abbiamo volato
history-cancelled = Abbiamo annullato
history-odds = Mattine con bandiera verde, mese per mese
history-odds-note = La quota di mattine registrate in cui almeno un settore era verde.
history-share = { $percent }% ({ $green } su { $count })
history-empty = Non ci sono ancora mattine registrate.

## Agents

agent-filled = Il tuo assistente ha compilato: { $fields }. Non è stato inviato nulla.
agent-filled-this = Compilato dal tuo assistente
agent-undo = Annulla
agent-activity = Cosa ha fatto il tuo assistente ({ $count })
agent-asked = Ha chiesto
agent-answered = La pagina ha risposto
agent-reporting = Se un assistente IA usa gli strumenti di questa pagina, conteggiamo la chiamata: strumento, esito, data, numero di passeggeri e nomi dei campi compilati. Il conteggio è anonimo e non include mai ciò che è stato scritto.
agents-title = Per gli assistenti IA
agents-intro = Qui un assistente nel tuo browser può consultare prezzi e bandiere e compilare il modulo di prenotazione. Non può inviare, pagare né annullare. Prova uno strumento per vedere esattamente cosa riceve.
agents-doors = Gli assistenti esterni al browser trovano le stesse risposte qui:
agents-reads = Solo lettura.
agents-fills = Compila campi che puoi vedere e non può inviarli.
agents-run = Esegui
agents-on-page = Questo strumento esiste solo sulla sua pagina, nel tuo browser.

## Errors

error-home = Vai alla pagina iniziale
error-not-found = Non troviamo questa pagina
error-not-found-text = Il link potrebbe essere incompleto. Se era quello della tua prenotazione, vai su «Il mio volo» per riceverlo di nuovo.
error-forbidden = Operazione non consentita
error-forbidden-text = Il modulo proviene da un altro sito, oppure il tuo account non ha questo permesso. Non è stato modificato nulla.
error-too-large = Troppi dati da inviare
error-too-large-text = Ciò che hai inviato supera le dimensioni consentite. Torna indietro, riducilo e riprova.
error-too-many = Un attimo di pazienza
error-too-many-text = Stiamo ricevendo moltissime richieste dalla tua rete. Attendi qualche secondo e riprova.
error-unavailable = Torniamo subito
error-unavailable-text = Al momento non riusciamo ad accedere ai nostri dati. Prenotazioni e pagamenti sono al sicuro. Riprova tra poco.
error-server = Qualcosa è andato storto da parte nostra
error-server-text = Riprova. Se stavi pagando, apri la pagina della prenotazione prima di pagare di nuovo.
error-request = Non riusciamo a leggere la richiesta
error-request-text = Torna indietro, ricarica la pagina e riprova.

## Mail

mail-greeting = Ciao { $name },
mail-action-open = Apri la prenotazione
mail-action-choose = Scegli una nuova data o il rimborso
mail-hotel-wanted = Non sappiamo ancora qual è il tuo hotel. Dicci dove passare a prenderti.
mail-confirmed-subject = Il tuo volo in mongolfiera di { $date } è confermato
mail-confirmed-body = Grazie per aver prenotato. Sulla pagina della prenotazione puoi inserire i dati dei passeggeri, seguire la bandiera della mattina e cambiare programma.
mail-reminder-subject = Domani passiamo a prenderti alle { $time }
mail-reminder-body = Fatti trovare alla reception del tuo hotel alle { $time }. Vestiti a strati e porta il passaporto. All’alba l’autorità decide se le mongolfiere possono volare.
mail-changed-subject = La tua prenotazione è cambiata
mail-changed-body = Ecco la tua prenotazione aggiornata.
mail-pickup-subject = Il prelievo di { $date } è alle { $time }
mail-pickup-body = Il tuo prelievo è cambiato. Fatti trovare alla reception del tuo hotel alle { $time }.
mail-cancelled-subject = La tua prenotazione è annullata
mail-cancelled-body = La tua prenotazione per { $date } è annullata.
mail-cancelled-refund = Ti rimborsiamo { $amount } con lo stesso metodo di pagamento e ti scriveremo appena il rimborso sarà partito.
mail-refunded-subject = Ti abbiamo rimborsato { $amount }
mail-refunded-body = Ti abbiamo restituito { $amount }. Un rimborso su carta può richiedere fino a dieci giorni lavorativi.
mail-grounded-subject = Il tuo volo di { $date } è annullato
mail-grounded-body = Ci dispiace: quella mattina non possiamo volare. Scegli un’altra data senza costi aggiuntivi o il rimborso totale. Se non ci rispondi entro il termine ({ $deadline }), ti rimborseremo.
mail-too-late-subject = Non siamo riusciti a tenerti i posti
mail-too-late-body = Ci dispiace: quando è arrivato il tuo pagamento, i posti non erano più disponibili. Ti rimborsiamo l’intero importo di { $amount }.
mail-link-subject = La tua prenotazione per { $date }
mail-link-body = Ecco il link alla tua prenotazione. Se non l’hai richiesto, puoi ignorare questa email.
mail-payment-link-subject = { $amount } da pagare per il tuo volo in mongolfiera
mail-payment-link-body = Puoi pagare il saldo di { $amount } con carta sulla pagina della prenotazione.
mail-details-subject = Ci servono i dati dei passeggeri
mail-details-body = Prima del volo di { $date }, inserisci sulla pagina della prenotazione nome, nazionalità, data di nascita, numero di passaporto e peso di ogni passeggero.

## The demo

demo-banner = Demo: voli, prezzi e bandiere sono esempi e i pagamenti sono simulati.
demo-outbox = Posta in uscita
demo-outbox-intro = La demo non invia email. Ecco quelle che avrebbe inviato, dalla più recente.
demo-bank = Banca di prova
demo-bank-intro = Questa pagina sostituisce quella della banca. Non serve una carta e non c’è alcun addebito.
demo-approve = Approva
demo-decline = Rifiuta
