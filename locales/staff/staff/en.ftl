## Signing in

sign-in-title = Staff sign-in
sign-in-submit = Sign in
sign-in-password = Password
sign-in-code = Code from your authenticator app
sign-in-code-hint = Only if you have turned on two-step sign-in.
sign-in-forgot = Forgot your password?
sign-in-forgot-intro = Enter your address, and we will send you a link to choose a new one.
sign-in-forgot-send = Send the link
sign-in-forgot-sent = If that address has an account, a link is on its way. It works for one hour.
sign-in-forgot-no-mail = This site sends no mail. Ask an owner for a link to choose a new password. If you are the owner, run this on the server:
sign-in-back = Back to sign-in
sign-in-choose = Choose a password
sign-in-choose-submit = Save and sign in
sign-in-new-password = New password
sign-in-new-password-hint = From { $min } to { $max } characters of any kind. A few unrelated words work well.
sign-in-repeat-password = New password again
sign-in-password-length = A password needs from { $min } to { $max } characters.
sign-in-passwords-differ = The two passwords differ. Please type them again.
sign-in-link-dead = This link no longer works
sign-in-link-dead-why = It has been used, replaced or has expired. Ask for a new one.
sign-in-wrong = The email or password is wrong.
sign-in-code-needed = This account uses two-step sign-in. Please fill in the form again, with the code from your app.
sign-in-code-wrong = That code is wrong or has been used. Please try the next one that your app shows.
sign-in-too-many = Too many attempts. Please try again in { $minutes } min.

## One's own account

account-language = Language
account-language-label = Language of the staff pages
account-your-password = Your password
account-present-password = Present password
account-change-password = Change password
account-ends-others = This signs you out everywhere else.
account-two-step = Two-step sign-in
account-two-step-on = On
account-two-step-off = Off
account-two-step-why = With it, signing in takes a code from an app on your phone as well as your password.
account-two-step-set-up = Set it up
account-two-step-turn-on = Turn on
account-two-step-turn-off = Turn off
account-two-step-scan = 1. Scan this with an authenticator app
account-two-step-qr = QR code of your key
account-two-step-key = Or give the app this key:
account-two-step-confirm = 2. Enter the code that it shows
account-two-step-lost = If you lose your phone, another owner or the server’s administrator can turn this off for you.
account-sessions = Where you are signed in
account-device = Device
account-device-unknown = Unknown
account-since = Since
account-this-session = This one

## Staff

staff-role = Role
staff-role-owner = Owner
staff-role-office = Office
staff-role-crew = Crew
staff-roles-hint = Crew see manifests and pickups. The office also handles bookings, money and tariffs. Owners also manage settings and staff.
staff-state = State
staff-state-active = Active
staff-state-invited = Invited
staff-state-disabled = Disabled
staff-invite = Invite a colleague
staff-invite-submit = Invite
staff-invite-no-mail = This site sends no mail, so you will be shown a link to pass on.
staff-changes = Make a change
staff-save-role = Save the role
staff-disable = Disable
staff-enable = Enable
staff-invite-again = Invite again
staff-new-link = New password link
staff-reset-two-step = Turn off two-step sign-in
staff-end-sessions = Sign out everywhere
staff-their-changes = See their changes
staff-all = All staff
staff-link-title = A link to pass on
staff-link-pass-on = Give this link to { $email } and to nobody else. It is shown only now.
staff-link-until = The link works once, until { $until }.
staff-link-mailed = The link is on its way by mail.
staff-invitation-subject = You are invited to the staff pages of { $operator }
staff-invitation-body = Choose a password to open your account.
staff-reset-subject = A new password for { $operator }
staff-reset-body = A new password was asked for on your staff account. If you do not want one, ignore this message and nothing will change.
staff-exists = This address already has an account.
staff-last-owner = This is the only owner who can sign in. Make someone else an owner first.
staff-is-disabled = This account is disabled. Enable it first.
staff-not-yourself = For your own password and two-step sign-in, use My account.

## The audit log

audit-empty = Nothing has been recorded.
audit-by-guest = the guest
audit-by-command-line = command line
audit-by-system = automatic
audit-more = and { $count } more
audit-who = Changes by
audit-anyone = Anyone
audit-show = Show
audit-older = Older
audit-newest = Newest
action-staff-added = Member of staff added
action-staff-changed = Role or access changed
action-staff-link-issued = Password link issued
action-staff-password-set = Password set
action-staff-language-chosen = Language chosen
action-staff-two-step-on = Two-step sign-in turned on
action-staff-two-step-off = Two-step sign-in turned off
action-staff-signed-in = Signed in
action-staff-signed-out = Signed out
action-staff-sessions-ended = Signed out everywhere
