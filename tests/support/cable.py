"""Carries TCP from a port of its own to the one given, until it is told `cut`, and again after `mend`.

A cut says nothing to either side, and what was on its way is lost. After `snap` both sides are told.
A second argument is the loopback address that it connects from.
"""

import asyncio
import json
import sys


async def main(target, source="127.0.0.1"):
    live = set()
    is_cut = False

    async def carry(reader, writer):
        try:
            while data := await reader.read(65536):
                if writer in live:
                    writer.write(data)
        except OSError:
            pass
        if writer in live:
            writer.close()

    async def accept(reader, writer):
        if is_cut:
            return await carry(reader, writer)
        far_reader, far_writer = await asyncio.open_connection(
            "127.0.0.1", int(target), local_addr=(source, 0))
        live.update((writer, far_writer))
        await asyncio.gather(carry(reader, far_writer), carry(far_reader, writer))

    server = await asyncio.start_server(accept, "127.0.0.1", 0)
    while line := (await asyncio.to_thread(sys.stdin.readline)).strip():
        if line == "snap":
            for writer in live:
                writer.transport.abort()
        is_cut = line in ("cut", "snap")
        if is_cut:
            live.clear()
        print(json.dumps({"ok": True, "port": server.sockets[0].getsockname()[1]}), flush=True)


asyncio.run(main(*sys.argv[1:]))
