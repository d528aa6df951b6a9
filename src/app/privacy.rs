//! Everything that is kept about a player: handing it over, and erasing it.

use std::collections::BTreeMap;

use serde_json::{Value, json};

use super::finish::close_if_complete;
use super::turn::{Outcome, Step, Turn};
use super::{App, Notice, Press, Question, View};
use crate::model::{ContestId, PlayerId};
use crate::store::{Result, keys, retrying};

/// A game's JSON without its deal, and without the line that would win it.
fn withhold(game: &mut Value) {
    game["start"] = "withheld until the daily or challenge closes".into();
    game.as_object_mut().map(|game| game.remove("plan"));
}

impl Turn<'_> {
    pub async fn export_personal_data(&self) -> Step {
        let (id, store) = (self.player.id, &self.app.store);
        let mut player = json!(self.is_known.then_some(&self.player));
        for (index, _) in self.player.games.iter().enumerate().filter(|(_, game)| game.is_secret())
        {
            withhold(&mut player["games"][index]);
        }
        let mut finished = Vec::new();
        for game in store.all(keys::games(id)).await? {
            let mut shown = json!(game);
            if self.is_secret(&game).await? {
                withhold(&mut shown);
            }
            finished.push(shown);
        }
        let mut named_as = BTreeMap::new();
        let mut contests = BTreeMap::new();
        for contest in store.all(keys::involvements(id)).await? {
            contests.insert(contest.to_string(), store.get(&keys::entry(contest, id)).await?);
            let challenge = store.get(&keys::contest(contest)).await?;
            let name = challenge.and_then(|it| it.name_of(id).map(str::to_owned));
            named_as.extend(name.map(|name| (contest.to_string(), name)));
        }
        let mut standings = BTreeMap::new();
        for &server in &self.player.servers {
            standings.extend(
                store.get(&keys::standing(server, id)).await?.map(|standing| (server, standing)),
            );
        }
        let rivalries = store.collect(keys::rivalries(id), |key, rivalry| {
            Some((key.last_part().to_owned(), rivalry))
        });
        let everything = json!({
            "id": id,
            "player": player,
            "live_board": store.get(&keys::live_board(id)).await?,
            "statistics": store.get(&keys::stats(id)).await?,
            "finished_games": finished,
            "contests": contests,
            "named_in_challenges": named_as,
            "standings": standings,
            "head_to_head": BTreeMap::from_iter(rivalries.await?),
        });
        Ok(Outcome::private(View::PersonalData(format!("{everything:#}\n"))))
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
