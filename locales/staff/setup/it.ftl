## The checklist

setup-checklist = Preparati a vendere: { $done } su { $count }
setup-step-business = Inserisci nome e recapiti
setup-step-flight = Aggiungi un volo
setup-step-tariffs = Imposta prezzi e posti
setup-step-terms = Scrivi le condizioni
setup-step-privacy = Scrivi l’informativa sulla privacy
setup-step-provider = Collega un gestore dei pagamenti
setup-step-mail = Collega un server di posta
setup-step-sale = Fai la prima vendita
setup-step-done = Fatto
setup-step-for-owner = Spetta al titolare
setup-step-environment = Imposta { $names } sul server, poi riavvialo.
