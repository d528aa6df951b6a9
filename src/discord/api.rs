//! Sends requests to Discord: timeouts, rate limits and retries, the same in tests as for real.
//!
//! serenity builds each request, but its own sender is not used. That one has no timeout, keeps a
//! bucket for every interaction for ever, and ignores a proxy while its rate limiter is on.

use std::sync::{Arc, Mutex};
use std::time::Duration;

use bytes::Bytes;
use reqwest::{Client, Response, StatusCode, Url};
use serde::Deserialize;
use serde::de::DeserializeOwned;
use serenity::builder::CreateAttachment;
use serenity::http::{LightMethod, Multipart, MultipartUpload, Request, Route};
use tokio::time::{Instant, sleep_until};

use super::failure::Failure;
use crate::app::lock;
use crate::encoding::FILE_LIMIT;
use crate::monitor::Metrics;
use crate::text::File;

/// Discord allows a bot 50 requests a second, answers to interactions apart.
const PACE: Duration = Duration::from_millis(25);
const BURST: u32 = 8;
const USUAL_PATIENCE: Duration = Duration::from_secs(20);
const SHORTEST_ATTEMPT: Duration = Duration::from_secs(3);
const LONGEST_ATTEMPT: Duration = Duration::from_secs(10);
/// The slowest upload that is waited for.
const BYTES_A_SECOND: usize = 100_000;
const FIRST_PAUSE: Duration = Duration::from_millis(100);
const LONGEST_PAUSE: Duration = Duration::from_secs(4);

/// One request. It may be sent more than once.
pub struct Call<'a> {
    method: LightMethod,
    route: Route<'a>,
    json: Option<String>,
    file: Option<&'a File>,
    wants_response: bool,
    last_attempt: Instant,
}

impl<'a> Call<'a> {
    pub fn new(method: LightMethod, route: Route<'a>) -> Self {
        let last_attempt = Instant::now() + USUAL_PATIENCE;
        Self { method, route, json: None, file: None, wants_response: false, last_attempt }
    }

    pub fn json(self, body: &impl serde::Serialize) -> Self {
        Self { json: serde_json::to_string(body).ok(), ..self }
    }

    pub fn file(self, file: Option<&'a File>) -> Self {
        Self { file, ..self }
    }

    /// Asks a callback to answer with its message.
    pub fn with_response(self, wants_response: bool) -> Self {
        Self { wants_response, ..self }
    }

    /// No attempt begins after this moment.
    pub fn until(self, last_attempt: Instant) -> Self {
        Self { last_attempt, ..self }
    }

    fn is_paced(&self) -> bool {
        !matches!(
            self.route,
            Route::InteractionResponse { .. }
                | Route::WebhookOriginalInteractionResponse { .. }
                | Route::WebhookFollowupMessage { .. }
                | Route::WebhookFollowupMessages { .. }
        )
    }

    fn request(&self) -> Request<'a> {
        let params = self.wants_response.then(|| vec![("with_response", "true".to_owned())]);
        let request = Request::new(self.route, self.method).params(params);
        let Some(file) = self.file else {
            return request.body(self.json.clone().map(String::into_bytes));
        };
        let upload = CreateAttachment::bytes(file.data.as_slice(), &file.name);
        request.multipart(Some(Multipart {
            upload: MultipartUpload::Attachments(vec![upload]),
            fields: Vec::new(),
            payload_json: self.json.clone(),
        }))
    }
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Complaint {
    code: u32,
    retry_after: Option<f64>,
    global: bool,
}

enum Setback {
    Final(Failure),
    /// With how long Discord asked us to wait.
    Passing(Failure, Option<Duration>),
}

pub struct Api {
    client: Client,
    authorization: String,
    /// Stands in for Discord. While it is set, no other host is contacted.
    stand_in: Option<Url>,
    pace: Duration,
    /// When the requests sent so far have been paid off.
    paced_until: Mutex<Instant>,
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
        let client = Client::builder().redirect(reqwest::redirect::Policy::none());
        let client = if stand_in.is_some() { client.no_proxy() } else { client };
        Ok(Self {
            client: client.build()?,
            authorization: format!("Bot {token}"),
            stand_in,
            pace: PACE.div_f64(share),
            paced_until: Mutex::new(Instant::now()),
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
        loop {
            if call.is_paced() {
                self.wait_for_turn(call.last_attempt).await?;
            }
            let attempt = self.attempt(&call).await;
            self.metrics.count_call(match &attempt {
                Ok(_) => "accepted",
                Err(Setback::Final(_)) => "refused",
                Err(Setback::Passing(_, Some(_))) => "rate_limited",
                Err(Setback::Passing(_, None)) => "failed",
            });
            let (failure, asked) = match attempt {
                Ok(body) => return Ok(body),
                Err(Setback::Final(failure)) => return Err(failure),
                Err(Setback::Passing(failure, asked)) => (failure, asked),
            };
            let next = Instant::now() + asked.unwrap_or(pause);
            if next > call.last_attempt {
                return Err(failure);
            }
            tracing::debug!(%failure, "trying a request again");
            sleep_until(next).await;
            pause = LONGEST_PAUSE.min(2 * pause);
        }
    }

    pub async fn fetch<T: DeserializeOwned>(&self, call: Call<'_>) -> Result<T, Failure> {
        let body = self.send(call).await?;
        serde_json::from_slice(&body)
            .map_err(|_| Failure::Unreachable("its answer makes no sense".into()))
    }

    async fn wait_for_turn(&self, latest: Instant) -> Result<(), Failure> {
        let (now, slack) = (Instant::now(), BURST * self.pace);
        let wait = {
            let mut paced_until = lock(&self.paced_until);
            let wait = paced_until.saturating_duration_since(now).saturating_sub(slack);
            if !wait.is_zero() && now + wait > latest {
                return Err(Failure::RateLimited);
            }
            *paced_until = now.max(*paced_until) + self.pace;
            wait
        };
        if !wait.is_zero() {
            sleep_until(now + wait).await;
        }
        Ok(())
    }

    async fn attempt(&self, call: &Call<'_>) -> Result<Bytes, Setback> {
        let proxy = self.stand_in.as_ref().map(Url::as_str);
        let request = call.request().build(&self.client, &self.authorization, proxy);
        let unsendable =
            |_| Setback::Final(Failure::Unreachable("the request cannot be built".into()));
        let left = call.last_attempt.saturating_duration_since(Instant::now());
        let upload = call.file.map_or(0, |file| file.data.len() / BYTES_A_SECOND) as u64;
        let timeout = left.clamp(SHORTEST_ATTEMPT, LONGEST_ATTEMPT) + Duration::from_secs(upload);

        let lost = |error: reqwest::Error| Setback::Passing(error.into(), None);
        let response = request.map_err(unsendable)?.timeout(timeout).send().await.map_err(lost)?;
        if response.status().is_success() {
            response.bytes().await.map_err(lost)
        } else {
            Err(self.setback(response).await)
        }
    }

    async fn setback(&self, response: Response) -> Setback {
        let status = response.status();
        let header =
            response.headers().get("retry-after").and_then(|h| h.to_str().ok()?.parse().ok());
        let body = response.bytes().await.unwrap_or_default();
        let complaint: Complaint = serde_json::from_slice(&body).unwrap_or_default();
        if status.is_server_error() {
            return Setback::Passing(Failure::Unreachable(format!("it answers {status}")), None);
        }
        if status != StatusCode::TOO_MANY_REQUESTS {
            return Setback::Final(Failure::Refused { status, code: complaint.code });
        }
        let seconds = complaint.retry_after.or(header).unwrap_or(1.0).clamp(0.01, 3600.0);
        let wait = Duration::try_from_secs_f64(seconds).unwrap_or(LONGEST_PAUSE);
        if complaint.global {
            let mut paced_until = lock(&self.paced_until);
            *paced_until = (Instant::now() + wait + BURST * self.pace).max(*paced_until);
        }
        Setback::Passing(Failure::RateLimited, Some(wait))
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
