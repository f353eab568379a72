//! Running a loop with the widest vector instructions that the processor has.

/// `work` and what it calls must be `#[inline(always)]` to gain from this. The result does not
/// depend on the instructions chosen, because the compiler neither reorders nor fuses
/// floating-point operations.
#[inline]
#[allow(unsafe_code)]
pub fn vectorised<T>(work: impl FnOnce() -> T) -> T {
    #[cfg(target_arch = "x86_64")]
    {
        #[target_feature(enable = "avx2")]
        fn with_avx2<T>(work: impl FnOnce() -> T) -> T {
            work()
        }
        #[target_feature(enable = "avx512f")]
        fn with_avx512<T>(work: impl FnOnce() -> T) -> T {
            work()
        }
        if is_x86_feature_detected!("avx512f") {
            // SAFETY: the processor has the one feature that the function asks for.
            return unsafe { with_avx512(work) };
        }
        if is_x86_feature_detected!("avx2") {
            // SAFETY: the processor has the one feature that the function asks for.
            return unsafe { with_avx2(work) };
        }
    }
    work()
}
