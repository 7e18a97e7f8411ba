//! Landings as single actions.

use super::Landing;
use super::reach::{CollisionMap, Covered, Gravity};
use super::stack::Stack;
use crate::Game;
use crate::games::tetris::{Action, Tetris, View};

impl View {
    /// Where the piece in play can lock, and then where the one that a hold would bring can. The
    /// keys are shifts, turns and sinks, so tucks and spins are among them. From level 10 a piece
    /// is taken to reach the ground between any two keys.
    ///
    /// Landings on the same cells are listed once for each T-spin that they can score.
    pub fn landings(&self) -> Vec<Landing> {
        let (stack, mut landings, mut reached) = (Stack::of(&self.board), Vec::new(), Vec::new());
        for (hold, spin) in [(false, self.spin), (true, None)] {
            let piece = self.piece_after(hold).filter(|&piece| self.board.fits(piece));
            let Some(piece) = piece else { continue };
            let collisions = CollisionMap::new(&stack, piece.piece, self.half_turn);
            collisions.landings((piece, spin), Gravity::at(self.level), &mut reached);
            let mut covered: [Covered; 3] = Default::default();
            for place in &reached {
                if covered[place.spin.map_or(0, |spin| spin as usize + 1)].insert(place.piece) {
                    landings.push(Landing { hold, piece: place.piece, spin: place.spin });
                }
            }
        }
        landings
    }
}

impl Tetris {
    /// Plays one of [`View::landings`] with no time passing, and returns the keys that it took.
    /// `None` if the landing cannot be reached; the game is then unchanged.
    ///
    /// ```
    /// use boardgames_core::games::tetris::{Config, Tetris};
    /// use boardgames_core::{Game, Seat};
    ///
    /// let mut game = Tetris::new(&Config::default(), 7)?;
    /// let landing = game.view(Seat::First).landings()[3];
    /// game.land(landing).expect("it was listed");
    /// assert_eq!(game.view(Seat::First).last_lock.map(|lock| lock.piece), Some(landing.piece));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn land(&mut self, landing: Landing) -> Option<Vec<Action>> {
        let (mut game, mut keys, mut reached) = (self.clone(), Vec::new(), Vec::new());
        if landing.hold {
            game.apply(Action::Hold).ok()?;
            keys.push(Action::Hold);
        }
        // Each key is the first of a shortest way, so the way gets shorter.
        while keys.last() != Some(&Action::Drop) {
            let key = landing.first_key(&game.view, &mut reached)?;
            game.apply(key).ok()?;
            keys.push(key);
        }
        *self = game;
        Some(keys)
    }
}
