use std::time::Duration;

use authority::{FetchError, Source, Unreadable, read_page};
use tokio::io::{AsyncBufReadExt, AsyncWriteExt, BufReader};
use tokio::net::{TcpListener, TcpStream};
use tokio::task::JoinHandle;

use crate::{ENGLISH, TURKISH};

/// A loopback server that gives each answer in turn, and then hands back the requests it saw
/// and the last connection, still open.
async fn serve(answers: Vec<String>) -> (Source, JoinHandle<(String, Option<TcpStream>)>) {
    let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
    let url = format!("http://{}/", listener.local_addr().unwrap());
    let server = tokio::spawn(async move {
        let (mut requests, mut last) = (String::new(), None);
        for answer in answers {
            let mut stream = BufReader::new(listener.accept().await.unwrap().0);
            while stream.read_line(&mut requests).await.unwrap() > "\r\n".len() {}
            // The client hangs up on a page that is too large.
            stream.write_all(answer.as_bytes()).await.ok();
            last = Some(stream.into_inner());
        }
        (requests, last)
    });
    (Source::new(url.parse().unwrap()), server)
}

fn answer(status: &str, body: &str) -> String {
    format!(
        "HTTP/1.1 {status}\r\nConnection: close\r\nContent-Length: {}\r\n\r\n{body}",
        body.len()
    )
}

/// An answer whose body ends only when the connection does.
fn unfinished(body: &str) -> String {
    format!("HTTP/1.1 200 OK\r\n\r\n{body}")
}

#[tokio::test]
async fn it_follows_the_site_through_a_redirect_a_failure_and_a_redesign() {
    let (source, server) = serve(vec![
        answer("302 Found\r\nLocation: /tr/", ""),
        answer("200 OK", TURKISH),
        answer("503 Service Unavailable", ENGLISH),
        answer("200 OK", &ENGLISH.replace("sector-div", "card")),
    ])
    .await;
    assert_eq!(source.fetch().await.unwrap(), read_page(TURKISH).unwrap());
    assert!(matches!(source.fetch().await, Err(FetchError::Status(status)) if status == 503));
    assert!(matches!(source.fetch().await, Err(FetchError::Unreadable(Unreadable::NoSectors))));
    assert!(server.await.unwrap().0.contains("user-agent: Daybreak/"));
}

#[tokio::test]
async fn a_redirect_to_another_site_is_not_followed() {
    let other = TcpListener::bind("127.0.0.1:0").await.unwrap();
    let moved = format!("302 Found\r\nLocation: http://{}/", other.local_addr().unwrap());
    let (source, _server) = serve(vec![answer(&moved, "")]).await;
    assert!(matches!(source.fetch().await, Err(FetchError::Status(status)) if status == 302));
}

#[tokio::test]
async fn the_time_limit_covers_the_headers_and_the_body() {
    for stalled in [String::new(), unfinished(ENGLISH)] {
        let (source, _server) = serve(vec![stalled]).await;
        let result = source.with_timeout(Duration::from_millis(200)).fetch().await;
        assert!(matches!(result, Err(FetchError::TimedOut(_))), "{result:?}");
    }
}

#[tokio::test]
async fn an_oversized_page_is_refused_before_it_ends() {
    let (source, _server) =
        serve(vec![unfinished(&" ".repeat(authority::MAX_PAGE_BYTES + 1))]).await;
    assert!(matches!(source.fetch().await, Err(FetchError::Unreadable(Unreadable::TooLarge))));
}

#[tokio::test]
async fn a_page_that_is_cut_short_is_not_read() {
    let (source, server) = serve(vec![answer("200 OK", ENGLISH).replace("</script>", "")]).await;
    // With nobody to hand the connection to, the server closes it.
    drop(server);
    assert!(matches!(source.fetch().await, Err(FetchError::Unreachable(_))));
}
