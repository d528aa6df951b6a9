//! Everything that is kept about a player: handing it over, and erasing it.

use std::collections::BTreeMap;
use std::io::{self, Write};
use std::sync::Arc;

use flate2::Compression;
use flate2::write::GzEncoder;
use freecell_bot::rules::Start;
use serde::Serialize;

use super::finish::close_if_complete;
use super::pool::Urgency;
use super::turn::{Outcome, Step, Turn};
use super::{App, Notice, PersonalFile, Press, Question, View};
use crate::model::{
    ContestId, Entry, FinishedGame, Game, LiveBoard, Player, PlayerId, Rivalry, ServerId, Standing,
    Stats,
};
use crate::store::{Result, keys, retrying};

/// Discord takes files of 10 MiB, and a larger one would be slow to send as it is.
const LARGEST_PLAIN_FILE: usize = 4 << 20;

#[derive(Serialize)]
struct PersonalData {
    id: PlayerId,
    player: Option<Player<Game<Option<Start>>>>,
    live_board: Option<LiveBoard>,
    statistics: Option<Stats>,
    finished_games: Vec<FinishedGame<Option<Start>>>,
    contests: BTreeMap<String, Option<Entry>>,
    named_in_challenges: BTreeMap<String, String>,
    standings: BTreeMap<ServerId, Standing>,
    head_to_head: BTreeMap<String, Rivalry>,
}

impl PersonalData {
    fn into_file(self) -> io::Result<PersonalFile> {
        let mut json = serde_json::to_vec_pretty(&self)?;
        json.push(b'\n');
        if json.len() <= LARGEST_PLAIN_FILE {
            return Ok(PersonalFile::Json(json));
        }
        let mut packed = GzEncoder::new(Vec::new(), Compression::default());
        packed.write_all(&json)?;
        packed.finish().map(PersonalFile::Gzipped)
    }
}

impl Turn<'_> {
    pub async fn export_personal_data(&self) -> Step {
        let (id, store) = (self.player.id, &self.app.store);
        let mut finished_games = Vec::new();
        for game in store.all(keys::games(id)).await? {
            let disclosure = self.disclosure(&game).await?;
            finished_games.push(game.disclosed(disclosure));
        }
        let mut contests = BTreeMap::new();
        let mut named_in_challenges = BTreeMap::new();
        for contest in store.all(keys::involvements(id)).await? {
            contests.insert(contest.to_string(), store.get(&keys::entry(contest, id)).await?);
            let challenge = store.get(&keys::contest(contest)).await?;
            if let Some(name) = challenge.as_ref().and_then(|challenge| challenge.name_of(id)) {
                named_in_challenges.insert(contest.to_string(), name.to_owned());
            }
        }
        let mut standings = BTreeMap::new();
        for &server in &self.player.servers {
            if let Some(standing) = store.get(&keys::standing(server, id)).await? {
                standings.insert(server, standing);
            }
        }
        let rivalries = store.collect(keys::rivalries(id), |key, rivalry| {
            Some((key.last_part().to_owned(), rivalry))
        });
        let data = PersonalData {
            id,
            player: self.is_known.then(|| self.player.clone().disclosed()),
            live_board: store.get(&keys::live_board(id)).await?,
            statistics: store.get(&keys::stats(id)).await?,
            finished_games,
            contests,
            named_in_challenges,
            standings,
            head_to_head: BTreeMap::from_iter(rivalries.await?),
        };
        let app = Arc::clone(self.app);
        Ok(Outcome::later(async move {
            let file = app.pool.run(Urgency::Spare(id), |_| data.into_file()).await?;
            let file = file.expect("every record has a JSON form, and memory takes any write");
            Ok(Outcome::private(View::PersonalData(file)))
        }))
    }

    /// The player's own record goes last, so that an erasure that is cut short can be repeated.
    pub async fn erase(&mut self, confirmed: bool) -> Step {
        if !confirmed {
            return Ok(Outcome::private(View::Question(Question::Erase, Press::ConfirmErase)));
        }
        let (id, store) = (self.player.id, &self.app.store);
        for contest in store.all(keys::involvements(id)).await? {
            retrying(|| self.app.withdraw(id, contest)).await?;
        }
        let rivals =
            store.collect(keys::rivalries(id), |key, _| key.last_part().parse::<PlayerId>().ok());
        for batch in rivals.await?.chunks(100) {
            let mut records = store.begin();
            for &rival in batch {
                records.delete(&keys::rivalry(id, rival));
                records.delete(&keys::rivalry(rival, id));
            }
            records.commit().await?;
        }
        store.clear(keys::games(id)).await?;

        for &server in &self.player.servers {
            self.records.delete(&keys::standing(server, id));
        }
        self.records.delete(&keys::stats(id));
        self.records.delete(&keys::live_board(id));
        self.records.delete(&keys::player(id));
        (self.is_known, self.rings_alarm) = (false, true);
        Ok(Outcome::private(View::Notice(Notice::Erased)))
    }
}

impl App {
    async fn withdraw(&self, player: PlayerId, id: ContestId) -> Result<()> {
        let mut records = self.store.begin();
        records.delete(&keys::entry(id, player));
        records.delete(&keys::involvement(player, id));
        if let Some(mut contest) = records.get(&keys::contest(id)).await? {
            contest.forget(player);
            records.put(&keys::contest(id), &contest);
            close_if_complete(&mut records, id, self.now()).await?;
        }
        records.commit().await
    }
}
