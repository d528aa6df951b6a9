//! Gateway events as requests.

use serenity::all::{
    ActionRowComponent, AuthorizingIntegrationOwner, AuthorizingIntegrationOwners, CommandData,
    ComponentInteraction, ComponentInteractionDataKind, GuildId, Interaction, InteractionContext,
    InteractionId, Member, Message, MessageFlags, MessageType, ModalInteraction, PartialChannel,
    Permissions, ResolvedOption, ResolvedTarget, ResolvedValue, RoleId, User, UserId,
};

use super::application::Application;
use super::channel::thread_parent;
use super::custom_id;
use super::exchange::{Company, Exchange};
use super::membership::Membership;
use super::outlet::Outlet;
use super::sequence::{Source, Trigger};
use crate::app::{
    Action, AfterGame, Audience, Channel, Form, GamePress, Notice, Person, Presence, Press,
    Request, Said, Seclusion, Site,
};
use crate::commands::{self, Arguments, Kind, Usage, Value, message};
use crate::encoding::FILE_LIMIT;
use crate::model::{ChannelId, Language, MessageId, Name, PlayerId, ServerId};

pub struct Incoming {
    pub request: Request,
    pub outlet: Outlet,
    /// The address of a file to import, which has yet to be fetched.
    pub upload: Option<String>,
}

fn person(user: &User, nickname: Option<&str>) -> Person {
    Person {
        id: PlayerId(user.id.into()),
        name: Name {
            shown: user.global_name.as_ref().unwrap_or(&user.name).clone(),
            username: user.name.clone(),
        },
        nickname: nickname.map(str::to_owned),
        is_bot: user.bot,
    }
}

/// A message that may be meant for the bot.
pub fn typed(
    message: &Message,
    application: &Application,
    membership: &Membership,
) -> Option<Incoming> {
    if message.author.bot
        || !matches!(message.kind, MessageType::Regular | MessageType::InlineReply)
    {
        return None;
    }
    let server = message.guild_id.map(|id| ServerId(id.into()));
    let role = server.and_then(|server| membership.role(server));
    let hears_chat = application.hears_chat();
    // Without the intent, only a mention of the bot itself comes with its text.
    let is_withheld = !hears_chat && message.content.is_empty();
    let action = match after_mention(&message.content, membership.me?, role) {
        Some(text) => message::addressed(text),
        None if server.is_none() => message::addressed(&message.content),
        None if is_withheld && message.mention_roles.contains(&role?) => {
            Action::Message { said: Said::Withheld, addressed: true }
        }
        None => message::overheard(&message.content)?,
    };
    let channel = ChannelId(message.channel_id.into());
    let request = Request {
        id: Some(message.id.into()),
        who: person(
            &message.author,
            message.member.as_ref().and_then(|member| member.nick.as_deref()),
        ),
        locale: None,
        site: Site {
            server,
            channel,
            parent: None,
            locale: None,
            presence: Presence::Member,
            is_muted: false,
            seclusion: server.is_none().then_some(Seclusion::OwnDm),
            hears_chat,
            is_manager: false,
            is_private_message: false,
        },
        action,
    };
    let outlet = Outlet::Channel { channel, asked_in: MessageId(message.id.into()), answers: 0 };
    Some(Incoming { request, outlet, upload: None })
}

/// What a message says to the bot, if it begins or ends with a mention of it or of its role,
/// which Discord's picker offers under the same name. A mention in the middle is talk about the bot.
fn after_mention(text: &str, me: UserId, role: Option<RoleId>) -> Option<&str> {
    let text = text.trim();
    let mut mentions = vec![format!("<@{me}>"), format!("<@!{me}>")];
    mentions.extend(role.map(|role| format!("<@&{role}>")));
    let said = mentions
        .iter()
        .find_map(|mention| text.strip_prefix(mention).or_else(|| text.strip_suffix(mention)));
    said.map(|said| said.trim_start_matches([':', ',']).trim())
}

/// What every kind of interaction has, though serenity gives them no common type.
struct Common<'a> {
    id: InteractionId,
    token: &'a str,
    user: &'a User,
    member: Option<&'a Member>,
    server: Option<GuildId>,
    channel_id: serenity::all::ChannelId,
    channel: Option<&'a PartialChannel>,
    allowed: Option<Permissions>,
    locale: &'a str,
    server_locale: Option<&'a str>,
}

macro_rules! common {
    ($of:expr, $member:expr) => {
        Common {
            id: $of.id,
            token: &$of.token,
            user: &$of.user,
            member: $member,
            server: $of.guild_id,
            channel_id: $of.channel_id,
            channel: $of.channel.as_ref(),
            allowed: $of.app_permissions,
            locale: &$of.locale,
            server_locale: $of.guild_locale.as_deref(),
        }
    };
}

/// How the app is installed where an interaction was made.
#[derive(Clone, Copy, PartialEq)]
enum Install {
    OnServer,
    OwnDm,
    /// Only by a player, for themselves.
    OnUser,
    /// serenity drops what a form says about it.
    Unknown,
}

fn install(owners: &AuthorizingIntegrationOwners, context: Option<InteractionContext>) -> Install {
    let is_server = |owner: &_| matches!(owner, AuthorizingIntegrationOwner::GuildInstall(Some(_)));
    match context {
        Some(InteractionContext::BotDm) => Install::OwnDm,
        _ if owners.0.iter().any(is_server) => Install::OnServer,
        _ => Install::OnUser,
    }
}

fn presence(install: Install, is_member: Option<bool>, application: &Application) -> Presence {
    match (install, is_member) {
        (Install::OnServer, Some(false)) => {
            Presence::CommandsOnly { invite_link: application.invite_link() }
        }
        (Install::OnServer | Install::OwnDm, _) | (Install::Unknown, Some(true)) => {
            Presence::Member
        }
        (Install::OnUser | Install::Unknown, _) => Presence::Guest,
    }
}

fn lets_post(allowed: Permissions, parent: Option<ChannelId>) -> bool {
    let may_send = match parent {
        Some(_) => allowed.send_messages_in_threads(),
        None => allowed.send_messages(),
    };
    allowed.administrator() || allowed.view_channel() && may_send
}

pub fn interaction(
    interaction: &Interaction,
    application: &Application,
    membership: &Membership,
) -> Option<Incoming> {
    let mut upload = None;
    let (common, install, trigger, action) = match interaction {
        Interaction::Command(it) => {
            let install = install(&it.authorizing_integration_owners, it.context);
            let action = command(&it.data, &mut upload);
            (common!(it, it.member.as_deref()), install, Trigger::Command, action)
        }
        Interaction::Autocomplete(it) => {
            let action = suggestion(&it.data);
            (common!(it, it.member.as_deref()), Install::Unknown, Trigger::Typing, action)
        }
        Interaction::Component(it) => {
            let install = install(&it.authorizing_integration_owners, it.context);
            let press = press(it);
            let source = press.map_or(Source::Other, |press| source(press, &it.message, &it.user));
            let trigger = Trigger::on(&it.message, source);
            (common!(it, it.member.as_ref()), install, trigger, press.map(Action::Press))
        }
        Interaction::Modal(it) => {
            let form = custom_id::form(&it.data.custom_id);
            let trigger = match (form, &it.message) {
                (Some(Form::Moves(stamp)), Some(message)) => {
                    Trigger::on(message, Source::Board(stamp.game))
                }
                _ => Trigger::Command,
            };
            let action = form.zip(written(it)).map(|(form, text)| message::submitted(form, text));
            (common!(it, it.member.as_ref()), Install::Unknown, trigger, action)
        }
        _ => return None,
    };

    let server = common.server.map(|id| ServerId(id.into()));
    let is_member = server.and_then(|server| membership.is_member(server));
    let parent = common.channel.and_then(thread_parent);
    let permissions = common.member.and_then(|member| member.permissions).unwrap_or_default();
    let may_show = lets_post(permissions, parent)
        && permissions.intersects(Permissions::USE_EXTERNAL_APPS | Permissions::ADMINISTRATOR);
    let seclusion = match install {
        Install::OwnDm => Some(Seclusion::OwnDm),
        Install::OnUser if server.is_some() && !may_show => Some(Seclusion::ExternalApps),
        _ => None,
    };
    let request = Request {
        id: Some(common.id.into()),
        who: person(common.user, common.member.and_then(|member| member.nick.as_deref())),
        locale: Language::of_locale(common.locale),
        site: Site {
            server,
            channel: ChannelId(common.channel_id.into()),
            parent,
            locale: common.server_locale.and_then(Language::of_locale),
            presence: presence(install, is_member, application),
            is_muted: server.is_some() && common.allowed.is_some_and(|it| !lets_post(it, parent)),
            seclusion,
            hears_chat: application.hears_chat(),
            is_manager: permissions.manage_guild() || permissions.administrator(),
            is_private_message: matches!(
                trigger,
                Trigger::Message { audience: Audience::Asker, .. }
            ),
        },
        action: action.unwrap_or(Action::Unusable(Notice::Outdated)),
    };
    let company = match interaction {
        Interaction::Modal(_) if server.is_none() => Company::Unknown,
        _ if install == Install::OwnDm => Company::Alone,
        _ => Company::Others,
    };
    let exchange = Exchange::new(common.id, common.token, trigger, company);
    Some(Incoming { request, outlet: Outlet::Interaction(exchange), upload })
}

impl Trigger {
    fn on(message: &Message, source: Source) -> Self {
        let is_private = message.flags.is_some_and(|flags| flags.contains(MessageFlags::EPHEMERAL));
        Self::Message {
            id: MessageId(message.id.into()),
            audience: Audience::private_if(is_private),
            source,
        }
    }
}

/// What kind of message has such a button.
fn source(press: Press, message: &Message, presser: &User) -> Source {
    use GamePress::{ConfirmHint, ConfirmResign, PlayHint, Rewind, ShowMe};
    match press {
        Press::Game(_, PlayHint(_) | Rewind | ConfirmHint | ConfirmResign)
        | Press::Older(_)
        | Press::Cancel
        | Press::ConfirmNew(_)
        | Press::ConfirmErase
        | Press::ConfirmReset(_) => Source::Prompt(crc32fast::hash(message.content.as_bytes())),
        Press::Game(_, ShowMe) => Source::Other,
        Press::Finished(_, _, AfterGame::ReviewPage(_)) | Press::Leaderboard(..) => Source::Pages,
        Press::NextPuzzle(_, owner) if owner == PlayerId(presser.id.into()) => Source::Series,
        // Nobody else sees a lesson.
        Press::AfterLesson(_) => Source::Series,
        Press::Game(stamp, _) => Source::Board(stamp.game),
        Press::Finished(..)
        | Press::Contest(..)
        | Press::TryDeal { .. }
        | Press::Puzzle(_)
        | Press::DailyPuzzle(_)
        | Press::NextPuzzle(..)
        | Press::SharePuzzle(..)
        | Press::PlayPuzzle(..)
        | Press::Continue
        | Press::Daily
        | Press::Help
        | Press::Learn
        | Press::NewGame
        | Press::Placeholder => Source::Other,
    }
}

fn press(interaction: &ComponentInteraction) -> Option<Press> {
    match &interaction.data.kind {
        ComponentInteractionDataKind::StringSelect { values } => custom_id::press(values.first()?),
        _ => custom_id::press(&interaction.data.custom_id),
    }
}

fn written(form: &ModalInteraction) -> Option<String> {
    form.data.components.iter().flat_map(|row| &row.components).find_map(
        |component| match component {
            ActionRowComponent::InputText(input) => input.value.clone(),
            _ => None,
        },
    )
}

/// The command or subcommand, and its own options.
fn invoked(data: &CommandData) -> Option<(&'static Usage, Vec<ResolvedOption<'_>>)> {
    let options = data.options();
    match options.first() {
        Some(ResolvedOption { name, value: ResolvedValue::SubCommand(inner), .. }) => {
            Some((commands::named(&format!("{} {name}", data.name))?, inner.clone()))
        }
        _ => Some((commands::named(&data.name)?, options)),
    }
}

fn suggestion(data: &CommandData) -> Option<Action> {
    let (usage, focus) = (invoked(data)?.0, data.autocomplete()?);
    let Kind::Suggested(topic) = usage.parameter(focus.name)?.kind else { return None };
    Some(Action::Suggest(topic, focus.value.to_owned()))
}

fn command(data: &CommandData, upload: &mut Option<String>) -> Option<Action> {
    if let Some(ResolvedTarget::User(user, member)) = data.target() {
        let opponent = person(user, member.and_then(|member| member.nick.as_deref()));
        return commands::from_user_menu(opponent).map(Action::Command);
    }
    let ((usage, options), mut given) = (invoked(data)?, Arguments::default());
    for option in options {
        let value = match option.value {
            ResolvedValue::String(text) => Value::Text(text.to_owned()),
            ResolvedValue::Integer(number) => Value::Number(number),
            ResolvedValue::Boolean(flag) => Value::Flag(flag),
            ResolvedValue::User(user, member) => {
                Value::Person(person(user, member.and_then(|m| m.nick.as_deref())))
            }
            ResolvedValue::Channel(channel) => Value::Channel(Channel {
                id: ChannelId(channel.id.into()),
                is_thread: thread_parent(channel).is_some(),
                is_muted: channel
                    .permissions
                    .is_some_and(|it| !lets_post(it, thread_parent(channel))),
            }),
            ResolvedValue::Attachment(file) if u64::from(file.size) > FILE_LIMIT => {
                return Some(Action::Unusable(Notice::FileTooLarge));
            }
            ResolvedValue::Attachment(file) => {
                *upload = Some(file.url.clone());
                Value::Text(String::new())
            }
            _ => return None,
        };
        given.0.insert(option.name.to_owned(), value);
    }
    usage.read(&given).map(Action::Command)
}
