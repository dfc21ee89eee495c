book:
  goal:
    title: The house in the snow
    chapter: The base game
    picture: yuletide/cover.svg
    text: |
      A blizzard has driven you into an empty mansion, along with a Stranger whom nobody remembers meeting.
      - First you explore together, laying the house room by room and picking up what you find.
      - Sooner or later an omen starts a haunt. It may make one of you a traitor, and it gives each side a goal.
      - The side that reaches its goal wins, its dead included.
    rulings:
      - "{'A game that is still undecided ends with no winner after round ' if options.round_limit else 'This game has no round limit'}{options.round_limit or ''}."

  explorers:
    title: Explorers
    chapter: The base game
    picture: yuletide/explorers/nell.svg
    text: |
      There are two explorers in each of six colours, and only one of a colour plays. Exactly one seat is the Stranger, as Antisanta or the Elf.
      Everyone starts in the Entrance Hall. The explorer with the next birthday goes first. The Stranger has no birthday.
    rulings:
      - Antisanta is the strong Stranger, and the Elf the fast one. The Stranger's seat is drawn by lot unless a house rule names it.
      - A birthday today counts as the next. With no date given, one is drawn by lot.

  traits:
    title: Traits and damage
    chapter: The base game
    picture: yuletide/icons/might.svg
    text: |
      A die shows 0, 1 or 2. For a trait roll, add up as many dice as the trait's value. A die of damage is the roll of one die, so it may be nothing.
      Each trait is a track of {top_space} steps above the skull, marked ×. Gains, losses and damage move its marker by steps, so the number may stay the same. The lowest step, marked !, is critical.
      - You share physical damage between Might and Speed, mental damage between Knowledge and Sanity, and general damage among all four.
      - Losing a trait is not damage.
      - Healing raises a trait to its start, and never lowers it.
      - Before the haunt, a trait stops at critical. After it, the skull is death.
    rulings:
      - Attack and defence are trait rolls, so whatever helps a trait's rolls helps them.

  turn:
    title: Your turn
    chapter: The base game
    picture: yuletide/tokens/steps.svg
    text: |
      In any order you may move, trade once, use each special action once and, after the haunt starts, attack once.
      You have as much movement as your Speed when the turn began. A step to an adjacent room costs 1. Rooms are adjacent where two doors meet, or by stairs, a chute or a passage.
      Leaving a room costs 2 if it holds an obstacle token or an enemy who is not stunned.
    diagrams:
      - example: A walk goes from door to door
        caption: Nell has 3 movement. Two steps take her through the Hallway to the Ballroom.
    rulings:
      - The first step of a turn is always allowed, whatever it costs.

  discovery:
    title: Discovering rooms
    chapter: The base game
    picture: yuletide/icons/room_back.svg
    text: |
      Step through an open door to draw the first room in the stack that suits your floor. Those above it are buried, which means put at the bottom. Turn the room so that one of its doors meets yours.
      Move in, follow the room's text, and draw a card for its symbol: an item for a key, an event for a storm cloud, an omen for an eye. Then your turn is over.
      - An event happens at once, and is buried.
      - An item or omen stays face up with you.
      - A symbol acts only when its room is discovered.
    diagrams:
      - example: An open door leads to a new room
        caption: Each lit door has nothing beyond it yet.
        around: hallway
      - example: A new room meets the door that found it
        caption: Nell goes north, and turns the new room until a door meets hers.
    rulings:
      - A room that would close its floor's last open door is buried, unless it is the last room for that floor. If no room fits, the attempt costs nothing.

  rooms:
    title: Special rooms
    chapter: The base game
    picture: yuletide/tokens/passage.svg
    text: |
      Point at any room to read what it does.
      - The Chapel, Larder, Gymnasium and Library raise a trait of their discoverer. The Armory gives a weapon, and the Vault two items.
      - The Furnace Room burns whoever ends a turn there. The Rotten Floor drops them to the Basement, on a Speed roll under {rotten_floor_roll}.
      - The Coal Chute leads down to the Basement Landing, and the Gallery down to the Ballroom.
      - The ways out of the Basement are the Secret Staircase, the Ice Cavern once the Graveyard is found, and the Lift.
      - The Lumber Room holds an obstacle. Heroes in a room with the blessing add a die to their trait rolls.
    rulings:
      - The drop from the Gallery is one way.
      - The Root Cellar has an item symbol, and lies in the Basement or on the ground floor. The Time-Lost Tree has an event symbol, and lies on the ground floor.
      - The Lift costs no movement, carries everything in it, and never closes a floor's last open door.
      - The Armory leaves the rest of the item deck in its order.

  cards:
    title: Cards and trading
    chapter: The base game
    picture: yuletide/icons/item.svg
    text: |
      To use a card's action you must have held it since your turn began. Cards are never dropped or stolen, unless a haunt says so.
      Once a turn you may trade with any explorer in your room. Any cards may go either way if you both agree, but not one that was used this turn.
    rulings:
      - A refused offer counts as the turn's trade. One that you call off does not.
      - A haunt's tokens that are carried like items can be traded and looted, and used at once. They are not item cards, so they are never buried, stolen or counted as items.

  omens:
    title: Omens
    chapter: The base game
    picture: yuletide/icons/omen.svg
    text: |
      The {count(omens)} omens help whoever holds them, but each brings the haunt nearer. Whoever draws one rolls a die for every omen drawn so far. On {haunt_roll_needed} or more, or at the last omen, the haunt starts, and that explorer is its revealer.
    rulings:
      - The Dagger's Speed is lost after the attack.
      - The Dog's errand is apart from the turn's trade, and the Dog itself stays with you.
      - The Book changes a trait roll, not a roll of plain dice.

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

  events:
    title: Events
    chapter: The base game
    picture: yuletide/icons/event.svg
    text: |
      An event happens once to whoever draws it, and is then buried. Where it lists results, only the highest that you reach applies.
      An effect that waits for your next turn or roll is shown as a badge on your explorer.
    rulings:
      - Your highest or lowest trait is the one whose marker is highest or lowest on its track. You choose between equals.
      - You cannot pay a price with a trait that is critical.
      - An event that speaks of explorers includes the traitor, but not monsters.

  haunt:
    title: The haunt
    chapter: The base game
    picture: yuletide/icons/haunt.svg
    text: |
      The omen that starts the haunt picks the story and the traitor. The heroes set up first, then the traitor. Each side then reads a book of its own. {if options.open_books}With open books, everyone may read both.{else}The story and the set-up are public. All else that only one book prints, even its goal, is secret until it is used, and is then explained to all.{end}
      Exploring goes on, with no more haunt rolls. The traitor takes no damage from rooms, and may skip events. If every hero dies, the heroes lose.
    rulings:
      - A haunt chosen in set-up swaps the omen that was drawn for the one that it needs.
      - The revealer's turn ends and a new round starts. The revealer has no bearing on who the traitor is.
      - Numbers that depend on the players count everyone who began.
      - To restore a trait is to heal it, so a traitor never loses what he has gained. One that is also raised heals first, then moves up by steps.
      - The side whose set-up calls for a room lays it. It gives no card or bonus, since nobody discovers it.
      - Whenever anyone or any goal is cut off in the Basement, the Secret Staircase is laid, so that the haunt can be won. After set-up its place is drawn by lot.
      - There are 20 small monsters, 18 numbered tokens, 8 runes, 6 fires, 5 foods, 5 searched tokens and 1 blessing. With none left, none is placed.
      - A win is checked after each effect, and a tie goes to the side that is acting.

  attacks:
    title: Attacks
    chapter: The base game
    picture: yuletide/omens/dagger.svg
    text: |
      Once a turn after the haunt starts, you may attack an enemy in your room. You both roll Might, and the lower takes the difference as physical damage.
      If the attack uses another trait, you both roll that one. Knowledge and Sanity deal mental damage.
      You may use one weapon, if you have held it since your turn began. Weapons never help in defence.
      A line of sight is a straight walk through doors on one floor.
    rulings:
      - Your own room is in your line of sight.

  death:
    title: Death
    chapter: The base game
    picture: yuletide/tokens/corpse.svg
    text: |
      After the haunt starts, an explorer dies when any trait reaches the skull. Their cards stay on the corpse, and anyone in that room may take one each turn.
    rulings:
      - The traitor's death ends the game only if the haunt says so.
      - The Skull's roll comes before any haunt's rule for a death.

  monsters:
    title: Monsters
    chapter: The base game
    picture: yuletide/tokens/stunned.svg
    text: |
      Monsters act after the traitor, who plays them. Each kind rolls its Speed once a turn for movement, and can always move one room. Each monster may attack once.
      Their traits never change. Any damage stuns a monster, and it spends its next turn recovering, unless its haunt destroys it instead.
      They can climb between the Basement Landing and the Ground Floor Staircase. They take no damage from rooms, hold no cards, and do not explore.
    rulings:
      - A trait of the traitor's monsters shows as ? to the heroes until it is first rolled, unless the books are open.
      - A new monster first acts on the next monster turn.
      - A stunned monster cannot be attacked. One that loses its own attack is stunned or destroyed.

tips:
  exploring:
    during: explorer_turn
    if: not haunt and may_explore(me)
    text: Choose an open door to discover a room. That ends your turn, so do everything else first.
    page: discovery
  holding_a_card:
    during: explorer_turn
    if: me.pieces
    text: Point at a card to read it. If it has an action, that is a button from the turn after you gain it.
    page: cards
  haunt_nears:
    during: explorer_turn
    if: not haunt and omens_drawn >= 2
    text: From now on any omen may start the haunt. Its finder rolls a die for each omen drawn, and a total of {haunt_roll_needed} starts it.
    page: omens
  slowed:
    during: explorer_turn
    if: me.moves and cost_to_leave(me) > 1
    text: Something is in your way, so leaving this room costs 2 movement.
    page: turn
  below_stairs:
    during: explorer_turn
    if: floor_of(me.place) == basement and cut_off(me.place)
    text: There is no way up from here yet. Explore to find the Secret Staircase.
    page: rooms
  haunted:
    during: explorer_turn
    if: haunt
    text: From here on, a trait that drops to the skull (× on its track) kills you. A ! means that it is one step away.
    page: haunt
  playing_monsters:
    during: monster_acts
    text: Each monster may move and attack once. Any damage stuns or destroys it.
    page: monsters

briefing:
  goal: Explore the house together, and gather what you can. Sooner or later an omen starts a haunt, which may make one of you a traitor, and gives each side its own goal.
  turn: Move as many rooms as your Speed. Step through an open door to discover a room, and draw a card for its symbol. You may also trade and use what you carry, and attack once the haunt has begun.
  beware: Discovering a room ends your turn, however much movement you have left. Trade and use your items first.
