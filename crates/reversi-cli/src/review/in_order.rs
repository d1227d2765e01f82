//! Work on many threads whose results keep the order of the input.

use std::sync::{Mutex, mpsc};
use std::thread;

/// How far each worker may run ahead of a slow item. This bounds the memory for any input.
const BACKLOG_PER_WORKER: usize = 8;

/// Each of `workers` takes items on a thread of its own, and `deliver` gets the results on this
/// one. Its first error ends the work.
pub fn map_in_order<Item, Output: Send>(
    items: impl Iterator<Item = Item> + Send,
    workers: Vec<impl FnMut(Item) -> Output + Send>,
    mut deliver: impl FnMut(Output) -> anyhow::Result<()>,
) -> anyhow::Result<()> {
    let (places, queue) = mpsc::sync_channel(BACKLOG_PER_WORKER * workers.len());
    let items = &Mutex::new(items.fuse());
    thread::scope(move |scope| {
        for mut work in workers {
            let places = places.clone();
            // The lock is held until the item has its place in the queue.
            let take = move || {
                let mut items = items.lock().ok()?;
                let (item, (result, place)) = (items.next()?, mpsc::channel());
                places.send(place).ok().map(|()| (item, result))
            };
            thread::Builder::new().spawn_scoped(scope, move || {
                while let Some((item, result)) = take() {
                    let _ = result.send(work(item));
                }
            })?;
        }
        drop(places);
        queue.into_iter().try_for_each(|place| deliver(place.recv()?))
    })
}
