//! Stripe's Checkout and refund calls. It is stricter than Stripe in requiring a version and an
//! idempotency key, since we must always send both.

use axum::http::{Method, StatusCode};
use chrono::Utc;
use serde_json::{Value, json};

use crate::books::{
    Books, Refund, RefundRefusal, RefundRequest, RefundState, Session, SessionState,
};
use crate::wire::{Call, Fields, Webhook, fields, hmac_hex, is_web_address};
use crate::{STRIPE_SECRET_KEY, STRIPE_WEBHOOK_SECRET};

const VERSION: &str = "2026-12-16.endive";
const LOCALES: &str = "auto ar bg cs da de el en en-GB es es-419 et fi fil fr fr-CA he hi-IN hr hu id \
    it ja ko lt lv ms mt nb nl pl pt pt-BR ro ru sk sl sv th tr vi zh zh-HK zh-TW";

type Answer = (StatusCode, Value);

pub struct Replay {
    request: (String, Fields),
    answer: Value,
}

pub fn answer(books: &mut Books, call: &Call) -> Answer {
    admit(books, call).map_or_else(|refusal| refusal, |body| (StatusCode::OK, body))
}

fn admit(books: &mut Books, call: &Call) -> Result<Value, Answer> {
    let bearer = call.header("authorization");
    if bearer != format!("Bearer {STRIPE_SECRET_KEY}") {
        // Stripe, too, quotes the key that it was given.
        let error =
            json!({ "type": "invalid_request_error", "message": format!("Invalid key: {bearer}") });
        return Err((StatusCode::UNAUTHORIZED, json!({ "error": error })));
    }
    require(call.header("stripe-version") == VERSION, "Stripe-Version")?;
    if call.method != Method::POST {
        return route(books, call, Form(call.query()));
    }
    let key = call.header("idempotency-key");
    require((1..=255).contains(&key.len()), "Idempotency-Key")?;
    require(call.header("content-type") == "application/x-www-form-urlencoded", "Content-Type")?;
    let request = (call.uri.path().to_owned(), fields(&call.body));
    match books.replays.get(key) {
        Some(first) if first.request == request => Ok(first.answer.clone()),
        Some(_) => {
            Err((StatusCode::BAD_REQUEST, json!({ "error": { "type": "idempotency_error" } })))
        }
        None => {
            let answer = route(books, call, Form(request.1.clone()))?;
            books.replays.insert(key.to_owned(), Replay { request, answer: answer.clone() });
            Ok(answer)
        }
    }
}

fn route(books: &mut Books, call: &Call, form: Form) -> Result<Value, Answer> {
    let path: Vec<_> = call.uri.path().split('/').skip(1).collect();
    match (call.method.as_str(), path.as_slice()) {
        ("POST", ["v1", "checkout", "sessions"]) => start(books, form),
        ("GET", ["v1", "checkout", "sessions", id]) => show(books, id),
        ("POST", ["v1", "checkout", "sessions", id, "expire"]) => {
            require(books.advance(id, SessionState::Expired).ok_or_else(missing)?, "status")?;
            show(books, id)
        }
        ("POST", ["v1", "refunds"]) => refund(books, form),
        ("GET", ["v1", "refunds"]) => list_refunds(books, form),
        _ => Err(missing()),
    }
}

fn start(books: &mut Books, mut form: Form) -> Result<Value, Answer> {
    const THREE_D_SECURE: &str = "payment_method_options[card][request_three_d_secure]";
    form.text("mode", |mode| mode == "payment")?;
    form.text("allowed_payment_method_types[0]", |kind| kind == "card")?;
    form.text("line_items[0][price_data][product_data][name]", |_| true)?;
    form.optional("customer_email", |address| address.contains('@'))?;
    form.optional("payment_intent_data[metadata][reference]", |_| true)?;
    let now = Utc::now().timestamp();
    form.number("expires_at", now + 30 * 60, now + 24 * 60 * 60)?;
    let session = Session {
        id: format!("cs_test_{:032x}", rand::random::<u128>()),
        charge: format!("pi_{:016x}", rand::random::<u64>()),
        reference: form.text("client_reference_id", |reference| reference.len() <= 200)?,
        amount: form.number("line_items[0][quantity]", 1, 999_999)?
            * form.number("line_items[0][price_data][unit_amount]", 1, 99_999_999)?,
        currency: form
            .text("line_items[0][price_data][currency]", |code| {
                ["eur", "try", "usd", "gbp"].contains(&code)
            })?
            .to_uppercase(),
        three_d_secure: form
            .optional(THREE_D_SECURE, |when| ["any", "automatic", "challenge"].contains(&when))?
            .is_some_and(|when| when != "automatic"),
        locale: form
            .optional("locale", |locale| LOCALES.split(' ').any(|known| known == locale))?
            .unwrap_or_default(),
        return_url: form.text("success_url", is_web_address)?,
        cancel_url: form.text("cancel_url", is_web_address)?,
        ..Session::default()
    };
    form.finish()?;
    require(session.amount >= 50, "amount_too_small")?;
    let answer = session_object(books, &session);
    books.sessions.push(session);
    Ok(answer)
}

fn show(books: &Books, id: &str) -> Result<Value, Answer> {
    Ok(session_object(books, books.session(id).ok_or_else(missing)?))
}

fn refund(books: &mut Books, mut form: Form) -> Result<Value, Answer> {
    let request = RefundRequest {
        reference: form.optional("metadata[reference]", |_| true)?.unwrap_or_default(),
        charge: form.text("payment_intent", |_| true)?,
        amount: form.number("amount", 1, i64::MAX)?,
    };
    form.finish()?;
    match books.refund(request) {
        Ok(refund) => Ok(refund_object(&refund)),
        Err(RefundRefusal::NoSuchPayment) => Err(missing()),
        Err(RefundRefusal::AboveTheCharge) => Err(invalid("amount_too_large", "amount")),
        Err(RefundRefusal::Blocked) => Err(invalid("charge_disputed", "payment_intent")),
    }
}

fn list_refunds(books: &Books, mut form: Form) -> Result<Value, Answer> {
    let charge = form.text("payment_intent", |_| true)?;
    let limit = form.number("limit", 1, 100)?;
    form.finish()?;
    let mut newest_first = books.refunds_of(&charge).rev();
    let data: Value = newest_first.by_ref().take(limit as usize).map(refund_object).collect();
    Ok(json!({ "object": "list", "data": data, "has_more": newest_first.next().is_some() }))
}

fn session_object(books: &Books, session: &Session) -> Value {
    let told = session.as_reported();
    let status = match told.state {
        SessionState::Open => "open",
        SessionState::Expired => "expired",
        _ => "complete",
    };
    json!({
        "object": "checkout.session",
        "id": told.id,
        "url": (status == "open").then(|| books.page_url(&told.id)),
        "status": status,
        "payment_status": if told.state == SessionState::Paid { "paid" } else { "unpaid" },
        "payment_intent": (status == "complete").then_some(&told.charge),
        "client_reference_id": told.reference,
        "amount_total": told.amount,
        "currency": told.currency.to_lowercase(),
    })
}

fn refund_object(refund: &Refund) -> Value {
    json!({
        "object": "refund",
        "id": format!("re_{}", refund.id),
        "payment_intent": refund.request.charge,
        "amount": refund.request.amount,
        "status": refund.state,
        "failure_reason": (refund.state == RefundState::Failed).then_some("expired_or_canceled_card"),
        "metadata": { "reference": refund.request.reference },
    })
}

pub fn session_webhook(books: &Books, session: &Session) -> Webhook {
    let kind = match session.state {
        SessionState::Expired => "checkout.session.expired",
        SessionState::Rejected => "checkout.session.async_payment_failed",
        _ => "checkout.session.completed",
    };
    event(kind, session_object(books, session))
}

pub fn refund_webhook(refund: &Refund) -> Webhook {
    let failed = refund.state == RefundState::Failed;
    event(if failed { "refund.failed" } else { "refund.updated" }, refund_object(refund))
}

fn event(kind: &str, object: Value) -> Webhook {
    let now = Utc::now().timestamp();
    let body = json!({
        "object": "event",
        "id": format!("evt_{:016x}", rand::random::<u64>()),
        "api_version": VERSION,
        "created": now,
        "type": kind,
        "data": { "object": object },
    });
    let signature = hmac_hex(STRIPE_WEBHOOK_SECRET, format!("{now}.{body}"));
    let signature = format!("t={now},v1={signature}");
    Webhook { header: "stripe-signature", signature, body: body.to_string() }
}

/// Reading a parameter removes it, so that unknown ones are left for `finish` to refuse.
struct Form(Fields);

impl Form {
    fn optional(&mut self, name: &str, valid: fn(&str) -> bool) -> Result<Option<String>, Answer> {
        let value = self.0.remove(name);
        require(value.as_deref().is_none_or(|value| !value.is_empty() && valid(value)), name)?;
        Ok(value)
    }

    fn text(&mut self, name: &str, valid: fn(&str) -> bool) -> Result<String, Answer> {
        self.optional(name, valid)?.ok_or_else(|| invalid("parameter_missing", name))
    }

    fn number(&mut self, name: &str, least: i64, most: i64) -> Result<i64, Answer> {
        let number = self.text(name, |_| true)?.parse().ok();
        number
            .filter(|number| (least..=most).contains(number))
            .ok_or_else(|| invalid("parameter_invalid_integer", name))
    }

    fn finish(self) -> Result<(), Answer> {
        self.0.keys().next().map_or(Ok(()), |name| Err(invalid("parameter_unknown", name)))
    }
}

fn require(holds: bool, param: &str) -> Result<(), Answer> {
    holds.then_some(()).ok_or_else(|| invalid("parameter_invalid", param))
}

fn invalid(code: &str, param: &str) -> Answer {
    let error =
        json!({ "type": "invalid_request_error", "code": code, "param": param, "message": code });
    (StatusCode::BAD_REQUEST, json!({ "error": error }))
}

fn missing() -> Answer {
    (StatusCode::NOT_FOUND, invalid("resource_missing", "id").1)
}
