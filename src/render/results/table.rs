//! A cross table.

use std::{cmp::Ordering, ops::Range};

use super::sheet::{Heading, MARGIN, Sheet, TOP};
use crate::render::{Name, RenderError, Theme, paint::Area};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Table {
    pub heading: Heading,
    /// The headings of the points and of the tie-break.
    pub totals: [String; 2],
    pub rows: Vec<Row>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Row {
    /// Players who are level share one.
    pub rank: usize,
    /// Its place in the table, by which the columns and the cells name its player.
    pub number: usize,
    pub name: Name,
    pub is_winner: bool,
    pub has_left: bool,
    pub cells: Vec<Cell>,
    pub totals: [String; 2],
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Cell {
    pub text: String,
    /// In small letters below the text.
    pub note: String,
    pub tone: Tone,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    Empty,
    /// Where a player's row and column meet.
    Own,
    /// Against the opponent's.
    Score(Ordering),
}

/// More columns would make the letters too small for a phone, so the rest go in a block below.
const MOST_COLUMNS: usize = 12;
const NARROWEST: u32 = 720;
const NUMBER: u32 = 58;
const LEAST_NAME: u32 = 230;
const CELL: u32 = 50;
const TOTAL: u32 = 84;
const HEADER: u32 = 52;
const ROW: u32 = 62;

pub fn table(table: &Table, theme: Theme) -> Result<Vec<u8>, RenderError> {
    let columns = table.rows.first().map_or(0, |row| row.cells.len());
    let blocks = columns.div_ceil(MOST_COLUMNS).max(1);
    let across = columns.div_ceil(blocks);
    let beside_name = 2 * MARGIN + 2 * NUMBER + across as u32 * CELL + 2 * TOTAL;
    let width = (beside_name + LEAST_NAME).max(NARROWEST);
    let block_height = HEADER + table.rows.len() as u32 * ROW + MARGIN;
    let mut sheet = Sheet::new(width, TOP + blocks as u32 * block_height, &table.heading, theme);
    for index in 0..blocks {
        let block = Block {
            top: TOP + index as u32 * block_height,
            name_width: width - beside_name,
            across: across as u32,
            columns: index * across..columns.min((index + 1) * across),
        };
        block.draw(&mut sheet, table);
    }
    sheet.finish()
}

/// All the rows, with some of the columns.
struct Block {
    top: u32,
    name_width: u32,
    across: u32,
    columns: Range<usize>,
}

impl Block {
    fn cell_x(&self, index: u32) -> u32 {
        MARGIN + 2 * NUMBER + self.name_width + index * CELL
    }

    /// The row's number stands beside the cells that refer to such numbers, and away from the rank.
    fn number(&self, y: u32, height: u32) -> Area {
        Area::new(self.cell_x(0) - NUMBER, y, NUMBER, height)
    }

    fn total(&self, index: usize, y: u32, height: u32) -> Area {
        Area::new(self.cell_x(self.across) + index as u32 * TOTAL, y, TOTAL, height)
    }

    fn draw(&self, sheet: &mut Sheet, table: &Table) {
        let (y, faint) = (self.top + 4, sheet.faint_ink);
        sheet.write(self.number(y, HEADER), "#", 26.0, faint);
        for (index, column) in (0..).zip(self.columns.clone()) {
            sheet.write(
                Area::new(self.cell_x(index), y, CELL, HEADER),
                &(column + 1).to_string(),
                30.0,
                faint,
            );
        }
        for (index, heading) in table.totals.iter().enumerate() {
            sheet.write(self.total(index, y, HEADER), heading, 30.0, faint);
        }
        let names: Vec<_> = table.rows.iter().map(|row| &row.name).collect();
        for (index, row) in (0..).zip(&table.rows) {
            self.draw_row(sheet, row, &names, self.top + HEADER + index * ROW);
        }
    }

    fn draw_row(&self, sheet: &mut Sheet, row: &Row, names: &[&Name], y: u32) {
        let (scheme, faint) = (sheet.scheme, sheet.faint_ink);
        let whole = Area::new(MARGIN, y, self.cell_x(self.across) + 2 * TOTAL - MARGIN, ROW);
        if row.is_winner {
            sheet.fill(whole, sheet.tint(scheme.glow, 0.7));
        } else if row.number % 2 == 1 {
            sheet.fill(whole, sheet.tint(scheme.squares[1], 0.22));
        }
        let ink = if row.has_left { faint } else { sheet.ink };
        sheet.write(Area::new(MARGIN, y, NUMBER, ROW), &row.rank.to_string(), 36.0, ink);
        sheet.write(self.number(y, ROW), &row.number.to_string(), 26.0, faint);
        sheet.write_name(
            Area::new(MARGIN + NUMBER + 4, y, self.name_width - 10, ROW),
            &row.name,
            names,
            38.0,
            ink,
        );
        for (index, cell) in (0..).zip(row.cells.get(self.columns.clone()).unwrap_or_default()) {
            draw_cell(sheet, cell, Area::new(self.cell_x(index), y, CELL, ROW).shrunk(2));
        }
        sheet.write(self.total(0, y, ROW), &row.totals[0], 42.0, ink);
        sheet.write(self.total(1, y, ROW), &row.totals[1], 32.0, faint);
    }
}

fn draw_cell(sheet: &mut Sheet, cell: &Cell, area: Area) {
    let (scheme, ink) = (sheet.scheme, sheet.ink);
    let (paint, share) = match cell.tone {
        Tone::Own => return sheet.fill(area, sheet.tint(scheme.frame, 0.55)),
        Tone::Empty => (scheme.squares[1], 0.12),
        Tone::Score(Ordering::Greater) => (scheme.proposed, 0.4),
        Tone::Score(Ordering::Equal) => (scheme.earlier, 0.25),
        Tone::Score(Ordering::Less) => (scheme.wrong, 0.2),
    };
    sheet.fill(area, sheet.tint(paint, share));
    if cell.note.is_empty() {
        return sheet.write(area, &cell.text, 36.0, ink);
    }
    sheet.write(Area { height: 38, ..area }, &cell.text, 36.0, ink);
    sheet.write(Area { y: area.y + 34, height: 24, ..area }, &cell.note, 23.0, sheet.faint_ink);
}
