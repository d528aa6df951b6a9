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
mod notice;
mod page;
mod personal;
mod puzzles;
mod ranking;
mod refusal;
mod review;
mod statistics;
#[cfg(test)]
mod tests;
mod vocabulary;
mod voice;

pub use markup::without_markup;
pub use page::{Button, Controls, File, FormPage, Look, Output, Page, Role};
pub use vocabulary::VOCABULARY;
pub use voice::Voice;

use crate::app::{Reply, View};

pub fn compose(reply: Reply) -> Output {
    let voice = Voice::new(reply.style);
    Output::Page(match reply.view {
        View::Form(form) => return Output::Form(voice.form(form)),
        View::Suggestions(suggestions) => return Output::Choices(voice.suggestions(suggestions)),
        View::Notice(notice) => Page::saying(voice.notice(&notice)),
        View::NotYours(try_it) => Page::saying(voice.word("not-yours"))
            .with_buttons(try_it.map(|press| voice.button("button-try-deal", press))),
        View::Board(board) => voice.board(&board),
        View::GameOver(over) => voice.game_over(&over),
        View::Question(question, confirm) => voice.question(question, confirm),
        View::Help(rules) => voice.help(rules),
        View::Preferences { coach } => voice.preferences(coach),
        View::Record(record) => voice.record(&record),
        View::Hint(hint) => voice.hint(&hint),
        View::Lost { stamp, told } => voice.lost(stamp, told),
        View::Review(review) => voice.review(&review),
        View::Replay(replay) => voice.replay(replay),
        View::PuzzleAnswer(answer) => voice.puzzle_answer(answer),
        View::SharedPuzzle { owner, name, past } => voice.shared_puzzle(owner, &name, &past),
        View::Card(card) => voice.card(&card),
        View::Standings(standings) => voice.standings(&standings),
        View::DailyPost(post) => voice.daily_post(&post),
        View::Share(share) => voice.share(&share),
        View::Stats(stats) => voice.stats(&stats),
        View::History { games, older, zone } => voice.history(&games, older, &zone),
        View::Leaderboard(ladder, listing) => voice.leaderboard(ladder, &listing),
        View::Settings(settings) => voice.settings(&settings),
        View::PersonalData(file) => voice.personal_data(file),
    })
}
