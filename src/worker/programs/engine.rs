//! The engine of pennyclip.html. It answers the pupils' questions.

mod bridge;
mod host;

fn main() {}

#[unsafe(no_mangle)]
extern "C" fn respond() -> u32 {
    let [name, body, _] = bridge::request();
    let response = host::HOST.answer_pupil(&name, &body);
    bridge::send(&response.pieces());
    response.status.into()
}
