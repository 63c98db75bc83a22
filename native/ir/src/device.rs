use std::fmt;

/// Where an array lives. CPU ids are labels: they all name main memory.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Device {
    Cpu(u16),
    Gpu(u16),
}

impl Device {
    pub const HOST: Self = Self::Cpu(0);

    #[inline]
    pub fn is_gpu(self) -> bool {
        matches!(self, Self::Gpu(_))
    }

    /// The form that crosses the bridge: twice the id, plus one for a GPU.
    pub fn code(self) -> u16 {
        match self {
            Self::Cpu(id) => id << 1,
            Self::Gpu(id) => id << 1 | 1,
        }
    }

    pub fn from_code(code: u16) -> Self {
        if code & 1 == 0 { Self::Cpu(code >> 1) } else { Self::Gpu(code >> 1) }
    }
}

impl fmt::Display for Device {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Cpu(id) => write!(f, "cpu({id})"),
            Self::Gpu(id) => write!(f, "gpu({id})"),
        }
    }
}
