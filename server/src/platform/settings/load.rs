//! Layers the defaults, a file and the environment, and names any key that is not a setting.

use std::path::Path;

use anyhow::{Context, bail, ensure};
use config::{Config, File, FileFormat, Map, Source, Value};
use url::Url;

use super::Settings;
use crate::platform::language::Language;

const DEFAULTS: &str = include_str!("../../../../config/default.toml");
const DEMO_DEFAULTS: &str =
    "storage.dir = './data-demo'\nmail.alert_period_seconds = 60\npaybox.simulator = true";
/// Of a server that gets its own certificate, which the authority and the public reach at the usual ports.
const PUBLIC_DEFAULTS: &str = "server.listen = '[::]:443'\ntls.redirect_listen = '[::]:80'";
const PREFIX: &str = "ENCAN_";

#[derive(Default)]
pub struct Sources<'a> {
    pub file: Option<&'a Path>,
    pub environment: Vec<(String, String)>,
    pub demo: bool,
}

impl Settings {
    pub fn load(sources: Sources<'_>) -> anyhow::Result<Self> {
        let mut settings = Self::read(&sources, "")?;
        if !settings.tls.domains.is_empty() {
            settings = Self::read(&sources, PUBLIC_DEFAULTS)?;
        }
        settings.check()?;
        Ok(settings)
    }

    fn read(sources: &Sources<'_>, other_defaults: &str) -> anyhow::Result<Self> {
        let defaults = File::from_str(DEFAULTS, FileFormat::Toml);
        let known = flatten(&defaults)?;
        let mut layers = Config::builder()
            .add_source(defaults)
            .add_source(File::from_str(other_defaults, FileFormat::Toml));
        if sources.demo {
            layers = layers.add_source(File::from_str(DEMO_DEFAULTS, FileFormat::Toml));
        }

        if let Some(path) = sources.file {
            let context = || format!("cannot read the settings in {}", path.display());
            let text = std::fs::read_to_string(path).with_context(context)?;
            let file = File::from_str(text.trim_start_matches('\u{feff}'), FileFormat::Toml);
            if let Some(key) =
                flatten(&file).with_context(context)?.keys().find(|key| !known.contains_key(*key))
            {
                bail!("unknown setting {key} in {}", path.display());
            }
            layers = layers.add_source(file);
        }

        for (variable, value) in &sources.environment {
            let Some(name) = variable.strip_prefix(PREFIX).map(str::to_lowercase) else { continue };
            let key = name.replace("__", ".");
            match known.get(&key) {
                Some(default) if default.clone().into_array().is_ok() => {
                    let list = File::from_str(&format!("{key} = {value}"), FileFormat::Toml);
                    ensure!(list.collect().is_ok(), r#"{variable} must be a list, such as ["a", "b"]"#);
                    layers = layers.add_source(list);
                }
                Some(_) => layers = layers.set_override(key, value.as_str())?,
                None if key.contains('.') => bail!("unknown setting {key}, from {variable}"),
                None if known.keys().any(|key| key.replace('.', "_") == name) => {
                    bail!("unknown setting {variable}: put two underscores between the section and the key")
                }
                // Other tools share the prefix, as in ENCAN_SKIP_SITE.
                None => {}
            }
        }

        layers.build().and_then(Config::try_deserialize).context("invalid setting")
    }

    fn check(&self) -> anyhow::Result<()> {
        let site = &self.site;
        for (key, url) in [
            ("server.public_url", &self.server.public_url),
            ("site.cdn_url", &site.cdn_url),
            ("site.back_office_url", &site.back_office_url),
            ("site.static_app_url", &site.static_app_url),
            ("site.help_url", &site.help_url),
            ("site.real_estate_help_url", &site.real_estate_help_url),
        ] {
            let is_web = Url::parse(url).is_ok_and(|url| matches!(url.scheme(), "http" | "https"));
            ensure!(url.is_empty() || is_web, "the setting {key} must be an http:// or https:// address");
        }
        self.tls.check(&self.server.public_url)?;
        ensure!(
            !self.server.proxy_protocol || !self.server.trusted_proxies.is_empty(),
            "the setting server.proxy_protocol needs server.trusted_proxies"
        );
        if let Some(unknown) = site.languages.iter().find(|culture| Language::of_culture(culture).is_none()) {
            bail!(
                "the setting site.languages names {unknown}; the languages are fr, en, de, pl, es, pt and it"
            );
        }
        ensure!(!site.terms_version.is_empty(), "the setting site.terms_version cannot be empty");
        ensure!(self.outage.gap_seconds >= 2, "the setting outage.gap_seconds must be 2 or more");
        ensure!(self.push.niceness <= 19, "the setting push.niceness must be from 0 to 19");
        ensure!(
            self.push.silence_seconds > self.push.ping_seconds,
            "the setting push.silence_seconds must be above push.ping_seconds"
        );
        if !self.cluster.nats_url.is_empty() {
            ensure!(
                self.storage.database_url.starts_with("postgres"),
                "the setting cluster.nats_url needs PostgreSQL in storage.database_url"
            );
            ensure!(
                !self.auth.secret.is_empty(),
                "the setting cluster.nats_url needs auth.secret, the same on every node"
            );
        }
        let name = &self.cluster.name;
        ensure!(
            !name.is_empty() && name.chars().all(|c| c.is_ascii_alphanumeric() || "-_".contains(c)),
            "the setting cluster.name has only letters, digits, dashes and underscores"
        );
        Ok(())
    }
}

/// A source's values by `section.key`.
fn flatten(source: &dyn Source) -> anyhow::Result<Map<String, Value>> {
    let mut values = Map::new();
    for (section, content) in source.collect()? {
        match content.clone().into_table() {
            Ok(table) => {
                values.extend(table.into_iter().map(|(key, value)| (format!("{section}.{key}"), value)))
            }
            Err(_) => values.extend([(section, content)]),
        }
    }
    Ok(values)
}
