//! The lines that say what results are worth: FIDE's `162`, `XXS`, and `BBW` with its like.

use super::{
    error::{TrfError, TrfFault},
    fields::{Record, expected, read_worth},
    kind::TrfKind,
};
use crate::tournament::{Points, Scoring};

/// What can be given a value, by its name in `XXS`.
const RESULTS: [&str; 12] =
    ["WW", "BW", "WD", "BD", "WL", "BL", "FW", "FL", "PAB", "FPB", "HPB", "ZPB"];

/// For each of [`RESULTS`], its value and the line that gives it.
#[derive(Default)]
pub struct ScoringRecords<'a>([Option<(Points, &'a Record<'a>)>; RESULTS.len()]);

impl<'a> ScoringRecords<'a> {
    pub fn read(&mut self, record: &'a Record<'a>) -> Result<(), TrfFault> {
        let text = record.rest.to_ascii_uppercase();
        if record.code.starts_with("BB") {
            return self.set(record, &record.code, text.trim());
        }
        // A name and its value may touch, as in `W10.0`.
        let mut rest = text.trim();
        while !rest.is_empty() {
            let is_name = |it: char| it.is_ascii_alphabetic();
            let (name, after) = rest.split_at(rest.find(|it| !is_name(it)).unwrap_or(rest.len()));
            let (value, after) = after.split_at(after.find(is_name).unwrap_or(after.len()));
            let value = value.trim().trim_start_matches(['=', ':']).trim_end_matches([',', ';']);
            self.set(record, name, value.trim())?;
            rest = after;
        }
        Ok(())
    }

    fn set(&mut self, record: &'a Record<'a>, name: &str, value: &str) -> Result<(), TrfFault> {
        let is_xxs = record.code == "XXS";
        let results: &[&str] = match name {
            "W" | "BBW" => &["WW", "BW", "FW", "FPB"],
            "D" | "BBD" => &["WD", "BD", "HPB"],
            "L" | "BBL" => &["WL", "BL"],
            "A" | "Z" => &["FL", "ZPB"],
            "P" | "BBU" => &["PAB"],
            "BBZ" => &["ZPB"],
            "BBF" => &["FL"],
            // An adjourned game, which is refused where it stands.
            "X" => &[],
            _ if is_xxs && RESULTS.contains(&name) => &[name],
            _ if is_xxs => return Err(expected(name, "a result such as WW, BD or PAB")),
            _ => return Err(expected(name, "one of W D L A P X")),
        };
        let value = read_worth(value)?;
        for (_, stated) in RESULTS.iter().zip(&mut self.0).filter(|(it, _)| results.contains(it)) {
            match *stated {
                // Among `XXS` lines, a later value overrides an earlier one.
                Some((earlier, by)) if earlier != value && !(is_xxs && by.code == "XXS") => {
                    return Err(TrfFault::Contradicts(by.line));
                }
                _ => *stated = Some((value, record)),
            }
        }
        Ok(())
    }

    /// The likeliest reading, and others for the points column to choose from. Programs differ on
    /// what is left unsaid.
    pub fn readings(&self, kind: TrfKind) -> Result<(Scoring, Vec<Scoring>), TrfError> {
        let standard = Scoring::STANDARD;
        let either_colour = |white: usize, usual| {
            let both = [self.0[white], self.0[white + 1]];
            let [one, other] = both.map(|it| it.map_or(usual, |(value, _)| value));
            match both.into_iter().flatten().last() {
                Some((_, by)) if one != other => {
                    Err(by.fault(TrfFault::Unsupported("points that differ by colour")))
                }
                _ => Ok(one),
            }
        };
        let (win, draw) = (either_colour(0, standard.win)?, either_colour(2, standard.draw)?);
        let loss = either_colour(4, standard.loss)?;
        let [.., forfeit_win, forfeit_loss, pairing_bye, full_bye, half_bye, absence] =
            self.0.map(|it| it.map(|(value, _)| value));
        let or_else = |usual: Scoring| Scoring {
            win,
            draw,
            loss,
            forfeit_win: forfeit_win.unwrap_or(usual.forfeit_win),
            forfeit_loss: forfeit_loss.unwrap_or(usual.forfeit_loss),
            pairing_bye: pairing_bye.unwrap_or(usual.pairing_bye),
            full_bye: full_bye.unwrap_or(usual.full_bye),
            half_bye: half_bye.unwrap_or(usual.half_bye),
            absence: absence.unwrap_or(usual.absence),
        };
        let usual = Scoring::new(win, draw);
        let others = [
            // To JaVaFo, a bye or a forfeit that `XXS` does not name stays at 1 or ½.
            self.0.iter().flatten().all(|(_, by)| by.code == "XXS").then_some(standard),
            // Whoever rests may be marked as the pairing's bye.
            kind.is_round_robin().then_some(Scoring { pairing_bye: Points::ZERO, ..usual }),
        ];
        Ok((or_else(usual), others.into_iter().flatten().map(or_else).collect()))
    }
}
