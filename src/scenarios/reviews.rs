//! Paging through a review, and practising from it.

use super::*;
use crate::app::Urgency;
use crate::text::Role;

async fn resign(world: &World, moves: &str) {
    world.slash(ANN, &format!("move | moves {moves}")).await;
    let question = world.slash(ANN, "resign").await;
    world.press(ANN, &question, "Confirm").await;
}

async fn losing_page(world: &World) -> Seen {
    world.slash(ANN, "new | deal 1").await;
    resign(world, "1a 2b 3c 4d").await;
    let chart = world.slash(ANN, "review").await;
    assert_eq!(chart.role, Role::Aside);
    world.press(ANN, &chart, "Next").await
}

#[tokio::test]
async fn the_losing_move_comes_first_and_pages_turn_both_ways() {
    let world = World::new().await;
    let page = losing_page(&world).await;
    says(&page, "Move 4 lost the game");
    says(&page, "Played: `4d`");
    assert_eq!(page.role, Role::TurnedPage);
    let board = page.file.as_ref().unwrap().alt.as_ref().unwrap();
    assert!(board.starts_with("a: 6♠ | b: 9♣ | c: 2♥ | d: |"), "{board}");

    let chart = world.press(ANN, &page, "Previous").await;
    says(&chart, "the length of the solver's line");
    assert_eq!(chart.role, Role::TurnedPage);

    world.slash(ANN, "preferences | display text").await;
    let worded = world.press(ANN, &chart, "Next").await;
    says(&worded, "to cell d (it is in column 4)");
    says(&worded, board);
}

#[tokio::test]
async fn practice_counts_nowhere_and_gives_the_game_back() {
    let world = World::new().await;
    let page = losing_page(&world).await;
    world.slash(ANN, "new | deal 5").await;
    says(&world.press(ANN, &page, "Try from here").await, "Practice, FreeCell #1 · 3 moves");
    says(&world.press(ANN, &page, "Try from here").await, "Practice");

    let won = world.win(ANN).await;
    says(&won, "goes back to FreeCell #5");
    assert!(!won.offers("Review"));
    says(&world.slash(ANN, "stats").await, "Played 1 · Won 0");
    assert_eq!(world.slash(ANN, "history").await.text.matches("#1").count(), 1);
}

#[tokio::test]
async fn a_new_game_ends_practice_and_asks_once_that_has_moves() {
    let world = World::new().await;
    let page = losing_page(&world).await;
    world.press(ANN, &page, "Try from here").await;
    says(&world.slash(ANN, "new | deal 5").await, "FreeCell #5");
    says(&world.slash(ANN, "resume").await, "no game put aside");

    world.press(ANN, &page, "Try from here").await;
    world.slash(ANN, "undo").await;
    let question = world.slash(ANN, "new | deal 6").await;
    says(&question, "This ends the lesson, practice game");
    says(&world.press(ANN, &question, "Confirm").await, "FreeCell #6");
    says(&world.slash(ANN, "resume").await, "no game put aside");
}

#[tokio::test]
async fn an_old_review_assists_a_casual_game_and_is_shut_during_a_challenge() {
    for button in ["Previous", "Watch par", "Try from here"] {
        let world = World::new().await;
        let page = losing_page(&world).await;
        world.slash(ANN, "new | deal 1").await;
        world.press(ANN, &page, button).await;
        if button == "Try from here" {
            world.slash(ANN, "resume").await;
        }
        says(&world.slash(ANN, "board").await, "assisted");

        let card = world.slash(BOB, "challenge | deal 1").await;
        world.press(ANN, &card, "Play").await;
        says(&world.press(ANN, &page, button).await, "Finish that game first");
    }
}

#[tokio::test]
async fn practice_on_an_open_daily_is_as_secret_as_the_daily() {
    let world = World::new().await;
    world.slash(ANN, "daily").await;
    let number = world.game(ANN).await.0.number().unwrap().to_string();
    world.win(ANN).await;
    let chart = world.slash(ANN, "review").await;
    let page = world.press(ANN, &chart, "Next").await;

    let mut shown = vec![world.press(ANN, &page, "Watch par").await];
    shown.push(world.press(ANN, &page, "Try from here").await);
    shown.push(world.slash(ANN, "undo").await);
    shown.push(world.press(ANN, &page, "Try from here").await);
    for line in ["export", "privacy export"] {
        shown.push(world.slash(ANN, line).await);
    }
    world.wait(48).await;
    says(&world.slash(ANN, "export").await, "record");
    assert_eq!(world.win(ANN).await.audience, Some(Audience::Asker));
    for seen in shown {
        let file = seen.file.as_ref().map(|file| String::from_utf8_lossy(&file.data));
        assert_eq!(seen.audience, Some(Audience::Asker), "{}", seen.text);
        assert!(!seen.text.contains(&number) && !file.unwrap_or_default().contains(&number));
    }
}

#[tokio::test]
async fn a_practice_win_leads_on_to_a_new_game() {
    let world = World::new().await;
    world.slash(ANN, "new | deal 1").await;
    world.slash(ANN, "move | moves 1a 2b 3c 4d").await;
    world.press(ANN, &world.slash(ANN, "resign").await, "Confirm").await;
    let page = world.press(ANN, &world.slash(ANN, "review").await, "Next").await;
    world.press(ANN, &page, "Try from here").await;
    let won = world.win(ANN).await;
    says(&world.press(ANN, &won, "New game").await, "0 moves");
}

#[tokio::test]
async fn a_review_that_is_refused_assists_no_game() {
    let world = World::new().await;
    world.slash(ANN, "new | deal 1").await;
    resign(&world, "1a 2b 3c 4d").await;
    world.slash(ANN, "new | deal 1").await;

    let _searching = world.app.pool().occupy(Urgency::Turn);
    world.app.pool().fill_queue(Urgency::Optional(person(ANN).id));
    says(&world.slash(ANN, "review").await, "try again");
    assert!(!world.slash(ANN, "board").await.text.contains("assisted"));
}

#[tokio::test]
async fn the_pages_account_for_most_of_the_moves_over_par() {
    for deal in 1..=4 {
        let world = World::new().await;
        world.slash(ANN, &format!("new | deal {deal}")).await;
        let Verdict::Solved(par) = Solver::new().short(&world.game(ANN).await.1) else { panic!() };
        let over_par = world.winning_line(ANN).await.split_whitespace().count() - par.len();
        let mut page = world.press(ANN, &world.win(ANN).await, "Review").await;
        let said = page.text.clone();

        let mut explained = 0;
        while page.buttons().any(|button| button.enabled && button.label == "Next") {
            page = world.press(ANN, &page, "Next").await;
            let cost = page.text.split_once("made the win ").unwrap().1.split(' ').next();
            explained += cost.unwrap().parse::<usize>().unwrap();
        }
        assert!(2 * explained > over_par, "{explained} of {over_par}");
        assert!(
            said.contains(&format!("{} of the {over_par} moves over par", explained.min(over_par))),
            "{said}"
        );
    }
}

#[tokio::test]
async fn a_review_counts_the_cards_that_would_have_gone_home_anyway() {
    let world = World::new().await;
    // Moving the king lets every card go home, the ten of spades among them.
    let board = "Foundations: C-8 D-9 H-8 S-9\n: 9C 9H KS\n: KC QC JC TC\n: KD QD JD TD\n\
        : KH QH JH TH\n: QS JS\n: TS\n:\n:";
    world.slash(ANN, &format!("import | file {board}")).await;
    let won = world.slash(ANN, "move | moves 6f 1a").await;
    says(&world.press(ANN, &won, "Review").await, "1 move sent home a card that would");
}
