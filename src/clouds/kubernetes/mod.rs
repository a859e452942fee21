//! A cluster's own Kubernetes API.
