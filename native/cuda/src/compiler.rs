//! Compiles kernels with NVRTC, and keeps them in memory and on disk.

use crate::device::Checked;
use crate::launch::Name;
use cudarc::driver::{result::module, sys::CUfunction};
use cudarc::nvrtc::{result as nvrtc, sys};
use magnetite_ir::{Result, ensure, error};
use parking_lot::Mutex;
use rustc_hash::FxHashMap;
use sha2::{Digest, Sha256};
use std::ffi::CString;
use std::io::Write;
use std::path::Path;
use std::{fs, io};

/// Templates, of which a compilation instantiates one.
const LIBRARY: &str = concat!(
    include_str!("../kernels/numbers.cu"),
    include_str!("../kernels/addressing.cu"),
    include_str!("../kernels/elementwise.cu"),
    include_str!("../kernels/reduce.cu"),
    include_str!("../kernels/index.cu"),
    include_str!("../kernels/sort.cu"),
    include_str!("../kernels/window.cu"),
    include_str!("../kernels/product.cu"),
    include_str!("../kernels/random.cu"),
);

/// One device's kernels.
pub struct Kernels {
    options: [String; 4],
    version: [i32; 2],
    loaded: Mutex<FxHashMap<Name, CUfunction>>,
}

impl Kernels {
    /// For a compute capability such as 90.
    pub fn new(capability: i32) -> Result<Self> {
        // SAFETY: this runs the initialisers of NVIDIA's library, as any use of it must.
        let is_installed = unsafe { sys::is_culib_present() };
        ensure!(is_installed, "NVRTC (libnvrtc) of CUDA 12 or 13 is not on the library path");
        let (mut major, mut minor) = (0, 0);
        // SAFETY: it writes one number through each pointer.
        unsafe { sys::nvrtcVersion(&mut major, &mut minor) }
            .result()
            .map_err(|cause| error!("{cause}"))?;
        ensure!(major >= 12, "NVRTC is version {major}.{minor}, and must be 12 or later");
        // With no fused multiply-add, fusing an expression changes no bit.
        let target = format!("--gpu-architecture=sm_{capability}");
        let options = [&target, "--std=c++20", "--fmad=false", "-default-device"].map(Into::into);
        Ok(Self { options, version: [major, minor], loaded: Mutex::default() })
    }

    /// The calling thread must be in the device's context.
    pub fn get(&self, name: &Name, words: usize) -> Result<CUfunction> {
        if let Some(&function) = self.loaded.lock().get(name) {
            return Ok(function);
        }
        let binary = self.binary(source(name, words))?;
        // SAFETY: it is what NVRTC made, whole. The module is never unloaded.
        let function = unsafe {
            module::load_data(binary.as_ptr().cast())
                .and_then(|module| module::get_function(module, c"kernel".into()))
        };
        function
            .checked()
            .inspect(|&function| _ = self.loaded.lock().insert(name.clone(), function))
    }

    /// A file is a binary and then its checksum, since the driver trusts what it is given.
    fn binary(&self, source: String) -> Result<Vec<u8>> {
        let key = Sha256::digest(format!("{:?} {:?} {source}", self.version, self.options));
        let name: String = key.iter().map(|byte| format!("{byte:02x}")).collect();
        let path = dirs::cache_dir().map(|cache| cache.join("magnetite/kernels").join(name));
        if let Some(stored) = path.as_ref().and_then(|path| fs::read(path).ok())
            && let Some((binary, checksum)) = stored.split_last_chunk::<32>()
            && Sha256::digest(binary)[..] == checksum[..]
        {
            return Ok(binary.into());
        }
        let binary = compile(source, &self.options)?;
        // A cache that cannot be written costs only time.
        let _ = path.map(|path| store(&path, &binary));
        Ok(binary)
    }
}

fn source(name: &Name, words: usize) -> String {
    let parameters: Vec<_> = name.parameters.iter().map(ToString::to_string).collect();
    format!(
        "{LIBRARY}{}using Kernel = {}<{}>;\n\
         static_assert(sizeof(Kernel) == 8 * {words});\n\
         extern \"C\" __global__ void __launch_bounds__(BLOCK) kernel(const Kernel k) {{ k.run(); }}\n",
        name.expression.as_ref().map(ToString::to_string).unwrap_or_default(),
        name.template,
        parameters.join(", "),
    )
}

fn compile(source: String, options: &[String]) -> Result<Vec<u8>> {
    let source = CString::new(source).expect("it holds no text of the user's");
    let program = nvrtc::create_program(&source, None).map_err(|cause| error!("{cause}"))?;
    // SAFETY: the program lives until the last of these calls, and the binary has the size asked for.
    unsafe {
        let mut size = 0;
        let compiled = nvrtc::compile_program(program, options)
            .and_then(|()| sys::nvrtcGetCUBINSize(program, &mut size).result());
        let mut binary = vec![0u8; size];
        let outcome = compiled
            .and_then(|()| sys::nvrtcGetCUBIN(program, binary.as_mut_ptr().cast()).result());
        let log = nvrtc::get_program_log(program).unwrap_or_default();
        let _ = nvrtc::destroy_program(program);
        let log = String::from_utf8_lossy(bytemuck::cast_slice(&log));
        outcome.map(|()| binary).map_err(|cause| error!("{cause} {}", log.trim_end_matches('\0')))
    }
}

fn store(path: &Path, binary: &[u8]) -> io::Result<()> {
    let folder = path.parent().expect("it is in the cache");
    fs::create_dir_all(folder)?;
    let mut draft = tempfile::NamedTempFile::new_in(folder)?;
    draft.write_all(&[binary, &Sha256::digest(binary)].concat())?;
    Ok(draft.persist(path).map(drop)?)
}
