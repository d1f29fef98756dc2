//! One build on one store, with both chats and the page, and playing a scenario there.

use std::{
    cell::RefCell,
    collections::{BTreeSet, HashMap},
    env, fs,
    process::Command,
    rc::Rc,
    thread,
    time::{Duration, Instant},
};

use data_encoding::BASE64;

use crate::{
    browser::Browser,
    builds::{self, Build, Store},
    chats::{self, Actor, Chat, Deed},
    coverage, inputs, meter,
    page::{self, Tab},
    process,
    report::{Feature, Report, Sample},
    script::{Action, End, Platform, Scenario, Step, Times, words},
    stand_in::{Dama, PAGE_CONFIG, SITE, StandIn, telegram::Telegram},
};

/// The defaults, without the limits that a script would run into.
const CONFIG: &str = "log.level = 'info'\nbackup.every_hours = 0\ntelegram.flood_limits = false\n\
                      limits.engine_seconds_per_hour = 0";
/// For a button to turn up. Discord's rate limit can hold a notice back, and a quiz night has a lead-in.
const PATIENCE: Duration = Duration::from_secs(3);
const LONG_PATIENCE: Duration = Duration::from_secs(30);
/// Longer than a tournament pauses between two batches of games.
const BETWEEN_JOBS: Duration = Duration::from_millis(1_200);
const FILES: [&str; 4] = ["game.pdn", "games.pdn", "annotated.pdn", "swiss.trf"];

pub struct Stage<'a> {
    dama: Dama,
    discord: StandIn,
    telegram: Telegram,
    is_serving: bool,
    build: &'a Build,
    controls: BTreeSet<String>,
    subcommands: BTreeSet<String>,
    commands: Vec<(String, BTreeSet<String>)>,
    rounds: usize,
    pub report: &'a mut Report,
}

/// One way through a scenario, by people who are new to the bot.
struct Round<'a> {
    scenario: &'a Scenario,
    number: usize,
    size: usize,
    platform: Platform,
    chat: Box<dyn Chat>,
    tabs: Rc<RefCell<HashMap<char, Tab>>>,
    /// The texts of all answers so far.
    answers: Vec<String>,
}

impl<'a> Stage<'a> {
    pub fn start(build: &'a Build, store: Store, rounds: usize, report: &'a mut Report) -> Self {
        let (discord, telegram) = (StandIn::start(), Telegram::start());
        discord.world().keeps_history = false;
        telegram.world().has_flood_limits = false;
        telegram.world().has_inline_mode = true;
        let page = format!("\n{PAGE_CONFIG}");
        let has_page = build.checkout.join("src/web").exists();
        let config = [CONFIG, if has_page { &page } else { "" }].concat();
        let mut dama = Dama::prepare_for(Some(&discord), Some(&telegram), &config);
        dama.program.clone_from(&build.program);
        build.copy_store(store, &dama.data_folder());

        let began = Instant::now();
        dama.launch();
        discord.wait_until("the bot", |it| {
            !it.commands.is_empty() && it.gateway.connected_shards() > 0
        });
        telegram.wait_until("the bot", |world| world.count("getUpdates") > 0);
        let wall = began.elapsed();
        meter::await_rest(dama.process_id(), End::Search);
        let (scenario, step) = ("until it is online".into(), "dama serve".into());
        report.add(
            Feature { scenario, step, front_end: "shell", searches: false },
            &format!("{}, {} games", build.name, store.open_games),
            Sample { cpu: process::cpu_time(dama.process_id()), wall },
        );
        let commands = coverage::commands(&discord.world().commands);
        let (controls, subcommands) = (coverage::controls(build), coverage::subcommands(build));
        let is_serving = true;
        Self {
            dama,
            discord,
            telegram,
            is_serving,
            build,
            controls,
            subcommands,
            commands,
            rounds,
            report,
        }
    }

    pub fn commands(&self) -> Vec<(String, BTreeSet<String>)> {
        self.commands.clone()
    }

    pub fn process_id(&self) -> u32 {
        self.dama.process_id()
    }

    pub fn play(&mut self, scenario: &Scenario, size: usize, column: &str) {
        let is_in_shell = scenario.steps[0].actors.is_empty();
        // These come last, and some of them need the store for themselves.
        if is_in_shell && std::mem::take(&mut self.is_serving) {
            self.dama.stop();
        }
        let began = Instant::now();
        let only_on = scenario.only_on.or(is_in_shell.then_some(Platform::Discord));
        let rounds = if scenario.runs_once { 1 } else { self.rounds };
        for platform in only_on.map_or(vec![Platform::Discord, Platform::Telegram], |it| vec![it]) {
            for number in 0..rounds {
                let chat: Box<dyn Chat> = match platform {
                    Platform::Discord => Box::new(chats::Discord::new(&self.discord)),
                    Platform::Telegram => Box::new(chats::Telegram::new(&self.telegram)),
                };
                let (tabs, answers) = Default::default();
                let round = Round { scenario, number, size, platform, chat, tabs, answers };
                if let Err(fault) = self.play_round(round, column) {
                    // The baseline may well behave otherwise, and then has no figure.
                    let place = format!("{column}, {}, {}", platform.name(), scenario.name);
                    self.report
                        .faults
                        .extend((!self.build.is_baseline).then(|| format!("{place}: {fault}")));
                    break;
                }
            }
        }
        eprintln!("{:5.1} s  {column}: {}", began.elapsed().as_secs_f64(), scenario.name);
    }

    fn play_round(&mut self, mut round: Round, column: &str) -> Result<(), String> {
        let Round { scenario, platform, .. } = round;
        for step in scenario.steps.iter().filter(|it| it.only_on.is_none_or(|on| on == platform)) {
            let front_end = match Action::read(&step.text) {
                Action::Run(_) => "shell",
                Action::SignIn | Action::Open(_) | Action::Click(..) => "page",
                _ => platform.name(),
            };
            let times = match step.times {
                _ if !self.knows(step) && (step.times == Times::Rounds || front_end == "page") => {
                    continue;
                }
                _ if !self.knows(step) => return Ok(()),
                Times::Rounds if scenario.runs_once => self.rounds,
                Times::Rounds | Times::Once => 1,
                Times::Size => round.size,
            };
            let feature = Feature {
                scenario: scenario.name.clone(),
                step: step.text.clone(),
                front_end,
                searches: step.end == End::Search,
            };
            let mut deed = None;
            for turn in 0..times {
                if turn == 0 || step.times == Times::Size {
                    deed = match self.prepare(&mut round, step, turn) {
                        Err(_) if step.is_optional => break,
                        prepared => Some(prepared?),
                    };
                }
                let (answer, sample) = self.time(deed.as_ref().unwrap(), step.end);
                if turn == 0 && round.number == 0 && env::var_os("SHOW_ANSWERS").is_some() {
                    let peak = self.is_serving.then(|| process::peak_memory(self.process_id()));
                    let (peak, answer) = (peak.unwrap_or_default(), answer.replace('\n', " / "));
                    eprintln!("{peak:4} MB  {front_end} {} => {answer:.150}", step.text);
                }
                let is_right = step.expected.as_ref().is_none_or(|words| answer.contains(words));
                if !is_right || answer.starts_with(page::REFUSED) {
                    return Err(format!("{} was answered with {answer:.300}", step.text));
                }
                round.answers.push(answer);
                self.report.add(feature.clone(), column, sample);
            }
        }
        Ok(())
    }

    /// Whether this build has what a step needs.
    fn knows(&self, step: &Step) -> bool {
        if !self.build.is_baseline {
            return true;
        }
        match Action::read(&step.text) {
            _ if step.actors.contains(&'R') => false,
            Action::Send(line) | Action::Suggest(line) if line.starts_with('/') => {
                let used = || line.split(' ').filter_map(|word| Some(word.split_once(':')?.0));
                let is_option = |word: &&str| word.starts_with(char::is_lowercase);
                self.commands.iter().any(|(name, options)| {
                    coverage::is_call_of(line, name)
                        && used().filter(is_option).all(|it| options.contains(it))
                })
            }
            Action::Press(pattern) => self.controls.contains(pattern.words().next().unwrap()),
            Action::Run(line) => self.subcommands.contains(words(line).next().unwrap()),
            Action::Inline(_) => self.controls.contains("go"),
            Action::SignIn | Action::Open(_) | Action::Click(..) => {
                self.build.checkout.join("src/web").exists()
            }
            Action::Send(_) | Action::Suggest(_) => true,
        }
    }

    fn time(&self, deed: &Deed, end: End) -> (String, Sample) {
        let process = self.is_serving.then(|| self.dama.process_id());
        let cpu_time = || process.map_or_else(meter::cpu_time_of_children, process::cpu_time);
        let (before, began) = (cpu_time(), Instant::now());
        let (answer, answered) = (deed(), Instant::now());
        if end == End::Background {
            self.await_last_post();
        }
        let rested = process.map(|it| meter::await_rest(it, end)).filter(|_| end == End::Search);
        let wall = rested.unwrap_or(answered).duration_since(began);
        (answer, Sample { cpu: cpu_time().saturating_sub(before), wall })
    }

    fn await_last_post(&self) {
        let posts = || {
            let latest = self.discord.world().messages.keys().next_back().copied();
            (latest, self.telegram.world().changes)
        };
        let mut before = None;
        while before.replace(posts()) != before {
            thread::sleep(BETWEEN_JOBS);
        }
    }

    /// Does all that is not to be timed.
    fn prepare(&self, round: &mut Round, step: &Step, turn: usize) -> Result<Deed, String> {
        let text = round.fill_in(&step.text, turn);
        let files = FILES.into_iter().filter(|&name| text.contains(name));
        let mut filled = text.clone();
        for (name, contents) in files.map(|name| (name, inputs::file(name, round.size))) {
            filled = filled
                .replace(&format!("={name}"), &format!("={}", BASE64.encode(contents.as_bytes())));
            fs::write(self.dama.path(name), &contents).unwrap();
            round.chat.upload(name, contents);
        }
        let letter = step.actors.get(turn % step.actors.len().max(1)).copied().unwrap_or('A');
        let who = round.actor(letter, turn);
        let tab = round.tabs.borrow().get(&letter).cloned();
        let patience = if round.scenario.is_alone { LONG_PATIENCE } else { PATIENCE };
        match Action::read(&filled) {
            Action::Send(line) => {
                let named = "ABCV".chars().find(|it| line.contains(&format!("{{{it}}}")));
                let line = named.map_or(line.into(), |it| line.replace(&format!("{{{it}}}"), "{}"));
                Ok(round.chat.send(who, &line, named.map(|it| round.actor(it, 0))))
            }
            Action::Suggest(line) | Action::Inline(line) => Ok(round.chat.suggest(who, line)),
            Action::Press(pattern) => {
                search(step, patience, &|it| pattern.fits(it), |fits| round.chat.find(who, fits))
            }
            Action::SignIn => {
                let answer = round.chat.send(who, "/web", None)();
                let link = answer.rsplit_once(SITE).unwrap().1.to_owned();
                let (address, tabs) = (self.dama.page_address(), round.tabs.clone());
                meter::await_rest(self.process_id(), End::Answer);
                Ok(Box::new(move || {
                    let browser = Browser::open(address, SITE, &link, None);
                    tabs.borrow_mut().insert(letter, Tab(Rc::new(browser.into())));
                    String::new()
                }))
            }
            Action::Open(route) => Ok(tab.unwrap().open(route)),
            Action::Click(pattern, fields) => {
                let tab = tab.unwrap();
                search(step, patience, &|it| pattern.fits(it), |fits| tab.find(fits, fields))
            }
            Action::Run(line) => Ok(self.subcommand(line)),
        }
    }

    /// What follows ` < ` is its input, with `;` between the lines.
    fn subcommand(&self, line: &str) -> Deed {
        let (arguments, input) = line.split_once(" < ").unwrap_or((line, ""));
        let (folder, typed) = (self.dama.path(""), self.dama.path("input"));
        fs::write(&typed, input.replace("; ", "\n") + "\n").unwrap();
        let mut command = if arguments == "doctor" {
            self.dama.command(arguments)
        } else {
            let mut command = Command::new(&self.build.program);
            command.args(arguments.split(' ')).env("DAMA_DATA", self.dama.data_folder());
            command
        };
        command.current_dir(folder);
        let command = RefCell::new(command);
        Box::new(move || {
            let output =
                command.borrow_mut().stdin(fs::File::open(&typed).unwrap()).output().unwrap();
            let refused = if output.status.success() { "" } else { page::REFUSED };
            [
                refused.into(),
                String::from_utf8_lossy(&output.stdout),
                String::from_utf8_lossy(&output.stderr),
            ]
            .concat()
        })
    }
}

impl Drop for Stage<'_> {
    /// The stand-ins have become stricter since the baseline.
    fn drop(&mut self) {
        if self.build.is_baseline {
            self.discord.world().violations.clear();
            self.telegram.world().violations.clear();
        }
    }
}

/// Waits for a control. If none fits, the error lists those that there are.
fn search(
    step: &Step,
    patience: Duration,
    fits: &dyn Fn(&str) -> bool,
    mut find: impl FnMut(&dyn Fn(&str) -> bool) -> Option<Deed>,
) -> Result<Deed, String> {
    let began = Instant::now();
    loop {
        if let Some(deed) = find(fits) {
            return Ok(deed);
        } else if step.is_optional || began.elapsed() > patience {
            break;
        }
        thread::sleep(Duration::from_millis(20));
    }
    let offered = RefCell::new(String::new());
    find(&|control| {
        offered.borrow_mut().extend(["[", control, "] "]);
        false
    });
    Err(format!("{} is not among {:.900}", step.text, offered.into_inner()))
}

impl Round<'_> {
    fn actor(&self, letter: char, turn: usize) -> Actor {
        let name = letter.to_ascii_uppercase();
        let account = match name {
            'V' => Some(builds::veteran(self.size)),
            'R' => Some(builds::champion(self.size)),
            _ => None,
        };
        let number = if name == 'N' { turn } else { 0 };
        Actor { name: (name, number), is_in_private: letter != name, account }
    }

    fn fill_in(&self, text: &str, turn: usize) -> String {
        let mut text = text.replace("{i}", &(turn + 1).to_string());
        if text.contains("{move}") {
            let game = inputs::game(self.size, self.number);
            text = text.replace("{move}", &game.routes()[turn].to_string());
        }
        if text.contains("{fight}") {
            let game = inputs::fought_game(self.number);
            let routes: Vec<_> = game.routes().iter().map(ToString::to_string).collect();
            text = text.replace("{fight}", &routes.join(" "));
        }
        let said = || self.answers.iter().rev().flat_map(|answer| words(answer));
        if text.contains("{link}") {
            let link = self.answers.iter().rev().find_map(|it| Some(it.rsplit_once(SITE)?.1));
            text =
                text.replace("{link}", link.unwrap_or_default().split([' ', '#']).next().unwrap());
        }
        if text.contains("{code}") {
            let is_code = |word: &&str| word.len() > 15 && word.chars().all(char::is_alphanumeric);
            text = text.replace("{code}", said().find(is_code).unwrap_or_default());
        }
        text
    }
}
