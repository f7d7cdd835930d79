//! The parts that features stand on. Each feature keeps those that it uses, and never reaches through
//! another feature for one.

use std::sync::Arc;

use encan_engine::Engine;
use encan_store::{Clock, Database};

use crate::accounts::Accounts;
use crate::catalogue::Catalogue;
use crate::platform::files::Files;

pub struct Services {
    pub database: Database,
    pub clock: Clock,
    pub files: Files,
    pub engine: Arc<Engine>,
    pub accounts: Arc<Accounts>,
    pub catalogue: Arc<Catalogue>,
}
