-- Every distinct bulletin is kept: a red flag at noon says nothing about that morning.

create type flag as enum ('green', 'yellow', 'red');
create type bulletin_source as enum ('authority', 'staff', 'sample');

create table bulletins (
    id bigint generated always as identity primary key,
    sector sector not null,
    flag flag not null,
    issued_at timestamptz not null,
    valid_from timestamptz not null,
    valid_until timestamptz not null,
    note text not null,
    source bulletin_source not null,
    check (valid_from < valid_until),
    unique (issued_at, sector, flag, valid_from, valid_until, source, note)
);

create constraint trigger revise after insert or update or delete on bulletins
    initially deferred for each row execute function revise('status');

-- Has a row while the authority's page is being polled.
create table status_source (
    singleton boolean primary key default true check (singleton),
    -- An instance takes its turn by moving this forward.
    next_read_at timestamptz not null,
    last_read_at timestamptz,
    -- Set ahead on each good read, so the status goes stale even if every reader has died.
    stale_at timestamptz not null,
    missed_reads integer not null default 0,
    last_error text
);
