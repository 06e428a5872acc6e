//! From an uploaded picture to the files that pages use. Only pixels are carried over, so no
//! camera's position or other metadata is published.

use std::io::Cursor;

use image::codecs::jpeg::JpegEncoder;
use image::codecs::png::PngEncoder;
use image::imageops::FilterType;
use image::{DynamicImage, ImageDecoder, ImageReader, ImageResult, Limits, Rgb, RgbImage};

const WIDTHS: [u32; 3] = [480, 960, 1600];
/// Three times the room that the header gives it, for sharp screens.
const LOGO_BOX: (u32, u32) = (384, 108);
/// Enough for the largest stored width of a portrait photo.
const WORKING_SIDE: u32 = 3200;
const JPEG_QUALITY: u8 = 80;
const MOST_PIXELS_A_SIDE: u32 = 20_000;
/// A 64-megapixel photo fits.
const MOST_DECODED_BYTES: u64 = 256 << 20;

pub struct File {
    pub width: i32,
    pub height: i32,
    pub content_type: &'static str,
    pub bytes: Vec<u8>,
}

/// Smallest first.
pub fn photo(upload: &[u8]) -> ImageResult<Vec<File>> {
    let picture = on_white(decode(upload)?);
    let mut widths = WIDTHS.map(|width| width.min(picture.width())).to_vec();
    widths.dedup();
    let file = |width| {
        let (sized, mut bytes) = (within(&picture, (width, WORKING_SIDE)), Vec::new());
        sized.write_with_encoder(JpegEncoder::new_with_quality(&mut bytes, JPEG_QUALITY))?;
        Ok(File::new(&sized, "image/jpeg", bytes))
    };
    widths.into_iter().map(file).collect()
}

/// One file, which keeps its transparency.
pub fn logo(upload: &[u8]) -> ImageResult<Vec<File>> {
    let (sized, mut bytes) = (within(&decode(upload)?.into_rgba8().into(), LOGO_BOX), Vec::new());
    sized.write_with_encoder(PngEncoder::new(&mut bytes))?;
    Ok(vec![File::new(&sized, "image/png", bytes)])
}

impl File {
    fn new(picture: &DynamicImage, content_type: &'static str, bytes: Vec<u8>) -> Self {
        Self { width: picture.width() as i32, height: picture.height() as i32, content_type, bytes }
    }
}

/// Upright, and no larger than later steps need.
fn decode(upload: &[u8]) -> ImageResult<DynamicImage> {
    let mut limits = Limits::default();
    (limits.max_image_width, limits.max_image_height) =
        (Some(MOST_PIXELS_A_SIDE), Some(MOST_PIXELS_A_SIDE));
    limits.max_alloc = Some(MOST_DECODED_BYTES);
    let mut reader = ImageReader::new(Cursor::new(upload)).with_guessed_format()?;
    reader.limits(limits.clone());
    let mut decoder = reader.into_decoder()?;
    // `from_decoder` allocates the pixels without asking the limits.
    limits.reserve(decoder.total_bytes())?;
    let orientation = decoder.orientation()?;
    let mut picture = DynamicImage::from_decoder(decoder)?;
    if picture.width().max(picture.height()) > WORKING_SIDE {
        picture = picture.thumbnail(WORKING_SIDE, WORKING_SIDE);
    }
    picture.apply_orientation(orientation);
    Ok(picture)
}

/// JPEG has no transparency, and what is under a clear pixel is usually black.
fn on_white(picture: DynamicImage) -> DynamicImage {
    if !picture.color().has_alpha() {
        return picture.into_rgb8().into();
    }
    let clear = picture.into_rgba8();
    let blended = RgbImage::from_fn(clear.width(), clear.height(), |x, y| {
        let [red, green, blue, alpha] = clear.get_pixel(x, y).0.map(u32::from);
        Rgb([red, green, blue].map(|channel| (255 - (255 - channel) * alpha / 255) as u8))
    });
    blended.into()
}

/// Never enlarged.
fn within(picture: &DynamicImage, (width, height): (u32, u32)) -> DynamicImage {
    picture.resize(width.min(picture.width()), height.min(picture.height()), FilterType::CatmullRom)
}

#[cfg(test)]
mod tests {
    use image::{ImageEncoder, ImageError, ImageFormat, RgbaImage};

    use super::*;

    fn saved_as(format: ImageFormat, picture: impl Into<DynamicImage>) -> Vec<u8> {
        let mut bytes = Cursor::new(Vec::new());
        picture.into().write_to(&mut bytes, format).unwrap();
        bytes.into_inner()
    }

    fn shapes(files: ImageResult<Vec<File>>) -> Vec<(i32, i32)> {
        files.unwrap().iter().map(|file| (file.width, file.height)).collect()
    }

    fn first_pixel(file: &File) -> [u8; 4] {
        image::load_from_memory(&file.bytes).unwrap().into_rgba8().get_pixel(0, 0).0
    }

    #[test]
    fn every_format_is_shrunk_and_none_is_enlarged() {
        for format in [ImageFormat::Jpeg, ImageFormat::Png, ImageFormat::WebP] {
            let sized =
                |width, height| shapes(photo(&saved_as(format, RgbImage::new(width, height))));
            assert_eq!(sized(4000, 20), [(480, 2), (960, 5), (1600, 8)]);
            assert_eq!(sized(600, 20), [(480, 16), (600, 20)]);
            assert_eq!(sized(1, 4000), [(1, 3200)]);
        }
    }

    #[test]
    fn a_photo_taken_sideways_is_stood_up_and_loses_its_exif() {
        let turn_clockwise =
            b"MM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0\x06\0\0\0\0\0\0where it was taken";
        let (mut upload, white_left) =
            (Vec::new(), RgbImage::from_fn(64, 32, |x, _| Rgb([if x < 32 { 255 } else { 0 }; 3])));
        let mut encoder = JpegEncoder::new(&mut upload);
        encoder.set_exif_metadata(turn_clockwise.to_vec()).unwrap();
        white_left.write_with_encoder(encoder).unwrap();

        let file = photo(&upload).unwrap().remove(0);
        assert_eq!((file.width, file.height, first_pixel(&file)), (32, 64, [255; 4]));
        let tells_place =
            |bytes: &[u8]| String::from_utf8_lossy(bytes).contains("where it was taken");
        assert!(tells_place(&upload) && !tells_place(&file.bytes));
    }

    #[test]
    fn a_logo_stays_clear_where_a_photo_turns_white() {
        let clear = saved_as(ImageFormat::Png, RgbaImage::new(768, 20));
        assert_eq!(shapes(logo(&clear)), [(384, 10)]);
        assert_eq!(first_pixel(&logo(&clear).unwrap()[0])[3], 0);
        assert_eq!(first_pixel(&photo(&clear).unwrap()[0]), [255; 4]);
    }

    #[test]
    fn a_picture_too_large_for_memory_is_refused_by_its_header() {
        let mut upload = saved_as(ImageFormat::Jpeg, RgbImage::new(8, 8));
        let frame = upload.windows(2).position(|marker| marker == [0xff, 0xc0]).unwrap();
        upload[frame + 5..frame + 9].copy_from_slice(&[15_000u16.to_be_bytes(); 2].concat());
        assert!(matches!(photo(&upload), Err(ImageError::Limits(_))));
    }
}
