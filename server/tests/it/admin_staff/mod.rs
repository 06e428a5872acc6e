mod access;
mod accounts;
mod audit;
mod signing_in;

use crate::support::{Browser, Page};

const OWNER: &str = "owner@example.com";
const NEW_PASSWORD: &str = " şafak vakti balon ";

/// To the account page, which every role has.
async fn sign_in(browser: &Browser, email: &str, password: &str, code: &str) -> Page {
    let form =
        [("email", email), ("password", password), ("code", code), ("next", "/admin/account")];
    browser.post("/admin/sign-in", &form).await
}

async fn is_signed_in(browser: &Browser) -> bool {
    browser.get("/admin/account").await.path() == "/admin/account"
}

async fn choose_password(browser: &Browser, link: &str, code: &str) -> Page {
    browser
        .post(link, &[("password", NEW_PASSWORD), ("repeat", NEW_PASSWORD), ("code", code)])
        .await
}

fn link_in(text: &str) -> &str {
    let start = text.find("/admin/password/").expect(text);
    text[start..].split_whitespace().next().unwrap()
}
