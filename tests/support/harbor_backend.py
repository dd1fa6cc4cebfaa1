"""A Harbor environment without Docker: container paths map to a scratch folder, and the sidecar is a child process.

It isolates nothing, and it does not build the Dockerfiles or read the Compose file.
"""

import asyncio
import os
import re
import shutil
import socket
import subprocess
import sys
import tempfile
from pathlib import Path

from harbor.environments.base import BaseEnvironment, ExecResult
from harbor.environments.capabilities import EnvironmentCapabilities


class LocalEnvironment(BaseEnvironment):
    @staticmethod
    def type():
        return "local"

    @property
    def capabilities(self):
        return EnvironmentCapabilities()

    def _validate_definition(self):
        assert (self.environment_dir / "laptop/sidecar.json").exists()

    def _local(self, text):
        return re.sub(r"(?<![\w./])/(logs|tests|solution|app)\b", rf"{self.root}/\1", str(text))

    async def start(self, force_build):
        self.root = tempfile.mkdtemp()
        for folder in ("logs/agent", "logs/verifier", "logs/artifacts", "app"):
            os.makedirs(f"{self.root}/{folder}")
        with socket.create_server(("127.0.0.1", 0)) as probe:
            self.port = probe.getsockname()[1]
        command = [sys.executable, "-m", "pagym.wrappers.harbor.sidecar", "127.0.0.1", str(self.port)]
        self.sidecar = subprocess.Popen(command, cwd=self.environment_dir / "laptop")
        while self.sidecar.poll() is None:
            with socket.socket() as knock:
                if knock.connect_ex(("127.0.0.1", self.port)) == 0:
                    return
            await asyncio.sleep(0.2)
        raise RuntimeError("the sidecar exited")

    async def stop(self, delete):
        self.sidecar.terminate()
        self.sidecar.wait()
        shutil.rmtree(self.root)

    async def exec(self, command, cwd=None, env=None, timeout_sec=None, user=None):
        variables = os.environ | (env or {}) | {"PAGYM_LAPTOP_URL": f"http://127.0.0.1:{self.port}"}
        done = subprocess.run(
            ["bash", "-c", self._local(command)], cwd=f"{self.root}/app", env=variables, capture_output=True, text=True
        )
        return ExecResult(stdout=done.stdout, stderr=done.stderr, return_code=done.returncode)

    async def upload_file(self, source_path, target_path):
        shutil.copy(source_path, self._local(target_path))

    async def upload_dir(self, source_dir, target_dir):
        shutil.copytree(source_dir, self._local(target_dir), dirs_exist_ok=True)

    async def download_file(self, source_path, target_path):
        shutil.copy(self._local(source_path), target_path)

    async def download_dir(self, source_dir, target_dir):
        shutil.copytree(Path(self._local(source_dir)), target_dir, dirs_exist_ok=True)
