//! Strips shader files at compile time, so that their comments and layout cost a page nothing.

/// Joins GLSL files, named relative to the calling file, into one compact source.
///
/// The files have only `//` comments, and no `#version` or `precision` lines: `Program` adds those.
#[macro_export]
macro_rules! shader {
    ($($path:literal),+) => {{
        const SOURCE: &str = concat!($(include_str!($path)),+);
        const LENGTH: usize = $crate::source::compact::<0>(SOURCE).1;
        const BYTES: [u8; LENGTH] = $crate::source::compact::<LENGTH>(SOURCE).0;
        const TEXT: &str = match std::str::from_utf8(&BYTES) {
            Ok(text) => text,
            Err(_) => panic!("a shader is not UTF-8"),
        };
        TEXT
    }};
}

/// The first `CAPACITY` bytes of the compact form, and its whole length.
pub const fn compact<const CAPACITY: usize>(source: &str) -> ([u8; CAPACITY], usize) {
    let source = source.as_bytes();
    let mut output = Output { bytes: [0; CAPACITY], length: 0, last: b'\n' };
    let (mut in_comment, mut in_directive, mut after_space) = (false, false, false);
    let mut index = 0;
    while index < source.len() {
        let byte = source[index];
        index += 1;
        in_comment = byte != b'\n' && (in_comment || (byte == b'/' && index < source.len() && source[index] == b'/'));
        if byte == b'\n' && in_directive {
            output.push(b'\n');
            in_directive = false;
        } else if in_comment || byte.is_ascii_whitespace() {
            after_space = true;
        } else {
            if byte == b'#' && output.last != b'\n' {
                output.push(b'\n');
            } else if after_space && (in_directive || would_fuse(output.last, byte)) {
                output.push(b' ');
            }
            in_directive |= byte == b'#';
            after_space = false;
            output.push(byte);
        }
    }
    (output.bytes, output.length)
}

const fn would_fuse(left: u8, right: u8) -> bool {
    (is_word(left) && is_word(right)) || (left == right && matches!(left, b'+' | b'-'))
}

const fn is_word(byte: u8) -> bool {
    byte.is_ascii_alphanumeric() || byte == b'_'
}

struct Output<const CAPACITY: usize> {
    bytes: [u8; CAPACITY],
    length: usize,
    last: u8,
}

impl<const CAPACITY: usize> Output<CAPACITY> {
    const fn push(&mut self, byte: u8) {
        if self.length < CAPACITY {
            self.bytes[self.length] = byte;
        }
        self.length += 1;
        self.last = byte;
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn keeps_only_the_spaces_and_line_ends_that_matter() {
        let source = "// Why.\nfloat a = b - -c; // Reason.\n#define HALF (1. / 2.)\n  void main() { }\n";
        let (bytes, length) = super::compact::<99>(source);
        assert_eq!(&bytes[..length], b"float a=b- -c;\n#define HALF (1. / 2.)\nvoid main(){}");
    }
}
