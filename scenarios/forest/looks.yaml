queries:
  # Where the witch can end the move that she is about to make.
  within_her_reach: >-
    [route.end for route in witch_routes]
    if current and current == witch.owner and not witch.to_roll and not items_to_place
    and witch.place not in places(survivors) else []

looks:
  - {each: trap, light: "#ff4a3a"}
  - {each: red_camper, colour: red}
  - {each: yellow_camper, colour: yellow}
  - {each: green_camper, colour: green}
  - {each: blue_camper, colour: blue}
  - {each: red_camper, if: it.ghoul, picture: forest/ghoul_red.svg}
  - {each: yellow_camper, if: it.ghoul, picture: forest/ghoul_yellow.svg}
  - {each: green_camper, if: it.ghoul, picture: forest/ghoul_green.svg}
  - {each: blue_camper, if: it.ghoul, picture: forest/ghoul_blue.svg}
  - {each: camper, if: it.owner, name: "{it.owner}"}
  - {each: camper, if: not it.ghoul, caption: Survivor, light: "#ffd9a0"}
  - {each: camper, if: it.ghoul, caption: Ghoul, text: Grabs survivors and holds them for the witch.}
  - each: camper
    badges:
      - if: it.wounds
        picture: forest/wound.svg
        value: "{it.wounds}"
        text: "Wounded: walks {it.wounds} less."
      - if: it.held_by
        picture: forest/held.svg
        text: Held by {it.held_by}. An even roll breaks free.
      - if: it.misses_turn
        picture: forest/asleep.svg
        text: Misses the next turn.
      - if: it.kindling
        picture: forest/kindling.svg
        text: Lighting this rune. {plural(turns_to_light - it.kindling, "more turn")} here will do it.
      - if: it.sheltered and it.place is safe_zone
        picture: forest/shelter.svg
        value: "{it.sheltered}"
        text: Has sheltered for {it.sheltered} of {safe_turns} turns.
  - each: camper
    if: it.place in within_her_reach and not it.ghoul
    light: "#ff3b30"
    badges: [{picture: forest/capture.svg, text: The witch can capture them with this move.}]

  - each: witch
    colour: black
    light: "#b48cff"
    badges:
      - {if: witch.stunned, picture: forest/stunned.svg, value: "{witch.stunned}", text: Turns left with no power.}
      - {if: witch.power == 1, picture: forest/phase.svg, text: "Phase: she may cross one wall in this move."}
  - {each: shadow, colour: black}

  - {each: rune, if: it.lit, picture: forest/rune_lit.svg, light: "#7dffa8", text: This rune is lit for good.}
  - {each: item_spot, if: it.pieces, text: ""}
  - {each: camp, light: "#ffb45c"}
  - {each: camp, if: not unlit_runes, light: "#7dffa8", text: Open! The first survivor to walk in wins.}

  - each: seat
    if: not it.pawn
    caption: Taking a seat
    text: Light the runes and get home, or catch them all as the witch.
  - {each: seat, if: it.pawn, like: it.pawn, cards: it.pawn.pieces}
  - each: seat
    if: it.pawn is witch
    name: "{it} the witch"
    caption: Witch · {count(ghouls)} of {count(campers)} captured
    text: Capture all four survivors before dawn.
    progress: "{count(ghouls)} of {count(campers)} captured. They have lit {count(runes) - count(unlit_runes)} of {count(runes)} runes."
  - each: seat
    if: it.pawn is camper and not it.pawn.ghoul
    caption: Survivor · {plural(it.pawn.runes_lit, 'rune')} lit
    text: "{'Light the runes, then be first back to the camp.' if unlit_runes else 'Run for the camp!'}"
    progress: "{count(runes) - count(unlit_runes)} of {count(runes)} runes lit.{if not unlit_runes} The first survivor into the camp wins.{end}"
  - each: seat
    if: it.pawn is camper and it.pawn.ghoul
    caption: Ghoul · {plural(it.pawn.runes_lit, 'rune')} lit
    text: Grab survivors for the witch. A skull totem can bring you back.
    progress: "{plural(count(survivors), 'survivor')} still free."

panels:
  night:
    name: The night
    badges:
      - picture: forest/rune_lit.svg
        value: "{count(runes) - count(unlit_runes)} of {count(runes)}"
        text: Runes lit. With all of them lit, the camp opens.
      - if: options.round_limit
        picture: forest/dawn.svg
        value: "{options.round_limit - round}"
        text: Rounds until dawn, when the survivor who lit most runes wins.
  her_powers:
    if: round
    name: The witch's die
    text: She rolls for one of these powers as each of her turns begins.
    badges:
      - {picture: forest/phase.svg, value: "1 Phase", text: "She may {power_effects[1]}."}
      - {picture: forest/illusion.svg, value: "2 Illusion", text: "She may {power_effects[2]}."}
      - {picture: forest/trap.svg, value: "3 Trap", text: "She may {power_effects[3]}."}
      - {picture: forest/shadow.svg, value: "4 Shadow", text: "She may {power_effects[4]}."}
      - {picture: forest/wound.svg, value: "5 Wound", text: "She may {power_effects[5]}."}
      - {picture: forest/recall.svg, value: "6 Recall", text: "She may {power_effects[6]}."}
  landmarks:
    if: round
    name: Map
    badges:
      - picture: forest/tiles/safe_zone.svg
        value: Safe zone
        text: Shelters one survivor for {safe_turns} turns. The witch's side cannot enter.
      - {picture: forest/tiles/teleport.svg, value: Teleport, text: One step leads to its twin on the far edge.}
  to_place:
    if: witch.owner and items_to_place
    name: Items to place
    text: The witch puts each on an item spot. Point at one to see what it does.
    count: count(items_to_place)
    cards: items_to_place
  kindling:
    if: current and current.pawn is camper and current.pawn.kindling
    name: "{current.pawn.place}"
    picture: forest/kindling.svg
    caption: Stay for {plural(turns_to_light - current.pawn.kindling, "more turn")} to light it.
