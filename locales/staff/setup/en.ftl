## The checklist

setup-checklist = Getting ready to sell: { $done } of { $count }
setup-step-business = Enter your name and contact details
setup-step-flight = Add a flight
setup-step-tariffs = Set prices and seats
setup-step-terms = Write your terms
setup-step-privacy = Write your privacy notice
setup-step-provider = Connect a payment provider
setup-step-mail = Connect a mail server
setup-step-sale = Make your first sale
setup-step-done = Done
setup-step-for-owner = For the owner
setup-step-environment = Set { $names } on the server, then restart it.

## Shared by these forms

setup-other-languages = Other languages ({ $written } of { $count } written)
setup-falls-back = Where a language is left empty, guests read the English.
setup-pickups-kept = Existing bookings keep their pickup time. You can change it on the day sheet.
setup-delete-prices = Delete the tariffs from today on. I will enter new ones.
setup-refused-future-prices = This would change what existing prices mean (tariffs from today on: { $count }). Nothing was saved. To go ahead, export them if you want a copy, then tick the box below to delete them.
setup-refused-live-bookings = This cannot change while bookings at the present prices are still to fly or being paid for ({ $count } now). Nothing was saved.

## Flights

setup-no-flights = There are no flights yet.
setup-flights-note = Guests see flights in this order. A retired flight leaves the site, and its bookings and tariffs stay.
setup-add-flight = Add a flight
setup-move-up = Move up
setup-retire = Retire
setup-restore = Restore
setup-retired = Retired
setup-name-in = Name ({ $language })
setup-description-in = Description ({ $language })
setup-code = Code
setup-code-hint = For links and tariff files. Left empty, it comes from the name. Fixed once the flight is sold.
setup-pricing = Priced
setup-pricing-hint = Fixed once the flight is sold.
setup-duration = Flight minutes
setup-wave = Wave
setup-first-wave = First, at sunrise
setup-second-wave = Second, after sunrise
setup-sector = Take-off sector
setup-min-party = Smallest party
setup-max-party = Largest party
setup-problem-code = Please enter a code that starts with a letter and has at most { $most } letters, digits and dashes.
setup-refused-code-taken = Another flight has the code “{ $code }”. Please choose another.
setup-refused-flight-sold = This flight has been sold, so its code and how it is priced cannot change. Retire it and add a new one.

## Towns and hotels

setup-towns = Towns and hotels
setup-towns-note = The booking form suggests these hotels, and a hotel’s town sets its pickup time. Any other hotel is picked up { $minutes } minutes before take-off.
setup-add-town = Add a town
setup-delete-town = Delete this town
setup-town = Town
setup-lead = Minutes from pickup to take-off
setup-hotels = Hotels
setup-hotels-hint = One to a line; you can paste a list. Names that differ only in case or accents are kept once.
setup-problem-hotel = Line { $line } is not one hotel’s name. Please put one name on each line, with no other columns.
setup-problem-too-many-hotels = A town can list at most { $most } hotels.
setup-refused-town-exists = { $town } is already on the list.
setup-refused-hotel-elsewhere = “{ $hotel }” is already listed in { $town }. Remove it there first, or add the town to its name.
setup-refused-hotels-changed = Somebody changed this town’s hotels after you opened the page, so nothing was saved. Copy what you added, and open the town again.
setup-refused-town-has-hotels = This town still has hotels. Empty its list and save before you delete it.
setup-refused-town-has-pickups = Guests are still to be picked up in this town (bookings: { $count }), so it cannot be deleted yet.

## Settings

setup-business = Business
setup-business-name = Name that guests see
setup-colour = Colour
setup-colour-hint = For links and buttons, like #1F5C8B. Leave it empty for the default.
setup-email-hint = Guests’ replies go here.
setup-phone-hint = Start with + and the country code, and guests get a WhatsApp link too.
setup-address = Address
setup-problem-colour = Please enter a colour like #1F5C8B.
setup-problem-pale = This colour is too pale to read on the page: its contrast is under 4.5 to 1. Please choose a darker shade.

setup-place = Place and currency
setup-currency = Currency
setup-currency-hint = Prices are never converted. Past bookings keep their own currency.
setup-timezone = Time zone
setup-latitude = Latitude
setup-longitude = Longitude
setup-place-note = Sunrise, take-off and pickup follow from these. As saved, the sun rises today at { $time }. Existing bookings keep their pickup time.
setup-problem-degrees = Please enter decimal degrees from -{ $most } to { $most }, like 38.6431.
setup-problem-sunrise = The time zone and the coordinates do not go together: in March the sun would rise at { $time }.

setup-sales = Sales
setup-cut-off = Online sales close at
setup-cut-off-hint = On the day before the flight.
setup-hold = Minutes to pay
setup-hold-hint = Seats are held this long while a guest is at the bank.
setup-default-lead = Pickup lead for unlisted hotels (minutes)
setup-second-wave-after = Minutes from sunrise to the second wave
setup-min-age = Minimum age
setup-max-weight = Weight limit in kg
setup-max-weight-hint = Per passenger. Leave it empty for none.
setup-pregnant = Pregnant passengers may fly

setup-cancellation = Cancellation
setup-guests-read = Guests now read: { $policy }
setup-tiers-note = A guest who cancels at least this many hours before take-off gets this share back. After the last tier there is no refund. Existing bookings keep the tiers they were sold with.
setup-tier = Tier { $number }
setup-tier-hours = Hours before
setup-tier-percent = Refund in %
setup-answer-within = Hours to answer after a cancelled morning
setup-answer-within-hint = A guest who has not chosen a new date by then is refunded.
setup-problem-same-hours = Two tiers have the same hours ({ $hours }). Please keep one.
setup-problem-refund-grows = A refund cannot grow nearer the flight: the tier at { $later } h gives more than the one at { $earlier } h.

setup-text-in = Text ({ $language })
setup-terms-note = Plain text, with an empty line between paragraphs. The site adds your passenger and cancellation rules below it.
setup-problem-long-text = The text in { $language } is longer than { $most } characters. Please shorten it.
setup-erase-after = Days to keep passenger details
setup-erase-after-hint = Counted from the flight. Passports and weights are then erased for good, for past flights too.
setup-reporting = Count assistants’ calls even when no booking follows
setup-reporting-hint = Anonymous: the tool, its outcome, the date, the party size and the names of fields. While this is on, the site tells guests so.

## Photos

setup-photos = Photos
setup-photo-place = Where it goes
setup-photo-place-hint = A new logo or flight photo replaces the old one.
setup-photo-home = Home page
setup-photo-logo = Logo
setup-photo-flight = Flight: { $flight }
setup-caption = Caption
setup-caption-hint = What it shows, for guests who cannot see it. A logo needs none.
setup-file = File
setup-file-hint = JPEG, PNG or WebP, up to { $most } MB.
setup-upload = Upload
setup-delete-photo = Delete
setup-problem-no-file = Please choose a file.
setup-problem-large-file = This file is over { $most } MB. Please choose a smaller one.
setup-refused-photo-format = This is not a JPEG, PNG or WebP picture. Save a HEIC, SVG or PDF file as one of those first.
setup-refused-photo-pixels = This picture has too many pixels. Please save it at a smaller size.
setup-refused-photo-damaged = This picture is damaged or incomplete. Please save it again.
setup-refused-too-many-photos = The home page takes at most { $most } photos. Please delete one first.

## A guest's data

setup-guests = Guest data
setup-guests-note = For a guest who asks for a copy of their data, or to have it erased. Make sure first that it is they who ask.
setup-who = Email address, phone or booking reference
setup-find = Find
setup-found-many = These are the latest { $most } bookings, and there may be more. To reach an older one, search by its reference.
setup-erasure-note = Untick any booking that is somebody else’s. Erasing removes names, contact details, hotels, requests, passenger details and mail, and ends the guest’s link. References, dates and amounts stay.
setup-understood = I understand that erasing cannot be undone
setup-password = Your password
setup-export = Export as JSON
setup-erase = Erase for good
setup-erased = The guest’s data has been erased.
setup-obstacle-upcoming = Still to fly
setup-obstacle-grounded = Choosing a date or a refund
setup-obstacle-bank = Payment not settled
setup-obstacle-refund = Refund outstanding
setup-problem-nobody = No booking has this address, number or reference.
setup-problem-none-ticked = Please tick at least one booking.
setup-problem-not-understood = Please tick this to erase.
setup-refused-erasure = Booking { $reference } is not finished, for the reason shown beside it. Nothing was erased.

## Agents

setup-last-days = Last { $days } days
setup-as-reported = Agents are AI assistants that use the site’s tools for a guest. All of this is as reported by guests’ browsers, so it is a hint and not proof. Calls to the API and the MCP endpoint are not counted.
setup-share-title = Confirmed web bookings made with an agent
setup-share = { $percent }% ({ $part } of { $count })
setup-no-web-bookings = No web booking was confirmed in this period.
setup-with-bookings = Calls that came with a booking
setup-with-bookings-note = Sent when a guest submits the booking form, whether or not they then pay.
setup-anonymous = Anonymous reports
setup-anonymous-note = A call that led to a booking is counted in both lists, so do not add them up.
setup-anonymous-off = Reporting is off. The owner can turn it on under Settings, Privacy.
setup-no-calls = No calls in this period.
setup-tool = Tool
setup-calls = Calls
setup-refused = Refused
setup-unsold = Dates most asked for that could not be sold
setup-too-few-seats = Too few seats
setup-not-on-sale = Not on sale

## The audit log

action-settings-changed = Settings changed
action-future-prices-deleted = Future tariffs deleted
action-flight-added = Flight added
action-flight-edited = Flight edited
action-flight-retired = Flight retired
action-flight-restored = Flight restored
action-flights-reordered = Flights reordered
action-town-added = Town added
action-town-edited = Town edited
action-town-deleted = Town deleted
action-hotels-changed = Hotels changed
action-photo-added = Photo added
action-photo-captioned = Photo’s caption changed
action-photo-deleted = Photo deleted
action-guest-exported = Guest’s data exported
action-guest-erased = Guest’s data erased
