use crate::boundary::{entries, new_longs};
use crate::{handles, pressure};
use jni::objects::JLongArray;
use magnetite_core::backends;

entries! {
    "free" quick => fn free(_, handle: i64) -> () {
        handles::free(handle);
        Ok(())
    }

    /// A second handle to the same array.
    "alias" quick => fn alias(_, handle: i64, writable: bool) -> i64 {
        let array = handles::array(handle)?;
        Ok(handles::add(if writable { array } else { array.read_only() }))
    }

    /// Arrays, bytes, peak bytes and pooled bytes.
    "memory" => fn memory<'a>(env) -> JLongArray<'a> {
        let stats = backends::memory();
        new_longs(env, [handles::count_arrays(), stats.bytes, stats.peak_bytes, stats.pooled_bytes].map(|n| n as i64))
    }

    "trim" quick => fn trim(_) -> () {
        pressure::trim();
        Ok(())
    }

    "isUnderPressure" quick => fn is_under_pressure(_) -> bool {
        Ok(pressure::is_high())
    }

    "isRelieved" quick => fn is_relieved(_) -> bool {
        Ok(pressure::is_relieved())
    }

    "resetLimit" quick => fn reset_limit(_, heap_bytes: i64) -> () {
        pressure::reset_limit(heap_bytes as usize);
        Ok(())
    }
}
