book:
  goal:
    title: The county
    picture: outbreak/cover.svg
    text: |
      The dead are walking, and a few groups of survivors want the same {count(regions)} regions. Sooner or later the county will be overrun. Have the most points when it is, or be the last group left.
      Each turn has five steps:
      - An outbreak brings walkers.
      - You turn an event card.
      - You reinforce.
      - You attack, as often as you like.
      - You regroup.
    rulings:
      - We know the printed game from a review, which leaves out the map, the cards and most numbers. Those are our own, and each page says which.

  setup:
    title: Setting up
    picture: outbreak/region.svg
    text: |
      Each player who has not chosen a group gets one at random, and a tower stands on the prison. Walkers take {infested_regions} regions at random, {first_walkers} on each. The players take turns to claim the rest, with {first_survivors} survivors on each.
    rulings:
      - The review gives walkers 8 to 16 regions. With three players we give them 11, which leaves 7 for each player.

  reinforcing:
    title: Reinforcing
    picture: outbreak/reinforcements.svg
    text: |
      You get 1 figure for every {regions_per_recruit} regions that you hold, rounded down{if options.generous}, plus {least_recruits}{end}. Each whole zone adds its bonus. Place them on your own regions.
      - {pinewood} {zone_bonus[pinewood]}, {quarry} {zone_bonus[quarry]}, {lakeside} {zone_bonus[lakeside]}
      - {farmland} {zone_bonus[farmland]}, {old_town} {zone_bonus[old_town]}, {midlands} {zone_bonus[midlands]}
    diagrams:
      - example: A whole zone adds its bonus
        caption: Red holds every region of one zone, and so earns its bonus each turn.
        around: [wolf_hollow, ranger_post, tall_pines, sawmill]
    rulings:
      - >-
        The printed rules name no minimum. We add one, so that a small group can recover:
        {'your regions bring at least' if fewest_recruits else 'in this game it is'} {fewest_recruits or 'turned off'}.
        The house rule "Least reinforcements" sets it.
      - The review says only "rounded". We round down, as games of this family do.
      - The zone bonuses and the strategic locations are our own, since the review gives none.

  crates:
    title: Crates
    picture: outbreak/crate.svg
    text: |
      A turn in which you take any region earns one crate. {count(every(small_crate))} crates hold one bullet, and {count(every(large_crate))} hold two. While reinforcing you may trade whole crates for more figures.
      - 2, 3 or 4 bullets buy {recruits_for_bullets[2]}, {recruits_for_bullets[3]} or {recruits_for_bullets[4]}.
      - 5, 6 or 7 bullets buy {recruits_for_bullets[5]}, {recruits_for_bullets[6]} or {recruits_for_bullets[7]}.
      - 8, 9 or 10 bullets buy {recruits_for_bullets[8]}, {recruits_for_bullets[9]} or {recruits_for_bullets[10]}.
    rulings:
      - The review gives one price, 7 figures for 4 bullets. The other prices, and what the crates hold, are our own.
      - You may trade once a turn, before you place your last figure, and even if you have none to place. Crates with two bullets are spent first, and all go back into the supply.
      - Others see how many crates you hold, but not what is in them.
      - A crate is always worth having, so you take it unasked. Whoever takes a player's last region gets their crates.

  battles:
    title: Battles
    picture: outbreak/bullet.svg
    text: |
      Attack a neighbouring region from one of yours. One figure always stays behind. The attacker rolls up to {attack_dice} dice and the defender up to {defence_dice}, but neither more than they have figures in the fight.
      The two highest dice meet, and so do the next two. Each lower die costs a figure, and the defender wins ties. You may stop after any roll.
      When the last defender falls, move in. A player with no figures left is out.
      - Attack to the end keeps rolling until the region falls, or the figures that you sent are lost.
      - A chance to take or hold a region is for a fight to the end, in which both sides go on with the most dice.
    diagrams:
      - example: An attack crosses one border
        caption: Red's six figures may attack either of Blue's regions that they border.
    rulings:
      - You move in at least as many figures as the dice that you last rolled, since those are the ones who fought.
      - Bonuses to dice add up.

  regrouping:
    title: Regrouping
    picture: outbreak/region.svg
    text: |
      To end your turn you may move figures from one of your regions to another, along a chain of your own regions. One figure stays behind.
    diagrams:
      - example: Regrouping follows a chain of your own regions
        caption: Red's figures may go to any region that is joined to theirs by Red's own land.
    rulings:
      - You regroup once a turn, and leave one figure behind as in an attack. The review sets no number.

  scoring:
    title: Scoring
    picture: outbreak/score.svg
    text: |
      - 1 point for each region.
      - 1 more for each strategic location, marked with a star.
      - The bonus of each whole zone.
      - 1 for each bullet that you still hold.
      Bullets are secret. Until the end, a score includes them only while its owner alone is looking.
    rulings:
      - A tie goes to the most regions, then to the most figures, and is then shared.
      - The last player left wins at once.

tips:
  placing:
    during: reinforcing
    text: Each region that you choose gets figures. Set how many below, from one to all of them.
    page: reinforcing
  trading:
    during: reinforcing
    if: count(me.hand.pieces) >= 2
    text: Trade crates before you place your last reinforcement. Larger trades pay better.
    page: crates
  hidden_points:
    during: regrouping
    if: me.hand.pieces
    text: Each bullet in your crates is a point. The score that others see for you leaves them out until the end.
    page: scoring
  attacking:
    during: attacking
    text: Choose one of your regions to see its chance against each neighbour. Take any region to earn a crate.
    page: battles
  rolling:
    during: battle
    text: Attack to the end fights the whole battle at once. Lower the number to keep some figures safe.
    page: battles
  regrouping:
    during: regrouping
    text: Figures behind the lines do little. Move them to a border.
    page: regrouping

briefing:
  goal: Have the most points when the county is overrun, or be the last group left. Regions, and above all whole zones, bring both points and reinforcements.
  turn: Walkers arrive, and you turn an event card. Then you place reinforcements, attack neighbouring regions as often as you like, and regroup once.
  beware: At the start of every turn, walkers can break out in any region, even far behind your lines, and attack at once. Do not spread yourself thin.
