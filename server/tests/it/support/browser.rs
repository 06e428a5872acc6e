//! A browser without scripts: it keeps cookies, follows redirects and submits the forms it is shown.

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex};

use reqwest::header::{COOKIE, HeaderMap, LOCATION, SET_COOKIE};
use reqwest::{Client, Method, RequestBuilder, StatusCode};
use scraper::{ElementRef, Html, Selector};
use url::Url;

#[derive(Clone)]
pub struct Browser {
    base: Url,
    client: Client,
    cookies: Arc<Mutex<BTreeMap<String, String>>>,
}

#[derive(Clone)]
pub struct Page {
    pub url: Url,
    pub status: StatusCode,
    pub headers: HeaderMap,
    pub bytes: Vec<u8>,
    pub body: String,
    browser: Browser,
}

impl Browser {
    pub fn new(base: &str) -> Self {
        Self::with_headers(base, &[])
    }

    /// Sends these with every request.
    pub fn with_headers(base: &str, headers: &[(&'static str, &str)]) -> Self {
        let headers = headers
            .iter()
            .map(|(name, value)| (name.parse().unwrap(), value.parse().unwrap()))
            .collect();
        #[allow(deprecated, reason = "the only provider that builds without CMake")]
        let _ = rustls::crypto::ring::default_provider().install_default();
        let client = Client::builder()
            .no_proxy()
            .tls_certs_only([])
            .redirect(reqwest::redirect::Policy::none())
            .default_headers(headers);
        Self {
            base: base.parse().unwrap(),
            client: client.build().unwrap(),
            cookies: Arc::default(),
        }
    }

    pub fn set_cookie(&self, name: &str, value: &str) {
        self.cookies.lock().unwrap().insert(name.into(), value.into());
    }

    pub fn request(&self, method: Method, path: &str) -> RequestBuilder {
        let cookies: Vec<String> = self
            .cookies
            .lock()
            .unwrap()
            .iter()
            .map(|(name, value)| format!("{name}={value}"))
            .collect();
        self.client
            .request(method, self.base.join(path).unwrap())
            .header(COOKIE, cookies.join("; "))
    }

    pub async fn get(&self, path: &str) -> Page {
        self.send(self.request(Method::GET, path)).await.followed().await
    }

    pub async fn post(&self, path: &str, form: &[(&str, &str)]) -> Page {
        self.send(self.request(Method::POST, path).form(form)).await.followed().await
    }

    /// Without following a redirect.
    pub async fn send(&self, request: RequestBuilder) -> Page {
        let response = request.send().await.unwrap();
        for cookie in response.headers().get_all(SET_COOKIE) {
            let (name, value) =
                cookie.to_str().unwrap().split(';').next().unwrap().split_once('=').unwrap();
            self.set_cookie(name, value);
        }
        let (url, status, headers) =
            (response.url().clone(), response.status(), response.headers().clone());
        let bytes = response.bytes().await.unwrap().to_vec();
        Page {
            url,
            status,
            headers,
            body: String::from_utf8_lossy(&bytes).into(),
            bytes,
            browser: self.clone(),
        }
    }
}

fn selector(css: &str) -> Selector {
    Selector::parse(css).unwrap()
}

fn text_of(element: ElementRef) -> String {
    element.text().collect::<String>().split_whitespace().collect::<Vec<_>>().join(" ")
}

impl Page {
    pub async fn followed(mut self) -> Self {
        while let Some(location) = self.headers.get(LOCATION) {
            let next = self.url.join(location.to_str().unwrap()).unwrap();
            self = self.browser.send(self.browser.request(Method::GET, next.as_str())).await;
        }
        self
    }

    pub fn path(&self) -> &str {
        self.url.path()
    }

    pub fn header(&self, name: &str) -> &str {
        self.headers.get(name).map_or("", |value| value.to_str().unwrap())
    }

    pub fn json(&self) -> serde_json::Value {
        serde_json::from_str(&self.body)
            .unwrap_or_else(|_| panic!("{} is not JSON: {}", self.url, self.body))
    }

    pub fn texts(&self, css: &str) -> Vec<String> {
        Html::parse_document(&self.body).select(&selector(css)).map(text_of).collect()
    }

    #[track_caller]
    pub fn text(&self, css: &str) -> String {
        let Some(text) = self.texts(css).into_iter().next() else {
            panic!("no {css} in {}", self.describe())
        };
        text
    }

    pub fn has(&self, css: &str) -> bool {
        !self.texts(css).is_empty()
    }

    #[track_caller]
    pub fn attribute(&self, css: &str, name: &str) -> String {
        let document = Html::parse_document(&self.body);
        let Some(value) = document.select(&selector(css)).find_map(|element| element.attr(name))
        else {
            panic!("no {css}[{name}] in {}", self.describe())
        };
        value.into()
    }

    #[track_caller]
    pub fn assert_says(&self, words: &str) -> &Self {
        assert!(self.text("main").contains(words), "no {words:?} in {}", self.describe());
        self
    }

    pub async fn click(&self, link: &str) -> Self {
        self.browser.get(self.url.join(&self.attribute(link, "href")).unwrap().as_str()).await
    }

    /// Submits a form with what its controls hold, after `changes` replace the values of those names.
    pub async fn submit(&self, form: &str, changes: &[(&str, &str)]) -> Self {
        self.browser.send(self.submission(form, changes)).await.followed().await
    }

    pub fn submission(&self, form: &str, changes: &[(&str, &str)]) -> RequestBuilder {
        let document = Html::parse_document(&self.body);
        let form = document
            .select(&selector(form))
            .next()
            .unwrap_or_else(|| panic!("no {form} in {}", self.describe()));
        let mut values: Vec<(String, String)> = form
            .select(&selector("input[name], select[name], textarea[name]"))
            .filter_map(control_value)
            .collect();
        values.retain(|(name, _)| changes.iter().all(|(changed, _)| changed != name));
        values.extend(changes.iter().map(|(name, value)| (name.to_string(), value.to_string())));
        let mut action = self.url.join(form.attr("action").unwrap_or_default()).unwrap();
        if form.attr("method") == Some("post") {
            return self.browser.request(Method::POST, action.as_str()).form(&values);
        }
        action.set_query(None);
        self.browser.request(Method::GET, action.as_str()).query(&values)
    }

    fn describe(&self) -> String {
        format!(
            "{} {}: {}",
            self.status,
            self.url,
            self.texts("main").pop().unwrap_or_else(|| self.body.clone())
        )
    }
}

fn control_value(control: ElementRef) -> Option<(String, String)> {
    let value = match (control.value().name(), control.attr("type")) {
        _ if control.attr("disabled").is_some() => return None,
        ("textarea", _) => control.text().collect(),
        ("select", _) => {
            let option = |css: &str| control.select(&selector(css)).next();
            option("option[selected]").or_else(|| option("option"))?.attr("value")?.into()
        }
        (_, Some("radio" | "checkbox")) => {
            control.attr("checked").and(control.attr("value"))?.into()
        }
        _ => control.attr("value").unwrap_or_default().into(),
    };
    Some((control.attr("name")?.into(), value))
}
