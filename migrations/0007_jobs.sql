-- Work that must happen, written in the same transaction as its cause and deleted when done.
create table jobs (
    id bigint generated always as identity primary key,
    -- Mail has workers of its own, so a stalled mail server delays no payment.
    lane text not null,
    job jsonb not null,
    -- A worker leases a job by moving this forward, so a dead worker's job comes round again.
    run_at timestamptz not null,
    failures integer not null default 0,
    last_error text
);
create index on jobs (lane, run_at);

create table mail (
    id bigint generated always as identity primary key,
    -- Stays the same if a crash makes us send it twice, so mailboxes show it once.
    message_id text not null,
    booking_id bigint references bookings on delete cascade,
    kind text not null,
    recipient text not null,
    subject text not null,
    text text not null,
    html text not null,
    calendar text,
    created_at timestamptz not null,
    sent_at timestamptz,
    -- The mail server refused it for good. Staff can send it again.
    rejected boolean not null default false,
    last_error text
);
create index on mail (booking_id);
create index on mail (created_at) where sent_at is null;
