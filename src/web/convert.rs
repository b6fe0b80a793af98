//! Values on their way to and from JavaScript.

use crate::store::Item;
use crate::{Direction, Error};
use js_sys::Reflect;
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(typescript_custom_section)]
const WORDS: &str = r#"
/** A row and a column, from 0. */
export type Cell = [number, number];
/** A key in storage, and its text. */
export type Item = [string, string];
export type Fault = Error & { kind: string; details: Record<string, string> };
"#;

/// A plain object of the declared type. `None` becomes `null`.
pub fn to_js<T: Serialize + Tsify>(value: &T) -> Ts<T> {
    let serializer = serde_wasm_bindgen::Serializer::new().serialize_missing_as_null(true);
    Ts::new_unchecked(value.serialize(&serializer).unwrap_or_default())
}

/// An `Error` whose `message` is English, with the `kind` and `details` to say it in any language.
impl From<Error> for JsValue {
    fn from(error: Error) -> Self {
        let set =
            |object: &JsValue, name: &str, value: &JsValue| _ = Reflect::set(object, &name.into(), value);
        let details = js_sys::Object::new();
        error.details().for_each(|(name, text)| set(&details, name, &text.into()));
        // The page has its own words for every kind, so its first module does without these.
        let message = if cfg!(feature = "web") { error.to_string() } else { error.kind().code().to_owned() };
        let thrown = js_sys::Error::new(&message);
        set(&thrown, "kind", &error.kind().code().into());
        set(&thrown, "details", &details);
        thrown.into()
    }
}

pub fn faults(errors: Vec<Error>) -> js_sys::Array {
    errors.into_iter().map(JsValue::from).collect()
}

pub fn item_to_js((key, text): &Item) -> js_sys::Array {
    js_sys::Array::of2(&key.into(), &text.into())
}

pub fn items_to_js(items: &[Item]) -> js_sys::Array {
    items.iter().map(item_to_js).collect()
}

pub fn items_from_js(items: &js_sys::Array) -> Vec<Item> {
    let read = |item: js_sys::Array| item.get(0).as_string().zip(item.get(1).as_string());
    items.iter().filter_map(|item| read(item.unchecked_into())).collect()
}

pub fn type_name(value: &JsValue) -> String {
    value.js_typeof().as_string().unwrap_or_default()
}

/// The glue code trusts a `&str` to be a string, and reads wild memory if it is not. So the public
/// methods take their arguments as values, and check them.
pub fn direction(value: &JsValue) -> Result<Direction, Error> {
    value.as_string().unwrap_or_else(|| type_name(value)).parse()
}
