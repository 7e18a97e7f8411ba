//! The first release's questions that line mode asks only on a terminal.

use super::TWO;
use super::pty::Pty;

#[test]
fn line_mode_hands_the_keyboard_over_as_it_did() {
    let english = [
        "Ann: place the destroyer (2)",
        "Pass the keyboard to Bob, then press Enter",
        "Bob: place the destroyer (2)",
        "Pass the keyboard to Ann, then press Enter",
        "Ann: fire a shot",
        "Pass the keyboard to Bob, then press Enter",
        "Bob: fire a shot",
        "Pass the keyboard to Ann, then press Enter",
        "Ann: fire a shot",
        "Type again, review, back or quit",
    ];
    let russian = [
        "Ann: поставьте корабль: эсминец (2)",
        "За клавиатуру садится Bob. Нажмите Enter",
        "Bob: поставьте корабль: эсминец (2)",
        "За клавиатуру садится Ann. Нажмите Enter",
        "Ann: стреляйте",
        "За клавиатуру садится Bob. Нажмите Enter",
        "Bob: стреляйте",
        "За клавиатуру садится Ann. Нажмите Enter",
        "Ann: стреляйте",
        "Введите: ещё, разбор, назад или выход",
    ];
    for (language, questions) in [("en", english), ("ru", russian)] {
        let game = "battleships --plain --size 5x5 --fleet 2";
        let mut pty = Pty::run(&format!("{game} {TWO} --lang {language}"));
        for (asked, answer) in
            (1..).zip(["A1-A2", "", "B1-B2", "", "B1", "", "E5", "", "B2", "quit"])
        {
            pty.wait_until("a question", |pty| prompts(pty).len() == asked);
            pty.send(&format!("{answer}\r"));
        }
        assert_eq!(pty.exit_code(), 0);
        assert_eq!(prompts(&pty), questions);
    }
}

fn prompts(pty: &Pty) -> Vec<String> {
    let output = String::from_utf8_lossy(&pty.output);
    output.lines().filter_map(|line| Some(line.split_once("> ")?.0.to_owned())).collect()
}
