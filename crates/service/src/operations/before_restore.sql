-- Refuses a database that must not be replaced, and otherwise empties it.

-- What an extension owns stays.
create temporary view removable as
select * from (
    select 'table' as kind, oid, oid::regclass::text as name, relnamespace as schema from pg_class where relkind in ('r', 'p')
    union all select 'sequence', oid, oid::regclass::text, relnamespace from pg_class where relkind = 'S'
    union all select 'routine', oid, oid::regprocedure::text, pronamespace from pg_proc
    union all select 'type', oid, oid::regtype::text, typnamespace from pg_type
        where typtype = 'e' and not current_setting('daybreak.keeps_types')::boolean
) objects
where schema = current_schema()::regnamespace and not exists (select from pg_depend where objid = objects.oid and deptype = 'e');

do $$
declare
    tables constant text := (select string_agg(name, ', ') from removable where kind = 'table');
    wants_demo constant boolean := current_setting('daybreak.is_demo');
    holds_demo boolean;
    removal text;
begin
    if tables is null then
        return;
    elsif to_regclass('installation') is null then
        raise 'this database holds tables that are not Daybreak''s: check DATABASE_URL';
    end if;

    -- Requests in hand take their locks in other orders.
    loop
        begin
            execute 'lock table ' || tables;
            exit;
        exception when deadlock_detected then
        end;
    end loop;

    holds_demo := coalesce(
        (select is_demo from installation),
        (select false where exists (select from staff) or exists (select from flights)));
    if wants_demo and not holds_demo then
        raise 'it is a backup of the demo, and this database holds a real business';
    elsif holds_demo and not wants_demo then
        raise 'it is a backup of a real business, and this database is the demo''s: give it its own DAYBREAK_DATA_DIR or DATABASE_URL';
    elsif exists (select from bookings) and not current_setting('daybreak.discard_bookings')::boolean then
        raise 'this database has bookings (%), which would be lost: back it up, then add --discard-bookings', (select count(*) from bookings);
    end if;

    foreach removal in array array(select format('drop %s if exists %s cascade', kind, name) from removable order by kind <> 'table') loop
        execute removal;
    end loop;
end $$;
