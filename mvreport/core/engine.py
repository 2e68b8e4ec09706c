"""Map over blocks and merge what comes back, on threads or on a Dask cluster.

Results always come back in the order of the items, so no number depends on how many workers there are.
"""

import logging
import os
from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import Executor, Future, ThreadPoolExecutor
from contextlib import AbstractContextManager, ExitStack, contextmanager
from dataclasses import dataclass
from functools import cache
from itertools import islice
from typing import Any, Self, TypeVar

from threadpoolctl import ThreadpoolController

from mvreport.core.errors import SystemFailure, import_extra
from mvreport.core.message import Message
from mvreport.core.progress import Progress

Item = TypeVar("Item")
Value = TypeVar("Value")
MOST_DEFAULT_WORKERS = 8  # each holds a few blocks in memory
_thread_pools = cache(ThreadpoolController)  # finding them is slow


def merge(left: Any, right: Any) -> Any:
    """Combine the summaries of two runs of rows: mappings key by key, everything else with `+`."""
    if left is None or right is None:
        return right if left is None else left
    if type(left) is dict:
        return left | right | {key: merge(left[key], right[key]) for key in left.keys() & right.keys()}
    return left + right


@dataclass
class Tally:
    """A typed summary of some rows. Adding two merges them field by field, so it has no other attributes."""

    def __add__(self, other: Self) -> Self:
        return type(self)(**{name: merge(value, getattr(other, name)) for name, value in vars(self).items()})


class First(tuple[Any, ...]):
    """The first few of many examples. Adding two keeps it short."""

    SIZE = 20

    def __new__(cls, items: Iterable[Any] = ()) -> "First":
        return super().__new__(cls, islice(items, cls.SIZE))

    def __add__(self, other: tuple[Any, ...]) -> "First":
        return First((*self, *other))


@dataclass
class Engine:
    submit: Callable[..., Any]
    workers: int
    progress: Progress

    def map(self, task: Callable[[Item], Value], items: Sequence[Item], label: Message) -> Iterator[Value]:
        """Only a few tasks run ahead of the consumer, which keeps memory flat."""
        running: deque[Any] = deque()
        with one_blas_thread():
            for done in range(len(items)):
                for item in items[done + len(running) : done + 2 * self.workers]:
                    running.append(self.submit(task, item))
                yield running.popleft().result()
                self.progress.show(label, done + 1, len(items))


def one_blas_thread() -> AbstractContextManager[object]:
    """Workers fill the cores, so BLAS threads would only compete, and their number would move the last digits."""
    return _thread_pools().limit(limits=1)


def default_workers() -> int:
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    return min(cores, MOST_DEFAULT_WORKERS)


class Inline(Executor):
    """Does each task at once, for tables so small that handing it to a thread would cost more."""

    def submit(self, task: Callable[..., Value], /, *args: Any, **options: Any) -> Future[Value]:
        (future := Future[Value]()).set_result(task(*args, **options))
        return future


def inline() -> Engine:
    return Engine(Inline().submit, 1, Progress(False, "en"))


@contextmanager
def start(kind: str, workers: int | None, address: str | None, timeout: float, progress: Progress) -> Iterator[Engine]:
    workers = workers or default_workers()
    if kind == "threads":
        with ThreadPoolExecutor(workers) as pool:
            yield Engine(pool.submit, workers, progress)
        return
    distributed = import_extra("distributed", "dask")
    with ExitStack() as stack:
        cluster = address or stack.enter_context(
            distributed.LocalCluster(
                n_workers=workers,
                threads_per_worker=1,
                host="127.0.0.1",
                dashboard_address=None,
                scheduler_kwargs={"dashboard_address": "127.0.0.1:0"},  # its health pages would ask for port 8787
                silence_logs=logging.CRITICAL,
            )
        )
        try:
            client = stack.enter_context(distributed.Client(cluster, timeout=timeout, set_as_default=False))
            client.wait_for_workers(1, timeout=timeout)
        except (OSError, ValueError):  # neither shown nor chained, since the address may be a secret
            raise SystemFailure(Message("system.no_scheduler", seconds=f"{timeout:g}")) from None
        threads = sum(client.nthreads().values())
        try:
            yield Engine(lambda task, item: client.submit(task, item, pure=False), threads, progress)
        except (distributed.KilledWorker, distributed.client.FutureCancelledError) as error:
            raise SystemFailure(Message("system.cluster_lost", reason=str(error))) from error
