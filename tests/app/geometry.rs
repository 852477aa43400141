//! What the pictures must get right: nothing collides or is clipped, and the graph is exact at any zoom.

use crate::support::*;
use hanoi_tower::engine::{BigUint, Peg, Position, Rules};
use hanoi_tower::model::{Action, Model};
use hanoi_tower::scene::graph::{Camera, Graph};
use hanoi_tower::scene::palette::Palette;
use hanoi_tower::scene::timeline::Window;
use hanoi_tower::scene::towers::Towers;
use hanoi_tower::scene::{Form, Ink, Point, Segment, Shape, Size, point};

const FRAME: Size = Size::new(450.0, 330.0);

fn segments(shape: &Shape) -> &[Segment] {
    if let Form::Path(path) = &shape.form { &path.0 } else { &[] }
}

#[test]
fn a_disk_in_flight_touches_no_disk_and_no_other_peg() {
    for settings in [
        "disks=1",
        "disks=4",
        "disks=20&step=50%",
        "disks=64&step=2^63-3",
        "disks=9&pegs=10",
        "disks=3&puzzle=two-stack",
    ] {
        let mut model = model(&format!("{settings}&speed=1&autoplay"));
        for _ in 0..400 {
            model.update(Action::Tick(23.0));
            let towers = Towers {
                flight: model.playback.flight(),
                ..Towers::still(model.puzzle(), model.naming(), model.position())
            };
            let shapes = towers.scene(FRAME).shapes;
            let bounds = |shape: &Shape| match shape.form {
                Form::Rect { corner, size, .. } if shape.part == Some("disk") => {
                    Some((corner, corner + point(size.width, size.height)))
                }
                _ => None,
            };
            let disks: Vec<_> = shapes.iter().filter_map(bounds).collect();
            let pegs = shapes.iter().find(|shape| shape.stroke == Ink::Peg).unwrap();
            for (index, &(low, high)) in disks.iter().enumerate() {
                assert!(FRAME.holds(low, 0.0) && FRAME.holds(high, 0.0), "{settings}: a disk is clipped");
                let overlaps = |&(other_low, other_high): &(Point, Point)| {
                    low.x < other_high.x
                        && other_low.x < high.x
                        && low.y < other_high.y
                        && other_low.y < high.y
                };
                assert!(!disks[..index].iter().any(overlaps), "{settings}: two disks overlap");
                for &segment in segments(pegs) {
                    let Segment::Move(top) = segment else { continue };
                    let threaded = ((low.x + high.x) / 2.0 - top.x).abs() < 0.01;
                    assert!(
                        threaded || !overlaps(&(top, point(top.x, FRAME.height))),
                        "{settings}: a disk passes through a peg"
                    );
                }
            }
        }
    }
}

fn neighbours(position: &Position) -> Vec<Position> {
    let rules = Rules::classic(3);
    let moves = rules.moves().into_iter().filter_map(|(from, to)| position.try_move(&rules, from, to).ok());
    let moved = |single| {
        let mut next = position.clone();
        next.apply(single);
        next
    };
    moves.map(moved).collect()
}

fn zoomed_to(model: &Model, position: &Position) -> Graph {
    let mut camera = Camera::whole(position.sizes());
    camera.zoom(f64::MAX, FRAME.centre(), FRAME);
    camera.look_at(position.pegs(), FRAME);
    Graph::new(model, &camera, FRAME)
}

#[test]
fn at_any_size_neighbours_are_one_drawn_edge_apart_and_can_be_picked() {
    let mut random = fastrand::Rng::with_seed(3);
    for disks in [5, 12, 53, 64, 1000] {
        let model = model(&format!("disks={disks}"));
        for _ in 0..20 {
            // A run of small disks on one peg puts the position where large sub-triangles meet.
            let mut pegs: Vec<_> = (0..disks).map(|_| Peg::new(random.usize(..3)).unwrap()).collect();
            pegs[..random.usize(..disks)].fill(Peg::B);
            let position = Position::new(pegs);
            let graph = zoomed_to(&model, &position);
            let network = graph.network(model.puzzle());
            let here = graph.point(&position);
            assert!(FRAME.holds(here, -40.0));
            for next in neighbours(&position) {
                let at = graph.point(&next);
                assert!(((at - here).length() - 112.0).abs() < 0.1);
                assert_eq!(graph.node_at(at, &model.playback.line).as_ref(), Some(&next));
                let disk =
                    position.pegs().iter().zip(next.pegs()).position(|(one, other)| one != other).unwrap()
                        as u16
                        + 1;
                let edges = network.iter().find(|shape| shape.stroke == Ink::Disk(disk)).unwrap();
                assert!(segments(edges).iter().any(|segment| matches!(segment, Segment::Move(end) | Segment::Line(end) if (*end - at).length() < 0.1)));
            }
        }
    }
}

#[test]
fn the_whole_graph_has_every_edge_that_the_rules_allow() {
    for (rules, edges) in [("classic", 3279), ("adjacent", 2186)] {
        let model = model(&format!("disks=7&rules={rules}"));
        let network = Graph::new(&model, &Camera::whole(7), FRAME).network(model.puzzle());
        let drawn = network.iter().filter(|shape| shape.disk > 0).flat_map(segments);
        assert_eq!(drawn.filter(|segment| !matches!(segment, Segment::Move(_))).count(), edges);
    }
}

#[test]
fn a_node_on_the_path_gives_its_step_and_no_other_does() {
    for settings in [
        "disks=4",
        "disks=4&rules=cyclic",
        "start=BAAC&goal=ABBA",
        "start=ACAB&goal=ABCC&rules=AB,BC,CA,BA",
        "disks=4&moves=AB,AC,BC,CA",
    ] {
        let model = model(settings);
        let (line, graph) = (&model.playback.line, Graph::new(&model, &Camera::whole(4), FRAME));
        for number in 0..81 {
            let position =
                Position::new([1, 3, 9, 27].map(|place| Peg::new(number / place % 3).unwrap()).into());
            let expected =
                (0..81u32).map(BigUint::from).find(|step| line.position_at(step).as_ref() == Some(&position));
            assert_eq!(graph.step_of(&position, line), expected, "{settings}: {position}");
        }
    }
}

#[test]
fn the_deepest_timeline_zoom_reaches_single_steps() {
    let size = Size::new(300.0, 46.0);
    for settings in ["disks=8&step=100", "disks=64&step=2^63", "disks=1000&rules=adjacent&step=end"] {
        let model = model(settings);
        let window = Window::around(&model.playback, usize::MAX, 0.5);
        let mut steps: Vec<_> = (0..300).step_by(4).map(|x| window.step_at(x as f32, size)).collect();
        steps.dedup();
        assert!(window.holds(model.playback.step()));
        assert_eq!(BigUint::from(steps.len()), &window.last - &window.first + 1u32);
        let ticks: usize =
            window.ruler(&model.playback.line, size).iter().map(|shape| segments(shape).len() / 2).sum();
        assert_eq!(ticks, steps.len() - 1);
    }
}

#[test]
fn exports_use_the_light_themes_colours() {
    let theme = include_str!("../../styles/theme.css");
    let disks = (1..=6).map(|size| (format!("d{size}"), Ink::Disk(size)));
    let others = [
        ("text", Ink::Text),
        ("muted", Ink::Muted),
        ("peg", Ink::Peg),
        ("trail", Ink::Trail),
        ("walked", Ink::Walked),
        ("accent", Ink::Accent),
    ];
    for (name, ink) in disks.chain(others.map(|(name, ink)| (name.into(), ink))) {
        let light =
            theme.split(&format!("--{name}: ")).nth(1).and_then(|value| value.split('#').nth(1)).unwrap();
        assert_eq!(light[..6], format!("{:06x}", Palette::Colour.rgb(ink, false).unwrap()), "{name}");
    }
}
