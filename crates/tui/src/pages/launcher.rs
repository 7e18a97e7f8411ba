//! The launcher: the games as a menu, and a prompt.

use boardgames_core::games::Direction;
use boardgames_host::saves::Save;
use boardgames_host::{Sitting, clock};
use boardgames_session::explore::Explorer;
use boardgames_session::history::Filter;
use boardgames_session::launcher::{self, Order};
use boardgames_session::printable::fit;
use boardgames_session::{Language, Puzzle, tr};
use crossterm::event::KeyCode;

use super::history::HistoryPage;
use super::list::{Detail, List, Row};
use super::lobby::LobbyPage;
use super::saves::SavesPage;
use super::scores::ScoresPage;
use super::settings::SettingsPage;
use super::{Context, Explore, Flow, Input, Page, Reading, Replay, SetUp, logo, with_caret};
use crate::chrome::draw_legend;
use crate::keys::{Command, KeyTable, Keymap};
use crate::paint::{Area, Canvas, Tone, width};

/// The rows that the menu has at 80x24.
const ROWS: i32 = 17;
/// Letters are typed here, so none of them deletes.
const DELETE: KeyTable = &[(Command::Delete, "delete")];
const WIDTH: i32 = 76;
const LABELS: i32 = 24;

enum Item {
    Order(Order),
    Save(Box<Save>),
}

/// Which list the launcher shows.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Menu {
    Main,
    Daily,
    Puzzles,
    Explore,
}

pub struct Launcher {
    menu: Menu,
    entries: Vec<Item>,
    list: List,
    typed: String,
    error: Option<String>,
}

impl Launcher {
    pub fn open(menu: Menu) -> Box<dyn Page> {
        Box::new(Self {
            menu,
            entries: Vec::new(),
            list: List::default(),
            typed: String::new(),
            error: None,
        })
    }

    fn obey(&self, order: Order, context: &mut Context) -> Result<Flow, String> {
        let (language, profile) = (context.language(), &mut context.profile);
        let puzzles =
            |game, first| Sitting::start(profile.puzzles(game, first), None, profile).map(Box::new);
        Ok(Flow::Open(match order {
            Order::Play(game) if self.menu == Menu::Explore => {
                return self.obey(Order::Explore(Some(game)), context);
            }
            Order::Play(game) if self.menu != Menu::Daily => {
                SetUp::open(profile.setup(game), None, context)
            }
            Order::Play(game) | Order::Daily(Some(game)) => {
                SetUp::open(profile.daily(game), None, context)
            }
            Order::Daily(None) => Self::open(Menu::Daily),
            Order::Puzzles(None) => Self::open(Menu::Puzzles),
            Order::Puzzles(game) => return puzzles(game, Puzzle::FIRST).map(Flow::Play),
            Order::Endgames(game) => return puzzles(game, Puzzle::ENDGAME).map(Flow::Play),
            Order::Review(game) => Replay::open(profile.last_finished(game)?, true, context),
            Order::Explore(None) => Self::open(Menu::Explore),
            Order::Explore(Some(game)) => {
                Explore::open(Explorer::at_start(game, profile.labels(false))?, context)
            }
            Order::Continue(game) => {
                let saves = profile.saves(game);
                return resume(
                    saves.first().ok_or_else(|| tr!(language, "launcher-no-save"))?,
                    context,
                );
            }
            Order::Saves(game) => SavesPage::open(game, None, None, context),
            Order::History(game) => HistoryPage::open(Filter::of_game(game), context),
            Order::Lobby => LobbyPage::open(context)?,
            Order::Scores => Box::new(ScoresPage::default()),
            Order::Settings => SettingsPage::open(),
            Order::Help => Reading::open(
                tr!(language, "key-help"),
                launcher::help(&profile.machine.catalogue, language),
            ),
            Order::Music => {
                context.profile.toggle_sound();
                return Ok(Flow::Stay);
            }
            Order::Quit => return Ok(Flow::Quit),
        }))
    }

    fn confirm(&mut self, context: &mut Context) -> Result<Flow, String> {
        let typed = std::mem::take(&mut self.typed);
        match &self.entries[self.list.selected] {
            _ if !typed.trim().is_empty() => self.obey(
                Order::read(&typed, &context.profile.machine.catalogue, context.language())?,
                context,
            ),
            Item::Order(order) => self.obey(*order, context),
            Item::Save(save) => resume(save, context),
        }
    }
}

fn resume(save: &Save, context: &Context) -> Result<Flow, String> {
    Sitting::resume(save, None, &context.profile).map(Box::new).map(Flow::PlayInstead)
}

fn row(entry: &Item, language: Language) -> Row {
    let (label, note) = match entry {
        Item::Save(save) => {
            let progress = save.progress(language);
            let title =
                fit(&save.title(language), (WIDTH - LABELS - 2 - width(&progress)) as usize);
            (tr!(language, "menu-continue"), format!("{title}, {progress}"))
        }
        Item::Order(Order::Puzzles(Some(game))) => {
            (game.about("name", language), tr!(language, "puzzle-blurb"))
        }
        Item::Order(Order::Play(game)) => {
            (game.about("name", language), game.about("blurb", language))
        }
        Item::Order(order) => (
            tr!(language, &format!("menu-{}", order.name())),
            tr!(language, &format!("launcher-about-{}", order.name())),
        ),
    };
    Row { label, detail: Detail::Note(note) }
}

impl Page for Launcher {
    fn show(&mut self, context: &mut Context) {
        let catalogue = context.profile.machine.catalogue.clone();
        let games = catalogue.games().map(Order::Play).map(Item::Order);
        match self.menu {
            Menu::Main => {}
            Menu::Daily => return self.entries = games.collect(),
            Menu::Explore => {
                return self.entries =
                    Explorer::games().map(Order::Play).map(Item::Order).collect();
            }
            Menu::Puzzles => {
                return self.entries = Puzzle::FIRST
                    .games(&catalogue)
                    .map(Some)
                    .map(Order::Puzzles)
                    .chain([Order::Endgames(None)])
                    .map(Item::Order)
                    .collect();
            }
        }
        let newest = context.profile.saves(None).into_iter().take(1);
        let saves =
            newest.flat_map(|save| [Item::Save(Box::new(save)), Item::Order(Order::Saves(None))]);
        let more = [
            Order::Daily(None),
            Order::Puzzles(None),
            Order::Explore(None),
            Order::History(None),
            Order::Scores,
            Order::Settings,
        ]
        .map(Item::Order);
        let before = self.entries.len();
        let lobby = context.profile.club.as_ref().map(|_| Item::Order(Order::Lobby));
        self.entries = saves.chain(lobby).chain(games).chain(more).collect();
        // The selection stays on its game as unfinished ones come and go above it.
        if before > 0 {
            self.list.selected = (self.list.selected + self.entries.len()).saturating_sub(before);
        }
    }

    fn draw(&mut self, canvas: &mut Canvas<'_>, context: &Context) {
        let (screen, language) = (canvas.area(), canvas.language);
        let pitch = if screen.h >= 44 { 2 } else { 1 };
        let page =
            Area { h: screen.h - 1, ..screen }.centred(WIDTH, 6 + ROWS * pitch + 2 * (pitch - 1));
        logo::draw(canvas, Area { h: 3, ..page.below(1) });
        if self.menu == Menu::Daily {
            let title = tr!(language, "daily-title", date = clock::today().to_string());
            canvas.centre(page.row(5), &title, canvas.bold(Tone::Accent));
        }
        let rows: Vec<_> = self.entries.iter().map(|entry| row(entry, language)).collect();
        self.list.draw(
            canvas,
            Area { h: ROWS * pitch, ..page.below(3 + pitch) },
            &rows,
            LABELS,
            pitch,
        );

        let prompt = page.row(page.h - 2);
        let start = canvas.put(prompt.x, prompt.y, "> ", canvas.bold(Tone::Accent));
        let end = canvas.put(
            start,
            prompt.y,
            &with_caret(&self.typed, WIDTH - 2),
            canvas.ink(Tone::Text),
        );
        if self.typed.is_empty() {
            canvas.left(
                prompt.after(end + 1 - prompt.x),
                &tr!(language, "launcher-prompt"),
                canvas.ink(Tone::Dim),
            );
        }
        if let Some(error) = &self.error {
            canvas.left(page.row(page.h - 1), error, canvas.bold(Tone::Bad));
        }
        canvas.right(
            screen.row(0).inset(1, 0),
            &context.profile.sound_state(),
            canvas.ink(Tone::Dim),
        );
        const UP_DOWN: &[Command] = &[Command::Go(Direction::Up), Command::Go(Direction::Down)];
        let mut legend = vec![(UP_DOWN, "key-choose"), (&[Command::Confirm], "key-open")];
        if matches!(self.entries[self.list.selected], Item::Save(_)) {
            legend.push((&[Command::Delete], "key-delete"));
        }
        let back = (self.menu != Menu::Main).then_some((&[Command::Cancel][..], "key-back"));
        draw_legend(
            canvas,
            &Keymap::new(&[DELETE], &[], context.language()),
            &legend,
            &back.into_iter().collect(),
        );
    }

    fn input(&mut self, input: Input, context: &mut Context) -> Flow {
        let is_blank = self.typed.is_empty();
        let at_once = is_blank && matches!(input, Input::Key(KeyCode::Char(' ' | '?')));
        if !at_once && input.edit(&mut self.typed) {
            self.error = None;
            return Flow::Stay;
        }
        // Letters are typed here, so the player's own keys do not apply.
        let command = input.command(&Keymap::new(&[DELETE], &[], context.language()));
        let selected = self.list.selected;
        let command = self.list.steer(&input, command, self.entries.len(), Command::Confirm);
        if selected != self.list.selected || matches!(input, Input::Mouse(..)) && command.is_some()
        {
            self.typed.clear();
        }
        let flow = match command {
            Some(Command::Confirm) => self.confirm(context),
            Some(Command::Delete) if is_blank => match self.entries.get(self.list.selected) {
                Some(Item::Save(save)) => {
                    Ok(Flow::Open(SavesPage::open(None, Some(save), None, context)))
                }
                _ => return Flow::Stay,
            },
            Some(Command::Help) => self.obey(Order::Help, context),
            Some(Command::Cancel) if is_blank && self.menu != Menu::Main => Ok(Flow::Back),
            Some(Command::Cancel) => {
                self.typed.clear();
                Ok(Flow::Stay)
            }
            _ => return Flow::Stay,
        };
        self.error = flow.as_ref().err().cloned();
        flow.unwrap_or(Flow::Stay)
    }
}
