"""Languages, spellings, date formats and time zones."""
