//! Work on many threads whose results keep the order of the input.

use std::sync::{Mutex, mpsc};
use std::thread;

use crate::resources::offer_threads;

/// How far each worker may run ahead of a slow item. This bounds the memory for any input.
const BACKLOG_PER_WORKER: usize = 32;

/// Works through a stream in constant memory, with an engine or a player for each thread.
///
/// Each of `workers` takes items on a thread of its own, as far as the system affords them, and
/// `deliver` gets the results on this one, in the order of the items. A lone worker needs no thread.
///
/// ```
/// use reversi_ai::{Engine, Limits, Review, map_in_order};
/// use reversi_core::Game;
///
/// let games: [Game; 2] = ["f5d6c3".parse()?, "f5f6e6".parse()?];
/// let reviewer = |_| {
///     let mut engine = Engine::new();
///     move |game| Review::new(game, &mut engine, &Limits::new().depth(4))
/// };
/// map_in_order(games.iter(), (0..2).map(reviewer).collect(), |review| {
///     println!("{:?}", review.moves().last());
///     Ok::<(), Box<dyn std::error::Error>>(())
/// })?;
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
/// The first from `deliver`, which ends the work.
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
