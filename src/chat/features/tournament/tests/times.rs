//! A start is read in the organiser's zone. The clock begins on Friday 2027-01-15 at 08:00 UTC.

use crate::{
    chat::{
        Action, Value,
        tests::world::{World, assert_says, invocation},
    },
    model::TournamentId,
};

impl World {
    fn create_at(&mut self, who: &str, start: &str) -> String {
        let mut invocation = invocation("tournament create name=Cup format=swiss");
        invocation.values.push(("start".into(), Value::Text(start.into())));
        self.act(who, Action::Command(invocation))
    }

    /// In UTC. None if there is no such tournament.
    fn start_of(&self, id: u64) -> Option<String> {
        let record = self.bot.transact(|txn| txn.tournament(TournamentId(id))).unwrap()?;
        Some(record.starts_at?.to_utc().strftime("%m-%d %R").to_string())
    }
}

#[test]
fn a_time_is_read_in_the_persons_zone_or_else_the_servers_and_repeated_with_it() {
    let mut world = World::new();
    assert_says!(world.run("Mod", "admin timezone=Berlin"), "Europe/Berlin (UTC+1), now 09:00");
    assert_says!(
        world.run("Olga", "settings"),
        "Europe/Berlin (UTC+1), now 09:00 (the default here)"
    );
    assert_says!(
        world.create_at("Olga", "19:00"),
        "Friday 2027-01-15 19:00 in Europe/Berlin (UTC+1)"
    );
    world.run("Olga", "settings timezone=Kuwait");
    assert_says!(world.create_at("Olga", "19:00"), "19:00 in Asia/Kuwait (UTC+3)");
    assert_says!(world.create_at("Olga", "19:00 (UTC+2)"), "19:00 in UTC+2");
    world.run("Olga", "settings timezone=auto");
    assert_says!(world.create_at("Olga", "1 July 19:00"), "19:00 in Europe/Berlin (UTC+2)");
    let starts = [1, 2, 3, 4].map(|id| world.start_of(id).unwrap());
    assert_eq!(starts, ["01-15 18:00", "01-15 16:00", "01-15 17:00", "07-01 17:00"]);
    assert_says!(world.create_at("Olga", "today 8:30"), "08:30 in Europe/Berlin");
    assert_eq!(world.start_of(5), None);
}

#[test]
fn without_a_zone_the_bot_asks_once_and_then_goes_on_with_the_command() {
    let mut world = World::new();
    assert_says!(world.create_at("Olga", "19:00"), "Which time zone");
    assert_eq!(world.start_of(1), None);
    let button = world.find("Istanbul 11:00").unwrap();
    let card = world.press_id("Olga", button.clone());
    assert!(card.contains("Cup") && card.contains("Swiss"), "{card}");
    assert_says!(world.press_id("Olga", button), "no longer open");
    assert_says!(world.create_at("Olga", "20:00"), "Europe/Istanbul");
    let starts = [1, 2, 3].map(|id| world.start_of(id));
    assert_eq!(starts, [Some("01-15 16:00".into()), Some("01-15 17:00".into()), None]);
}

#[test]
fn a_wait_or_a_time_with_its_zone_needs_no_question() {
    let mut world = World::new();
    world.create_at("Olga", "2h");
    world.create_at("Olga", "19:00 TSİ");
    assert_eq!([1, 2].map(|id| world.start_of(id).unwrap()), ["01-15 10:00", "01-15 16:00"]);
}

#[test]
fn a_typed_city_answers_the_question_and_is_kept_even_if_the_command_is_refused() {
    let mut world = World::new();
    assert_eq!(world.say("Olga", "Tokyo"), "");
    world.create_at("Olga", "today 9:00");
    assert_eq!(world.say("Bob", "Tokyo"), "");
    assert_says!(world.reply("Olga", "Xyzzy"), "no time zone or city");
    assert_says!(world.say("Olga", "Tokyo"), "Is this your time?");
    assert_says!(world.press("Olga", "Tokyo 17:00"), "in the past");
    assert_says!(world.run("Olga", "settings"), "Asia/Tokyo");
}

#[test]
fn a_time_that_can_mean_two_moments_gets_a_question() {
    let mut world = World::new();
    world.run("Olga", "settings timezone=Berlin");
    for (id, typed, answer, start) in [
        (1, "3/4/2027 19:00", "2027-04-03", "04-03 17:00"),
        (2, "2027-10-31 02:30", "02:30 UTC+1", "10-31 01:30"),
        (3, "19:00 Tripoli", "19:00 UTC+2", "01-15 17:00"),
    ] {
        assert_says!(world.create_at("Olga", typed), "Which time do you mean?");
        assert_eq!(world.start_of(id), None);
        world.press("Olga", answer);
        assert_eq!(world.start_of(id).unwrap(), start);
    }
    assert_says!(world.create_at("Olga", "10:00-12:00"), "span of time");
    assert_says!(world.create_at("Olga", "tomorrow"), "At what time?");
    assert_eq!(world.start_of(4), None);
}

#[test]
fn a_zone_is_suggested_while_it_is_typed_and_an_unclear_one_is_asked_about() {
    let mut world = World::new();
    assert_eq!(world.suggestions("Olga", "settings timezone=")[0], "Europe/Istanbul");
    assert_eq!(world.suggestions("Olga", "settings timezone=kuw"), ["Asia/Kuwait"]);
    assert_eq!(world.suggestions("Mod", "admin timezone=İzm")[0], "Europe/Istanbul");
    assert_eq!(world.suggestions("Olga", "settings timezone=America/").len(), 25);
    assert_says!(world.run("Olga", "settings timezone=Istambul"), "no time zone or city");
    assert_says!(world.press("Olga", "Istanbul"), "Europe/Istanbul");
    assert_says!(world.run("Mod", "admin timezone=Tripoli"), "Several places");
    assert_says!(world.run("Olga", "admin timezone=Berlin"), "managers");
    assert_says!(world.run("Mod", "admin"), "not set");
}

#[test]
fn a_forgotten_organiser_leaves_no_zone_on_the_card_and_no_held_command() {
    let mut world = World::new();
    world.run("Olga", "settings timezone=Kuwait");
    world.create_at("Olga", "19:00");
    world.create_at("Olga", "3/4/2027 19:00");
    let answer = world.find("2027-04-03").unwrap();
    world.run("Olga", "forget");
    world.press("Olga", "Delete my data");
    assert_says!(world.press_id("Olga", answer), "no longer open");
    assert!(world.channel().iter().all(|text| !text.contains("Kuwait")));
    assert_eq!(world.start_of(1).unwrap(), "01-15 16:00");
}
