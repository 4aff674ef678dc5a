"""Initials that a school would not want on its screen. The list is model-labelled."""

_RUDE = {
    "en": "ANL ASS AZZ BCH CNT COC COK COX CUM DCK DIC DIK DIX FAG FAP FCK FFS FKU FUC FUK FUQ FUX "
    "GAY JAP JEW JIZ KKK KOK KUM KYS NAZ NGA NGR NIG NZI PEE PIS POO PUS SEX SHT SLT SOB STD TIT "
    "TWT VAG WOG WOP WTF XXX",
    "es": "ANO CTM HDP JDR MRD PTA PTO PUT",
    "fr": "CON CUL FDP NTM PUT TEB ZOB",
    "de": "FIK FKK HSN NSU SAU SSS",
}
_ALL = frozenset(" ".join(_RUDE.values()).split())


def is_rude(initials: str) -> bool:
    """Return whether initials are rude in any supported language, since a crowd speaks several."""
    return initials in _ALL
