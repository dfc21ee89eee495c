# The event deck, which is also the game's clock. The cards are in goals, gambles, tactics, attacks and famines.
continued_in: [outlook.yaml]

state:
  today: event        # the card in force for this turn
  last_round: false

kinds:
  event:
    form: card
    plural: events
    starts_in: event_deck
    back: {name: an event, picture: outbreak/event_back.svg}

piles:
  event_deck: {name: the event deck, seen_by: nobody}
  discards: {name: the discards}
  box: {name: the box, seen_by: nobody}

pieces:
  overrun:
    is: event
    name: Overrun
    among_last: deck_size // 4
    picture: outbreak/events/overrun.svg
    text: This is the last round. Draw another event. A final outbreak follows the round, and then the scoring.

queries:
  deck_size: options.event_cards + 1

  # Overrun lies in the middle of the bottom quarter, on average.
  expected_turns: deck_size * 7 // 8

  # That a later player draws it in this round. This only counts the cards.
  chance_of_overrun:
    let:
      left: count(event_deck.pieces)
      likely: max(1, min(left, deck_size // 4))
      draws: count([s for s in living if current and s.number > current.number])
    is: (draws - (left - likely)) / likely

procedures:
  prepare_events:
    - remove: overrun
    - shuffle: event_deck
    - deal: {from: event_deck, to: box, count: count(event_deck.pieces) - options.event_cards}
    - pick: {from: "numbers(deck_size - deck_size // 4 + 1, deck_size)", as: depth}
    - move: {piece: overrun, to: event_deck, position: depth}

  draw_event:
    - deal: {from: event_deck, to: discards, position: 1, refill: discards, as: card}
    - show: card
    - return: card

  # A player who has just died still turns a card, so that the clock runs.
  turn_event:
    takes: {me: seat}
    do:
      - set: {time_of_turn: event_time}
      - draw_event: {as: card}
      - if: card == overrun
        then:
          - set: {last_round: true}
          - remove: overrun
          - draw_event: {as: card}
      - stop_if: me.out
      - set: {today: card}
      - happen: {card, me}
      - end_if_decided

  # What a card does when it is drawn. Each card has its own steps.
  happen:
    takes: {card: event, me: seat}

  settle_event:
    takes: {me: seat}
    do:
      - judge_goal: {me, card: today}
        if: today is goal
      - set: {today: none}

triggers:
  - after: begin_turn
    do: [{set: {today: none}}]

modifiers:
  # For bots: play as if this were the last turn, once it probably is.
  - {change: all_in, to: last_round or last_round_agreed or chance_of_overrun >= 0.5}

turn_parts:
  event:
    if: current
    order: -1
    title: Event
    text: An event card is turned over, and holds for this turn.
    now: time_of_turn == event_time
    on_card: true
    why: "{if defender}{current} attacks your region {defender} from {attacker}.{end}"

panels:
  event:
    name: Events
    caption: "{if last_round_agreed}{else if last_round}Last round!{else}{plural(count(event_deck.pieces), 'card')} left, one a turn{end}"
    text: >-
      The event deck is the clock: each turn draws a card, and {plural(count(event_deck.pieces), 'is', 'are')} left.
      Overrun, one of the last {deck_size // 4}, begins the last round.
    cards: "[today] if today else []"
    badges:
      - {if: today, value: "This turn: {today}", text: Point at the card to read it.}
      - if: today is goal
        picture: outbreak/star.svg
        value: "Goal: {progress_on(today, current)} of {today.aim} {counted_by(today)}"
        text: The goal is judged as this turn ends. Point at the card to read its reward.

book:
  events:
    title: Events
    picture: outbreak/event_back.svg
    text: |
      After the outbreak, turn an event card. It may set a goal, test your luck, change this turn's battles, force a fight or bring famine.
      Overrun is among the last {deck_size // 4} of the {deck_size} cards. Whoever draws it draws again. The round is played out, one final outbreak strikes, and the game is scored.
    rulings:
      - The review names only the kinds of event, so the cards are our own.
      - The round in which Overrun is drawn is the last, so that everyone has as many turns.
      - Goals are judged at the end of your turn. An impossible one just fails.
      - A forced attack is made at once, and skipped if you have nowhere to make it from.
      - Famine never takes a region's last survivor.
      - An empty deck is refilled from the discards, without Overrun.
      - A player who dies in their own outbreak still turns a card, but does not play it.

tips:
  last_round:
    during: reinforcing
    if: last_round
    text: This is your last turn. Each bullet that you keep is a point, and one more outbreak is still to come.
    page: scoring

always:
  Overrun is in the deck until the last round: round == 0 or last_round == (overrun.place != event_deck)
