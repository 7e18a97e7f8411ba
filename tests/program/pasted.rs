//! Moves, boards and shots as people paste and type them, through the real binary.

use tempfile::TempDir;

use crate::run::{assert_refused, command, json, run, text};

const TWO: &str = "--p1 human --p2 human --first p1 --names Ann,Bob --seed 1";
const FOUR_DISCS: &str = "......./......./......./......./....O../.X..XO.";
const SHOTS: &str = "analyze battleships --json --nodes 1000";

fn with(line: &str, value: &str) -> String {
    format!("{line} {}", shlex::try_quote(value).unwrap())
}

/// Checks that `line` answers alike with `notation` and with each of `pasted` as its last argument.
#[track_caller]
fn assert_alike(line: &str, notation: &str, pasted: &[&str]) {
    let expected = text(&with(line, notation));
    for form in pasted {
        assert_eq!(text(&with(line, form)), expected, "{form}");
    }
}

#[track_caller]
fn assert_each_refused(line: &str, forms: &[(&str, &str)]) {
    forms.iter().for_each(|(form, cause)| assert_refused(&with(line, form), cause));
}

/// What line mode says to `typed`, in a fresh home.
fn played(line: &str, typed: &str) -> String {
    let (home, mut command) = (TempDir::new().unwrap(), command(line));
    command.env("BOARDGAMES_HOME", home.path()).env("LC_ALL", "C.UTF-8").env_remove("LANGUAGE");
    let output = assert_cmd::Command::from_std(command).write_stdin(typed).output().unwrap();
    assert!(output.status.success(), "{line}");
    String::from_utf8(output.stdout).unwrap()
}

#[track_caller]
fn assert_says(out: &str, parts: &[&str]) {
    parts.iter().fold(out, |rest, part| {
        rest.split_once(part).unwrap_or_else(|| panic!("no {part:?} in\n{out}")).1
    });
}

#[test]
fn numbered_lists_with_tags_comments_and_results() {
    let pasted = [
        " 1.    f2    c4\r\n 2.    a7    e3\r\n",
        "1. f2 c4 {solid; (really)} 2. a7! e3?! *",
        "[Event \"Club [night]\"]\n[Result \"1-0\"]\n\n1.f2 $1 1...c4 (1...d2 (1...d6)) 2.a7 e3 1-0",
        "; mine\n1) f2 c4 ; fine\n2) a7 e3 # so far\n½–½",
        "1. f2, c4; 2. a7, e3",
        "\u{feff}```text\nF2\u{a0}C4;a7;e3\n```",
    ];
    assert_alike("show morris --json --moves", "f2 c4 a7 e3", &pasted);
    assert_alike("show connect4 --json --moves", "2635", &["1. 2 6 2. 3 5", "1.2 6 2.3 5 0-1"]);
    assert_alike("show tictactoe --json --moves", "5 1 9", &["1. 5 1 2. 9 1/2-1/2"]);
}

#[test]
fn a_list_that_would_lose_moves_is_refused() {
    let forms = [
        ("4453.", "no move after it"),
        ("4. 4. 5.", "no move after it"),
        ("1. 4 4 3. 5 5", "do not follow"),
        ("5. 4 4 6. 3", "earlier moves"),
        ("4 4 1. 3", "before its first move number"),
        ("1. 4 {oops 4", "no } closes"),
        ("1. 4 (5 4", "no ) closes"),
        ("4 (5) 4", "only a numbered list"),
        ("1. 4 4 1-0 1. 3 3", "one game"),
        ("[FEN \"x\"] 1. 4", "another start"),
        ("[(0, 1), (1, 1)]", "no pairs"),
        ("[4, 4", "brackets"),
        ("[4, 4] 5", "follows its closing bracket"),
    ];
    assert_each_refused("show connect4 --moves", &forms);
}

#[test]
fn moves_as_python_lists() {
    let pasted = [
        "[2, 6, 3, 5]",
        "(2, 6, 3, 5)",
        "[2. 6. 3. 5.]",
        "array([2, 6, 3, 5], dtype=int8)",
        "[np.int64(2), np.int64(6), np.int64(3), np.int64(5)]",
    ];
    assert_alike("show connect4 --json --moves", "2635", &pasted);
    assert_alike("show morris --json --moves", "a7 d7", &["['a7', 'd7']", "[\"a7\",\"d7\"]"]);
}

#[test]
fn morris_removals_as_words_and_points_as_numbers() {
    let pasted = [
        "c5 a1 d5 g4 e5 xa1",
        "c5 a1 d5 g4 e5 × a1",
        "c5 a1 d5 g4 e5 a1",
        "1. 7 22 2. 8 15 3. 9x22",
        "7 22 8 15 9 x22",
    ];
    assert_alike("show morris --json --moves", "c5 a1 d5 g4 e5xa1", &pasted);
    let sliding = "show morris --json --board 'WW......B..B..W.....B... w 0 0' --moves";
    assert_alike(sliding, "g4-g7xe5", &["15-3x9", "g4g7 xe5", "G4 G7 X E5", "g4 – g7 e5"]);
    let forms = [
        ("0 1", "numbered from 1"),
        ("25", "to 24"),
        ("a7 d7 xa7", "closes no mill"),
        ("c5 a1 d5 g4 e5 g7", "must remove"),
        ("xa7", "not a move"),
    ];
    assert_each_refused("show morris --moves", &forms);
}

#[test]
fn columns_as_letters_cells_and_links() {
    let pasted = [
        "cceb",
        "C C E B",
        "c1 c2 e1 b1",
        "c1c2e1b1",
        "https://connect4.gamesolver.org/?pos=3352",
        "connect4.gamesolver.org/en/?lang=en&pos=3352#top",
    ];
    assert_alike("show connect4 --json --moves", "3352", &pasted);
    assert_alike("show connect4 --json --board", FOUR_DISCS, &["https://c4.example/?pos=2655"]);
    let forms = [
        ("c1 c3", "next cell of that column is c2"),
        ("h", "a to g"),
        ("0 6", "--first-column 0"),
        ("https://c4.example/game/17", "no pos="),
    ];
    assert_each_refused("show connect4 --moves", &forms);
}

#[test]
fn the_first_column_applies_to_moves_and_text_but_not_to_json_or_links() {
    let from_0 = "connect4 --first-column 0 --moves";
    assert_eq!(json(&format!("show {from_0} 0624")), json("show connect4 --moves 1735"));
    assert_eq!(json(&format!("show {from_0} a.org/?pos=17")), json("show connect4 --moves 17"));
    assert_says(&text(&format!("show {from_0} 000000")), &[" 0  1  2", "legal: 1 2 3 4 5 6\n"]);
    assert_says(&text(&format!("analyze {from_0} 010101")), &["* 0 ", "best: 0"]);
    assert_eq!(json(&format!("analyze {from_0} 010101"))["best"], "1");
    assert_eq!(text(&format!("perft {from_0} 000000 1")), "6\n");
    assert_eq!(run("solve connect4 --first-column 0", "3344\n").1, "3344 18\n");
    assert_refused(&format!("show {from_0} 7"), "use 0 to 6");
    assert_refused(&format!("show {from_0} 0000000"), "move 7, 0, is illegal");
}

/// `FOUR_DISCS` in other symbols: an empty cell, the first side and the second.
fn drawn([empty, first, second]: [&str; 3], gap: &str, row_end: &str) -> String {
    let symbol = |cell| match cell {
        'X' => first,
        'O' => second,
        _ => empty,
    };
    let row = |row: &str| row.chars().map(symbol).collect::<Vec<_>>().join(gap);
    FOUR_DISCS.split('/').map(row).collect::<Vec<_>>().join(row_end)
}

fn data_set_row() -> String {
    "b,b,b,b,b,b,x,b,b,b,b,b,".to_owned() + &"b,".repeat(12) + "x,o,b,b,b,b,o" + &",b".repeat(11)
}

#[test]
fn connect_four_boards_as_discs_lists_tables_and_data_set_rows() {
    let pasted = [
        drawn(["⚪", "🔴", "🟡"], "", "\n"),
        drawn(["⚫\u{fe0f}", "🔴", "🟡"], " ", "\r\n") + "\n1️⃣2️⃣3️⃣4️⃣5️⃣6️⃣7️⃣",
        drawn([".", "R", "Y"], "", "/"),
        drawn(["-", "r", "y"], " ", "\n"),
        drawn(["0", "1", "2"], "", ""),
        format!("[[{}]]", drawn(["0", "1", "2"], ", ", "], [")),
        format!("[{}]", drawn(["0", "1", "2"], ",", ",")),
        format!("[[{}]]", drawn([" 0.", " 1.", "-1."], " ", "]\n [")),
        format!("array([[{}]], dtype=int8)", drawn(["0", "1", "2"], ", ", "],\n  [")),
        format!("[[{}]]", drawn(["' '", "'X'", "'O'"], ", ", "], [")),
        format!("[[{}]]", drawn(["None", "\"R\"", "\"Y\""], ", ", "], [")),
        format!("['{}']", drawn([".", "X", "O"], "", "', '")),
        format!("|{}|\n+-+-+-+-+-+-+-+\n 1 2 3 4 5 6 7", drawn([" ", "X", "O"], "|", "|\n|")),
        data_set_row(),
        data_set_row() + ",win",
    ];
    assert_alike("show connect4 --json --board", FOUR_DISCS, &pasted.each_ref().map(|it| &**it));
}

#[test]
fn a_board_that_could_be_read_two_ways_is_refused() {
    let upside_down: Vec<_> = FOUR_DISCS.rsplit('/').collect();
    let forms = [
        (drawn(["⚪", "🟡", "🔴"], "", "\n").replacen('🔴', "⚪", 1), "red moves first"),
        (drawn(["⚪", "🔴", "🔵"], "", "\n"), "unclear who starts"),
        (drawn([".", "R", "B"], "", "/"), "unclear who starts"),
        (drawn([".", "X", "0"], "", "/"), "unclear who starts"),
        (upside_down.join("\n"), "top row comes first"),
        (["x,o"; 21].join(","), "by rows or by columns"),
        (format!("[{}]", ["0"; 43].join(",")), "6 rows of 7"),
    ];
    forms
        .iter()
        .for_each(|(form, cause)| assert_refused(&with("show connect4 --board", form), cause));
}

#[test]
fn boards_of_the_other_games_as_lists() {
    let pasted = [
        "o,b,b,b,x,b,b,b,x",
        "o,b,b,b,x,b,b,b,x,positive",
        "[[-1, 0, 0], [0, 1, 0], [0, 0, 1]]",
        "['O', ' ', ' ', ' ', 'X', ' ', ' ', ' ', 'X']",
        "O___X___X",
        "⭕⬜⬜\n⬜❌⬜\n⬜⬜❌",
        " O | 2 | 3\n---+---+---\n 4 | X | 6\n---+---+---\n 7 | 8 | X",
        "O |   |  \n---------\n  | X |  \n---------\n  |   | X",
    ];
    assert_alike("show tictactoe --json --board", "O../.X./..X", &pasted);
    let lists = ["[[1, 2, 3], [4, 0, 1]]", "[['1','2','3'], ['4','@','1']]", "['123', '4@1']"];
    assert_alike("show greed --json --board", "123/4@1", &lists);
    let flow = ["['>-|.', '....', '.#..', '....']"];
    assert_alike("show pipes --mode flow --json --board", ">-|./..../.#../....", &flow);
    let points = format!("[1, 2{}] w 8 8", ", 0".repeat(22));
    assert_alike("show morris --json --board", "WB...................... w 8 8", &[&points]);
}

#[test]
fn boards_of_2048_as_lists_and_hex() {
    let pasted = [
        "[1024,128,32,8,4,2,0,0,0,0,2,0,0,0,0,0]",
        "1024 128 32 8 4 2 0 0 0 0 2 0 0 0 0 0",
        "[[1024.  128.   32.    8.]\n [4. 2. 0. 0.]\n [0. 0. 2. 0.]\n [0. 0. 0. 0.]]",
        "|1024|128|32|8|\n|4|2| | |\n+--+\n| | |2| |\n| | | | |",
        "A753210000100000",
        "0xa753210000100000",
    ];
    assert_alike("show 2048 --json --board", "1024 128 32 8/4 2 0 0/0 0 2 0/0 0 0 0", &pasted);
    let forms = [("[10,7,5,3,2,1,0,0,0,0,1,0,0,0,0,0]", "power of two"), ("2 2 0 0 2", "4 rows")];
    assert_each_refused("show 2048 --board", &forms);
}

#[test]
fn tetris_fields_as_fumen_letters_and_lists() {
    let pasted = [
        "JJJ...OOLL\nIIII.SSZZT",
        "__________\nXXX___XXXX\nXXXX_XXXXX",
        "XXX___XXXXXXXX_XXXXX",
        "[[1,1,1,0,0,0,7,7,2,2], [1,1,1,1,0,3,3,4,4,5]]",
        "v115@RhC8CeH8AeE8JeAgH",
        "v115@RhC8CeH8?AeE8JeAgWBABAAAA",
        "https://fumen.zui.jp/?m115%40RhC8CeH8AeE8JeAgH#english.js",
    ];
    assert_alike("show tetris --json --board", "###...####/####.#####", &pasted);
    assert_alike("show tetris --json --board", "", &["v115@vhAAgH"]);
    let forms = [
        ("v115@RhC8CeH8", "cut short"),
        ("v115@AAAAAAAA", "damaged"),
        ("v115@vhBAgHAAA", "several pages"),
        ("v110@7eEfYk", "version 115"),
        ("XXXXXXXXXX", "full row"),
        ("XXXX?XXXX_", "piece's letter"),
    ];
    assert_each_refused("show tetris --board", &forms);
}

#[test]
fn links_to_net() {
    let link = "https://www.chiark.greenend.org.uk/~sgtatham/puzzles/js/net.html#3x1";
    assert_eq!(run("solve pipes", &format!("{link}:1a1\n{link}%3A1a1\n")).1, "3x1:154\n".repeat(2));
    assert_alike("show pipes --json --board", "3x1:1a1", &[&format!("{link}:1a1")]);
    assert_refused(&with("show pipes --board", &format!("{link}%23123")), "random seeds");
    assert_refused(&with("show pipes --board", &link.replace("net.", "loopy.")), "another puzzle");
}

#[test]
fn runs_as_records_write_them() {
    let runs = ["tick*3 up tick", "tick*3 up @0.6\ntick"];
    assert_alike("show snake --json --moves", "tick tick tick up tick", &runs);
    let forms =
        [("tick*0", "count from 1"), ("tick*10000001", "limit"), ("tick*999", "is illegal")];
    assert_each_refused("show snake --moves", &forms);
}

#[test]
fn solve_reads_a_board_or_unspaced_moves_a_line() {
    let board = "......./......./......./......./...OO../...XX..";
    let list = format!("[[{}]]", drawn(["0", "1", "2"], ", ", "], ["));
    for line in
        ["ddee", "4,4,5,5", "4, 4, 5, 5", "[4, 4, 5, 5]", "d1d2e1e2", "a.org/?pos=4455", board]
    {
        let (_, answers, _) = run("solve connect4", &format!("{line}\n{line} -18\n"));
        assert_eq!(answers, format!("{line} 18\n").repeat(2));
    }
    let score = |line: &str| run("solve connect4", line).1.rsplit(' ').next().unwrap().to_owned();
    let flat = drawn(["0", "1", "2"], " ", " ");
    for line in [list, flat, data_set_row() + ",draw", drawn(["⚪", "🔴", "🟡"], "", "/")] {
        assert_eq!(score(&line), score("2655"), "{line}");
    }
    for (line, cause) in [
        ("44 55", "no position has the score 55"),
        ("44 21", "no position has the score 21"),
        ("4 4 5 3", "run the moves together"),
        ("dd ee", "run the moves together"),
        ("?", "run the moves together"),
        ("4455,2", "run the moves together"),
        ("X....../......./......./......./......./.......", "floats"),
    ] {
        let (code, answers, causes) = run("solve connect4", line);
        assert!(code == 2 && answers.is_empty() && causes.contains(cause), "{line}: {causes}");
    }
}

#[test]
fn battleships_cells_in_either_order_and_alphabet() {
    let pasted = [
        "7C:miss H-2:hit",
        "c 7 miss, 2-h hit",
        "1. C7 - miss\n2. H2: HIT",
        "В7:мимо з2 ранил",
        "['C7:miss', 'H2:hit']",
    ];
    assert_alike(&format!("{SHOTS} --shots"), "C7:miss H2:hit", &pasted);
    assert_alike(&format!("{SHOTS} --shots"), "J1:miss F1:miss", &["К1:мимо Е1:мимо"]);
    assert_refused(&format!("{SHOTS} --shots С3:miss"), "the Cyrillic rows are");
    let moves = "show battleships --json --fleet 2 --moves";
    assert_alike(moves, "destroyer:A1-A2 destroyer:B1-C1 H2", &["A-1 A-2 эсминец:Б1-В1 2H"]);
}

#[test]
fn a_sunk_ship_by_length_by_a_shared_name_or_unnamed() {
    let pasted = ["C2:hit C3:sunk:2", "C2:hit C3:sunk", "В2 ранил В3 убил эсминец", "C2 h C3 s 2"];
    assert_alike(&format!("{SHOTS} --shots"), "C2:hit C3:sunk:destroyer", &pasted);

    let shots = |arguments: &str, given: &str| {
        let (_, said, _) =
            run(&with(&format!("advise battleships {arguments} --shots"), given), "shots\n");
        said.lines().last().unwrap_or_default().to_owned()
    };
    let boats = shots("--fleet 2,1,1,1", "A1:sunk:boat C1:sunk:boat E1:sunk");
    assert_eq!(boats, "A1:sunk:boat C1:sunk:boat2 E1:sunk:boat3");
    let threes = |[one, other]: [&str; 2]| {
        format!("A1:hit A2:hit A3:sunk:{one} C1:hit C2:hit C3:sunk:{other}")
    };
    assert_eq!(shots("", &threes(["3", "3"])), threes(["cruiser", "submarine"]));
    assert_eq!(shots("", &threes(["3", "cruiser"])), threes(["submarine", "cruiser"]));
    assert_eq!(shots("--fleet 3,3,2", &threes(["cruiser"; 2])), threes(["cruiser", "submarine"]));

    let forms = [
        ("A1:hit A2:hit A3:sunk", "cruiser 3, destroyer 2"),
        ("A1:sunk", "no fleet that fits"),
        ("A1:hit A2:sunk:6", "length of a ship afloat"),
        ("A1:miss A1:sunk", "already been shot at"),
        (&threes(["cruiser"; 2]), "already sunk"),
    ];
    assert_each_refused(&format!("{SHOTS} --shots"), &forms);
}

#[test]
fn the_adviser_takes_russian() {
    let (_, said, _) = run("advise battleships", "Б2 ранил\nб-3 убил\nК10 мимо\nshots\n");
    assert!(said.ends_with("B2:hit B3:sunk:destroyer J10:miss\n"), "{said}");
    assert_eq!(
        run("advise battleships", "мимо\nshots\n"),
        run("advise battleships", "miss\nshots\n")
    );
}

#[test]
fn play_reads_the_same_moves_and_boards() {
    let said = played(&format!("connect4 {TWO}"), "d\nd3\n33\nD2\n");
    assert_says(&said, &["Ann: 3", "next cell of that column is d2", "0 to 6", "Bob: 3"]);
    let said = played(&format!("morris {TWO}"), "1. 7 22 2. 8 15\n9\nx22\n");
    assert_says(&said, &["Ann: c5", "Bob: g4", "Ann: e5xa1"]);
    let said = played(&format!("tictactoe {TWO} --board '[[1,1,0],[2,2,0],[0,0,0]]'"), "3\n");
    assert_says(&said, &["Ann wins"]);
    assert_eq!(played("2048 --seed 1", "a s\n"), played("2048 --seed 1", "left down\n"));
    assert_refused("show 2048 --moves d", "not a direction");
}

#[test]
fn russian_battleships_has_its_own_rows_and_words() {
    let game = format!("battleships {TWO} --fleet 2 --lang ru");
    let said = played(&game, "к1-к2\nВ1 В2\nв1\nJ5\nC2\n");
    let rows = ["\nА ", "\nБ ", "\nВ ", "\nГ ", "\nД ", "\nЕ ", "\nЖ ", "\nЗ ", "\nИ ", "\nК "];
    assert_says(&said, &rows);
    assert_says(&said, &["Ann: В1 ранил", "Bob: К5 мимо", "Ann: В2 убил"]);
}

#[test]
fn under_latin_rows_a_cyrillic_look_alike_is_refused() {
    let said = played(&format!("battleships {TWO} --fleet 2"), "A1-A2\nB1-B2\nв1\nС1\nЕ1\nГ1\n");
    let refusals = ["Cyrillic В, not the row B", "С, not the row C", "Е, not the row E"];
    assert_says(&said, &refusals);
    assert_says(&said, &["Ann: D1 miss"]);
}
