name: Your first war
text: Place your army, take a zone, and knock a rival off the map.
players: 3
seed: 3

rules:
  procedures:
    settle:
      takes: {who: seat, land: list of region, figures: number}
      do:
        - for: region
          in: land
          do: [{set: {region.owner: who, region.figures: figures}}]

given:
  - lead: {me: seat_1, group: family}
  - lead: {me: seat_2, group: inmates}
  - lead: {me: seat_3, group: lawmen}
  - settle: {who: seat_3, land: regions, figures: 1}
  - settle:
      who: seat_1
      land: [wolf_hollow, tall_pines, sawmill, orchards, crossroads, barley_rise, reed_marsh, boathouse, far_acres, chapel]
      figures: 1
  - settle:
      who: seat_2
      land: [ranger_post, gallows_hill, red_barn, millbrook, hayfield, crow_peak, deep_pit, slate_hill, westgate, truck_stop, prison]
      figures: 1
  - for: seat
    in: seats
    do: [{recruit: {me: seat, amount: starting_figures_of(seat) - figures_of(seat)}}]
  - play_to_the_end

steps:
  - say: Three sides are at war for the county, and you are red. To win, be the last side on the map. Point at anything to read about it, and turn the wheel to zoom.
    point: {panel: seats}
  - expect: all(r.owner and r.figures == 1 for r in regions) and reserve == 25 - 10
  - say: All {count(regions)} regions are dealt out at random, with one figure on each. Yours have a red edge, like this one. The number on a region counts its figures. The cream lines group the regions into zones.
    point: wolf_hollow
  - say: Each side then places the rest of its army, which is {starting_figures} figures in all with three players. You have {reserve} left. Raise the number per click to 4, and then choose the Sawmill.
    wait: {reinforce: {region: sawmill, amount: 4}}
    wrong: In a game you may place them as you like. Now set 4 per click, and choose the Sawmill.
  - say: Figures do most good where they face a rival. In a real game, spread them along your borders, or the thin ones are overrun. Here, press All, and put the other {reserve} on the Crossroads.
    wait: {reinforce: {region: crossroads, amount: 11}}
    wrong: Press All first, and then choose the Crossroads.
  - play:
      - reinforce: {region: ranger_post, amount: 3}
      - reinforce: {region: gallows_hill, amount: 4}
      - reinforce: {region: prison, amount: 7}
      - reinforce: {region: waterworks, amount: 7}
      - reinforce: {region: hospital, amount: 7}
  - expect: all(figures_of(s) == 25 for s in seats) and reserve == 3

  # The first turn.
  - say: "A turn has three parts: reinforce, attack, regroup. First you get 1 new figure for every {regions_per_recruit} regions, rounded down, but at least {fewest_recruits}. Your 10 regions give 3. Put all 3 on the Sawmill."
    wait: {reinforce: {region: sawmill, amount: 3}}
    wrong: Press All first, and then choose the Sawmill.
  - refuse: {attack: {source: orchards, target: ranger_post}}
  - say: Now attack neighbours as often as you like, but a lone figure cannot, since one always stays behind. Dotted lines also join regions; nobody crosses a row of crosses. Choose the Sawmill, and then Ranger Post.
    wait: {attack: {source: sawmill, target: ranger_post}}
  - say: The attacker rolls up to {attack_dice} dice and the defender up to {defence_dice}, but never more than they have figures in the fight. "Roll fewer dice" would risk fewer of yours. Press "Roll once".
    wait: roll
  - {dice: [6, 3, 1, 4, 3], play: {defend_with: 2}}
  - expect: sawmill.figures == 7 and ranger_post.figures == 3
  - say: Highest die meets highest, and second meets second. Each lower die loses a figure. Your 6 beat their 4. Your 3 tied with their 3, and the defender wins ties. So each side lost one.
  - say: You may retreat after any roll, but you are still the stronger. "Attack to the end" rolls on until you win, or lose as many as you send; "Only 1" sends just one. Send all 6.
    wait: {roll_on: 6}
  - {dice: [6, 5, 2, 4, 2, 5, 3, 2, 3], play: {defend_with: 2}}
  - offered: {move_in: [3, 4, 5, 6]}
  - say: The region is yours. You must move in at least as many figures as the dice that you last rolled, and leave at least one behind. Move in with 5.
    wait: {move_in: 5}
  - expect: holder_of(pinewood) == seat_1 and recruits_for(seat_1) == 3 + 2
  - say: You now hold all of {pinewood}, one of the six zones. While you hold a whole zone, it adds its bonus to your reinforcements each turn. This one gives {zone_bonus[pinewood]}, and the largest {zone_bonus[midlands]}.
    point: ranger_post
  - say: If you took any region in your turn, you earn one ammunition crate. It is only one, however many you took. End your attacks to collect it.
    picks: [large_crate_1]
    wait: end_attacks
  - secret: {piece: large_crate_1, seen_by: seat_1}
  - say: A crate holds 1 or 2 bullets, which will buy you more figures. Rivals see how many crates you have, but not what is in them.
    point: {panel: hand}
  - refuse: {regroup: {source: ranger_post, target: chapel}}
  - say: Last, you may regroup once, or just end your turn. To regroup, move figures along a chain of your own regions, leaving one behind. Move 3 from Ranger Post to the Orchards.
    wait: {regroup: {source: ranger_post, target: orchards, amount: 3}}
    wrong: Ranger Post is safe behind your lines. Move 3 from there to the Orchards, which face a rival.

  # A rival's turn.
  - play: [{reinforce: {region: gallows_hill, amount: 3}}, {attack: {source: gallows_hill, target: orchards}}, roll]
  - say: "{seat_2}, in blue, attacks you! The defender chooses 1 or 2 dice. One die risks only one figure, but two defend better. Roll 2."
    dice: [5, 4, 2, 5, 4]
    wait: {defend_with: 2}
  - expect: orchards.figures == 4 and gallows_hill.figures == 6
  - play: break_off
  - say: Two ties, and both go to you, so {seat_2} loses two figures and retreats. Next we rearrange the map, to show how a war is won.
    point: orchards

  # Some rounds later.
  - do:
      - settle: {who: seat_2, land: regions, figures: 3}
      - settle: {who: seat_2, land: [prison, gallows_hill, fairground], figures: 6}
      - settle: {who: seat_1, land: "regions_in(pinewood) + regions_in(lakeside)", figures: 1}
      - settle: {who: seat_1, land: [orchards, barley_rise, crossroads, motel, airstrip], figures: 5}
      - settle: {who: seat_3, land: [waterworks], figures: 2}
      - move: {piece: large_crate_2, to: seat_1.hand}
      - move: {piece: [small_crate_1, small_crate_2, large_crate_3], to: seat_3.hand}
      - play_to_the_end
  - expect: regions_of(seat_3) == [waterworks] and bullets_of(seat_1) == 4 and reserve == 4 + 2
  - say: You have earned a second crate. Once a turn, as you reinforce, you may trade bullets for figures. Saving up pays; point at the button for all the prices. Trade all 4, for {recruits_for_bullets[4]}.
    wait: {trade: 4}
  - expect: reserve == 4 + 2 + 7
  - say: "That makes 13: {recruits_for_bullets[4]} for the bullets, 4 for your thirteen regions and 2 for {pinewood}. Put them all on the Motel."
    wait: {reinforce: {region: motel, amount: 13}}
    wrong: Press All first, and then choose the Motel.
  - say: "{seat_3}, in yellow, has one region left. Attack the Waterworks from the Motel, and fight to the end with all 17."
    wait: [{attack: {source: motel, target: waterworks}}, {roll_on: 17}]
  - {dice: [6, 5, 1, 4, 4], play: {defend_with: 2}}
  - expect: seat_3.out and count(seat_1.hand.pieces) == 3
  - say: A side with no region left is out, and its conqueror gets all its crates. You have just won three. Move in any number that is offered.
    wait: move_in
  - say: If nobody has won after round {options.round_limit}, the most points win. You score 1 for each region, 1 more for each star, the bonus of each whole zone, and 1 for each bullet that you hold.
    point: {panel: seats}
  - say: Guard what you hold. A lone figure on a border soon falls, so keep several on each region that faces a rival, and few behind your lines.
  - expect: holder_of(lakeside) == seat_1 and holder_of(old_town) == seat_2 and tannery in airstrip.neighbours
  - say: Take even one region of a rival's zone, and its bonus is lost. {seat_2} holds all of {old_town}. A dotted line makes regions neighbours, so you can attack the Tannery from the Airstrip. Play on!
    point: tannery
