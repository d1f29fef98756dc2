//! The samples, and the table that they make.

use std::{cmp::Reverse, collections::BTreeMap, time::Duration};

/// For a step that does not search, in the bot.
const TARGET: Duration = Duration::from_millis(20);

#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub struct Feature {
    pub scenario: String,
    pub step: String,
    pub front_end: &'static str,
    pub searches: bool,
}

#[derive(Clone, Copy)]
pub struct Sample {
    pub cpu: Duration,
    pub wall: Duration,
}

#[derive(Default)]
pub struct Report {
    columns: Vec<String>,
    rows: BTreeMap<Feature, BTreeMap<usize, Vec<Sample>>>,
    pub faults: Vec<String>,
}

impl Report {
    pub fn add(&mut self, feature: Feature, column: &str, sample: Sample) {
        let index = self.columns.iter().position(|it| it == column).unwrap_or_else(|| {
            self.columns.push(column.into());
            self.columns.len() - 1
        });
        self.rows.entry(feature).or_default().entry(index).or_default().push(sample);
    }

    /// The costliest first, by the first column.
    pub fn print(&self) {
        if self.rows.is_empty() {
            return;
        }
        println!(
            "Milliseconds: the median processor time, and the median and p99 of the wait. * searches."
        );
        self.columns.iter().for_each(|name| print!("{name:>22} |"));
        println!();
        let mut rows: Vec<_> = self.rows.iter().collect();
        rows.sort_by_key(|(_, cells)| {
            Reverse(cells.get(&0).map(|it| percentile(it, 50, |it| it.cpu)))
        });
        for (Feature { scenario, step, front_end, searches }, cells) in &rows {
            self.print_cells(|column| cells.get(&column).cloned().unwrap_or_default());
            let mark = if *searches { '*' } else { ' ' };
            let step = step.strip_prefix("page ").unwrap_or(step);
            println!("{mark}{front_end:<9}{step}  ({scenario})");
        }
        for front_end in ["Discord", "Telegram", "page"] {
            let plain = rows.iter().filter(|(it, _)| it.front_end == front_end && !it.searches);
            self.print_cells(|column| {
                plain
                    .clone()
                    .filter_map(|(_, cells)| cells.get(&column))
                    .flatten()
                    .copied()
                    .collect()
            });
            println!(" {front_end:<9}all that do not search; the target for p99 is {TARGET:?}");
        }
    }

    fn print_cells(&self, samples_in: impl Fn(usize) -> Vec<Sample>) {
        for samples in (0..self.columns.len()).map(samples_in) {
            if samples.is_empty() {
                print!("{:22} |", "");
                continue;
            }
            let cpu = percentile(&samples, 50, |it| it.cpu);
            let [p50, p99] = [50, 99].map(|percent| percentile(&samples, percent, |it| it.wall));
            let [cpu, p50, p99] = [cpu, p50, p99].map(|time| time.as_secs_f64() * 1e3);
            print!("{cpu:8.1}{p50:7.1}{p99:7.1} |");
        }
    }
}

fn percentile(samples: &[Sample], percent: usize, of: fn(&Sample) -> Duration) -> Duration {
    let mut times: Vec<_> = samples.iter().map(of).collect();
    times.sort();
    times[(times.len() * percent).div_ceil(100) - 1]
}
