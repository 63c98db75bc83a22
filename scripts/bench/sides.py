"""The processes that are timed, and how they take turns.

A side reads a workload as a line of JSON, and answers with its median seconds a call, or `null`.
"""

import json
import os
import signal
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from subprocess import PIPE, Popen
from typing import Any, Self

JAVA = ["java", "--enable-native-access=ALL-UNNAMED"]
# Set on some machines for old OpenBLAS builds, these would slow NumPy.
HANDICAPS = ("OPENBLAS_CORETYPE", "OPENBLAS_L2_SIZE")


class Side:
    """It is stopped between its turns, so that no thread of it spins or compiles in another's."""

    def __init__(self, command: Sequence[str], settings: Mapping[str, str] | None = None) -> None:
        inherited = {name: value for name, value in os.environ.items() if name not in HANDICAPS}
        environment = {**inherited, "PYTHONWARNINGS": "ignore", **(settings or {})}
        # The system hangs up on a group with a stopped member once its parent is gone.
        self.process = Popen(
            command, env=environment, stdin=PIPE, stdout=PIPE, text=True, process_group=0
        )
        self.process.send_signal(signal.SIGSTOP)
        self.warm_ups = 6 if command[0] == JAVA[0] else 0

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.process.send_signal(signal.SIGCONT)
        self.process.communicate()

    def timer(self, workload: Any) -> Callable[[], float | None]:
        """Gives a JVM turns that do not count, if the calls are so short that its code matters."""
        turn = partial(self.time, workload)
        for _ in range(self.warm_ups):
            if (turn() or 1) > 2e-3:
                break
        return turn

    def time(self, workload: Any) -> float | None:
        assert self.process.stdout
        self.process.send_signal(signal.SIGCONT)
        print(json.dumps(workload), file=self.process.stdin, flush=True)
        answer = self.process.stdout.readline()
        if not answer:
            raise ChildProcessError(f"{self.process.args!r} failed on {workload}")
        self.process.send_signal(signal.SIGSTOP)
        seconds: float | None = json.loads(answer)
        return seconds


def race(
    timers: Mapping[str, Callable[[], float | None]], rivals: Sequence[str], rounds: int
) -> dict[str, float]:
    """Each side's quickest turn, since other work on the machine only ever adds time.

    Turns are short and follow one another, so that every side meets the same conditions. Only the
    fastest of the `rivals` counts, so one that is four times as slow drops out.
    """
    times = {name: seconds for name, timer in timers.items() if (seconds := timer()) is not None}
    for _ in range(rounds - 1):
        fastest = min((times[name] for name in rivals if name in times), default=0)
        for name, best in times.items():
            if name not in rivals or best < 4 * fastest:
                times[name] = min(best, timers[name]() or best)
    return times
