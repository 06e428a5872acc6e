//! Reading the controls that several of these forms have.

use app::pages::parts::Posted;
use locale::{Lang, Message, message};
use service::staff::Role;
use service::staff::passwords::NewPassword;

pub fn role(code: &str) -> Result<Role, Message> {
    Role::from_code(code).ok_or(message!("problem-invalid"))
}

pub fn language(code: &str) -> Result<Lang, Message> {
    Lang::for_staff().find(|lang| lang.code() == code).ok_or(message!("problem-invalid"))
}

/// Not through `Posted::required`, which trims.
pub fn new_password(posted: &mut Posted) -> Option<NewPassword> {
    match NewPassword::parse(posted.get("password")) {
        Ok(password) if posted.get("password") == posted.get("repeat") => return Some(password),
        Ok(_) => posted.reject("password", message!("sign-in-passwords-differ")),
        Err(problem) => posted.reject("password", problem),
    }
    None
}
