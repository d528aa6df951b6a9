//! The daily post as the day goes on, and the week's race for points.

use super::dailies::{win_at_par, win_slowly};
use super::puzzles::solve;
use super::*;

async fn with_post() -> (World, Seen) {
    let world = World::new().await;
    world.slash(ANN, "admin daily | time 13:00").await;
    let post = world.wait(1).await.remove(0);
    assert!(world.watch_cards(7).await.is_empty());
    (world, post)
}

#[tokio::test]
async fn the_post_follows_the_day_and_is_closed_by_the_next() {
    let (world, post) = with_post().await;
    world.press(ANN, &post, "Play").await;
    let secret = world.game(ANN).await.0.number().unwrap().to_string();
    assert!(world.watch_cards(7).await.is_empty(), "beginning is no news");
    let moves = world.winning_line(ANN).await.split_whitespace().count();
    world.win(ANN).await;
    says(&world.one_edit().await, &format!("**Ann** ({moves} moves) has finished"));

    win_at_par(&world, BOB).await;
    world.press(CY, &post, "Puzzle").await;
    solve(&world, CY).await;
    let busy = world.one_edit().await;
    for phrase in
        ["2 have finished: **Bob**", "**Cy** solved", "week: **Bob** (100 points), **Ann**"]
    {
        says(&busy, phrase);
    }
    assert!(busy.pings.is_empty() && !busy.text.contains(&secret) && busy.offers("Puzzle"));

    says(&world.wait(24).await[0], "crown goes to **Bob**");
    let closed = world.one_edit().await;
    says(&closed, "2 have finished");
    assert_eq!(Vec::from_iter(closed.buttons().map(|it| &it.label)), ["Standings"]);
}

#[tokio::test]
async fn after_midnight_the_post_leads_to_what_was_begun_or_says_that_its_day_is_over() {
    for (label, todays) in [("Play", "Play today's"), ("Puzzle", "Puzzle")] {
        let (world, post) = with_post().await;
        world.press(ANN, &post, label).await;
        let begun = world.game(ANN).await.0;
        world.slash(ANN, "new").await;
        assert!(world.wait(12).await.is_empty());

        world.press(ANN, &post, label).await;
        assert!(world.game(ANN).await.0 == begun);
        let too_late = world.press(BOB, &post, label).await;
        says(&too_late, "2 March, which is over");
        world.press(BOB, &too_late, todays).await;
        assert!(world.game(BOB).await.0 != begun);
    }
}

#[tokio::test]
async fn a_player_who_erases_their_data_or_is_taken_off_leaves_the_post() {
    let (world, _) = with_post().await;
    for who in [BOB, CY] {
        win_slowly(&world, who).await;
    }
    world.one_edit().await;
    world.press(BOB, &world.slash(BOB, "privacy delete").await, "Confirm").await;
    assert!(!world.one_edit().await.text.contains("Bob"));
    world.press(ANN, &world.slash(ANN, "admin reset | player 1003").await, "Confirm").await;
    assert!(!world.one_edit().await.text.contains("finished"));
}

#[tokio::test]
async fn two_days_at_par_beat_three_slow_ones_and_help_scores_nothing() {
    let world = World::new().await;
    let mut bobs = 0.0;
    for day in 0..3 {
        world.slash(BOB, "daily").await;
        let par = Solver::new().short(&world.game(BOB).await.1);
        let Verdict::Solved(par) = par else { panic!() };
        // He dithers between two cells.
        let dither = format!("move | moves 1a {}", "ab ba ".repeat(60));
        world.slash(BOB, &dither).await;
        let moves = 121 + world.winning_line(BOB).await.split_whitespace().count();
        world.win(BOB).await;
        bobs += (100.0 * par.len() as f64 / moves as f64).round();
        if day < 2 {
            says(&win_at_par(&world, ANN).await, "100 points");
            world.wait(24).await;
        }
    }
    world.slash(CY, "daily").await;
    world.press(CY, &world.slash(CY, "hint").await, "Confirm").await;
    world.win(CY).await;

    let week = world.slash(ANN, "leaderboard | period week").await;
    says(
        &week,
        &format!(
            "Ann · 200 points · 2 wins\n**2.** Bob · {bobs} points · 3 wins\n**3.** Cy · 0 points"
        ),
    );
    says(&world.press(ANN, &week, "Most wins").await, "**Most wins** · last 7 days");
    says(&world.press(ANN, &week, "Daily deal · today").await, "4 March");
}

#[tokio::test]
async fn the_daily_puzzle_is_one_private_attempt_that_grows_through_the_week() {
    let world = World::new().await;
    let posed = world.slash(ANN, "puzzle | source daily | private false").await;
    says(&posed, "Daily puzzle, 2 March: Win in 3");
    assert_eq!(posed.audience, Some(Audience::Asker));
    let position = world.game(ANN).await.1;
    let copy = world.slash(CY + 1, &format!("import | file {position}")).await;
    assert_eq!(copy.audience, Some(Audience::Asker));

    // Another puzzle only puts it aside.
    world.slash(BOB, "puzzle | source daily").await;
    assert!(world.game(BOB).await.1 == position);
    world.slash(CY, "puzzle").await;
    let card = world.press(CY, &solve(&world, CY).await, "Share").await;
    world.press(BOB, &card, "Play").await;
    says(&world.slash(BOB, "puzzle | source daily").await, "Back at this game");
    world.slash(BOB, "hint").await;
    says(&world.slash(BOB, "puzzle | source daily").await, "may still finish");

    let solved = solve(&world, ANN).await;
    assert!(!solved.offers("Share") && !solved.text.contains("Rating"));
    says(&world.slash(ANN, "puzzle | source daily").await, "comes tomorrow");
    world.wait(3 * 24).await;
    says(&world.slash(ANN, "puzzle | source daily").await, "Win in 6");
}

#[tokio::test]
async fn the_fullest_post_fits_a_message() {
    let (world, _) = with_post().await;
    world.slash(ANN, "admin defaults | language it").await;
    // On Monday it also names the best of the week.
    world.wait(6 * 24).await;
    for _ in 0..2 {
        for who in CY + 1..CY + 9 {
            win_slowly(&world, who).await;
            world.slash(who, "puzzle | source daily").await;
            solve(&world, who).await;
        }
        let edits = world.watch_cards(7).await;
        assert!(edits.iter().any(|post| post.text.contains("In 8 hanno risolto")));
        world.wait(24).await;
    }
}

#[tokio::test]
async fn a_post_whose_standings_are_forgotten_is_left_as_it_is() {
    for is_stopped in [true, false] {
        let (world, _) = with_post().await;
        win_slowly(&world, ANN).await;
        world.one_edit().await;
        if is_stopped {
            world.slash(ANN, "admin daily").await;
        }
        *world.refusal.lock() = Some(PostFailure::Permission);
        world.wait(6 * 24).await;
        win_slowly(&world, BOB).await;
        assert!(world.watch_cards(7).await.is_empty());
    }

    let (world, _) = with_post().await;
    win_slowly(&world, ANN).await;
    world.one_edit().await;
    assert_eq!(world.wait(6 * 24).await.len(), 1, "the bot was down, and posts again");
    assert!(world.watch_cards(7).await.is_empty());
}

#[tokio::test]
async fn points_go_by_the_par_that_the_daily_was_given() {
    let world = World::new().await;
    world.slash(ANN, "daily").await;
    let key = keys::contest("2026-03-02".parse().unwrap());
    let mut records = world.app.store().begin();
    let mut daily = records.get(&key).await.unwrap().unwrap();
    daily.par = daily.par.map(|par| 2 * par);
    records.put(&key, &daily);
    records.commit().await.unwrap();

    let won = win_at_par(&world, ANN).await;
    says(&won, "200 points");
    says(&world.press(ANN, &won, "Share").await, "200 points");
    says(&world.slash(ANN, "leaderboard | period week").await, "200 points");
}
