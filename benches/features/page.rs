//! Finds what can be clicked on the page's screen.

use std::{cell::RefCell, rc::Rc};

use serde_json::{Map, Value, json};

use crate::{
    browser::{Browser, plain},
    chats::Deed,
};

#[derive(Clone)]
pub struct Tab(pub Rc<RefCell<Browser>>);

impl Tab {
    pub fn open(&self, route: &str) -> Deed {
        let (tab, route) = (self.clone(), route.to_owned());
        Box::new(move || text(tab.0.borrow_mut().go_to(&route)))
    }

    /// A link is told by `open` and its address, and an action by its JSON. Both have their label
    /// too. `filled` has words such as `name=Endings`; the other fields keep their values.
    pub fn find(&self, fits: &dyn Fn(&str) -> bool, filled: &str) -> Option<Deed> {
        let mut browser = self.0.borrow_mut();
        browser.sync();
        let mut parts = Vec::new();
        for key in ["board", "panel"] {
            collect(&browser.screen[key], &mut parts);
        }
        let target = parts.iter().find(|part| {
            let label = plain(&part["label"]);
            match (route(part), &part["action"]) {
                (Some(route), _) => fits(&format!("open {route} {label}")),
                (None, Value::Null) => false,
                (None, action) => fits(&format!("{action} {label}")),
            }
        })?;
        if let Some(route) = route(target) {
            return Some(self.open(&route));
        }
        let preset = parts.iter().filter_map(|it| it["name"].as_str().zip(it["value"].as_str()));
        let filled = filled.split(' ').filter_map(|word| word.split_once('='));
        let fields: Map<_, _> = preset.chain(filled).map(|it| (it.0.into(), it.1.into())).collect();
        let squares = target["legal"][0]["squares"].as_array().cloned().unwrap_or_default();
        let rest = json!({ "fields": fields, "squares": squares, "thought": 0 });
        let (tab, action) = (self.clone(), target["action"].clone());
        Some(Box::new(move || {
            let mut browser = tab.0.borrow_mut();
            let refusal = browser.act(&action, rest.clone());
            refusal.map_or_else(|| text(&browser), |why| format!("{REFUSED}{why}"))
        }))
    }
}

/// Begins the answer to an action that was refused.
pub const REFUSED: &str = "Refused: ";

/// A list of moves leads to the start.
fn route(part: &Value) -> Option<String> {
    let of_moves = || Some(format!("{}/0", part["base"].as_str()?.trim_end_matches('/')));
    part["route"].as_str().map(Into::into).or_else(of_moves)
}

fn text(browser: &Browser) -> String {
    plain(&browser.screen["panel"])
}

fn collect<'a>(value: &'a Value, objects: &mut Vec<&'a Value>) {
    match value {
        Value::Array(items) => items.iter().for_each(|item| collect(item, objects)),
        Value::Object(fields) => {
            objects.push(value);
            fields.values().for_each(|field| collect(field, objects));
        }
        _ => {}
    }
}
