"""The fields that each cloud accepts, and their JSON types.

A shape is a type, a list of one shape, or a dict of shapes; `{"*": shape}` is a map.
"""

from typing import Any

from .wire import Dialect, Json, invalid

VOLUME: Json = {
    "size": int,
    "volumetype": str,
    "extendParam": {"*": str},
    "hw:passthrough": bool,
    "metadata": {"__system__encrypted": str, "__system__cmkid": str},
}
HUAWEI_VOLUME: Json = {
    **VOLUME,
    "iops": int,
    "throughput": int,
    "cluster_id": str,
    "cluster_type": str,
}
MATCH_LABELS = ("size", "volumeType", "count", "metadataEncrypted", "metadataCmkid")
STORAGE: Json = {
    "storageSelectors": [
        {"name": str, "storageType": str, "matchLabels": dict.fromkeys(MATCH_LABELS, str)}
    ],
    "storageGroups": [
        {
            "name": str,
            "cceManaged": bool,
            "selectorNames": [str],
            "virtualSpaces": [
                {
                    "name": str,
                    "size": str,
                    "lvmConfig": {"lvType": str, "path": str},
                    "runtimeConfig": {"lvType": str},
                }
            ],
        }
    ],
}
EIP: Json = {"iptype": str, "bandwidth": {"size": int, "sharetype": str, "chargemode": str}}
LOGIN: Json = {"sshKey": str, "userPassword": {"username": str, "password": str}}
MARKS: Json = {
    "k8sTags": {"*": str},
    "taints": [{"key": str, "value": str, "effect": str}],
    "userTags": [{"key": str, "value": str}],
}
AUTOSCALING: Json = {
    "enable": bool,
    **dict.fromkeys(("minNodeCount", "maxNodeCount", "scaleDownCooldownTime", "priority"), int),
}
UPDATABLE_PARAMS: Json = dict.fromkeys(
    ("agency_name", "alpha.cce/preInstall", "alpha.cce/postInstall", "alpha.cce/NodeImageID"), str
)
FIXED_PARAMS: Json = {"maxPods": int, "DockerLVMConfigOverride": str, "dockerBaseSize": int}
# Huawei's provider sends these two, and its SDK has no field for them.
NIC_PARAMS: Json = {"nicMultiqueue": str, "nicThreshold": str}
HUAWEI_UPDATABLE_PARAMS: Json = {
    **UPDATABLE_PARAMS,
    "spotPrice": str,
    "securityReinforcementType": str,
}
HUAWEI_FIXED_PARAMS: Json = {
    **dict.fromkeys(
        ("kubeReservedMem", "systemReservedMem", "periodNum", "containerBaseSize"), int
    ),
    **dict.fromkeys(("periodType", "isAutoRenew", "isAutoPay", "marketType"), str),
}
SCALE_GROUP: Json = {
    "metadata": {"uid": str, "name": str},
    "spec": {
        "flavor": str,
        "az": str,
        "capacityReservationSpecification": {"id": str, "preference": str},
        "autoscaling": {
            "enable": bool,
            **dict.fromkeys(("extensionPriority", "minNodeCount", "maxNodeCount"), int),
        },
    },
}
SERVER_GROUP: Json = {"serverGroupReference": str}
TEMPLATE: Json = {
    **MARKS,
    "flavor": str,
    "az": str,
    "os": str,
    "login": LOGIN,
    "storage": STORAGE,
    "billingMode": int,
    "count": int,
}
HUAWEI_NIC: Json = {"primaryNic": {"subnetId": str, "subnetList": [str]}}
HUAWEI_TEMPLATE: Json = {
    "runtime": {"name": str, "runtimeClass": str},
    "publicIP": EIP,
    "waitPostInstallFinish": bool,
    "initializedConditions": [str],
    "nodeNameTemplate": {"nodeNamePrefix": str, "nodeNameSuffix": str},
    "serverEnterpriseProjectID": str,
}
HUAWEI_SPEC: Json = {
    "initialNodeCount": int,
    "autoscaling": {**AUTOSCALING, "scaleDownUnneededTime": int},
    "customSecurityGroups": [str],
    "extensionScaleGroups": [SCALE_GROUP],
    "repairPolicy": {"enable": bool, "policy": str},
    "taintPolicyOnExistingNodes": str,
    "labelPolicyOnExistingNodes": str,
    "userTagsPolicyOnExistingNodes": str,
}
OTC_SPEC: Json = {"type": str, "initialNodeCount": int, "autoscaling": AUTOSCALING}
ENVELOPE: Json = {"kind": str, "apiVersion": str, "metadata": {"name": str}}

CREATE: dict[Dialect, Json] = {
    "otc": {
        **ENVELOPE,
        "spec": {
            **OTC_SPEC,
            "nodeManagement": SERVER_GROUP,
            "customSecurityGroups": [str],
            "extensionScaleGroups": [SCALE_GROUP],
            "nodeTemplate": {
                **TEMPLATE,
                "rootVolume": VOLUME,
                "dataVolumes": [VOLUME],
                "runtime": {"name": str},
                "publicIP": {"ids": [str], "count": int, "eip": EIP},
                "nodeNicSpec": {"primaryNic": {"subnetId": str}},
                "extendParam": {**UPDATABLE_PARAMS, **FIXED_PARAMS, **NIC_PARAMS, "publicKey": str},
            },
        },
    },
    "huawei": {
        **ENVELOPE,
        "spec": {
            **HUAWEI_SPEC,
            "type": str,
            "nodeManagement": SERVER_GROUP,
            "podSecurityGroups": [{"id": str}],
            "nodeTemplate": {
                **TEMPLATE,
                **HUAWEI_TEMPLATE,
                "rootVolume": HUAWEI_VOLUME,
                "dataVolumes": [HUAWEI_VOLUME],
                "nodeNicSpec": HUAWEI_NIC,
                "hostnameConfig": {"type": str},
                "partition": str,
                "extendParam": {
                    **HUAWEI_UPDATABLE_PARAMS,
                    **FIXED_PARAMS,
                    **HUAWEI_FIXED_PARAMS,
                    **NIC_PARAMS,
                },
            },
        },
    },
}

UPDATE: dict[Dialect, Json] = {
    # Its provider sends the scripts, its reference names the login, and its console has the groups.
    "otc": {
        **ENVELOPE,
        "spec": {
            **OTC_SPEC,
            "extensionScaleGroups": [SCALE_GROUP],
            "nodeTemplate": {**MARKS, "login": {"sshKey": str}, "extendParam": UPDATABLE_PARAMS},
        },
    },
    "huawei": {
        "metadata": {"name": str},
        "spec": {
            **HUAWEI_SPEC,
            "ignoreInitialNodeCount": bool,
            "nodeManagementUpdate": SERVER_GROUP,
            "podSecurityGroups": [{"id": str}],
            "nodeTemplate": {
                **MARKS,
                **HUAWEI_TEMPLATE,
                "os": str,
                "login": {**LOGIN, "removeSSHKey": bool, "removeUserPassword": bool},
                "rootVolumeUpdate": HUAWEI_VOLUME,
                "dataVolumesUpdate": [HUAWEI_VOLUME],
                "storage": STORAGE,
                "nodeNicSpecUpdate": HUAWEI_NIC,
                "extendParam": {**HUAWEI_UPDATABLE_PARAMS, "isAutoRenew": str},
            },
        },
    },
}

CLUSTER: Json = {
    **ENVELOPE,
    "spec": {
        **dict.fromkeys(("type", "flavor", "version", "description"), str),
        "hostNetwork": {"vpc": str, "subnet": str},
        "containerNetwork": {"mode": str},
    },
}
CLUSTER_UPDATE: Json = {"spec": {"description": str}}
CLUSTER_RESIZE: Json = {"flavorResize": str}
ADDON: Json = {
    **ENVELOPE,
    "metadata": {"annotations": {"*": str}},
    "spec": {"clusterID": str, "addonTemplateName": str, "version": str, "values": dict},
}

CERTIFICATE: dict[Dialect, Json] = {
    "otc": {"duration": int},
    "huawei": {"duration": int, "expire_at": str},
}


def check(value: Any, shape: Any, path: str = "body") -> None:
    """Refuses a field that the shape lacks, a null, and a value of another type."""
    expected: Any = shape if isinstance(shape, type) else type(shape)
    if expected is not type(value):
        raise invalid(f"{path} must be {expected.__name__}, not {type(value).__name__}")
    if isinstance(shape, list):
        for index, item in enumerate(value):
            check(item, shape[0], f"{path}[{index}]")
    elif isinstance(shape, dict):
        for key, item in value.items():
            if key not in shape and "*" not in shape:
                raise invalid(f"unknown field {path}.{key}")
            check(item, shape.get(key, shape.get("*")), f"{path}.{key}")
