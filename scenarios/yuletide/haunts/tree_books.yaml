# What each side is told in The Vengeful Little Tree, and when the other side learns it.

secret_rules:
  rummaging_rule:
    seen_by: heroes_book_readers
    page: tree_heroes
    picture: yuletide/monsters/vine.svg
    title: Rummage Around
    text: >-
      Once a turn, a hero in a room with a vine may roll Speed. On {tree_target} or more they draw an item or an omen.
      Otherwise they take {rummage_damage} physical damage.
  trimming_rule:
    seen_by: heroes_book_readers
    page: tree_heroes
    picture: yuletide/tokens/decoration.svg
    title: Create a Decoration
    text: >-
      Once a turn, a hero may name a card of theirs, not a weapon or the Dog, and roll Knowledge. On {tree_target} or more
      they bury it and take a decoration, which can be traded like an item.
  decorating_rule:
    seen_by: heroes_book_readers
    page: tree_heroes
    picture: yuletide/monsters/treant.svg
    title: Decorate the Tree
    text: >-
      Once a turn, a hero with a decoration may roll Speed in the traitor's room. On {tree_target} or more they hang it on
      the traitor. Otherwise they take a die of physical damage. The heroes win when {decorations_needed} are hung.
  dancing_rule:
    seen_by: traitors_book_readers
    page: tree_traitor
    picture: yuletide/monsters/vine.svg
    title: Dance Around the Tree
    text: Once a turn, the traitor may grow a vine where they stand. They win when vines join {vine_rooms_needed} rooms.
  grave_vine_rule:
    seen_by: traitors_book_readers
    page: tree_traitor
    picture: yuletide/monsters/vine.svg
    title: Rich soil
    text: A vine grows wherever a hero dies.
  regrowth_rule:
    seen_by: traitors_book_readers
    page: tree_traitor
    picture: yuletide/monsters/treant.svg
    title: New growth
    text: When killed, the traitor gives up a vine and returns healed in its room. With no vine left, the heroes win.
  roots_rule:
    seen_by: traitors_book_readers
    page: tree_traitor
    picture: yuletide/monsters/vine.svg
    title: Deep roots
    text: A vine never moves.
  pruning_rule:
    seen_by: traitors_book_readers
    page: tree_traitor
    picture: yuletide/monsters/vine.svg
    title: Tender stems
    text: Any damage destroys a vine.
  kissing_rule:
    seen_by: traitors_book_readers
    page: tree_traitor
    picture: yuletide/monsters/vine.svg
    title: Deadly Kiss
    text: A vine may attack a hero in its room with Speed. A win does no damage, but grows a vine there or in an adjacent room.
  embers_rule:
    seen_by: traitors_book_readers
    page: tree_traitor
    picture: yuletide/monsters/log.svg
    title: Brittle embers
    text: Any damage destroys a log.
  wildfire_rule:
    seen_by: traitors_book_readers
    page: tree_traitor
    picture: yuletide/monsters/log.svg
    title: Flying sparks
    text: When a log attacks and none of its dice is blank, a new log appears in its room, to act from the next turn.

modifiers:
  - change: deed_prompt
    to: >-
      ("Dance, here or after a walk, to grow a vine." if knows(dancing_rule) and not tree_deed_done else "") if who.evil else
      "The Tree is here. Try to decorate it." if knows(decorating_rule) and pieces(who, decoration)
      and who.place == traitor.place and not tree_deed_done else
      "Try to create a decoration from a card." if knows(trimming_rule) and trimmings_of(who) and "create" not in deeds
      and decorations_made < decoration_supply else
      "A vine is here. Rummage under it for a card." if knows(rummaging_rule) and pieces(who.place, mistletoe_vine)
      and "rummage" not in deeds else
      "Carry your decoration to the Tree." if knows(decorating_rule) and pieces(who, decoration) and who.moves
      and not tree_deed_done else ""

looks:
  - {each: explorer, if: it == traitor, picture: yuletide/monsters/treant.svg, caption: Traitor · Treant}
  - {each: burning_log, light: "#ff9a4a"}
  - each: seat
    if: it.explorer != traitor
    text: "{if knows(decorating_rule)}Make decorations, and hang {decorations_needed} on the traitor.{else}The goal is in the heroes' book.{end}"
    progress: "{if knows(decorating_rule)}{decorations_hung} of {decorations_needed} decorations hung.{end}"
  - each: seat
    if: it.explorer == traitor
    text: >-
      {if knows(dancing_rule)}Join {vine_rooms_needed} rooms with vines{if knows(traitors_book_readers)}, or kill every
      hero{end}.{else}The goal is in the traitor's book.{end}
    progress: "{if knows(dancing_rule)}{count(vine_thicket)} of {vine_rooms_needed} rooms joined.{end}"

panels:
  tree:
    name: The Vengeful Little Tree
    text: Each side's progress is shown here, once you know its goal.
    badges:
      - if: knows(decorating_rule)
        picture: yuletide/monsters/treant.svg
        value: "Heroes: {decorations_hung} of {decorations_needed} decorations hung"
        text: Decorations on the Tree.
      - if: knows(dancing_rule)
        picture: yuletide/monsters/vine.svg
        value: "Traitor: {count(vine_thicket)} of {vine_rooms_needed} rooms joined"
        text: Rooms in the largest connected group of vines.
      - picture: yuletide/tokens/decoration.svg
        value: "{decoration_supply - decorations_made} in the supply"
        text: Decorations that are still set aside.

book:
  tree_story:
    title: The story so far
    chapter: The Vengeful Little Tree
    picture: yuletide/haunts/tree.svg
    text: |
      The explorer after the Stranger has become a Treant, and is the traitor. It is cold, it is cross, and it has family here.
      - The heroes set aside {decoration_supply} decorations.
      - The traitor heals, and places {tree_plants} mistletoe vines and {tree_plants} burning Yule logs among the Conservatory, Ground Floor Staircase, Hallway, Tower, Gallery, Observatory and Graveyard. They go one to a room, or as the traitor likes if there are too few rooms.
      - The seat after the traitor's plays first. The monsters follow the traitor.
      Each side's goal and rules are in its own book, which also says what Balanced changes.
    rulings:
      - Only rooms already laid are used, since the set-up fetches none from the stack.
      - The Treant has no rules of its own, so it keeps its traits, cards, movement and attack.
  tree_heroes:
    title: The heroes' book
    chapter: The Vengeful Little Tree
    seen_by: heroes_book_readers
    picture: yuletide/tokens/decoration.svg
    text: |
      No tree can stay angry once it looks its best. You win when {decorations_needed} decorations hang on the traitor. You can do all three of these in one turn.
    rulings:
      - With Balanced, each of the three rolls needs {tree_roll + tree_balancing_roll} in place of {tree_roll}.
  tree_traitor:
    title: The traitor's book
    chapter: The Vengeful Little Tree
    seen_by: traitors_book_readers
    picture: yuletide/monsters/treant.svg
    text: |
      They saw your cousins off at the ankle, and stand them in a bucket. You win when vines join {vine_rooms_needed} rooms, or when every hero is dead. So walk to a bare room beside your vines before you dance.
      - A vine has Might {value_of(mistletoe_vine_1, might)}, Speed {mistletoe_vine_1.speed}, Knowledge {mistletoe_vine_1.knowledge} and Sanity {mistletoe_vine_1.sanity}.
      - A log has Might {burning_log_1.might}, Speed {burning_log_1.speed}, Knowledge {burning_log_1.knowledge} and Sanity {burning_log_1.sanity}.
    rulings:
      - Balanced makes the heroes' task harder{if vine_balancing_might}, and gives a vine Might {mistletoe_vine_1.might + vine_balancing_might} in place of {mistletoe_vine_1.might}{end}.
  tree_rulings:
    title: Where the books are silent
    chapter: The Vengeful Little Tree
    picture: yuletide/omens/book.svg
    text: A ruling is listed here once you know the rule that it settles.
    rulings:
      - Vines are enemies, so they slow heroes. Several can share a room.
      - "{if knows(rummaging_rule)}The decks lie face down, so the choice in a rummage is which deck's top card to take. The vine stays.{end}"
      - "{if knows(trimming_rule)}The Dagger and the Ring are weapons. A card just found will do, but one spent on the roll is gone.{end}"
      - "{if knows(decorating_rule)}Only heroes take decorations, since one that the traitor held would count as hung. Those that are hung stay.{end}"
      - "{if knows(decorating_rule)}Decorating has no defence roll, so it is not an attack. Failing costs no decoration.{end}"
      - "{if knows(dancing_rule)}The book asks both for joined rooms and for a chain. We take the first, so the group may branch, and wins however it comes about. Doors, stairs, passages and drops join it, but not the monsters' stairs.{end}"
      - "{if knows(regrowth_rule)}The book names no room, so the traitor returns at any vine, with their cards. That death grows no vine.{end}"
      - "{if knows(roots_rule)}Since a vine never moves, it cannot be pushed.{end}"
      - "{if knows(kissing_rule)}The kiss is the only attack printed for a vine, so it has no other. Like any attacker, it is hurt if it loses.{end}"
      - "{if knows(wildfire_rule)}Only the log's own dice count, so it spreads even if it loses. The box holds {count(every(burning_log))} logs.{end}"

tips:
  tree_vines:
    during: explorer_turn
    text: Vines and logs slow heroes like any enemy.{if knows(pruning_rule)} Any damage destroys a vine.{end}
    page: tree_story
