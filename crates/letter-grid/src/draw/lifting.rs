//! Tells the page where to draw the letters of its own text. It draws them itself, above its scrims.

use crate::sim::headline::{Headline, Letter};
use host::{Outbox, Patch, Replica};
use kit::Vec2;
use kit::math::smoothstep;

/// A swing is drawn smaller below the second size and not at all below the first, so a letter is exactly in its place
/// before the real one takes over.
const LANDING_SWINGS_PX: [f32; 2] = [0.3, 1.5];
/// The layer grows in steps of this size, because each new size is a new canvas.
const MARGIN_STEP_PX: f32 = 64.0;

#[derive(Default)]
pub struct Lifter {
    /// How far the layer reaches beyond the copies.
    margin_px: f32,
}

impl Lifter {
    pub fn lift(
        &mut self,
        headline: &Headline,
        replicas: &[Replica],
        size: Vec2,
        lead_seconds: f32,
        outbox: &mut dyn Outbox,
    ) {
        let mut poses = Vec::new();
        for (index, letter) in headline.letters().enumerate().filter(|(_, letter)| !letter.motion.is_home()) {
            let Letter { motion, piece, heft, .. } = letter;
            let shown = smoothstep(LANDING_SWINGS_PX[0], LANDING_SWINGS_PX[1], motion.swing_px) * headline.take_off();
            let offset = (Vec2::from(motion.offset) + Vec2::from(motion.velocity) * lead_seconds) * shown;
            // The same kick turns a large letter less, and a long word less still.
            let inertia = heft.sqrt() * (2.0 * piece.half_size.x / piece.size_px).max(1.0);
            let angle = (motion.angle + motion.spin * lead_seconds) * shown / inertia;
            let reach_px = offset.length() + piece.half_size.length() * angle.abs().min(1.0);
            self.margin_px = self.margin_px.max((reach_px / MARGIN_STEP_PX).ceil() * MARGIN_STEP_PX);
            poses.extend([index as f32, offset.x, offset.y, angle, headline.decoded_glyphs(letter)]);
        }
        if poses.is_empty() {
            self.margin_px = 0.0;
            return;
        }
        let (mut low, mut high, mut ratio) = (Vec2::MAX, Vec2::MIN, 1.0);
        for replica in replicas {
            (low, high, ratio) = (low.min(replica.origin), high.max(replica.origin + replica.size), replica.ratio);
        }
        let low = ((low - self.margin_px).max(Vec2::ZERO) * ratio).floor();
        let high = ((high + self.margin_px).min(size) * ratio).ceil();
        outbox.lift_pieces(Patch { origin: low, size: (high - low).max(Vec2::ONE) }, poses);
    }
}
