//! What is a player's own: a game's record, their preferences and their data.

use freecell_bot::rules::Record;

use super::voice::say;
use super::{Page, Voice};
use crate::app::PersonalFile;

impl Voice {
    pub(super) fn record(self, record: &Record) -> Page {
        let name = record
            .start
            .number()
            .map_or("freecell-board.txt".to_owned(), |deal| format!("freecell-{deal}.txt"));
        Page::saying(self.word("record")).with_file(&name, record.to_string().into_bytes(), None)
    }

    pub(super) fn preferences(self, coach: bool) -> Page {
        let style = self.style;
        let [language, theme, display] =
            [<&str>::from(style.language), style.theme.into(), style.display.into()]
                .map(|key| self.choice(key));
        let chosen = say!(
            self,
            "preferences",
            language = language,
            theme = theme,
            display = display,
            coach = self.yes_or_no(coach)
        );
        Page::of_lines([chosen, self.word_if(coach, "coach-assists")])
    }

    pub(super) fn personal_data(self, file: PersonalFile) -> Page {
        let (name, data, packing) = match file {
            PersonalFile::Json(data) => ("freecell-data.json", data, String::new()),
            PersonalFile::Gzipped(data) => ("freecell-data.json.gz", data, self.word("gzipped")),
        };
        Page::of_lines([self.word("personal-data"), packing]).with_file(name, data, None)
    }
}
