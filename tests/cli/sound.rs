//! Sound through the real ALSA library, with a device that writes to a pipe.

use crate::desktop::{Desktop, eventually};
use std::fs::File;
use std::io::{BufReader, Read};

#[test]
#[ignore = "needs Xvfb, xdotool and libasound2"]
fn a_device_that_appears_after_the_first_effect_is_used() {
    let desktop = Desktop::new();
    let devices = desktop.home.write("alsa.conf", "");
    let pipe = desktop.home.path().join("samples");
    desktop.tool("mkfifo", "samples");
    let mut command = desktop.command(&[]);
    command.env("ALSA_CONFIG_PATH", &devices).env("PULSE_SERVER", "unix:absent");
    let window = desktop.open_command(command);
    window.turn("key Down");
    window.turn("key Down");
    desktop.xdotool("sleep 0.5");

    let device = format!("pcm.default {{ type file slave.pcm {{ type null }} file {pipe:?} }}");
    // ALSA notices a file that is replaced, but not one that is changed within the second.
    std::fs::rename(desktop.home.write("new.conf", device), devices).unwrap();
    let listener = std::thread::spawn(move || {
        let mut bytes = BufReader::new(File::open(pipe).unwrap()).bytes();
        bytes.any(|byte| byte.unwrap() != 0)
    });
    let finished = eventually(|| {
        window.keys("Left");
        listener.is_finished().then_some(())
    });
    assert!(finished.is_some() && listener.join().unwrap(), "no sound: {}", window.err());
}
