//! Two pieces of work at once, where the caller allows threads.

/// Each is given its share of the `threads`.
pub(super) fn both<A: Send, B>(
    threads: usize,
    first: impl FnOnce(usize) -> A + Send,
    second: impl FnOnce(usize) -> B,
) -> (A, B) {
    if threads < 2 {
        return (first(1), second(1));
    }
    std::thread::scope(|scope| {
        let first = scope.spawn(|| first(threads / 2));
        let second = second(threads - threads / 2);
        (first.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)), second)
    })
}
