fn main() -> std::process::ExitCode {
    // The window library cannot open a window while this names an input method that is not
    // running, and the game takes no text from one.
    #[cfg(all(unix, not(target_os = "macos")))]
    // SAFETY: no other thread has started, so none can be reading the environment.
    unsafe {
        std::env::set_var("XMODIFIERS", "@im=none");
    }
    neondrop::main()
}
