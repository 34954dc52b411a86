//! The swell, measured from the heights that a page could sample.

use super::*;
use std::f32::consts::TAU;

/// What the docs give for a box of 1280 px.
const WAVELENGTH_PX: f32 = 170.0;
const PERIOD_SECONDS: f32 = 4.5;

/// The heights on a line down the box, as the complex amplitude of one wavelength. It turns at that wave's frequency.
fn amplitude(sea: &Sea, x: f32, wavelength_px: f32) -> Vec2 {
    let term = |y: f32| {
        let window = (y / SCREEN.y * TAU / 2.0).sin().powi(2);
        Vec2::from_angle(TAU * y / wavelength_px) * window * sea.water().height_at(vec2(x, y))
    };
    (0..180).map(|row| term(4.0 * row as f32)).sum()
}

/// The power at each wavelength and its period, which is negative if it travels up the box.
fn spectrum(wavelengths_px: &[f32]) -> Vec<(f32, f32)> {
    const LAG_SECONDS: f32 = 0.25;
    let mut sea = sea_with(SCREEN, |options| options.swell = 1.0);
    let mut sums = vec![Vec2::ZERO; wavelengths_px.len()];
    let read = |sea: &Sea| -> Vec<Vec<Vec2>> {
        let lines = |wavelength| (0..8).map(|line| amplitude(sea, 80.0 + 160.0 * line as f32, wavelength)).collect();
        wavelengths_px.iter().copied().map(lines).collect()
    };
    for _ in 0..60 {
        wait(&mut sea, 7.0);
        let before = read(&sea);
        wait(&mut sea, LAG_SECONDS);
        for (sum, (before, after)) in sums.iter_mut().zip(before.iter().zip(read(&sea))) {
            *sum += before.iter().zip(after).map(|(one, next)| vec2(one.dot(next), one.perp_dot(next))).sum::<Vec2>();
        }
    }
    sums.iter().map(|sum| (sum.length(), TAU * LAG_SECONDS / sum.to_angle())).collect()
}

#[test]
fn its_peak_and_its_shorter_waves_obey_the_dispersion_relation() {
    let wavelengths: Vec<f32> = (6..30).map(|tens| 10.0 * tens as f32).collect();
    let spectrum = spectrum(&wavelengths);
    let peak = (0..spectrum.len()).max_by(|&a, &b| spectrum[a].0.total_cmp(&spectrum[b].0)).unwrap();
    assert!((wavelengths[peak] / WAVELENGTH_PX - 1.0).abs() < 0.15, "{}", wavelengths[peak]);
    let gravity = TAU * WAVELENGTH_PX / PERIOD_SECONDS.powi(2);
    for index in [0, 3, 6, peak] {
        let (expected, (_, period)) = ((TAU * wavelengths[index] / gravity).sqrt(), spectrum[index]);
        assert!((period / expected - 1.0).abs() < 0.1, "{} px: {period} s, not {expected}", wavelengths[index]);
    }
}

#[test]
fn it_is_level_for_an_hour_and_never_repeats() {
    let mut sea = sea_with(SCREEN, |options| (options.swell, options.resolution) = (1.0, Some(256.0)));
    let shape = |sea: &Sea| -> Vec<f32> {
        points(Vec2::ZERO, SCREEN / 8.0).map(|point| sea.water().height_at(8.0 * point)).collect()
    };
    let dot = |one: &[f32], other: &[f32]| one.iter().zip(other).map(|(a, b)| a * b).sum::<f32>();
    wait(&mut sea, 0.0);
    let first = shape(&sea);
    wait(&mut sea, 20.0);
    let mut energies = [0.0; 6];
    for second in 0..3600 {
        wait(&mut sea, 1.0);
        let now = shape(&sea);
        energies[second / 600] += dot(&now, &now);
        let likeness = dot(&first, &now) / (dot(&first, &first) * dot(&now, &now)).sqrt();
        assert!(likeness < 0.8, "{likeness} after {second} s");
    }
    assert!(
        energies[0] > 0.0 && energies.iter().all(|energy| (energy / energies[0] - 1.0).abs() < 0.05),
        "{energies:?}"
    );
}

#[test]
fn a_wake_rides_on_it_and_leaves_it_as_it_was() {
    let [mut stirred, mut left] = [(); 2].map(|()| sea_with(SCREEN, |options| options.swell = 1.0));
    let mut glass = sea();
    for sea in [&mut stirred, &mut glass] {
        stroke(sea, vec2(200.0, 360.0), vec2(800.0, 360.0), 600.0);
    }
    wait(&mut left, 1.0);
    let height = |sea: &Sea| sea.water().height_at(vec2(760.0, 365.0));
    assert!(height(&glass).abs() > 0.05 && (height(&stirred) - height(&left) - height(&glass)).abs() < 1e-3);
    assert_eq!((stirred.enough_fps(), left.enough_fps(), glass.enough_fps()), (None, Some(30.0), None));
    [&mut stirred, &mut left].into_iter().for_each(|sea| wait(sea, 3.0));
    assert_eq!((height(&stirred), stirred.energy(), stirred.is_at_rest()), (height(&left), 0.0, false));
    stirred.set_options(Options::defaults());
    assert_eq!((height(&stirred), stirred.is_at_rest()), (0.0, true));
}
