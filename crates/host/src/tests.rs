//! What only a browser can show. The contract suite tests the shell and Rust together.

use crate::{Browser, Font, ListReader, Outbox, scratch};
use gloo_timers::future::TimeoutFuture;
use js_sys::{Array, Function, JSON};
use kit::common::{CommonEvent, State};
use kit::table::Values;
use life::Page;
use wasm_bindgen::JsCast;
use wasm_bindgen_test::*;

wasm_bindgen_test_configure!(run_in_browser);

/// A page whose shell only keeps the requests.
fn recording() -> (Browser, Array) {
    let requests = Array::new();
    let shell = Function::new_with_args("request", "this.push(request)").bind0(&requests);
    (Browser::new(shell.unchecked_into()), requests)
}

#[wasm_bindgen_test]
fn data_crosses_as_a_flat_list() {
    let (mut page, requests) = recording();
    page.emit_common(CommonEvent::Stillness { state: State::Active, previous: Some(State::Settling) });
    page.answer(&vec![String::from("a"), String::from("é🐟")]);
    assert_eq!(JSON::stringify(&requests).unwrap(), r#"[[1,1,1,1,1,2],[2,2,"a","é🐟"]]"#);

    let mut values = ListReader::new(JSON::parse(r#"[true, "auto", "text"]"#).unwrap());
    assert_eq!((values.number(), values.number().is_nan(), values.text()), (1.0, true, "text".into()));
}

#[wasm_bindgen_test]
async fn a_timer_rings_once_unless_it_is_replaced_or_its_page_is_dropped() {
    let [(mut kept, rings), (mut dropped, silence)] = [recording(), recording()];
    kept.set_timer(Some(1));
    kept.set_timer(Some(2));
    dropped.set_timer(Some(1));
    drop(dropped);
    TimeoutFuture::new(20).await;
    assert_eq!((rings.length(), silence.length()), (1, 0));
}

#[wasm_bindgen_test]
fn a_canvas_accepts_the_font() {
    let (_, context) = scratch::canvas([1, 1]).unwrap();
    context.set_font(
        &Font { style: "italic".into(), weight: "300".into(), family: "\"A B\", serif".into() }.at_size(13.5),
    );
    assert_eq!(context.font(), "italic 300 13.5px \"A B\", serif");
}
