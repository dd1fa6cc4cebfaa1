"""A text environment for SkyRL, whose generator hands over the model's raw turns."""

import json
from collections.abc import Mapping
from typing import Any

from pagym.conversation import SYSTEM
from pagym.endpoints import ModelMessage
from pagym.env import PersonalAgentEnv
from pagym.env.environment import arguments_by_family
from pagym.errors import UsageError, require_extra
from pagym.selection import Families, Seeds, checked_seeds, select_families, select_tasks

from .chat import ChatWrapper
from .endings import conclude

require_extra("skyrl", "skyrl_gym")

from skyrl_gym.envs import registration
from skyrl_gym.envs.base_text_env import BaseTextEnv

ENV_ID = "pagym"
ROW_VERSION = 1

# SkyRL gives the chat template no tools, so they go in the system message, in the form that most open models know.
_TOOLS = """{system}

These are the tools:
<tools>
{tools}
</tools>

Write each call as:
<tool_call>
{{"name": "the tool's name", "arguments": {{"argument": "value"}}}}
</tool_call>"""


def register() -> None:
    """Call this in the process that runs SkyRL's generator."""
    if ENV_ID not in registration.registry:
        registration.register(ENV_ID, entry_point=f"{__name__}:PagymEnv")


def rows(families: Families, seeds: Seeds, *, max_chars: int | None = None, **settings: Any) -> list[dict[str, Any]]:
    """Dataset rows. An episode is graded as it stands once its conversation is longer than `max_chars`."""
    names = select_families(families)
    arguments = arguments_by_family(names, settings)
    for family in names:
        PersonalAgentEnv(family, **arguments[family])
    return [
        {
            "prompt": [{"role": "system", "content": SYSTEM}],
            **named._asdict(),
            "env_class": ENV_ID,
            "settings": json.dumps(arguments[named.family]),
            "max_chars": max_chars,
            "format_version": ROW_VERSION,
        }
        for named in select_tasks(names, checked_seeds(seeds))
    ]


class PagymEnv(BaseTextEnv):
    """`extras` is a dataset row, to which the generator adds `max_turns`."""

    def __init__(self, env_config: object = None, extras: Mapping[str, Any] | None = None) -> None:
        super().__init__()
        if not extras or "family" not in extras or "seed" not in extras:
            raise UsageError("Each row needs a family and a seed. Make the dataset with pagym.wrappers.skyrl.rows.")
        if extras.get("format_version", ROW_VERSION) > ROW_VERSION:
            raise UsageError(f"This row has format version {extras['format_version']}. Upgrade pagym.")
        self.env = PersonalAgentEnv(extras["family"], **json.loads(extras.get("settings") or "{}"))
        self.max_turns = extras.get("max_turns") or float("inf")
        self._max_chars = extras.get("max_chars") or float("inf")
        self._seed = extras["seed"]
        self._chat = ChatWrapper(self.env, system=None)
        self._chars = 0

    def init(self, prompt: list[ModelMessage]) -> tuple[list[ModelMessage], dict[str, Any]]:
        request, _ = self._chat.reset(seed=self._seed)
        system = next((message["content"] for message in prompt if message["role"] == "system"), SYSTEM)
        tools = "\n".join(json.dumps(tool, ensure_ascii=False) for tool in self._chat.tools())
        messages = [{"role": "system", "content": _TOOLS.format(system=system, tools=tools)}, *request]
        self.turns, self._chars = 0, _length(messages)
        return messages, {}

    def step(self, action: str) -> dict[str, Any]:
        messages, paid, terminated, truncated, info = self._chat.step(action)
        reward, done = float(paid), terminated or truncated
        self.turns += 1
        self._chars += len(action) + _length(messages)
        # The generator takes no reward after its last step, so that step must pay all that is owed.
        if not done and (self.turns >= self.max_turns or self._chars > self._max_chars):
            _, owed, _, _, info = self._chat.finish("max_steps" if self.turns >= self.max_turns else "context_full")
            reward, done = reward + float(owed), True
        return {"observations": [] if done else messages, "reward": reward, "done": done, "metadata": info}

    def get_metrics(self) -> dict[str, Any]:
        """`cut_off` marks an episode that the generator dropped while it was open, and so was never paid in full."""
        return {**conclude(self.env.fork()), "cut_off": self.env.episode.end_reason is None}


def _length(messages: list[ModelMessage]) -> int:
    return sum(len(message["content"]) for message in messages)
