//! Takes each request from its arrival to its last reply.

use std::panic::AssertUnwindSafe;
use std::sync::Arc;
use std::time::Instant;

use futures_util::FutureExt;

use super::Bot;
use super::event::Event;
use super::incoming::{self, Incoming};
use super::outlet::Outlet;
use crate::app::{Action, Admission, Command, Notice, Ticket, lock};
use crate::encoding;
use crate::model::ServerId;
use crate::store::{Result, StoreError};

impl Bot {
    /// Called for each event in the order of arrival, which decides the order of a player's turns.
    pub(super) fn receive(self: &Arc<Self>, event: Event) {
        let mut membership = lock(&self.membership);
        let incoming = match event {
            Event::Interaction(it) => incoming::interaction(&it, &self.application, &membership),
            Event::Message(it) => incoming::typed(&it, &self.application, &membership),
            Event::Ready(ready) => return membership.begin_session(ready),
            Event::Roles(server, roles) => return membership.note(server, &roles),
            Event::Left(server) => {
                self.tasks.spawn(Arc::clone(self).leave(server));
                return membership.leave(server);
            }
            Event::Other => None,
        };
        drop(membership);
        if let Some(incoming) = incoming {
            self.admit(incoming);
        }
    }

    async fn leave(self: Arc<Self>, server: ServerId) {
        match self.app.leave(server).await {
            Ok(()) => tracing::info!(%server, "left a server and removed its settings"),
            Err(error) => tracing::warn!(%server, %error, "left a server, but its settings remain"),
        }
    }

    fn admit(self: &Arc<Self>, mut incoming: Incoming) {
        let (bot, request, arrived) = (Arc::clone(self), &incoming.request, Instant::now());
        let mut limiter = lock(&self.limiter);
        let Admission::Refused { again } = limiter.admit(request.who.id, arrived) else {
            let ticket = (!request.action.is_glance()).then(|| self.lanes.join(request.who.id));
            self.tasks.spawn(bot.serve(incoming, ticket, arrived));
            return;
        };
        self.metrics.count_request(request.action.kind(), "limited", arrived);
        // An interaction must be answered; a flood of messages is not met with another.
        if !(again && request.action.is_message()) {
            let notice = Notice::SlowDown(limiter.per_minute);
            self.tasks.spawn(async move { bot.tell(&mut incoming, notice).await });
        }
    }

    async fn serve(
        self: Arc<Self>,
        mut incoming: Incoming,
        mut ticket: Option<Ticket>,
        arrived: Instant,
    ) {
        let (kind, player) = (incoming.request.action.kind(), incoming.request.who.id);
        let conversation =
            AssertUnwindSafe(self.converse(&mut incoming, &mut ticket)).catch_unwind();
        let (outcome, notice) = match conversation.await {
            Ok(Ok(())) => ("served", None),
            Ok(Err(error @ (StoreError::Database(_) | StoreError::Disk { .. }))) => {
                tracing::warn!(kind, %error, "a request could not use the store");
                ("store_down", Some(Notice::StoreDown))
            }
            failed => {
                let reference = format!("{:08x}", rand::random::<u32>());
                let cause = failed
                    .ok()
                    .and_then(Result::err)
                    .map_or("a panic".into(), |error| error.to_string());
                tracing::error!(kind, reference, cause, "a request failed");
                ("fault", Some(Notice::Fault(reference)))
            }
        };
        if let Some(notice) = notice {
            self.tell(&mut incoming, notice).await;
        }
        incoming.outlet.close(&self).await;
        self.metrics.count_request(kind, outcome, arrived);
        tracing::debug!(kind, %player, outcome, millis = arrived.elapsed().as_millis(), "request");
    }

    async fn converse(
        self: &Arc<Self>,
        incoming: &mut Incoming,
        ticket: &mut Option<Ticket>,
    ) -> Result<()> {
        let Incoming { request, outlet, upload } = incoming;
        let (is_interaction, mut room) = (matches!(outlet, Outlet::Interaction(_)), None);
        let turn = async {
            if let Some(address) = upload {
                request.action = match self.api.download(address).await {
                    Some(file) => Action::Command(Command::Import(Some(encoding::decode(&file)))),
                    None => Action::Unusable(Notice::DownloadFailed),
                };
            }
            if let Some(ticket) = ticket {
                ticket.reach_front().await;
            }
            if request.action.is_message()
                && self.app.has_channel_modes(request.site.server).await?
            {
                request.site.parent = self.parent_of(request.site.channel).await;
            }
            // Posts can wait long for Discord's rate limit, and would keep others out meanwhile.
            if is_interaction && ticket.is_some() {
                room = self.turns.acquire().await.ok();
            }
            self.app.handle(request).await
        };
        let answer = outlet.wait_for(self, turn).await?;
        // The turn lasts until its board is on screen, so that boards appear in order.
        if let Some(reply) = answer.now {
            outlet.deliver(self, request, reply).await;
        }
        drop((ticket.take(), room));
        if let Some(later) = answer.later
            && let Some(reply) = outlet.wait_for(self, later).await?
        {
            outlet.deliver(self, request, reply).await;
        }
        Ok(())
    }

    /// Explains trouble, unless the request was only overheard and may have been chat.
    async fn tell(
        self: &Arc<Self>,
        Incoming { request, outlet, .. }: &mut Incoming,
        notice: Notice,
    ) {
        if !matches!(request.action, Action::Typed { addressed: false, .. }) {
            outlet.deliver(self, request, self.app.notice(request, notice)).await;
        }
    }
}
