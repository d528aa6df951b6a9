//! A canvas as an indexed PNG file.

use png::{BitDepth, ColorType, Encoder, EncodingError, chunk};
use zlib_rs::{Deflate, DeflateConfig, DeflateFlush, Status, Strategy};

use super::canvas::Canvas;
use super::palette::Theme;

/// PNG's filter that stores each pixel as its difference from the one above.
const FILTER_UP: u8 = 2;
/// So many rows are compressed at a time, which keeps them in the processor's cache. With the
/// whole picture in one call, a tap takes about a fifth longer.
const BAND: usize = 32;

impl Canvas {
    pub fn to_png(&self, theme: Theme) -> Vec<u8> {
        self.write_png(theme).expect("a canvas is never empty, and memory takes any write")
    }

    fn write_png(&self, theme: Theme) -> Result<Vec<u8>, EncodingError> {
        let pixels = self.compressed_rows();
        let mut file = Vec::with_capacity(pixels.len() + 1024);
        let mut encoder = Encoder::new(&mut file, self.width as u32, self.height as u32);
        encoder.set_color(ColorType::Indexed);
        encoder.set_depth(BitDepth::Eight);
        encoder.set_palette(theme.palette());
        let mut writer = encoder.write_header()?;
        writer.write_chunk(chunk::IDAT, &pixels)?;
        writer.finish()?;
        Ok(file)
    }

    /// Nearly every pixel repeats the one above it, so a filtered row is mostly runs of zeros.
    /// Looking only for runs is much quicker than a full search, and `png` has no setting for it.
    fn compressed_rows(&self) -> Vec<u8> {
        let width = self.width as usize;
        let config = DeflateConfig { strategy: Strategy::Rle, ..DeflateConfig::default() };
        let mut deflate = Deflate::new_with_config(config);
        let (mut filtered, mut compressed, mut room) = (Vec::new(), Vec::new(), [0; 4096]);
        let mut compress = |mut input: &[u8], flush| loop {
            let (read, written) = (deflate.total_in(), deflate.total_out());
            let status =
                deflate.compress(input, &mut room, flush).expect("the stream is still open");
            input = &input[(deflate.total_in() - read) as usize..];
            compressed.extend_from_slice(&room[..(deflate.total_out() - written) as usize]);
            if status == Status::StreamEnd || input.is_empty() && flush == DeflateFlush::NoFlush {
                break;
            }
        };
        let mut above = &vec![0; width][..];
        for band in self.pixels.chunks(BAND * width) {
            filtered.clear();
            for row in band.chunks_exact(width) {
                filtered.push(FILTER_UP);
                filtered
                    .extend(row.iter().zip(above).map(|(pixel, upper)| pixel.wrapping_sub(*upper)));
                above = row;
            }
            compress(&filtered, DeflateFlush::NoFlush);
        }
        compress(&[], DeflateFlush::Finish);
        compressed
    }
}
