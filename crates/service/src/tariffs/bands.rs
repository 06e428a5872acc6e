use domain::money::Amount;

/// A heat map's scale. Each band holds as many distinct prices as the next, give or take one, so a
/// single dear day does not flatten the rest.
pub struct Bands(Vec<(Amount, Amount)>);

impl Bands {
    pub const MOST: usize = 5;

    pub fn of(prices: impl IntoIterator<Item = Amount>) -> Self {
        let prices = Vec::from_iter(std::collections::BTreeSet::from_iter(prices));
        let count = prices.len().min(Self::MOST);
        let start = |band: usize| band * prices.len() / count;
        Self((0..count).map(|band| (prices[start(band)], prices[start(band + 1) - 1])).collect())
    }

    /// Each band's lowest and highest price, cheapest first.
    pub fn ranges(&self) -> &[(Amount, Amount)] {
        &self.0
    }

    /// From 1 to `MOST`. Fewer bands spread out over that scale.
    pub fn level(&self, price: Amount) -> usize {
        let band = self.0.partition_point(|(lowest, _)| *lowest <= price);
        band * Self::MOST / self.0.len().max(1)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn levels(prices: &[i64]) -> Vec<usize> {
        let bands = Bands::of(prices.iter().copied().map(Amount));
        prices.iter().map(|price| bands.level(Amount(*price))).collect()
    }

    #[test]
    fn one_dear_day_does_not_flatten_the_rest() {
        assert_eq!(levels(&[119, 129, 199, 209, 249, 9000]), [1, 2, 3, 4, 5, 5]);
    }

    #[test]
    fn few_prices_or_none_still_make_a_scale() {
        assert_eq!(levels(&[119, 249, 119]), [2, 5, 2]);
        assert!(Bands::of([]).ranges().is_empty());
    }
}
