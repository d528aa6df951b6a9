//! A few low-priority threads for searches and replays, behind a short queue.

use std::collections::VecDeque;
use std::panic::{AssertUnwindSafe, catch_unwind, resume_unwind};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Condvar, Mutex, PoisonError};
use std::thread;

use freecell_bot::solver::Solver;
use tokio::sync::oneshot;

use super::{Notice, lock};

const MOST_WORKERS: usize = 4;
const SEARCH_BYTES: usize = 56 << 20;

/// Work is taken in this order.
#[derive(Clone, Copy)]
pub enum Urgency {
    /// A player's turn is waiting for it: a deal, a verdict, par.
    Turn,
    /// It nearly always takes less than a millisecond.
    Coach,
    /// Hints, reviews and replays.
    Spare,
}

/// How many jobs of each urgency may wait for each worker.
const WAITING: [usize; 3] = [64, 64, 8];

type Job = Box<dyn FnOnce() + Send>;

#[derive(Default)]
struct Queues {
    waiting: [VecDeque<Job>; 3],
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
            let waiting = &mut lock(&self.shared.0).waiting[urgency as usize];
            if waiting.len() >= WAITING[urgency as usize] * self.workers {
                return Err(Notice::Busy);
            }
            waiting.push_back(Box::new(move || {
                if !sender.is_closed() {
                    let solver = Solver::new().within_memory(SEARCH_BYTES).cancelled_by(&cancelled);
                    sender.send(catch_unwind(AssertUnwindSafe(|| job(&solver)))).ok();
                }
            }));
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
            Some(job) => {
                drop(state);
                job();
                lock(queues)
            }
            None => wake.wait(state).unwrap_or_else(PoisonError::into_inner),
        };
    }
}
