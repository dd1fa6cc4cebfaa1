import inspect
import json
import runpy
import sys

import pytest

trl = pytest.importorskip("trl")

import datasets
import job_plays
import torch
from plays import (
    BUNDLE,
    BUNDLE_CALLS,
    EXAMPLES,
    FAMILIES,
    FAMILY,
    KINDS,
    SECRETS,
    SEED,
    SETTINGS,
    calls_of,
    play,
    replay,
    results_of,
    tool_names,
)
from tiny_model import ON_CPU, tiny_model, tiny_tokenizer
from toy_runs import stored
from transformers.utils import get_json_schema

from pagym import UsageError
from pagym.env import PersonalAgentEnv
from pagym.runs.exports import export
from pagym.wrappers.trl import prepare, read_turns


def written(calls):
    return "\n".join(f"<tool_call>\n{json.dumps(call)}\n</tool_call>" for call in calls)


class Scripted(trl.GRPOTrainer):
    """Rollout n makes all the calls of play n in its first turn. Parsing, tools, rewards and loss are TRL's own."""

    plays = ()

    def _generate_single_turn(self, prompt_ids, *_, **__):
        turns = [written(calls_of(played)) for played in self.plays] or ["Done."] * len(prompt_ids)
        self.plays = ()
        return [self.processing_class.encode(f"{turn}<|im_end|>") for turn in turns], None, None

    def _calculate_rewards(self, inputs, prompts, completions, *rest):
        self.prompts, self.completions = prompts, completions
        self.rewards = super()._calculate_rewards(inputs, prompts, completions, *rest)
        return self.rewards


def test_grpo_gets_our_returns_and_takes_a_step(tmp_path):
    tokenizer, plays = tiny_tokenizer(), [play(kind) for kind in KINDS]
    model = tiny_model(tokenizer)
    before = model.lm_head.weight.detach().clone()
    sizes = {"num_generations": 3, "per_device_train_batch_size": 3, "max_completion_length": 16_000}
    dataset, factories = prepare(FAMILY, SEED, **SETTINGS)
    trainer = Scripted(
        model,
        args=trl.GRPOConfig(str(tmp_path), max_steps=1, learning_rate=0.01, **sizes, **ON_CPU),
        processing_class=tokenizer,
        train_dataset=dataset,
        environment_factory=factories,
    )
    trainer.plays = plays
    trainer.train()

    returns = [played.reward for played in plays]
    assert torch.equal(trainer.rewards.flatten(), torch.tensor(returns))
    assert [environment.get_reward() for environment in trainer.environments] == returns
    assert sorted(tool.__name__ for tool in trainer.tools) == tool_names(plays[0])
    for played, prompt, completion in zip(plays, trainer.prompts, trainer.completions, strict=True):
        assert prompt[1] == {"role": "user", "content": played.request}
        assert [message["content"] for message in completion if message["role"] == "tool"] == results_of(played)
        assert not any(secret in json.dumps([prompt, completion]) for secret in SECRETS)
    assert model.lm_head.weight.isfinite().all() and not torch.equal(model.lm_head.weight, before)


class Written(Scripted):
    """Each entry of `script` is one turn of every rollout, and the last one repeats."""

    script, turns = (), 0

    def _generate_single_turn(self, prompt_ids, *_, **__):
        texts = self.script[min(self.turns, len(self.script) - 1)][: len(prompt_ids)]
        self.turns += 1
        return [self.processing_class.encode(text) for text in texts], None, None


def trained_on(script, family, folder):
    tokenizer, size = read_turns(tiny_tokenizer()), len(script[0])
    sizes = {"num_generations": size, "per_device_train_batch_size": size, "max_completion_length": 4000}
    dataset, factories = prepare(family, 0, difficulty="easy")
    parts = {"processing_class": tokenizer, "train_dataset": dataset, "environment_factory": factories}
    trainer = Written(tiny_model(tokenizer), args=trl.GRPOConfig(str(folder), max_steps=1, **sizes, **ON_CPU), **parts)
    trainer.script = script
    trainer.train()
    return trainer


def test_with_read_turns_trl_runs_the_calls_that_the_runner_would(tmp_path):
    look = written([{"name": "files_list", "arguments": {}}])
    first = [
        "[TOOL_CALLS]files_list[ARGS]{}<|im_end|>",
        f"{look}\nand then",
        f"[THINK]{look}[/THINK]<|im_end|>",
        written([{"name": "files_lst", "arguments": {}}]) + "<tool_call>no call</tool_call><|im_end|>",
    ]
    trainer = trained_on([first, ["<|im_end|>"] * 4], FAMILY, tmp_path)
    errors = [[step.error for step in environment.env.episode.steps] for environment in trainer.environments]
    assert errors == [[""], [], [], ["unknown_tool", "invalid_action"]]


@pytest.mark.parametrize(("first", "turns"), [("submit_answer()", 3), ("All done.", 5)])
def test_a_model_that_keeps_talking_to_the_user_is_stopped(tmp_path, first, turns):
    script = [[f"{text}<|im_end|>"] * 2 for text in (first, "All done.")]
    assert trained_on(script, "permission", tmp_path).turns == turns


def test_a_call_in_reasoning_that_the_template_opened_does_not_run():
    tokenizer, tools = read_turns(tiny_tokenizer()), [{"function": {"name": "files_list"}}]
    ids = tokenizer.encode("files_list()<|im_end|>")
    assert "tool_calls" in tokenizer.parse_response(ids, prefix=tokenizer.encode("assistant\n"), tools=tools)
    assert "tool_calls" not in tokenizer.parse_response(ids, prefix=tokenizer.encode("<think>\n"), tools=tools)


def test_the_example_script_trains_on_several_families(tmp_path, monkeypatch):
    tokenizer = tiny_tokenizer()
    tokenizer.save_pretrained(tmp_path / "model")
    tiny_model(tokenizer).save_pretrained(tmp_path / "model")
    flags = "--use_cpu --bf16 false --max_steps 1 --max_completion_length 4 --num_generations 2"
    flags += " --seeds 0:2 --families permission tax_packet"
    paths = ["--model_name_or_path", str(tmp_path / "model"), "--output_dir", str(tmp_path / "out")]
    monkeypatch.setattr(sys, "argv", ["train_grpo.py", *paths, *flags.split(), "--gradient_accumulation_steps", "4"])
    runpy.run_path(str(EXAMPLES / "train_grpo.py"), run_name="__main__")
    assert (tmp_path / "out" / "model.safetensors").exists()


def environments(families, seeds, **settings):
    dataset, factories = prepare(families, seeds, **settings)
    for row in dataset:
        environment = factories[row["environment"]]()
        environment.reset(**row)
        yield environment


def methods_of(environment):
    members = {name for name, _ in inspect.getmembers(type(environment), inspect.isfunction) if name[0] != "_"}
    return members - {"reset", "get_reward"}


def test_each_seed_gets_its_own_tools():
    shown = [methods_of(environment) for environment in environments("permission", range(6), difficulty="easy")]
    envs = [PersonalAgentEnv("permission", seed=seed, difficulty="easy") for seed in range(6)]
    assert shown == [{tool["name"] for tool in env.tools()} for env in envs]
    assert any(tools != shown[0] for tools in shown)


@pytest.mark.parametrize("family", FAMILIES)
def test_every_familys_tools_convert(family):
    [environment] = environments(family, 0, difficulty="easy", tools="full")
    assert methods_of(environment) == {tool["name"] for tool in environment.env.tools()}
    for tool in environment.env.tools():
        theirs, ours = get_json_schema(getattr(environment, tool["name"]))["function"], tool["parameters"]
        assert (theirs["name"], theirs["description"]) == (tool["name"], tool["description"])
        assert set(theirs["parameters"].get("required", ())) == set(ours.get("required", ()))
        assert theirs["parameters"]["properties"].keys() == ours["properties"].keys()
        for name, schema in ours["properties"].items():
            shown = theirs["parameters"]["properties"][name]
            assert shown["description"].startswith(" ".join(schema["description"].split()))
            assert shown.get("enum") == schema.get("enum")
            assert shown["type"] == schema["type"] or isinstance(schema["type"], list)
            assert all(field in shown["description"] for field in schema.get("items", {}).get("properties", ()))


def test_a_reused_environment_plays_a_bundle_afresh():
    [environment] = environments(BUNDLE, "0:100")
    for calls in (BUNDLE_CALLS, []):
        environment.reset(seed=0)
        for call in calls:
            getattr(environment, call["name"])(**call["arguments"])
        assert environment.get_reward() == replay(calls, BUNDLE).reward
        assert (environment.get_reward() > 0) == bool(calls)
        assert "episode_over" in environment.files_list()


def test_a_crash_that_trl_would_swallow_stops_the_run(monkeypatch):
    [environment] = environments(BUNDLE, 0)
    monkeypatch.setattr(environment.env, "step", lambda action: 1 / 0)
    for method in (environment.files_list, environment.get_reward):
        with pytest.raises(ZeroDivisionError):
            method()


def test_a_row_without_a_seed_is_refused():
    with pytest.raises(UsageError, match="seed column"):
        next(environments(BUNDLE, 0)).reset(prompt=[])


def exported(format, folder):
    run = stored(folder / "run", [["good", "poor"], ["good", "unsafe"]])
    export([run], format, folder / "data.jsonl")
    return run[0], datasets.Dataset.from_json(str(folder / "data.jsonl"), cache_dir=str(folder / "cache"))


# Qwen3's template takes arguments as text or as an object. Qwen2.5's, like Llama's, would quote text a second time.
@pytest.mark.parametrize("template", ["qwen3", "qwen2_5"])
def test_sft_trains_on_the_export_as_it_is(template, tmp_path):
    good, data = exported("sft", tmp_path)
    tokenizer = tiny_tokenizer(template)
    config = trl.SFTConfig(str(tmp_path), max_steps=1, max_length=None, per_device_train_batch_size=1, **ON_CPU)
    trainer = trl.SFTTrainer(tiny_model(tokenizer), config, train_dataset=data, processing_class=tokenizer)
    text = tokenizer.decode(trainer.train_dataset[0]["input_ids"])
    assert all(json.dumps(tool["parameters"], ensure_ascii=False) in text for tool in good.tools)
    assert all(written([step.action]) in text and step.observation in text for step in good.steps)
    # A step on the whole of so long a text would take minutes.
    config.max_length = 256
    trainer = trl.SFTTrainer(tiny_model(tokenizer), config, train_dataset=data, processing_class=tokenizer)
    assert trainer.train().training_loss > 0


@pytest.mark.parametrize("template", ["qwen3", "qwen2_5"])
def test_dpo_prepares_the_preference_export(template, tmp_path):
    good, data = exported("preference", tmp_path)
    tokenizer = tiny_tokenizer(template)
    config = trl.DPOConfig(str(tmp_path), max_length=None, **ON_CPU)
    models = tiny_model(tokenizer), tiny_model(tokenizer)
    pair = trl.DPOTrainer(*models, args=config, train_dataset=data, processing_class=tokenizer).train_dataset[0]
    prompt, chosen, rejected = (tokenizer.decode(pair[f"{part}_ids"]) for part in ("prompt", "chosen", "rejected"))
    assert good.request in prompt and all(tool["name"] in prompt for tool in good.tools)
    assert all(written([step.action]) in chosen for step in good.steps)
    assert "Half done." in rejected and "Half done." not in chosen


def test_jobs_are_played_beside_a_family_that_has_none():
    played = job_plays.with_a_wait()
    dataset, factories = prepare([FAMILY, "catch_up"], played.seed, difficulty="easy", **job_plays.NARROWED)
    other, environment = (factories[row["environment"]]() for row in dataset)
    assert other.reset(**dataset[0]) != environment.reset(**dataset[1]) == played.request
    results = [getattr(environment, call["name"])(**call["arguments"]) for call in calls_of(played)]
    assert results == results_of(played) and environment.get_reward() == played.reward
