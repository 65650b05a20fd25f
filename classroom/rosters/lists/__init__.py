"""Reading children's names out of class lists: `files` makes sheets, and `reading` finds names.

`sheet_parts` cuts a sheet at its headers, `columns` picks the names' columns, and `entries` makes
each row a child or says why not. `group_columns` and `group_lines` read a class listed by groups.
"""
