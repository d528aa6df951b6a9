//! Where a player's game is on screen.

use crate::app::App;
use crate::model::{ChannelId, LiveBoard, PlayerId};
use crate::store::{Result, keys, retrying};

/// Notes which message now shows the player's game, and returns the one that did before.
pub async fn move_live_board(
    app: &App,
    player: PlayerId,
    to: Option<LiveBoard>,
) -> Result<Option<LiveBoard>> {
    let swap = || async {
        let mut records = app.store.begin();
        let key = keys::live_board(player);
        let earlier = records.get(&key).await?;
        match (&to, earlier) {
            (Some(board), Some(earlier)) if board.message == earlier.message => {}
            (Some(board), _) => records.put(&key, board),
            (None, Some(_)) => records.delete(&key),
            (None, None) => {}
        }
        records.commit().await.map(|()| earlier)
    };
    retrying(swap).await
}

/// Makes a thread the one in which the player's bare words are moves.
pub async fn adopt_thread(app: &App, player: PlayerId, thread: ChannelId) -> Result<()> {
    let adopt = || async {
        let mut records = app.store.begin();
        let key = keys::player(player);
        if let Some(mut player) = records.get(&key).await? {
            player.thread = Some(thread);
            records.put(&key, &player);
        }
        records.commit().await
    };
    retrying(adopt).await
}
