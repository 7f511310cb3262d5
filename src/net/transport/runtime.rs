//! The thread that runs all async code.

use crate::net::error::NetError;
use std::thread::{self, JoinHandle};
use std::time::Duration;
use tokio::runtime::{Builder, Handle};
use tokio::sync::oneshot;

/// iroh's futures are large, above all where it is built without optimisation.
const STACK_BYTES: usize = 8 << 20;
const SHUTDOWN_TIME: Duration = Duration::from_millis(100);

/// To drop it is to stop every task where it stands.
pub struct NetRuntime {
    handle: Handle,
    running: Option<(oneshot::Sender<()>, JoinHandle<()>)>,
}

impl NetRuntime {
    pub fn start() -> Result<Self, NetError> {
        let failed = |error: std::io::Error| NetError::Network(error.to_string());
        let runtime = Builder::new_current_thread().enable_all().build().map_err(failed)?;
        let handle = runtime.handle().clone();
        let (stop, stopped) = oneshot::channel();
        let builder = thread::Builder::new().name("network".into()).stack_size(STACK_BYTES);
        let thread = builder.spawn(move || {
            _ = runtime.block_on(stopped);
            runtime.shutdown_timeout(SHUTDOWN_TIME);
        });
        Ok(Self { handle, running: Some((stop, thread.map_err(failed)?)) })
    }

    pub fn spawn(&self, task: impl Future<Output = ()> + Send + 'static) {
        self.handle.spawn(task);
    }

    pub fn wait_for<T>(&self, task: impl Future<Output = T>) -> T {
        self.handle.block_on(task)
    }
}

impl Drop for NetRuntime {
    fn drop(&mut self) {
        if let Some((stop, thread)) = self.running.take() {
            drop(stop);
            _ = thread.join();
        }
    }
}
