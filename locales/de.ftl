# Model-written translation of en.ftl.

language-name = Deutsch
language-tag = de

## Dates and amounts

format-months = Januar, Februar, März, April, Mai, Juni, Juli, August, September, Oktober, November, Dezember
format-weekdays = Montag, Dienstag, Mittwoch, Donnerstag, Freitag, Samstag, Sonntag
format-short-weekdays = Mo, Di, Mi, Do, Fr, Sa, So
format-first-weekday = monday
format-full-date = { $weekday }, { $day }. { $month } { $year }
format-day-and-month = { $day }. { $month }
format-month-and-year = { $month } { $year }
format-money = { $amount }{ "\u00A0" }{ $symbol }
format-decimal-mark = { "," }
format-thousands-mark = { "." }

## Every page

nav-skip = Zum Inhalt springen
nav-book = Buchen
nav-status = Fahren wir?
nav-find = Meine Buchung
legal-terms = AGB
legal-privacy = Datenschutz
legal-data = Wir speichern Ihre Angaben für Ihre Buchung und unsere Buchhaltung. Passdaten und Gewicht werden { $days } Tage nach der Fahrt gelöscht. Ihre Kartendaten gehen an den Zahlungsdienstleister und erreichen uns nie. Diese Website verwendet keine Tracker. Wenn Sie eine Kopie Ihrer Daten oder deren Löschung wünschen, kontaktieren Sie uns.

## Home

home-title = Im Ballon in den Sonnenaufgang über Kappadokien
home-lead = Sehen Sie den echten Preis für jeden Morgen und buchen Sie in einer Minute. Spielt das Wetter nicht mit, wählen Sie einen neuen Termin oder die volle Erstattung.
home-book = Ihren Morgen wählen
home-flights = Unsere Ballonfahrten
home-see-dates = { $flight }: Termine ansehen
home-next = Die nächsten Termine
home-morning = So verläuft Ihr Morgen
home-pickup = Abholung
home-pickup-text = Wir holen Sie noch im Dunkeln am Hotel ab. Tragen Sie mehrere Schichten und geschlossene Schuhe.
home-flag = Die grüne Flagge
home-flag-text = Im Morgengrauen gibt die Luftfahrtbehörde den Himmel frei oder sperrt ihn. Das letzte Wort hat Ihr Pilot.
home-flight = Die Fahrt
home-flight-text = Sie steigen mit der Sonne auf und schweben über die Täler, wohin der Wind Sie trägt.
home-landing = Zum Frühstück zurück
home-landing-text = Die Crew empfängt Sie am Landeplatz und bringt Sie zurück ins Hotel.
home-contact = Sprechen Sie uns an

## Questions and answers

questions-title = Gut zu wissen
question-weather = Was passiert bei schlechtem Wetter?
question-cancel = Kann ich stornieren?
question-who = Wer darf mitfahren?
question-pickup = Wann werde ich abgeholt?
question-deadline = Bis wann kann ich buchen?
policy-weather = Sagen wir wetterbedingt ab, wählen Sie einen neuen Termin ohne Aufpreis oder die volle Erstattung.
policy-free =
    { $hours ->
        [one] Bis { $hours } Stunde vor dem Start stornieren Sie kostenlos.
       *[other] Bis { $hours } Stunden vor dem Start stornieren Sie kostenlos.
    }
policy-tier =
    { $hours ->
        [one] Bis { $hours } Stunde vor dem Start erhalten Sie { $percent }{ "\u00A0" }% zurück.
       *[other] Bis { $hours } Stunden vor dem Start erhalten Sie { $percent }{ "\u00A0" }% zurück.
    }
policy-later = Danach ist keine Erstattung mehr möglich.
policy-never = Wenn Sie stornieren, gibt es keine Erstattung.
policy-age = Das Mindestalter beträgt { $age } Jahre.
policy-weight = Das Höchstgewicht beträgt { $kg } kg pro Person.
policy-pregnancy = In der Schwangerschaft können Sie nicht mitfahren.
policy-pickup = Wir holen Sie etwa { $minutes } Minuten vor dem Start am Hotel ab und erinnern Sie am Vortag an die genaue Uhrzeit. Ihr Hotel können Sie uns auch später nennen.
policy-deadline = Bis { $time } Uhr Ortszeit am Abend vor der Fahrt.

## The booking form

book-title = Buchen Sie Ihre Ballonfahrt
book-description = Preise und freie Plätze für jeden Morgen, mit Hotelabholung und voller Erstattung, wenn das Wetter die Fahrt verhindert.
book-nothing-on-sale = Zurzeit sind online keine Fahrten buchbar. Bitte kontaktieren Sie uns.
book-by-contact = Die Online-Zahlung ist nicht verfügbar. Kontaktieren Sie uns, und wir buchen für Sie.
book-choose-flight = Fahrt wählen
book-choose-date = Termin wählen
book-details = Ihre Angaben
book-fewer = Eine Person weniger
book-more = Eine Person mehr
book-update = Preise aktualisieren
book-nearest = Die nächstgelegenen freien Termine:
book-odds = Im { $month } war die Flagge an { $percent }{ "\u00A0" }% von { $count } erfassten Tagen grün.
book-spare = Buchen Sie Ihren ersten Morgen vor Ort und halten Sie einen weiteren frei.
book-optional = { $label } (optional)
book-summary = Ihre Auswahl
book-no-date = Termin wählen
book-party =
    { $count ->
        [one] { $flight } · { $count } Person
       *[other] { $flight } · { $count } Personen
    }
book-times = Abholung { $pickup } · Sonnenaufgang { $sunrise }
book-continue = Weiter
book-promise = Volle Erstattung bei Wetterabsage
book-today = Fahren die Ballone heute?
price-from = ab { $price }
price-per-person = pro Person
price-per-basket = pro Korb
flight-facts = { $minutes } Min. · bis { $max } Personen
calendar-previous = Voriger Monat
calendar-next = Nächster Monat
calendar-left = { $count } frei
calendar-full = voll
calendar-cheapest = Bester Preis des Monats
hotel-unknown = Weiß ich noch nicht

field-date = Datum
field-passengers = Personen
field-flight = Fahrt
field-full_name = Vor- und Nachname
field-email = E-Mail
field-phone = Telefon
field-country = Land
field-pickup_hotel = Hotel für die Abholung
field-special_requests = Besondere Wünsche
hint-phone = Mit Ländervorwahl, damit unser Fahrer Sie erreicht.
hint-pickup_hotel = Noch offen? Lassen Sie das Feld leer und sagen Sie es uns später.

problem-missing = Bitte füllen Sie dieses Feld aus.
problem-invalid = Bitte prüfen Sie diese Angabe: Wir konnten sie nicht lesen.
problem-too-long = Der Text ist zu lang. Bitte kürzen Sie ihn.
problem-card = Bitte geben Sie keine Kartennummer an. Ihre Karte geben Sie bei der Bank ein, niemals hier.
problem-date = Bitte wählen Sie ein Datum.
problem-email = Bitte geben Sie genau eine Adresse ein, etwa name@example.com.
problem-phone = Bitte geben Sie genau eine Nummer ein, etwa +49 30 23125 000.
problem-number = Bitte geben Sie eine ganze Zahl von { $min } bis { $max } ein.

unavailable-past = Dieses Datum liegt in der Vergangenheit.
unavailable-closed = Der Verkauf für diesen Morgen ist beendet.
unavailable-no-flight = Diese Fahrt wird an diesem Morgen nicht angeboten.
unavailable-party = Diese Fahrt ist für { $min } bis { $max } Personen buchbar.
unavailable-full = An diesem Morgen sind nicht mehr genug Plätze frei.
unavailable-seats =
    { $count ->
        [one] An diesem Morgen ist nur noch { $count } Platz frei.
       *[other] An diesem Morgen sind nur noch { $count } Plätze frei.
    }

## The summary

fact-reference = Buchungsnummer
fact-pickup = Abholzeit
fact-sunrise = Sonnenaufgang
fact-total = Gesamt
fact-paid = Bezahlt
fact-balance = Noch offen
fact-fee = Stornogebühr
fact-refunded = Erstattet
fact-refund-coming = Erstattung unterwegs

summary-title = Prüfen und bezahlen
summary-change = Angaben ändern
summary-check-agent = Ihr Assistent hat die markierten Angaben ausgefüllt. Bitte prüfen Sie sie vor der Zahlung.
summary-accept = Mit der Zahlung akzeptieren Sie unsere AGB und bestätigen, unsere Datenschutzhinweise gelesen zu haben.
summary-pay = { $total } bezahlen
summary-bank = Sie zahlen auf der sicheren Seite der Bank. Ihre Karte sehen wir nie.
summary-pending = Die Antwort der Bank steht noch aus. Ihre Plätze bleiben bis { $time } Uhr Ortszeit reserviert.
summary-check-again = Ich habe bezahlt: erneut prüfen
summary-declined = Die Zahlung ist fehlgeschlagen, es wurde nichts abgebucht. Ihre Angaben sind noch da, Sie können es erneut versuchen.
summary-expired = Ihre Plätze sind nicht mehr reserviert. Ihre Angaben sind noch da, Sie können es erneut versuchen.
summary-mismatched = Die Bank hat eine Zahlung gemeldet, die nicht zu dieser Buchung passt. Bitte kontaktieren Sie uns, bevor Sie erneut zahlen.
billing-title = Für die Bank
billing-why = Unser Zahlungsdienstleister benötigt diese Angaben. Wir leiten sie weiter und speichern sie nicht.
billing-identity = Pass- oder Ausweisnummer
billing-street = Wohnanschrift
billing-city = Ort

refused-price-changed = Der Preis hat sich von { $old } auf { $new } geändert. Es wurde nichts abgebucht.
refused-tariff-changed = Preis oder Plätze für diesen Morgen haben sich soeben geändert. Bitte prüfen Sie sie erneut.
refused-too-many-holds = Mehrere unbezahlte Buchungen aus Ihrem Netzwerk halten Plätze reserviert. Bitte schließen Sie eine ab, versuchen Sie es später oder kontaktieren Sie uns.
refused-bank-unreachable = Wir konnten die Bank nicht erreichen, es wurde nichts abgebucht. Bitte versuchen Sie es gleich noch einmal. Klappt es wieder nicht, melden Sie sich bitte bei uns.
refused-no-bank = Die Online-Zahlung ist nicht verfügbar.
refused-too-late-to-move = Eine Umbuchung ist online nicht mehr möglich. Bitte kontaktieren Sie uns.
refused-too-late-to-cancel = Eine Stornierung ist online nicht mehr möglich. Bitte kontaktieren Sie uns.
refused-refund-changed = Die Erstattung beträgt jetzt { $refund }. Es wurde nichts storniert.
refused-not-active = Diese Buchung lässt sich nicht mehr ändern.

## The guest's own page

trip-unpaid = Prüfen und bezahlen
trip-confirmed = Ihre Ballonfahrt ist bestätigt
trip-grounded = Die Fahrt an diesem Morgen ist abgesagt
trip-cancelled = Diese Buchung ist storniert
trip-changed = Diese Buchung hat sich geändert. Zum aktuellen Stand.
trip-saved = Gespeichert.
trip-save = Speichern
trip-back = Zurück zu Ihrer Buchung
trip-keep-link = Der Link zu dieser Seite ist der Schlüssel zu Ihrer Buchung. Bewahren Sie ihn auf und teilen Sie ihn nur mit Ihren Mitreisenden.
trip-before = Vor der Fahrt
trip-calendar = Zum Kalender hinzufügen
trip-payment = Zahlung
trip-plans = Pläne ändern
trip-move-unpaid = Die Umbuchung auf { $date } wurde nicht bezahlt, daher bleibt Ihre Buchung unverändert.
trip-grounded-choice = Es tut uns leid: An diesem Morgen können wir nicht starten. Wählen Sie einen neuen Termin ohne Aufpreis oder die volle Erstattung. Hören wir bis { $deadline } nichts von Ihnen, erstatten wir Ihnen den Betrag.
trip-rebook = Neuen Termin wählen
trip-take-refund = Volle Erstattung wählen

passengers-title = Passagierdaten
passengers-progress = Passagierdaten vollständig: { $done } von { $count }.
passengers-why = Versicherung und Pilot benötigen diese Angaben für die Passagierliste. Sie können zwischenspeichern und später weitermachen. Wir löschen die Daten { $days } Tage nach der Fahrt.
passengers-number = Person { $number }
passengers-name = Name wie im Reisepass
passengers-nationality = Staatsangehörigkeit
passengers-born = Geburtsdatum
passengers-passport = Pass- oder Ausweisnummer
passengers-weight = Gewicht in kg

move-title = Auf einen anderen Termin umbuchen
move-intro = Ihr Termin ist { $date }. Bei jedem Morgen sehen Sie, was Sie zuzahlen oder zurückerhalten würden.
move-from = Bisher
move-to = Neu
move-dearer = Der neue Termin kostet { $amount } mehr. Wir buchen um, sobald der Betrag bezahlt ist.
move-cheaper = Der neue Termin kostet { $amount } weniger. Was Sie über den neuen Preis hinaus bezahlt haben, erhalten Sie zurück.
move-same = Es fällt kein Aufpreis an.
move-confirm = Jetzt umbuchen

cancel-title = Buchung stornieren
cancel-refund = Sie erhalten zurück
cancel-final = Ihre Plätze gehen wieder in den Verkauf. Das lässt sich nicht rückgängig machen. Eine Erstattung erfolgt auf dem ursprünglichen Zahlungsweg.
cancel-confirm = Ja, Buchung stornieren

receipt-title = Zahlungsbeleg
receipt-amount = Betrag
receipt-card = Karte
receipt-cash = Bar
receipt-transfer = Überweisung
receipt-not-invoice = Dies ist ein Zahlungsnachweis, keine Rechnung im steuerlichen Sinn.

find-intro = Geben Sie die E-Mail-Adresse Ihrer Buchung ein, und wir senden Ihnen den Link erneut.
find-send = Link zusenden
find-sent = Wenn es zu dieser Adresse eine Buchung gibt, ist der Link unterwegs.

## Flight status

status-title = Fahren die Ballone?
status-description = Die Flagge der Luftfahrtbehörde für jeden Ballonsektor Kappadokiens, heute und morgen, und der Rückblick auf vergangene Tage.
status-explained = Jeden Morgen setzt die Zivilluftfahrtbehörde für jeden Sektor eine Flagge. Grün erlaubt den Start, die Entscheidung bleibt beim Piloten. Gelb und Rot verbieten ihn. Alle Zeiten sind Ortszeit.
status-today = Heute: { $date }
status-tomorrow = Morgen: { $date }
status-sun = Sonnenaufgang { $sunrise } · Sonnenuntergang { $sunset }
status-sector = Sektor { $sector }
status-issued = Ausgegeben: { $time }
status-valid = Gültig { $from }–{ $until }
status-now = Aktuell: { $flag }
status-was-green = War grün
status-waiting = Die Flagge kommt meist kurz vor Sonnenaufgang.
status-no-record = Zu diesem Morgen haben wir keine Daten.
status-stale = Wir können die Seite der Behörde gerade nicht abrufen. Eine Flagge kann sich daher geändert haben.
status-last-read = Zuletzt bei der Behörde abgerufen: { $time }
source-staff = Von unserem Team eingetragen
source-sample = Beispielmeldung
sector-A = Avanos
sector-B = Göreme, Çavuşin, Uçhisar, Ortahisar, Ürgüp
sector-C = Mustafapaşa
flag-green = Grün: freigegeben
flag-yellow = Gelb: warten
flag-red = Rot: gesperrt
flag-undecided = Keine Flagge
headline-open = Ja: Alle Sektoren sind zum Start freigegeben.
headline-partly-open = Teilweise: Einige Sektoren sind zum Start freigegeben.
headline-will-open = Die Flagge ist grün, das Startfenster hat noch nicht begonnen.
headline-was-open = Die Flagge war am Morgen grün, die Fahrten sind beendet.
headline-on-hold = Im Moment nicht: Die Starts sind ausgesetzt.
headline-closed = Nein: Die Behörde hat den Morgen gesperrt.
headline-undecided = Noch offen: Für den Morgen gibt es noch keine Flagge.
headline-unknown = Das können wir gerade nicht sagen.
decision-flew = An diesem Morgen sind wir gefahren.
decision-partly = An diesem Morgen haben wir einige Fahrten abgesagt.
decision-cancelled = An diesem Morgen haben wir unsere Fahrten abgesagt.
history-title = Vergangene Tage
history-look-up = Einen Morgen nachschlagen
history-show = Anzeigen
history-flew = Gefahren
history-cancelled = Abgesagt
history-odds = Grüne Flaggen nach Monat
history-odds-note = Der Anteil der erfassten Tage, an denen morgens mindestens ein Sektor grün war.
history-share = { $percent }{ "\u00A0" }% ({ $green } von { $count })
history-empty = Bisher wurde noch kein Morgen erfasst.

## Agents

agent-filled = Ihr Assistent hat ausgefüllt: { $fields }. Es wurde nichts gesendet.
agent-filled-this = Von Ihrem Assistenten ausgefüllt
agent-undo = Rückgängig
agent-activity = Was Ihr Assistent getan hat ({ $count })
agent-asked = Seine Anfrage
agent-answered = Antwort der Seite
agent-reporting = Nutzt ein KI-Assistent die Werkzeuge dieser Seite, zählen wir den Aufruf: Werkzeug, Ergebnis, Datum, Personenzahl und die Namen der ausgefüllten Felder. Das geschieht anonym und umfasst nie den eingegebenen Text.
agents-title = Für KI-Assistenten
agents-intro = Ein Assistent in Ihrem Browser kann hier Preise und Flaggen abfragen und das Buchungsformular ausfüllen. Absenden, bezahlen oder stornieren kann er nicht. Führen Sie ein Werkzeug aus, um genau zu sehen, was er erhält.
agents-doors = Assistenten außerhalb des Browsers erhalten dieselben Antworten hier:
agents-reads = Liest nur.
agents-fills = Füllt für Sie sichtbare Felder aus und kann sie nicht absenden.
agents-run = Ausführen
agents-on-page = Dieses Werkzeug gibt es nur auf seiner eigenen Seite, in Ihrem Browser.

## Errors

error-home = Zur Startseite
error-not-found = Diese Seite finden wir nicht
error-not-found-text = Vielleicht ist der Link unvollständig. Den Link zu Ihrer Buchung können Sie unter „Meine Buchung“ erneut anfordern.
error-forbidden = Das ist nicht erlaubt
error-forbidden-text = Entweder kam das Formular von einer anderen Website, oder Ihrem Konto fehlt die Berechtigung. Es wurde nichts geändert.
error-too-large = Das ist zu viel auf einmal
error-too-large-text = Ihre Daten überschreiten unsere Größenbeschränkung. Gehen Sie zurück, verkleinern Sie sie und versuchen Sie es erneut.
error-too-many = Einen Moment Geduld, bitte
error-too-many-text = Aus Ihrem Netzwerk erreichen uns sehr viele Anfragen. Warten Sie einige Sekunden und versuchen Sie es erneut.
error-unavailable = Wir sind gleich zurück
error-unavailable-text = Wir können gerade nicht auf unsere Daten zugreifen. Buchungen und Zahlungen sind sicher. Bitte versuchen Sie es in Kürze erneut.
error-server = Bei uns ist etwas schiefgegangen
error-server-text = Bitte versuchen Sie es erneut. Falls Sie gerade bezahlt haben, öffnen Sie Ihre Buchungsseite, bevor Sie noch einmal zahlen.
error-request = Diese Anfrage konnten wir nicht lesen
error-request-text = Gehen Sie zurück, laden Sie die Seite neu und versuchen Sie es erneut.

## Mail

mail-greeting = Guten Tag { $name },
mail-action-open = Buchung öffnen
mail-action-choose = Neuen Termin oder Erstattung wählen
mail-hotel-wanted = Wir kennen Ihr Hotel noch nicht. Bitte sagen Sie uns, wo wir Sie abholen dürfen.
mail-confirmed-subject = Ihre Ballonfahrt am { $date } ist bestätigt
mail-confirmed-body = Vielen Dank für Ihre Buchung. Auf Ihrer Buchungsseite können Sie die Passagierdaten ergänzen, die Flagge des Morgens verfolgen und Ihre Pläne ändern.
mail-reminder-subject = Abholung morgen um { $time } Uhr
mail-reminder-body = Bitte seien Sie um { $time } Uhr an der Rezeption Ihres Hotels. Tragen Sie mehrere Schichten und bringen Sie Ihren Reisepass mit. Die Behörde entscheidet im Morgengrauen, ob die Ballone starten dürfen.
mail-changed-subject = Ihre Buchung hat sich geändert
mail-changed-body = Hier ist der aktuelle Stand Ihrer Buchung.
mail-pickup-subject = Ihre Abholung am { $date } ist um { $time } Uhr
mail-pickup-body = Ihre Abholung hat sich geändert. Bitte seien Sie um { $time } Uhr an der Rezeption Ihres Hotels.
mail-cancelled-subject = Ihre Buchung ist storniert
mail-cancelled-body = Ihre Buchung für { $date } ist storniert.
mail-cancelled-refund = Wir erstatten { $amount } auf dem ursprünglichen Zahlungsweg und melden uns, sobald der Betrag unterwegs ist.
mail-refunded-subject = Wir haben { $amount } erstattet
mail-refunded-body = Wir haben { $amount } zurückgezahlt. Bis eine Erstattung auf der Karte erscheint, können bis zu zehn Werktage vergehen.
mail-grounded-subject = Ihre Ballonfahrt am { $date } ist abgesagt
mail-grounded-body = Es tut uns leid: An diesem Morgen können wir nicht starten. Wählen Sie einen neuen Termin ohne Aufpreis oder die volle Erstattung. Hören wir bis { $deadline } nichts von Ihnen, erstatten wir Ihnen den Betrag.
mail-too-late-subject = Wir konnten Ihre Plätze nicht halten
mail-too-late-body = Es tut uns leid: Als Ihre Zahlung einging, waren die Plätze nicht mehr verfügbar. Wir erstatten den vollen Betrag von { $amount }.
mail-link-subject = Ihre Buchung für { $date }
mail-link-body = Hier ist der Link zu Ihrer Buchung. Falls Sie ihn nicht angefordert haben, können Sie diese E-Mail ignorieren.
mail-payment-link-subject = Noch { $amount } für Ihre Ballonfahrt offen
mail-payment-link-body = Den Restbetrag von { $amount } können Sie auf Ihrer Buchungsseite mit Karte bezahlen.
mail-details-subject = Wir benötigen Ihre Passagierdaten
mail-details-body = Bitte ergänzen Sie vor Ihrer Fahrt am { $date } auf Ihrer Buchungsseite für jede Person Name, Staatsangehörigkeit, Geburtsdatum, Passnummer und Gewicht.

## The demo

demo-banner = Demo: Fahrten, Preise und Flaggen sind Beispiele, es fließt kein Geld.
demo-outbox = Postausgang
demo-outbox-intro = Die Demo versendet keine E-Mails. Diese hätte sie gesendet, die neueste zuerst.
demo-bank = Testbank
demo-bank-intro = Diese Seite ersetzt die Seite der Bank. Sie brauchen keine Karte, und es fließt kein Geld.
demo-approve = Genehmigen
demo-decline = Ablehnen
