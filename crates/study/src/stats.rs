//! Estimates with their 95% intervals.

/// The normal distribution's 97.5th percentile.
pub const Z: f64 = 1.959_963_984_540_054;

/// A figure from a sample, with the range that holds the true value in 95% of samples.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Estimate {
    pub value: f64,
    /// `None` if the sample is too small to give one.
    pub interval: Option<[f64; 2]>,
}

impl Estimate {
    /// A mean of `count` values, with Student's interval. `sd` is the sample's standard deviation.
    pub(crate) fn of_mean(mean: f64, sd: Option<f64>, count: u64) -> Self {
        let margin = sd.filter(|_| count > 1).map(|sd| student_t(count - 1) * sd / (count as f64).sqrt());
        Self { value: mean, interval: margin.map(|margin| [mean - margin, mean + margin]) }
    }

    /// `hits` of `count` as a percentage, with Wilson's interval, which stays honest at 0 and 100.
    pub fn of_percent(hits: u64, count: u64) -> Self {
        let (n, share) = (count as f64, hits as f64 / count as f64);
        let centre = (share + Z * Z / (2.0 * n)) / (1.0 + Z * Z / n);
        let margin = Z * (share * (1.0 - share) / n + Z * Z / (4.0 * n * n)).sqrt() / (1.0 + Z * Z / n);
        let low = if hits == 0 { 0.0 } else { 100.0 * (centre - margin) };
        let high = if hits == count { 100.0 } else { 100.0 * (centre + margin) };
        Self { value: 100.0 * hits as f64 / n, interval: Some([low, high]) }
    }

    /// The same estimate in other units. `convert` must keep order.
    #[must_use]
    pub fn map(self, convert: impl Fn(f64) -> f64) -> Self {
        Self { value: convert(self.value), interval: self.interval.map(|ends| ends.map(&convert)) }
    }
}

/// The 97.5th percentile of Student's t, to five digits.
pub fn student_t(freedom: u64) -> f64 {
    const SMALL: [f64; 9] =
        [12.706_205, 4.302_653, 3.182_446, 2.776_445, 2.570_582, 2.446_912, 2.364_624, 2.306_004, 2.262_157];
    SMALL.get(freedom as usize - 1).copied().filter(|_| freedom < 10).unwrap_or_else(|| {
        // Fisher's expansion in 1/freedom (Abramowitz and Stegun 26.7.5).
        let (z2, v) = (Z * Z, freedom as f64);
        let g1 = (z2 + 1.0) / 4.0;
        let g2 = ((5.0 * z2 + 16.0) * z2 + 3.0) / 96.0;
        let g3 = (((3.0 * z2 + 19.0) * z2 + 17.0) * z2 - 15.0) / 384.0;
        let g4 = ((((79.0 * z2 + 776.0) * z2 + 1482.0) * z2 - 1920.0) * z2 - 945.0) / 92160.0;
        Z * (1.0 + (g1 + (g2 + (g3 + g4 / v) / v) / v) / v)
    })
}

/// A running mean and spread (Welford's method).
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Moments {
    count: u64,
    mean: f64,
    squares: f64,
}

impl Moments {
    pub fn add(&mut self, value: f64) {
        self.count += 1;
        let step = value - self.mean;
        self.mean += step / self.count as f64;
        self.squares += step * (value - self.mean);
    }

    pub fn count(&self) -> u64 {
        self.count
    }

    pub fn mean(&self) -> Option<f64> {
        (self.count > 0).then_some(self.mean)
    }

    /// The sample standard deviation.
    pub fn sd(&self) -> Option<f64> {
        (self.count > 1).then(|| (self.squares / (self.count - 1) as f64).sqrt())
    }

    pub fn estimate(&self) -> Option<Estimate> {
        self.mean().map(|mean| Estimate::of_mean(mean, self.sd(), self.count))
    }
}

impl FromIterator<f64> for Moments {
    fn from_iter<I: IntoIterator<Item = f64>>(values: I) -> Self {
        let mut moments = Self::default();
        values.into_iter().for_each(|value| moments.add(value));
        moments
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn student_t_matches_the_tables() {
        for (freedom, expected) in [(1, 12.7062), (9, 2.2622), (10, 2.2281), (30, 2.0423), (1000, 1.9623)] {
            assert!((student_t(freedom) - expected).abs() < 1e-4, "{freedom}");
        }
    }

    #[test]
    fn wilson_matches_newcombes_examples() {
        for (hits, count, expected) in
            [(81, 263, [25.53, 36.62]), (0, 20, [0.0, 16.11]), (29, 29, [88.30, 100.0])]
        {
            let interval = Estimate::of_percent(hits, count).interval.unwrap();
            assert!(
                interval.iter().zip(expected).all(|(got, want)| (got - want).abs() < 0.006),
                "{interval:?}"
            );
        }
    }

    #[test]
    fn a_mean_needs_two_values_for_an_interval() {
        assert_eq!(Moments::from_iter([3.0]).estimate(), Some(Estimate { value: 3.0, interval: None }));
        let [low, high] = Moments::from_iter([1.0, 2.0, 3.0]).estimate().unwrap().interval.unwrap();
        assert!((low + 0.4841).abs() < 1e-4 && (high - 4.4841).abs() < 1e-4);
    }
}
