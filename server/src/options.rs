//! What the machine's administrator sets. What the business sets is in the admin pages.

use std::net::{IpAddr, SocketAddr};
use std::path::PathBuf;
use std::sync::Arc;

use anyhow::{Context, Result, bail, ensure};
use banks::{Bank, Iyzico, IyzicoKeys, Stripe, StripeKeys};
use clap::{Args, ValueEnum};
use ipnet::IpNet;
use service::mail::Post;
use service::status::polling::Poller;
use url::Url;

#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
pub enum Switch {
    On,
    Off,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
pub enum Provider {
    Iyzico,
    Stripe,
}

#[derive(Clone, Args)]
#[command(next_help_heading = "Settings")]
pub struct Options {
    /// An existing Postgres. Unset: a private one in the data folder
    #[arg(long, global = true, env = "DATABASE_URL", hide_env_values = true)]
    pub database_url: Option<String>,

    /// Where the private Postgres keeps its files
    #[arg(long, global = true, env = "DAYBREAK_DATA_DIR", default_value = "daybreak-data")]
    pub data_dir: PathBuf,

    /// The address and port to listen on
    #[arg(long, global = true, env = "DAYBREAK_LISTEN", default_value = "127.0.0.1:3000", value_parser = socket_address)]
    pub listen: SocketAddr,

    /// The address that guests see [default: the listening address]
    #[arg(long, global = true, env = "DAYBREAK_PUBLIC_URL", value_parser = origin)]
    pub public_url: Option<Url>,

    /// Proxies whose X-Forwarded-For is believed: addresses or networks, comma-separated
    #[arg(long, global = true, env = "DAYBREAK_TRUSTED_PROXIES", value_delimiter = ',', value_parser = network)]
    pub trusted_proxies: Vec<IpNet>,

    /// Off lifts the per-client limits, for load tests
    #[arg(
        long,
        global = true,
        env = "DAYBREAK_RATE_LIMITS",
        default_value = "on",
        ignore_case = true
    )]
    pub rate_limits: Switch,

    /// The authority's page
    #[arg(long, global = true, env = "DAYBREAK_STATUS_URL")]
    pub status_url: Option<Url>,

    /// How often that page is read. Around dawn it is five times as often
    #[arg(long, global = true, env = "DAYBREAK_STATUS_POLL_SECONDS", default_value_t = 300, value_parser = clap::value_parser!(u32).range(1..=86_400))]
    pub status_poll_seconds: u32,

    /// WebMCP origin-trial tokens, comma-separated
    #[arg(long, global = true, env = "DAYBREAK_ORIGIN_TRIAL", value_delimiter = ',')]
    pub origin_trial: Vec<String>,

    /// Off removes every tool: from the pages, the JSON API and the MCP endpoint
    #[arg(long, global = true, env = "DAYBREAK_TOOLS", default_value = "on", ignore_case = true)]
    pub tools: Switch,

    /// smtp://user:password@host:587 (STARTTLS) or smtps://user:password@host:465
    #[arg(long, global = true, env = "DAYBREAK_SMTP_URL", hide_env_values = true)]
    pub smtp_url: Option<String>,

    /// The address that mail is sent from
    #[arg(long, global = true, env = "DAYBREAK_MAIL_FROM")]
    pub mail_from: Option<String>,

    /// Unset: guests see prices, and the operator's contact details in place of checkout
    #[arg(long, global = true, env = "DAYBREAK_PAYMENT_PROVIDER", ignore_case = true)]
    pub payment_provider: Option<Provider>,

    /// Replaces the provider's live host, for its sandbox
    #[arg(long, global = true, env = "DAYBREAK_PAYMENT_API_URL")]
    pub payment_api_url: Option<Url>,

    #[arg(long, global = true, env = "DAYBREAK_IYZICO_API_KEY", hide_env_values = true)]
    pub iyzico_api_key: Option<String>,

    #[arg(long, global = true, env = "DAYBREAK_IYZICO_SECRET_KEY", hide_env_values = true)]
    pub iyzico_secret_key: Option<String>,

    #[arg(long, global = true, env = "DAYBREAK_STRIPE_SECRET_KEY", hide_env_values = true)]
    pub stripe_secret_key: Option<String>,

    #[arg(long, global = true, env = "DAYBREAK_STRIPE_WEBHOOK_SECRET", hide_env_values = true)]
    pub stripe_webhook_secret: Option<String>,

    /// Where Prometheus metrics are served, apart from the site. Unset: nowhere
    #[arg(long, global = true, env = "DAYBREAK_METRICS_LISTEN", value_parser = socket_address)]
    pub metrics_listen: Option<SocketAddr>,

    /// A log filter, such as warn or daybreak=debug
    #[arg(
        long,
        global = true,
        env = "DAYBREAK_LOG",
        default_value = "warn,daybreak=info,service=info"
    )]
    pub log: String,
}

impl Options {
    pub fn public_url(&self) -> Result<Url> {
        let host = if self.listen.ip().is_unspecified() {
            SocketAddr::from(([127, 0, 0, 1], self.listen.port()))
        } else {
            self.listen
        };
        self.public_url.clone().map_or_else(|| origin(&format!("http://{host}")), Ok)
    }

    pub fn bank(&self) -> Result<Option<Arc<dyn Bank>>> {
        let key = |value: &Option<String>, name: &str| {
            given(value).map(String::from).with_context(|| format!("DAYBREAK_{name} is not set"))
        };
        let api_url = |live: &str| self.payment_api_url.clone().map_or_else(|| live.parse(), Ok);
        Ok(match self.payment_provider {
            None => None,
            Some(Provider::Iyzico) => {
                let (api_key, secret_key) = (
                    key(&self.iyzico_api_key, "IYZICO_API_KEY")?,
                    key(&self.iyzico_secret_key, "IYZICO_SECRET_KEY")?,
                );
                Some(Arc::new(Iyzico::new(
                    IyzicoKeys { api_key, secret_key },
                    api_url(Iyzico::LIVE_URL)?,
                )))
            }
            Some(Provider::Stripe) => {
                let secret_key = key(&self.stripe_secret_key, "STRIPE_SECRET_KEY")?;
                let webhook_secret = key(&self.stripe_webhook_secret, "STRIPE_WEBHOOK_SECRET")?;
                Some(Arc::new(Stripe::new(
                    StripeKeys { secret_key, webhook_secret },
                    api_url(Stripe::URL)?,
                )))
            }
        })
    }

    pub fn post(&self) -> Result<Post> {
        match (given(&self.smtp_url), given(&self.mail_from)) {
            (Some(url), Some(from)) => Post::smtp(url, from),
            (Some(_), None) => bail!("DAYBREAK_SMTP_URL needs DAYBREAK_MAIL_FROM"),
            (None, _) => Ok(Post::Unset),
        }
    }

    pub fn poller(&self) -> Option<Poller> {
        let interval = chrono::TimeDelta::seconds(self.status_poll_seconds.into());
        self.status_url.clone().map(|url| Poller { source: authority::Source::new(url), interval })
    }

    pub fn trial_tokens(&self) -> impl Iterator<Item = &str> {
        self.origin_trial.iter().map(|token| token.trim()).filter(|token| !token.is_empty())
    }
}

/// A setting left blank in an environment file counts as unset.
pub fn given(setting: &Option<String>) -> Option<&str> {
    setting.as_deref().map(str::trim).filter(|value| !value.is_empty())
}

fn socket_address(text: &str) -> Result<SocketAddr> {
    std::net::ToSocketAddrs::to_socket_addrs(text)?.next().context("that host has no address")
}

fn origin(text: &str) -> Result<Url> {
    let url: Url = text.parse().context("give a whole address, like https://book.example.com")?;
    ensure!(matches!(url.scheme(), "http" | "https"), "it must start with http:// or https://");
    ensure!(
        url.path() == "/" && url.query().is_none() && url.fragment().is_none(),
        "the site cannot live under a path"
    );
    Ok(url)
}

fn network(text: &str) -> Result<IpNet> {
    text.trim()
        .parse()
        .or_else(|_| text.trim().parse::<IpAddr>().map(IpNet::from))
        .context("give an address or a network, like 10.0.0.0/8")
}
