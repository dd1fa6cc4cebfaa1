"""Getting a plan into another process."""

import os
import pickle
import sys
from typing import NamedTuple

from pagym.errors import UsageError
from pagym.runs.plan import Plan
from pagym.runs.playing import Player

_unpacking = False


class Parcel(NamedTuple):
    import_path: list[str]
    plan: bytes
    concurrency: int

    def unpack(self) -> Player | UsageError:
        """In the worker. The error is returned, so that it crosses back as it is."""
        global _unpacking
        sys.path[:0] = [folder for folder in self.import_path if folder not in sys.path]
        _unpacking = True
        try:
            player = Player(pickle.loads(self.plan), self.concurrency)
            player.start()
        except Exception as error:
            return UsageError(f"A worker cannot load the agent or a family. {type(error).__name__}: {error}")
        finally:
            _unpacking = False
        return player


def pack(plan: Plan, concurrency: int) -> Parcel:
    """Lambdas, closures and whatever a script or a notebook defines travel by value."""
    import cloudpickle

    try:
        pickled = cloudpickle.dumps(plan)
    except Exception as error:
        raise UsageError(
            f"The agent, a family or an env argument cannot be sent to workers: {error}. Name it as module:name, "
            "or create its clients and locks on first use."
        ) from error
    return Parcel([os.path.abspath(folder) for folder in sys.path], pickled, concurrency)


def refuse_during_import() -> None:
    """Without this, a module that starts a rollout when imported would start one in each worker."""
    if _unpacking:
        raise UsageError('Importing its module starts a rollout. Put that call under `if __name__ == "__main__":`.')
