//! Files as text.

use std::io::{self, BufRead, BufReader, Read};

use encoding_rs_io::DecodeReaderBytesBuilder;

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

pub fn read_whole(mut source: impl Read) -> io::Result<String> {
    let mut bytes = Vec::new();
    source.read_to_end(&mut bytes)?;
    Ok(decode(&bytes))
}

/// Decodes a line at a time. Each keeps its line end.
pub fn lines(source: impl Read) -> impl Iterator<Item = io::Result<String>> {
    let mut builder = DecodeReaderBytesBuilder::new();
    let decoded = builder.encoding(Some(encoding_rs::UTF_8)).bom_override(true).build(source);
    let mut reader = BufReader::new(decoded);
    std::iter::from_fn(move || {
        let mut line = String::new();
        reader.read_line(&mut line).map(|bytes| (bytes > 0).then_some(line)).transpose()
    })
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
        lines(bytes).map(Result::unwrap).collect()
    }
}
