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

/// Defines an enum whose notation is one word for each variant, read in any letter case. One that
/// may grow ends in `..`, and its `ALL` is a slice, whose length is no part of its type.
macro_rules! keywords {
    ($(#[$meta:meta])* pub enum $name:ident: $what:literal { $($(#[$doc:meta])* $variant:ident = $word:literal,)* }) => {
        keywords! {
            @define $(#[$meta])* $name: $what { $($(#[$doc])* $variant = $word,)* }
            [Self; [$($word),*].len()] = [$(Self::$variant),*]
        }
    };
    ($(#[$meta:meta])* pub enum $name:ident: $what:literal { $($(#[$doc:meta])* $variant:ident = $word:literal,)* .. }) => {
        keywords! {
            @define $(#[$meta])* #[non_exhaustive] $name: $what { $($(#[$doc])* $variant = $word,)* }
            &'static [Self] = &[$(Self::$variant),*]
        }
    };
    (@define $(#[$meta:meta])* $name:ident: $what:literal { $($(#[$doc:meta])* $variant:ident = $word:literal,)* } $list:ty = $all:expr) => {
        $(#[$meta])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub enum $name {
            $($(#[$doc])* $variant,)*
        }

        impl $name {
            /// Every value.
            pub const ALL: $list = $all;

            /// Its notation.
            pub const fn name(self) -> &'static str {
                match self {
                    $(Self::$variant => $word,)*
                }
            }
        }

        impl std::fmt::Display for $name {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                f.pad(self.name())
            }
        }

        impl std::str::FromStr for $name {
            type Err = $crate::ParseError;

            fn from_str(text: &str) -> Result<Self, $crate::ParseError> {
                let found = Self::ALL.iter().copied().find(|v| v.name().eq_ignore_ascii_case(text.trim()));
                found.ok_or_else(|| {
                    $crate::ParseError::new(text, $what, format!("use one of {}", [$($word),*].join(", ")))
                })
            }
        }

        serde_as_notation!($name);
    };
}

/// Defines a view that deserialises only if its `validate` finds that a game could show it. A
/// field that an earlier release did not write ends in `= default`.
macro_rules! validated {
    ($(#[$meta:meta])* pub struct $name:ident { $($(#[$doc:meta])* pub $field:ident: $kind:ty $(= $default:ident)?,)* }) => {
        $(#[$meta])*
        #[non_exhaustive]
        pub struct $name {
            $($(#[$doc])* pub $field: $kind,)*
        }

        impl<'de> serde::Deserialize<'de> for $name {
            fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                #[derive(serde::Deserialize)]
                #[serde(rename = "View")]
                struct Fields {
                    $($(#[serde($default)])? $field: $kind,)*
                }
                let Fields { $($field),* } = Fields::deserialize(deserializer)?;
                let view = Self { $($field),* };
                view.validate().map(|()| view).map_err(serde::de::Error::custom)
            }
        }
    };
}

/// Defines a config. Text formats leave out what has its default; binary ones, which may know a
/// field only by its place, keep all.
macro_rules! config {
    ($(#[$meta:meta])* pub struct $name:ident { $($(#[$doc:meta])* pub $field:ident $(as $key:literal)?: $kind:ty,)* }) => {
        $(#[$meta])*
        #[derive(serde::Deserialize)]
        #[serde(default, deny_unknown_fields)]
        #[non_exhaustive]
        pub struct $name {
            $($(#[$doc])* $(#[serde(rename = $key)])? pub $field: $kind,)*
        }

        impl serde::Serialize for $name {
            fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                use serde::ser::SerializeStruct;
                let (usual, is_binary) = (Self::default(), !serializer.is_human_readable());
                $(let $field = is_binary || self.$field != usual.$field;)*
                let mut fields = serializer.serialize_struct("Config", 0 $(+ usize::from($field))*)?;
                $(if $field {
                    fields.serialize_field([$($key,)? stringify!($field)][0], &self.$field)?;
                })*
                fields.end()
            }
        }
    };
}

/// Defines `Listed::AGENTS` and `Listed::agent` from one list of names and constructors. A
/// last arm `_` gives the function that makes any agents which are not listed.
macro_rules! agents {
    (|$seed:ident| $($name:literal => $agent:expr,)* $(_ => $other:path,)?) => {
        const AGENTS: &'static [&'static str] = &[$($name),*];

        fn agent(name: &str, $seed: u64) -> Option<Box<dyn $crate::Agent<Self>>> {
            match name {
                $($name => Some(Box::new($agent)),)*
                _ => None$(.or_else(|| $other(name, $seed)))?,
            }
        }
    };
}
