//! A figure for each of a run of whole numbers, such as leads or totals of runs.

use std::ops::Range;

/// The figures for `first`, `first + 1` and so on.
#[derive(Clone, Debug, Default)]
pub struct Series {
    pub first: i32,
    pub values: Vec<f64>,
}

impl Series {
    /// Returns a series that has just this `value`, for this `number`.
    pub fn single(number: i32, value: f64) -> Series {
        Series {
            first: number,
            values: vec![value],
        }
    }

    /// Returns the numbers that have a figure.
    pub fn span(&self) -> Range<i32> {
        self.first..self.first + self.values.len() as i32
    }

    /// Returns the figures for `numbers`, which are within the span.
    #[inline]
    pub fn part(&self, numbers: Range<i32>) -> &[f64] {
        &self.values[(numbers.start - self.first) as usize..(numbers.end - self.first) as usize]
    }

    /// Adds `factor` times each of `values` to the figures from `first` on, which must be there.
    #[inline]
    pub fn add_within(&mut self, first: i32, values: &[f64], factor: f64) {
        let own = &mut self.values[(first - self.first) as usize..];
        for (own, value) in own.iter_mut().zip(values) {
            *own += factor * value;
        }
    }

    /// Adds `factor` times `other`, with its numbers raised by `shift`. The span grows to fit.
    pub fn add(&mut self, other: &Series, shift: i32, factor: f64) {
        if !other.values.is_empty() {
            self.make_room(other.first + shift..other.span().end + shift);
            self.add_within(other.first + shift, &other.values, factor);
        }
    }

    /// Adds `value` to the figure for `number`. The span grows to fit.
    #[inline]
    pub fn add_one(&mut self, number: i32, value: f64) {
        self.make_room(number..number + 1);
        self.values[(number - self.first) as usize] += value;
    }

    #[inline]
    fn make_room(&mut self, numbers: Range<i32>) {
        let span = self.span();
        if numbers.start < span.start || span.end < numbers.end {
            self.grow(numbers);
        }
    }

    fn grow(&mut self, numbers: Range<i32>) {
        if self.values.is_empty() {
            self.first = numbers.start;
        } else if numbers.start < self.first {
            let zeros = std::iter::repeat_n(0.0, (self.first - numbers.start) as usize);
            self.values.splice(..0, zeros);
            self.first = numbers.start;
        }
        if self.span().end < numbers.end {
            self.values.resize((numbers.end - self.first) as usize, 0.0);
        }
    }

    /// Returns the series in pieces, each of neighbouring numbers that have one `key`.
    pub fn split_by<K: PartialEq>(&self, key: impl Fn(i32) -> K) -> Vec<(K, Series)> {
        let mut pieces = Vec::new();
        let mut numbers = self.span().peekable();
        while let Some(first) = numbers.next() {
            let (piece_key, mut end) = (key(first), first + 1);
            while numbers
                .next_if(|&number| key(number) == piece_key)
                .is_some()
            {
                end += 1;
            }
            let values = self.part(first..end).to_vec();
            pieces.push((piece_key, Series { first, values }));
        }
        pieces
    }

    /// Returns how far from 0 the farthest figure is.
    pub fn largest(&self) -> f64 {
        let sizes = self.values.iter().map(|value| value.abs());
        sizes.fold(0.0, f64::max)
    }

    /// Drops the figures at the start that are within `margin` of 0, and those at the end that are
    /// within it of `last`.
    pub fn trim(&mut self, last: f64, margin: f64) {
        let is_near = |value: f64, limit: f64| (value - limit).abs() < margin;
        while self.values.last().is_some_and(|&end| is_near(end, last)) {
            self.values.pop();
        }
        let leading = self.values.iter().take_while(|&&value| is_near(value, 0.0));
        let leading = leading.count();
        self.first += leading as i32;
        self.values = self.values[leading..].to_vec();
    }
}

/// Returns the part of `range` that is within `bounds`. If there is none, the result is empty and
/// lies at the nearer bound.
#[inline]
pub fn within(range: &Range<i32>, bounds: &Range<i32>) -> Range<i32> {
    let clamp = |number: i32| number.max(bounds.start).min(bounds.end);
    clamp(range.start)..clamp(range.end)
}
