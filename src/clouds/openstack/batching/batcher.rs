//! Gathers concurrent calls into batches, so that one request can serve many.

use std::sync::{Mutex, PoisonError};
use std::time::Duration;

use tokio::sync::{Notify, oneshot};
use tokio::task::yield_now;
use tokio::time::{Instant, timeout, timeout_at};

/// Keeps a query of ids within what proxies accept.
const LARGEST_BATCH: usize = 100;

/// How long a batch waits for the next call that it expects.
const LONGEST_GAP: Duration = Duration::from_millis(150);

/// The least time between two rounds of polls while several callers wait.
const BETWEEN_ROUNDS: Duration = Duration::from_millis(500);

/// A call that finds no batch under way starts one at once. Those that arrive meanwhile form the next.
/// A poll waits out its pause here, and goes with any batch that starts sooner.
/// A batch never begins before its calls do, so what it reads is fresh for all of them.
pub struct Batcher<T, R> {
    waiting: Mutex<Vec<Call<T, R>>>,
    arrived: Notify,
    turn: tokio::sync::Mutex<Pace>,
}

struct Call<T, R> {
    item: T,
    sender: oneshot::Sender<R>,
    arrived: Instant,
    /// `None` unless it is a poll.
    pause: Option<Duration>,
}

/// How many calls the next batch expects, and how long it waits for each, judging by the last batch.
#[derive(Default)]
struct Pace {
    /// The callers that were in the last batch or waiting at its end. The CLI keeps a fixed number of calls
    /// in flight, so it soon replaces those that were served.
    callers: usize,
    gap: Duration,
    ended: Option<Instant>,
}

impl<T, R> Default for Batcher<T, R> {
    fn default() -> Self {
        Self {
            waiting: Mutex::default(),
            arrived: Notify::new(),
            turn: tokio::sync::Mutex::default(),
        }
    }
}

impl<T, R> Batcher<T, R> {
    /// `run` answers a batch's items in order. `None` if the batch was abandoned.
    pub async fn join<F: Future<Output = Vec<R>>>(
        &self,
        item: T,
        run: impl Fn(Vec<T>) -> F,
    ) -> Option<R> {
        self.join_within(None, item, run).await
    }

    /// Like [`Self::join`], for a poll that gives its `pause`.
    pub async fn join_within<F: Future<Output = Vec<R>>>(
        &self,
        pause: Option<Duration>,
        item: T,
        run: impl Fn(Vec<T>) -> F,
    ) -> Option<R> {
        let (sender, mut answer) = oneshot::channel();
        self.waiting().push(Call {
            item,
            sender,
            arrived: Instant::now(),
            pause,
        });
        self.arrived.notify_one();
        loop {
            let mut pace = tokio::select! {
                biased;
                answer = &mut answer => return answer.ok(),
                pace = self.turn.lock() => pace,
            };
            match answer.try_recv() {
                Err(oneshot::error::TryRecvError::Empty) => {}
                answered => return answered.ok(),
            }
            while let Some(due) = self.due(&pace).filter(|due| *due > Instant::now()) {
                // A call that arrives may be due sooner.
                drop(timeout_at(due, self.arrived.notified()).await);
            }
            self.gather(&pace).await;
            let (items, senders): (Vec<T>, Vec<_>) = {
                let mut waiting = self.waiting();
                // Nobody would learn what became of a cancelled call.
                waiting.retain(|call| !call.sender.is_closed());
                let size = waiting.len().min(LARGEST_BATCH);
                (waiting.drain(..size).map(|call| (call.item, call.sender))).unzip()
            };
            let began = Instant::now();
            let answers = run(items).await;
            *pace = Pace {
                callers: senders.len() + self.waiting().len(),
                gap: (began.elapsed() / 2).min(LONGEST_GAP),
                ended: Some(Instant::now()),
            };
            for (sender, answer) in senders.into_iter().zip(answers) {
                // Its caller may have been cancelled.
                drop(sender.send(answer));
            }
        }
    }

    /// When the next batch should start.
    fn due(&self, pace: &Pace) -> Option<Instant> {
        let waiting = self.waiting();
        let is_crowded =
            waiting.len() > 1 && (waiting.iter()).any(|call| call.pause > Some(Duration::ZERO));
        let next_round = (pace.ended.filter(|_| is_crowded)).map(|ended| ended + BETWEEN_ROUNDS);
        let due = |call: &Call<T, R>| match call.pause {
            Some(pause) => Some(call.arrived + pause).max(next_round),
            None => Some(call.arrived),
        };
        waiting.iter().filter_map(due).min()
    }

    /// Lets in the calls that are ready to run, and waits briefly for as many as `pace` expects.
    async fn gather(&self, pace: &Pace) {
        let mut present = 0;
        while present < self.waiting().len().min(LARGEST_BATCH) {
            present = self.waiting().len();
            yield_now().await;
        }
        while self.waiting().len() < pace.callers.min(LARGEST_BATCH)
            && timeout(pace.gap, self.arrived.notified()).await.is_ok()
        {}
    }

    fn waiting(&self) -> std::sync::MutexGuard<'_, Vec<Call<T, R>>> {
        self.waiting.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

#[cfg(test)]
mod tests {
    use futures::StreamExt;

    use super::*;

    /// Makes `count` calls, `parallel` at a time, and gives the batches' sizes and the time taken.
    async fn batches_of(count: u32, parallel: usize) -> (Vec<usize>, Duration) {
        let (batcher, sizes, began) = (Batcher::default(), Mutex::new(Vec::new()), Instant::now());
        let run = async |items: Vec<u32>| {
            sizes.lock().unwrap().push(items.len());
            tokio::time::sleep(Duration::from_secs(1)).await;
            items.iter().map(|item| item * 2).collect::<Vec<_>>()
        };
        let call = async |item| assert_eq!(batcher.join(item, &run).await, Some(item * 2));
        futures::stream::iter(0..count)
            .for_each_concurrent(parallel, call)
            .await;
        (sizes.into_inner().unwrap(), began.elapsed())
    }

    #[tokio::test(start_paused = true)]
    async fn a_lone_caller_is_never_kept_waiting() {
        assert_eq!(
            batches_of(3, 1).await,
            (vec![1, 1, 1], Duration::from_secs(3))
        );
    }

    #[tokio::test(start_paused = true)]
    async fn concurrent_callers_fall_into_full_batches() {
        assert_eq!(batches_of(41, 10).await.0, [10, 10, 10, 10, 1]);
    }

    #[tokio::test(start_paused = true)]
    async fn polls_that_do_not_coincide_share_their_rounds() {
        let (batcher, began, rounds) = (Batcher::default(), Instant::now(), Mutex::new(Vec::new()));
        let run = async |items: Vec<u64>| {
            let round = (began.elapsed().as_millis(), items.clone());
            rounds.lock().unwrap().push(round);
            items
        };
        let call = async |start, pause: Option<u64>| {
            tokio::time::sleep(Duration::from_millis(start)).await;
            (batcher.join_within(pause.map(Duration::from_millis), start, &run)).await
        };
        tokio::join!(
            call(0, Some(5000)),
            call(300, Some(700)),
            call(1100, Some(200)),
            call(1200, Some(0)),
            call(1600, Some(5000)),
            call(1700, None),
        );
        assert_eq!(
            rounds.into_inner().unwrap(),
            [
                (1000, vec![0, 300]),
                (1500, vec![1100, 1200]),
                (1700, vec![1600, 1700])
            ]
        );
    }

    #[tokio::test(start_paused = true)]
    async fn a_cancelled_call_is_left_out() {
        let (batcher, sent) = (Batcher::default(), Mutex::new(Vec::new()));
        let run = async |items: Vec<u64>| {
            sent.lock().unwrap().extend(items.clone());
            tokio::time::sleep(Duration::from_secs(10)).await;
            items
        };
        let call = async |start, patience| {
            tokio::time::sleep(Duration::from_secs(start)).await;
            let patience = Duration::from_secs(patience);
            timeout(patience, batcher.join(start, &run)).await.ok()?
        };
        let answers = tokio::join!(call(0, 60), call(1, 1), call(2, 60));
        assert_eq!(answers, (Some(0), None, Some(2)));
        assert_eq!(sent.into_inner().unwrap(), [0, 2]);
    }
}
