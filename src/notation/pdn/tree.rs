//! A game's moves with their variations. The nodes lie in one list, so nothing here is recursive.

use std::{iter, ops::Index};

use super::Annotation;
use crate::rules::{Game, Route};

/// The moves of a game and of its variations, each with its annotation. It is indexed by its own
/// [`NodeId`]s.
///
/// ```
/// use dama::notation::{MoveTree, PdnReader};
/// use dama::rules::RuleSet;
///
/// let file = b"1. e3-e4 e6-e5?? {Loses two men.} (1... a6-a5 2. h3-h4) 2. e4xe8 *";
/// let pdn = PdnReader::new(file, RuleSet::Plyyard)?.next().ok_or("no game")??;
/// let tree = pdn.tree();
/// let first = tree[MoveTree::ROOT].children[0];
/// let [played, other] = tree[first].children[..] else { panic!("Black has two moves here") };
/// assert_eq!(tree[played].annotation.marks[0].to_string(), "??");
/// assert_eq!(tree[played].annotation.comment, "Loses two men.");
///
/// let variation = tree.line_from(other).filter_map(|node| tree[node].route.as_ref());
/// assert_eq!(variation.map(|it| it.to_string()).collect::<Vec<_>>(), ["a6-a5", "h3-h4"]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct MoveTree(Vec<MoveNode>);

/// Names a node of one [`MoveTree`]. Using it in another may panic.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct NodeId(usize);

/// A move, or the start of the game.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct MoveNode {
    /// None at the root.
    pub route: Option<Route>,
    /// At the root, it has the comment before the first move.
    pub annotation: Annotation,
    /// None at the root.
    pub parent: Option<NodeId>,
    /// The moves that follow. The first goes on with the line, and each other begins a variation.
    pub children: Vec<NodeId>,
}

impl MoveTree {
    /// The position before the first move.
    pub const ROOT: NodeId = NodeId(0);

    /// The game's moves alone.
    pub(crate) fn of(game: &Game) -> Self {
        let mut tree = Self(vec![MoveNode::default()]);
        game.routes().iter().fold(Self::ROOT, |node, route| tree.add(node, route.clone()));
        tree
    }

    /// A node, and the rest of its line. From the root, that is the game itself.
    pub fn line_from(&self, node: NodeId) -> impl Iterator<Item = NodeId> {
        iter::successors(Some(node), |&node| self[node].children.first().copied())
    }

    /// Every node, each before its children, and a line before its variations.
    pub fn nodes(&self) -> impl Iterator<Item = NodeId> {
        let mut waiting = vec![Self::ROOT];
        iter::from_fn(move || {
            let node = waiting.pop()?;
            waiting.extend(self[node].children.iter().rev());
            Some(node)
        })
    }

    /// Gives `parent` a last child. The move must be legal there.
    pub(crate) fn add(&mut self, parent: NodeId, route: Route) -> NodeId {
        let node = NodeId(self.0.len());
        self.0.push(MoveNode { route: Some(route), parent: Some(parent), ..MoveNode::default() });
        self.node_mut(parent).children.push(node);
        node
    }

    pub(crate) fn node_mut(&mut self, node: NodeId) -> &mut MoveNode {
        &mut self.0[node.0]
    }
}

impl Index<NodeId> for MoveTree {
    type Output = MoveNode;

    fn index(&self, node: NodeId) -> &MoveNode {
        &self.0[node.0]
    }
}

/// Trees are equal if they are written alike, in whatever order their nodes were added.
impl PartialEq for MoveTree {
    fn eq(&self, other: &Self) -> bool {
        self.nodes().zip(other.nodes()).all(|(ours, theirs)| {
            let (ours, theirs) = (&self[ours], &other[theirs]);
            (&ours.route, &ours.annotation, ours.children.len())
                == (&theirs.route, &theirs.annotation, theirs.children.len())
        })
    }
}

impl Eq for MoveTree {}
