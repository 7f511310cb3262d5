//! Compiles Lua with the changes in `src/mods/sandbox/c`, and tells Cargo which folders the program embeds.

use std::path::PathBuf;
use std::{env, fs};

/// Relative, because flags are split at spaces and the package's own path may hold one.
const CHANGES: &str = "src/mods/sandbox/c";

fn main() {
    // `include_dir!` does not tell Cargo which folders it read.
    println!("cargo::rerun-if-changed=locales");
    println!("cargo::rerun-if-changed=scripts");
    println!("cargo::rerun-if-changed={CHANGES}");

    // Clippy links nothing, so it need not wait for the C compiler.
    if cfg!(clippy) {
        return;
    }

    // An edited script runs this again, and should not have to wait for the C compiler.
    let out = PathBuf::from(env::var_os("OUT_DIR").expect("Cargo sets OUT_DIR"));
    let record = out.join("compiled-from");
    let inputs = concat!(
        include_str!("build.rs"),
        include_str!("src/mods/sandbox/c/changes.h"),
        include_str!("src/mods/sandbox/c/natives.h")
    );
    if !fs::read_to_string(&record).is_ok_and(|compiled| compiled == inputs) {
        compile_lua();
        fs::write(record, inputs).expect("OUT_DIR can be written");
    }
    println!("cargo::rustc-link-search=native={}", out.join("lib").display());
    // The linker meets mlua after this crate, too late to pick out the parts that mlua needs.
    println!("cargo::rustc-link-lib=static:+whole-archive=lua5.4");
}

fn compile_lua() {
    let is_msvc = cc::Build::new().get_compiler().is_like_msvc();
    let include = if is_msvc { "-FIchanges.h" } else { "-include changes.h" };
    let flags = env::var("CFLAGS").unwrap_or_default();
    // SAFETY: no other thread is running. `lua_src` takes flags in no other way.
    unsafe { env::set_var("CFLAGS", format!("{flags} -I{CHANGES} {include}")) };

    let mut build = lua_src::Build::new();
    // Tests play thousands of games, which an unoptimised Lua is too slow for.
    if matches!(env::var("OPT_LEVEL").as_deref(), Ok("0" | "1")) {
        build.opt_level("2");
    }
    build.build(lua_src::Lua54);
}
