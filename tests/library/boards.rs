//! Boards from elsewhere are read as they were meant, or the doubt is said.

use freecell_bot::rules::import::{Doubt, ForeignFormat, Import, ImportError};
use freecell_bot::rules::{Card, Line, Position, Rules, Suit, Variant};
use freecell_bot::solver::{Solver, Verdict};
use proptest::prelude::*;

use crate::chance::seeded;
use crate::{after, deal, games};

fn read(text: &str) -> Result<(Position, Vec<Doubt>), ImportError> {
    let [read] = <[_; 1]>::try_from(Import::read_all(text, Rules::FREECELL)).unwrap();
    read.map(|import| (import.record.start.position(), import.doubts))
}

fn letters(card: Card) -> String {
    let suit = ["C", "D", "H", "S"][card.suit() as usize];
    card.rank_name().replace("10", "T") + suit
}

fn written(cards: &[Card]) -> String {
    Vec::from_iter(cards.iter().copied().map(letters)).join(" ")
}

/// The lines above the columns of a plain board.
fn top(position: &Position) -> String {
    let plain = position.to_string();
    let count = plain.lines().count() - position.columns().count();
    plain.lines().take(count).map(|line| format!("{line}\n")).collect()
}

fn in_columns(position: &Position, label: impl Fn(usize) -> String) -> String {
    let line = |(number, column)| format!("{}{}\n", label(number), written(position.pile(column)));
    top(position) + &String::from_iter((1..).zip(position.columns()).map(line))
}

fn in_rows(position: &Position, gap: &str, between: &str, name: fn(Card) -> String) -> String {
    let piles = Vec::from_iter(position.columns().map(|column| position.pile(column)));
    let row = |depth| {
        let place = |pile: &&[Card]| pile.get(depth).map_or(gap.to_owned(), |&card| name(card));
        Vec::from_iter(piles.iter().map(place)).join(between).trim_end_matches(' ').to_owned()
            + "\n"
    };
    let depth = piles.iter().map(|pile| pile.len()).max().unwrap();
    top(position) + &String::from_iter((0..depth).map(row))
}

fn text_board(position: &Position, between: &str) -> String {
    let place = |place| {
        let cards = position.pile(place).iter().map(|card| format!(" {card}"));
        format!("{place}:{}", String::from_iter(cards))
    };
    let tops = Suit::ALL.into_iter().filter_map(|suit| position.foundation(suit));
    let home = format!("f:{}", String::from_iter(tops.map(|card| format!(" {card}"))));
    let top = Vec::from_iter(position.cells().map(place).chain([home])).join(" | ");
    Vec::from_iter([top].into_iter().chain(position.columns().map(place))).join(between)
}

/// Every position of a won game but the last few, with empty columns in all sorts of places.
fn whole_game(number: u64) -> Vec<Position> {
    let start = deal(Rules::FREECELL, number);
    let Verdict::Solved(line) = Solver::new().quick(&start) else { panic!("it can be won") };
    (0..line.len()).map(|moves| after(&start, &line[..moves])).collect()
}

#[test]
fn a_deal_is_read_in_every_layout_with_no_doubt() {
    for number in [617, 11982, 146_692, 186_216, 455_889, 495_505, 512_118, 517_776, 781_948] {
        let position = deal(Rules::FREECELL, number);
        let rows = in_rows(&position, "  ", " ", letters);
        let deck = Vec::from_iter(rows.split_whitespace());
        let wrapped =
            |cards| String::from_iter(deck.chunks(cards).map(|line| line.join(" ") + "\n"));
        for text in [
            format!("Game #{number}\n1  2  3  4  5  6  7  8\n{rows}"),
            rows.replace('\n', "\n\n"),
            String::from_iter((1..).zip(rows.lines()).map(|(n, row)| format!("{n}. {row}\n"))),
            in_rows(&position, "", " ", |card| card.to_string()),
            deck.join(", "),
            wrapped(1),
            wrapped(20),
            wrapped(12),
            in_columns(&position, |_| "cascade: ".into()),
            in_columns(&position, |number| format!("Column {number}: ")),
            in_columns(&position, |number| format!("Stack {}: ", number - 1)),
            in_columns(&position, |number| format!("{number}. ")),
            in_columns(&position, |_| "1. ".into()),
        ] {
            assert_eq!(read(&text), Ok((position.clone(), vec![])), "{text}");
        }
    }
}

#[test]
fn a_game_under_way_is_read_with_no_doubt_wherever_its_gaps_are_marked() {
    for position in (1..=10).flat_map(whole_game) {
        let status = "Ann · FreeCell #1 · 9 moves\nWent home: A♣ 2♣ 3♣ 4♣\n";
        for text in [
            text_board(&position, "\n"),
            format!("{status}```\n{}\n```", text_board(&position, " | ")),
            in_columns(&position, |number| format!("Column {number}: ")),
            in_columns(&position, |_| ": ".into()),
        ] {
            assert_eq!(read(&text), Ok((position.clone(), vec![])), "{text}");
        }
    }
}

#[test]
fn a_game_under_way_is_never_misread_in_silence() {
    let (mut right, mut all) = (0, 0);
    for position in (1..=40).flat_map(whole_game) {
        let bare = in_columns(&position, |_| String::new());
        for text in [
            in_rows(&position, "  ", " ", letters),
            in_rows(&position, "--", " ", letters),
            in_rows(&position, "", "\t", letters),
            in_rows(&position, "  ", " | ", letters),
            in_rows(&position, "   ", " ", |card| format!("{:>3}", card.to_string())),
            in_rows(&position, "   ", " ", |card| format!("{:<3}", card.to_string())),
            bare.replace('\n', "\n\n"),
            bare,
        ] {
            if let Ok((read, doubts)) = read(&text) {
                assert!(read == position || !doubts.is_empty(), "{text}{read:?}");
                right += usize::from(read == position);
            }
            all += 1;
        }
    }
    assert!(right * 100 > all * 95, "only {right} of {all} were read");
}

#[test]
fn what_stays_in_doubt_is_said() {
    let fresh = deal(Rules::FREECELL, 617);
    let four_columns = deal("columns=4".parse().unwrap(), 1).to_string().replace("columns=4", "");
    let eight_off = text_board(&deal(Rules::usual(Variant::EightOff), 1), "\n");
    let endgame = "Foundations: C-K D-K H-K S-9\nKS\nTS QS JS";
    for (text, doubt) in [
        (format!("FC: - -\n{fresh}"), Doubt::Cells { shown: 2, taken: 4 }),
        (four_columns, Doubt::CouldBeDealingOrder { columns: 4 }),
        (endgame.to_owned(), Doubt::EmptyColumns(6)),
        (eight_off, Doubt::Variant { taken: Variant::EightOff, other: Variant::FreeCell }),
        (
            fresh.to_string().replacen("JD\nAD", "JD AD\n", 1),
            Doubt::Unreachable { taken_as_rows: false },
        ),
    ] {
        assert_eq!(read(&text).unwrap().1, [doubt], "{text}");
    }
    assert_eq!(read(&format!("cells=2\nFC: - -\n{fresh}")).unwrap().1, []);
}

#[test]
fn rows_that_have_lost_their_spacing_are_refused_by_name() {
    let start = deal(Rules::FREECELL, 1);
    let moves = Line::read(&start, "3a 32 7b 3c 37 37 b7 8b 87 48").unwrap().moves;
    let rows = in_rows(&after(&start, &moves), "", " ", letters);
    let collapsed = rows.lines().map(|row| Vec::from_iter(row.split_whitespace()).join(" ") + "\n");
    assert_eq!(read(&String::from_iter(collapsed)), Err(ImportError::UnalignedRows));
}

#[test]
fn a_format_that_is_not_read_is_named() {
    let verbose =
        format!("{}\n====\nMove a card from stack 3 to freecell 0\n", deal(Rules::FREECELL, 1));
    let save = "<?xml version=\"1.0\"?>\n<kpat-game game-type=\"freecell\" deal-number=\"617\">";
    assert_eq!(read(&verbose), Err(ImportError::Foreign(ForeignFormat::VerboseFcSolve)));
    assert_eq!(read(save), Err(ImportError::Foreign(ForeignFormat::KPatience)));
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn a_board_of_any_shape_is_never_misread_in_silence((rules, number, moves) in games()) {
        let position = after(&Position::deal(rules, number), &moves);
        let shaped = format!("variant={} {rules}\n", rules.variant());
        prop_assert_eq!(read(&(shaped + &text_board(&position, "\n"))), Ok((position.clone(), vec![])));
        for text in [position.to_string(), in_rows(&position, "  ", " ", letters)] {
            if let Ok((read, doubts)) = read(&text) {
                prop_assert!(read == position || !doubts.is_empty(), "{}", text);
            }
        }
    }
}
