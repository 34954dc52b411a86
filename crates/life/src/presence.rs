//! Whether anyone is looking, and whether they want motion.

#[derive(Default)]
pub struct Presence {
    pub is_connected: bool,
    pub is_in_view: bool,
    pub is_tab_shown: bool,
    prefers_stillness: bool,
    /// Whether `play()` has overruled that preference.
    pub was_played: bool,
}

impl Presence {
    pub fn is_on_screen(&self) -> bool {
        self.is_connected && self.is_in_view && self.is_tab_shown
    }

    pub fn reduces_motion(&self) -> bool {
        self.prefers_stillness && !self.was_played
    }

    /// Says whether motion has just become unwanted. Turning the preference off and on again is a new request.
    pub fn prefer(&mut self, prefers_stillness: bool) -> bool {
        self.was_played &= prefers_stillness;
        !std::mem::replace(&mut self.prefers_stillness, prefers_stillness) && prefers_stillness
    }

    pub fn play(&mut self) {
        self.was_played = self.prefers_stillness;
    }
}
