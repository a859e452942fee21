"""Generate the reference pages from the built provider's schema and from examples/."""
