piles:
  deck: {name: The deck, seen_by: nobody}
  yard: {name: The yard}
  sidings: {name: The sidings}
  office: {name: The ticket office, seen_by: nobody}
  counter: {name: The counter, seen_by: current}

kinds:
  card:
    form: card
    starts_in: deck
    back: {name: a card, picture: railways/card_back.svg}
  wagon:
    is: card
    fields: {colour: paint}
    text: Pays for one length of a {it.colour} or grey route.
  ticket:
    form: card
    starts_in: office
    back: {name: a ticket, picture: railways/ticket_back.svg}
    fields: {start: space, goal: space, worth: 0}
    text: "Join {it.start} and {it.goal} for {it.worth} points, or lose {broken_promise}."

pieces:
  bricks: {is: wagon, count: 14, name: Bricks, picture: railways/red_card.svg, has: {colour: red}}
  grain: {is: wagon, count: 14, name: Grain, picture: railways/yellow_card.svg, has: {colour: yellow}}
  timber: {is: wagon, count: 14, name: Timber, picture: railways/green_card.svg, has: {colour: green}}
  fish: {is: wagon, count: 14, name: Fish, picture: railways/blue_card.svg, has: {colour: blue}}
  plums: {is: wagon, count: 14, name: Plums, picture: railways/violet_card.svg, has: {colour: violet}}
  lantern:
    is: card
    count: 12
    name: Lantern
    picture: railways/lantern_card.svg
    text: Stands for a wagon of any colour. Every tunnel and ferry needs one.
