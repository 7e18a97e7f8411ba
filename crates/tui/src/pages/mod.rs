//! The pages around the games, and what every page is.

mod context;
mod explore;
mod follow;
mod history;
mod instructions;
mod ladder;
mod launcher;
mod list;
mod lobby;
mod logo;
mod page;
mod practice;
mod reading;
mod replay;
mod saves;
mod scores;
mod set_up;
mod settings;
mod table;
mod tables;

pub use context::Context;
pub use explore::Explore;
pub use follow::FollowPage;
pub use instructions::instructions;
pub use launcher::{Launcher, Menu};
pub use page::{ANIMATION_FRAME, Flow, Input, Page, with_caret};
pub use practice::PracticePage;
pub use reading::Reading;
pub use replay::Replay;
pub use set_up::SetUp;
