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
