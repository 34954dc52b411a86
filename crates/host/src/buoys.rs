//! Floats an element of the page on the scene.

use crate::{Pose, js};
use kit::Vec2;
use kit::math::{easing, lerp};
use wasm_bindgen::prelude::*;
use web_sys::{Animation, Element, HtmlElement, KeyframeEffect};

/// Far enough that a tilt reads as depth and not as distortion.
const PERSPECTIVE_PX: f32 = 700.0;
const INERTIA_SECONDS: f32 = 0.07;

#[wasm_bindgen]
extern "C" {
    /// web-sys keeps `animate` behind an unstable flag.
    type Animatable;

    #[wasm_bindgen(method)]
    fn animate(this: &Animatable, keyframes: &JsValue, options: &JsValue) -> Animation;
}

pub struct Buoy {
    pub element: Element,
    pub center: Vec2,
    pub half_size: Vec2,
    pose: Pose,
    /// Adds the pose to the element's own transform, and leaves its attributes alone.
    animation: Option<Animation>,
    was_inline: bool,
}

impl Buoy {
    pub fn new(element: Element) -> Self {
        let mut buoy = Self {
            element,
            center: Vec2::ZERO,
            half_size: Vec2::ZERO,
            pose: Pose::default(),
            animation: None,
            was_inline: false,
        };
        buoy.make_transformable();
        buoy
    }

    /// An inline box cannot be transformed. Call it again when the page changes, which may want to hide the buoy.
    pub fn make_transformable(&mut self) {
        self.restore_display();
        self.was_inline = js::computed_style(&self.element, "display") == "inline";
        if self.was_inline {
            js::set_style(&self.element, "display", "inline-block");
        }
    }

    fn restore_display(&self) {
        let display = self.element.unchecked_ref::<HtmlElement>().style().get_property_value("display");
        if self.was_inline && display.is_ok_and(|display| display == "inline-block") {
            js::set_style(&self.element, "display", "");
        }
    }

    pub fn offset(&self) -> Vec2 {
        self.pose.offset
    }

    /// Follows the water with some inertia, or a fast wake would only make it shiver.
    pub fn ease_toward(&mut self, target: Pose, seconds: f32) {
        let (share, Pose { offset, tilt_radians }) = (easing(seconds, INERTIA_SECONDS), self.pose);
        let tilt_radians = [0, 1, 2].map(|axis| lerp(tilt_radians[axis], target.tilt_radians[axis], share));
        self.take_pose(Pose { offset: offset.lerp(target.offset, share), tilt_radians });
    }

    pub fn take_pose(&mut self, pose: Pose) {
        if pose == self.pose {
            return;
        }
        self.pose = pose;
        if pose == Pose::default() {
            self.animation.take().inspect(|animation| animation.cancel());
            return;
        }
        let animation = self.animation.get_or_insert_with(|| {
            // After a trap, the shell finds it by this id.
            let timing =
                js::object(&[("id", "stillwater".into()), ("duration", 1.into()), ("composite", "add".into())]);
            let animation = self.element.unchecked_ref::<Animatable>().animate(&JsValue::NULL, &timing);
            let _ = animation.pause();
            animation
        });
        let keyframe = js::object(&[("transform", transform(pose))]);
        if let Some(effect) = animation.effect() {
            let _ =
                effect.unchecked_ref::<KeyframeEffect>().set_keyframes(Some(&js::array(&[keyframe.clone(), keyframe])));
        }
    }
}

impl Drop for Buoy {
    fn drop(&mut self) {
        self.take_pose(Pose::default());
        self.restore_display();
    }
}

fn transform(Pose { offset, tilt_radians: [x, y, z] }: Pose) -> JsValue {
    let parts = js::array(&[]);
    let functions = ["translate(", "px,", "px)perspective(", "px)rotateX(", "rad)rotateY(", "rad)rotate("];
    for (text, number) in functions.iter().zip([offset.x, offset.y, PERSPECTIVE_PX, x, y, z]) {
        parts.push(&JsValue::from_str(text));
        parts.push(&number.into());
    }
    parts.push(&"rad)".into());
    parts.join("").into()
}
