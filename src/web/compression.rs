//! Gzip for whole answers. A compressor is a third of a megabyte, and making one costs more than packing a page, so
//! each thread keeps its own.

use std::cell::RefCell;

use axum::body::{Body, HttpBody, to_bytes};
use axum::http::{HeaderMap, HeaderValue, StatusCode, header};
use axum::response::{IntoResponse, Response};
use flate2::{Compress, Compression, FlushCompress, Status};

use super::guard;

const WINDOW_BITS: u8 = 15;
const TEXTS: [&str; 3] = ["text/", "application/json", "image/svg"];

thread_local! {
    static COMPRESSOR: RefCell<Compress> = RefCell::new(Compress::new_gzip(Compression::fast(), WINDOW_BITS));
}

pub(super) fn is_accepted(headers: &HeaderMap) -> bool {
    let mut offers = guard::text(headers, "accept-encoding").unwrap_or_default().split(',');
    offers.any(|offer| {
        let (name, weight) = offer.split_once(';').unwrap_or((offer, ""));
        let is_refused = weight.trim().strip_prefix("q=").is_some_and(|weight| weight.parse() == Ok(0.0));
        name.trim().eq_ignore_ascii_case("gzip") && !is_refused
    })
}

/// Streams, pictures and archives pass as they are.
pub(super) async fn pack(mut response: Response, is_accepted: bool) -> Response {
    let kind = guard::text(response.headers(), "content-type").unwrap_or_default();
    let is_whole = response.body().size_hint().exact().is_some_and(|size| size > 0);
    if !is_whole || !TEXTS.iter().any(|text| kind.starts_with(text)) {
        return response;
    }
    response.headers_mut().append(header::VARY, HeaderValue::from_static("accept-encoding"));
    if !is_accepted {
        return response;
    }
    let (mut head, body) = response.into_parts();
    let Ok(text) = to_bytes(body, usize::MAX).await else { return StatusCode::INTERNAL_SERVER_ERROR.into_response() };
    let Some(packed) = gzip(&text) else { return Response::from_parts(head, text.into()) };
    head.headers.remove(header::CONTENT_LENGTH);
    head.headers.insert(header::CONTENT_ENCODING, HeaderValue::from_static("gzip"));
    Response::from_parts(head, Body::from(packed))
}

/// None if it would be no smaller.
fn gzip(text: &[u8]) -> Option<Vec<u8>> {
    let mut packed = Vec::with_capacity(text.len());
    let status = COMPRESSOR.with_borrow_mut(|compressor| {
        compressor.reset();
        compressor.compress_vec(text, &mut packed, FlushCompress::Finish)
    });
    matches!(status, Ok(Status::StreamEnd)).then_some(packed)
}

#[cfg(test)]
mod tests {
    use std::io::read_to_string;

    use flate2::read::GzDecoder;

    use super::*;

    #[test]
    fn nothing_of_one_page_is_left_in_the_next() {
        for page in ["<p>문</p>".repeat(20_000), "<li>a spoon</li>".repeat(30)] {
            assert_eq!(gzip(b"too short to gain"), None);
            assert_eq!(read_to_string(GzDecoder::new(&gzip(page.as_bytes()).unwrap()[..])).unwrap(), page);
        }
    }

    #[test]
    fn gzip_is_sent_only_to_those_who_ask() {
        let asks =
            |offers| is_accepted(&HeaderMap::from_iter([(header::ACCEPT_ENCODING, HeaderValue::from_static(offers))]));
        assert!(["gzip", "deflate, GZIP ;q=0.5"].into_iter().all(asks));
        assert!(!["", "br", "gzip;q=0", "gzip; q=0.0, br"].into_iter().any(asks));
    }
}
