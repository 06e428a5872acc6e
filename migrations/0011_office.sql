-- Searching bookings, and the accountant's exports.

-- The words of a text without case or accents. Every letter is spelt out or given by its code,
-- because lower() and [[:alpha:]] know only ASCII in a database whose locale is C.
create function search_words(text text) returns text[] language plpgsql immutable parallel safe as $$
declare
    plain text collate "C" := text;
begin
    if octet_length(plain) > length(plain) then
        -- Accents, and the vowel marks of Hebrew and Arabic.
        plain := regexp_replace(normalize(plain, nfkd), '[\u0300-\u036f\u0591-\u05c7\u064b-\u065f]', '', 'g');
        plain := translate(plain, 'ıØøĐđÐðŁłĦħƏəẞÆŒÞ',
                                  'iooddddllhheeßæœþ');
        plain := translate(plain, 'ΑΒΓΔΕΖΗΘΙΚΛΜΝΞΟΠΡΣςΤΥΦΧΨΩ',
                                  'αβγδεζηθικλμνξοπρσστυφχψω');
        plain := translate(plain, 'АБВГДЕЖЗИКЛМНОПРСТУФХЦЧШЩЪЫЬЭЮЯЄІҐЂЈЉЊЋЏЅӘҒҚҢӨҰҮҺ',
                                  'абвгдежзиклмнопрстуфхцчшщъыьэюяєіґђјљњћџѕәғқңөұүһ');
        plain := translate(plain, 'ԱԲԳԴԵԶԷԸԹԺԻԼԽԾԿՀՁՂՃՄՅՆՇՈՉՊՋՌՍՎՏՐՑՒՓՔՕՖ',
                                  'աբգդեզէըթժիլխծկհձղճմյնշոչպջռսվտրցւփքօֆ');
        plain := replace(replace(replace(replace(plain, 'ß', 'ss'), 'æ', 'ae'), 'œ', 'oe'), 'þ', 'th');
        -- Chinese, Japanese and Korean names have no spaces, so each character is a word.
        plain := regexp_replace(normalize(plain, nfc), '[\u3040-\u9fff\uac00-\ud7a3\U00020000-\U0003ffff]', ' \& ', 'g');
    end if;
    return array(
        select left(word, 40) from regexp_split_to_table(lower(plain), '[^a-z0-9\u00c0-\u1fff\u3040-\u30fa\u30fc-\U0003ffff]+') word
        where word <> '');
end $$;

-- Up to eight digits from each position, so that any stretch of a number is some word's beginning.
create function phone_words(phone text) returns text[] language plpgsql immutable parallel safe as $$
declare
    digits constant text := regexp_replace(phone, '[^0-9]', '', 'g');
begin
    return array(select substr(digits, start, 8) from generate_series(1, length(digits) - 3) start);
end $$;

-- Matches where each typed word begins a stored one. Null if there is no word. It is not marked
-- parallel safe, because starting workers takes longer than a search does.
create function search_query(typed text) returns tsquery language sql immutable
return (select string_agg(quote_literal(word) || ':*', ' & ')::tsquery from unnest(search_words(typed)) word);

-- The name and the address are also kept without punctuation, for "obrien" and for a whole address.
alter table bookings add column words tsvector not null generated always as (array_to_tsvector(
    search_words(reference || ' ' || full_name || ' ' || translate(full_name, '''’-', '') || ' ' || email || ' '
        || translate(email, '@.-_+', '') || ' ' || pickup_hotel || ' ' || agency)
    || phone_words(phone))) stored;

-- Drafts are left out, so holding seats never waits for this index. Every search reads the whole
-- pending list, so it is kept short.
create index on bookings using gin (words) with (gin_pending_list_limit = 64) where state <> 'unpaid';
create index on bookings (id) where state = 'grounded';

create index on payments (paid_at) where paid_at is not null;
create index on refunds (created_at);
