"""Manila's dummy driver, under the lab's rules."""

from manila.tests.share.drivers import dummy

from lab_drivers.behaviour import govern


class Driver(dummy.DummyDriver):
    pass


govern(
    Driver,
    "manila",
    "create_share create_share_from_snapshot delete_share extend_share shrink_share "
    "create_snapshot delete_snapshot revert_to_snapshot update_access snapshot_update_access "
    "create_replica delete_replica promote_replica",
)
