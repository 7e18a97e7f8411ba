//! The launcher: what is waiting for the player, the games, a row of tools, and a prompt. The lists
//! that it leads to are the same page with other rows.

use boardgames_core::games::{Direction, twenty48};
use boardgames_host::saves::Save;
use boardgames_host::{Sitting, clock};
use boardgames_session::daily::Daily;
use boardgames_session::explore::Explorer;
use boardgames_session::history::Filter;
use boardgames_session::launcher::{self, Order};
use boardgames_session::menus::{Menus, Offer};
use boardgames_session::practice::{Course, Topic};
use boardgames_session::printable::fit;
use boardgames_session::{Entry, Language, tr};
use crossterm::event::KeyCode;

use super::history::HistoryPage;
use super::list::{Detail, List, Row};
use super::lobby::LobbyPage;
use super::saves::SavesPage;
use super::scores::ScoresPage;
use super::settings::SettingsPage;
use super::tables::TablesPage;
use super::{
    Context, Explore, Flow, FollowPage, Input, Page, PracticePage, Reading, Replay, SetUp, logo,
    with_caret,
};
use crate::chrome::{Legend, draw_legend};
use crate::keys::{Command, KeyTable, Keymap};
use crate::paint::{Area, Canvas, Target, Tone, width};

/// Letters are typed here, so none of them is a key.
const KEYS: KeyTable = &[(Command::Delete, "delete"), (Command::Share, "tab")];
const WIDTH: i32 = 76;
const LABELS: i32 = 24;
/// The daily puzzles have longer names.
const DAILY_LABELS: i32 = 29;
/// The rows between the logo and the prompt at 80x24.
const ROWS: i32 = 17;

enum Item {
    Offer(Offer),
    Save(Box<Save>),
    /// The name of the rows below it, or a blank row. It cannot be chosen.
    Heading(String),
}

/// Which list the launcher shows.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Menu {
    Main,
    Daily,
    Puzzles,
    Themes(Option<Entry>),
    Lessons(Option<Entry>),
    Explore,
}

pub struct Launcher {
    menu: Menu,
    /// The rows, and after them the tools.
    entries: Vec<Item>,
    /// How many of the entries are rows.
    rows: usize,
    /// In the daily list, each row's text to share.
    shares: Vec<Option<String>>,
    list: List,
    typed: String,
    /// The answer to the last key.
    answer: Option<(String, Tone)>,
}

impl Item {
    fn of(order: Order, language: Language) -> Self {
        Self::Offer(Offer::of(order, language))
    }

    fn order(&self) -> Option<Order> {
        match self {
            Self::Offer(offer) => Some(offer.order),
            Self::Save(_) => Some(Order::Continue(None)),
            Self::Heading(_) => None,
        }
    }

    fn row(&self, labels: i32, language: Language) -> Row {
        let (label, detail) = match self {
            Self::Heading(name) => (name.clone(), Detail::Heading),
            Self::Save(save) => {
                let progress = save.progress(language);
                let title =
                    fit(&save.title(language), (WIDTH - labels - 2 - width(&progress)) as usize);
                (tr!(language, "menu-continue"), Detail::Note(format!("{title}, {progress}")))
            }
            Self::Offer(Offer { label, note, is_done, .. }) => {
                let note = fit(note, (WIDTH - labels) as usize);
                let is_done = *is_done == Some(true);
                (label.clone(), if is_done { Detail::Done(note) } else { Detail::Note(note) })
            }
        };
        Row { label, detail }
    }
}

impl Launcher {
    pub fn open(menu: Menu) -> Box<dyn Page> {
        let (entries, rows, shares, list, typed, answer) = Default::default();
        Box::new(Self { menu, entries, rows, shares, list, typed, answer })
    }

    fn obey(&mut self, order: Order, context: &mut Context) -> Result<Flow, String> {
        let (language, profile) = (context.language(), &mut context.profile);
        let of = |game, topic| Order::Practise(Course::Of(game, topic));
        Ok(Flow::Open(match (order, self.menu) {
            (Order::Play(game), Menu::Explore) => {
                return self.obey(Order::Explore(Some(game)), context);
            }
            (Order::Play(game), Menu::Daily) => {
                return self.obey(Order::Daily(Some(game)), context);
            }
            (Order::Play(game), Menu::Puzzles) | (Order::Puzzles(Some(game)), _) => {
                return self.obey(of(game, Topic::Rated), context);
            }
            (Order::Play(game), _) => SetUp::open(profile.setup(game), None, context),
            (Order::Daily(Some(game)), _) if Daily::has_seed(game) => {
                match profile.first_try(game) {
                    Some(save) => {
                        return Sitting::resume(&save, None, profile).map(Box::new).map(Flow::Play);
                    }
                    None => SetUp::open(profile.daily(game), None, context),
                }
            }
            (Order::Daily(Some(game)) | Order::DailyPuzzle(game), _) => {
                return self.obey(of(game, Topic::Daily(clock::today())), context);
            }
            (Order::Daily(None), _) => Self::open(Menu::Daily),
            (Order::Share, _) => return self.share(profile.menus().shares(), context),
            (Order::Puzzles(None), _) => Self::open(Menu::Puzzles),
            (Order::Practise(course), _) => PracticePage::open(course, context)?,
            (Order::Themes(game), _) => Self::open(Menu::Themes(game)),
            (Order::Lessons(game), _) => Self::open(Menu::Lessons(game)),
            (Order::Endgames(game), _) => {
                return Sitting::start(profile.endgames(game), None, profile)
                    .map(Box::new)
                    .map(Flow::Play);
            }
            (Order::Review(game), _) => Replay::open(profile.last_finished(game)?, true, context),
            (Order::Advise, _) => FollowPage::open(twenty48::Board::EMPTY, context),
            (Order::Explore(None), _) => Self::open(Menu::Explore),
            (Order::Explore(Some(game)), _) => {
                Explore::open(Explorer::at_start(game, profile.labels(false))?, context)
            }
            (Order::Continue(game), _) => {
                let saves = profile.saves(game);
                let save = saves.first().ok_or_else(|| tr!(language, "launcher-no-save"))?;
                return resume(save, context);
            }
            (Order::Saves(game), _) => SavesPage::open(game, None, None, context),
            (Order::History(game), _) => HistoryPage::open(Filter::of_game(game), context),
            (Order::Lobby, _) => LobbyPage::open(context)?,
            (Order::Tables(request), _) => TablesPage::open(request, context)?,
            (Order::Scores, _) => Box::new(ScoresPage::default()),
            (Order::Settings, _) => SettingsPage::open(),
            (Order::Help, _) => Reading::open(
                tr!(language, "key-help"),
                launcher::help(&profile.machine.catalogue, language),
            ),
            (Order::Music, _) => {
                context.profile.toggle_sound();
                return Ok(Flow::Stay);
            }
            (Order::Quit, _) => return Ok(Flow::Quit),
        }))
    }

    /// The full screen captures the mouse, so the texts are left in the shell to be copied.
    fn share(&mut self, texts: Vec<String>, context: &mut Context) -> Result<Flow, String> {
        if texts.is_empty() {
            return Err(tr!(context.language(), "daily-share-none"));
        }
        context.for_the_shell.retain(|other| !texts.contains(other));
        context.for_the_shell.extend(texts);
        self.answer = Some((tr!(context.language(), "daily-share-kept"), Tone::Good));
        Ok(Flow::Stay)
    }

    fn confirm(&mut self, context: &mut Context) -> Result<Flow, String> {
        let typed = std::mem::take(&mut self.typed);
        match &self.entries[self.list.selected] {
            _ if !typed.trim().is_empty() => {
                let order =
                    Order::read(&typed, &context.profile.machine.catalogue, context.language());
                self.obey(order?, context)
            }
            Item::Offer(offer) => self.obey(offer.order, context),
            Item::Save(save) => resume(save, context),
            Item::Heading(_) => Ok(Flow::Stay),
        }
    }

    /// What matters now, which stands above the games.
    fn lead(menus: &Menus, context: &mut Context) -> Vec<Item> {
        let newest = context.profile.saves(None).into_iter().take(1);
        let lobby = context.profile.club.as_ref().map(|_| Offer::of(Order::Lobby, menus.language));
        let offers = lobby.into_iter().chain(menus.lead()).map(Item::Offer);
        newest.map(|save| Item::Save(Box::new(save))).chain(offers).collect()
    }

    /// Makes the entries, and returns the order to select when the page is first shown.
    fn fill(&mut self, context: &mut Context) -> Option<Order> {
        let (menus, language) = (context.profile.menus(), context.language());
        let plain = |order| Item::of(order, language);
        let listed = |offers: Vec<Offer>| offers.into_iter().map(Item::Offer);
        let by_game = |games: Vec<(String, _)>| {
            let rows = |(name, offers)| [Item::Heading(name)].into_iter().chain(listed(offers));
            games.into_iter().flat_map(rows).collect()
        };
        let games = menus.catalogue.games().map(Order::Play);
        self.entries = match self.menu {
            Menu::Main => {
                let games =
                    [Item::Heading(String::new())].into_iter().chain(games.clone().map(plain));
                Self::lead(&menus, context).into_iter().chain(games).collect()
            }
            Menu::Daily => {
                self.shares = menus.daily_reports().iter().map(|(_, it)| it.share()).collect();
                listed(menus.dailies()).collect()
            }
            Menu::Puzzles => listed(menus.puzzles()).collect(),
            Menu::Themes(game) => by_game(menus.themes(game)),
            Menu::Lessons(game) => by_game(menus.lessons(game)),
            Menu::Explore => {
                Explorer::games().map(Order::Play).chain([Order::Advise]).map(plain).collect()
            }
        };
        self.rows = self.entries.len();
        if self.menu != Menu::Main {
            let is_open = |it: &&Item| matches!(it, Item::Offer(it) if it.is_done != Some(true));
            return self.entries.iter().find(is_open)?.order();
        }
        let has_save = matches!(self.entries[0], Item::Save(_));
        let tools = [Order::Lessons(None), Order::Explore(None), Order::History(None)];
        let tools = tools.into_iter().chain(has_save.then_some(Order::Saves(None)));
        self.entries.extend(tools.chain([Order::Scores, Order::Settings]).map(plain));
        let waiting = [
            (has_save, Order::Continue(None)),
            (menus.is_streak_at_stake(), Order::Daily(None)),
            (menus.due() > 0, Order::Puzzles(None)),
        ];
        waiting.into_iter().filter(|it| it.0).map(|it| it.1).chain(games).next()
    }

    /// Moves the selection off a heading, the way that it was going.
    fn skip_headings(&mut self, way: Direction) {
        let count = self.entries.len();
        while let Item::Heading(_) = self.entries[self.list.selected] {
            let step = if way == Direction::Up { count - 1 } else { 1 };
            self.list.selected = (self.list.selected + step) % count;
        }
    }

    fn shared(&self) -> Option<&String> {
        self.shares.get(self.list.selected)?.as_ref()
    }

    /// The tools side by side, and below them what the selected one is for.
    fn draw_tools(&self, canvas: &mut Canvas<'_>, area: Area) {
        let tools = self.entries.iter().enumerate().skip(self.rows);
        let tools: Vec<_> = tools
            .filter_map(
                |(index, item)| if let Item::Offer(it) = item { Some((index, it)) } else { None },
            )
            .collect();
        let needed: i32 = tools.iter().map(|(_, it)| width(&it.label) + 4).sum();
        let (mut rest, gap) = (area.row(0), i32::from(needed <= area.w + 1));
        for (index, Offer { label, note, .. }) in tools {
            let (button, selected) =
                (Area { w: width(label) + 3, ..rest }, index == self.list.selected);
            canvas.target(button, Target::Item(index));
            if selected {
                canvas.fill(button, Tone::Focus);
                canvas.put(button.x, button.y, "►", canvas.bold(Tone::Accent));
                canvas.left(area.row(1).after(2), note, canvas.ink(Tone::Dim));
            }
            let style = if selected { canvas.bold(Tone::Text) } else { canvas.ink(Tone::Text) };
            canvas.left(button.after(2), label, style);
            rest = rest.after(button.w + gap);
        }
    }

    fn draw_prompt(&self, canvas: &mut Canvas<'_>, area: Area) {
        let prompt = area.row(0);
        let start = canvas.put(prompt.x, prompt.y, "> ", canvas.bold(Tone::Accent));
        let typed = with_caret(&self.typed, WIDTH - 2);
        let end = canvas.put(start, prompt.y, &typed, canvas.ink(Tone::Text));
        if self.typed.is_empty() {
            let hint = tr!(canvas.language, "launcher-prompt");
            canvas.left(prompt.after(end + 1 - prompt.x), &hint, canvas.ink(Tone::Dim));
        }
        if let Some((text, tone)) = &self.answer {
            canvas.left(area.row(1), &fit(text, WIDTH as usize), canvas.bold(*tone));
        }
    }

    fn legend(&self) -> Legend {
        const UP_DOWN: &[Command] = &[Command::Go(Direction::Up), Command::Go(Direction::Down)];
        let mut legend = vec![(UP_DOWN, "key-choose"), (&[Command::Confirm], "key-open")];
        if matches!(self.entries[self.list.selected], Item::Save(_)) {
            legend.push((&[Command::Delete], "key-delete"));
        }
        legend.extend(self.shared().map(|_| (&[Command::Share][..], "key-share-result")));
        legend
    }
}

fn resume(save: &Save, context: &Context) -> Result<Flow, String> {
    Sitting::resume(save, None, &context.profile).map(Box::new).map(Flow::PlayInstead)
}

impl Page for Launcher {
    /// The selection stays on its entry as others come and go.
    fn show(&mut self, context: &mut Context) {
        let selected = self.entries.get(self.list.selected).and_then(Item::order);
        let suggested = self.fill(context);
        let place = |order| self.entries.iter().position(|item| item.order() == Some(order));
        self.list.selected = selected.and_then(place).or(suggested.and_then(place)).unwrap_or(0);
        self.skip_headings(Direction::Down);
    }

    fn draw(&mut self, canvas: &mut Canvas<'_>, context: &Context) {
        let (screen, language) = (canvas.area(), canvas.language);
        let pitch = if screen.h >= 44 { 2 } else { 1 };
        let page =
            Area { h: screen.h - 1, ..screen }.centred(WIDTH, 6 + ROWS * pitch + 2 * (pitch - 1));
        logo::draw(canvas, Area { h: 3, ..page.below(1) });
        let body = Area { h: ROWS * pitch, ..page.below(3 + pitch) };
        let rows_of =
            |first: i32, count: i32| Area { h: count * pitch, ..body.below(first * pitch) };
        let title = match self.menu {
            Menu::Main | Menu::Themes(_) | Menu::Lessons(_) => None,
            Menu::Daily => Some(tr!(language, "daily-title", date = clock::today().to_string())),
            Menu::Puzzles => Some(tr!(language, "menu-puzzles")),
            Menu::Explore => Some(tr!(language, "menu-explore")),
        };
        let (area, labels) = match self.menu {
            Menu::Main => {
                self.draw_tools(canvas, rows_of(ROWS - 2, 2));
                (rows_of(0, ROWS - 3), LABELS)
            }
            Menu::Daily => {
                let counts = tr!(language, "daily-counts");
                let text = self.shared().unwrap_or(&counts);
                canvas.paragraph(
                    rows_of(ROWS - 5, 5).below(1).after(2),
                    text,
                    canvas.ink(Tone::Dim),
                );
                (rows_of(2, ROWS - 7), DAILY_LABELS)
            }
            Menu::Puzzles | Menu::Explore => (rows_of(2, ROWS - 7), LABELS),
            Menu::Themes(_) | Menu::Lessons(_) => (body, LABELS),
        };
        canvas.centre(rows_of(1, 1).row(0), &title.unwrap_or_default(), canvas.bold(Tone::Accent));
        let rows: Vec<_> =
            self.entries[..self.rows].iter().map(|it| it.row(labels, language)).collect();
        self.list.draw_among_others(canvas, area, &rows, labels, pitch);
        self.draw_prompt(canvas, page.below(page.h - 2));
        let sound = context.profile.sound_state();
        canvas.right(screen.row(0).inset(1, 0), &sound, canvas.ink(Tone::Dim));
        let back = (self.menu != Menu::Main).then_some((&[Command::Cancel][..], "key-back"));
        let set = Some(context.profile.settings.key_set).filter(|_| self.typed.is_empty());
        let keymap = Keymap::new(&[KEYS], set.unwrap_or_default(), &[], language);
        draw_legend(canvas, &keymap, &self.legend(), &back.into_iter().collect());
    }

    fn input(&mut self, input: Input, context: &mut Context) -> Flow {
        let is_blank = self.typed.is_empty();
        let at_once = is_blank && matches!(input, Input::Key(KeyCode::Char(' ' | '?')));
        let step = input.vi_step(context).filter(|_| is_blank);
        if !at_once && step.is_none() && input.edit(&mut self.typed) {
            self.answer = None;
            return Flow::Stay;
        }
        // Letters are typed here, so the player's own keys do not apply.
        let selected = self.list.selected;
        let asked = match step.or(input.command(&Keymap::for_typing(&[KEYS], context.language()))) {
            Some(Command::Go(Direction::Left)) if selected > self.rows => {
                Some(Command::Go(Direction::Up))
            }
            Some(Command::Go(Direction::Right))
                if (self.rows..self.entries.len() - 1).contains(&selected) =>
            {
                Some(Command::Go(Direction::Down))
            }
            command => command,
        };
        let command = self.list.steer(&input, asked, self.entries.len(), Command::Confirm);
        if let Some(Command::Go(way)) = asked {
            self.skip_headings(way);
        }
        if selected != self.list.selected
            || matches!(input, Input::Mouse(_, Target::Item(_))) && command.is_some()
        {
            self.typed.clear();
        }
        self.answer.take_if(|_| asked.is_some() || command.is_some());
        let flow = match (command, &self.entries[self.list.selected]) {
            (Some(Command::Confirm), _) => self.confirm(context),
            (Some(Command::Delete), Item::Save(save)) if is_blank => {
                Ok(Flow::Open(SavesPage::open(None, Some(save), None, context)))
            }
            // Among the common keys, Tab is autoplay's.
            (Some(Command::Share | Command::Autoplay), _) if self.menu == Menu::Daily => {
                self.share(Vec::from_iter(self.shared().cloned()), context)
            }
            (Some(Command::Help), _) => self.obey(Order::Help, context),
            (Some(Command::Cancel), _) if is_blank && self.menu != Menu::Main => Ok(Flow::Back),
            (Some(Command::Cancel), _) => {
                self.typed.clear();
                Ok(Flow::Stay)
            }
            _ => Ok(Flow::Stay),
        };
        flow.unwrap_or_else(|reason| {
            self.answer = Some((reason, Tone::Bad));
            Flow::Stay
        })
    }
}
