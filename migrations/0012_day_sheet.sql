-- Balloons and vehicles, and which party goes in which.

create type craft_kind as enum ('balloon', 'vehicle');

create table fleet (
    id bigint generated always as identity primary key,
    kind craft_kind not null,
    name text not null,
    seats integer not null check (seats > 0),
    -- What a balloon's passengers may weigh together.
    max_load_kg integer check (max_load_kg > 0),
    -- Never deleted, so that past manifests still name it.
    out_of_service boolean not null default false,
    check ((kind = 'balloon') = (max_load_kg is not null)),
    constraint craft_name_is_unique unique (kind, name),
    unique (id, kind)
);

create table placements (
    booking_id bigint not null references bookings on delete cascade,
    kind craft_kind not null,
    craft_id bigint not null,
    primary key (booking_id, kind),
    foreign key (craft_id, kind) references fleet (id, kind)
);

-- A place is for one departure, however the booking comes to leave it.
create function give_up_places() returns trigger language plpgsql as $$
begin
    delete from placements where booking_id = new.id;
    return null;
end $$;

create trigger give_up_places after update on bookings for each row
    when ((old.date, old.flight_id, old.state) is distinct from (new.date, new.flight_id, new.state))
    execute function give_up_places();

-- When staff told the guest themselves, by phone or at the hotel.
alter table groundings add column called_at timestamptz;
