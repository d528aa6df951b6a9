//! Pages as the JSON that Discord takes.

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use serenity::all::{
    ButtonStyle, ComponentType, CreateActionRow, CreateAllowedMentions, CreateButton,
    CreateSelectMenu, CreateSelectMenuKind, CreateSelectMenuOption, InputTextStyle, MessageFlags,
    UserId,
};

use super::custom_id;
use crate::app::Audience;
use crate::model::MessageId;
use crate::text::{Button, Controls, FormPage, Look, Page};

// Discord's limits, in characters.
const CONTENT_LIMIT: usize = 2000;
const ALT_TEXT_LIMIT: usize = 1024;
pub const NAME_LIMIT: usize = 100;

/// The type of component that names an input.
const LABEL: u8 = 18;

/// A whole message. Discord keeps whatever an edit leaves out, so nothing is left out.
#[derive(Serialize)]
pub struct MessageBody<'a> {
    content: &'a str,
    components: Vec<CreateActionRow>,
    attachments: Vec<Upload<'a>>,
    allowed_mentions: CreateAllowedMentions,
    #[serde(skip_serializing_if = "Option::is_none")]
    flags: Option<MessageFlags>,
}

#[derive(Serialize)]
struct Upload<'a> {
    id: u8,
    filename: &'a str,
    #[serde(skip_serializing_if = "Option::is_none")]
    description: Option<&'a str>,
}

/// All that we need of a message that was sent.
#[derive(Deserialize)]
pub struct Sent {
    pub id: MessageId,
}

pub fn cut(text: &str, limit: usize) -> &str {
    text.char_indices().nth(limit).map_or(text, |(end, _)| &text[..end])
}

impl<'a> MessageBody<'a> {
    pub fn of(page: &'a Page) -> Self {
        let upload = page.file.as_ref().map(|file| Upload {
            id: 0,
            filename: &file.name,
            description: file.alt.as_deref().map(|alt| cut(alt, ALT_TEXT_LIMIT)),
        });
        let pinged = page.pings.iter().map(|player| UserId::from(player.0));
        Self {
            content: cut(&page.text, CONTENT_LIMIT),
            components: page.rows.iter().enumerate().map(row).collect(),
            attachments: Vec::from_iter(upload),
            allowed_mentions: CreateAllowedMentions::new().users(pinged).replied_user(false),
            flags: None,
        }
    }

    pub fn to(self, audience: Audience) -> Self {
        Self { flags: (audience == Audience::Asker).then_some(MessageFlags::EPHEMERAL), ..self }
    }
}

fn row((index, row): (usize, &Controls)) -> CreateActionRow {
    match row {
        Controls::Buttons(buttons) => {
            CreateActionRow::Buttons(buttons.iter().map(button).collect())
        }
        Controls::Menu(prompt, choices) => {
            let choice = |choice: &Button| {
                CreateSelectMenuOption::new(&choice.label, custom_id::of_press(choice.press))
            };
            let mut options = Vec::from_iter(choices.iter().map(choice));
            // Even a disabled menu must have an option.
            if options.is_empty() {
                options.push(CreateSelectMenuOption::new("–", "none"));
            }
            let menu = CreateSelectMenu::new(
                format!("menu:{index}"),
                CreateSelectMenuKind::String { options },
            );
            CreateActionRow::SelectMenu(menu.placeholder(prompt).disabled(choices.is_empty()))
        }
    }
}

fn button(button: &Button) -> CreateButton {
    let style = match button.look {
        Look::Plain => ButtonStyle::Secondary,
        Look::Main => ButtonStyle::Primary,
        Look::Good => ButtonStyle::Success,
        Look::Danger => ButtonStyle::Danger,
    };
    CreateButton::new(custom_id::of_press(button.press))
        .label(&button.label)
        .style(style)
        .disabled(!button.enabled)
}

/// serenity can only build the deprecated row with an input in it.
pub fn form(page: &FormPage) -> Value {
    let input = json!({
        "type": ComponentType::InputText, "style": InputTextStyle::Paragraph,
        "custom_id": "text", "placeholder": page.example,
    });
    let label = json!({ "type": LABEL, "label": page.label, "component": input });
    json!({ "custom_id": custom_id::of_form(page.form), "title": page.title, "components": [label] })
}

pub fn choices(choices: &[(String, String)]) -> Value {
    let choice = |(label, value): &(String, String)| json!({ "name": cut(label, NAME_LIMIT), "value": value });
    json!({ "choices": Vec::from_iter(choices.iter().map(choice)) })
}
