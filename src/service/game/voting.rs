//! A channel's turn: its window opens with the first vote, and the votes are counted when it closes.

use std::{cmp::Reverse, time::Duration};

use super::Match;
use crate::{
    model::PlayerId,
    rules::{Colour, Route, Square},
    service::{Error, symmetry},
    store::{
        self, Txn, damage,
        records::{AlarmKind, EndReason, OfferKind, Vote, VoteGame, VoteTally, Voter},
    },
};

/// A game in which nobody votes for this long is closed without a result.
const IDLE_GAMES_STAY: Duration = Duration::from_hours(3 * 24);
/// More arrows than this would hide each other.
const LEADING_MOVES: usize = 3;
const TOP_VOTERS: usize = 5;
/// From this many plies on, a lone vote can end a game only if it is a regular's.
const LONG_GAME_PLIES: usize = 10;
/// A regular has voted on so many of the game's moves.
const MOVES_OF_REGULAR: u32 = 3;

impl Match {
    /// Waits for the first vote on the present position, if this is a vote game.
    pub fn await_votes(&mut self, txn: &Txn) {
        if self.record.begun_vote().is_none() {
            return;
        }
        let idle_at = self.uptime(txn) + IDLE_GAMES_STAY;
        let positions = symmetry::successors(&self.game).chain([*self.game.position()]);
        let is_secret = self.plies() >= symmetry::COMMON_PLIES;
        if let Some(vote) = self.begin_turn() {
            vote.idle_at = Some(idle_at);
            vote.guarded.extend(positions.filter(|_| is_secret).map(|it| symmetry::hash(&it)));
        }
        self.set_alarm(AlarmKind::Close, idle_at);
    }

    /// Drops all that belonged to the last turn.
    fn begin_turn(&mut self) -> Option<&mut VoteGame> {
        let vote = self.record.vote.as_deref_mut()?;
        (vote.idle_at, vote.closes_at, vote.best) = (None, None, None);
        vote.turn_version = self.record.view_version + 1;
        vote.guarded.clear();
        Some(vote)
    }

    /// Opens the window. One that is open stays so for no longer than a new one, which matters after
    /// a crash, when uptime goes back to its last heartbeat. Returns the time that is left.
    pub fn open_window(&mut self, txn: &Txn) -> Duration {
        let now = self.uptime(txn);
        let Some(vote) = &mut self.record.vote else { return Duration::ZERO };
        let latest = now + vote.window;
        let closes_at = *vote.closes_at.insert(vote.closes_at.map_or(latest, |at| at.min(latest)));
        self.set_alarm(AlarmKind::CountVotes, closes_at);
        closes_at.since(now)
    }

    pub fn is_window_open(&self) -> bool {
        self.record.vote.as_ref().is_some_and(|vote| vote.closes_at.is_some())
    }

    /// Stores the engine's best moves. If the window has only waited for them, it closes.
    pub fn note_best_moves(&mut self, txn: &mut Txn, best: &[Route]) -> store::Result<()> {
        let best = best.iter().map(|route| self.vote_for(route)).collect();
        if let Some(vote) = &mut self.record.vote {
            vote.best = Some(best);
        }
        if self.record.alarm.is_some() {
            return txn.save_game(&self.record);
        }
        self.count_votes(txn)?;
        self.publish(txn, None)
    }

    /// The squares under which a move is counted, by whichever route it was chosen.
    pub fn vote_for(&self, route: &Route) -> Vec<Square> {
        let usual = self.game.position().route_of(self.game.rules(), route.as_move());
        usual.as_ref().unwrap_or(route).squares().to_vec()
    }

    /// Closes the window, and does what the channel has chosen.
    pub(super) fn count_votes(&mut self, txn: &mut Txn) -> store::Result<()> {
        let (side, tally) = (self.turn(), tally(self.plies(), self.take_ballots(txn)?));
        // A window whose voters were all barred or forgotten leaves the last tally standing.
        if let Some(vote) = self.record.vote.as_mut().filter(|_| tally.is_some()) {
            vote.tallies[side].clone_from(&tally);
        }
        self.record.news = None;
        match tally {
            Some(tally) if tally.is_enough(tally.to_resign) => {
                return self.finish(txn, Some(!side), EndReason::Resigned);
            }
            Some(tally) if tally.is_enough(tally.to_draw) => {
                if self.record.offer.is_some_and(|offer| offer.by != side) {
                    return self.accept_offer(txn);
                }
                self.next_revision(txn);
                self.offer(txn, side, OfferKind::Draw);
                return Ok(());
            }
            Some(ref tally) if let Some((squares, _)) = tally.moves.first() => {
                match self.play(txn, side, squares, Duration::ZERO) {
                    Ok(()) => return Ok(()),
                    Err(Error::Store(error)) => return Err(error),
                    Err(Error::Refused(refusal)) => tracing::error!(?refusal, "a channel's move"),
                }
            }
            _ => {}
        }
        // Nothing is decided, so the channel votes again.
        self.next_revision(txn);
        Ok(())
    }

    /// Takes the votes off the voters, and credits those who chose a best move. Returns the votes that
    /// count, the earliest first, and whether each is a regular's.
    fn take_ballots(&self, txn: &mut Txn) -> store::Result<Vec<(Vote, bool)>> {
        let (id, Some(game)) = (self.record.id, &self.record.vote) else { return Ok(Vec::new()) };
        let (barred, mut ballots) = (barred(txn, game, self.turn())?, Vec::new());
        for (player, mut voter) in txn.voters(id)? {
            let Some((cast_at, vote)) = voter.ballot.take() else { continue };
            if !barred.contains(&player) {
                if let Vote::Move(squares) = &vote {
                    voter.moves += 1;
                    voter.best_moves +=
                        u32::from(game.best.iter().flatten().any(|it| it == squares));
                }
                ballots.push((cast_at, (vote, voter.moves >= MOVES_OF_REGULAR)));
            }
            txn.save_voter(id, player, &voter)?;
        }
        ballots.sort_by_key(|&(cast_at, _)| cast_at);
        Ok(ballots.into_iter().map(|(_, ballot)| ballot).collect())
    }

    /// The game is over. Of its voters, only those are kept who most often chose a best move.
    pub(super) fn end_voting(&mut self, txn: &mut Txn) -> store::Result<()> {
        let id = self.record.id;
        let Some(vote) = self.begin_turn() else { return Ok(()) };
        let mut voters = txn.voters(id)?;
        voters.retain(|(_, voter)| voter.best_moves > 0);
        voters.sort_by_key(|(_, voter)| (Reverse(voter.best_moves), voter.moves));
        for side in Colour::BOTH {
            let barred = barred(txn, vote, side)?;
            vote.top_voters[side] = (voters.iter())
                .filter(|(player, voter)| voter.side == side && !barred.contains(player))
                .take(TOP_VOTERS)
                .map(|(player, voter)| (*player, Voter { ballot: None, ..voter.clone() }))
                .collect();
        }
        txn.delete_voters(id)
    }
}

/// The players who are barred on a side's server.
fn barred(txn: &Txn, game: &VoteGame, side: Colour) -> store::Result<Vec<PlayerId>> {
    let mut barred = Vec::new();
    for user in damage::or_default(txn.server(game.servers[side]))?.barred {
        barred.extend(damage::or_default(txn.player_of(user))?.map(|player| player.id));
    }
    Ok(barred)
}

/// `votes` are in the order of casting, so of two moves with equally many, the one that was voted for
/// first stays ahead.
fn tally(ply: usize, votes: Vec<(Vote, bool)>) -> Option<VoteTally> {
    let total = Some(votes.len() as u32).filter(|&total| total > 0)?;
    let is_passer_by = ply >= LONG_GAME_PLIES && matches!(votes[..], [(_, false)]);
    let mut tally =
        VoteTally { ply, total, moves: Vec::new(), to_draw: 0, to_resign: 0, is_passer_by };
    for (vote, _) in votes {
        match vote {
            Vote::Draw => tally.to_draw += 1,
            Vote::Resign => tally.to_resign += 1,
            Vote::Move(squares) => match tally.moves.iter_mut().find(|it| it.0 == squares) {
                Some((_, count)) => *count += 1,
                None => tally.moves.push((squares, 1)),
            },
        }
    }
    tally.moves.sort_by_key(|&(_, count)| Reverse(count));
    tally.moves.truncate(LEADING_MOVES);
    Some(tally)
}
