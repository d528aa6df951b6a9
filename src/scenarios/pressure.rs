//! Long searches, long histories, wrong clocks and lost messages.

use super::*;
use crate::app::Urgency;

#[tokio::test]
async fn costly_deals_hold_up_no_hint_and_no_search_holds_up_a_plain_new_game() {
    let world = World::new();
    let _dealing = world.app.pool().occupy(Urgency::Dealing);
    world.slash(ANN, "daily").await;
    world.slash(ANN, "new | deal 1").await;
    says(&world.slash(ANN, "hint").await, "I can win");

    let _searching = world.app.pool().occupy(Urgency::Turn);
    world.slash(ANN, "move | moves 1a").await;
    says(&world.press(ANN, &world.slash(ANN, "new").await, "Confirm").await, "· 0 moves ·");
    says(&world.slash(BOB, "new | variant eight-off").await, "Eight Off #");
}
