//! Shows a person the tools, and exactly what an agent gets from them.

use domain::tools::{self, Kind, Tool};
use leptos::prelude::*;
use locale::t;

use super::Visit;
use super::parts::{Page, Posted};

pub struct Run {
    pub tool: &'static str,
    pub posted: Posted,
    pub result: String,
}

/// `runnable` are the tools that need no page of their own.
pub fn page(visit: Visit, runnable: Vec<&'static str>, run: Option<Run>) -> AnyView {
    let (lang, origin) = (visit.lang, &visit.installation.origin);
    let sections = tools::ALL.map(|tool| {
        section(
            &visit,
            tool,
            runnable.contains(&tool.name),
            run.as_ref().filter(|run| run.tool == tool.name),
        )
    });
    let content = view! {
        <p>{t!(lang, "agents-intro")}</p>
        <p>
            {t!(lang, "agents-doors")}" "<code>{format!("{origin}/mcp")}</code>" · "<a href="/api/v1/openapi.json">"OpenAPI"</a>
        </p>
        {sections}
    };
    let page = Page {
        description: Some("agents-intro"),
        ..Page::private(t!(lang, "agents-title"), "/agents")
    };
    page.around(&visit, content.into_any())
}

fn section(visit: &Visit, tool: &'static Tool, runnable: bool, run: Option<&Run>) -> AnyView {
    let (lang, blank) = (visit.lang, Posted::default());
    let controls = tool.parameters.iter().map(|parameter| {
        let control =
            run.map_or(&blank, |run| &run.posted).control(lang, parameter.name, parameter.name);
        let control =
            control.id(format!("{}-{}", tool.name, parameter.name)).hint(parameter.description);
        match parameter.kind {
            Kind::Date => control.input("date"),
            Kind::OneOf(words) => control.select(words.iter().map(|word| (word, word))),
            Kind::Count | Kind::Amount | Kind::Text => control.input("text"),
        }
    });
    let form = match runnable {
        true => view! {
            <form class="stack" action=visit.href(&format!("/agents/{0}#{0}", tool.name))>
                <div class="details" lang="en">{controls.collect_view()}</div>
                <button class="button">{t!(lang, "agents-run")}</button>
            </form>
        }
        .into_any(),
        false => view! { <p class="quiet">{t!(lang, "agents-on-page")}</p> }.into_any(),
    };
    view! {
        <section id=tool.name class="card">
            <h2><code>{tool.name}</code></h2>
            <p lang="en">{tool.description}</p>
            <p class="quiet">{if tool.read_only { t!(lang, "agents-reads") } else { t!(lang, "agents-fills") }}</p>
            {form}
            {run.map(|run| view! { <pre id="result" lang="en">{run.result.clone()}</pre> })}
        </section>
    }
    .into_any()
}
