//! Enums whose values have names, in text and in JavaScript.

/// Declares an enum in which each value has a name, as in `Up = "up"`. It is serialised as that name,
/// and the build declares the union of the names for TypeScript.
macro_rules! named {
    ($(#[$about:meta])* $vis:vis enum $enum:ident { $($(#[$doc:meta])* $value:ident = $name:literal,)+ }) => {
        $(#[$about])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
        $vis enum $enum {
            $($(#[$doc])* #[cfg_attr(target_arch = "wasm32", serde(rename = $name))] $value,)+
        }

        impl $enum {
            /// Every value, in order.
            pub const ALL: [Self; [$($name),+].len()] = [$(Self::$value),+];

            /// Its name in lower case.
            pub fn name(self) -> &'static str {
                [$($name),+][self as usize]
            }
        }

        impl serde::Serialize for $enum {
            fn serialize<S: serde::Serializer>(&self, out: S) -> std::result::Result<S::Ok, S::Error> {
                out.serialize_str(self.name())
            }
        }
    };
}

pub(crate) use named;
