//! Files as text.

use std::io::{self, BufRead, BufReader, Read};

use encoding_rs_io::{DecodeReaderBytes, DecodeReaderBytesBuilder};

/// The most that a settings, board or uploaded file may hold.
pub const FILE_LIMIT: u64 = 1 << 20;

pub const ADVICE: &str = "it has bytes that are not UTF-8; save the file as UTF-8";

/// UTF-8, or UTF-16 with its byte-order mark. A bad byte only matters where it must be read.
pub fn decode(bytes: &[u8]) -> String {
    encoding_rs::UTF_8.decode(bytes).0.into_owned()
}

/// Whether decoding met a bad byte in this text.
pub fn is_spoilt(text: &str) -> bool {
    text.contains(char::REPLACEMENT_CHARACTER)
}

/// Decodes a line at a time. Each keeps its line end, and one past the limit is an error.
pub struct Lines<R> {
    reader: BufReader<DecodeReaderBytes<R, Vec<u8>>>,
    limit: u64,
}

impl<R: Read> Lines<R> {
    pub fn new(source: R, limit: u64) -> Self {
        let mut builder = DecodeReaderBytesBuilder::new();
        let decoded = builder.encoding(Some(encoding_rs::UTF_8)).bom_override(true).build(source);
        Self { reader: BufReader::new(decoded), limit }
    }
}

impl<R: Read> Iterator for Lines<R> {
    type Item = io::Result<String>;

    fn next(&mut self) -> Option<Self::Item> {
        let mut line = Vec::new();
        match self.reader.by_ref().take(self.limit + 1).read_until(b'\n', &mut line) {
            Ok(0) => None,
            Ok(bytes) if bytes as u64 > self.limit => {
                let why = format!("a line is longer than the limit of {} MB", self.limit >> 20);
                Some(Err(io::Error::other(why)))
            }
            Ok(_) => Some(String::from_utf8(line).map_err(io::Error::other)),
            Err(error) => Some(Err(error)),
        }
    }
}

/// Reads and decodes, refusing more than [`FILE_LIMIT`] bytes.
pub fn read_limited(source: impl Read) -> io::Result<String> {
    let mut bytes = Vec::new();
    source.take(FILE_LIMIT + 1).read_to_end(&mut bytes)?;
    if bytes.len() as u64 > FILE_LIMIT {
        return Err(io::Error::other("it is larger than the limit of 1 MB"));
    }
    Ok(decode(&bytes))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn utf_8_and_marked_utf_16_read_alike() {
        let text = "# Caffè\n3a 32\n";
        let little: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
        let big: Vec<u8> = text.encode_utf16().flat_map(u16::to_be_bytes).collect();
        for saved in [
            text.as_bytes().to_vec(),
            [b"\xef\xbb\xbf", text.as_bytes()].concat(),
            [&b"\xff\xfe"[..], &little].concat(),
            [&b"\xfe\xff"[..], &big].concat(),
        ] {
            assert_eq!(decode(&saved), text);
            assert_eq!(all_lines(&saved), ["# Caffè\n", "3a 32\n"]);
        }
    }

    #[test]
    fn a_bad_byte_spoils_only_its_own_line() {
        assert_eq!(all_lines(b"Caff\xe8\r\n3a"), ["Caff\u{fffd}\r\n", "3a"]);
    }

    fn all_lines(bytes: &[u8]) -> Vec<String> {
        Lines::new(bytes, FILE_LIMIT).map(Result::unwrap).collect()
    }
}
