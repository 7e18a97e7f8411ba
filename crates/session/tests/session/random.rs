//! Random commands from random sources, in every game.

use boardgames_core::{Chance, GameId, Seat};
use boardgames_session::presented::First;
use boardgames_session::record::Record;
use boardgames_session::{Catalogue, Command, Event, Leaving, Puzzle, Setup, Source, Surroundings};
use proptest::prelude::*;
use serde_json::{Value, json};

use crate::table::{
    ENGLISH, FIRST, RUSSIAN, SECOND, Table, advise, against, people, plain, seeded,
};

const COMMANDS: usize = 120;
const ODD_WORDS: [&str; 10] = ["", "auto", "1", "a1", "g4-g7", "x", "tick", "left", "1 2", "Ж\x1b"];

fn pick<T: Clone>(chance: &mut Chance, choices: &[T]) -> T {
    choices[chance.below(choices.len())].clone()
}

fn command(table: &Table, chance: &mut Chance) -> Command {
    let legal = table.game().legal();
    let word = match legal.is_empty() || chance.below(6) == 0 {
        true => pick(chance, &ODD_WORDS).to_owned(),
        false => pick(chance, &legal),
    };
    match chance.below(80) {
        0 => Command::Forfeit(word),
        1 => Command::Restart(pick(chance, &[Leaving::Kept, Leaving::Discarded])),
        2 => Command::Again,
        3..6 => Command::Undo,
        6..9 => Command::Hint,
        9..12 if legal.contains(&word) => advise(&word, chance.below(2) == 0),
        12..14 => Command::Autoplay,
        14..17 => Command::Pause(chance.below(2) == 0),
        17..19 => Command::Start(Some(word)),
        19..25 => Command::HandOver,
        25..30 => Command::Tick,
        30..50 => Command::Type(word, pick(chance, &[ENGLISH, RUSSIAN])),
        _ => Command::Play(vec![word]),
    }
}

fn position(table: &Table) -> (String, [Value; 2]) {
    let views = Seat::BOTH.map(|seat| table.game().view(seat).to_json());
    (Record::of(table.played()).to_string(), views)
}

/// Asks for all that a frontend shows, none of which may hold a control character.
fn look(table: &Table, events: &[Event], chance: &mut Chance) {
    let (seat, labels) = (table.viewer(), pick(chance, &[ENGLISH, RUSSIAN]));
    let (seen, mut texts) = (table.played().seen_by(seat), table.log(labels));
    texts.extend(seen.picture(labels).lines().map(Into::into));
    texts.extend(table.figures(seat, labels).into_iter().map(|(_, value)| value));
    texts.extend(table.hint(labels).into_iter().chain(table.values(labels)));
    texts.extend(table.ending(labels).into_iter().flat_map(|ending| ending.lines));
    for event in events {
        if let Event::Refused(refusal, action) = event {
            texts.push(table.explain(refusal, action.as_deref(), labels));
        }
    }
    assert!(!texts.concat().contains(char::is_control), "{texts:?}");
}

fn thrash(setup: Setup, seed: u64) {
    let mut chance = Chance::new(seed);
    let [hands_over, steps_by_line] = [(); 2].map(|()| chance.below(2) == 0);
    let players = [(); 2].map(|()| pick(&mut chance, &["human", "human", "easy"]).into());
    let setup = Setup { players, seed: None, first: First::Random, ..setup };
    let surroundings = Surroundings { entropy: seed, hands_over, steps_by_line, ..plain() };
    let mut table = Table::within(setup, surroundings);
    table.send(Command::Pause(false));
    for _ in 0..COMMANDS {
        let source = pick(&mut chance, &[Source::Keyboard, FIRST, SECOND]);
        let (command, before, was_over) =
            (command(&table, &mut chance), position(&table), table.is_over());
        table.wait(chance.below(2000) as u64);
        let events = table.handle(source, command.clone());
        let (told, context) = (events.told(), format!("{command:?} from {source:?}: {events:?}"));
        if told == "Refused" {
            assert_eq!(position(&table), before, "{context}");
        }
        let has_ended = table.is_over() && !was_over;
        assert_eq!(told.matches("Finished").count(), usize::from(has_ended), "{context}");
        assert_eq!(table.ending(ENGLISH).is_some(), table.is_over(), "{context}");
        let waits_for = [table.is_over(), table.awaits_person(), table.awaits_computer()];
        assert_eq!(waits_for.iter().filter(|&&is_so| is_so).count(), 1, "{context}");
        look(&table, &events.0, &mut chance);
        if has_ended || chance.below(20) == 0 {
            assert_replays(&table);
        }
    }
    assert_replays(&table);
}

fn assert_replays(table: &Table) {
    let (text, views) = position(table);
    let again = Record::parse(&text, &Catalogue::default()).unwrap().replay().unwrap();
    assert_eq!(Seat::BOTH.map(|seat| again.game.view(seat).to_json()), views, "{text}");
    assert_eq!(again.outcome(), table.played().outcome());
    assert_eq!(Record::of(&again).to_string(), text);
}

proptest! {
    #![proptest_config(seeded(16))]

    #[test]
    fn no_run_of_commands_breaks_a_session(seed: u64) {
        let variants = [
            people(GameId::Battleships, json!({"size": "4x4", "fleet": "2,2", "salvo": true})),
            people(GameId::Battleships, json!({"practice": "edges"})),
            people(GameId::Pipes, json!({"mode": "flow"})),
            against(GameId::Connect4, "best").of_puzzles(Puzzle::FIRST),
        ];
        let usual = GameId::ALL.iter().map(|&game| against(game, "human"));
        usual.chain(variants).for_each(|setup| thrash(setup, seed));
    }
}
