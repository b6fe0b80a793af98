//! The game's WebAssembly module.
//!
//! It is a binary because Cargo optimises across crates only for a binary or a lone `cdylib`, and
//! the library must also be usable as a dependency.

// Links the library, and with it the classes that it exports to JavaScript.
use flag2048 as _;

fn main() {
    #[cfg(all(target_arch = "wasm32", feature = "web"))]
    console_error_panic_hook::set_once();
    #[cfg(not(target_arch = "wasm32"))]
    eprintln!("Flag 2048 runs in a browser: start it with `scripts/serve` or `trunk serve`.");
}
