//! The games between two members: those that are open, and the saves of those that are not.

use std::fs;
use std::path::PathBuf;
use std::sync::Arc;

use boardgames_session::Session;

use super::Club;
use crate::home::Home;
use crate::machine::Machine;
use crate::referee::{Filing, Referee, Ticket};
use crate::saves::{self, Save, Slot};

/// An open match between the members with these ids, as p1 and p2.
pub(super) struct Pairing {
    pub ids: [String; 2],
    pub save: Option<PathBuf>,
    pub ticket: Ticket,
}

impl Club {
    pub(super) fn machine_of(&self, [p1, p2]: &[String; 2]) -> Machine {
        let home = Home::at(self.0.machine.home.club().join("games").join(p1).join(p2));
        self.0.machine.with_home(home)
    }

    /// The games that the member with `id` and another have both left, given the `open` ones.
    pub(super) fn adjourned(&self, id: &str, open: &[Pairing]) -> Vec<(Save, [String; 2])> {
        let mut adjourned = Vec::new();
        for ids in self.pairs_of(id) {
            let machine = self.machine_of(&ids);
            let (saves, _) = saves::list(&machine, None);
            if saves.is_empty() && open.iter().all(|table| table.ids != ids) {
                remove_if_unused(&machine.home);
            }
            adjourned.extend(saves.into_iter().map(|save| (save, ids.clone())));
        }
        adjourned
    }

    /// The pairs with `id` in them that may have a save.
    fn pairs_of(&self, id: &str) -> Vec<[String; 2]> {
        let games = self.0.machine.home.club().join("games");
        let names = |folder| {
            let entries = fs::read_dir(folder).into_iter().flatten().flatten();
            entries.filter_map(|entry| entry.file_name().into_string().ok())
        };
        let as_p1 = names(games.join(id)).map(|other| [id.to_owned(), other]);
        let has_challenged = |other: &String| games.join(other).join(id).is_dir();
        let as_p2 = names(games.clone()).filter(has_challenged).map(|other| [other, id.to_owned()]);
        let mut pairs: Vec<_> = as_p1.chain(as_p2).collect();
        pairs.sort();
        pairs
    }

    pub(super) fn open(
        &self,
        session: Session,
        slot: Option<Slot>,
        ids: [String; 2],
    ) -> Result<Pairing, String> {
        let guests = self.0.machine.home.guests();
        let owner = |id| self.0.machine.with_home(Home::at(guests.join(id)));
        let filing = Filing { owners: ids.iter().map(owner).collect(), ..Filing::default() };
        let referee =
            Referee::open(session, slot, filing, &self.machine_of(&ids), Arc::new(|| ()))?;
        Ok(Pairing { ids, save: None, ticket: referee.share() })
    }
}

/// Removes a pair's folders if they hold nothing but locks, so that past games slow no listing.
fn remove_if_unused(pair: &Home) {
    let saves = pair.saves();
    let files: Vec<_> = fs::read_dir(&saves).into_iter().flatten().flatten().collect();
    if files.iter().all(|file| file.path().extension().is_some_and(|end| end == "lock")) {
        // Whatever stays is tried again by the next listing.
        files.iter().for_each(|file| drop(fs::remove_file(file.path())));
        saves.ancestors().take(3).for_each(|folder| drop(fs::remove_dir(folder)));
    }
}
