"""The viewer shows a user's file by its content."""

import pytest
from PIL import Image
from users_files import compound_file, pdf, saved

from pagym.documents import Raw

pytest.importorskip("fastapi")

PAGE = Image.new("L", (20, 20))


@pytest.mark.parametrize(
    ("data", "suffix", "described"),
    [
        (saved(PAGE, "TIFF", save_all=True, append_images=[PAGE]), ".pdf", {"pages": 2}),
        (pdf(lambda canvas: canvas.drawString(9, 9, "Rent")), ".jpg", {"pages": 1}),
        (b"Rent", ".pdf", {"text": "Rent"}),
        (
            compound_file("EncryptedPackage"),
            ".docx",
            {"text": "It is protected by a password, so it cannot be opened."},
        ),
    ],
    ids=["tiff", "pdf", "text", "locked"],
)
def test_a_file_is_shown_as_what_it_holds(data, suffix, described):
    from pagym.serve.viewer.documents import DocumentCache, document_routes

    cache = DocumentCache()
    describe = document_routes(cache).routes[0].endpoint
    assert describe(cache.present(Raw.of(data, suffix))["document"]) == described
