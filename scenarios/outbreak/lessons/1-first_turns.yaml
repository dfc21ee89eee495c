name: Your first two turns
text: Claim land, hold off the dead, and take the prison from a rival.
players: 2
seed: 3

rules:
  procedures:
    settle:
      takes: {who: seat, land: list of region}
      do:
        - for: region
          in: land
          do: [{set: {region.owner: who, region.figures: first_survivors}}]

given:
  - prepare_events
  - for: card
    in: [high_ground, forced_march, cull]
    do: [{move: {piece: card, to: event_deck, position: 1}}]
  - move: {piece: overrun, to: event_deck, position: 24}
  - build_first_tower
  - lead: {me: seat_1, group: family}
  - lead: {me: seat_2, group: inmates}
  - settle: {who: none, land: "regions - [sawmill, hospital]"}
  - settle: {who: seat_1, land: [wolf_hollow, tall_pines, orchards, crossroads, barley_rise, reed_marsh, boathouse]}
  - settle: {who: seat_2, land: [prison, truck_stop, kilns, deep_pit, slate_hill, rail_yard, westgate]}
  - claim_regions: first_survivors
  - play_to_the_end

steps:
  - say: The dead are walking. You lead the red survivors, and your rival leads the blue. Grey regions hold walkers, who belong to nobody. A region's number counts its figures. Point at anything to read about it, and turn the wheel to zoom.
    point: wolf_hollow
  - say: The most points at the end win, and on a tie the most regions. Each region scores 1, and a star 1 more. A zone is a group of regions inside a cream line; holding all of one scores the bonus beside its name.
    point: {panel: seats}
  - expect: count([r for r in regions if r.figures == 3 and not r.owner]) == infested_regions
  - say: Walkers start on random regions, {first_walkers} on each. The players take turns to claim the rest, with {first_survivors} survivors on each. Two are left. Claim the Sawmill, for its star.
    picks: [ranger_post, tall_pines]
    wait: {claimed: sawmill}
    wrong: That one has a star too, but the Sawmill lies among your own regions.
  - expect: sawmill.figures == 3 and ranger_post.figures == 5 and horde.place == tall_pines

  # The first turn.
  - say: Every turn opens with an outbreak in random regions, whoever holds them. On grey land, walkers pile up. Among survivors, they attack until one side is gone. Defend with 2 dice, the most allowed.
    dice: [6, 2, 4, 3, 2]
    wait: {defend_with: 2}
    wrong: One die is allowed, but two defend better.
  - expect: tall_pines.figures == 2 and horde.figures == 2
  - say: Highest die meets highest, and second meets second. Each lower die loses a figure. Against walkers, you always add {bonus_against_walkers} to every die. Your 4+1 lost to their 6, and your 3+1 beat their 2.
  - say: A die is rolled for each survivor that walkers kill. On 1 to {rising_roll}, it rises as a walker and joins the fight. Yours just did! Defend again. The defender wins ties.
    dice: [4, 3, 3, 2]
    wait: {defend_with: 2}
    wrong: One die is allowed, but two defend better.
  - expect: tall_pines.figures == 2 and not horde.place and today == cull
  - say: You held Tall Pines with two ties. This track shows how many regions each outbreak strikes, and how many walkers come to each. It gets worse as the rounds pass.
    point: {panel: outbreak}
  - say: After the outbreak, you draw one event card. It may bring a goal, a bonus, a test of luck, a forced fight or famine. This one gives a grenade if you kill {cull.aim} walkers from now to the end of your turn.
    point: {panel: event}
  - expect: count(regions_of(seat_1)) == 8 and reserve == 3
  - say: Next you reinforce. You get 1 survivor for every {regions_per_recruit} regions that you hold, rounded down, but at least {fewest_recruits}. They go on any of your regions. Press All, and then choose the Sawmill.
    wait: {reinforce: {region: sawmill, amount: 3}}
    wrong: In a game you may spread them as you like. Now press All, and then choose the Sawmill.
  - say: Now attack neighbours as often as you like, but a lone figure cannot, since one always stays behind. Dotted lines also join regions; nobody crosses a row of crosses. Choose the Sawmill, and then the walkers at Ranger Post.
    wait: {attack: {source: sawmill, target: ranger_post}}
  - say: The attacker rolls up to {attack_dice} dice and the defender up to {defence_dice}, but never more than they have figures in the fight. "Roll fewer dice" would risk fewer of yours. Press "Roll once".
    dice: [6, 4, 1, 5, 3]
    wait: roll
  - expect: ranger_post.figures == 3 and sawmill.figures == 6
  - say: Two walkers fall. You may retreat after any roll, but you are winning. "Attack to the end" rolls on until you win, or lose as many as you send; "Only 1" sends just one. Send all 5.
    dice: [5, 5, 2, 4, 1, 4, 3, 3, 2]
    wait: {roll_on: 5}
  - offered: {move_in: [3, 4, 5]}
  - say: The region is yours. You must move in at least as many figures as the dice that you last rolled, and leave at least one behind. Move in with 4.
    wait: {move_in: 4}
  - expect: holder_of(pinewood) == seat_1 and recruits_for(seat_1) == 3 + 2
  - say: You now hold all of {pinewood}, one of the six zones. While you hold a whole zone, it adds its bonus to your reinforcements and to your score. This one gives {zone_bonus[pinewood]}, and larger ones more.
    point: ranger_post
  - say: If you took any region in your turn, you earn one ammunition crate. It is only one, however many you took. End your attacks to collect it.
    picks: [large_crate_1]
    wait: end_attacks
  - expect: count(seat_1.hand.pieces) == 1
  - say: Last, you may regroup once, or just end your turn. To regroup, move figures along a chain of your own regions, leaving one behind. Move 2 from Wolf Hollow to the Crossroads.
    picks: [market, cabins]
    wait: {regroup: {source: wolf_hollow, target: crossroads, amount: 2}}
    wrong: Wolf Hollow is safe behind your lines. Move 2 from there to the Crossroads, which faces your rival.
  - expect: pieces(seat_1, grenade) and wolf_hollow.figures == 1

  # The rival's turn.
  - play: [{reinforce: {region: deep_pit, amount: 3}}, {attack: {source: deep_pit, target: crow_peak}}]
  - {dice: [6, 5, 2, 3, 1, 4, 4, 1, 2], play: [{roll_on: 5}, {move_in: 3}]}
  - {picks: [small_crate_1], play: end_attacks}
  - {picks: [far_acres, airstrip], play: end_turn}
  - change: [{move: {piece: large_crate_2, to: seat_1.hand}}]
  - expect: holder_of(quarry) == seat_2 and bullets_of(seat_1) == 4 and today == high_ground
  - secret: {piece: large_crate_1, seen_by: seat_1}

  # The second turn.
  - say: Your rival took a zone too, and it is your turn again. You won the grenade, and here is a second crate to practise with. Each crate holds 1 or 2 bullets, worth a point each at the end. Rivals see only how many crates you have.
    point: {panel: hand}
  - say: Once a turn, as you reinforce, you may trade bullets for survivors. More buy far more; point at the button for all the prices. Bullets that you spend no longer score. Trade all 4, for {recruits_for_bullets[4]}.
    wait: {trade: 4}
    wrong: Larger trades pay better. Trade all 4 bullets.
  - expect: reserve == 3 + 2 + 7
  - say: "That makes 12: {recruits_for_bullets[4]} for the bullets, 3 for your nine regions and 2 for {pinewood}. Press All, and then choose the Crossroads."
    wait: {reinforce: {region: crossroads, amount: 12}}
    wrong: Press All first, and then choose the Crossroads.
  - say: Attack your rival in the Prison. Its tower adds {tower_bonus} to the defender's highest die, and stays for whoever takes the region. Against the living you get no +1, and nobody rises.
    wait: {attack: {source: crossroads, target: prison}}
  - expect: bonus_on_highest(prison, false) == 1 and bonus_on_each(crossroads, prison, true) == 0
  - say: A grenade is thrown before a roll, in attack or defence. It adds {grenade_bonus} to each of your dice in that one roll, and is gone. Throw yours, and then roll once.
    dice: [5, 3, 1, 4]
    wait: [throw_grenade, roll]
  - expect: prison.figures == 2 and not pieces(seat_1, grenade)
  - say: Your 5+1 beat their 4+1. This turn's event lets them defend with only one die. Attack to the end with all {crossroads.figures - 1}.
    dice: [5, 2, 2, 4, 6, 3, 1, 2, 4, 4, 2, 5, 5, 4, 1, 1]
    wait: {roll_on: 16}
  - say: The Prison is yours. Move in any number that is offered. A player who loses their last region is out, and the conqueror gets their crates. The last player left wins at once.
    wait: move_in
  - expect: prison.owner == seat_1 and pieces(prison, tower) and overrun.place == event_deck
  - say: The event deck is the clock. A card called Overrun lies in its last quarter. Once that is drawn, the round is played out, one huge final outbreak strikes, and the game is scored.
    point: {panel: event}
  - say: "So a turn is: outbreak, event, reinforce, attack, regroup. Take a region each turn for its crate, and keep several figures on every border, since rivals and outbreaks overrun thin ones. Play on, and try for a second zone."
    point: {panel: bar}
