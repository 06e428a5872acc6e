//! The booking page's tools. Each refreshes the page's own signals and then reads them.

use domain::form::Field;
use domain::season::Season;
use domain::tools::{Answer, Input, Tool, dates, policy, prefill, price};

use super::dom;
use super::state::State;
use crate::islands::panel;

pub fn offer(state: State) {
    panel::offer_status(state.agent, state.board);
    offer_reader(state, &price::TOOL, price::run);
    offer_reader(state, &dates::TOOL, dates::run);
    offer_reader(state, &policy::TOOL, |input, season, _| policy::run(input, season));
    state.agent.offer(&prefill::TOOL, Box::new(move |input| Box::pin(fill_in(state, input))));
}

fn offer_reader(state: State, tool: &'static Tool, read: fn(Input, &Season, i32) -> Answer) {
    let run = move |input: Input| async move {
        let season = state.season.refresh().await?;
        Some(read(input, &season, state.form().choice(&season).passengers))
    };
    state.agent.offer(tool, Box::new(move |input| Box::pin(run(input))));
}

async fn fill_in(state: State, input: Input) -> Option<Answer> {
    let chooses = Field::CHOICE.iter().any(|field| input.text(field.name()).is_some());
    if chooses {
        state.season.refresh().await?;
    }
    let mut form = state.form();
    let answer = prefill::run(input, &state.season.get(), &mut form, &dom::find_country);
    if !answer.fields.is_empty() {
        state.change(&|page, season| {
            for field in answer.fields.iter().copied() {
                if !page.filled_by_agent(field) {
                    page.agent_filled.push((field, page.draft.form[field].clone()));
                }
                page.draft.set(field, form[field].clone(), season);
            }
        });
    }
    Some(answer)
}
