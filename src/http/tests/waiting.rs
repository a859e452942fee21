use std::time::Duration;

use tokio::time::{Instant, sleep};
use tokio_util::sync::CancellationToken;

use crate::http::retry::Retries;
use crate::http::{
    Deadline, Error, ErrorKind, ErrorReply, Options, Poller, Request, Setting, StatusCode, Stopped,
};

const MINUTE: Duration = Duration::from_secs(60);

fn refused(status: u16, retry_after: Option<&str>) -> Error {
    let status = StatusCode::from_u16(status).unwrap();
    Error::refused(status, ErrorReply::default(), retry_after)
}

#[tokio::test(start_paused = true)]
async fn a_poll_looks_at_once_and_ends_at_its_deadline_with_what_it_last_saw() {
    let deadline = Deadline::new(MINUTE, CancellationToken::new());
    let (mut poller, start) = (Poller::new(&deadline, "the thing"), Instant::now());
    let look = || async { Ok(start.elapsed()) };
    assert_eq!(poller.next(look).await.unwrap(), Duration::ZERO);
    poller.note("it was busy");
    let error = loop {
        if let Err(error) = poller.next(look).await {
            break error;
        }
    };
    assert_eq!(
        error.to_string(),
        "stopped waiting for the thing (it was busy): timed out after 60s"
    );
    assert_eq!(error.setting(), Some(Setting::OperationTimeout));
    assert_eq!(start.elapsed().as_secs(), 60);
}

#[tokio::test(start_paused = true)]
async fn a_poll_waits_out_an_outage_but_not_a_service_that_keeps_failing() {
    for (status, minutes) in [(503, 20), (429, 20), (500, 1), (403, 0)] {
        let deadline = Deadline::new(MINUTE * 20, CancellationToken::new());
        let mut poller = Poller::new(&deadline, "the thing");
        let look = || async { Err::<(), _>(refused(status, None)) };
        let error = poller.next(look).await.unwrap_err();
        assert!(error.to_string().contains(&status.to_string()), "{error}");
        assert_eq!(poller.elapsed().as_secs() / 60, minutes, "{status}");
    }
}

#[tokio::test(start_paused = true)]
async fn only_a_poll_that_asks_for_it_looks_once_after_an_interruption() {
    let cancel = CancellationToken::new();
    let deadline = Deadline::until_cancelled(cancel.clone());
    cancel.cancel();
    let look = || async { Ok(()) };
    assert!(Poller::new(&deadline, "it").next(look).await.is_err());
    let mut poller = Poller::new(&deadline, "it").with_last_look();
    assert!(poller.next(look).await.is_ok());
    assert!(poller.next(look).await.is_err());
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
        let error = refused(429, Some(header));
        let pause = Retries::new(1, &Request::post(""))
            .pause_after(&error, true)
            .unwrap();
        assert!(seconds.contains(&pause.as_secs()), "{header}: {pause:?}");
    }
}

#[tokio::test(start_paused = true)]
async fn time_on_a_stopped_clock_does_not_count() {
    let (deadline, start) = (
        Deadline::new(MINUTE, CancellationToken::new()),
        Instant::now(),
    );
    let work = async {
        let stopped_clock = deadline.stop_clock();
        sleep(MINUTE * 5).await;
        drop(stopped_clock);
        sleep(MINUTE * 5).await;
    };
    assert_eq!(deadline.run(work).await, Err(Stopped::TimedOut(MINUTE)));
    assert_eq!(start.elapsed().as_secs(), 6 * 60);
}

#[tokio::test(start_paused = true)]
async fn an_operation_holds_up_others_until_it_ends_or_its_time_is_up() {
    let [first, second] = [(); 2].map(|()| Deadline::new(MINUTE, CancellationToken::new()));
    let (ahead, ended) = (first.as_predecessor(), second.as_predecessor());
    assert!(ahead.holds_up(&second) && !ahead.holds_up(&first));
    drop(second);
    assert!(!ended.holds_up(&first));
    sleep(MINUTE).await;
    assert!(!ahead.holds_up(&Deadline::for_cleanup()));
}
