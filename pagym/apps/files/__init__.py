"""The file manager."""

from pagym.apps.files.reading import files_list, files_ocr, files_read, files_search
from pagym.apps.files.writing import files_copy, files_delete, files_make_folder, files_move, files_unzip, files_write

TOOLS = (
    files_list,
    files_search,
    files_read,
    files_ocr,
    files_copy,
    files_move,
    files_write,
    files_unzip,
    files_make_folder,
    files_delete,
)
