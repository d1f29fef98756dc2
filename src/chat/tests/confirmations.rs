//! The colours of a question's two buttons.

use super::world::{World, buttons};
use crate::chat::Style;

fn last_styles(world: &World) -> Vec<Style> {
    buttons(&world.messages.last_key_value().unwrap().1.1).map(|button| button.style).collect()
}

#[test]
fn what_destroys_something_is_red_beside_a_grey_way_out() {
    let mut world = World::with_game("rated=true");
    world.run("Alice", "play level=1");
    world.run("Alice", "move move=e3-e4 game=#2");
    world.run("Alice", "tournament create name=Cup");
    for name in ["Alice", "Bob"] {
        world.run(name, "tournament join");
    }
    world.press("Alice", "Start");
    assert_eq!(last_styles(&world), [Style::Accept, Style::Plain]);
    world.run("Alice", "tournament start");

    let lines = ["resign game=#1", "resign game=#2", "play level=2", "forget", "tournament leave"];
    for line in lines {
        world.run("Alice", line);
        assert_eq!(last_styles(&world), [Style::Decline, Style::Plain], "{line}");
    }
    for act in ["remove.2", "force.1", "cancel", "pair.1", "result.1.0.pw"] {
        world.press_id("Alice", (0, format!("t-ask:1:{act}")));
        assert_eq!(last_styles(&world), [Style::Decline, Style::Plain], "{act}");
    }
}
