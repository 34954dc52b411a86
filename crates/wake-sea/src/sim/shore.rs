//! Where obstacles stand in the water.

use super::grid::Grid;
use super::perspective::Perspective;
use kit::math::smoothstep;
use kit::{Obstacle, vec2};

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
    charted: Option<(Grid, Perspective)>,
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
    pub fn chart(&mut self, grid: Grid, perspective: Perspective, edge_cells: f32) -> bool {
        if self.charted.replace((grid, perspective)) == Some((grid, perspective)) {
            return false;
        }
        self.openness.clear();
        if !self.obstacles.is_empty() {
            self.openness.resize(grid.count(), 1.0);
        }
        let edge = edge_cells * grid.cell_size().max_element();
        for obstacle in &self.obstacles {
            let reach = obstacle.half_size + edge;
            let corner = |x: f32, y: f32| perspective.plane_point(obstacle.center + reach * vec2(x, y));
            let [left, top] = grid.cell_at(corner(-1.0, -1.0).min(corner(-1.0, 1.0)));
            let [right, bottom] = grid.cell_at(corner(1.0, 1.0).max(corner(1.0, -1.0)));
            for row in top..bottom + 1 {
                for column in left..right + 1 {
                    let distance = obstacle.distance(perspective.screen_point(grid.center_of(column, row)));
                    self.openness[row * grid.columns() + column] *= smoothstep(-0.6 * edge, 0.4 * edge, distance);
                }
            }
        }
        true
    }
}
