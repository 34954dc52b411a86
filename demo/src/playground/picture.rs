//! The picture: a sample, or a file of the visitor's own.

use super::catalogue::PICTURE;
use super::look::Style;
use super::settings::Settings;
use crate::CDN;
use leptos::prelude::*;
use web_sys::{HtmlImageElement, HtmlInputElement, Url};

/// Shared addresses name a sample by this and its file.
const SAMPLE_PREFIX: &str = "images/";
const SAMPLES: [&str; 5] = ["lake.jpg", "portrait.jpg", "bay.svg", "pool.svg", "lighthouse.svg"];

#[derive(Clone, PartialEq)]
pub enum Source {
    Sample(&'static str),
    Own {
        name: String,
        object_url: String,
    },
    /// The address names a file that has not been chosen here. Fetching it would let a link point the site anywhere.
    Missing(String),
}

impl Source {
    pub fn url_on_stage(&self) -> Option<String> {
        match self {
            Self::Sample(file) => Some(format!("../../samples/{file}")),
            Self::Own { object_url, .. } => Some(object_url.clone()),
            Self::Missing(_) => None,
        }
    }

    /// A wide box would crop the portrait at the eyes.
    pub fn style(&self) -> Style {
        if *self == Self::Sample("portrait.jpg") { vec![("object-position", "50% 22%")] } else { Vec::new() }
    }

    pub fn url_in_snippet(&self) -> Option<String> {
        match self {
            Self::Sample(file) => Some(format!("{CDN}/samples/{file}")),
            Self::Own { name, .. } => Some(js_sys::encode_uri_component(name).into()),
            Self::Missing(_) => None,
        }
    }
}

#[derive(Clone, Copy)]
pub struct Picture {
    pub source: Memo<Option<Source>>,
    /// The name and the object URL of the last file chosen.
    own: RwSignal<Option<(String, String)>>,
}

impl Picture {
    pub fn new(settings: Settings) -> Self {
        let own = RwSignal::new(None::<(String, String)>);
        let source = Memo::new(move |_| {
            let name = settings.given(PICTURE)?;
            let sample = SAMPLES.into_iter().find(|&file| name.strip_prefix(SAMPLE_PREFIX) == Some(file));
            Some(match (sample, own.get()) {
                (Some(file), _) => Source::Sample(file),
                (_, Some((own_name, object_url))) if own_name == name => Source::Own { name, object_url },
                _ => Source::Missing(name),
            })
        });
        Effect::new(move || settings.shows_picture.set(source.get().and_then(|one| one.url_on_stage()).is_some()));
        Self { source, own }
    }

    async fn choose(self, file: web_sys::File, settings: Settings) {
        let (Ok(url), Ok(image)) = (Url::create_object_url_with_blob(&file), HtmlImageElement::new()) else { return };
        image.set_src(&url);
        let unused = if image.decode().await.is_ok() {
            let earlier = self.own.write().replace((file.name(), url));
            settings.set(PICTURE, &file.name());
            super::address::write(settings);
            earlier.map(|(_, url)| url)
        } else {
            let remark = format!("This browser cannot read \"{}\" as a picture. Try a JPEG, PNG or WebP.", file.name());
            settings.remark_on(PICTURE, remark);
            Some(url)
        };
        _ = unused.map(|url| Url::revoke_object_url(&url));
    }
}

#[component]
pub fn PicturePicker(picture: Picture, settings: Settings) -> impl IntoView {
    let choose_file = move |event| {
        let input = event_target::<HtmlInputElement>(&event);
        if let Some(file) = input.files().and_then(|files| files.get(0)) {
            leptos::task::spawn_local(picture.choose(file, settings));
        }
        // Or the same file, chosen again, would be no change.
        input.set_value("");
    };
    let option = move |label: String, name: String| {
        view! { <option value=name.clone() prop:selected=move || settings.value(PICTURE) == name>{label}</option> }
    };
    let missing = move || match picture.source.get() {
        Some(Source::Missing(name)) => Some(name),
        _ => None,
    };
    let files = move || {
        let names = picture.own.get().map(|(name, _)| name).into_iter().chain(missing());
        names.map(|name| option(name.clone(), name)).collect_view()
    };
    view! {
        <label class="field">
            <span>"picture"</span>
            <select on:change=move |event| settings.set(PICTURE, &event_target_value(&event))>
                {option("none".into(), String::new())}
                {SAMPLES.map(|file| option(file.into(), format!("{SAMPLE_PREFIX}{file}")))}
                {files}
            </select>
        </label>
        <label class="file">"Your own"<input type="file" accept="image/*" on:change=choose_file /></label>
        <p class="remark" role="status">
            {move || missing().map(|name| format!("An address cannot carry a file. Choose \"{name}\" again."))}
        </p>
    }
}
