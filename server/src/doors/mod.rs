//! The public read tools for callers outside a guest's page: the JSON API, MCP, and a page where
//! a person can try them. No personal data goes through here.

mod mcp;
mod openapi;

use app::pages::agents::{self, Run};
use axum::Router;
use axum::body::Bytes;
use axum::extract::{Path, State};
use axum::http::StatusCode;
use axum::http::header::{ACCESS_CONTROL_ALLOW_ORIGIN, CONTENT_TYPE};
use axum::routing::{get, post};
use domain::form::DEFAULT_PASSENGERS;
use domain::season::Season;
use domain::tools::{Answer, Call, Input, Outcome, Tool, dates, policy, price, status};
use locale::Lang;
use service::{Error, tool_calls};

use crate::guest::Language;
use crate::web::{App, Params, Reply, public, render};

struct Door {
    /// Under `/api/v1/`.
    path: &'static str,
    tool: &'static Tool,
    /// None for the one tool that reads the board.
    read_season: Option<fn(Input, &Season, i32) -> Answer>,
}

static DOORS: [Door; 4] = [
    Door { path: "flight-status", tool: &status::TOOL, read_season: None },
    Door { path: "price", tool: &price::TOOL, read_season: Some(price::run) },
    Door { path: "dates", tool: &dates::TOOL, read_season: Some(dates::run) },
    Door {
        path: "policy",
        tool: &policy::TOOL,
        read_season: Some(|input, season, _| policy::run(input, season)),
    },
];

pub fn routes(app: &App) -> Router<App> {
    if !app.installation.tools_on {
        return Router::new();
    }
    let api = DOORS.iter().fold(Router::new(), |router, door| {
        router.route(
            &format!("/api/v1/{}", door.path),
            get(move |app: State<App>, query: Params| api(door, app, query)),
        )
    });
    api.route("/api/v1/openapi.json", get(openapi::document))
        .route_service("/mcp", mcp::endpoint(app))
        .route("/tool-calls", post(report))
        .route("/{lang}/agents", get(list))
        .route("/{lang}/agents/{tool}", get(try_out))
}

impl Door {
    fn named(name: &str) -> Option<&'static Self> {
        DOORS.iter().find(|door| door.tool.name == name)
    }

    async fn answer(&self, app: &App, lang: Lang, input: Input) -> service::Result<Answer> {
        let site = app.service.site().await?;
        Ok(match self.read_season {
            Some(read) => read(input, &*site.season(lang).await?, DEFAULT_PASSENGERS),
            None => {
                let board = site.board(Some(status::date_asked(&input, site.today()))).await?;
                status::run(input, &board)
            }
        })
    }

    /// The page's own answer, and a link that opens the booking page on what was asked about.
    async fn answer_with_link(&self, app: &App, input: Input) -> service::Result<Answer> {
        let mut answer = self.answer(app, Lang::english(), input).await?;
        if answer.outcome == Outcome::Ok {
            let choice = [
                answer.date.map(|date| format!("date={date}")),
                answer.passengers.map(|count| format!("passengers={count}")),
                answer.flight.as_ref().map(|code| format!("flight={code}")),
            ];
            let url = format!(
                "{}/book?{}",
                app.installation.origin,
                choice.into_iter().flatten().collect::<Vec<_>>().join("&")
            );
            answer.json.pop();
            answer.json +=
                &format!(r#","booking_url":{}}}"#, serde_json::json!(url.trim_end_matches('?')));
        }
        Ok(answer)
    }
}

async fn api(door: &Door, State(app): State<App>, Params(query): Params) -> Reply {
    let answer = door.answer_with_link(&app, Input::from_query(door.tool, query.pairs())).await?;
    let status = match answer.outcome {
        Outcome::UnknownField | Outcome::InvalidValue | Outcome::CardDataRefused => {
            StatusCode::BAD_REQUEST
        }
        Outcome::Unavailable => StatusCode::SERVICE_UNAVAILABLE,
        // "Nothing flies that day" is an answer to a sound question.
        _ => StatusCode::OK,
    };
    Ok(public((
        status,
        [(CONTENT_TYPE, "application/json"), (ACCESS_CONTROL_ALLOW_ORIGIN, "*")],
        answer.json,
    )))
}

async fn report(State(app): State<App>, body: Bytes) -> Reply<StatusCode> {
    let calls = Call::read_trail(&String::from_utf8_lossy(&body));
    tool_calls::report(&app.service, &calls[..calls.len().min(1)]).await?;
    Ok(StatusCode::NO_CONTENT)
}

async fn list(State(app): State<App>, Language(lang): Language) -> Reply {
    page(&app, lang, None).await
}

async fn try_out(
    State(app): State<App>,
    Language(lang): Language,
    Path((_, name)): Path<(String, String)>,
    Params(posted): Params,
) -> Reply {
    let door = Door::named(&name).ok_or(Error::NotFound)?;
    let answer = door.answer(&app, lang, Input::from_query(door.tool, posted.pairs())).await?;
    page(&app, lang, Some(Run { tool: door.tool.name, posted, result: answer.json })).await
}

async fn page(app: &App, lang: Lang, run: Option<Run>) -> Reply {
    let visit = app.visit(lang, app.service.site().await?.catalog);
    let runnable = DOORS.iter().map(|door| door.tool.name).collect();
    Ok(public(render(StatusCode::OK, move || agents::page(visit, runnable, run)).await))
}
