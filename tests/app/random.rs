//! A million seeded inputs of every kind, in any order.

use crate::support::*;
use fastrand::Rng;
use hanoi_tower::engine::{BigUint, Peg};
use hanoi_tower::model::{Action, Mode, Name, Stride, Submission, View};
use hanoi_tower::notation::number::{grouped, portion};
use hanoi_tower::scene::{Size, point, words};
use hanoi_tower::view::{Area, End, Field, Input, Key, Panel, Phase, Picture, Screen};
use std::rc::Rc;

const VALUES: [(Name, &[&str]); 20] = [
    (Name::Disks, &["0", "1", "2", "3", "3", "4", "5", "7", "9", "20", "65", "x"]),
    (Name::Pegs, &["3", "3", "3", "4", "10", "2"]),
    (Name::Rules, &["classic", "classic", "cyclic", "adjacent", "AB,BC,CA,BA", "AC", "AB,BA,AC"]),
    (Name::Puzzle, &["tower", "tower", "tower", "double", "bicolour", "two-stack"]),
    (Name::From, &["A", "B", "C", "D"]),
    (Name::To, &["A", "B", "C"]),
    (Name::Start, &["BAA", "AB", "CABCA", ""]),
    (Name::Goal, &["ABB", "BA"]),
    (Name::Route, &["1", "2"]),
    (Name::Split, &["1", "2"]),
    (Name::Step, &["0", "3", "50%", "end", "99"]),
    (Name::Range, &["1..3", "50%..end", "2..2"]),
    (Name::Moves, &["AC,AB", "AB", ""]),
    (Name::Takeover, &["1", "50%"]),
    (Name::Speed, &["0.5", "8", "100", "2^60"]),
    (Name::Loop, &["true", "false"]),
    (Name::Depth, &["1", "2", "all"]),
    (Name::Answers, &["show", "show", "hide"]),
    (Name::Numbering, &["0", "1", "largest-first"]),
    (Name::Mode, &["watch", "play", "check"]),
];
const KEYS: [&str; 14] = [
    " ",
    "ArrowLeft",
    "ArrowRight",
    "ArrowUp",
    "Home",
    "End",
    "Enter",
    "Escape",
    "a",
    "b",
    "3",
    "+",
    "-",
    "p",
];
const HOMEWORK: [&str; 4] = ["A B\nA C\nB C", "1 3\n1 3", "A->B\nA->C\nA->D\nC->D\nB->D", "nothing"];

fn pick<T: Clone>(random: &mut Rng, values: &[T]) -> T {
    values[random.usize(..values.len())].clone()
}

fn random_action(random: &mut Rng, screen: &Screen) -> Action {
    let (name, values) = pick(random, &VALUES);
    let value = (random.u8(..4) > 0).then(|| pick(random, values).to_string());
    let mut peg = || Peg::new(random.usize(..4)).unwrap();
    let (from, to) = (peg(), peg());
    match random.u8(..60) {
        0 => Action::Load(Box::new(settings(pick(random, &["", "disks=3&mode=play", "disks=6&autoplay"])))),
        1 => Action::Set(vec![(name, value)]),
        2..5 => Action::Edit(name, value),
        5 => Action::SwitchMode(pick(random, &[Mode::Watch, Mode::Play, Mode::Play, Mode::Check])),
        6..12 => Action::Seek(portion(screen.model.playback.line.length(), random.f32())),
        12..24 => Action::Tick(random.f32() * 400.0),
        24..34 => Action::Move { from, to, dropped: random.bool() },
        34..44 => pick(random, &[Action::Play, Action::Pause, Action::Next, Action::Previous]),
        44..48 => Action::Stride(pick(random, &[Stride::Into, Stride::Over, Stride::Out])),
        48 => Action::Submit {
            submission: Submission::new("file".into(), Rc::new(pick(random, &HOMEWORK).into())),
            alone: random.u8(..4) > 0,
        },
        49 => pick(random, &[Action::Hint, Action::Finish, Action::StartOver, Action::RestoreAttempt]),
        50 => pick(
            random,
            &[
                Action::CancelWork,
                Action::Pin(true),
                Action::Pin(false),
                Action::CorrectReading(1),
                Action::OpenSubmission(1),
            ],
        ),
        51 => Action::SelectCall(Some((0..random.u8(..3)).map(|_| random.u8(..3)).collect())),
        _ => Action::Work,
    }
}

fn random_input(random: &mut Rng, screen: &Screen) -> Input {
    let picture = pick(random, &[Picture::Towers, Picture::Towers, Picture::Graph, Picture::Timeline]);
    let size = screen.size(picture);
    let at = point((random.f32() * 1.2 - 0.1) * size.width, (random.f32() * 1.2 - 0.1) * size.height);
    let phase = pick(
        random,
        &[Phase::Down, Phase::Down, Phase::Move, Phase::Move, Phase::Up, Phase::Up, Phase::Gone],
    );
    match random.u8(..100) {
        0..20 => Input::Pointer { picture, phase, id: random.i32(0..2), at },
        20..28 => Input::Key(Key {
            name: pick(random, &KEYS).into(),
            shift: random.u8(..5) == 0,
            area: Area::Picture(picture),
        }),
        28 => Input::Wheel { picture, at, turn: random.f32() * 400.0 - 250.0, forced: random.bool() },
        29 => {
            Input::Resize(pick(random, &Picture::ALL), Size::new(random.f32() * 900.0, random.f32() * 500.0))
        }
        30 => Input::EditEnd(pick(random, &[None, None, Some(End::Start), Some(End::Goal)])),
        31 => Input::Tab(pick(random, &[View::Recursion, View::Bits, View::Counting])),
        32 => Input::FlipDigit { disk: random.u16(..6), gray: random.bool() },
        33 => pick(
            random,
            &[
                Input::Shuffle,
                Input::ToggleFollow,
                Input::ZoomGraph(f64::MAX),
                Input::ZoomGraph(0.0),
                Input::ToggleRule(Peg::A, Peg::C),
            ],
        ),
        34 => pick(
            random,
            &[
                Input::Light(2),
                Input::Light(0),
                Input::Toggle(Panel::Help),
                Input::Toggle(Panel::Settings),
                Input::Commit(Field::Disk, "2".into()),
            ],
        ),
        _ => Input::Do(random_action(random, screen)),
    }
}

/// The position is one legal move from the step before, and the step lies in the range.
fn check_model(screen: &Screen) {
    let (playback, puzzle) = (&screen.model.playback, screen.model.puzzle());
    assert!(playback.covers(playback.step()) && playback.last <= *playback.line.length());
    let position = playback.line.position_at(playback.step()).unwrap();
    assert_eq!(position.stacks(puzzle.pegs()).concat().len(), puzzle.start().pegs().len());
    if *playback.step() != BigUint::ZERO {
        let single = playback.line.move_at(playback.step()).unwrap();
        let mut before = playback.line.position_at(&(playback.step() - 1u32)).unwrap();
        assert_eq!(before.try_move(puzzle.rules(), single.from, single.to), Ok(single));
        before.apply(single);
        assert_eq!(before, position);
    }
}

/// The towers, the graph, the timeline and the step field tell of one step.
fn check_views(screen: &mut Screen) {
    let (root, model) = (screen.render(), &screen.model);
    let mut nodes = 0;
    walk(&root, &mut |element| {
        nodes += 1 + element.0.children.len() / 2;
        assert!(element.0.attributes.iter().all(|(_, value)| !value.contains("NaN")));
    });
    assert!(nodes < 3000, "{nodes} nodes");
    if !model.is_ready() {
        return;
    }
    let part = |name| find_all(&root, "part", name);
    assert_eq!(attribute(part("step")[0], "value"), Some(grouped(model.playback.step()).as_str()));
    assert_eq!(attribute(part("timeline")[0], "aria-valuetext"), Some(words::progress(model).as_str()));
    let disks = if model.puzzle().disks() <= 64 { model.position().pegs().len() } else { 0 };
    assert_eq!(part("disk").len(), disks);
    let all_text = text(&root);
    let shows_the_step = model.playback.flight().is_none()
        && !all_text.contains("Preview of")
        && !all_text.contains("Shuffle");
    if shows_the_step {
        let told = words::position(&model.position(), model.puzzle().pegs(), model.naming());
        assert_eq!(find_all(part("towers")[0], "aria-label", &told).len(), 1);
        if let Some(graph) = find_all(&root, "class", "layers").first() {
            assert!(
                attribute(graph, "aria-label")
                    .unwrap()
                    .ends_with(&format!("at {}.", words::letters(&model.position(), 24)))
            );
        }
    }
}

fn run(seed: u64, inputs: usize, check: fn(&mut Screen)) {
    let (mut random, mut screen) = (Rng::with_seed(seed), Screen::new(model("")));
    let mut ready = 0;
    for _ in 0..inputs {
        screen.handle(random_input(&mut random, &screen));
        screen.model.take_events();
        check(&mut screen);
        ready += usize::from(screen.model.is_ready());
    }
    assert!(ready > inputs / 2, "most inputs met a refusal");
}

#[test]
fn the_position_is_always_legal() {
    run(1, 1_000_000, |screen| check_model(screen));
}

#[test]
fn the_views_always_agree() {
    run(2, 30_000, check_views);
}

#[test]
fn what_is_on_show_always_survives_a_reload() {
    run(3, 30_000, |screen| {
        let model = &screen.model;
        // Autoplay starts a finished solution again.
        if model.is_ready()
            && !model.options.autoplay
            && model.replay().is_none()
            && !model.has_work()
            && model.puzzle().pegs() < 10
        {
            let mut reloaded = hanoi_tower::model::Model::new(model.host, &model.settings());
            finish_work(&mut reloaded);
            assert_eq!((state(&reloaded), reloaded.error()), (state(model), None), "{:?}", model.settings());
        }
    });
}
