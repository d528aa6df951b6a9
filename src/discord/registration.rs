//! The table of commands as Discord wants it, sent only when it differs from what Discord has.

use std::collections::BTreeSet;
use std::time::Duration;

use serde_json::{Value, json};
use serenity::all::{
    ChannelType, CommandOptionType, CommandType, CreateCommand, CreateCommandOption,
    InstallationContext, InteractionContext, Permissions,
};
use strum::IntoEnumIterator;
use tokio::time::Instant;
use twilight_http_ratelimiting::Method;

use super::api::{Api, Call};
use super::application::Application;
use super::failure::Failure;
use super::route::Route;
use crate::commands::{CATALOGUE, Kind, Parameter, USER_MENU, Usage};
use crate::model::Language;
use crate::text::Voice;

/// How long a start waits to replace commands that exist already.
const REPLACING_PATIENCE: Duration = Duration::from_secs(2);

/// The fields that the bot sets. Discord adds others of its own.
const OUR_FIELDS: [&str; 16] = [
    "type",
    "name",
    "name_localizations",
    "description",
    "description_localizations",
    "options",
    "choices",
    "value",
    "required",
    "autocomplete",
    "min_value",
    "max_value",
    "channel_types",
    "default_member_permissions",
    "integration_types",
    "contexts",
];

const TEXT_CHANNELS: [ChannelType; 6] = [
    ChannelType::Text,
    ChannelType::News,
    ChannelType::Voice,
    ChannelType::PublicThread,
    ChannelType::PrivateThread,
    ChannelType::NewsThread,
];

pub enum Registered {
    Current,
    /// Those of another release are there, and will do until these can be sent.
    Outdated(Failure),
}

pub async fn register(api: &Api, application: &Application) -> Result<Registered, Failure> {
    let route = Route::Commands(application.id);
    let listing = Call::new(Method::Get, route).flag("with_localizations", true);
    let present: Vec<Value> = api.fetch(listing).await?;
    // Switching on Activities in the portal adds a command that may not be removed.
    let (entry_points, present): (Vec<_>, Vec<_>) =
        present.into_iter().partition(|it| it["type"] == json!(CommandType::PrimaryEntryPoint));
    let wanted = wanted(application.installs_on_users());
    if essence_of_all(&present) == essence_of_all(&wanted) {
        return Ok(Registered::Current);
    }
    let overwrite = Call::new(Method::Put, route).body(&[wanted, entry_points].concat(), None);
    if present.is_empty() {
        return api.send(overwrite).await.map(|_| Registered::Current);
    }
    let sent = api.send(overwrite.until(Instant::now() + REPLACING_PATIENCE)).await;
    Ok(sent.map_or_else(Registered::Outdated, |_| Registered::Current))
}

fn essence_of_all(commands: &[Value]) -> BTreeSet<String> {
    commands.iter().map(|command| essence(command).to_string()).collect()
}

/// A command, option or choice without what Discord adds, and without the empty and the false,
/// which it leaves out.
fn essence(definition: &Value) -> Value {
    let field = |name: &str| match &definition[name] {
        Value::Null | Value::Bool(false) => None,
        Value::String(text) if text.is_empty() => None,
        Value::Array(list) if list.is_empty() => None,
        Value::Object(map) if map.is_empty() => None,
        Value::Array(list) if list[0].is_object() => Some(list.iter().map(essence).collect()),
        value => Some(value.clone()),
    };
    OUR_FIELDS.into_iter().filter_map(|name| Some((name, field(name)?))).collect()
}

fn wanted(for_users: bool) -> Vec<Value> {
    commands(for_users).chain([user_menu(for_users)]).map(|command| json!(command)).collect()
}

/// Words in English, which is Discord's default, and for each of its other locales that we speak.
struct Localized {
    english: String,
    others: Vec<(String, String)>,
}

impl Localized {
    fn new(say: impl Fn(Voice) -> String) -> Self {
        let mut others = Vec::new();
        for language in Language::iter().filter(|&language| language != Language::En) {
            let voice = Voice::speaking(language);
            for locale in voice.word("discord-locales").split(' ') {
                others.push((locale.to_owned(), say(voice)));
            }
        }
        Self { english: say(Voice::speaking(Language::En)), others }
    }
}

fn top_name(usage: &Usage) -> &'static str {
    usage.name.split_once(' ').map_or(usage.name, |(name, _)| name)
}

fn commands(for_users: bool) -> impl Iterator<Item = CreateCommand> {
    CATALOGUE.chunk_by(|a, b| top_name(a) == top_name(b)).map(move |usages| {
        let name = top_name(&usages[0]);
        let words = Localized::new(|voice| voice.word(&format!("command-{name}")));
        let mut command = CreateCommand::new(name)
            .kind(CommandType::ChatInput)
            .description(words.english)
            .set_options(usages.iter().flat_map(options).collect())
            .add_integration_type(InstallationContext::Guild)
            .add_context(InteractionContext::Guild);
        for (locale, description) in words.others {
            command = command.description_localized(locale, description);
        }
        match name {
            "admin" => command.default_member_permissions(Permissions::MANAGE_GUILD),
            _ => for_everyone(command, for_users),
        }
    })
}

fn user_menu(for_users: bool) -> CreateCommand {
    let command = CreateCommand::new(USER_MENU)
        .kind(CommandType::User)
        .add_integration_type(InstallationContext::Guild)
        .add_context(InteractionContext::Guild);
    for_everyone(command, for_users)
}

fn for_everyone(command: CreateCommand, for_users: bool) -> CreateCommand {
    let command = command.add_context(InteractionContext::BotDm);
    if !for_users {
        return command;
    }
    command
        .add_integration_type(InstallationContext::User)
        .add_context(InteractionContext::PrivateChannel)
}

fn options(usage: &Usage) -> Vec<CreateCommandOption> {
    let options = usage.parameters.iter().map(option);
    let Some((top, name)) = usage.name.split_once(' ') else { return options.collect() };
    let subcommand =
        described(CommandOptionType::SubCommand, name, &format!("command-{top}-{name}"));
    vec![subcommand.set_sub_options(options)]
}

fn described(kind: CommandOptionType, name: &str, message: &str) -> CreateCommandOption {
    let words = Localized::new(|voice| voice.word(message));
    let mut option = CreateCommandOption::new(kind, name, words.english);
    for (locale, description) in words.others {
        option = option.description_localized(locale, description);
    }
    option
}

fn option(Parameter { name, kind, required }: &Parameter) -> CreateCommandOption {
    use CommandOptionType as Type;
    let of = |kind| described(kind, name, &format!("option-{name}")).required(*required);
    match kind {
        Kind::Text => of(Type::String),
        Kind::Suggested(_) => of(Type::String).set_autocomplete(true),
        Kind::Choice(names) => names().into_iter().fold(of(Type::String), |option, key| {
            let words = Localized::new(|voice| voice.choice(key));
            option.add_string_choice_localized(words.english, key, words.others)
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_field_that_is_sent_is_compared() {
        fn check(sent: &Value) {
            for (name, value) in sent.as_object().unwrap() {
                let is_blank = [json!(null), json!(false), json!([]), json!({})].contains(value);
                assert!(is_blank || OUR_FIELDS.contains(&name.as_str()), "{name}");
                value.as_array().into_iter().flatten().filter(|it| it.is_object()).for_each(check);
            }
        }
        wanted(true).iter().for_each(check);
    }

    #[test]
    fn what_discord_adds_or_leaves_out_is_no_change() {
        let option = json!({ "type": 3, "name": "deal", "required": false, "choices": [] });
        let sent = json!({ "name": "new", "name_localizations": {}, "options": [option] });
        let mut echoed = json!({ "id": "5", "name": "new", "description": "", "options": [{ "name": "deal", "type": 3 }] });
        assert_eq!(essence(&sent), essence(&echoed));
        echoed["options"][0]["required"] = true.into();
        assert_ne!(essence(&sent), essence(&echoed));
    }
}
