//! The few translations that an island needs, so that Fluent stays on the server.

use domain::formats::{Formats, fill};
use domain::season::Unavailable;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Words {
    pub language: String,
    pub formats: Formats,
    /// Sorted by key. Where a singular differs, it is also there as `key#1`.
    patterns: Vec<(String, String)>,
}

pub type WordsCache = std::sync::OnceLock<Vec<std::sync::Arc<Words>>>;

impl Words {
    /// Built once per island and language.
    #[cfg(not(target_arch = "wasm32"))]
    pub fn cached(
        cache: &WordsCache,
        lang: locale::Lang,
        key_lists: &[&[&str]],
    ) -> std::sync::Arc<Self> {
        let all = cache.get_or_init(|| {
            locale::Lang::all().map(|lang| Self::new(lang, key_lists).into()).collect()
        });
        all.iter().find(|words| words.language == lang.code()).unwrap_or(&all[0]).clone()
    }

    #[cfg(not(target_arch = "wasm32"))]
    fn new(lang: locale::Lang, key_lists: &[&[&str]]) -> Self {
        let mut patterns = Vec::new();
        for key in key_lists.concat() {
            let (general, singular) = (lang.pattern(key, false), lang.pattern(key, true));
            if singular != general.replace("{count}", "1") {
                patterns.push((format!("{key}#1"), singular));
            }
            patterns.push((key.into(), general));
        }
        patterns.sort();
        Self { language: lang.code().into(), formats: lang.formats().clone(), patterns }
    }

    pub fn get(&self, key: &str) -> String {
        self.fill(key, &[])
    }

    pub fn count(&self, key: &str, count: i32) -> String {
        self.fill(key, &[("count", &count.to_string())])
    }

    pub fn fill(&self, key: &str, values: &[(&str, &str)]) -> String {
        let singular =
            values.contains(&("count", "1")).then(|| self.pattern(&format!("{key}#1"))).flatten();
        let pattern = singular.or_else(|| self.pattern(key));
        debug_assert!(pattern.is_some(), "this island was not given {key}");
        fill(pattern.unwrap_or_default(), values)
    }

    pub fn explain(&self, why: Unavailable) -> String {
        let (key, numbers) = why.wording();
        let numbers: Vec<(&str, String)> =
            numbers.into_iter().map(|(name, number)| (name, number.to_string())).collect();
        self.fill(
            key,
            &numbers.iter().map(|(name, number)| (*name, number.as_str())).collect::<Vec<_>>(),
        )
    }

    fn pattern(&self, key: &str) -> Option<&str> {
        let index = self.patterns.binary_search_by(|(other, _)| other.as_str().cmp(key)).ok()?;
        Some(&self.patterns[index].1)
    }
}
