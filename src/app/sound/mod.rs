//! Sound effects. Without the `sound` feature, or without a device, they are silence.

// maudio builds only for the targets that it ships bindings for. Cargo.toml has the same list.
#[cfg_attr(
    not(all(
        feature = "sound",
        any(
            all(target_os = "linux", target_arch = "aarch64", target_pointer_width = "64"),
            all(target_os = "linux", target_arch = "x86_64", target_env = "gnu", target_abi = ""),
            all(target_os = "linux", target_arch = "x86", target_env = "gnu"),
            all(target_os = "freebsd", target_arch = "x86_64"),
            all(windows, target_arch = "x86_64", target_abi = ""),
            all(windows, target_arch = "aarch64", target_env = "msvc"),
            target_os = "macos",
        ),
    )),
    path = "no_device.rs"
)]
mod device;
mod effect;
mod speaker;

pub use effect::Effect;
pub use speaker::Speaker;
