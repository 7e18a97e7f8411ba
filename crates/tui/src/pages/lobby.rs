//! A server's lobby: who is there, to challenge or to watch, and the games that wait.

use std::time::{Duration, Instant};

use boardgames_core::games::Direction;
use boardgames_host::club::{Choice, Lobby, Member};
use boardgames_host::{Sitting, Ticket};
use boardgames_session::printable::fit;
use boardgames_session::{Entry, Field, Setup, tr};

use super::list::{Detail, List, Row};
use super::table::{self, Column, Table, UP_DOWN};
use super::{Context, Flow, Input, Page, Reading};
use crate::chrome::{Legend, Sheet, draw_legend};
use crate::games::SIDEWAYS;
use crate::keys::{Command, KeyTable};
use crate::paint::{Area, Canvas, Target, Tone};

const KEYS: KeyTable = &[(Command::Watch, "w"), (Command::Decline, "n"), (Command::DaysBest, "b")];
const COLUMNS: [Column; 2] = [("column-player", 23, 0), ("column-doing", 50, 1)];
/// How often the lobby asks whether anything has changed.
const GLANCE: Duration = Duration::from_millis(400);

fn lobby(context: &Context) -> Result<Lobby<'_>, String> {
    context.profile.lobby()
}

fn sit_down(ticket: &Ticket, context: &Context) -> Result<Box<Sitting>, String> {
    Sitting::join(ticket, &context.profile).map(Box::new)
}

#[derive(Default)]
pub struct LobbyPage {
    choices: Vec<Choice>,
    /// The club's count of changes when the choices were made.
    seen: Option<u64>,
    table: Table,
    outcome: Option<Result<String, String>>,
}

impl LobbyPage {
    /// # Errors
    /// If this is no server.
    pub fn open(context: &Context) -> Result<Box<dyn Page>, String> {
        lobby(context).map(|_| Box::<Self>::default() as _)
    }

    fn act(&mut self, command: Command, context: &Context) -> Result<Flow, String> {
        let lobby = lobby(context)?;
        Ok(match (command, self.choices.get(self.table.selected)) {
            (Command::Back | Command::Cancel, _) => Flow::Back,
            (Command::DaysBest, _) => {
                let title = tr!(context.language(), "lobby-days-best");
                Flow::Open(Reading::open(title, lobby.days_best("# ")))
            }
            (Command::Confirm, Some(choice)) if choice.can_challenge() => {
                let games = lobby.games();
                let (setup, other) = (lobby.setup(choice, games[0]), choice.clone());
                Flow::Open(Box::new(Challenge {
                    other,
                    games,
                    setup,
                    list: List::default(),
                    error: None,
                }))
            }
            (Command::Confirm, Some(choice)) => {
                Flow::Play(sit_down(&lobby.join(choice)?, context)?)
            }
            (Command::Watch, Some(choice)) => Flow::Play(sit_down(&lobby.watch(choice)?, context)?),
            (Command::Decline, Some(choice)) => {
                self.outcome = Some(lobby.decline(choice));
                Flow::Stay
            }
            _ => Flow::Stay,
        })
    }

    fn legend(&self) -> Legend {
        let mut legend: Legend = vec![(&[Command::DaysBest], "key-days-best")];
        let Some(choice) = self.choices.get(self.table.selected) else { return legend };
        let enter = if choice.can_challenge() { "key-challenge" } else { "key-sit-down" };
        let own: [(bool, &'static [Command], _); 4] = [
            (true, UP_DOWN, "key-choose"),
            (true, &[Command::Confirm], enter),
            (choice.can_decline(), &[Command::Decline], "key-decline"),
            (choice.can_watch(), &[Command::Watch], "key-watch"),
        ];
        legend.splice(..0, own.into_iter().filter(|key| key.0).map(|key| (key.1, key.2)));
        legend
    }
}

impl Page for LobbyPage {
    fn draw(&mut self, canvas: &mut Canvas<'_>, context: &Context) {
        let (page, language) = (Table::page(canvas), canvas.language);
        let name = context.profile.club.as_ref().map_or("", Member::name);
        let (title, status) =
            (tr!(language, "menu-lobby"), tr!(language, "lobby-you", name = name));
        Sheet { title, status, ..Sheet::default() }.draw_title(canvas);
        let rows = Area { h: page.h - 3, ..page.below(1) };
        if self.choices.is_empty() {
            canvas.centre(rows, &tr!(language, "lobby-empty"), canvas.ink(Tone::Dim));
        } else {
            let cells =
                |row: usize| vec![self.choices[row].name.clone(), self.choices[row].doing.clone()];
            self.table.draw(canvas, rows, &COLUMNS, self.choices.len(), cells);
        }
        table::draw_outcome(canvas, page, self.outcome.as_ref(), "");
        let pinned: Legend = vec![(&[Command::Back], "key-back")];
        draw_legend(canvas, &context.keymap(&[KEYS]), &self.legend(), &pinned);
    }

    fn input(&mut self, input: Input, context: &mut Context) -> Flow {
        let command = self.table.steer(&input, &context.keymap(&[KEYS]), self.choices.len());
        let Some(command) = command else { return Flow::Stay };
        self.outcome = None;
        self.act(command, context).unwrap_or_else(|reason| {
            self.outcome = Some(Err(reason));
            Flow::Stay
        })
    }

    fn advance(&mut self, context: &mut Context) -> bool {
        let changes = context.profile.club.as_ref().map(Member::changes);
        if std::mem::replace(&mut self.seen, changes) == changes {
            return false;
        }
        let choices = lobby(context).map(Lobby::choices).unwrap_or_default();
        // The mark stays on whom it was on, as others come and go.
        let marked = self.choices.get(self.table.selected);
        let row =
            choices.iter().position(|choice| marked.is_some_and(|marked| marked.is_like(choice)));
        self.table.select(row.unwrap_or(self.table.selected), choices.len());
        self.choices = choices;
        true
    }

    fn wake_at(&self, context: &Context) -> Option<Instant> {
        Some(context.now + GLANCE)
    }
}

#[derive(Clone, Copy)]
enum Line {
    Send,
    Game,
    Field(Field),
}

/// The set-up of a game with another member.
struct Challenge {
    other: Choice,
    games: Vec<Entry>,
    setup: Setup,
    list: List,
    error: Option<String>,
}

impl Challenge {
    fn lines(&self) -> Vec<Line> {
        let is_open = |field: &Field| !matches!(field, Field::Player(_) | Field::Name(_));
        let fields = self.setup.fields().into_iter().filter(is_open).map(Line::Field);
        [Line::Send, Line::Game].into_iter().chain(fields).collect()
    }

    fn row(&self, line: Line) -> Row {
        let (setup, language) = (&self.setup, self.setup.language);
        let (label, detail) = match line {
            Line::Send => (tr!(language, "lobby-send"), Detail::Note(String::new())),
            Line::Game => {
                (tr!(language, "lobby-game"), Detail::Choice(setup.game.about("name", language)))
            }
            Line::Field(field) => {
                (setup.question(field), Detail::Choice(setup.show(field, &setup.answer(field))))
            }
        };
        Row { label, detail }
    }

    fn act(&mut self, input: &Input, context: &Context) -> Result<Flow, String> {
        let (lobby, lines) = (lobby(context)?, self.lines());
        let command = input.command(&context.keymap(&[]));
        let forwards = Command::Go(Direction::Right);
        let command = self.list.steer(input, command, lines.len(), forwards);
        let is_click = matches!(input, Input::Mouse(_, Target::Item(_)));
        match (command, lines[self.list.selected]) {
            (Some(Command::Back | Command::Cancel), _) => return Ok(Flow::Back),
            (Some(Command::Go(way)), Line::Field(field)) => {
                self.setup.cycle(field, way == Direction::Right)
            }
            (Some(Command::Go(way)), Line::Game) => {
                let at = self.games.iter().position(|&game| game == self.setup.game).unwrap_or(0);
                let step = if way == Direction::Right { 1 } else { self.games.len() - 1 };
                let next = lobby.setup(&self.other, self.games[(at + step) % self.games.len()]);
                self.setup = Setup { clock: self.setup.clock, first: self.setup.first, ..next };
            }
            (Some(command), _) if command == Command::Confirm || is_click => {
                let ticket = lobby.challenge(&self.other, self.setup.clone())?;
                return Ok(Flow::PlayInPlace(sit_down(&ticket, context)?));
            }
            _ => {}
        }
        Ok(Flow::Stay)
    }
}

impl Page for Challenge {
    fn draw(&mut self, canvas: &mut Canvas<'_>, context: &Context) {
        const WIDTH: i32 = 64;
        const LABELS: i32 = 28;
        let rows: Vec<_> = self.lines().into_iter().map(|line| self.row(line)).collect();
        let (screen, height) = (canvas.area(), 2 * rows.len() as i32);
        let page = Area { h: screen.h - 1, ..screen }.centred(WIDTH, height + 4);
        let title = tr!(canvas.language, "lobby-challenge-title", name = self.other.name.as_str());
        canvas.centre(page.row(1), &title, canvas.bold(Tone::Accent));
        self.list.draw(canvas, Area { h: height, ..page.below(3) }, &rows, LABELS, 2);
        if let Some(error) = &self.error {
            canvas.centre(page.row(height + 3), &fit(error, WIDTH as usize), canvas.ink(Tone::Bad));
        }
        let legend: Legend = vec![
            (&[Command::Confirm], "key-challenge"),
            (UP_DOWN, "key-choose"),
            (SIDEWAYS, "key-change"),
        ];
        draw_legend(canvas, &context.keymap(&[]), &legend, &vec![(&[Command::Back], "key-back")]);
    }

    fn input(&mut self, input: Input, context: &mut Context) -> Flow {
        if matches!(input, Input::Release(_)) {
            return Flow::Stay;
        }
        let flow = self.act(&input, context);
        self.error = flow.as_ref().err().cloned();
        flow.unwrap_or(Flow::Stay)
    }
}
