//! A stack whose copies share their past, so that keeping every position of a round stays linear.

use std::sync::Arc;

#[derive(Debug)]
pub struct Trail<T>(Option<Arc<Link<T>>>);

#[derive(Debug)]
struct Link<T> {
    value: T,
    length: usize,
    earlier: Trail<T>,
}

impl<T> Trail<T> {
    pub fn push(&mut self, value: T) {
        let length = self.len() + 1;
        self.0 = Some(Arc::new(Link { value, length, earlier: std::mem::take(self) }));
    }

    pub fn pop(&mut self) -> Option<T>
    where
        T: Clone,
    {
        let link = self.0.take()?;
        *self = link.earlier.clone();
        Some(link.value.clone())
    }

    pub fn len(&self) -> usize {
        self.0.as_ref().map_or(0, |link| link.length)
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_none()
    }

    pub fn newest_first(&self) -> impl Iterator<Item = &T> {
        let links = std::iter::successors(self.0.as_deref(), |link| link.earlier.0.as_deref());
        links.map(|link| &link.value)
    }
}

impl<T> Default for Trail<T> {
    fn default() -> Self {
        Self(None)
    }
}

impl<T> Clone for Trail<T> {
    fn clone(&self) -> Self {
        Self(self.0.clone())
    }
}

impl<T> Drop for Trail<T> {
    /// Unlinks in a loop: the derived drop would recurse once for each move of a long round.
    fn drop(&mut self) {
        while let Some(mut link) = self.0.take().and_then(Arc::into_inner) {
            self.0 = link.earlier.0.take();
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_copy_keeps_its_own_past_however_long() {
        let mut trail = Trail::default();
        (0..500_000).for_each(|n| trail.push(n));
        let copy = trail.clone();
        assert_eq!(trail.pop(), Some(499_999));
        assert_eq!((trail.len(), copy.len()), (499_999, 500_000));
    }
}
