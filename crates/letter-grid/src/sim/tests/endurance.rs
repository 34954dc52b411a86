use super::*;

#[test]
fn any_options_size_and_input_give_finite_values() {
    let mut rng = Rng::with_seed(5);
    let sizes = [Vec2::ONE, vec2(1.0, 30_000.0), vec2(320.0, 200.0), vec2(375.5, 667.25), SCREEN, vec2(7680.0, 4320.0)];
    for _ in 0..40 {
        let mut grid = grid(&Options::arbitrary(&mut rng), sizes[rng.usize(..sizes.len())]);
        for _ in 0..3 {
            let (options, size) = (Options::arbitrary(&mut rng), sizes[rng.usize(..sizes.len())]);
            grid.configure(&options);
            grid.lay_out(Lattice::new(size, options.spacing));
            grid.deal_plain(rng.u32(..));
            let (center, half_size) = (random_point(&mut rng, size), random_point(&mut rng, size).abs());
            let obstacle = Obstacle { center, half_size, corner_radius: half_size.min_element() * rng.f32() };
            cells::survey(&mut grid.clearances, &grid.lattice, &[obstacle], 5.0);
            (0..8).for_each(|_| stir_at_random(&mut grid, &mut rng, size));
            assert!(grid.lattice.count() <= 250_000 && grid.lattice.columns <= 1024 && grid.lattice.rows <= 2048);
            assert!(bytemuck::cast_slice::<_, f32>(&grid.motions).iter().all(|value| value.is_finite()));
            assert!(bytemuck::cast_slice::<_, f32>(&grid.clearances).iter().all(|value| value.is_finite()));
            assert!((0.0..=1.0).contains(&grid.energy()));
            assert!(grid.shown_glyph(grid.index_near(random_point(&mut rng, size))) < 26);
        }
    }
}

#[test]
fn an_hour_of_random_input_stays_bounded_and_then_rests() {
    let (mut rng, size) = (Rng::with_seed(9), vec2(140.0, 110.0));
    let mut grid = grid(&options(Mode::Waves), size);
    for minute in 0..60 {
        grid.configure(&options(Mode::ALL[minute % 3]));
        for _ in 0..3600 {
            stir_at_random(&mut grid, &mut rng, size);
            for Motion { offset, velocity, .. } in &grid.motions {
                assert!(Vec2::from(*offset).length() < 1000.0 && Vec2::from(*velocity).length() < 10_000.0);
            }
        }
        assert!(grid.forces.decoded_glyphs < 26.0);
    }
    grid.wait(300);
    assert!(grid.is_at_rest() && grid.energy() == 0.0);
}
