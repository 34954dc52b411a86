use crate::js;
use kit::Vec2;
use web_sys::Element;

/// Where the stage lies in the viewport, through any scrolling and scaling.
#[derive(Clone, Copy, Default)]
pub struct Placement {
    pub client_origin: Vec2,
    pub local_per_client: Vec2,
    size: Vec2,
}

impl Placement {
    pub fn measure(stage: &Element, size: Vec2) -> Self {
        let (client_origin, client_size) = js::client_box(stage);
        Self { client_origin, local_per_client: size / client_size.max(Vec2::splat(0.01)), size }
    }

    pub fn to_local(self, client: Vec2) -> Vec2 {
        (client - self.client_origin) * self.local_per_client
    }

    /// Whether a local point lies within `margin` of the box.
    pub fn is_near(&self, point: Vec2, margin: Vec2) -> bool {
        point.cmpge(-margin).all() && point.cmple(self.size + margin).all()
    }
}
