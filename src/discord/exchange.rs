//! Answers one interaction: a first response within three seconds, then edits and follow-ups.
//! `sequence` decides which requests those are.

use std::collections::VecDeque;
use std::time::Duration;

use bytes::Bytes;
use parking_lot::Mutex;
use serde::{Deserialize, Serialize};
use serde_json::json;
use serenity::all::{InteractionId, MessageFlags};
use tokio::time::Instant;
use twilight_http_ratelimiting::Method;

use super::Bot;
use super::api::Call;
use super::body::{self, MessageBody, Sent};
use super::failure::Failure;
use super::live_board::{Handle, Shown};
use super::refusal::Cause;
use super::route::Route;
use super::sequence::{self, Delivery, Needs, Placement, Source, Stage, Trigger};
use crate::app::Audience;
use crate::model::{MessageId, ServerId};
use crate::text::{File, FormPage, Page, Role, Voice};

/// Leaves the deferral itself over a second to arrive.
const DEFER_AFTER: Duration = Duration::from_millis(1800);
const LAST_CALLBACK: Duration = Duration::from_millis(2800);
/// A larger file might not be uploaded within the three seconds.
const PROMPT_UPLOAD: usize = 256 << 10;
const PROMPTS_REMEMBERED: usize = 256;

#[derive(Clone, Copy)]
enum Callback {
    Message = 4,
    Think = 5,
    Acknowledge = 6,
    Update = 7,
    Choices = 8,
    Form = 9,
}

pub struct Exchange {
    id: InteractionId,
    token: String,
    received: Instant,
    trigger: Trigger,
    company: Company,
    stage: Stage,
    /// Whether a refusal came between the original message and its deletion.
    has_leftover: bool,
}

/// A page on its way.
#[derive(Clone, Copy)]
pub struct Outgoing<'a> {
    pub page: &'a Page,
    pub audience: Audience,
    pub voice: Voice,
}

/// The prompts acted on lately. A second tap on one must leave alone what the first put there.
#[derive(Default)]
pub struct SpentPrompts(Mutex<VecDeque<(MessageId, Source)>>);

impl SpentPrompts {
    /// Says whether it was still unspent.
    fn spend(&self, prompt: (MessageId, Source)) -> bool {
        let mut spent = self.0.lock();
        let is_new = !spent.contains(&prompt);
        spent.truncate(PROMPTS_REMEMBERED);
        spent.push_front(prompt);
        is_new
    }
}

#[derive(Deserialize)]
struct Receipt {
    resource: Resource,
}

#[derive(Deserialize)]
struct Resource {
    message: Sent,
}

/// Who else reads the channel.
#[derive(Clone, Copy, PartialEq)]
pub enum Company {
    Alone,
    Others,
    /// Outside servers, a form does not say whether it comes from the bot's own DM.
    Unknown,
}

impl Exchange {
    pub fn new(id: InteractionId, token: &str, trigger: Trigger, company: Company) -> Self {
        Self {
            id,
            token: token.to_owned(),
            received: Instant::now(),
            trigger,
            company,
            stage: Stage::Unanswered,
            has_leftover: false,
        }
    }

    /// Leaves a prompt as it is, so that it can be used again.
    pub fn keep_prompt(&mut self) {
        if let Trigger::Message { source: source @ Source::Prompt(_), .. } = &mut self.trigger {
            *source = Source::Other;
        }
    }

    /// The message whose button was pressed, if everyone can see it.
    pub fn public_source(&self) -> Option<MessageId> {
        match self.trigger {
            Trigger::Message { id, audience: Audience::Everyone, .. } => Some(id),
            _ => None,
        }
    }

    /// When to stop waiting for something to say, and defer.
    pub fn deadline(&self) -> Option<Instant> {
        (self.stage == Stage::Unanswered).then_some(self.received + DEFER_AFTER)
    }

    pub async fn defer(&mut self, bot: &Bot) -> Result<(), Failure> {
        match self.trigger {
            // A private placeholder can be followed by a public answer; the reverse would leak.
            Trigger::Command | Trigger::Message { source: Source::Other, .. } => {
                self.think(bot, Audience::Asker).await
            }
            Trigger::Typing => self.offer(bot, &[]).await,
            Trigger::Message { .. } => self.acknowledge(bot).await,
        }
    }

    pub async fn offer(&mut self, bot: &Bot, choices: &[(String, String)]) -> Result<(), Failure> {
        let response = Response::new(Callback::Choices, Some(body::choices(choices)));
        self.respond(bot, response, Stage::Answered).await.map(drop)
    }

    pub async fn open(&mut self, bot: &Bot, form: &FormPage) -> Result<(), Failure> {
        let response = Response::new(Callback::Form, Some(body::form(form)));
        self.respond(bot, response, Stage::Answered).await.map(drop)
    }

    /// Leaves nothing spinning when there turned out to be nothing to say.
    pub async fn close(&mut self, bot: &Bot) -> Result<(), Failure> {
        let is_left = self.has_leftover || matches!(self.stage, Stage::Thinking(_));
        if is_left { self.delete_original(bot).await } else { Ok(()) }
    }

    /// Shows a page, and says where unless it is an aside.
    pub async fn show(
        &mut self,
        bot: &Bot,
        server: Option<ServerId>,
        mut outgoing: Outgoing<'_>,
    ) -> Result<Option<Shown>, Failure> {
        if let Trigger::Typing = self.trigger {
            return self.offer(bot, &[]).await.map(|()| None);
        }
        // Nobody else sees a DM, and a private message would vanish from it when the app restarts.
        if self.company == Company::Alone && outgoing.page.role != Role::Aside {
            outgoing.audience = Audience::Everyone;
        }
        let mut placement = self.placement(bot, outgoing);
        let mut bare = bot
            .upload_limits
            .applies_to(server, Instant::now())
            .then(|| outgoing.page.without_file());
        loop {
            let page = bare.as_ref().unwrap_or(outgoing.page);
            match self.send(bot, Outgoing { page, ..outgoing }, placement).await {
                Err(failure)
                    if failure.is(Cause::MessageGone) && placement == Placement::InPlace =>
                {
                    placement = Placement::Beside;
                }
                Err(failure) if failure.is(Cause::NoUploads) && page.file.is_some() => {
                    tracing::warn!(%failure, "a server takes no files, and gets text for now");
                    bot.upload_limits.note(server, Instant::now());
                    bare = Some(page.without_file());
                }
                sent => return sent,
            }
        }
    }

    fn placement(&self, bot: &Bot, outgoing: Outgoing<'_>) -> Placement {
        let Trigger::Message { id, audience, source } = self.trigger else {
            return Placement::Beside;
        };
        // In a DM every board is public, so the one that a form came from must be trusted.
        let wanted = if self.company == Company::Unknown { audience } else { outgoing.audience };
        match (source, sequence::placement(source, audience, outgoing.page.role, wanted)) {
            (_, Placement::Beside) => Placement::Beside,
            _ if bot.removed_boards.contains_key(&id) => Placement::Beside,
            (Source::Prompt(_), _) if !bot.spent_prompts.spend((id, source)) => Placement::Beside,
            (_, placement) => placement,
        }
    }

    async fn send(
        &mut self,
        bot: &Bot,
        outgoing: Outgoing<'_>,
        placement: Placement,
    ) -> Result<Option<Shown>, Failure> {
        let Outgoing { page, audience, voice } = outgoing;
        let is_heavy = page.file.as_ref().is_some_and(|file| file.data.len() > PROMPT_UPLOAD);
        let needs = Needs { audience, pings: !page.pings.is_empty(), is_heavy };
        let steps = sequence::steps(self.stage, placement, needs);
        let mut shown = Err(Failure::Unreachable("it took no first response".into()));
        for &step in &steps {
            match step {
                Delivery::Think(audience) => self.think(bot, audience).await?,
                Delivery::Acknowledge => self.acknowledge(bot).await?,
                Delivery::Respond => shown = Ok(self.respond_with(bot, outgoing).await?),
                Delivery::Update => shown = Ok(self.update(bot, page).await?),
                Delivery::EditOriginal => {
                    let sent = self.edit_original(bot, page).await?;
                    shown = Ok(Some(self.shown(sent.id, self.original_audience(), true)));
                }
                Delivery::FillPlaceholder => {
                    self.edit_original(bot, &Page::saying(voice.word("answer-follows"))).await?;
                }
                Delivery::FollowUp => match self.follow_up(bot, outgoing).await {
                    Err(refusal @ Failure::Refused(_)) => {
                        self.has_leftover |= steps.contains(&Delivery::DeleteOriginal);
                        return Err(refusal);
                    }
                    sent => shown = sent.map(Some),
                },
                // What was there stays, since it may be all that the player has.
                Delivery::DeleteOriginal if shown.is_err() => {
                    let apology = Page::saying(voice.word("answer-unconfirmed"));
                    self.edit_original(bot, &apology).await.ok();
                }
                Delivery::DeleteOriginal => _ = self.delete_original(bot).await,
            }
            self.stage = self.stage.after(step);
        }
        shown
    }

    async fn think(&mut self, bot: &Bot, audience: Audience) -> Result<(), Failure> {
        let data =
            (audience == Audience::Asker).then(|| json!({ "flags": MessageFlags::EPHEMERAL }));
        let response = Response::new(Callback::Think, data);
        self.respond(bot, response, Stage::Thinking(audience)).await.map(drop)
    }

    async fn acknowledge(&mut self, bot: &Bot) -> Result<(), Failure> {
        let response = Response::new(Callback::Acknowledge, None::<()>);
        self.respond(bot, response, Stage::Acknowledged).await.map(drop)
    }

    async fn update(&mut self, bot: &Bot, page: &Page) -> Result<Option<Shown>, Failure> {
        let response = Response::new(Callback::Update, Some(MessageBody::of(page)));
        self.respond(bot, Response { file: page.file.as_ref(), ..response }, Stage::Answered)
            .await?;
        let Trigger::Message { id, audience, .. } = self.trigger else { return Ok(None) };
        Ok(Some(self.shown(id, audience, true)))
    }

    async fn respond_with(
        &mut self,
        bot: &Bot,
        outgoing: Outgoing<'_>,
    ) -> Result<Option<Shown>, Failure> {
        let Outgoing { page, audience, .. } = outgoing;
        let wants_receipt = page.role != Role::Aside;
        let response = Response::new(Callback::Message, Some(MessageBody::of(page).to(audience)));
        let response = Response { file: page.file.as_ref(), wants_receipt, ..response };
        let receipt = self.respond(bot, response, Stage::Answered).await?;
        if !wants_receipt {
            return Ok(None);
        }
        let sent = match serde_json::from_slice::<Receipt>(&receipt) {
            Ok(receipt) => receipt.resource.message,
            Err(_) => match bot.api.fetch(Call::new(Method::Get, self.original(bot))).await {
                Ok(sent) => sent,
                Err(refusal @ Failure::Refused(_)) => return Err(refusal),
                Err(failure) => return Err(Failure::Unconfirmed(failure.to_string())),
            },
        };
        Ok(Some(self.shown(sent.id, audience, true)))
    }

    async fn follow_up(&self, bot: &Bot, outgoing: Outgoing<'_>) -> Result<Shown, Failure> {
        let Outgoing { page, audience, .. } = outgoing;
        let route = Route::FollowUps(bot.application.id, &self.token);
        let call = Call::new(Method::Post, route)
            .body(&MessageBody::of(page).to(audience), page.file.as_ref());
        // A follow-up has no nonce.
        let sent: Sent = bot.api.fetch(call.at_most_once()).await?;
        Ok(self.shown(sent.id, audience, false))
    }

    async fn edit_original(&mut self, bot: &Bot, page: &Page) -> Result<Sent, Failure> {
        let call = Call::new(Method::Patch, self.original(bot));
        let sent = bot.api.fetch(call.page(page)).await;
        if let Err(Failure::Unconfirmed(_)) = sent {
            self.stage = Stage::Answered;
        }
        sent
    }

    async fn delete_original(&self, bot: &Bot) -> Result<(), Failure> {
        match bot.api.send(Call::new(Method::Delete, self.original(bot))).await {
            Err(failure) if !failure.is(Cause::MessageGone) => Err(failure),
            _ => Ok(()),
        }
    }

    /// Sends the first response, if there has been none, and returns whatever receipt came.
    async fn respond<T: Serialize>(
        &mut self,
        bot: &Bot,
        response: Response<'_, T>,
        then: Stage,
    ) -> Result<Bytes, Failure> {
        if self.stage != Stage::Unanswered {
            return Ok(Bytes::new());
        }
        let route = Route::Callback(self.id, &self.token);
        let call = Call::new(Method::Post, route)
            .body(&response, response.file)
            .flag("with_response", response.wants_receipt)
            .until(self.received + LAST_CALLBACK);
        let receipt = match bot.api.send(call).await {
            // Discord shows an answer at once, and can take many seconds to say so.
            Err(Failure::Unconfirmed(_)) => Ok(Bytes::new()),
            sent => sent,
        };
        self.stage = match &receipt {
            Ok(_) => then,
            // The page is at fault, and another may still be sent.
            Err(failure) if failure.cause().is_some_and(|it| it != Cause::Expired) => {
                Stage::Unanswered
            }
            Err(_) => Stage::Missed,
        };
        receipt
    }

    fn original(&self, bot: &Bot) -> Route<'_> {
        Route::Original(bot.application.id, &self.token)
    }

    fn original_audience(&self) -> Audience {
        match (self.stage, self.trigger) {
            (Stage::Thinking(audience), _) | (_, Trigger::Message { audience, .. }) => audience,
            _ => Audience::Asker,
        }
    }

    fn shown(&self, message: MessageId, audience: Audience, is_original: bool) -> Shown {
        let handle =
            Handle { message, token: self.token.clone(), is_original, since: self.received };
        Shown { message, audience, handle: Some(handle) }
    }
}

/// An interaction's first response.
#[derive(Serialize)]
struct Response<'a, T> {
    r#type: u8,
    #[serde(skip_serializing_if = "Option::is_none")]
    data: Option<T>,
    #[serde(skip)]
    file: Option<&'a File>,
    #[serde(skip)]
    wants_receipt: bool,
}

impl<T> Response<'_, T> {
    fn new(kind: Callback, data: Option<T>) -> Self {
        Self { r#type: kind as u8, data, file: None, wants_receipt: false }
    }
}
