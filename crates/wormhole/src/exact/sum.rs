//! Sums that keep their digits.

/// The sum of `terms`, as accurate as if it were worked out in twice the precision (Knuth's two-sum).
#[inline]
pub(super) fn sum(terms: impl IntoIterator<Item = f64>) -> f64 {
    let (mut total, mut lost) = (0.0, 0.0);
    for term in terms {
        let next = total + term;
        let taken = next - total;
        lost += (total - (next - taken)) + (term - taken);
        total = next;
    }
    total + lost
}

#[cfg(test)]
mod tests {
    #[test]
    fn keeps_what_a_plain_sum_loses() {
        assert_eq!(super::sum([1.0, 1e100, 1.0, -1e100]), 2.0);
    }
}
