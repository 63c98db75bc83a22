//! The walk of a window over a plane, worked out once and then replayed for every plane.

use magnetite_ir::Sweep;
use std::ops::Range;

/// Consecutive outputs for which one tap of the kernel reads inside the input.
pub struct Span {
    pub tap: usize,
    /// Counted from the start of the walk's range.
    pub output: usize,
    /// The first position read; the others follow at the walk's stride.
    pub input: usize,
    pub length: usize,
}

pub struct Walk {
    /// In the order of the taps.
    pub spans: Vec<Span>,
    pub outputs: Range<usize>,
    pub stride: usize,
}

/// The numbers of inputs, taps and outputs in one plane.
pub fn extents(sweeps: &[Sweep]) -> [usize; 3] {
    sweeps
        .iter()
        .fold([1; 3], |[i, k, o], sweep| [i * sweep.input, k * sweep.kernel, o * sweep.output])
}

impl Walk {
    /// Covers a row-major range of one plane's outputs.
    pub fn new(sweeps: &[Sweep], outputs: Range<usize>) -> Self {
        let mut axes = [Sweep::UNIT; 3];
        axes[3 - sweeps.len()..].copy_from_slice(sweeps);
        let [depth, height, width] = axes;
        let [deep, high, wide] = axes.map(|axis| -> Vec<_> {
            (0..axis.kernel)
                .map(|tap| (tap, axis.inside(tap)))
                .filter(|(_, inside)| !inside.is_empty())
                .collect()
        });
        let lines = outputs.start / width.output..outputs.end.div_ceil(width.output);
        let mut spans = Vec::new();
        for (kd, layers) in &deep {
            for (kh, rows) in &high {
                for (kw, columns) in &wide {
                    for line in lines.clone() {
                        let (layer, row, base) =
                            (line / height.output, line % height.output, line * width.output);
                        let (start, end) = (
                            outputs.start.max(base + columns.start),
                            outputs.end.min(base + columns.end),
                        );
                        if layers.contains(&layer) && rows.contains(&row) && start < end {
                            let source =
                                depth.source(layer, *kd) * height.input + height.source(row, *kh);
                            spans.push(Span {
                                tap: (kd * height.kernel + kh) * width.kernel + kw,
                                output: start - outputs.start,
                                input: source * width.input + width.source(start - base, *kw),
                                length: end - start,
                            });
                        }
                    }
                }
            }
        }
        Self { spans, outputs, stride: width.stride }
    }

    /// Calls `visit` with each of a span's outputs and the input that it reads.
    #[inline(always)]
    pub fn read<T: Copy, O>(
        &self,
        span: &Span,
        input: &[T],
        outputs: &mut [O],
        visit: impl Fn(&mut O, T),
    ) {
        let (input, outputs) = (&input[span.input..], &mut outputs[span.output..][..span.length]);
        if self.stride == 1 {
            outputs.iter_mut().zip(input).for_each(|(output, &value)| visit(output, value));
        } else {
            for (index, output) in outputs.iter_mut().enumerate() {
                visit(output, input[index * self.stride]);
            }
        }
    }

    /// The transpose of reading: adds each of a span's outputs to its input.
    #[inline(always)]
    pub fn spread<T: crate::math::Number>(&self, span: &Span, input: &mut [T], outputs: &[T]) {
        let (input, outputs) = (&mut input[span.input..], &outputs[span.output..][..span.length]);
        let add = |(total, &value): (&mut T, &T)| *total = total.plus(value);
        if self.stride == 1 {
            input.iter_mut().zip(outputs).for_each(add);
        } else {
            input.iter_mut().step_by(self.stride).zip(outputs).for_each(add);
        }
    }
}
