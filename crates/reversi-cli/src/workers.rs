//! The players or reviewers that work side by side.

use std::io::{self, Write};

/// Makes `wanted` of them, or fewer if the system runs out of memory or processes after the first.
pub fn as_many_as_fit<T>(
    wanted: usize,
    mut make: impl FnMut() -> anyhow::Result<T>,
) -> anyhow::Result<Vec<T>> {
    let mut workers = vec![make()?];
    while workers.len() < wanted {
        let Ok(worker) = make() else {
            // Their threads need room too.
            workers.truncate(workers.len().div_ceil(2));
            let count = workers.len();
            let _ =
                writeln!(io::stderr(), "note: there is room for {count} of the {wanted} threads");
            break;
        };
        workers.push(worker);
    }
    Ok(workers)
}
