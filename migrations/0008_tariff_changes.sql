-- Previews of tariff changes and, once applied, their history.

create table tariff_changes (
    id bigint generated always as identity primary key,
    -- The form, file or undo that it came from.
    origin jsonb not null,
    undoes bigint references tariff_changes,
    -- Before and after, with runs of equal days folded into ranges.
    plan jsonb not null,
    -- Repeats a little of the plan, so that the history's list reads none.
    extent jsonb not null,
    previewed_at timestamptz not null,
    -- Null while it is only a preview.
    applied_at timestamptz,
    -- Null for the command line.
    applied_by bigint references staff
);
create index on tariff_changes (applied_at, id);
create index on tariff_changes (undoes) where undoes is not null;

-- Set when the currency or the way of selling changes. Earlier prices mean something else.
alter table flights add column priced_from date;
