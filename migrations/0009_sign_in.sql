alter table staff
    -- Null while two-step sign-in is off.
    add totp_secret bytea,
    -- The 30-second step of the last accepted code. Only a later one is accepted next.
    add totp_step bigint not null default 0;

alter table staff_sessions
    -- "Firefox, Android": enough to tell one's sessions apart.
    add device text not null default '',
    -- The secret being set up. It outlives the reload that a phone makes on switching apps.
    add totp_offer bytea;

-- Invitations and password resets.
create table staff_links (
    token_hash bytea primary key,
    staff_id bigint not null references staff,
    created_at timestamptz not null,
    expires_at timestamptz not null
);

-- Browsers that have signed in before. Their attempts are counted apart from strangers'.
create table staff_browsers (
    token_hash bytea not null,
    staff_id bigint not null references staff,
    expires_at timestamptz not null,
    primary key (token_hash, staff_id)
);

create table staff_attempts (
    -- A hash of the address as typed, whether or not it has an account.
    account bytea not null,
    counter text not null,
    attempts integer not null,
    resets_at timestamptz not null,
    primary key (account, counter)
);

create index on audit (staff_id, id) where staff_id is not null;
-- A letter that holds a link is deleted once it is sent.
create index on mail (id) where kind = 'staff-link';
