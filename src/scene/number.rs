//! Coordinates as short decimal text.

/// Appends `value` to two decimal places, with no trailing zeros. Several times faster than
/// `format!`, which matters because most of a figure's bytes are coordinates.
pub fn push(out: &mut String, value: f32) {
    // Exact, since an f64 has digits to spare. `round` would be a call to the C library.
    let hundredths = (f64::from(value.abs()) * 100.0 + 0.5) as u64;
    if value < 0.0 && hundredths > 0 {
        out.push('-');
    }
    push_whole(out, hundredths / 100);
    if !hundredths.is_multiple_of(100) {
        out.push('.');
        out.push(last_digit(hundredths / 10));
        if !hundredths.is_multiple_of(10) {
            out.push(last_digit(hundredths));
        }
    }
}

fn push_whole(out: &mut String, number: u64) {
    if number >= 1000 {
        return out.push_str(&number.to_string());
    }
    if number >= 100 {
        out.push(last_digit(number / 100));
    }
    if number >= 10 {
        out.push(last_digit(number / 10));
    }
    out.push(last_digit(number));
}

fn last_digit(number: u64) -> char {
    char::from(b'0' + (number % 10) as u8)
}

pub fn text(value: f32) -> String {
    let mut out = String::new();
    push(&mut out, value);
    out
}

#[test]
fn numbers_are_short() {
    assert_eq!([0.0, -0.001, 100.0, -2.5, 0.07, 19.999].map(text), ["0", "0", "100", "-2.5", "0.07", "20"]);
}

#[test]
fn numbers_are_those_that_the_standard_library_prints() {
    for hundredths in (-2_000_000..2_000_000).step_by(37) {
        let printed = (f64::from(hundredths) / 100.0).to_string();
        assert_eq!(text(printed.parse().unwrap()), printed);
    }
}
