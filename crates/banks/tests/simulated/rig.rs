use std::net::Ipv4Addr;
use std::time::Duration;

use bank_simulators::{
    IYZICO_API_KEY, IYZICO_SECRET_KEY, Provider, STRIPE_SECRET_KEY, STRIPE_WEBHOOK_SECRET,
    Simulator,
};
use banks::{
    Bank, Billing, Buyer, Iyzico, IyzicoKeys, Order, Outcome, RefundOrder, Stripe, StripeKeys,
};
use chrono::{TimeDelta, Utc};
use domain::money::{Amount, Currency};
use url::Url;

pub const PAYMENT: &str = "pay-1";
pub const PRICE: i64 = 49_810;
pub const PATIENT: Duration = Duration::from_secs(60);

pub struct Rig {
    pub simulator: Simulator,
    pub bank: Box<dyn Bank>,
}

/// With the simulator's own secret, unless another is given.
pub fn bank(
    provider: Provider,
    url: Url,
    secret: Option<&str>,
    timeout: Duration,
) -> Box<dyn Bank> {
    match provider {
        Provider::Iyzico => {
            let secret_key = secret.unwrap_or(IYZICO_SECRET_KEY).into();
            let keys = IyzicoKeys { api_key: IYZICO_API_KEY.into(), secret_key };
            Box::new(Iyzico::new(keys, url).with_timeout(timeout))
        }
        Provider::Stripe => {
            let secret_key = secret.unwrap_or(STRIPE_SECRET_KEY).into();
            let keys = StripeKeys { secret_key, webhook_secret: STRIPE_WEBHOOK_SECRET.into() };
            Box::new(Stripe::new(keys, url).with_timeout(timeout))
        }
    }
}

pub fn order() -> Order {
    Order {
        reference: PAYMENT.into(),
        price: Currency::Eur.of(Amount(PRICE)),
        description: "Sunrise flight & breakfast × 2".into(),
        language: "en".into(),
        buyer: Buyer {
            id: "guest-1".into(),
            full_name: "İpek Işık".into(),
            email: "guest+balloon@example.com".into(),
            phone: "+905550000000".into(),
            country: "Türkiye".into(),
            address: Ipv4Addr::new(192, 0, 2, 1).into(),
            billing: Some(Billing {
                identity_number: "X1234567".into(),
                street: "Örnek Sk. 1".into(),
                city: "Göreme".into(),
            }),
        },
        return_url: "https://booking.example/return?a=1&b=2".parse().unwrap(),
        hold_ends_at: Utc::now() + TimeDelta::minutes(15),
    }
}

impl Rig {
    pub async fn new(provider: Provider) -> Self {
        let simulator = Simulator::start(provider).await;
        Self { bank: bank(provider, simulator.url(), None, PATIENT), simulator }
    }

    pub async fn open(&self) -> String {
        self.bank.start(&order()).await.unwrap().session
    }

    pub async fn outcome(&self, session: &str) -> Outcome {
        self.bank.look_up(PAYMENT, session).await.unwrap()
    }

    /// Pays an order, and returns its session and an unsent refund of part of it.
    pub async fn pay_for_refund_of(&self, minor: i64) -> (String, RefundOrder) {
        let session = self.open().await;
        self.simulator.approve(&session);
        let Outcome::Paid { charge, .. } = self.outcome(&session).await else { panic!("unpaid") };
        let refund = RefundOrder {
            reference: "refund-1".into(),
            charge,
            amount: Currency::Eur.of(Amount(minor)),
            charged: Amount(PRICE),
            already_refunded: Amount::ZERO,
        };
        (session, refund)
    }
}
