//! Which games are rated, and the level that `adaptive` seats.

use boardgames_core::{GameId, Seat};
use boardgames_session::rating::Ratings;
use boardgames_session::results::{Curve, Row, Summary, heading, line, person};
use boardgames_session::{
    Catalogue, Command, Field, Language, PlayedGame, Player, Session, Setup, Time,
};
use serde_json::json;

use crate::table::{ENGLISH, SECOND, Table, against, plain, play, played, rules};

const ANN: (&str, &str) = ("Ann", "human");
/// Whoever starts wins.
const WIN: &str = "4545454";

fn won_against(player: &str) -> PlayedGame {
    played(GameId::Connect4, WIN, &[ANN, ("Computer", player)])
}

fn curves(games: &[PlayedGame]) -> Vec<Curve> {
    let log = heading() + &games.iter().map(line).collect::<String>();
    Summary::of(&log, &Catalogue::default(), Language::English).ratings
}

#[test]
fn a_win_raises_the_rating_and_a_loss_lowers_it_whichever_seat_the_person_had() {
    let lost = played(GameId::Connect4, WIN, &[("Computer", "level:9"), ANN]);
    let [curve] = &curves(&[won_against("level:7"), lost])[..] else { panic!("not one curve") };
    let [start, won, lost] = curve.values[..] else { panic!("not two games") };
    assert!(start < won && lost < won && curve.player == "Ann", "{curve:?}");
    let gain = |player| curves(&[won_against(player)])[0].rating.value;
    assert!(gain("easy") < gain("medium") && gain("hard") < gain("best"));
    assert_eq!(gain("best"), gain("level:20"));
}

#[test]
fn only_a_persons_own_games_against_measured_players_count() {
    let mut helped = won_against("level:7");
    helped.details.help.hints = true;
    let mut set_up = won_against("level:7");
    let board = json!({"board": "......./......./......./......./OOO..../XXX...."});
    set_up.game = set_up.entry.start(&rules(board), 0).unwrap();
    set_up.game.play("4").unwrap();
    let computers = played(GameId::Connect4, WIN, &[("A", "level:3"), ("B", "level:4")]);
    let no_ladder = played(GameId::TicTacToe, "1 4 2 5 3", &[ANN, ("Computer", "easy")]);
    let others = ["human", "mcts", "random", "exec:level:7"].map(won_against);
    assert_eq!(curves(&[[helped, set_up, computers, no_ladder], others].concat()), []);
}

#[test]
fn only_the_first_try_at_a_daily_game_counts() {
    let daily = |day: &str| {
        let mut game = won_against("medium");
        game.details.daily = day.parse().ok();
        game
    };
    let games = ["2026-03-01", "", "2026-03-01", "2026-03-02"].map(daily);
    assert_eq!(curves(&games)[0].rating.games, 3);
}

#[test]
fn a_name_finds_its_rating_however_the_log_writes_it() {
    for name in ["=Ann", "'7", "Игрок 1", "Ann\tB", " Ann ", &"长".repeat(100)] {
        let line = line(&played(GameId::Connect4, WIN, &[(name, "human"), ("Computer", "easy")]));
        let mut ratings = Ratings::default();
        ratings.count(Row::parse(&line).unwrap().rated().unwrap());
        assert!(ratings.get(&person(name)).is_some(), "{name}");
    }
}

#[test]
fn adaptive_seats_a_level_and_a_higher_one_after_a_win() {
    let setup =
        Setup { names: [Some("Ann".into()), None], ..against(GameId::Connect4, "adaptive") };
    let mut table = Table::new(setup);
    assert_eq!(table.name(Seat::Second), "Computer (level 7)");
    for _ in 0..3 {
        table.send(play("4"));
        table.handle(SECOND, play("5"));
    }
    table.send(play("4"));

    let mut ratings = Ratings::default();
    let after = ratings.count(Row::parse(&line(table.played())).unwrap().rated().unwrap()).unwrap();
    table.send(Command::Ratings(ratings));
    let told = table.ending(ENGLISH).unwrap().lines.pop().unwrap();
    assert!(told.starts_with(&format!("Rating: {} (+", after.rounded())), "{told}");

    table.send(Command::Again);
    assert_eq!(
        table.player(Seat::First),
        table.played().entry.ladder().unwrap().nearest(after.value).into()
    );
    assert!(table.setup().level(1).unwrap().number() > 7);
}

#[test]
fn adaptive_needs_a_person() {
    for other in ["best", "adaptive"] {
        let players = [other, "adaptive"].map(Player::from);
        let setup = Setup { players, ..against(GameId::Morris, "human") };
        let refusal = Session::start(setup, plain(), Time::default()).err().unwrap();
        assert!(refusal.contains("let one play the other side"), "{refusal}");
    }
}

#[test]
fn a_level_is_read_as_people_type_it() {
    for typed in ["level:7", "Level 7", "LEVEL7", " level: 07 "] {
        assert_eq!(Player::from(typed).to_string(), "level:7");
    }
    let mut setup = Setup::new(GameId::Morris.into(), Language::Russian);
    setup.set(Field::Player(1), "уровень 12", |_| false).unwrap();
    assert_eq!(setup.answer(Field::Player(1)), "level:12");
    let refusal = setup.set(Field::Player(1), "level:21", |_| false).unwrap_err();
    assert!(refusal.contains("adaptive, level:1..20, mcts"), "{refusal}");
}
