"""Run every benchmark, each in a process of its own so that none warms or fills another's memory."""

import subprocess
import sys
from pathlib import Path


def main() -> None:
    paths = sorted(Path(__file__).parent.glob("[!_]*.py"))
    failed = []
    for name in (path.stem for path in paths if "\ndef main(" in path.read_text(encoding="utf-8")):
        print(f"\n== {name}", flush=True)
        if subprocess.run([sys.executable, "-m", f"benchmarks.{name}"]).returncode:
            failed.append(name)
    sys.exit(f"Failed: {', '.join(failed)}" if failed else 0)


if __name__ == "__main__":
    main()
