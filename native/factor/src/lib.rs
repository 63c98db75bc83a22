//! Factorisations of one row-major matrix, by `faer`. It is a crate of its own, with no generic
//! function, so that `faer` is not compiled again with each change to a back end.

use faer::linalg::solvers::DenseSolveCore;
use faer::linalg::triangular_solve::{
    solve_lower_triangular_in_place, solve_upper_triangular_in_place,
};
use faer::{MatMut, MatRef, Par, Side};

/// Each function takes a matrix `a` of `rows` rows.
pub trait Factorise: Sized {
    /// Multiplies `b` by the inverse of one triangle.
    fn solve(rows: usize, a: &[Self], lower: bool, b: &mut [Self]);

    /// NaN unless the matrix is positive definite.
    fn cholesky(rows: usize, a: &[Self], output: &mut [Self]);

    fn inverse(rows: usize, a: &[Self], output: &mut [Self]);

    /// The `Q` of `L Q`.
    fn orthonormal(rows: usize, a: &[Self], output: &mut [Self]);

    fn determinant(rows: usize, a: &[Self]) -> Determinant;
}

pub struct Determinant {
    pub value: f64,
    pub sign: f64,
    /// Of the absolute value.
    pub log: f64,
}

fn matrix<T>(elements: &[T], rows: usize) -> MatRef<'_, T> {
    MatRef::from_row_major_slice(elements, rows, elements.len() / rows)
}

fn matrix_mut<T>(elements: &mut [T], rows: usize) -> MatMut<'_, T> {
    MatMut::from_row_major_slice_mut(elements, rows, elements.len() / rows)
}

macro_rules! factorise {
    ($($type:ty),+) => {$(
        impl Factorise for $type {
            fn solve(rows: usize, a: &[Self], lower: bool, b: &mut [Self]) {
                let solve = if lower { solve_lower_triangular_in_place } else { solve_upper_triangular_in_place };
                solve(matrix(a, rows), matrix_mut(b, rows), Par::Seq);
            }

            fn cholesky(rows: usize, a: &[Self], output: &mut [Self]) {
                match matrix(a, rows).llt(Side::Lower) {
                    Ok(factors) => matrix_mut(output, rows).copy_from(factors.L()),
                    Err(_) => output.fill(Self::NAN),
                }
            }

            fn inverse(rows: usize, a: &[Self], output: &mut [Self]) {
                matrix_mut(output, rows).copy_from(matrix(a, rows).partial_piv_lu().inverse());
            }

            fn orthonormal(rows: usize, a: &[Self], output: &mut [Self]) {
                let columns = matrix(a, rows).transpose().qr().compute_thin_Q();
                matrix_mut(output, rows).copy_from(columns.transpose());
            }

            fn determinant(rows: usize, a: &[Self]) -> Determinant {
                let factors = matrix(a, rows).partial_piv_lu();
                let pivots = factors.U().diagonal().column_vector().iter().map(|&pivot| pivot.into());
                Determinant::of(pivots.collect(), parity(factors.P().arrays().0.to_vec()))
            }
        }
    )+};
}

factorise!(f32, f64);

impl Determinant {
    fn of(pivots: Vec<f64>, parity: f64) -> Self {
        // What follows a zero pivot was divided by it.
        if pivots.iter().take_while(|pivot| !pivot.is_nan()).any(|&pivot| pivot == 0.0) {
            return Self { value: 0.0, sign: 0.0, log: f64::NEG_INFINITY };
        }
        let sign = parity * pivots.iter().map(|pivot| pivot.signum()).product::<f64>();
        let log = pivots.iter().map(|pivot| pivot.abs().ln()).sum::<f64>();
        let size = pivots.iter().map(|pivot| pivot.abs()).product::<f64>();
        // The product is the more exact, unless it left the range on its way.
        Self { value: sign * if size.is_normal() { size } else { log.exp() }, sign, log }
    }
}

/// 1 or -1, as the swaps that sort a permutation are even or odd.
fn parity(mut order: Vec<usize>) -> f64 {
    let mut sign = 1.0;
    for place in 0..order.len() {
        while order[place] != place {
            let home = order[place];
            order.swap(place, home);
            sign = -sign;
        }
    }
    sign
}
