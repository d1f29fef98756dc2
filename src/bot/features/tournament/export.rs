//! A tournament as a file: TRF, all its games as PDN, or its standings as CSV.

use super::{
    find,
    state::{Tournament, tie_break_keys},
    words::{self, View},
};
use crate::{
    bot::{
        controls::Page,
        protocol::Attachment,
        ui::{Context, Handled, Output},
    },
    model::Language,
    notation::{Pdn, PdnResult},
    service::{access, game::Match},
    store::{
        self, Txn, damage,
        records::{Format, PairingResult},
    },
    text::{Text, say},
    tournament::{Bye, Entry, Trf, TrfPlayer},
};

const FORMATS: [&str; 3] = ["trf", "pdn", "csv"];

pub fn export(cx: &Context, view: &View, format: &str) -> Handled {
    let (language, mut note) = (cx.language, Text::default());
    let text = match format {
        "trf" => {
            if view.of.pairings.iter().any(|pairing| pairing.result.is_none()) {
                note = say!(language, tournament_export_unfinished);
            }
            trf(cx.txn, view.of, language)?
        }
        "pdn" => pdn(cx, view)?,
        "csv" => csv(view),
        _ => {
            let buttons = FORMATS
                .map(|it| view.button(Page::Export { format: it.into() }, it.to_uppercase()));
            let message = view.message([view.heading(say!(language, tournament_which_export))]);
            return Ok(Output::Private(
                message.with_buttons(buttons.into_iter().chain([view.back_button()])),
            ));
        }
    };
    if text.is_empty() {
        return Err(cx.refuse(say!(language, tournament_has_no_games)));
    }
    let name = format!("tournament-{}.{format}", view.of.record.id.0);
    let file = Attachment { name, bytes: text.into_bytes(), description: None };
    Ok(Output::Private(view.message([view.heading(Text::default()), note]).with_attachment(file)))
}

/// A Swiss leaves out a round that is not complete, whose open games would read as absences.
fn trf(txn: &Txn, tournament: &Tournament, language: Language) -> store::Result<String> {
    let is_swiss = matches!(tournament.format(), Format::Swiss { .. });
    let open = tournament.pairings.iter().find(|pairing| is_swiss && pairing.result.is_none());
    let complete = open.map(|pairing| tournament.clone().after_round(pairing.round - 1));
    let view = View::new(txn, complete.as_ref().unwrap_or(tournament), language)?;
    let (record, mut table, ranking) = (&view.of.record, view.of.cross_table(), view.of.ranking());
    for (index, entrant) in record.entrants.iter().enumerate().filter(|_| is_swiss) {
        let sits_out = entrant.exit.is_some() && record.round < record.rounds;
        for round in 0..record.round + usize::from(sits_out) {
            if table.entry(index, round) == Entry::Blank {
                table.set(index, round, Entry::Bye(Bye::Zero));
            }
        }
    }
    let players = record.entrants.iter().enumerate().map(|(index, entrant)| TrfPlayer {
        number: index + 1,
        name: view.plain_name(index),
        rating: entrant.rating,
        rank: ranking.iter().find(|it| it.player == index).map(|it| it.rank),
    });
    let planned_rounds = Some(record.rounds.max(table.rounds()));
    let file = Trf { planned_rounds, players: players.collect(), table };
    let kind = words::format(Language::English, tournament.format());
    Ok(format!("012 {}\n062 {}\n092 {kind}\n{file}", view.title(), record.entrants.len()))
}

/// Each game has the result that counts in the tournament. One that was played in a private channel
/// before the tournament moved is left out for those who cannot see it.
fn pdn(cx: &Context, view: &View) -> store::Result<String> {
    let (txn, viewer) = (&*cx.txn, find::viewer(cx)?);
    let mut games = Vec::new();
    for pairing in &view.of.pairings {
        let game = damage::or_default(pairing.game.map_or(Ok(None), |id| Match::load(txn, id)))?;
        let Some(Match { game, record, .. }) = game else { continue };
        if !access::may_show(cx, viewer.of_fixture(&record, &view.of.record)) {
            continue;
        }
        let result = match (pairing.result, pairing.result.and_then(PairingResult::winner)) {
            (Some(PairingResult::Played(_)), winner) | (_, winner @ Some(_)) => {
                PdnResult::of_winner(winner)
            }
            _ => PdnResult::Unfinished,
        };
        let pdn = Pdn::new(game)
            .with_tag("Event", view.title().to_string())
            .with_tag("Date", record.created.to_utc().strftime("%Y.%m.%d").to_string())
            .with_tag("Round", pairing.round.to_string())
            .with_tag("White", view.plain_name(pairing.entrants.white))
            .with_tag("Black", view.plain_name(pairing.entrants.black));
        games.push(pdn.with_result(result).to_string());
    }
    Ok(games.join("\n"))
}

/// The byte-order mark tells Excel that it is UTF-8.
fn csv(view: &View) -> String {
    let keys = ["rank", "number", "name", "points"].iter().chain(tie_break_keys(view.of.format()));
    let header = keys.copied().collect::<Vec<_>>().join(",");
    let rows = view.of.ranking().into_iter().map(|placing| {
        let figures = [placing.figures.points].into_iter().chain(placing.figures.tie_breaks);
        let figures: Vec<_> = figures.map(|it| it.to_f64().to_string()).collect();
        let name = csv_text(&view.plain_name(placing.player));
        format!("{},{},{name},{}\r\n", placing.rank, placing.player + 1, figures.join(","))
    });
    format!("\u{feff}{header}\r\n{}", rows.collect::<String>())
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
