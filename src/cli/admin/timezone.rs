//! `admin timezone`.

use crate::cli::context::{CommandError, Context};
use crate::cli::export::print_lines;
use crate::domain::{Zone, typed};
use crate::service::admin::timezone;

pub(super) fn run(context: &Context, name: Option<&str>) -> Result<(), CommandError> {
    let unknown =
        |name| CommandError::Refused(t!(context.language(), "admin-timezone-unknown", name = typed::excerpt(name)));
    let wanted = name.map(|name| Zone::named(name).ok_or_else(|| unknown(name))).transpose()?;
    let backend = context.backend()?;
    if let Some(zone) = wanted {
        timezone::set(&backend, zone)?;
    }
    let (zone, turnover) = timezone::current(&backend)?;
    print_lines(&[t!(context.language(), "admin-timezone", zone = zone.name().to_owned(), time = turnover.to_string())])
}
