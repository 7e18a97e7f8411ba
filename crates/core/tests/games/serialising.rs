//! Binary formats, hashing, and boards from arrays.

use std::collections::HashSet;
use std::fmt::Debug;
use std::hash::Hash;

use boardgames_core::games::pipes::{flow, net};
use boardgames_core::games::{connect4, greed, morris, snake, tetris, tictactoe, twenty48};
use boardgames_core::ndarray::{Array2, array};
use boardgames_core::runtime::{GameKind, Registry};
use boardgames_core::{Analysis, Budget, Game, Listed, Record, Referee, Seat, Status};
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::json;

use crate::variants::{for_each_variant, walk};

fn through_postcard<T: Serialize + DeserializeOwned>(value: &T) -> T {
    let bytes = postcard::to_allocvec(value).unwrap();
    let (read, rest) = postcard::take_from_bytes(&bytes).unwrap();
    assert!(rest.is_empty());
    read
}

fn survives<T: Serialize + DeserializeOwned + PartialEq + Debug>(value: &T) {
    assert_eq!(&through_postcard(value), value);
    assert_eq!(&serde_json::from_value::<T>(json!(value)).unwrap(), value);
}

#[test]
fn every_config_view_action_and_record_survives_a_binary_format() {
    fn test<G>(config: G::Config)
    where
        G: Listed<Action: Serialize + DeserializeOwned + Hash, View: Eq + Hash> + PartialEq,
    {
        survives(&config);
        let (mut last, mut seen) = (None, HashSet::new());
        walk::<G>(config.clone(), 120, |referee| {
            for &seat in G::seats(&config) {
                let view = referee.game().view(seat);
                survives(&view);
                seen.insert((view.clone(), None::<G::Action>));
                assert!(seen.contains(&(through_postcard(&view), None)));
            }
            survives(&referee.status());
            referee.history().last().inspect(|(_, action)| survives(action));
            last = Some(referee.clone());
        });
        let referee = last.unwrap();
        assert_eq!(through_postcard::<Referee<G>>(&referee).game(), referee.game());
        let record: Record<G> = through_postcard(&referee.record());
        assert_eq!(json!(record), json!(referee));

        let any = Registry::default().replay(&serde_json::from_value(json!(record)).unwrap());
        assert_eq!(any.as_ref().map(|game| game.kind()), Ok(GameKind::of::<G>()));
        survives(&any.unwrap().record());
    }
    for_each_variant!(test);
}

#[test]
fn json_still_leaves_defaults_out() {
    let rules = json!({"take-from-mills": true});
    assert_eq!(json!(serde_json::from_value::<morris::Config>(rules.clone()).unwrap()), rules);
    assert_eq!(json!(boardgames_core::games::battleships::Config::default()), json!({}));
}

#[test]
fn statuses_and_analyses_serialise() {
    assert_eq!(json!(Status::ToMove(Seat::Second)), json!({"to_move": "second"}));
    let mut game = tictactoe::TicTacToe::default();
    "15293".chars().take(4).for_each(|cell| game.apply(cell.to_string().parse().unwrap()).unwrap());
    let mut analyst = tictactoe::TicTacToe::analyst().unwrap();
    let analysis: Analysis<_> =
        analyst.analyze(&game.view(Seat::First), &mut Budget::default()).unwrap();
    survives(&analysis);
    let win = json!({"proven": {"verdict": "win", "plies": 1}});
    assert_eq!(
        (&json!(analysis)["best"], json!(analysis.value_of(&analysis.best))),
        (&json!("3"), win)
    );
}

#[test]
fn a_board_is_built_from_its_own_grid() {
    macro_rules! check {
        ($kind:ty, $text:expr $(, $argument:expr)*) => {
            let board: $kind = $text.parse().unwrap();
            assert_eq!(<$kind>::from_grid(board.grid().view() $(, $argument)*), Ok(board));
        };
    }
    check!(tictactoe::Board, "X.O/.X./...");
    check!(connect4::Board, "......./......./......./......./..X..../..OX...");
    check!(morris::Board, "WWW...................B. b 6 7", Seat::Second, [6, 7]);
    check!(twenty48::Board, "2 2 0 0/0 0 0 0/0 0 4 0/0 0 0 1024");
    check!(tetris::Board, "#........./........../###....###");
    check!(snake::Board, "4x3w:0,1:lul:1,2", true);
    check!(greed::Board, "1.91/1@11", (1, 1));
    check!(net::Board, "3x1:1a1", false);
    check!(flow::Board, ">-7./..+./.#../....");
}

#[test]
fn a_grid_that_is_no_board_is_refused_with_the_reason() {
    fn says<T: Debug>(result: Result<T, boardgames_core::ParseError>, reason: &str) {
        let message = result.unwrap_err().to_string();
        assert!(message.contains(reason), "{message}");
    }
    let mut discs = Array2::default((6, 7));
    discs[[0, 0]] = Some(Seat::First);
    says(connect4::Board::from_grid(discs.view()), "floats");
    says(connect4::Board::from_grid(discs.t()), "give 6 rows of 7");
    let mut stones = Array2::default((7, 7));
    stones[[3, 3]] = Some(Seat::First);
    says(morris::Board::from_grid(stones.view(), Seat::First, [8, 9]), "on no point");
    says(twenty48::Board::from_grid(Array2::from_elem((4, 4), 3).view()), "power of two");
    says(tetris::Board::from_grid(Array2::from_elem((1, 10), true).view()), "full row");
    says(greed::Board::from_grid(array![[0, 12]].view(), (0, 0)), "0 to 9");
    says(greed::Board::from_grid(Array2::zeros((0, 0)).view(), (0, 0)), "each side");
    let mut squares = "4x3:2,1:ll:0,0".parse::<snake::Board>().unwrap().grid().to_owned();
    squares[[2, 3]] = squares[[1, 1]];
    says(snake::Board::from_grid(squares.view(), false), "one snake");
}
