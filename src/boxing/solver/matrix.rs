//! Small zero-sum games with payoffs from -1 to 1. The row player maximizes.
//!
//! Knows nothing about boxing.

use super::prospects::MOST_MOVES;

/// Added to every payoff, since the linear program needs a positive value.
const SHIFT: f64 = 2.0;

/// Anything smaller in the tableau is rounding error.
const NOISE: f64 = 1e-11;

/// Probabilities and values smaller than this are reported as 0.
const NEGLIGIBLE: f64 = 1e-9;

/// After this many pivots, Bland's rule takes over to rule out cycling.
const GREEDY_PIVOTS: usize = 24;

pub struct Matrix {
    pub rows: usize,
    pub columns: usize,
    pub payoffs: [[f64; MOST_MOVES]; MOST_MOVES],
}

/// Maximizes the total weight on the columns while no row's shifted payoff exceeds 1. That total is the reciprocal of
/// the shifted value.
struct Tableau {
    rows: usize,
    columns: usize,
    entries: [[f64; MOST_MOVES]; MOST_MOVES],
    slacks: [f64; MOST_MOVES],
    costs: [f64; MOST_MOVES],
    total: f64,
    /// The move that each row and each column now stands for: a column's index, or a row's plus [`MOST_MOVES`].
    labels: [[usize; MOST_MOVES]; 2],
}

impl Matrix {
    pub fn of_zeros(rows: usize, columns: usize) -> Self {
        Self { rows, columns, payoffs: [[0.0; MOST_MOVES]; MOST_MOVES] }
    }

    pub fn from_rows(rows: &[Vec<f64>]) -> Self {
        let mut matrix = Self::of_zeros(rows.len(), rows[0].len());
        for (padded, row) in matrix.payoffs.iter_mut().zip(rows) {
            padded[..row.len()].copy_from_slice(row);
        }
        matrix
    }

    /// The value alone, by a closed form where there is one.
    pub fn value(&self) -> f64 {
        let mut floor = -1.0;
        let mut ceilings = [-1.0; MOST_MOVES];
        for row in &self.payoffs[..self.rows] {
            let mut worst = 1.0;
            for (&payoff, ceiling) in row[..self.columns].iter().zip(&mut ceilings) {
                worst = payoff.min(worst);
                *ceiling = payoff.max(*ceiling);
            }
            floor = worst.max(floor);
        }
        if ceilings[..self.columns].contains(&floor) {
            return floor;
        }
        if (self.rows, self.columns) == (2, 2) {
            let [[a, b, ..], [c, d, ..], ..] = self.payoffs;
            // With no saddle point the two differences share a sign, so nothing cancels.
            return a + (c - a) * (a - b) / ((a - b) + (d - c));
        }
        Tableau::solved(self).value()
    }

    /// As [`Self::solve`], with no allocation and no cleaning of rounding errors.
    #[inline]
    pub fn solve_roughly(&self) -> (f64, [[f64; MOST_MOVES]; 2]) {
        let mut mixes = [[0.0; MOST_MOVES]; 2];
        if self.rows <= 2 && self.columns <= 2 {
            let (bottom, right, payoffs) = (self.rows - 1, self.columns - 1, &self.payoffs);
            let [a, b, c, d] = [payoffs[0][0], payoffs[0][right], payoffs[bottom][0], payoffs[bottom][right]];
            let (floor, ceiling) = (a.min(b).max(c.min(d)), a.max(c).min(b.max(d)));
            if floor == ceiling {
                mixes[0][usize::from(a.min(b) < floor)] = 1.0;
                mixes[1][usize::from(a.max(c) > ceiling)] = 1.0;
                return (floor, mixes);
            }
            let scale = 1.0 / ((a - b) + (d - c));
            [mixes[0][0], mixes[0][1]] = [(d - c) * scale, (a - b) * scale];
            [mixes[1][0], mixes[1][1]] = [(d - b) * scale, (a - c) * scale];
            return (a + (c - a) * mixes[0][1], mixes);
        }
        let tableau = Tableau::solved(self);
        for (label, cost) in tableau.labels[1][..self.columns].iter().zip(&tableau.costs) {
            if let Some(row) = label.checked_sub(MOST_MOVES) {
                mixes[0][row] = cost / tableau.total;
            }
        }
        for (&label, slack) in tableau.labels[0][..self.rows].iter().zip(&tableau.slacks) {
            if let Some(share) = mixes[1].get_mut(label) {
                *share = slack / tableau.total;
            }
        }
        (tableau.value(), mixes)
    }

    /// The value, and an optimal mix of the rows and of the columns.
    pub fn solve(&self) -> (f64, [Vec<f64>; 2]) {
        let tableau = Tableau::solved(self);
        // The weight of a move is found on the other side of the tableau from where it began.
        let mix = |count: usize, first_label: usize, labels: &[usize], amounts: &[f64]| {
            let weight = |index| labels.iter().position(|&label| label == first_label + index).map(|at| amounts[at]);
            let weights = (0..count).map(|index| weight(index).filter(|&weight| weight > NEGLIGIBLE).unwrap_or(0.0));
            let total: f64 = weights.clone().sum();
            weights.map(|weight| weight / total).collect()
        };
        let mixes = [
            mix(self.rows, MOST_MOVES, &tableau.labels[1][..self.columns], &tableau.costs),
            mix(self.columns, 0, &tableau.labels[0][..self.rows], &tableau.slacks),
        ];
        let value = tableau.value();
        // Sure wins, draws and losses come out exact, and adding 0 turns -0 into 0.
        (if (value - value.round()).abs() < NEGLIGIBLE { value.round() + 0.0 } else { value }, mixes)
    }
}

impl Tableau {
    fn solved(matrix: &Matrix) -> Self {
        let mut tableau = Self {
            rows: matrix.rows,
            columns: matrix.columns,
            entries: matrix.payoffs.map(|row| row.map(|payoff| payoff + SHIFT)),
            slacks: [1.0; _],
            costs: [-1.0; _],
            total: 0.0,
            labels: [std::array::from_fn(|row| row + MOST_MOVES), std::array::from_fn(|column| column)],
        };
        let mut pivots = 0;
        while let Some((row, column)) = tableau.choose(pivots < GREEDY_PIVOTS) {
            tableau.pivot(row, column);
            pivots += 1;
        }
        tableau
    }

    fn value(&self) -> f64 {
        (1.0 / self.total - SHIFT).clamp(-1.0, 1.0)
    }

    /// The next pivot, or nothing at the optimum.
    fn choose(&self, greedy: bool) -> Option<(usize, usize)> {
        let gainful = (0..self.columns).filter(|&column| self.costs[column] < -NOISE);
        let column = if greedy {
            gainful.reduce(|a, b| if self.costs[b] < self.costs[a] { b } else { a })?
        } else {
            gainful.min_by_key(|&column| self.labels[1][column])?
        };
        let entry = |row: usize| self.entries[row][column];
        let limiting = (0..self.rows).filter(|&row| entry(row) > NOISE);
        // Of the rows that all but tie for the tightest, the largest entry magnifies rounding errors least.
        let reach = limiting.clone().map(|row| (self.slacks[row] + NOISE) / entry(row)).reduce(f64::min)?;
        let tight = limiting.filter(|&row| self.slacks[row] <= reach * entry(row));
        let row = if greedy {
            tight.reduce(|a, b| if entry(b) > entry(a) { b } else { a })?
        } else {
            tight.min_by_key(|&row| self.labels[0][row])?
        };
        Some((row, column))
    }

    fn pivot(&mut self, row: usize, column: usize) {
        let scale = 1.0 / self.entries[row][column];
        self.entries[row][column] = 1.0;
        let (unit, step) = (self.entries[row].map(|entry| entry * scale), self.slacks[row] * scale);
        let eliminate = |entries: &mut [f64; MOST_MOVES]| {
            let factor = std::mem::take(&mut entries[column]);
            entries.iter_mut().zip(unit).for_each(|(entry, unit)| *entry -= factor * unit);
            factor * step
        };
        for (entries, slack) in self.entries[..self.rows].iter_mut().zip(&mut self.slacks) {
            *slack = (*slack - eliminate(entries)).max(0.0);
        }
        self.total -= eliminate(&mut self.costs);
        (self.entries[row], self.slacks[row]) = (unit, step);
        let [rows, columns] = &mut self.labels;
        std::mem::swap(&mut rows[row], &mut columns[column]);
    }
}
