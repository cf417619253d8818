//! What the buttons of a draft's page do, and the check that its script asks for.

use axum::extract::Request;
use axum::http::header;
use axum::response::{Html, IntoResponse, Response};
use maud::html;

use super::bench::Bench;
use super::{Desk, HOME, LONGEST_FORM, address, grid, in_turn, trial};
use crate::domain::{DraftId, Secret};
use crate::room::Room;
use crate::screen::editor::{self, Review};
use crate::screen::{Block, Tone};
use crate::service::drafts::{self, Basis, Content, Draft, Stored};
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
        desk.act(&upload.fields, &address(id), || obey(desk, id, order))
    })
    .await
}

fn delete(desk: &Desk, id: DraftId) -> Outcome {
    drafts::delete(&desk.host, id)?;
    Ok((HOME.to_owned(), vec![Block::Text(Tone::Good, t!(desk.language, "editor-deleted"))]))
}

fn obey(desk: &Desk, id: DraftId, order: &str) -> Outcome {
    let (language, host, here) = (desk.language, &desk.host, address(id));
    let draft = drafts::open(host, id)?.draft;
    let told = |words: String| Ok((here.clone(), vec![Block::Text(Tone::Good, words)]));
    let at_row = |number: usize| Ok((format!("{here}?row={number}"), Vec::new()));
    let with_room = |work: &dyn Fn(&Room, &str) -> Outcome| match editor::review(language, &draft) {
        Review { room: Some(room), source, .. } => work(&room, &source),
        _ => Ok((here.clone(), vec![Block::error(t!(language, "editor-not-ready"))])),
    };
    let publish = |room: &Room, source: &str| -> service::Result<String> {
        let is_update = drafts::publish(host, room, source)?;
        Ok(if is_update {
            t!(language, "check-updated", id = room.id)
        } else {
            t!(language, "check-added", id = room.id)
        })
    };
    match (order, &draft.content) {
        ("try", _) => with_room(&|_, source| trial::begin(desk, id, source)),
        ("add", _) => with_room(&|room, source| told(publish(room, source)?)),
        ("event", _) => with_room(&|room, source| {
            let room_id: String = form_urlencoded::byte_serialize(room.id.as_str().as_bytes()).collect();
            Ok((format!("{}?room={room_id}", desk::HOME), vec![Block::Text(Tone::Good, publish(room, source)?)]))
        }),
        ("withdraw", _) => with_room(&|room, _| {
            drafts::withdraw(host, &room.id)?;
            told(t!(language, "check-removed", id = room.id))
        }),
        ("download", Content::Text(_)) => Ok((format!("{here}/file"), Vec::new())),
        ("download", Content::Grid(_)) => with_room(&|_, _| Ok((format!("{here}/file"), Vec::new()))),
        ("text", _) => with_room(&|_, source| {
            let copy = Draft {
                name: t!(language, "editor-copy-name", name = draft.name),
                content: Content::Text(source.to_owned()),
            };
            Ok((address(drafts::create(host, &copy, &[])?), Vec::new()))
        }),
        ("more", Content::Grid(grid)) => at_row(grid.rows.len() + 1),
        _ => removed_row(order).map_or_else(|| Ok((here.clone(), Vec::new())), at_row),
    }
}

/// A text is given even with problems in it, so that it can be mended elsewhere.
pub(super) async fn download(desk: Desk) -> Result<Response, Trouble> {
    in_turn(desk, |desk| {
        let review = editor::review(desk.language, &drafts::open(&desk.host, desk.draft()?)?.draft);
        let name = review.room.as_ref().map_or("room", |room| room.id.as_str());
        let name: String = form_urlencoded::byte_serialize(name.as_bytes()).collect();
        let saving = format!("attachment; filename=\"room.toml\"; filename*=UTF-8''{name}.toml");
        let headers = [(header::CONTENT_TYPE, "application/toml"), (header::CONTENT_DISPOSITION, &saving)];
        Ok((headers, review.source).into_response())
    })
    .await
}
