//! Filmstrips and animations.

use crate::model;
use hanoi_tower::engine::BigUint;
use hanoi_tower::export::animation::Animation;
use hanoi_tower::export::{figure, filmstrip};
use hanoi_tower::model::View;
use hanoi_tower::scene::{Form, Ink, Scene};
use hanoi_tower::view::Screen;

fn range(first: u32, last: u32) -> (BigUint, BigUint) {
    (first.into(), last.into())
}

fn captions(scene: &Scene) -> Vec<&str> {
    let texts = scene.shapes.iter().filter_map(|shape| match &shape.form {
        Form::Text { text, .. } => text.strip_prefix("Step "),
        _ => None,
    });
    texts.collect()
}

#[test]
fn a_filmstrip_has_a_frame_a_step_and_an_arrow_a_move() {
    let scene = filmstrip::scene(&model(&[("disks", "3")]), range(2, 6)).unwrap();
    assert_eq!(captions(&scene), ["2", "3", "4", "5", "6"]);
    assert_eq!(scene.shapes.iter().filter(|shape| shape.part == Some("disk")).count(), 5 * 3);
    assert_eq!(scene.shapes.iter().filter(|shape| shape.stroke == Ink::Accent).count(), 4);
}

#[test]
fn every_filmstrip_keeps_its_disks_inside_its_frame() {
    for pegs in ["3", "10"] {
        let model = model(&[("disks", "20"), ("pegs", pegs)]);
        for last in 0..=filmstrip::MOST_MOVES {
            let scene = filmstrip::scene(&model, range(0, last)).unwrap();
            for shape in &scene.shapes {
                if let Form::Rect { corner, size, .. } = shape.form {
                    assert!(corner.x >= 0.0 && corner.x + size.width <= scene.size.width);
                    assert!(corner.y >= 0.0 && corner.y + size.height <= scene.size.height);
                }
            }
        }
    }
}

#[test]
fn frames_of_a_very_long_solution_can_be_told_apart() {
    let first = BigUint::from(10u8).pow(200);
    let scene = filmstrip::scene(&model(&[("disks", "1000")]), (first.clone(), first + 1u8)).unwrap();
    assert_eq!(captions(&scene), ["…000,000,000", "…000,000,001"]);
}

#[test]
fn a_range_that_is_too_long_is_refused_with_the_limit() {
    let model = model(&[("disks", "64")]);
    assert!(filmstrip::scene(&model, range(1, 33)).unwrap_err().contains("The limit is 31;"));
    assert!(Animation::new(&model, range(1, 256)).is_ok());
    let whole = (BigUint::ZERO, model.playback.last.clone());
    assert!(Animation::new(&model, whole).err().unwrap().contains("The limit is 255;"));
}

#[test]
fn an_animation_moves_in_every_frame_and_ends_on_its_last_step() {
    let animation = Animation::new(&model(&[("disks", "3")]), range(3, 5)).unwrap();
    let scenes: Vec<_> = (0..animation.frames()).map(|frame| animation.scene(frame)).collect();
    assert!(scenes.windows(2).all(|pair| pair[0].shapes != pair[1].shapes));
    assert_eq!([captions(&scenes[0]), captions(scenes.last().unwrap())], [["3"], ["5"]]);
}

#[test]
fn an_animation_follows_the_speed_as_far_as_a_gif_can() {
    let delay = |speed| Animation::new(&model(&[("speed", speed)]), range(0, 2)).unwrap().delay(1);
    assert_eq!(["0.1", "1", "2^60"].map(delay), [83, 8, 2]);
}

#[test]
fn hidden_answers_leave_no_solution_in_a_figure() {
    let has_trail = |screen: &Screen| {
        figure::scene(screen, View::Graph).unwrap().shapes.iter().any(|shape| shape.stroke == Ink::Trail)
    };
    let hidden = Screen::new(model(&[("answers", "hide")]));
    assert!(has_trail(&Screen::new(model(&[]))));
    assert!(!has_trail(&hidden));
    assert!(figure::scene(&hidden, View::Recursion).is_err());
}
