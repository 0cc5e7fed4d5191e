//! Arithmetic on columns.

#[inline(always)]
pub(super) fn take_multiple(from: &mut [f64], column: &[f64], multiple: f64) {
    in_fours(from, column, |value, entry| value - entry * multiple);
}

/// Four sums side by side, so that none waits for another.
#[inline(always)]
pub(super) fn dot(a: &[f64], b: &[f64]) -> f64 {
    let ((a, a_rest), (b, b_rest)) = (a.as_chunks::<4>(), b[..a.len()].as_chunks::<4>());
    let sums = a
        .iter()
        .zip(b)
        .fold([0.0; 4], |sums, (a, b)| [0, 1, 2, 3].map(|lane| sums[lane] + a[lane] * b[lane]));
    a_rest.iter().zip(b_rest).fold(sums.iter().sum(), |sum, (a, b)| sum + a * b)
}

#[inline(always)]
pub(super) fn total(entries: &[f64]) -> f64 {
    let (fours, rest) = entries.as_chunks::<4>();
    let sums = fours.iter().fold([0.0; 4], |sums, four| [0, 1, 2, 3].map(|lane| sums[lane] + four[lane]));
    sums.iter().chain(rest).sum()
}

#[inline(always)]
pub(super) fn add(to: &mut [f64], column: &[f64]) {
    in_fours(to, column, |value, entry| value + entry);
}

/// Columns are mostly short, and the compiler's own loop would do up to 15 values singly.
#[inline(always)]
fn in_fours(values: &mut [f64], column: &[f64], combine: impl Fn(f64, f64) -> f64) {
    let length = values.len().min(column.len());
    let ((values, last_values), (column, last_entries)) =
        (values[..length].as_chunks_mut::<4>(), column[..length].as_chunks::<4>());
    for (values, entries) in values.iter_mut().zip(column) {
        *values = [0, 1, 2, 3].map(|lane| combine(values[lane], entries[lane]));
    }
    last_values.iter_mut().zip(last_entries).for_each(|(value, &entry)| *value = combine(*value, entry));
}
