//! Loads the embedded Fluent files.

use std::collections::{BTreeSet, HashMap};
use std::sync::{LazyLock, OnceLock};

use domain::formats::Formats;
use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource};
use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};
use include_dir::{Dir, File, include_dir};

use crate::Country;

static FILES: Dir = include_dir!("$CARGO_MANIFEST_DIR/../../locales");

pub(crate) static LANGUAGES: LazyLock<Vec<Language>> = LazyLock::new(|| {
    let mut languages: Vec<Language> = FILES.files().filter_map(Language::load).collect();
    languages.sort_by_key(|language| (language.code != "en", language.code));
    languages
});

pub(crate) struct Language {
    pub code: &'static str,
    pub has_staff_pages: bool,
    pub formats: Formats,
    pub countries: OnceLock<Vec<Country>>,
    bundle: FluentBundle<FluentResource>,
    /// Each message's variables.
    variables: HashMap<String, BTreeSet<String>>,
    /// Messages without variables, formatted once.
    plain: HashMap<String, String>,
}

impl Language {
    /// The files are part of the program and the tests load them all, so a fault here is a bug.
    fn load(guest_file: &'static File) -> Option<Self> {
        let file_name = guest_file.path().to_str()?;
        let code = file_name.strip_suffix(".ftl")?;
        let subjects = FILES.get_dir("staff").into_iter().flat_map(Dir::dirs);
        let staff_files: Vec<&File> =
            subjects.filter_map(|subject| FILES.get_file(subject.path().join(file_name))).collect();
        let mut language = Self {
            code,
            has_staff_pages: !staff_files.is_empty(),
            formats: Formats::default(),
            countries: OnceLock::new(),
            bundle: FluentBundle::new_concurrent(vec![code.parse().ok()?]),
            variables: HashMap::new(),
            plain: HashMap::new(),
        };
        language.bundle.set_use_isolating(false);
        for file in staff_files.into_iter().chain([guest_file]) {
            language.add(file);
        }
        let keys = language
            .variables
            .iter()
            .filter(|(_, variables)| variables.is_empty())
            .map(|(key, _)| key);
        language.plain = keys
            .filter_map(|key| Some((key.clone(), language.format(key, &FluentArgs::new())?)))
            .collect();
        language.formats = language.read_formats();
        Some(language)
    }

    fn add(&mut self, file: &File) {
        let (path, source) = (file.path().display(), file.contents_utf8().unwrap_or_default());
        let resource = FluentResource::try_new(source.into())
            .unwrap_or_else(|(_, errors)| panic!("{path}: {errors:?}"));
        for entry in resource.entries() {
            if let Entry::Message(message) = entry {
                let variables = self.variables.entry(message.id.name.into()).or_default();
                message.value.iter().for_each(|pattern| collect_variables(pattern, variables));
            }
        }
        self.bundle.add_resource(resource).unwrap_or_else(|errors| panic!("{path}: {errors:?}"));
    }

    fn read_formats(&self) -> Formats {
        let pattern = |key: &str| self.pattern(key, false).unwrap_or_default();
        let list = |key: &str| pattern(key).split(',').map(|item| item.trim().to_owned()).collect();
        Formats {
            months: list("format-months"),
            weekdays: list("format-weekdays"),
            short_weekdays: list("format-short-weekdays"),
            first_weekday: if pattern("format-first-weekday") == "sunday" { 6 } else { 0 },
            full_date: pattern("format-full-date"),
            day_and_month: pattern("format-day-and-month"),
            month_and_year: pattern("format-month-and-year"),
            money: pattern("format-money"),
            decimal_mark: pattern("format-decimal-mark"),
            thousands_mark: pattern("format-thousands-mark"),
        }
    }

    pub fn plain(&self, key: &str) -> Option<&str> {
        self.plain.get(key).map(String::as_str)
    }

    pub fn format(&self, key: &str, arguments: &FluentArgs) -> Option<String> {
        let mut errors = Vec::new();
        let text = self.bundle.format_pattern(
            self.bundle.get_message(key)?.value()?,
            Some(arguments),
            &mut errors,
        );
        errors.is_empty().then(|| text.into_owned())
    }

    pub fn pattern(&self, key: &str, singular: bool) -> Option<String> {
        let mut arguments: FluentArgs = self
            .variables
            .get(key)?
            .iter()
            .map(|name| (name.as_str(), format!("{{{name}}}")))
            .collect();
        if singular {
            arguments.set("count", 1);
        }
        self.format(key, &arguments)
    }
}

fn collect_variables(pattern: &Pattern<&str>, variables: &mut BTreeSet<String>) {
    for element in &pattern.elements {
        let PatternElement::Placeable { expression } = element else { continue };
        let (Expression::Inline(inline) | Expression::Select { selector: inline, .. }) = expression;
        if let InlineExpression::VariableReference { id } = inline {
            variables.insert(id.name.into());
        }
        if let Expression::Select { variants, .. } = expression {
            variants.iter().for_each(|variant| collect_variables(&variant.value, variables));
        }
    }
}

#[cfg(test)]
mod tests {
    use std::path::Path;

    use super::*;

    #[test]
    fn every_language_has_every_key_with_the_same_placeholders() {
        let (english, guest_source) =
            (&LANGUAGES[0], FILES.get_file("en.ftl").unwrap().contents_utf8().unwrap());
        let mut faults = Vec::new();
        for language in LANGUAGES.iter() {
            let needed = |key: &str| {
                language.has_staff_pages || guest_source.contains(&format!("\n{key} ="))
            };
            let differs = |key: &&String| {
                english.variables.get(*key).filter(|_| needed(key)) != language.variables.get(*key)
            };
            let keys: BTreeSet<_> =
                english.variables.keys().chain(language.variables.keys()).filter(differs).collect();
            faults.extend(keys.into_iter().map(|key| format!("{}: {key}", language.code)));
        }
        assert_eq!(faults, [""; 0]);
    }

    #[test]
    fn every_language_names_its_months_and_weekdays() {
        for Language { formats, code, .. } in LANGUAGES.iter() {
            assert_eq!(
                [formats.months.len(), formats.weekdays.len(), formats.short_weekdays.len()],
                [12, 7, 7],
                "{code}"
            );
        }
    }

    fn keys_used_in(folder: &Path, keys: &mut BTreeSet<String>) {
        for path in folder.read_dir().unwrap().map(|entry| entry.unwrap().path()) {
            if path.is_dir() {
                keys_used_in(&path, keys);
            } else if path.extension().is_some_and(|extension| extension == "rs") {
                let source = std::fs::read_to_string(&path).unwrap();
                let starts = [" t!(", "(t!(", "{t!(", "=t!(", "message!(", "refuse!("]
                    .into_iter()
                    .flat_map(|call| source.split(call).skip(1));
                let first_literals = starts
                    .filter_map(|call| call.split_once('"'))
                    .filter(|(before, _)| !before.contains(['(', ')', '{']));
                keys.extend(
                    first_literals.filter_map(|(_, rest)| Some(rest.split_once('"')?.0.to_owned())),
                );
            }
        }
    }

    #[test]
    fn every_key_in_the_source_exists() {
        let mut keys = BTreeSet::new();
        for folder in ["app/src", "server/src", "crates/admin/src", "crates/service/src"] {
            keys_used_in(
                &Path::new(env!("CARGO_MANIFEST_DIR")).join("../..").join(folder),
                &mut keys,
            );
        }
        assert!(keys.len() > 100);
        keys.retain(|key| !LANGUAGES[0].variables.contains_key(key));
        assert_eq!(keys, BTreeSet::new());
    }
}
