"""Starting and ending the settings that the operator has chosen for the next go."""

from kiosk.core import ScreenUpdate
from kiosk.flow.manager import ScreenManager
from kiosk.operator import access
from kiosk.screens.errors.screen import CrashScreen
from kiosk.screens.scores.screen import ScoresScreen
from kiosk.settings import choices


class OneGo:
    """Ties those settings to the first game that is played, and ends them when its guests finish.

    They are in force from when they are chosen, so that the menu can be used. Each change is stored
    with the step's saved game, so a power cut can neither lose them nor pass them on.
    """

    def __init__(self, manager: ScreenManager) -> None:
        self._manager = manager
        self._interrupted = False
        """Whether the last step left an unfinished game behind the service menu."""

    def follow(self, update: ScreenUpdate) -> None:
        """Record any change of span that this step has led to."""
        manager, screen, made = self._manager, self._manager.screen, update.books.choices
        called_off, self._interrupted = self._interrupted, manager.paused and manager.playing
        if manager.in_progress or isinstance(screen, ScoresScreen):
            if choices.made_for("next", made) and manager.playing:
                access.change_span("next", "go", update)
        elif choices.made_for("go", made):
            if called_off or isinstance(screen, CrashScreen):  # The guest has yet to have a go.
                access.change_span("go", "next", update)
            else:
                update.record(*choices.end_temporary(made, ["go"]))
