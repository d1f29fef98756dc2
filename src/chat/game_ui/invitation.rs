//! The ways to take up an invitation, and to pass it on.

use crate::{
    chat::{Bot, controls::GameControl, protocol::Button},
    model::{Language, Platform},
    rules::Colour,
    service::GameView,
    text::{Span, Text, say},
    wording::{self, Names},
};

/// A line for each platform that the bot serves, and one for the browser.
pub fn ways_in(bot: &Bot, language: Language, invitation: &GameView, code: &str) -> Text {
    let (discord, url) = (bot.links(Platform::Discord), |url| Text::from(Span::Url(url)));
    let command = || Text::code(format!("/join code:{code}"));
    let lines = [
        discord.profile.map(|it| {
            if invitation.is_vote() {
                say!(language, vote_invitation_on_discord, command = command())
            } else {
                say!(language, invitation_on_discord, command = command(), link = url(it))
            }
        }),
        discord.install.map(|it| say!(language, invitation_add_bot, link = url(it))),
        start_link(bot, invitation, code)
            .map(|it| say!(language, invitation_on_telegram, link = url(it))),
        bot.page().filter(|_| !invitation.is_vote()).map(|page| {
            let (link, rated) = (url(page.invitation_url(code)), invitation.terms.rated);
            say!(language, invitation_in_browser, link, rated)
        }),
    ];
    Text::lines(lines.into_iter().flatten())
}

/// It opens the private chat with the bot, or for a channel's invitation asks which group is to play.
fn start_link(bot: &Bot, invitation: &GameView, code: &str) -> Option<String> {
    let link = format!("{}{code}", bot.start_link()?);
    Some(if invitation.is_vote() { link.replace("?start=", "?startgroup=") } else { link })
}

/// Who invites, and at what pace, in words for the guest.
pub fn call(language: Language, invitation: &GameView, host: Colour) -> Text {
    let (challenger, terms) = (invitation.name(language, host), invitation.terms);
    if let Some(window) = invitation.vote_window {
        let call = say!(language, vote_invitation, game = invitation.id, challenger);
        return Text::lines([call, wording::vote::terms(language, host, window)]);
    }
    let time = wording::time_control(language, terms.time_control);
    Text::lines([
        say!(language, invitation, game = invitation.id, challenger, is_guest = true),
        say!(language, challenge_time, time, rated = terms.rated),
    ])
}

/// It opens the app's own choice of a chat, and where there is none gives a message to pass on.
pub fn share_button(
    bot: &Bot,
    language: Language,
    invitation: &GameView,
    host: Colour,
) -> Option<Button> {
    let (code, contact) = (invitation.invitation_code.as_ref()?, invitation.contacts[host]?);
    let button =
        Button::new(GameControl::Share { game: invitation.id }, say!(language, button_share));
    let share = bot.links(contact.user.platform).share;
    let Some((share, link)) = share.zip(start_link(bot, invitation, code)) else {
        return Some(button);
    };
    let query = form_urlencoded::Serializer::new(String::new())
        .append_pair("url", &link)
        .append_pair("text", &call(language, invitation, host).to_string())
        .finish();
    // An app may show a plus sign as it is. One in the text itself has been escaped.
    let url = format!("{share}?{}", query.replace('+', "%20"));
    Some(Button { id: String::new(), url: Some(url), ..button })
}
