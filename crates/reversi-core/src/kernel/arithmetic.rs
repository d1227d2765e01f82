//! The vector arithmetic of the learned evaluation. Each kernel spells it out in its own
//! instructions, because the compiler vectorises these loops only at its highest levels.

/// The units of a row of the network, which fill one cache line.
pub const UNITS: usize = 64;

/// A byte for each unit.
pub type Row = [i8; UNITS];

/// The units of a row of the solver's smaller network.
pub const SHORT_UNITS: usize = 32;

/// A byte for each of those units.
pub type ShortRow = [i8; SHORT_UNITS];

/// A vector of 16-bit numbers.
pub type Words = [u16; 16];

/// Arithmetic on short vectors. The methods' own bodies define what every kernel must return.
pub trait Arithmetic: Copy {
    /// The sums, held within the range of a byte.
    #[inline(always)]
    fn add_rows(self, mut sums: Row, terms: &Row) -> Row {
        for (sum, &term) in sums.iter_mut().zip(terms) {
            *sum = sum.saturating_add(term);
        }
        sums
    }

    /// The sums, held within the range of a byte.
    #[inline(always)]
    fn add_short_rows(self, mut sums: ShortRow, terms: &ShortRow) -> ShortRow {
        for (sum, &term) in sums.iter_mut().zip(terms) {
            *sum = sum.saturating_add(term);
        }
        sums
    }

    /// The wrapping sums.
    #[inline(always)]
    fn add_words(self, mut sums: Words, terms: Words) -> Words {
        for (sum, term) in sums.iter_mut().zip(terms) {
            *sum = sum.wrapping_add(term);
        }
        sums
    }

    /// The wrapping differences.
    #[inline(always)]
    fn subtract_words(self, mut rests: Words, terms: Words) -> Words {
        for (rest, term) in rests.iter_mut().zip(terms) {
            *rest = rest.wrapping_sub(term);
        }
        rests
    }

    /// The wrapping sum of `weight * unit * unit` over the positive units of all rows.
    #[inline(always)]
    fn weigh(self, pairs: &[[Row; 2]; 4], weights: &[i16; UNITS]) -> i32 {
        let activate = |unit: i8| {
            let unit = i16::from(unit).max(0);
            unit.wrapping_mul(unit)
        };
        let mut total = 0_i32;
        for [first, second] in pairs {
            for ((&first, &second), &weight) in first.iter().zip(second).zip(weights) {
                let both = activate(first).wrapping_add(activate(second));
                total = total.wrapping_add(i32::from(both).wrapping_mul(weight.into()));
            }
        }
        total
    }

    /// For each head, the wrapping sum of its weights times the pooled units. A unit is pooled by
    /// adding its squares in the rows where it is positive, and halving that, rounded up.
    #[inline(always)]
    fn weigh_short(self, rows: &[ShortRow; 4], heads: &[[i16; SHORT_UNITS]; 4]) -> [i32; 4] {
        let mut squares = [1_u16; SHORT_UNITS];
        for row in rows {
            for (sum, &unit) in squares.iter_mut().zip(row) {
                let unit = unit.max(0) as u16;
                *sum = sum.wrapping_add(unit.wrapping_mul(unit));
            }
        }
        let mut totals = [0_i32; 4];
        for (total, head) in totals.iter_mut().zip(heads) {
            for (&sum, &weight) in squares.iter().zip(head) {
                *total =
                    total.wrapping_add(i32::from((sum / 2) as i16).wrapping_mul(weight.into()));
            }
        }
        totals
    }
}
