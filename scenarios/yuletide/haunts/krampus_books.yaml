# What each side is told in Krampus Night, and when the other side learns it.

secret_rules:
  searching_rule:
    seen_by: heroes_book_readers
    page: krampus_heroes
    picture: yuletide/tokens/gift_tag.svg
    title: Find a Gift
    text: >-
      Once a turn, a hero may roll Knowledge in an unsearched room with an item symbol, or the Armory. On {search_roll} or
      more the room is searched, and they take an item on show and turn up its number, or take the top item of the deck.
  giving_rule:
    seen_by: heroes_book_readers
    page: krampus_heroes
    picture: yuletide/tokens/wish.svg
    title: Wishes
    text: >-
      A hero's number is their wish. It is met when another hero hands them the item with that number, and Krampus can
      never steal that item. The heroes win when every wish is met.
  renumbering_rule:
    seen_by: heroes_book_readers
    page: krampus_heroes
    picture: yuletide/tokens/number.svg
    title: Something else instead
    text: >-
      A hero who spends or buries a numbered item moves its number to an item on show, or to a new one from the
      deck.{if knows(giving_rule)} Any wish that it met must be met again.{end}
  heir_rule:
    seen_by: heroes_book_readers
    page: krampus_heroes
    picture: yuletide/tokens/wish.svg
    title: A bequest
    text: A hero who dies passes {if knows(giving_rule)}any unmet wish{else}their number{end} to a living hero of their choice.
  theft_rule:
    seen_by: traitors_book_readers
    page: krampus_traitor
    picture: yuletide/monsters/krampus.svg
    title: Sticky fingers
    text: When Krampus beats a hero in a fight, he may also take one of their items, unless it has their number.
  spoils_rule:
    seen_by: traitors_book_readers
    page: krampus_traitor
    picture: yuletide/icons/skull.svg
    title: Dead men's pockets
    text: When a hero dies, however it happens, Krampus takes all their items.
  sack_rule:
    seen_by: traitors_book_readers
    page: krampus_traitor
    picture: yuletide/haunts/krampus.svg
    title: Filling the sack
    text: >-
      What Krampus takes lies face down in his sack, and he wins with {sackful} items there. If one has a number, a new item
      goes on show for it, and all the numbers on show are mixed face down.
  snatching_rule:
    seen_by: traitors_book_readers
    page: krampus_traitor
    picture: yuletide/icons/omen_back.svg
    title: Mine! Mine! MINE!
    text: Once a turn, in a room with an omen symbol, Krampus may take the top omen unseen.
  greed_rule:
    seen_by: traitors_book_readers
    page: krampus_traitor
    picture: yuletide/icons/omen_back.svg
    title: Buying dice
    text: Before any of his rolls, Krampus may bury omens and items for one more die each.

queries:
  # For the hero who holds this numbered item.
  gift_advice:
    takes: {gift: item}
    is: >-
      "It is a decoy, and an ordinary item." if not wish_for(gift).place else
      "It has met their wish." if was_given(gift) else
      "Trade it to them to meet the wish." if not meant_for(gift, gift.place) else
      "With nobody left to give it, holding it is enough." if count(heroes) == 1 else
      "It must be a present: trade it to another hero, and have it traded back."

  price_of_dice:
    takes: {bought: number}
    is: >-
      "You keep every card." if not bought else
      "This buries only omens." if bought <= count(krampus_demon.hoard.pieces) else "This takes items out of your sack."

modifiers:
  - change: deed_prompt
    to: >-
      "Trade your gift to the hero who wishes for it." if knows(giving_rule) and not who.traded and any(g.place == who
      and not meant_for(g, who) and wish_for(g).space == who.place for g in gifts_astray) else
      "You hold your own gift. Trade it to a friend, and have it traded back." if knows(giving_rule) and not who.traded
      and who.place in places(heroes - [who]) and any(g.place == who and meant_for(g, who) for g in gifts_astray) else
      "A gift may be hidden here. Try to find it." if knows(searching_rule) and may_be_searched(who.place)
      and "search" not in deeds else ""

looks:
  - each: gift_number
    name: number {position(gift_numbers, it)}
    text: "The tag on {it.place or 'an item'}."
    count: position(gift_numbers, it)
  - each: wish
    name: "{if knows(giving_rule)}the wish for gift{else}the star with number{end} {position(wishes, it)}"
    text: >-
      {if it.met}Met.{else if knows(giving_rule)}It is met when another hero trades you the gift with this
      number.{else}The heroes' book says what it is for.{end}
    count: position(wishes, it)
    dimmed: it.met
  - each: item
    if: wish_for(it)
    caption: Gift number {position(wishes, wish_for(it))}
    count: position(wishes, wish_for(it))
    badges:
      - picture: yuletide/tokens/gift_tag.svg
        value: "{position(wishes, wish_for(it))}"
        text: >-
          {wish_for(it).place or 'Nobody'} has this number.{if knows(giving_rule) and it.place is explorer} {gift_advice(it)}{end}
  - {each: item, if: it in wrapped_gifts, caption: Item on show}
  - each: seat
    if: it.explorer != traitor
    text: "{if knows(giving_rule)}Find the gift with each hero's number, and give it to them.{else}The goal is in the heroes' book.{end}"
    progress: "{if knows(giving_rule)}{plural(count(unmet_wishes), 'wish', 'wishes')} still to meet.{end}"
  - each: seat
    if: it.explorer == traitor
    text: >-
      {if knows(sack_rule)}Get {sackful} items into your sack{if knows(traitors_book_readers)}, or kill every
      hero{end}.{else}The goal is in the traitor's book.{end}
    progress: "{if knows(sack_rule)}{count(krampus_demon.sack.pieces)} of {sackful} items in the sack.{end}"
    cards: krampus_demon.sack.pieces + krampus_demon.hoard.pieces

panels:
  krampus:
    name: Krampus Night
    caption: "{'' if knows(giving_rule) or knows(sack_rule) else 'Secret goals'}"
    text: Each side's progress is shown here, once you know its goal.
    badges:
      - if: knows(giving_rule)
        picture: yuletide/tokens/wish.svg
        value: "Heroes: {plural(count(unmet_wishes), 'wish', 'wishes')} still to meet"
        text: Wishes still to be met. At 0 the heroes win.
      - if: knows(sack_rule)
        picture: yuletide/monsters/krampus.svg
        value: "Krampus: {count(krampus_demon.sack.pieces)} of {sackful} items in the sack"
        text: Items in the sack. When it is full, Krampus wins.
  gifts:
    if: gift_display.pieces
    name: "{if knows(searching_rule)}Gifts to find{else}Items on show{end}"
    caption: Each has a number
    text: Some of their numbers match a hero's, and the rest are decoys.{if knows(searching_rule)} Finding one shows its number.{end}
    cards: gift_display.pieces

book:
  krampus_story:
    title: The story so far
    chapter: Krampus Night
    picture: yuletide/haunts/krampus.svg
    text: |
      The explorer after the Stranger is gone, and that seat now plays Krampus, who wants everything.
      - Every omen is buried, and so are the traitor's items. Krampus takes {plural(krampus_omens, "omen")} from the deck, unseen.
      - {gifts_on_show} items go on show, each with a hidden number. Every hero is dealt a number of their own.
      - The seat after the traitor's plays first.
      Each side's goal and rules are in its own book, which also says what Balanced changes.
    rulings:
      - The traitor's explorer leaves the game, and so has no corpse and no number.
      - The omen deck is shuffled before Krampus draws, since nobody may know what he has.
      - Krampus is a monster, so he rolls to move, can be stunned, and cannot explore or use a card's text.
      - Omens found later work as usual.
  krampus_heroes:
    title: The heroes' book
    chapter: Krampus Night
    seen_by: heroes_book_readers
    picture: yuletide/tokens/gift_tag.svg
    text: |
      You win when each of you has been given the right gift. If you find your own, hand it over and have it given back.
    rulings:
      - Balanced helps Krampus, and changes none of your own rules.
  krampus_traitor:
    title: The traitor's book
    chapter: Krampus Night
    seen_by: traitors_book_readers
    picture: yuletide/monsters/krampus.svg
    text: |
      Why should they have any of it? You win with {sackful} items in your sack, or when every hero is dead.
      - You have Might {value_of(krampus_demon, might)}, Speed {value_of(krampus_demon, speed)}, Knowledge {krampus_demon.knowledge} and Sanity {krampus_demon.sanity}, and roll Speed to move.
    rulings:
      - >-
        With Balanced, your Might is {krampus_demon.might + krampus_balancing_boost} and your Speed
        {krampus_demon.speed + krampus_balancing_boost}.{if balanced_sackful != printed_sackful} The sack is full with
        {balanced_sackful} items in place of {printed_sackful}.{end}
  krampus_rulings:
    title: Where the books are silent
    chapter: Krampus Night
    picture: yuletide/omens/book.svg
    text: A ruling is listed here once you know the rule that it settles.
    rulings:
      - With the item deck empty, an unnumbered item of the heroes' goes on show, or else the next item buried.
      - "{if knows(searching_rule)}There are only {count(every(searched_token))} searched markers. Once all are out, other rooms can be searched again and again.{end}"
      - "{if knows(giving_rule)}The goal is that each hero receives a gift, so the number must be the receiver's, and decoys do not count. The last hero alive has nobody to give it, and need only hold it.{end}"
      - "{if knows(giving_rule)}A wish stays met if its gift is traded on, or its hero dies.{end}"
      - "{if knows(renumbering_rule)}An item has one number, so a hidden one that must make way goes under a new item. Everyone saw the moved number, so it stays face up.{end}"
      - "{if knows(theft_rule)}Krampus beats a hero by attacking or defending, but can reach only their items, in his own room.{end}"
      - "{if knows(theft_rule) and knows(giving_rule)}Each book keeps a different item from theft, and both hold: one with its holder's number, and a gift once given.{end}"
      - "{if knows(spoils_rule)}The book makes no exception for the dead, so he takes even an item that he could not steal. If that death would win for both sides, he wins.{end}"
      - "{if knows(sack_rule)}The book counts the items that he holds, so omens never fill the sack, and a buried item stops counting.{end}"
      - "{if knows(snatching_rule)}Nothing marks a room as used, so he may take an omen in the same one every turn.{end}"
      - "{if knows(greed_rule)}He may buy dice from the start, since set-up deals him omens. Omens are buried first, as they have no other use.{end}"

tips:
  krampus_searching:
    during: explorer_turn
    if: knows(giving_rule)
    text: The star among a hero's cards is their wish. Its number is that of the gift they need.
    page: krampus_story
