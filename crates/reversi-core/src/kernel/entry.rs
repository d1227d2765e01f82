//! Running code with a kernel's instructions enabled.
//!
//! Only a function can enable instructions. Each use of [`enter!`](crate::enter) declares its own, so
//! that a profile names it after the function that it stands in.

/// The functions of one use of [`enter!`](crate::enter). Each runs `work`, and is never inlined.
pub trait Entry {
    /// For a kernel whose instructions are part of the target.
    fn plain<R>(work: impl FnOnce() -> R) -> R;

    /// # Safety
    /// The processor must have the features that [`features_of!`](crate::features_of) lists.
    #[cfg(target_arch = "x86_64")]
    #[allow(unsafe_code, reason = "it enables instructions")]
    unsafe fn avx2<R>(work: impl FnOnce() -> R) -> R;

    /// # Safety
    /// As for [`avx2`](Self::avx2).
    #[cfg(target_arch = "x86_64")]
    #[allow(unsafe_code, reason = "it enables instructions")]
    unsafe fn early_avx512<R>(work: impl FnOnce() -> R) -> R;

    /// # Safety
    /// As for [`avx2`](Self::avx2).
    #[cfg(target_arch = "x86_64")]
    #[allow(unsafe_code, reason = "it enables instructions")]
    unsafe fn avx512<R>(work: impl FnOnce() -> R) -> R;
}

/// Evaluates an expression with a kernel's instructions enabled.
#[doc(hidden)]
#[macro_export]
macro_rules! enter {
    (@function $name:ident: $($feature:tt),+) => {
        #[cfg(target_arch = "x86_64")]
        #[allow(unsafe_code, reason = "it enables instructions")]
        $(#[target_feature(enable = $feature)])+
        #[inline(never)]
        unsafe fn $name<R>(work: impl FnOnce() -> R) -> R {
            work()
        }
    };
    ($kernel:expr, $work:expr) => {{
        struct Body;
        impl $crate::kernel::Entry for Body {
            #[inline(never)]
            fn plain<R>(work: impl FnOnce() -> R) -> R {
                work()
            }
            $crate::features_of!(avx2 => $crate::enter, @function avx2:);
            $crate::features_of!(early_avx512 => $crate::enter, @function early_avx512:);
            $crate::features_of!(avx512 => $crate::enter, @function avx512:);
        }
        $crate::kernel::Kernel::enter::<Body, _>(
            $kernel,
            #[inline(always)]
            move || $work,
        )
    }};
}

/// Calls a macro with the features of an x86 kernel after its other arguments. What is enabled and
/// what is detected both come from this one list.
#[doc(hidden)]
#[macro_export]
macro_rules! features_of {
    (avx2 => $then:path, $($before:tt)*) => {
        $then! { $($before)* "avx2", "bmi1", "bmi2", "lzcnt", "popcnt" }
    };
    (early_avx512 => $($call:tt)*) => {
        $crate::features_of! {
            avx2 => $($call)* "avx512f", "avx512vl", "avx512bw", "avx512dq", "avx512cd",
        }
    };
    (avx512 => $($call:tt)*) => {
        $crate::features_of! {
            early_avx512 => $($call)* "avx512vbmi", "avx512vbmi2", "avx512vpopcntdq", "gfni",
        }
    };
}

/// Defines `detect` for an x86 token.
#[cfg(target_arch = "x86_64")]
macro_rules! detect {
    ($token:ty: $($feature:tt),+) => {
        impl $token {
            pub(crate) fn detect() -> Option<Self> {
                #[cfg(feature = "std")]
                let present = $(std::is_x86_feature_detected!($feature))&&+;
                #[cfg(not(feature = "std"))]
                let present = cfg!(all($(target_feature = $feature),+));
                present.then(Self::once_detected)
            }
        }
    };
}
#[cfg(target_arch = "x86_64")]
pub(super) use detect;
