"""Checks a log of stanzas against the schema, and that it has each payload that the schema defines."""

import sys

from lxml import etree

schema_file, log_file = sys.argv[1:]
definition = etree.parse(schema_file)
schema = etree.XMLSchema(definition)
unseen = {each.get("name") for each in definition.getroot().findall("{*}element")}
# A sound connection never has to ask for one.
unseen.discard("ask-snapshot")
with open(log_file, encoding="utf-8") as log:
    stanzas = etree.fromstring(f"<log>{log.read()}</log>")
for payload in stanzas.iterfind("*/{urn:sheaf:1}*"):
    unseen.discard(etree.QName(payload).localname)
    if not schema.validate(payload):
        sys.exit(f"{schema.error_log.last_error.message}\n{etree.tostring(payload)[:2000]}")
if unseen:
    sys.exit(f"never sent: {sorted(unseen)}")
