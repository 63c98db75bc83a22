use super::*;
use magnetite_core::DType;
use std::io::Cursor;

fn parse(bytes: &[u8]) -> Result<Contents> {
    Contents::read(Cursor::new(bytes))
}

/// The files that the real libraries wrote, but for those that are there to be refused.
fn samples() -> impl Iterator<Item = Vec<u8>> {
    let folder = std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/../../test/files/arrays"));
    let files = folder.unwrap().map(|entry| std::fs::read(entry.unwrap().path()).unwrap());
    files.filter(|bytes| parse(bytes).is_ok())
}

#[test]
fn every_truncation_is_refused() {
    assert!(samples().count() >= 6);
    for bytes in samples() {
        assert!(
            (0..bytes.len())
                .step_by(bytes.len().div_ceil(1500))
                .all(|length| parse(&bytes[..length]).is_err())
        );
    }
}

/// MAGNETITE_FUZZ sets the number of mutants of each file.
#[test]
fn no_mutant_panics_or_holds_more_than_its_file_could() {
    let mutants = std::env::var("MAGNETITE_FUZZ").map_or(3000, |count| count.parse().unwrap());
    let mut state = 1u64;
    let mut below = |bound: usize| {
        state = state.wrapping_mul(6364136223846793005).wrapping_add(1442695040888963407);
        (state >> 33) as usize % bound
    };
    let pieces: [&[u8]; 10] =
        [b"\0", b"\x01", b"\x7f", &[0xff; 4], &[0xff; 8], b"9999999999", b"-1", b"(", b"'", b","];
    for bytes in samples() {
        for _ in 0..mutants {
            let mut mutant = bytes.clone();
            for _ in 0..=below(3) {
                let (at, piece, noise) =
                    (below(mutant.len()), pieces[below(10)], [below(256) as u8]);
                let piece = if below(2) == 0 { piece } else { &noise };
                let replaced = if below(4) == 0 { below(3) } else { piece.len() };
                mutant.splice(at..mutant.len().min(at + replaced), piece.iter().copied());
            }
            let arrays = parse(&mutant).map_or(Vec::new(), |read| read.arrays);
            let stored = arrays.iter().map(|x| x.as_sparse().map_or(x, |parts| &parts.data));
            assert!(stored.map(|x| x.spec().bytes()).sum::<usize>() <= 2 * mutant.len());
        }
    }
}

#[test]
fn a_safetensors_header_whose_length_is_the_params_mark_is_read() {
    let header = format!("{:274}", r#"{"x":{"dtype":"U8","shape":[],"data_offsets":[0,1]}}"#);
    let bytes = [&params::FILE_MAGIC.to_le_bytes(), header.as_bytes(), &[7]].concat();
    let x = &parse(&bytes).unwrap().arrays[0];
    assert_eq!((x.dtype(), x.to_scalars().unwrap()), (DType::U8, vec![7.into()]));
}
