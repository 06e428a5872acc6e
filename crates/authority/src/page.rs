//! From the page's markup to three bulletins.

use domain::status::{Bulletin, Flag, Sector, Source, flag_word};
use scraper::ElementRef;

use crate::document::{self, find, is_hidden_within, text};
use crate::wording::{FLAGS, LANGUAGES, same};
use crate::{Fault, MAX_PAGE_BYTES, Part, Unreadable, times};

/// The bulletins of sectors A, B and C, in that order, from the English or the Turkish page.
pub fn read_page(html: &str) -> Result<Vec<Bulletin>, Unreadable> {
    check_size(html.len())?;
    let document = document::parse(html)?;
    let root = document.root_element();
    let scripts: String = find(root, "script").iter().flat_map(ElementRef::text).collect();

    let mut blocks = Vec::new();
    for (position, element) in (1..).zip(find(root, "div.sector-div")) {
        blocks.push(Block::headed(element).map_err(|fault| Unreadable::Block { position, fault })?);
    }
    if blocks.is_empty() {
        return Err(Unreadable::NoSectors);
    }
    let bulletin = |sector| {
        only(blocks.iter().filter(|block| block.sector == sector), Part::Block)
            .and_then(|block| block.bulletin(&scripts))
            .map_err(|fault| Unreadable::Sector { sector, fault })
    };
    Sector::ALL.into_iter().map(bulletin).collect()
}

/// As `read_page`, for the page's bytes: UTF-8, or UTF-16 with a byte-order mark.
pub fn read_saved(bytes: &[u8]) -> Result<Vec<Bulletin>, Unreadable> {
    check_size(bytes.len())?;
    read_page(&encoding_rs::UTF_8.decode(bytes).0)
}

pub(crate) fn check_size(bytes: usize) -> Result<(), Unreadable> {
    if bytes > MAX_PAGE_BYTES { Err(Unreadable::TooLarge) } else { Ok(()) }
}

struct Block<'a> {
    element: ElementRef<'a>,
    sector: Sector,
    available: bool,
}

impl<'a> Block<'a> {
    fn headed(element: ElementRef<'a>) -> Result<Self, Fault> {
        let heading = text(only(find(element, "li.sector h3"), Part::Heading)?);
        Sector::ALL
            .into_iter()
            .flat_map(|sector| [true, false].map(|available| Self { element, sector, available }))
            .find(|it| {
                LANGUAGES
                    .iter()
                    .any(|words| same(&heading, &words.heading(it.sector, it.available)))
            })
            .ok_or_else(|| Fault::unknown(Part::Heading, &heading))
    }

    fn bulletin(&self, scripts: &str) -> Result<Bulletin, Fault> {
        let flag = self.flag()?;
        if self.available != (flag == Flag::Green) {
            return Err(Fault::Contradicts(Part::Heading, flag));
        }
        for number in assignments(scripts, &format!("sector{}", self.sector.letter())) {
            if !FLAGS.contains(&(flag, number)) {
                return Err(Fault::Contradicts(Part::Script, flag));
            }
        }
        let (issued, window) = self.times()?;
        let issued_at =
            times::instant(&issued).ok_or_else(|| Fault::unknown(Part::IssueTime, &issued))?;
        let (valid_from, valid_until) =
            times::window(&window).ok_or_else(|| Fault::unknown(Part::Window, &window))?;
        let (sector, note) = (self.sector, self.note()?);
        Ok(Bulletin {
            sector,
            flag,
            issued_at,
            valid_from,
            valid_until,
            note,
            source: Source::Authority,
        })
    }

    fn flag(&self) -> Result<Flag, Fault> {
        let image = only(find(self.element, "li.icon img"), Part::Image)?;
        let path = image.attr("src").and_then(|src| src.trim().split(['?', '#']).next());
        let path = path.unwrap_or_default();
        let mut flags = FLAGS.into_iter().map(|(flag, _)| flag);
        flags
            .find(|flag| path.ends_with(&format!("{}-flag.png", flag_word(Some(*flag)))))
            .ok_or_else(|| Fault::unknown(Part::Image, path))
    }

    /// The texts of the issue time and of the window, each under its own label.
    fn times(&self) -> Result<(String, String), Fault> {
        let list = only(find(self.element, "ul.sector-bottom-list"), Part::Times)?;
        let lines: Vec<_> = find(list, "h4").into_iter().take(5).map(text).collect();
        match &lines[..] {
            [first, issued, second, window]
                if LANGUAGES
                    .iter()
                    .any(|it| same(first, it.issued_label) && same(second, it.window_label)) =>
            {
                Ok((issued.clone(), window.clone()))
            }
            _ => Err(Fault::unknown(Part::Times, &lines.join(" | "))),
        }
    }

    fn note(&self) -> Result<String, Fault> {
        let notes = find(self.element, "p.sector-text").into_iter();
        let shown = notes.filter(|note| !is_hidden_within(*note, self.element)).map(text);
        match only(shown.filter(|note| !note.is_empty()), Part::Note) {
            Err(Fault::Missing(_)) => Ok(String::new()),
            note => Ok(note?.chars().take(Bulletin::NOTE_LIMIT).collect()),
        }
    }
}

fn only<T>(found: impl IntoIterator<Item = T>, part: Part) -> Result<T, Fault> {
    let mut found = found.into_iter();
    match (found.next(), found.next()) {
        (Some(one), None) => Ok(one),
        (None, _) => Err(Fault::Missing(part)),
        _ => Err(Fault::Doubled(part)),
    }
}

/// The numbers in each `variable = 1`. A comparison such as `variable == 1` is not one.
fn assignments<'a>(script: &'a str, variable: &'a str) -> impl Iterator<Item = &'a str> {
    script.split(variable).skip(1).filter_map(|after| {
        let value =
            after.trim_start().strip_prefix('=')?.trim_start().trim_start_matches(['"', '\'']);
        value.split(|c: char| !c.is_ascii_digit()).next().filter(|number| !number.is_empty())
    })
}
