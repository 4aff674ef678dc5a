"""Initials and names that a school would not want on its screen. The lists are model-labelled."""

import re
import unicodedata

_RUDE = {
    "en": "ANL ASS AZZ BCH CNT COC COK COX CUM DCK DIC DIK DIX FAG FAP FCK FFS FKU FUC FUK FUQ FUX "
    "GAY JAP JEW JIZ KKK KOK KUM KYS NAZ NGA NGR NIG NZI PEE PIS POO PUS SEX SHT SLT SOB STD TIT "
    "TWT VAG WOG WOP WTF XXX",
    "es": "ANO CTM HDP JDR MRD PTA PTO PUT",
    "fr": "CON CUL FDP NTM PUT TEB ZOB",
    "de": "FIK FKK HSN NSU SAU SSS",
}
_ALL = frozenset(" ".join(_RUDE.values()).split())

_ANYWHERE = re.compile(
    "FUCK|BITCH|ASSHOLE|ARSEHOLE|BULLSHIT|SHITHEAD|DICKHEAD|NIGGER|FAGGOT|WANKER|HITLER|VAGINA"
    "|MIERDA|GILIPOLLAS|MARICON|PUTAIN|SALOPE|CONNARD|ENCULE|SCHEISS|ARSCHLOCH|FOTZE|WICHSER"
)
"""What is rude even inside a word."""
_WHOLE_WORD = re.compile(
    "(ANAL|ANUS|ARSE|ASS|BASTARD|BOLLOCK|BOOB|COCK|CUM|CUNT|FAG|KKK|NAZI|NIGGA|PENIS|PISS|PORN"
    "|PUSSY|RAPE|RETARD|SEX|SHIT|SLUT|TIT|TWAT|WANK|WHORE|CABRON|JODER|POLLA|PUTA|PUTO|MERDE"
    "|PUTE|ARSCH|FICK|HURE|NUTTE)S?"
)
"""What is rude only by itself, as it is also part of names such as Hancock and Nazir."""


def is_rude(initials: str) -> bool:
    """Return whether initials are rude in any supported language, since a crowd speaks several."""
    return initials in _ALL


def is_rude_name(name: str) -> bool:
    """Return whether a spelt name is rude, whatever its accents, or the spaces in its words."""
    letters = unicodedata.normalize("NFKD", name.upper()).encode("ascii", "ignore").decode()
    words = re.findall("[A-Z]+", letters)
    joined = "".join(words)
    whole = any(map(_WHOLE_WORD.fullmatch, (*words, joined)))
    return whole or is_rude(joined) or bool(_ANYWHERE.search(joined))
