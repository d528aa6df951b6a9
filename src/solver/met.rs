//! Every position that a search has met, and the way to each.

use std::hint::black_box;
use std::mem::replace;

use super::key::Key;
use super::step::Step;

/// A node, its place in a queue, and up to four slots of the index.
pub(super) const BYTES_PER_POSITION: usize = size_of::<Node>() + 8 + 4 * 4;

const INDEX_BITS: u32 = 23;
const INDEX_MASK: u32 = (1 << INDEX_BITS) - 1;

pub(super) struct Node {
    pub key: Key,
    pub parent: u32,
    pub step: Step,
    pub moves: u16,
}

/// Keys are compared whole, so no position is mistaken for another.
pub(super) struct Met {
    pub nodes: Vec<Node>,
    /// Open addressing: a node's index plus one in the low bits, and some of its hash above.
    /// With hashbrown's table in its place, searches take at least a seventh longer.
    slots: Vec<u32>,
}

impl Met {
    pub fn starting_at(key: Key) -> Self {
        let mut met = Self { nodes: Vec::with_capacity(4096), slots: vec![0; 8192] };
        met.add(Node { key, parent: 0, step: Step::default(), moves: 0 });
        met
    }

    pub fn find(&self, key: Key) -> Option<u32> {
        self.vacancy(key).err()
    }

    /// Reads where these positions would be. With no branch between, the waits for memory overlap.
    pub fn warm_up(&self, keys: impl Iterator<Item = Key> + Clone) {
        let slots = keys.map(|key| self.slots[key.hash() as usize & (self.slots.len() - 1)]);
        black_box(slots.clone().fold(0, |all, slot| all ^ slot));
        let nodes = slots.map(|slot| &self.nodes[(slot & INDEX_MASK).saturating_sub(1) as usize]);
        black_box(nodes.fold(0, |all, node| all ^ node.moves));
    }

    /// Adds the node and returns its index, unless its position is already there.
    #[inline(always)]
    pub fn add(&mut self, node: Node) -> Option<u32> {
        if self.nodes.len() * 2 >= self.slots.len() {
            self.index_anew(self.slots.len() * 2);
        }
        let index = self.nodes.len() as u32;
        self.claim(node.key, index).then(|| {
            self.nodes.push(node);
            index
        })
    }

    /// Forgets all nodes but these and those on the way to them, and updates their indices.
    pub fn keep_only(&mut self, wanted: Vec<&mut u32>) {
        let mut is_kept = vec![false; self.nodes.len()];
        for mut index in wanted.iter().map(|index| **index as usize) {
            while !replace(&mut is_kept[index], true) {
                index = self.nodes[index].parent as usize;
            }
        }
        let (mut new_indices, mut kept) = (Vec::with_capacity(is_kept.len()), 0);
        self.nodes.retain(|_| {
            let stays = is_kept[new_indices.len()];
            new_indices.push(kept);
            kept += u32::from(stays);
            stays
        });
        for index in self.nodes.iter_mut().map(|node| &mut node.parent).chain(wanted) {
            *index = new_indices[*index as usize];
        }
        self.index_anew(self.slots.len());
    }

    #[cold]
    fn index_anew(&mut self, slots: usize) {
        self.slots = vec![0; slots];
        for index in 0..self.nodes.len() {
            self.claim(self.nodes[index].key, index as u32);
        }
    }

    #[inline(always)]
    fn claim(&mut self, key: Key, index: u32) -> bool {
        let Ok((at, tag)) = self.vacancy(key) else { return false };
        self.slots[at] = tag | (index + 1);
        true
    }

    /// The slot for a position and the tag that goes in it, or else the node that it already has.
    #[inline(always)]
    fn vacancy(&self, key: Key) -> Result<(usize, u32), u32> {
        let (hash, mask) = (key.hash(), self.slots.len() - 1);
        let tag = (hash >> 32) as u32 & !INDEX_MASK;
        let mut at = hash as usize & mask;
        loop {
            let slot = self.slots[at];
            if slot == 0 {
                return Ok((at, tag));
            }
            let index = (slot & INDEX_MASK) - 1;
            if slot & !INDEX_MASK == tag && self.nodes[index as usize].key == key {
                return Err(index);
            }
            at = (at + 1) & mask;
        }
    }

    pub fn steps_to(&self, mut index: u32) -> impl Iterator<Item = Step> {
        let mut steps = Vec::new();
        while index != 0 {
            let node = &self.nodes[index as usize];
            steps.push(node.step);
            index = node.parent;
        }
        steps.into_iter().rev()
    }
}
