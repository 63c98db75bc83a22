//! Reads elements straight into an array's memory.

use magnetite_core::{DType, Result, Shape, Value, bf16, ensure, error, f16};
use std::io::{Read, Take};

/// How a file stores each element.
#[derive(Clone, Copy)]
pub enum Stored {
    As(DType),
    /// This many bytes, of a dtype that we lack. The function gives the bits of the same number in
    /// the dtype that we widen it to.
    Foreign(usize, DType, fn(u64) -> Result<u64>),
}

impl Stored {
    pub const I16: Self = Self::Foreign(2, DType::I32, |bits| Ok(bits as i16 as u64));
    pub const U16: Self = Self::Foreign(2, DType::I32, Ok);
    pub const U32: Self = Self::Foreign(4, DType::I64, Ok);
    pub const U64: Self = Self::Foreign(8, DType::I64, |bits| {
        i64::try_from(bits)
            .map(|_| bits)
            .map_err(|_| error!("the uint64 {bits} does not fit in int64"))
    });
    /// A float16 without its last byte.
    pub const F8_E5M2: Self = Self::Foreign(1, DType::F16, |bits| Ok(bits << 8));
    /// It has no infinity, and its exponent's bias is 8 less than a float16's.
    pub const F8_E4M3: Self = Self::Foreign(1, DType::F16, |bits| {
        let shifted = f16::from_bits(((bits & 0x80) << 8 | (bits & 0x7f) << 7) as u16);
        let number = if bits & 0x7f == 0x7f { f16::NAN } else { shifted * f16::from_f32(256.0) };
        Ok(number.to_bits().into())
    });
    /// A bare exponent, with float32's bias.
    pub const F8_E8M0: Self = Self::Foreign(1, DType::BF16, |bits| {
        let number =
            if bits == 0xff { bf16::NAN } else { bf16::from_f64((bits as f64 - 127.0).exp2()) };
        Ok(number.to_bits().into())
    });

    /// The reader's limit is the size of the data: no array may claim more.
    pub fn read(
        self,
        reader: &mut Take<impl Read>,
        shape: Shape,
        big_endian: bool,
    ) -> Result<Value> {
        let (width, dtype) = match self {
            Self::As(dtype) => (dtype.width(), dtype),
            Self::Foreign(width, dtype, _) => (width, dtype),
        };
        shape.check()?;
        let (count, left) = (shape.size(), reader.limit());
        let length = count * width;
        ensure!(
            length as u64 <= left,
            "{dtype} {shape} needs {length} bytes, but only {left} remain"
        );
        Value::from_bytes(shape, dtype, |bytes| {
            reader.read_exact(&mut bytes[..length])?;
            if big_endian {
                bytes[..length].chunks_exact_mut(width).for_each(<[u8]>::reverse);
            }
            let Self::Foreign(.., widen) = self else { return Ok(()) };
            // From the last, so that no element is overwritten before it is read.
            for index in (0..count).rev() {
                let stored = bytes[index * width..][..width].iter().rev();
                let bits = widen(stored.fold(0, |bits, &byte| bits << 8 | u64::from(byte)))?;
                let slot = &mut bytes[index * dtype.width()..][..dtype.width()];
                slot.iter_mut().zip(bits.to_le_bytes()).for_each(|(slot, byte)| *slot = byte);
            }
            Ok(())
        })
    }
}

/// A header of the length that the file claims for it.
pub fn header(reader: &mut Take<impl Read>, length: u64, limit: u64) -> Result<Vec<u8>> {
    let left = reader.limit();
    ensure!(length <= left, "its header claims {length} bytes, but only {left} remain");
    ensure!(length <= limit, "its header claims {length} bytes; the limit is {limit}");
    let mut bytes = vec![0; length as usize];
    reader.read_exact(&mut bytes)?;
    Ok(bytes)
}

/// A little-endian number of at most 8 bytes.
pub fn number(reader: &mut Take<impl Read>, width: usize) -> Result<u64> {
    ensure!(width as u64 <= reader.limit(), "the data ends too soon");
    let mut bytes = [0; 8];
    reader.read_exact(&mut bytes[..width])?;
    Ok(u64::from_le_bytes(bytes))
}
