## The day sheet

day-tab-balloons = Balloons
day-tab-pickups = Pickups
day-tab-manifest = Manifests
day-tab-cancel = Cancel flights
day-tab-board = Cancelled guests
day-red = The flag is red for: { $flights }. Nothing has been cancelled for them yet.
day-red-review = Review and cancel
day-red-crew = The office decides whether to cancel.
day-nobody = Nobody is flying this morning.
day-flight-facts = { $time } · passengers: { $count }
day-cancelled = Cancelled
day-flown = Flown
day-mark-flown = Mark as flown
day-undo = Undo
day-check-in = Check in
day-checked-in = Checked in
day-no-show = No-show
day-no-balloon = No balloon yet
day-no-vehicle = No vehicle yet
day-balloon-for = Balloon for { $name }
day-vehicle-for = Vehicle for { $name }
day-place = Assign
day-suggest = Assign for me
day-suggest-hint = Places every party that fits, and moves nobody.
day-fleet-empty = None is in service. The office adds them to the fleet.
day-second-wave = { $name }, second wave
day-seats = { $taken } of { $seats } seats
day-overload-out-of-service = { $name } is out of service.
day-overload-private = { $name } cannot take these parties together: a private flight has its basket to itself.
day-overload-flights = { $name } cannot take these parties together: they booked different flights.
day-overload-seats = Too many passengers for { $name }, which seats { $seats }.
day-overload-weight = Too heavy for { $name }. The weights are on the manifests.
day-refused-not-on-sheet = That booking is no longer on this morning’s sheet. Nothing was changed.
day-refused-future = That morning has not come yet.
day-refused-cancelled = That flight has been cancelled.
day-missing = Missing passenger details
day-remind = Send a reminder
day-reminded = Last reminded { $time }.
day-no-email = No email
day-no-phone = No phone

## Pickups and manifests

day-no-town = Town unknown
day-no-hotel = Hotel unknown
day-collect = Collect { $amount }
day-collect-total = Cash to collect: { $amount }
day-change = Vehicle and time
day-time-mailed = The guest gets the new time by email.
day-time-call = No email will go: tell the guest yourself.
day-party-of = (party of { $name })
day-weight = Passengers weigh { $kg } kg, of at most { $most } kg.
day-assumed = No weight was given, so { $kg } kg is assumed.
day-signature = Pilot’s name and signature

## Cancelling

day-cancel-choose = Which flights are cancelled?
day-cancel-review = See who is affected
day-cancel-nothing = No flight is left to cancel this morning.
day-cancel-none-chosen = Choose at least one flight that is not yet cancelled or flown.
day-cancel-title = Before you cancel
day-cancel-flights = Flights
day-cancel-bookings = Bookings
day-cancel-by-card = Refunds to cards, at most
day-cancel-by-hand = Refunds by hand, at most
day-cancel-holds = Open checkouts to stop
day-cancel-mails = Told by email
day-cancel-calls = No email: to call
day-cancel-explained = Sales close at once. Each guest chooses another date at no extra cost or a full refund, and is refunded if there is no answer within { $hours } h. This cannot be undone.
day-cancel-confirm = Cancel and tell the guests
day-cancel-back = Choose other flights

## The board

day-board-queued = The flights are cancelled. Guests still to be written to: { $count }.
day-board-refresh = Refresh
day-board-empty = No guest has had a flight cancelled this morning.
day-board-attention = Need you
day-board-silent = No answer yet
day-board-rebooked = Rebooked
day-board-refunded = Refunds
day-board-refund-at = Automatic refund: { $time }
day-board-rebooked-to = Rebooked: { $date }
day-board-nothing-paid = Cancelled, with nothing to refund
day-board-called = I have told them
day-board-rebook = Rebook
day-board-refund = Refund
day-board-settle = Settle the refund
day-refund-done = Refunded { $amount }
day-refund-going = Refund of { $amount } on its way
day-refund-failed = Refund of { $amount } failed
day-refund-unknown = Refund of { $amount }: check with the provider
day-refund-by-hand = Pay { $amount } back by hand
day-told-by-staff = Told by staff
day-told-by-mail = Email sent
day-told-waiting = Email about to go
day-told-failed = Email not delivered
day-told-call = { $why }: call them

## The fleet

fleet-title = Fleet
fleet-balloons = Balloons
fleet-vehicles = Vehicles
fleet-balloon-hint = The weight limit is for all passengers together. One who gave no weight counts as { $kg } kg. The pilot’s own load calculation has the last word.
fleet-vehicle-hint = Count passenger seats only. Each vehicle makes one round for each wave.
fleet-name = Name
fleet-seats = Seats
fleet-max_load_kg = Weight limit in kg
fleet-out_of_service = Out of service
fleet-add = Add
fleet-name-taken = Another one is already called { $name }.

## Flags

flags-source = The authority’s page
flags-source-off = Not being read
flags-source-off-hint = Whoever runs the server can switch this on with DAYBREAK_STATUS_URL. Until then, enter bulletins by hand.
flags-source-stale = Cannot be read: the flags may be out of date
flags-source-missed = The last read failed
flags-source-starting = Waiting for the first read
flags-source-well = Up to date
flags-last-read = Last read
flags-last-error = What went wrong
flags-enter = Enter a bulletin
flags-enter-hint = Guests see it at once, marked as entered by staff. A later bulletin replaces it. Times are local: the authority’s page shows UTC.
flags-flag = Flag
flags-sectors = Sectors
flags-from = Valid from
flags-from-hint = If empty, half an hour before sunrise.
flags-until = Valid until
flags-until-hint = If empty, 3½ hours after sunrise, or sunset for red.
flags-note = Note
flags-note-hint = Optional. Guests can read it.
flags-publish = Publish
flags-choose = Choose a flag and at least one sector.
flags-date-far = Choose a date within { $days } days of today.
flags-until-early = It must end after it starts, at { $from }.

## The audit log

action-balloon-saved = Balloon saved
action-vehicle-saved = Vehicle saved
action-party-placed = Balloon or vehicle assigned
action-attendance-recorded = Attendance recorded
action-booking-flown = Flown
action-flight-flown = Flight marked as flown
action-flight-not-flown = Flight no longer marked as flown
action-guest-called = Guest told of the cancellation by staff
