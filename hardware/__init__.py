"""The cabinet's buttons, lamps and prize output. Start reading at `hardware.panel`."""
