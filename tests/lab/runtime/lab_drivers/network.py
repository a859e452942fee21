"""Neutron mechanism driver that binds every port, with no agent behind it."""

import importlib
from typing import Any

from neutron.services.logapi.drivers import base as log
from neutron.services.qos.drivers.openvswitch.driver import SUPPORTED_RULES
from neutron.services.trunk.drivers import base as trunk
from neutron_lib.plugins.ml2 import api
from neutron_lib.services.qos import base as qos

VIF_TYPES, VNIC_TYPES = ["ovs"], ["normal"]


class TrunkDriver(trunk.DriverBase):
    is_loaded = True


class LogDriver(log.DriverBase):
    is_loaded = True


class Driver(api.MechanismDriver):
    connectivity = "l2"

    def initialize(self) -> None:
        # The service plugins ask the mechanism driver's own drivers what they may offer.
        importlib.import_module("neutron.services.logapi.common.sg_validate")
        self.service_drivers = [
            TrunkDriver("lab", VIF_TYPES, ["vlan"], can_trunk_bound_port=True),
            LogDriver("lab", VIF_TYPES, VNIC_TYPES, ["security_group"]),
            qos.DriverBase("lab", VIF_TYPES, VNIC_TYPES, SUPPORTED_RULES),
        ]

    def bind_port(self, context: Any) -> None:
        segment = context.segments_to_bind[0]
        context.set_binding(segment[api.ID], "ovs", {"port_filter": True}, status="ACTIVE")
