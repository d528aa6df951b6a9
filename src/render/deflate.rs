//! Compresses a picture's rows for PNG (RFC 1950 and 1951).
//!
//! Nearly every pixel of a board repeats the one above it, so after PNG's "up" filter a row is a
//! few bytes between long runs of zeros. Finding only those runs, with a Huffman code made for the
//! picture, is far quicker than a general compressor and smaller than the quick ones; the `parts`
//! benchmark compares them.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::hint::select_unpredictable;

use wide::u8x16;

const FILTER_UP: u8 = 2;
const END_OF_BLOCK: usize = 256;
const SYMBOLS: usize = 286;
const LONGEST_CODE: u8 = 15;
const LONGEST_REPEAT: usize = 258;
/// How many bytes are searched for runs at once.
const BLOCK: usize = 64;

/// A byte, or this plus the number of times that the byte before is repeated.
const REPEAT: usize = 256;
/// Room for every token, as a power of two so that masking spares the bounds check.
const TOKENS: usize = 1024;

/// The zlib stream of these rows.
pub fn rows(pixels: &[u8], width: usize) -> Vec<u8> {
    let mut checksum = simd_adler32::Adler32::new();
    let mut tokens = Vec::with_capacity(pixels.len() / 8);
    // Whole blocks, so that the last needs no care.
    let mut filtered = vec![FILTER_UP; 1 + width.next_multiple_of(BLOCK)];
    let (mut of_row, mut above) = (vec![0; width + 4], &vec![0; width][..]);
    for row in pixels.chunks_exact(width) {
        for ((byte, pixel), upper) in filtered[1..].iter_mut().zip(row).zip(above) {
            *byte = pixel.wrapping_sub(*upper);
        }
        let last = filtered[width];
        filtered[width..].fill(last);
        checksum.write(&filtered[..=width]);
        let count = tokenize(&filtered, 1 + width, &mut of_row);
        tokens.extend_from_slice(&of_row[..count]);
        above = row;
    }

    let mut bits = Bits::with_room_for(tokens.len());
    bits.put(0x0178, 16);
    write_block(&tokens, &mut bits);
    let mut stream = bits.finish();
    stream.extend(checksum.finish().to_be_bytes());
    stream
}

/// A bit for each byte, set where it differs from the byte before.
fn changes(bytes: &[u8; BLOCK], before: &[u8; BLOCK]) -> u64 {
    let pairs = bytes.as_chunks().0.iter().zip(before.as_chunks().0);
    let same = pairs.map(|(&bytes, &before)| u8x16::from(bytes).simd_eq(u8x16::from(before)));
    !same.rev().fold(0, |mask, same| mask << 16 | u64::from(same.to_bitmask()))
}

/// Writes the tokens of a padded row of this length, and says how many there are.
fn tokenize(row: &[u8], length: usize, tokens: &mut [u16]) -> usize {
    let (mut start, mut count) = (0, 0);
    let mut run_until = |end: usize| {
        let (byte, mut repeats) = (u16::from(row[start]), end - start - 1);
        while repeats > LONGEST_REPEAT {
            tokens[count..][..2].copy_from_slice(&[byte, (REPEAT + LONGEST_REPEAT) as u16]);
            count += 2;
            repeats -= LONGEST_REPEAT + 1;
        }
        // Three are written and perhaps fewer kept, because a branch here is seldom predicted.
        let short = repeats < 3;
        let second = select_unpredictable(short, byte, (REPEAT + repeats) as u16);
        tokens[count..count + 3].copy_from_slice(&[byte, second, byte]);
        count += select_unpredictable(short, 1 + repeats, 2);
        start = end;
    };
    let blocks = row[1..].as_chunks().0.iter().zip(row.as_chunks().0);
    for (block, (bytes, before)) in blocks.enumerate() {
        let mut changed = changes(bytes, before);
        while changed != 0 {
            run_until(block * BLOCK + 1 + changed.trailing_zeros() as usize);
            changed &= changed - 1;
        }
    }
    run_until(length);
    count
}

/// A token's symbol, and the extra bits after it with their number.
fn symbol(token: usize) -> (usize, u64, u32) {
    match token.checked_sub(REPEAT + 3) {
        None => (token, 0, 0),
        Some(255) => (285, 0, 1),
        Some(length) => {
            let extra = (length | 4).ilog2() - 2;
            let symbol = 257 + 4 * extra as usize + (length >> extra);
            // One bit more: the only distance, 1, has the code 0.
            (symbol, (length & ((1 << extra) - 1)) as u64, extra + 1)
        }
    }
}

fn write_block(tokens: &[u16], bits: &mut Bits) {
    let mut uses = [[0u32; TOKENS]; 2];
    // Two tallies, so that a count does not wait for the one just before it.
    for (at, &token) in tokens.iter().enumerate() {
        uses[at % 2][usize::from(token) % TOKENS] += 1;
    }
    let mut counts = [0; SYMBOLS];
    counts[END_OF_BLOCK] = 1;
    for token in 0..=REPEAT + LONGEST_REPEAT {
        counts[symbol(token).0] += uses[0][token] + uses[1][token];
    }
    let lengths = code_lengths(counts);
    let codes = canonical_codes(&lengths);

    // The last block, with its own code: 286 symbols, 2 distances, 19 code-length codes.
    bits.put(0b101 | 29 << 3 | 1 << 8 | 15 << 13, 17);
    // The lengths 0 to 15 take four bits each, and the three codes for repeats are not used.
    (0..19).for_each(|at| bits.put(if at < 3 { 0 } else { 4 }, 3));
    for &length in lengths.iter().chain(&[1, 1]) {
        bits.put(u64::from(length.reverse_bits() >> 4), 4);
    }

    let mut encoded = [(0, 0); TOKENS];
    for (token, entry) in encoded.iter_mut().enumerate().take(REPEAT + LONGEST_REPEAT + 1) {
        let (symbol, extra, extra_bits) = symbol(token);
        let length = u32::from(lengths[symbol]);
        *entry = ((codes[symbol] | extra << length) as u32, length + extra_bits);
    }
    let (pairs, last) = tokens.as_chunks::<2>();
    let encode = |token: u16| encoded[usize::from(token) % TOKENS];
    for pair in pairs {
        let [(first, length), (second, more)] = pair.map(encode);
        bits.put(u64::from(first) | u64::from(second) << length, length + more);
    }
    for (code, length) in last.iter().copied().map(encode) {
        bits.put(code.into(), length);
    }
    bits.put(codes[END_OF_BLOCK], lengths[END_OF_BLOCK].into());
}

/// Huffman's algorithm. While a code comes out too long, the counts are evened out.
fn code_lengths(mut counts: [u32; SYMBOLS]) -> [u8; SYMBOLS] {
    loop {
        let used = (0..SYMBOLS).filter(|&symbol| counts[symbol] > 0);
        let mut trees: BinaryHeap<_> =
            used.map(|symbol| Reverse((counts[symbol], symbol))).collect();
        let mut parents = vec![None; SYMBOLS];
        while let (Some(Reverse(one)), Some(Reverse(other))) = (trees.pop(), trees.pop()) {
            let joined = parents.len();
            parents.push(None);
            (parents[one.1], parents[other.1]) = (Some(joined), Some(joined));
            trees.push(Reverse((one.0 + other.0, joined)));
        }
        let mut depths = vec![0u8; parents.len()];
        for node in (0..parents.len()).rev() {
            depths[node] = parents[node].map_or(0, |parent| depths[parent] + 1);
        }
        if depths.iter().all(|&depth| depth <= LONGEST_CODE) {
            return std::array::from_fn(|symbol| depths[symbol]);
        }
        counts = counts.map(|count| count.div_ceil(4));
    }
}

/// The codes with their bits reversed, as they are sent.
fn canonical_codes(lengths: &[u8; SYMBOLS]) -> [u64; SYMBOLS] {
    let (mut codes, mut next) = ([0; SYMBOLS], 0u64);
    for length in 1..=LONGEST_CODE {
        for symbol in (0..SYMBOLS).filter(|&symbol| lengths[symbol] == length) {
            codes[symbol] = next.reverse_bits() >> (64 - length);
            next += 1;
        }
        next <<= 1;
    }
    codes
}

/// Bits, written from the low end of each byte.
struct Bits {
    bytes: Vec<u8>,
    whole: usize,
    pending: u64,
    pending_bits: u32,
}

impl Bits {
    fn with_room_for(tokens: usize) -> Self {
        Self { bytes: vec![0; 3 * tokens + 256], whole: 0, pending: 0, pending_bits: 0 }
    }

    /// Takes up to 56 bits at a time.
    fn put(&mut self, value: u64, bits: u32) {
        self.pending |= value << self.pending_bits;
        self.pending_bits += bits;
        self.bytes[self.whole..][..8].copy_from_slice(&self.pending.to_le_bytes());
        self.whole += self.pending_bits as usize / 8;
        self.pending >>= self.pending_bits & !7;
        self.pending_bits %= 8;
    }

    fn finish(mut self) -> Vec<u8> {
        self.bytes.truncate(self.whole + usize::from(self.pending_bits > 0));
        self.bytes
    }
}
