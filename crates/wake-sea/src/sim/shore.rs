//! Where obstacles stand in the water.

use super::grid::Grid;
use kit::Obstacle;
use kit::math::smoothstep;

/// Deep waves run out on a beach this wide. A sheer wall would ring with ripples the size of a cell.
pub const BEACH_CELLS: f32 = 5.0;
/// Shallow waves bounce off a wall that is only as soft as a smooth outline needs.
pub const WALL_CELLS: f32 = 1.2;

#[derive(Default)]
pub struct Shore {
    pub obstacles: Vec<Obstacle>,
    /// The share of a wave that each cell lets through, row by row. Empty if there are no obstacles.
    pub openness: Vec<f32>,
    /// The grid that `openness` is for, or none if the obstacles have changed since.
    charted: Option<Grid>,
}

impl Shore {
    pub fn set_obstacles(&mut self, obstacles: &[Obstacle]) {
        self.obstacles.clear();
        self.obstacles.extend_from_slice(obstacles);
        self.forget_chart();
    }

    pub fn forget_chart(&mut self) {
        self.charted = None;
    }

    /// Brings `openness` up to date, and says whether it had to.
    pub fn chart(&mut self, grid: Grid, edge_cells: f32) -> bool {
        if self.charted.replace(grid) == Some(grid) {
            return false;
        }
        self.openness.clear();
        if !self.obstacles.is_empty() {
            self.openness.resize(grid.count(), 1.0);
        }
        let edge = edge_cells * grid.cell_size().max_element();
        for obstacle in &self.obstacles {
            let reach = obstacle.half_size + edge;
            let ([left, top], [right, bottom]) =
                (grid.cell_at(obstacle.center - reach), grid.cell_at(obstacle.center + reach));
            for row in top..bottom + 1 {
                for column in left..right + 1 {
                    let distance = obstacle.distance(grid.center_of(column, row));
                    self.openness[row * grid.columns() + column] *= smoothstep(-0.6 * edge, 0.4 * edge, distance);
                }
            }
        }
        true
    }
}
