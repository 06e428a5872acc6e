//! Builds a page in the authority's markup, for tests.

use domain::status::{Bulletin, Flag, flag_word};

use crate::wording::{ENGLISH, FLAGS, TURKISH, Wording};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PageLanguage {
    English,
    Turkish,
}

/// One block for each bulletin given. Like the real page, it shows no seconds and no end date.
pub fn page(bulletins: &[Bulletin], language: PageLanguage) -> String {
    let (code, wording) = match language {
        PageLanguage::English => ("en", ENGLISH),
        PageLanguage::Turkish => ("tr", TURKISH),
    };
    let blocks: String = bulletins.iter().map(|bulletin| block(bulletin, &wording)).collect();
    format!(
        "<!DOCTYPE html>\n<html lang=\"{code}\">\n\
         <head><meta charset=\"utf-8\"><title>Sample sector page</title></head>\n\
         <body>\n{blocks}</body>\n</html>\n"
    )
}

fn block(bulletin: &Bulletin, wording: &Wording) -> String {
    let Wording { issued_label, window_label, .. } = wording;
    let heading = wording.heading(bulletin.sector, bulletin.flag == Flag::Green);
    let letter = bulletin.sector.letter();
    let colour = flag_word(Some(bulletin.flag));
    let number = FLAGS.iter().find(|(flag, _)| *flag == bulletin.flag).map_or("", |(_, it)| it);
    let note = bulletin.note.replace('&', "&amp;").replace('<', "&lt;");
    let [issued, from] =
        [bulletin.issued_at, bulletin.valid_from].map(|at| at.format("%d.%m.%Y - %H:%M"));
    let until = bulletin.valid_until.format("%H:%M");
    format!(
        r#"<div class="sector-div">
  <ul>
    <li class="sector"><h3>{heading}</h3></li>
    <li class="icon"><img src="/images/{colour}-flag.png"></li>
  </ul>
  <p class="sector-text">{note}</p>
  <ul class="sector-bottom-list">
    <li><h4>{issued_label}<span>:</span></h4><h4>{issued}</h4></li>
    <li><h4>{window_label}<span>:</span></h4><h4>{from} - {until}</h4></li>
  </ul>
</div>
<script>sector{letter} = {number};</script>
"#
    )
}
