//! Runs the survey's flights in parallel.

use std::sync::atomic::{AtomicUsize, Ordering};
use std::thread;

/// Applies `work` to every item, on one thread for each processor. The results are in the order of
/// the items.
pub fn map<T: Sync, R: Send>(items: &[T], work: impl Fn(&T) -> R + Sync) -> Vec<R> {
    let next = AtomicUsize::new(0);
    let take_items = || {
        let indices = std::iter::repeat_with(|| next.fetch_add(1, Ordering::Relaxed));
        Vec::from_iter(indices.map_while(|index| Some((index, work(items.get(index)?)))))
    };
    let thread_count = thread::available_parallelism().map_or(1, usize::from);
    let mut results = thread::scope(|scope| {
        let threads = Vec::from_iter((0..thread_count).map(|_| scope.spawn(take_items)));
        let joined = threads.into_iter().map(|thread| thread.join());
        Vec::from_iter(joined.flat_map(|it| it.unwrap_or_else(|it| std::panic::resume_unwind(it))))
    });
    results.sort_by_key(|&(index, _)| index);
    results.into_iter().map(|(_, result)| result).collect()
}
