//! The audio device, on a thread of its own so that nothing ever waits for it.

use super::{Effect, synth};
use maudio::audio::sample_rate::SampleRate;
use maudio::backend::Backend;
use maudio::context::ContextBuilder;
use maudio::device::device_builder::{DeviceBuilder, DeviceBuilderOps};
use std::collections::VecDeque;
use std::sync::mpsc::{Receiver, SyncSender, sync_channel};
use std::sync::{Arc, Mutex};
use std::time::Duration;

/// After this much silence the device is stopped, so that a game at rest costs nothing.
const QUIET: Duration = Duration::from_secs(5);

#[derive(Default)]
pub struct Speaker {
    /// The device is first opened for the first effect.
    effects: Option<SyncSender<(Effect, u8)>>,
}

impl Speaker {
    /// `volume` runs from 0 to 100.
    pub fn play(&mut self, effect: Effect, volume: u8) {
        if volume == 0 {
            return;
        }
        let effects = self.effects.get_or_insert_with(|| {
            let (sender, receiver) = sync_channel(4);
            _ = std::thread::Builder::new().name("sound".into()).spawn(move || serve(&receiver));
            sender
        });
        _ = effects.try_send((effect, volume));
    }
}

fn serve(effects: &Receiver<(Effect, u8)>) -> maudio::MaResult<()> {
    #[cfg(target_os = "linux")]
    hush_alsa();
    // The others are left out: JACK complains aloud, and the null device burns time for nothing.
    let backends = [Backend::Wasapi, Backend::CoreAudio, Backend::PulseAudio, Backend::Alsa];
    let context = ContextBuilder::new().preferred_backends(backends).build()?;
    let queue = Arc::new(Mutex::new(VecDeque::<f32>::new()));
    let playing = queue.clone();
    let mut device = DeviceBuilder::playback()
        .f32()
        .context(&context)
        .playback_channels(1)
        .sample_rate(SampleRate::Sr48000)
        .with_callback(move |_, output| {
            let Ok(mut queue) = playing.lock() else { return };
            output.fill_with(|| queue.pop_front().unwrap_or(0.0).clamp(-1.0, 1.0));
        })?;
    for first in effects {
        device.device_start()?;
        let following = std::iter::from_fn(|| effects.recv_timeout(QUIET).ok());
        for (effect, volume) in std::iter::once(first).chain(following) {
            // The ear hears the square as an even scale.
            let (samples, gain) = (synth::samples(effect), (f32::from(volume) / 100.0).powi(2));
            let Ok(mut queue) = queue.lock() else { break };
            let length = queue.len().max(samples.len());
            queue.resize(length, 0.0);
            queue.iter_mut().zip(samples).for_each(|(mixed, sample)| *mixed += sample * gain);
        }
        device.device_stop()?;
    }
    Ok(())
}

/// With no sound card, ALSA fills standard error unless it is given a handler.
#[cfg(target_os = "linux")]
fn hush_alsa() {
    extern "C" fn ignore() {}
    // SAFETY: the function takes one pointer to a handler, and a C caller cleans up the arguments
    // that this handler leaves unread. The library is never closed, so the setting lasts.
    unsafe {
        let alsa = libc::dlopen(c"libasound.so.2".as_ptr(), libc::RTLD_LAZY);
        if alsa.is_null() {
            return;
        }
        let symbol = libc::dlsym(alsa, c"snd_lib_error_set_handler".as_ptr());
        let set: Option<extern "C" fn(extern "C" fn()) -> i32> = std::mem::transmute(symbol);
        if let Some(set) = set {
            set(ignore);
        }
    }
}
