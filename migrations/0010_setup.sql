-- For the checklist's first sale, and for the share of a period's bookings made with an agent.
create index setup_bookings_by_confirmation on bookings (confirmed_at) where confirmed_at is not null;

-- A guest who asks for their data may give their number with or without its country code.
create index setup_bookings_by_phone_ending on bookings (right(regexp_replace(phone, '[^0-9]', '', 'g'), 7));

-- For erasing a guest from the audit log. Anything but an object becomes JSON's null.
create function only_keys(record jsonb, kept text[]) returns jsonb language sql immutable as $$
    select coalesce(jsonb_object_agg(key, record -> key), 'null') from unnest(kept) key where record -> key is not null
$$;
