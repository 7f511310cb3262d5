//! Gives the system back the memory that a search has freed. Left to itself, glibc keeps tens of
//! MiB for each thread that ever thought, so a window grows for as long as it is open.

/// Stops glibc from raising its thresholds each time a large block is freed.
pub fn limit_slack() {
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    for setting in [libc::M_MMAP_THRESHOLD, libc::M_TRIM_THRESHOLD] {
        /// Above what drawing borrows for a moment, so that a resize does not pay for fresh pages.
        const BYTES: libc::c_int = 4 << 20;
        // SAFETY: it takes no pointer, and changes only the allocator's own settings.
        unsafe { libc::mallopt(setting, BYTES) };
    }
}

/// Returns the free pages that lie between blocks in use.
pub fn trim() {
    // SAFETY: it takes no pointer, and locks each heap that it looks at.
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    unsafe {
        libc::malloc_trim(0)
    };
}
