# English, for guests. Every language's file has these keys with the same placeholders.
# A message that an island shows can tell only a count of 1 from all others.

language-name = English
language-tag = en

## Dates and amounts

format-months = January, February, March, April, May, June, July, August, September, October, November, December
format-weekdays = Monday, Tuesday, Wednesday, Thursday, Friday, Saturday, Sunday
format-short-weekdays = Mon, Tue, Wed, Thu, Fri, Sat, Sun
# monday or sunday, untranslated
format-first-weekday = monday
format-full-date = { $weekday }, { $day } { $month } { $year }
format-day-and-month = { $day } { $month }
format-month-and-year = { $month } { $year }
format-money = { $symbol }{ $amount }
format-decimal-mark = { "." }
format-thousands-mark = { "," }

## Every page

nav-skip = Skip to content
nav-book = Book
nav-status = Will it fly?
nav-find = My booking
legal-terms = Terms
legal-privacy = Privacy
legal-data = We keep what you enter to run your booking and our accounts. Passport details and weights are erased { $days } days after the flight. Your card details go to the payment provider and never reach us. This site has no trackers. For a copy of your data, or to have it erased, contact us.

## Home

home-title = Sunrise over Cappadocia, by balloon
home-lead = See the real price of every morning, and book in a minute. If the weather stops the flight, choose another date or a full refund.
home-book = Choose your morning
home-flights = Our flights
home-see-dates = { $flight }: see dates
home-next = The next mornings
home-morning = How the morning goes
home-pickup = Pickup
home-pickup-text = We collect you from your hotel while it is still dark. Dress in layers and wear closed shoes.
home-flag = The green flag
home-flag-text = At dawn the aviation authority opens or closes the sky. Your pilot has the last word.
home-flight = The flight
home-flight-text = You rise with the sun and drift over the valleys, wherever the wind leads.
home-landing = Back for breakfast
home-landing-text = The crew meets you where you land and drives you back to your hotel.
home-contact = Talk to us

## Questions and answers

questions-title = Good to know
question-weather = What if the weather is bad?
question-cancel = Can I cancel?
question-who = Who can fly?
question-pickup = When is pickup?
question-deadline = How late can I book?
policy-weather = If we cancel for weather, you choose another date at no extra cost or a full refund.
policy-free =
    { $hours ->
        [one] Cancel for free until { $hours } hour before take-off.
       *[other] Cancel for free until { $hours } hours before take-off.
    }
policy-tier =
    { $hours ->
        [one] Until { $hours } hour before take-off, you get { $percent }% back.
       *[other] Until { $hours } hours before take-off, you get { $percent }% back.
    }
policy-later = After that there is no refund.
policy-never = If you cancel, there is no refund.
policy-age = Passengers must be at least { $age } years old.
policy-weight = The weight limit is { $kg } kg per passenger.
policy-pregnancy = You cannot fly while pregnant.
policy-pickup = We collect you from your hotel about { $minutes } minutes before take-off, and remind you of the exact time the day before. You can tell us your hotel later.
policy-deadline = Until { $time } local time on the evening before the flight.

## The booking form

book-title = Book your balloon flight
book-description = The price and free seats of every morning, with hotel pickup and a full refund if the weather stops the flight.
book-nothing-on-sale = No flights are on sale online just now. Please contact us.
book-by-contact = Online payment is not available. Contact us and we will book it for you.
book-choose-flight = Choose a flight
book-choose-date = Choose a morning
book-details = Your details
book-fewer = One passenger fewer
book-more = One passenger more
book-update = Update prices
book-nearest = The nearest free mornings:
book-odds = In { $month }, { $percent }% of { $count } recorded mornings had a green flag.
book-spare = Book your first morning here and keep a spare one.
book-optional = { $label } (optional)
book-summary = Your choice
book-no-date = Choose a morning
book-party =
    { $count ->
        [one] { $flight } · { $count } passenger
       *[other] { $flight } · { $count } passengers
    }
book-times = Pickup { $pickup } · Sunrise { $sunrise }
book-continue = Continue
book-promise = Full refund if the weather stops the flight
book-today = Are balloons flying today?
price-from = from { $price }
price-per-person = per person
price-per-basket = per basket
flight-facts = { $minutes } min · up to { $max } guests
calendar-previous = Previous month
calendar-next = Next month
# These two sit in a calendar cell on a phone: eight letters at most.
calendar-left = { $count } left
calendar-full = full
calendar-cheapest = Lowest price this month
hotel-unknown = I don’t know yet

field-date = Date
field-passengers = Passengers
field-flight = Flight
field-full_name = Full name
field-email = Email
field-phone = Phone
field-country = Country
field-pickup_hotel = Pickup hotel
field-special_requests = Special requests
hint-phone = With its country code, so that our driver can reach you.
hint-pickup_hotel = Don’t know yet? Leave it empty and tell us later.

problem-missing = Please fill this in.
problem-invalid = Please check this: we could not read it.
problem-too-long = This is too long. Please shorten it.
problem-card = Please leave card numbers out. You enter your card at your bank, never here.
problem-date = Please choose a date.
problem-email = Please enter one address, like name@example.com.
problem-phone = Please enter one number, like +44 20 7946 0000.
problem-number = Please enter a whole number from { $min } to { $max }.

unavailable-past = That date has passed.
unavailable-closed = Sales for that morning have closed.
unavailable-no-flight = This flight is not on sale that morning.
unavailable-party = This flight takes parties of { $min } to { $max }.
unavailable-full = There are not enough seats left that morning.
unavailable-seats =
    { $count ->
        [one] Only { $count } seat is left that morning.
       *[other] Only { $count } seats are left that morning.
    }

## The summary

fact-reference = Reference
fact-pickup = Pickup time
fact-sunrise = Sunrise
fact-total = Total
fact-paid = Paid
fact-balance = Still to pay
fact-fee = Cancellation fee
fact-refunded = Refunded
fact-refund-coming = Refund on its way

summary-title = Check and pay
summary-change = Change these details
summary-check-agent = Your assistant filled in the marked details. Please check them before you pay.
summary-accept = By paying, you accept our terms and confirm that you have read our privacy notice.
summary-pay = Pay { $total }
summary-bank = You pay on the bank’s secure page. We never see your card.
summary-pending = We have not heard from the bank yet. Your seats are held until { $time } local time.
summary-check-again = I have paid: check again
summary-declined = The payment did not go through, and nothing was charged. Your details are still here, so you can try again.
summary-expired = Your seats are no longer held. Your details are still here, so you can try again.
summary-mismatched = The bank reported a payment that does not match this booking. Please contact us before you pay again.
billing-title = For the bank
billing-why = Our payment provider asks for these. We pass them on and do not keep them.
billing-identity = Passport or ID number
billing-street = Home address
billing-city = City

refused-price-changed = The price has changed from { $old } to { $new }. Nothing has been charged.
refused-tariff-changed = That morning’s price or seats changed just now. Please check again.
refused-too-many-holds = Several unpaid bookings from your network are holding seats. Please finish one, try again later, or contact us.
refused-bank-unreachable = We could not reach the bank, and nothing was charged. Please try again in a moment. If it happens again, please contact us.
refused-no-bank = Online payment is not available.
refused-too-late-to-move = This booking can no longer be moved online. Please contact us.
refused-too-late-to-cancel = This booking can no longer be cancelled online. Please contact us.
refused-refund-changed = The refund is now { $refund }. Nothing has been cancelled.
refused-not-active = This booking can no longer be changed.

## The guest's own page

trip-unpaid = Check and pay
trip-confirmed = Your flight is confirmed
trip-grounded = This morning’s flight is cancelled
trip-cancelled = This booking is cancelled
trip-changed = This booking has changed. See the latest.
trip-saved = Saved.
trip-save = Save
trip-back = Back to your booking
trip-keep-link = This page’s link is your key to the booking. Keep it, and share it only with your party.
trip-before = Before you fly
trip-calendar = Add to calendar
trip-payment = Payment
trip-plans = Change of plans
trip-move-unpaid = The move to { $date } has not been paid for, so your booking is unchanged.
trip-grounded-choice = We are sorry: we cannot fly that morning. Choose another date at no extra cost, or take a full refund. If we have not heard from you by { $deadline }, we will refund you.
trip-rebook = Choose another date
trip-take-refund = Take a full refund

passengers-title = Passenger details
passengers-progress = Passenger details complete: { $done } of { $count }.
passengers-why = The insurer and the pilot need these for the flight manifest. You can save a part and come back. We erase them { $days } days after the flight.
passengers-number = Passenger { $number }
passengers-name = Name, as in the passport
passengers-nationality = Nationality
passengers-born = Date of birth
passengers-passport = Passport or ID number
passengers-weight = Weight in kg

move-title = Move to another date
move-intro = You are booked for { $date }. Each morning shows what the move would cost or give back.
move-from = From
move-to = To
move-dearer = The new date costs { $amount } more. Your booking moves once that is paid.
move-cheaper = The new date costs { $amount } less. Anything you have paid above the new price goes back to you.
move-same = There is nothing extra to pay.
move-confirm = Move my booking

cancel-title = Cancel this booking
cancel-refund = You get back
cancel-final = Your seats go back on sale, and this cannot be undone. A refund goes back the way you paid.
cancel-confirm = Yes, cancel my booking

receipt-title = Receipt
receipt-amount = Amount
receipt-card = Card
receipt-cash = Cash
receipt-transfer = Bank transfer
receipt-not-invoice = This is a record of payment, not a tax invoice.

find-intro = Enter the address you booked with, and we will send your booking’s link again.
find-send = Send me my link
find-sent = If there is a booking for that address, its link is on its way.

## Flight status

status-title = Are balloons flying?
status-description = The aviation authority’s flag for each of Cappadocia’s balloon sectors, today and tomorrow, and the record of past mornings.
status-explained = Each morning the civil aviation authority raises a flag for each sector. Green permits take-off, and the pilot still decides. Yellow and red forbid it. All times are local.
status-today = Today: { $date }
status-tomorrow = Tomorrow: { $date }
status-sun = Sunrise { $sunrise } · Sunset { $sunset }
status-sector = Sector { $sector }
status-issued = Issued { $time }
status-valid = Valid { $from }–{ $until }
status-now = Right now: { $flag }
status-was-green = Was green
status-waiting = The flag usually comes shortly before sunrise.
status-no-record = We have no record of that morning.
status-stale = We cannot read the authority’s page just now, so a flag may have changed.
status-last-read = Last read from the authority: { $time }
source-staff = Entered by our staff
source-sample = Sample bulletin
sector-A = Avanos
sector-B = Göreme, Çavuşin, Uçhisar, Ortahisar, Ürgüp
sector-C = Mustafapaşa
flag-green = Green: open
flag-yellow = Yellow: on hold
flag-red = Red: closed
flag-undecided = No flag
headline-open = Yes: every sector is open for take-off.
headline-partly-open = Partly: some sectors are open for take-off.
headline-will-open = The flag is green, and the flying window has yet to open.
headline-was-open = The morning had a green flag, and flying has ended.
headline-on-hold = Not now: take-off is on hold.
headline-closed = No: the authority has closed the morning.
headline-undecided = Not decided: there is no flag for the morning yet.
headline-unknown = We cannot tell just now.
decision-flew = We flew that morning.
decision-partly = We cancelled some of our flights that morning.
decision-cancelled = We cancelled our flights that morning.
history-title = Past mornings
history-look-up = Look up a morning
history-show = Show
history-flew = We flew
history-cancelled = We cancelled
history-odds = Green mornings by month
history-odds-note = The share of recorded mornings on which at least one sector was green.
history-share = { $percent }% ({ $green } of { $count })
history-empty = No mornings have been recorded yet.

## Agents

agent-filled = Your assistant filled in: { $fields }. Nothing has been sent.
agent-filled-this = Filled in by your assistant
agent-undo = Undo
agent-activity = What your assistant did ({ $count })
agent-asked = It asked
agent-answered = The page answered
agent-reporting = If an AI assistant uses this page’s tools, we count the call: the tool, its outcome, the date, the party size and the names of the fields filled. It is anonymous, and never includes what was typed.
agents-title = For AI assistants
agents-intro = An assistant in your browser can look up prices and flags here, and fill in the booking form. It cannot submit, pay or cancel. Run a tool to see exactly what it gets.
agents-doors = Assistants outside the browser get the same answers here:
agents-reads = Only reads.
agents-fills = Fills in fields that you can see, and cannot send them.
agents-run = Run
agents-on-page = This tool exists only on its own page, in your browser.

## Errors

error-home = Go to the home page
error-not-found = We cannot find that page
error-not-found-text = The link may be incomplete. If it was your booking’s, use “My booking” to have it sent again.
error-forbidden = That is not allowed
error-forbidden-text = Either the form came from another site, or your account may not do this. Nothing was changed.
error-too-large = That is too much to send
error-too-large-text = What you sent is over our size limit. Go back, make it smaller and try again.
error-too-many = Please slow down
error-too-many-text = We are getting a great many requests from your network. Wait a few seconds and try again.
error-unavailable = Back in a moment
error-unavailable-text = We cannot reach our records just now. Bookings and payments are safe. Please try again shortly.
error-server = Something went wrong on our side
error-server-text = Please try again. If you were paying, open your booking’s page before you pay again.
error-request = We could not read that request
error-request-text = Go back, reload the page and try again.

## Mail

mail-greeting = Hello { $name },
mail-action-open = Open your booking
mail-action-choose = Choose a new date or a refund
mail-hotel-wanted = We do not know your hotel yet. Please tell us where to pick you up.
mail-confirmed-subject = Your balloon flight on { $date } is confirmed
mail-confirmed-body = Thank you for booking. On your booking’s page you can add each passenger’s details, follow the morning’s flag, and change your plans.
mail-reminder-subject = Pickup tomorrow at { $time }
mail-reminder-body = Please be ready at your hotel’s reception at { $time }. Dress in layers, and bring your passport. The authority decides at dawn whether balloons may fly.
mail-changed-subject = Your booking has changed
mail-changed-body = Here is your booking as it stands now.
mail-pickup-subject = Your pickup on { $date } is at { $time }
mail-pickup-body = Your pickup has changed. Please be ready at your hotel’s reception at { $time }.
mail-cancelled-subject = Your booking is cancelled
mail-cancelled-body = Your booking for { $date } is cancelled.
mail-cancelled-refund = We are refunding { $amount } the way you paid, and will write again when it has been sent.
mail-refunded-subject = We have refunded { $amount }
mail-refunded-body = We have sent back { $amount }. A card refund can take up to ten working days to show.
mail-grounded-subject = Your flight on { $date } is cancelled
mail-grounded-body = We are sorry: we cannot fly that morning. Choose another date at no extra cost, or take a full refund. If we have not heard from you by { $deadline }, we will refund you.
mail-too-late-subject = We could not keep your seats
mail-too-late-body = We are sorry: when your payment reached us, the seats were no longer available. We are refunding the whole { $amount }.
mail-link-subject = Your booking for { $date }
mail-link-body = Here is the link to your booking. If you did not ask for it, you can ignore this mail.
mail-payment-link-subject = { $amount } to pay for your balloon flight
mail-payment-link-body = You can pay the remaining { $amount } by card on your booking’s page.
mail-details-subject = We need your passengers’ details
mail-details-body = Before you fly on { $date }, please add each passenger’s name, nationality, date of birth, passport number and weight on your booking’s page.

## The demo

demo-banner = Demo: the flights, prices and flags are samples, and no money moves.
demo-outbox = Outbox
demo-outbox-intro = The demo sends no mail. This is what it would have sent, newest first.
demo-bank = Practice bank
demo-bank-intro = This stands in for the bank’s own page. No card is needed, and no money moves.
demo-approve = Approve
demo-decline = Decline
