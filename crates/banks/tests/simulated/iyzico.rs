use bank_simulators::{Fault, Provider};
use banks::BankError::{NoAnswer, Refused};
use banks::{Bank, Iyzico, IyzicoKeys, Outcome, RefundOrder, RefundOutcome};

use crate::rig::{PAYMENT, Rig, order};

#[test]
fn each_host_has_its_own_payment_page_and_shows_no_key() {
    for (api, page) in [
        (Iyzico::LIVE_URL, "https://cpp.iyzipay.com"),
        (Iyzico::SANDBOX_URL, "https://sandbox-cpp.iyzipay.com"),
    ] {
        let keys = IyzicoKeys { api_key: "hidden".into(), secret_key: "hidden".into() };
        let bank = Iyzico::new(keys, api.parse().unwrap());
        assert_eq!(bank.checkout_origins(), [page]);
        assert!(!format!("{bank:?}").contains("hidden"));
    }
}

#[tokio::test]
async fn a_refused_card_and_a_failed_review_are_declined() {
    let rig = Rig::new(Provider::Iyzico).await;
    let (refused, reviewed) = (rig.open().await, rig.open().await);
    rig.simulator.put_under_review(&reviewed);
    for session in [refused, reviewed] {
        rig.simulator.decline(&session);
        assert_eq!(rig.outcome(&session).await, Outcome::Declined);
    }
}

#[tokio::test]
async fn no_answer_is_believed_without_its_signature() {
    let rig = Rig::new(Provider::Iyzico).await;
    let (session, refund) = rig.pay_for_refund_of(100).await;
    rig.simulator.fail_next(3, Fault::BadSignature);
    assert!(matches!(rig.bank.start(&order()).await, Err(NoAnswer(_))));
    assert!(matches!(rig.bank.look_up(PAYMENT, &session).await, Err(NoAnswer(_))));
    assert!(matches!(rig.bank.refund(&refund).await, Err(NoAnswer(_))));
}

#[tokio::test]
async fn a_refund_is_not_retried_because_a_repeat_pays_twice() {
    let rig = Rig::new(Provider::Iyzico).await;
    let (_, refund) = rig.pay_for_refund_of(100).await;
    rig.simulator.fail_next(1, Fault::ErrorAfterEffect);
    assert!(matches!(rig.bank.refund(&refund).await, Err(NoAnswer(_))));
    assert_eq!(rig.simulator.refunded(PAYMENT), 100);
    rig.bank.refund(&refund).await.unwrap();
    assert_eq!(rig.simulator.refunded(PAYMENT), 200);
}

#[tokio::test]
async fn a_refund_made_elsewhere_leaves_ours_unknown() {
    let rig = Rig::new(Provider::Iyzico).await;
    let (_, ours) = rig.pay_for_refund_of(100).await;
    rig.bank.refund(&RefundOrder { reference: "panel".into(), ..ours.clone() }).await.unwrap();
    assert_eq!(rig.bank.look_up_refund(&ours).await.unwrap(), RefundOutcome::Unknown);
}

#[tokio::test]
async fn billing_details_are_required() {
    let rig = Rig::new(Provider::Iyzico).await;
    let mut order = order();
    order.buyer.billing = None;
    assert!(rig.bank.needs_billing());
    assert!(matches!(rig.bank.start(&order).await, Err(Refused(_))));
}
