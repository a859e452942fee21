use std::time::Duration;

use tokio::time::{Instant, sleep};
use tokio_util::sync::CancellationToken;

use crate::http::retry::Retries;
use crate::http::{
    Deadline, Error, ErrorKind, HeaderMap, Method, Options, Request, StatusCode, Stopped,
};

const MINUTE: Duration = Duration::from_secs(60);

#[tokio::test(start_paused = true)]
async fn a_poll_looks_first_and_ends_at_its_deadline() {
    let (deadline, start) = (
        Deadline::new(MINUTE, CancellationToken::new()),
        Instant::now(),
    );
    assert_eq!(
        deadline
            .poll(|| async { Ok::<_, Stopped>(Some(start.elapsed())) })
            .await,
        Ok(Duration::ZERO)
    );
    assert_eq!(
        deadline.poll(|| async { Ok(None::<()>) }).await,
        Err(Stopped::TimedOut(MINUTE))
    );
    assert_eq!(start.elapsed().as_secs(), 60);
}

#[tokio::test(start_paused = true)]
async fn a_write_under_way_outlasts_a_cancellation_but_no_new_one_starts() {
    let cancel = CancellationToken::new();
    let deadline = Deadline::until_cancelled(cancel.clone());
    let write = async {
        cancel.cancel();
        sleep(Duration::from_secs(5)).await;
        Ok(())
    };
    deadline.finish(write).await.unwrap();
    let unsent = deadline.finish(async { Ok(()) }).await.unwrap_err();
    assert!(!unsent.may_have_acted());
    assert_eq!(deadline.run(sleep(MINUTE)).await, Err(Stopped::Cancelled));
}

#[tokio::test(start_paused = true)]
async fn a_write_outlasts_its_timeout_by_half_a_minute_and_then_counts_as_lost() {
    let write = async |takes| {
        let answer = async {
            sleep(takes).await;
            Ok(())
        };
        Deadline::new(MINUTE, CancellationToken::new())
            .finish(answer)
            .await
    };
    write(MINUTE + MINUTE / 4).await.unwrap();
    assert!(write(MINUTE * 2).await.unwrap_err().may_have_acted());
}

#[tokio::test(start_paused = true)]
async fn a_look_outlasts_passing_faults_and_happens_once_even_when_interrupted() {
    let cancel = CancellationToken::new();
    let deadline = Deadline::until_cancelled(cancel.clone());
    let dropped = || Err(Error::new(ErrorKind::Dropped, ""));
    let last_seen = async |script: Vec<Result<u8, Error>>| {
        let mut script = script.into_iter();
        let look = || std::future::ready(script.next().unwrap_or_else(dropped));
        deadline.look_for(look, |seen| *seen == 2).await.ok()
    };
    assert_eq!(
        last_seen(vec![dropped(), Ok(1), Ok(2), Ok(3)]).await,
        Some(2)
    );
    assert_eq!(last_seen(vec![Ok(1)]).await, Some(1));
    assert_eq!(last_seen(vec![Err(Error::setup("")), Ok(2)]).await, None);
    cancel.cancel();
    assert_eq!(last_seen(vec![Ok(1), Ok(2)]).await, Some(1));
}

#[test]
fn retries_outlast_a_restart_but_not_a_wrong_url() {
    let patience = |ever_answered| {
        let mut retries = Retries::new(Options::default().max_retries, &Request::post(""));
        std::iter::from_fn(|| {
            retries.pause_after(&Error::new(ErrorKind::Connect, ""), ever_answered)
        })
        .sum::<Duration>()
    };
    assert!((MINUTE..MINUTE * 2).contains(&patience(true)));
    assert!(patience(false) < Duration::from_secs(5));
}

#[test]
fn retry_after_is_obeyed_up_to_a_minute() {
    let in_half_a_minute = httpdate::fmt_http_date(std::time::SystemTime::now() + MINUTE / 2);
    for (header, seconds) in [
        ("7", 7..=7),
        ("86400", 60..=60),
        (&in_half_a_minute, 15..=30),
        ("-1", 0..=0),
        ("soon", 0..=0),
    ] {
        let mut headers = HeaderMap::new();
        headers.insert("retry-after", header.parse().unwrap());
        let error = Error::from_reply(&Method::POST, StatusCode::TOO_MANY_REQUESTS, &headers, b"");
        let pause = Retries::new(1, &Request::post(""))
            .pause_after(&error, true)
            .unwrap();
        assert!(seconds.contains(&pause.as_secs()), "{header}: {pause:?}");
    }
}
