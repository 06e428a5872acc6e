//! The operator's colour is used for links on the page and behind buttons' white text.

use locale::{Message, message};

/// `--page` in the style sheet. It is darker than white, so what can be read on it can be read on both.
const SANDSTONE: u32 = 0xfa_f5_ec;
/// WCAG 2.2 AA, for text.
const LEAST_CONTRAST: f64 = 4.5;

/// Reads `#B4441C`, `b4441c` or `#a33`, and gives six lower-case digits.
pub fn legible(text: &str) -> Result<String, Message> {
    let digits: Option<Vec<u32>> =
        text.trim_start_matches('#').chars().map(|digit| digit.to_digit(16)).collect();
    let colour = match digits.as_deref() {
        Some(short @ [_, _, _]) => short.iter().fold(0, |colour, digit| colour * 256 + digit * 17),
        Some(long @ [_, _, _, _, _, _]) => long.iter().fold(0, |colour, digit| colour * 16 + digit),
        _ => return Err(message!("setup-problem-colour")),
    };
    match (luminance(SANDSTONE) + 0.05) / (luminance(colour) + 0.05) {
        LEAST_CONTRAST.. => Ok(format!("{colour:06x}")),
        _ => Err(message!("setup-problem-pale")),
    }
}

/// Relative luminance, as WCAG defines it.
fn luminance(colour: u32) -> f64 {
    let [_, red, green, blue] =
        colour.to_be_bytes().map(|channel| match f64::from(channel) / 255.0 {
            dim @ ..=0.04045 => dim / 12.92,
            bright => ((bright + 0.055) / 1.055).powf(2.4),
        });
    0.2126 * red + 0.7152 * green + 0.0722 * blue
}
