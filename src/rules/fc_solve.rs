//! The output of `fc-solve -m -snx`, which has its own labels and no automatic moves.

use super::notation::without_count;
use super::spelling::{fold, words};
use super::{Move, Notation, Place, Position};

const CELL_LABELS: &str = "abcdefgklm";
/// What it prints around the moves, numbers apart.
const CHATTER: &str = "this game is solveable total number of states checked scan generated";

/// The line without the moves that autoplay makes anyway, if fc-solve's reading of it wins.
pub(super) fn winning_line(start: &Position, text: &str) -> Option<Vec<Move>> {
    let (mut theirs, mut ours, mut line) = (start.clone(), start.clone(), Vec::new());
    for mut typed in read(&fold(text))? {
        if theirs.is_won() {
            break;
        }
        if theirs.pile(typed.to).is_empty() {
            typed.count = typed.count.or(Some(1));
        }
        let mv = theirs.resolve(typed).ok()?;
        let moving = theirs.pile(mv.from()).iter().rev().take(mv.count().into());
        let in_play = moving.filter(|&&card| !ours.is_home(card)).count() as u8;
        theirs.play_alone(mv);
        if in_play > 0 {
            let mv = ours.resolve(Notation { count: Some(in_play), ..typed }).ok()?;
            ours.play(mv);
            line.push(mv);
        }
    }
    theirs.is_won().then_some(line)
}

fn read(text: &str) -> Option<Vec<Notation>> {
    let is_banner = |word: &&str| word.chars().all(|c| c == '-' || c == '=');
    let is_chatter = |word: &str| CHATTER.split(' ').any(|known| known == word);
    let mut words = words(text).filter(|word| !is_banner(word)).peekable();
    let moves = std::iter::from_fn(|| words.next_if(|word| !is_chatter(word)));
    let moves = moves.map(notation).collect();
    words.all(|word| is_chatter(word) || word.parse::<u64>().is_ok()).then_some(moves)?
}

pub(super) fn notation(word: &str) -> Option<Notation> {
    let (places, count) = without_count(word)?;
    let (from, to) = places.split_at_checked(if places.starts_with("10") { 2 } else { 1 })?;
    Some(Notation { from: place(from)?, to: place(to)?, count })
}

fn place(label: &str) -> Option<Place> {
    match label.as_bytes() {
        b"h" => Some(Place::Foundation),
        b"10" => Some(Place::Column(9)),
        [digit @ b'1'..=b'9'] => Some(Place::Column(digit - b'1')),
        [_] => CELL_LABELS.find(label).map(|index| Place::Cell(index as u8)),
        _ => None,
    }
}
