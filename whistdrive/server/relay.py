"""Carries events between web processes through Redis. No request ever waits on it."""

import logging
import threading
import time

from redis import Redis, RedisError

from whistdrive.server.events import Hub

TOPIC = "whistdrive:changed"
PATIENCE = 3
"""Seconds, after which a silent Redis is taken to be down."""

log = logging.getLogger(__name__)


class Relay:
    def __init__(self, url: str, hub: Hub) -> None:
        self._redis = Redis.from_url(url, socket_connect_timeout=PATIENCE, socket_timeout=PATIENCE)
        self._hub = hub
        self._unsent: dict[str, int] = {}
        self._news = threading.Condition()

    def start(self) -> None:
        self._hub.hears_others = False
        for work in (self._send_for_ever, self._listen_for_ever):
            threading.Thread(target=work, name="relay", daemon=True).start()

    def announce(self, channel: str, version: int, **_signal: object) -> None:
        with self._news:
            self._unsent[channel] = max(version, self._unsent.get(channel, 0))
            self._news.notify()

    def _send_for_ever(self) -> None:
        while True:
            with self._news:
                self._news.wait_for(lambda: self._unsent)
                batch, self._unsent = self._unsent, {}
            try:
                self._redis.publish(TOPIC, " ".join(f"{c}={v}" for c, v in batch.items()))
            except RedisError:
                for channel, version in batch.items():
                    self.announce(channel, version)
                time.sleep(1)

    def _listen_for_ever(self) -> None:
        is_reported = False
        while True:
            try:
                self._listen()
            except RedisError as error:
                if self._hub.hears_others or not is_reported:
                    log.warning("Redis cannot be reached, so pages will poll: %s", error)
                is_reported = True
            self._hub.set_hearing(False)
            time.sleep(1)

    def _listen(self) -> None:
        with self._redis.pubsub() as subscription:
            subscription.subscribe(TOPIC)
            is_asked = False
            while True:
                message = subscription.get_message(timeout=PATIENCE)
                if message is None and is_asked:
                    raise RedisError("It has stopped answering.")
                if is_asked := message is None:
                    subscription.ping()
                elif message["type"] == "subscribe":
                    self._hub.set_hearing(True)
                elif message["type"] == "message":
                    self._pass_on(message["data"].decode(errors="replace"))

    def _pass_on(self, text: str) -> None:
        for channel, _equals, version in (item.rpartition("=") for item in text.split()):
            if version.isdecimal():
                self._hub.announce(channel, int(version))
