"""Getting work into another process."""

import importlib
import io
import os
import pickle
import sys
from contextlib import suppress
from typing import Any, Generic, NamedTuple, TypeVar, cast, get_type_hints

from pagym.chore_registry import CHORES
from pagym.codec import Tagged
from pagym.errors import UsageError
from pagym.extensions import OUTSIDE
from pagym.phrasebook.book import Statement
from pagym.runs.plan import Plan
from pagym.tools.catalog import OUTSIDE_APPS

T = TypeVar("T")

_DERIVED = ("slots", "forms", "_by_split")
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
            apps, kinds, chores, value = pickle.loads(self.pickled)
            CHORES.update(chores)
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
    """Lambdas, closures and whatever a script or a notebook defines travel by value, apps and chores too."""
    import cloudpickle

    class Pickler(cloudpickle.Pickler):  # type: ignore[misc]
        def reducer_override(self, part: Any) -> Any:
            if isinstance(part, type) and issubclass(part, Statement) and part.__module__ == "__main__":
                return type, (part.__name__, part.__bases__, _declaration(part))
            return super().reducer_override(part)

    chores = {name: entry for name, entry in CHORES.items() if not entry.is_built_in}
    kinds = [kind for base in Tagged.__subclasses__() for kind in base.kinds.values() if kind.__module__ == "__main__"]
    try:
        Pickler(pickled := io.BytesIO()).dump((list(OUTSIDE_APPS.values()), kinds, chores, value))
    except Exception as error:
        raise UsageError(
            f"The agent, an app, a family or an env argument cannot be sent to workers: {error}. Name it as "
            "module:name, or create its clients and locks on first use."
        ) from error
    return Packed(import_path(), sorted(set(OUTSIDE.values()) - {"__main__"}), pickled.getvalue())


def _declaration(kind: type[Statement]) -> dict[str, Any]:
    """A statement's class body. It is checked as the class is made, which cloudpickle would do with an empty one."""
    hints = get_type_hints(kind, include_extras=True)
    body = {name: value for name, value in vars(kind).items() if not name.startswith("__") and name not in _DERIVED}
    return body | {"__module__": "__main__", "__annotations__": {name: hints[name] for name in kind.slots}}


def import_path() -> list[str]:
    # An editable install puts a placeholder on the path, which must stay as it is.
    return [os.path.abspath(entry) if os.path.exists(entry or ".") else entry for entry in sys.path]


def refuse_during_import() -> None:
    """Without this, a module that starts a rollout when imported would start one in each worker."""
    if _unpacking:
        raise UsageError('Importing its module starts a rollout. Put that call under `if __name__ == "__main__":`.')
