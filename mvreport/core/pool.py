"""Further processes for work that Python's threads cannot share, such as the reports of many small groups."""

import importlib
import multiprocessing
import signal
from collections import deque
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from multiprocessing.connection import Connection
from multiprocessing.process import BaseProcess
from typing import TypeVar

from threadpoolctl import threadpool_limits

from mvreport.core.process import tune_for_a_batch

Item = TypeVar("Item")
Value = TypeVar("Value")
MOST_WORKERS = 3  # each holds its own copy of the libraries
_WAIT = 0.02  # seconds between looks at a worker that is still starting


class ProcessPool:
    """This process works too, and never waits for a worker to start. Without workers, it does everything.

    A new process imports the program's main module again, so only the command has workers, and not the Python API.
    """

    def __init__(self) -> None:
        self._workers: dict[Connection, BaseProcess] = {}
        self._ready: set[Connection] = set()

    def start(self, size: int, modules: Sequence[str]) -> None:
        """The workers import these while this process goes on."""
        context = multiprocessing.get_context("spawn")
        with suppress(OSError):  # where no process can be started, this one does the work
            while len(self._workers) < min(size, MOST_WORKERS):
                ours, theirs = context.Pipe()
                with theirs:
                    (process := context.Process(target=_serve, args=(theirs, modules), daemon=True)).start()
                self._workers[ours] = process

    def map(self, task: Callable[[Item], Value], items: Sequence[Item]) -> list[Value]:
        """A task must give the same result when it is done again: whatever a worker fails at is done here, which also
        raises its error here."""
        waiting, done = deque(enumerate(items)), dict[int, Value]()

        def feed(worker: Connection) -> None:
            with suppress(IndexError, EOFError, OSError):  # nothing is left, or the worker is gone
                while waiting and worker not in self._ready:
                    if worker.poll(_WAIT) and worker.recv():
                        self._ready.add(worker)
                while True:
                    index, item = waiting.pop()
                    worker.send((task, item))
                    for value in worker.recv():  # none where it failed
                        done[index] = value

        with threadpool_limits(1), ThreadPoolExecutor(len(self._workers) or 1) as threads:
            fed = threads.map(feed, self._workers)
            try:
                while next_own := _first(waiting):
                    done[next_own[0]] = task(next_own[1])
            finally:
                waiting.clear()
            list(fed)
        return [done[index] if index in done else task(item) for index, item in enumerate(items)]

    def close(self) -> None:
        for worker, process in self._workers.items():
            process.kill()
            process.join()
            worker.close()


def _first(waiting: deque[Item]) -> Item | None:
    with suppress(IndexError):
        return waiting.popleft()
    return None


def _serve(parent: Connection, modules: Sequence[str]) -> None:
    """A worker's loop. It ends with its parent, whose end of the pipe then closes."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    tune_for_a_batch()
    for module in modules:
        importlib.import_module(module)
    threadpool_limits(1)  # the processes fill the cores
    with suppress(EOFError, OSError):
        parent.send(True)
        while True:
            task, item = parent.recv()
            values = []
            with suppress(Exception):
                values.append(task(item))
            parent.send(values)
