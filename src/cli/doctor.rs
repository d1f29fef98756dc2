//! `dama doctor`: checks what `serve` needs, without bringing the bot online.

use std::{
    io::{self, Write},
    path::Path,
};

use tokio::runtime::{self, Runtime};

use super::{
    Failure,
    config::Config,
    page_check,
    serve::{self, Tokens},
    store_check::check_store,
};
use crate::{
    discord::{Application, GatewayInfo, Install, Rest},
    engine::tables::Tables,
    jobs::Metrics,
    telegram::{Api, Me},
};

#[derive(clap::Args)]
pub struct DoctorArgs {
    #[command(flatten)]
    serve: serve::ServeArgs,
}

impl DoctorArgs {
    /// A fault in the store does not hide one in a token: all are checked, and all are told.
    pub(super) fn run(self) -> Result<(), Failure> {
        let config = self.serve.config.load()?;
        let source =
            self.serve.config.path().map_or("no file".into(), |path| path.display().to_string());
        show("Configuration", &format!("ok ({source})"))?;
        let store = self.serve.data.folder().and_then(|folder| check_store(&folder));
        show("Store", store.as_deref().unwrap_or("FAILED"))?;
        if let Ok(folder) = self.serve.data.folder() {
            show("Tables", &describe_tables(&folder))?;
        }
        let (tokens, metrics) = (Tokens::from_environment(), Metrics::default());
        let runtime = runtime::Builder::new_current_thread().enable_all().build()?;
        let discord = (tokens.discord(&config, &metrics))
            .and_then(|rest| rest.map_or(Ok(()), |rest| check_discord(&runtime, &rest, &config)));
        if discord.is_err() {
            show("Discord", "FAILED")?;
        }
        let telegram = (tokens.telegram(&config, &metrics))
            .and_then(|api| api.map_or(Ok(()), |api| check_telegram(&runtime, &api, &config)));
        if telegram.is_err() {
            show("Telegram", "FAILED")?;
        }
        let any = tokens.check_any();
        if any.is_err() {
            show("Token", "FAILED")?;
        }
        let page = check_page(&runtime, &config);
        if page.is_err() {
            show("Page", "FAILED")?;
        }
        let results = [store.map(drop), any, discord, telegram, page];
        let mut faults: Vec<_> = results.into_iter().filter_map(Result::err).collect();
        let last = faults.pop();
        faults.iter().try_for_each(|fault| writeln!(io::stderr(), "{fault}"))?;
        last.map_or(Ok(()), Err)
    }
}

fn show(subject: &str, finding: &str) -> io::Result<()> {
    writeln!(io::stdout(), "{:<15}{finding}", format!("{subject}:"))
}

/// The bot plays without endgame tables, so a fault in them is only a warning.
fn describe_tables(folder: &Path) -> String {
    match Tables::load(folder).and_then(|tables| tables.check().map(|()| tables)) {
        Ok(tables) if tables.is_empty() => "none; dama tables build makes them".into(),
        Ok(tables) => format!("ok (up to {} pieces)", tables.most_pieces()),
        Err(fault) => format!("WARNING: {fault}"),
    }
}

/// This fetches no update, so it does not disturb a bot that is running.
fn check_telegram(runtime: &Runtime, api: &Api, config: &Config) -> Result<(), Failure> {
    let (me, has_webhook) =
        runtime.block_on(async { tokio::try_join!(api.me(), api.has_webhook()) })?;
    show("Telegram", &format!("ok (@{})", me.username))?;
    if config.telegram.api_base.is_some() && runtime.block_on(api.is_outdated()) {
        show("Server", "WARNING: older than Bot API 10.3, so groups get no ephemeral answers")?;
    }
    if !config.telegram.flood_limits {
        show("Pacing", "WARNING: flood_limits is off, but Telegram's hold behind any server")?;
    }
    let webhook = "WARNING: one is set, which dama serve will delete";
    show("Webhook", if has_webhook { webhook } else { "ok (none)" })?;
    let groups = match config.telegram.allowed_groups.len() {
        _ if me.can_join_groups == Some(false) => {
            "none; allow them with @BotFather's /setjoingroups".into()
        }
        0 => "any, since allowed_groups is empty".into(),
        listed => format!("only the {listed} in allowed_groups"),
    };
    show("Groups", &groups)?;
    let reads_all =
        "WARNING: off, so the bot is sent all talk in groups; see @BotFather's /setprivacy";
    show("Privacy mode", if me.can_read_all_group_messages { reads_all } else { "ok (on)" })?;
    let inline = match (me.supports_inline_queries, config.telegram.allowed_groups.is_empty()) {
        (true, true) => "ok (on)",
        (true, false) => "ok (on, and only in private chats, since allowed_groups is set)",
        (false, _) => "off; turn it on with @BotFather's /setinline to let people play in any chat",
    };
    show("Inline mode", inline)?;
    if let Ok(Some((_, url))) = config.web.page() {
        show("Mini App", &describe_mini_app(&me, &url))?;
    }
    show("Chat link", &me.link())?;
    Ok(show("Group link", &format!("{}?startgroup=run-help", me.link()))?)
}

/// Telegram tells whether there is a main app, but not at which address.
fn describe_mini_app(me: &Me, url: &str) -> String {
    if !url.starts_with("https:") {
        "WARNING: Telegram opens none without HTTPS, and web.public_url has none".into()
    } else if me.has_main_web_app {
        format!("ok (a main app is set; its address at @BotFather has to be {url})")
    } else {
        format!("WARNING: to open it from groups, set {url} as the main Mini App at @BotFather")
    }
}

fn check_page(runtime: &Runtime, config: &Config) -> Result<(), Failure> {
    let finding = match config.web.page()? {
        None => "none; web.listen and web.public_url set one up".into(),
        Some((address, url)) if !page_check::is_served(address) => format!(
            "WARNING: the bot is not running on {address}, so {url} was not checked; \
             start dama serve and ask again"
        ),
        Some((_, url)) => {
            runtime.block_on(page_check::check_page(&url)).map_err(Failure::Usage)?;
            format!("ok ({url})")
        }
    };
    Ok(show("Page", &finding)?)
}

fn check_discord(runtime: &Runtime, rest: &Rest, config: &Config) -> Result<(), Failure> {
    let (gateway, application) = runtime
        .block_on(async { tokio::try_join!(GatewayInfo::fetch(rest), Application::fetch(rest)) })?;
    show("Token", &format!("ok ({})", application.name))?;
    runtime.block_on(gateway.probe())?;
    let (shards, left) = (gateway.shards(), gateway.connections_left());
    show("Gateway", &format!("ok (shards: {shards}, connections left today: {left})"))?;
    let servers = match (config.discord.allowed_servers.len(), application.bot_public) {
        (0, true) => "any, since the bot is public and allowed_servers is empty".into(),
        (0, false) => "any that you invite it to".into(),
        (listed, _) => format!("only the {listed} in allowed_servers"),
    };
    show("Servers", &servers)?;
    show("Add App", &describe_install(&application.default_install()))?;
    show("User Install", &describe_user_install(&application, config))?;
    show("Policies", &describe_policies(&application))?;
    show("Invite link", &application.invite_link())?;
    check_portal(&application).map_err(|advice| Failure::Usage(advice.into()))
}

fn describe_install(install: &Install) -> String {
    match install {
        Install::NotOffered => "not offered by Discord; use the invite link".into(),
        Install::WithoutBot => "FAILED".into(),
        Install::Lacking(permissions) => {
            format!("WARNING: add {} to the Default Install Settings", permissions.join(", "))
        }
        Install::Complete => "ok".into(),
    }
}

fn describe_user_install(application: &Application, config: &Config) -> String {
    match (application.allows_user_install(), config.discord.allowed_servers.is_empty()) {
        (true, true) => format!("ok ({})", application.install_link()),
        (true, false) => "WARNING: on, but allowed_servers refuses every game outside those \
                          servers; untick it on the portal's Installation page"
            .into(),
        (false, _) => "off; tick it on the portal's Installation page to let people play in their \
                       DMs and on any server"
            .into(),
    }
}

fn describe_policies(application: &Application) -> String {
    let links = [
        ("Privacy Policy URL", &application.privacy_policy_url),
        ("Terms of Service URL", &application.terms_of_service_url),
    ];
    let unset = links.into_iter().filter(|(_, url)| url.as_ref().is_none_or(String::is_empty));
    let unset: Vec<_> = unset.map(|(name, _)| name).collect();
    if unset.is_empty() {
        return "ok".into();
    }
    format!("WARNING: set the {} on the portal's General Information page", unset.join(" and the "))
}

/// Finds the settings in Discord's developer portal that silently keep a bot from working.
fn check_portal(application: &Application) -> Result<(), &'static str> {
    if application.interactions_endpoint_url.as_ref().is_some_and(|url| !url.is_empty()) {
        Err(
            "Clear the Interactions Endpoint URL in the developer portal, or no command will reach the bot.",
        )
    } else if application.bot_require_code_grant {
        Err(
            "Turn off Requires OAuth2 Code Grant on the portal's Bot page, or the invite link will fail.",
        )
    } else if matches!(application.default_install(), Install::WithoutBot) {
        Err(
            "Add the bot scope to the Default Install Settings on the portal's Installation page, or Add App installs a bot that cannot post.",
        )
    } else {
        Ok(())
    }
}
