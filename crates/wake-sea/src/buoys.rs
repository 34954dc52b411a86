//! Floats the page's `data-buoy` elements on the water.

use crate::draw::Caster;
use crate::sim::{Seen, buoy};
use host::{MarkedBox, Outbox, Pose};
use kit::math::{easing, lerp};

const MAX_BUOYS: usize = 256;
/// Without some inertia, a fast wake would only make a buoy shiver.
const INERTIA_SECONDS: f32 = 0.07;

struct Buoy {
    index: u32,
    mark: MarkedBox,
    pose: Pose,
}

#[derive(Default)]
pub struct Buoys {
    all: Vec<Buoy>,
    /// Simulated time since they last moved. If infinite, they take their poses at once.
    pub unfloated_seconds: f32,
}

impl Buoys {
    pub fn moor(&mut self, marked: &[MarkedBox], outbox: &mut dyn Outbox) {
        let known = std::mem::take(&mut self.all);
        for (index, &mark) in (0..).zip(marked).filter(|(_, mark)| mark.is_buoy) {
            if self.all.len() == MAX_BUOYS {
                return outbox.warn("only the first 256 data-buoy elements float.");
            }
            let pose = known.get(self.all.len()).map_or(Pose::default(), |buoy| buoy.pose);
            self.all.push(Buoy { index, mark, pose });
        }
    }

    pub fn casters(&self) -> Vec<Caster<'_>> {
        self.all.iter().map(|buoy| Caster::buoy(&buoy.mark)).collect()
    }

    pub fn float(&mut self, water: &Seen, outbox: &mut dyn Outbox) {
        let share = easing(std::mem::take(&mut self.unfloated_seconds), INERTIA_SECONDS);
        for Buoy { index, mark, pose } in &mut self.all {
            let (offset, tilt_radians) = buoy::ride(water, mark.center, mark.half_size);
            pose.offset += (offset - pose.offset) * share;
            for (tilt, target) in pose.tilt_radians.iter_mut().zip(tilt_radians) {
                *tilt = lerp(*tilt, target, share);
            }
            outbox.float_buoy(*index, *pose);
        }
    }
}
