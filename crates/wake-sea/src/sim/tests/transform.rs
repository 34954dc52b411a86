use crate::sim::Grid;
use crate::sim::cosine::CosineTransform;
use kit::{Rng, Vec2};
use rustdct::DctPlanner;
use wide::f32x4;

const SHAPES: [[u32; 2]; 4] = [[16, 16], [16, 128], [512, 256], [1024, 32]];

fn noise(grid: &Grid) -> Vec<f32x4> {
    let mut rng = Rng::with_seed(7);
    (0..grid.count() / 4).map(|_| f32x4::from_array([(); 4].map(|()| rng.f32() - 0.5))).collect()
}

fn relative_error(actual: &[f32x4], expected: impl Iterator<Item = f64>) -> f64 {
    let pairs = bytemuck::cast_slice::<_, f32>(actual).iter().zip(expected);
    let (error, size) = pairs.fold((0.0, 0.0), |(error, size), (actual, expected)| {
        (error + (f64::from(*actual) - expected).powi(2), size + expected * expected)
    });
    (error / size).sqrt()
}

/// Transforms each row with rustdct, and transposes.
fn oracle_pass(field: &[f64], length: usize) -> Vec<f64> {
    let (plan, mut rows) = (DctPlanner::new().plan_dct3(length), field.to_vec());
    for row in rows.chunks_mut(length) {
        // rustdct halves the constant mode.
        row[0] *= 2.0;
        plan.process_dct3(row);
    }
    (0..length).flat_map(|column| rows.iter().copied().skip(column).step_by(length)).collect()
}

#[test]
fn heights_agree_with_rustdct() {
    for cells in SHAPES {
        let grid = Grid { size: Vec2::ONE, cells };
        let mut field = noise(&grid);
        let modes: Vec<f64> = bytemuck::cast_slice::<_, f32>(&field).iter().copied().map(f64::from).collect();
        CosineTransform::new(&grid).sum_into_heights(&mut field, grid.columns());
        let error = relative_error(&field, oracle_pass(&oracle_pass(&modes, grid.columns()), grid.rows()).into_iter());
        assert!(error < 1e-4, "{cells:?}: {error}");
    }
}

#[test]
fn the_two_directions_undo_each_other() {
    for cells in SHAPES {
        let grid = Grid { size: Vec2::ONE, cells };
        let (original, mut field, mut transform) = (noise(&grid), noise(&grid), CosineTransform::new(&grid));
        transform.sum_into_heights(&mut field, grid.columns());
        transform.split_into_modes(&mut field);
        let error = relative_error(&field, bytemuck::cast_slice::<_, f32>(&original).iter().copied().map(f64::from));
        assert!(error < 1e-4, "{cells:?}: {error}");
    }
}
