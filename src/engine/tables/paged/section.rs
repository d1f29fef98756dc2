//! One matchup in the file: a directory of where each of its parts ends, and then the parts.

use std::{
    io::{self, ErrorKind},
    sync::OnceLock,
};

use smallvec::{SmallVec, smallvec};

use super::{
    arithmetic::{Coder, Counter, Decoder, Encoder, Model},
    distances::{BlockCoder, CONTEXTS},
    entries::Entries,
    pages::{Pages, next_boundary},
    runs,
};
use crate::{
    engine::tables::{
        parallel::map_chunks,
        slice::{Layout, Matchup, Oriented},
        solution::Solution,
        verdict::{Verdict, Wdl},
    },
    rules::{Colour, RuleSet},
};

/// A larger block packs better, and takes longer to read.
const SLICES_IN_BLOCK: usize = 16;
/// The model is fitted to one block in this many. A prime, so as to fall on all squares alike.
const SAMPLE_EVERY: usize = 11;
const MODEL_BYTES: usize = CONTEXTS * size_of::<u16>();

/// The parts of a section. Each side to move has a model, and three parts for each block.
#[derive(Clone, Copy)]
enum Part {
    /// The longest distance, and whether there are cursed wins.
    Summary,
    Model(Colour),
    Runs(Colour, RuleSet, usize),
    Distances(Colour, usize),
}

impl Part {
    /// Parts of one kind lie together, so that the search needs few pages.
    fn number(self, blocks: usize) -> usize {
        let side = |turn: Colour| 1 + turn.index() * (1 + 3 * blocks);
        match self {
            Self::Summary => 0,
            Self::Model(turn) => side(turn),
            Self::Runs(turn, rules, block) => side(turn) + 1 + rules as usize * blocks + block,
            Self::Distances(turn, block) => side(turn) + 1 + 2 * blocks + block,
        }
    }

    fn count(blocks: usize) -> usize {
        Self::Distances(Colour::Black, blocks).number(blocks)
    }
}

pub(super) struct Section {
    layout: Layout,
    start: u64,
    /// The page boundary at which the next section begins.
    pub end: u64,
    pub longest_distance: u8,
    pub has_cursed_wins: bool,
    /// Read when first needed.
    models: [OnceLock<Model>; 2],
}

impl Section {
    pub fn open(pages: &Pages, matchup: Matchup, start: u64) -> io::Result<Self> {
        let mut section = Self {
            layout: Layout::new(matchup),
            start,
            end: start,
            longest_distance: 0,
            has_cursed_wins: false,
            models: Default::default(),
        };
        let [_, length] = section.bounds(pages, Part::count(blocks(&section.layout)) - 1)?;
        let [longest_distance, has_cursed_wins] = section.read(pages, Part::Summary)?[..] else {
            return Err(ErrorKind::InvalidData.into());
        };
        section.end = next_boundary(start + u64::from(length));
        Ok(Self { longest_distance, has_cursed_wins: has_cursed_wins != 0, ..section })
    }

    /// Only a result that may be too far away needs the slow look at its distance.
    pub fn wdl(
        &self,
        pages: &Pages,
        position: &Oriented,
        rules: RuleSet,
        plies_left: u32,
    ) -> io::Result<Wdl> {
        let (slice, square) = self.layout.locate(position);
        let bytes = self.read(pages, Part::Runs(position.turn, rules, slice / SLICES_IN_BLOCK))?;
        let entry = slice % SLICES_IN_BLOCK * 64 + square;
        let (wdl, longest_distance) = runs::read(&bytes, entry).ok_or(ErrorKind::InvalidData)?;
        if wdl == Wdl::Draw || u32::from(longest_distance) <= plies_left {
            return Ok(wdl);
        }
        Ok(self.verdict(pages, position, rules)?.within(plies_left).into())
    }

    pub fn verdict(
        &self,
        pages: &Pages,
        position: &Oriented,
        rules: RuleSet,
    ) -> io::Result<Verdict> {
        let (turn, (slice, square)) = (position.turn, self.layout.locate(position));
        let block = slice / SLICES_IN_BLOCK;
        let bytes = self.read(pages, Part::Distances(turn, block))?;
        let mut decoder = Decoder::new(self.model(pages, turn)?, &bytes);
        let (mut coder, mut code) = (BlockCoder::new(), 0);
        for number in block * SLICES_IN_BLOCK..=slice {
            let stored = self.layout.slice(number).stored(turn);
            let mut entries = Entries { stored, codes: [[0; 64]; 2] };
            coder.code(&mut decoder, &mut entries);
            code = entries.codes[rules as usize][square];
        }
        Ok(Verdict::from_code(code))
    }

    fn model(&self, pages: &Pages, turn: Colour) -> io::Result<&Model> {
        let cell = &self.models[turn.index()];
        if let Some(model) = cell.get() {
            return Ok(model);
        }
        let bytes = self.read(pages, Part::Model(turn))?;
        if bytes.len() != MODEL_BYTES {
            return Err(ErrorKind::InvalidData.into());
        }
        Ok(cell.get_or_init(|| Model::from_bytes(&bytes)))
    }

    #[inline]
    fn read(&self, pages: &Pages, part: Part) -> io::Result<SmallVec<[u8; 128]>> {
        let [from, to] = self.bounds(pages, part.number(blocks(&self.layout)))?;
        // No part is larger than a model.
        let length = to.checked_sub(from).filter(|&length| length as usize <= MODEL_BYTES);
        let mut bytes = smallvec![0; length.ok_or(ErrorKind::InvalidData)? as usize];
        pages.read(self.start + u64::from(from), &mut bytes)?;
        Ok(bytes)
    }

    /// Where a part begins and ends, counted from the start of the section.
    fn bounds(&self, pages: &Pages, number: usize) -> io::Result<[u32; 2]> {
        let mut bounds = [[0; 4]; 2];
        pages.read(self.start + 4 * number as u64, bounds.as_flattened_mut())?;
        Ok(bounds.map(u32::from_le_bytes))
    }
}

fn blocks(layout: &Layout) -> usize {
    layout.slices.div_ceil(SLICES_IN_BLOCK)
}

/// Parts, one after another.
#[derive(Default)]
struct Parts {
    lengths: Vec<u32>,
    bytes: Vec<u8>,
}

impl Parts {
    fn push(&mut self, part: &[u8]) {
        self.lengths.push(part.len() as u32);
        self.bytes.extend(part);
    }

    fn append(&mut self, other: &Self) {
        self.lengths.extend(&other.lengths);
        self.bytes.extend(&other.bytes);
    }

    fn with_directory(self) -> Vec<u8> {
        let mut end = 4 * (self.lengths.len() as u32 + 1);
        let mut section = end.to_le_bytes().to_vec();
        for length in self.lengths {
            end += length;
            section.extend(end.to_le_bytes());
        }
        section.extend(self.bytes);
        section
    }
}

/// A solution as a section. `advance` hears of the slices that are done.
pub(in crate::engine::tables) fn pack(
    solution: &Solution,
    advance: &(dyn Fn(usize) + Sync),
) -> Vec<u8> {
    let mut section = Parts::default();
    section.push(&[solution.longest_distance, solution.has_cursed_wins.into()]);
    let slices = solution.layout.slices;
    for turn in Colour::BOTH {
        let mut counter = Counter::new(CONTEXTS);
        for first in (0..slices).step_by(SAMPLE_EVERY * SLICES_IN_BLOCK) {
            code_block(&mut counter, block_from(solution, turn, first));
        }
        let model = counter.model();
        section.push(&model.to_bytes());

        let chunks = map_chunks(slices, 128 * SLICES_IN_BLOCK, &|numbers| {
            let mut kinds: [Parts; 3] = Default::default();
            for first in numbers.clone().step_by(SLICES_IN_BLOCK) {
                let block = block_from(solution, turn, first);
                for rules in RuleSet::ALL {
                    kinds[rules as usize].push(&runs::pack(&block, rules));
                }
                let mut encoder = Encoder::new(&model);
                code_block(&mut encoder, block);
                kinds[2].push(&encoder.finish());
            }
            advance(numbers.len());
            kinds
        });
        for kind in 0..3 {
            for kinds in &chunks {
                section.append(&kinds[kind]);
            }
        }
    }
    section.with_directory()
}

fn block_from(solution: &Solution, turn: Colour, first: usize) -> Vec<Entries> {
    let entries = |number| Entries {
        stored: solution.layout.slice(number).stored(turn),
        codes: RuleSet::ALL.map(|rules| solution.codes(turn, number, rules)),
    };
    (first..solution.layout.slices).take(SLICES_IN_BLOCK).map(entries).collect()
}

fn code_block(coder: &mut impl Coder, block: Vec<Entries>) {
    let mut block_coder = BlockCoder::new();
    for mut entries in block {
        block_coder.code(coder, &mut entries);
    }
}
