action-tariffs-changed = Tariffs changed

## Calendars

tariffs-year = Year
tariffs-month = Month
tariffs-range-tab = Change
tariffs-files-tab = Files
tariffs-history-tab = History
tariffs-no-flights = There are no flights to price yet. Add one under Flights in the admin pages.
tariffs-open = on sale
tariffs-closed = closed
tariffs-cancelled = morning cancelled
tariffs-none = no tariff
tariffs-taken = { $taken } of { $seats } sold or held
tariffs-month-key = 3/28: three of 28 seats sold or held
tariffs-month-edit = Change this month
tariffs-price = Price
tariffs-seats = Seats
tariffs-sales = Sales
tariffs-day-closed = Close sales
tariffs-day-cancelled = This morning has been cancelled. It stays off sale, whatever its tariff.
tariffs-sold-stay = Bookings already made keep their seats and their price.

## The range form

tariffs-range = Change a range of days
tariffs-from = First day
tariffs-to = Last day
tariffs-weekdays = Weekdays
tariffs-flights = Flights
tariffs-none-is-all = (all, if you tick none)
tariffs-set-to = Set to
tariffs-raise-by-percent = Raise by %
tariffs-lower-by-percent = Lower by %
tariffs-raise-by-amount = Raise by
tariffs-lower-by-amount = Lower by
tariffs-value = Amount or %
tariffs-sales-keep = As they are
tariffs-sales-open = Open
tariffs-sales-close = Close
tariffs-range-hint = What you leave empty stays as it is. A day with no tariff yet needs both a price and seats.
tariffs-round = Round the result to a whole price
tariffs-copy = Copy from another period
tariffs-copy-from = Its first day
tariffs-match = Match
tariffs-match-weekday = Weekdays
tariffs-match-date = Dates
tariffs-copy-hint = Prices and seats are copied, and the changes above apply on top. Matching weekdays moves the period by up to three days, so that Saturdays land on Saturdays.
tariffs-preview = Preview
tariffs-problem-year = Please choose a year from 2000 to 2100.
tariffs-problem-zero = Please enter a number above zero.
tariffs-problem-backward = The last day is before the first.
tariffs-problem-long = Please change at most five years at a time.
tariffs-problem-sign = This sign or unit does not fit what you chose under Price. Change that, or enter the number alone.
tariffs-problem-choice = One of those flights or weekdays does not exist. Please choose again.
tariffs-problem-nothing = Say what should change: a price, seats, sales, or a period to copy.

## Previews and history

tariffs-preview-title = Check before you apply
tariffs-applied-title = Applied change
tariffs-summary =
    { $count ->
        [0] There is nothing to change.
        [one] This changes { $count } tariff.
       *[other] This changes { $count } tariffs.
    }
tariffs-summary-same =
    { $count ->
        [one] { $count } stays the same.
       *[other] { $count } stay the same.
    }
tariffs-count =
    { $count ->
        [one] { $count } tariff
       *[other] { $count } tariffs
    }
tariffs-seat-count =
    { $count ->
        [one] { $count } seat
       *[other] { $count } seats
    }
tariffs-not-yet = Nothing has been saved yet.
tariffs-days = Days
tariffs-before = Before
tariffs-after = After
tariffs-slips =
    { $count ->
        [one] This may be a slip
       *[other] { $count } changes may be slips
    }
tariffs-slip-price = { $new } is far from the present { $old }.
tariffs-slip-usual = { $new } is far from this flight’s usual { $usual }.
tariffs-slip-seats = { $new } seats are far more than the present { $old }.
tariffs-slip-past = this reaches into the past. Check the year.
tariffs-skipped-new =
    { $count ->
        [one] { $flight }: { $first } is skipped, because it has no tariff yet. To add it, set both a price and seats.
       *[other] { $flight }: { $count } days are skipped, the first on { $first }, because they have no tariff yet. To add them, set both a price and seats.
    }
tariffs-skipped-copy =
    { $count ->
        [one] { $flight }: { $first } is skipped, because the day to copy has no tariff.
       *[other] { $flight }: { $count } days are skipped, the first on { $first }, because the days to copy have no tariff.
    }
tariffs-apply = Apply
tariffs-apply-anyway = Apply anyway
tariffs-back = Go back
tariffs-see-month = See the month
tariffs-undo = Undo…
tariffs-undone = Undone
tariffs-history = Tariff history
tariffs-history-empty = No tariff has been changed yet.
tariffs-origin-range = Range of days
tariffs-origin-day = One day
tariffs-origin-file = File { $name }
tariffs-origin-undo = Undo of an earlier change
tariffs-command-line = command line
tariffs-page-previous = Previous page
tariffs-page-next = Next page

tariffs-refused-conflict =
    { $others ->
        [0] The tariff of “{ $flight }” on { $date } has been changed in the meantime, so nothing was saved. Start again from the present prices.
       *[other] The tariff of “{ $flight }” on { $date } and { $others } more have been changed in the meantime, so nothing was saved. Start again from the present prices.
    }
tariffs-refused-day-conflict = Someone changed this day while you were editing, so nothing was saved. Their values are above. Save again to replace them with yours.
tariffs-refused-setup-changed = The flights, their days or the currency have changed in the meantime, so nothing was saved. Please start again.
tariffs-refused-seats =
    { $taken ->
        [one] On { $date }, “{ $flight }” has { $taken } seat sold or held, so its seats cannot go down to { $seats }. Nothing was saved.
       *[other] On { $date }, “{ $flight }” has { $taken } seats sold or held, so its seats cannot go down to { $seats }. Nothing was saved.
    }
tariffs-refused-in-use = On { $date }, “{ $flight }” has just been booked, flown or cancelled, so its tariff cannot be removed. Undo again, and that day will be closed instead.
tariffs-refused-free = On { $date }, “{ $flight }” would cost nothing or less. Nothing was saved.
tariffs-refused-dear = On { $date }, “{ $flight }” would cost more than ten million. Nothing was saved.
tariffs-refused-old-prices = Prices before { $date } were in another currency or sold another way, so they cannot be copied.
tariffs-refused-no-days = That leaves no day to change. Check the dates, weekdays and flights.
tariffs-refused-file = Nothing was imported. Correct the file and upload it again.

## Files

tariffs-files = Tariff files
tariffs-import = Import
tariffs-export = Export
tariffs-file = CSV or XLSX file
tariffs-file-hint = Columns: date (or from and to, with optional weekdays), flight, price, seats, and optional closed. Up to 10 MB.
tariffs-export-hint = Every tariff, a row for each flight and date. You can edit the file and import it again.
tariffs-row = Row { $row }
tariffs-column = Column “{ $column }”

tariffs-file-file-too-large = The file is larger than { $megabytes } MB. Save the tariffs alone in a new file.
tariffs-file-unpacks-too-large = The file holds more than { $megabytes } MB once opened. Save the tariffs alone in a new file.
tariffs-file-too-many-sheets = The workbook has more than { $limit } sheets. Save the tariffs alone in a new file.
tariffs-file-sheet-too-large = A cell lies beyond row { $rows } or column { $columns }. Delete it, or save the tariffs alone in a new file.
tariffs-file-too-many-tariffs = The file covers more than { $limit } flight dates. Check the years, or split the file.
tariffs-file-too-many-problems = Only the first { $limit } problems are listed. Fix them and try again.
tariffs-file-unreadable-workbook = The workbook is damaged, has a password or is not XLSX. Save it again as XLSX or CSV, without a password.
tariffs-file-unclosed-quote = A quotation mark opens here and never closes. Close it or remove it.
tariffs-file-several-sheets = The sheets “{ $first }” and “{ $second }” both hold tariffs. Put them on one sheet, or save each as its own file.
tariffs-file-no-header = No header row was found. Use a CSV or XLSX file with the columns date (or from and to), flight, price and seats.
tariffs-file-no-tariffs = The file holds no tariffs. Add rows below the header.
tariffs-file-above-header = This tariff is above the header row. Move it below.
tariffs-file-missing-column = The header has no “{ $name }” column. Add it, or rename the column that holds it.
tariffs-file-doubled-column = This column means the same as “{ $other }”. Remove or rename one of them.
tariffs-file-too-many-cells = The row has more cells than the header. Put quotation marks around any value with a comma, as in “229,50”.
tariffs-file-empty-cell = The cell is empty. Fill it in, or delete the row.
tariffs-file-not-a-date = “{ $value }” is not a date. Write it like 2027-09-10, with no time of day.
tariffs-file-year-out-of-range = “{ $value }” is not between the years 2000 and 2100. Check the year.
tariffs-file-wrong-weekday = The weekday in “{ $value }” does not fit its date. Correct one of them.
tariffs-file-ambiguous-date = “{ $value }” could be { $day_first } or { $month_first }, and nothing in the file settles it. Write the file’s dates year first, like those.
tariffs-file-mixed-date-order = “{ $value }” has day and month the other way round from row { $other_row }. Write all dates like 2027-09-10.
tariffs-file-half-converted-dates = “{ $value }” is text among date cells, so the spreadsheet may have swapped day and month in the others. Check them, and retype this one like 2027-09-30.
tariffs-file-date-and-range = The row has both a date and a range. Keep either the date, or from and to.
tariffs-file-backward-range = The range ends on { $to }, before it starts on { $from }. Correct one of the dates.
tariffs-file-not-weekdays = “{ $value }” is not a list of weekdays. Write it like Mon-Fri or Sat, Sun.
tariffs-file-ambiguous-weekdays = “{ $value }” means different days in different languages. Write the days’ names in full.
tariffs-file-no-matching-day = None of the row’s dates falls on “{ $value }”. Correct the dates or the weekdays.
tariffs-file-unknown-flight = No flight is called “{ $value }”. Use one of these codes: { $known }.
tariffs-file-ambiguous-flight = Several flights are called “{ $value }”. Use the flight’s code.
tariffs-file-not-an-amount = “{ $value }” is not an amount. Write it like 229.50 or 229,50.
tariffs-file-ambiguous-number = The mark in “{ $value }” could set off thousands or decimals. Write it like 1450 or 1.45.
tariffs-file-too-many-decimals = “{ $value }” has more than two decimals. Round it.
tariffs-file-amount-too-large = “{ $value }” is more than { $limit }. Check the amount.
tariffs-file-wrong-currency = “{ $value }” is not in { $expected }, the currency you sell in. Give the price in { $expected }.
tariffs-file-zero-price = The price “{ $value }” is not above zero. To stop sales, keep a price and mark the date closed.
tariffs-file-not-seats = “{ $value }” is not a number of seats. Write a whole number from 0 to { $limit }, in digits alone.
tariffs-file-not-yes-or-no = “{ $value }” is neither yes nor no. Write yes to close the date, or leave the cell empty.
tariffs-file-contradiction = The values for { $flight } on { $date } differ from those in row { $other_row }. Make the rows agree, or change their dates so that they do not overlap.
