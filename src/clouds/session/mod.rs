//! Settings and sign-in, shared by OpenStack and CCE.
