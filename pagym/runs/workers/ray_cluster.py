"""Playing on Ray: on the caller's cluster, or on one that pagym starts on loopback.

Ray reads its switches once, on import, and caches a cluster's token for the life of the process. So a cluster of our
own is driven from a child process, and the caller's environment, and any later use it makes of Ray, stay as they were.
"""

import importlib.util
import logging
import os
import pickle
import secrets
import signal
import site
import sys
import tempfile
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import IO

from pagym.errors import UsageError
from pagym.runs.plan import Plan
from pagym.runs.store import Encoded
from pagym.runs.workers.dispatch import Dispatcher, WorkerDied, Workload
from pagym.runs.workers.processes import Child, send
from pagym.runs.workers.shipping import Packed

LOOPBACK = "127.0.0.1"
_SWITCHES = {
    "RAY_USAGE_STATS_ENABLED": "0",
    # Works on Linux too. Without it Ray finds its own address by pointing a socket at a public DNS server.
    "RAY_ENABLE_WINDOWS_OR_OSX_CLUSTER": "0",
    # Under `uv run`, Ray would otherwise build the workers a new venv, without the extras.
    "RAY_ENABLE_UV_RUN_RUNTIME_ENV": "0",
    "RAY_ENABLE_AUTO_CONNECT": "0",
}
_OBJECT_STORE_BYTES = 256 * 2**20
_SHUTDOWN_SECONDS = 60


def require_ray() -> None:
    if importlib.util.find_spec("ray") is None:
        raise UsageError("Ray is not installed. In pagym's folder, run: pip install '.[ray]'")


def play_on_ray(
    plan: Plan, packed: Packed[Plan], workload: Workload, address: str | None, store: Callable[[Encoded], None]
) -> None:
    connected = "ray" in sys.modules and sys.modules["ray"].is_initialized()
    if address is None and not connected:
        _play_in_child(packed, workload, store)
        return
    with _joined(address):
        _dispatch(plan, packed, workload, store)


@contextmanager
def loopback_environment() -> Iterator[None]:
    """Enter it before Ray is imported, and start the cluster inside it, on the node address `LOOPBACK`."""
    if "ray" in sys.modules:
        raise RuntimeError("Ray was imported before its switches were set, so it would not stay on loopback")
    with _restoring_environment(), tempfile.TemporaryDirectory(prefix="pagym-ray-") as home:
        # Unless this file exists, Ray queries cloud metadata addresses, even with usage statistics off.
        Path(home, "ray_bootstrap_config.yaml").write_text("{}\n")
        # Ray would make this token itself, and announce it on the terminal.
        token = Path(home, ".ray", "auth_token")
        token.parent.mkdir(mode=0o700)
        token.touch(mode=0o600)
        token.write_text(secrets.token_hex(32))
        os.environ.update(_SWITCHES, PYTHONUSERBASE=site.getuserbase(), HOME=home, USERPROFILE=home)
        yield


@contextmanager
def _restoring_environment() -> Iterator[None]:
    before = dict(os.environ)
    try:
        yield
    finally:
        for name in os.environ.keys() - before.keys():
            del os.environ[name]
        os.environ.update(before)


@contextmanager
def _restoring_sigterm() -> Iterator[None]:
    """`ray.init` replaces the caller's handler, and `ray.shutdown` does not put it back."""
    before = signal.getsignal(signal.SIGTERM)
    try:
        yield
    finally:
        if before is not None and threading.current_thread() is threading.main_thread():
            signal.signal(signal.SIGTERM, before)


@contextmanager
def _joined(address: str | None) -> Iterator[None]:
    """A connection that the caller made is used and left open."""
    with _restoring_environment(), _restoring_sigterm():
        import ray

        ours = not ray.is_initialized()
        if ours:
            if address in ("", "local"):
                raise UsageError(f"ray_address={address!r} names no cluster. Leave it out to start a local one.")
            try:
                ray.init(address=address, logging_level=logging.WARNING)
            except Exception as error:
                raise UsageError(f"Cannot join the Ray cluster at {address}: {error}") from error
    try:
        yield
    finally:
        if ours:
            ray.shutdown()


def _dispatch(
    plan: Plan, packed: Packed[Plan], workload: Workload, store: Callable[[Encoded], None], home: str | None = None
) -> None:
    from pagym.runs.workers.ray_actors import RayWorker, cluster_cpus

    start_worker = partial(RayWorker, packed, workload.concurrency, home)
    Dispatcher(plan, workload, start_worker, cluster_cpus()).run(store)


def _play_in_child(packed: Packed[Plan], workload: Workload, store: Callable[[Encoded], None]) -> None:
    child = Child(_drive)
    try:
        child.send((packed, workload))
        while (reply := child.receive()) is not None:
            if isinstance(reply, UsageError):
                raise reply
            store(reply)
    except WorkerDied as death:
        raise UsageError(f"The local Ray cluster was lost: {death} Run the same command to resume.") from death
    finally:
        child.close(_SHUTDOWN_SECONDS)


def _drive(orders: IO[bytes], replies: IO[bytes]) -> None:
    """Starts a local cluster in the child, plays the workload on it and shuts it down."""
    packed, workload = pickle.load(orders)
    home = os.path.expanduser("~")
    with loopback_environment():
        import ray

        tidying = threading.Event()
        try:
            _start_cluster(workload.worker_count(os.cpu_count() or 1))
            _interrupt_when_closed(orders, tidying)
            os.environ.update(HOME=home, USERPROFILE=home)
            _dispatch(packed.unpack(), packed, workload, partial(send, replies), home)
            send(replies, None)
        except UsageError as mistake:
            send(replies, mistake)
        finally:
            try:
                tidying.set()
            finally:
                ray.shutdown(wait_for_processes=True)


def _start_cluster(cpus: int, attempts: int = 2) -> None:
    """On a busy machine a node can miss Ray's fixed start-up deadline, so there is a second attempt."""
    import ray

    try:
        ray.init(
            address="local",
            include_dashboard=False,
            _node_ip_address=LOOPBACK,
            num_cpus=cpus,
            object_store_memory=_OBJECT_STORE_BYTES,
            logging_level=logging.WARNING,
        )
    except Exception as error:
        ray.shutdown(wait_for_processes=True)
        if attempts == 1:
            raise UsageError(f"Ray did not start: {error}") from error
        _start_cluster(cpus, attempts - 1)


def _interrupt_when_closed(orders: IO[bytes], tidying: threading.Event) -> None:
    """The parent closes the pipe when it is done, and so does its death."""

    def interrupt(*_: object) -> None:
        if not tidying.is_set():
            raise KeyboardInterrupt

    def watch() -> None:
        orders.read()
        signal.raise_signal(signal.SIGINT)

    signal.signal(signal.SIGINT, interrupt)
    threading.Thread(target=watch, daemon=True).start()
