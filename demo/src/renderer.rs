use leptos::prelude::*;
use stillwater_leptos::{ActiveRenderer, Handle};

/// What draws a scene. No event says so, so it is read again whenever a signal that `cause` reads has changed.
pub fn use_active_renderer(scene: Handle, cause: impl Fn() + 'static) -> RwSignal<Option<ActiveRenderer>> {
    let renderer = RwSignal::new(None);
    Effect::new(move || {
        cause();
        let Some(scene) = scene.get() else { return };
        leptos::task::spawn_local(async move {
            scene.ready().await;
            // A change of renderer takes effect in the next frame.
            request_animation_frame(move || {
                request_animation_frame(move || renderer.set(Some(scene.active_renderer())))
            });
        });
    });
    renderer
}
