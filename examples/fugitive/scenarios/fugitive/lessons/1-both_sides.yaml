name: Thief and watch
text: Steal a treasure as the Fox, then track her down with the hounds.
players: 2
given:
  - set: {fox.owner: seat_1, bramble.owner: seat_2, pepper.owner: seat_2, suspects: hideouts}
  - move: {piece: fox, to: north_gate}
  - play_the_night

steps:
  - say: Night falls on Saltmarket, and you are the Fox. Only you can see where you are.
    point: fox
  - say: Steal {haul} of these treasures within {hours} rounds, and you win.
    point: unstolen
  - say: The two hounds of the watch win if one of them moves onto you.
    point: hounds
  - say: You move one place a turn, by cobbled lane, blue canal or red rooftop. Cross the rooftops to the Old Well.
    wait: {run: old_well}
  - play: [{chase: west_quay}, {chase: fish_steps}]
  - say: The hounds heard the tiles rattle, so they know that you took some rooftop. A fox's head marks each place that fits.
    point: {panel: heard}
  - say: A hound could reach the Mint, and a theft shows where you are. Take the unguarded Spyglass instead.
    wait: {run: observatory}
  - play: [{chase: old_well}, stay]
  - say: They saw you, and here they come. Three times a night you may tiptoe, and make no sound. Tiptoe to the Ropewalk.
    wait: {tiptoe: ropewalk}
  - seat: seat_2
  - say: Now change sides. The hounds heard nothing, so they know only that the Fox is one move from the Observatory.
    point: suspects
  - expect: count(suspects) == 3
  - say: Each hound moves one place by lane or canal, never by rooftop, and searches it. Send Bramble to the Dye Works.
    wait: {chase: dye_works}
  - expect: count(suspects) == 2
  - say: Nobody there, so two places are left. Pepper can reach neither. Send her up the canal to Mill Quay, to guard the Silver Bell.
    wait: {chase: mill_quay}
  - play: {run: observatory}
  - say: Footsteps! So she has taken a lane. Follow the fox's heads, spread out, and catch her before she has {haul} treasures.
    point: suspects
