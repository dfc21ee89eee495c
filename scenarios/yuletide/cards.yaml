# How cards are drawn, held, used and buried. The cards themselves are in omens.yaml, items.yaml and events.yaml.

piles:
  omen_deck: {name: the omen deck, seen_by: nobody}
  item_deck: {name: the item deck, seen_by: nobody}
  event_deck: {name: the event deck, seen_by: nobody}

state:
  new_cards: list of belonging    # gained this turn
  used_cards: list of belonging   # used this turn

kinds:
  # Whatever an explorer can hold, trade and leave on their corpse.
  belonging:
    fields:
      worth: 3             # to a bot, from 1 to 9
  # A haunt's token that is handled like an item, but is not an item card.
  keepsake: {is: belonging}
  card:
    is: belonging
    form: card
    fields:
      boosts: traits       # its holder adds 1 to these results
      weapon: false
      attack_trait: {type: traits, start: might}
      attack_dice: 0
      attack_bonus: 0
      ranged: false        # reaches along a line of sight
      ends_turn: false     # attacking with it does
  omen:
    is: card
    plural: omens
    starts_in: omen_deck
    back: {name: an omen, picture: yuletide/icons/omen_back.svg}
  item:
    is: card
    plural: items
    starts_in: item_deck
    picture: yuletide/icons/item.svg
    back: {name: an item, picture: yuletide/icons/item_back.svg}
  event:
    is: card
    plural: events
    starts_in: event_deck
    picture: yuletide/icons/event.svg
    back: {name: an event, picture: yuletide/icons/event_back.svg}

queries:
  ready:
    takes: {card: card}
    is: card not in new_cards and card not in used_cards

  why_unready:
    takes: {card: card}
    is: '"It has been used this turn." if card in used_cards else "You can use it from your next turn."'

procedures:
  # Every gain of a card or keepsake goes through here.
  give:
    takes: {what: belonging, to: figure}
    do:
      - move: {to, piece: what}
      - add: {new_cards: [what]}

  bury:
    takes: {card: card}
    do:
      - move:
          piece: card
          to: omen_deck if card is omen else item_deck if card is item else event_deck

  use:
    takes: {card: card}
    do:
      - add: {used_cards: [card]}
      - say: {text: "{card.place} uses {card}.", at: card.place, sound: card}

  use_up:
    takes: {card: card}
    do:
      - use: card
      - bury: card

  take_card:
    takes: {who: explorer, card: card}
    do:
      - show: card
      - give: {what: card, to: who}
      - say: "{who} keeps {card}."

  # These two give the card, or none if the deck is empty.
  draw_item:
    takes: {who: explorer}
    do:
      - let: {card: first(item_deck.pieces)}
      - if: card and not who.dead
        then:
          - take_card: {who, card}
          - return: card

  draw_omen:
    takes: {who: explorer}
    do:
      - let: {card: first(omen_deck.pieces)}
      - if: card and not who.dead
        then:
          - take_card: {who, card}
          - haunt_roll: {who, card}
            if: not revealer
          - return: card

  draw_event:
    takes: {who: explorer}
    do:
      - let: {card: first(event_deck.pieces)}
      - if: card and not who.dead
        then:
          - remove: card
          - show: card
          - happen: {card, who}
          - bury: card

  # Each event has its own version.
  happen:
    takes: {card: event, who: explorer}
    do: []
