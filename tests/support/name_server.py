"""DNS for Jabber servers on loopback. Each argument is DOMAIN:PORT, for that domain and those under it."""

import json
import socket
import struct
import sys
import threading

A, SRV = 1, 33
ports = dict(argument.split(":") for argument in sys.argv[1:])


def answer(query):
    labels, end = [], 12
    while query[end]:
        labels.append(query[end + 1:end + 1 + query[end]].decode().lower())
        end += query[end] + 1
    kind = int.from_bytes(query[end + 1:end + 3], "big")
    port = ports.get(".".join(labels[-2:]))
    data = b""
    if kind == SRV and port and labels[0] == "_xmpp-server":
        data = struct.pack(">3H", 0, 0, int(port)) + b"\4here\7example\0"
    elif kind == A and labels == ["here", "example"]:
        data = socket.inet_aton("127.0.0.1")
    record = struct.pack(">3HIH", 0xC00C, kind, 1, 60, len(data)) + data if data else b""
    return query[:2] + struct.pack(">5H", 0x8580, 1, bool(data), 0, 0) + query[12:end + 5] + record


def serve():
    while True:
        query, sender = listener.recvfrom(4096)
        listener.sendto(answer(query), sender)


listener = socket.socket(type=socket.SOCK_DGRAM)
listener.bind(("127.0.0.1", 0))
threading.Thread(target=serve, daemon=True).start()
for _ in sys.stdin:
    print(json.dumps({"ok": True, "port": listener.getsockname()[1]}), flush=True)
