"""What an app sees when it opens a document, in either `documents` mode."""

from functools import lru_cache

from pagym.documents.model import Archive, Document, Raw, Text

_CACHED_DOCUMENTS = 512


def opened(document: Document, real: bool) -> Document:
    """The document as a reader gets it: in real mode, written out as bytes and parsed again."""
    if isinstance(document, Raw):
        return document.parsed
    # Keys name an archive's entries by fingerprint, so they keep their identity and are rendered when each is opened.
    if not real or isinstance(document, Text | Archive):
        return document
    return _round_trip(document)


@lru_cache(maxsize=_CACHED_DOCUMENTS)
def _round_trip(document: Document) -> Document:
    from pagym.documents.parse import parse
    from pagym.documents.render import render, suffix_of

    return parse(render(document), suffix_of(document))
