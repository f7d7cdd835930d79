//! Builds the site into `web/dist`, from where the server embeds it.

use std::path::Path;
use std::process::{Command, exit};
use std::{env, fs, io};

const SKIP: &str = "ENCAN_SKIP_SITE";
const INPUTS: [&str; 7] =
    ["src", "public", "plugins", "index.html", "package-lock.json", "vite.config.ts", "tsconfig.json"];

fn main() {
    println!("cargo::rerun-if-env-changed={SKIP}");

    if env::var_os(SKIP).is_some_and(|value| !value.is_empty() && value != "0") {
        return;
    }
    let web = Path::new("../web");
    // Cargo would take a missing path for one that changes at every build.
    for input in INPUTS.iter().map(|input| web.join(input)).filter(|input| input.exists()) {
        println!("cargo::rerun-if-changed={}", input.display());
    }
    if let Err(cause) = build_site(web) {
        eprintln!("Cannot build the site: {cause}\nTo build the server without it, set {SKIP}=1.");
        exit(1);
    }
}

fn build_site(web: &Path) -> Result<(), String> {
    let modified = |file: &str| fs::metadata(web.join(file)).and_then(|metadata| metadata.modified()).ok();
    if modified("node_modules/.package-lock.json") < modified("package-lock.json") {
        npm(web, &["ci", "--include=dev"])?;
    }
    npm(web, &["run", "build"])
}

fn npm(web: &Path, arguments: &[&str]) -> Result<(), String> {
    let program = if cfg!(windows) { "npm.cmd" } else { "npm" };
    match Command::new(program).args(arguments).current_dir(web).stdout(io::stderr()).status() {
        Ok(status) if status.success() => Ok(()),
        Ok(status) => Err(format!("`npm {}` failed ({status}).", arguments.join(" "))),
        Err(error) if error.kind() == io::ErrorKind::NotFound => {
            Err("npm is not on the PATH. Install Node.js 20.19 or later.".to_owned())
        }
        Err(error) => Err(format!("npm did not start: {error}.")),
    }
}
