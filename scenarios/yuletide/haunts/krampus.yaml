# Krampus Night: each hero must be given the right present before Krampus has filled his sack.
while: haunt == krampus
continued_in: [krampus_books.yaml, krampus_hints.yaml, ../awards/krampus.yaml]

values:
  gifts_on_show: {by_players: {3: 4, 4: 5, 5: 6, 6: 7}}
  printed_sackful: {by_players: {3: 4, 4: 5, 5: 6, 6: 7}}
  balanced_sackful: {by_players: {3: 3, 4: 5, 5: 5, 6: 5}}
  krampus_omens: {by_players: {3: 1, 4: 2, 5: 3, 6: 4}}
  search_roll: 3
  krampus_balancing_boost: 1   # to Might and Speed

state:
  gift_spender: explorer   # while their numbered item is being buried

piles:
  gift_display: {name: the items on show}
  # The first number here belongs to the first of the `wrapped_gifts`, and so on.
  hidden_numbers: {name: the hidden numbers, seen_by: nobody}
  waiting_numbers: {name: the numbers that wait for an item}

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
    text: The demon of greed.{if knows(theft_rule)} He takes an item from any hero whom he beats.{end} Damage only stuns him.
    has: {might: 5, speed: 4, knowledge: 4, sanity: 4}
    own:
      value_of: it[trait] + (krampus_balancing_boost if options.balanced and trait in [might, speed] else 0)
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
            text: "{why_the_traitor} {traitor.owner} now plays Krampus, against everyone else."
            sound: dread
            picture: yuletide/monsters/krampus.svg
            wait: true
      explain:
        - say:
            title: What everyone knows
            text: |-
              Every omen is buried. {gifts_on_show} items go on show, each hiding a number, and each hero is dealt a number too.

              Krampus takes the traitor's place, and draws {plural(krampus_omens, "omen")} unseen.

              {if options.open_books}Each side's goal and rules are in its book, which everyone may read.{else}Each side's goal and rules are in its own book. A rule is explained to all when it is first used.{end}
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
            - say: {text: "{hero} is dealt number {position(wishes, dealt[position(heroes, hero)])}.", at: hero}
      set_up_traitor:
        - become: {who: traitor, monster: krampus_demon}
        - deal: {from: omen_deck, to: krampus_demon.hoard, count: krampus_omens}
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

actions:
  find_gift:
    during: explorer_turn
    secret_rule: searching_rule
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
      - explain_roll: {aim: '"to find a gift"'}
      - trait_roll: {who: me, trait: knowledge, need: search_roll, as: total}
      - if: total >= search_roll
        then: [{take_a_gift: me}]
        else:
          - say: {text: "{me} finds only tinsel and dead moths.", at: me}
    bot:
      score: 85 if count(unmet_wishes) > count(gifts_astray) else -1
      why: There are still wishes whose gifts have not been found.

  mine_mine_mine:
    during: monster_acts
    secret_rule: snatching_rule
    if: me == krampus_demon
    title: Mine! Mine! MINE!
    text: In an omen room, take the top omen unseen.{if knows(greed_rule)} It buys a die later.{end}
    picture: yuletide/icons/omen_back.svg
    page: krampus_traitor
    per_turn: 1
    reminder: You have not snatched an omen here.
    needs:
      - {that: me.place.symbol == omen, else: You must be in a room with an omen symbol.}
      - {that: omen_deck.pieces, else: The omen deck is empty.}
    do:
      - deal: {from: omen_deck, to: krampus_demon.hoard}
      - say: {text: Krampus snatches an omen without a glance at it., at: me, sound: card}
    bot:
      score: 85
      why: It costs nothing, and buys a die later.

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
          bot:
            score: gift.worth if not gift.pieces else 20 if wish_for(gift) in unmet_wishes else -1
            why: >-
              {if gift.pieces}Its number meets a hero's wish.{else}It is the most useful gift on show, and may meet a
              wish.{end}
            why_not: The gifts on show meet no wish.
      - if: not gift
        then: [{draw_item: who}, stop]
      - let:
          number: first(gift.pieces) or hidden_numbers.pieces[position(wrapped_gifts, gift)]
      - move: {piece: number, to: gift}
      - take_card: {who, card: gift}
      - say:
          title: It is {number}
          text: >-
            {wish_for(gift).place or 'Nobody'} has the number that is on {gift}.{if knows(giving_rule)} {gift_advice(gift)}{end}
          picture: yuletide/tokens/gift_tag.svg

  # Each waiting number goes under a new card on show, and all the numbers on show are mixed face down.
  restock_gifts:
    - while: waiting_numbers.pieces
      do:
        - make_room_in_the_deck:
          if: not item_deck.pieces
        - leave_loop:
          if: not item_deck.pieces
        - deal: {from: item_deck, to: gift_display}
        - deal: {from: waiting_numbers, to: hidden_numbers}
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
          prompt: Move {number} to a gift on show, or to a new one from the deck.
          label: Move it to {gift}
          skip: Draw a new gift for it
          page: krampus_heroes
          bot:
            score: gift.worth - 5
            why: It is a useful item for a hero to end up with.
            why_not: No gift on show is worth much.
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
    - stop_if: not unnumbered
    - choose:
        who: first(unnumbered).place
        as: card
        from: unnumbered
        prompt: The item deck is empty. Which of the heroes' items goes on show?
        label: Bury {card}
        bot:
          score: -card.worth
          why: It is the item that the heroes would miss least.
    - move: {piece: card, to: item_deck}

  # A numbered card is about to be stolen or buried.
  unnumber:
    takes: {card: card}
    do:
      - let: {its_wish: wish_for(card)}
      - stop_if: not its_wish
      - say: "{its_wish.place} needs a new gift."
        if: its_wish.met and its_wish.place
      - set: {its_wish.met: false}
      - move: {piece: "pieces(card, gift_number)", to: waiting_numbers}

  into_the_sack:
    takes: {cards: list of item}
    do:
      - disclose: sack_rule
        if: cards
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
          - disclose: giving_rule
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
    takes: {purpose: purposes, dice: number, need: number, bonus: number}
    defaults: {need: 0, bonus: 0}
    do:
      - let:
          cards: krampus_demon.hoard.pieces + krampus_demon.sack.pieces
      - ask_for_dice: {purpose, dice, need, bonus, most: count(cards), as: bought}
      - disclose: greed_rule
        if: bought
      - for: card
        in: first(cards, bought)
        do: [{bury: card}]
      - say: {text: "Krampus buries {plural(bought, 'card')} for more dice.", at: krampus_demon}
        if: bought
      - return: bought

  # This question and the next would give a rule away, so they are asked in secret until it has been used.
  ask_for_dice:
    takes: {purpose: purposes, dice: number, most: number, need: number, bonus: number}
    defaults: {need: 0, bonus: 0}
    do:
      - if: knows(greed_rule) or not most
        then:
          - choose:
              who: krampus_demon
              as: bought
              from: numbers(0, most)
              prompt: Krampus rolls {dice} dice {purpose}. Bury cards for an extra die each?
              label: Roll {dice + bought} dice
              note: "{price_of_dice(bought)}"
              page: krampus_traitor
              odds:
                if: purpose == for_defence or purpose == for_attack and has_a_mark(might, purpose, 0)
                do:
                  - foresee_roll: {purpose, need, trait: might, dice: dice + bought, fixed: bonus}
                show: [{label: "Win{' or tie' if purpose == for_defence else ''}", chance: comes_off}]
              bot:
                score: buying_worth(bought, purpose)
                why: >-
                  {if purpose == for_movement}Cards are better kept for a fight.{else}Up to two extra dice are worth
                  their cards.{end}
          - return: bought
      - choose:
          who: krampus_demon
          as: bought
          from: numbers(0, most)
          secret: true
          prompt: Krampus rolls {dice} dice {purpose}. Bury cards for an extra die each? That shows the heroes the rule.
          label: Roll {dice + bought} dice
          note: "{price_of_dice(bought)}"
          page: krampus_traitor
          odds:
            if: purpose == for_defence or purpose == for_attack and has_a_mark(might, purpose, 0)
            do:
              - foresee_roll: {purpose, need, trait: might, dice: dice + bought, fixed: bonus}
            show: [{label: "Win{' or tie' if purpose == for_defence else ''}", chance: comes_off}]
          bot:
            score: buying_worth(bought, purpose)
            why: >-
              {if purpose == for_movement}Cards are better kept for a fight.{else}Up to two extra dice are worth their
              cards.{end}
      - return: bought

  ask_for_a_prize:
    takes: {loser: explorer}
    do:
      - if: knows(theft_rule)
        then:
          - choose:
              who: krampus_demon
              as: prize
              from: stealable(loser)
              prompt: Take one of {loser}'s items.
              label: Take {prize}
              skip: Take nothing
              page: krampus_traitor
              bot:
                score: stealing_worth(prize)
                why: >-
                  {if prize.pieces}A numbered item may be one that the heroes need.{else}It fills the sack, and is the
                  best item that they hold.{end}
          - return: prize
      - choose:
          who: krampus_demon
          as: prize
          from: stealable(loser)
          secret: true
          prompt: Take one of {loser}'s items. That shows the heroes the rule.
          label: Take {prize}
          skip: Take nothing
          page: krampus_traitor
          bot:
            score: stealing_worth(prize)
            why: >-
              {if prize.pieces}A numbered item may be one that the heroes need.{else}It fills the sack, and is the
              best item that they hold.{end}
      - return: prize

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
      - disclose: renumbering_rule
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
      - buy_dice: {purpose, dice, need, bonus, as: bought}
      - add:
          dice: bought
          roll_extras: '[["buried cards", bought, 0]]'

  - after: beat
    if: winner == krampus_demon and loser.place == winner.place and stealable(loser)
    do:
      - ask_for_a_prize: {loser, as: prize}
      - if: prize
        then: [{disclose: theft_rule}, {into_the_sack: [prize]}]

  # His win is checked first. A wish that was met leaves play before its gift is taken, and so stays met.
  - before: die
    order: 1
    do:
      - remove: [w for w in pieces(who, wish) if w.met]
      - disclose: spoils_rule
        if: pieces(who, item)
      - into_the_sack: pieces(who, item)
      - for: unmet
        in: pieces(who, wish)
        do:
          - disclose: heir_rule
            if: heroes - [who]
          - choose:
              who: who
              as: heir
              from: heroes - [who]
              prompt: Who takes over your number?
              label: Pass {unmet} to {heir}
              page: krampus_heroes
              bot:
                score: -count(pieces(heir, wish))
                why: "{heir} has the fewest wishes to meet."
          - move: {piece: unmet, to: heir}

  - {after: die, do: [count_wishes]}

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

always:
  Every gift on show has one number: count(wrapped_gifts) == count(hidden_numbers.pieces)
  A number that has been found is on a hero's item or on show: >-
    all(n.place.place is explorer or n.place.place == gift_display for n in gift_numbers if n.place is item)

shortcuts:
  krampus:
    label: Start Krampus Night
    if: may_jump_to(krampus)
    do: [{jump_to: krampus}]
