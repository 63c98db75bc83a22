mod binary;
mod convolution;
mod copy;
mod creation;
mod index;
mod layer;
mod linalg;
mod pooling;
mod reduce;
mod shape;
mod unary;
mod window;

use crate::Operator;

type Declare = fn() -> Vec<Operator>;

/// Each family's title, and its operators.
pub const ALL: &[(&str, Declare)] = &[
    ("Functions of one array", unary::operators),
    ("Functions of several arrays", binary::operators),
    ("Reductions", reduce::operators),
    ("Products", linalg::operators),
    ("Indexing", index::operators),
    ("Shapes", shape::operators),
    ("Layers", layer::operators),
    ("Layers", convolution::operators),
    ("Layers", pooling::operators),
    ("Creation", creation::operators),
    ("Creation", copy::operators),
];
