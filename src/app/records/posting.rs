//! What a button posts in public, it posts once. After that it answers whoever presses it.

use crate::app::{App, Audience};
use crate::model::{ChannelId, ContestId, GameId, PlayerId, Posting};
use crate::store::{Result, keys, retrying};

#[derive(Clone, Copy)]
pub enum Post {
    OfGame(PlayerId, GameId, Posting, ChannelId),
    /// Of one of a challenge's deals, from 0.
    SideBySide(ContestId, usize),
}

impl Post {
    /// Who is to see it. Ask when it is ready, so that a press that came to nothing does not count.
    pub async fn claim(self, app: &App) -> Result<Audience> {
        retrying(|| self.is_first(app)).await.map(|is_first| Audience::private_if(!is_first))
    }

    async fn is_first(self, app: &App) -> Result<bool> {
        let mut records = app.store.begin();
        match self {
            Self::OfGame(owner, id, posting, channel) => {
                let key = keys::game(owner, id);
                let Some(mut game) = records.get(&key).await? else { return Ok(false) };
                if game.posted.contains(&(posting, channel)) {
                    return Ok(false);
                }
                game.posted.push((posting, channel));
                records.put(&key, &game);
            }
            Self::SideBySide(id, round) => {
                let key = keys::contest(id);
                let Some(mut contest) = records.get(&key).await? else { return Ok(false) };
                match &mut contest.challenge {
                    Some(it) if !it.replayed.contains(&round) => it.replayed.push(round),
                    _ => return Ok(false),
                }
                records.put(&key, &contest);
            }
        }
        records.commit().await.map(|()| true)
    }
}
