use crate::lanes::Vec3x4;
use wide::f32x4;

/// What four fish have noticed in this step.
#[derive(Clone, Copy, Default)]
pub struct Senses {
    /// The acceleration that they want. Each rule adds to it.
    pub urge: Vec3x4,
    /// The strongest reason to flinch, signed like `FourFish::flinch`.
    pub scare: f32x4,
}
