"""Reading children's names out of class lists: `files` makes sheets, and `reading` finds names."""
