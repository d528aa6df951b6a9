//! Answers one interaction: a first response within three seconds, then edits and follow-ups.

use std::collections::VecDeque;
use std::sync::Mutex;
use std::time::Duration;

use bytes::Bytes;
use serde::{Deserialize, Serialize};
use serde_json::json;
use serenity::all::{InteractionId, MessageFlags};
use serenity::http::{LightMethod, Route};
use tokio::time::Instant;

use super::Bot;
use super::api::Call;
use super::body::{self, MessageBody, Sent};
use super::failure::{Failure, UNKNOWN_MESSAGE};
use super::live_board::{Handle, Shown};
use crate::app::lock;
use crate::model::{GameId, MessageId};
use crate::text::{File, FormPage, Page, Role};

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

/// What the player did.
#[derive(Clone, Copy)]
pub enum Trigger {
    Command,
    /// They are filling in an option.
    Typing,
    /// They used a button, menu or form of this message.
    Message {
        id: MessageId,
        is_private: bool,
        source: Source,
    },
}

#[derive(Clone, Copy, PartialEq)]
pub enum Source {
    Board(GameId),
    /// A question or a hint, which is spent once it has been acted on. With a hash of its words,
    /// since one message can be several prompts in turn.
    Prompt(u32),
    Other,
}

#[derive(Clone, Copy, PartialEq)]
enum Stage {
    Unanswered,
    /// A placeholder is showing. Whether it is private can no longer change.
    Thinking {
        is_private: bool,
    },
    /// Nothing is showing, and the triggering message may still be edited.
    Acknowledged,
    Answered,
}

pub struct Exchange {
    id: InteractionId,
    token: String,
    received: Instant,
    trigger: Trigger,
    in_own_dm: bool,
    stage: Stage,
}

/// The prompts acted on lately. A second tap on one must leave alone what the first put there.
#[derive(Default)]
pub struct SpentPrompts(Mutex<VecDeque<(MessageId, Source)>>);

impl SpentPrompts {
    /// Says whether it was still unspent.
    fn spend(&self, prompt: (MessageId, Source)) -> bool {
        let mut spent = lock(&self.0);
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

impl Exchange {
    pub fn new(id: InteractionId, token: &str, trigger: Trigger, in_own_dm: bool) -> Self {
        Self {
            id,
            token: token.to_owned(),
            received: Instant::now(),
            trigger,
            in_own_dm,
            stage: Stage::Unanswered,
        }
    }

    /// Leaves a prompt as it is, so that it can be used again.
    pub fn keep_prompt(&mut self) {
        if let Trigger::Message { source: source @ Source::Prompt(_), .. } = &mut self.trigger {
            *source = Source::Other;
        }
    }

    /// When to stop waiting for something to say, and defer.
    pub fn deadline(&self) -> Option<Instant> {
        (self.stage == Stage::Unanswered).then_some(self.received + DEFER_AFTER)
    }

    pub async fn defer(&mut self, bot: &Bot) -> Result<(), Failure> {
        match self.trigger {
            _ if self.stage != Stage::Unanswered => Ok(()),
            // A private placeholder can be followed by a public answer; the reverse would leak.
            Trigger::Command => self.think(bot, true).await,
            Trigger::Typing => self.offer(bot, &[]).await,
            Trigger::Message { .. } => {
                self.stage = Stage::Acknowledged;
                self.callback(bot, Callback::Acknowledge, None::<()>, None, false).await.map(drop)
            }
        }
    }

    async fn think(&mut self, bot: &Bot, is_private: bool) -> Result<(), Failure> {
        self.stage = Stage::Thinking { is_private };
        let data = is_private.then(|| json!({ "flags": MessageFlags::EPHEMERAL }));
        self.callback(bot, Callback::Think, data, None, false).await.map(drop)
    }

    pub async fn offer(&mut self, bot: &Bot, choices: &[(String, String)]) -> Result<(), Failure> {
        self.only_response(bot, Callback::Choices, body::choices(choices)).await
    }

    pub async fn open(&mut self, bot: &Bot, form: &FormPage) -> Result<(), Failure> {
        self.only_response(bot, Callback::Form, body::form(form)).await
    }

    async fn only_response(
        &mut self,
        bot: &Bot,
        kind: Callback,
        data: impl Serialize,
    ) -> Result<(), Failure> {
        if self.stage == Stage::Unanswered {
            self.stage = Stage::Answered;
            self.callback(bot, kind, Some(data), None, false).await?;
        }
        Ok(())
    }

    /// Shows a page, and says where if it is a board or an ending.
    pub async fn show(
        &mut self,
        bot: &Bot,
        page: &Page,
        is_private: bool,
    ) -> Result<Option<Shown>, Failure> {
        // Nobody else sees a DM, and a private message would vanish from it when the app restarts.
        let is_private = is_private && !(self.in_own_dm && page.role != Role::Aside);
        let Trigger::Message { id, is_private: was_private, source } = self.trigger else {
            return match self.trigger {
                Trigger::Typing => self.offer(bot, &[]).await.map(|()| None),
                _ => self.add(bot, page, is_private).await,
            };
        };
        let is_untouched = matches!(self.stage, Stage::Unanswered | Stage::Acknowledged);
        let is_prompt =
            matches!(source, Source::Prompt(_)) && is_untouched && (was_private || !is_private);
        let spends = is_prompt && bot.spent_prompts.spend((id, source));
        let replaces = match (source, page.role) {
            // A game is as private as it was when this board of it was sent.
            (Source::Board(shown), Role::Board { game, .. } | Role::Ending(game)) => shown == game,
            _ => spends && was_private == is_private,
        };
        if is_untouched && replaces {
            match self.update(bot, page).await {
                Err(failure) if failure.code() == Some(UNKNOWN_MESSAGE) => {}
                updated => return updated.map(|()| Some(self.shown(id, was_private, true))),
            }
        } else if spends {
            self.defer(bot).await?;
            let shown = self.add(bot, page, is_private).await;
            self.delete_original(bot).await.ok();
            return shown;
        }
        self.add(bot, page, is_private).await
    }

    /// Replaces the triggering message.
    async fn update(&mut self, bot: &Bot, page: &Page) -> Result<(), Failure> {
        if self.stage == Stage::Unanswered {
            self.callback(
                bot,
                Callback::Update,
                Some(MessageBody::of(page)),
                page.file.as_ref(),
                false,
            )
            .await?;
        } else {
            self.edit_original(bot, page).await?;
        }
        self.stage = Stage::Answered;
        Ok(())
    }

    /// Sends a new message.
    async fn add(
        &mut self,
        bot: &Bot,
        page: &Page,
        is_private: bool,
    ) -> Result<Option<Shown>, Failure> {
        let (body, file) = (MessageBody::of(page).private_if(is_private), page.file.as_ref());
        if self.stage == Stage::Unanswered
            && file.is_some_and(|file| file.data.len() > PROMPT_UPLOAD)
        {
            self.think(bot, is_private).await?;
        }
        let (sent, is_original) = match self.stage {
            Stage::Unanswered => {
                let needs_id = page.role != Role::Aside;
                let receipt =
                    self.callback(bot, Callback::Message, Some(body), file, needs_id).await?;
                self.stage = Stage::Answered;
                match serde_json::from_slice::<Receipt>(&receipt) {
                    _ if !needs_id => return Ok(None),
                    Ok(receipt) => (receipt.resource.message, true),
                    Err(_) => (
                        bot.api.fetch(Call::new(LightMethod::Get, self.original(bot))).await?,
                        true,
                    ),
                }
            }
            Stage::Thinking { is_private: fixed }
                if fixed == is_private && page.pings.is_empty() =>
            {
                (self.edit_original(bot, page).await?, true)
            }
            Stage::Thinking { .. } | Stage::Acknowledged | Stage::Answered => {
                // A follow-up would otherwise fill the placeholder in, with its privacy.
                self.withdraw_placeholder(bot).await?;
                let route = Route::WebhookFollowupMessages {
                    application_id: bot.application.id,
                    token: &self.token,
                };
                (
                    bot.api
                        .fetch(Call::new(LightMethod::Post, route).json(&body).file(file))
                        .await?,
                    false,
                )
            }
        };
        self.stage = Stage::Answered;
        Ok(Some(self.shown(sent.id, is_private, is_original)))
    }

    /// Leaves nothing spinning when there turned out to be nothing to say.
    pub async fn close(&mut self, bot: &Bot) -> Result<(), Failure> {
        self.defer(bot).await?;
        self.withdraw_placeholder(bot).await
    }

    async fn withdraw_placeholder(&mut self, bot: &Bot) -> Result<(), Failure> {
        if let Stage::Thinking { .. } = self.stage {
            self.delete_original(bot).await?;
            self.stage = Stage::Answered;
        }
        Ok(())
    }

    fn shown(&self, message: MessageId, is_private: bool, is_original: bool) -> Shown {
        let handle =
            Handle { message, token: self.token.clone(), is_original, since: self.received };
        Shown { message, is_private, handle: Some(handle) }
    }

    fn original(&self, bot: &Bot) -> Route<'_> {
        Route::WebhookOriginalInteractionResponse {
            application_id: bot.application.id,
            token: &self.token,
        }
    }

    async fn edit_original(&self, bot: &Bot, page: &Page) -> Result<Sent, Failure> {
        let call = Call::new(LightMethod::Patch, self.original(bot));
        bot.api.fetch(call.json(&MessageBody::of(page)).file(page.file.as_ref())).await
    }

    async fn delete_original(&self, bot: &Bot) -> Result<(), Failure> {
        match bot.api.send(Call::new(LightMethod::Delete, self.original(bot))).await {
            Err(failure) if failure.code() != Some(UNKNOWN_MESSAGE) => Err(failure),
            _ => Ok(()),
        }
    }

    async fn callback<T: Serialize>(
        &self,
        bot: &Bot,
        kind: Callback,
        data: Option<T>,
        file: Option<&File>,
        with_response: bool,
    ) -> Result<Bytes, Failure> {
        #[derive(Serialize)]
        struct Response<T> {
            r#type: u8,
            #[serde(skip_serializing_if = "Option::is_none")]
            data: Option<T>,
        }
        let route = Route::InteractionResponse { interaction_id: self.id, token: &self.token };
        let call = Call::new(LightMethod::Post, route).json(&Response { r#type: kind as u8, data });
        match bot
            .api
            .send(
                call.file(file)
                    .flag("with_response", with_response)
                    .until(self.received + LAST_CALLBACK),
            )
            .await
        {
            // An earlier attempt arrived, and only its receipt was lost.
            Err(Failure::Unconfirmed(_)) => Ok(Bytes::new()),
            sent => sent,
        }
    }
}
