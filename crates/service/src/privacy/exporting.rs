use serde_json::{Value, json};

use crate::{Actor, Result, Service};

/// All that is held about these bookings, except keys: the guest's link and a checkout's address.
pub async fn export(service: &Service, actor: Actor, ids: &[i64]) -> Result<Value> {
    let mut work = service.begin(actor).await?;
    let bookings = sqlx::query!(
        r#"select b.id, b.token, to_jsonb(b) - '{id, token, words, flight_id, town_id}'::text[] || jsonb_build_object(
               'flight', (select code from flights where id = b.flight_id),
               'town', (select name from towns where id = b.town_id),
               'passenger_details', array(select to_jsonb(p) - 'booking_id' from passengers p where booking_id = b.id order by position),
               'payments', array(
                   select to_jsonb(p) - '{id, booking_id, reference, session, checkout_url}'::text[] || jsonb_build_object(
                       'refunds', array(
                           select to_jsonb(r) - '{id, payment_id, reference, settled_by}'::text[] from refunds r where payment_id = p.id order by id))
                   from payments p where booking_id = b.id order by id),
               'mail', array(select to_jsonb(m) - '{id, booking_id, message_id, html, calendar}'::text[] from mail m where booking_id = b.id order by id),
               'history', array(select to_jsonb(a) - '{id, booking_id, staff_id}'::text[] from audit a where booking_id = b.id order by id),
               'tool_calls', array(select to_jsonb(t) - '{id, booking_id}'::text[] from tool_calls t where booking_id = b.id order by id)
           ) as "record!"
           from bookings b where b.id = any ($1) order by b.id"#,
        ids
    );
    let mut records = Vec::new();
    for mut booking in bookings.fetch_all(work.db()).await? {
        for mail in booking.record["mail"].as_array_mut().into_iter().flatten() {
            mail["text"] =
                json!(mail["text"].as_str().map(|text| text.replace(&booking.token, "…")));
        }
        records.push(booking.record);
        work.audit("guest-exported", Some(booking.id), (), ()).await?;
    }
    let export = json!({
        "operator": work.catalog.settings.display_name(),
        "exported_at": work.now,
        "amounts": "Amounts written as numbers are in hundredths of the booking's currency.",
        "bookings": records,
    });
    work.commit().await?;
    Ok(export)
}
