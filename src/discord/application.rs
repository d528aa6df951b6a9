//! The bot as Discord's developer portal knows it: its id, its intents and its commands.

use serde::Deserialize;
use serde_json::{Value, json};
use serenity::all::{
    ApplicationFlags, ApplicationId, ChannelType, CommandOptionType, CommandType, CreateCommand,
    CreateCommandOption, GatewayIntents, InstallationContext, InteractionContext, Permissions,
};
use serenity::http::{LightMethod, Route};

use super::api::{Api, Call};
use super::failure::{ENTRY_POINT_LEFT_OUT, Failure};
use crate::commands::{CATALOGUE, Kind, Parameter, Usage};
use crate::model::Language;
use crate::text::Voice;

const PERMISSIONS: Permissions = Permissions::VIEW_CHANNEL
    .union(Permissions::SEND_MESSAGES)
    .union(Permissions::ATTACH_FILES)
    .union(Permissions::READ_MESSAGE_HISTORY)
    .union(Permissions::CREATE_PUBLIC_THREADS)
    .union(Permissions::SEND_MESSAGES_IN_THREADS);

const TEXT_CHANNELS: [ChannelType; 6] = [
    ChannelType::Text,
    ChannelType::News,
    ChannelType::Voice,
    ChannelType::PublicThread,
    ChannelType::PrivateThread,
    ChannelType::NewsThread,
];

#[derive(Deserialize)]
pub struct Application {
    pub(super) id: ApplicationId,
    pub name: String,
    flags: Option<ApplicationFlags>,
    /// Which ways of installing are switched on: `0` for servers and `1` for users.
    integration_types_config: Option<serde_json::Map<String, Value>>,
}

impl Application {
    pub(super) async fn fetch(api: &Api) -> Result<Self, Failure> {
        api.fetch(Call::new(LightMethod::Get, Route::Oauth2ApplicationCurrent)).await
    }

    /// Whether the Message Content intent is switched on.
    pub fn hears_chat(&self) -> bool {
        let granted = ApplicationFlags::GATEWAY_MESSAGE_CONTENT
            | ApplicationFlags::GATEWAY_MESSAGE_CONTENT_LIMITED;
        self.flags.is_some_and(|flags| flags.intersects(granted))
    }

    pub(super) fn intents(&self) -> GatewayIntents {
        let mut intents = GatewayIntents::GUILDS
            | GatewayIntents::GUILD_MESSAGES
            | GatewayIntents::DIRECT_MESSAGES;
        intents.set(GatewayIntents::MESSAGE_CONTENT, self.hears_chat());
        intents
    }

    pub fn invite_link(&self) -> String {
        format!(
            "https://discord.com/oauth2/authorize?client_id={}&scope=bot+applications.commands&permissions={}",
            self.id,
            PERMISSIONS.bits()
        )
    }

    pub(super) async fn register_commands(&self, api: &Api) -> Result<(), Failure> {
        let route = Route::Commands { application_id: self.id };
        let installs = self.integration_types_config.as_ref();
        let for_users = installs.is_none_or(|installs| installs.contains_key("1"));
        let mut wanted = Vec::from_iter(commands(for_users).map(|command| json!(command)));
        match api.send(Call::new(LightMethod::Put, route).json(&wanted)).await {
            // Switching on Activities in the portal adds a command that may not be removed.
            Err(failure) if failure.code() == Some(ENTRY_POINT_LEFT_OUT) => {
                let present: Vec<Value> = api.fetch(Call::new(LightMethod::Get, route)).await?;
                let entry_point = json!(CommandType::PrimaryEntryPoint);
                wanted.extend(present.into_iter().filter(|command| command["type"] == entry_point));
                api.send(Call::new(LightMethod::Put, route).json(&wanted)).await.map(drop)
            }
            sent => sent.map(drop),
        }
    }
}

fn in_both_languages(say: impl Fn(Voice) -> String) -> [String; 2] {
    [Language::En, Language::It].map(|language| say(Voice::speaking(language)))
}

fn top_name(usage: &Usage) -> &'static str {
    usage.name.split_once(' ').map_or(usage.name, |(name, _)| name)
}

fn commands(for_users: bool) -> impl Iterator<Item = CreateCommand> {
    CATALOGUE.chunk_by(|a, b| top_name(a) == top_name(b)).map(move |usages| {
        let name = top_name(&usages[0]);
        let [english, italian] = in_both_languages(|voice| voice.word(&format!("command-{name}")));
        let command = CreateCommand::new(name)
            .description(english)
            .description_localized("it", italian)
            .set_options(usages.iter().flat_map(options).collect())
            .add_integration_type(InstallationContext::Guild)
            .add_context(InteractionContext::Guild);
        match name {
            "admin" => command.default_member_permissions(Permissions::MANAGE_GUILD),
            _ if for_users => command
                .add_integration_type(InstallationContext::User)
                .add_context(InteractionContext::BotDm)
                .add_context(InteractionContext::PrivateChannel),
            _ => command.add_context(InteractionContext::BotDm),
        }
    })
}

fn options(usage: &Usage) -> Vec<CreateCommandOption> {
    let options = usage.parameters.iter().map(option);
    let Some((top, name)) = usage.name.split_once(' ') else { return options.collect() };
    let subcommand =
        described(CommandOptionType::SubCommand, name, &format!("command-{top}-{name}"));
    vec![subcommand.set_sub_options(options)]
}

fn described(kind: CommandOptionType, name: &str, message: &str) -> CreateCommandOption {
    let [english, italian] = in_both_languages(|voice| voice.word(message));
    CreateCommandOption::new(kind, name, english).description_localized("it", italian)
}

fn option(Parameter { name, kind, required }: &Parameter) -> CreateCommandOption {
    use CommandOptionType as Type;
    let of = |kind| described(kind, name, &format!("option-{name}")).required(*required);
    match kind {
        Kind::Text => of(Type::String),
        Kind::Suggested(_) => of(Type::String).set_autocomplete(true),
        Kind::Choice(names) => names().into_iter().fold(of(Type::String), |option, key| {
            let [english, italian] = in_both_languages(|voice| voice.choice(key));
            option.add_string_choice_localized(english, key, [("it", italian)])
        }),
        Kind::Number(range) => of(Type::Integer)
            .min_int_value((*range.start()).into())
            .max_int_value((*range.end()).into()),
        Kind::Flag => of(Type::Boolean),
        Kind::Person => of(Type::User),
        Kind::Channel => {
            of(Type::Channel).channel_types([&TEXT_CHANNELS[..], &[ChannelType::Forum]].concat())
        }
        Kind::TextChannel => of(Type::Channel).channel_types(TEXT_CHANNELS.into()),
        Kind::File => of(Type::Attachment),
    }
}
