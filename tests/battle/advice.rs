//! What the board tells the player, against a search of the model that tries everything.

use crate::any_given;
use crate::common::seeded;
use crate::model::{Battle, Piece};
use flag2048::{Direction, Game, Rescue};
use proptest::prelude::*;

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn the_rescue_is_the_best_that_there_is(options in any_given(4)) {
        let (game, model) = (Game::new(&options).unwrap(), Battle::new(&options));
        let rescue = Rescue::find(game.position());
        prop_assert_eq!(rescue.is_some(), model.countdown.is_some());
        let Some(rescue) = rescue else { return Ok(()) };
        let chances = Direction::ALL.map(|direction| model.rescue_chance(direction));
        let best = chances.into_iter().fold(0.0, f64::max);
        prop_assert!((rescue.chance - best).abs() < 1e-9, "{rescue:?} for {chances:?}");
        prop_assert_eq!(rescue.direction.is_some(), best > 0.0);
        prop_assert_eq!(rescue.blocked, model.pieces.contains_key(&(0, 0)));
        let wins = |direction| model.slide(direction).is_some_and(|(next, _)| next.won);
        if let Some(direction) = rescue.direction {
            prop_assert!(best - chances[direction as usize] < 1e-9, "{rescue:?} for {chances:?}");
            prop_assert_eq!(wins(direction), Direction::ALL.into_iter().any(wins));
            prop_assert_eq!(rescue.path.first().copied(), model.flag());
        }
        for (direction, chance) in Direction::ALL.into_iter().zip(chances) {
            let is_thrown_away = model.slide(direction).is_some() && chance == 0.0 && best > 0.0;
            prop_assert_eq!(Rescue::is_thrown_away(game.position(), direction), is_thrown_away);
        }
    }

    #[test]
    fn each_move_is_foretold_truly(options in any_given(6)) {
        let (game, model) = (Game::new(&options).unwrap(), Battle::new(&options));
        let position = game.position();
        for direction in Direction::ALL {
            let (next, journeys) = model.slide(direction).unzip();
            let leads_to = |wanted: &dyn Fn(&Battle) -> bool| next.as_ref().is_some_and(wanted);
            prop_assert_eq!(position.is_safe(direction), leads_to(&|next| next.countdown.is_none()));
            let comes_home = model.countdown.is_some() && leads_to(&|next| next.flag() == Some((0, 0)));
            prop_assert_eq!(position.ways_home().any(|way| way == direction), comes_home);

            let taker = journeys.iter().flatten().find(|(.., met)| met.is_some_and(|met| met.name == "flag"));
            prop_assert_eq!(position.flag_taker(direction), taker.map(|(from, ..)| *from));

            let is_traded = leads_to(&|next| next.best_tile() < model.best_tile() && !next.won);
            let trade = position.poor_trade(direction).filter(|_| !leads_to(&|next| next.won));
            prop_assert!(trade.is_some() || !is_traded);
            if let Some(trade) = trade {
                prop_assert_eq!(model.pieces[&trade.at], Piece::Tile(trade.value));
                let beats = |way, name| {
                    let mut fights = model.slide(way).unwrap().1.into_iter().filter_map(|(.., met)| met);
                    fights.any(|met| met.name == name && met.beaten == Some(trade.value))
                };
                prop_assert!(beats(direction, "trade"));
                prop_assert!(trade.instead.map_or(is_traded, |way| beats(way, "capture") && options.contains("prisoners")));
            }
        }
    }
}
