use admin::office::home;
use service::office::attention::{self, Remedy};
use service::office::outlook;

use super::Signed;
use crate::origin_trial;
use crate::web::Reply;

pub async fn show(signed: Signed) -> Reply {
    let (service, site) = (signed.service(), signed.service().site().await?);
    let mut concerns = attention::concerns(service, &site).await?;
    let tokens = signed.app.options.trial_tokens();
    let problems =
        tokens.filter_map(|token| origin_trial::problem(token, &service.public_url, site.now));
    concerns.extend(problems.map(|problem| Remedy::Elsewhere.of(problem)));
    let mornings = outlook::coming(service, &site).await?;
    let checklist = service::setup::checklist(service).await?;
    signed.show(move |screen| home::page(screen, checklist, concerns, mornings)).await
}
