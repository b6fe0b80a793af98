//! The first WebAssembly module of the page: the rules, and saving the game in play. It is built with
//! the feature `play` alone, and `src/main.rs` is the same with everything else.

use flag2048 as _;

/// A third the size of the standard allocator, in a module that the first tile waits for.
#[cfg(all(target_arch = "wasm32", feature = "play"))]
#[global_allocator]
static ALLOCATOR: rlsf::SmallGlobalTlsf = rlsf::SmallGlobalTlsf::new();

fn main() {
    #[cfg(all(target_arch = "wasm32", feature = "play"))]
    console_error_panic_hook::set_once();
}
