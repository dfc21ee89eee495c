language: 1
extends: pass_the_card
name: Drawn table
players: 2
map: baize.tmx
