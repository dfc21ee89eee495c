# Events that offer something at a price.

pieces:
  pedlar:
    is: event
    name: The Pedlar
    picture: yuletide/events/pedlar.svg
    story: He has left no tracks.
    text: |-
      You may do one:
      Buy: lose 1 Knowledge, and draw an item.
      Sell: bury an item, and gain {it.price} in one trait.
    has: {worth: 6}
    fields: {price: 2}
    own:
      happen:
        - ask:
            who: who
            prompt: The Pedlar opens his pack.
            answers:
              buy_wares:
                label: Buy an item for 1 Knowledge
                if: who.knowledge > 1
                do: [{lose: {who, trait: knowledge}}, {draw_item: who}]
                bot:
                  score: 1 if who.knowledge > 2 else -1
                  why: You can spare the Knowledge, and an item is worth more.
                  why_not: Your Knowledge is too low to spend.
              sell_wares:
                label: Sell an item for {it.price} in a trait
                if: pieces(who, item)
                do: [{give_up_item: who}, {gain_any: {who, amount: it.price}}]
                bot:
                  score: 5.5 - min(c.worth + 20 * must_keep(c) for c in pieces(who, item))
                  why: You hold an item that is worth less than the price.
                  why_not: Your items are worth more than the price.
              no_sale: Send him away

  house_gnome:
    is: event
    name: The House Gnome
    picture: yuletide/events/house_gnome.svg
    story: He wants your supper.
    text: |-
      Share: lose 1 Might, gain 1 Sanity, and he clears every obstacle token.
      Refuse: take a die of general damage.
    own:
      happen:
        - ask:
            who: who
            prompt: The gnome holds out his bowl.
            answers:
              feed_gnome:
                label: Share your supper
                if: who.might > 1
                do:
                  - lose: {who, trait: might}
                  - gain: {who, trait: sanity}
                  - remove: obstacles
                  - say: The gnome tidies the whole house.
                bot:
                  score: who.might - 2.5
                  why: You can spare the Might, and refusing him hurts.
                  why_not: Your Might is too low to spare.
              refuse_gnome: {label: Refuse him, do: [{damage_dice: {who, harm: general}}]}

  winter_queen:
    is: event
    name: The Winter Queen
    picture: yuletide/events/winter_queen.svg
    story: One kiss, and you need never feel the cold.
    text: You may drop your Sanity to critical, to gain 1 in each other trait.
    has: {worth: 4}
    own:
      happen:
        - ask:
            who: who
            prompt: Her kiss would cost you {who.sanity - 1} Sanity.
            answers:
              accept_kiss:
                label: Accept
                if: who.sanity > 1
                do:
                  - lose: {who, trait: sanity, amount: who.sanity - 1}
                  - for: trait
                    in: traits - [sanity]
                    do: [{gain: {who, trait}}]
                bot:
                  score: 3.5 - who.sanity
                  why: You have little Sanity to lose, and gain in three traits.
                  why_not: It would cost too much Sanity.
              refuse_kiss: Turn away

  resolution:
    is: event
    name: A Resolution
    picture: yuletide/events/resolution.svg
    story: Next year you will be a different person. The house can do it now.
    text: You may move up to {it.limit} spaces from one trait to another.
    has: {worth: 4}
    fields: {limit: 2}
    own:
      happen:
        - choose:
            who: who
            as: old
            from: "[t for t in traits if who[t] > 1]"
            prompt: Give up some of which trait?
            label: Give up {old}
            skip: Stay as you are
            bot:
              score: who[old] - min(who[t] for t in traits) - 1.5
              why: Your {old} is well above your lowest trait, which needs the steps more.
              why_not: Your traits are even enough already.
        - stop_if: not old
        - choose:
            who: who
            as: amount
            from: numbers(1, min(it.limit, who[old] - 1))
            prompt: How many spaces?
            label: Move {amount}
            bot:
              score: -abs(who[old] - min(who[t] for t in traits) - 2 * amount)
              why: That comes nearest to evening out the two traits.
        - lose: {who, amount, trait: old}
        - gain_any: {who, amount, among: "traits - [old]"}
