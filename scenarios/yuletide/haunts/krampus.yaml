# Krampus Night: each hero must be given the right present before Krampus has filled his sack.
while: haunt == krampus

values:
  gifts_on_show: {by_players: {3: 4, 4: 5, 5: 6, 6: 7}}
  printed_sackful: {by_players: {3: 4, 4: 5, 5: 6, 6: 7}}
  balanced_sackful: {by_players: {3: 4, 4: 5, 5: 5, 6: 5}}
  krampus_omens: {by_players: {3: 1, 4: 2, 5: 3, 6: 4}}
  search_roll: 3

state:
  gift_spender: explorer   # while their numbered item is being buried

piles:
  gift_display: {name: the gifts on show}
  # The first number here belongs to the first of the `wrapped_gifts`, and so on.
  hidden_numbers: {name: the hidden numbers, seen_by: nobody}
  waiting_numbers: {name: the numbers that wait for a gift}

pieces:
  gift_number:
    count: 7
    plural: gift_numbers
    picture: yuletide/tokens/gift_tag.svg
    back: {name: a hidden number, picture: yuletide/tokens/number.svg}
  wish:
    count: 7
    plural: wishes
    picture: yuletide/tokens/wish.svg
    fields: {met: false}
  searched_token:
    count: 5
    name: a searched marker
    picture: yuletide/tokens/searched.svg
    text: This room has no more gifts to find.
  krampus_demon:
    is: monster
    name: Krampus
    picture: yuletide/monsters/krampus.svg
    text: He wants your items for his sack. Damage only stuns him.
    has: {might: 5, speed: 4, knowledge: 4, sanity: 4}
    piles:
      sack: {name: his sack, seen_by: it}
      hoard: {name: his hoard, seen_by: nobody}

  krampus:
    is: haunt
    name: Krampus Night
    picture: yuletide/haunts/krampus.svg
    has: {omens: [dagger, dog], traitor_rule: after_the_stranger}
    own:
      introduce:
        - say:
            title: Krampus Night
            text: >-
              {traitor} is staring at everyone else's pockets. Horns push up through their hair, a chain rattles, and
              what stands there now carries a very large, very empty sack.
            picture: yuletide/haunts/krampus.svg
            wait: true
      unmask:
        - say:
            title: "{traitor} is the traitor"
            text: "{traitor.owner} now plays Krampus, against everyone else."
            picture: yuletide/monsters/krampus.svg
            wait: true
      explain:
        - say:
            title: What everyone knows
            text: |-
              Each hero is dealt a wish, which is a number. {gifts_on_show} gifts go on show, each hiding a number.

              The heroes win when each has been given the gift with their number.

              Krampus wins with {sackful} of their items in his sack, or when every hero is dead. Every omen is buried.

              How to go about it is secret: each side has a book of its own. Everyone may watch once play goes on.
            picture: yuletide/tokens/gift_tag.svg
            wait: true
      set_up_heroes:
        - for: card
          in: "[o for o in omens if o.place is explorer] + pieces(traitor, item)"
          do: [{bury: card}]
        - shuffle: omen_deck
        - move: {piece: "first(gift_numbers, gifts_on_show)", to: waiting_numbers}
        - restock_gifts
        - pick: {from: "first(wishes, gifts_on_show)", count: count(heroes), as: dealt}
        - for: hero
          in: heroes
          do:
            - move:
                piece: dealt[position(heroes, hero)]
                to: hero
            - say: {text: "{hero} wishes for gift number {position(wishes, dealt[position(heroes, hero)])}.", at: hero}
      set_up_traitor:
        - become: {who: traitor, monster: krampus_demon}
        - move: {piece: "first(omen_deck.pieces, krampus_omens)", to: krampus_demon.hoard}
      all_heroes_dead:
        - end: {ending: krampus_empty_house, winners: traitor}

queries:
  sackful: balanced_sackful if options.balanced else printed_sackful

  # The wish that this card would meet, if it has a number.
  wish_for:
    takes: {card: belonging}
    let:
      number: first(pieces(card, gift_number))
    is: number and wishes[position(gift_numbers, number)]

  meant_for:
    takes: {card: belonging, who: explorer}
    is: card.pieces and wish_for(card) in who.pieces

  unmet_wishes: [w for w in wishes if w.place is explorer and not w.met]

  # The gifts on show whose numbers lie face down. A number that a hero has moved lies face up on its card.
  wrapped_gifts: [card for card in gift_display.pieces if not card.pieces]

  was_given:
    takes: {card: belonging}
    is: wish_for(card) and wish_for(card).met

  stealable:
    takes: {who: explorer}
    is: [card for card in pieces(who, item) if not meant_for(card, who) and not was_given(card)]

  may_be_searched:
    takes: {room: room}
    is: (room.symbol == item or room == armory) and not pieces(room, searched_token)

  # For bots: the found gifts that have yet to be given.
  gifts_astray: [card for h in heroes for card in h.pieces if card.pieces and wish_for(card) in unmet_wishes]

actions:
  find_gift:
    during: explorer_turn
    if: me.place.symbol == item or me.place == armory
    title: Find a Gift
    text: Roll Knowledge. On {search_roll} or more, take a gift on show and learn its number, or the top item of the deck.
    picture: yuletide/tokens/gift_tag.svg
    page: krampus_heroes
    per_turn: 1
    reminder: You have not searched this room for a gift.
    needs:
      - {that: may_be_searched(me.place), else: This room has been searched.}
    do:
      - add: {deeds: '["search"]'}
      - trait_roll: {who: me, trait: knowledge, need: search_roll, as: total}
      - if: total >= search_roll
        then: [{take_a_gift: me}]
        else:
          - say: {text: "{me} finds only tinsel and dead moths.", at: me}
    bot: 85 if count(unmet_wishes) > count(gifts_astray) else -1

  mine_mine_mine:
    during: monster_acts
    if: me == krampus_demon
    title: Mine! Mine! MINE!
    text: In an omen room, take the top omen unseen. It buys a die later.
    picture: yuletide/icons/omen_back.svg
    page: krampus_traitor
    per_turn: 1
    reminder: You have not snatched an omen here.
    needs:
      - {that: me.place.symbol == omen, else: You must be in a room with an omen symbol.}
      - {that: omen_deck.pieces, else: The omen deck is empty.}
    do:
      - move: {piece: first(omen_deck.pieces), to: krampus_demon.hoard}
      - say: {text: Krampus snatches an omen without a glance at it., at: me, sound: card}
    bot: 85

procedures:
  take_a_gift:
    takes: {who: explorer}
    do:
      - move: {piece: spare(searched_token), to: who.place}
        if: spare(searched_token) and may_be_searched(who.place)
      - choose:
          who: who
          as: gift
          from: gift_display.pieces
          prompt: Take one of the gifts on show, or the top item of the deck.
          label: Take {gift}
          skip: Take the top of the deck
          page: krampus_heroes
          bot: gift.worth if not gift.pieces else 20 if wish_for(gift) in unmet_wishes else -1
      - if: not gift
        then: [{draw_item: who}, stop]
      - let:
          number: first(gift.pieces) or hidden_numbers.pieces[position(wrapped_gifts, gift)]
      - move: {piece: number, to: gift}
      - take_card: {who: who, card: gift}
      - say:
          title: It is {number}
          text: >-
            {wish_for(gift).place or 'Nobody'} is hoping for {gift}.
            {'It is a decoy, and an ordinary item.' if not wish_for(gift).place else
            'Trade it to them to meet the wish.' if not meant_for(gift, who) else
            'With nobody left to give it, holding it is enough.' if count(heroes) == 1 else
            'But it must be a present: trade it to another hero, and have it traded back.'}
          picture: yuletide/tokens/gift_tag.svg

  # Each waiting number goes under a new card on show, and all the numbers on show are mixed face down.
  restock_gifts:
    - while: waiting_numbers.pieces
      do:
        - make_room_in_the_deck:
          if: not item_deck.pieces
        - leave_loop:
          if: not item_deck.pieces
        - move: {piece: first(item_deck.pieces), to: gift_display}
        - move: {piece: first(waiting_numbers.pieces), to: hidden_numbers}
    - move: {piece: "[n for card in gift_display.pieces for n in card.pieces]", to: hidden_numbers}
    - shuffle: hidden_numbers

  # A hero has spent a numbered item, which is now in the deck. Its number moves where they choose, and nothing is mixed.
  move_number:
    takes: {who: explorer, number: gift_number}
    do:
      - choose:
          who: who
          as: gift
          from: wrapped_gifts
          prompt: You have lost the item with {number}. Move it to a gift on show, or to a new one from the deck.
          label: Move it to {gift}
          skip: Draw a new gift for it
          page: krampus_heroes
          bot: gift.worth - 5
      - let: {drawn: first(item_deck.pieces)}
      - if: gift
        then:
          - let:
              displaced: hidden_numbers.pieces[position(wrapped_gifts, gift)]
          - move: {piece: displaced, to: hidden_numbers}
      - move: {piece: drawn, to: gift_display}
      - move: {piece: number, to: gift or drawn}
      - say: {text: "{who} moves {number} to {gift or drawn}, among the gifts on show.", sound: card}
      - say: "The hidden number of {gift} goes under a new gift, {drawn}."
        if: gift

  make_room_in_the_deck:
    - let:
        unnumbered: [card for h in heroes for card in pieces(h, item) if not pieces(card, gift_number)]
    - stop:
      if: not unnumbered
    - choose:
        who: first(unnumbered).place
        as: card
        from: unnumbered
        prompt: The item deck is empty. Which of the heroes' items goes on show?
        label: Bury {card}
        bot: -card.worth
    - move: {piece: card, to: item_deck}

  # A numbered card is about to be stolen or buried.
  unnumber:
    takes: {card: card}
    do:
      - let: {its_wish: wish_for(card)}
      - stop:
        if: not its_wish
      - say: "{its_wish.place} needs a new gift."
        if: its_wish.met and its_wish.place
      - set: {its_wish.met: false}
      - move: {piece: "pieces(card, gift_number)", to: waiting_numbers}

  into_the_sack:
    takes: {cards: list of item}
    do:
      - for: card
        in: cards
        do:
          - say: {text: "Krampus stuffs {card} into his sack.", at: krampus_demon, sound: dread}
          - unnumber: card
          - move: {piece: card, to: krampus_demon.sack}
      - end: {ending: krampus_full_sack, winners: traitor}
        if: count(krampus_demon.sack.pieces) >= sackful
      - restock_gifts:
        if: waiting_numbers.pieces

  meet_wish:
    takes: {card: belonging}
    do:
      - let: {its_wish: wish_for(card)}
      - if: not its_wish.met
        then:
          - set: {its_wish.met: true}
          - say:
              title: The perfect gift
              text: "{card.place} has always wanted {card}."
              picture: yuletide/tokens/gift_tag.svg
              sound: magic

  # With nobody left to give it, holding the right gift is enough.
  count_wishes:
    - if: count(heroes) == 1
      then:
        - for: card
          in: first(heroes).pieces
          do:
            - meet_wish: card
              if: card is item and meant_for(card, first(heroes))
    - end: {ending: krampus_outgiven, winners: hero_seats}
      if: heroes and not unmet_wishes

  buy_dice:
    takes: {purpose: purposes, dice: number}
    do:
      - let:
          cards: krampus_demon.hoard.pieces + krampus_demon.sack.pieces
      - choose:
          who: krampus_demon
          as: bought
          from: numbers(0, count(cards))
          prompt: Krampus rolls {dice} dice {purpose}. Bury cards for an extra die each?
          label: Roll {dice + bought} dice
          note: >-
            {'You keep every card' if not bought else 'This buries only omens' if bought <= count(krampus_demon.hoard.pieces)
            else 'This takes items out of your sack'}.
          page: krampus_traitor
          bot: -abs(bought - (0 if purpose == for_movement else min(2, count(krampus_demon.hoard.pieces))))
      - for: card
        in: first(cards, bought)
        do: [{bury: card}]
      - say: {text: "Krampus buries {plural(bought, 'card')} for more dice.", at: krampus_demon}
        if: bought
      - return: bought

triggers:
  - after: hand_over
    if: meant_for(what, taker)
    do: [{meet_wish: what}, count_wishes]

  - after: give
    if: count(heroes) == 1
    do: [count_wishes]

  - before: bury
    if: card.place is explorer and wish_for(card)
    do:
      - set: {gift_spender: card.place}
      - unnumber: card
  - after: bury
    if: gift_spender
    do:
      - move_number: {who: gift_spender, number: last(waiting_numbers.pieces)}
      - set: {gift_spender: none}
  - {after: bury, if: waiting_numbers.pieces, do: [restock_gifts]}

  - before: roll_dice
    if: who == krampus_demon
    do:
      - buy_dice: {purpose: purpose, dice: dice, as: bought}
      - add: {dice: bought}

  - after: beat
    if: winner == krampus_demon and loser.place == winner.place
    do:
      - choose:
          who: winner
          as: prize
          from: stealable(loser)
          prompt: Take one of {loser}'s items.
          label: Take {prize}
          skip: Take nothing
          page: krampus_traitor
          bot: 20 if wish_for(prize) in unmet_wishes else prize.worth
      - into_the_sack: [prize]
        if: prize

  # His win is checked first. A wish that was met leaves play before its gift is taken, and so stays met.
  - before: die
    order: 1
    do:
      - remove: [w for w in pieces(who, wish) if w.met]
      - into_the_sack: pieces(who, item)
      - for: unmet
        in: pieces(who, wish)
        do:
          - choose:
              who: who
              as: heir
              from: heroes - [who]
              prompt: Who must be given your gift now?
              label: Pass {unmet} to {heir}
              page: krampus_heroes
              bot: -count(pieces(heir, wish))
          - move: {piece: unmet, to: heir}

  - {after: die, do: [count_wishes]}

modifiers:
  - change: deed_prompt
    to: >-
      "Trade your gift to the hero who wishes for it." if not who.traded and any(g.place == who and not meant_for(g, who)
      and wish_for(g).space == who.place for g in gifts_astray) else
      "A gift may be hidden here. Try to find it." if may_be_searched(who.place) and "search" not in deeds else ""
  # For bots. Gifts go to their owners; a hero who finds their own lends it to a friend, to be given it back.
  - change: goal_rooms
    if: not who.evil
    to: >-
      places([wish_for(g).place for g in gifts_astray if g.place == who and not meant_for(g, who)]
      + [g.place for g in gifts_astray if g.place != who and meant_for(g, who)])
      or (places(heroes - [who]) if any(g.place == who for g in gifts_astray) else [])
      or ([r for r in spaces if may_be_searched(r)] if count(unmet_wishes) > count(gifts_astray) else
      places([g.place for g in gifts_astray if meant_for(g, g.place)]))
  - change: goal_rooms
    if: who.evil
    to: places([h for h in heroes if stealable(h)]) or value
  - change: passing_worth
    if: what in gifts_astray
    to: 5 if meant_for(what, taker) else 2 if meant_for(what, giver) else 0
  - {change: room_risk, if: not who.evil and room == krampus_demon.place, add: 2}
  - {change: attack_worth, if: attacker == krampus_demon, add: count(stealable(target))}
  - change: heroes_outlook
    to: >-
      max(0, 1 - count(krampus_demon.sack.pieces) / sackful)
      * (1 - (count(unmet_wishes) - count(gifts_astray) / 2) / (count(hero_seats) + 1))

endings:
  krampus_outgiven:
    title: Just what everyone wanted
    text: The last thank-you goes through Krampus like a draught through a fire. A sack, a chain and some warm ash remain.
    picture: yuletide/tokens/gift_tag.svg
  krampus_full_sack:
    title: The sack is full
    text: Krampus knots the neck, shoulders the lot and steps out into the snow. There are other houses.
    picture: yuletide/haunts/krampus.svg
  krampus_empty_house:
    title: Nobody is left to give
    text: Krampus goes through the house at his leisure, and takes the spoons as well.
    picture: yuletide/haunts/krampus.svg

looks:
  - each: gift_number
    name: number {position(gift_numbers, it)}
    text: "The tag on {it.place or 'a gift'}."
    count: position(gift_numbers, it)
  - each: wish
    name: the wish for gift {position(wishes, it)}
    text: "{'Met.' if it.met else 'It is met when another hero trades you the gift with this number.'}"
    count: position(wishes, it)
    dimmed: it.met
  - each: item
    if: wish_for(it)
    caption: Gift number {position(wishes, wish_for(it))}
    count: position(wishes, wish_for(it))
    badges:
      - picture: yuletide/tokens/gift_tag.svg
        value: "{position(wishes, wish_for(it))}"
        text: "{wish_for(it).place or 'Nobody'} is hoping for this."
  - {each: item, if: it in wrapped_gifts, caption: Gift on show}
  - each: krampus_demon
    caption: Monster
    tracks:
      - {name: Might, picture: yuletide/icons/might.svg, text: It never changes., boxes: [it.might], at: 1}
      - {name: Speed, picture: yuletide/icons/speed.svg, text: The dice that he rolls to move., boxes: [it.speed], at: 1}
      - {name: Knowledge, picture: yuletide/icons/knowledge.svg, text: It never changes., boxes: [it.knowledge], at: 1}
      - {name: Sanity, picture: yuletide/icons/sanity.svg, text: It never changes., boxes: [it.sanity], at: 1}
  - {each: seat, if: it.explorer != traitor, text: "Find the gift with each hero's number, and give it to them."}
  - each: seat
    if: it.explorer == traitor
    text: Get {sackful} items into your sack, or kill every hero.
    cards: krampus_demon.sack.pieces + krampus_demon.hoard.pieces

panels:
  krampus:
    name: Krampus Night
    text: The heroes must each be given the gift with their number, before Krampus fills his sack.
    badges:
      - picture: yuletide/tokens/gift_tag.svg
        value: "Heroes: {plural(count(unmet_wishes), 'wish', 'wishes')} still to meet"
        text: Wishes still to be met. At 0 the heroes win.
      - picture: yuletide/monsters/krampus.svg
        value: "Krampus: {count(krampus_demon.sack.pieces)} of {sackful} items in the sack"
        text: Items in the sack. When it is full, Krampus wins.
  gifts:
    if: gift_display.pieces
    name: Gifts to find
    caption: Each hides a number
    text: Finding one shows its number. Some match a hero's wish, and the rest are decoys.
    cards: gift_display.pieces

always:
  Every gift on show has one number: count(wrapped_gifts) == count(hidden_numbers.pieces)
  A number that has been found is on a hero's item or on show: >-
    all(n.place.place is explorer or n.place.place == gift_display for n in gift_numbers if n.place is item)

book:
  krampus_story:
    title: The story so far
    chapter: Krampus Night
    picture: yuletide/haunts/krampus.svg
    text: |
      The explorer after the Stranger is gone, and that seat now plays Krampus, who wants everything. The heroes must each be given the right gift before he has {sackful} items in his sack.
      - Krampus has Might {krampus_demon.might}, Speed {krampus_demon.speed}, Knowledge {krampus_demon.knowledge} and Sanity {krampus_demon.sanity}.
      - Every omen is buried, and so are the traitor's items. Krampus takes {plural(krampus_omens, "omen")} from the deck, unseen.
      - {gifts_on_show} items go on show, each with a hidden number. Every hero is dealt a number of their own: their wish.
      - The seat after the traitor's plays first.
      Goals and progress are public. Each side's book keeps its special actions secret until they come into play.
    rulings:
      - The traitor leaves no corpse, and has no wish.
      - Krampus rolls to move and can be stunned. He cannot explore or use cards.
      - Omens found later work as usual, and he cannot take them.
      - Balanced haunts make the sack smaller for five or six players.
  krampus_heroes:
    title: The heroes' book
    chapter: Krampus Night
    seen_by: hero_seats
    picture: yuletide/tokens/gift_tag.svg
    text: |
      You win when every wish is met. A wish is met when another hero trades you the item with its number, so if you find your own, hand it over and have it given back. Krampus cannot take that from you.
      - Find a Gift, once a turn. In an unsearched room with an item symbol, or the Armory, roll Knowledge. On {search_roll} or more the room is searched, and you take a gift on show and learn its number, or take the top item of the deck.
      - If you lose a numbered item, any wish that it met must be met again. When you spend one, move its number to a gift on show or to a new one from the deck.
      - If you die, your unmet wishes pass to a hero of your choice.
    rulings:
      - Numbers that no hero holds are decoys. The last hero alive need only hold the gift.
      - An item with its holder's number is safe from theft, and so is a gift once given. A wish stays met if its gift is traded on, or its hero dies.
      - Once all {count(every(searched_token))} searched markers are out, other rooms can be searched again and again.
      - With the item deck empty, the heroes' unnumbered items go on show, or else the next item buried.
  krampus_traitor:
    title: The traitor's book
    chapter: Krampus Night
    seen_by: traitor
    picture: yuletide/monsters/krampus.svg
    text: |
      Why should they have any of it? You win with {sackful} items in your sack, or when every hero is dead.
      - You have Might {krampus_demon.might}, Speed {krampus_demon.speed}, Knowledge {krampus_demon.knowledge} and Sanity {krampus_demon.sanity}, and roll Speed to move.
      - When you beat a hero, you may also take one of their items, unless it has their number.
      - When a hero dies, however it happens, you take all their items.
      - Mine! Mine! MINE!, once a turn. In a room with an omen symbol, take the top omen unseen.
      - Before any roll, you may bury omens and items for one more die each.
    rulings:
      - Only items fill the sack, and a buried one stops counting. Omens are buried first.
      - You beat a hero in your room by attacking or defending. You may buy dice for any roll.
      - You may take an omen in the same room every turn.
      - If a death would win for both sides, you win.

tips:
  krampus_searching:
    during: explorer_turn
    text: The star among a hero's cards is their wish. Its number is that of the gift they need.
    page: krampus_story

shortcuts:
  krampus:
    label: Start Krampus Night
    if: may_jump_to(krampus)
    do: [{jump_to: krampus}]
