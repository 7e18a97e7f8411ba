//! What a folder holds and lacks, going by the headers of its files.

use boardgames_core::games::morris::tables::Scope;
use boardgames_session::Language;
use boardgames_session::tables::{self, Coverage, Extent};

use super::build::Build;
use super::file;
use super::folder::Folder;
use super::name::Kind;

impl Folder {
    /// How far its tables reach.
    pub fn coverage(&self) -> Coverage {
        let opened = self.open();
        let lacking = |kind: Kind, scope| -> u64 {
            kind.names(scope).into_iter().filter(|it| !it.is_in(&opened)).map(file::size).sum()
        };
        let most = |kind: Kind| {
            let is_built = |scope| kind.within(scope) == scope && lacking(kind, scope) == 0;
            (3..=9).take_while(|&most| is_built(Scope::Endgames(most))).last()
        };
        let [results, distances] = Kind::ALL.map(|kind| lacking(kind, Scope::Whole));
        Coverage {
            is_whole: results == 0,
            results: most(Kind::Results),
            distances: most(Kind::Distances),
            lacking: results + distances,
        }
    }

    /// What building `extent` would need, in words.
    pub fn cost(&self, extent: Extent, language: Language) -> String {
        let build = Build::estimate(self, extent.scope());
        tables::cost(build.disk(), build.memory(), language)
    }
}
