//! Boilerplate that every game needs.

/// Defines a game's error: one variant for each rule, with its code and its English sentence.
macro_rules! refusals {
    ($(#[$meta:meta])* pub enum $name:ident { $($variant:ident = $code:literal: $reason:literal,)* }) => {
        $(#[$meta])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
        #[non_exhaustive]
        pub enum $name {
            $(#[doc = concat!("Refused because ", $reason, ".")] #[error($reason)] $variant,)*
        }

        impl $crate::Refusal for $name {
            const CODES: &'static [&'static str] = &[$($code),*];

            fn code(&self) -> &'static str {
                match self {
                    $(Self::$variant => $code,)*
                }
            }
        }
    };
}

/// Serialises types as their notation, so that deserialising passes the checks of `FromStr`.
macro_rules! serde_as_notation {
    ($($name:ty),+) => {$(
        impl serde::Serialize for $name {
            fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.collect_str(self)
            }
        }

        impl<'de> serde::Deserialize<'de> for $name {
            fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                <String as serde::Deserialize>::deserialize(deserializer)?
                    .parse()
                    .map_err(serde::de::Error::custom)
            }
        }
    )+};
}

/// Shows bit-packed types as their notation, which is what a reader of `{:?}` can make sense of.
macro_rules! debug_as_notation {
    ($($name:ty),+) => {$(
        impl std::fmt::Debug for $name {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                write!(f, "{}({self})", stringify!($name))
            }
        }
    )+};
}
