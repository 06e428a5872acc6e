//! iyzico's Checkout Form, refund and reporting calls.

use base64::prelude::{BASE64_STANDARD, Engine};
use serde_json::{Value, json};

use crate::books::{Books, RefundRefusal, RefundRequest, RefundState, Session, SessionState};
use crate::wire::{Call, Webhook, hmac_hex, is_web_address};
use crate::{IYZICO_API_KEY, IYZICO_SECRET_KEY};

type Failure = (u32, &'static str);

pub const RATE_LIMIT: Failure = (50000, "Request limit exceeded");
/// iyzico has a code for each kind of invalid request. This is its general one.
const INVALID: u32 = 11;

const REQUIRED_TEXT: [&str; 13] = [
    "/buyer/id",
    "/buyer/name",
    "/buyer/surname",
    "/buyer/identityNumber",
    "/buyer/email",
    "/buyer/registrationAddress",
    "/buyer/city",
    "/buyer/country",
    "/buyer/ip",
    "/billingAddress/contactName",
    "/billingAddress/address",
    "/billingAddress/city",
    "/billingAddress/country",
];

pub fn answer(books: &mut Books, call: &Call) -> Value {
    route(books, call).unwrap_or_else(failure)
}

pub fn failure((code, message): Failure) -> Value {
    json!({ "status": "failure", "errorCode": code.to_string(), "errorMessage": message })
}

fn route(books: &mut Books, call: &Call) -> Result<Value, Failure> {
    authenticate(call)?;
    let body = || {
        require(call.header("content-type").starts_with("application/json"), "Content-Type")?;
        serde_json::from_slice::<Value>(&call.body).map_err(|_| (INVALID, "JSON"))
    };
    match (call.method.as_str(), call.uri.path()) {
        ("POST", "/payment/iyzipos/checkoutform/initialize/auth/ecom") => start(books, &body()?),
        ("POST", "/payment/iyzipos/checkoutform/auth/ecom/detail") => detail(books, &body()?),
        ("POST", "/v2/payment/refund") => refund(books, &body()?),
        ("GET", "/v2/reporting/payment/details") => Ok(report(books, call)),
        _ => Err((INVALID, "No such call")),
    }
}

fn authenticate(call: &Call) -> Result<(), Failure> {
    let random = call.header("x-iyzi-rnd");
    let signed = [random.as_bytes(), call.uri.path().as_bytes(), &call.body].concat();
    let signature = hmac_hex(IYZICO_SECRET_KEY, signed);
    let expected = format!("apiKey:{IYZICO_API_KEY}&randomKey:{random}&signature:{signature}");
    let given = call.header("authorization").strip_prefix("IYZWSv2 ");
    if random.is_empty() || given != Some(&BASE64_STANDARD.encode(expected)) {
        return Err((1000, "Invalid signature"));
    }
    Ok(())
}

fn start(books: &mut Books, form: &Value) -> Result<Value, Failure> {
    for pointer in REQUIRED_TEXT {
        text(form, pointer)?;
    }
    require(text(form, "/buyer/email")?.contains('@'), "/buyer/email")?;
    let [currency, locale, callback] =
        [text(form, "/currency")?, text(form, "/locale")?, text(form, "/callbackUrl")?];
    require(["TRY", "EUR", "USD", "GBP"].contains(&currency), "/currency")?;
    require(["tr", "en"].contains(&locale), "/locale")?;
    require(is_web_address(callback), "/callbackUrl")?;

    let mut basket = 0;
    for item in form["basketItems"].as_array().ok_or((INVALID, "/basketItems"))? {
        for pointer in ["/id", "/name", "/category1"] {
            text(item, pointer)?;
        }
        require(item["itemType"] == "VIRTUAL", "A physical item needs a shipping address")?;
        basket += amount(item, "/price")?;
    }
    if basket != amount(form, "/price")? {
        return Err((5062, "The basket does not add up to the price"));
    }

    let token = format!("{:032x}", rand::random::<u128>());
    let conversation = text(form, "/conversationId")?;
    books.sessions.push(Session {
        id: token.clone(),
        reference: text(form, "/basketId")?.into(),
        charge: rand::random::<u32>().to_string(),
        amount: amount(form, "/paidPrice")?,
        currency: currency.into(),
        three_d_secure: form["forceThreeDS"] == 1,
        locale: locale.into(),
        return_url: callback.into(),
        cancel_url: callback.into(),
        ..Session::default()
    });
    Ok(json!({
        "status": "success",
        "conversationId": conversation,
        "token": token,
        "tokenExpireTime": 1800,
        "paymentPageUrl": books.page_url(&token),
        "signature": signature(&[conversation, &token]),
    }))
}

fn detail(books: &Books, question: &Value) -> Result<Value, Failure> {
    let session = books.session(text(question, "/token")?).ok_or((INVALID, "No such token"))?;
    let fraud_status = match session.state {
        SessionState::Open | SessionState::Expired => {
            return Err((5122, "No payment was found for the token"));
        }
        SessionState::Declined => {
            let mut answer = failure((10051, "Insufficient funds"));
            answer["paymentStatus"] = "FAILURE".into();
            return Ok(answer);
        }
        SessionState::Paid => 1,
        SessionState::UnderReview => 0,
        SessionState::Rejected => -1,
    };
    let Session { id, reference, charge, amount, currency, .. } = &session.as_reported();
    let conversation = question["conversationId"].as_str().unwrap_or_default();
    let price = &number(*amount).to_string();
    Ok(json!({
        "status": "success",
        "paymentStatus": "SUCCESS",
        "fraudStatus": fraud_status,
        "paymentId": charge,
        "currency": currency,
        "basketId": reference,
        "conversationId": conversation,
        "paidPrice": number(*amount),
        "price": number(*amount),
        "token": id,
        "signature": signature(&["SUCCESS", charge, currency, reference, conversation, price, price, id]),
    }))
}

/// A repeated request is paid again.
fn refund(books: &mut Books, request: &Value) -> Result<Value, Failure> {
    let [charge, currency, reference] = [
        text(request, "/paymentId")?,
        text(request, "/currency")?,
        text(request, "/conversationId")?,
    ];
    let amount = amount(request, "/price")?;
    require(
        books.paid().all(|paid| paid.charge != charge || paid.currency == currency),
        "/currency",
    )?;
    let request = RefundRequest { reference: reference.into(), charge: charge.into(), amount };
    books.refund(request).map_err(|refusal| match refusal {
        RefundRefusal::NoSuchPayment => (INVALID, "No such payment"),
        RefundRefusal::AboveTheCharge => (INVALID, "More than is left to refund"),
        RefundRefusal::Blocked => (INVALID, "This payment cannot be refunded"),
    })?;
    Ok(json!({
        "status": "success",
        "conversationId": reference,
        "paymentId": charge,
        "price": number(amount),
        "currency": currency,
        "signature": signature(&[charge, &number(amount).to_string(), currency, reference]),
    }))
}

fn report(books: &Books, call: &Call) -> Value {
    let query = call.query();
    let asked_for = |paid: &&Session| {
        query.get("paymentId") == Some(&paid.charge)
            || query.get("paymentConversationId") == Some(&paid.reference)
    };
    let payments = books.paid().filter(asked_for).map(|paid| {
        let refunds = books.refunds_of(&paid.charge).map(|refund| {
            json!({
                "refundTxId": refund.id,
                "refundConversationId": refund.request.reference,
                "refundPrice": number(refund.request.amount),
                "refundStatus": 1,
            })
        });
        json!({
            "paymentId": payment_number(paid),
            "paymentRefundStatus": match books.total(&paid.charge, RefundState::Succeeded) {
                0 => "NOT_REFUNDED",
                total if total == paid.amount => "TOTALLY_REFUNDED",
                _ => "PARTIALLY_REFUNDED",
            },
            "itemTransactions": [{ "refunds": refunds.collect::<Value>() }],
        })
    });
    json!({ "status": "success", "payments": payments.collect::<Value>() })
}

pub fn webhook(session: &Session) -> Webhook {
    const EVENT: &str = "CHECKOUT_FORM_AUTH";
    let status = match session.state {
        SessionState::Open => "INIT_THREEDS",
        SessionState::Paid | SessionState::UnderReview => "SUCCESS",
        _ => "FAILURE",
    };
    let Session { id, reference, charge, .. } = session;
    let body = json!({
        "iyziEventType": EVENT,
        "iyziPaymentId": payment_number(session),
        "token": id,
        "paymentConversationId": reference,
        "status": status,
    });
    let signed = format!("{IYZICO_SECRET_KEY}{EVENT}{charge}{id}{reference}{status}");
    let signature = hmac_hex(IYZICO_SECRET_KEY, signed);
    Webhook { header: "x-iyz-signature-v3", signature, body: body.to_string() }
}

/// Reports and webhooks give as a number what the other calls give as a string.
fn payment_number(session: &Session) -> Option<u64> {
    session.charge.parse().ok()
}

fn signature(fields: &[&str]) -> String {
    hmac_hex(IYZICO_SECRET_KEY, fields.join(":"))
}

/// iyzico answers with JSON numbers. Printed, this is also the form that it signs.
fn number(minor: i64) -> f64 {
    minor as f64 / 100.0
}

fn require(holds: bool, what: &'static str) -> Result<(), Failure> {
    if holds { Ok(()) } else { Err((INVALID, what)) }
}

fn text<'a>(body: &'a Value, pointer: &'static str) -> Result<&'a str, Failure> {
    let value = body.pointer(pointer).and_then(Value::as_str);
    value.filter(|text| !text.trim().is_empty()).ok_or((INVALID, pointer))
}

/// Above zero, with a point and one or two decimals.
fn amount(body: &Value, pointer: &'static str) -> Result<i64, Failure> {
    let parts = text(body, pointer)?.split_once('.');
    let (whole, decimals) =
        parts.filter(|(_, decimals)| matches!(decimals.len(), 1 | 2)).ok_or((INVALID, pointer))?;
    format!("{whole}{decimals:0<2}")
        .parse()
        .ok()
        .filter(|minor| *minor > 0)
        .ok_or((INVALID, pointer))
}
