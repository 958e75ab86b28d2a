"""An ordinary Jabber client, which takes lines and answers them as `sheaf bot` does."""

import asyncio
import json
import os
import sys

import slixmpp


async def join(client, room, nick):
    # slixmpp waits on through a refusal that does not repeat the request.
    refused = asyncio.ensure_future(client.wait_until("presence_error", 20))
    joined = asyncio.ensure_future(client.plugin["xep_0045"].join_muc_wait(slixmpp.JID(room), nick))
    await asyncio.wait([refused, joined], return_when=asyncio.FIRST_COMPLETED)
    joined.cancel()
    if not refused.cancel():
        raise slixmpp.exceptions.XMPPError(refused.result()["error"]["condition"])


async def main(jid, port, ca_file):
    client = slixmpp.ClientXMPP(jid, os.environ["SHEAF_PASSWORD"])
    client.ca_certs = ca_file
    client.register_plugin("xep_0045")
    lines = []
    room = None

    def hear(message):
        lines.append({"from": message["mucnick"] or message["from"].bare, "text": message["body"]})

    client.add_event_handler("message", hear)
    client.connect(("127.0.0.1", int(port)))
    await client.wait_until("session_start", 30)
    while line := await asyncio.to_thread(sys.stdin.readline):
        command, _, rest = line.strip().partition(" ")
        answer = {"ok": True}
        try:
            if command == "join":
                room, nick = rest.split(" ", 1)
                await join(client, room, nick)
            elif command == "say":
                client.send_message(room, rest, mtype="groupchat")
            elif command == "write":
                to, text = rest.split(" ", 1)
                client.send_message(to, text.replace("\\n", "\n"), mtype="chat")
            elif command == "heard":
                answer["lines"], lines[:] = lines[:], []
            elif command == "raw":
                client.send_raw(rest)
            elif command == "ask":
                to, payload = rest.split(" ", 1)
                iq = client.make_iq_set(slixmpp.xmlstream.ET.fromstring(payload), to)
                answer["xml"] = str(await iq.send(timeout=20))
        except slixmpp.exceptions.IqError as error:
            answer = {"ok": False, "error": f"{error.condition} {error.text}"}
        except slixmpp.exceptions.XMPPError as error:
            answer = {"ok": False, "error": error.condition}
        print(json.dumps(answer), flush=True)


asyncio.run(main(*sys.argv[1:]))
