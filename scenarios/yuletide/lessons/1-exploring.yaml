name: Exploring the house
text: Walk, open doors and gather cards, while the haunt draws near. Start here.
players: 3
options: {stranger_seat: 3, date: 101}
seed: 3
rules: {include: [shared/stacking.yaml]}

steps:
  - say: Snow has shut you in an empty mansion. Each player is an explorer. One seat is always the Stranger, a guest who explores like the rest, and is often the traitor. You may pick any explorer in a game. For now, pick Nell.
    wait: {explorer: nell}
    wrong: Any of them would do in a game. This lesson is Nell's story.
  - play: [{explorer: hazel}, {explorer: antisanta}]
  - change:
      - stack: {next_up: [conservatory, larder, lumber_room, drawing_room, ballroom, trophy_room, library]}
      - stack: {next_up: [sugar_mouse, blunderbuss, falling_icicles, dog, idol, book]}
  - expect: first_explorer == nell and all(e.place == entrance_hall for e in party)
  - say: You all start in the Entrance Hall, and the next birthday goes first. You explore as friends, until a haunt begins and may turn one of you traitor. Only then does each side get a goal, and a way to win.
    point: nell
  - say: You have four traits. Might and Speed are physical, and Knowledge and Sanity are mental. Each is a track, whose marker shows its value now. Your Speed is {value_of(nell, speed)}.
    point: {panel: hand}

  # Round 1: walking and discovering.
  - expect: nell.moves == 5
  - say: You do not roll to move. Each turn you have as much movement as your Speed, and each step to the next room costs 1. Walk to the Hallway.
    wait: {walk: hallway}
  - expect: nell.moves == 4
  - say: A door with an arrow has nothing beyond it yet. Go through this one, and you draw the next room from the stack that suits this floor.
    wait: {explore: "[hallway, 'north']"}
  - say: You may turn the new room, as long as one of its doors meets yours. Lay it either way round.
    wait: site
  - expect: sugar_mouse.place == nell and current == seat_2
  - say: A room's symbol gives its discoverer a card. A key means an item, a storm cloud an event, and an eye an omen. You found an item, and keep it face up. Discovering a room always ends your turn, even with movement left.
    point: sugar_mouse
  - play: {explore: "[entrance_hall, 'south']"}
  - play: [{walk: hallway}, {explore: "[hallway, 'south']"}]
  - expect: hazel.might == 4 and blunderbuss.place == antisanta and pieces(lumber_room, obstacle)
  - say: Some rooms have a rule of their own. The Larder gave Hazel a step of Might for discovering it. Such a gift, like a symbol's card, comes only once. Point at any room to read it, and to see if it is outdoors.
    point: larder

  # Round 2: cards, trading, obstacles and damage.
  - say: In your turn you may move, use cards and trade, in any order. You can use a card's action only if you have held it since the turn began. Now you can eat the Sugar Mouse, for {sugar_rush} more movement.
    wait: eat_sugar_mouse
  - expect: nell.moves == 8 and not nell.pieces
  - say: Antisanta, the Stranger, has found a weapon. Walk to him. You can go several rooms at once.
    wait: {walk: lumber_room}
  - expect: nell.moves == 6 and not nell.pieces
  - say: Once a turn, you may trade any cards with someone in your room, if you both agree. Press Trade, choose his Blunderbuss, and make the offer.
    wait: [trade, {goods: blunderbuss}, make_offer]
  - play: accept
  - expect: blunderbuss.place == nell and not ready(blunderbuss)
  - say: He agrees, this time. This room holds an obstacle, so leaving it costs 2 movement instead of 1. Walk out, and up the stairs to the Upper Landing. The tabs on the left switch between floors.
    wait: {walk: upper_landing}
  - expect: nell.moves == 6 - 4
  - say: A die here shows 0, 1 or 2. To roll a trait, you roll as many dice as its value, and add them up. To take a die of damage, you roll one and take what it shows. Explore this door, and lay the room.
    dice: [1, 0, 0, 1, 0]
    wait: [{explore: "[upper_landing, 'north']"}, site]
  - say: An event happens at once, and is then buried, which means put under its deck. Your 5 Speed dice made only 2, so you take 2 physical damage, shared between Might and Speed as you like. Put 1 on each, and confirm.
    wait: {split: {might: 1, speed: 1}}
    wrong: That is allowed, but take 1 from each this time.
  - expect: nell.might == 2 and value_of(nell, might) == 3 and value_of(nell, speed) == 4
  - say: Each point moves a marker one step down its track. Numbers repeat, so your Might is still 3. Mental damage goes to Knowledge and Sanity, and general damage to any of the four.
    point: {panel: hand}
  - expect: room_to_drop(nell, might) == 1
  - say: The lowest step, marked !, is critical. Before the haunt a trait stops there, so nobody can die. After it, any one trait that drops to ×, the skull, kills you. Healing raises a trait back to its start.
    point: {panel: hand}

  # Round 3: omens.
  - {dice: [1], play: [{explore: "[larder, 'south']"}]}
  - {dice: [2, 1], play: [{explore: "[lumber_room, 'south']"}, site]}
  - expect: omens_drawn == 2 and not haunt
  - say: Hazel and Antisanta each found an omen. An omen is kept like an item, and helps its holder. But its finder must make a haunt roll, with one die for every omen that anyone has found so far.
    point: {panel: house}
  - say: On {haunt_roll_needed} or more, the haunt begins. The next omen is the third, so it means 3 dice. Walk back to the Upper Landing. Then explore its east door, and lay the room.
    dice: [2, 1, 1]
    wait: [{walk: upper_landing}, {explore: "[upper_landing, 'east']"}, site]
  - expect: book.place == nell and omens_drawn == 3 and not revealer
  - say: A 4, so you are safe for now. The ninth omen starts the haunt whatever is rolled. The omen that starts it decides which of five haunts you play, and who the traitor is, if there is one.
    point: book
  - play: [{walk: entrance_hall}, end_turn, {walk: lumber_room}, end_turn]
  - expect: cut_off(basement_landing)
  - say: The third floor is the Basement. No stairs lead there at first. You may fall or slide in, and must then explore to find a way out.
    point: basement_landing
  - refuse: attack
  - say: You need not explore or use all your movement, but none is saved for later. Walk back to the Upper Landing, and end your turn.
    wait: [{walk: upper_landing}, end_turn]
  - say: Nobody may attack before the haunt. After it, you may attack an enemy in your room once a turn. You both roll Might, and the lower takes the difference as damage. The next lesson shows how.
  - say: In your turn, marks on the board show your goals and dangers, such as green arrows to the nearest unexplored door. This row says what each mark means. The G key hides and shows them.
    point: {panel: guides}
  - say: These buttons take a move back, give a hint with its reason, fit the board to the window, and open the rule book and the menu. Rest the pointer on one to see its name and key.
    point: {panel: tools}
  - say: Until the haunt, gather items and raise your traits, for you will need them. Take the haunt lesson next, or play on into a real haunt.
