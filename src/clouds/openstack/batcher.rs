//! Gathers concurrent calls into batches, so that one request can serve many.

use std::sync::{Mutex, PoisonError};
use std::time::Duration;

use tokio::sync::{Notify, oneshot};
use tokio::task::yield_now;
use tokio::time::{Instant, timeout};

/// Keeps a query of ids within what proxies accept.
const LARGEST_BATCH: usize = 100;

/// How long a batch waits for the next call that it expects.
const LONGEST_GAP: Duration = Duration::from_millis(150);

/// A call that finds no batch under way starts one at once. Those that arrive meanwhile form the next.
/// A batch never begins before its calls do, so what it reads is fresh for all of them.
pub(super) struct Batcher<T, R> {
    waiting: Mutex<Vec<(T, oneshot::Sender<R>)>>,
    arrived: Notify,
    turn: tokio::sync::Mutex<Pace>,
}

/// How many calls the next batch expects, and how long it waits for each, judging by the last batch.
#[derive(Default)]
struct Pace {
    /// The callers that were in the last batch or waiting at its end. The CLI keeps a fixed number of calls
    /// in flight, so it soon replaces those that were served.
    callers: usize,
    gap: Duration,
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
        let (sender, mut answer) = oneshot::channel();
        self.waiting().push((item, sender));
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
            self.gather(&pace).await;
            let (items, senders): (Vec<T>, Vec<_>) = {
                let mut waiting = self.waiting();
                // Nobody would learn what became of a cancelled call.
                waiting.retain(|(_, sender)| !sender.is_closed());
                let size = waiting.len().min(LARGEST_BATCH);
                waiting.drain(..size).unzip()
            };
            let began = Instant::now();
            let answers = run(items).await;
            *pace = Pace {
                callers: senders.len() + self.waiting().len(),
                gap: (began.elapsed() / 2).min(LONGEST_GAP),
            };
            for (sender, answer) in senders.into_iter().zip(answers) {
                // Its caller may have been cancelled.
                drop(sender.send(answer));
            }
        }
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

    fn waiting(&self) -> std::sync::MutexGuard<'_, Vec<(T, oneshot::Sender<R>)>> {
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
