//! An organiser asks someone to take part, perhaps in another's place. Nothing changes until they agree.

use super::{TournamentRefusal, TournamentView, entry, find, games, state::Tournament};
use crate::{
    model::{PlayerId, TournamentId},
    service::{Account, Person, Refusal, Result, Session, access, refusal::ensure},
    store::{
        self, Txn,
        records::{
            Announcement, Entrant, EntryInvitation, ForfeitCause, Format, LoggedAct, Pairing,
        },
    },
};

const MOST_INVITATIONS: usize = 64;

/// Invites a person by a post in the tournament's channel. With `replaces`, it is to that entrant's place.
pub fn invite(
    session: &mut Session,
    id: TournamentId,
    person: &Person,
    replaces: Option<PlayerId>,
) -> Result<TournamentView> {
    let mut tournament = find::load(session, id)?;
    find::check_may_organise(session, &find::view_of(session, &tournament)?)?;
    ensure(!tournament.record.is_over(), TournamentRefusal::Over)?;
    ensure(person.account == Account::Human, Refusal::ChallengeToBot)?;
    let server = tournament.record.server;
    let invited = session.txn.enrol_on(Some(server), person.id, &person.name)?;
    let is_willing = invited.preferences.takes_challenges
        && !invited.blocks(session.user())
        && !access::is_barred(session.txn, &[server], person.id)?;
    ensure(is_willing, Refusal::TakesNoChallenges(person.name.clone()))?;

    let new = EntryInvitation { player: invited.id, replaces, is_declined: false };
    tournament.check_invitation(new)?;
    let open = &mut tournament.record.invitations;
    let is_repeat = open.iter().any(|it| (it.player, it.replaces) == (new.player, replaces));
    ensure(!is_repeat, TournamentRefusal::AlreadyInvited)?;
    // A place is offered to one person at a time.
    let is_rival = |it: &EntryInvitation| replaces.is_some() && it.replaces == replaces;
    open.retain(|it| it.is_declined || (it.player != new.player && !is_rival(it)));
    open.push(new);
    ensure(open.len() <= MOST_INVITATIONS, Refusal::ListIsFull(MOST_INVITATIONS))?;
    tournament.announce(Announcement::Invited(Some(new.player)));
    entry::save(session, tournament)
}

/// The caller answers the invitation of `player`, which has to be their own.
pub fn answer(
    session: &mut Session,
    id: TournamentId,
    player: PlayerId,
    accepts: bool,
) -> Result<TournamentView> {
    let mut tournament = find::load(session, id)?;
    let record = &mut tournament.record;
    let own = record.invitations.iter_mut().find(|it| it.player == player && !it.is_declined);
    let own = own.filter(|_| session.player_id() == Some(player));
    let own = own.ok_or(TournamentRefusal::NoInvitation)?;
    own.is_declined = !accepts;
    let invitation = *own;
    if accepts {
        access::check_not_barred(session, Some(record.server))?;
        // The organiser who asks them back has lifted their removal.
        record.removed.retain(|&user| user != session.user());
        tournament.check_invitation(invitation)?;
        let new = entry::newcomer(session, &tournament.record, player);
        match invitation.replaces.and_then(|it| tournament.record.entrant_of(it)) {
            Some(place) => tournament.substitute(session.txn, place, new)?,
            None => tournament.admit(player, new),
        }
        tournament.pair_again_in_break(session.txn)?;
    }
    entry::save(session, tournament)
}

impl Tournament {
    /// Drops the invitations that can no longer be accepted. One to a full tournament may yet be.
    pub fn drop_void_invitations(&mut self) {
        let mut invitations = std::mem::take(&mut self.record.invitations);
        invitations.retain(|&it| {
            matches!(self.check_invitation(it), Ok(()) | Err(TournamentRefusal::Full(_)))
        });
        self.record.invitations = invitations;
    }

    fn check_invitation(&self, invitation: EntryInvitation) -> Result<(), TournamentRefusal> {
        let (record, most) = (&self.record, self.most_entrants());
        ensure(!record.is_over(), TournamentRefusal::Over)?;
        let own = record.entrant_of(invitation.player).map(|it| record.entrants[it]);
        let comes_back = invitation.replaces.is_none() && own.is_some_and(|it| it.exit.is_some());
        ensure(own.is_none() || comes_back, TournamentRefusal::InviteeIsEntered)?;
        if let Some(replaced) = invitation.replaces {
            let place = record.entrant_of(replaced).filter(|&it| !self.is_knocked_out(it));
            return ensure(place.is_some(), TournamentRefusal::NoSuchEntrant);
        }
        ensure(self.takes_entries(), TournamentRefusal::EntryClosed)?;
        ensure(comes_back || record.entrants.len() < most, TournamentRefusal::Full(most))
    }

    /// Whoever is asked back keeps their results, and their forfeits no longer count against them.
    fn admit(&mut self, player: PlayerId, new: Entrant) {
        let Some(own) = self.record.entrant_of(player) else {
            return self.record.entrants.push(new);
        };
        self.record.entrants[own].inherited_forfeits += self.forfeits()[own];
        self.record.entrants[own].exit = None;
    }

    /// Whether an entrant has lost a match of a knockout, other than by leaving before the latest.
    fn is_knocked_out(&self, entrant: usize) -> bool {
        let has_lost = self.bracket().concat().iter().any(|tie| {
            tie.players.contains(&Some(entrant)) && tie.winner.is_some_and(|it| it != entrant)
        });
        let mut own =
            self.current_pairings().filter(|it| it.colour_of(entrant).is_some()).peekable();
        has_lost
            && self.record.round > 0
            && !(own.peek().is_some() && own.all(is_unplayed_walkover))
    }

    /// The substitute takes over the place with its results, and plays what is left of the round. A
    /// game in which both have moved is played out by whoever began it.
    fn substitute(&mut self, txn: &mut Txn, place: usize, new: Entrant) -> store::Result<()> {
        let old = self.record.entrants[place];
        self.record.entrants[place] = Entrant {
            pairing_bye: old.pairing_bye,
            half_bye: old.half_bye,
            inherited_forfeits: old.inherited_forfeits + self.forfeits()[place],
            rating: self.rating_of(txn, new.player)?,
            ..new
        };
        let (round, is_knockout) = (self.first_current_round(), self.format() == Format::Knockout);
        let is_own = |it: &Pairing| it.colour_of(place).is_some();
        let is_reopened =
            |it: &Pairing| is_own(it) && it.round >= round && is_unplayed_walkover(it);
        // A match goes on with its first open game, and the others are paired as they are needed.
        let first = self.pairings.iter().filter(|it| is_reopened(it)).map(|it| it.board).min();
        self.pairings.retain(|it| !(is_knockout && is_reopened(it) && Some(it.board) != first));
        for pairing in self.pairings.iter_mut().filter(|it| is_own(it)) {
            let has_barely_begun = pairing.result.is_none()
                && games::running_game(txn, pairing)?.is_some_and(|game| game.is_at_first_move());
            if has_barely_begun || pairing.is_unplayed() || is_reopened(pairing) {
                games::annul(txn, pairing)?;
                // The opponent has tried no less for it.
                pairing.forget_readiness_of(place);
                let new = Pairing::new(pairing.round, pairing.board, pairing.entrants);
                *pairing = Pairing { readiness: pairing.readiness, ..new };
            }
        }
        self.await_players_again(is_own);
        self.log(new.player, LoggedAct::Replaced(old.player));
        self.announce(Announcement::Replaced(place, old.player));
        Ok(())
    }
}

fn is_unplayed_walkover(pairing: &Pairing) -> bool {
    pairing.game.is_none() && matches!(pairing.forfeit, Some(ForfeitCause::Walkover(_)))
}
