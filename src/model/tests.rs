use freecell_bot::rules::{DealNumber, Rules, Start};
use jiff::Timestamp;
use jiff::civil::{date, time};
use jiff::tz::TimeZone;
use proptest::prelude::*;
use proptest::sample::Index;

use super::*;

fn at(text: &str) -> Timestamp {
    text.parse().unwrap()
}

fn score(
    ending: Ending,
    assisted: bool,
    [moves, undos, seconds]: [u32; 3],
    cards_home: u8,
) -> Score {
    Score {
        game: "1".parse().unwrap(),
        ending,
        assisted,
        moves,
        undos,
        millis: 1000 * u64::from(seconds),
        cards_home,
    }
}

fn ranks(scores: &[Score], ranking: Ranking) -> Vec<(usize, String)> {
    let entry = |(name, score): (char, &Score)| {
        (
            "1".parse().unwrap(),
            Name { shown: name.to_string(), ..Name::default() },
            Total::of(&[*score]),
        )
    };
    let rows = rank(('a'..).zip(scores).map(entry), |total| total.order(ranking));
    rows.into_iter().map(|row| (row.rank, row.name.shown)).collect()
}

#[test]
fn clean_wins_rank_above_assisted_ones_and_losses_by_cards_home() {
    let scores = [
        score(Ending::Lost, false, [5, 0, 1], 3),
        score(Ending::Won, true, [30, 0, 1], 52),
        score(Ending::Won, false, [50, 2, 60], 52),
        score(Ending::Won, false, [50, 1, 90], 52),
        score(Ending::Lost, false, [90, 0, 1], 20),
        score(Ending::Lost, false, [7, 0, 9], 3),
    ];
    let order = |ranking| {
        String::from_iter(
            ranks(&scores, ranking).iter().map(|(rank, name)| format!("{rank}{name} ")),
        )
    };
    assert_eq!(order(Ranking::Moves), "1d 2c 3b 4e 5a 5f ");
    assert_eq!(order(Ranking::Time), "1c 2d 3b 4e 5a 5f ");
}

#[test]
fn a_post_goes_out_once_a_day_across_clock_changes() {
    let rome = TimeZone::get("Europe/Rome").unwrap();
    let next = |now| daily::next_moment(&rome, time(2, 30, 0, 0), at(now));
    assert_eq!(
        next("2026-03-28T12:00Z"),
        at("2026-03-29T01:30Z"),
        "02:30 is skipped, so it is 03:30"
    );
    assert_eq!(next("2026-10-24T12:00Z"), at("2026-10-25T00:30Z"));
    assert_eq!(
        next("2026-10-25T00:30Z"),
        at("2026-10-26T01:30Z"),
        "the second 02:30 is passed over"
    );
}

#[test]
fn times_and_zones_are_read_as_people_write_them() {
    for (typed, hour, minute) in
        [("09:00", 9, 0), ("9.30", 9, 30), ("9", 9, 0), ("9:30 PM", 21, 30), ("12am", 0, 0)]
    {
        assert_eq!(daily::read_time(typed), Some(time(hour, minute, 0, 0)), "{typed}");
    }
    for typed in ["24:00", "9:5", "13pm", "noon", ""] {
        assert_eq!(daily::read_time(typed), None, "{typed}");
    }
    assert_eq!(daily::read_zone("america/new york").unwrap().iana_name(), Some("America/New_York"));
    assert_eq!(daily::read_zone("Rome").unwrap_err(), "Europe/Rome");
    assert_eq!(daily::read_zone("UTC+2").unwrap_err(), "Etc/GMT-2");
}

#[test]
fn a_daily_won_late_joins_the_days_around_it() {
    let mut stats = Stats::default();
    [1, 2, 4].into_iter().for_each(|day| stats.daily_runs.add(date(2026, 5, day)));
    assert_eq!([2, 3, 4].map(|day| stats.daily_runs.length_on(date(2026, 5, day))), [2, 0, 1]);
    stats.daily_runs.add(date(2026, 5, 3));
    assert_eq!(stats.daily_runs.length_on(date(2026, 5, 4)), 4);
}

proptest! {
    #![proptest_config(crate::chance::seeded(100))]

    #[test]
    fn undo_restores_and_redo_repeats_also_after_storing(
        deal in 1..=DealNumber::LAST,
        steps in proptest::collection::vec((0..5u8, any::<Index>()), 0..120),
    ) {
        let start = Start::Deal(Rules::FREECELL, DealNumber::new(deal).unwrap());
        let (mut positions, mut now, mut undos) = (vec![start.position()], 0, 0);
        let mut game = Game::new("1".parse().unwrap(), start, GameKind::Casual(Origin::Chosen), Timestamp::UNIX_EPOCH);
        for (kind, choice) in steps {
            let (count, moves) = (choice.index(4), Vec::from_iter(positions[now].moves()));
            if kind == 0 {
                prop_assert_eq!(game.undo(count), count.min(now));
                undos += count.min(now);
                now -= count.min(now);
            } else if kind == 1 {
                game.redo(count);
                now = (now + count).min(positions.len() - 1);
            } else if !moves.is_empty() {
                let (mv, mut next) = (*choice.get(&moves), positions[now].clone());
                game.play(&mut game.situation().unwrap(), &[mv]);
                next.play(mv);
                now += 1;
                positions.splice(now.., [next]);
            }
            game = serde_json::from_str(&serde_json::to_string(&game).unwrap()).unwrap();
            prop_assert_eq!(&game.situation().unwrap().position, &positions[now]);
            prop_assert_eq!((game.played().len(), game.undos() as usize), (now, undos));
        }
    }
}

#[test]
fn the_waste_of_each_tenth_adds_up_to_the_moves_over_par() {
    // Twenty moves against a par of fifteen: the third costs two, and three near the end one each.
    let left = [15, 14, 13, 14, 13, 12, 11, 10, 9, 8, 7, 6, 5, 4, 4, 4, 4, 3, 2, 1, 0];
    assert_eq!(daily::waste(&left), Some([0, 2, 0, 0, 0, 0, 1, 2, 0, 0]));
    assert_eq!(daily::waste(&[]), None);
}
