//! What the buttons of a draft's page do, and the check that its script asks for.

use axum::extract::Request;
use axum::http::header;
use axum::response::{Html, IntoResponse, Response};
use maud::html;

use super::bench::{self, Bench};
use super::{Desk, HOME, LONGEST_FORM, address, gallery, grid, in_turn, trial};
use crate::domain::{DraftId, Secret};
use crate::room::Room;
use crate::room::picture::{self, Pictures, bundle};
use crate::screen::editor::{self, Review};
use crate::screen::{Block, Tone};
use crate::service::drafts::{self, Basis, Beginning, Content, Draft, Stored};
use crate::service::{self, Error, Refusal};
use crate::web::play::Fields;
use crate::web::trouble::Trouble;
use crate::web::upload::Upload;
use crate::web::{blocking, desk};

/// Where to go on to, and what to tell there.
pub(super) type Outcome = service::Result<(String, Vec<Block>)>;

/// A draft as its page sent it, and why it was not saved.
struct Sent {
    stored: Stored,
    unsaved: Option<Refusal>,
}

/// Comes before the wait for a turn to check, so that a busy server loses no typing.
async fn receive(desk: Desk, upload: Upload) -> Result<(Desk, Upload, Sent), Trouble> {
    blocking(move || save(&desk, &upload.fields).map(|sent| (desk, upload, sent))).await
}

fn save(desk: &Desk, fields: &Fields) -> Result<Sent, Trouble> {
    let mut stored = drafts::open(&desk.host, desk.draft()?)?;
    let order = fields.get("do").unwrap_or_default();
    let content = match stored.draft.content {
        Content::Text(_) => Content::Text(fields.get("text").ok_or(Trouble::Garbled)?.replace("\r\n", "\n")),
        Content::Grid(_) => {
            let mut grid = grid::read(fields).ok_or(Trouble::Garbled)?;
            if let Some(row) = removed_row(order).and_then(|number| grid.rows.get_mut(number.checked_sub(1)?)) {
                *row = Default::default();
            }
            Content::Grid(grid)
        }
    };
    stored.draft = Draft { name: fields.get("name").ok_or(Trouble::Garbled)?.to_owned(), content };
    // A page that is shown again unsaved is still based on what the first one saw.
    stored.label.revision = fields.get("revision").and_then(|seen| seen.parse().ok()).ok_or(Trouble::Garbled)?;
    let writer = fields.get("page").and_then(Secret::parse).ok_or(Trouble::Garbled)?.to_string();
    let basis = Basis { revision: Some(stored.label.revision).filter(|_| order != "overwrite"), writer: &writer };
    match drafts::save(&desk.host, stored.label.id, &stored.draft, basis) {
        Ok(()) => Ok(Sent { stored, unsaved: None }),
        Err(Error::Refused(refusal)) => Ok(Sent { stored, unsaved: Some(refusal) }),
        Err(failure) => Err(failure.into()),
    }
}

fn removed_row(order: &str) -> Option<usize> {
    order.strip_prefix("remove-")?.parse().ok()
}

/// Answers with the parts of the page that the check has changed.
pub(super) async fn check(desk: Desk, request: Request) -> Result<Response, Trouble> {
    let (desk, _, sent) = receive(desk, Upload::of(request, LONGEST_FORM).await?).await?;
    in_turn(desk, move |desk| {
        let bench = Bench::new(desk, sent.stored, sent.unsaved)?;
        let rows = if let Content::Grid(grid) = &bench.stored.draft.content { grid.rows.len() } else { 0 };
        let parts = html! {
            div data-saved[bench.is_saved()] {
                @for (id, part) in bench.parts() { div id=(id) { (part) } }
                @for number in 1..=rows { div id={ "remark-" (number) } { (grid::remark(&bench.review, number)) } }
            }
        };
        Ok(Html(parts.into_string()).into_response())
    })
    .await
}

pub(super) async fn give(desk: Desk, request: Request) -> Result<Response, Trouble> {
    let id = desk.draft()?;
    let upload = Upload::of(request, LONGEST_FORM).await?;
    if upload.fields.get("do") == Some("delete") {
        return blocking(move || desk.act(&upload.fields, HOME, || delete(&desk, id))).await;
    }
    let (desk, upload, sent) = receive(desk, upload).await?;
    in_turn(desk, move |desk| {
        if sent.unsaved.is_some() {
            return Ok(Bench::new(desk, sent.stored, sent.unsaved)?.page(None));
        }
        let order = upload.fields.get("do").unwrap_or_default();
        desk.act(&upload.fields, &address(id), || {
            // A file that was chosen is added whichever button was pressed.
            let mut news = if upload.files.is_empty() { Vec::new() } else { gallery::add(desk, id, &upload.files)? };
            let (next, more) = obey(desk, id, order)?;
            news.extend(more);
            Ok((next, news))
        })
    })
    .await
}

fn delete(desk: &Desk, id: DraftId) -> Outcome {
    drafts::delete(&desk.host, id)?;
    Ok((HOME.to_owned(), vec![Block::Text(Tone::Good, t!(desk.language, "editor-deleted"))]))
}

fn obey(desk: &Desk, id: DraftId, order: &str) -> Outcome {
    let (language, host, here) = (desk.language, &desk.host, address(id));
    if let Some(name) = order.strip_prefix("drop-") {
        drafts::pictures::remove(host, id, name)?;
    }
    let stored = drafts::open(host, id)?;
    let go = |address: String| Ok((address, Vec::new()));
    let tell = |address: &str, words: String| Ok((address.to_owned(), vec![Block::Text(Tone::Good, words)]));
    let with_room = |work: &dyn Fn(&Ready) -> Outcome| match Ready::of(desk, &stored)? {
        Some(ready) => work(&ready),
        None => Ok((here.clone(), vec![Block::error(t!(language, "editor-not-ready"))])),
    };
    match (order, &stored.draft.content) {
        ("try", _) => with_room(&|ready| trial::begin(desk, id, &picture::sealed(&ready.source, &ready.pictures))),
        ("add", _) => with_room(&|ready| tell(&here, ready.publish(desk)?)),
        ("event", _) => with_room(&|ready| {
            tell(&format!("{}?room={}", desk::HOME, encoded(ready.room.id.as_str())), ready.publish(desk)?)
        }),
        ("withdraw", _) => with_room(&|ready| {
            drafts::withdraw(host, &ready.room.id)?;
            tell(&here, t!(language, "check-removed", id = ready.room.id))
        }),
        ("download", Content::Text(_)) => go(format!("{here}/file")),
        ("download", Content::Grid(_)) => with_room(&|_| go(format!("{here}/file"))),
        ("text", _) => with_room(&|ready| {
            let name = t!(language, "editor-copy-name", name = bench::title(language, &stored.draft.name));
            let draft = Draft { name, content: Content::Text(ready.source.clone()) };
            go(address(drafts::create(
                host,
                &Beginning { draft, left_out: Vec::new(), pictures: ready.pictures.clone() },
            )?))
        }),
        ("more", Content::Grid(grid)) => go(format!("{here}?row={}", grid.rows.len() + 1)),
        _ => go(removed_row(order).map_or_else(|| here.clone(), |row| format!("{here}?row={row}"))),
    }
}

/// A draft that makes a room, with the pictures that the room shows.
struct Ready {
    room: Room,
    source: String,
    pictures: Pictures,
}

impl Ready {
    fn of(desk: &Desk, stored: &Stored) -> service::Result<Option<Self>> {
        let Review { room: Some(room), source, pictures, .. } = editor::review(desk.language, stored) else {
            return Ok(None);
        };
        let pictures =
            drafts::pictures::load(&desk.host, stored.label.id, |name| pictures.iter().any(|shown| shown == name))?;
        Ok(Some(Self { room, source, pictures }))
    }

    /// Gives what to tell of it.
    fn publish(&self, desk: &Desk) -> service::Result<String> {
        Ok(if drafts::publish(&desk.host, &self.room, &self.source, &self.pictures)? {
            t!(desk.language, "check-updated", id = self.room.id)
        } else {
            t!(desk.language, "check-added", id = self.room.id)
        })
    }
}

fn encoded(text: &str) -> String {
    form_urlencoded::byte_serialize(text.as_bytes()).collect()
}

/// A text is given even with problems in it, so that it can be mended elsewhere.
pub(super) async fn download(desk: Desk) -> Result<Response, Trouble> {
    in_turn(desk, |desk| {
        let id = desk.draft()?;
        let Review { room, source, .. } = editor::review(desk.language, &drafts::open(&desk.host, id)?);
        let pictures = drafts::pictures::load(&desk.host, id, |_| true)?;
        let (ending, media, bytes) = if pictures.is_empty() {
            ("toml", "application/toml", source.into_bytes())
        } else {
            let files = pictures.iter().map(|(name, picture)| (name.as_str(), picture.bytes()));
            ("zip", "application/zip", bundle::pack(&source, files).map_err(|_| Trouble::Bug)?)
        };
        let name = encoded(room.as_ref().map_or("room", |room| room.id.as_str()));
        let saving = format!("attachment; filename=\"room.{ending}\"; filename*=UTF-8''{name}.{ending}");
        Ok(([(header::CONTENT_TYPE, media), (header::CONTENT_DISPOSITION, &saving)], bytes).into_response())
    })
    .await
}
