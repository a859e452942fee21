//! OpenStack types as data. No I/O.
