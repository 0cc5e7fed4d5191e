//! One stable sort for lists of any kind, since each further one adds kilobytes to the web build.

use std::cmp::Ordering;

pub fn sort_by<T>(items: &mut Vec<T>, compare: impl Fn(&T, &T) -> Ordering) {
    let order = order_of(items.len(), &|one, other| compare(&items[one], &items[other]));
    let mut unplaced: Vec<Option<T>> = items.drain(..).map(Some).collect();
    items.extend(order.into_iter().filter_map(|index| unplaced[index].take()));
}

pub fn sort_by_key<T, K: Ord>(items: &mut Vec<T>, key: impl Fn(&T) -> K) {
    sort_by(items, |one, other| key(one).cmp(&key(other)));
}

fn order_of(count: usize, compare: &dyn Fn(usize, usize) -> Ordering) -> Vec<usize> {
    let mut order = Vec::from_iter(0..count);
    order.sort_by(|&one, &other| compare(one, other));
    order
}

#[cfg(test)]
mod tests {
    #[test]
    fn ties_keep_their_order() {
        let mut words = vec!["river", "a", "maze", "ship", "I", "town"];
        super::sort_by_key(&mut words, |word| word.len());
        assert_eq!(words, ["a", "I", "maze", "ship", "town", "river"]);
    }
}
