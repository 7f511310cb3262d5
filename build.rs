//! `include_dir!` does not tell Cargo which folders it read, so this does.

fn main() {
    println!("cargo::rerun-if-changed=locales");
    println!("cargo::rerun-if-changed=scripts");
}
