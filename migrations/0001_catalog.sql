-- What the operator offers, and the revisions that tell every instance when to read it again.

create type currency as enum ('EUR', 'TRY', 'USD', 'GBP');
create type sector as enum ('A', 'B', 'C');
create type pricing as enum ('per_person', 'per_basket');

-- Sample bookings and real money must never share a database.
create table installation (
    singleton boolean primary key default true check (singleton),
    is_demo boolean not null
);

-- An instance compares these with its cache before it answers any request.
create table revisions (
    subject text primary key,
    revision bigint not null default 0
);
insert into revisions (subject) values ('catalog'), ('tariffs'), ('status');

-- Fired by deferred triggers, so this shared row is the last lock that a transaction takes
-- and is held only while it commits.
create function revise() returns trigger language plpgsql as $$
declare
    this_transaction constant bigint := pg_current_xact_id()::text::bigint;
begin
    update revisions set revision = this_transaction
    where subject = any (tg_argv) and revision <> this_transaction;
    return null;
end $$;

create table settings (
    singleton boolean primary key default true check (singleton),
    value jsonb not null
);
insert into settings (value) values ('{}');

create table flights (
    id bigint generated always as identity primary key,
    code text not null constraint flight_code_is_unique unique
        constraint flight_code_is_plain check (code ~ '^[a-z][a-z0-9-]{0,23}$'),
    -- Text by language code.
    name jsonb not null,
    description jsonb not null default '{}',
    pricing pricing not null,
    duration_minutes integer not null check (duration_minutes > 0),
    wave integer not null default 1 check (wave in (1, 2)),
    sector sector not null,
    min_party integer not null default 1,
    max_party integer not null,
    position integer not null default 0,
    -- A flight that has been sold is never deleted, only taken off the site.
    retired boolean not null default false,
    constraint party_sizes_are_ordered check (1 <= min_party and min_party <= max_party)
);

create table towns (
    id bigint generated always as identity primary key,
    name text not null constraint town_name_is_unique unique,
    lead_minutes integer not null check (lead_minutes between 0 and 240)
);

create table hotels (
    id bigint generated always as identity primary key,
    name text not null constraint hotel_name_is_unique unique,
    town_id bigint not null references towns on delete cascade
);

create type photo_place as enum ('logo', 'home', 'flight');

create table photos (
    -- Random and never reused, so browsers may cache a photo for good.
    key text primary key,
    place photo_place not null,
    flight_id bigint references flights on delete cascade,
    caption text not null default '',
    width integer not null,
    height integer not null,
    uploaded_at timestamptz not null default now(),
    check ((place = 'flight') = (flight_id is not null))
);

-- In Postgres, so that every instance and every backup has them.
create table photo_files (
    photo_key text not null references photos on delete cascade,
    width integer not null,
    content_type text not null,
    bytes bytea not null,
    primary key (photo_key, width)
);

create constraint trigger revise after insert or update or delete on settings
    initially deferred for each row execute function revise('catalog');
create constraint trigger revise after insert or update or delete on flights
    initially deferred for each row execute function revise('catalog');
create constraint trigger revise after insert or update or delete on towns
    initially deferred for each row execute function revise('catalog');
create constraint trigger revise after insert or update or delete on hotels
    initially deferred for each row execute function revise('catalog');
create constraint trigger revise after insert or update or delete on photos
    initially deferred for each row execute function revise('catalog');
