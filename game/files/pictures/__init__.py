"""Reads pictures as other programs show them. Pillow and resvg are imported only when a picture needs them."""
