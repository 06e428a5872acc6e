//! The request that opens a payment page.

use serde_json::{Value, json};

use crate::{BankError, Order};

pub fn checkout_form(order: &Order) -> Result<Value, BankError> {
    let buyer = &order.buyer;
    let billing = buyer.billing.as_ref().ok_or_else(|| {
        BankError::Refused("iyzico needs the buyer's identity number and address".into())
    })?;
    let (name, surname) = split_name(&buyer.full_name);
    let price = order.price.amount.to_string();
    Ok(json!({
        "locale": if order.language == "tr" { "tr" } else { "en" },
        "conversationId": order.reference,
        "basketId": order.reference,
        "price": price,
        "paidPrice": price,
        "currency": order.price.currency.code(),
        "paymentGroup": "PRODUCT",
        "callbackUrl": order.return_url,
        // Instalments would add interest to the amount charged.
        "enabledInstallments": [1],
        "forceThreeDS": 1,
        "buyer": {
            "id": buyer.id,
            "name": name,
            "surname": surname,
            "identityNumber": billing.identity_number,
            "email": buyer.email,
            "gsmNumber": buyer.phone,
            "registrationAddress": billing.street,
            "city": billing.city,
            "country": buyer.country,
            "ip": buyer.address,
        },
        "billingAddress": {
            "contactName": buyer.full_name,
            "address": billing.street,
            "city": billing.city,
            "country": buyer.country,
        },
        "basketItems": [{
            "id": order.reference,
            "name": order.description,
            "category1": "Balloon flight",
            "itemType": "VIRTUAL",
            "price": price,
        }],
    }))
}

/// iyzico requires both parts, so a name written as one word serves as each.
fn split_name(full_name: &str) -> (&str, &str) {
    let full_name = full_name.trim();
    match full_name.rsplit_once(char::is_whitespace) {
        Some((name, surname)) => (name.trim_end(), surname),
        None => (full_name, full_name),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_name_has_two_parts() {
        assert_eq!(split_name(" İpek Nur  Işık "), ("İpek Nur", "Işık"));
        assert_eq!(split_name("山田\u{3000}花子"), ("山田", "花子"));
        assert_eq!(split_name("김민준"), ("김민준", "김민준"));
    }
}
