"""Runs nova-compute with its fake hypervisor under the lab's rules.

Nova loads no driver from outside its own package, so this changes the fake one in place.
"""

import sys

from nova.cmd import compute  # first, since it may patch the standard library

# isort: split
from nova import exception
from nova.virt import fake

from lab_drivers.behaviour import MESSAGE, govern

govern(
    fake.FakeDriver,
    "nova",
    "spawn destroy snapshot reboot power_on power_off attach_volume detach_volume extend_volume "
    "attach_interface detach_interface migrate_disk_and_power_off confirm_migration",
    {
        "detach_volume": lambda: exception.DeviceDetachFailed(device="disk", reason=MESSAGE),
        "detach_interface": lambda: exception.DeviceDetachFailed(device="port", reason=MESSAGE),
        "migrate_disk_and_power_off": lambda: exception.InstanceFaultRollback(
            exception.ResizeError(reason=MESSAGE)
        ),
    },
)

if __name__ == "__main__":
    sys.exit(compute.main())
