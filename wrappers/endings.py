"""How an episode came out, as the trainers' adapters report it."""

from typing import TypedDict

from pagym.env import PersonalAgentEnv


class Ending(TypedDict):
    """For the trainer alone. None of it may reach the model."""

    reward: float
    score: float
    is_success: bool
    verdict: str
    end_reason: str


def conclude(env: PersonalAgentEnv) -> Ending:
    """Ends the episode if it is open, because a trainer often just stops calling."""
    info = env.finish()[-1]
    return Ending(
        reward=env.grade().episode_return(env.rules.violation_penalty),
        score=info["score"],
        is_success=info["is_success"],
        verdict=info["verdict"],
        end_reason=info["end_reason"],
    )
