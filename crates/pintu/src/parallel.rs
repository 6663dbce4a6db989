//! Work on every core, with results in order.

use std::{
    collections::BTreeMap,
    num::NonZero,
    sync::{
        atomic::{AtomicUsize, Ordering},
        mpsc,
    },
    thread,
};

use anyhow::Result;

/// Does `work` for each index below `count`, and hands each result to `emit` as soon as all before
/// it are in. An error from `emit` stops the work.
pub fn in_order<Output: Send>(
    count: usize,
    work: impl Fn(usize) -> Output + Sync,
    mut emit: impl FnMut(Output) -> Result<()>,
) -> Result<()> {
    let next = AtomicUsize::new(0);
    thread::scope(|scope| {
        let (sender, receiver) = mpsc::sync_channel(256);
        for _ in 0..thread::available_parallelism().map_or(1, NonZero::get).min(count) {
            let (sender, next, work) = (sender.clone(), &next, &work);
            let indexes = std::iter::repeat_with(move || next.fetch_add(1, Ordering::Relaxed));
            let mut indexes = indexes.take_while(move |&index| index < count);
            scope.spawn(move || {
                indexes.try_for_each(|index| sender.send((index, work(index))).ok())
            });
        }
        drop(sender);
        let (mut early, mut emitted) = (BTreeMap::new(), 0);
        for (index, output) in receiver {
            early.insert(index, output);
            while let Some(output) = early.remove(&emitted) {
                emit(output)?;
                emitted += 1;
            }
        }
        Ok(())
    })
}
