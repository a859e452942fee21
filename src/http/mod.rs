//! One HTTP client for every cloud.
