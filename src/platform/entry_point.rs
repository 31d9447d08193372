//! The exported function that starts the game on Android and on the web.

/// Exports `quad_main`, which calls the given function. On Android the engine calls `quad_main`,
/// and on the web the page calls it. It returns once the game is running. Other systems start a
/// program at `main`, and there the macro expands to nothing.
///
/// This is a macro so that the platform layer does not depend on the game above it.
macro_rules! export_entry_point {
    ($main:path) => {
        #[cfg(any(target_os = "android", web))]
        #[unsafe(no_mangle)]
        extern "C" fn quad_main() {
            $main();
        }
    };
}

pub(crate) use export_entry_point;
