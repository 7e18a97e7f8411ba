//! `boardgames engine`.

use std::io::{self, Write};

use boardgames_core::{Agent, GameId, Listed, Referee, Seat, with_game};
use boardgames_host::effort::Effort;
use boardgames_host::engine::protocol::{Reply, Request, VERSION};
use boardgames_host::lines::Lines;
use boardgames_host::players::{self, Player};
use boardgames_host::printable::{clean, quoted};
use boardgames_host::rules::{self, Rules};
use clap::Args;

use crate::command::game_names;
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
    #[arg(help = game_names())]
    game: GameId,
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

impl Engine {
    pub fn run(self) -> Result {
        with_game!(self.game, G => self.serve::<G>())
    }

    fn serve<G: Listed>(&self) -> Result {
        let mut table =
            Table::<G>::new(&self.player, &self.rules.0, self.seed).map_err(Failure::usage)?;
        let mut refused = 0;
        for line in Lines::new(io::stdin().lock()).entries() {
            let line = line?;
            let reply = match line.text.parse() {
                Ok(Request::Quit) => break,
                Ok(request) => self.answer(request, &mut table),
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

    fn answer<G: Listed>(
        &self,
        request: Request,
        table: &mut Table<G>,
    ) -> std::result::Result<Option<Reply>, Refusal> {
        match request {
            Request::Version(VERSION) | Request::Legal(_) | Request::Quit => {}
            Request::Version(_) => Err(format!("this engine speaks version {VERSION} only"))?,
            Request::NewGame { game, .. } if game.parse() != Ok(self.game) => {
                Err(format!("this engine plays {}, not {}", self.game, quoted(&game)))?;
            }
            Request::NewGame { seed, rules, .. } => {
                let rules = self.rules.0.clone().into_iter().chain(rules).collect();
                *table = Table::new(&self.player, &rules, seed)?;
            }
            Request::IsReady => return Ok(Some(Reply::ReadyOk)),
            Request::Position(view) => {
                let view = serde_json::from_value(view);
                table.view = Some(view.map_err(|cause| format!("that is no view: {cause}"))?);
            }
            Request::Moves(moves) => table.set_moves(&moves)?,
            Request::Go(effort) => {
                return table.go(self.effort.given().unwrap_or(effort)).map(Some);
            }
            Request::GameOver { .. } => table.view = None,
        }
        Ok(None)
    }
}

/// The game that the engine is playing.
struct Table<G: Listed> {
    start: Referee<G>,
    agent: Box<dyn Agent<G>>,
    view: Option<G::View>,
}

impl<G: Listed> Table<G> {
    fn new(player: &Player, rules: &Rules, seed: u64) -> std::result::Result<Self, Refusal> {
        let start = Referee::new(rules::config::<G>(rules)?, seed)?;
        let agent = players::seat(player, start.config(), seed)?;
        let mut table = Self { start, agent, view: None };
        table.set_moves("")?;
        Ok(table)
    }

    fn set_moves(&mut self, moves: &str) -> std::result::Result<(), Refusal> {
        let mut referee = self.start.clone();
        G::split_moves(moves).into_iter().try_for_each(|word| referee.play_notation(word))?;
        self.view = Some(referee.game().view(referee.status().to_move().unwrap_or(Seat::First)));
        Ok(())
    }

    fn go(&mut self, effort: Effort) -> std::result::Result<Reply, Refusal> {
        let view = self.view.as_ref().ok_or("there is no position: send one first")?;
        let action = self.agent.choose(view, &mut effort.budget(|| false))?;
        Ok(Reply::BestMove(action.to_string()))
    }
}
