//! Lives in a made-up page. Set `LIVES` to run more random ones, and `SEED` to run one again.

mod order;
mod probe;
mod random;
mod visit;
mod world;
