mod activation;
mod alignment;
mod binary;
mod choice;
mod convolution;
mod coordinates;
mod copy;
mod creation;
mod custom;
mod density;
mod dropout;
mod exported;
mod image;
mod index;
mod join;
mod layer;
mod loss;
mod matrix;
mod norm;
mod order;
mod patches;
mod pooling;
mod product;
mod recurrent;
mod reduce;
mod region;
mod reorder;
mod resample;
mod sampler;
mod sequence;
mod shape;
mod slice;
mod sparse;
mod stretch;
mod trust;
mod unary;
mod update;
mod window;

pub use shape::resolve;

use crate::Operator;

type Declare = fn() -> Vec<Operator>;

/// Each family's title, and its operators.
pub const ALL: &[(&str, &[Declare])] = &[
    ("Functions of one array", &[unary::operators]),
    ("Functions of several arrays", &[binary::operators]),
    ("Reductions", &[reduce::operators]),
    ("Linear algebra", &[product::operators, matrix::operators]),
    ("Shapes", &[shape::operators, reorder::operators, join::operators, stretch::operators]),
    (
        "Indexing and sorting",
        &[slice::operators, index::operators, coordinates::operators, order::operators],
    ),
    ("Layers", &[layer::operators, activation::operators, dropout::operators, norm::operators]),
    (
        "Images",
        &[
            convolution::operators,
            pooling::operators,
            patches::operators,
            resample::operators,
            region::operators,
        ],
    ),
    ("Sequences", &[recurrent::operators, sequence::operators]),
    ("Losses", &[loss::operators, alignment::operators]),
    ("Optimizer steps", &[update::operators, trust::operators]),
    ("Random numbers", &[sampler::operators, choice::operators]),
    ("Densities", &[density::operators]),
    ("Sparse storage", &[sparse::operators]),
    ("Your own", &[custom::operators]),
    ("Creation", &[creation::operators, copy::operators]),
    ("Internal", &[exported::operators, image::operators]),
];
