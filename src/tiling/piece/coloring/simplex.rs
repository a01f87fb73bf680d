//! The simplex method on a dense table, for a program in which all zeros is allowed.

use crate::budget::Budget;

const NEARLY_ZERO: f64 = 1e-7;
/// Each bound is loosened by its own tiny amount, up to this, so that no two rows tie and the method cannot cycle.
const MOST_LOOSENING: f64 = 1e-4;
const MOST_PIVOTS_PER_ROW: usize = 50;

pub enum Solution {
    /// The dual's solution: what loosening each row would gain.
    Best { prices: Vec<f64> },
    /// A direction in which the variables can grow for ever.
    Unbounded(Vec<f64>),
}

/// Makes variable number `goal` as large as it can be, with none negative and each row at most its positive bound.
/// `None` if the budget ran out.
pub fn maximize(
    goal: usize,
    rows: Vec<Vec<f64>>,
    bounds: impl Iterator<Item = f64>,
    budget: &dyn Budget,
) -> Option<Solution> {
    let variables = rows.first()?.len();
    let loosening = |row: usize| MOST_LOOSENING * (row as f64 * std::f64::consts::SQRT_2).fract();
    let mut table = Table {
        bounds: bounds.enumerate().map(|(row, bound)| bound + loosening(row)).collect(),
        costs: (0..variables).map(|variable| if variable == goal { -1.0 } else { 0.0 }).collect(),
        of_row: (variables..variables + rows.len()).collect(),
        of_column: (0..variables).collect(),
        rows,
    };
    for _ in 0..MOST_PIVOTS_PER_ROW * table.rows.len() {
        if budget.is_spent() {
            break;
        }
        let Some(column) = table.steepest_column() else { return Some(table.best()) };
        let Some(row) = table.tightest_row(column) else { return Some(table.ray(column)) };
        table.pivot(row, column);
    }
    None
}

struct Table {
    rows: Vec<Vec<f64>>,
    bounds: Vec<f64>,
    costs: Vec<f64>,
    /// The variable that each row gives, and the one that each column stands for. The rows' slacks are numbered last.
    of_row: Vec<usize>,
    of_column: Vec<usize>,
}

impl Table {
    fn steepest_column(&self) -> Option<usize> {
        let mut lengths = vec![1.0; self.costs.len()];
        for row in &self.rows {
            for (length, entry) in lengths.iter_mut().zip(row) {
                *length += entry * entry;
            }
        }
        let slope = |column: usize| self.costs[column] * self.costs[column] / lengths[column];
        let gaining = (0..self.costs.len()).filter(|&column| self.costs[column] < -NEARLY_ZERO);
        gaining.max_by(|&a, &b| slope(a).total_cmp(&slope(b)))
    }

    fn tightest_row(&self, column: usize) -> Option<usize> {
        let room = |row: usize| self.bounds[row].max(0.0) / self.rows[row][column];
        let limiting = (0..self.rows.len()).filter(|&row| self.rows[row][column] > NEARLY_ZERO);
        limiting.min_by(|&a, &b| room(a).total_cmp(&room(b)))
    }

    fn pivot(&mut self, row: usize, column: usize) {
        let mut pivot_row = std::mem::take(&mut self.rows[row]);
        let pivot = std::mem::replace(&mut pivot_row[column], 1.0);
        for entry in &mut pivot_row {
            *entry /= pivot;
        }
        let bound = self.bounds[row] / pivot;
        let eliminate = |entries: &mut [f64]| {
            let factor = std::mem::take(&mut entries[column]);
            if factor != 0.0 {
                for (entry, above) in entries.iter_mut().zip(&pivot_row) {
                    *entry -= factor * above;
                }
            }
            factor
        };
        for other in (0..self.rows.len()).filter(|&other| other != row) {
            self.bounds[other] -= eliminate(&mut self.rows[other]) * bound;
        }
        eliminate(&mut self.costs);
        (self.rows[row], self.bounds[row]) = (pivot_row, bound);
        std::mem::swap(&mut self.of_row[row], &mut self.of_column[column]);
    }

    fn best(&self) -> Solution {
        let mut prices = vec![0.0; self.rows.len()];
        for (&variable, &cost) in self.of_column.iter().zip(&self.costs) {
            if let Some(row) = variable.checked_sub(self.costs.len()) {
                prices[row] = cost;
            }
        }
        Solution::Best { prices }
    }

    fn ray(&self, column: usize) -> Solution {
        let mut ray = vec![0.0; self.costs.len() + self.rows.len()];
        ray[self.of_column[column]] = 1.0;
        for (&variable, row) in self.of_row.iter().zip(&self.rows) {
            ray[variable] = -row[column];
        }
        ray.truncate(self.costs.len());
        Solution::Unbounded(ray)
    }
}
