//! Chooses an instruction set, and starts a task on it.

#[cfg(all(target_arch = "aarch64", target_feature = "neon"))]
use super::neon;
#[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
use super::wasm;
use super::{Lanes, Simd, Task, scalar};
#[cfg(target_arch = "x86_64")]
use super::{avx2, avx512};

/// An instruction set that this CPU has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Level(InstructionSet);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum InstructionSet {
    Scalar,
    #[cfg(target_arch = "x86_64")]
    Avx2,
    #[cfg(target_arch = "x86_64")]
    Avx512Base,
    #[cfg(target_arch = "x86_64")]
    Avx512Extended,
    #[cfg(all(target_arch = "aarch64", target_feature = "neon"))]
    Neon,
    #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
    Wasm,
}

impl Level {
    pub const PORTABLE: Self = Self(InstructionSet::Scalar);

    /// Every level of this CPU, the fastest first.
    pub fn all() -> impl Iterator<Item = Self> {
        let sets = [
            #[cfg(target_arch = "x86_64")]
            (InstructionSet::Avx512Extended, avx512::extended::detected()),
            #[cfg(target_arch = "x86_64")]
            (InstructionSet::Avx512Base, avx512::base::detected()),
            #[cfg(target_arch = "x86_64")]
            (InstructionSet::Avx2, avx2::detected()),
            #[cfg(all(target_arch = "aarch64", target_feature = "neon"))]
            (InstructionSet::Neon, true),
            #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
            (InstructionSet::Wasm, true),
            (InstructionSet::Scalar, true),
        ];
        sets.into_iter().filter_map(|(set, is_detected)| is_detected.then_some(Self(set)))
    }

    /// The fastest level of this CPU whose vectors have this many bits.
    pub fn with_width(bits: usize) -> Option<Self> {
        struct Width;
        impl Task for Width {
            type Output = usize;

            fn run<S: Simd>(self) -> usize {
                64 * S::U64::LEN
            }
        }
        Self::all().find(|level| level.run(Width) == bits)
    }

    /// Whether 128-bit products are found sooner in this level's lanes than one by one. WebAssembly has
    /// no wide multiplication, so even one lane does better with the long one, and Arm's is very good.
    pub fn multiplies_in_lanes(self) -> bool {
        cfg!(target_family = "wasm") || cfg!(target_arch = "x86_64") && self != Self::PORTABLE
    }

    /// Runs a task on rows of bytes, as [`Level::run`] does. Base AVX-512 has nothing to add to AVX2
    /// there, and merely using its registers slows the CPUs that have no more.
    pub fn run_on_bytes<T: Task>(self, task: T) -> T::Output {
        match self.0 {
            InstructionSet::Scalar => task.run::<scalar::Scalar>(),
            #[cfg(all(target_arch = "aarch64", target_feature = "neon"))]
            InstructionSet::Neon => task.run::<neon::Neon>(),
            #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
            InstructionSet::Wasm => task.run::<wasm::Wasm>(),
            // SAFETY: as in `run`, and the features of base AVX-512 include those of AVX2.
            #[cfg(target_arch = "x86_64")]
            InstructionSet::Avx2 | InstructionSet::Avx512Base => unsafe { avx2::run(task) },
            // SAFETY: as in `run`.
            #[cfg(target_arch = "x86_64")]
            InstructionSet::Avx512Extended => unsafe { avx512::extended::run(task) },
        }
    }

    pub fn run<T: Task>(self, task: T) -> T::Output {
        match self.0 {
            InstructionSet::Scalar => task.run::<scalar::Scalar>(),
            #[cfg(all(target_arch = "aarch64", target_feature = "neon"))]
            InstructionSet::Neon => task.run::<neon::Neon>(),
            #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
            InstructionSet::Wasm => task.run::<wasm::Wasm>(),
            // SAFETY: only `Level::all` makes this level, once its features are detected.
            #[cfg(target_arch = "x86_64")]
            InstructionSet::Avx2 => unsafe { avx2::run(task) },
            // SAFETY: as above.
            #[cfg(target_arch = "x86_64")]
            InstructionSet::Avx512Base => unsafe { avx512::base::run(task) },
            // SAFETY: as above.
            #[cfg(target_arch = "x86_64")]
            InstructionSet::Avx512Extended => unsafe { avx512::extended::run(task) },
        }
    }
}
