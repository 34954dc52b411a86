use super::*;

#[test]
fn the_lattice_is_centred_and_a_resize_keeps_each_letter_and_its_motion() {
    let mut grid = grid(&options(Mode::Waves), SCREEN);
    grid.stroke(vec2(50.0, 200.0), vec2(300.0, 200.0), 12);
    let (index, home) = (grid.index_near(vec2(250.0, 230.0)), grid.home_of(grid.index_near(vec2(250.0, 230.0))));
    let before = (grid.cells[index], grid.motions[index]);
    assert!(!before.1.is_home());
    for size in [vec2(375.0, 660.0), vec2(1400.0, 900.0), SCREEN] {
        grid.lay_out(Lattice::new(size, 34.0));
        grid.deal_plain(7);
        let index = grid.index_near(home);
        assert_eq!((grid.cells[index], grid.motions[index]), before);
        assert!((grid.home_of(0) + grid.home_of(grid.cells.len() - 1)).abs_diff_eq(size, 1e-3));
    }
}

#[test]
fn text_is_tiled_in_reading_order() {
    let lattice = Lattice::new(vec2(30.0, 20.0), 10.0);
    for (right_to_left, expected) in [(false, [0., 1., 2., 3., 0., 1.]), (true, [2., 1., 0., 1., 0., 3.])] {
        let mut cells = Vec::new();
        cells::deal(&mut cells, &lattice, &Wording { text: vec![0, 1, 2, 3], right_to_left, ..Wording::default() }, 1);
        assert_eq!(cells.iter().map(|cell| cell.glyph).collect::<Vec<_>>(), expected);
    }
}

#[test]
fn a_letter_thrown_into_an_obstacle_has_no_clearance() {
    let mut grid = grid(&options(Mode::Waves), SCREEN);
    let obstacle = Obstacle { center: SCREEN / 2.0, half_size: vec2(200.0, 60.0), corner_radius: 30.0 };
    cells::survey(&mut grid.clearances, &grid.lattice, &[obstacle], 0.0);
    grid.stroke(vec2(300.0, 230.0), vec2(900.0, 260.0), 20);
    let mut thrown_in = 0;
    for (index, clearance) in grid.clearances.iter().enumerate() {
        let (home, offset) = (grid.home_of(index), grid.offset(index));
        if obstacle.distance(home + offset) < 0.0 {
            assert!(clearance.at_offset(offset) < 0.0);
            thrown_in += usize::from(obstacle.distance(home) > 0.0);
        }
        assert_eq!(clearance.distance_px >= FADE_MARGIN_PX, obstacle.distance(home) >= FADE_MARGIN_PX);
    }
    assert!(thrown_in > 2, "{thrown_in}");
}
