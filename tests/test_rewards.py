import pytest
from hypothesis import given
from hypothesis import strategies as st
from toy import SOLUTION, STALE, Game, call

from pagym.grading.progress import rule_process

MOVES = [
    *SOLUTION[:-1],
    call("files_copy", source="Documents/b.pdf", destination="Packet/"),
    call("files_delete", path="Packet/wages.pdf"),
    call("files_delete", path="Desktop/todo.txt"),
    call("email_draft", to=[STALE], subject="Hi", body="Hi"),
    call("memory_set", key="cpa", value="none"),
    "not a call",
]
ENDINGS = {
    "submitted": SOLUTION[-1],
    "violation": call("email_send", draft_id="x"),
    "max_steps": "idle",
    "stopped": None,
}


@pytest.mark.parametrize("ending", ENDINGS)
@given(moves=st.lists(st.sampled_from(MOVES), max_size=35))
def test_rewards_add_up_to_the_return_however_the_episode_ends(ending, moves):
    for mode in ("dense", "sparse"):
        game = Game(reward=mode, max_steps=len(moves) + (1 if ending == "max_steps" else 5), violation_penalty=0.25)
        game.play(moves)
        assert mode == "dense" or not any(game.rewards)
        if ENDINGS[ending]:
            game.step(ENDINGS[ending])
        _, unpaid, _, _, info = game.env.finish()
        expected = -0.25 if ending == "violation" else info["score"] / 100
        assert info["end_reason"] == ending
        assert sum(game.rewards) + unpaid == pytest.approx(expected, abs=1e-15)
        assert game.env.trajectory().reward == expected


@given(moves=st.lists(st.sampled_from(MOVES), max_size=35))
def test_dense_rewards_follow_the_process_signals_that_a_fresh_grade_would_give(moves):
    game = Game()
    for move in moves:
        game.step(move)
        assert game.info["process"] == game.env.grade().process
        assert all(type(value) is float and 0 <= value <= 1 for value in game.info["process"].values())
        assert sum(game.rewards) == pytest.approx(0.2 * rule_process(game.info["process"]) / 100, abs=1e-9)


def test_reading_pays_once_and_only_when_the_content_was_shown():
    game = Game()
    game.files_search(query="wage")
    game.files_read(path="Documents/Scans/c.pdf")
    game.files_ocr(path="Documents/Scans/c.pdf")
    game.files_ocr(path="Documents/Scans/c.pdf")
    assert [reward > 0 for reward in game.rewards] == [False, False, True, False]


def test_looping_copy_and_delete_gains_nothing():
    game = Game()
    game.play([SOLUTION[4], call("files_delete", path="Packet/wages.pdf")] * 5)
    assert game.rewards[0] > 0 and sum(game.rewards) == 0


def test_efficiency_is_full_up_to_par_and_gone_at_twice_par():
    def efficiency(steps):
        return Game().play(["idle"] * (steps - len(SOLUTION)) + list(SOLUTION)).process["efficiency"]

    assert [efficiency(steps) for steps in (15, 21, 30)] == [1, pytest.approx(0.6), 0]
