## Search

office-search = Search
office-find = Find a booking
office-search-label = Reference, name, phone, email, hotel or date
office-filters = Filters
office-all = All
office-all-but-unpaid = All but unpaid drafts
office-from = First day
office-until = Last day
office-none-found = No booking matches. Unpaid drafts show only if you choose them under Filters.
office-older = Older bookings
office-due = { $amount } due

## A booking

office-state = State
office-state-confirmed = Confirmed
office-state-grounded = Awaiting guest’s choice
office-state-cancelled = Cancelled
office-state-unpaid = Unpaid draft
office-channel = Channel
office-channel-web = Website
office-channel-desk = Desk
office-channel-agency = Agency
office-attendance = Attendance
office-attendance-expected = Expected
office-attendance-checked_in = Checked in
office-attendance-no_show = No-show
office-attendance-flown = Flown
office-guest = Guest
office-language = Guest’s language
office-town = Town
office-booked = Booked
office-refund-at = Refunded if no answer by
office-call = Call
office-show-link = Show the guest’s link
office-form-used = This form has already made booking { $reference }. Save again to make a new one.
office-link-note = Whoever has this link can move or cancel the booking. Give it only to the guest.
office-when = When
office-timeline = Timeline
office-trail = The guest’s assistant
office-trail-note = As reported by the guest’s browser: a hint, not evidence.
office-tool = Tool
office-outcome = Outcome
office-about = About

## Mail

office-mail = Mail
office-subject = Subject
office-mail-sent = Sent
office-mail-waiting = Waiting
office-mail-rejected = Rejected
office-send-again = Send again
office-send-confirmed = Resend the confirmation
office-send-link = Resend the link
office-send-payment-link = Mail a payment link

## Money

office-money = Payments and refunds
office-method = Method
office-charge = Provider’s reference
office-reason = Reason
office-tariff-price = Tariff price
office-payment-pending = At the bank
office-payment-paid = Received
office-payment-failed = Failed
office-payment-expired = Expired
office-payment-mismatched = Does not match
office-mismatch-note = The provider reports money that is not what we asked for, so it does not count as paid. Refund it in the provider’s dashboard, then dismiss it here.
office-dismiss = Dismiss
office-refund = Refund
office-refund-queued = Refund queued
office-refund-sending = Refund being sent
office-refund-accepted = Refund with the provider
office-refund-done = Refunded
office-refund-failed = Refund failed
office-refund-unknown = Outcome unknown
office-refund-by_hand = To return by hand
office-refund-part = Refund in part
office-refund-part-note = The price drops by this amount, and the seats stay as they are. Card money goes back by itself; you return cash and transfers by hand.
office-take = Record a payment
office-take-note = Record only money that you already have.
office-settle = Settle the refund
office-settle-note = Look this payment up in the provider’s dashboard first. Sending again a refund that did go through pays the guest twice.
office-settle-how = Does the guest have the money?
office-settle-returned = Yes: it has been returned
office-settle-again = No: send it again

## Changes

office-edit = Edit details
office-edit-note = The town follows a new hotel, and the time a new town, unless you change them too. The guest is mailed about a new hotel or time.
office-edit-conflict = Someone has just changed this to “{ $value }”. Save again to replace it with yours.
office-move = Change date, party or price
office-show-price = Show the price
office-price-now = Price until now
office-price-new = New price
office-move-suggested = Suggested: the present price plus the difference in tariff, so any discount stays.
office-move-grounded = We cancelled this guest’s morning, so their fare stays the same on this flight.
office-move-other = Choose something else
office-move-note = Anything paid above the new price is refunded, and a shortfall becomes the balance due. The guest is mailed.
office-move-confirm = Confirm the change
office-move-stale = This booking has changed since you opened the page. Check it before you confirm again.
office-cancel = Cancel the booking
office-cancel-policy = The guest’s terms give back { $percent }% of the price now, which comes to { $amount } of what was paid.
office-cancel-grounded = We cancelled this guest’s morning, so everything goes back.
office-cancel-late = The flight has left, so the guest’s terms give nothing back.
office-cancel-note = The seats go back on sale and the guest is mailed. This cannot be undone.

## Desk and agency bookings

office-new = New booking
office-quote = Tariff price: { $total }. Seats left: { $seats }.
office-agreed = Agreed price
office-agreed-hint = For the whole party. Leave it empty for the tariff.
office-deposit = Received now
office-deposit-hint = A deposit or the whole price. The rest stays due.
office-sell = Confirm the booking

## Exports

office-export = Export
office-export-what = Contents
office-export-bookings = Bookings
office-export-payments = Payments and refunds
office-export-format = Format
office-export-note = Bookings go by the day of the flight, payments by the day they arrived, and refunds by the day they were granted.
office-download = Download
office-currency = Currency
office-completed = Completed
office-period-backwards = The last day is before the first.
office-period-too-long = Please export at most { $days } days at a time.

## Home

office-outlook = The coming mornings
office-outlook-sum = { $taken } of { $seats } seats taken, and { $revenue } booked.
office-load = Seats taken
office-revenue = Revenue
office-morning-cancelled = Cancelled
office-no-seats = No tariff
office-attention = Needs attention
office-all-well = Nothing is waiting for you.
office-alert-red = Red flag for { $date }. Bookings not yet cancelled: { $count }.
office-alert-source-unreadable = The authority’s page cannot be read: { $error }
office-alert-source-stale = The authority’s page has not been read lately, so the flags may be out of date.
office-alert-mismatch = A payment for { $reference } does not match what we asked for.
office-alert-refund-failed = The refund of { $amount } for { $reference } failed.
office-alert-refund-unknown = We cannot tell whether the refund of { $amount } for { $reference } went through.
office-alert-refund-by-hand = Return { $amount } by hand for { $reference }.
office-alert-refund-overdue = The refund of { $amount } for { $reference } is long overdue.
office-alert-unanswered = Bookings of { $date } still to choose a new date or a refund: { $count }.
office-alert-no-mail-server = No mail server is set, so no mail reaches guests. Set DAYBREAK_SMTP_URL and restart.
office-alert-mail-late = Mails waiting for over an hour: { $count }. { $error }
office-alert-mail-rejected = Mail to { $recipient } was rejected.
office-alert-jobs = Background tasks that keep failing: { $count }. { $error }
office-alert-unpriced = Mornings with no tariff in the next { $days } days: { $count }. The first is { $date }.
office-alert-more = And { $count } more like that.
