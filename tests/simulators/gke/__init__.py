"""A stand-in for GKE's Container API and for the Google services that sign a caller in."""

from .server import GkeSimulator
from .wire import api_error

__all__ = ["GkeSimulator", "api_error"]
