//! Whole stories, from requests to pages, on a real store and under a clock that the test moves.

mod admin;
mod formats;
mod friends;
mod hints;
mod names;
mod playing;
mod pressure;

use std::sync::{Arc, Mutex};

use async_trait::async_trait;
use freecell_bot::rules::{Position, Start};
use freecell_bot::solver::{Solver, Verdict};
use jiff::{SignedDuration, Timestamp};

use crate::app::{
    Action, App, Channel, Courier, Defaults, Person, Reply, Request, Site, Undelivered, lock,
};
use crate::commands::{Arguments, Kind, Usage, Value};
use crate::model::{ChannelId, Name, PostFailure};
use crate::store::{Store, keys};
use crate::text::{self, Output, Page, Role};

/// A Monday.
const BEGINNING: &str = "2026-03-02T12:00:00Z";
const ANN: u64 = 1001;
const BOB: u64 = 1002;
const CY: u64 = 1003;

struct World {
    app: Arc<App>,
    now: Arc<Mutex<Timestamp>>,
    posts: Mutex<Vec<Page>>,
    /// What Discord says to posts.
    refusal: Mutex<Option<PostFailure>>,
    confirms_cards: bool,
    folder: tempfile::TempDir,
}

fn person(id: u64) -> Person {
    let known = ["Ann", "Bob", "Cy"].get((id - ANN) as usize);
    let shown = known.map_or("_".repeat(32), |&name| name.to_owned());
    let name = Name { username: shown.to_lowercase(), shown };
    Person { id: id.to_string().parse().unwrap(), name, nickname: None, is_bot: false }
}

fn page(reply: Reply) -> Page {
    let page = match text::compose(reply) {
        Output::Page(page) => page,
        Output::Choices(choices) => Page::saying(format!("{choices:?}")),
        Output::Form(form) => Page::saying(form.title),
    };
    assert!(
        page.text.chars().count() <= 2000 && page.rows.len() <= 5,
        "too much for Discord: {}",
        page.text
    );
    page
}

#[track_caller]
fn says(page: &Page, phrase: &str) {
    assert!(page.text.contains(phrase), "{phrase:?} is not in {:?}", page.text);
}

impl World {
    fn new() -> Self {
        Self::in_folder(tempfile::tempdir().unwrap())
    }

    fn in_folder(folder: tempfile::TempDir) -> Self {
        let now = Arc::new(Mutex::new(BEGINNING.parse().unwrap()));
        let clock = Arc::clone(&now);
        let app =
            App::new(Store::in_folder(folder.path()).unwrap(), Defaults::default(), move || {
                *lock(&clock)
            });
        Self {
            app,
            now,
            posts: Mutex::default(),
            refusal: Mutex::default(),
            confirms_cards: true,
            folder,
        }
    }

    /// The last page of the answer. Only Ann may manage the server.
    async fn act(&self, who: u64, action: Action) -> Page {
        let site = Site {
            server: "500".parse().ok(),
            is_manager: who == ANN,
            ..Site::outside_servers("600".parse().unwrap())
        };
        self.ask(&Request { id: None, who: person(who), locale: None, site, action }).await
    }

    async fn ask(&self, request: &Request) -> Page {
        let answer = self.app.handle(request).await.unwrap();
        let later = match answer.later {
            Some(later) => later.await.unwrap(),
            None => None,
        };
        let is_win = |reply: &Reply| matches!(reply.view, crate::app::View::GameOver(_));
        let reply =
            if answer.now.as_ref().is_some_and(is_win) { answer.now } else { later.or(answer.now) };
        let page = reply.map(page).unwrap_or_default();
        if let Role::Card(challenge) = page.role
            && self.confirms_cards
        {
            self.app.note_card(challenge, true).await.unwrap();
        }
        page
    }

    /// `new | deal 617 | cells 3`.
    async fn slash(&self, who: u64, line: &str) -> Page {
        let mut parts = line.split(" | ");
        let usage = Usage::named(parts.next().unwrap()).unwrap();
        let argument = |(name, text): (&str, &str)| {
            let value = match usage.parameter(name).unwrap().kind {
                Kind::Number(_) => Value::Number(text.parse().unwrap()),
                Kind::Flag => Value::Flag(text.parse().unwrap()),
                Kind::Person => Value::Person(person(text.parse().unwrap())),
                Kind::Channel | Kind::TextChannel => {
                    Value::Channel(Channel { id: text.parse().unwrap(), is_thread: false })
                }
                _ => Value::Text(text.to_owned()),
            };
            (name.to_owned(), value)
        };
        let given =
            Arguments(parts.filter_map(|part| part.split_once(' ')).map(argument).collect());
        self.act(who, Action::Command(usage.read(&given).unwrap())).await
    }

    async fn press(&self, who: u64, on: &Page, label: &str) -> Page {
        let button = on.buttons().find(|button| button.label.starts_with(label));
        self.act(
            who,
            Action::Press(button.unwrap_or_else(|| panic!("no {label} on {:?}", on.text)).press),
        )
        .await
    }

    /// Looks into the store, as no player can.
    async fn game(&self, who: u64) -> (Start, Position) {
        let player = self.app.store().get(&keys::player(person(who).id)).await.unwrap().unwrap();
        player.current().map(|game| (game.start.clone(), game.situation().position)).unwrap()
    }

    async fn winning_line(&self, who: u64) -> String {
        let Verdict::Solved(line) = Solver::new().quick(&self.game(who).await.1) else {
            panic!("it cannot be won")
        };
        line.iter().map(|mv| format!("{mv} ")).collect()
    }

    async fn win(&self, who: u64) -> Page {
        let page = self.slash(who, &format!("move | moves {}", self.winning_line(who).await)).await;
        says(&page, "won");
        page
    }

    /// Lets hours pass, and returns what was then posted.
    async fn wait(&self, hours: i64) -> Vec<Page> {
        *lock(&self.now) += SignedDuration::from_hours(hours);
        // Closing a challenge makes its result due.
        for _ in 0..2 {
            self.app.do_due(self).await.unwrap();
        }
        std::mem::take(&mut *lock(&self.posts))
    }
}

#[async_trait]
impl Courier for World {
    async fn post(&self, _: ChannelId, _: &str, reply: Reply) -> Result<(), Undelivered> {
        lock(&self.posts).push(page(reply));
        lock(&self.refusal).map_or(Ok(()), |failure| Err(Undelivered::Refused(failure)))
    }
}
