"""The bar above the board, and the card that hands the screen to the next person."""
