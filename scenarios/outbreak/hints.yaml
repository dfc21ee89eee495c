# What bots care about. Higher is better, and a move with no hint scores 0. Only `trading_worth` looks into
# crates, and only into the bot's own.
continued_in: [guides.yaml]

bots:
  standing: claim_to_win(me) / (sum(claim_to_win(s) for s in seats) or 1)
  foresight: 0

queries:
  claim_to_win:
    takes: {me: seat}
    is: strength_of(me)

  strength_of:
    takes: {me: seat}
    is: >-
      sum(1 + r.strategic + r.figures / 4 for r in regions_of(me)) + zone_bonuses(me) + count(me.hand.pieces) * 1.3

  # How many figures a bot likes to leave in a region that no rival borders.
  garrison: 1

  # Whether there is no later turn to save strength for.
  all_in: false

  share_of_zone:
    takes: {me: seat, zone: zones}
    let:
      members: regions_in(zone)
    is: count([r for r in members if r.owner == me]) / count(members)

  claiming_worth:
    takes: {me: seat, region: region}
    is: >-
      because(6 * share_of_zone(me, region.zone), "It adds to your share of {region.zone}.")
      + because(region.strategic, "It has a star, which scores extra.")
      - because(count(regions_in(region.zone)) / 4,
      "{if count(regions_in(region.zone)) * count(zones) < count(regions)}{region.zone} is a small zone, and so easier to
      hold whole.{end}")
      + sum(because(0.5, "It borders your {n}.") if n.owner == me else -0.3 if n.owner else -0.1 for n in region.neighbours)

  # What it is worth to take a region: more where it fills a zone of one's own, or breaks a rival's.
  prize:
    takes: {me: seat, target: region}
    let:
      mine: share_of_zone(me, target.zone)
    is: >-
      1 + because(target.strategic, "{target} has a star.")
      + because(6 * mine * mine, "Taking {target} {if all(r.owner == me for r in regions_in(target.zone) - [target])}completes{else}adds
      to your share of{end} {target.zone}.")
      + (because(zone_bonus[target.zone] / 2, "Taking {target} ends {target.owner}'s bonus for {target.zone}.")
      if target.owner and not mine and holder_of(target.zone) else 0)

  # The defenders, counted as the attackers that it takes to beat them.
  resistance:
    takes: {target: region}
    is: target.figures

  # The strongest rival force next to a region.
  threat_to:
    takes: {region: region}
    is: max(n.figures - 1 for n in region.neighbours if n.owner and n.owner != region.owner)

  # How many figures a region could use.
  need_of:
    takes: {region: region}
    is: garrison + threat_to(region) + (3 if any(n.owner != region.owner for n in region.neighbours) else 0)

  # Whether taking a region would win a reward.
  meets_goal:
    takes: {target: region}
    is: false

  # An army with only one target goes first, since it is left behind the front if another takes that region.
  attacking_worth:
    takes: {me: seat, source: region, target: region, reckless: truth}
    let:
      cost: resistance(target)
      margin: source.figures - 1 - cost
      wanted: -0.5 if reckless else garrison - 0.5 if conquered and not meets_goal(target) else 0.5
    is: >-
      because(10, "{if reckless}There is no later turn to save figures for.{else}You can attack with {source.figures - 1}
      against {target.figures}.{end}")
      + 2 * prize(me, target) - cost / 2 + min(margin, 4) / 2 + source.figures
      + 50 * (count(targets_from(source)) == 1) if margin >= wanted else margin - 9

  # What it is worth to reinforce a region for an attack on one target.
  opening_worth:
    takes: {me: seat, region: region, target: region}
    let:
      cost: resistance(target)
    is: >-
      because(20, "From {region} you can attack {target}.") + prize(me, target) - cost / 4
      + min(0, region.figures + reserve - 2 - cost)

  reinforcing_worth:
    takes: {me: seat, region: region}
    let:
      targets: targets_from(region)
    is: >-
      max(opening_worth(me, region, t) for t in targets)
      + because(2 * (holder_of(region.zone) == me and threat_to(region) >= region.figures),
      "It guards your hold on {region.zone}, which a rival threatens.")
      + min(region.figures, 6) / 6 if targets and figures_lacking(region) else 1 + (targets != [])

  # How many more figures could be put to use. An army of under ten always can be.
  figures_lacking:
    takes: {region: region}
    is: reserve if region.figures + reserve < 10 else lacking_to_clear(region)

  regions_to_take:
    takes: {me: seat}
    is: regions - regions_of(me)

  # What a region lacks to take all the land that it can fight its way to, unless another is ready to take it.
  lacking_to_clear:
    takes: {region: region}
    let:
      me: region.owner
      land: connected(region, regions_to_take(me))
      enough: 2 + 2 * count(land) + 2 * sum(r.figures for r in land)
    is: >-
      0 if region.figures >= enough
      or (land and any(r.figures >= enough and any(n in land for n in r.neighbours) for r in regions_of(me)))
      else enough - region.figures

  reinforcements_wanted:
    takes: {region: region}
    is: min(reserve, figures_lacking(region)) or reserve

  # Whether the battle under way has gone so badly that a bot would not start it now, even on its last turn.
  losing_battle: attacker.figures - 1 < resistance(defender) - 0.5

  # Whether it is close enough to be thought over after each roll.
  close_battle: may_hold_back and defender.figures > 1 and attacker.figures - 1 <= 2 * defender.figures

  worth_moving_in:
    takes: {source: region, target: region}
    let:
      total: source.figures + target.figures
      ahead: need_of(target) * 1.5
    is: >-
      total - garrison if not targets_from(source) else
      garrison if not targets_from(target) else total * ahead / (ahead + need_of(source))

  # How many figures stay behind, when two regions share theirs by need.
  worth_keeping:
    takes: {source: region, target: region, needed_there: number}
    let:
      here: need_of(source)
    is: (source.figures + target.figures) * here // (here + needed_there) + 1 if here > garrison else garrison

  worth_moving:
    takes: {source: region, target: region}
    let:
      there: need_of(target)
    is: 0 if there <= garrison and target.figures >= garrison else source.figures - worth_keeping(source, target, there)

  # What a regroup gains, apart from the figures that it brings to the front.
  regrouping_bonus:
    takes: {source: region, target: region, amount: number}
    is: 0

  trading_worth:
    takes: {me: seat, bullets: number}
    is: 1000 + bullets if bullets >= 5 or (count(regions_of(me)) <= 4 and not all_in) else -1000
