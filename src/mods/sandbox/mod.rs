//! Runs a stranger's Lua within limits, and with the same result on every machine.
//!
//! A `Sandbox` (`instance`) is one Lua state. `build` makes its globals from the Lua in `lua/` and
//! from `native_functions`, which share a `state`. `c/` holds the changes to Lua itself. `modules`
//! is `require`. A `budget` counts instructions, and the `watchdog` keeps the time from another
//! thread. When Lua fails, `source_map` finds the line and `explain` words the cause.

mod budget;
mod build;
mod explain;
pub mod hook_context;
mod instance;
mod modules;
mod native_functions;
mod source_map;
mod state;
mod undefined_globals;
mod watchdog;

pub use budget::{LuaBudget, LuaLimits};
pub use explain::plain_message;
pub use instance::{NativeAccess, Sandbox};
pub use modules::{LoadedModules, RequiredFile};
pub use native_functions::mute_this_thread;
pub use source_map::{SourceLocation, SourceMap};
pub use state::SharedFindings;
pub use watchdog::{WatchError, Watchdog};
