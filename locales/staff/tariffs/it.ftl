action-tariffs-changed = Tariffe modificate

## Calendars

tariffs-year = Anno
tariffs-month = Mese
tariffs-range-tab = Modifica
tariffs-files-tab = File
tariffs-history-tab = Storico
tariffs-no-flights = Non ci sono ancora voli a cui dare un prezzo. Aggiungine uno alla pagina Voli.
tariffs-open = in vendita
tariffs-closed = chiuso
tariffs-cancelled = mattina annullata
tariffs-none = nessuna tariffa
tariffs-taken = venduti o riservati: { $taken } su { $seats }
tariffs-month-key = 3/28: tre posti su 28 venduti o riservati
tariffs-month-edit = Modifica questo mese
tariffs-price = Prezzo
tariffs-seats = Posti
tariffs-sales = Vendite
tariffs-day-closed = Chiudi le vendite
tariffs-day-cancelled = Questa mattina è stata annullata. Resta fuori vendita, qualunque sia la tariffa.
tariffs-sold-stay = Le prenotazioni già fatte mantengono posti e prezzo.

## The range form

tariffs-range = Modifica un periodo
tariffs-from = Primo giorno
tariffs-to = Ultimo giorno
tariffs-weekdays = Giorni della settimana
tariffs-flights = Voli
tariffs-none-is-all = (tutti, se non ne spunti nessuno)
tariffs-set-to = Imposta a
tariffs-raise-by-percent = Aumenta in %
tariffs-lower-by-percent = Riduci in %
tariffs-raise-by-amount = Aumenta di
tariffs-lower-by-amount = Riduci di
tariffs-value = Importo o %
tariffs-sales-keep = Invariate
tariffs-sales-open = Apri
tariffs-sales-close = Chiudi
tariffs-range-hint = Ciò che lasci vuoto resta com’è. Per un giorno ancora senza tariffa servono sia il prezzo sia i posti.
tariffs-round = Arrotonda il risultato a un prezzo intero
tariffs-copy = Copia da un altro periodo
tariffs-copy-from = Il suo primo giorno
tariffs-match = Allinea per
tariffs-match-weekday = Giorno della settimana
tariffs-match-date = Data
tariffs-copy-hint = Si copiano prezzi e posti, poi si applicano le modifiche qui sopra. Allineare per giorno della settimana sposta il periodo di tre giorni al massimo, così i sabati cadono di sabato.
tariffs-preview = Anteprima
tariffs-problem-year = Scegli un anno tra il 2000 e il 2100.
tariffs-problem-zero = Inserisci un numero maggiore di zero.
tariffs-problem-backward = L’ultimo giorno viene prima del primo.
tariffs-problem-long = Modifica al massimo cinque anni alla volta.
tariffs-problem-sign = Il segno o l’unità non corrisponde alla scelta fatta in Prezzo. Cambiala, oppure inserisci solo il numero.
tariffs-problem-choice = Uno di quei voli o giorni non esiste. Scegli di nuovo.
tariffs-problem-nothing = Indica che cosa cambiare: prezzo, posti, vendite o un periodo da copiare.

## Previews and history

tariffs-preview-title = Controlla prima di applicare
tariffs-applied-title = Modifica applicata
tariffs-summary =
    { $count ->
        [0] Non c’è nulla da cambiare.
        [one] Cambia { $count } tariffa.
       *[other] Cambiano { $count } tariffe.
    }
tariffs-summary-same =
    { $count ->
        [one] { $count } resta uguale.
       *[other] { $count } restano uguali.
    }
tariffs-count =
    { $count ->
        [one] { $count } tariffa
       *[other] { $count } tariffe
    }
tariffs-seat-count =
    { $count ->
        [one] { $count } posto
       *[other] { $count } posti
    }
tariffs-not-yet = Non è ancora stato salvato nulla.
tariffs-days = Giorni
tariffs-before = Prima
tariffs-after = Dopo
tariffs-slips =
    { $count ->
        [one] Potrebbe essere una svista
       *[other] { $count } possibili sviste
    }
tariffs-slip-price = { $new } è molto lontano dal prezzo attuale di { $old }.
tariffs-slip-usual = { $new } è molto lontano dal prezzo abituale di questo volo, { $usual }.
tariffs-slip-seats = { $new } posti sono molti di più degli attuali ({ $old }).
tariffs-slip-past = riguarda giorni già passati. Controlla l’anno.
tariffs-skipped-new =
    { $count ->
        [one] { $flight }: { $first } viene saltato perché non ha ancora una tariffa. Per aggiungerlo, imposta sia il prezzo sia i posti.
       *[other] { $flight }: { $count } giorni, a partire da { $first }, vengono saltati perché non hanno ancora una tariffa. Per aggiungerli, imposta sia il prezzo sia i posti.
    }
tariffs-skipped-copy =
    { $count ->
        [one] { $flight }: { $first } viene saltato perché il giorno da copiare non ha una tariffa.
       *[other] { $flight }: { $count } giorni, a partire da { $first }, vengono saltati perché i giorni da copiare non hanno una tariffa.
    }
tariffs-apply = Applica
tariffs-apply-anyway = Applica comunque
tariffs-back = Torna indietro
tariffs-see-month = Vedi il mese
tariffs-undo = Annulla la modifica…
tariffs-undone = Annullata
tariffs-history = Storico delle tariffe
tariffs-history-empty = Nessuna tariffa è ancora stata modificata.
tariffs-origin-range = Periodo
tariffs-origin-day = Un giorno
tariffs-origin-file = File { $name }
tariffs-origin-undo = Annullamento di una modifica precedente
tariffs-command-line = riga di comando
tariffs-page-previous = Pagina precedente
tariffs-page-next = Pagina successiva

tariffs-refused-conflict =
    { $others ->
        [0] La tariffa di «{ $flight }» per { $date } è cambiata nel frattempo, quindi non è stato salvato nulla. Ricomincia dai prezzi attuali.
        [one] La tariffa di «{ $flight }» per { $date } e un’altra sono cambiate nel frattempo, quindi non è stato salvato nulla. Ricomincia dai prezzi attuali.
       *[other] La tariffa di «{ $flight }» per { $date } e altre { $others } sono cambiate nel frattempo, quindi non è stato salvato nulla. Ricomincia dai prezzi attuali.
    }
tariffs-refused-day-conflict = Qualcuno ha cambiato questo giorno mentre lo modificavi, quindi non è stato salvato nulla. I suoi valori sono qui sopra. Salva di nuovo per sostituirli con i tuoi.
tariffs-refused-setup-changed = Nel frattempo sono cambiati i voli, i loro giorni o la valuta, quindi non è stato salvato nulla. Ricomincia.
tariffs-refused-seats =
    { $taken ->
        [one] Per { $date }, «{ $flight }» ha { $taken } posto venduto o riservato, quindi i posti non possono scendere a { $seats }. Non è stato salvato nulla.
       *[other] Per { $date }, «{ $flight }» ha { $taken } posti venduti o riservati, quindi i posti non possono scendere a { $seats }. Non è stato salvato nulla.
    }
tariffs-refused-in-use = Per { $date }, «{ $flight }» è appena stato prenotato, effettuato o annullato, quindi la tariffa non si può eliminare. Annulla di nuovo la modifica: quel giorno verrà chiuso.
tariffs-refused-free = Per { $date }, «{ $flight }» costerebbe zero o meno. Non è stato salvato nulla.
tariffs-refused-dear = Per { $date }, «{ $flight }» costerebbe più di dieci milioni. Non è stato salvato nulla.
tariffs-refused-old-prices = I prezzi prima di { $date } erano in un’altra valuta o con un altro tipo di vendita, quindi non si possono copiare.
tariffs-refused-no-days = Così non resta alcun giorno da modificare. Controlla date, giorni della settimana e voli.
tariffs-refused-file = Non è stato importato nulla. Correggi il file e caricalo di nuovo.

## Files

tariffs-files = File delle tariffe
tariffs-import = Importa
tariffs-export = Esporta
tariffs-file = File CSV o XLSX
tariffs-file-hint = Colonne: data (oppure dal e al, con giorni facoltativa), volo, prezzo, posti e, facoltativa, chiuso. Fino a 10 MB.
tariffs-export-hint = Tutte le tariffe, una riga per ogni volo e data. Puoi modificare il file e importarlo di nuovo.
tariffs-row = Riga { $row }
tariffs-column = Colonna «{ $column }»

tariffs-file-file-too-large = Il file supera i { $megabytes } MB. Salva le sole tariffe in un nuovo file.
tariffs-file-unpacks-too-large = Una volta aperto, il file supera i { $megabytes } MB. Salva le sole tariffe in un nuovo file.
tariffs-file-too-many-sheets = La cartella di lavoro ha più di { $limit } fogli. Salva le sole tariffe in un nuovo file.
tariffs-file-sheet-too-large = Una cella si trova oltre la riga { $rows } o la colonna { $columns }. Eliminala, oppure salva le sole tariffe in un nuovo file.
tariffs-file-too-many-tariffs = Il file copre più di { $limit } date di volo. Controlla gli anni o dividi il file.
tariffs-file-too-many-problems = Sono elencati solo i primi { $limit } problemi. Correggili e riprova.
tariffs-file-unreadable-workbook = La cartella di lavoro è danneggiata, ha una password o non è un XLSX. Salvala di nuovo come XLSX o CSV, senza password.
tariffs-file-unclosed-quote = Qui si aprono delle virgolette che non si chiudono. Chiudile o toglile.
tariffs-file-several-sheets = I fogli «{ $first }» e «{ $second }» contengono entrambi tariffe. Riuniscile in un foglio, oppure salva ogni foglio in un file a parte.
tariffs-file-no-header = Manca la riga di intestazione. Usa un file CSV o XLSX con le colonne data (oppure dal e al), volo, prezzo e posti.
tariffs-file-no-tariffs = Il file non contiene tariffe. Aggiungi delle righe sotto l’intestazione.
tariffs-file-above-header = Questa tariffa è sopra l’intestazione. Spostala sotto.
tariffs-file-missing-column = Nell’intestazione manca la colonna «{ $name }». Aggiungila, oppure rinomina la colonna che contiene quel dato.
tariffs-file-doubled-column = Questa colonna ha lo stesso significato di «{ $other }». Elimina o rinomina una delle due.
tariffs-file-too-many-cells = La riga ha più celle dell’intestazione. Metti tra virgolette i valori con la virgola, come in "229,50".
tariffs-file-empty-cell = La cella è vuota. Compilala o elimina la riga.
tariffs-file-not-a-date = «{ $value }» non è una data. Scrivila come 2027-09-10, senza orario.
tariffs-file-year-out-of-range = «{ $value }» non è tra il 2000 e il 2100. Controlla l’anno.
tariffs-file-wrong-weekday = In «{ $value }» il giorno della settimana non corrisponde alla data. Correggi uno dei due.
tariffs-file-ambiguous-date = «{ $value }» può essere { $day_first } o { $month_first }, e nulla nel file lo chiarisce. Scrivi le date del file così, con l’anno all’inizio.
tariffs-file-mixed-date-order = In «{ $value }» giorno e mese sono invertiti rispetto alla riga { $other_row }. Scrivi tutte le date come 2027-09-10.
tariffs-file-half-converted-dates = «{ $value }» è un testo in mezzo a celle di tipo data, quindi nelle altre il foglio di calcolo potrebbe aver scambiato giorno e mese. Controllale e riscrivi questa come 2027-09-30.
tariffs-file-date-and-range = La riga ha sia una data sia un periodo. Tieni solo la data, oppure solo dal e al.
tariffs-file-backward-range = Il periodo finisce il { $to }, prima di iniziare il { $from }. Correggi una delle date.
tariffs-file-not-weekdays = «{ $value }» non è un elenco di giorni della settimana. Scrivilo come lun-ven oppure sab, dom.
tariffs-file-ambiguous-weekdays = «{ $value }» indica giorni diversi a seconda della lingua. Scrivi i nomi dei giorni per intero.
tariffs-file-no-matching-day = Nessuna data della riga cade di «{ $value }». Correggi le date o i giorni.
tariffs-file-unknown-flight = Nessun volo si chiama «{ $value }». Usa uno di questi codici: { $known }.
tariffs-file-ambiguous-flight = Più voli si chiamano «{ $value }». Usa il codice del volo.
tariffs-file-not-an-amount = «{ $value }» non è un importo. Scrivilo come 229,50 o 229.50.
tariffs-file-ambiguous-number = In «{ $value }» il separatore può indicare le migliaia o i decimali. Scrivilo come 1450 o 1,45.
tariffs-file-too-many-decimals = «{ $value }» ha più di due decimali. Arrotondalo.
tariffs-file-amount-too-large = «{ $value }» supera { $limit }. Controlla l’importo.
tariffs-file-wrong-currency = «{ $value }» non è in { $expected }, la valuta in cui vendi. Indica il prezzo in { $expected }.
tariffs-file-zero-price = Il prezzo «{ $value }» non è maggiore di zero. Per fermare le vendite, lascia un prezzo e segna la data come chiusa.
tariffs-file-not-seats = «{ $value }» non è un numero di posti. Scrivi un numero intero da 0 a { $limit }, solo in cifre.
tariffs-file-not-yes-or-no = «{ $value }» non è né sì né no. Scrivi sì per chiudere la data, oppure lascia vuota la cella.
tariffs-file-contradiction = I valori di { $flight } per il { $date } sono diversi da quelli della riga { $other_row }. Rendi uguali le righe, oppure cambia le date in modo che non si sovrappongano.
