-- The one table of prices and seats that every page, tool and checkout reads.

-- The operator's own decision, which is a separate fact from the authority's flag.
create type departure_outcome as enum ('flown', 'cancelled');

-- Lock several rows in primary-key order, and after any booking.
create table tariffs (
    date date not null,
    flight_id bigint not null references flights,
    -- Minor units of the operator's currency, per person or per basket as the flight is sold.
    price bigint not null check (price > 0),
    seats integer not null check (seats >= 0),
    -- Held or sold. Only the trigger on seat_claims writes it.
    taken integer not null default 0 check (taken >= 0),
    closed boolean not null default false,
    outcome departure_outcome,
    primary key (date, flight_id),
    constraint seats_within_capacity check (taken <= seats)
) with (fillfactor = 70);

create constraint trigger revise after insert or update or delete on tariffs
    initially deferred for each row execute function revise('tariffs');
create constraint trigger revise_status after update of outcome on tariffs
    initially deferred for each row execute function revise('status');
