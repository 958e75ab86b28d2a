"""An ordinary Jabber client, which takes lines and answers them as `sheaf bot` does."""

import asyncio
import json
import os
import sys

import slixmpp


class Friend(slixmpp.ClientXMPP):
    def __init__(self, jid, ca_file):
        super().__init__(jid, os.environ["SHEAF_PASSWORD"])
        self.ca_certs = ca_file
        self.auto_authorize = None
        self.auto_subscribe = False
        self.lines = []
        self.stanzas = []
        self.room = None
        self.presences = asyncio.Queue()
        self.add_event_handler("message", self.hear)
        self.add_filter("in", self.note)

    def hear(self, message):
        self.lines.append({"from": message["mucnick"] or message["from"].bare, "text": message["body"]})

    def note(self, stanza):
        self.stanzas.append(str(stanza))
        if stanza.name == "presence":
            self.presences.put_nowait(stanza)
        return stanza

    async def do_join(self, rest):
        self.room, nick = rest.split(" ", 1)
        self.presences = asyncio.Queue()
        request = self.make_presence(pto=f"{self.room}/{nick}")
        request.append(slixmpp.xmlstream.ET.Element("{http://jabber.org/protocol/muc}x"))
        request.send()
        while (answer := await asyncio.wait_for(self.presences.get(), 20))["from"] != request["to"]:
            pass
        if answer["type"] == "error":
            raise slixmpp.exceptions.XMPPError(answer["error"]["condition"])

    async def do_say(self, text):
        self.send_message(self.room, text, mtype="groupchat")

    async def do_write(self, rest):
        to, text = rest.split(" ", 1)
        self.send_message(to, text.replace("\\n", "\n"), mtype="chat")

    async def do_presence(self, rest):
        kind, to = rest.split(" ", 1)
        self.send_presence(pto=to, ptype=kind)

    async def do_heard(self, _):
        lines, self.lines = self.lines, []
        return {"lines": lines}

    async def do_seen(self, _):
        """All that has ever come, as XML."""
        return {"xml": "\n".join(self.stanzas)}

    async def do_roster(self, _):
        await self.get_roster()
        roster = self.client_roster
        return {jid: {"subscription": roster[jid]["subscription"],
                      "status": "".join(device["status"] for device in roster[jid].resources.values())}
                for jid in roster}

    async def do_raw(self, xml):
        self.send_raw(xml)

    async def query(self, kind, rest):
        to, payload = rest.split(" ", 1)
        iq = self.make_iq(ito=None if to == "-" else to, itype=kind)
        iq.append(slixmpp.xmlstream.ET.fromstring(payload))
        iq["id"] = self.new_id()
        return {"xml": str(await iq.send(timeout=20))}

    async def do_ask(self, rest):
        return await self.query("set", rest)

    async def do_get(self, rest):
        return await self.query("get", rest)


async def main(jid, port, ca_file):
    client = Friend(jid, ca_file)
    client.connect(("127.0.0.1", int(port)))
    await client.wait_until("session_start", 30)
    client.send_presence()
    await client.get_roster()
    while line := await asyncio.to_thread(sys.stdin.readline):
        command, _, rest = line.strip().partition(" ")
        try:
            answer = {"ok": True, **(await getattr(client, "do_" + command)(rest) or {})}
        except slixmpp.exceptions.IqError as error:
            answer = {"ok": False, "error": f"{error.condition} {error.text}"}
        except slixmpp.exceptions.XMPPError as error:
            answer = {"ok": False, "error": error.condition}
        print(json.dumps(answer), flush=True)
    await client.disconnect()


asyncio.run(main(*sys.argv[1:]))
