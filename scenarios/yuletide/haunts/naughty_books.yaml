# What each side is told in He Knows When You Are Sleeping, and when the other side learns it.

secret_rules:
  tasting_rule:
    seen_by: heroes_book_readers
    page: naughty_heroes
    picture: yuletide/tokens/food.svg
    title: Looks Tasty
    text: Once a turn, a hero may pick up a plate in their room. It can be traded like an item.
  offering_rule:
    seen_by: heroes_book_readers
    page: naughty_heroes
    picture: yuletide/tokens/food.svg
    title: Make an Offering
    text: Once a turn, a hero may put a plate down in their room, if it has none.
  meal_rule:
    seen_by: heroes_book_readers
    page: naughty_heroes
    picture: yuletide/tokens/food.svg
    title: A heavy supper
    text: >-
      When the traitor comes to a plate, he stops, eats and rolls Sanity. On {temperance_roll} or more he takes one die of
      mental damage, and otherwise two. The next attack on him gains as many dice.
  cooking_rule:
    seen_by: heroes_book_readers
    page: naughty_heroes
    picture: yuletide/icons/knowledge.svg
    title: Get More Food
    text: >-
      Once a turn, a hero in the Kitchen or Larder may roll Knowledge, if it has no food and a plate is spare.
      On {cooking_roll} or more a plate appears, which they cannot pick up this turn.
  good_gift_rule:
    seen_by: heroes_book_readers
    page: naughty_heroes
    picture: yuletide/tokens/gift_tag.svg
    title: Good Gift
    text: >-
      Once a turn, a hero may give an item to another in their room, who cannot refuse it. That destroys every coal
      creature there. No other hero can have that item afterwards.
  lure_rule:
    seen_by: traitors_book_readers
    page: naughty_traitor
    picture: yuletide/tokens/food.svg
    title: A sweet tooth
    text: If the traitor has food in his line of sight as his turn starts, he must go to it, and stay until it is gone.
  glaring_rule:
    seen_by: traitors_book_readers
    page: naughty_traitor
    picture: yuletide/haunts/naughty.svg
    title: Terrifying Glare
    text: >-
      Once a turn, the traitor may attack a hero in his line of sight with Knowledge. Afterwards he may bury an item to
      leave a coal creature in their room. With all {count(every(coal))} out, he moves one there.
  soot_rule:
    seen_by: traitors_book_readers
    page: naughty_traitor
    picture: yuletide/monsters/coal.svg
    title: Soot gets everywhere
    text: >-
      After a coal creature attacks, it rolls one die. Its target buries that many items, and takes 1 general damage for
      each that they lack.

modifiers:
  - change: deed_prompt
    to: >-
      ("You can see food, and must walk to it." if lure and walk_to_lure else
      "A hero is in sight. You may glare at them." if knows(glaring_rule) and not who.attacked and targets_of(who, true)
      and not targets_of(who) else "")
      if who.evil else
      "He can see this room. Make an Offering." if knows(offering_rule) and knows(lure_rule) and pieces(who, food)
      and who.place in in_sight(traitor.place) - food_rooms and "offer" not in deeds else
      "A Good Gift to your friend would destroy the coal." if knows(good_gift_rule) and pieces(who.place, coal)
      and giftable(who) and who.place in places(heroes - [who]) and "gift" not in deeds else
      "There is food here to pick up." if knows(tasting_rule) and pieces(who.place, food) - [fresh_food]
      and "take" not in deeds and "offer" not in deeds else ""
  - change: arrival_note
    if: who == traitor and way.end in food_rooms and knows(meal_rule)
    to: '" You will eat the food there, which hurts your mind and ends your movement."'

looks:
  - {each: food, if: it.place is room, light: "#ffd27a"}
  - each: seat
    if: it.explorer != traitor
    text: "{if knows(heroes_book_readers)}Kill the traitor.{else}The goal is in the heroes' book.{end}"
    progress: "{if knows(heroes_book_readers)}It takes {traitor.might + traitor.speed - 1} more physical damage, or {traitor.knowledge + traitor.sanity - 1} mental.{end}"
  - each: seat
    if: it.explorer == traitor
    text: "{if knows(traitors_book_readers)}Kill every hero.{else}The goal is in the traitor's book.{end}"
    progress: "{if knows(traitors_book_readers)}{count(hero_seats) - count(heroes)} of {count(hero_seats)} heroes killed.{end}"
  - each: explorer
    if: it == traitor and drowsy_dice
    badges:
      - picture: yuletide/tokens/food.svg
        value: +{drowsy_dice}
        text: Drowsy. The next attack on him has {plural(drowsy_dice, "more die", "more dice")}.

panels:
  naughty:
    name: He Knows When You Are Sleeping
    text: Each side's progress is shown here, once you know its goal.
    badges:
      - if: knows(heroes_book_readers)
        picture: yuletide/icons/skull.svg
        value: "To kill him: {traitor.might + traitor.speed - 1} physical or {traitor.knowledge + traitor.sanity - 1} mental"
        text: The damage of one kind that the heroes must still deal. Attacks deal physical damage.
      - if: knows(traitors_book_readers)
        picture: yuletide/monsters/coal.svg
        value: "Traitor: {count(hero_seats) - count(heroes)} of {count(hero_seats)} heroes killed"
        text: When every hero is dead, the traitor wins.
      - picture: yuletide/tokens/food.svg
        value: "{count([f for f in all_food if f.place])} of {count(all_food)} plates full"
        text: Plates of food in rooms or in hands.

book:
  naughty_story:
    title: The story so far
    chapter: He Knows When You Are Sleeping
    picture: yuletide/haunts/naughty.svg
    text: |
      The Stranger, who is the traitor, has been keeping a list, and tonight he means to work through it.
      - The heroes lay the Kitchen and the Larder, and share {count(all_food)} plates of food between them.
      - The traitor takes the omen that began this. He heals, gains {if options.balanced}{naughty_gain(might, true)} in Might and Speed and {naughty_gain(sanity, true) or 'nothing'} in Knowledge and Sanity{else}{naughty_boost} in every trait{end}, and draws until he holds {naughty_items} items.
      - A coal creature appears beside each hero. They act after him, and the seat after his plays first.
      Each side's goal and rules are in its own book.
    rulings:
      - The Book or the Skull begins this haunt, as no other haunt uses them. It works for him, and is not one of his items.
      - The traitor's book calls the heroes explorers, so no coal appears beside him.
      - With Balanced, he gains {naughty_gain(might, true)} in Might and Speed and {naughty_gain(sanity, true) or 'nothing'} in Knowledge and Sanity, in place of {naughty_boost} in every trait.
  naughty_heroes:
    title: The heroes' book
    chapter: He Knows When You Are Sleeping
    seen_by: heroes_book_readers
    picture: yuletide/tokens/food.svg
    text: |
      You win when the traitor is dead. He is strong, so leave food where he will walk, and strike when he has eaten.
  naughty_traitor:
    title: The traitor's book
    chapter: He Knows When You Are Sleeping
    seen_by: traitors_book_readers
    picture: yuletide/monsters/coal.svg
    text: |
      They have had all year to be good. You win when every hero is dead.
      - A coal creature has Might {coal_1.might}, Speed {coal_1.speed}, Knowledge {coal_1.knowledge} and Sanity {coal_1.sanity}.
  naughty_rulings:
    title: Where the books are silent
    chapter: He Knows When You Are Sleeping
    picture: yuletide/omens/book.svg
    text: A ruling is listed here once you know the rule that it settles.
    rulings:
      - The box holds {count(all_food)} plates, so none is spare at the start.
      - "{if knows(lure_rule)}The book speaks of any food in sight, so a pantry's stock draws him too, but not a plate that is carried. He walks straight at the nearest, and cannot explore, jump or end his turn first.{end}"
      - "{if knows(meal_rule)}He eats one plate at a time, and that ends his movement.{if knows(lure_rule)} The plate goes at once, so having to stay would otherwise mean nothing.{end}{end}"
      - "{if knows(meal_rule)}Starting a turn on food counts as coming to it, or it could lie under him for ever. So does being pushed. Food is no room's damage, so it can kill him.{end}"
      - "{if knows(meal_rule)}Every meal promises its dice to the next attack, so they add up. A blast has no attack roll, and does not spend them.{end}"
      - "{if knows(good_gift_rule)}A Good Gift goes to a hero, since the rule speaks of heroes. It is not the turn's trade, but like one it needs an item unused this turn.{end}"
      - "{if knows(glaring_rule)}The glare is an attack, so it is his one for the turn and hurts him if he loses. It takes no weapon. He may leave coal either way.{end}"
      - "{if knows(soot_rule)}Coal rolls its die whenever it attacks, win or lose. The victim does the burying, and so picks the items. Omens and food are not items.{end}"

tips:
  naughty_feeding:
    during: explorer_turn
    if: not me.evil
    text: There is food in the Kitchen and the Larder. The heroes' book says what it is good for.
    page: naughty_story
