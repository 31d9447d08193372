//! The monotonic clock and the wall clock.

use jiff::civil::{Date, date};
use std::sync::LazyLock;
use std::time::{Duration, Instant, SystemTime};

/// The time since the first call of this function. The value never decreases.
pub fn now() -> Duration {
    static START: LazyLock<Instant> = LazyLock::new(Instant::now);
    START.elapsed()
}

/// The time since the start of 1970 in UTC, from the system clock, which the player can change.
/// Returns zero if that clock is set before 1970.
pub fn since_1970() -> Duration {
    SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default()
}

/// Today's date in the player's time zone, or in UTC if the system cannot give the local date.
pub fn today() -> Date {
    local_date().unwrap_or_else(|| date(1970, 1, 1).saturating_add(since_1970()))
}

#[cfg(unix)]
fn local_date() -> Option<Date> {
    let now = libc::time_t::try_from(since_1970().as_secs()).ok()?;
    let mut local = std::mem::MaybeUninit::<libc::tm>::zeroed();
    // SAFETY: Both pointers are valid during the call, and `localtime_r` fills in `local` unless it
    // returns null. The game does not change `TZ`, which both functions read.
    let local = unsafe {
        // Call `tzset` first, because otherwise `localtime_r` may not notice that the player has
        // changed the time zone.
        libc::tzset();
        libc::localtime_r(&now, local.as_mut_ptr()).as_ref()?
    };
    date_from(local.tm_year.checked_add(1900)?, local.tm_mon + 1, local.tm_mday)
}

#[cfg(windows)]
fn local_date() -> Option<Date> {
    let mut local = windows_sys::Win32::Foundation::SYSTEMTIME::default();
    // SAFETY: The pointer is valid during the call.
    unsafe { windows_sys::Win32::System::SystemInformation::GetLocalTime(&mut local) };
    date_from(local.wYear.into(), local.wMonth.into(), local.wDay.into())
}

fn date_from(year: i32, month: i32, day: i32) -> Option<Date> {
    Date::new(year.try_into().ok()?, month.try_into().ok()?, day.try_into().ok()?).ok()
}
