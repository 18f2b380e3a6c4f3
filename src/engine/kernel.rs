//! The choice of code that plays the games.

use crate::base::choice::choice;
use crate::base::mention::value;
use crate::base::message::{Blame, Message, text};
use crate::engine::simd::Level;

choice! {
    /// The code that plays the games. It changes the speed, never a result.
    Kernel {
        /// The fastest that this CPU can run.
        #[default]
        Auto,
        /// Code for 512-bit vectors. It needs AVX-512, and uses VBMI2 and VPOPCNTDQ where the CPU has
        /// them.
        Avx512,
        /// Code for 256-bit vectors. It needs AVX2 and BMI2.
        Avx2,
        /// The fast methods without vectors, for any CPU.
        Portable,
        /// The rule book, a round at a time.
        Plain,
        /// Code for 128-bit vectors. It needs a 64-bit Arm CPU.
        Neon,
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Implementation {
    Plain,
    Tuned(Level),
}

impl Implementation {
    /// The level for work that has no plain form, such as making random words.
    pub fn level(self) -> Level {
        match self {
            Self::Tuned(level) => level,
            Self::Plain => Level::PORTABLE,
        }
    }
}

impl Default for Implementation {
    fn default() -> Self {
        Self::Tuned(Level::all().next().unwrap_or(Level::PORTABLE))
    }
}

impl Kernel {
    /// The kernels that this CPU can run, the fastest first, without [`Kernel::Auto`].
    pub fn available() -> Vec<Self> {
        let all = [Self::Avx512, Self::Avx2, Self::Neon, Self::Portable, Self::Plain];
        all.into_iter().filter(|kernel| kernel.implementation().is_ok()).collect()
    }

    pub(crate) fn implementation(self) -> Result<Implementation, Message> {
        let level = match self {
            Self::Auto => return Ok(Implementation::default()),
            Self::Avx512 => Level::with_width(512),
            Self::Avx2 => Level::with_width(256),
            Self::Neon => Level::with_width(128),
            Self::Portable => Some(Level::PORTABLE),
            Self::Plain => return Ok(Implementation::Plain),
        };
        let missing = || {
            let cause = text!["this CPU cannot run ", value("kernel", self)];
            Message::mistake(Blame::Setting("kernel"), cause)
                .remedy(text!["`auto` gives the same results"])
        };
        level.map(Implementation::Tuned).ok_or_else(missing)
    }
}
