//! Which table a file holds.

use std::fmt;

use boardgames_core::games::morris::tables::{Scope, Subspace, Table, Tables};

/// What a table says of each position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Kind {
    /// Who wins.
    Results,
    /// How soon.
    Distances,
}

/// One table of a folder. It is shown as the name of its file.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Name {
    /// What it says.
    pub kind: Kind,
    /// Of which positions.
    pub subspace: Subspace,
}

impl Kind {
    /// Both, in the order in which they are built.
    pub const ALL: [Self; 2] = [Self::Results, Self::Distances];

    /// The part of `scope` that has tables of this kind.
    pub fn within(self, scope: Scope) -> Scope {
        if self == Self::Results { scope } else { scope.with_distances() }
    }

    /// Its tables in `scope`.
    pub fn names(self, scope: Scope) -> Vec<Name> {
        self.within(scope).subspaces().into_iter().map(|subspace| self.of(subspace)).collect()
    }

    pub(super) fn of(self, subspace: Subspace) -> Name {
        Name { kind: self, subspace }
    }
}

impl Name {
    /// The length of the table.
    pub(super) fn bytes(self) -> usize {
        match self.kind {
            Kind::Results => self.subspace.bytes(),
            Kind::Distances => self.subspace.entries() as usize,
        }
    }

    pub(super) fn insert(self, table: impl Table + 'static, tables: &mut Tables) {
        match self.kind {
            Kind::Results => tables.insert(self.subspace, table),
            Kind::Distances => tables.insert_distances(self.subspace, table),
        }
    }

    /// Whether `tables` have been given it.
    pub fn is_in(self, tables: &Tables) -> bool {
        match self.kind {
            Kind::Results => tables.subspaces().any(|subspace| subspace == self.subspace),
            Kind::Distances => tables.has_distances(self.subspace),
        }
    }

    /// Whether `tables` can read all of it, which then stays in memory.
    pub(super) fn loads_in(self, tables: &Tables) -> bool {
        match self.kind {
            Kind::Results => tables.table(self.subspace).is_some(),
            Kind::Distances => tables.distance_table(self.subspace).is_some(),
        }
    }
}

impl fmt::Display for Name {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let extension = if self.kind == Kind::Results { "wdl" } else { "dtm" };
        write!(f, "{}.{extension}", self.subspace)
    }
}
