//! Lines in a game's tree of moves. A path is the nodes of a line, from the root on.

use std::iter;

use rustc_hash::FxHashMap;

use crate::{
    notation::{Annotation, MoveTree, NodeId, Pdn},
    rules::{Position, Route},
};

/// Is set in the number of a tree's variation, and in none of a player's own.
const IN_TREE: u32 = 1 << 31;

/// Names each variation by a hash of the moves up to its first. So a button that names it stays
/// true while other lines come and go.
pub struct VariationNumbers(FxHashMap<NodeId, (u32, Option<u32>)>);

impl VariationNumbers {
    pub fn of(tree: &MoveTree) -> Self {
        let mut known = FxHashMap::from_iter([(MoveTree::ROOT, (0, None))]);
        let mut twins = FxHashMap::<u32, u32>::default();
        for parent in tree.nodes() {
            let (hash, variation) = known[&parent];
            for (index, &child) in tree[parent].children.iter().enumerate() {
                let mut hasher = crc32fast::Hasher::new_with_initial(hash);
                for square in tree[child].route.iter().flat_map(Route::squares) {
                    hasher.update(&[square.file(), square.rank()]);
                }
                // A variation may begin with the very move that it stands beside.
                let earlier = twins.entry(hasher.clone().finalize()).or_default();
                hasher.update(&earlier.to_le_bytes());
                *earlier += 1;
                let hash = hasher.finalize() | IN_TREE;
                known.insert(child, (hash, if index == 0 { variation } else { Some(hash) }));
            }
        }
        Self(known)
    }

    /// The variation that a node is in. None is the game itself.
    pub fn variation(&self, node: NodeId) -> Option<u32> {
        self.0.get(&node)?.1
    }

    pub fn first_node(&self, variation: u32) -> Option<NodeId> {
        self.0.iter().find(|(_, (hash, _))| *hash == variation).map(|(&node, _)| node)
    }
}

pub fn is_in_tree(variation: Option<u32>) -> bool {
    variation.is_none_or(|number| number & IN_TREE != 0)
}

pub fn end_of(path: &[NodeId]) -> NodeId {
    path.last().copied().unwrap_or(MoveTree::ROOT)
}

/// The whole line that a node is in.
pub fn path_through(tree: &MoveTree, node: NodeId) -> Vec<NodeId> {
    let mut path: Vec<_> = iter::successors(tree[node].parent, |&it| tree[it].parent).collect();
    path.reverse();
    path.extend(tree.line_from(node));
    path
}

/// `from`, and the nodes of as many of these moves as the tree has after it. A variation may begin
/// with the very move that it stands beside, so several lines can fit for a while.
pub fn follow(tree: &MoveTree, from: NodeId, routes: &[Route]) -> Vec<NodeId> {
    let (mut fitting, mut plies) = (vec![from], 0);
    for route in routes {
        let children = fitting.iter().flat_map(|&node| &tree[node].children).copied();
        let next: Vec<_> = children.filter(|&node| has_move(tree, node, route)).collect();
        if next.is_empty() {
            break;
        }
        (fitting, plies) = (next, plies + 1);
    }
    let back = iter::successors(fitting.first().copied(), |&node| tree[node].parent);
    let mut path: Vec<_> = back.take(plies + 1).collect();
    path.reverse();
    path
}

/// The first of `nodes` that has this move.
pub fn with_move(tree: &MoveTree, nodes: &[NodeId], route: &Route) -> Option<NodeId> {
    nodes.iter().copied().find(|&node| has_move(tree, node, route))
}

fn has_move(tree: &MoveTree, node: NodeId, route: &Route) -> bool {
    tree[node].route.as_ref().map(Route::as_move) == Some(route.as_move())
}

/// Adds what the tree lacks of a line, of which it has `path`. A game that is closed must not get
/// longer, so a line that goes on from its end repeats its last move as a variation.
pub fn insert(tree: &mut MoveTree, path: &mut Vec<NodeId>, line: &[Route], is_closed: bool) {
    let end = tree.line_from(MoveTree::ROOT).last().filter(|_| is_closed);
    for route in &line[path.len() - 1..] {
        if let Some(end) = end.filter(|&it| it == end_of(path))
            && let (Some(parent), Some(last)) = (tree[end].parent, tree[end].route.clone())
        {
            let twin = with_move(tree, &tree[parent].children[1..], &last);
            path.pop();
            path.push(twin.unwrap_or_else(|| tree.add(parent, last)));
        }
        let parent = end_of(path);
        let known = with_move(tree, &tree[parent].children, route);
        path.push(known.unwrap_or_else(|| tree.add(parent, route.clone())));
    }
}

/// Makes a line the game itself.
pub fn promote(tree: &mut MoveTree, path: &[NodeId]) {
    for (&parent, &child) in path.iter().zip(path.iter().skip(1)) {
        tree.node_mut(parent).children.sort_by_key(|&it| it != child);
    }
}

/// Takes a move away, with all that follows it.
pub fn cut(tree: &mut MoveTree, node: NodeId) {
    if let Some(parent) = tree[node].parent {
        tree.node_mut(parent).children.retain(|&it| it != node);
    }
}

/// Copies all that follows a node to the root of `into`, which has no moves.
pub fn copy_from(tree: &MoveTree, node: NodeId, into: &mut MoveTree) {
    into.node_mut(MoveTree::ROOT).annotation.add_comment(&tree[node].annotation.comment);
    let mut waiting = vec![(node, MoveTree::ROOT)];
    while let Some((original, copy)) = waiting.pop() {
        for &child in &tree[original].children {
            let Some(route) = tree[child].route.clone() else { continue };
            let added = into.add(copy, route);
            into.node_mut(added).annotation = tree[child].annotation.clone();
            waiting.push((child, added));
        }
    }
}

pub fn drop_annotations(tree: &mut MoveTree) {
    for node in tree.nodes().collect::<Vec<_>>() {
        tree.node_mut(node).annotation = Annotation::default();
    }
}

/// How deep its variations are nested.
pub fn depth(tree: &MoveTree) -> usize {
    let (mut waiting, mut deepest) = (vec![(MoveTree::ROOT, 0)], 0);
    while let Some((node, depth)) = waiting.pop() {
        deepest = deepest.max(depth);
        let children = tree[node].children.iter().enumerate();
        waiting.extend(children.map(|(index, &child)| (child, depth + usize::from(index > 0))));
    }
    deepest
}

/// Those of the game and of all its variations.
pub fn positions(pdn: &Pdn) -> Vec<Position> {
    let (tree, mut positions) = (pdn.tree(), Vec::new());
    let mut waiting = vec![(MoveTree::ROOT, *pdn.game().start())];
    while let Some((node, before)) = waiting.pop() {
        let position = tree[node].route.as_ref().map_or(before, |it| before.play(it.as_move()));
        waiting.extend(tree[node].children.iter().map(|&child| (child, position)));
        positions.push(position);
    }
    positions
}

/// Whether it has a comment, a mark or a variation.
pub fn is_annotated(tree: &MoveTree) -> bool {
    tree.nodes().any(|node| tree[node].children.len() > 1 || !tree[node].annotation.is_empty())
}
