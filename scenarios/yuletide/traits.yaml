# Gains and losses move a marker by spaces. Space 1 is critical, and 0 is the skull.

terms:
  traits: {might: Might, speed: Speed, knowledge: Knowledge, sanity: Sanity}

values:
  top_space: 8

queries:
  track_of:
    takes: {who: explorer, trait: traits}
    is: >-
      who.speed_track if trait == speed else who.might_track if trait == might else
      who.knowledge_track if trait == knowledge else who.sanity_track

  value_of:
    takes: {who: figure, trait: traits}
    is: track_of(who, trait)[who[trait] or 1] if who is explorer else who[trait]

  # What a space of the track shows, for the log.
  reading:
    takes: {who: explorer, trait: traits, step: number}
    is: track_of(who, trait)[step] if step > 0 else "the skull"

  start_of:
    takes: {who: explorer, trait: traits}
    is: who.starts[position(traits, trait)]

  # How many spaces a trait can drop. Before the haunt it stops at critical.
  room_to_drop:
    takes: {who: explorer, trait: traits}
    is: who[trait] if haunt else who[trait] - 1

procedures:
  gain:
    takes: {who: explorer, trait: traits, amount: number}
    defaults: {amount: 1}
    do:
      - let:
          rise: min(amount, top_space - who[trait])
      - if: rise > 0 and not who.dead
        then:
          - add:
              who[trait]: rise
          - say:
              text: >-
                {who} gains {plural(rise, "step")} of {trait}
                ({if reads_the_same(who, trait, -rise)}the marker moves, but it is still {else}{reading(who, trait, who[trait] - rise)} → {end}{reading(who, trait, who[trait])}).
              at: who
              sound: gain

  gain_any:
    takes: {who: explorer, among: list of traits, amount: number}
    defaults: {among: [might, speed, knowledge, sanity], amount: 1}
    do:
      - choose:
          who: who
          as: trait
          from: "[t for t in among if who[t] < top_space and not who.dead]"
          prompt: Gain {plural(amount, "step")} in which trait?
          note: >-
            {if reads_the_same(who, trait, amount)}The marker moves up, but it is still {else}{value_of(who, trait)} → {end}{reading(who, trait, min(top_space, who[trait] + amount))}
          label: Gain {trait}
          page: traits
          bot:
            score: gain_worth(who, trait)
            why: A step in {trait} does you the most good.
      - gain: {who, trait, amount}
        if: trait

  # Losing a trait is not damage, so nothing that softens damage applies.
  lose:
    takes: {who: explorer, trait: traits, amount: number}
    defaults: {amount: 1}
    do:
      - let:
          drop: min(amount, room_to_drop(who, trait))
      - if: drop > 0 and not who.dead
        then:
          - subtract:
              who[trait]: drop
          - say:
              text: >-
                {who} loses {plural(drop, "step")} of {trait}
                ({if reads_the_same(who, trait, drop)}the marker moves, but it is still {else}{reading(who, trait, who[trait] + drop)} → {end}{reading(who, trait, who[trait])}{', critical' if who[trait] == 1 else ''}).
              at: who
              sound: hit
          - face_death: who
            if: not who[trait]

  heal:
    takes: {who: explorer, among: list of traits}
    defaults: {among: [might, speed, knowledge, sanity]}
    do:
      - let:
          hurt: "[t for t in among if who[t] < start_of(who, t) and not who.dead]"
      - for: trait
        in: hurt
        do:
          - set:
              who[trait]: start_of(who, trait)
      - say: {text: "{who} heals {hurt}.", at: who, sound: gain}
        if: hurt

  # Heals every trait, and then raises each.
  empower:
    takes: {who: explorer, amount: number}
    do:
      - heal: who
      - for: trait
        in: traits
        do:
          - gain: {who, trait, amount}
