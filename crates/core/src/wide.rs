//! Choosing vector code at run time.

/// Defines a function whose body is compiled for each width of vector, to be chosen at run time.
macro_rules! widest {
    ($function:item) => {
        #[multiversion::multiversion(targets(
            "x86_64+avx512f+avx512bw+avx512dq+avx512vl+bmi1+bmi2+popcnt",
            "x86_64+avx2+bmi1+bmi2+popcnt",
        ))]
        $function
    };
}
pub(crate) use widest;
