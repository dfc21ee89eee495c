"""The sections of a scenario and the keys of each, declared once. The checker, the schema and the reference follow."""
