"""What is drawn over every screen: the button hints, the on-screen keys and dialogs."""
