//! Time as it is stored: whole seconds since 1970.

use std::time::UNIX_EPOCH;

pub const DAY: i64 = 24 * 60 * 60;

pub fn now() -> i64 {
    UNIX_EPOCH.elapsed().map_or(0, |elapsed| elapsed.as_secs().cast_signed())
}

/// The number of the week that holds `time`. Weeks begin on Monday, 00:00 UTC.
pub fn week(time: i64) -> i64 {
    // 1970 began on a Thursday.
    (time / DAY + 3) / 7
}

#[test]
fn a_week_runs_from_monday_to_sunday() {
    let monday_4_january_2027 = 1_799_020_800;
    let weeks = [-1, 0, 7 * DAY - 1, 7 * DAY].map(|offset| week(monday_4_january_2027 + offset));
    assert_eq!(weeks.map(|week| week - weeks[0]), [0, 1, 1, 2]);
}
