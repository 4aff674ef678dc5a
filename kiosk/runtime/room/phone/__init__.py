"""The kiosk's side of the operator's page: it carries out requests, and describes the stall."""
