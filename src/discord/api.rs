//! Sends requests to Discord: timeouts, rate limits and retries, the same in tests as for real.
//!
//! serenity's sender is not used. It has no timeout, keeps a bucket for every interaction for ever,
//! and ignores a proxy while its rate limiter is on.

use std::pin::pin;
use std::sync::Arc;
use std::time::Duration;

use bytes::Bytes;
use reqwest::header::{AUTHORIZATION, CONTENT_LENGTH, CONTENT_TYPE};
use reqwest::multipart::{Form, Part};
use reqwest::{Client, RequestBuilder, Response, StatusCode, Url};
use serde::de::DeserializeOwned;
use tokio::time::{Instant, sleep_until, timeout, timeout_at};
use twilight_http_ratelimiting::Method;

use super::body::MessageBody;
use super::failure::Failure;
use super::rate_limits::{self, Pass, RateLimits, Scope};
use super::refusal::{Complaint, Refusal};
use super::route::Route;
use crate::encoding::FILE_LIMIT;
use crate::metrics::Metrics;
use crate::text::{File, Page};

const DISCORD: &str = "https://discord.com";
const USUAL_PATIENCE: Duration = Duration::from_secs(20);
const SHORTEST_ATTEMPT: Duration = Duration::from_secs(3);
const LONGEST_ATTEMPT: Duration = Duration::from_secs(10);
/// A reply that is later than this no longer holds up the next request of its route.
const ORDERLY_WAIT: Duration = Duration::from_secs(1);
/// The slowest upload that is waited for.
const BYTES_A_SECOND: usize = 100_000;
const FIRST_PAUSE: Duration = Duration::from_millis(100);
const LONGEST_PAUSE: Duration = Duration::from_secs(4);

/// One request. It may be sent more than once.
pub struct Call<'a> {
    method: Method,
    route: Route<'a>,
    json: Option<String>,
    file: Option<&'a File>,
    query: Vec<(&'static str, String)>,
    is_repeatable: bool,
    last_attempt: Instant,
}

impl<'a> Call<'a> {
    pub fn new(method: Method, route: Route<'a>) -> Self {
        let last_attempt = Instant::now() + USUAL_PATIENCE;
        Self {
            method,
            route,
            json: None,
            file: None,
            query: Vec::new(),
            is_repeatable: true,
            last_attempt,
        }
    }

    /// A file goes only with the JSON that names it.
    pub fn body(self, json: &impl serde::Serialize, file: Option<&'a File>) -> Self {
        Self { json: serde_json::to_string(json).ok(), file, ..self }
    }

    pub fn page(self, page: &'a Page) -> Self {
        self.body(&MessageBody::of(page), page.file.as_ref())
    }

    /// Adds `?name=true`.
    pub fn flag(self, name: &'static str, is_set: bool) -> Self {
        if is_set { self.query(name, true) } else { self }
    }

    pub fn query(mut self, name: &'static str, value: impl ToString) -> Self {
        self.query.push((name, value.to_string()));
        self
    }

    /// For a request that would show twice: it is sent again only if it surely had no effect.
    pub fn at_most_once(self) -> Self {
        Self { is_repeatable: false, ..self }
    }

    /// No attempt begins after this moment.
    pub fn until(self, last_attempt: Instant) -> Self {
        Self { last_attempt, ..self }
    }
}

pub struct Api {
    client: Client,
    authorization: String,
    /// Stands in for Discord. While it is set, no other host is contacted.
    stand_in: Option<Url>,
    limits: RateLimits,
    metrics: Arc<Metrics>,
}

impl Api {
    /// `share` is this process's part of the whole bot, and so of its rate limit.
    pub fn new(
        token: &str,
        stand_in: Option<Url>,
        share: f64,
        metrics: Arc<Metrics>,
    ) -> Result<Self, Failure> {
        let client = Client::builder()
            .user_agent(serenity::constants::USER_AGENT)
            .redirect(reqwest::redirect::Policy::none());
        let client = if stand_in.is_some() { client.no_proxy() } else { client };
        Ok(Self {
            client: client.build()?,
            authorization: format!("Bot {token}"),
            stand_in,
            limits: RateLimits::new(share),
            metrics,
        })
    }

    pub fn authorization(&self) -> &str {
        &self.authorization
    }

    /// Whether an address that Discord gave us may be contacted.
    pub fn may_contact(&self, address: &str) -> bool {
        let host = |url: &Url| url.host_str().map(|host| host.replace("localhost", "127.0.0.1"));
        let Ok(url) = Url::parse(address) else { return false };
        self.stand_in.as_ref().is_none_or(|only| host(only) == host(&url))
    }

    /// Sends until Discord accepts, refuses for good, or the call's time is up.
    pub async fn send(&self, call: Call<'_>) -> Result<Bytes, Failure> {
        let mut pause = FIRST_PAUSE;
        let mut unconfirmed = None;
        loop {
            let attempt = self.attempt(&call).await;
            self.metrics.count_call(match &attempt {
                Ok(_) => "accepted",
                Err(Failure::Refused(_)) => "refused",
                Err(Failure::RateLimited(_)) => "rate_limited",
                Err(Failure::Unreachable(_) | Failure::Unconfirmed(_)) => "failed",
            });
            let Err(failure) = attempt else { return attempt };
            let wait = match &failure {
                // Discord refuses a second callback, so the first one may well have arrived.
                Failure::Refused(_) if Scope::of(call.route) == Scope::Callback => None,
                Failure::Refused(_) => return Err(failure),
                Failure::RateLimited(wait) => Some(*wait),
                Failure::Unreachable(_) => Some(pause),
                Failure::Unconfirmed(_) => {
                    unconfirmed = Some(failure.clone());
                    call.is_repeatable.then_some(pause)
                }
            };
            let next = wait.map(|wait| Instant::now() + wait);
            let Some(next) = next.filter(|&next| next <= call.last_attempt) else {
                return Err(unconfirmed.unwrap_or(failure));
            };
            tracing::debug!(%failure, "trying a request again");
            sleep_until(next).await;
            pause = LONGEST_PAUSE.min(2 * pause);
        }
    }

    pub async fn fetch<T: DeserializeOwned>(&self, call: Call<'_>) -> Result<T, Failure> {
        let body = self.send(call).await?;
        serde_json::from_slice(&body)
            .map_err(|_| Failure::Unconfirmed("its answer makes no sense".into()))
    }

    async fn attempt(&self, call: &Call<'_>) -> Result<Bytes, Failure> {
        let pass = timeout_at(call.last_attempt, self.limits.wait(call.method, call.route)).await;
        let pass = pass.map_err(|_| Failure::RateLimited(LONGEST_PAUSE))?;
        let response = self.exchange(call, pass).await?;
        match response.status() {
            status if status.is_success() => Ok(response.bytes().await?),
            _ => Err(self.failure_in(call, response).await),
        }
    }

    fn request(&self, call: &Call<'_>) -> Option<RequestBuilder> {
        let host = self.stand_in.as_ref().map_or(DISCORD, |url| url.as_str().trim_end_matches('/'));
        let url = format!("{host}/api/v10/{}", call.route.path());
        let request = self.client.request(call.method.name().parse().ok()?, url).query(&call.query);
        let request = request.header(AUTHORIZATION, &self.authorization);
        Some(match (call.json.clone(), call.file) {
            (Some(json), Some(File { name, data, .. })) => {
                let kind = mime_guess::from_path(name).first_or_octet_stream();
                let part = Part::bytes(data.clone()).file_name(name.clone());
                let form = Form::new().part("files[0]", part.mime_str(kind.as_ref()).ok()?);
                request.multipart(form.text("payload_json", json))
            }
            (Some(json), None) => request.header(CONTENT_TYPE, "application/json").body(json),
            (None, _) => request.header(CONTENT_LENGTH, 0),
        })
    }

    async fn exchange(&self, call: &Call<'_>, mut pass: Pass) -> Result<Response, Failure> {
        let request = self.request(call);
        let request =
            request.ok_or_else(|| Failure::Unreachable("the request cannot be built".into()))?;
        let left = call.last_attempt.saturating_duration_since(Instant::now());
        let upload = call.file.map_or(0, |file| file.data.len() / BYTES_A_SECOND) as u64;
        let patience = left.clamp(SHORTEST_ATTEMPT, LONGEST_ATTEMPT) + Duration::from_secs(upload);

        let mut sending = pin!(request.timeout(patience).send());
        let response = match timeout(ORDERLY_WAIT, &mut sending).await {
            Ok(prompt) => prompt?,
            Err(_) => {
                pass.give_back();
                sending.await?
            }
        };
        self.limits.learn(pass, call.route, response.headers());
        Ok(response)
    }

    async fn failure_in(&self, call: &Call<'_>, response: Response) -> Failure {
        let status = response.status();
        let retry_after = rate_limits::header(response.headers(), "retry-after");
        let body = response.bytes().await.unwrap_or_default();
        let complaint: Complaint = serde_json::from_slice(&body).unwrap_or_default();
        match status {
            StatusCode::TOO_MANY_REQUESTS => {
                let asked = complaint.retry_after.or(retry_after).and_then(rate_limits::seconds);
                let wait = asked.unwrap_or(Duration::from_secs(1)).max(Duration::from_millis(10));
                if complaint.global {
                    self.limits.exhaust(Scope::Bot, Instant::now() + wait);
                }
                Failure::RateLimited(wait)
            }
            StatusCode::INTERNAL_SERVER_ERROR | StatusCode::SERVICE_UNAVAILABLE => {
                Failure::Unreachable(format!("it answers {status}"))
            }
            // The others come from a proxy that passed the request on and heard nothing back.
            _ if status.is_server_error() => Failure::Unconfirmed(format!("it answers {status}")),
            _ => Failure::Refused(Refusal::new(call.method, call.route, status, &complaint)),
        }
    }

    /// A file that a player attached, or nothing if it cannot be had or is over the limit.
    pub async fn download(&self, address: &str) -> Option<Vec<u8>> {
        let request = self.may_contact(address).then(|| self.client.get(address))?;
        let response = request.timeout(LONGEST_ATTEMPT).send().await.ok()?;
        let (mut response, mut file) = (response.error_for_status().ok()?, Vec::new());
        while let Some(chunk) = response.chunk().await.ok()? {
            file.extend_from_slice(&chunk);
            if file.len() as u64 > FILE_LIMIT {
                return None;
            }
        }
        Some(file)
    }
}
