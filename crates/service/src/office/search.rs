//! Finding bookings, newest first.

use chrono::NaiveDate;
use domain::booking::{BookingState, Channel};

use super::terms::Terms;
use super::{Account, accounts};
use crate::{Result, Service};

const PAGE: usize = 25;
/// A common word fills a page from this many of the newest bookings. Only a rarer one goes to the
/// index, which cannot give its matches in order and so must read them all.
const NEWEST: i64 = 2000;

#[derive(Default)]
pub struct Search {
    pub typed: String,
    /// None is every state but unpaid.
    pub state: Option<BookingState>,
    pub channel: Option<Channel>,
    pub flight_id: Option<i64>,
    pub from: Option<NaiveDate>,
    pub until: Option<NaiveDate>,
    /// The previous page's `Found::older_than`.
    pub older_than: Option<i64>,
}

#[derive(Default)]
pub struct Found {
    pub accounts: Vec<Account>,
    /// Set if there is another page.
    pub older_than: Option<i64>,
}

pub async fn find(service: &Service, search: &Search, today: NaiveDate) -> Result<Found> {
    let Terms { words, dates } = Terms::read(&search.typed, today);
    // The index is asked only for the telling words: one like "hotel", which a third of the bookings
    // have, would cost more to look up than to check. `is true` keeps the others from the index, and
    // `id + 0` keeps the planner from walking the whole table for a word that is not there.
    let query = sqlx::query_scalar!(
        r#"with filtered as not materialized (
               select id, words from bookings
               where ($2::booking_state is null and state <> 'unpaid' or state = $2)
                 and ($3::channel is null or channel = $3) and ($4::bigint is null or flight_id = $4)
                 and ($5::date is null or date >= $5) and ($6::date is null or date <= $6)
                 and (cardinality($7::date[]) = 0 or date = any ($7)) and ($8::bigint is null or id < $8)),
           recent as (
               select id from (select id, words from filtered order by id desc limit $10) newest
               where $1 = '' or words @@ search_query($1) order by id desc limit $9),
           telling as (
               select string_agg(word, ' ') as words
               from unnest(search_words($1)) word, search_query(word) alone
               where (select count(*) from (select words from filtered order by id desc limit 60) sample
                      where words @@ alone) < 20)
           select id as "id!" from recent
           union (select id from filtered
                  where (select count(*) from recent) < $9 and $1 <> ''
                    and words @@ (select search_query(coalesce(words, $1)) from telling)
                    and (words @@ search_query($1)) is true
                  order by id + 0 desc limit $9)
           order by 1 desc"#,
        words,
        search.state as _,
        search.channel as _,
        search.flight_id,
        search.from,
        search.until,
        &dates,
        search.older_than,
        PAGE as i64 + 1,
        NEWEST,
    );
    // Planned afresh each time, because the best plan depends on which filters are set.
    let mut ids = query.persistent(false).fetch_all(&service.db).await?;
    let older_than = (ids.len() > PAGE).then(|| ids[PAGE - 1]);
    ids.truncate(PAGE);
    Ok(Found { accounts: accounts(service, &ids).await?, older_than })
}
