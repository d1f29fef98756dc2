//! Every way in which the words after a command can be shared out among its options.
//!
//! The words are first cut into segments, each with what it can mean. A reading takes one meaning of
//! each segment, and gives no option twice. The caller asks the player if more than one is left.

use super::{
    keywords::{Keywords, Setting, Spelling, is_free_text, number, yes_or_no},
    words::Argument,
};
use crate::{
    chat::{Command, Parameter, ParameterKind},
    text::vocabulary::Vocabulary,
};

/// No option takes more words than a FEN with a space after each piece. A longer run of words is a
/// pasted game, and is not searched for options.
const MOST_WORDS: usize = 40;
/// A line with more combinations of meanings than this is refused.
const MOST_COMBINATIONS: usize = 1_000;

/// The parameters that a line has filled, with their values as text.
pub type Given = Vec<Setting>;

pub struct Readings {
    /// There is at least one.
    pub all: Vec<Given>,
    /// The words that the readings differ in, or that were taken for a typo. Empty if all is clear.
    pub unclear: Vec<String>,
}

pub enum Fault {
    /// No option is called this, or takes this.
    NoPlace(String),
    Twice(&'static Parameter),
}

/// How far a segment's meanings can be trusted.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Trust {
    /// It follows its option's name and a colon.
    Named,
    Sure,
    Possible,
    Typo,
}

struct Segment {
    typed: String,
    meanings: Vec<Given>,
    trust: Trust,
    /// It can be part of the text or the person's name that the other options leave over.
    may_be_text: bool,
    /// It begins the value of this option, which runs on over the text that follows.
    begins: Option<&'static Parameter>,
    is_quoted: bool,
}

impl Segment {
    fn of(words: &[&str], settings: Vec<Setting>, trust: Trust) -> Self {
        let meanings: Vec<_> = settings.into_iter().map(|setting| vec![setting]).collect();
        let may_be_text = meanings.is_empty();
        Self {
            typed: words.join(" "),
            meanings,
            trust,
            may_be_text,
            begins: None,
            is_quoted: false,
        }
    }

    fn text(words: &[&str], begins: Option<&'static Parameter>) -> Self {
        Self { begins, ..Self::of(words, Vec::new(), Trust::Sure) }
    }

    fn is_text(&self) -> bool {
        self.meanings.is_empty()
    }

    /// Whether it is an unquoted word of text that names no option.
    fn is_loose(&self) -> bool {
        self.is_text() && self.begins.is_none() && !self.is_quoted
    }

    fn is_filler(&self) -> bool {
        self.is_loose()
            && !is_capitalised(&self.typed)
            && Vocabulary::Particles.find(&self.typed).any(|word| word.name == "filler")
    }

    fn make_text(&mut self) {
        (self.meanings, self.may_be_text) = (Vec::new(), true);
    }
}

pub struct Reader<'a> {
    pub command: &'a Command,
    pub keywords: &'a Keywords,
    /// The message names a person in another way, as a reply does.
    pub has_person: bool,
}

impl Reader<'_> {
    pub fn read(&self, arguments: &[Argument]) -> Result<Readings, Fault> {
        let mut segments = self.segments(arguments)?;
        self.drop_fillers(&mut segments);
        if let Some(parameter) = self.leftover().filter(|it| is_free_text(it)) {
            weigh_against_text(&mut segments, parameter);
        }
        let ways = |segment: &Segment| segment.meanings.len() + usize::from(segment.may_be_text);
        let is_unclear = |it: &&Segment| ways(it) > 1 || (it.trust == Trust::Typo && !it.is_text());
        let mut unclear: Vec<_> =
            segments.iter().filter(is_unclear).map(|it| it.typed.clone()).collect();
        let combinations = segments.iter().fold(1, |all: usize, it| all.saturating_mul(ways(it)));
        if combinations > MOST_COMBINATIONS {
            return Err(Fault::NoPlace(unclear.join(" ")));
        }

        let (mut readings, mut first_fault) = (Vec::new(), None);
        for mut combination in 0..combinations {
            let picks = segments.iter().map(|segment| {
                let pick = combination % ways(segment);
                combination /= ways(segment);
                (segment, segment.meanings.get(pick))
            });
            match self.combine(picks) {
                Ok(reading) => readings.push(reading),
                Err(fault) => first_fault = first_fault.or(Some(fault)),
            }
        }
        if readings.iter().any(|reading| reading.is_usual) {
            readings.retain(|reading| reading.is_usual);
        }
        match (&readings[..], first_fault) {
            ([], Some(fault)) => return Err(fault),
            ([only], _) if !only.mends_typo => unclear.clear(),
            _ => {}
        }
        Ok(Readings { all: readings.into_iter().map(|reading| reading.given).collect(), unclear })
    }

    /// The option that takes the words which no other one does.
    fn leftover(&self) -> Option<&'static Parameter> {
        let text = self.command.parameters.iter().find(|it| is_free_text(it));
        text.or(if let [only] = self.people()[..] { Some(only) } else { None })
    }

    /// The option whose values are told to someone who typed a word that fits none: the first that
    /// takes numbers, or the only one that has choices.
    fn to_refuse(&self, word: &str) -> Option<&'static Parameter> {
        let mut parameters = self.command.parameters.iter();
        if number(word).is_some() {
            return parameters.find(|it| matches!(it.kind, ParameterKind::Integer { .. }));
        }
        let mut with_choices = parameters.filter(|it| matches!(it.kind, ParameterKind::OneOf(_)));
        with_choices.next().filter(|_| with_choices.next().is_none())
    }

    fn people(&self) -> Vec<&'static Parameter> {
        self.command.parameters.iter().filter(|it| is_person(it)).collect()
    }

    fn segments(&self, mut arguments: &[Argument]) -> Result<Vec<Segment>, Fault> {
        let mut segments = Vec::new();
        while let [first, later @ ..] = arguments {
            let is_bare = |it: &&Argument| it.name.is_none() && !it.is_quoted && !first.is_quoted;
            let bare = later.iter().take_while(is_bare).count();
            let words: Vec<_> = arguments[..=bare].iter().map(|it| it.value).collect();
            let named = first.name.map(|name| {
                self.keywords
                    .option(name, Spelling::Right)
                    .ok_or_else(|| Fault::NoPlace(name.into()))
            });
            let (length, segment) = match named.transpose()? {
                Some(parameter) if first.is_quoted => (1, exact(parameter, &words)),
                Some(parameter) => self.value_after_name(parameter, &words),
                None if first.is_quoted => (1, self.quoted(&words, &mut segments)),
                None if words.len() > MOST_WORDS => (words.len(), Segment::text(&words, None)),
                None => self.bare(&words, segments.last()),
            };
            segments.push(segment);
            arguments = &arguments[length..];
        }
        Ok(segments)
    }

    /// Text in quotes is never a keyword. It is the value of a name just before it, or of the option
    /// whose shape it has.
    fn quoted(&self, words: &[&str], earlier: &mut Vec<Segment>) -> Segment {
        if let [(parameter, value)] =
            earlier.last().and_then(|it| it.meanings.first()).map_or(&[][..], Vec::as_slice)
            && value.is_empty()
        {
            let parameter = *parameter;
            earlier.pop();
            return exact(parameter, words);
        }
        let mut shaped = self.keywords.sure(words, None, Spelling::Right);
        shaped.retain(|(parameter, _)| is_text(parameter));
        Segment { is_quoted: true, ..Segment::of(words, shaped, Trust::Sure) }
    }

    /// The segment that `words` begin with, and its number of words.
    fn bare(&self, words: &[&str], previous: Option<&Segment>) -> (usize, Segment) {
        let longest = |trust, find: &dyn Fn(usize) -> Vec<Setting>| {
            (1..=words.len()).rev().find_map(|length| {
                let found = Some(find(length)).filter(|found| !found.is_empty())?;
                Some((length, Segment::of(&words[..length], found, trust)))
            })
        };
        let sure = |spelling| {
            move |length: usize| {
                self.keywords.sure(&words[..length], words.get(length).copied(), spelling)
            }
        };
        (self.mention(words))
            .or_else(|| self.no_between_switches(words))
            .or_else(|| longest(Trust::Sure, &sure(Spelling::Right)))
            .or_else(|| self.name_without_colon(words, previous))
            .or_else(|| {
                longest(Trust::Possible, &|length| self.keywords.possible(&words[..length]))
            })
            .or_else(|| {
                // An added letter would also make `a rated` a typo of `rated`.
                let (length, typo) = longest(Trust::Typo, &sure(Spelling::OneTypo))?;
                let is_word = words[0].chars().count() > 2 && !is_filler(words[0]);
                is_word.then_some((length, Segment { may_be_text: true, ..typo }))
            })
            .unwrap_or_else(|| (1, Segment::text(&words[..1], None)))
    }

    fn mention(&self, words: &[&str]) -> Option<(usize, Segment)> {
        let name = words.first().filter(|word| word.starts_with('@'))?.trim_end_matches(',');
        let segment = match self.people()[..] {
            [] => return None,
            [only] => Segment::text(&[name], Some(only)),
            ref all => {
                Segment::of(&[name], all.iter().map(|&it| (it, name.into())).collect(), Trust::Sure)
            }
        };
        Some((1, segment))
    }

    /// In `rated no thread`, the `no` can belong to either option.
    fn no_between_switches(&self, words: &[&str]) -> Option<(usize, Segment)> {
        let &[first, between, second, ..] = words else { return None };
        let switch = |word| {
            let named = self.keywords.option(word, Spelling::Right);
            named.filter(|it| matches!(it.kind, ParameterKind::Boolean))
        };
        let (first, second) = (switch(first)?, switch(second)?);
        let is_negation = Vocabulary::Particles.find(between).any(|word| word.name == "negation");
        let has_own_value = words.get(3).copied().and_then(yes_or_no).is_some();
        let meaning = |on: bool| vec![(first, on.to_string()), (second, (!on).to_string())];
        (is_negation && yes_or_no(between).is_some() && !has_own_value).then(|| {
            let meanings = vec![meaning(true), meaning(false)];
            (3, Segment { meanings, may_be_text: false, ..Segment::text(&words[..3], None) })
        })
    }

    /// As in `block Bob`, or in `level high`, which is then refused as a level.
    fn name_without_colon(
        &self,
        words: &[&str],
        previous: Option<&Segment>,
    ) -> Option<(usize, Segment)> {
        let (length, parameter) = (1..=words.len()).rev().find_map(|length| {
            Some((length, self.keywords.option(&words[..length].join(" "), Spelling::Right)?))
        })?;
        // In `Fresh Start` and in `e3 d 4`, the word is part of the text.
        let takes_text = self.leftover().is_some_and(is_free_text);
        let is_within_text = previous.is_some_and(Segment::is_text) && is_free_text(parameter);
        let is_letter = words[0].chars().count() == 1;
        if is_letter || (takes_text && (is_capitalised(words[0]) || is_within_text)) {
            return None;
        }
        let rest = &words[length..];
        let signs = rest.iter().take_while(|word| [":", "="].contains(word)).count();
        let (taken, segment) = self.value_after_name(parameter, &rest[signs..]);
        Some((length + signs + taken, segment))
    }

    /// Takes as many words as make a value.
    fn value_after_name(&self, parameter: &'static Parameter, words: &[&str]) -> (usize, Segment) {
        if words.first().is_none_or(|word| word.is_empty()) {
            return (words.len().min(1), exact(parameter, &[]));
        } else if is_free_text(parameter) || is_person(parameter) {
            return (1, Segment::text(&words[..1], Some(parameter)));
        }
        // What follows a text must be another option. Otherwise it may be a part that was not
        // understood, such as a time's zone, and the whole is left for the command to refuse.
        let ends_at = |length: usize| {
            let rest = &words[length..];
            !is_text(parameter)
                || rest.first().is_none_or(|word| is_filler(word))
                || !self.bare(rest, None).1.is_loose()
        };
        let found = (1..=words.len().min(MOST_WORDS)).rev().find_map(|length| {
            Some((length, self.keywords.value_of(parameter, &words[..length].join(" "))?))
        });
        if let Some((length, value)) = found.filter(|&(length, _)| ends_at(length)) {
            return (length, Segment::of(&words[..length], vec![(parameter, value)], Trust::Named));
        }
        let length = if is_text(parameter) { words.len() } else { 1 };
        (length, exact(parameter, &words[..length]))
    }

    /// Drops words such as `as` and `with`. In a text they count, unless an option follows them.
    fn drop_fillers(&self, segments: &mut Vec<Segment>) {
        let takes_text = self.leftover().is_some_and(is_free_text);
        for index in (0..segments.len()).rev() {
            let next = segments.get(index + 1);
            let follows_text = index > 0 && segments[index - 1].is_text();
            let is_dropped = if takes_text {
                next.is_some_and(|it| !it.is_text() && it.trust == Trust::Sure)
            } else {
                !(follows_text
                    && !segments[index - 1].is_filler()
                    && next.is_some_and(Segment::is_loose))
            };
            if is_dropped && segments[index].is_filler() {
                segments.remove(index);
            }
        }
    }

    /// `picks` has a meaning for each segment, or none where it is taken as text.
    fn combine<'s>(
        &self,
        picks: impl Iterator<Item = (&'s Segment, Option<&'s Given>)>,
    ) -> Result<Reading, Fault> {
        let (mut reading, mut numbers, mut runs_on) = (Reading::default(), Vec::new(), false);
        for (segment, meaning) in picks {
            let no_place = || Fault::NoPlace(segment.typed.clone());
            if let Some(settings) = meaning {
                reading.mends_typo |= segment.trust == Trust::Typo;
                if segment.trust == Trust::Possible && number(&segment.typed).is_some() {
                    numbers.extend(settings.iter().map(|&(parameter, _)| (parameter, segment)));
                }
                settings.iter().cloned().try_for_each(|setting| reading.add(setting))?;
            } else if let Some((_, text)) = reading
                .given
                .last_mut()
                .filter(|_| runs_on && segment.begins.is_none() && !segment.is_quoted)
            {
                *text = format!("{text} {}", segment.typed);
            } else if let Some(parameter) = segment.begins {
                reading.add((parameter, segment.typed.clone()))?;
            } else {
                let is_name = segment.typed.contains(char::is_alphabetic);
                let parameter = self.leftover().filter(|it| is_name || !is_person(it));
                let parameter = parameter.or_else(|| self.to_refuse(&segment.typed));
                let setting = (parameter.ok_or_else(no_place)?, segment.typed.clone());
                reading.add(setting).map_err(|_| no_place())?;
            }
            runs_on = meaning.is_none() && !segment.is_quoted;
        }

        let implied = self.people().into_iter().filter(|_| self.has_person);
        let all: Vec<_> = reading.given.iter().map(|&(it, _)| it).chain(implied).collect();
        let leading = self.command.parameters.iter().find(|it| !is_person(it));
        for (parameter, segment) in numbers {
            let is_rival = |other: &&Parameter| {
                other.name != parameter.name
                    && (parameter.rivals.contains(&other.name)
                        || other.rivals.contains(&parameter.name))
            };
            if all.iter().any(is_rival) {
                return Err(Fault::NoPlace(segment.typed.clone()));
            }
            reading.is_usual |= matches!(parameter.kind, ParameterKind::Integer { .. })
                && leading.is_some_and(|it| it.name == parameter.name);
        }
        Ok(reading)
    }
}

#[derive(Default)]
struct Reading {
    given: Given,
    /// It gives a number to the command's leading option, as `/play 3` does to the level.
    is_usual: bool,
    mends_typo: bool,
}

impl Reading {
    fn add(&mut self, setting: Setting) -> Result<(), Fault> {
        if self.given.iter().any(|(known, _)| known.name == setting.0.name) {
            return Err(Fault::Twice(setting.0));
        }
        self.given.push(setting);
        Ok(())
    }
}

/// Decides which keywords are, or may be, part of the text for `parameter`: `Swiss` is in
/// `Grand Swiss Cup`, may be in `Swiss Open`, and is not in `Winter Cup swiss`.
fn weigh_against_text(segments: &mut [Segment], parameter: &Parameter) {
    let named = segments.iter().filter(|it| it.trust == Trust::Named).flat_map(|it| &it.meanings);
    let named: Vec<_> = named.flatten().map(|(parameter, _)| parameter.name).collect();
    // Only a name can hold keywords. Moves and codes have digits in them.
    let is_word = |it: &Segment| it.typed.chars().all(|sign| !sign.is_numeric());
    for index in (0..segments.len()).rev() {
        let (earlier, [segment, later @ ..]) = segments.split_at_mut(index) else { continue };
        if segment.is_text() || segment.trust == Trust::Named || segment.is_quoted {
            continue;
        }
        let after_text = earlier.last().is_some_and(|it| it.is_text() && !it.is_quoted);
        let next = later.first().filter(|it| it.is_loose());
        let last_text =
            earlier.iter().rev().take_while(|it| it.trust != Trust::Named).find(|it| it.is_text());
        let after_name = last_text.is_some_and(is_word)
            && earlier.iter().any(|it| it.begins.is_some_and(is_free_text));
        let is_title = is_capitalised(&segment.typed);
        if segment.trust != Trust::Sure {
            let before_word = later.first().is_some_and(|it| it.may_be_text && is_word(it));
            if parameter.required
                || next.is_some()
                || before_word
                || (after_name && after_text && segment.trust == Trust::Possible)
            {
                segment.make_text();
            }
            segment.may_be_text |= after_text || is_word(segment);
        } else if is_title && after_text && (after_name || next.is_some()) {
            segment.make_text();
        } else {
            let begins_name = is_word(segment)
                && next.is_some_and(|it| is_word(it) && is_capitalised(&it.typed) == is_title);
            let is_named =
                segment.meanings.iter().flatten().any(|(it, _)| named.contains(&it.name));
            // As in `Grand Swiss` and `Kuwait Summer League`.
            let is_usual_end = Vocabulary::Particles.means(&segment.typed, "title");
            let is_second_word = is_title && earlier.len() == 1 && !segment.typed.contains(' ');
            let ends_name = after_text
                && earlier.last().is_some_and(is_word)
                && !segment.typed.starts_with(char::is_lowercase)
                && (is_usual_end || is_second_word);
            segment.may_be_text |=
                after_name || begins_name || ends_name || (is_named && is_word(segment));
        }
    }
}

fn exact(parameter: &'static Parameter, words: &[&str]) -> Segment {
    Segment::of(words, vec![(parameter, words.join(" "))], Trust::Named)
}

fn is_filler(word: &str) -> bool {
    Segment::text(&[word], None).is_filler()
}

fn is_capitalised(word: &str) -> bool {
    word.starts_with(char::is_uppercase)
}

fn is_person(parameter: &Parameter) -> bool {
    matches!(parameter.kind, ParameterKind::Person)
}

fn is_text(parameter: &Parameter) -> bool {
    matches!(parameter.kind, ParameterKind::Text | ParameterKind::Suggested | ParameterKind::File)
}
