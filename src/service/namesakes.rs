//! Tells apart the players of a list who have the same name.

use std::collections::HashMap;

use crate::model::PlayerId;

/// Numbers the names that occur more than once, as in "Ali (1)" and "Ali (2)". The order is that in
/// which the bot met their players, so a number stays with its player as the list is sorted anew.
pub(super) fn number<'a>(names: impl IntoIterator<Item = (PlayerId, &'a mut String)>) {
    let mut by_name = HashMap::<_, Vec<_>>::new();
    for (player, name) in names {
        by_name.entry(name.to_lowercase()).or_default().push((player, name));
    }
    for mut namesakes in by_name.into_values().filter(|it| it.len() > 1) {
        namesakes.sort_by_key(|&(player, _)| player.0);
        for (number, (_, name)) in (1..).zip(namesakes) {
            *name = format!("{name} ({number})");
        }
    }
}
