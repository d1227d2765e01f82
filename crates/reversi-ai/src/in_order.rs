//! Work on many threads whose results keep the order of the input. Shared with the `reversi`
//! program, and outside the compatibility promise.

use std::sync::{Mutex, mpsc};
use std::thread;

use crate::resources::offer_threads;

/// How far each worker may run ahead of a slow item. This bounds the memory for any input.
const BACKLOG_PER_WORKER: usize = 32;

/// Each of `workers` takes items on a thread of its own, and `deliver` gets the results on this
/// one. Its first error ends the work. A lone worker needs no thread.
pub fn map_in_order<Item, Output: Send, E>(
    items: impl Iterator<Item = Item> + Send,
    mut workers: Vec<impl FnMut(Item) -> Output + Send>,
    mut deliver: impl FnMut(Output) -> Result<(), E>,
) -> Result<(), E> {
    let items = Mutex::new(items.fuse());
    if let [_, _, ..] = workers[..] {
        let (places, queue) = mpsc::sync_channel(BACKLOG_PER_WORKER * workers.len());
        thread::scope(|scope| {
            let jobs = workers.iter_mut().map(|work| {
                let (items, places) = (&items, places.clone());
                // The lock is held until the item has its place in the queue.
                let take = move || {
                    let mut items = items.lock().ok()?;
                    let (item, (result, place)) = (items.next()?, mpsc::sync_channel(1));
                    places.send(place).ok().map(|()| (item, result))
                };
                move || {
                    while let Some((item, result)) = take() {
                        let _ = result.send(work(item));
                    }
                }
            });
            offer_threads(scope, jobs);
            drop(places);
            queue.into_iter().map_while(|place| place.recv().ok()).try_for_each(&mut deliver)
        })?;
    }
    // Whatever no thread took.
    let rest = items.into_inner().into_iter().flatten();
    workers.first_mut().map_or(Ok(()), |work| rest.map(work).try_for_each(deliver))
}
