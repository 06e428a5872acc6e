//! Uploading a tariff file, and downloading one.

use app::pages::parts::Posted;
use leptos::prelude::*;
use locale::{Lang, t};
use sheets::Problem;

use super::frame;
use crate::{Screen, ui};

pub fn page(screen: Screen, posted: Posted, problems: Vec<Problem>) -> AnyView {
    let lang = screen.lang();
    let listed = problems.iter().map(|problem| view! { <li>{explain(lang, problem)}</li> });
    let upload = view! {
        <form id="upload" method="post" action="/admin/tariffs/files" enctype="multipart/form-data">
            {posted.refusal(lang)}
            {(!problems.is_empty()).then(|| view! { <ul id="problems">{listed.collect_view()}</ul> })}
            {posted.control(lang, "file", t!(lang, "tariffs-file")).hint(t!(lang, "tariffs-file-hint")).required().input("file")}
            <button class="button primary">{t!(lang, "tariffs-preview")}</button>
        </form>
    };
    let download = view! {
        <p>{t!(lang, "tariffs-export-hint")}</p>
        <p class="actions">
            <a class="button" href="/admin/tariffs/export?format=xlsx">"XLSX"</a>
            <a class="button" href="/admin/tariffs/export?format=csv">"CSV"</a>
        </p>
    };
    let content = view! {
        <div class="columns">
            {ui::card(t!(lang, "tariffs-import"), upload.into_any())}
            {ui::card(t!(lang, "tariffs-export"), download.into_any())}
        </div>
    };
    frame(&screen, t!(lang, "tariffs-files"), None, content.into_any())
}

fn explain(lang: Lang, Problem { row, column, cause }: &Problem) -> String {
    let arguments = cause.arguments().into_iter().collect();
    let cause = lang.fill(&format!("tariffs-file-{}", cause.key()), &arguments);
    let place = [
        row.map(|row| t!(lang, "tariffs-row", row = row)),
        column.as_deref().map(|column| t!(lang, "tariffs-column", column = column)),
    ];
    match Vec::from_iter(place.into_iter().flatten()).join(" · ") {
        place if place.is_empty() => cause,
        place => format!("{place}: {cause}"),
    }
}
