//! `admin reset-password`, `suspend`, `unsuspend`, `host`, `unhost`, `signup` and `walkthrough`.

use clap::ValueEnum;

use crate::cli::context::{CommandError, Context};
use crate::cli::export::{print_line, print_lines};
use crate::screen::{Place, Reply};
use crate::service::account::Signup;
use crate::service::admin::accounts;
use crate::service::progress;
use crate::terminal::Stop;

#[derive(Clone, Copy, ValueEnum)]
pub(in crate::cli) enum Policy {
    /// Anyone may sign up
    Open,
    /// Nobody may
    Closed,
    /// Only with a fresh code, which this prints
    Invite,
}

pub(super) fn reset_password(context: &Context, typed_id: &str) -> Result<(), CommandError> {
    let backend = context.backend()?;
    let login = accounts::member_named(&backend, typed_id)?.login;
    let form = |medium| Ok((context.screens(backend, medium), Reply::go(Place::ResetPassword(login))));
    context.ask_in_lines(form).map_err(|error| match error {
        // A script must not take this for success.
        CommandError::Stopped(Stop::EndOfInput) => {
            CommandError::Refused(t!(context.language(), "admin-password-unchanged"))
        }
        error => error,
    })
}

pub(super) fn set_suspended(context: &Context, typed_id: &str, is_suspended: bool) -> Result<(), CommandError> {
    let before = accounts::set_suspended(&context.backend()?, typed_id, is_suspended)?;
    Ok(print_line(&match (before.suspended, is_suspended) {
        (false, true) => t!(context.language(), "admin-suspended", id = before.login),
        (true, true) => t!(context.language(), "admin-suspended-already", id = before.login),
        (true, false) => t!(context.language(), "admin-unsuspended", id = before.login),
        (false, false) => t!(context.language(), "admin-unsuspended-already", id = before.login),
    })?)
}

pub(super) fn set_may_host(context: &Context, typed_id: &str, may_host: bool) -> Result<(), CommandError> {
    let (language, id) = (context.language(), accounts::set_may_host(&context.backend()?, typed_id, may_host)?.login);
    Ok(print_line(&if may_host { t!(language, "desk-host", id = id) } else { t!(language, "desk-unhost", id = id) })?)
}

pub(super) fn set_signup(context: &Context, policy: Policy) -> Result<(), CommandError> {
    let (signup, done) = match policy {
        Policy::Open => (Signup::Open, t!(context.language(), "admin-signup-open")),
        Policy::Closed => (Signup::Closed, t!(context.language(), "admin-signup-closed")),
        Policy::Invite => {
            let code = accounts::fresh_invite_code();
            (Signup::Invite(code.clone()), format!("{}\n{code}", t!(context.language(), "admin-signup-invite")))
        }
    };
    accounts::set_signup(&context.backend()?, &signup)?;
    Ok(print_line(&done)?)
}

pub(super) fn walkthrough(context: &Context, typed_id: &str) -> Result<(), CommandError> {
    let backend = context.backend()?;
    let member = accounts::member_named(&backend, typed_id)?;
    print_lines(&progress::walkthrough(&backend, member.id, context.chosen_language())?)
}
