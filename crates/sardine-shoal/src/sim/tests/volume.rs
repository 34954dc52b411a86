//! Depth, shade, spreading and moving aside.

use super::*;

/// The extent on each axis that holds nine in ten fish.
fn extent(shoal: &Shoal) -> Vec3 {
    Vec3::from_array([0, 1, 2].map(|axis| {
        let mut values: Vec<f32> = every_fish(shoal).iter().map(|fish| fish.position()[axis]).collect();
        values.sort_by(f32::total_cmp);
        values[values.len() * 19 / 20] - values[values.len() / 20]
    }))
}

#[test]
fn the_calm_ball_is_about_as_deep_as_it_is_wide() {
    for (count, size) in [(2000, BOX), (150, BOX), (20_000, BOX), (2000, vec2(375.0, 667.0))] {
        let mut shoal = Shoal::new(undisturbed(count), size, count);
        let (mut least, mut most) = (f32::MAX, 0f32);
        for _ in 0..20 {
            let ratio = extent(&shoal).z / extent(&shoal).x;
            (least, most) = (least.min(ratio), most.max(ratio));
            run(&mut shoal, 1.0, &[]);
        }
        println!("{count} fish in {size}: depth is {least:.2} to {most:.2} of width");
        assert!(least > 0.7 && most < 1.3);
    }
}

#[test]
fn depth_flattens_the_ball_to_a_plane_even_in_a_strike() {
    let mut shoal = settled(2000, 1);
    let full = extent(&shoal).z;
    shoal.configure(Options { depth: 0.4, ..undisturbed(2000) });
    run(&mut shoal, 6.0, &[]);
    assert!((0.3..0.7).contains(&(extent(&shoal).z / full)));
    shoal.configure(Options { depth: 0.0, ..undisturbed(2000) });
    run(&mut shoal, 3.0, &[parked(0.5 * BOX)]);
    assert!(every_fish(&shoal).iter().all(|fish| fish.position().z == 0.0));
}

#[test]
fn the_top_is_sunlit_and_the_underside_shaded() {
    let shoal = settled(2000, 1);
    let [top, underside] = [-1.0, 1.0].map(|side| {
        let middle = centroid(&shoal).y;
        let there =
            positions(&shoal).into_iter().enumerate().filter(|(_, position)| (position.y - middle) * side > 140.0);
        let shades: Vec<f32> = there.map(|(index, _)| shoal.fish()[index / 4].shade.as_array()[index % 4]).collect();
        shades.iter().sum::<f32>() / shades.len() as f32
    });
    assert!(1.0 - top > 2.0 * (1.0 - underside), "{top} {underside}");
}

#[test]
fn spread_eases_out_over_the_box_and_back() {
    let mut shoal = settled(2000, 1);
    let ball = extent(&shoal).x;
    for (spread, widths) in [(1.0, 1.8..3.5), (0.0, 0.8..1.25)] {
        let before = extent(&shoal).x;
        shoal.configure(Options { spread, ..undisturbed(2000) });
        run(&mut shoal, 0.3, &[]);
        assert!((extent(&shoal).x / before - 1.0).abs() < 0.1);
        run(&mut shoal, 7.0, &[]);
        assert!(widths.contains(&(extent(&shoal).x / ball)), "{}", extent(&shoal));
        assert!(share(&shoal, |position| position.cmpgt(Vec2::ZERO).all() && position.cmplt(BOX).all()) > 0.9);
    }
}

#[test]
fn center_x_moves_the_ball_aside_on_a_phone() {
    let mut shoal = Shoal::new(undisturbed(2000), vec2(375.0, 667.0), 1);
    let before = centroid(&shoal).x;
    shoal.configure(Options { center_x: 1.0, ..undisturbed(2000) });
    run(&mut shoal, 4.0, &[]);
    println!("it moves {:.0} px", centroid(&shoal).x - before);
    assert!(centroid(&shoal).x - before > 90.0);
}
