//! Decodes a photo and writes it anew, so that nothing but its pixels is kept: not where it was taken, nor by whom.

use std::io::Cursor;

use image::codecs::jpeg::JpegEncoder;
use image::codecs::png::PngEncoder;
use image::{DynamicImage, ImageDecoder, ImageError, ImageFormat, ImageReader, imageops};

use super::{Picture, Unusable};
use crate::room::limits;

const JPEG_QUALITY: u8 = 85;

impl Picture {
    /// Goes by what the bytes are, whatever the file is called.
    pub(crate) fn prepare(bytes: &[u8]) -> Result<Self, Unusable> {
        let is_svg = str::from_utf8(bytes).is_ok_and(|text| {
            text.trim_start_matches('\u{FEFF}').trim_start().starts_with('<') && text.contains("<svg")
        });
        if bytes.len() > if is_svg { limits::SVG_BYTES } else { limits::PICTURE_BYTES } {
            return Err(Unusable::TooBig);
        }
        if is_svg {
            return Ok(Self { media_type: "image/svg+xml", bytes: bytes.to_vec() });
        }
        let format = image::guess_format(bytes)?;
        let mut decoder = ImageReader::with_format(Cursor::new(bytes), format).into_decoder()?;
        let (width, height) = decoder.dimensions();
        if u64::from(width) * u64::from(height) > limits::PICTURE_PIXELS {
            return Err(Unusable::TooBig);
        }
        let (orientation, has_alpha) = (decoder.orientation()?, decoder.color_type().has_alpha());
        let mut pixels = DynamicImage::from_decoder(decoder)?.into_rgba8();
        let longest = width.max(height);
        if longest > limits::PICTURE_SIDE {
            let scaled =
                |side: u32| (u64::from(side) * u64::from(limits::PICTURE_SIDE) / u64::from(longest)).max(1) as u32;
            pixels = imageops::thumbnail(&pixels, scaled(width), scaled(height));
        }
        let (mut upright, mut bytes) = (DynamicImage::ImageRgba8(pixels), Vec::new());
        upright.apply_orientation(orientation);
        // JPEG would smudge a diagram's lines.
        if has_alpha || format == ImageFormat::Png {
            upright.into_rgba8().write_with_encoder(PngEncoder::new(&mut bytes))?;
            return Ok(Self { media_type: "image/png", bytes });
        }
        upright.into_rgb8().write_with_encoder(JpegEncoder::new_with_quality(&mut bytes, JPEG_QUALITY))?;
        Ok(Self { media_type: "image/jpeg", bytes })
    }
}

impl From<ImageError> for Unusable {
    fn from(error: ImageError) -> Self {
        if matches!(error, ImageError::Limits(_)) { Self::TooBig } else { Self::NotAPicture }
    }
}
