"""`pagym rollout`, with the options of `--agent model`."""

from pathlib import Path
from typing import Annotated, Any

import typer
from typer import Option

from pagym.cli import options
from pagym.cli.output import complain
from pagym.errors import UsageError


def _model(flag: str, help: str, metavar: str | None = None) -> Any:
    return Option(flag, help=help, metavar=metavar, rich_help_panel="With --agent model", show_default=False)


Model = Annotated[str | None, _model("--model", "The model's name at the endpoint.", "NAME")]
BaseUrl = Annotated[
    str | None, _model("--base-url", "Default: the provider's. Put a key in PAGYM_AGENT_API_KEY.", "URL")
]
Api = Annotated[str | None, _model("--api", "The wire format. Default: openai.", "openai|anthropic|responses")]
Temperature = Annotated[float | None, _model("--temperature", "Default: the server's.")]
MaxTokens = Annotated[int | None, _model("--max-tokens", "The limit for one turn.")]
ExtraBody = Annotated[str | None, _model("--extra-body", "More fields for each request.", "JSON")]
Retries = Annotated[int | None, _model("--retries", "For each request, after a rate limit or an outage. Default: 8.")]
Timeout = Annotated[float | None, _model("--timeout", "Seconds to wait for one turn. Default: 600.")]


def chosen_agent(agent: str, **flags: Any) -> Any:
    """A ModelAgent for the name `model`, and otherwise the name itself."""
    given = {name: value for name, value in flags.items() if value is not None}
    if agent != "model":
        if given:
            # Otherwise the reference solver's scores would pass for the model's.
            raise UsageError(f"--{next(iter(given)).replace('_', '-')} needs --agent model.")
        return agent
    if "model" not in given:
        raise UsageError("--agent model needs --model NAME.")
    from pagym.endpoints import parse_extra_body
    from pagym.extensions import resolve

    given["extra_body"] = parse_extra_body(given.get("extra_body"), "--extra-body")
    factory = resolve("pagym.baselines.model:ModelAgent")(**given)
    factory.endpoint.check()
    return factory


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
        Path | None,
        typer.Option(help="The run's folder; the same command resumes or extends it. Default: a new one in runs/."),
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
    model: Model = None,
    base_url: BaseUrl = None,
    api: Api = None,
    temperature: Temperature = None,
    max_tokens: MaxTokens = None,
    extra_body: ExtraBody = None,
    retries: Retries = None,
    timeout: Timeout = None,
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
    player = chosen_agent(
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
