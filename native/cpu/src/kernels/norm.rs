use super::fold::{Sum, fold};
use super::rows::by_rows;
use crate::elementwise::convert_run;
use crate::math::Real;
use crate::simd::{Ahead, vectorized};
use crate::threads::{for_chunks, items_per_task, pieces};
use magnetite_ir::{Buffer, Element, Result, Tensor, bf16, f16, with_element};

/// The elements that stay in the first-level cache between two passes.
const PIECE: usize = 2048;

#[inline(always)]
fn mean<T: Real>(row: &[T]) -> T {
    fold::<T, Sum>(row) / T::of(row.len() as f64)
}

/// A row's mean and variance. Meanwhile it asks for what follows both rows.
#[inline(always)]
fn moments<T: Real>(x: &[T], spare: &mut [T]) -> (T, T) {
    let (mut next, part) = ([Ahead::after(x), Ahead::after(spare)], x.len().div_ceil(4).min(256));
    let mut fetch = || next.iter_mut().for_each(|ahead| ahead.fetch::<T>(part));
    fetch();
    let centre = mean(x);
    fetch();
    spare.iter_mut().zip(x).for_each(|(y, &x)| *y = (x - centre) * (x - centre));
    fetch();
    let variance = mean(spare);
    fetch();
    (centre, variance)
}

/// The mean, and the factor that standardises.
#[inline(always)]
fn scaling<T: Real>((centre, variance): (T, T), epsilon: f64) -> (T, T) {
    (centre, (variance + T::of(epsilon)).sqrt().recip())
}

#[inline(always)]
fn rescale<T: Real>([x, factors, offsets]: [&[T]; 3], (centre, scale): (T, T), row: &mut [T]) {
    for ((y, &x), (&factor, &offset)) in row.iter_mut().zip(x).zip(factors.iter().zip(offsets)) {
        *y = (x - centre) * scale * factor + offset;
    }
}

pub fn layer_norm<T: Real>(inputs: &[Tensor], epsilon: f64, output: &mut Buffer) -> Result<()> {
    let (factors, offsets) = (inputs[1].elements::<T>(), inputs[2].elements::<T>());
    let length = factors.len();
    if length > 4 * PIECE && inputs[0].dtype != T::DTYPE {
        with_element!(inputs[0].dtype, H => for_chunks(output.elements_mut::<H>(), length, |start, row| {
            of_long_row(&inputs[0].elements()[start..][..length], [factors, offsets], epsilon, row)
        }), F16 f16, BF16 bf16);
        return Ok(());
    }
    by_rows(&inputs[0], length, output, |x: &[T], chunk| {
        vectorized!(for (row, x) in chunk.chunks_exact_mut(length).zip(x.chunks_exact(length)) {
            rescale([x, factors, offsets], scaling(moments(x, row), epsilon), row);
        })
    })
}

/// Widens half floats twice, a piece at a time, so that they are never all stored. The pieces'
/// moments merge by the formula of Chan, Golub and LeVeque.
fn of_long_row<H: Element, T: Real>(
    x: &[H],
    [factors, offsets]: [&[T]; 2],
    epsilon: f64,
    row: &mut [H],
) {
    let [wide, spare] = &mut [[T::ZERO; PIECE]; 2];
    let (mut centre, mut variance) = (0.0, 0.0);
    for piece in pieces(x.len(), PIECE) {
        let (wide, share) = (&mut wide[..piece.len()], piece.len() as f64 / piece.end as f64);
        convert_run(&x[piece], wide);
        let own = vectorized!(moments(wide, &mut spare[..wide.len()]));
        let gap = own.0.wide() - centre;
        centre += gap * share;
        variance = variance * (1.0 - share) + (own.1.wide() + (1.0 - share) * gap * gap) * share;
    }
    let scaling = scaling((T::of(centre), T::of(variance)), epsilon);
    for piece in pieces(x.len(), PIECE) {
        let (wide, spare) = (&mut wide[..piece.len()], &mut spare[..piece.len()]);
        convert_run(&x[piece.clone()], wide);
        vectorized!(rescale(
            [wide, &factors[piece.start..], &offsets[piece.start..]],
            scaling,
            spare
        ));
        convert_run(spare, &mut row[piece]);
    }
}

pub fn slope<T: Real>(x: &Tensor, direction: &Tensor, epsilon: f64, output: &mut [T]) {
    let length = x.layout.shape[1];
    for_chunks(output, items_per_task(length) * length, |start, chunk| {
        let [x, direction] =
            [x, direction].map(|all| all.elements::<T>()[start..].chunks_exact(length));
        vectorized!(for (row, (x, v)) in chunk.chunks_exact_mut(length).zip(x.zip(direction)) {
            let (centre, scale) = scaling(moments(x, row), epsilon);
            row.iter_mut().zip(x).zip(v).for_each(|((y, &x), &v)| *y = (x - centre) * scale * v);
            let (level, tilt) = (mean(v), mean(row));
            for ((y, &x), &v) in row.iter_mut().zip(x).zip(v) {
                *y = (v - level - (x - centre) * scale * tilt) * scale;
            }
        })
    });
}
