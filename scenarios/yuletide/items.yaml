include:
  - items/weapons.yaml
  - items/one_use.yaml
  - items/charms.yaml
  - items/travel.yaml

book:
  items:
    title: Items
    chapter: The base game
    picture: yuletide/items/unmarked_parcel.svg
    text: |
      An item stays face up with its finder. One that says "one use" is then buried, and so may be found again.
      An item with an action gives you a button on your turn. One that changes a roll or stops damage asks you when the moment comes.
    rulings:
      - You cannot roll again or name a result with an item that you gained this turn. The Gingerbread Man works at once.
      - A named result is the whole result. Nothing is added to it, and it cannot be rolled again.
      - Nobody is asked to roll again after passing a test. With several such items, the Top comes first, then the Sixpence, then the Mistletoe.
      - The Mistletoe cannot be paid for with Sanity that is critical.
      - The Cracker needs an enemy to aim at. It spares its thrower and stunned monsters, and nobody fights back.
