//! Finds the circles in a graph, by following its edges depth first.

use std::collections::{BTreeMap, BTreeSet};

type Edges = BTreeMap<String, BTreeSet<String>>;

/// The nodes of each circle, with the first repeated at the end.
pub fn find_circles(mut edges: Edges) -> Vec<Vec<String>> {
    let mut circles = Vec::new();
    let mut cleared = BTreeSet::new();
    while let Some(circle) =
        edges.keys().find_map(|start| follow(&edges, start, &mut Vec::new(), &mut cleared))
    {
        // Cutting one of its edges lets the search go on to the next circle.
        edges.get_mut(&circle[0]).unwrap().remove(&circle[1]);
        circles.push(circle);
    }
    circles
}

fn follow(
    edges: &Edges,
    node: &String,
    trail: &mut Vec<String>,
    cleared: &mut BTreeSet<String>,
) -> Option<Vec<String>> {
    if let Some(start) = trail.iter().position(|earlier| earlier == node) {
        return Some([&trail[start..], std::slice::from_ref(node)].concat());
    }
    if cleared.contains(node) {
        return None;
    }
    trail.push(node.clone());
    let mut next = edges.get(node).into_iter().flatten();
    let circle = next.find_map(|next| follow(edges, next, trail, cleared));
    trail.pop();
    cleared.insert(node.clone());
    circle
}
