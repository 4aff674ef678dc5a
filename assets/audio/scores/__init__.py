"""A score for each piece of music, written as assets/audio/notation.py describes."""

from assets.audio.scores import attract, celebration, craps, over_under, party, split_or_steal

SCORES = {
    "attract": attract.SCORE,
    "celebration": celebration.SCORE,
    "over-under": over_under.SCORE,
    "craps": craps.SCORE,
    "split-or-steal": split_or_steal.SCORE,
    "party-1": party.FIRST_ACT,
    "party-2": party.SECOND_ACT,
    "party-finale": party.FINALE,
}
