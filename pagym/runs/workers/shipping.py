"""Getting a plan into another process."""

import os
import pickle
import sys
from typing import NamedTuple

from pagym.errors import UsageError
from pagym.runs.plan import Plan

_unpacking = False


class Parcel(NamedTuple):
    import_path: list[str]
    plan: bytes

    def unpack(self) -> Plan:
        global _unpacking
        sys.path += [folder for folder in self.import_path if folder not in sys.path]
        _unpacking = True
        try:
            plan: Plan = pickle.loads(self.plan)
            plan.load()
        except Exception as error:
            cause = error if isinstance(error, UsageError) else f"{type(error).__name__}: {error}"
            raise UsageError(f"A worker cannot load the agent or a family. {cause}") from error
        finally:
            _unpacking = False
        return plan


def pack(plan: Plan) -> Parcel:
    """Lambdas, closures and whatever a script or a notebook defines travel by value."""
    import cloudpickle

    try:
        return Parcel(import_path(), cloudpickle.dumps(plan))
    except Exception as error:
        raise UsageError(
            f"The agent, a family or an env argument cannot be sent to workers: {error}. Name it as module:name, "
            "or create its clients and locks on first use."
        ) from error


def import_path() -> list[str]:
    # An editable install puts a placeholder on the path, which must stay as it is.
    return [os.path.abspath(entry) if os.path.exists(entry or ".") else entry for entry in sys.path]


def refuse_during_import() -> None:
    """Without this, a module that starts a rollout when imported would start one in each worker."""
    if _unpacking:
        raise UsageError('Importing its module starts a rollout. Put that call under `if __name__ == "__main__":`.')
