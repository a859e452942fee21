"""Drivers for Neutron's VPN, firewall and tap plugins. They report what an agent would."""

from typing import Any

from neutron_fwaas.services.firewall.service_drivers import driver_api as firewall
from neutron_taas.services.taas import service_drivers as tap
from neutron_vpnaas.services.vpn import service_drivers as vpn

from lab_drivers import accept


class VpnDriver(vpn.VpnDriver):
    def create_vpnservice(self, context: Any, service: dict[str, Any]) -> None:
        self.service_plugin.set_vpnservice_status(context, service["id"], "ACTIVE", True)

    def create_ipsec_site_connection(self, context: Any, connection: dict[str, Any]) -> None:
        self.service_plugin.update_ipsec_site_conn_status(context, connection["id"], "ACTIVE")

    update_vpnservice = delete_vpnservice = accept
    update_ipsec_site_connection = delete_ipsec_site_connection = accept


class FirewallDriver(firewall.FirewallDriverDB):
    def is_supported_l3_port(self, port: Any) -> bool:
        return True

    is_supported_l2_port = is_supported_l3_port

    def create_firewall_group_precommit(self, context: Any, group: dict[str, Any]) -> None:
        filtered = group["ingress_firewall_policy_id"] or group["egress_firewall_policy_id"]
        group["status"] = "ACTIVE" if group.get("ports") and filtered else "INACTIVE"

    def update_firewall_group_precommit(self, context: Any, _: Any, group: dict[str, Any]) -> None:
        self.create_firewall_group_precommit(context, group)


class TapDriver(tap.TaasBaseDriver):
    """Services and flows stay DOWN, the one status in which the plugin deletes them by itself."""

    create_tap_service_precommit = create_tap_service_postcommit = accept
    delete_tap_service_precommit = delete_tap_service_postcommit = accept
    create_tap_flow_precommit = create_tap_flow_postcommit = accept
    delete_tap_flow_precommit = delete_tap_flow_postcommit = accept
    create_tap_mirror_precommit = create_tap_mirror_postcommit = accept
    delete_tap_mirror_precommit = delete_tap_mirror_postcommit = accept
