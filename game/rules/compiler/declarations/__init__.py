"""What a scenario declares: its types, kinds, fields and things."""
