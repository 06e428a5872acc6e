# Model-written translation of en.ftl.

language-name = Español
language-tag = es

## Dates and amounts

format-months = enero, febrero, marzo, abril, mayo, junio, julio, agosto, septiembre, octubre, noviembre, diciembre
format-weekdays = lunes, martes, miércoles, jueves, viernes, sábado, domingo
format-short-weekdays = lun, mar, mié, jue, vie, sáb, dom
format-first-weekday = monday
format-full-date = { $weekday }, { $day } de { $month } de { $year }
format-day-and-month = { $day } de { $month }
format-month-and-year = { $month } de { $year }
format-money = { $amount }{ "\u00A0" }{ $symbol }
format-decimal-mark = { "," }
format-thousands-mark = { "." }

## Every page

nav-skip = Saltar al contenido
nav-book = Reservar
nav-status = ¿Se vuela?
nav-find = Mi reserva
legal-terms = Condiciones
legal-privacy = Privacidad
legal-data = Guardamos los datos que introduces para gestionar tu reserva y nuestra contabilidad. Los datos del pasaporte y el peso se borran { $days } días después del vuelo. Los datos de tu tarjeta van al proveedor de pagos y nunca nos llegan. Este sitio no usa rastreadores. Para obtener una copia de tus datos o pedir que los borremos, contáctanos.

## Home

home-title = El amanecer sobre Capadocia, en globo
home-lead = Consulta el precio real de cada mañana y reserva en un minuto. Si el tiempo impide volar, elige otra fecha o el reembolso total.
home-book = Elige tu amanecer
home-flights = Nuestros vuelos
home-see-dates = { $flight }: ver fechas
home-next = Las próximas mañanas
home-morning = Así será tu mañana
home-pickup = La recogida
home-pickup-text = Te recogemos en tu hotel cuando aún es de noche. Vístete por capas y lleva calzado cerrado.
home-flag = La bandera verde
home-flag-text = Al alba, la autoridad aeronáutica abre o cierra el cielo. Tu piloto tiene la última palabra.
home-flight = El vuelo
home-flight-text = Te elevas con el sol y flotas sobre los valles, adonde te lleve el viento.
home-landing = De vuelta para desayunar
home-landing-text = El equipo te recibe donde aterrices y te lleva de vuelta al hotel.
home-contact = Habla con nosotros

## Questions and answers

questions-title = Conviene saber
question-weather = ¿Y si hace mal tiempo?
question-cancel = ¿Puedo cancelar?
question-who = ¿Quién puede volar?
question-pickup = ¿A qué hora es la recogida?
question-deadline = ¿Hasta cuándo puedo reservar?
policy-weather = Si cancelamos por el tiempo, eliges otra fecha sin coste adicional o el reembolso total.
policy-free =
    { $hours ->
        [one] Cancela gratis hasta { $hours } hora antes del despegue.
       *[other] Cancela gratis hasta { $hours } horas antes del despegue.
    }
policy-tier =
    { $hours ->
        [one] Hasta { $hours } hora antes del despegue, te devolvemos el { $percent }{ "\u00A0" }%.
       *[other] Hasta { $hours } horas antes del despegue, te devolvemos el { $percent }{ "\u00A0" }%.
    }
policy-later = Pasado ese plazo, no hay reembolso.
policy-never = Si cancelas, no hay reembolso.
policy-age = La edad mínima para volar es de { $age } años.
policy-weight = El límite de peso es de { $kg } kg por pasajero.
policy-pregnancy = No se puede volar durante el embarazo.
policy-pickup = Te recogemos en tu hotel unos { $minutes } minutos antes del despegue y el día anterior te recordamos la hora exacta. Puedes indicarnos tu hotel más adelante.
policy-deadline = Hasta las { $time }, hora local, de la víspera del vuelo.

## The booking form

book-title = Reserva tu vuelo en globo
book-description = El precio y las plazas libres de cada mañana, con recogida en el hotel y reembolso total si el tiempo impide volar.
book-nothing-on-sale = Ahora mismo no hay vuelos a la venta en línea. Contáctanos.
book-by-contact = El pago en línea no está disponible. Contáctanos y haremos la reserva por ti.
book-choose-flight = Elige un vuelo
book-choose-date = Elige una mañana
book-details = Tus datos
book-fewer = Un pasajero menos
book-more = Un pasajero más
book-update = Actualizar precios
book-nearest = Las mañanas libres más cercanas:
book-odds = En { $month }, hubo bandera verde en el { $percent }{ "\u00A0" }% de las { $count } mañanas registradas.
book-spare = Reserva la primera mañana de tu estancia y deja otra libre por si acaso.
book-optional = { $label } (opcional)
book-summary = Tu elección
book-no-date = Elige una mañana
book-party =
    { $count ->
        [one] { $flight } · { $count } pasajero
       *[other] { $flight } · { $count } pasajeros
    }
book-times = Recogida { $pickup } · Amanecer { $sunrise }
book-continue = Continuar
book-promise = Reembolso total si el tiempo impide volar
book-today = ¿Vuelan hoy los globos?
price-from = desde { $price }
price-per-person = por persona
price-per-basket = por cesta
flight-facts = { $minutes } min · hasta { $max } personas
calendar-previous = Mes anterior
calendar-next = Mes siguiente
calendar-left = { $count } disp.
calendar-full = lleno
calendar-cheapest = El precio más bajo del mes
hotel-unknown = Aún no lo sé

field-date = Fecha
field-passengers = Pasajeros
field-flight = Vuelo
field-full_name = Nombre y apellidos
field-email = Correo electrónico
field-phone = Teléfono
field-country = País
field-pickup_hotel = Hotel de recogida
field-special_requests = Peticiones especiales
hint-phone = Con el prefijo del país, para que nuestro conductor pueda llamarte.
hint-pickup_hotel = ¿Aún no lo sabes? Déjalo en blanco y dínoslo más adelante.

problem-missing = Rellena este campo.
problem-invalid = Revisa este campo: no hemos podido leerlo.
problem-too-long = El texto es demasiado largo. Acórtalo, por favor.
problem-card = No escribas números de tarjeta. La tarjeta se introduce en la página del banco, nunca aquí.
problem-date = Elige una fecha.
problem-email = Introduce una sola dirección, como nombre@example.com.
problem-phone = Introduce un solo número, como +34 600 000 000.
problem-number = Introduce un número entero entre { $min } y { $max }.

unavailable-past = Esa fecha ya ha pasado.
unavailable-closed = La venta para esa mañana está cerrada.
unavailable-no-flight = Este vuelo no está a la venta esa mañana.
unavailable-party = Este vuelo admite grupos de { $min } a { $max } personas.
unavailable-full = No quedan plazas suficientes esa mañana.
unavailable-seats =
    { $count ->
        [one] Solo queda { $count } plaza esa mañana.
       *[other] Solo quedan { $count } plazas esa mañana.
    }

## The summary

fact-reference = Localizador
fact-pickup = Hora de recogida
fact-sunrise = Amanecer
fact-total = Total
fact-paid = Pagado
fact-balance = Pendiente de pago
fact-fee = Gastos de cancelación
fact-refunded = Reembolsado
fact-refund-coming = Reembolso en camino

summary-title = Revisa y paga
summary-change = Cambiar estos datos
summary-check-agent = Tu asistente ha rellenado los datos marcados. Revísalos antes de pagar.
summary-accept = Al pagar, aceptas nuestras condiciones y confirmas que has leído nuestro aviso de privacidad.
summary-pay = Pagar { $total }
summary-bank = Pagas en la página segura del banco. Nunca vemos tu tarjeta.
summary-pending = El banco aún no nos ha respondido. Te guardamos las plazas hasta las { $time }, hora local.
summary-check-again = Ya he pagado: comprobar de nuevo
summary-declined = El pago no se ha completado y no se ha cobrado nada. Tus datos siguen aquí, así que puedes volver a intentarlo.
summary-expired = Tus plazas ya no están reservadas. Tus datos siguen aquí, así que puedes volver a intentarlo.
summary-mismatched = El banco ha notificado un pago que no coincide con esta reserva. Contáctanos antes de volver a pagar.
billing-title = Para el banco
billing-why = Nuestro proveedor de pagos pide estos datos. Se los enviamos y no los guardamos.
billing-identity = Número de pasaporte o documento de identidad
billing-street = Domicilio
billing-city = Ciudad

refused-price-changed = El precio ha cambiado de { $old } a { $new }. No se ha cobrado nada.
refused-tariff-changed = El precio o las plazas de esa mañana acaban de cambiar. Vuelve a comprobarlos.
refused-too-many-holds = Hay varias reservas sin pagar desde tu red que retienen plazas. Completa una, inténtalo más tarde o contáctanos.
refused-bank-unreachable = No hemos podido conectar con el banco y no se ha cobrado nada. Inténtalo de nuevo en un momento. Si vuelve a pasar, contacta con nosotros.
refused-no-bank = El pago en línea no está disponible.
refused-too-late-to-move = Ya no se puede cambiar la fecha de esta reserva en línea. Contáctanos.
refused-too-late-to-cancel = Esta reserva ya no se puede cancelar en línea. Contáctanos.
refused-refund-changed = El reembolso es ahora de { $refund }. No se ha cancelado nada.
refused-not-active = Esta reserva ya no se puede modificar.

## The guest's own page

trip-unpaid = Revisa y paga
trip-confirmed = Tu vuelo está confirmado
trip-grounded = El vuelo de esta mañana se ha cancelado
trip-cancelled = Esta reserva está cancelada
trip-changed = Esta reserva ha cambiado. Consulta las novedades.
trip-saved = Guardado.
trip-save = Guardar
trip-back = Volver a tu reserva
trip-keep-link = El enlace de esta página es la llave de tu reserva. Guárdalo y compártelo solo con quienes vuelan contigo.
trip-before = Antes de volar
trip-calendar = Añadir al calendario
trip-payment = Pago
trip-plans = Cambio de planes
trip-move-unpaid = El cambio al { $date } no se ha pagado, así que tu reserva sigue igual.
trip-grounded-choice = Lo sentimos: esa mañana no podemos volar. Elige otra fecha sin coste adicional o el reembolso total. Si no tenemos noticias tuyas antes del { $deadline }, te devolveremos el dinero.
trip-rebook = Elegir otra fecha
trip-take-refund = Pedir el reembolso total

passengers-title = Datos de los pasajeros
passengers-progress = Pasajeros con datos completos: { $done } de { $count }.
passengers-why = La aseguradora y el piloto los necesitan para la lista de pasajeros. Puedes guardar una parte y seguir después. Los borramos { $days } días después del vuelo.
passengers-number = Pasajero { $number }
passengers-name = Nombre, como figura en el pasaporte
passengers-nationality = Nacionalidad
passengers-born = Fecha de nacimiento
passengers-passport = Número de pasaporte o documento de identidad
passengers-weight = Peso en kg

move-title = Cambiar de fecha
move-intro = Tu reserva es para el { $date }. En cada mañana verás cuánto pagarías o recuperarías con el cambio.
move-from = Fecha actual
move-to = Nueva fecha
move-dearer = La nueva fecha cuesta { $amount } más. Cambiaremos tu reserva en cuanto pagues la diferencia.
move-cheaper = La nueva fecha cuesta { $amount } menos. Te devolvemos lo que hayas pagado por encima del nuevo precio.
move-same = No hay que pagar nada más.
move-confirm = Cambiar mi reserva

cancel-title = Cancelar esta reserva
cancel-refund = Te devolvemos
cancel-final = Tus plazas vuelven a ponerse a la venta y no hay marcha atrás. Si hay reembolso, se hace por el mismo medio de pago.
cancel-confirm = Sí, cancelar mi reserva

receipt-title = Recibo
receipt-amount = Importe
receipt-card = Tarjeta
receipt-cash = Efectivo
receipt-transfer = Transferencia
receipt-not-invoice = Este documento es un justificante de pago, no una factura.

find-intro = Introduce el correo con el que reservaste y te reenviaremos el enlace de tu reserva.
find-send = Enviarme el enlace
find-sent = Si hay una reserva con esa dirección, el enlace ya está en camino.

## Flight status

status-title = ¿Vuelan los globos?
status-description = La bandera de la autoridad aeronáutica para cada sector de vuelo de Capadocia, hoy y mañana, y el historial de días anteriores.
status-explained = Cada mañana, la autoridad de aviación civil iza una bandera por sector. La verde permite despegar, aunque siempre decide el piloto. La amarilla y la roja lo prohíben. Todas las horas son locales.
status-today = Hoy: { $date }
status-tomorrow = Mañana: { $date }
status-sun = Amanecer { $sunrise } · Atardecer { $sunset }
status-sector = Sector { $sector }
status-issued = Emisión: { $time }
status-valid = Validez: { $from }–{ $until }
status-now = Ahora mismo: { $flag }
status-was-green = Estuvo verde
status-waiting = La bandera suele llegar poco antes del amanecer.
status-no-record = No tenemos datos de esa mañana.
status-stale = Ahora mismo no podemos leer la página de la autoridad, así que alguna bandera podría haber cambiado.
status-last-read = Última consulta a la autoridad: { $time }
source-staff = Introducido por nuestro equipo
source-sample = Boletín de ejemplo
sector-A = Avanos
sector-B = Göreme, Çavuşin, Uçhisar, Ortahisar, Ürgüp
sector-C = Mustafapaşa
flag-green = Verde: abierto
flag-yellow = Amarilla: en espera
flag-red = Roja: cerrado
flag-undecided = Sin bandera
headline-open = Sí: todos los sectores están abiertos al despegue.
headline-partly-open = En parte: algunos sectores están abiertos al despegue.
headline-will-open = La bandera es verde, pero el horario de vuelo aún no ha empezado.
headline-was-open = La mañana tuvo bandera verde y los vuelos ya han terminado.
headline-on-hold = Ahora no: los despegues están en espera.
headline-closed = No: la autoridad ha prohibido los vuelos de la mañana.
headline-undecided = Sin decidir: aún no hay bandera para la mañana.
headline-unknown = Ahora mismo no podemos saberlo.
decision-flew = Esa mañana volamos.
decision-partly = Esa mañana cancelamos algunos de nuestros vuelos.
decision-cancelled = Esa mañana cancelamos nuestros vuelos.
history-title = Mañanas anteriores
history-look-up = Consultar una mañana
history-show = Mostrar
history-flew = Volamos
history-cancelled = Cancelamos
history-odds = Mañanas con bandera verde, por mes
history-odds-note = El porcentaje de mañanas registradas con al menos un sector en verde.
history-share = { $percent }{ "\u00A0" }% ({ $green } de { $count })
history-empty = Aún no hay mañanas registradas.

## Agents

agent-filled = Tu asistente ha rellenado: { $fields }. No se ha enviado nada.
agent-filled-this = Rellenado por tu asistente
agent-undo = Deshacer
agent-activity = Lo que ha hecho tu asistente ({ $count })
agent-asked = Preguntó
agent-answered = La página respondió
agent-reporting = Si un asistente de IA usa las herramientas de esta página, contamos la llamada: la herramienta, su resultado, la fecha, el número de pasajeros y los nombres de los campos rellenados. El recuento es anónimo y nunca incluye lo escrito.
agents-title = Para asistentes de IA
agents-intro = Un asistente en tu navegador puede consultar aquí precios y banderas, y rellenar el formulario de reserva. No puede enviar, pagar ni cancelar. Ejecuta una herramienta para ver exactamente qué recibe.
agents-doors = Los asistentes externos al navegador obtienen las mismas respuestas aquí:
agents-reads = Solo lee.
agents-fills = Rellena campos que puedes ver y no puede enviarlos.
agents-run = Ejecutar
agents-on-page = Esta herramienta solo existe en su propia página, en tu navegador.

## Errors

error-home = Ir a la página de inicio
error-not-found = No encontramos esa página
error-not-found-text = Puede que el enlace esté incompleto. Si era el de tu reserva, entra en «Mi reserva» para recibirlo de nuevo.
error-forbidden = Esta acción no está permitida
error-forbidden-text = El formulario venía de otro sitio o tu cuenta no tiene permiso para hacerlo. No se ha cambiado nada.
error-too-large = El envío es demasiado grande
error-too-large-text = Lo que has enviado supera nuestro límite de tamaño. Vuelve atrás, redúcelo e inténtalo de nuevo.
error-too-many = Un poco más despacio, por favor
error-too-many-text = Estamos recibiendo muchas solicitudes desde tu red. Espera unos segundos e inténtalo de nuevo.
error-unavailable = Volvemos enseguida
error-unavailable-text = Ahora mismo no podemos acceder a nuestros datos. Las reservas y los pagos están a salvo. Inténtalo de nuevo en breve.
error-server = Algo ha fallado por nuestra parte
error-server-text = Inténtalo de nuevo. Si estabas pagando, abre la página de tu reserva antes de volver a pagar.
error-request = No hemos podido leer la solicitud
error-request-text = Vuelve atrás, recarga la página e inténtalo de nuevo.

## Mail

mail-greeting = Hola, { $name }:
mail-action-open = Abrir tu reserva
mail-action-choose = Elegir otra fecha o el reembolso
mail-hotel-wanted = Aún no sabemos cuál es tu hotel. Dinos dónde recogerte.
mail-confirmed-subject = Tu vuelo en globo del { $date } está confirmado
mail-confirmed-body = Gracias por reservar. En la página de tu reserva puedes añadir los datos de cada pasajero, seguir la bandera de la mañana y cambiar de planes.
mail-reminder-subject = Mañana te recogemos a las { $time }
mail-reminder-body = Espéranos en la recepción de tu hotel a las { $time }. Vístete por capas y trae tu pasaporte. La autoridad decide al alba si los globos pueden volar.
mail-changed-subject = Tu reserva ha cambiado
mail-changed-body = Así queda tu reserva.
mail-pickup-subject = Tu recogida del { $date } es a las { $time }
mail-pickup-body = Tu recogida ha cambiado. Espéranos en la recepción de tu hotel a las { $time }.
mail-cancelled-subject = Tu reserva está cancelada
mail-cancelled-body = Tu reserva para el { $date } está cancelada.
mail-cancelled-refund = Te devolvemos { $amount } por el mismo medio de pago y te escribiremos cuando lo hayamos enviado.
mail-refunded-subject = Te hemos reembolsado { $amount }
mail-refunded-body = Te hemos devuelto { $amount }. Un reembolso a tarjeta puede tardar hasta diez días hábiles en aparecer.
mail-grounded-subject = Tu vuelo del { $date } se ha cancelado
mail-grounded-body = Lo sentimos: esa mañana no podemos volar. Elige otra fecha sin coste adicional o el reembolso total. Si no tenemos noticias tuyas antes del { $deadline }, te devolveremos el dinero.
mail-too-late-subject = No hemos podido guardar tus plazas
mail-too-late-body = Lo sentimos: cuando nos llegó tu pago, las plazas ya no estaban disponibles. Te devolvemos el importe íntegro de { $amount }.
mail-link-subject = Tu reserva para el { $date }
mail-link-body = Aquí tienes el enlace a tu reserva. Si no lo has pedido, puedes ignorar este correo.
mail-payment-link-subject = Pago pendiente de { $amount } por tu vuelo en globo
mail-payment-link-body = Puedes pagar con tarjeta el importe restante de { $amount } en la página de tu reserva.
mail-details-subject = Necesitamos los datos de los pasajeros
mail-details-body = Antes de tu vuelo del { $date }, añade en la página de tu reserva el nombre, la nacionalidad, la fecha de nacimiento, el número de pasaporte y el peso de cada pasajero.

## The demo

demo-banner = Demo: los vuelos, los precios y las banderas son de ejemplo, y no se cobra nada.
demo-outbox = Bandeja de salida
demo-outbox-intro = La demo no envía correos. Estos son los que habría enviado, empezando por el más reciente.
demo-bank = Banco de pruebas
demo-bank-intro = Esta página sustituye a la del banco. No hace falta tarjeta y no se cobra nada.
demo-approve = Aprobar
demo-decline = Rechazar
