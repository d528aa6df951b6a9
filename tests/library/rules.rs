use std::collections::HashSet;

use freecell_bot::rules::{Card, IllegalMove, Notation, Place, Position, Rules, Suit, Variant};
use proptest::prelude::*;

use crate::chance::seeded;
use crate::{after, board, deal, games};

/// The two best-known deals, row by row as they are published.
#[test]
fn deals_are_microsofts() {
    for (number, rows) in [
        (
            1,
            "JD 2D 9H JC 5D 7H 7C 5H KD KC 9S 5S AD QC KH 3H 2S KS 9D QD JS AS AH 3C 4C 5C TS QH 4H AC 4D 7S 3S TD 4S TH 8H 2C JH 7D 6D 8S 8D QS 6C 3D 8C TC 6S 9C 2H 6H",
        ),
        (
            617,
            "7D AD 5C 3S 5S 8C 2D AH TD 7S QD AC 6D 8H AS KH TH QC 3H 9D 6S 8D 3D TC KD 5H 9S 3C 8S 7H 4D JS 4C QS 9C 9H 7C 6H 2C 2S 4S TS 2H 5D JC 6C JH QH JD KS KC 4H",
        ),
    ] {
        let column =
            |index| Vec::from_iter(rows.split(' ').skip(index).step_by(8)).join(" ") + "\n";
        assert_eq!(
            deal(Rules::FREECELL, number).to_string(),
            (0..8).map(column).collect::<String>()
        );
    }
}

/// The first column on each side of FreeCell Pro's two changes of method, as pysol-cards deals it.
#[test]
fn deals_past_two_to_the_31st_are_freecell_pros() {
    for (number, first_column) in [
        (2_147_483_647, "9S JH 7S 5S 5D 5C 7D"),
        (2_147_483_648, "QH 3H 7D 4D TS QD 6D"),
        (4_294_967_295, "JS QH TC 7S KC 3H QS"),
        (4_294_967_296, "TS 3S KC 4H 9H 3H 4D"),
        (8_589_934_591, "TC 8S 8C 6C 5H 5C 9C"),
    ] {
        assert_eq!(deal(Rules::FREECELL, number).to_string().lines().next(), Some(first_column));
    }
}

#[test]
fn eight_off_deals_its_last_four_cards_to_every_other_cell() {
    let position = deal(Rules::usual(Variant::EightOff), 1);
    assert!(position.to_string().contains("Freecells: 6S - 9C - 2H - 6H -"), "{position}");
    assert!(position.columns().all(|column| position.pile(column).len() == 6));
}

/// As the pysol-cards package deals them.
#[test]
fn seahaven_and_forecell_are_dealt_as_published() {
    for (variant, cells, first_column) in [
        (Variant::Seahaven, "Freecells: - 2H 6H -", "JD 9S JS 4D 6D"),
        (Variant::ForeCell, "Freecells: 6S 9C 2H 6H", "JD KD 2S 4C 3S 6D"),
    ] {
        let dealt = deal(Rules::usual(variant), 1).to_string();
        let lines = Vec::from_iter(dealt.lines().map(|line| line.trim_start_matches(": ")));
        assert!(lines.contains(&cells) && lines.contains(&first_column), "{dealt}");
        assert!(Rules::new(variant, Some(5), None).is_err());
    }
}

#[test]
fn forecell_builds_by_colour_and_takes_only_kings_into_an_empty_column() {
    let position = board(
        "variant=forecell\nFoundations: C-T D-T H-T S-T\n: JC KC\n: JD QD\n: JH KD\n: JS KH KS QS QC QH",
    );
    let is_legal = |typed: &str| position.resolve(typed.parse().unwrap()).is_ok();
    assert_eq!(["21", "23", "15", "25"].map(is_legal), [true, false, true, false]);
}

#[test]
fn autoplay_takes_only_cards_that_nothing_could_need() {
    let cards = "columns=8\nFoundations: C-9 D-J H-J S-J\n: KC TC KD QD\n: KH QH JC\n: KS QS QC";
    let homecomings = |header: &str| {
        let mut position = board(&format!("{header}\n{cards}"));
        let mv = position.resolve("3a".parse().unwrap()).unwrap();
        Vec::from_iter(position.play(mv).iter().map(|home| home.card.to_string()))
    };
    assert_eq!(homecomings(""), ["Q♠"], "Q♦ must wait, for J♣ could need it");
    assert_eq!(homecomings("variant=bakers").len(), 10, "by suit, whatever can go does");
}

#[test]
fn a_refusal_gives_the_facts() {
    let position = after_typing(&deal(Rules::FREECELL, 1), "1a");
    let why = |typed: &str| position.resolve(typed.parse().unwrap()).unwrap_err().to_string();
    assert_eq!(why("2a"), "cell a already holds 6♠");
    assert_eq!(why("b1"), "b is empty");
    assert_eq!(why("3f"), "2♥ cannot go home before A♥");
    assert_eq!(why("74"), "8♣ does not fit on 6♥");
    assert_eq!(why("19"), "this game has no place 9");
    assert_eq!(why("f1"), IllegalMove::FromFoundation.to_string());
}

#[test]
fn a_tap_prefers_home_then_a_card_then_an_empty_column_then_a_cell() {
    let position = board(
        "columns=8\nFoundations: C-8 D-9 H-8 S-8\n: 9H KC JH TD\n: 9C JC\n: 9S JS\n: TC TH TS JD QC QD QH QS KD KH KS",
    );
    let moves = |column| {
        Vec::from_iter(position.moves_from(Place::Column(column)).iter().map(ToString::to_string))
    };
    assert_eq!(moves(0), ["1f", "12", "13", "15v1", "1a"]);
}

fn after_typing(start: &Position, text: &str) -> Position {
    after(start, &freecell_bot::rules::Line::read(start, text).unwrap().moves)
}

/// Whether `count` cards in sequence can get from one pile to another, a card at a time, through
/// free cells and spare columns. This is a plain search, which knows no formula.
fn single_moves_suffice(count: u8, cells: usize, spare_columns: usize) -> bool {
    let start =
        [vec![(0..count).rev().collect::<Vec<_>>()], vec![Vec::new(); 1 + spare_columns + cells]]
            .concat();
    let (mut seen, mut open, columns) =
        (HashSet::from([start.clone()]), vec![start], 2 + spare_columns);
    while let Some(piles) = open.pop() {
        if piles[1].len() == usize::from(count) {
            return true;
        }
        for (from, to) in
            (0..piles.len()).flat_map(|from| (0..piles.len()).map(move |to| (from, to)))
        {
            let Some(&card) = piles[from].last() else { continue };
            let fits = match piles[to].last() {
                Some(&onto) => to < columns && onto == card + 1,
                None => to > 1 || card == count - 1,
            };
            if fits {
                let mut next = piles.clone();
                next[from].pop();
                next[to].push(card);
                next[2..columns].sort();
                next[columns..].sort();
                if seen.insert(next.clone()) {
                    open.push(next);
                }
            }
        }
    }
    false
}

#[test]
fn a_run_is_legal_exactly_when_single_moves_could_make_it() {
    let sequence = ["QH", "JS", "TH", "9S", "8H", "7S", "6H", "5S", "4H", "3S", "2H"];
    let everything_else = "AC 2C 3C 4C 5C 6C 7C 8C 9C TC JC QC KC AD 2D 3D 4D 5D 6D 7D 8D 9D TD JD QD KD \
                           AH 3H 5H 7H 9H JH KH AS 2S 4S 6S 8S TS QS";
    for (cells, spare, count, onto_card) in (0..4).flat_map(|cells| {
        (0..3).flat_map(move |spare| {
            (1..=11).flat_map(move |count| [true, false].map(|onto| (cells, spare, count, onto)))
        })
    }) {
        let (run, unused) = sequence.split_at(count);
        let (target, buried) = if onto_card { ("KS", "") } else { ("", "KS") };
        let position = board(&format!(
            "cells={cells} columns={}\n: {}\n: {target}\n: {everything_else}\n: {buried} {} \n",
            4 + spare,
            run.join(" "),
            unused.join(" "),
        ));
        let empty =
            position.columns().skip(2).filter(|&column| position.pile(column).is_empty()).count();
        let typed =
            Notation { from: Place::Column(0), to: Place::Column(1), count: Some(count as u8) };
        let expected = single_moves_suffice(count as u8, cells, empty);
        assert_eq!(position.resolve(typed).is_ok(), expected, "{count} cards in {position:?}");
    }
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn every_card_is_always_in_exactly_one_place((rules, number, moves) in games()) {
        let mut position = Position::deal(rules, number);
        for mv in moves {
            position.play(mv);
            let tops = Suit::ALL.into_iter().filter_map(|suit| position.foundation(suit));
            let home = tops.flat_map(|top| (1..=top.rank()).filter_map(move |rank| Card::new(rank, top.suit())));
            let in_play = position.columns().chain(position.cells()).flat_map(|place| position.pile(place).to_vec());
            let mut cards = Vec::from_iter(home.chain(in_play));
            cards.sort();
            prop_assert_eq!(cards, Vec::from_iter(Card::deck()));
        }
    }
}
