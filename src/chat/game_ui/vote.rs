//! The message of a game that channels play by voting.
//!
//! A turn costs a channel three calls, however many vote: its board is posted, the last one is removed,
//! and the first vote writes the closing time into it. The tally and the opponent's answer then go
//! onto the next board together.

use super::{View, links, view::Reader};
use crate::{
    chat::{
        controls::GameControl,
        protocol::{Button, Message, Person, Style},
        ui::picker,
    },
    render::{Scene, Trace, TraceKind},
    rules::Colour,
    service::{GameView, VoteView, votes},
    store::{
        Txn,
        records::{OfferKind, Shown, VenueId},
    },
    text::{Span, Text, say},
    wording::{self, Names},
};

/// The names of all who are pinged have to fit a caption beside the rest.
const LONGEST_MENTION: usize = 12;

/// The side whose channel a venue is, if that has yet to be told of its turn or of the result. It then
/// gets a new message, which can notify. Any other change is written into the `shown` one.
pub fn side_to_call(game: &GameView, venue: VenueId, shown: Option<Shown>) -> Option<Colour> {
    let (vote, side) = (game.vote.as_ref()?, game.ai().map_or(venue.side, |(ai, _)| !ai));
    let is_due = !game.is_playing() || (game.turn() == side && !game.awaits_ai());
    (is_due && shown.is_none_or(|shown| shown.view_version < vote.turn_version)).then_some(side)
}

impl View<'_> {
    pub(super) fn vote_message(&self, txn: &Txn, vote: &VoteView) -> Message {
        let (language, of, side, status) = (self.language, self.of, self.viewer, self.status());
        let is_in_channel = self.reader != Reader::Spectator || vote.team.is_some();
        let may_vote = is_in_channel && of.turn() == side && !of.awaits_ai();
        let state = match of.end() {
            Some(end) => Text::lines([
                wording::verdict(language, of, &end),
                wording::vote::top_voters(language, &vote.top_voters[side]),
            ]),
            None => Text::lines([
                status.news(),
                status.offer(),
                self.call_to_vote(may_vote),
                status.remarks(),
                if may_vote && vote.tallies[side].is_none() {
                    say!(language, vote_introduction)
                } else {
                    Text::default()
                },
            ]),
        };
        let pinged = if self.pinged[side] { votes::pinged(txn, of, side) } else { Vec::new() };
        let link = self.is_elsewhere.then(|| links::to_venue(of, of.venue_id(side), None));
        let tally = wording::vote::tally(language, of, side);
        let lines = [self.story(), tally, state, mentions(&pinged), link.unwrap_or_default()];
        let message = Message {
            picture: Some(self.picture()),
            pings: pinged.iter().map(|person| person.id).collect(),
            is_quiet: true,
            ..Message::new(language, Text::lines(lines))
        };
        let pings = Button::new(
            GameControl::TogglePings { game: of.id },
            say!(language, vote_button_pings),
        );
        if !of.is_playing() {
            message.with_buttons(self.result_buttons())
        } else if may_vote {
            let pick = |path| GameControl::Pick { game: of.id, revision: of.revision, path };
            let mut pieces = picker::first_buttons(of.game.position(), of.game.rules(), pick);
            if self.bottom != side {
                pieces.reverse();
            }
            message
                .with_buttons(pieces)
                .with_buttons(self.ending_buttons().into_iter().chain([pings]))
        } else {
            message.with_buttons(is_in_channel.then_some(pings))
        }
    }

    fn call_to_vote(&self, may_vote: bool) -> Text {
        let (language, of, colour) = (self.language, self.of, self.of.turn());
        let call = if of.awaits_ai() {
            say!(language, turn_ai)
        } else if may_vote {
            Text::join([say!(language, vote_call, colour), self.status().must_capture()], " ")
        } else {
            say!(language, vote_theirs, team = of.name(language, colour))
        };
        Text::join([call, wording::vote::window(language, of)], " ")
    }

    /// Each is a vote like any other.
    fn ending_buttons(&self) -> [Button; 2] {
        let (language, of) = (self.language, self.of);
        let draw = GameControl::VoteForDraw { game: of.id, revision: of.revision };
        let draw = if of.is_offered(!self.viewer, OfferKind::Draw) {
            Button::new(draw, say!(language, vote_button_accept_draw)).styled(Style::Accept)
        } else {
            Button::new(draw, say!(language, button_draw))
        };
        [draw, Button::new(GameControl::command(of.id, "resign"), say!(language, button_resign))]
    }

    /// Adds the leading moves of the reader's last vote to a scene whose traces are the latest plies.
    /// They lie under the moves that have followed.
    pub(super) fn with_votes(&self, mut scene: Scene) -> Scene {
        let Some(tally) = self.of.vote.as_ref().and_then(|it| it.tallies[self.viewer].as_ref())
        else {
            return scene;
        };
        let arrows = tally.moves.iter().enumerate().rev().map(|(place, (route, votes))| {
            let kind = TraceKind::Voted { rank: place as u8 + 1, votes: *votes };
            Trace { victims: Vec::new(), ..Trace::new(kind, &tally.position, route) }
        });
        let later = self.of.plies().saturating_sub(tally.ply + 1);
        let at = scene.traces.len().saturating_sub(later);
        scene.traces.splice(at..at, arrows);
        scene
    }
}

fn mentions(people: &[Person]) -> Text {
    let mention = |person: &Person| {
        let name = person.name.chars().take(LONGEST_MENTION).collect();
        Span::Mention { user: person.id, name }.into()
    };
    Text::join(people.iter().map(mention), " ")
}
