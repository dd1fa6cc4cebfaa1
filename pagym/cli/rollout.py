"""`pagym rollout`."""

from pathlib import Path
from typing import Annotated, Any

import typer

from pagym.cli import model_options, options
from pagym.cli.output import complain

_SCALE = "Scale"


@options.with_env_flags(but=["seed"])
def rollout_command(
    families: options.FamilyArguments,
    seeds: options.SeedsOption = None,
    split: options.Split = None,
    agent: Annotated[
        str, typer.Option(help="reference, model, noop, random, a cheat's name, or module:factory.")
    ] = "reference",
    out: Annotated[
        Path | None, typer.Option(help="The run's folder; the same command resumes it. Default: a new one in runs/.")
    ] = None,
    trials: Annotated[int, typer.Option(help="Plays of each task.")] = 1,
    workers: Annotated[
        int | None, typer.Option(help="Processes. Default: 1, or on Ray one for each CPU.", rich_help_panel=_SCALE)
    ] = None,
    concurrency: Annotated[
        int, typer.Option(help="Episodes in flight in each process, for agents that wait.", rich_help_panel=_SCALE)
    ] = 1,
    ray: Annotated[bool, typer.Option("--ray", help="Play on a local Ray cluster.", rich_help_panel=_SCALE)] = False,
    ray_address: Annotated[str | None, typer.Option(help="Join this Ray cluster.", rich_help_panel=_SCALE)] = None,
    judge: options.Judging = False,
    judge_samples: options.JudgeSamples = None,
    model: model_options.Model = None,
    base_url: model_options.BaseUrl = None,
    api: model_options.Api = None,
    temperature: model_options.Temperature = None,
    max_tokens: model_options.MaxTokens = None,
    extra_body: model_options.ExtraBody = None,
    retries: model_options.Retries = None,
    timeout: model_options.Timeout = None,
    as_json: options.Json = False,
    **env: Any,
) -> None:
    """Play episodes and store their trajectories. Exits with 1 if any episode is invalid."""
    from pagym.cli.grade import mention_queue
    from pagym.cli.scores import print_scores, progress_bar
    from pagym.runs.rollouts import rollout

    chosen = options.chosen_seeds(seeds, split)
    folder = out or _new_folder()
    if chosen_judge := options.chosen_judge(judge, judge_samples, folder):
        env["judge"] = chosen_judge
    player = model_options.chosen_agent(
        agent,
        model=model,
        base_url=base_url,
        api=api,
        temperature=temperature,
        max_tokens=max_tokens,
        extra_body=extra_body,
        retries=retries,
        timeout=timeout,
    )
    if workers is None and not ray and ray_address is None:
        workers = 1
    resume = "Run the same command" + ("" if out else f" with --out {folder}")
    try:
        with progress_bar(folder) as progress:
            run = rollout(
                families,
                seeds=chosen,
                agent=player,
                out=folder,
                trials=trials,
                workers=workers,
                concurrency=concurrency,
                ray=ray,
                ray_address=ray_address,
                progress=progress,
                **env,
            )
    except KeyboardInterrupt:
        complain(f"Stopped. {resume} to resume.")
        raise typer.Exit(130) from None
    invalid = print_scores(run, as_json)
    mention_queue(run)
    if invalid:
        complain(f"Invalid episodes: {invalid}. {resume} to retry them.")
        raise typer.Exit(1)


def _new_folder() -> Path:
    from datetime import datetime
    from secrets import token_hex

    return Path("runs", f"{datetime.now():%Y%m%d-%H%M%S}-{token_hex(2)}")
