menu = Menu
menu-home = Home
menu-day = Day sheet
menu-bookings = Bookings
menu-tariffs = Tariffs
menu-status = Flags
menu-flights = Flights
menu-agents = Agents
menu-settings = Settings
menu-staff = Staff
menu-audit = Audit
menu-account = My account
menu-sign-out = Sign out
menu-demo = demo

password-again = Your password, because this moves money
password-needed = Please enter your password.
problem-amount = Please enter an amount like 249 or 1450.50, without thousands marks.
problem-time = Please enter a time like 05:30.

refused-wrong-password = That is not your password.
refused-changed-meanwhile = Someone has changed this since you opened it. Check it in another tab; saving again replaces their change.
refused-forged = The signature is wrong.
refused-amount-out-of-range = The amount must be above zero and at most { $most }.
refused-money-moved = Money has moved on this booking since you opened the page: { $paid } is now paid. Nothing was changed.
refused-refund-not-waiting = This refund has already been dealt with.
refused-no-email = This booking has no email address.
refused-nothing-due = Nothing is due on this booking.

stale-alert-subject = The authority’s page cannot be read
stale-alert-body = Three reads in a row have failed, so guests are told that the flags may be out of date. Until it is back, you can enter bulletins by hand.
stale-alert-action = Enter a bulletin

trial-unreadable = An origin-trial token cannot be read, so browsers ignore it.
trial-other-origin = An origin-trial token is for { $origin }, so browsers ignore it here.
trial-expired = An origin-trial token expired on { $date }.
trial-expiring = An origin-trial token expires on { $date }.

## The audit log

action-booking-confirmed = Booking confirmed
action-booking-moved = Booking moved
action-booking-changed = Party or price changed
action-booking-edited = Details edited
action-booking-cancelled = Booking cancelled
action-booking-grounded = Morning cancelled, guest asked to choose
action-booking-refunded-in-part = Refunded in part
action-paid-too-late = Paid after the seats were gone
action-passengers-saved = Passenger details saved
action-payment-received = Payment received
action-payment-mismatched = Payment did not match
action-payment-dismissed = Mismatched payment dealt with
action-refund-owed = Refund owed
action-refund-updated = Refund updated
action-mail-requested = Mail sent on request
action-morning-cancelled = Morning cancelled
action-bulletin-entered = Bulletin entered
