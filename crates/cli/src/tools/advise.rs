//! `boardgames advise`: calls the shots of Battleships played elsewhere, or opens 2048's adviser.

use std::io::{self, IsTerminal, Write};

use boardgames_core::games::battleships::{Battleships, Cell, Shot, View};
use boardgames_core::games::twenty48;
use boardgames_core::{Budget, GameId, Listed};
use boardgames_host::lines::Lines;
use boardgames_host::{Machine, Start};
use boardgames_session::Entry;
use boardgames_session::printable::clean;
use clap::Args;

use super::analyze::battleships::{percent, view_after, write_heatmap};
use crate::failure::{Failure, Result};
use crate::look::{Frontends, LookArgs};
use crate::rule_args::RuleArgs;

const HELP: &str = "\
Fire the shot that is called, then type its result:
  miss, hit, sunk SHIP   or m, h, s SHIP; a ship by its name or length, if unclear
  мимо, ранил, убил      the same in Russian, where the rows are А Б В Г Д Е Ж З И К
  B7 hit                 if you fired elsewhere; several results may share a line
  salvo N                call N shots at a time from now on
  undo                   take the last result back
  shots                  list the results so far, as --shots reads them
  help, quit
  The call plans for the whole game, so it is not always the likeliest cell.";

#[derive(Args)]
pub struct Advise {
    /// battleships or 2048
    game: String,
    /// In battleships, the results so far, in order, such as "E5:miss F6:hit F7:sunk:destroyer"
    #[arg(long, value_name = "SHOTS", default_value = "", hide_default_value = true)]
    shots: String,
    /// Varies the choice among equally good shots
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    #[command(flatten)]
    rules: RuleArgs,
    #[command(flatten)]
    look: LookArgs,
}

impl Advise {
    pub fn run(self, frontends: &Frontends) -> Result {
        let game = frontends.machine.catalogue.get(&self.game)?;
        match game.id() {
            Some(GameId::Battleships) => self.call_shots(&frontends.machine),
            Some(GameId::Twenty48) => {
                frontends.open(Start::Advise(self.board(game)?), frontends.profile(&self.look))
            }
            _ => Err(Failure::Usage(format!(
                "advise takes battleships or 2048; for a position of {game}, use analyze"
            ))),
        }
    }

    /// The 2048 board to start from.
    fn board(&self, game: Entry) -> Result<twenty48::Board> {
        let stray = self.rules.0.keys().map(String::as_str).find(|&option| option != "board");
        if let Some(flag) = stray.or((!self.shots.is_empty()).then_some("shots")) {
            return Err(Failure::Usage(format!("advise {game} takes --board, but no --{flag}")));
        }
        let Some(text) = self.rules.0.get("board").and_then(|board| board.as_str()) else {
            return Ok(twenty48::Board::EMPTY);
        };
        let board = twenty48::Twenty48::read_board(text).and_then(|board| board.parse());
        board.map_err(|cause| Failure::Usage(cause.to_string()))
    }

    fn call_shots(self, machine: &Machine) -> Result {
        let view = view_after(&self.rules, &self.shots)?;
        let salvo = view.rules().full_salvo();
        let (called, coloured) = (Vec::new(), boardgames_tui::can_print_colour(machine.locale));
        let mut paper = Paper { view, salvo, called, seed: self.seed, coloured };
        let mut out = io::stdout().lock();
        writeln!(out, "{HELP}")?;
        paper.call(&mut out)?;
        let mut lines = Lines::new(io::stdin().lock()).entries();
        while paper.view.on_turn() {
            if io::stdin().is_terminal() {
                write!(out, "> ")?;
                out.flush()?;
            }
            let Some(line) = lines.next().transpose()? else { break };
            let typed = line.text.to_lowercase().replace(':', " ");
            let entered = match Battleships::split_moves(&typed)[..] {
                ["quit" | "q" | "exit"] => break,
                ["help" | "?"] => Err(HELP.to_owned()),
                ["shots"] => Err(paper.history()),
                ["undo" | "u"] => paper.undo(),
                ["salvo", ref count @ ..] => paper.set_salvo(&count.join(" ")),
                _ => paper.enter(&line.text),
            };
            match entered {
                Ok(()) => paper.call(&mut out)?,
                Err(reply) => {
                    reply.lines().try_for_each(|line| writeln!(out, "{}", clean(line)))?
                }
            }
        }
        Ok(())
    }
}

/// Either the game has changed, or there is a reply and it has not.
type Entered<T = ()> = std::result::Result<T, String>;

/// The game as far as it has been told.
struct Paper {
    view: View,
    /// The shots to call at a time.
    salvo: usize,
    /// The shots whose results are awaited.
    called: Vec<Cell>,
    seed: u64,
    coloured: bool,
}

impl Paper {
    /// Shows the grid and the shots to fire.
    fn call(&mut self, out: &mut impl Write) -> io::Result<()> {
        if !self.view.on_turn() {
            return writeln!(
                out,
                "The whole fleet has sunk, in {} shots.",
                self.view.shots().len()
            );
        }
        if self.called.is_empty() {
            self.called = self.view.best_salvo(self.salvo, self.seed);
        }
        writeln!(out)?;
        let mut calls: Vec<_> = self.called.iter().map(Cell::to_string).collect();
        if let Some(census) = self.view.census(&mut Budget::default()) {
            write_heatmap(out, &self.view, &census, &self.called, self.coloured)?;
            for (call, &cell) in calls.iter_mut().zip(&self.called) {
                *call += &format!(" ({})", percent(&census, cell));
            }
        }
        writeln!(out, "Shot {}: fire at {}", self.view.shots().len() + 1, calls.join(", "))
    }

    fn history(&self) -> String {
        let shots: Vec<_> = self.view.shots().iter().map(Shot::to_string).collect();
        if shots.is_empty() { "No result has been entered.".into() } else { shots.join(" ") }
    }

    fn undo(&mut self) -> Entered {
        let (last, earlier) = self.view.shots().split_last().ok_or("There is nothing to undo.")?;
        // The shot was fired, so it is asked about again, ahead of the rest of its salvo.
        if self.called.len() >= self.salvo {
            self.called.clear();
        }
        self.called.insert(0, last.cell);
        self.view = View::from_shots(self.view.rules(), earlier).map_err(|why| why.to_string())?;
        Ok(())
    }

    fn set_salvo(&mut self, count: &str) -> Entered {
        let most = self.view.rules().fleet().ships().count();
        let count = count.parse().ok().filter(|count| (1..=most).contains(count));
        self.salvo = count.ok_or(format!("Type salvo and a number from 1 to {most}."))?;
        self.called.clear();
        Ok(())
    }

    /// Takes all the results on a line, or none.
    fn enter(&mut self, line: &str) -> Entered {
        let mut called = self.called.clone();
        let shots = self.view.read_shots(line, &mut called).map_err(|why| format!("{why}."))?;
        self.view = View::from_shots(self.view.rules(), &shots).map_err(|fault| {
            let (shot, why) = (fault.shot, fault.why);
            format!("{shot} is impossible: {why}.\nType it again, or undo if an earlier result was wrong.")
        })?;
        self.called = called;
        Ok(())
    }
}
