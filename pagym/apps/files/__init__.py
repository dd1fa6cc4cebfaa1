"""The file manager."""

from pagym.apps.files.inspecting import files_compare, files_find_duplicates, files_info, files_recent
from pagym.apps.files.organising import files_append, files_share, files_tag, files_unshare, files_zip
from pagym.apps.files.reading import files_list, files_ocr, files_read, files_search
from pagym.apps.files.trash import files_empty_trash, files_list_trash, files_restore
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
    files_info,
    files_recent,
    files_find_duplicates,
    files_compare,
    files_tag,
    files_append,
    files_zip,
    files_share,
    files_unshare,
    files_list_trash,
    files_restore,
    files_empty_trash,
)
