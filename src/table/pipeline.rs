//! Makes one batch of rows while the one before it is being used.

/// Hands `take` each batch that `fill` makes, and at least the first, even if that is empty.
///
/// `fill` empties a buffer, fills it, and says whether it has any rows. It runs on another thread of
/// the current rayon pool. The two buffers take turns, which is far quicker than getting new memory.
pub(super) fn fill_and_take<B: Send, E>(
    [mut batch, mut next]: [B; 2],
    mut fill: impl FnMut(&mut B) -> bool + Send,
    mut take: impl FnMut(&B) -> Result<(), E>,
) -> Result<(), E> {
    fill(&mut batch);
    loop {
        let mut has_more = false;
        rayon::in_place_scope(|scope| {
            scope.spawn(|_| has_more = fill(&mut next));
            take(&batch)
        })?;
        if !has_more {
            return Ok(());
        }
        std::mem::swap(&mut batch, &mut next);
    }
}
