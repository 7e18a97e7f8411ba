//! The review of every game: it fits, it marks the board, and it survives random input.

use boardgames_core::{Budget, GameId};
use boardgames_host::Start;
use boardgames_host::settings::{Language, Theme};
use boardgames_session::{Details, Entry, Participant, PlayedGame, Player};

use super::Rig;

/// Ann against the computer, or alone, for so many random moves.
pub fn random_game(id: GameId, moves: usize) -> Start {
    let entry = Entry::from(id);
    let mut game = entry.start(&Default::default(), 1).unwrap();
    let mut agent = entry.agent("random", 5).unwrap();
    for _ in 0..moves {
        let Some(seat) = game.status().to_move() else { break };
        let random = agent.choose(&game.view(seat), &mut Budget::default()).unwrap();
        // A snake that is steered at random always has a turn queued, and so makes no decision.
        game.play(if id == GameId::Snake { "tick" } else { &random }).unwrap();
    }
    let players = [("Ann", Player::Human), ("Computer", entry.level("random"))];
    let seats = players.map(|(name, player)| Participant { name: name.into(), player });
    let details = Details::new(seats[..game.seats().len()].to_vec(), None);
    Start::Replay(Box::new(PlayedGame { entry, game, details }), true)
}

fn look(rig: &mut Rig) -> String {
    let (screen, cut) = rig.frame();
    assert_eq!(cut, [""; 0], "in\n{screen}");
    screen
}

#[test]
fn a_mistake_its_lines_and_its_exercise_fit_and_are_marked_without_colour() {
    use GameId::*;
    let games = [
        (TicTacToe, 9),
        (Connect4, 42),
        (Morris, 30),
        (Battleships, 40),
        (Twenty48, 200),
        (Tetris, 100),
        (Snake, 400),
        (Greed, 60),
        (Pipes, 30),
    ];
    let languages = [(Language::English, "w why"), (Language::Russian, "w почему")];
    for ((game, moves), (language, why)) in
        games.into_iter().flat_map(|g| languages.map(|l| (g, l)))
    {
        let mut rig = Rig::new(random_game(game, moves), |settings| {
            (settings.language, settings.theme) = (language, Theme::None)
        });
        rig.press("s");
        rig.wait_for(why);
        // The sign stands in the panel and on the board, and `?` among the keys as well.
        let screen = look(&mut rig);
        assert!(screen.matches('?').count() > 2 || game == Greed, "in\n{screen}");
        assert!(screen.matches('★').count() > 1, "in\n{screen}");
        for key in "w right end b end q f h ? q enter down up home end".split(' ') {
            rig.press(key);
            look(&mut rig);
        }
    }
}

#[test]
fn a_try_is_made_with_the_games_own_keys() {
    let mut rig = Rig::new(random_game(GameId::Snake, 400), |_| ());
    rig.wait_for("mistake found");
    rig.press("f enter");
    rig.wait_for("No, straight on");
    rig.press("w");
    rig.wait_for("Yes, up");
}
