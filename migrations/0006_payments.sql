create type payment_purpose as enum ('booking', 'move', 'balance');
-- A failed or expired payment can still turn out paid: banks are sometimes late.
-- mismatched: the provider reports money that is not what we asked for, and a person must look.
create type payment_state as enum ('pending', 'paid', 'failed', 'expired', 'mismatched');

create table payments (
    id bigint generated always as identity primary key,
    -- Our unguessable name for it at the provider.
    reference text not null unique,
    booking_id bigint not null references bookings on delete cascade,
    -- A provider's name, 'cash' or 'transfer'.
    method text not null,
    purpose payment_purpose not null,
    state payment_state not null default 'pending',
    -- In the booking's currency.
    amount bigint not null check (amount > 0),
    -- The morning that the payment is for. For a move, the new one.
    date date not null,
    -- The provider's names for the checkout and for the money.
    session text,
    charge text,
    checkout_url text,
    -- The network address that asked for the hold. Forgotten after a day.
    client text,
    created_at timestamptz not null,
    hold_ends_at timestamptz not null,
    paid_at timestamptz,
    check ((state = 'paid') = (paid_at is not null))
);
create index on payments (booking_id);
create unique index on payments (method, session) where session is not null;
create index on payments (client, created_at) where client is not null;
create index on payments (id) where state = 'mismatched';
create unique index one_pending_payment on payments (booking_id) where state = 'pending';

-- sending: it may have reached the provider, so it is looked up and never just sent again.
-- accepted: the provider has it, and may yet fail it.
-- failed, unknown and by_hand wait for staff. In every state the money counts as the guest's.
create type refund_state as enum ('queued', 'sending', 'accepted', 'done', 'failed', 'unknown', 'by_hand');

create table refunds (
    id bigint generated always as identity primary key,
    -- New for each attempt.
    reference text not null unique,
    payment_id bigint not null references payments,
    state refund_state not null,
    amount bigint not null check (amount > 0),
    failure text,
    created_at timestamptz not null,
    sent_at timestamptz,
    done_at timestamptz,
    -- Staff returned the money themselves, so the provider's records are no longer asked.
    settled_by bigint references staff
);
create index on refunds (payment_id);
create index on refunds (state) where state <> 'done';

create function keep_refunds_within_payment() returns trigger language plpgsql as $$
declare
    paid bigint;
begin
    select amount into paid from payments where id = new.payment_id and state = 'paid' for no key update;
    if (select sum(amount) from refunds where payment_id = new.payment_id) > coalesce(paid, 0) then
        raise check_violation using constraint = 'refunds_within_payment', message = 'refunds exceed their payment';
    end if;
    return null;
end $$;

create trigger refunds_within_payment after insert or update of amount on refunds
    for each row execute function keep_refunds_within_payment();

-- Seats are taken by inserting a row here and given back by deleting it.
create table seat_claims (
    id bigint generated always as identity primary key,
    booking_id bigint not null references bookings,
    date date not null,
    flight_id bigint not null,
    seats integer not null check (seats > 0),
    -- The pending payment that holds them. Null once they are sold.
    held_for bigint unique references payments,
    foreign key (date, flight_id) references tariffs
);
create index on seat_claims (booking_id);
create index on seat_claims (date, flight_id);
create unique index one_sold_claim on seat_claims (booking_id) where held_for is null;

create function count_seats() returns trigger language plpgsql as $$
begin
    if tg_op <> 'INSERT' then
        update tariffs set taken = taken - old.seats where date = old.date and flight_id = old.flight_id;
    end if;
    if tg_op <> 'DELETE' then
        update tariffs set taken = taken + new.seats where date = new.date and flight_id = new.flight_id;
    end if;
    return null;
end $$;

create trigger count_seats after insert or delete or update of date, flight_id, seats on seat_claims
    for each row execute function count_seats();

-- The demo's practice bank keeps its own books, as a real provider would.
create type practice_state as enum ('open', 'approved', 'declined', 'closed');

create table practice_checkouts (
    session text primary key,
    reference text not null,
    amount bigint not null,
    currency currency not null,
    description text not null,
    language text not null,
    return_url text not null,
    state practice_state not null default 'open'
);

create table practice_refunds (
    reference text primary key,
    session text not null references practice_checkouts,
    amount bigint not null
);
