//! Text files as editors and shells really save them.

use std::io::{self, Read};

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

/// The most that a settings, board or uploaded file may hold.
pub const FILE_LIMIT: u64 = 1 << 20;

/// The text, whether it is UTF-8, UTF-16 or Windows' Western code page, with or without a mark.
pub fn decode(bytes: &[u8]) -> String {
    let zeros_at =
        |parity| bytes.iter().skip(parity).step_by(2).take(64).filter(|&&b| b == 0).count();
    let half = bytes.len().min(128) / 4;
    let encoding = match Encoding::for_bom(bytes) {
        Some((marked, _)) => marked,
        None if zeros_at(1) > half => UTF_16LE,
        None if zeros_at(0) > half => UTF_16BE,
        None if str::from_utf8(bytes).is_ok() => UTF_8,
        None => WINDOWS_1252,
    };
    encoding.decode_with_bom_removal(bytes).0.into_owned()
}

pub fn read_whole(mut source: impl Read) -> io::Result<String> {
    let mut bytes = Vec::new();
    source.read_to_end(&mut bytes)?;
    Ok(decode(&bytes))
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
    fn every_common_encoding_reads_alike() {
        let text = "# Caffè\n3a 32\n";
        let little: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
        let big: Vec<u8> = text.encode_utf16().flat_map(u16::to_be_bytes).collect();
        for saved in [
            text.as_bytes().to_vec(),
            [b"\xef\xbb\xbf", text.as_bytes()].concat(),
            [&b"\xff\xfe"[..], &little].concat(),
            [&b"\xfe\xff"[..], &big].concat(),
            little,
            big,
            b"# Caff\xe8\n3a 32\n".to_vec(),
        ] {
            assert_eq!(decode(&saved), text);
        }
    }
}
