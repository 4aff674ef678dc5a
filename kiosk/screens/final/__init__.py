"""The call to the final, the crowning of its champion, and the news of both in attract."""
