use super::catalogue::{self, HEADING_TEXT};
use super::look::Look;
use super::picture::{Picture, PicturePicker};
use super::settings::Settings;
use super::{scale, values};
use crate::switch::Switch;
use kit::table::{Kind, Range};
use leptos::html::Input;
use leptos::prelude::*;
use manifest::Attribute;

/// One setting's value, and the way to change it.
#[derive(Clone, Copy)]
struct Binding {
    name: &'static str,
    value: Memo<String>,
    settings: Settings,
}

impl Binding {
    fn set(self, text: &str) {
        self.settings.set(self.name, text);
    }

    fn on_input(self) -> impl Fn(web_sys::Event) + Copy {
        move |event| self.set(&event_target_value(&event))
    }

    fn description_id(self) -> String {
        format!("about-{}", self.name)
    }
}

#[component]
pub fn Controls(settings: Settings, look: Look, picture: Picture) -> impl IntoView {
    let is_pressed = use_mouse_button();
    let group = move |(title, attributes): (&'static str, Vec<Attribute>)| {
        let attributes = &*attributes.leak();
        let controls =
            attributes.iter().map(|attribute| control(attribute, settings, look, picture, is_pressed)).collect_view();
        if title.is_empty() {
            return controls.into_any();
        }
        let changed = move || match attributes.iter().filter(|one| settings.given(&one.name).is_some()).count() {
            0 => String::new(),
            count => format!("{count} changed"),
        };
        // A value from the address may have a remark, which a shut group would hide.
        let has_remark = Memo::new(move |had: Option<&bool>| {
            had == Some(&true) || attributes.iter().any(|one| !settings.remark(&one.name).is_empty())
        });
        view! { <details open=has_remark><summary>{title}<small>{changed}</small></summary>{controls}</details> }
            .into_any()
    };
    catalogue::grouped(settings.element).into_iter().map(group).collect_view()
}

fn use_mouse_button() -> Signal<bool> {
    let is_pressed = RwSignal::new(false);
    Effect::new(move || {
        // A menu that the press opens may swallow its release.
        for name in ["mousedown", "mouseup", "keydown"] {
            window_event_listener_untyped(name, move |_| is_pressed.set(name == "mousedown"));
        }
    });
    is_pressed.into()
}

fn control(
    attribute: &'static Attribute,
    settings: Settings,
    look: Look,
    picture: Picture,
    is_pressed: Signal<bool>,
) -> AnyView {
    let name = attribute.name.as_str();
    let binding = Binding { name, value: Memo::new(move |_| settings.value(name)), settings };
    let switch =
        |words| view! { <Switch label=name words value=binding.value on_choose=move |word| binding.set(word) /> };
    let inputs = match attribute.kind {
        Kind::Keyword(words) => switch(words.to_vec()).into_any(),
        Kind::Flag => switch(vec!["false", "true"]).into_any(),
        Kind::Number(range) => {
            (field(binding, range.unit, false), slider(binding, range, attribute.default)).into_any()
        }
        Kind::Color => (field(binding, "", false), color_picker(binding, look)).into_any(),
        Kind::Url => view! { <PicturePicker picture settings /> }.into_any(),
        Kind::Text { .. } => field(binding, "", true).into_any(),
        Kind::Selector => field(binding, "", false).into_any(),
    };
    let need =
        Memo::new(move |_| catalogue::unmet_need(name, settings.shows_picture.get(), |other| settings.value(other)));
    // The press that leaves a field brings its remark, which must not move what is under the mouse.
    let remark = Memo::new(move |shown: Option<&String>| match (is_pressed.get(), shown) {
        (true, Some(shown)) => shown.clone(),
        _ => settings.remark(name),
    });
    let description = move || match settings.element.presets.iter().find(|one| one.name == *binding.value.read()) {
        Some(preset) if name == "preset" => preset.doc.into(),
        _ => attribute.doc.replace('`', ""),
    };
    view! {
        <div class="control" class:idle=move || need.get().is_some() hidden=move || name == HEADING_TEXT && need.get().is_some()>
            {inputs}
            <div id=binding.description_id()>
                <p class="remark" role="status">{remark}</p>
                <p class="about"><strong>{need}</strong>" "{description}</p>
            </div>
        </div>
    }
    .into_any()
}

/// Text applies as it is typed. Anything else waits until it is complete, since half a number or colour is not one.
fn field(binding: Binding, unit: &'static str, is_text: bool) -> impl IntoView {
    let input = NodeRef::<Input>::new();
    let show_value = move || _ = input.get_untracked().map(|input| input.set_value(&binding.value.get_untracked()));
    let is_typing = StoredValue::new(false);
    Effect::watch(move || binding.value.track(), move |_, _, _| _ = (!is_typing.get_value()).then(show_value), true);
    let type_on = move |event| {
        is_typing.set_value(true);
        if is_text {
            binding.on_input()(event);
        }
    };
    let finish = move || {
        is_typing.set_value(false);
        show_value();
    };
    let commit = move |event| {
        binding.on_input()(event);
        finish();
    };
    view! {
        <label class="field" class:wide=is_text>
            <span>{binding.name}<small aria-hidden="true">{(unit != "share").then_some(unit)}</small></span>
            <input
                type="text" spellcheck="false" autocapitalize="off" autocomplete="off" node_ref=input
                value=binding.value.get_untracked() aria-describedby=binding.description_id()
                on:input=type_on on:change=commit on:blur=move |_| finish()
            />
        </label>
    }
}

/// If the option takes a word, such as `auto`, that is one step below its least number.
fn slider(binding: Binding, range: Range, default: &'static str) -> impl IntoView {
    let word = move || {
        [default, binding.settings.default_of(binding.name)].into_iter().find(|one| one.parse::<f64>().is_err())
    };
    let value_at = move |position: f64| {
        word().filter(|_| position < 0.0).map_or_else(|| scale::value_at(range, position), String::from)
    };
    // Several positions can round to one value. Staying put lets the arrow keys get past them.
    let moved_to = RwSignal::new(0.0);
    let position = move || match binding.value.get() {
        value if value == value_at(moved_to.get()) => moved_to.get(),
        value => value.parse().map_or(-1.0, |number| scale::position_of(range, number)),
    };
    let slide = move |event| {
        moved_to.set(event_target_value(&event).parse().unwrap_or_default());
        binding.set(&value_at(moved_to.get()));
    };
    view! {
        <input
            type="range" min=move || word().map_or(0, |_| -1) max=scale::POSITIONS autocomplete="off" value=untrack(position) prop:value=position
            aria-label=format!("{} slider", binding.name) aria-valuetext=binding.value on:input=slide
        />
    }
}

fn color_picker(binding: Binding, look: Look) -> impl IntoView {
    let (input, color) = (NodeRef::<Input>::new(), Memo::new(move |_| look.resolve(&binding.value.read())));
    Effect::new(move || {
        let hex: String = values::rgba(&color.read())[..3].iter().map(|byte| format!("{byte:02x}")).collect();
        input.get().inspect(|input| input.set_value(&format!("#{hex}")));
    });
    view! {
        <span class="swatch" style:color=color>
            <input type="color" aria-label=format!("{} picker", binding.name) node_ref=input on:input=binding.on_input() />
        </span>
    }
}
