"""Records that a language's sentences match today's English, so that `check` can tell when that changes."""

import argparse
import json
from pathlib import Path

from game.session.translation import Translation
from game.session.translation_status import STAMPS, english_sentences, stamps, written_keys


def stamp(folder: Path, keys: list[str]) -> None:
    """Stamp the sentences that have no stamp yet, and those whose keys start with one of `keys`."""
    translation = Translation(folder)
    old, known = stamps(translation), english_sentences()
    new = {
        key: old[key] if key in old and not key.startswith(tuple(keys)) else known[key].stamp
        for key in sorted(written_keys(translation))
    }
    (folder / STAMPS).write_text(json.dumps(new, indent=0) + "\n", "utf-8", newline="\n")


def main() -> None:
    """Stamp the folder that the arguments name."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("keys", nargs="*", help="the outdated sentences that have been brought up to date")
    args = parser.parse_args()
    stamp(args.folder, args.keys)


if __name__ == "__main__":
    main()
