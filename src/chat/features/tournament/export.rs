//! A tournament as a file: TRF, all its games as PDN, or its standings as CSV.

use super::presenter::Presenter;
use crate::{
    chat::{
        controls::TournamentPage,
        protocol::Attachment,
        ui::{Context, Handled, HandlerError, Output},
    },
    notation::{Pdn, PdnResult},
    rules::Colour,
    service::tournaments::find,
    store::records::{Format, LoggedAct, PairingResult},
    text::{Text, say},
    tournament::{Bye, RoundEntry, Trf, TrfKind, TrfPlayer},
    wording::Names,
};

const FORMATS: [&str; 3] = ["trf", "pdn", "csv"];

pub fn export(cx: &Context, view: &Presenter, format: &str) -> Handled {
    let (language, mut note) = (cx.language, Text::default());
    let text = match format {
        "trf" => {
            if view.pairings.iter().any(|pairing| pairing.result.is_none()) {
                note = say!(language, tournament_export_unfinished);
            }
            trf(cx, view)?
        }
        "pdn" => pdn(cx, view)?,
        "csv" => csv(view),
        _ => {
            let buttons = FORMATS.map(|it| {
                view.button(TournamentPage::Export { format: it.into() }, it.to_uppercase())
            });
            let message = view.message([view.heading(say!(language, tournament_which_export))]);
            return Ok(Output::Private(
                message.with_buttons(buttons.into_iter().chain([view.back_button()])),
            ));
        }
    };
    if text.is_empty() {
        return Err(cx.refuse(say!(language, tournament_has_no_games)));
    }
    let name = format!("tournament-{}.{format}", view.id.0);
    let file = Attachment { name, bytes: text.into_bytes(), description: None };
    Ok(Output::Private(view.message([view.heading(Text::default()), note]).with_attachment(file)))
}

/// A Swiss leaves out a round that is not complete, whose open games would read as absences.
fn trf(cx: &Context, now: &Presenter) -> Result<String, HandlerError> {
    let is_swiss = now.format().is_swiss();
    let open = now.pairings.iter().find(|pairing| is_swiss && pairing.result.is_none());
    let complete = open.map(|it| find::view_after(cx, now.id, it.round - 1)).transpose()?;
    let view = Presenter::new(cx.bot, complete.as_ref().unwrap_or(now), now.language);
    let mut table = view.table.clone();
    for (index, entrant) in view.entrants.iter().enumerate().filter(|_| is_swiss) {
        for round in (0..view.round).filter(|&it| view.table.entry(index, it) == RoundEntry::Blank)
        {
            table.set(index, round, RoundEntry::Bye(Bye::Zero));
        }
        // Whoever sits out the round that follows must not be paired from the file either.
        let bye = match now.table.entry(index, view.round) {
            RoundEntry::Bye(Bye::Half) => Some(Bye::Half),
            RoundEntry::Blank if open.is_some() => Some(Bye::Zero),
            _ => (entrant.exit.is_some() && view.round < view.rounds).then_some(Bye::Zero),
        };
        if let Some(bye) = bye {
            table.set(index, view.round, RoundEntry::Bye(bye));
        }
    }
    // Other programs would read a game without a result as lost by both.
    for player in 0..table.players() {
        for (round, entry) in view.table.row(player).iter().enumerate() {
            if matches!(entry, RoundEntry::Pending { .. }) {
                table.set(player, round, RoundEntry::Blank);
            }
        }
    }
    let players = view.entrants.iter().enumerate().map(|(index, entrant)| TrfPlayer {
        number: index + 1,
        name: view.plain_name(index),
        rating: entrant.rating,
        rank: view.ranking.iter().find(|it| it.player == index).map(|it| it.rank),
    });
    let kind = match view.format() {
        Format::RoundRobin { is_double, .. } => {
            TrfKind::RoundRobin { cycles: 1 + usize::from(is_double) }
        }
        Format::Swiss { .. } => TrfKind::Swiss,
        Format::Knockout => TrfKind::Knockout,
    };
    let mut file = Trf::new(kind, players.collect(), table);
    file.planned_rounds = Some(view.rounds.max(file.table.rounds()));
    Ok(format!("012 {}\n{file}", view.title().plain()))
}

/// Each game has the result that counts in the tournament.
fn pdn(cx: &Context, view: &Presenter) -> Result<String, HandlerError> {
    // A game stays that of whoever played it, also once another has taken their place.
    let has_substitutes = view.log.iter().any(|entry| matches!(entry.act, LoggedAct::Replaced(_)));
    let mut games = Vec::new();
    for found in find::games(cx, view.id, |_| true)? {
        let (pairing, game) = found?;
        let date = game.created.to_utc().strftime("%Y.%m.%d").to_string();
        let result = match (pairing.result, pairing.result.and_then(PairingResult::winner)) {
            (Some(PairingResult::Played(_)), winner) | (_, winner @ Some(_)) => {
                PdnResult::of_winner(winner)
            }
            _ => PdnResult::Unfinished,
        };
        let [white, black] = Colour::BOTH.map(|colour| {
            if has_substitutes {
                game.own_name(view.language, colour)
            } else {
                view.plain_name(pairing.entrants[colour])
            }
        });
        let pdn = Pdn::new(game.game)
            .with_tag("Event", view.title().plain())
            .with_tag("Date", date)
            .with_tag("Round", pairing.round.to_string())
            .with_tag("White", white)
            .with_tag("Black", black);
        games.push(pdn.with_result(result).to_string());
    }
    Ok(games.join("\n"))
}

/// The byte-order mark tells Excel that it is UTF-8.
fn csv(view: &Presenter) -> String {
    let tie_breaks = match view.format() {
        Format::RoundRobin { .. } => ",direct_encounter,sonneborn_berger,wins",
        Format::Swiss { .. } => ",buchholz_cut1,buchholz_cut2,sonneborn_berger,wins",
        Format::Knockout => "",
    };
    let rows = view.ranking.iter().map(|placing| {
        let figures = [&placing.figures.points].into_iter().chain(&placing.figures.tie_breaks);
        let figures: Vec<_> = figures.map(|it| it.to_f64().to_string()).collect();
        let name = csv_text(&view.plain_name(placing.player));
        format!("{},{},{name},{}\r\n", placing.rank, placing.player + 1, figures.join(","))
    });
    format!("\u{feff}rank,number,name,points{tie_breaks}\r\n{}", rows.collect::<String>())
}

/// An apostrophe goes before whatever a spreadsheet could take for a formula: at the start, and
/// after a separator, since one that is set to semicolons pays no heed to these quotes.
fn csv_text(text: &str) -> String {
    let (mut field, mut begins_cell) = (String::new(), true);
    for sign in text.chars().map(|it| if it.is_control() { ' ' } else { it }) {
        if begins_cell && "=+-@＝＋－＠".contains(sign) {
            field.push('\'');
        }
        begins_cell = ",;".contains(sign) || (begins_cell && (sign.is_whitespace() || sign == '"'));
        field.push(sign);
    }
    format!("\"{}\"", field.replace('"', "\"\""))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_cannot_become_a_formula() {
        for (name, field) in [
            ("Ayşe-Nur", r#""Ayşe-Nur""#),
            ("=1+1", r#""'=1+1""#),
            ("\t@SUM(A1)", r#"" '@SUM(A1)""#),
            ("a;-2,\"+3", r#""a;'-2,""'+3""#),
            ("a\r\n=b", r#""a  =b""#),
        ] {
            assert_eq!(csv_text(name), field);
        }
    }
}
