briefing:
  goal: Score the most points, by claiming routes and joining the two towns on each of your secret tickets.
  turn: Take two cards, or click a route and pay cards of its colour, or take another ticket.
  beware: A ticket that you have not joined by the end costs 5 points, and a rival may take the route that you need.

book:
  turn:
    title: How to play
    picture: railways/cover.svg
    text: |
      Tarnvale has eighteen towns and no railway. Build the best one: the most points win.
      You begin with {rails_each} rails, {first_cards} cards, and two secret tickets chosen from three.
      In your turn, do one of three things: take two cards, claim a route, or take a ticket.
  cards:
    title: Taking cards
    picture: railways/cards.svg
    text: |
      Take two cards, one after the other. Each may come from the {yard_size} that lie face up in the yard, or unseen from the deck. The yard is filled again at once.
      Wagons come in five colours. A lantern stands for any colour.
      A lantern in the yard counts as both of your cards. One from the deck counts as one.
      You may hold any number of cards. When the deck runs out, the spent cards are shuffled into a new one.
  routes:
    title: Claiming a route
    text: |
      Click a free route anywhere on the map. Pay one card of its colour and one rail for each of its lengths. A grey route takes any one colour. Lanterns make up what you lack.
      A tunnel or ferry is marked with a lantern: one of the cards that you pay for it must be a lantern.
      Routes of 2, 3, 4 and 5 lengths score 3, 5, 7 and 9 points.
      Some towns have a pair of routes between them. Nobody may have both. With two players, claiming one closes the other.
    diagrams:
      - example: A route of three lengths scores five
        caption: Three cards of timber have claimed the route from Gullhaven to Pinecroft.
        around: [gullhaven, pinecroft, millbeck]
  tickets:
    title: Tickets
    text: |
      A ticket names two towns. If your own routes join them at the end, by any way, you score its points. If not, you lose {broken_promise}. Nobody else sees your tickets until then.
      As your whole turn, you may look at two new tickets. Keep one, and the other goes under the pile. You may hold {most_tickets} in all.
    diagrams:
      - example: A ticket is joined by any chain of your own routes
        caption: These three routes join Gullhaven to Kingsmoot.
        around: [gullhaven, millbeck, tarnhead, kingsmoot]
  end:
    title: The end
    text: |
      Once someone has {last_rails} rails or fewer, finish the round and play one more. The same happens if a round ends with no cards left to draw.
      Add up your routes and tickets. The longest unbroken line scores {longest_bonus} more, for everyone who ties for it. It may pass a town twice, but no route.
      The most points win. In a tie, so do the most tickets joined, and after that the win is shared.
