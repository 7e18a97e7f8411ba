//! The analysis board: its tree against a plain model, and positions that are set up or pasted.

use std::collections::HashMap;

use boardgames_core::runtime::{Edit, Piece};
use boardgames_core::{Analysis, GameId, MoveValue, Seat, Value, Verdict};
use boardgames_session::explore::{Explorer, Request, Step, Token};
use boardgames_session::{Advice, Labels, Language, Setup};
use proptest::prelude::*;

type Line = Vec<String>;

/// A tree as the list of its lines. Of two moves from one position, the earlier is the chief one.
#[derive(Clone, Debug, Default)]
struct Model {
    lines: Vec<Line>,
    here: Line,
    /// When each line was last entered.
    entered: HashMap<Line, usize>,
    clock: usize,
}

impl Model {
    fn after(&self, line: &[String]) -> Vec<Line> {
        self.lines.iter().filter(|next| next[..next.len() - 1] == *line).cloned().collect()
    }

    fn enter(&mut self, line: Line) {
        self.clock += 1;
        self.entered.insert(line.clone(), self.clock);
        self.here = line;
    }

    fn play(&mut self, action: &str) {
        let line = [&self.here[..], &[action.into()]].concat();
        if !self.lines.contains(&line) {
            self.lines.push(line.clone());
        }
        self.enter(line);
    }

    fn later(&mut self) {
        let next = self.after(&self.here).into_iter().rev();
        if let Some(next) = next.max_by_key(|line| self.entered.get(line).copied()) {
            self.enter(next);
        }
    }

    fn variation(&mut self) {
        for length in (1..=self.here.len()).rev() {
            let all = self.after(&self.here[..length - 1]);
            if all.len() > 1 {
                let index = all.iter().position(|line| *line == self.here[..length]).unwrap();
                return self.enter(all[(index + 1) % all.len()].clone());
            }
        }
    }

    fn cut(&mut self) {
        self.lines.retain(|line| !line.starts_with(&self.here));
        self.here.pop();
        for line in self.after(&self.here) {
            self.entered.remove(&line);
        }
    }

    fn written(&self, from: &[String]) -> String {
        let word = |line: &Line| {
            let word = format!("{}.{}", line.len(), line[line.len() - 1]);
            if *line == self.here { format!("[{word}]") } else { word }
        };
        let all = self.after(from);
        let Some((main, others)) = all.split_first() else { return String::new() };
        let others = others.iter().map(|line| format!(" ({}{})", word(line), self.written(line)));
        format!(" {}{}{}", word(main), others.collect::<String>(), self.written(main))
    }
}

fn explorer(game: GameId) -> Explorer {
    Explorer::at_start(game.into(), Labels::NOTATION).unwrap()
}

/// Types lines that are steps, and returns the last one's answer.
fn typed(explorer: &mut Explorer, lines: &str) -> Result<Option<String>, String> {
    lines.split(';').try_fold(None, |_, line| match explorer.read(line) {
        Request::Step(step) => explorer.step(step),
        other => panic!("{line} is {other:?}"),
    })
}

fn board(explorer: &Explorer) -> String {
    explorer.view().to_json()["board"].as_str().unwrap().into()
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 60, failure_persistence: None, rng_seed: proptest::test_runner::RngSeed::Fixed(1), ..ProptestConfig::default() })]

    #[test]
    fn the_tree_agrees_with_a_list_of_lines(
        game in 0..4_usize,
        steps in prop::collection::vec((0..14, 0..64_usize), 0..80),
    ) {
        let entry = Explorer::games().nth(game).unwrap();
        let mut explorer = Explorer::at_start(entry, Labels::NOTATION).unwrap();
        let (mut model, mut spare) = (Model::default(), None);
        for (kind, number) in steps {
            let (legal, tokens) = (explorer.played().game.legal(), explorer.tree().tokens());
            let step = match kind {
                0..=4 if !legal.is_empty() => {
                    let action = &legal[number % legal.len().min(3)];
                    model.play(action);
                    Step::Play(vec![action.clone()])
                }
                7 => {
                    model.later();
                    Step::Later
                }
                8 => {
                    model.variation();
                    Step::Variation
                }
                9 => {
                    let here = model.here.clone();
                    model.lines.sort_by_key(|line| !here.starts_with(line));
                    Step::Promote
                }
                10 if !model.here.is_empty() => {
                    spare = Some(model.clone());
                    model.cut();
                    Step::Cut
                }
                11 => {
                    spare.iter_mut().for_each(|spare| std::mem::swap(spare, &mut model));
                    Step::Restore
                }
                12 => {
                    model.here.truncate(number % 8);
                    (model.here.len()..number % 8).for_each(|_| model.later());
                    Step::Seek(number % 8)
                }
                13 if matches!(tokens.get(number % 16), Some(Token::Move(_))) => {
                    let Token::Move(place) = tokens[number % 16] else { unreachable!() };
                    // The model finds the place by reading the written tree up to it.
                    let (mut line, mut outer) = (Line::new(), Vec::new());
                    for token in &tokens[..=number % 16] {
                        match *token {
                            Token::Move(at) => line.push(explorer.tree().move_to(at).1.into()),
                            Token::Open => {
                                outer.push(line.clone());
                                line.pop();
                            }
                            Token::Close => line = outer.pop().unwrap(),
                        }
                    }
                    (1..=line.len()).for_each(|length| model.enter(line[..length].to_vec()));
                    Step::GoTo(place)
                }
                _ => {
                    model.here.pop();
                    Step::Earlier
                }
            };
            let _ = explorer.step(step);
            let mut replayed = entry.start(&Default::default(), 0).unwrap();
            model.here.iter().for_each(|action| replayed.play(action).unwrap());
            prop_assert_eq!(explorer.view().to_json(), replayed.view(Seat::First).to_json());
            if !model.lines.is_empty() {
                prop_assert_eq!(format!(" {}", explorer.moves()), model.written(&[]));
            }
        }
    }

    #[test]
    fn any_draft_is_taken_as_drawn_or_refused_by_its_cause(
        game in 0..4_usize,
        edits in prop::collection::vec((0..7_usize, 0..7_usize, 0..4_u8), 0..40),
    ) {
        let labels = Labels { language: Language::Russian, ..Labels::NOTATION };
        let mut explorer = Explorer::at_start(Explorer::games().nth(game).unwrap(), labels).unwrap();
        explorer.step(Step::SetUp).unwrap();
        for (row, column, piece) in edits {
            explorer.step(Step::Edit(Edit::Put((row, column), Piece(piece)))).unwrap();
            let (mut done, drawn) = (explorer.clone(), board(&explorer));
            prop_assert_eq!(done.step(Step::Done).err(), explorer.flaw());
            prop_assert_eq!(board(&done), drawn);
            prop_assert_eq!(done.draft().is_some(), explorer.flaw().is_some());
            prop_assert!(explorer.flaw().is_none_or(|flaw| !flaw.is_ascii()));
        }
    }
}

#[test]
fn an_impossible_position_is_refused_by_its_cause_and_nothing_is_lost() {
    let floating = "......./......./......./...X.../......./...O...";
    for (game, first, text, cause) in [
        (GameId::TicTacToe, "5", "XX./.../...", "as many pieces as O"),
        (GameId::TicTacToe, "5", "XXX/OOO/...", "Both sides have a line"),
        (GameId::TicTacToe, "5", "XXX/OO./O..", "after the game was won"),
        (GameId::TicTacToe, "5", "XX/O../...", "3 rows of 3"),
        (GameId::TicTacToe, "5", "1 2 5", "Number 3 of them, 5, is refused"),
        (GameId::Connect4, "4", floating, "floats"),
        (GameId::Connect4, "4", "4 4 z", "Number 3 of them cannot be read"),
        (GameId::Morris, "d2", "WWB..................... w 9 8", "at most nine"),
        (GameId::Morris, "d2", "WWB..................... w 0 0", "under three"),
        (GameId::Twenty48, "left", "0 0 0 0/0 0 0 0/0 0 0 0/0 0 0 0", "needs a tile"),
        (GameId::Twenty48, "left", "3 0 0 0/0 0 0 0/0 0 0 0/0 0 0 0", "power of two"),
    ] {
        let mut explorer = explorer(game);
        typed(&mut explorer, first).unwrap();
        let before = (board(&explorer), explorer.moves());
        let refusal = typed(&mut explorer, text).unwrap_err();
        assert!(refusal.contains(cause), "{text}: {refusal}");
        assert_eq!((board(&explorer), explorer.moves()), before);
    }
}

#[test]
fn a_position_is_set_up_in_words_and_the_one_before_comes_back() {
    for (game, first, lines, expected) in [
        (GameId::TicTacToe, "5", "x 1; o 2 9; empty 5; X 3", "XOX/.../..O"),
        (
            GameId::Connect4,
            "4",
            "o 4 1; x 1; x 7; empty 7",
            "......./......./......./......./X..O.../O..X...",
        ),
        (GameId::Morris, "d2", "w a7; black g1; turn w", "W..................W...B w 7 8"),
        (
            GameId::Morris,
            "d2",
            "clear; w a7 d7; b g1; turn black; hands 1 2",
            "WW.....................B b 1 2",
        ),
        (GameId::Twenty48, "left", "clear; 64 1 2; 2 16", "64 64 0 0/0 0 0 0/0 0 0 0/0 0 0 2"),
    ] {
        let mut explorer = explorer(game);
        typed(&mut explorer, first).unwrap();
        let before = (board(&explorer), explorer.moves());
        typed(&mut explorer, &format!("setup; {lines}; done")).unwrap();
        assert_eq!((board(&explorer).as_str(), explorer.tree().path().len()), (expected, 0));
        typed(&mut explorer, "restore").unwrap();
        assert_eq!((board(&explorer), explorer.moves()), before);
    }
}

#[test]
fn a_whole_game_is_played_from_the_start_and_other_moves_from_here() {
    let mut morris = explorer(GameId::Morris);
    typed(&mut morris, "d2; d6 f4; 1. d2 b4\n2. f4 d6").unwrap();
    assert_eq!(morris.moves(), "1.d2 2.d6 (2.b4 3.f4 [4.d6]) 3.f4");
    let mut connect4 = explorer(GameId::Connect4);
    typed(&mut connect4, "44; 5; https://example.org/?pos=443").unwrap();
    assert_eq!(connect4.moves(), "1.4 2.4 3.5 ([3.3])");
}

#[test]
fn values_are_ranked_and_stay_with_their_position() {
    let mut explorer = explorer(GameId::TicTacToe);
    let proven = |verdict, plies| Value::Proven { verdict, plies: Some(plies) };
    let values = [
        proven(Verdict::Loss, 2),
        Value::Estimate(-5),
        proven(Verdict::Win, 5),
        proven(Verdict::Loss, 6),
        proven(Verdict::Win, 1),
        Value::Estimate(7),
    ];
    let moves = (1..).zip(values).map(|(cell, value)| MoveValue::new(format!("{cell}"), value));
    let mut analysis = Analysis::new("5".to_owned(), moves.collect());
    analysis.line = vec!["5".into(), "1".into()];
    explorer.advise(Advice { analysis, is_final: true });
    let told = "Values (~ estimate)\n\
        5: wins in 1, 3: wins in 3, 6: ~+7, 2: ~-5, 4: loses in 3, 1: loses in 1\nBest line: 5 1";
    assert_eq!((explorer.analysis().unwrap().as_str(), explorer.question()), (told, None));
    typed(&mut explorer, "best").unwrap();
    assert!(explorer.values().is_empty() && explorer.question().is_some());
    typed(&mut explorer, "prev").unwrap();
    assert_eq!(explorer.analysis().unwrap(), told);
}

#[test]
fn play_goes_on_with_either_side_against_any_level() {
    let mut explorer = explorer(GameId::Morris);
    typed(&mut explorer, "d2").unwrap();
    let players = |words| {
        let terms =
            explorer.play_on(Setup::new(GameId::Morris.into(), Language::English), words)?;
        let seats = terms.game().details.seats;
        Ok::<_, String>(format!("{} {}", seats[0].player, seats[1].player))
    };
    assert_eq!(players("").unwrap(), "medium human");
    assert_eq!(players("White BEST").unwrap(), "human best");
    assert!(players("strong").unwrap_err().contains("easy, medium, hard"));
}
