use app::pages::parts::Posted;
use service::day_sheet::fleet::{self, Craft, Kind};

use super::{Signed, id, kind};
use crate::admin::saved;
use crate::web::{Reply, Submitted, refusal};

pub async fn show(signed: Signed) -> Reply {
    page(signed, Posted::default()).await
}

pub async fn save(signed: Signed, Submitted(mut posted): Submitted) -> Reply {
    let (id, kind) = (id(&posted, "id")?, kind(&posted)?);
    let name = posted.required("name", Posted::line(60));
    let seats = posted.required("seats", Posted::number(1, 99));
    let max_load_kg = match kind {
        Kind::Balloon => posted.required("max_load_kg", Posted::number(50, 9999)),
        Kind::Vehicle => None,
    };
    if let (Some(name), Some(seats), true) = (name, seats, posted.is_clean()) {
        let out_of_service = posted.is_ticked("out_of_service");
        let craft = Craft { id, kind, name, seats, max_load_kg, out_of_service };
        let result = fleet::save(signed.service(), signed.actor(), &craft).await;
        if refusal(result, &mut posted)?.is_some() {
            return Ok(saved("/admin/day/fleet"));
        }
    }
    page(signed, posted).await
}

async fn page(signed: Signed, posted: Posted) -> Reply {
    let fleet = fleet::all(&signed.service().db).await?;
    signed.show_form(posted, |screen, posted| admin::day::fleet::page(screen, fleet, posted)).await
}
