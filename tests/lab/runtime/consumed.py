"""Exit 0 once every queue has a consumer, 1 after a few seconds without.

usage: consumed.py QUEUE...   (the broker's address is in LAB_AMQP_URL)

A message sent before its worker has declared the queue is silently dropped,
so a worker is not ready merely because its process exists.
"""

import os
import sys
import time
from typing import Any

import amqp
import kombu


def is_consumed(connection: Any, queue: str) -> bool:
    try:
        with connection.channel() as channel:
            return bool(channel.queue_declare(queue, passive=True).consumer_count)
    except amqp.NotFound:
        return False


def main(queues: list[str]) -> int:
    with kombu.Connection(os.environ["LAB_AMQP_URL"]) as connection:
        for _ in range(20):
            queues = [queue for queue in queues if not is_consumed(connection, queue)]
            if not queues:
                return 0
            time.sleep(0.5)
    print("no consumer on", *queues)
    return 1


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
