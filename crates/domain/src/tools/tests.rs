use proptest::prelude::*;
use serde_json::{Value, json};

use super::*;
use crate::fixtures::{offer, season, seeded};
use crate::form::{Field, Form};
use crate::money::Amount;
use crate::season::{Day, Fare, Pricing};

fn parsed(answer: Answer) -> Value {
    assert!(answer.json.encode_utf16().count() <= RESULT_LIMIT, "{}", answer.json);
    serde_json::from_str(&answer.json).unwrap()
}

fn price(arguments: Value) -> Value {
    parsed(price::run(Input::from_json(&price::TOOL, &arguments), &season(), 2))
}

fn dates(arguments: Value) -> Value {
    parsed(dates::run(Input::from_json(&dates::TOOL, &arguments), &season(), 2))
}

fn prefill(form: &mut Form, arguments: Value) -> Value {
    let italy = |name: &str| (name == "Italia").then(|| "IT".to_string());
    parsed(prefill::run(Input::from_json(&prefill::TOOL, &arguments), &season(), form, &italy))
}

fn blank_form() -> Form {
    let mut form = Form::default();
    form.set_choice(form.choice(&season()), &season());
    form
}

#[test]
fn descriptors_keep_to_chromes_budgets() {
    for tool in ALL {
        assert!(tool.name.len() <= 30, "{}", tool.name);
        assert!((1..=500).contains(&tool.description.len()), "{}", tool.name);
        for parameter in tool.parameters {
            assert!(
                parameter.name.len() <= 30 && (1..=150).contains(&parameter.description.len()),
                "{}",
                parameter.name
            );
        }
    }
}

#[test]
fn prefill_is_the_only_tool_that_writes_and_takes_just_the_forms_fields() {
    let writers: Vec<_> = ALL.iter().filter(|tool| !tool.read_only).map(|tool| tool.name).collect();
    assert_eq!(writers, ["prefill_booking_form"]);
    let accepted: Vec<_> =
        prefill::TOOL.parameters.iter().map(|parameter| parameter.name).collect();
    assert_eq!(accepted, Field::ALL.map(Field::name));
}

#[test]
fn a_price_has_the_contracts_shape() {
    assert_eq!(
        price(json!({"date": "2027-09-10", "passengers": "2"})),
        json!({"ok": true, "date": "2027-09-10", "weekday": "Friday", "passengers": 2, "currency": "EUR", "flights": [
            {"flight": "standard", "available": true, "seats_left": 14, "price_per_person": "249.00", "total": "498.00"},
            {"flight": "private", "available": true, "seats_left": 8, "price_per_basket": "1450.00", "total": "1450.00"},
        ]})
    );
}

#[test]
fn a_refusal_names_its_code_and_field() {
    for (arguments, code, field) in [
        (json!({}), "invalid_value", "date"),
        (json!({"date": "10/09/2027"}), "invalid_value", "date"),
        (json!({"date": ["2027-09-10"]}), "invalid_value", "date"),
        (json!({"date": "2027-09-10", "passengers": 2.5}), "invalid_value", "passengers"),
        (json!({"date": "2027-09-10", "passengers": 40}), "invalid_value", "passengers"),
        (json!({"date": "2027-09-10", "flight": "rocket"}), "invalid_value", "flight"),
        (json!({"date": "2027-09-10", "coupon": "x"}), "unknown_field", "coupon"),
        (json!({"date": "2027-08-01"}), "date_in_past", "date"),
        (json!({"date": "today"}), "no_flight_on_date", "date"),
        (json!({"date": "2027-09-12"}), "no_flight_on_date", "date"),
        (json!({"date": "2027-09-11"}), "not_enough_seats", "passengers"),
    ] {
        let error = &price(arguments.clone())["errors"][0];
        assert_eq!((&error["code"], &error["field"]), (&json!(code), &json!(field)), "{arguments}");
    }
    assert_eq!(
        price(json!({"date": "2027-09-11"}))["errors"][0]["nearest_dates"],
        json!(["2027-09-09", "2027-09-10", "2027-09-13"])
    );
}

#[test]
fn following_a_cut_list_visits_every_date_once() {
    let (mut from, mut seen) = ("2027-09-01".to_string(), Vec::new());
    loop {
        let page = dates(json!({"from": from}));
        seen.extend(
            page["dates"]
                .as_array()
                .unwrap()
                .iter()
                .map(|row| row["date"].as_str().unwrap().to_string()),
        );
        let Some(next) = page["next"].as_str() else { break };
        from = next.split_once("from=").unwrap().1.trim_end_matches('.').into();
    }
    let bookable: Vec<_> = (2..=30)
        .filter(|day| ![11, 12].contains(day))
        .map(|day| format!("2027-09-{day:02}"))
        .collect();
    assert_eq!(seen, bookable);
}

#[test]
fn the_cheapest_is_judged_by_the_partys_total() {
    assert_eq!(dates(json!({"sort": "price"}))["dates"][0]["date"], "2027-09-20");
    assert_eq!(dates(json!({"sort": "price"}))["dates"][1]["date"], "2027-09-02");
    assert_eq!(
        dates(json!({"passengers": 8, "to": "2027-09-02"}))["dates"][0]["flight"],
        "private"
    );
    assert_eq!(dates(json!({"max_price": 119}))["dates"].as_array().unwrap().len(), 1);
}

#[test]
fn many_flights_are_cut_to_the_limit() {
    let mut season = season();
    season.flights =
        (0..40).map(|index| offer(&format!("flight-{index}"), Pricing::PerPerson, 1, 8)).collect();
    season.days =
        [Day { fares: vec![Some(Fare(Amount::MAX, 10)); 40], ..season.days[0].clone() }].into();
    let prices = parsed(price::run(
        Input::from_json(&price::TOOL, &json!({"date": "2027-09-02"})),
        &season,
        2,
    ));
    let policy = parsed(policy::run(Input::default(), &season));
    assert_eq!((&prices["truncated"], &policy["truncated"]), (&json!(true), &json!(true)));
}

#[test]
fn prefill_reports_what_is_still_missing() {
    let mut form = blank_form();
    assert_eq!(
        prefill(
            &mut form,
            json!({"date": "2027-09-10", "full_name": "İpek Işık", "country": "Italia"})
        ),
        json!({"ok": true, "filled": ["date", "full_name", "country"], "missing": ["email", "phone"], "submitted": false,
            "total": "498.00", "currency": "EUR"})
    );
    assert_eq!(form[Field::Country], "IT");
}

#[test]
fn a_call_with_any_error_changes_nothing() {
    for (extra, code) in [
        (json!({"card_number": "4111111111111111"}), "unknown_field"),
        (json!({"submit": null}), "unknown_field"),
        (json!({"special_requests": "use 4111 1111 1111 1111"}), "card_data_refused"),
        (json!({"phone": 4111111111111111u64}), "card_data_refused"),
        (json!({"date": "2027-09-11"}), "not_enough_seats"),
        (json!({"passengers": 13}), "invalid_value"),
    ] {
        let (mut form, mut arguments) = (blank_form(), extra);
        arguments["full_name"] = json!("Test Guest");
        let result = prefill(&mut form, arguments);
        assert_eq!(result["errors"][0]["code"], code);
        assert!(!result.to_string().contains("4111"));
        assert_eq!(form, blank_form());
    }
}

#[test]
fn a_trail_keeps_only_what_our_islands_send() {
    let call = |tool: &str| json!({"tool": tool, "outcome": "ok", "date": null, "passengers": 2, "fields": ["email"], "email": "x"});
    let trail = Call::read_trail(
        &json!([call("prefill_booking_form"), call("guest@example.com")]).to_string(),
    );
    assert_eq!(
        trail.iter().map(|call| call.tool.as_str()).collect::<Vec<_>>(),
        ["prefill_booking_form"]
    );
    assert_eq!(Call::read_trail("not json"), []);
}

fn any_arguments() -> impl Strategy<Value = Value> {
    let name = prop_oneof![
        "date|from|to|passengers|flight|max_price|sort|email|phone|full_name",
        "\\PC{0,60}"
    ];
    let value = prop_oneof![
        "\\PC{0,80}|20[0-9]{2}-[0-9]{1,2}-[0-9]{1,2}|2027-09-[012][0-9]|-?[0-9]{1,22}"
            .prop_map(Value::from),
        any::<i64>().prop_map(Value::from),
        any::<f64>().prop_map(Value::from),
        Just(json!([{}])),
        Just(Value::Null),
    ];
    prop::collection::vec((name, value), 0..12)
        .prop_map(|pairs| Value::Object(pairs.into_iter().collect()))
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn any_input_gets_a_result_within_the_limit(arguments in any_arguments()) {
        for result in [price(arguments.clone()), dates(arguments.clone()), prefill(&mut blank_form(), arguments)] {
            prop_assert_eq!(result["ok"] == false, result["errors"][0]["message"].is_string());
        }
    }
}
