"""Acceptance tests, their harness, the simulators and the lab."""
