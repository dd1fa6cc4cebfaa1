"""Installs the three sibling source folders inside `pagym`; pyproject.toml cannot both find and remap packages."""

from setuptools import find_packages, setup

SIBLINGS = ("envs", "wrappers", "baselines")

setup(
    packages=[
        *find_packages(include=["pagym*"]),
        *(f"pagym.{name}" for name in find_packages(include=[f"{folder}*" for folder in SIBLINGS])),
    ],
    package_dir={"pagym": "pagym", **{f"pagym.{folder}": folder for folder in SIBLINGS}},
    package_data={"pagym": ["py.typed"], "pagym.serve.viewer": ["static/*"]},
)
