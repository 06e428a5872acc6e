//! Pieces that these forms share.

use app::pages::parts::{Control, Posted, hidden};
use domain::settings::Localized;
use leptos::prelude::*;
use locale::{Lang, t};
use service::setup::FuturePrices;

/// A form's values in the reader's language. Labels and hints are given by their keys.
#[derive(Clone, Copy)]
pub struct Fields<'a> {
    pub posted: &'a Posted,
    pub lang: Lang,
}

impl Fields<'_> {
    pub fn control(self, name: &str, label: &str) -> Control {
        self.posted.control(self.lang, name, self.lang.text(label))
    }

    pub fn hinted(self, name: &str, label: &str, hint: &str) -> Control {
        self.control(name, label).hint(self.lang.text(hint))
    }

    /// A card that posts to `path`, with its refusal on top and a button to save.
    pub fn form(self, id: &'static str, path: impl Into<String>, content: Vec<AnyView>) -> AnyView {
        view! {
            <form id=id class="card setup" method="post" action=path.into()>
                {self.posted.refusal(self.lang)}
                {hidden("fingerprint", self.posted.get("fingerprint"))}
                {content}
                <button class="button primary">{t!(self.lang, "trip-save")}</button>
            </form>
        }
        .into_any()
    }

    /// Shown only after `offer_to_delete_prices`, so that nobody agrees before being told the count.
    pub fn delete_prices(self) -> AnyView {
        let offered = self.posted.all("delete_prices").next().is_some();
        offered.then(|| self.control("delete_prices", "setup-delete-prices").checkbox()).into_any()
    }
}

pub fn offer_to_delete_prices(posted: Posted, outcome: &service::Result<()>) -> Posted {
    match outcome {
        Err(error) if FuturePrices::stood_in_the_way(error) => posted.with("delete_prices", ""),
        _ => posted,
    }
}

pub fn future_prices(posted: &Posted) -> FuturePrices {
    if posted.is_ticked("delete_prices") { FuturePrices::Delete } else { FuturePrices::Keep }
}

pub fn whole_number(control: Control) -> AnyView {
    control.required().inputmode("numeric").input("text")
}

pub fn side_by_side(controls: impl Into<Vec<AnyView>>) -> AnyView {
    view! { <div class="details">{controls.into()}</div> }.into_any()
}

pub fn aside(text: impl Into<String>) -> AnyView {
    view! { <p class="quiet">{text.into()}</p> }.into_any()
}

/// The name of a text's control in one language.
pub fn in_language(name: &str, lang: Lang) -> String {
    format!("{name}_{lang}")
}

pub fn with_texts(posted: Posted, name: &str, texts: &Localized) -> Posted {
    texts.0.iter().fold(posted, |posted, (code, text)| posted.with(format!("{name}_{code}"), text))
}

/// `read` gives the text of a control, unless it is blank or wrong.
pub fn read_texts(name: &str, mut read: impl FnMut(&str, Lang) -> Option<String>) -> Localized {
    let text = |lang: Lang| Some((lang.code().to_owned(), read(&in_language(name, lang), lang)?));
    Localized(Lang::all().filter_map(text).collect())
}

/// English and the reader's own language in view, and each other one folded away unless the form has a problem.
pub fn per_language(fields: Fields, name: &str, controls: impl Fn(Lang) -> AnyView) -> AnyView {
    let (shown, folded): (Vec<Lang>, Vec<Lang>) =
        Lang::all().partition(|lang| [Lang::english(), fields.lang].contains(lang));
    let written =
        folded.iter().filter(|lang| fields.posted.is_ticked(&in_language(name, **lang))).count();
    let summary = t!(fields.lang, "setup-other-languages", written = written, count = folded.len());
    let others = (!folded.is_empty()).then(|| {
        view! {
            <details open=!fields.posted.is_clean()>
                <summary>{summary}</summary>
                <div class="stack">{aside(t!(fields.lang, "setup-falls-back"))}{folded.into_iter().map(&controls).collect_view()}</div>
            </details>
        }
    });
    (shown.into_iter().map(&controls).collect_view(), others).into_any()
}
