"""What the match screen is told and may ask. It knows no store, room, socket or clock."""
