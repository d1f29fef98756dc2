//! What a player does in a running game.

use super::{
    Action, Change, GameView, Refusal, Result, Session, access, fair_play, game::Match, quota,
    refusal::ensure,
};
use crate::{
    model::{GameId, Platform},
    rules::{Colour, Square},
    store::records::{EndReason, OfferKind},
};

/// A game as the caller may see it.
pub fn view(session: &Session, id: GameId) -> Result<GameView> {
    Ok(access::view_of(session, access::load(session, id)?)?)
}

/// The same, if the game is still at the revision that the caller saw.
pub fn view_at(session: &Session, id: GameId, revision: u32) -> Result<GameView> {
    let view = view(session, id)?;
    ensure(view.revision == revision, Refusal::MovedOn(id))?;
    Ok(view)
}

/// For someone who has the game's address and may not otherwise see it. They see what any member of
/// its server would from another channel.
pub fn watch(session: &Session, id: GameId) -> Result<GameView> {
    let record = session.txn.game(id)?.filter(|record| access::is_public(session, record));
    let game = Match::of(session.txn, record.ok_or(Refusal::NoSuchGame)?)?;
    Ok(game.into_public_view(session.txn).for_team(None))
}

/// Whether [`watch`] shows it.
pub fn can_be_watched(session: &Session, id: GameId) -> Result<bool> {
    Ok(session.txn.game(id)?.is_some_and(|record| access::is_public(session, &record)))
}

/// Plays the move that the squares stand for.
pub fn play(
    session: &mut Session,
    id: GameId,
    revision: u32,
    squares: &[Square],
) -> Result<Change> {
    let seated = Seated::take(session, id, Some(revision), Action::Move)?;
    seated.play(session, squares)
}

/// Offers a draw, or agrees to the one that the other side has offered.
pub fn offer_draw(session: &mut Session, id: GameId) -> Result<Change> {
    let mut seated = Seated::take(session, id, None, Action::Draw)?;
    if seated.view.is_offered(!seated.colour, OfferKind::Draw) {
        seated.game.accept_offer(session.txn)?;
        return seated.publish(session);
    }
    seated.offer(session, OfferKind::Draw)
}

/// Takes the caller's last move back from the AI, or asks a person for that.
pub fn take_back(session: &mut Session, id: GameId) -> Result<Change> {
    let mut seated = Seated::take(session, id, None, Action::TakeBack)?;
    if !seated.view.is_against_ai() {
        return seated.offer(session, OfferKind::Takeback);
    }
    seated.game.take_back(session.txn, seated.colour);
    seated.publish(session)
}

/// Answers the offer that was made at `version`. To decline one's own offer withdraws it.
pub fn answer_offer(
    session: &mut Session,
    id: GameId,
    version: u32,
    accept: bool,
) -> Result<Change> {
    let game = access::load(session, id)?;
    let offer = game.record.offer.filter(|offer| offer.view_version == version);
    let offer = offer.ok_or(Refusal::MovedOn(id))?;
    let mut seated = Seated::at(session, game, GameView::seat)?;
    match (seated.colour == offer.by, accept) {
        (true, true) => return Err(Refusal::OwnOffer.into()),
        (true, false) => seated.game.withdraw_offer(),
        (false, true) => seated.game.accept_offer(session.txn)?,
        (false, false) => seated.game.decline_offer(session.txn),
    }
    seated.publish(session)
}

pub fn resign(session: &mut Session, id: GameId, revision: u32) -> Result<Change> {
    // Someone who resigns a finished game is told that it is over, whatever they saw.
    let seated = Seated::take(session, id, None, Action::Resign)?;
    ensure(seated.view.revision == revision, Refusal::MovedOn(id))?;
    let winner = !seated.colour;
    seated.finish(session, Some(winner), EndReason::Resigned)
}

/// Wins a game whose mover is past their deadline.
pub fn claim(session: &mut Session, id: GameId, revision: u32) -> Result<Change> {
    let seated = Seated::take(session, id, Some(revision), Action::Claim)?;
    let winner = seated.colour;
    seated.finish(session, Some(winner), EndReason::Claimed)
}

/// Ends a game without a result, before both sides have moved.
pub fn abort(session: &mut Session, id: GameId, revision: u32) -> Result<Change> {
    Seated::take(session, id, Some(revision), Action::Abort)?.finish(
        session,
        None,
        EndReason::Aborted,
    )
}

/// Notes that the caller has come to their tournament game, so that they can win it by forfeit.
/// In an external place, it starts their time if that has waited for them to see the board.
pub fn check_in(session: &mut Session, id: GameId) -> Result<GameView> {
    let mut game = access::load(session, id)?;
    if let Some(colour) = access::own_side(session, &game.record)
        && game.record.is_playing()
        && std::mem::take(&mut game.record.sides[colour].is_absent)
    {
        session.txn.save_game(&game.record)?;
    }
    if game.record.awaits_showing() && access::own_side(session, &game.record) == Some(game.turn())
    {
        game.start_time(session.txn);
        session.txn.save_game(&game.record)?;
    }
    Ok(access::view_of(session, game)?)
}

/// Puts this side at the bottom of the caller's board for the rest of the game.
pub fn flip(session: &mut Session, id: GameId, bottom: Colour) -> Result<GameView> {
    let mut game = access::load(session, id)?;
    let colour = access::own_side(session, &game.record).ok_or(Refusal::NotYourGame)?;
    game.record.sides[colour].is_flipped = bottom != colour;
    session.txn.save_game(&game.record)?;
    Ok(access::view_of(session, game)?)
}

/// A game in which the caller has been found to be allowed to act.
pub(super) struct Seated {
    pub game: Match,
    /// As it was before they act.
    pub view: GameView,
    pub colour: Colour,
}

impl Seated {
    /// `revision` is the one that the caller saw, if the action depends on the position.
    pub fn take(
        session: &Session,
        id: GameId,
        revision: Option<u32>,
        action: Action,
    ) -> Result<Self> {
        let game = access::load(session, id)?;
        ensure(revision.is_none_or(|it| it == game.record.revision), Refusal::MovedOn(id))?;
        Self::at(session, game, |view| view.seat_for(action))
    }

    pub fn at(
        session: &Session,
        mut game: Match,
        seat: impl FnOnce(&GameView) -> Result<Colour, Refusal>,
    ) -> Result<Self> {
        let view = access::view_of(session, game.clone())?;
        let colour = seat(&view)?;
        // Whoever acts in a tournament's game has come to it.
        game.record.sides[colour].is_absent = false;
        Ok(Self { game, view, colour })
    }

    pub fn play(mut self, session: &mut Session, squares: &[Square]) -> Result<Change> {
        let spent = self.game.time_used_before(session.txn, session.caller.lag);
        self.game.play(session.txn, self.colour, squares, spent)?;
        // A live game that has begun is played out, since a refusal would not stop its clock.
        if self.view.is_against_ai() && !self.view.is_live() {
            quota::check_engine_time(session)?;
        }
        self.publish(session)
    }

    fn offer(mut self, session: &mut Session, kind: OfferKind) -> Result<Change> {
        self.view.check_offer(self.colour, kind)?;
        self.game.offer(session.txn, self.colour, kind);
        self.publish(session)
    }

    fn finish(
        mut self,
        session: &mut Session,
        winner: Option<Colour>,
        reason: EndReason,
    ) -> Result<Change> {
        self.game.finish(session.txn, winner, reason)?;
        self.publish(session)
    }

    pub fn publish(mut self, session: &mut Session) -> Result<Change> {
        if self.view.is_against_ai() {
            let (origin, venue) = (session.caller.origin, self.view.venues[self.colour]);
            let is_away =
                origin.is_private() && !origin.is_page() && origin.channel != venue.channel();
            // A game that began on the page has no chat yet, and takes the first that it is played in.
            let moves_in = is_away && venue.home.platform == Platform::Web;
            if moves_in {
                self.game.record.venues[self.colour].home = origin.channel;
            }
            self.game.record.sides[self.colour].is_away = is_away && !moves_in;
        }
        let change = access::publish(session, self.game)?;
        if change.game.awaits_ai() {
            fair_play::admit_ai_turn(session, &change.game)?;
        }
        Ok(change)
    }
}
