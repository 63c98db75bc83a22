//! Runs numbered tasks on the calling thread and on helpers.
//!
//! Many kernels take less time than waking a thread does. So the caller starts at once and never
//! waits for a helper to arrive, and helpers spin briefly after a job before they park.

use magnetite_ir::Result;
use parking_lot::Mutex;
use std::marker::PhantomData;
use std::ops::Range;
use std::panic::{self, AssertUnwindSafe};
use std::sync::LazyLock;
use std::sync::atomic::{AtomicBool, AtomicPtr, AtomicUsize, Ordering::Relaxed, Ordering::SeqCst};
use std::thread::{self, Thread};
use std::time::{Duration, Instant};

/// The number of elements that makes a task of simple work worth handing over.
pub const GRAIN: usize = 16 << 10;

const SPIN: Duration = Duration::from_micros(200);

/// A value on a cache line of its own.
#[repr(align(128))]
struct Padded<T>(T);

struct Job<'a> {
    task: &'a (dyn Fn(usize) + Sync),
    /// The next task and the end of each thread's share. A thread that meets the same part of an
    /// array in job after job finds it in its own cache.
    shares: smallvec::SmallVec<Padded<(AtomicUsize, usize)>, 4>,
    panic: Mutex<Option<Box<dyn std::any::Any + Send>>>,
}

impl Job<'_> {
    /// Does one share, then what is left of the others.
    fn work(&self, first: usize) {
        let outcome = panic::catch_unwind(AssertUnwindSafe(|| {
            for turn in 0..self.shares.len() {
                let (next, end) = &self.shares[(first + turn) % self.shares.len()].0;
                while let Some(index) = Some(next.fetch_add(1, Relaxed)).filter(|index| index < end)
                {
                    (self.task)(index);
                }
            }
        }));
        if let Err(panic) = outcome {
            *self.panic.lock() = Some(panic);
        }
    }
}

/// Held by the one caller that the helpers serve. Other callers work alone.
static TURN: Mutex<()> = Mutex::new(());
static JOB: AtomicPtr<()> = AtomicPtr::new(std::ptr::null_mut());
static JOBS_POSTED: AtomicUsize = AtomicUsize::new(0);
static HELPERS_INSIDE: Padded<AtomicUsize> = Padded(AtomicUsize::new(0));

static LIMIT: AtomicUsize = AtomicUsize::new(usize::MAX);

/// Lets a kernel use at most this many threads, its caller among them.
pub fn limit_threads(most: usize) {
    LIMIT.store(most, Relaxed);
}

static HELPERS: LazyLock<Vec<Thread>> = LazyLock::new(|| {
    let chosen = std::env::var("MAGNETITE_THREADS")
        .ok()
        .and_then(|count| count.parse::<std::num::NonZero<usize>>().ok());
    let count = chosen.or(thread::available_parallelism().ok()).map_or(1, usize::from);
    (1..count)
        .map_while(|share| {
            thread::Builder::new().name("magnetite".into()).spawn(move || help(share)).ok()
        })
        .map(|helper| helper.thread().clone())
        .collect()
});

fn help(share: usize) {
    let mut seen = 0;
    loop {
        while share >= LIMIT.load(Relaxed) {
            thread::park();
        }
        let idle_since = Instant::now();
        while !spin_until(|| JOBS_POSTED.load(SeqCst) != seen) {
            if idle_since.elapsed() > SPIN {
                thread::park();
            }
        }
        seen = JOBS_POSTED.load(SeqCst);
        HELPERS_INSIDE.0.fetch_add(1, SeqCst);
        // SAFETY: `for_each` keeps its job alive until it has withdrawn the pointer and then seen
        // no helper inside.
        if let Some(job) = unsafe { JOB.load(SeqCst).cast::<Job>().as_ref() } {
            job.work(share);
        }
        HELPERS_INSIDE.0.fetch_sub(1, SeqCst);
    }
}

/// Polls for longer than the usual gap between two calls, since an offer of the core can take
/// microseconds. Then it makes that offer, and gives up.
fn spin_until(ready: impl Fn() -> bool) -> bool {
    for _ in 0..2048 {
        if ready() {
            return true;
        }
        std::hint::spin_loop();
    }
    thread::yield_now();
    false
}

/// How many threads may share a job. No result may depend on it.
pub fn count() -> usize {
    match LIMIT.load(Relaxed) {
        // Asking how many helpers there are would start them.
        1 => 1,
        limit => limit.min(HELPERS.len() + 1),
    }
}

/// Calls `task` once with each number below `count`.
pub fn for_each(count: usize, task: &(dyn Fn(usize) + Sync)) {
    let threads = if count > 1 { count.min(self::count()) } else { 1 };
    let Some(_turn) = (threads > 1).then(|| TURN.try_lock()).flatten() else {
        return (0..count).for_each(task);
    };
    let start = |share: usize| (count * share).div_ceil(threads);
    let shares =
        (0..threads).map(|share| Padded((start(share).into(), start(share + 1)))).collect();
    let job = Job { task, shares, panic: Mutex::new(None) };

    JOB.store(std::ptr::from_ref(&job).cast_mut().cast(), SeqCst);
    JOBS_POSTED.fetch_add(1, SeqCst);
    HELPERS[..threads - 1].iter().for_each(Thread::unpark);
    job.work(0);
    JOB.store(std::ptr::null_mut(), SeqCst);
    while !spin_until(|| HELPERS_INSIDE.0.load(SeqCst) == 0) {}

    if let Some(panic) = job.panic.into_inner() {
        panic::resume_unwind(panic);
    }
}

pub fn try_for_each(count: usize, task: impl Fn(usize) -> Result<()> + Sync) -> Result<()> {
    let outcome = Mutex::new(Ok(()));
    for_each(count, &|index| {
        if let Err(error) = task(index) {
            *outcome.lock() = Err(error);
        }
    });
    outcome.into_inner()
}

/// Calls `task` with the start and the elements of each chunk of `output`.
pub fn try_for_chunks<T: Send>(
    output: &mut [T],
    length: usize,
    task: impl Fn(usize, &mut [T]) -> Result<()> + Sync,
) -> Result<()> {
    let size = output.len();
    if (1..=length).contains(&size) {
        return task(0, output);
    }
    let output = Shared::new(output);
    try_for_each(size.div_ceil(length), |index| {
        let start = index * length;
        // SAFETY: chunks do not overlap, and each index comes once.
        task(start, unsafe { output.part(start..size.min(start + length)) })
    })
}

pub fn for_chunks<T: Send>(output: &mut [T], length: usize, task: impl Fn(usize, &mut [T]) + Sync) {
    let infallible = |start, chunk: &mut [T]| {
        task(start, chunk);
        Ok(())
    };
    try_for_chunks(output, length, infallible).expect("no task fails");
}

/// Whether a test holds for any of the pieces of `0..size`.
pub fn any(size: usize, holds: impl Fn(Range<usize>) -> bool + Sync) -> bool {
    let is_found = AtomicBool::new(false);
    for_each(size.div_ceil(GRAIN), &|task| {
        if !is_found.load(Relaxed) && holds(task * GRAIN..size.min((task + 1) * GRAIN)) {
            is_found.store(true, Relaxed);
        }
    });
    is_found.into_inner()
}

/// Fills `to` from the start of `from`.
pub fn copy_shared<T: Copy + Send + Sync>(to: &mut [T], from: &[T]) {
    for_chunks(to, 4 * GRAIN, |start, part| part.copy_from_slice(&from[start..][..part.len()]));
}

/// How many items make a task, if each is this many elements' work.
pub fn items_per_task(work: usize) -> usize {
    (GRAIN / work.max(1)).max(1)
}

/// The length of a task's part of `size` elements, in whole items of `width` that are each so many
/// elements' `work`. The parts are about equal.
pub fn task_length(size: usize, width: usize, work: usize) -> usize {
    match items_per_task(work) {
        most if size <= most * width => most * width,
        most => even_length(size / width, most) * width,
    }
}

/// The length, of at most `most`, that cuts `size` evenly into the fewest pieces.
pub fn even_length(size: usize, most: usize) -> usize {
    size.div_ceil(size.div_ceil(most.max(1)))
}

/// The length of a task's share of `size`: at least about `least`, and such that no thread is left
/// with the only long one.
pub fn even_share(size: usize, least: usize) -> usize {
    let tasks = size / (size / 8).clamp(least, 8 * GRAIN);
    size.div_ceil(if tasks > 1 { tasks.next_multiple_of(2) } else { 1 })
}

/// `0..size` in pieces of `length`.
pub fn pieces(size: usize, length: usize) -> impl Iterator<Item = Range<usize>> {
    (0..size.div_ceil(length)).map(move |index| index * length..size.min((index + 1) * length))
}

/// A mutable slice that tasks divide among themselves.
pub struct Shared<'a, T> {
    elements: *mut [T],
    borrow: PhantomData<&'a mut [T]>,
}

// SAFETY: every access is unsafe, under a contract that keeps threads apart.
unsafe impl<T: Send> Sync for Shared<'_, T> {}

impl<'a, T> Shared<'a, T> {
    pub fn new(elements: &'a mut [T]) -> Self {
        Self { elements, borrow: PhantomData }
    }

    /// A pointer to the start of a range, which is checked to lie in the slice.
    pub fn pointer(&self, range: Range<usize>) -> *mut T {
        assert!(range.start <= range.end && range.end <= self.elements.len());
        self.elements.cast::<T>().wrapping_add(range.start)
    }

    /// # Safety
    /// Nothing else may use these elements while the result lives.
    pub unsafe fn part(&self, range: Range<usize>) -> &'a mut [T] {
        // SAFETY: in bounds by `pointer`; exclusive by the caller's promise.
        unsafe { std::slice::from_raw_parts_mut(self.pointer(range.clone()), range.len()) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn competing_callers_each_run_every_task_once() {
        thread::scope(|scope| {
            for _ in 0..4 {
                scope.spawn(|| {
                    for size in 0..500 {
                        let mut visits = vec![0; size];
                        for_chunks(&mut visits, 7, |_, chunk| {
                            chunk.iter_mut().for_each(|n| *n += 1)
                        });
                        assert_eq!(visits, vec![1; size]);
                    }
                });
            }
        });
    }

    #[test]
    fn an_item_more_than_a_task_takes_makes_two_halves() {
        let length = |items: usize| task_length(items * 3, 3, GRAIN / 32) / 3;
        assert_eq!([1, 32, 33, 64, 65].map(length), [32, 32, 17, 32, 22]);
    }

    #[test]
    fn a_panic_reaches_the_caller_and_the_next_job_runs() {
        assert!(panic::catch_unwind(|| for_each(64, &|index| assert_ne!(index, 63))).is_err());
        let total = AtomicUsize::new(0);
        for_each(64, &|index| _ = total.fetch_add(index, Relaxed));
        assert_eq!(total.into_inner(), 2016);
    }
}
