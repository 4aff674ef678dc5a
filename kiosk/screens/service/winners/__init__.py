"""The announcement of the event's winners, which the operator opens for the crowd."""
