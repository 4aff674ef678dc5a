"""Rematches: asking for one, the crowns that a group has won, and the screen that starts one."""
