use leptos::prelude::*;

/// A labelled control with its hint or problem beside it. From `Posted::control`; finish with
/// `input`, `textarea`, `select` or `checkbox`.
#[derive(Default)]
pub struct Control {
    id: String,
    name: String,
    label: String,
    value: String,
    note: String,
    wrong: bool,
    autofocus: bool,
    required: bool,
    autocomplete: Option<&'static str>,
    inputmode: Option<&'static str>,
    list: Option<&'static str>,
    for_agents: Option<&'static str>,
}

impl Control {
    /// `problem` says too whether it is the form's first, which takes the focus.
    pub(super) fn new(
        name: &str,
        label: String,
        value: String,
        problem: Option<(String, bool)>,
    ) -> Self {
        let wrong = problem.is_some();
        let (note, autofocus) = problem.unwrap_or_default();
        Self {
            id: name.into(),
            name: name.into(),
            label,
            value,
            note,
            wrong,
            autofocus,
            ..Self::default()
        }
    }

    /// For a page with two controls of one name.
    pub fn id(self, id: impl Into<String>) -> Self {
        Self { id: id.into(), ..self }
    }

    pub fn required(self) -> Self {
        Self { required: true, ..self }
    }

    pub fn hint(self, hint: impl Into<String>) -> Self {
        if self.wrong { self } else { Self { note: hint.into(), ..self } }
    }

    pub fn autocomplete(self, purpose: &'static str) -> Self {
        Self { autocomplete: Some(purpose), ..self }
    }

    pub fn inputmode(self, mode: &'static str) -> Self {
        Self { inputmode: Some(mode), ..self }
    }

    pub fn suggestions(self, datalist_id: &'static str) -> Self {
        Self { list: Some(datalist_id), ..self }
    }

    /// The parameter's description, in a form that is a declarative WebMCP tool.
    pub fn for_agents(self, description: Option<&'static str>) -> Self {
        Self { for_agents: description, ..self }
    }

    /// A password is never sent back to the browser.
    pub fn input(self, kind: &'static str) -> AnyView {
        let value = (kind != "password" && kind != "file").then(|| self.value.clone());
        let input = view! { <input type=kind value=value autocomplete=self.autocomplete inputmode=self.inputmode list=self.list /> };
        self.wrap(input.into_any(), "field")
    }

    pub fn textarea(self, rows: u8) -> AnyView {
        let textarea = view! { <textarea rows=rows>{self.value.clone()}</textarea> };
        self.wrap(textarea.into_any(), "field")
    }

    /// Values and their labels.
    pub fn select(
        self,
        options: impl IntoIterator<Item = (impl ToString, impl ToString)>,
    ) -> AnyView {
        let options = options.into_iter().map(|(value, label)| {
            let selected = value.to_string() == self.value;
            view! { <option value=value.to_string() selected=selected>{label.to_string()}</option> }
        });
        let select =
            view! { <select autocomplete=self.autocomplete>{options.collect_view()}</select> };
        self.wrap(select.into_any(), "field")
    }

    pub fn checkbox(self) -> AnyView {
        let checkbox =
            view! { <input type="checkbox" value="on" checked=!self.value.is_empty() /> };
        self.wrap(checkbox.into_any(), "field tick")
    }

    fn wrap(self, control: AnyView, class: &str) -> AnyView {
        use leptos::attr::custom::custom_attribute as attribute;
        let note_id = (!self.note.is_empty()).then(|| format!("{}-note", self.id));
        let control = control.add_any_attr((
            attribute("id", self.id.clone()),
            attribute("name", self.name),
            attribute("required", self.required),
            attribute("autofocus", self.autofocus),
            attribute("aria-invalid", self.wrong.then_some("true")),
            attribute("aria-describedby", note_id.clone()),
            attribute("toolparamdescription", self.for_agents),
        ));
        view! {
            <div class=if self.wrong { format!("{class} wrong") } else { class.into() }>
                <label for=self.id>{self.label}</label>
                {control}
                {note_id.map(|id| view! { <p id=id class="note">{self.note}</p> })}
            </div>
        }
        .into_any()
    }
}
