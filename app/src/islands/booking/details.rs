//! The guest's own details, and the note under any field.

use domain::form::Field;
use leptos::prelude::*;

use super::state::State;

pub const WORDS: &[&str] = &[
    "book-details",
    "book-optional",
    "field-date",
    "field-passengers",
    "field-flight",
    "field-full_name",
    "field-email",
    "field-phone",
    "field-country",
    "field-pickup_hotel",
    "field-special_requests",
    "hint-phone",
    "hint-pickup_hotel",
    "problem-missing",
    "problem-invalid",
    "problem-too-long",
    "problem-card",
    "problem-date",
    "problem-email",
    "problem-phone",
    "agent-filled-this",
];

pub fn step(state: State, country_list: AnyView) -> impl IntoView {
    let (draft, season) = untrack(|| (state.page.read().draft.clone(), state.season.get()));
    let focused = |field: Field| draft.tried && draft.obstacle(&season) == Some(field);
    let invalid =
        move |field: Field| move || state.page.read().draft.problem(field).map(|_| "true");
    let input = |field: Field, kind: &'static str, autocomplete: &'static str| {
        let name = field.name();
        let control = view! {
            <input id=name name=name type=kind autocomplete=autocomplete value=draft.form[field].clone() required=field.is_required()
                list=(field == Field::PickupHotel).then_some("hotels") aria-describedby=format!("{name}-note") aria-invalid=invalid(field) autofocus=focused(field) />
        };
        labelled(state, field, control.into_any())
    };
    let field = Field::SpecialRequests;
    let requests = view! {
        <textarea id=field.name() name=field.name() rows="3" aria-describedby="special_requests-note" aria-invalid=invalid(field) autofocus=focused(field)>
            {draft.form[field].clone()}
        </textarea>
    };
    let fields = vec![
        input(Field::FullName, "text", "name"),
        input(Field::Email, "email", "email"),
        input(Field::Phone, "tel", "tel"),
        labelled(state, Field::Country, country_list),
        input(Field::PickupHotel, "text", "off"),
        labelled(state, field, requests.into_any()),
    ];
    view! {
        <section class="step">
            <h2>{state.word("book-details")}</h2>
            <div class="details">{fields}</div>
        </section>
    }
}

fn labelled(state: State, field: Field, control: AnyView) -> impl IntoView {
    let mut label = state.word(&format!("field-{}", field.name()));
    if !field.is_required() {
        label = state.words.read_value().fill("book-optional", &[("label", &label)]);
    }
    view! {
        <div class=field_class(state, field)>
            <label for=field.name()>{label}</label>
            {control}
            {note(state, field)}
        </div>
    }
}

fn filled_by_agent(state: State, field: Field) -> bool {
    state.page.read().agent_filled.iter().any(|(filled, _)| *filled == field)
}

pub fn field_class(state: State, field: Field) -> impl Fn() -> &'static str + Send + Clone {
    move || match state.page.read().draft.problem(field) {
        Some(_) => "field wrong",
        None if filled_by_agent(state, field) => "field by-agent",
        None => "field",
    }
}

/// A problem, or who filled the field in, or a hint.
pub fn note(state: State, field: Field) -> impl IntoView {
    let text = move || match (state.page.read().draft.problem(field), field) {
        (Some(problem), _) => state.word(problem.key(Some(field))),
        _ if filled_by_agent(state, field) => state.word("agent-filled-this"),
        (_, Field::Phone | Field::PickupHotel) => state.word(&format!("hint-{}", field.name())),
        _ => String::new(),
    };
    view! { <p id=format!("{}-note", field.name()) class="note">{text}</p> }
}
