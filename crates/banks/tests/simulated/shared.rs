//! What the rest of the product may assume of any provider.

use std::time::Duration;

use bank_simulators::{Fault, Misreport, Provider};
use banks::BankError::{NoAnswer, NotTaken, Refused};
use banks::{Forged, Notice, Order, Outcome, RefundOrder, RefundOutcome};
use chrono::Utc;
use domain::money::{Amount, Currency};
use http::HeaderMap;
use tokio::net::TcpSocket;

use crate::rig::{PATIENT, PAYMENT, PRICE, Rig, bank, order};

macro_rules! for_each_provider {
    ($($case:ident),* $(,)?) => {$(
        mod $case {
            #[tokio::test]
            async fn iyzico() {
                super::$case(super::Provider::Iyzico).await;
            }

            #[tokio::test]
            async fn stripe() {
                super::$case(super::Provider::Stripe).await;
            }
        }
    )*};
}

for_each_provider!(
    a_checkout_is_open_until_it_is_paid,
    amounts_arrive_exactly,
    any_name_and_language_can_pay,
    a_payment_under_review_is_not_paid,
    the_providers_own_figures_are_passed_on,
    only_a_signed_webhook_is_read,
    refunds_add_up_to_the_charge_and_no_more,
    a_refund_with_a_spoilt_answer_is_found_without_resending,
    a_refund_that_never_took_effect_is_known_not_to_have,
    a_blocked_refund_is_refused,
    a_stall_is_no_answer,
    a_closed_port_or_rate_limit_is_not_taken,
    a_wrong_key_is_refused_and_never_quoted,
);

async fn a_checkout_is_open_until_it_is_paid(provider: Provider) {
    let rig = Rig::new(provider).await;
    let checkout = rig.bank.start(&order()).await.unwrap();
    assert_eq!(rig.bank.checkout_origins(), [checkout.url.origin().ascii_serialization()]);
    assert_eq!(rig.simulator.session_of(&checkout.url), checkout.session);
    assert_eq!(rig.outcome(&checkout.session).await, Outcome::Open);

    let session = rig.simulator.sessions().remove(0);
    assert!(session.three_d_secure);
    assert_eq!([session.return_url, session.cancel_url], [order().return_url.as_str(); 2]);

    rig.simulator.approve(&session.id);
    rig.bank.close(&session.id).await.unwrap();
    let paid =
        Outcome::Paid { charge: session.charge, reference: PAYMENT.into(), price: order().price };
    assert_eq!(rig.outcome(&session.id).await, paid);
}

async fn amounts_arrive_exactly(provider: Provider) {
    let rig = Rig::new(provider).await;
    for (minor, currency) in [57, 1_005, 50_000, 99_999_999].into_iter().zip(Currency::ALL) {
        let order =
            Order { reference: minor.to_string(), price: currency.of(Amount(minor)), ..order() };
        let session = rig.bank.start(&order).await.unwrap().session;
        rig.simulator.approve(&session);
        assert_eq!(rig.simulator.charged(&order.reference), minor);
        let outcome = rig.bank.look_up(&order.reference, &session).await.unwrap();
        assert!(matches!(outcome, Outcome::Paid { price, .. } if price == order.price));
    }
}

async fn any_name_and_language_can_pay(provider: Provider) {
    let rig = Rig::new(provider).await;
    let guests = [("ko", "김민준"), ("zh", "王芳"), ("tr", "Işık"), ("xx", "Seán \"Jo\" O'Neil")];
    for (language, name) in guests {
        let mut order = Order { reference: language.into(), language: language.into(), ..order() };
        order.buyer.full_name = name.into();
        rig.bank.start(&order).await.unwrap();
    }
    let locales: Vec<_> = rig.simulator.sessions().into_iter().map(|one| one.locale).collect();
    match provider {
        Provider::Iyzico => assert_eq!(locales, ["en", "en", "tr", "en"]),
        Provider::Stripe => assert_eq!(locales, ["ko", "zh", "tr", "auto"]),
    }
}

async fn a_payment_under_review_is_not_paid(provider: Provider) {
    let rig = Rig::new(provider).await;
    let session = rig.open().await;
    rig.simulator.put_under_review(&session);
    assert_eq!(rig.outcome(&session).await, Outcome::UnderReview);
    rig.simulator.approve(&session);
    assert!(matches!(rig.outcome(&session).await, Outcome::Paid { .. }));
}

async fn the_providers_own_figures_are_passed_on(provider: Provider) {
    let rig = Rig::new(provider).await;
    let (session, refund) = rig.pay_for_refund_of(0).await;
    for (lie, reference, price) in [
        (Misreport::Amount, PAYMENT, Currency::Eur.of(Amount(PRICE - 1))),
        (Misreport::Currency, PAYMENT, Currency::Try.of(Amount(PRICE))),
        (Misreport::Reference, "another-payment", order().price),
    ] {
        rig.simulator.misreport(&session, lie);
        let told =
            Outcome::Paid { charge: refund.charge.clone(), reference: reference.into(), price };
        assert_eq!(rig.outcome(&session).await, told);
    }
}

async fn only_a_signed_webhook_is_read(provider: Provider) {
    let rig = Rig::new(provider).await;
    let (session, _) = rig.pay_for_refund_of(0).await;
    let (headers, body) = rig.simulator.webhook(&session);
    let altered = String::from_utf8(body.clone()).unwrap().replace(&session, "another");
    let read = |headers: &HeaderMap, body: &[u8]| rig.bank.read_webhook(headers, body, Utc::now());
    assert_eq!(read(&headers, &body), Ok(Notice::Payment { session }));
    assert_eq!(read(&HeaderMap::new(), &body), Err(Forged));
    assert_eq!(read(&headers, altered.as_bytes()), Err(Forged));
}

async fn refunds_add_up_to_the_charge_and_no_more(provider: Provider) {
    let rig = Rig::new(provider).await;
    let (_, first) = rig.pay_for_refund_of(12_450).await;
    let rest = |reference: &str, extra: i64| RefundOrder {
        reference: reference.into(),
        amount: Currency::Eur.of(Amount(PRICE - 12_450 + extra)),
        already_refunded: first.amount.amount,
        ..first.clone()
    };
    assert_eq!(rig.bank.refund(&first).await.unwrap(), RefundOutcome::Done);
    assert!(matches!(rig.bank.refund(&rest("too-much", 1)).await, Err(Refused(_))));
    let rest = rest("the-rest", 0);
    assert_eq!(rig.bank.look_up_refund(&rest).await.unwrap(), RefundOutcome::NeverReceived);
    assert_eq!(rig.bank.refund(&rest).await.unwrap(), RefundOutcome::Done);
    assert_eq!(rig.simulator.refunded(PAYMENT), PRICE);
}

async fn a_refund_with_a_spoilt_answer_is_found_without_resending(provider: Provider) {
    for fault in [None, Some(Fault::DropAnswer), Some(Fault::Garble), Some(Fault::Oversize)] {
        let rig = Rig::new(provider).await;
        let (_, refund) = rig.pay_for_refund_of(100).await;
        match fault {
            Some(fault) => rig.simulator.fail_next(1, fault),
            None => rig.simulator.drop_next_refund_answer(),
        }
        assert!(matches!(rig.bank.refund(&refund).await, Err(NoAnswer(_))), "{fault:?}");
        assert_eq!(rig.bank.look_up_refund(&refund).await.unwrap(), RefundOutcome::Done);
        assert_eq!(
            (rig.simulator.refund_requests().len(), rig.simulator.refunded(PAYMENT)),
            (1, 100)
        );
    }
}

async fn a_refund_that_never_took_effect_is_known_not_to_have(provider: Provider) {
    let rig = Rig::new(provider).await;
    let (_, refund) = rig.pay_for_refund_of(100).await;
    for (calls, fault) in
        [(3, Fault::ServerError), (1, Fault::FinalServerError), (1, Fault::Redirect)]
    {
        rig.simulator.fail_next(calls, fault);
        assert!(matches!(rig.bank.refund(&refund).await, Err(NoAnswer(_))), "{fault:?}");
        rig.simulator.recover();
        assert_eq!(rig.bank.look_up_refund(&refund).await.unwrap(), RefundOutcome::NeverReceived);
    }
}

async fn a_blocked_refund_is_refused(provider: Provider) {
    let rig = Rig::new(provider).await;
    let (session, refund) = rig.pay_for_refund_of(100).await;
    rig.simulator.refuse_refunds(&session, true);
    assert!(matches!(rig.bank.refund(&refund).await, Err(Refused(_))));
    assert_eq!(rig.simulator.refunded(PAYMENT), 0);
}

async fn a_stall_is_no_answer(provider: Provider) {
    let simulator = Rig::new(provider).await.simulator;
    simulator.fail_next(1, Fault::Stall);
    let hasty = bank(provider, simulator.url(), None, Duration::from_millis(100));
    assert!(matches!(hasty.start(&order()).await, Err(NoAnswer(_))));
}

async fn a_closed_port_or_rate_limit_is_not_taken(provider: Provider) {
    let rig = Rig::new(provider).await;
    let (_, refund) = rig.pay_for_refund_of(100).await;
    rig.simulator.fail_next(1, Fault::RateLimit);
    assert!(matches!(rig.bank.refund(&refund).await, Err(NotTaken(_))));

    // Bound and not listening, so the port is ours and refuses connections.
    let socket = TcpSocket::new_v4().unwrap();
    socket.bind("127.0.0.1:0".parse().unwrap()).unwrap();
    let url = format!("http://{}", socket.local_addr().unwrap()).parse().unwrap();
    assert!(matches!(bank(provider, url, None, PATIENT).refund(&refund).await, Err(NotTaken(_))));
}

async fn a_wrong_key_is_refused_and_never_quoted(provider: Provider) {
    let simulator = Rig::new(provider).await.simulator;
    let result = bank(provider, simulator.url(), Some("mistyped"), PATIENT).start(&order()).await;
    assert!(matches!(&result, Err(Refused(why)) if !why.contains("mistyped")), "{result:?}");
    assert!(simulator.sessions().is_empty());
}
