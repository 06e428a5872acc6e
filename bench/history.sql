-- Adds a history to a demo database: psql -v bookings=200000 -f bench/history.sql "$DATABASE_URL"
--
-- Every morning gets the same 40 bookings' worth, from three weeks ahead backwards, so a larger
-- history reaches further into the past and the coming mornings look the same at any size.
-- The history brings its own seats: the demo's stay free.

\set ON_ERROR_STOP on
\set per_morning 40
begin;

do $$ begin
    if not exists (select from installation where is_demo) then
        raise 'this is not a demo database';
    end if;
end $$;

-- One of several choices: the same for the same `n`, and the earlier ones more often.
create function pg_temp.pick(n bigint, salt integer, choices text[]) returns text language sql immutable
return choices[1 + floor(cardinality(choices) * ((hashint8extended(n, salt) & 65535) / 65536.0::float8) ^ 2)::integer];

-- `n` counts back from the newest booking.
create temporary table made on commit drop as
select last_id + :bookings - n as id, n, date, flights.id as flight_id, flights.code, 1 + n % 3 as passengers,
       price * (1 + n % 3) as total, booked_at, towns.id as town_id, towns.name as town, place.*,
       case when n % 13 = 5 then 'cancelled' else 'confirmed' end::booking_state as state,
       case when n % 10 = 3 then 'desk' when n % 10 = 7 then 'agency' else 'web' end::channel as channel,
       pg_temp.pick(n, 1, given) as given_name, pg_temp.pick(n, 2, family) as family_name
from (select coalesce(max(id), 0) as last_id from bookings) existing
cross join generate_series(0, :bookings - 1) n
cross join lateral (select current_date + 21 - n / :per_morning as date) morning
cross join lateral (select (date - 23)::timestamptz + (:per_morning - n % :per_morning) * interval '20 minutes' as booked_at) sale
cross join lateral (select case when n % 4 = 0 then 'comfort' else 'standard' end as code,
                           case when n % 4 = 0 then 27900 else 20900 end::bigint as price) fare
join flights using (code)
join (select *, row_number() over (order by id) - 1 as slot from towns) towns on slot = n % 7
join (values
    (0, 'en', 'GB', '+447', '{Emma,James,Olivia,Liam,Sophie,Noah,Grace,Harry,Isla,Arthur}'::text[],
        '{Smith,Jones,Taylor,Brown,Wilson,Davies,Evans,O''Brien,Walker,Hughes,Clarke,Fairweather}'::text[]),
    (1, 'it', 'IT', '+393', '{Giulia,Marco,Chiara,Luca,Niccolò,Sofia,Matteo,Elena}', '{Rossi,Russo,Ferrari,Esposito,Bianchi,Romano,D''Angelo,Greco,Cantù}'),
    (2, 'tr', 'TR', '+905', '{Ayşe,Mehmet,İrem,Çağrı,Işıl,Emre,Gökçe,Oğuz}', '{Yılmaz,Kaya,Demir,Şahin,Çelik,Öztürk,Aydın,Kılıç,Işık}'),
    (3, 'de', 'DE', '+491', '{Anna,Lukas,Jürgen,Lena,Sören,Marie}', '{Müller,Schmidt,Schneider,Fischer,Weiß,Schäfer,Groß}'),
    (4, 'es', 'ES', '+346', '{María,José,Lucía,Iñaki,Carmen,Álvaro}', '{García,Fernández,López,Martínez,Muñoz,Ibáñez}'),
    (5, 'ko', 'KR', '+821', '{민준,서연,지훈,하은,도윤,수아}', '{김,이,박,최,정,강}'),
    (6, 'zh', 'CN', '+861', '{伟,芳,小明,秀英,子涵,静}', '{王,李,张,刘,陈,欧阳}'),
    (7, 'ja', 'JP', '+819', '{さくら,翔太,陽菜,蓮,ユイ}', '{佐藤,鈴木,高橋,田中,渡辺}'),
    (8, 'en', 'RU', '+791', '{Анна,Дмитрий,Ольга,Пётр,Юлия}', '{Иванова,Смирнов,Кузнецова,Попов,Соловьёв}'),
    (9, 'en', 'GR', '+306', '{Γιώργος,Μαρία,Νίκος,Ελένη}', '{Παπαδόπουλος,Οικονόμου,Βασιλείου,Νικολάου}'),
    (10, 'en', 'AE', '+971', '{محمد,فاطمة,أحمد,ليلى}', '{الحسن,المنصوري,الخطيب}')
) place (slot, language, country, dialling, given, family) on place.slot = n % 11;

-- Three years around today at any size, and whichever older mornings have bookings.
insert into tariffs (date, flight_id, price, seats)
select day::date, flights.id, price, seats
from generate_series(least(current_date - 365, (select min(date) from made)), current_date + 730, interval '1 day') day,
     flights join (values ('standard', 20900, 28), ('comfort', 27900, 16), ('private', 125000, 8)) usual (code, price, seats) using (code)
on conflict do nothing;

insert into bookings (id, reference, token, state, channel, agency, language, flight_id, date, passengers, full_name, email,
                      phone, country, pickup_hotel, special_requests, town_id, pickup_time, currency, total, tariff_total,
                      cancellation, attendance, created_at, confirmed_at)
overriding system value
select id, translate(lpad(to_hex(id * 2654435761 % 4294967296), 8, '0'), '01abcdef', 'BCDFGHJK'), left(md5(random()::text), 28),
       state, channel, case when channel = 'agency' then pg_temp.pick(n, 3, '{Sample Tours,Sample Travel,Örnek Turizm}') else '' end,
       language, flight_id, date, passengers,
       case when language in ('ko', 'zh', 'ja') then family_name || given_name else given_name || ' ' || family_name end,
       'guest' || n || '@example.com', dialling || lpad((n * 7919777::bigint % 1000000000)::text, 9, '0'), country,
       'Sample Cave Hotel ' || town, '', town_id, '05:30', 'EUR', case when state = 'cancelled' then 0 else total end, total,
       (select value #> '{terms,cancellation}' from settings),
       case when state = 'confirmed' and date < current_date then 'flown' else 'expected' end::attendance, booked_at, booked_at
from made order by id;
select setval(pg_get_serial_sequence('bookings', 'id'), max(id)) as last_booking from bookings \gset

-- Counted once for each morning, not once for each booking.
alter table seat_claims disable trigger count_seats;
insert into seat_claims (booking_id, date, flight_id, seats)
select id, date, flight_id, passengers from made where state = 'confirmed' order by id;
alter table seat_claims enable trigger count_seats;
update tariffs set seats = seats + sold, taken = taken + sold,
       outcome = case when tariffs.date < current_date then 'flown' else outcome end
from (select date, flight_id, sum(passengers) as sold from made where state = 'confirmed' group by 1, 2) sales
where (tariffs.date, tariffs.flight_id) = (sales.date, sales.flight_id);

insert into payments (reference, booking_id, method, purpose, state, amount, date, charge, created_at, hold_ends_at, paid_at)
select 'history-' || id, id, case channel when 'web' then 'practice' when 'desk' then 'cash' else 'transfer' end,
       case when channel = 'web' then 'booking' else 'balance' end::payment_purpose, 'paid', total, date,
       case when channel = 'web' then 'history-' || id end, booked_at, booked_at, booked_at
from made order by id;

insert into refunds (reference, payment_id, state, amount, created_at, sent_at, done_at)
select reference, payments.id, 'done', amount, at, at, at
from made join payments on booking_id = made.id, lateral (select booked_at + interval '6 hours' as at) cancelled
where made.state = 'cancelled' order by made.id;

insert into mail (message_id, booking_id, kind, recipient, subject, text, html, created_at, sent_at)
select 'history-' || id, id, 'confirmed', 'guest' || n || '@example.com', 'Your balloon flight on ' || date || ' is confirmed',
       'Thank you for booking.', '<p>Thank you for booking.</p>', booked_at, booked_at
from made order by id;

insert into audit (at, actor, booking_id, action, before, after)
select booked_at + delay, 'system', id, action, before, after
from made, lateral (values
    (1, interval '0', 'payment-received', 'null'::jsonb, jsonb_build_object('amount', round(total / 100.0, 2)::text)),
    (2, interval '0', 'booking-confirmed', '{"state": "unpaid"}', '{"state": "confirmed"}'),
    (3, interval '6 hours', 'booking-cancelled', '{"state": "confirmed"}', '{"state": "cancelled"}')
) event (step, delay, action, before, after)
where step < 3 or state = 'cancelled' order by id, step;

insert into tool_calls (booking_id, reported_at, tool, outcome, date, passengers, fields)
select id, booked_at, tool, 'ok', date, passengers, fields
from made, (values ('get_price_for_date', '{}'::text[]), ('prefill_booking_form', '{full_name,email}')) call (tool, fields)
where n % 5 = 0 and channel = 'web' order by id;

commit;
vacuum analyze;
