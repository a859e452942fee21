"""Back ends that accept every request and build nothing."""


def accept(*_arguments: object, **_options: object) -> None:
    """Stands for any method of a driver that has nothing to do."""
