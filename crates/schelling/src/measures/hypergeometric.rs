//! The hypergeometric distribution: how many marked items a sample without replacement has.

/// Chances that are this much less than the highest are left out, which keeps a large sample cheap.
const NEGLIGIBLE: f64 = 1e-16;

/// Each number of marked items among `drawn` out of `total`, with its chance.
pub(super) fn hypergeometric(total: u32, marked: u32, drawn: u32) -> Vec<(u32, f64)> {
    let least = drawn.saturating_sub(total - marked);
    let most = drawn.min(marked);
    let likeliest =
        ((u64::from(drawn + 1) * u64::from(marked + 1) / u64::from(total + 2)) as u32).clamp(least, most);
    // The chance of k + 1 over the chance of k.
    let ratio = |k: u32| {
        f64::from(marked - k) * f64::from(drawn - k)
            / (f64::from(k + 1) * f64::from(total - marked + k + 1 - drawn))
    };

    let mut weights = Vec::with_capacity((most - least + 1) as usize);
    weights.push((likeliest, 1.0));
    let mut weight = 1.0;
    for k in likeliest..most {
        weight *= ratio(k);
        if weight <= NEGLIGIBLE {
            break;
        }
        weights.push((k + 1, weight));
    }
    let mut weight = 1.0;
    for k in (least..likeliest).rev() {
        weight /= ratio(k);
        if weight <= NEGLIGIBLE {
            break;
        }
        weights.push((k, weight));
    }

    let sum: f64 = weights.iter().map(|&(_, weight)| weight).sum();
    weights.into_iter().map(|(k, weight)| (k, weight / sum)).collect()
}
