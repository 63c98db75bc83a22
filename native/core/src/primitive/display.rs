use super::Prim;
use magnetite_ir::{Kernel, Tuple};
use std::fmt;

/// Its name, and what the spec of its result does not show.
impl fmt::Display for Prim {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let name = |of: &dyn fmt::Debug| {
            let text = format!("{of:?}");
            text.split(['(', ' ']).next().unwrap_or_default().to_lowercase()
        };
        match self {
            Self::Map(op) => f.write_str(&name(op)),
            Self::Sparse(op) => f.write_str(&name(op)),
            Self::Kernel(Kernel::Factor(factor)) => f.write_str(&name(factor)),
            Self::Kernel(Kernel::Pool(kind, _)) => write!(f, "pool[{}]", name(kind)),
            Self::Kernel(Kernel::ConvLayer { is_rectified, .. }) => {
                write!(f, "conv[bias{}]", if *is_rectified { ", relu" } else { "" })
            }
            Self::Kernel(Kernel::Conv { part, .. }) => write!(f, "conv[{}]", name(part)),
            Self::Kernel(Kernel::Softmax { log: true }) => f.write_str("log-softmax"),
            Self::Kernel(kernel) => f.write_str(&name(kernel)),
            Self::Reduce(fold, axes) => write!(f, "reduce-{}{}", name(fold), Tuple(axes)),
            Self::Permute(axes) => write!(f, "permute{}", Tuple(axes)),
            Self::Concat(axis) => write!(f, "concat({axis})"),
            Self::Fill(number) => write!(f, "fill({number})"),
            Self::Window(at) | Self::Assign(at) => {
                write!(f, "{}[from {} by {}]", name(self), at.offset, Tuple(&at.strides))
            }
            _ => f.write_str(&name(self)),
        }
    }
}
