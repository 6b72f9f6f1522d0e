"""Runs other `taledeck` commands beside the studio, each in a process that can be ended."""

import asyncio
import sys
from asyncio.subprocess import DEVNULL, PIPE, Process
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress


@asynccontextmanager
async def taledeck(*arguments: str) -> AsyncIterator[Process]:
    command = [sys.executable, "-P", "-m", "taledeck", *arguments]
    process = await asyncio.create_subprocess_exec(*command, stdin=DEVNULL, stdout=PIPE, stderr=PIPE)
    try:
        yield process
    finally:
        with suppress(ProcessLookupError):
            process.terminate()
        await process.wait()
