use bank_simulators::Provider;
use tokio::io::{AsyncBufReadExt, AsyncWriteExt, BufReader};
use tokio::net::TcpListener;

use super::mailpit::{FROM, Inbox, smtp_flag};
use super::shop::{Shop, minutes};

/// A shop whose mail server has no extensions, and gives this answer to every letter.
async fn shop_whose_mail_server_says(answer: &'static str) -> Shop {
    let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
    let flag = format!("--smtp-url=smtp://{}", listener.local_addr().unwrap());
    tokio::spawn(async move {
        while let Ok((mut client, _)) = listener.accept().await {
            let (commands, mut replies) = client.split();
            let mut commands = BufReader::new(commands).lines();
            _ = replies.write_all(b"220 ready\r\n").await;
            while let Ok(Some(command)) = commands.next_line().await {
                let reply = if command.starts_with("RCPT") { answer } else { "250 fine" };
                _ = replies.write_all(format!("{reply}\r\n").as_bytes()).await;
            }
        }
    });
    Shop::open_with(Provider::Stripe, &[&flag, FROM]).await
}

#[tokio::test]
async fn an_outage_delays_mail_and_never_a_booking_or_a_refund() {
    for answer in ["421 down for maintenance", "530 sign in first"] {
        let (shop, inbox) = (shop_whose_mail_server_says(answer).await, Inbox::new());
        let booked = shop.buy(shop.morning, &[("email", &inbox.address)]).await;
        shop.cancel(&booked).await;
        shop.run_jobs().await;
        shop.wait(minutes(60)).await;
        assert_eq!(shop.books(&booked), (200.0, 200.0));
        assert!(inbox.read().await.is_empty());

        let repaired = shop.twin(&[&smtp_flag(), FROM]).await;
        repaired.wait(minutes(10)).await;
        repaired.wait(minutes(10)).await;
        assert_eq!(inbox.read().await.len(), 3);
    }
}

#[tokio::test]
async fn a_letter_that_can_never_go_is_left_for_staff_and_not_tried_again() {
    let shop = shop_whose_mail_server_says("550 no such mailbox").await;
    for address in ["nobody@example.com", "gül@example.com"] {
        shop.buy(shop.morning, &[("email", address)]).await;
    }
    shop.run_jobs().await;
    let reasons = shop.column("select last_error from mail where rejected order by id").await;
    assert!(reasons[0].contains("no such mailbox") && reasons[1].contains("SMTPUTF8"));
    assert!(shop.column("select id from jobs where lane = 'mail'").await.is_empty());
}
