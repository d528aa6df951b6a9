//! The slash commands and typed words, as Discord and the terminal both offer them.

mod catalogue;
pub mod message;
mod usage;

pub use catalogue::{CATALOGUE, USER_MENU, from_user_menu, named};
pub use usage::{Arguments, Kind, Parameter, Usage, Value};
