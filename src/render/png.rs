//! A canvas as an indexed PNG file.

use png::{BitDepth, ColorType, Encoder, EncodingError, chunk};

use super::canvas::Canvas;
use super::deflate;
use super::palette::Theme;

impl Canvas {
    pub fn to_png(&self, theme: Theme) -> Vec<u8> {
        self.write_png(theme).expect("a canvas is never empty, and memory takes any write")
    }

    fn write_png(&self, theme: Theme) -> Result<Vec<u8>, EncodingError> {
        let pixels = deflate::rows(&self.pixels, self.width as usize);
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
}
