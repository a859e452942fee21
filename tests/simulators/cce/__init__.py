"""A strict stand-in for CCE and the services around it, on Open Telekom Cloud or Huawei Cloud."""

from .iam import ACCESS_KEY, PASSWORD, PROJECT_ID, SECRET_KEY, TEMPORARY, USER
from .pools import Cluster, Pool
from .server import CceSimulator, Fault
from .wire import Dialect, cce_error, gateway_error

__all__ = [
    "ACCESS_KEY",
    "PASSWORD",
    "PROJECT_ID",
    "SECRET_KEY",
    "TEMPORARY",
    "USER",
    "CceSimulator",
    "Cluster",
    "Dialect",
    "Fault",
    "Pool",
    "cce_error",
    "gateway_error",
]
