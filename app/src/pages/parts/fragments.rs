//! Parts of a page that change only with the language and the catalog, drawn once.

use std::collections::HashMap;
use std::sync::{Arc, PoisonError, RwLock};

use domain::catalog::Catalog;
use leptos::prelude::*;
use leptos::tachys::html::InertElement;

use crate::pages::Visit;

#[derive(Default)]
pub struct Fragments(RwLock<(Arc<Catalog>, Drawn)>);

/// By language and name.
type Drawn = HashMap<(&'static str, &'static str), String>;

impl Visit {
    /// `draw` must depend on nothing but this visit and `name`.
    pub fn once(&self, name: &'static str, draw: impl FnOnce() -> AnyView) -> InertElement {
        let (key, Fragments(fragments)) = ((self.lang.code(), name), &self.installation.fragments);
        if let (catalog, drawn) = &*fragments.read().unwrap_or_else(PoisonError::into_inner)
            && let Some(html) = drawn.get(&key).filter(|_| Arc::ptr_eq(catalog, &self.catalog))
        {
            return InertElement::new(html.clone());
        }
        let html = draw().to_html();
        let mut fragments = fragments.write().unwrap_or_else(PoisonError::into_inner);
        if !Arc::ptr_eq(&fragments.0, &self.catalog) {
            *fragments = (self.catalog.clone(), Drawn::new());
        }
        fragments.1.insert(key, html.clone());
        InertElement::new(html)
    }
}
