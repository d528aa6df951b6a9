//! The daily's post, and a player's share of their result.

use super::markup::dotted;
use super::ranking::WordedRanking;
use super::voice::say;
use super::{Look, Page, Voice};
use crate::app::{ContestPress, DailyPostView, Press, ShareView};
use crate::model::{ContestId, Merit, Ranked, Ranking, Total, daily};

impl Voice {
    pub(super) fn daily_post(self, view: &DailyPostView) -> Page {
        let DailyPostView { date, yesterday, last_week, streak } = view;
        let table = WordedRanking {
            title: self.word("yesterday-title"),
            subtitle: self.date(date.yesterday().unwrap_or(*date)),
            rows: yesterday,
            result: &|merit| self.merit(merit),
        };
        let level = self.choice(daily::difficulty(*date).into());
        let lines = [
            say!(self, "daily-post", date = self.date(*date), level = level),
            say!(self, "server-streak", days = *streak),
            self.best("best-of-week", last_week).map(dotted).unwrap_or_default(),
            match self.best("best-of-yesterday", yesterday) {
                Some([crown, _]) => crown,
                None => self.word_if(!yesterday.is_empty(), "yesterday"),
            },
            table.lines(),
        ];
        let play = self.button("button-play", Press::Daily).looking(Look::Good);
        let standings = Press::Contest(ContestId::Daily(*date), ContestPress::Standings);
        let buttons = [play, self.button("button-standings", standings)];
        table.illustrate(self, Page::of_lines(lines).with_buttons(buttons))
    }

    /// A message about those who came first with a win, and their result.
    fn best(self, id: &str, rows: &[Ranked<Merit>]) -> Option<[String; 2]> {
        let (result, is_win) = self.merit(&rows.first()?.result);
        let names = rows.iter().filter(|row| row.rank == 1).map(|row| &row.name.shown);
        is_win.then(|| [self.about(id, names), result])
    }

    /// Text alone, so that it can be copied.
    pub(super) fn share(self, view: &ShareView) -> Page {
        let ShareView { name, date, score, par, waste, streak } = view;
        let (result, is_win) = self.total(&Total::of(&[*score]), 1, Ranking::Moves);
        let id = if is_win { "share-win" } else { "share-loss" };
        let against_par = par.map(|par| match i64::from(score.moves) - par as i64 {
            over if is_win => say!(self, "against-par", par = par, over = format!("{over:+}")),
            _ => say!(self, "par", par = par),
        });
        let square = |&wasted: &usize| match wasted {
            0 => '🟩',
            1 | 2 => '🟨',
            _ => '🟥',
        };
        let lines = [
            say!(self, id, player = self.named(name), date = self.date(*date)),
            dotted([
                result,
                against_par.unwrap_or_default(),
                say!(self, "daily-streak", days = *streak),
            ]),
            waste.iter().flatten().map(square).collect(),
        ];
        let play = self.button("button-play-daily", Press::Daily).looking(Look::Good);
        Page::of_lines(lines).with_buttons([play])
    }
}
