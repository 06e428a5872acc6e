//! Calls to Stripe. Every POST has an idempotency key, which makes a retry safe.

use std::time::Duration;

use http::{Method, StatusCode};
use reqwest::RequestBuilder;
use serde::Deserialize;
use serde::de::DeserializeOwned;

use super::Stripe;
use crate::BankError;
use crate::transport::{Reply, send};

const VERSION: &str = "2026-12-16.endive";
const RETRY_PAUSES: [Duration; 2] = [Duration::from_millis(200), Duration::from_millis(800)];

type Fields<'a> = [(&'a str, &'a str)];

#[derive(Deserialize)]
struct Refusal {
    error: Cause,
}

/// Stripe's `message` is left unread: it quotes keys and the guest's address.
#[derive(Deserialize)]
struct Cause {
    r#type: String,
    code: Option<String>,
    param: Option<String>,
}

impl Stripe {
    pub(super) async fn get<T: DeserializeOwned>(
        &self,
        path: &str,
        query: &Fields<'_>,
    ) -> Result<T, BankError> {
        self.call(Method::GET, path, |request| request.query(query)).await
    }

    pub(super) async fn post<T: DeserializeOwned>(
        &self,
        path: &str,
        key: &str,
        form: &Fields<'_>,
    ) -> Result<T, BankError> {
        // To Stripe an empty value means "unset this", which it refuses on a new object.
        let form: Vec<_> = form.iter().filter(|(_, value)| !value.is_empty()).collect();
        self.call(Method::POST, path, |request| request.header("idempotency-key", key).form(&form))
            .await
    }

    async fn call<T: DeserializeOwned>(
        &self,
        method: Method,
        path: &str,
        complete: impl Fn(RequestBuilder) -> RequestBuilder,
    ) -> Result<T, BankError> {
        let request = || {
            let request = self.transport.request(method.clone(), path)?;
            let request = request.bearer_auth(&self.keys.secret_key);
            Ok::<_, BankError>(complete(request.header("stripe-version", VERSION)))
        };
        let mut reply = send(request()?).await?;
        if !worth_retrying(&reply) {
            return read(&reply);
        }
        // The first try may have taken effect, whatever becomes of the later ones.
        let status = reply.status;
        let in_doubt = |_| BankError::NoAnswer(format!("HTTP {status}, and retrying failed"));
        for pause in RETRY_PAUSES {
            tokio::time::sleep(pause).await;
            reply = send(request()?).await.map_err(in_doubt)?;
            if !worth_retrying(&reply) {
                break;
            }
        }
        read(&reply).map_err(in_doubt)
    }
}

fn worth_retrying(reply: &Reply) -> bool {
    (reply.status == StatusCode::CONFLICT || reply.status.is_server_error())
        && reply.headers.get("stripe-should-retry").is_none_or(|advice| advice != "false")
}

fn read<T: DeserializeOwned>(reply: &Reply) -> Result<T, BankError> {
    if reply.status.is_success() {
        return reply.json();
    }
    let Cause { r#type, code, param } = reply.json::<Refusal>()?.error;
    if r#type == "idempotency_error" {
        return Err(BankError::NoAnswer("an earlier, different request had this reference".into()));
    }
    let names: Vec<_> = [Some(r#type), code, param].into_iter().flatten().collect();
    Err(BankError::Refused(format!("HTTP {}: {}", reply.status, names.join(", "))))
}
