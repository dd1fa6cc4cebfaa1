import pytest

from pagym.baselines.kits.plays import always, mixed
from pagym.baselines.script import Script, call


class Solver(Script):
    def play(self):
        names = yield from self.look()
        names.append("mine")
        yield call("submit_answer", selected=names, message=self.remark())

    def look(self):
        return (yield call("files_list"))["results"]

    def remark(self):
        return "sure"


def first_call(solver):
    return solver("", []).act([])


def test_a_fixed_answer_replaces_the_calls_and_is_fresh_in_each_episode():
    cheat = always(Solver, look=[], remark="unsure")
    assert first_call(cheat) == first_call(cheat) == call("submit_answer", selected=["mine"], message="unsure")
    assert first_call(Solver) == call("files_list")


def test_a_misspelt_judgement_is_refused():
    with pytest.raises(AttributeError):
        always(Solver, looks=[])


def test_a_mixed_in_change_can_call_the_solvers_own_method():
    class Doubts(Script):
        def remark(self):
            return f"not {super().remark()}"

    assert first_call(mixed(Doubts, always(Solver, look=[])))["arguments"]["message"] == "not sure"
