//! Decides a game and saves its last picture: `cargo run --example who_wins`.

use pennyclip::{Board, Method, Square};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let board: Board = "narrows".parse()?;
    for pennies in [[Square::new(2, 4), Square::new(7, 2)], [Square::new(3, 4), Square::new(4, 2)]] {
        let proof = pennyclip::prove(&board, &pennies, Method::Auto)?;
        let [a, b] = pennies;
        match proof.tiling() {
            Some(clips) => println!("{a} and {b}: paperclips win, with {} of them.", clips.len()),
            None => println!("{a} and {b}: pennies win. {}", proof.reason()),
        }
        let path = std::env::temp_dir().join(format!("narrows-{}-{}.svg", a.x, a.y));
        std::fs::write(&path, pennyclip::svg_steps(&proof)?.pop().unwrap_or_default())?;
        println!("Wrote {}", path.display());
    }
    Ok(())
}
