//! Spreads a range over a slider, with more room for the low end of a wide one.

use kit::table::Range;

pub const POSITIONS: f64 = 200.0;

fn curve(range: Range) -> f64 {
    match (range.max - range.min) / range.min.max(1.0) {
        ..12.0 => 1.0,
        ..1000.0 => 2.0,
        _ => 3.0,
    }
}

pub fn position_of(range: Range, value: f64) -> f64 {
    (((value - range.min) / (range.max - range.min)).clamp(0.0, 1.0).powf(curve(range).recip()) * POSITIONS).round()
}

/// Rounded to what a person would type.
pub fn value_at(range: Range, position: f64) -> String {
    let value = range.min + (range.max - range.min) * (position / POSITIONS).powf(curve(range));
    let parts: f64 = match value {
        1000.0.. => 0.01,
        _ if range.whole || value >= 20.0 => 1.0,
        2.0.. => 10.0,
        _ => 100.0,
    };
    let rounded = if parts < 1.0 { (value * parts).round() * 100.0 } else { (value * parts).round() / parts };
    rounded.clamp(range.min, range.max).to_string()
}
