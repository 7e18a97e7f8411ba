//! Players, rules and troubles in the player's language.

use boardgames_core::{GameId, Outcome, Seat, Verdict};
use serde_json::Value;

use crate::files::{Cause, FileError, Warning};
use crate::home::Home;
use crate::players::Player;
use crate::presented::{Presented, merit_text};
use crate::printable::{clean, fit, quoted};
use crate::records::{Details, MAX_MIB, MAX_MOVES};
use crate::rules::Rules;
use crate::saves::Save;
use crate::scores::{STANDARD, Scores};
use crate::texts::{about, find};
use crate::tr;

/// What kind of player it is: "Person", "Computer (hard)".
pub fn player_name(player: &Player) -> String {
    match player {
        Player::Human => tr!("player-person"),
        Player::Builtin(name) => {
            tr!(
                "player-computer",
                level = find(&format!("level-{name}"), None).unwrap_or_else(|| clean(name))
            )
        }
        Player::Exec(command) => {
            let program = command.split_whitespace().next_back().unwrap_or_default();
            tr!(
                "player-engine",
                program = clean(program.rsplit(['/', '\\']).next().unwrap_or(program))
            )
        }
    }
}

/// The value of a rule option as it is shown; an empty one stands for the game's default.
pub(super) fn option_value(game: GameId, option: &str, value: &str) -> String {
    match value {
        "" => find(&format!("default-{game}-{option}"), None).unwrap_or_else(|| tr!("value-off")),
        _ => find(&format!("value-{value}"), None).unwrap_or_else(|| clean(value)),
    }
}

/// A game's name with the rules that differ from the usual: "Tetris · sprint".
pub fn mode_name(game: GameId, rules: &Rules) -> String {
    let variant = |(option, value): (&String, &Value)| {
        let label = find(&format!("option-{option}"), None)?.to_lowercase();
        Some(match value {
            Value::String(value) => option_value(game, option, value),
            Value::Number(number) => format!("{label} {number}"),
            _ => label,
        })
    };
    let parts: Vec<_> =
        [about(game, "name")].into_iter().chain(rules.iter().filter_map(variant)).collect();
    parts.join(", ")
}

/// Trouble with a stored file.
pub fn warning(warning: &Warning) -> String {
    let shown = |path: &std::path::Path| clean(&path.to_string_lossy());
    match warning {
        Warning::NotSaved { path, cause } => {
            tr!("warning-not-saved", path = shown(path), cause = cause.to_string())
        }
        Warning::NotRecorded { path, cause } => {
            tr!("warning-not-recorded", path = shown(path), cause = cause.to_string())
        }
        Warning::TooLong => tr!("warning-too-long", moves = MAX_MOVES, mib = MAX_MIB),
        Warning::NotStarted(cause) => tr!("warning-not-started", cause = cause),
        Warning::SetAside { error, aside } => {
            tr!("warning-set-aside", error = file_error(error), aside = shown(aside))
        }
        Warning::LeftAlone(error) => tr!("warning-left-alone", error = file_error(error)),
        Warning::Taken(_) => tr!("warning-taken"),
        Warning::OldestRemoved(game) => tr!("warning-oldest-removed", game = about(*game, "name")),
    }
}

/// Causes that quote a parser or the system stay in English.
fn file_error(error: &FileError) -> String {
    let cause = match &error.cause {
        Cause::Newer(version) => tr!("cause-newer", version = *version),
        Cause::UnknownField { found, known } => {
            tr!("cause-unknown-field", found = quoted(found), known = known)
        }
        Cause::BadValue { field, found, expected } => {
            tr!("cause-bad-value", field = field, found = quoted(found), expected = expected)
        }
        other => other.to_string(),
    };
    let path = clean(&error.path.to_string_lossy());
    match error.line {
        Some(line) => tr!("file-error-at-line", path = path, line = line, cause = cause),
        None => format!("{path}: {cause}"),
    }
}

/// An unfinished game in a line: its kind and its players.
pub fn save_name(save: &Save) -> String {
    let record = &save.record;
    let names: Vec<_> = record.details.seats.iter().map(|seat| fit(&seat.name, 20)).collect();
    format!("{}: {}", mode_name(record.game, &record.rules), names.join(" - "))
}

/// The best results and the matches in `home`, a line for each.
pub fn scores(home: &Home) -> Vec<String> {
    let summary = match Scores::new(home).summary() {
        Ok(summary) => summary,
        Err(error) => return vec![file_error(&error)],
    };
    let title = |game: GameId, mode: &str, assisted: bool| {
        let mode = if mode == STANDARD { String::new() } else { format!(" ({mode})") };
        format!("- {}{mode}{}", about(game, "name"), if assisted { " *" } else { "" })
    };
    let solo = summary.solo.iter().map(|solo| {
        let (title, best) = (
            title(solo.game, &solo.mode, solo.assisted),
            solo.best().map_or("-".into(), merit_text),
        );
        tr!(
            "scores-solo",
            title = title,
            player = fit(&solo.player, 20),
            best = best,
            games = solo.games
        )
    });
    let pairings = summary.pairings.iter().map(|pairing| {
        let [wins, draws, losses] =
            [Verdict::Win, Verdict::Draw, Verdict::Loss].map(|v| pairing.count(v));
        let [one, other] = [&pairing.player, &pairing.opponent].map(|name| fit(name, 20));
        let title = title(pairing.game, &pairing.mode, pairing.assisted);
        tr!(
            "scores-pairing",
            title = title,
            one = one,
            other = other,
            wins = wins,
            draws = draws,
            losses = losses
        )
    });
    let lines: Vec<_> = pairings.chain(solo).collect();
    if lines.is_empty() {
        vec![tr!("scores-none")]
    } else {
        [lines, vec![String::new(), tr!("scores-key")]].concat()
    }
}

/// Who won a game between the players of `details`.
pub fn headline<G: Presented>(outcome: Outcome, details: &Details) -> String {
    let [first, second] = Seat::BOTH.map(|seat| details.name(seat));
    match outcome {
        Outcome::Won => tr!("won"),
        Outcome::Lost => tr!("lost"),
        Outcome::First => tr!("wins", name = first),
        Outcome::Second => tr!("wins", name = second),
        Outcome::Draw => G::stalemate([&first, &second]),
    }
}
