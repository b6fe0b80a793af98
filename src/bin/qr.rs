//! The WebAssembly module that makes the QR code on a shared picture. It is a module of its own, so
//! that the first tile does not wait for it, and a picture does not wait for the coach.

// With no `main`, the module leaves out the runtime that would call it.
#![cfg_attr(target_arch = "wasm32", no_main)]

#[cfg(target_arch = "wasm32")]
mod exports {
    use qrcodegen::{QrCode, QrCodeEcc};
    use wasm_bindgen::prelude::*;

    /// The squares of a text's QR code, row by row, with 1 for dark. Nothing if no code can hold it.
    #[wasm_bindgen]
    pub fn qr_code(text: &str) -> Option<Vec<u8>> {
        let code = QrCode::encode_binary(text.as_bytes(), QrCodeEcc::Medium).ok()?;
        let size = code.size();
        Some((0..size * size).map(|place| code.get_module(place % size, place / size).into()).collect())
    }
}

#[cfg(not(target_arch = "wasm32"))]
fn main() {
    eprintln!("This is the page's module for QR codes: build it with `trunk build`.");
}
