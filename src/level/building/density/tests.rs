use super::*;
use crate::level::{LevelError, Source, find, names};
use crate::sim::Stage;

const VAN: &str = "[[vehicles]]\nname = 'van'\nspeed = 70\njointed = true\n";

fn build(body: &str) -> Result<Stage, LevelError> {
    Source::new("test", format!("format = 2\n{body}")).build()
}

/// Asserts that the level fails to build with `cause`, at the line where the text `table` starts.
fn assert_refused(body: &str, table: &str, cause: &str) {
    let Err(error) = build(body) else { panic!("the level should not load: {body}") };
    let line = 2 + body[..body.find(table).unwrap()].matches('\n').count();
    assert!(error.line == Some(line) && error.cause.contains(cause), "line {line}: {error}");
}

fn boxes(count: u32, keys: &str) -> String {
    format!("[[solids]]\nkind = 'box'\nsize = [4, 4, 4]\ncount = {count}\n{keys}\n")
}

fn swarm(count: u32, keys: &str) -> String {
    format!("[[enemies]]\nkind = 'swarmer'\ncount = {count}\n{keys}\n")
}

#[test]
fn solids_are_refused_past_the_weight_of_one_square_at_the_line_of_the_heaviest_table() {
    let heap = |count| boxes(count, "position = [325, 25, 0]\nstep = [0, 0, 0]");
    assert!(build(&heap(4_000)).is_ok());
    let level = heap(1) + &heap(3_999) + &heap(1);
    assert_refused(&level, &heap(3_999), "near (325, 25): the solids there weigh 16004");
    // Even more solids are accepted when they are spread out.
    let row =
        |y: u32| boxes(500, &format!("position = [-1000, {}, 0]\nstep = [4, 0, 0]", 50 + 4 * y));
    assert!(build(&String::from_iter((0..20).map(row))).is_ok());
}

#[test]
fn moving_solids_are_weighed_at_single_moments_and_not_over_their_whole_paths() {
    let train = boxes(5_000, "rides = 'van'\nposition = [0, 0, 0]\nstep = [0.4, 0, 0]");
    let on_circuit = |radius: i32| {
        let points = [[radius, 0], [0, radius], [-radius, 0], [0, -radius]];
        format!("{VAN}circuit = {:?}\n{train}", points.map(|[x, y]| [x + 25, y + 25, 9]))
    };
    assert!(build(&on_circuit(900)).is_ok());
    assert_refused(&on_circuit(10), &train, "too dense");

    let sliding = |y: i32, offset: i32| {
        let mover = format!(
            "{{ kind = 'slide', offset = [0, {offset}, 0], seconds = 20, repeats = false }}"
        );
        boxes(2_500, &format!("position = [325, {y}, 0]\nstep = [0, 0, 0]\nmover = {mover}"))
    };
    assert!(build(&(sliding(425, -400) + &sliding(125, -400))).is_ok());
    assert_refused(&(sliding(425, -400) + &sliding(-375, 400)), &sliding(-375, 400), "too dense");
}

#[test]
fn enemies_are_refused_only_if_many_can_be_awake_together_near_much_weight() {
    let heap = boxes(100, "position = [825, 25, 0]\nstep = [0, 0, 0]");
    let near = |count| swarm(count, "position = [800, 0, 60]\nleash = 100\nspread = 100");
    assert!(build(&(heap.clone() + &near(5_000))).is_ok());
    assert_refused(&(heap.clone() + &near(1) + &near(5_000)), &near(5_000), "load is 2000400");
    let far =
        |keys: &str| swarm(50_000, &format!("position = [-700, 0, 60]\nspread = 200\n{keys}"));
    assert!(build(&(heap.clone() + &far("leash = 300"))).is_ok());
    assert_refused(&(heap + &far("leash = 3000")), "[[enemies]]", "too many for the solids");

    // In a large arena most enemies are far from the ship and so are inactive, unless their `sight`
    // is long enough to see the ship.
    let roof = "half_size = 9000\n".to_owned()
        + &boxes(100, "position = [0, 0, 200]\nstep = [0, 0, 0]")
            .replace("4, 4, 4", "5000, 5000, 4");
    let spread =
        |sight| swarm(20_000, &format!("position = [0, 0, 60]\nspread = 2400\nsight = {sight}"));
    assert!(build(&(roof.clone() + &spread(200))).is_ok());
    assert_refused(&(roof + &spread(5000)), "[[enemies]]", "too many for the solids");
}

#[test]
fn hazards_that_hurt_add_to_the_load_of_the_enemies_near_them() {
    let level = |kind: &str| {
        format!("[[hazards]]\nkind = '{kind}'\nposition = [300, 0, 0]\n").repeat(500)
            + &swarm(30_000, "position = [300, 0, 60]\nspread = 100")
    };
    assert!(build(&level("thermal")).is_ok());
    assert_refused(&level("twister"), "[[enemies]]", "load is 3000000");
}

#[test]
fn anchors_count_towards_the_limit_on_solids_and_towards_their_weight() {
    let anchored =
        |x: usize, y: usize| format!("[[enemies]]\nposition = [{x}, {y}, 60]\nanchor = 1\n");
    let rows =
        (0..20).map(|y| boxes(500, &format!("position = [-9000, {}, 0]\nstep = [9, 0, 0]", 9 * y)));
    let groups = (0..10_000).map(|number| anchored(500 + number % 100 * 80, number / 100 * 80));
    let full = "half_size = 9000\n".to_owned() + &String::from_iter(rows.chain(groups));
    assert_eq!(build(&full).unwrap().solids.all().len(), limits::SOLIDS_AND_ANCHORS);
    let last = "[[enemies]]\nposition = [0, 900, 60]\nanchor = 2\n";
    assert_refused(&(full + last), "anchor = 2", "more than the limit of 20000");
    assert!(build(&anchored(325, 25).repeat(3_000)).unwrap_err().cause.contains("too dense"));
}

#[test]
fn a_crowd_that_mostly_rests_is_refused_if_placing_it_would_take_too_long() {
    let roof = |x: i32| {
        boxes(1_000, &format!("position = [{x}, 0, 200]\nstep = [0, 0, 0]"))
            .replace("4, 4, 4", "4900, 4900, 4")
    };
    let crowd = |count| {
        let group =
            |x: i32| swarm(count, &format!("position = [{x}, 0, 60]\nspread = 2400\nleash = 10"));
        String::from_iter([-5000, 0, 5000].map(|x| roof(x) + &group(x)))
    };
    assert!(build(&format!("half_size = 9000\n{}", crowd(3_000))).is_ok());
    let error = build(&format!("half_size = 9000\n{}", crowd(4_000))).unwrap_err();
    assert!(error.cause.contains("the limit is 40000000"), "{error}");
}

#[test]
fn an_enemy_that_is_buried_is_named_by_its_own_table() {
    let rock = "[[solids]]\nkind = 'box'\nposition = [600, 0, -50]\nsize = [900, 2500, 100]\n\
        [[solids]]\nkind = 'box'\nposition = [600, 0, 50]\nsize = [900, 2500, 2000]\n";
    let buried = swarm(1, "position = [600, 0, 50]");
    assert_refused(
        &(rock.to_owned() + &swarm(2, "position = [-300, 0, 50]") + &buried),
        &buried,
        "buried",
    );
}

#[test]
fn every_built_in_level_and_daily_stays_under_a_tenth_of_the_limits() {
    let days = (1..=14).map(|day| format!("daily-2027-03-{day:02}"));
    for name in names().map(String::from).chain(days) {
        // The figures here include props, such as rocks, which the real density check leaves out.
        // This test is therefore stricter than the real check.
        let stage = find(&name).unwrap().build().unwrap();
        let density =
            Density::of(&stage.solids, &stage.vehicles, &stage.hazards, stage.half_size());
        let (_, load) = density.enemy_load(&stage.spawns, stage.rules);
        let weight = density.solid_weight();
        assert!(weight < limits::SOLID_WEIGHT / 10 && load < limits::ENEMY_LOAD / 10, "{name}");
    }
}
