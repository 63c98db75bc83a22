//! Decodes the arguments that `org.magnetite.Message` packs into longs.

use crate::handles;
use magnetite_core::{Array, Result, Scalar, bail, error};
use magnetite_ops::Argument;

/// Deeper than any that `Message` writes.
const MAX_DEPTH: usize = 8;

/// The arrays given as `out`, and the other arguments.
pub fn decode(mut words: &[i64]) -> Result<(Vec<Array>, Vec<Argument>)> {
    let (mut out, mut arguments) = (Vec::new(), Vec::with_capacity(8));
    while !words.is_empty() {
        match words {
            [OUT, handle, rest @ ..] => {
                out.push(handles::array(*handle)?);
                words = rest;
            }
            _ => arguments.push(argument(&mut words, 0)?),
        }
    }
    Ok((out, arguments))
}

const NOTHING: i64 = 0;
const ARRAY: i64 = 1;
pub const INT: i64 = 2;
pub const FLOAT: i64 = 3;
const TEXT: i64 = 4;
const LIST: i64 = 5;
const MAP: i64 = 6;
const OUT: i64 = 7;

#[inline]
pub fn number(tag: i64, word: i64) -> Scalar {
    if tag == INT { Scalar::Int(word) } else { Scalar::Float(f64::from_bits(word as u64)) }
}

/// An argument that is all in its word.
#[inline]
pub fn plain(tag: i64, word: i64) -> Result<Argument> {
    Ok(match tag {
        NOTHING => Argument::Nothing,
        ARRAY => Argument::Array(handles::array(word)?),
        INT | FLOAT => Argument::Number(number(tag, word)),
        _ => bail!("the call's arguments are malformed"),
    })
}

/// Each argument is a tag and a word. Text, lists and maps go on for as long as that word says.
fn argument(words: &mut &[i64], depth: usize) -> Result<Argument> {
    let malformed = || error!("the call's arguments are malformed");
    let Some(&[tag, word]) = words.split_off(..2).filter(|_| depth < MAX_DEPTH) else {
        return Err(malformed());
    };
    let mut items = || (0..word).map(|_| argument(words, depth + 1)).collect::<Result<_>>();
    Ok(match tag {
        LIST => Argument::List(items()?),
        MAP => Argument::Map(items()?),
        TEXT => {
            let packed = words.split_off(..(word as usize).div_ceil(4)).ok_or_else(malformed)?;
            Argument::Text(String::from_utf16_lossy(&bytemuck::cast_slice(packed)[..word as usize]))
        }
        _ => plain(tag, word)?,
    })
}
