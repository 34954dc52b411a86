use super::scale;
use super::settings::Settings;
use crate::chrome::Switch;
use kit::table::{Kind, Range};
use leptos::prelude::*;
use manifest::Attribute;
use web_sys::{HtmlInputElement, Url};

const SAMPLE_PICTURES: [&str; 3] = ["images/bay.svg", "images/pool.svg", "images/lighthouse.svg"];

/// The name and object URL of a picture that the visitor chose.
#[derive(Clone, Copy, Default)]
pub struct PictureUrl(RwSignal<Option<(String, String)>>);

impl PictureUrl {
    /// Nothing for any other address, so that a shared link cannot make the site fetch from a stranger.
    pub fn resolve(self, name: &str) -> Option<String> {
        let own = self.0.get().and_then(|(own, url)| (own == name).then_some(url));
        own.or_else(|| SAMPLE_PICTURES.contains(&name).then(|| name.into()))
    }
}

/// One attribute's value, and the way to change it.
#[derive(Clone, Copy)]
struct Binding {
    name: StoredValue<String>,
    value: Memo<String>,
    settings: Settings,
}

impl Binding {
    fn set(self, value: String) {
        self.settings.set(&self.name.read_value(), value);
    }

    fn on_input(self) -> impl Fn(web_sys::Event) + Copy {
        move |event| self.set(event_target_value(&event))
    }

    fn label(self, suffix: &str) -> String {
        self.name.get_value() + suffix
    }
}

#[component]
pub fn Control(attribute: Attribute, settings: Settings) -> impl IntoView {
    let name = StoredValue::new(attribute.name.clone());
    let binding = Binding { name, value: Memo::new(move |_| settings.value(&name.read_value())), settings };
    let switch = |words| view! { <Switch label=attribute.name.clone() words value=binding.value on_choose=move |word| binding.set(word) /> };
    let inputs = match attribute.kind {
        Kind::Keyword(words) => switch(words.to_vec()).into_any(),
        Kind::Flag => switch(vec!["false", "true"]).into_any(),
        Kind::Number(range) => (field(binding, range.unit), slider(binding, range)).into_any(),
        Kind::Color => (field(binding, ""), color_picker(binding)).into_any(),
        Kind::Url => picture_picker(binding).into_any(),
        Kind::Text { .. } | Kind::Selector => text_field(binding).into_any(),
    };
    view! { <div class="control" title=attribute.doc.replace('`', "")>{inputs}</div> }
}

/// It applies once the value is complete, since half a number or colour is not one.
fn field(binding: Binding, unit: &'static str) -> impl IntoView {
    view! {
        <label class="field">
            <span>{binding.label("")}<small aria-hidden="true">{(unit != "share").then_some(unit)}</small></span>
            <input type="text" spellcheck="false" prop:value=binding.value on:change=binding.on_input() />
        </label>
    }
}

fn text_field(binding: Binding) -> impl IntoView {
    let name = binding.label("");
    let default = Memo::new(move |_| binding.settings.default_of(&name));
    // The default is a placeholder, so the field can be emptied and typed into.
    let changed = move || if *binding.value.read() == default.get() { String::new() } else { binding.value.get() };
    view! {
        <label class="field wide">
            <span>{binding.label("")}</span>
            <input type="text" spellcheck="false" placeholder=default prop:value=changed on:input=binding.on_input() />
        </label>
    }
}

fn slider(binding: Binding, range: Range) -> impl IntoView {
    // Several positions can round to one value. Staying put lets the arrow keys get past them.
    let moved_to = RwSignal::new(0.0);
    let position = move || match binding.value.get() {
        value if value == scale::value_at(range, moved_to.get()) => moved_to.get(),
        value => scale::position_of(range, value.parse().unwrap_or(range.min)),
    };
    let slide = move |event| {
        moved_to.set(event_target_value(&event).parse().unwrap_or_default());
        binding.set(scale::value_at(range, moved_to.get()));
    };
    view! {
        <input type="range" max=scale::POSITIONS aria-label=binding.label(" slider") aria-valuetext=binding.value prop:value=position on:input=slide />
    }
}

fn color_picker(binding: Binding) -> impl IntoView {
    let is_hex = |value: &String| {
        value.len() == 7 && value.strip_prefix('#').is_some_and(|digits| u32::from_str_radix(digits, 16).is_ok())
    };
    let hex = move || Some(binding.value.get()).filter(is_hex).unwrap_or_else(|| "#808080".into());
    view! {
        <span class="swatch" style:color=binding.value>
            <input type="color" aria-label=binding.label(" picker") prop:value=hex on:input=binding.on_input() />
        </span>
    }
}

fn picture_picker(binding: Binding) -> impl IntoView {
    let PictureUrl(own) = expect_context();
    let choose_file = move |event| {
        let Some(file) = event_target::<HtmlInputElement>(&event).files().and_then(|files| files.get(0)) else {
            return;
        };
        own.get().inspect(|(_, url)| drop(Url::revoke_object_url(url)));
        own.set(Url::create_object_url_with_blob(&file).ok().map(|url| (file.name(), url)));
        binding.set(file.name());
    };
    let options = move || {
        let names = [""].into_iter().chain(SAMPLE_PICTURES).map(String::from).chain(own.get().map(|(name, _)| name));
        let option = move |name: String| {
            let (label, value) = (if name.is_empty() { "none".into() } else { name.clone() }, name.clone());
            view! { <option value=value prop:selected=move || *binding.value.read() == name>{label}</option> }
        };
        names.map(option).collect_view()
    };
    view! {
        <label class="field wide"><span>{binding.label("")}</span><select on:change=binding.on_input()>{options}</select></label>
        <input type="file" accept="image/*" aria-label="Try a picture of your own" on:change=choose_file />
    }
}
