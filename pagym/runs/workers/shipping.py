"""Getting work into another process."""

import importlib
import os
import pickle
import sys
from contextlib import suppress
from typing import Generic, NamedTuple, TypeVar, cast

from pagym.codec import Tagged
from pagym.errors import UsageError
from pagym.extensions import OUTSIDE
from pagym.runs.plan import Plan
from pagym.tools.catalog import OUTSIDE_APPS

T = TypeVar("T")

_unpacking = False


class Packed(NamedTuple, Generic[T]):
    import_path: list[str]
    modules: list[str]
    """The outside modules that the caller has imported. They come from its process, and never from a stored file."""
    pickled: bytes

    def unpack(self) -> T:
        global _unpacking
        sys.path += [folder for folder in self.import_path if folder not in sys.path]
        _unpacking = True
        try:
            for module in self.modules:
                with suppress(ModuleNotFoundError):  # if the work needs it, the error will name what it defines
                    importlib.import_module(module)
            apps, kinds, value = pickle.loads(self.pickled)
            for app in apps:
                app.install()
            for kind in kinds:
                kind.register_outside()
            if isinstance(value, Plan):
                value.load()
        except Exception as error:
            cause = error if isinstance(error, UsageError) else f"{type(error).__name__}: {error}"
            raise UsageError(f"A worker cannot load the agent, an app or a family. {cause}") from error
        finally:
            _unpacking = False
        return cast(T, value)


def pack(value: T) -> Packed[T]:
    """Lambdas, closures and whatever a script or a notebook defines travel by value, apps and conditions too."""
    import cloudpickle

    kinds = [kind for base in Tagged.__subclasses__() for kind in base.kinds.values() if kind.__module__ == "__main__"]
    try:
        pickled = cloudpickle.dumps((list(OUTSIDE_APPS.values()), kinds, value))
    except Exception as error:
        raise UsageError(
            f"The agent, an app, a family or an env argument cannot be sent to workers: {error}. Name it as "
            "module:name, or create its clients and locks on first use."
        ) from error
    return Packed(import_path(), sorted(set(OUTSIDE.values()) - {"__main__"}), pickled)


def import_path() -> list[str]:
    # An editable install puts a placeholder on the path, which must stay as it is.
    return [os.path.abspath(entry) if os.path.exists(entry or ".") else entry for entry in sys.path]


def refuse_during_import() -> None:
    """Without this, a module that starts a rollout when imported would start one in each worker."""
    if _unpacking:
        raise UsageError('Importing its module starts a rollout. Put that call under `if __name__ == "__main__":`.')
