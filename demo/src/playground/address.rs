//! Keeps the settings in the address's query, so that a link restores them. Links that were shared must keep opening.

use super::settings::Settings;
use leptos::prelude::*;
use std::time::Duration;
use wasm_bindgen::JsValue;
use web_sys::UrlSearchParams;

/// Safari refuses a page that rewrites its address at the rate of a dragged slider.
const WRITE_DELAY: Duration = Duration::from_millis(300);

/// Restores the settings once the page is live, then follows them.
pub fn follow(settings: Settings) {
    let mut write_later = debounce(WRITE_DELAY, move |()| write(settings));
    Effect::new(move |earlier: Option<()>| {
        if earlier.is_none() {
            restore(settings);
        }
        settings.values.track();
        write_later(());
    });
}

/// The tab remembers each tag's settings too, for the site's own links, which have no query.
pub fn write(settings: Settings) {
    let Ok(query) = UrlSearchParams::new() else { return };
    settings.values.read_untracked().iter().for_each(|(name, value)| query.append(name, value));
    let query = String::from(query.to_string());
    if let Ok(Some(storage)) = window().session_storage() {
        _ = storage.set_item(&storage_key(settings), &query);
    }
    let url = location().pathname().unwrap_or_default() + if query.is_empty() { "" } else { "?" } + &query;
    _ = window().history().map(|history| history.replace_state_with_url(&JsValue::TRUE, "", Some(&url)));
}

fn restore(settings: Settings) {
    let given = location().search().ok().filter(|query| !query.is_empty());
    let remembered = || {
        // `write` leaves a state, so an entry that the visitor comes back to keeps its own address.
        let is_new_entry = window().history().and_then(|history| history.state()).ok()?.is_null();
        let is_followed_link = is_new_entry && document().referrer().starts_with(&location().origin().ok()?);
        window().session_storage().ok()?.filter(|_| is_followed_link)?.get_item(&storage_key(settings)).ok()?
    };
    let Ok(query) = UrlSearchParams::new_with_str(&given.or_else(remembered).unwrap_or_default()) else { return };
    for name in settings.settable.iter().map(|one| &one.name) {
        query.get(name).inspect(|value| settings.keep(name, value));
    }
    write(settings);
}

fn storage_key(settings: Settings) -> String {
    format!("stillwater {}", settings.element.tag)
}
