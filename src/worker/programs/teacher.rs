//! The engine of index.html. It answers every question but those that typeset.

mod bridge;
mod host;

fn main() {}

#[unsafe(no_mangle)]
extern "C" fn respond() -> u32 {
    let [name, body, _] = bridge::request();
    let response = host::HOST.answer_teacher(&name, &body);
    bridge::send(&response.pieces());
    response.status.into()
}
