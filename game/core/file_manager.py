"""Shows a folder in the desktop's file manager."""

import os
import subprocess
import sys
from pathlib import Path

from game.core.errors import BadInput

WAIT_SECONDS = 0.5  # An opener that fails does so at once. One that works may stay until its window is closed.


def open_folder(folder: Path) -> None:
    """Make the folder if need be, and open it. Raises BadInput, which names the folder, if that cannot be done."""
    try:
        folder.mkdir(parents=True, exist_ok=True)
        if sys.platform == "win32":
            os.startfile(folder)
        else:
            _run(["open" if sys.platform == "darwin" else "xdg-open", str(folder.absolute())])
    except subprocess.TimeoutExpired:
        pass
    except (OSError, subprocess.CalledProcessError) as error:
        raise BadInput("bad.no_file_manager", folder=folder, reason=error) from None


def _run(command: list[str]) -> None:
    env = dict(os.environ)
    if getattr(sys, "frozen", False):  # The app's own libraries would break other programs.
        env["LD_LIBRARY_PATH"] = env.get("LD_LIBRARY_PATH_ORIG", "")
    quiet = subprocess.DEVNULL
    opener = subprocess.Popen(command, env=env, stdin=quiet, stdout=quiet, stderr=quiet, start_new_session=True)
    if status := opener.wait(WAIT_SECONDS):
        raise subprocess.CalledProcessError(status, command[0])
