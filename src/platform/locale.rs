//! Which language a thread speaks, by a number that `text` gives meaning to. A job speaks its starter's.

use std::cell::Cell;

thread_local! {
    static LOCALE: Cell<usize> = const { Cell::new(0) };
}

pub fn get() -> usize {
    LOCALE.get()
}

pub fn set(locale: usize) {
    LOCALE.set(locale);
}
