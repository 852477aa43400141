//! The wasm behind `index.html` and `hanoi.html`.

fn main() {
    hanoi_tower::page::start();
}
