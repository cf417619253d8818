//! Why a picture, or a file that packs a room with its pictures, cannot be used.

use crate::domain::Language;
use crate::room::limits;
use crate::room::picture::Unusable;
use crate::room::picture::bundle::Unpackable;

/// The cause and the fix.
pub(crate) fn unusable(language: Language, file: &str, cause: Unusable) -> (String, String) {
    match cause {
        Unusable::Missing => {
            (t!(language, "check-picture-missing", file = file), t!(language, "check-picture-missing-fix"))
        }
        Unusable::NotAPicture => {
            (t!(language, "check-picture-kind", file = file), t!(language, "check-picture-kind-fix"))
        }
        Unusable::TooBig => (
            t!(language, "check-picture-big", file = file),
            t!(
                language,
                "check-picture-big-fix",
                mebibytes = limits::PICTURE_BYTES >> 20,
                megapixels = limits::PICTURE_PIXELS / 1_000_000,
                svg = limits::SVG_BYTES >> 20
            ),
        ),
        Unusable::TooMany => (
            t!(language, "check-pictures", file = file),
            t!(language, "check-pictures-fix", most = limits::PICTURES, mebibytes = limits::ALL_PICTURES_BYTES >> 20),
        ),
    }
}

pub(crate) fn unpackable(language: Language, path: &str, cause: Unpackable) -> String {
    match cause {
        Unpackable::Broken => t!(language, "check-zip-broken", path = path),
        Unpackable::TooBig => t!(language, "check-too-big", path = path, mebibytes = limits::BUNDLE_BYTES >> 20),
        Unpackable::NoRoom => t!(language, "check-zip-no-room", path = path),
    }
}
