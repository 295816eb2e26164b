"""The app as a player has it: unpacked in an awkward, read-only folder, and started with no Python to be found."""

import os
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from build_tools.bundle.archives import unpack
from build_tools.bundle.layout import Unfit, program

PATIENCE = 60
NOBODY = 65534
KEPT = ("SYSTEMROOT", "WINDIR", "USERPROFILE", "LOCALAPPDATA")  # Windows programs cannot do without these.


class Installation:
    def __init__(self, archive: Path, folder: Path) -> None:
        self.app = unpack(archive, folder / "Moje gry żółć Игры 游戏")
        self.home = folder / "Дом 家"
        self.home.mkdir()
        self.env = {name: os.environ[name] for name in KEPT if name in os.environ}
        self.env |= dict.fromkeys(("PATH", "HOME", "ANACHRONY_HOME", "TEMP", "TMPDIR"), str(self.home))
        self._user: dict[str, Any] = {}
        if sys.platform != "win32":
            subprocess.run(["chmod", "-R", "a+rX,a-w", self.app.parent], check=True)
            if os.geteuid() == 0:  # Nothing is read-only to root.
                folder.chmod(0o755)
                os.chown(self.home, NOBODY, NOBODY)
                self._user = {"user": NOBODY, "group": NOBODY, "extra_groups": []}
            if subprocess.run(["touch", self.app / "probe"], capture_output=True, **self._user).returncode == 0:
                raise Unfit(f"{self.app} could not be made read-only.")

    def write(self, name: str, text: str) -> str:
        """Put a file in the user's folder, and return its name."""
        (self.home / name).write_text(text, encoding="utf-8")
        (self.home / name).chmod(0o644)
        return name

    def listing(self) -> dict[Path, int]:
        """When each of the app's files was last changed."""
        return {file: file.lstat().st_mtime_ns for file in self.app.rglob("*") if not file.is_dir()}

    @contextmanager
    def started(self, *args: str, output: int | None = None) -> Iterator["subprocess.Popen[bytes]"]:
        """Run the app for the length of the block."""
        streams: dict[str, Any] = {"stdin": subprocess.DEVNULL, "stdout": output, "stderr": output}
        command = [str(program(self.app)), *args]
        with subprocess.Popen(command, cwd=self.home, env=self.env, **streams, **self._user) as process:
            try:
                yield process
            finally:
                process.kill()

    def run(self, *args: str, status: int = 0) -> str:
        """Returns standard output, or standard error where a failure is expected."""
        with self.started(*args, output=subprocess.PIPE) as process:
            out, errors = (text.decode(errors="replace") for text in process.communicate(timeout=PATIENCE))
        if process.returncode != status:
            raise Unfit(f"{' '.join(args)} ended with status {process.returncode}, not {status}:\n{out}{errors}")
        return errors if status else out
