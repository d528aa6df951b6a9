//! One leaderboard in order, cut into pages, so that its top and any one rank are each a read or two.

use serde::{Deserialize, Serialize};

use super::{PlayerId, SortKey};

/// A page that outgrows this is split.
const LONGEST_PAGE: usize = 256;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Rung(pub SortKey, pub PlayerId);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PageEntry {
    pub number: u32,
    pub length: usize,
    first: Rung,
}

/// The pages of a ladder, best first.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Contents {
    pub pages: Vec<PageEntry>,
    last_number: u32,
}

impl Contents {
    pub fn players(&self) -> usize {
        self.pages.iter().map(|page| page.length).sum()
    }

    /// The number of the page that a rung is on, or belongs on. Nothing if there is no page yet.
    pub fn page_for(&self, rung: Rung) -> Option<u32> {
        let after = self.pages.partition_point(|page| page.first <= rung);
        self.pages.get(after.saturating_sub(1)).map(|page| page.number)
    }

    /// The last page with anyone who is ahead of this result, and how many are on earlier pages.
    pub fn last_page_ahead_of(&self, key: SortKey) -> Option<(PageEntry, usize)> {
        let ahead = &self.pages[..self.pages.partition_point(|page| page.first.0 < key)];
        let (&last, earlier) = ahead.split_last()?;
        Some((last, earlier.iter().map(|page| page.length).sum()))
    }

    /// Gives a page, or the empty ladder, these sorted rungs. Returns the pages to write for that:
    /// none if it is now empty, and several if it is too long. Each has a new number.
    pub fn rewrite<'a>(&mut self, page: Option<u32>, rungs: &'a [Rung]) -> Vec<(u32, &'a [Rung])> {
        let length = rungs.len().div_ceil(rungs.len().div_ceil(LONGEST_PAGE).max(1));
        let written = Vec::from_iter((self.last_number + 1..).zip(rungs.chunks(length.max(1))));
        self.last_number += written.len() as u32;

        let entries = written.iter().map(|&(number, rungs)| PageEntry {
            number,
            length: rungs.len(),
            first: rungs[0],
        });
        let index = self.pages.iter().position(|entry| Some(entry.number) == page);
        self.pages.splice(index.map_or(0..0, |index| index..index + 1), entries);
        written
    }
}
