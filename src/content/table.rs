//! The macro that declares a table of content.

/// Declares an enum whose variants have string ids. If a data type is given, the macro also takes
/// one value of that type for each variant, so that a variant without data does not compile.
macro_rules! table {
    (
        $(#[$attribute:meta])*
        pub enum $name:ident {
            $($(#[$marker:meta])* $variant:ident = $id:literal,)*
        }
    ) => {
        $(#[$attribute])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
        #[derive(serde::Serialize, serde::Deserialize)]
        pub enum $name {
            $($(#[$marker])* #[serde(rename = $id)] $variant,)*
        }

        #[allow(dead_code, reason = "not every table is listed or named by a layer above")]
        impl $name {
            pub const ALL: [Self; [$($id),*].len()] = [$(Self::$variant),*];

            /// The variant's name in level files, saves and translation files. A released id must
            /// never change.
            pub const fn id(self) -> &'static str {
                [$($id),*][self as usize]
            }
        }
    };
    (
        $(#[$attribute:meta])*
        pub enum $name:ident: $spec:ty {
            $($(#[$marker:meta])* $variant:ident = $id:literal => $row:expr,)*
        }
    ) => {
        table! { $(#[$attribute])* pub enum $name { $($(#[$marker])* $variant = $id,)* } }

        impl $name {
            #[inline]
            pub const fn spec(self) -> &'static $spec {
                const ROWS: &[$spec] = &[$($row),*];
                &ROWS[self as usize]
            }
        }
    };
}

pub(crate) use table;
