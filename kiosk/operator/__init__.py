"""The operator's actions as typed functions, and the code for the USB stick and the pictures."""
