"""What Tiled wrote: its files, checked and read into one plain map."""
