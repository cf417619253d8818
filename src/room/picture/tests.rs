use image::codecs::jpeg::JpegEncoder;
use image::{ImageEncoder, Rgb, RgbImage};

use super::bundle::{self, Unpackable};
use super::*;
use crate::room::testing::{faults, one_puzzle, sound};

/// A little-endian TIFF header whose one tag says "turn a quarter clockwise", and then a secret.
const EXIF: &[u8] = b"II*\0\x08\0\0\0\x01\0\x12\x01\x03\0\x01\0\0\0\x06\0\0\0\0\0\0\0my home address";

fn photo(width: u32, height: u32) -> Vec<u8> {
    let (mut bytes, pixels) =
        (Vec::new(), RgbImage::from_fn(width, height, |x, _| Rgb([if x < width / 2 { 0 } else { 255 }; 3])));
    let mut encoder = JpegEncoder::new(&mut bytes);
    encoder.set_exif_metadata(EXIF.to_vec()).unwrap();
    pixels.write_with_encoder(encoder).unwrap();
    bytes
}

fn illustrated(file: &str) -> String {
    one_puzzle(
        "n = { from = 1, to = 9 }",
        &format!("text = '-'\nlock.answer = '{{n}}'\npicture = {{ file = '{file}', alt = '{{n}} cats' }}"),
    )
}

#[test]
fn a_photo_comes_out_upright_small_and_without_its_metadata() {
    let has_secret = |bytes: &[u8]| bytes.windows(7).any(|part| part == b"my home");
    let (taken, picture) = (photo(3_200, 16), Picture::prepare(&photo(3_200, 16)).unwrap());
    assert!(has_secret(&taken) && !has_secret(picture.bytes()));
    let pixels = image::load_from_memory(picture.bytes()).unwrap().into_rgb8();
    assert_eq!(pixels.dimensions(), (8, 1_600));
    assert!(pixels[(4, 10)][0] < 30 && pixels[(4, 1_590)][0] > 220);
}

#[test]
fn what_is_no_picture_or_claims_to_be_huge_is_refused() {
    let mut huge = photo(8, 8);
    let size = huge.windows(2).position(|marker| marker == b"\xFF\xC0").unwrap() + 5;
    huge[size..size + 4].copy_from_slice(&[0x30, 0, 0x30, 0]);
    assert_eq!(Picture::prepare(&huge), Err(Unusable::TooBig));
    for bytes in [&b""[..], b"<html></html>", b"GIF89a", &photo(8, 8)[..60]] {
        assert_eq!(Picture::prepare(bytes), Err(Unusable::NotAPicture));
    }
}

#[test]
fn a_room_names_only_files_beside_it_and_its_alt_counts_for_the_proof() {
    for name in ["../secret.png", "/etc/passwd", "a\\b.png"] {
        assert!(faults(&illustrated(name)).contains(&Fault::BadPictureName), "{name}");
    }
    let (_, problems) = gather(&sound(&illustrated("cats.png")), |_| None);
    assert_eq!(problems[0].fault, Fault::BadPicture("cats.png".to_owned(), Unusable::Missing));
}

#[test]
fn a_room_survives_sealing_and_packing() {
    let text = illustrated("고양이.svg");
    let (pictures, _) = gather(&sound(&text), |_| Some(b"<svg/>".to_vec()));
    let stored = sealed(&text, &pictures);
    assert_eq!(sound(&stored).picture_hashes["고양이.svg"], hash_of(b"<svg/>"));
    let extended = stored.clone() + "[grade.late]\nname = 'Late'\n";
    assert_eq!(unsealed(&extended), extended);
    let packed = bundle::pack(&stored, [("folder/고양이.svg", &b"<svg/>"[..])]).unwrap();
    let unpacked = bundle::unpack(&packed).unwrap();
    assert_eq!((&unpacked.room[..], &unpacked.files["고양이.svg"][..]), (text.as_bytes(), &b"<svg/>"[..]));
    assert_eq!(bundle::unpack(&packed[..40]), Err(Unpackable::Broken));
    assert_eq!(bundle::unpack(&bundle::pack("", [("other.toml", &b""[..])]).unwrap()), Err(Unpackable::NoRoom));
}
