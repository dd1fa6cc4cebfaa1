"""The options of `--agent model`."""

from typing import Annotated, Any

from typer import Option

from pagym.errors import UsageError


def _model(flag: str, help: str, metavar: str | None = None) -> Any:
    return Option(flag, help=help, metavar=metavar, rich_help_panel="With --agent model", show_default=False)


Model = Annotated[str | None, _model("--model", "The model's name at the endpoint.", "NAME")]
BaseUrl = Annotated[
    str | None, _model("--base-url", "Default: the provider's. Put a key in PAGYM_AGENT_API_KEY.", "URL")
]
Api = Annotated[str | None, _model("--api", "The wire format. Default: openai.", "openai|anthropic")]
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
