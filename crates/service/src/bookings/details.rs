//! Changes that move no seat and no money.

use domain::booking::{Booking, BookingState, Channel, Guest};
use domain::calendar::TimeOfDay;
use locale::Lang;

use super::store;
use crate::mail::{self, News};
use crate::{Actor, Result, Service, Work, refuse, token};

/// `hotel` has been cleaned by the form's rules.
pub async fn name_hotel(service: &Service, id: i64, hotel: String) -> Result<()> {
    let mut work = service.begin(Actor::Guest).await?;
    let before = store::lock(work.db(), id).await?;
    if before.state != BookingState::Grounded && !before.is_upcoming(&work.catalog, work.now) {
        return Err(refuse!("refused-not-active"));
    }
    let guest = Guest { pickup_hotel: hotel, ..before.guest.clone() };
    apply(&mut work, &before, Booking { guest, ..before.clone() }).await?;
    work.commit().await
}

pub struct Edit {
    pub guest: Guest,
    pub lang: Lang,
    pub agency: String,
    pub town_id: Option<i64>,
    pub pickup_time: TimeOfDay,
}

pub async fn edit(
    service: &Service,
    actor: Actor,
    id: i64,
    Edit { guest, lang, agency, town_id, pickup_time }: Edit,
) -> Result<()> {
    let mut work = service.begin(actor).await?;
    let before = store::lock(work.db(), id).await?;
    let channel =
        if before.channel == Channel::Web { Channel::Web } else { Channel::by_agency(&agency) };
    let mut after = Booking {
        guest,
        language: lang.code().into(),
        channel,
        agency,
        town_id,
        pickup_time,
        ..before.clone()
    };
    if !before.guest.email.is_empty()
        && !after.guest.email.eq_ignore_ascii_case(&before.guest.email)
    {
        replace_link(&mut work, &mut after).await?;
    }
    apply(&mut work, &before, after).await?;
    work.commit().await
}

/// The old link went to an address that may be a stranger's.
async fn replace_link(work: &mut Work<'_>, booking: &mut Booking) -> Result<()> {
    let old = std::mem::replace(&mut booking.token, token::unguessable());
    sqlx::query!("update bookings set token = $2 where id = $1", booking.id, booking.token)
        .execute(work.db())
        .await?;
    sqlx::query!(
        "update mail set text = replace(text, $2, $3), html = replace(html, $2, $3),
             recipient = case when sent_at is null then $4 else recipient end
         where booking_id = $1",
        booking.id,
        old,
        booking.token,
        booking.guest.email,
    )
    .execute(work.db())
    .await?;
    mail::tell(work, booking, News::Link).await
}

pub async fn set_pickup_time(
    service: &Service,
    actor: Actor,
    id: i64,
    pickup_time: TimeOfDay,
) -> Result<()> {
    let mut work = service.begin(actor).await?;
    let before = store::lock(work.db(), id).await?;
    apply(&mut work, &before, Booking { pickup_time, ..before.clone() }).await?;
    work.commit().await
}

/// The town follows a new hotel and the time follows a new town, unless they too were changed.
async fn apply(work: &mut Work<'_>, before: &Booking, mut after: Booking) -> Result<()> {
    let new_hotel = after.guest.pickup_hotel != before.guest.pickup_hotel;
    if new_hotel && after.town_id == before.town_id {
        // Staff can see the town and have left it. A guest's unlisted hotel could be anywhere.
        let unchanged = before.town_id.filter(|_| work.actor != Actor::Guest);
        after.town_id =
            work.catalog.town_of(&after.guest.pickup_hotel).map(|town| town.id).or(unchanged);
    }
    if after.town_id != before.town_id && after.pickup_time == before.pickup_time {
        after.pickup_time =
            work.catalog.pickup_time(&work.flight(after.flight_id)?, after.date, after.town_id);
    }
    if after == *before {
        return Ok(());
    }
    store::save(work, "booking-edited", before, &after).await?;
    if (new_hotel || after.pickup_time != before.pickup_time)
        && after.is_upcoming(&work.catalog, work.now)
    {
        mail::tell(work, &after, News::PickupChanged).await?;
    }
    Ok(())
}
