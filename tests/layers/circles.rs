//! Finds files that import each other.

use std::collections::{BTreeSet, VecDeque};

use crate::imports::ByFile;

/// Returns the shortest circle through each file that is in one, written as `a -> b -> a`.
pub fn find(imports: &ByFile) -> Vec<String> {
    let mut circles = BTreeSet::new();
    for file in imports.keys() {
        let Some(mut circle) = shortest_circle(imports, file) else {
            continue;
        };
        // A circle is found from each of its files. It is listed once, from its first in order.
        let first = (0..circle.len()).min_by_key(|&at| circle[at]).unwrap();
        circle.rotate_left(first);
        circle.push(circle[0]);
        circles.insert(circle.join(" -> "));
    }
    circles.into_iter().collect()
}

/// Returns the files on the shortest way from `start` back to itself, by a breadth-first search.
fn shortest_circle<'a>(imports: &'a ByFile, start: &'a str) -> Option<Vec<&'a str>> {
    let mut seen = BTreeSet::new();
    let mut ways = VecDeque::from([vec![start]]);
    while let Some(way) = ways.pop_front() {
        let Some(imported_files) = imports.get(way[way.len() - 1]) else {
            continue;
        };
        for imported in imported_files {
            if imported == start {
                return Some(way);
            }
            if seen.insert(imported) {
                let mut longer = way.clone();
                longer.push(imported);
                ways.push_back(longer);
            }
        }
    }
    None
}
