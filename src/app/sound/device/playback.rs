//! Plays effects on the system's audio device.
//!
//! The device is opened for the first effect. If there is none, or it goes away, a later effect
//! looks for one again, so headphones can be plugged in at any time.

use super::synth;
use crate::app::sound::effect::Effect;
use maudio::MaResult;
use maudio::audio::sample_rate::SampleRate;
use maudio::backend::Backend;
use maudio::context::{Context, ContextBuilder};
use maudio::device::device_builder::{DeviceBuilder, DeviceBuilderOps};
use maudio::device::{Device, DeviceOps};
use std::collections::VecDeque;
use std::sync::mpsc::Receiver;
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

/// After this much silence the device is stopped, so that a game at rest costs nothing.
const QUIET: Duration = Duration::from_secs(5);
/// Looking for a device is costly, so it is done no more often than this.
const SEARCH_INTERVAL: Duration = Duration::from_secs(2);

/// miniaudio leaks a file each time that it finds no PulseAudio server, so it may try only so often.
const PULSE_AUDIO_TRIES: u8 = 2;

/// Plays each effect at its volume, until the sender is gone.
pub fn play_all(requests: &Receiver<(Effect, u8)>) {
    #[cfg(target_os = "linux")]
    hush_alsa();
    let mut next_search = Instant::now();
    let mut pulse_audio_tries = PULSE_AUDIO_TRIES;
    for first in requests {
        if Instant::now() < next_search {
            continue;
        }
        match connect(&mut pulse_audio_tries).and_then(AudioOutput::open) {
            Ok(output) => _ = output.play_until_lost(first, requests),
            Err(_) => next_search = Instant::now() + SEARCH_INTERVAL,
        }
    }
}

/// The other systems are left out: JACK complains aloud, and the null device burns time for nothing.
fn connect(pulse_audio_tries: &mut u8) -> MaResult<Context> {
    if *pulse_audio_tries > 0 {
        match ContextBuilder::new().preferred_backends([Backend::PulseAudio]).build() {
            Ok(context) => return Ok(context),
            Err(_) => *pulse_audio_tries -= 1,
        }
    }
    ContextBuilder::new()
        .preferred_backends([Backend::Wasapi, Backend::CoreAudio, Backend::Alsa])
        .build()
}

struct AudioOutput {
    /// It uses the context, so it comes first and is dropped before it.
    device: Device<f32>,
    _context: Context,
    /// The samples that the device has yet to take.
    queue: Arc<Mutex<VecDeque<f32>>>,
}

impl AudioOutput {
    fn open(context: Context) -> MaResult<Self> {
        let queue = Arc::new(Mutex::new(VecDeque::<f32>::new()));
        let playing = queue.clone();
        let device = DeviceBuilder::playback()
            .f32()
            .context(&context)
            .playback_channels(1)
            .sample_rate(SampleRate::Sr48000)
            .with_callback(move |_, output| {
                let Ok(mut queue) = playing.lock() else { return };
                output.fill_with(|| queue.pop_front().unwrap_or(0.0).clamp(-1.0, 1.0));
            })?;
        Ok(Self { device, _context: context, queue })
    }

    /// A device that was unplugged stops by itself, and then fails to start.
    fn play_until_lost(
        mut self,
        first: (Effect, u8),
        requests: &Receiver<(Effect, u8)>,
    ) -> MaResult<()> {
        let mut request = Some(first);
        while let Some((effect, volume)) = request {
            if !self.device.is_started() {
                self.device.device_start()?;
            }
            self.mix_in(effect, volume);
            request = requests.recv_timeout(QUIET).ok();
            if request.is_none() {
                self.device.device_stop()?;
                request = requests.recv().ok();
            }
        }
        Ok(())
    }

    fn mix_in(&self, effect: Effect, volume: u8) {
        let samples = synth::samples(effect);
        // The ear hears the square as an even scale.
        let gain = (f32::from(volume) / 100.0).powi(2);
        let Ok(mut queue) = self.queue.lock() else { return };
        let length = queue.len().max(samples.len());
        queue.resize(length, 0.0);
        for (mixed, sample) in queue.iter_mut().zip(samples) {
            *mixed += sample * gain;
        }
    }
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
