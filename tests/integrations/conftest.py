"""Keeps every framework's telemetry and uploads off. Each reads these when it is imported."""

import os

os.environ |= {
    "DO_NOT_TRACK": "1",
    "FASTMCP_CHECK_FOR_UPDATES": "off",
    "GRADIO_ANALYTICS_ENABLED": "False",
    "HARBOR_TELEMETRY": "off",
    "HF_HUB_DISABLE_TELEMETRY": "1",
    "HF_HUB_DISABLE_UPDATE_CHECK": "1",
    "HF_UPDATE_DOWNLOAD_COUNTS": "0",
    "LITELLM_LOCAL_MODEL_COST_MAP": "True",
    "PRIME_RUNS_MODE": "disabled",
    "TRL_EXPERIMENTAL_SILENCE": "1",
    "WANDB_MODE": "disabled",
}
