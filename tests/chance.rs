//! How often each thing spawns. Seeds are fixed, and a share may be 4 standard errors off.

use flag2048::{Direction, Game, Step};

const TRIALS: usize = 20_000;

fn first_steps(options: &str) -> Vec<Step> {
    let step = |seed| Game::new(&format!("{options}&seed={seed}")).unwrap().play(Direction::Left).unwrap();
    (0..TRIALS).map(step).collect()
}

fn assert_share(steps: &[Step], expected: f64, what: impl Fn(&Step) -> bool) {
    let share = steps.iter().filter(|step| what(step)).count() as f64 / TRIALS as f64;
    let error = (expected * (1.0 - expected) / TRIALS as f64).sqrt();
    assert!((share - expected).abs() <= 4.0 * error, "{share} is not {expected}");
}

#[test]
fn fours_come_as_often_as_asked() {
    for fours in [10, 50] {
        let steps = first_steps(&format!("board=0,2/0,0&fours={fours}"));
        assert_share(&steps, f64::from(fours) / 100.0, |step| step.spawn.unwrap().1.value() == 4);
        assert_share(&steps, 1.0 - f64::from(fours) / 100.0, |step| step.spawn.unwrap().1.value() == 2);
    }
}

#[test]
fn every_empty_cell_is_as_likely_as_another() {
    let steps = first_steps("board=0,0,2/4,8,0/0,0,0");
    for cell in [(0, 1), (0, 2), (1, 2), (2, 0), (2, 1), (2, 2)] {
        assert_share(&steps, 1.0 / 6.0, |step| step.spawn.unwrap().0 == cell);
    }
}

#[test]
fn reinforcements_follow_the_largest_plain_tile_after_the_slide() {
    for (reinforce, row, share) in [
        ("none", "0,2", 0.0),
        ("steady", "0,2", 0.05),
        ("rising", "0,128", 0.02),
        ("rising", "128,128", 0.05),
        ("rising", "0,512", 0.05),
        ("rising", "512,512", 0.08),
    ] {
        let steps = first_steps(&format!("board=F4000,0/{row}&reinforce={reinforce}"));
        assert_share(&steps, share, |step| step.spawn.unwrap().1.is_flag());
    }
}

#[test]
fn a_flag_takes_every_value_of_its_range_ends_included() {
    for (size, low) in [("4x6", 1024), ("5x5", 2048)] {
        let flag = |seed| {
            Game::new(&format!("size={size}&seed={seed}")).unwrap().position().board().tile((0, 0)).unwrap()
        };
        let values: std::collections::BTreeSet<_> = (0..40_000).map(|seed| flag(seed).value()).collect();
        assert!(values.into_iter().eq(low..=2 * low), "{size}");
    }
}

#[test]
fn games_with_no_seed_differ() {
    assert_ne!(Game::new("").unwrap().options(), Game::new("").unwrap().options());
}
