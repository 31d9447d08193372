//! Background jobs, which keep slow work off the thread that draws frames.

use super::{clock, locale};
use crate::slices::{self, Work};
use std::cell::RefCell;
use std::collections::VecDeque;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::mpsc::{Receiver, SendError, Sender, TryRecvError, channel};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

/// Without threads, each poll of a sliced job works for about this long. The sound that a browser
/// has queued lasts longer.
const SLICE: Duration = Duration::from_millis(25);

/// A job's work, packed so that a `Scheduler` can run it.
pub type Task = Box<dyn FnOnce() + Send>;

/// Decides where and when the tasks of workers run.
pub trait Scheduler: Send + Sync {
    /// Takes the task queue of a new worker, and runs its tasks in order. If the scheduler drops
    /// the queue, the worker runs its tasks on the thread that starts them.
    fn serve(&self, worker_name: &str, queue: Receiver<Task>);

    /// Called just before a thread blocks on an unfinished job. A scheduler that has no threads of
    /// its own must run its queued tasks here.
    fn before_blocking(&self) {}

    /// Whether tasks can run in the background. If not, long work is done in slices.
    fn has_threads(&self) -> bool {
        !cfg!(web)
    }
}

/// The scheduler that gives each worker a thread of its own.
pub struct ThreadScheduler;

impl Scheduler for ThreadScheduler {
    fn serve(&self, worker_name: &str, queue: Receiver<Task>) {
        let thread = std::thread::Builder::new().name(worker_name.into());
        // If the system cannot start a thread, as on the web, the closure and its queue are
        // dropped.
        let _ = thread.spawn(move || {
            for task in queue {
                task();
            }
        });
    }
}

/// Owns a state of type `S`, and runs jobs on that state in the order that they were started.
pub struct Worker<S> {
    state: Arc<Mutex<S>>,
    scheduler: Arc<dyn Scheduler>,
    tasks: Sender<Task>,
    /// The number of jobs that have been started and have not finished.
    unfinished: Arc<AtomicUsize>,
    /// On a system with no threads, the tasks that cannot run yet because `has_turn` returns false,
    /// as when another browser tab holds the lock on the saves.
    waiting: RefCell<VecDeque<Task>>,
    has_turn: fn() -> bool,
}

/// A handle to the future result of a worker's job.
pub struct Job<T> {
    scheduler: Arc<dyn Scheduler>,
    receiver: Receiver<T>,
    result: Option<T>,
    /// On a system with no threads, the rest of the work, which polling the job advances.
    rest: Option<Work<()>>,
}

impl<S: Send + 'static> Worker<S> {
    pub fn new(scheduler: Arc<dyn Scheduler>, name: &str, state: S) -> Self {
        Self::with_turns(scheduler, name, state, || true)
    }

    /// Makes a worker that, on a system with no threads, runs jobs only while `has_turn` returns
    /// true. The owner must call `catch_up` in every frame.
    pub fn with_turns(
        scheduler: Arc<dyn Scheduler>,
        name: &str,
        state: S,
        has_turn: fn() -> bool,
    ) -> Self {
        let (tasks, queue) = channel();
        scheduler.serve(name, queue);
        Self {
            state: Arc::new(Mutex::new(state)),
            scheduler,
            tasks,
            unfinished: Arc::default(),
            waiting: RefCell::default(),
            has_turn,
        }
    }

    /// Queues a job. Any text that the job formats is in the language of the calling thread.
    pub fn start<T: Send + 'static>(
        &self,
        work: impl FnOnce(&mut S) -> T + Send + 'static,
    ) -> Job<T> {
        let (sender, receiver) = channel();
        let state = self.state.clone();
        let unfinished = self.unfinished.clone();
        unfinished.fetch_add(1, Ordering::SeqCst);
        let job_locale = locale::get();
        let task = move || {
            // Run the job in the language that was current when the job was started. Restore the
            // thread's language afterwards, because this may be the main thread.
            let thread_locale = locale::get();
            locale::set(job_locale);
            let result = work(&mut state.lock().unwrap_or_else(PoisonError::into_inner));
            locale::set(thread_locale);
            unfinished.fetch_sub(1, Ordering::SeqCst);
            // Sending fails if the caller has dropped the `Job`, which is allowed.
            let _ = sender.send(result);
        };
        if let Err(SendError(task)) = self.tasks.send(Box::new(task)) {
            self.waiting.borrow_mut().push_back(task);
            self.catch_up();
        }
        Job { scheduler: self.scheduler.clone(), receiver, result: None, rest: None }
    }

    /// Queues work that needs no state. On a system with no threads, the work advances by one slice
    /// each time that the job is polled.
    pub fn start_in_slices<T: Send + 'static>(&self, work: Work<T>) -> Job<T> {
        if self.scheduler.has_threads() {
            return self.start(|_| slices::finish(work));
        }
        let (sender, receiver) = channel();
        let rest: Work<()> = Box::pin(async move { _ = sender.send(work.await) });
        Job { scheduler: self.scheduler.clone(), receiver, result: None, rest: Some(rest) }
    }

    /// Runs the postponed tasks on this thread, if the callback `has_turn` now allows them to run.
    pub fn catch_up(&self) {
        if self.has_waiting_jobs() && (self.has_turn)() {
            for task in self.waiting.take() {
                task();
            }
        }
    }

    /// Starts a short job and blocks until it finishes. Does not block if earlier jobs are
    /// unfinished, or if the job is postponed because `has_turn` returns false.
    pub fn start_or_do<T: Send + 'static>(
        &self,
        work: impl FnOnce(&mut S) -> T + Send + 'static,
    ) -> Job<T> {
        let was_idle = self.is_idle();
        let mut job = self.start(work);
        if was_idle && !self.has_waiting_jobs() {
            job.block();
        }
        job
    }

    pub fn is_idle(&self) -> bool {
        self.unfinished.load(Ordering::SeqCst) == 0
    }

    /// Blocks until every job has finished. Returns at once if jobs are postponed because
    /// `has_turn` returns false, since that cannot change while this thread is blocked.
    pub fn wait_until_idle(&self) {
        let job = self.start(|_| ());
        if !self.has_waiting_jobs() {
            job.wait();
        }
    }

    fn has_waiting_jobs(&self) -> bool {
        !self.waiting.borrow().is_empty()
    }
}

impl<T> Job<T> {
    /// Returns whether the job has produced its result or has panicked. Blocks for one slice at
    /// most.
    pub fn is_finished(&mut self) -> bool {
        if let Some(rest) = &mut self.rest {
            let deadline = clock::now() + SLICE;
            while clock::now() < deadline {
                if slices::advance(rest.as_mut()).is_some() {
                    self.rest = None;
                    break;
                }
            }
            // This frame has used its time, so the caller gets any result in the next frame.
            return false;
        }
        match self.receiver.try_recv() {
            Ok(result) => self.result = Some(result),
            Err(TryRecvError::Empty) => return self.result.is_some(),
            Err(TryRecvError::Disconnected) => {}
        }
        true
    }

    /// Blocks until the job finishes, and returns its result. Returns `None` if the job panicked.
    pub fn wait(mut self) -> Option<T> {
        self.block();
        self.result
    }

    fn block(&mut self) {
        if let Some(rest) = self.rest.take() {
            slices::finish(rest);
        }
        if !self.is_finished() {
            self.scheduler.before_blocking();
            self.result = self.receiver.recv().ok();
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::cell::Cell;

    #[test]
    fn jobs_run_in_order_and_a_short_job_is_deferred_only_behind_other_jobs() {
        let worker = Worker::new(Arc::new(ThreadScheduler), "test", Vec::new());
        assert!(worker.start_or_do(|list| list.push(1)).is_finished());
        let (release, gate) = channel::<()>();
        worker.start(move |list| list.push(gate.recv().map_or(0, |()| 2)));
        let mut behind = worker.start_or_do(|list| list.clone());
        assert!(!behind.is_finished() && !worker.is_idle());
        release.send(()).unwrap();
        assert_eq!(behind.wait(), Some(vec![1, 2]));
        assert!(worker.is_idle());
    }

    struct NoThreads;

    impl Scheduler for NoThreads {
        fn serve(&self, _worker_name: &str, _queue: Receiver<Task>) {}

        fn has_threads(&self) -> bool {
            false
        }
    }

    #[test]
    fn without_threads_a_long_job_lets_each_poll_return_and_can_be_finished_at_once() {
        let worker = Worker::new(Arc::new(NoThreads), "test", ());
        let gate = Arc::new(AtomicUsize::new(0));
        let seen = gate.clone();
        let mut job = worker.start_in_slices(Box::pin(async move {
            while seen.load(Ordering::SeqCst) == 0 {
                slices::pause().await;
            }
            7
        }));
        assert!(!job.is_finished() && !job.is_finished());
        gate.store(1, Ordering::SeqCst);
        assert_eq!(job.wait(), Some(7));
    }

    #[test]
    fn a_job_that_waited_for_its_turn_does_not_change_the_language_of_the_main_thread() {
        thread_local!(static HAS_TURN: Cell<bool> = const { Cell::new(false) });

        let worker = Worker::with_turns(Arc::new(NoThreads), "test", (), || HAS_TURN.get());
        locale::set(1);
        let job = worker.start(|()| locale::get());
        locale::set(2);
        HAS_TURN.set(true);
        worker.catch_up();
        assert_eq!((job.wait(), locale::get()), (Some(1), 2));
    }
}
