//! Measures how long Discord takes to swap a board's picture, which is what a tap waits for.

use std::time::{Duration, Instant};

use anyhow::anyhow;
use freecell_bot::rules::{DealNumber, Position, Rules};
use twilight_http_ratelimiting::Method;

use super::Login;
use super::api::Call;
use super::body::Sent;
use super::failure::Failure;
use super::refusal::Cause;
use super::route::Route;
use crate::model::ChannelId;
use crate::render::{self, Theme};
use crate::text::{File, Page};

const SWAPS: usize = 5;

impl Login {
    /// Posts a board, replaces its picture five times, and deletes it. Returns what each swap took.
    pub async fn time_swaps(&self, channel: ChannelId) -> anyhow::Result<Vec<Duration>> {
        let mut boards = (1..).filter_map(DealNumber::new).map(board);
        let first = boards.next().unwrap_or_default();
        let post = Call::new(Method::Post, Route::Messages(channel)).page(&first);
        let sent: Sent = self.api.fetch(post.at_most_once()).await.map_err(explained)?;

        let route = Route::Message(channel, sent.id);
        let mut times = Vec::new();
        let mut swapped = Ok(());
        for board in boards.take(SWAPS) {
            let began = Instant::now();
            if let Err(failure) = self.api.send(Call::new(Method::Patch, route).page(&board)).await
            {
                swapped = Err(failure);
                break;
            }
            times.push(began.elapsed());
        }
        let deleted = self.api.send(Call::new(Method::Delete, route)).await;
        swapped.and(deleted).map(|_| times).map_err(explained)
    }
}

fn board(deal: DealNumber) -> Page {
    let data = render::board(&Position::deal(Rules::FREECELL, deal), None).to_png(Theme::Classic);
    let file = Some(File { name: "board.png".to_owned(), data, alt: None, instead: String::new() });
    Page { file, ..Page::saying(format!("`freecell-bot check` #{deal}")) }
}

fn explained(failure: Failure) -> anyhow::Error {
    match failure.cause() {
        Some(Cause::PlaceGone) => anyhow!(
            "Discord has no such channel. With Developer Mode on, right-click a channel and choose Copy Channel ID"
        ),
        Some(Cause::Forbidden) => anyhow!(
            "the bot lacks permission there. Add it to that server, and allow it View Channel, Send Messages and Attach Files"
        ),
        _ => failure.into(),
    }
}
