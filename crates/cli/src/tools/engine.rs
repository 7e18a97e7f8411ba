//! `boardgames engine`.

use std::io::{self, Write};

use boardgames_core::Seat;
use boardgames_core::runtime::{AnyAgent, AnyGame, AnyView, GameKind, Rules};
use boardgames_host::Machine;
use boardgames_host::engine::protocol::{Reply, Request, VERSION};
use boardgames_host::lines::Lines;
use boardgames_session::Player;
use boardgames_session::printable::{clean, quoted};
use clap::Args;

use crate::effort_args::EffortArgs;
use crate::failure::{Failure, Result, complain};
use crate::rule_args::RuleArgs;

#[derive(Args)]
#[command(after_help = "\
It reads a request a line. To try it, type:
  position startpos moves 4 4
  go movetime 100
--move-ms and --nodes overrule the limit that `go` names.")]
pub struct Engine {
    game: String,
    /// random, easy, medium, hard, best or a named method
    #[arg(long, default_value = "best")]
    player: Player,
    /// Seeds the player until `newgame` does
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    #[command(flatten)]
    effort: EffortArgs,
    #[command(flatten)]
    rules: RuleArgs,
}

/// Why one request is refused. The engine says so and reads on.
type Refusal = Box<dyn std::error::Error>;
type Answer<T> = std::result::Result<T, Refusal>;

impl Engine {
    pub fn run(self, machine: &Machine) -> Result {
        let kind = *machine.catalogue.get(&self.game)?;
        let mut table =
            self.table(machine, kind, Rules::new(), self.seed).map_err(Failure::usage)?;
        let mut refused = 0;
        for line in Lines::new(io::stdin().lock()).entries() {
            let line = line?;
            let reply = match line.text.parse() {
                Ok(Request::Quit) => break,
                Ok(request) => self.answer(machine, request, &mut table),
                Err(cause) => Err(Refusal::from(cause)),
            };
            let reply = reply.unwrap_or_else(|cause| {
                // A later `go` must not answer for a position that the host has left.
                table.view = None;
                refused += 1;
                complain(format!("line {}: {cause}", line.number));
                Some(Reply::Error(clean(&cause.to_string())))
            });
            if let Some(reply) = reply {
                writeln!(io::stdout(), "{reply}")?;
            }
        }
        match refused {
            0 => Ok(()),
            _ => Err(Failure::Usage(format!("{refused} of the requests were refused"))),
        }
    }

    fn answer(
        &self,
        machine: &Machine,
        request: Request,
        table: &mut Table,
    ) -> Answer<Option<Reply>> {
        let kind = table.start.kind();
        let is_ours = |name: &str| machine.catalogue.get(name).is_ok_and(|game| *game == kind);
        match request {
            Request::Version(VERSION) | Request::Legal(_) | Request::Quit => {}
            Request::Version(_) => Err(format!("this engine speaks version {VERSION} only"))?,
            Request::NewGame { game, .. } if !is_ours(&game) => {
                Err(format!("this engine plays {kind}, not {}", quoted(&game)))?;
            }
            Request::NewGame { seed, rules, .. } => {
                *table = self.table(machine, kind, rules, seed)?
            }
            Request::IsReady => return Ok(Some(Reply::ReadyOk)),
            Request::Position(view) => {
                table.view =
                    Some(kind.view(view).map_err(|cause| format!("that is no view: {cause}"))?);
            }
            Request::Moves(moves) => table.set_moves(&moves)?,
            Request::Go(effort) => {
                let view = table.view.as_ref().ok_or("there is no position: send one first")?;
                let mut budget = self.effort.given().unwrap_or(effort).budget(|| false);
                return Ok(Some(Reply::BestMove(table.agent.choose(view, &mut budget)?)));
            }
            Request::GameOver { .. } => table.view = None,
        }
        Ok(None)
    }

    /// A new game, in which `rules` overrule the flags.
    fn table(&self, machine: &Machine, kind: GameKind, rules: Rules, seed: u64) -> Answer<Table> {
        let start = kind.start(&self.rules.0.clone().into_iter().chain(rules).collect(), seed)?;
        let agent = machine.agent(kind, start.rules(), &self.player, seed)?;
        let mut table = Table { start, agent, view: None };
        table.set_moves("")?;
        Ok(table)
    }
}

/// The game that the engine is playing.
struct Table {
    start: AnyGame,
    agent: Box<dyn AnyAgent>,
    view: Option<AnyView>,
}

impl Table {
    fn set_moves(&mut self, moves: &str) -> Answer<()> {
        let mut game = self.start.clone();
        for (word, number) in game.kind().split_moves(moves).into_iter().zip(1..) {
            game.play(word).map_err(|fault| fault.at(number))?;
        }
        self.view = Some(game.view(game.status().to_move().unwrap_or(Seat::First)));
        Ok(())
    }
}
