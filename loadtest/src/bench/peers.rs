//! The servers that Encan is compared with. Each takes a bid as Encan does, by POST, and relays a state of
//! Encan's size to the watchers of its one sale. None checks or stores anything.

use std::{
    path::{Path, PathBuf},
    process::Command,
};

use anyhow::{Result, ensure};

use crate::{
    contract::ProductId,
    load::{self, Dialect, Plan, Setup, Summary},
    progress::Progress,
    system::child::{ChildServer, Launch, this_program},
    target::Recipe,
};

/// As in `peers/state.json`.
const SALE: ProductId = 1;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Peer {
    Floor,
    Axum,
    BunNewest,
    Bun,
    SocketIo,
}

impl Peer {
    pub const ALL: [Self; 5] = [Self::Floor, Self::Axum, Self::BunNewest, Self::Bun, Self::SocketIo];

    pub fn name(self) -> &'static str {
        match self {
            Self::Floor => "Floor: bare write() loop",
            Self::Axum => "axum, a task for each socket",
            Self::BunNewest => "Bun, newest state only",
            Self::Bun => "Bun",
            Self::SocketIo => "Socket.IO",
        }
    }

    pub fn ensure_installed(self, folder: &Path) -> Result<()> {
        ensure!(
            matches!(self, Self::Floor | Self::Axum) || bun(folder).is_file(),
            "{} is not installed: run `npm ci` in {}, or name that folder with --peers",
            self.name(),
            folder.display()
        );
        Ok(())
    }

    pub fn run(self, folder: &Path, recipe: &Recipe, plan: &Plan, progress: &Progress) -> Result<Summary> {
        let logs = recipe.new_folder()?;
        let (mut server, endpoint) =
            ChildServer::start(self.command(folder, recipe)?, logs.path(), recipe.is_secure)?;
        let dialect = if self == Self::SocketIo { Dialect::SocketIo } else { Dialect::Encan };
        let pid = Some(server.pid());
        let setup =
            Setup { endpoint: &endpoint, dialect, pid, sales: vec![SALE], bidders: &[], opening: None };
        let summary = load::against_relay(plan, &setup, progress);
        server.ensure_running().and(summary)
    }

    fn command(self, folder: &Path, recipe: &Recipe) -> Result<Command> {
        let (program, arguments) = match self {
            Self::Floor => (this_program()?, vec!["floor".into()]),
            Self::Axum => (this_program()?, vec!["axum-peer".into()]),
            Self::BunNewest => (bun(folder), vec![folder.join("bun.js"), "--newest-only".into()]),
            Self::Bun => (bun(folder), vec![folder.join("bun.js")]),
            Self::SocketIo => ("node".into(), vec![folder.join("socket-io.js")]),
        };
        let mut command = Launch::command(&program, recipe.cores.as_ref())?;
        command.args(arguments).env("NODE_ENV", "production");
        Ok(command)
    }
}

fn bun(folder: &Path) -> PathBuf {
    folder.join("node_modules/.bin/bun")
}
