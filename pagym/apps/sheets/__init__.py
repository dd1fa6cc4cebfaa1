"""The spreadsheet program."""

from pagym.apps.sheets.reading import sheets_export_csv, sheets_list, sheets_read, sheets_total
from pagym.apps.sheets.writing import sheets_add_sheet, sheets_create, sheets_delete_sheet, sheets_write

TOOLS = (
    sheets_list,
    sheets_read,
    sheets_total,
    sheets_create,
    sheets_add_sheet,
    sheets_delete_sheet,
    sheets_write,
    sheets_export_csv,
)
