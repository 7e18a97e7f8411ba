//! `--speech` and the questions. The games are played from nothing but what is said.

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, ChildStdout, Stdio};

use boardgames_core::Chance;

use crate::play::{Home, TWO};

const SOLO: &str = "--speech --seed 1";
const VERSUS: &str = "--speech --seed 1 --p1 human --p2 medium --first p2 --names Ann";
/// The prompt after a game.
const OVER: &str = "Type again";

/// A run that is listened to and answered a line at a time.
struct Talk {
    child: Child,
    out: BufReader<ChildStdout>,
    /// All since the last line typed, with the prompt.
    heard: String,
    /// The lines typed that were no questions.
    moves: String,
}

impl Talk {
    fn start(home: &Home, flags: &str) -> Self {
        let mut command = home.command(flags);
        let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        let out = BufReader::new(child.stdout.take().unwrap());
        let mut talk = Self { child, out, heard: String::new(), moves: String::new() };
        talk.listen();
        talk
    }

    /// Reads up to a prompt, which alone ends in a space.
    fn listen(&mut self) {
        self.heard.clear();
        while !self.heard.ends_with(" \n") {
            assert!(self.out.read_line(&mut self.heard).unwrap() > 0, "it left: {}", self.heard);
        }
    }

    fn ask(&mut self, line: &str) -> &str {
        writeln!(self.child.stdin.as_ref().unwrap(), "{line}").unwrap();
        self.listen();
        &self.heard
    }

    fn play(&mut self, line: &str) {
        self.moves += &format!("{line}\n");
        self.ask(line);
    }
}

/// What follows `start` in `text`, up to the end of its sentence.
fn after<'a>(text: &'a str, start: &str) -> &'a str {
    let rest = text.split_once(start).unwrap_or_else(|| panic!("no {start:?} in {text}")).1;
    rest.split(['.', '\n', ')']).next().unwrap()
}

fn any<'a>(list: &'a str, separator: &str, chance: &mut Chance) -> &'a str {
    let items: Vec<_> = list.split(separator).collect();
    items[chance.below(items.len())]
}

/// Checks that nothing is drawn, padded or written in signs.
#[track_caller]
fn assert_speakable(out: &str) {
    let is_sign = |c: char| !c.is_alphanumeric() && !" \n.,:;!?()'%-«»\"".contains(c);
    assert_eq!(out.chars().find(|&c| is_sign(c)), None, "in\n{out}");
    for part in ["  ", "\n\n", "\n ", "..", " - ", "--"] {
        assert!(!out.contains(part), "{part:?} in\n{out}");
    }
}

/// Checks that too, and that no turn has more than four lines with its prompt.
#[track_caller]
fn assert_brief(out: &str) {
    assert_speakable(out);
    for turn in out.split_inclusive(" \n") {
        assert!(turn.lines().count() <= 4, "a long turn:\n{turn}");
    }
}

/// Plays a game to its end by `choose`, and then the same moves in both languages.
fn finish(flags: &str, mut choose: impl FnMut(&mut Talk, &mut Chance) -> String) -> String {
    let (home, mut chance) = (Home::new(), Chance::new(1));
    let mut talk = Talk::start(&home, flags);
    while !talk.heard.contains(OVER) {
        assert!(talk.moves.len() < 20_000, "{flags} does not end: {}", talk.heard);
        let line = choose(&mut talk, &mut chance);
        talk.play(&line);
    }
    drop(talk.child.stdin.take());
    assert!(talk.child.wait().unwrap().success());
    assert_brief(&home.says(&format!("{flags} --lang ru"), &talk.moves, &["Введите: ещё"]));
    let out = home.says(flags, &talk.moves, &[OVER]);
    assert_brief(&out);
    out
}

fn any_legal(talk: &mut Talk, chance: &mut Chance) -> String {
    any(after(talk.ask("legal"), "Legal moves: "), ", ", chance).into()
}

#[test]
fn tictactoe_is_played_by_ear() {
    let out = finish(&format!("tictactoe {VERSUS} --mark x"), any_legal);
    assert!(out.contains("Ann puts O on"), "{out}");
}

#[test]
fn connect_four_is_played_by_ear() {
    let out = finish(&format!("connect4 {VERSUS}"), any_legal);
    assert!(out.contains("The line: column"), "{out}");
    for (size, extent) in [("4x4", "4 columns and 4 rows"), ("9x8", "9 columns and 8 rows")] {
        let out = finish(&format!("connect4 {VERSUS} --size {size}"), any_legal);
        assert!(out.contains(extent), "{out}");
    }
}

#[test]
fn morris_is_played_by_ear() {
    let out = finish(&format!("morris {VERSUS}"), |talk, chance| {
        if talk.heard.contains("Remove a stone (") {
            return any(after(&talk.heard, "Remove a stone ("), " ", chance).into();
        }
        let stone = any(after(talk.ask("legal"), "Legal moves: "), "; ", chance);
        match stone.split_once(" to ") {
            Some((from, points)) => format!("{from} to {}", any(points, ", ", chance)),
            None => any(stone, ", ", chance).into(),
        }
    });
    assert!(out.contains("A mill, which takes") && out.contains("Ann moves"), "{out}");
}

#[test]
fn battleships_is_played_by_ear_also_where_a_side_shoots_many_times_running() {
    for rules in ["", "--extra-turn", "--salvo"] {
        let ships = ["A1 to A5", "auto"].map(String::from).into_iter();
        let cells = ('A'..='J').flat_map(|row| (1..=10).map(move |at| format!("{row}{at}")));
        let mut lines = ships.chain(cells);
        let out = finish(&format!("battleships {VERSUS} {rules}"), |_, _| lines.next().unwrap());
        assert!(out.contains("Your fleet is placed") && out.contains("sank the"), "{out}");
    }
}

#[test]
fn twenty48_is_played_by_ear() {
    let out = finish(&format!("2048 {SOLO}"), |talk, chance| {
        any(after(&talk.heard, "You can go "), ", ", chance).into()
    });
    assert!(out.contains("Made 16 at row"), "{out}");
}

#[test]
fn tetris_is_played_by_ear() {
    let flags = format!("tetris {SOLO} --mode dig --garbage 1 --queue I");
    let out = finish(&flags, |talk, _| {
        let column: usize = after(&talk.heard, "gap in column ").parse().unwrap();
        let back = if column > 1 { format!("right {}", column - 1) } else { String::new() };
        format!("cw left 9 {back} drop")
    });
    assert!(out.contains("1 line cleared") && out.contains("The garbage is cleared"), "{out}");
    let out = finish(&format!("tetris {SOLO}"), |_, chance| {
        any("left 3,right 2,cw,hold drop,drop,down", ",", chance).into()
    });
    assert!(out.contains("Heights from the left") && out.contains("Game over"), "{out}");
}

#[test]
fn snake_is_played_by_ear() {
    let out = finish(&format!("snake {SOLO} --size 10x10"), |talk, _| {
        let (food, free) = (after(&talk.heard, "Food: "), after(&talk.heard, "Free: "));
        let is_open = |leg: &&str| free.contains(leg.split(' ').next().unwrap());
        let aside = free.split(' ').next().unwrap();
        food.split(", ").find(is_open).unwrap_or(aside).into()
    });
    assert!(out.contains("length 6") && out.contains("The snake"), "{out}");
}

#[test]
fn greed_is_played_by_ear() {
    let out = finish(&format!("greed {SOLO}"), |talk, chance| {
        any(after(&talk.heard, "Safe: "), ", ", chance).split(' ').next().unwrap().into()
    });
    assert!(out.contains("No safe move is left"), "{out}");
}

#[test]
fn pipes_is_played_by_ear() {
    let out = finish(&format!("pipes {SOLO} --size 4x4"), |talk, _| {
        let hint = after(talk.ask("hint"), "turn ").split(':').next().unwrap();
        let (cell, way) = hint.split_once(' ').unwrap();
        let turns = [("right", "cw"), ("left", "ccw"), ("twice", "flip")];
        format!("{} {cell}", turns.iter().find(|turn| way.starts_with(turn.0)).unwrap().1)
    });
    assert!(out.contains("All is joined"), "{out}");

    let out = finish(&format!("pipes {SOLO} --mode flow"), |talk, _| {
        let Some((_, end)) = talk.heard.split_once("It goes on at ") else { return String::new() };
        let fits = after(&talk.heard, "Next piece: ").contains(after(end, "is open "));
        if fits { end.split(',').next().unwrap() } else { "a1" }.into()
    });
    assert!(out.contains("Pipe: 1 of") && out.contains("The water spilt"), "{out}");
}

#[test]
fn the_questions_are_answered_in_plain_line_mode_too() {
    let connect4 = format!("connect4 {TWO} --first-column 1 --moves 4453");
    let wide = format!("connect4 {TWO} --first-column 1 --size 9x8 --moves 99");
    let morris = format!("morris {TWO} --board 'WWWBB..W.W..B......B.... w 0 0'");
    let tetris = "tetris --queue TOI --board '##......../#.#.......'";
    for (flags, question, answer) in [
        (&*connect4, "row 1", "Row 1: 1 empty; 2 empty; 3 O; 4 X; 5 X; 6 empty; 7 empty."),
        (&connect4, "column 4", "Column 4: 1 X; 2 O; 3 to 6 empty."),
        (&connect4, "cell 4 2", "At column 4, row 2: O."),
        (&connect4, "CELL row 1, column 5", "At column 5, row 1: X."),
        (&connect4, "my pieces", "X: column 4, row 1; column 5, row 1."),
        (&connect4, "heights", "Heights from the left: 0, 0, 1, 2, 1, 0, 0."),
        (&connect4, "moves 1", "The last 1 of 4 moves: Bob drops O in column 3, row 1."),
        (&wide, "column 9", "Column 9: 1 X; 2 O; 3 to 8 empty."),
        (&connect4, "row 7", "Add a row from 1 to 6"),
        (&connect4, "cell", "Add a cell of the board"),
        (&connect4, "ships", "Questions: row 6; column 1;"),
        (
            &morris,
            "cell d7",
            "At d7: white. It is in a mill. Beside it: a7 white, g7 white, d6 black.",
        ),
        (&morris, "mills", "White, in mills: a7, d7, g7. Black, in mills: none."),
        (&morris, "cell d4", "Add a cell of the board"),
        ("2048 --board '2 2 0 0/0 0 0 0/0 0 8 0/0 0 0 0'", "column 3", "empty, empty, 8, empty."),
        ("greed --board '@21/311'", "around", "east: 2, to row 1, column 3, with 2 safe moves"),
        ("snake --board 8x6:2,3:ll:6,1", "around", "right: 5 free, then wall; up: 3 free"),
        ("snake --board 8x6:2,3:ll:6,1", "mine", "row 4, column 3, the body runs left 2."),
        (tetris, "heights", "2, 2, 1, 0, 0, 0, 0, 0, 0, 0. Covered holes: column 2, row 1."),
        (tetris, "left right drop\npace", "Finesse faults: 1."),
        ("pipes --board 3x1:1a1", "loose", "Not joined: a1, c1."),
        ("pipes --board 3x1:1a1", "cell b1", "At b1: up down, source."),
    ] {
        for mode in ["--plain", "--speech"] {
            Home::new().says(&format!("{flags} {mode}"), &format!("{question}\n"), &[answer]);
        }
    }
    let russian = ["Столбец 4: 1 X; 2 O; с 3 по 6 пусто.", "Всего 4 хода:"];
    Home::new().says(&format!("{connect4} --lang ru"), "столбец 4\nходы\n", &russian);
}

#[test]
fn every_question_has_a_speakable_answer_in_every_game() {
    let typed = "row 1\nrow a\ncolumn 1\ncolumn a\ncell 1 1\ncell a1\ncell 1\nmine\ntheirs\nlegal\n\
                 moves all\nposition\nboard\nscore\nheights\nmills\nships\naround\nqueue\npace\n\
                 loose\nquestions\nrow 99999999999999999999\nmoves 0\n";
    let two = ["tictactoe --mark x --moves 5", "connect4", "morris --moves d2", "battleships"];
    let solo = ["2048", "tetris --mode dig", "snake --wrap", "greed", "pipes", "pipes --mode flow"];
    for game in two.map(|game| format!("{game} {TWO}")).into_iter().chain(solo.map(Into::into)) {
        for language in ["en", "ru"] {
            let out = Home::new().says(&format!("{game} {SOLO} --lang {language}"), typed, &[]);
            assert_speakable(&out);
            let prompts: Vec<_> = out.lines().filter(|line| line.ends_with(' ')).collect();
            assert_eq!(prompts, vec![prompts[0]; typed.lines().count() + 1], "{game}");
        }
    }
}

#[test]
fn no_question_tells_of_the_other_fleet_and_ones_own_is_told_only_when_asked() {
    let said = |fleets: [&str; 2], then: &str| {
        let typed = format!("{}\n{}\nA1\nJ10\n{then}", fleets[0], fleets[1]);
        Home::new().says(&format!("battleships {TWO} {SOLO}"), &typed, &["A1 miss"])
    };
    let [one, other] = ["B1-B5 C1-C4 D1-D3 E1-E3 F1-F2", "B6-F6 B7-E7 B8-D8 B9-D9 H1-H2"];
    let all = "board\ntheirs\nmine\nships\nmoves all\nlegal\nposition\ncell B1\nrow B\ncolumn 6\n";
    assert_eq!(said([one, one], all), said([one, other], all));
    assert_eq!(said([one, one], "board\n"), said([other, one], "board\n"));
    assert!(said([other, one], "mine\n").contains("Your fleet: carrier B6 to F6;"));
}

#[test]
fn a_mill_waits_for_its_stone_while_the_board_is_asked_about() {
    let flags = format!("morris {TWO} --speech --moves a7,b6,d7,d6");
    Home::new().says(&flags, "g7\nboard\ntheirs\nb6\n", &["Black: b6, d6.", "which takes b6"]);
}

#[test]
fn a_snake_is_not_sent_on_by_a_turn_that_it_cannot_make() {
    let parts = ["cannot turn straight back", "Heading up, at row 2, column 3", "hit the wall"];
    let flags = "snake --speech --board 8x6:2,3:ll:6,1";
    assert_brief(&Home::new().says(flags, "left 2\nup 2\nup 200\n", &parts));
}

#[test]
fn the_launcher_review_history_and_analysis_board_speak() {
    let home = Home::new();
    home.says("--plain", "settings speech on\n", &[]);
    let game = format!("tictactoe {TWO} --mark x");
    let parts = ["Taken back. X: 1. O: 2.", "Ann wins", "The match: Ann has won 1, Bob has won 0"];
    assert_brief(&home.says(&game, "1\n2\n9\nundo\n4\n5\n7\n", &parts));
    let typed = "help\nscores\nhistory\nlessons\ndaily\npuzzles\nsaves\nreview\n\
                 mistake\nwhy\n\nrow 1\nfind\nanswer\ngame\nhelp\n1\nexplore\n\
                 5\nprev\n9\nmoves\nvalues\ncell 9\nsetup\no 1\ncancel\nback\nback\n\
                 explore morris\nd2\nvalues\n";
    let parts =
        ["Ann, Bob, win", "Turning point", "The cells that matter", "or instead", "At 9: X"];
    assert_speakable(&home.says("", typed, &parts).replace("--help", "help"));
    assert_speakable(&home.says("--lang ru", typed, &["Важные клетки"]).replace("--help", "help"));
    assert_speakable(&home.says("review", "", &["Turning point"]));
    assert_speakable(&home.says("history --speech", "", &["Ann, Bob, win with help."]));
    home.says(&game, "speech\n", &["Speech is off", " 1 | 2 | 3"]);
}

#[test]
fn puzzles_and_lessons_speak() {
    for (game, told) in [("connect4", "From the floor up"), ("morris", "White: ")] {
        let out = Home::new().says(&format!("lessons {game} 1 --speech"), &"\n".repeat(8), &[told]);
        assert_brief(&out);
    }
    let home = Home::new();
    let mut talk = Talk::start(&home, "puzzles connect4 --speech");
    let mut out = talk.heard.clone();
    while !talk.heard.contains(OVER) {
        let best = after(talk.ask("hint"), "Hint: ").to_owned();
        out += talk.ask(&best);
    }
    assert!(out.contains("drops") && out.contains("Solved!"), "{out}");
    assert_brief(&out);
    drop(talk.child.stdin.take());
    assert!(talk.child.wait().unwrap().success());
}

#[test]
fn the_ghost_and_the_preview_follow_the_settings() {
    let home = Home::new();
    let game = "tetris --queue TOISZJ";
    home.says(game, "", &["::", "Next: OISZJ "]);
    home.says("", "settings tetris.ghost off\nsettings tetris.preview 2\n", &[]);
    assert!(!home.says(game, "", &["Next: OI "]).contains("::"));
    assert!(!home.says(&format!("{game} --speech"), "queue\n", &["Next: O, I."]).contains("land"));
    home.says("", "settings tetris.preview 6\n", &["0-5"]);
}

#[test]
fn a_dig_is_ranked_by_its_time() {
    let home = Home::new();
    home.says("tetris --p1 best --mode dig --seed 1", "", &["Garbage: 10", "garbage is cleared"]);
    let row = &home.json("stats")["solo"][0];
    assert_eq!((&row["mode"], &row["unit"]), (&"dig".into(), &"millis".into()), "{row}");
}
