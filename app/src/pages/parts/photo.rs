use domain::catalog::Photo;
use leptos::prelude::*;

/// The browser picks the stored size that suits `sizes`. Its shape is known, so nothing shifts.
pub fn photo(photo: &Photo, sizes: &'static str) -> AnyView {
    let sources: Vec<String> =
        photo.widths.iter().map(|width| format!("{} {width}w", photo.path(*width))).collect();
    let smallest = photo.widths.first().map(|width| photo.path(*width));
    view! { <img src=smallest srcset=sources.join(", ") sizes=sizes width=photo.width height=photo.height alt=photo.caption.clone() loading="lazy" /> }.into_any()
}
