looks:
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

  - each: witch
    colour: black
    light: "#b48cff"
    badges:
      - {if: witch.stunned, picture: forest/stunned.svg, value: "{witch.stunned}", text: Turns left with no power.}
      - {if: witch.power == 1, picture: forest/phase.svg, text: "Phase: she may cross one wall in this move."}
  - {each: shadow, colour: black}

  - {each: rune, if: it.lit, picture: forest/rune_lit.svg, light: "#7dffa8", text: Lit. It stays lit.}
  - {each: camp, light: "#ffb45c"}
  - {each: camp, if: not unlit_runes, light: "#7dffa8", text: Open! The first survivor to walk in wins.}

  - {each: seat, colour: white}
  - {each: seat, if: not it.pawn, picture: forest/scenery/camp.svg, caption: At the campfire}
  - {each: seat, if: it.pawn, like: it.pawn, cards: it.pawn.pieces}
  - {each: seat, if: it.pawn is witch, caption: Witch, text: Capture all four survivors before dawn.}
  - each: seat
    if: it.pawn is camper and not it.pawn.ghoul
    caption: Survivor
    text: "{'Light the runes, then be first back to the camp.' if unlit_runes else 'Run for the camp!'}"
    badges:
      - {if: it.pawn.runes_lit, picture: forest/rune_lit.svg, value: "{it.pawn.runes_lit}", text: Runes lit.}
  - each: seat
    if: it.pawn is camper and it.pawn.ghoul
    caption: Ghoul
    text: Grab survivors for the witch. A skull totem can bring you back.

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
