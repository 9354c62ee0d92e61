"""Pictures and PDFs to puzzles."""
