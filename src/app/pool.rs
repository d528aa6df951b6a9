//! A few low-priority threads for searches and replays, behind a short queue.

use std::collections::VecDeque;
use std::panic::{AssertUnwindSafe, catch_unwind, resume_unwind};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Condvar, Mutex, PoisonError};
use std::thread;

use freecell_bot::solver::Solver;
use tokio::sync::oneshot;

use super::{Notice, lock};
use crate::model::PlayerId;

const MOST_WORKERS: usize = 4;
const SEARCH_BYTES: usize = 56 << 20;

/// Work is taken in this order.
#[derive(Clone, Copy, PartialEq)]
pub enum Urgency {
    /// A player's turn is waiting for it: a deal, a verdict, par.
    Turn,
    /// It nearly always takes less than a millisecond.
    Coach,
    /// A hint, review or replay for this player.
    Spare(PlayerId),
}

impl Urgency {
    fn queue(self) -> usize {
        match self {
            Self::Turn => 0,
            Self::Coach => 1,
            Self::Spare(_) => 2,
        }
    }
}

/// How many jobs of each urgency may wait for each worker.
const WAITING: [usize; 3] = [64, 64, 8];
/// How many spare jobs of one player may wait, so that nobody can fill the queue alone.
const WAITING_EACH: usize = 2;

type Job = Box<dyn FnOnce() + Send>;

#[derive(Default)]
struct Queues {
    waiting: [VecDeque<(Urgency, Job)>; 3],
    is_closed: bool,
}

pub struct Pool {
    shared: Arc<(Mutex<Queues>, Condvar)>,
    workers: usize,
}

/// Cancels a search when nobody is waiting for it any more.
struct CancelOnDrop(Arc<AtomicBool>);

impl Drop for CancelOnDrop {
    fn drop(&mut self) {
        self.0.store(true, Ordering::Relaxed);
    }
}

impl Pool {
    pub fn start() -> Self {
        let workers = thread::available_parallelism().map_or(1, usize::from).min(MOST_WORKERS);
        let shared = Arc::new((Mutex::default(), Condvar::new()));
        for _ in 0..workers {
            let shared = Arc::clone(&shared);
            thread::spawn(move || work(&shared.0, &shared.1));
        }
        Self { shared, workers }
    }

    pub fn backlog(&self) -> usize {
        lock(&self.shared.0).waiting.iter().map(VecDeque::len).sum()
    }

    /// Runs a job on a worker, or refuses at once if too many are waiting.
    pub async fn run<T: Send + 'static>(
        &self,
        urgency: Urgency,
        job: impl FnOnce(&Solver<'_>) -> T + Send + 'static,
    ) -> Result<T, Notice> {
        let guard = CancelOnDrop(Arc::default());
        let ((sender, result), cancelled) = (oneshot::channel(), Arc::clone(&guard.0));
        {
            let waiting = &mut lock(&self.shared.0).waiting[urgency.queue()];
            let alike = || waiting.iter().filter(|(other, _)| *other == urgency).count();
            let is_greedy = matches!(urgency, Urgency::Spare(_)) && alike() >= WAITING_EACH;
            if is_greedy || waiting.len() >= WAITING[urgency.queue()] * self.workers {
                return Err(Notice::Busy);
            }
            let job = Box::new(move || {
                if !sender.is_closed() {
                    let solver = Solver::new().within_memory(SEARCH_BYTES).cancelled_by(&cancelled);
                    sender.send(catch_unwind(AssertUnwindSafe(|| job(&solver)))).ok();
                }
            });
            waiting.push_back((urgency, job));
        }
        self.shared.1.notify_one();
        // A job's panic belongs to the request that asked for it, and spares the worker.
        Ok(result.await.map_err(|_| Notice::Busy)?.unwrap_or_else(|panic| resume_unwind(panic)))
    }
}

impl Drop for Pool {
    fn drop(&mut self) {
        lock(&self.shared.0).is_closed = true;
        self.shared.1.notify_all();
    }
}

fn work(queues: &Mutex<Queues>, wake: &Condvar) {
    // On Linux this lowers only the calling thread, so that a tap always gets a core first.
    #[cfg(target_os = "linux")]
    rustix::process::setpriority_process(Some(rustix::thread::gettid()), 19).ok();

    let mut state = lock(queues);
    while !state.is_closed {
        state = match state.waiting.iter_mut().find_map(VecDeque::pop_front) {
            Some((_, job)) => {
                drop(state);
                job();
                lock(queues)
            }
            None => wake.wait(state).unwrap_or_else(PoisonError::into_inner),
        };
    }
}

#[cfg(test)]
mod tests {
    use futures_util::FutureExt;

    use super::*;

    #[tokio::test]
    async fn a_panic_reaches_only_its_own_request() {
        let pool = Pool::start();
        for _ in 0..=pool.workers {
            let doomed = pool.run(Urgency::Turn, |_| panic!("a bug"));
            assert!(AssertUnwindSafe(doomed).catch_unwind().await.is_err());
        }
        assert_eq!(pool.run(Urgency::Turn, |_| 7).await, Ok(7));
    }

    #[test]
    fn one_player_cannot_fill_the_queue_and_a_full_one_leaves_room_for_turns() {
        // No thread serves this pool, so every job stays where it is queued.
        let pool = Pool { shared: Arc::default(), workers: 1 };
        let is_refused = |urgency| pool.run(urgency, |_| ()).now_or_never().is_some();
        let spare = |player: u8| Urgency::Spare(player.to_string().parse().unwrap());
        assert_eq!([1, 1, 1].map(spare).map(is_refused), [false, false, true]);
        assert_eq!((2..=20).map(spare).filter(|&urgency| !is_refused(urgency)).count(), 6);
        assert!(!is_refused(Urgency::Turn));
    }
}
