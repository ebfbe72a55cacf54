"""Player lists in, spreadsheets out."""
