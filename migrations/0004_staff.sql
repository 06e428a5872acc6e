create type staff_role as enum ('owner', 'office', 'crew');

create table staff (
    id bigint generated always as identity primary key,
    -- Lower case.
    email text not null constraint staff_email_is_unique unique,
    role staff_role not null,
    language text not null default 'en',
    -- Null until the invitation is accepted.
    password_hash text,
    -- The audit log refers to staff for ever, so they are disabled and never deleted.
    disabled boolean not null default false,
    created_at timestamptz not null default now()
);

create table staff_sessions (
    -- Only a hash, so a leaked backup signs nobody in.
    token_hash bytea primary key,
    id bigint generated always as identity unique,
    staff_id bigint not null references staff,
    created_at timestamptz not null,
    expires_at timestamptz not null,
    password_given_at timestamptz not null
);
create index on staff_sessions (staff_id);
