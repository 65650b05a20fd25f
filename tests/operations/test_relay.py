"""Relays in one process stand in for several processes."""

import asyncio
import signal
from threading import Thread

import pytest
from channels_redis.pubsub import RedisPubSubChannelLayer
from redis import Redis as Client

from classroom.live.sockets.relay import Relay
from tests.operations.services import eventually


class Process:
    def __init__(self, redis, loop):
        self.relay, self.heard = Relay(RedisPubSubChannelLayer(hosts=[redis.url])), []

        async def listen():
            self.relay.listen(lambda *change: self.heard.append(change))

        asyncio.run_coroutine_threadsafe(listen(), loop).result()

    def wait_for(self, *change):
        eventually(lambda: change in self.heard, change)


def cancel_all():
    for task in asyncio.all_tasks():
        task.cancel()


@pytest.fixture
def processes(redis):
    loop = asyncio.new_event_loop()
    Thread(target=loop.run_forever, daemon=True).start()
    pair = Process(redis, loop), Process(redis, loop)
    yield pair
    # Or they would go on calling a port that another test may be given.
    for relay in (process.relay for process in pair):
        relay._loop.call_soon_threadsafe(cancel_all)
    loop.call_soon_threadsafe(loop.stop)


def test_a_process_hears_what_others_tell_of_its_own_sessions_only(processes, redis):
    one, other = processes
    for process in processes:
        process.relay.join(1)
        process.wait_for(1, None)
    one.relay.tell(2, 20)
    for table in range(500):
        one.relay.tell(1, table)
    other.wait_for(1, 499)
    other.relay.tell(1, "plain")
    one.wait_for(1, "plain")
    assert other.heard == [(1, None), *((1, table) for table in range(500))]
    assert one.heard == [(1, None), (1, "plain")]

    for process in processes:
        process.relay.leave(1)
    with Client.from_url(redis.url) as client:
        eventually(lambda: not client.pubsub_channels("*session*"), "both to leave")


def test_a_session_opened_while_redis_is_down_is_heard_once_it_is_back(processes, redis, caplog):
    one, other = processes
    redis.stop()
    other.relay.join(1)
    eventually(lambda: "Redis failed" in caplog.text, "the warning")
    redis.start()
    other.wait_for(1, None)
    one.relay.tell(1, 10)
    other.wait_for(1, 10)


def test_telling_does_not_wait_for_a_redis_that_hangs(processes, redis):
    one, other = processes
    other.relay.join(1)
    other.wait_for(1, None)
    redis.process.send_signal(signal.SIGSTOP)
    try:
        for table in range(20_000):
            one.relay.tell(1, table)
    finally:
        redis.process.send_signal(signal.SIGCONT)
    other.wait_for(1, 19_999)
