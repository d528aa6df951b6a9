//! A challenge's standings.

use super::markup::{dotted, listed, mentions, relative};
use super::ranking::WordedRanking;
use super::voice::say;
use super::{Look, Page, Voice};
use crate::app::{ContestPress, Press, StandingsView};
use crate::model::{Contest, PlayerId, Ranking, Total};

const NAMES_SHOWN: usize = 6;
/// In characters. Two such lists fit a message beside a ranking.
const ROOM_FOR_NAMES: usize = 160;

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
        // A tournament's long line can be cut short in a picture, and help decides before moves.
        let parts = if deals > 1 { [assisted, figures] } else { [figures, assisted] };
        (dotted(wins.into_iter().chain(parts)), total.wins > 0)
    }

    /// A message about some players, or nothing if there are none.
    pub(super) fn about<'a>(self, id: &str, names: impl IntoIterator<Item = &'a String>) -> String {
        let names =
            Vec::from_iter(names.into_iter().take(NAMES_SHOWN + 1).map(|it| self.named(it)));
        let fits = |&count: &usize| names[..count].concat().chars().count() <= ROOM_FOR_NAMES;
        let shown = (1..=names.len().min(NAMES_SHOWN)).rfind(fits).unwrap_or(1);
        match listed(&names, shown, ", ") {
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
}
