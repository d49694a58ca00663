"""What every screen stands in: addresses, drawing, covers, dialogs, drafts and feedback."""
