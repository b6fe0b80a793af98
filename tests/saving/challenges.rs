//! Races: what a challenge's link carries, when it is decided, and what a reply says to whom.

use crate::battle::{length, loss, replay, two_wins};
use crate::common::directions;
use crate::common::memory::Memory;
use crate::common::tab::Tab;
use crate::{TO_THE_END, add, play_on};
use flag2048::ErrorKind::*;
use flag2048::Game;
use flag2048::library::Race;
use flag2048::store::{Challenge, Verdict};

const BATTLE: &str = "mode=battle&seed=friends";

fn new_tab() -> Tab {
    Memory::default().tab()
}

fn open(tab: &mut Tab, link: &str) -> Race {
    tab.start(link).unwrap();
    let fragment = tab.take_new_challenge().unwrap();
    assert_eq!(tab.take_new_challenge(), None);
    Race::read(&fragment, "", tab.today()).unwrap()
}

/// The links of the game in play, as a reply if it has a challenge.
fn links(tab: &Tab, name: &str) -> [String; 3] {
    tab.library().links(&tab.entry().id, name, Some(0)).unwrap()
}

fn rival(tab: &Tab) -> &Challenge {
    &tab.entry().marks.challenges[0]
}

#[test]
fn a_challenge_brings_the_senders_game_and_name_in_every_mode_and_in_a_level() {
    for rules in
        ["mode=flag", "mode=classic&size=3", "mode=siege", "board=2,4/0,8", "mode=battle", "level=skirmish"]
    {
        let (mut sender, memory) = (new_tab(), Memory::default());
        add(&mut sender, rules, TO_THE_END);
        open(&mut memory.tab(), &links(&sender, "Ann")[0]);
        let mut reloaded = memory.tab();
        assert_eq!((rival(&reloaded).name.as_str(), rival(&reloaded).beat), ("Ann", sender.entry().figure()));
        assert_eq!(
            (reloaded.rival(0).as_ref(), reloaded.notices()),
            (Some(sender.game()), vec![]),
            "{rules}"
        );
        assert_eq!((reloaded.entry().moves, reloaded.entry().level_id()), (0, sender.entry().level_id()));
    }
}

#[test]
fn a_name_arrives_as_it_was_typed_and_within_its_limit() {
    let mut sender = new_tab();
    add(&mut sender, "mode=classic", 5);
    for (typed, shown) in [
        ("小明", "小明"),
        (" Tom & Jerry ", "Tom & Jerry"),
        ("<b>＆end=1#x</b>", "<b>＆end=1#x</b>"),
        ("100% %26 محمد 🐉", "100% %26 محمد 🐉"),
        ("a\u{202e}b\nc", "abc"),
        (&"军".repeat(30), &"军".repeat(20)),
    ] {
        let link = &links(&sender, typed)[0];
        let (mut clicked, mut pasted) = (new_tab(), new_tab());
        open(&mut clicked, link);
        pasted.import(format!("> Try https://example.com/#{}\n> {} !", &link[..40], &link[40..])).unwrap();
        assert_eq!([&rival(&clicked).name, &rival(&pasted).name], [shown; 2]);
        assert_eq!(clicked.rival(0).as_ref(), Some(sender.game()));
    }
}

#[test]
fn the_shorter_links_drop_the_moves_and_then_the_names() {
    let mut tab = new_tab();
    open(&mut tab, "mode=siege&seed=1&beat=9&by=Ann");
    play_on(&mut tab, TO_THE_END);
    let has = |link: String| ["&moves=", "&by=Bo", "&to=Ann", "&answers=9"].map(|part| link.contains(part));
    assert_eq!(
        links(&tab, "Bo").map(has),
        [[true; 4], [false, true, true, true], [false, false, false, true]]
    );
}

#[test]
fn moves_that_are_cut_changed_or_not_the_figures_are_left_out_and_the_tiles_still_open() {
    let mut sender = new_tab();
    add(&mut sender, "mode=siege&seed=1", 30);
    let [link, ..] = links(&sender, "");
    let (start, end) = (link.find("moves=").unwrap() + 6, link.len() - 4);
    let changed = |at: usize| {
        format!("{}{}{}", &link[..at], if &link[at..=at] == "A" { "B" } else { "A" }, &link[at + 1..])
    };
    let cases = (start..end)
        .flat_map(|at| [changed(at), format!("{}&end", &link[..at])])
        .map(|it| (it, MovesChanged));
    for (link, kind) in cases.chain([(link.replace("beat=30", "beat=31"), MovesDiffer)]) {
        let mut tab = new_tab();
        open(&mut tab, &link);
        assert_eq!(
            (tab.notices(), tab.rival(0), tab.game().options()),
            (vec![kind], None, sender.game().options())
        );
    }
    assert_eq!(new_tab().start(&link[..end - 3]).unwrap_err().kind(), LinkCutShort);
}

#[test]
fn a_game_of_over_2000_moves_is_sent_as_its_figure() {
    let mut sender = new_tab();
    add(&mut sender, "mode=classic&size=8&seed=1", 2000);
    assert!(links(&sender, "")[0].contains("&moves=") && links(&sender, "")[0].len() < 800);
    play_on(&mut sender, 1);
    assert!(!links(&sender, "")[0].contains("&moves="));
}

#[test]
fn a_race_to_the_flag_is_lost_as_soon_as_no_win_could_tie_it() {
    let (mut tab, [quick, slow]) = (new_tab(), two_wins(32));
    open(&mut tab, &format!("{}&beat={}", slow.options(), length(&quick)));
    for (index, &direction) in slow.moves().iter().enumerate() {
        assert_eq!(tab.verdict(), if index < length(&quick) { Verdict::Behind } else { Verdict::Lost });
        tab.play(direction).unwrap();
    }
    assert_eq!(tab.verdict(), Verdict::Lost);
}

#[test]
fn two_lost_battles_rank_by_enemies_beaten_if_the_link_says() {
    let lost = loss(128);
    let beaten = lost.position().beaten();
    for (count, expected) in
        [(Some(beaten - 1), Verdict::Won), (Some(beaten + 1), Verdict::Lost), (None, Verdict::Tied)]
    {
        let mut tab = new_tab();
        replay(
            &mut tab,
            &lost,
            &format!("&beat=none{}", count.map_or(String::new(), |it| format!("&beaten={it}"))),
        );
        assert_eq!(tab.verdict(), expected);
        let told = open(&mut new_tab(), &links(&tab, "")[0]).verdict().unwrap();
        assert_eq!(
            [told == Verdict::Lost, told == Verdict::Tied],
            [expected == Verdict::Won, count.is_none()]
        );
    }
}

#[test]
fn a_reply_says_who_won_from_its_link_and_changes_nothing() {
    for (link, verdict) in [
        ("mode=classic&seed=1&beat=54&answers=93", Verdict::Won),
        ("mode=battle&seed=1&beat=54&assisted=on&answers=93", Verdict::Lost),
        ("mode=battle&seed=1&beat=none&beaten=30&answers=93&answers-assisted=on", Verdict::Won),
        ("mode=battle&seed=1&beat=none&answers=none", Verdict::Tied),
        ("mode=battle&seed=1&beat=none&beaten=3&answers=none&answers-beaten=4", Verdict::Won),
        ("level=gambit&beat=5&answers=7", Verdict::Lost),
    ] {
        let memory = Memory::default();
        let mut tab = memory.tab();
        add(&mut tab, "mode=classic&seed=1", TO_THE_END);
        let before = (tab.entry().clone(), tab.items());
        assert_eq!(open(&mut tab, link).verdict(), Some(verdict), "{link}");
        assert_eq!((memory.tab().entry().clone(), tab.items()), before, "{link}");
    }
    for challenge in ["mode=battle&seed=1&beat=54", "mode=classic&seed=1&beat=54&answers=lots"] {
        assert_eq!(open(&mut new_tab(), challenge).verdict(), None);
    }
}

#[test]
fn a_better_game_since_changes_no_verdict_and_is_offered_as_the_rematch() {
    let (mut tab, [quick, slow]) = (new_tab(), two_wins(32));
    let reply = format!("{}&beat={}&by=Bo&answers={}", slow.options(), length(&quick) + 1, length(&slow) + 1);
    replay(&mut tab, &slow, "");
    tab.import(quick.export().unwrap()).unwrap();
    let race = open(&mut tab, &reply);
    assert_eq!(tab.library().comeback(&race), None, "an import is not the player's own");

    replay(&mut tab, &quick, "");
    let (id, race) = (tab.entry().id.clone(), open(&mut tab, &reply));
    assert_eq!((race.verdict(), &tab.library().comeback(&race).unwrap().id), (Some(Verdict::Lost), &id));
    let item = tab.library().challenged(&id, &race).unwrap();
    tab.keep(&[item]).unwrap();
    let second = open(&mut new_tab(), &links(&tab, "Ann")[0]);
    assert_eq!((second.verdict(), second.game()), (Some(Verdict::Lost), Some(quick)));
    assert_eq!(second.answers.unwrap().name, "Bo");
}

#[test]
fn a_link_resumes_the_game_under_way_wherever_it_is() {
    for tiles in [BATTLE, "mode=classic&seed=1", "board=2,2,0/0,0,0/0,4,EF64&spawn=off", "mode=siege"] {
        let memory = Memory::default();
        let mut tab = memory.tab();
        let id = add(&mut tab, tiles, 3);
        let link = tab.game().options() + "&beat=90";
        open(&mut tab, &link);
        assert_eq!(tab.entry().id, id, "in play: {link}");
        add(&mut tab, "mode=flag", 1);
        open(&mut tab, &link);
        assert_eq!(tab.entry().id, id, "in its seat: {link}");
        assert_eq!((memory.tab().entry().moves, memory.tab().beat()), (3, Some(90)));
        let is_puzzle = link.contains("spawn=off");
        add(
            &mut tab,
            if is_puzzle { "board=4,0/0,EF4&spawn=off" } else { link.split('&').next().unwrap() },
            1,
        );
        add(&mut tab, "mode=flag", 1);
        let race = open(&mut tab, &link);
        assert_eq!(tab.library().under_way(&race).unwrap().id, id, "in the archive: {link}");
    }
}

#[test]
fn the_players_own_link_and_one_that_is_answered_leave_the_race_as_it_is() {
    let mut tab = new_tab();
    let id = add(&mut tab, "mode=siege&seed=1", 9);
    let [own, ..] = links(&tab, "Ann");
    let friends = "mode=siege&seed=1&beat=12&by=Bo";
    open(&mut tab, friends);
    assert!(!links(&tab, "")[0].contains("answers"));
    play_on(&mut tab, 4);
    assert!(links(&tab, "")[0].contains("answers=12"), "a race that is won can be answered in mid-game");
    let reply = open(&mut tab, &format!("{friends}&answers=9"));
    assert_eq!(tab.library().comeback(&reply).unwrap().id, id);
    play_on(&mut tab, TO_THE_END);
    for link in [&own, friends] {
        open(&mut tab, link);
        assert_eq!((&tab.entry().id, rival(&tab).name.as_str(), tab.verdict()), (&id, "Bo", Verdict::Won));
    }
}

#[test]
fn a_level_that_is_won_answers_a_challenge_at_once_and_a_lesson_has_none() {
    let mut tab = new_tab();
    tab.start("level=big-enough").unwrap();
    directions("lr").for_each(|direction| _ = tab.play(direction).unwrap());
    open(&mut tab, "level=big-enough&beat=3");
    assert_eq!((tab.verdict(), tab.entry().moves), (Verdict::Won, 2));
    tab.start("level=merge&beat=3").unwrap();
    assert_eq!((tab.take_new_challenge(), tab.entry().marks.challenges.len()), (None, 0));
}

#[test]
fn a_rematch_of_a_random_deal_is_on_its_tiles_and_resumes_too() {
    let mut tab = new_tab();
    add(&mut tab, "mode=siege", 3);
    let tiles = tab.game().options();
    open(&mut tab, &format!("{tiles}&beat=90"));
    play_on(&mut tab, TO_THE_END);
    tab.try_again().unwrap();
    assert_eq!(tab.take_new_challenge(), None);
    play_on(&mut tab, 4);
    open(&mut tab, &format!("{tiles}&beat=90"));
    assert_eq!((tab.game().options(), tab.entry().moves, tab.beat()), (tiles, 4, Some(90)));
}

#[test]
fn no_friend_is_forgotten_and_one_who_comes_again_keeps_their_moves() {
    let (mut sender, memory) = (new_tab(), Memory::default());
    add(&mut sender, "mode=siege&seed=1", 6);
    let ([whole, short, _], mut tab) = (links(&sender, "Ann"), memory.tab());
    open(&mut tab, &whole);
    for name in ["Bo", "Cy", "Di", "Bo"] {
        open(&mut tab, &format!("mode=siege&seed=1&beat=6&by={name}"));
    }
    play_on(&mut tab, 1);
    open(&mut tab, &short);
    play_on(&mut tab, TO_THE_END);
    tab.try_again().unwrap();
    let mut reloaded = memory.tab();
    let names = Vec::from_iter(reloaded.entry().marks.challenges.iter().map(|it| it.name.clone()));
    assert_eq!((names.join(" ").as_str(), reloaded.notices()), ("Ann Bo Di Cy", vec![]));
    assert_eq!(reloaded.rival(0).as_ref().map(Game::moves), Some(sender.game().moves()));
}

#[test]
fn a_race_that_is_lost_can_be_tried_again_at_once_and_the_first_try_is_kept() {
    let mut tab = new_tab();
    open(&mut tab, &format!("{BATTLE}&beat=2"));
    play_on(&mut tab, 3);
    assert_eq!((tab.verdict(), tab.held()), (Verdict::Lost, None));
    tab.try_again().unwrap();
    assert_eq!((tab.verdict(), tab.entry().moves, tab.entries()[0].moves), (Verdict::Behind, 0, 3));
}

#[test]
fn a_puzzles_friend_is_hidden_until_it_is_won_and_watching_them_helps_only_what_follows() {
    let (mut sender, mut tab) = (new_tab(), new_tab());
    sender.start("level=big-enough").unwrap();
    directions("lr").for_each(|direction| _ = sender.play(direction).unwrap());
    assert_eq!(open(&mut tab, &links(&sender, "")[0]).game(), None);
    for direction in directions("lr") {
        assert_eq!(tab.rival(0), None);
        tab.play(direction).unwrap();
    }
    assert_eq!(tab.rival(0).as_ref(), Some(sender.game()));
    tab.watch();
    assert!(!links(&tab, "")[0].contains("assisted"));
    tab.undo();
    assert!(tab.entry().assisted);
}
