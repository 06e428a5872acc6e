-- unpaid: the guest has seen a summary, and may be at the bank.
-- grounded: the operator cancelled the morning, and the guest has yet to choose a date or a refund.
create type booking_state as enum ('unpaid', 'confirmed', 'grounded', 'cancelled');
create type channel as enum ('web', 'desk', 'agency');
create type attendance as enum ('expected', 'checked_in', 'no_show', 'flown');

create table bookings (
    id bigint generated always as identity primary key,
    -- Short enough to read out on the phone. It opens nothing.
    reference text not null unique,
    -- The unguessable part of the guest's link.
    token text not null unique,
    state booking_state not null default 'unpaid',
    channel channel not null default 'web',
    agency text not null default '',
    language text not null,
    flight_id bigint not null references flights,
    date date not null,
    passengers integer not null check (passengers > 0),
    full_name text not null,
    email text not null,
    phone text not null,
    country text not null,
    pickup_hotel text not null,
    special_requests text not null,
    town_id bigint references towns on delete set null,
    pickup_time time not null,
    currency currency not null,
    -- What the operator is owed. After a cancellation, the fee that it keeps.
    total bigint not null check (total >= 0),
    -- What the tariff asked. A move costs the difference from this, so a discount survives it.
    tariff_total bigint not null check (tariff_total >= 0),
    -- The cancellation tiers that the guest agreed to.
    cancellation jsonb not null,
    attendance attendance not null default 'expected',
    reminded_for date,
    terms_accepted_at timestamptz,
    created_at timestamptz not null,
    confirmed_at timestamptz
);
create index on bookings (date, flight_id);
create index on bookings (lower(email));
create index on bookings (created_at) where state = 'unpaid';

-- What the insurer and the pilot need. Erased some time after the flight.
create table passengers (
    booking_id bigint not null references bookings on delete cascade,
    position integer not null check (position > 0),
    full_name text not null,
    nationality text not null,
    born_on date,
    passport text not null,
    weight_kg integer,
    primary key (booking_id, position)
);

create type grounding_answer as enum ('rebooked', 'refunded');

-- A row each time that a booking's morning is cancelled, which can happen days running.
create table groundings (
    id bigint generated always as identity primary key,
    booking_id bigint not null references bookings,
    flight_id bigint not null references flights,
    date date not null,
    refund_at timestamptz not null,
    answer grounding_answer,
    answered_at timestamptz
);
create index on groundings (date);
create unique index one_open_grounding on groundings (booking_id) where answer is null;

-- As reported by the guest's browser, so a hint and never evidence. No personal values.
create table tool_calls (
    id bigint generated always as identity primary key,
    -- Null for an anonymous report.
    booking_id bigint references bookings on delete cascade,
    reported_at timestamptz not null,
    tool text not null,
    outcome text not null,
    date date,
    passengers integer,
    fields text[] not null
);
create index on tool_calls (booking_id);
create index on tool_calls (reported_at);

create type actor_kind as enum ('guest', 'staff', 'command_line', 'system');

-- Who changed what. A booking's rows are its timeline.
create table audit (
    id bigint generated always as identity primary key,
    at timestamptz not null,
    actor actor_kind not null,
    staff_id bigint references staff,
    booking_id bigint references bookings on delete cascade,
    action text not null,
    before jsonb not null,
    after jsonb not null,
    check ((actor = 'staff') = (staff_id is not null))
);
create index on audit (booking_id) where booking_id is not null;
