//! Turns replies into pages of words, pictures and buttons, in English or Italian.

mod admin;
mod asking;
mod board;
mod card;
mod coaching;
mod contest;
mod controls;
mod daily;
mod ending;
mod help;
mod import;
mod markup;
mod moves;
mod notice;
mod page;
mod personal;
mod pictures;
mod puzzles;
mod ranking;
mod refusal;
mod results;
mod review;
mod statistics;
#[cfg(test)]
mod tests;
mod titles;
mod vocabulary;
mod voice;

pub use help::{rules_text, thread_started};
pub use markup::without_markup;
pub use notice::notice_text;
pub use page::{Button, Controls, File, FormPage, Look, Output, Page, Role};
pub use vocabulary::VOCABULARY;
pub use voice::Voice;

use crate::app::{Reply, View};

pub fn compose(reply: Reply) -> Output {
    let voice = Voice::new(reply.style);
    Output::Page(match reply.view {
        View::Form(form) => return Output::Form(asking::form(voice, form)),
        View::Suggestions(suggestions) => {
            return Output::Choices(asking::suggestions(voice, suggestions));
        }
        View::Notice(notice) => Page::saying(notice_text(voice, &notice)),
        View::NotYours(try_it) => Page::saying(voice.word("not-yours"))
            .with_buttons(try_it.map(|press| voice.button("button-try-deal", press))),
        View::DayOver(date) => daily::day_over(voice, date),
        View::Board(board) => board::page(voice, &board),
        View::GameOver(over) => ending::game_over(voice, &over),
        View::Question(question, confirm) => asking::question(voice, question, confirm),
        View::Help(rules) => help::page(voice, rules),
        View::Preferences { coach } => personal::preferences(voice, coach),
        View::Record(record) => personal::record(voice, &record),
        View::Hint(hint) => coaching::hint(voice, &hint),
        View::Lost { stamp, told } => coaching::lost(voice, stamp, told),
        View::Review(review) => review::page(voice, &review),
        View::Replay(replay) => coaching::replay(voice, replay),
        View::PuzzleAnswer(answer) => puzzles::puzzle_answer(voice, answer),
        View::SharedPuzzle(shared) => puzzles::shared_puzzle(voice, &shared),
        View::Card(card) => card::page(voice, &card),
        View::Standings(standings) => contest::standings(voice, &standings),
        View::DailyPost(post) => daily::daily_post(voice, &post),
        View::Share(share) => daily::share(voice, &share),
        View::Stats(stats) => statistics::stats(voice, &stats),
        View::History { games, older, zone } => statistics::history(voice, &games, older, &zone),
        View::Leaderboard(ladder, listing) => statistics::leaderboard(voice, ladder, &listing),
        View::Settings(settings) => admin::settings(voice, &settings),
        View::PersonalData(file) => personal::personal_data(voice, file),
    })
}
