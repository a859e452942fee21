"""Measure this provider and the Go provider side by side on the lab. See docs/performance.md."""
