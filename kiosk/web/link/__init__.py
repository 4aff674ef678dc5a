"""The link to other cabinets, through an MQTT broker. docs/reference/link.md describes it."""
