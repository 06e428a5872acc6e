//! The whole audit log, a page at a time.

use app::pages::parts::Posted;
use leptos::prelude::*;
use locale::t;
use service::staff::audit_log::Page;
use service::staff::members::Member;

use super::audit;
use crate::Screen;

pub fn page(screen: &Screen, page: &Page, members: &[Member], params: &Posted) -> AnyView {
    let lang = screen.lang();
    let people = members.iter().map(|member| (member.id.to_string(), member.email.as_str()));
    let people = [(String::new(), t!(lang, "audit-anyone"))].into_iter().chain(people);
    let newest = format!(
        "/admin/audit?{}",
        serde_urlencoded::to_string([("staff", params.get("staff"))]).unwrap_or_default()
    );
    let older = page.older.map(|id| format!("{newest}&before={id}"));
    let paging = [
        (params.is_ticked("before").then_some(newest), "first", "audit-newest"),
        (older, "next", "audit-older"),
    ];
    let paging = paging.into_iter().filter_map(|(href, rel, label_key)| {
        href.map(|href| {
            view! { <a class="button" href=href rel=rel>{t!(lang, label_key)}</a> }.into_any()
        })
    });
    let content = view! {
        <form id="filter" class="inline" action="/admin/audit">
            {params.control(lang, "staff", t!(lang, "audit-who")).select(people)}
            <button class="button">{t!(lang, "audit-show")}</button>
        </form>
        <div class="card">{audit::entries(screen, &page.entries)}</div>
        <p class="actions">{paging.collect_view()}</p>
    };
    screen.page(t!(lang, "menu-audit"), content.into_any())
}
