"""Plays a rollout on a local cluster of three Ray nodes, and kills one of them part-way.

A script, because Ray's switches must be set before it is imported. It leaves its results in the current folder.
"""

import signal
import threading
import time
from pathlib import Path

import unruly

import pagym
from pagym.runs.workers.ray_cluster import LOOPBACK, loopback_environment


def main(folder):
    import ray
    from ray.cluster_utils import Cluster

    cluster = Cluster()
    try:
        cluster.add_node(num_cpus=0, node_ip_address=LOOPBACK, include_dashboard=False)
        doomed, _ = (cluster.add_node(num_cpus=1, node_ip_address=LOOPBACK) for _ in range(2))
        doomed_id = doomed.node_id

        def hook(seed):
            if ray.get_runtime_context().get_node_id() == doomed_id:
                (folder / f"{seed}.interrupted").touch()
                time.sleep(600)
            unruly.wait_for((folder / "killed").exists)

        def kill_node():
            unruly.wait_for(lambda: any(folder.glob("*.interrupted")))
            cluster.remove_node(doomed, allow_graceful=False)
            (folder / "killed").touch()

        threading.Thread(target=kill_node, daemon=True).start()
        signal.signal(signal.SIGTERM, signal.default_int_handler)
        agent, address = unruly.hooked(hook), cluster.address
        pagym.rollout([unruly.FAMILY], seeds=range(40), agent=agent, out="run", workers=2, ray_address=address)
        assert not ray.is_initialized(), "the rollout left its connection open"
        assert signal.getsignal(signal.SIGTERM) is signal.default_int_handler, "Ray kept the caller's SIGTERM"

        ray.init(address=address)
        pagym.rollout([unruly.FAMILY], seeds=range(2), agent="reference", out="joined", ray=True)
        assert ray.cluster_resources()["CPU"] >= 1, "the rollout harmed the caller's cluster"
    finally:
        ray.shutdown()
        cluster.shutdown()


if __name__ == "__main__":
    with loopback_environment():
        main(Path.cwd())
