//! A challenge's standings, and the daily's posts.

use jiff::civil::Date;

use super::ranking::WordedRanking;
use super::voice::{dotted, listed, mentions, relative, say};
use super::{Look, Page, Voice};
use crate::app::{ContestPress, Press, StandingsView};
use crate::model::{Contest, Merit, PlayerId, Ranked, Ranking, Total, daily};

const NAMES_SHOWN: usize = 6;

impl Voice {
    /// The result of one deal or of several.
    pub(super) fn total(self, total: &Total, deals: usize, ranking: Ranking) -> (String, bool) {
        let wins = (deals > 1).then(|| say!(self, "wins-of", count = total.wins, deals = deals));
        let undos = (total.undos > 0).then(|| say!(self, "undos", count = total.undos));
        let mut effort = [
            self.moves(total.moves as usize),
            undos.unwrap_or_default(),
            self.duration(total.millis),
        ];
        effort.rotate_right(usize::from(ranking == Ranking::Time));
        let figures = match total.wins {
            0 if deals == 1 => say!(self, "outcome-lost", count = total.cards_home),
            0 => say!(self, "cards-home", count = total.cards_home),
            _ => dotted(effort),
        };
        let assisted = self.word_if(total.assisted_wins > 0, "assisted");
        (dotted(wins.into_iter().chain([figures, assisted])), total.wins > 0)
    }

    /// A message about some players, or nothing if there are none.
    pub(super) fn about<'a>(self, id: &str, names: impl IntoIterator<Item = &'a String>) -> String {
        match listed(names.into_iter().map(|name| self.named(name)), NAMES_SHOWN, ", ") {
            nobody if nobody.is_empty() => nobody,
            players => say!(self, id, players = players),
        }
    }

    /// What is played, and what decides.
    pub(super) fn terms(self, contest: &Contest, shows_deals: bool) -> String {
        let number = contest.deals.first().filter(|_| shows_deals && contest.deals.len() == 1);
        dotted([
            self.shape(contest.rules) + &number.map(|deal| format!(" #{deal}")).unwrap_or_default(),
            if contest.deals.len() > 1 {
                say!(self, "deals", count = contest.deals.len())
            } else {
                String::new()
            },
            contest.difficulty.map(|level| self.choice(level.into())).unwrap_or_default(),
            self.choice(contest.ranking.into()),
        ])
    }

    pub(super) fn standings(self, view: &StandingsView) -> Page {
        let StandingsView { contest, rows, playing, absent, .. } = view;
        let (is_open, deals) = (contest.is_open(view.now), contest.shown_deals(view.now));
        let table = WordedRanking {
            title: self.word(match (is_open, contest.deals.len()) {
                (true, _) => "standings-title",
                (false, 1) => "result-title",
                (false, _) => "tournament-title",
            }),
            subtitle: self.terms(contest, !deals.is_empty()),
            rows,
            result: &|total| self.total(total, contest.deals.len(), contest.ranking),
        };
        let lines = [
            format!("**{}** · {}", table.title, table.subtitle),
            if deals.len() > 1 {
                listed(deals.iter().map(|deal| format!("#{deal}")), 10, " · ")
            } else {
                String::new()
            },
            table.lines_with(rows.iter().filter(|row| Some(row.player) == view.asker)),
            self.word_if(
                rows.is_empty(),
                if is_open { "nobody-finished-yet" } else { "nobody-finished" },
            ),
            self.about("still-playing", playing),
            match (is_open, rows.len()) {
                (true, _) => self.about("not-begun", absent),
                (false, 0) => String::new(),
                (false, 1) if absent.is_empty() => self.word("nobody-else"),
                (false, _) => self.about("did-not-play", absent),
            },
            if is_open {
                say!(self, "closes", when = relative(contest.closes_at))
            } else {
                String::new()
            },
            self.pinging(&view.pings),
        ];
        let press = |press| Press::Contest(contest.id, press);
        let buttons = [
            self.button("button-replay", press(ContestPress::Replay(0)))
                .enabled_if(!rows.is_empty()),
            self.button("button-rematch", press(ContestPress::Rematch)).looking(Look::Main),
        ];
        table.illustrate(
            self,
            Page { pings: view.pings.clone(), ..Page::of_lines(lines) }
                .with_buttons(buttons.into_iter().filter(|_| !is_open)),
        )
    }

    fn pinging(self, players: &[PlayerId]) -> String {
        if players.is_empty() {
            String::new()
        } else {
            say!(self, "result-for", players = mentions(players))
        }
    }

    pub(super) fn daily_post(self, date: Date, yesterday: &[Ranked<Merit>]) -> Page {
        let table = WordedRanking {
            title: self.word("yesterday-title"),
            subtitle: self.date(date.yesterday().unwrap_or(date)),
            rows: yesterday,
            result: &|merit| self.merit(merit),
        };
        let level = self.choice(daily::difficulty(date).into());
        let lines = [
            say!(self, "daily-post", date = self.date(date), level = level),
            self.word_if(!yesterday.is_empty(), "yesterday"),
            table.lines(),
        ];
        let play = self.button("button-play", Press::Daily).looking(Look::Good);
        table.illustrate(self, Page::of_lines(lines).with_buttons([play]))
    }

    pub(super) fn share(self, player: &Ranked<Total>, date: Date, streak: u32) -> Page {
        let table = WordedRanking {
            title: say!(self, "title-daily", date = self.date(date)),
            subtitle: say!(self, "daily-streak", days = streak),
            rows: std::slice::from_ref(player),
            result: &|total| self.total(total, 1, Ranking::Moves),
        };
        let (result, is_win) = self.total(&player.result, 1, Ranking::Moves);
        let id = if is_win { "share-win" } else { "share-loss" };
        let lines = [
            say!(self, id, player = self.named(&player.name.shown), date = self.date(date)),
            dotted([result, table.subtitle.clone()]),
        ];
        let play = self.button("button-play-daily", Press::Daily).looking(Look::Good);
        table.illustrate(self, Page::of_lines(lines).with_buttons([play]))
    }
}
