"""A document is structured content with a layout. Its text and its bytes are made on demand."""

from pagym.documents.model import Archive as Archive
from pagym.documents.model import Block as Block
from pagym.documents.model import Broken as Broken
from pagym.documents.model import Cell as Cell
from pagym.documents.model import Document as Document
from pagym.documents.model import Entry as Entry
from pagym.documents.model import Fields as Fields
from pagym.documents.model import Formula as Formula
from pagym.documents.model import Heading as Heading
from pagym.documents.model import Page as Page
from pagym.documents.model import Paragraph as Paragraph
from pagym.documents.model import Raw as Raw
from pagym.documents.model import Sheet as Sheet
from pagym.documents.model import Stamp as Stamp
from pagym.documents.model import Table as Table
from pagym.documents.model import Text as Text
from pagym.documents.model import Workbook as Workbook
