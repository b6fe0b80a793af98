//! The coach's WebAssembly module, which the page runs in a worker.

fn main() {}
