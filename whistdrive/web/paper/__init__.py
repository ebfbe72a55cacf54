"""What the organiser prints, and the spreadsheets."""
