//! Choosing a kernel at run time, by its public name.

use core::{fmt, str::FromStr};

use crate::kernel;

/// The instructions that perft and the engine run on. All backends give the same results.
///
/// ```
/// # use reversi_core::Backend;
/// assert!(Backend::detect().is_available());
/// assert!(Backend::Portable.is_available());
/// ```
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Backend {
    /// x86-64 with AVX-512, as on Intel Skylake-X, AMD Zen 4 and later.
    Avx512,
    /// x86-64 with AVX2 and BMI2, as on Intel Haswell, AMD Zen and later.
    Avx2,
    /// AArch64.
    Neon,
    /// Any processor.
    Portable,
    /// WebAssembly, when built with `-C target-feature=+simd128`.
    Simd128,
}

impl Backend {
    const FASTEST_FIRST: [Self; 5] =
        [Self::Avx512, Self::Avx2, Self::Neon, Self::Simd128, Self::Portable];

    /// The fastest backend that this processor has.
    pub fn detect() -> Self {
        Self::available().next().unwrap_or(Self::Portable)
    }

    /// Every backend that this processor has, fastest first.
    pub fn available() -> impl Iterator<Item = Self> {
        Self::FASTEST_FIRST.into_iter().filter(|backend| backend.is_available())
    }

    /// Whether this processor can run the backend.
    pub fn is_available(self) -> bool {
        AnyKernel::new(self).is_ok()
    }

    fn name(self) -> &'static str {
        match self {
            Self::Avx512 => "avx512",
            Self::Avx2 => "avx2",
            Self::Neon => "neon",
            Self::Portable => "portable",
            Self::Simd128 => "simd128",
        }
    }
}

impl fmt::Display for Backend {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.pad(self.name())
    }
}

/// The text names no backend.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("expected auto, avx512, avx2, neon or portable")]
#[non_exhaustive]
pub struct ParseBackendError;

/// Reads a backend's name, or `auto` for the [fastest available](Backend::detect).
impl FromStr for Backend {
    type Err = ParseBackendError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        if text.eq_ignore_ascii_case("auto") {
            return Ok(Self::detect());
        }
        let named = |backend: &Self| text.eq_ignore_ascii_case(backend.name());
        Self::FASTEST_FIRST.into_iter().find(named).ok_or(ParseBackendError)
    }
}

/// The processor lacks the instructions of the backend that was asked for.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("this processor cannot run the {0} backend")]
pub struct UnavailableBackend(pub(crate) Backend);

/// A kernel chosen at run time; [`dispatch!`](crate::dispatch) turns it into a type.
#[doc(hidden)]
#[derive(Debug, Clone, Copy)]
pub enum AnyKernel {
    #[cfg(target_arch = "x86_64")]
    Avx512(kernel::Avx512),
    #[cfg(target_arch = "x86_64")]
    EarlyAvx512(kernel::EarlyAvx512),
    #[cfg(target_arch = "x86_64")]
    Avx2(kernel::Avx2),
    #[cfg(all(target_arch = "aarch64", target_feature = "neon"))]
    Neon(kernel::Neon),
    #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
    Simd128(kernel::Simd128),
    Portable(kernel::Portable),
}

impl AnyKernel {
    /// The kernel of `backend`, if the processor has it.
    pub fn new(backend: Backend) -> Result<Self, UnavailableBackend> {
        match backend {
            #[cfg(target_arch = "x86_64")]
            Backend::Avx512 => kernel::Avx512::detect()
                .map(Self::Avx512)
                .or_else(|| kernel::EarlyAvx512::detect().map(Self::EarlyAvx512)),
            #[cfg(target_arch = "x86_64")]
            Backend::Avx2 => kernel::Avx2::<false>::detect().map(Self::Avx2),
            #[cfg(all(target_arch = "aarch64", target_feature = "neon"))]
            Backend::Neon => Some(Self::Neon(kernel::Neon)),
            #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
            Backend::Simd128 => Some(Self::Simd128(kernel::Simd128)),
            Backend::Portable => Some(Self::Portable(kernel::Portable)),
            _ => None,
        }
        .ok_or(UnavailableBackend(backend))
    }

    /// Every kernel that the processor has, even one that a faster kernel keeps out of use.
    pub fn available() -> impl Iterator<Item = Self> {
        let chosen = Backend::FASTEST_FIRST.into_iter().flat_map(Self::new);
        #[cfg(target_arch = "x86_64")]
        let chosen = chosen.chain(kernel::EarlyAvx512::detect().map(Self::EarlyAvx512)).chain(
            kernel::Avx2::<false>::detect().map(|kernel| Self::Avx2(kernel.without_extraction())),
        );
        chosen
    }

    /// The fastest kernel that the processor has.
    pub fn detect() -> Self {
        Self::new(Backend::detect()).unwrap_or(Self::Portable(kernel::Portable))
    }
}

/// Evaluates an expression with `$kernel` bound to the kernel inside an [`AnyKernel`].
#[doc(hidden)]
#[macro_export]
macro_rules! dispatch {
    ($any:expr, $kernel:ident => $work:expr) => {
        match $any {
            #[cfg(target_arch = "x86_64")]
            $crate::AnyKernel::Avx512($kernel) => $work,
            #[cfg(target_arch = "x86_64")]
            $crate::AnyKernel::EarlyAvx512($kernel) => $work,
            #[cfg(target_arch = "x86_64")]
            $crate::AnyKernel::Avx2($kernel) => $work,
            #[cfg(all(target_arch = "aarch64", target_feature = "neon"))]
            $crate::AnyKernel::Neon($kernel) => $work,
            #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
            $crate::AnyKernel::Simd128($kernel) => $work,
            $crate::AnyKernel::Portable($kernel) => $work,
        }
    };
}
