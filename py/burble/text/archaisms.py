"""Older spellings as today's, since the treebank that taught the parser has none of them."""

import re

_MODERN = dict(
    pair.split("=")
    for pair in """
    thou=you thee=you ye=you thy=your thine=your thyself=yourself hath=has doth=does hast=have
    dost=do didst=did hadst=had wast=were wert=were shalt=shall wilt=will canst=can couldst=could
    wouldst=would shouldst=should mayst=may 'tis=it's 'twas=it's 'twere=it's 'twill=it'll
    ere=before o'er=over e'er=ever ne'er=never oft=often unto=to betwixt=between whilst=while
    hither=here thither=there whither=where wherefore=why whence=where thence=there nay=no ay=yes
    aye=yes o=oh alas=oh prithee=please methinks=perhaps 'em=them th'=the i'=in o'=of fain=gladly
    naught=nothing aught=anything anon=soon afore=before yon=that yonder=that durst=would t'=to
    """.split()  # noqa: SIM905
)
_ELIDED = re.compile(r"(?<=[a-z]{3})(?<!she)(?<!you)(?<!who)(?<!they)(?<!that)(?<!there)'d\Z")


def modern(word: str) -> str:
    """`word` has no capitals."""
    return _MODERN.get(word) or (_ELIDED.sub("ed", word) if word.endswith("'d") else word)
