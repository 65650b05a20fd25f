"""Where a date is written otherwise than Django would write it. Its Korean needs no change."""
