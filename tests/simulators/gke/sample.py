"""The cluster that the `gke` fixture starts with."""

from .wire import Json

CLUSTER = "projects/shop/locations/europe-west3/clusters/main"
GROUPS = "https://www.googleapis.com/compute/v1/projects/shop/zones"
POOLS: list[Json] = [
    {
        "name": "workers",
        "status": "RUNNING",
        "initialNodeCount": 1,
        "locations": ["europe-west3-a", "europe-west3-b"],
        "instanceGroupUrls": [
            f"{GROUPS}/europe-west3-a/instanceGroupManagers/gke-main-workers-a-grp",
            f"{GROUPS}/europe-west3-b/instanceGroupManagers/gke-main-workers-b-grp",
        ],
        "autoscaling": {"enabled": True, "minNodeCount": 1, "maxNodeCount": 3},
        "maxPodsConstraint": {"maxPodsPerNode": "64"},
        "config": {
            "machineType": "g2-standard-4",
            "diskSizeGb": 200,
            "labels": {"teamName": "search"},
            "accelerators": [{"acceleratorCount": "1", "acceleratorType": "nvidia-l4"}],
            "taints": [
                {"key": "nvidia.com/gpu", "value": "present", "effect": "NO_SCHEDULE"},
                {"key": "batch", "effect": "PREFER_NO_SCHEDULE"},
            ],
        },
    },
    {"name": "default-pool", "status": "PROVISIONING", "autoscaling": {}},
]
