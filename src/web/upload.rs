//! Forms that carry files.

use std::convert::Infallible;
use std::time::Duration;

use axum::body::Bytes;
use axum::extract::Request;
use futures_util::stream;

use super::guard;
use super::play::{Fields, read_body};
use super::trouble::Trouble;

const TIME_FOR_UPLOAD: Duration = Duration::from_secs(60);

pub(super) struct Upload {
    pub(super) fields: Fields,
    /// Only those that were chosen.
    pub(super) files: Vec<File>,
}

pub(super) struct File {
    pub(super) field: String,
    pub(super) name: String,
    pub(super) bytes: Bytes,
}

impl Upload {
    /// `most` is in bytes, for the whole form. A form without files may be sent the plain way.
    pub(super) async fn of(request: Request, most: usize) -> Result<Self, Trouble> {
        let boundary =
            guard::text(request.headers(), "content-type").and_then(|kind| multer::parse_boundary(kind).ok());
        let body = read_body(request.into_body(), most, TIME_FOR_UPLOAD).await?;
        match boundary {
            Some(boundary) => Self::of_parts(body, boundary).await.map_err(|_| Trouble::Garbled),
            None => Ok(Self { fields: Fields::parse(&body), files: Vec::new() }),
        }
    }

    async fn of_parts(body: Bytes, boundary: String) -> multer::Result<Self> {
        let mut parts = multer::Multipart::new(stream::iter([Ok::<Bytes, Infallible>(body)]), boundary);
        let (mut fields, mut files) = (Vec::new(), Vec::new());
        while let Some(part) = parts.next_field().await? {
            let field = part.name().unwrap_or_default().to_owned();
            match part.file_name().map(str::to_owned) {
                None => fields.push((field, part.text().await?)),
                Some(name) if name.is_empty() => {}
                Some(name) => files.push(File { field, name, bytes: part.bytes().await? }),
            }
        }
        Ok(Self { fields: Fields(fields), files })
    }

    pub(super) fn file(&self, field: &str) -> Option<&File> {
        self.files.iter().find(|file| file.field == field)
    }
}
