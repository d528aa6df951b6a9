//! Solving, missing and sharing puzzles.

use super::*;
use crate::text::Role;

async fn shortest(world: &World, who: u64) -> Vec<String> {
    let line = Solver::new().shortest(&world.game(who).await.1).into_line().unwrap();
    line.iter().map(ToString::to_string).collect()
}

async fn play(world: &World, who: u64, moves: &[String]) -> Seen {
    world.slash(who, &format!("move | moves {}", moves.join(" "))).await
}

pub async fn solve(world: &World, who: u64) -> Seen {
    play(world, who, &shortest(world, who).await).await
}

async fn rating(world: &World, who: u64) -> u16 {
    let stats = world.slash(who, "stats").await;
    stats.text.split_once("Rating ").unwrap().1.split([' ', '?']).next().unwrap().parse().unwrap()
}

#[tokio::test]
async fn a_solved_puzzle_raises_the_rating_and_is_no_game() {
    let world = World::new().await;
    world.slash(ANN, "preferences | coach true").await;
    world.slash(ANN, "new | deal 5").await;
    let posed = world.slash(ANN, "puzzle").await;
    says(&posed, &format!("Win in {}", shortest(&world, ANN).await.len()));
    assert!(posed.offers("Show me") && !posed.offers("Help"));

    let solved = solve(&world, ANN).await;
    says(&solved, "Solved");
    says(&solved, "goes back to FreeCell #5");
    assert!(rating(&world, ANN).await > 1500);
    says(&world.slash(ANN, "stats").await, "Played 0");
    says(&world.slash(ANN, "history").await, "not finished a game");

    let board = "leaderboard | board puzzles | period week";
    says(&world.slash(BOB, board).await, "**1.** Ann · Rating 1");
    world.wait(7 * 24).await;
    says(&world.slash(BOB, board).await, "Nobody");
    says(&world.slash(BOB, "leaderboard | board puzzles").await, "Ann");
}

#[tokio::test]
async fn each_way_of_missing_is_said_at_once_and_costs_once() {
    for way in ["undo", "restart", "hint", "Show me", "resign"] {
        let world = World::new().await;
        world.slash(ANN, "puzzle").await;
        let board = play(&world, ANN, &shortest(&world, ANN).await[..1]).await;
        let mut told = match way {
            "Show me" => world.press(ANN, &board, way).await,
            command => world.slash(ANN, command).await,
        };
        if ["resign", "hint"].contains(&way) {
            told = world.press(ANN, &told, "Confirm").await;
        }
        says(&told, "Missed");
        assert_eq!(told.offers("Next puzzle"), ["Show me", "resign"].contains(&way), "{way}");
        let missed = rating(&world, ANN).await;
        assert!(missed < 1500, "{way}");

        if way != "resign" {
            says(&solve(&world, ANN).await, "Missed");
            assert_eq!(rating(&world, ANN).await, missed, "{way}");
        }
    }
}

#[tokio::test]
async fn the_move_after_the_last_misses_and_an_alternative_costs_nothing() {
    let world = World::new().await;
    let posed = world.slash(ANN, "puzzle").await;
    let (line, position) = (shortest(&world, ANN).await, world.game(ANN).await.1);
    let right = position.resolve(line[0].parse().unwrap()).unwrap();
    let mut tapped = world.press(ANN, &posed, &format!("{} ", right.from())).await;
    let other = position.moves_from(right.from()).into_iter().find(|&mv| mv != right).unwrap();
    for mv in [other, right] {
        if tapped.buttons().any(|button| button.label.starts_with(&format!("{mv} "))) {
            tapped = world.press(ANN, &tapped, &format!("{mv} ")).await;
        }
    }
    says(&solve(&world, ANN).await, "Solved");

    world.slash(ANN, "puzzle").await;
    let length = shortest(&world, ANN).await.len();
    for number in 1..=length + 1 {
        let position = world.game(ANN).await.1;
        let after = |&mv: &_| {
            let mut next = position.clone();
            next.play(mv);
            (next.cards_home(), std::cmp::Reverse(next.moves().count()))
        };
        let dawdle = position.moves().min_by_key(after).unwrap();
        let board = play(&world, ANN, &[dawdle.to_string()]).await;
        assert_eq!(board.text.contains("Missed"), number > length, "{}", board.text);
    }
}

#[tokio::test]
async fn an_open_puzzle_cannot_be_skipped_or_solved_by_a_hint_on_a_copy() {
    let world = World::new().await;
    world.act(ANN, typed("puzzle", true)).await;
    let position = world.game(ANN).await.1;
    world.slash(ANN, "new").await;
    world.slash(ANN, "puzzle").await;
    assert!(world.game(ANN).await.1 == position);

    world.slash(ANN, &format!("import | file {position}")).await;
    world.press(ANN, &world.slash(ANN, "hint").await, "Confirm").await;
    assert!(rating(&world, ANN).await < 1500);
    world.slash(ANN, "puzzle").await;
    assert!(world.game(ANN).await.1 != position, "a missed one gives way");
}

#[tokio::test]
async fn a_shared_puzzle_is_posted_once_is_unrated_and_goes_with_its_owners_data() {
    let world = World::new().await;
    world.slash(ANN, "puzzle").await;
    let position = world.game(ANN).await.1;
    let solved = solve(&world, ANN).await;
    says(&world.press(BOB, &solved, "Share").await, "someone else's");
    let card = world.press(ANN, &solved, "Share").await;
    assert_eq!(card.audience, Some(Audience::Everyone));
    assert_eq!(world.press(ANN, &solved, "Share").await.audience, Some(Audience::Asker));

    assert_eq!(world.press(BOB, &card, "Play").await.audience, Some(Audience::Asker));
    assert!(world.game(BOB).await.1 == position);
    says(&solve(&world, BOB).await, "Solved");
    assert_eq!(rating(&world, BOB).await, 1500);

    let export = world.slash(ANN, "privacy export").await;
    assert!(String::from_utf8_lossy(&export.file.as_ref().unwrap().data).contains("is_shared"));
    let question = world.slash(ANN, "privacy delete").await;
    world.press(ANN, &question, "Confirm").await;
    says(&world.press(BOB, &card, "Play").await, "no longer have");
    let emptied = world.one_edit().await;
    says(&emptied, "no longer have");
    assert!(!emptied.text.contains("Ann") && emptied.rows.is_empty() && emptied.file.is_none());
}

#[tokio::test]
async fn a_puzzle_of_my_own_waits_for_its_contest_and_is_not_repeated() {
    let world = World::new().await;
    world.slash(ANN, "daily").await;
    world.win(ANN).await;
    says(&world.slash(ANN, "puzzle | source mine").await, "no new place");

    world.wait(48).await;
    let mut posed = world.slash(ANN, "puzzle | source mine").await;
    let mut had = Vec::new();
    while posed.offers("Show me") {
        let position = world.game(ANN).await.1;
        assert!(!had.contains(&position));
        had.push(position);
        let solved = solve(&world, ANN).await;
        says(&solved, "Solved");
        posed = world.press(ANN, &solved, "Next puzzle").await;
    }
    assert!(!had.is_empty());
    assert_eq!(rating(&world, ANN).await, 1500);
}

#[tokio::test]
async fn a_hint_that_is_refused_misses_nothing() {
    let world = World::new().await;
    world.slash(ANN, "puzzle").await;
    let busy = world.app.pool().occupy(app::Urgency::Turn);
    world.app.pool().fill_queue(app::Urgency::Optional(person(ANN).id));
    says(
        &world.press(ANN, &world.slash(ANN, "hint").await, "Confirm").await,
        "too many games at once",
    );
    drop(busy);
    says(&solve(&world, ANN).await, "Solved");
}

#[tokio::test]
async fn a_rating_follows_its_player_to_a_new_server() {
    let world = World::new().await;
    world.slash(ANN, "puzzle").await;
    solve(&world, ANN).await;
    let mut elsewhere = world.request(ANN, command("leaderboard | board puzzles"));
    elsewhere.site.server = "501".parse().ok();
    says(&world.ask(&elsewhere).await, "Ann · Rating");
}

#[tokio::test]
async fn a_hint_first_says_what_it_would_cost() {
    let world = World::new().await;
    world.slash(ANN, "puzzle").await;
    let question = world.slash(ANN, "hint").await;
    assert_eq!(rating(&world, ANN).await, 1500);
    world.press(ANN, &question, "Confirm").await;
    says(&question, &format!("takes {} off", 1500 - rating(&world, ANN).await));
    assert!(world.slash(ANN, "hint").await.offers("Play it"), "a second costs nothing");
}

#[tokio::test]
async fn an_evening_counts_puzzles_in_a_row_stays_private_and_settles_the_rating() {
    let world = World::new().await;
    world.slash(BOB, "puzzle").await;
    says(&solve(&world, BOB).await, "? (+");

    let mut shown = world.slash(ANN, "puzzle | private true").await;
    for number in 1..=18 {
        assert_eq!(shown.audience, Some(Audience::Asker));
        let over = match number % 3 {
            0 => world.press(ANN, &shown, "Show me").await,
            _ => solve(&world, ANN).await,
        };
        assert_eq!(over.text.contains("2 in a row"), number % 3 == 2, "{}", over.text);
        shown = world.press(ANN, &over, "Next puzzle").await;
    }
    assert!(!world.slash(ANN, "stats").await.text.contains('?'));

    // Her settled rating is ahead of his provisional one, however high that is.
    while rating(&world, BOB).await <= rating(&world, ANN).await {
        world.slash(BOB, "puzzle").await;
        solve(&world, BOB).await;
    }
    says(&world.slash(BOB, "leaderboard | board puzzles").await, "**1.** Ann");
}

#[tokio::test]
async fn a_shared_puzzle_names_who_solved_it_at_the_first_attempt_until_they_erase_their_data() {
    let world = World::new().await;
    let card = shared_by(&world, ANN).await;
    world.press(CY, &card, "Play").await;
    world.press(CY, &world.slash(CY, "resign").await, "Confirm").await;
    for who in [ANN, CY] {
        world.press(who, &card, "Play").await;
        assert!(!solve(&world, who).await.text.contains("in a row"));
    }
    assert!(world.watch_cards(7).await.is_empty());

    world.press(BOB, &card, "Play").await;
    solve(&world, BOB).await;
    let edited = world.one_edit().await;
    says(&edited, "**Bob** solved it");
    assert!(edited.offers("Play") && edited.file.is_some());

    world.press(BOB, &world.slash(BOB, "privacy delete").await, "Confirm").await;
    assert!(!world.one_edit().await.text.contains("Bob"));
    assert!(!crate::store::tests::backup_of(world.app.store()).await.contains("Bob"));
}

async fn shared_by(world: &World, who: u64) -> Seen {
    world.slash(who, "puzzle").await;
    world.press(who, &solve(world, who).await, "Share").await
}

#[tokio::test]
async fn leaving_a_begun_puzzle_for_another_gives_no_second_first_attempt() {
    let world = World::new().await;
    let [anns, cys] = [shared_by(&world, ANN).await, shared_by(&world, CY).await];
    world.press(BOB, &anns, "Play").await;
    play(&world, BOB, &shortest(&world, BOB).await[..1]).await;
    world.press(BOB, &world.press(BOB, &cys, "Play").await, "Confirm").await;
    world.press(BOB, &anns, "Play").await;
    solve(&world, BOB).await;
    assert!(world.watch_cards(7).await.is_empty());

    // He only looked at this one.
    world.press(BOB, &cys, "Play").await;
    solve(&world, BOB).await;
    says(&world.one_edit().await, "**Bob** solved it");
}

#[tokio::test]
async fn a_puzzle_that_comes_back_on_another_card_is_no_first_attempt() {
    let world = World::new().await;
    world.press(BOB, &shared_by(&world, ANN).await, "Play").await;
    let bobs = world.press(BOB, &solve(&world, BOB).await, "Share").await;
    world.one_edit().await;
    world.press(ANN, &bobs, "Play").await;
    assert!(!solve(&world, ANN).await.text.contains("in a row"));
    assert!(world.watch_cards(7).await.is_empty());
}

#[tokio::test]
async fn a_card_that_discord_refused_can_be_shared_again() {
    let mut world = World::new().await;
    world.confirms_cards = false;
    world.slash(ANN, "puzzle").await;
    let solved = solve(&world, ANN).await;
    let Role::Card(card) = world.press(ANN, &solved, "Share").await.role else { panic!() };
    app::note_card(&world.app, card, None).await.unwrap();
    assert!(world.press(ANN, &solved, "Share").await.offers("Play"));
}
