//! The daily's post, and a player's share of their result.

use jiff::civil::Date;

use super::markup::dotted;
use super::ranking::{WordedRanking, about_players, as_many_as_fit};
use super::results::{daily_points, merit_result, total_result};
use super::voice::{say, say_if};
use super::{Look, Page, Voice};
use crate::app::{ContestPress, DailyPostView, Listing, Press, PuzzleWish, ShareView};
use crate::model::{ContestId, Merit, Ranked, Ranking, Total, daily};
use crate::render::Theme;

/// With all its other lines full, this many of yesterday's still fit a message.
const YESTERDAYS_SHOWN: usize = 5;
const WEEKS_LEADERS_SHOWN: usize = 3;

pub fn daily_post(voice: Voice, view: &DailyPostView) -> Page {
    let &DailyPostView { date, is_newest, streak, ref yesterday, .. } = view;
    let table = WordedRanking {
        title: voice.word("yesterday-title"),
        subtitle: voice.date(date.yesterday().unwrap_or(date)),
        rows: &yesterday[..yesterday.len().min(YESTERDAYS_SHOWN)],
        result: &|merit| merit_result(voice, merit),
    };
    let level = voice.choice(daily::difficulty(date).into());
    let heading = if is_newest { "daily-post" } else { "daily-post-over" };
    let lines = [
        say!(voice, heading, date = voice.date(date), level = level),
        say!(voice, "server-streak", days = streak),
        best(voice, "best-of-week", &view.last_week).map(dotted).unwrap_or_default(),
        match best(voice, "best-of-yesterday", yesterday) {
            Some([crown, _]) => crown,
            None => voice.word_if(!yesterday.is_empty(), "yesterday"),
        },
        table.lines(),
    ];

    let button = |id, press| voice.button(id, Press::Contest(ContestId::Daily(date), press));
    let play = [
        button("button-play", ContestPress::Play).looking(Look::Good),
        voice.button("button-puzzle", Press::DailyPuzzle(date)).looking(Look::Main),
    ];
    let standings = button("button-standings", ContestPress::Standings);
    let buttons = play.into_iter().filter(|_| is_newest).chain([standings]);
    let page = Page::of_lines(lines.into_iter().chain(progress(voice, view)));
    table.illustrate(voice, page.with_buttons(buttons))
}

pub fn day_over(voice: Voice, date: Date) -> Page {
    Page::saying(say!(voice, "day-over", date = voice.date(date))).with_buttons([
        voice.button("button-play-daily", Press::Daily).looking(Look::Good),
        voice.button("button-puzzle", Press::Puzzle(PuzzleWish::Daily)).looking(Look::Main),
    ])
}

/// The lines that change as the day goes on.
fn progress(voice: Voice, view: &DailyPostView) -> [String; 3] {
    let DailyPostView { today, solvers, this_week, .. } = view;
    let with_figure = |row: &Ranked<Merit>| {
        let figure = match row.result {
            Merit::Daily(total) if total.wins == 0 => voice.word("daily-lost"),
            Merit::Daily(total) => {
                let assisted = voice.word_if(total.assisted_wins > 0, "assisted");
                dotted([voice.moves(total.moves as usize), assisted])
            }
            Merit::Dailies { points, .. } => say!(voice, "points", count = points),
            _ => return voice.named(&row.name.shown),
        };
        format!("{} ({figure})", voice.named(&row.name.shown))
    };
    let line = |id, Listing { leaders, players, .. }: &Listing| {
        let names = as_many_as_fit(leaders.iter().map(with_figure));
        say_if!(*players > 0, voice, id, count = players, players = names)
    };
    let scorers = this_week.iter().filter(|row| merit_result(voice, &row.result).1);
    let leaders = as_many_as_fit(scorers.take(WEEKS_LEADERS_SHOWN).map(with_figure));
    [
        line("daily-finished", today),
        line("daily-solved", solvers),
        say_if!(!leaders.is_empty(), voice, "week-leaders", players = leaders),
    ]
}

/// A message about those who came first with a win, and their result.
fn best(voice: Voice, id: &str, rows: &[Ranked<Merit>]) -> Option<[String; 2]> {
    let (result, is_win) = merit_result(voice, &rows.first()?.result);
    let names = rows.iter().filter(|row| row.rank == 1).map(|row| &row.name.shown);
    is_win.then(|| [about_players(voice, id, names), result])
}

/// Text alone, so that it can be copied.
pub fn share(voice: Voice, view: &ShareView) -> Page {
    let ShareView { name, date, score, par, waste, streak } = view;
    let (result, is_win) = total_result(voice, &Total::of(&[*score]), 1, Ranking::Moves);
    let id = if is_win { "share-win" } else { "share-loss" };
    let against_par = par.map(|par| match i64::from(score.moves) - par as i64 {
        over if is_win => say!(voice, "against-par", par = par, over = format!("{over:+}")),
        _ => say!(voice, "par", par = par),
    });
    let [clean, loose, wasteful] = match voice.style.theme {
        Theme::Classic | Theme::Dark => ['🟩', '🟨', '🟥'],
        Theme::Contrast => ['🟦', '⬜', '🟧'],
    };
    let square = |&wasted: &usize| match wasted {
        0 => clean,
        1 | 2 => loose,
        _ => wasteful,
    };
    let lines = [
        say!(voice, id, player = voice.named(name), date = voice.date(*date)),
        dotted([
            result,
            against_par.unwrap_or_default(),
            daily_points(voice, *par, *score),
            say!(voice, "daily-streak", days = *streak),
        ]),
        waste.iter().flatten().map(square).collect(),
    ];
    let play = voice.button("button-play-daily", Press::Daily).looking(Look::Good);
    Page::of_lines(lines).with_buttons([play])
}
