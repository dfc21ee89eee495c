pieces:
  fire_poker:
    is: item
    name: the Fire Poker
    text: Weapon. Add {it.attack_bonus} to the result of your attack.
    has: {weapon: true, attack_bonus: 1, worth: 5}

  mulled_wine:
    is: item
    name: the Mulled Wine
    text: One use. Heal your Might and Speed.
    actions:
      drink_mulled_wine:
        during: explorer_turn
        if: it.place == me
        title: Drink the Mulled Wine
        text: Heal your Might and Speed, and bury the card.
        page: cards
        needs:
          - {that: ready(it), else: "{why_unready(it)}"}
        do:
          - use_up: it
          - heal: {who: me, among: [might, speed]}
        bot: 70 if wounds(me, [might, speed]) >= 2 else -1

  pudding_sixpence:
    is: item
    name: the Pudding Sixpence
    text: Once on each of your turns, you may roll the blank dice of a trait roll again.
    has: {worth: 5}
    triggers:
      - after: roll_dice
        if: it.place == who and trait and current == who.owner and ready(it) and 0 in last_dice
        do:
          - ask:
              who: who
              prompt: You rolled {result}. Rub the Pudding Sixpence, and roll the blank dice again?
              page: cards
              answers:
                rub_sixpence:
                  label: Roll them again
                  do:
                    - use: it
                    - reroll: {who: who, keep: "last_dice - [0]", bonus: bonus, as: result}
                  bot: 1 if result < need or purpose == for_attack else -1
                keep_roll: Keep the roll
