//! The recursion tree: as many levels around the running call as there is room for.

use super::{Anchor, Ink, Link, Path, Point, Scene, Shape, Size, point, words};
use crate::engine::{BigUint, Call, CallPath, Part, Task, Walker};
use crate::model::Model;
use crate::notation::number::counted;
use std::cmp::Ordering;

const NARROWEST_LEAF: f32 = 13.0;
const SHALLOWEST_ROW: f32 = 24.0;

struct Node {
    task: Task,
    /// From the topmost call drawn.
    path: CallPath,
    parent: usize,
    at: Point,
}

/// The calls under `top`, level by level while they fit.
fn grow(walker: &Walker, top: Task, size: Size, most_levels: usize) -> Vec<Node> {
    let mut nodes = vec![Node { task: top, path: Vec::new(), parent: 0, at: Point::default() }];
    let (mut level, mut leaves) = (0..1, 1);
    for _ in 1..most_levels.min((size.height / SHALLOWEST_ROW) as usize) {
        for parent in level.clone() {
            let before = nodes.len();
            for (index, part) in walker.parts(nodes[parent].task).into_iter().enumerate() {
                if let Part::Call(task @ Task { disks: 1.., .. }) = part {
                    let path = [nodes[parent].path.as_slice(), &[index as u8]].concat();
                    nodes.push(Node { task, path, parent, at: Point::default() });
                }
            }
            leaves += (nodes.len() - before).saturating_sub(1);
        }
        if leaves as f32 * NARROWEST_LEAF > size.width {
            nodes.truncate(level.end);
            break;
        }
        level = level.end..nodes.len();
    }
    nodes
}

/// Leaves evenly from left to right, and each call over the middle of its leaves. Gives the leaves' spacing.
fn place(nodes: &mut [Node], size: Size) -> f32 {
    let mut leaves = vec![0.0; nodes.len()];
    for index in (0..nodes.len()).rev() {
        leaves[index] = f32::max(leaves[index], 1.0);
        if index > 0 {
            leaves[nodes[index].parent] += leaves[index];
        }
    }
    let spacing = size.width / leaves[0];
    let levels = nodes.last().map_or(0, |node| node.path.len());
    let row = ((size.height - 36.0) / levels.max(1) as f32).min(64.0);
    let mut next_left = vec![0.0; nodes.len()];
    for (index, node) in nodes.iter_mut().enumerate() {
        if index > 0 {
            next_left[index] = next_left[node.parent];
            next_left[node.parent] += leaves[index];
        }
        node.at =
            point((next_left[index] + leaves[index] / 2.0) * spacing, 16.0 + node.path.len() as f32 * row);
    }
    spacing.min(row * 0.9)
}

/// `stack` holds the calls that contain the marked line, which `cursor` is the path of.
pub fn scene(model: &Model, walker: &Walker, (stack, cursor): (&[Call], &[u8]), size: Size) -> Scene {
    let levels_from =
        |top: usize| model.options.depth.map_or(usize::MAX, |depth| depth.saturating_sub(top) + 1);
    let running = (stack.len() - 1).min(model.options.depth.unwrap_or(usize::MAX));
    let reach = |nodes: &[Node]| nodes.last().map_or(0, |node| node.path.len());
    // The smallest calls run most often, so a top that reaches down to them changes least.
    let levels = reach(&grow(walker, stack[0].task, size, levels_from(0)));
    let settled = stack
        .iter()
        .position(|call| usize::from(call.task.disks) <= levels + 1)
        .filter(|&top| top <= running);
    let mut top = settled.unwrap_or(running.saturating_sub(1).saturating_sub(levels / 2));
    if model.options.depth.is_some_and(|depth| depth <= levels) {
        top = 0;
    }
    let mut nodes = grow(walker, stack[top].task, size, levels_from(top));
    while top + reach(&nodes) < running {
        top = running - reach(&nodes);
        nodes = grow(walker, stack[top].task, size, levels_from(top));
    }
    let radius = (place(&mut nodes, size) * 0.42).min(12.0);

    let (mut edges, mut stack_edges, mut more) = (Path::default(), Path::default(), Path::default());
    let mut calls = Vec::new();
    let here = cursor.get(top..).unwrap_or(&[]);
    let selected = model.selected_call().map(|(path, _)| path);
    let at_end =
        *model.playback.step() == *model.playback.line.length() && *model.playback.step() != BigUint::ZERO;
    for node in &nodes {
        let (disk, depth) = (node.task.largest(), top + node.path.len());
        let is_running = here.starts_with(&node.path) && depth < stack.len();
        let is_finished = !is_running && node.path.as_slice().cmp(here) == Ordering::Less;
        if is_running { &mut stack_edges } else { &mut edges }.line(nodes[node.parent].at, node.at);
        if node.task.disks > 1 && node.path.len() == reach(&nodes) {
            more.polyline(
                &[-0.7, 0.0, 0.7]
                    .map(|side: f32| node.at + point(side * radius, side.abs() * (radius + 9.0))),
            );
        }
        let path = [&cursor[..top], &node.path].concat();
        let halo = if selected == Some(&path) { Ink::Highlight } else { Ink::None };
        let circle = match (is_running, is_finished || at_end) {
            (true, _) => Shape::circle(node.at, radius + 1.0, Ink::Disk(disk)).outline(Ink::Text, 3.0),
            (_, true) => Shape::circle(node.at, radius, Ink::Disk(disk)),
            _ => Shape::circle(node.at, radius - 1.0, Ink::Paper).outline(Ink::Disk(disk), 2.0),
        };
        if halo != Ink::None {
            calls.insert(0, Shape::circle(node.at, radius + 8.0, halo));
        }
        let ink = if circle.fill == Ink::Paper { Ink::Text } else { Ink::OnDisk(disk) };
        calls.push(circle.of_disk(disk).linked(Some(Link::Call(path))));
        let text = node.task.disks.to_string();
        if radius >= 5.5 + 2.0 * text.len() as f32 {
            calls.push(Shape::text(node.at, text, (radius * 1.15).min(13.0), ink).bold());
        }
    }
    let name = words::call(stack[top].task, model.puzzle(), model.naming());
    let mut shapes = vec![
        Shape::stroked(edges, Ink::Peg, 1.5),
        Shape::stroked(more, Ink::Peg, 1.5),
        Shape::stroked(stack_edges, Ink::Text, 3.0),
    ];
    shapes.append(&mut calls);
    let beside = |side: f32| nodes[0].at + point(side * (radius + 10.0), -6.0);
    shapes.push(
        Shape::text(beside(1.0), name.clone(), 13.0, Ink::Text)
            .anchored(Anchor::Start)
            .outline(Ink::Paper, 3.0),
    );
    if top > 0 {
        let above = format!("inside {}", words::count(top, "call"));
        shapes.push(Shape::text(beside(-1.0), above, 13.0, Ink::Muted).anchored(Anchor::End));
    }
    let moves = counted(walker.length(Part::Call(stack[top].task)), "move");
    let innermost = words::call(stack[stack.len() - 1].task, model.puzzle(), model.naming());
    Scene {
        size,
        shapes,
        description: format!("The tree of calls under {name}, which makes {moves}. {innermost} is running."),
    }
}

/// The marked line's path, and the calls that contain it.
pub fn running(model: &Model, walker: &Walker) -> (Vec<Call>, CallPath) {
    let cursor = model.cursor(walker);
    (walker.stack(&cursor[..cursor.len() - 1]).0, cursor)
}
