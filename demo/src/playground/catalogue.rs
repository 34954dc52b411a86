//! What can be set in a tag's playground, how it is grouped, and what each needs in order to have any effect.

use kit::table::{ElementSpec, Kind, text};
use manifest::Attribute;

/// These three become the tag's children, not its attributes.
pub const PICTURE: &str = "src";
pub const HEADING: &str = "heading";
pub const HEADING_TEXT: &str = "heading-text";

/// In the order in which the snippet lists them.
pub fn settable(element: &ElementSpec) -> Vec<Attribute> {
    let child = |name: &str, default, kind, doc| Attribute { name: name.into(), default, kind, doc, is_common: false };
    let marks = &["none", "immersed", "obstacle", "buoy", "reflected"][..if element.has_buoys { 5 } else { 3 }];
    let children = [
        child(PICTURE, "", Kind::Url, "A picture in the scene. A file of your own never leaves this device."),
        child(HEADING, "none", Kind::Keyword(marks), "A real heading, and what the scene does with it."),
        child(HEADING_TEXT, "Harbour Books", text(200), "What the heading says."),
    ];
    let options = manifest::attributes(element).into_iter().filter(|option| option.name != PICTURE);
    [manifest::preset(element)].into_iter().chain(options).chain(children).collect()
}

/// A title and its names. The first group is always open.
type Groups = &'static [(&'static str, &'static str)];

const SEA: Groups = &[
    ("", "preset src heading heading-text swell hull-size"),
    ("Waves", "waves strength fade wave-speed rain horizon refraction resolution"),
    ("Colour and light", "scenery water-color moon-color foam-color glint-color moon-x bow-glow caustics"),
];
const SHOAL: Groups = &[
    ("", "preset count shape src heading heading-text"),
    ("Place and pace", "center-x center-y speed spread restlessness depth"),
    ("Colour and light", "creature fish-size surface-color depth-color fish-color flash-color sunlight haze"),
    ("Fear", "predator fear-radius flash glow"),
    ("Flocking", "separation sight alignment cohesion"),
];
const GRID: Groups = &[
    ("", "preset mode text src heading heading-text"),
    ("Letters", "alphabet spacing letter-size typeface dot-radius"),
    ("Colour", "letter-color active-color background-color rest-opacity hue-spread tint"),
    ("Motion", "radius strength stiffness drag spin-stiffness spin-drag"),
];

/// An option that no group names still gets a control.
pub fn grouped(element: &ElementSpec) -> Vec<(&'static str, Vec<Attribute>)> {
    let groups = match element.tag {
        "wake-sea" => SEA,
        "sardine-shoal" => SHOAL,
        _ => GRID,
    };
    let mut rest = settable(element);
    let mut take = |name| Some(rest.remove(rest.iter().position(|one| one.name == name)?));
    let mut all: Vec<(_, Vec<_>)> =
        groups.iter().map(|(title, names)| (*title, names.split(' ').filter_map(&mut take).collect())).collect();
    let (common, others) = rest.into_iter().partition(|one| one.is_common);
    all.extend([("More", others), ("On every element", common)]);
    all.retain(|(_, attributes)| !attributes.is_empty());
    all
}

/// Why a setting has no effect just now, given the way to look up the others.
pub fn unmet_need(name: &str, has_picture: bool, value: impl Fn(&str) -> String) -> Option<&'static str> {
    let (is_unmet, need) = match name {
        HEADING_TEXT => (value(HEADING) == "none", "Needs a heading."),
        "preset" => (!has_picture && value(name) == "portrait", "Needs a picture."),
        "tint" => (!has_picture, "Needs a picture."),
        "refraction" => (!has_picture && value(HEADING) != "immersed", "Needs a picture or an immersed heading."),
        "scenery" | "surface-color" => (has_picture, "The picture takes its place."),
        "shape" => (value(HEADING) == "immersed", "The immersed heading takes its place."),
        "dot-radius" => (value("mode") != "dots", "Needs the dots mode."),
        "alphabet" | "text" | "typeface" | "letter-size" | "stiffness" | "drag" | "spin-stiffness" | "spin-drag" => {
            (value("mode") == "dots", "Needs the waves or springs mode.")
        }
        "idle-delay" => (value("autopilot") != "idle" && value("predator") != "auto", "Needs the idle autopilot."),
        _ => return None,
    };
    is_unmet.then_some(need)
}

/// What the grid makes of an option over a picture, unless it is set. So setting one to its default is a change.
pub fn default_over_picture(element: &ElementSpec, name: &str, default: &str) -> Option<&'static str> {
    match (element.tag, name) {
        ("letter-grid", "mode") if default == "waves" => Some("springs"),
        ("letter-grid", "spacing" | "letter-size" | "dot-radius" | "radius" | "strength") => Some("auto"),
        _ => None,
    }
}
