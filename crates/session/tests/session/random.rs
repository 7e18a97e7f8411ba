//! Random commands from random sources, in every game.

use boardgames_core::{Chance, GameId, Seat};
use boardgames_session::presented::First;
use boardgames_session::record::Record;
use boardgames_session::{
    Catalogue, Command, EarlyEnd, Event, Leaving, Offer, Setup, Source, Surroundings,
};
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

fn manner(table: &Table, chance: &mut Chance) -> Command {
    let offer = pick(chance, &[Offer::Draw, Offer::TakeBack, Offer::Hints, Offer::Rematch]);
    match chance.below(40) {
        0 => Command::Resign,
        1 => Command::Change(table.setup().rules.clone(), None),
        2 => Command::Say(pick(chance, &ODD_WORDS).into()),
        3..6 => Command::Present(chance.below(4) > 0),
        6..12 => Command::Offer(offer),
        12..20 => Command::Answer(offer, chance.below(3) > 0),
        _ => command(table, chance),
    }
}

/// Ann, her friend and a watcher, against the clock. Returns the offers that were granted.
fn thrash_apart(game: GameId, seed: u64) -> Vec<Offer> {
    let (mut chance, mut granted) = (Chance::new(seed), Vec::new());
    let clock = "40s+1".parse().ok();
    let mut table = Table::new(Setup { hints: None, clock, ..against(game, "friend") });
    table.handle(Source::Friend(1), Command::Present(true));
    for _ in 0..2 * COMMANDS {
        let source = pick(&mut chance, &[Source::Keyboard, Source::Friend(1), Source::Watcher]);
        let (command, before) = (manner(&table, &mut chance), table.seen_from(source));
        table.wait(chance.below(2000) as u64);
        let events = table.handle(source, command.clone());
        let (told, context) = (events.told(), format!("{command:?} from {source:?}: {events:?}"));
        let end = table.played().details.early_end.filter(|_| !before.is_over());
        for (offer, has_happened) in [
            (Offer::Draw, end == Some(EarlyEnd::Agreed)),
            (Offer::TakeBack, told.contains("TookBack")),
            (Offer::Hints, table.allows_hints() && !before.allows_hints()),
            (Offer::Rematch, told.contains("Began")),
        ] {
            assert!(!has_happened || before.offer_to_answer() == Some(offer), "{context}");
            granted.extend(has_happened.then_some(offer));
        }
        assert!(!told.contains("Moved") || before.awaits_person(), "{context}");
        assert!(!told.contains("Analyse") || before.allows_hints(), "{context}");
        if let Some(EarlyEnd::Resigned(seat) | EarlyEnd::Forfeit(seat)) = end {
            assert!(before.is_own(seat), "{context}");
        }
        assert!(table.absent().is_none() || table.flag_falls_at().is_none(), "{context}");
        if told.contains("Finished") {
            assert_replays(&table);
        }
    }
    assert_replays(&table);
    granted
}

#[test]
fn apart_nobody_acts_for_another_or_gets_anything_without_consent() {
    let games = [GameId::TicTacToe, GameId::Connect4, GameId::Morris, GameId::Battleships];
    let granted: Vec<_> =
        (0..32).flat_map(|seed| thrash_apart(games[seed as usize % games.len()], seed)).collect();
    for offer in [Offer::Draw, Offer::TakeBack, Offer::Hints, Offer::Rematch] {
        assert!(granted.contains(&offer), "{offer:?} was never tried");
    }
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
        ];
        let usual = GameId::ALL.iter().map(|&game| against(game, "human"));
        usual.chain(variants).for_each(|setup| thrash(setup, seed));
    }
}
