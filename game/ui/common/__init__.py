"""What several screens show: sheets, waiting cards, problems, the rule book and a match's story."""
