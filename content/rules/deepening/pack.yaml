# The Deepening. A text cites the values of its own entry, and of those around it, as $name.
name: The Deepening
edition: the edition before August 2026
progression: tide  # A stored house rule may cite this as $progression.
source: A fan campaign, from the Sump Sink-17 campaign site.
notice: >-
  An unofficial fan work, not endorsed by Games Workshop. Necromunda is their game,
  and you need its rulebooks to play.
text: |
  Something under the hive breathes in and out, and the filth moves with it. For months it climbs,
  drowning one deck after another, until the gangs go down together and force it back. Then it gathers again.

  Every zone has a contamination level from 0 to $top_level. The level says how nasty a battle there is,
  and the nastiest places pay best. One whole rise and fall is a **tide**, and there is always another.

art: industrial
icon: waves-arrow-up
look: {motif: flood, newssheet: The Tide Mark}
words:
  gang: gang
  fighter: fighter
  arbitrator: Arbitrator
  territory: territory
  zone: zone
  contamination: contamination
  credits: credits
  cycle: cycle
  arc: arc
  tide: tide
  climax: climax
  victor: Victor
  hazard: hazard
  scar: scar
  spill: spill
  nest: nest
  find: find
  reclassified: reclassified

counters:
  reputation: Reputation
  credits: {name: Credits, label: Credits won}
  rating: {name: Rating, stated: yes, underdog: yes}
  wealth: {name: Wealth, stated: yes}
standings: [territories, won, reputation]
scenarios: [Sealing the Seep, The Sludge Flood, Escape the Pit!]

top_level: 5
cycles_per_arc: 5

zones:
  The Sprawl:
    icon: city-variant
    aka: Sprawl
    text: Stacked habs, strung lights and air that is only mostly poison. People here think the water is someone else's problem.
    income: 1
    reclassified:
      level: 3
      income: 1.5
      designate:
        name: Flooded
        count: D3
        counts_toward: The Drowned District
        text: The Arbitrator designates $count of this zone's territories. They count toward the cap of $counts_toward.
  The Drowned District:
    icon: home-flood
    aka: District
    text: Streets that became canals and were never drained. The tide marks on the walls are taller than the doors.
    income: 1.5
    cap: 3
    reclassified:
      level: 3
      income: 2
      cap: 4
      rules: Pitch Black
  The Sump:
    icon: biohazard
    aka: Sump
    text: Where everything the hive throws away comes to rest, and some of it gets up again. Nothing lies below.
    floor: 1
    income: 2
    rules: Pitch Black

schedule:
  text: >-
    Levels move when an arc ends, and the Arbitrator then announces the phase. Every rule reads the level as it
    stands, whether it is on its way up or down. After the last row, the next tide starts at the first.
  # Each row is one arc: [Sprawl, District, Sump].
  rising:
    name: The Deepening
    text: The water is coming up, one level an arc, from the bottom first.
    rows:
      1: [0, 0, 1]
      2: [0, 1, 2]
      3: [1, 2, 3]
      4: [2, 3, 4]
      5: [3, 4, 5]
  peak:
    name: Peak
    text: The water is as high as it goes, and it stays there until somebody seals the Seep.
    rows:
      1: [4, 5, 5]
  falling:
    name: The Receding
    text: >-
      The pumps are running, and the water drops with every arc. That adds no rule, and it is no safety: the effects peel
      away from the top, while hazards and scars go on as before.
    rows:
      1: [4, 4, 4]
      2: [3, 3, 3]
      3: [2, 2, 2]
      4: [1, 1, 1]
      5: [0, 0, 1]

climax:
  name: The climax
  scenario: Sealing the Seep
  title: Seep-Wright
  text: >-
    The peak holds until the gangs play $scenario. The Receding starts the moment that battle is logged, whoever wins.
    The Arbitrator may call it early.
  pick:
    name: Shaper of the Recession
    lowers: 1
    text: >-
      The Victor picks a zone. From the next arc until the tide is over, that zone stands $lowers lower than it
      otherwise would, though never under its floor.

terms:
  Pitch Black:
    icon: lightbulb-off
    brief: See the official rulebook.
    text: Use the rulebook's rule of this name.

effects:
  Bad Air:
    icon: lungs
    level: 1
    step: end
    when: Every End Phase
    values: {die: D6, harms: 1}
    brief: "Out of cover: $die, Flesh Wound on $harms."
    text: Roll a $die for each fighter who is not in cover. On a $harms, they take a Flesh Wound.
    flavour: You can taste the filter giving up.
  Unstable Ground:
    icon: image-broken-variant
    level: 2
    step: during
    when: On a run or charge
    brief: "Run or charge: Initiative check or pinned."
    text: A fighter who runs or charges makes an Initiative check. If they fail it, they are pinned.
    flavour: The floor was load-bearing once.
  The Fog Rolls In:
    icon: weather-fog
    level: 3
    from_round: 3
    values: {range: 12"}
    brief: Sight $range; full cover beyond.
    text: Sight shrinks to $range. A target that is farther off than that has full cover.
    flavour: First the far wall goes, then the near one, then your friends.
  Things in the Dark:
    icon: spider
    level: 4
    step: start
    values: {edge: 6", clear: 8", reach: 3", hit: "S3, AP -, D1"}
    brief: Lowest Priority places a Beast marker.
    text: >-
      The player without Priority (of three or more, the lowest) places one Beast marker, within $edge of a board edge and
      over $clear from every fighter. A fighter whose activation ends within $reach of one takes a hit ($hit), and it is removed.
    flavour: Count the shadows. Now count them again.
    markers:
      Beast: {count: 24, size: 1, icon: spider}
  The Sump Hungers:
    icon: skull
    level: 5
    step: during
    when: On going Out of Action
    values: {rescue: 5+}
    brief: Out of Action means Captured.
    text: A fighter who goes Out of Action is Captured. A Rescue scenario frees them only on a $rescue.
    flavour: What goes under down here is not let go.
    captures: yes

hazards:
  name: Hazards
  check: D6
  die: D6
  text: >-
    Before deployment, roll a $check; at level 0 there is no need. If it falls at or under the territory's level, roll a
    $die on this table. The hazard comes on top of the effects.
  rows:
    Toxic Downpour:
      icon: weather-pouring
      roll: 1
      step: end
      when: Every End Phase
      values: {hit: S2}
      brief: $hit hit on everyone without shelter.
      text: Each fighter who is not wholly inside or beneath terrain takes an $hit hit.
    Sludge Jellies:
      icon: jellyfish
      roll: 2
      step: during
      when: Near a jelly
      values: {number: D3+1, profile: S3 T3 W1, reach: 1"}
      brief: "Within $reach of a jelly: Strength check or Engaged."
      text: >-
        Place $number jelly markers ($profile). A fighter within $reach of one makes a Strength check, and is Engaged
        with it if they fail.
      markers:
        Jelly: {count: 4, size: 1, icon: jellyfish}
    Spore Cloud:
      icon: mushroom
      roll: 3
      step: during
      when: Every round
      values: {blast: 3", drift: D6"}
      brief: The cloud drifts $drift; Toughness check beneath it.
      text: >-
        A $blast blast starts at the board's centre and drifts each round: Scatter dice and $drift, from where it last
        was. A fighter beneath it makes a Toughness check; a failure counts as a failed Nerve test.
      markers:
        Spore Cloud: {count: 1, size: $blast, icon: mushroom}
    Critter Swarm:
      icon: bug
      roll: 4
      step: during
      when: At each side's first loss
      values: {across: 3", hit: S2}
      brief: A side's first Out of Action leaves a $across swarm.
      text: >-
        Where each side's first fighter goes Out of Action, mark a $across zone. A fighter who enters it, or starts an
        activation in it, takes an $hit hit.
      markers:
        Critter Swarm: {count: 4, size: $across, icon: bug}
    Structural Collapse:
      icon: landslide
      roll: 5
      step: start
      in_round: 3
      values: {reach: 1", hit: "S5, AP -1, D2"}
      brief: Priority player picks a terrain piece to collapse.
      text: >-
        The player with Priority picks a terrain piece. Every fighter on it or within $reach takes a hit ($hit), and it
        is dangerous ground for the rest of the battle.
    The Deep Tremor:
      icon: waveform
      roll: 6
      step: start
      in_round: 2
      brief: Initiative check or pinned; one way is blocked.
      text: >-
        Every fighter makes an Initiative check, and is pinned if they fail. One random corridor or doorway, settled by
        the Arbitrator, is blocked for the rest of the battle.

scars:
  name: Battle scars
  die: D6
  spill_limit: 2
  text: After the battle, the winner rolls a $die for the territory. After a draw, every tied gang rolls, and all results apply.
  rows:
    No Lasting Damage:
      icon: shield-check
      roll: 1-2
      text: The place is no worse than it was.
    Structural Damage:
      icon: home-alert
      roll: 3
      damage: 10
      text: Its income is $damage credits lower for good, though never under 0. This stacks.
    Toxic Spill:
      icon: liquid-spot
      roll: 4
      spill: 1
      text: It stands $spill level higher than its zone for good. This stacks, up to +$spill_limit.
    Creature Nest:
      icon: spider-web
      roll: 5
      nest: yes
      text: The next battle here has a hazard without the first roll, even at level 0, and clears the nest.
    Salvage Find:
      icon: treasure-chest
      roll: 6
      find: D6×10
      text: Its holder gets $find credits at the next income, once. This stacks.

bonus:
  name: Bonus XP
  level: 3
  reward: +1 XP for one fighter of their choice
  text: A gang that wins at level $level or higher gets $reward.

captives:
  rescue: Rescue
  text: >-
    A fighter may be captured in any battle, and is held until rescued, ransomed, traded, sold, released or dead. Their gang
    may ask the captor for a $rescue.
chapters:
  Territories: |
    A territory's level is its zone's level plus its spill, and never more than $top_level. That is the level to use for
    effects, hazards and bonus XP. Only reclassification looks at the zone's own level, and all that it brought
    ends as soon as the zone drops under that level again.

    A sole winner takes the territory at stake if nobody holds it or a loser does, unless that would take the winner past
    the zone's cap. A gang that finds itself over a cap keeps what it has.
  Income:
    rests_on: income_after
    text: |
      Gangs collect when a cycle closes. For each territory, take its income, subtract any Structural Damage (stopping at 0),
      multiply by the zone's multiplier, and round up to a whole credit. Then add any Salvage Find.
  Standings:
    text: Gangs are ranked by territories held, then by wins, then by Reputation.
    rests_on: standings

reference:
  Before deployment: Look up the territory's level, note its effects, and roll for a hazard.
  During the battle: Apply every effect up to that level, and the hazard if there is one.
  After the battle: Roll for scars, and give the result to the Arbitrator.

rulings:
  The Sump has no cap:
    text: A gang may hold any number of Sump territories.
    why: The source gives no cap for it.
    rests_on: [zones/The Sump/cap, zones/The Sump/reclassified]
  The next tide:
    rests_on: [cycles_per_arc, schedule/rising/rows, schedule/peak/rows, schedule/falling/rows]
    text: The arc boundary after the schedule's last row starts a new tide at the first row. By the book that is cycle 51, which gives the source's 50 cycles.
  Levels at the peak:
    text: The Sump and the District peak at 5, and the Sprawl at 4.
    why: The source asks for every zone at 5 before the climax, yet stops the Sprawl at 4.
    rests_on: schedule/peak/rows
  How the tide falls:
    text: The zones fall as the schedule's table shows.
    why: The source describes a staggered fall but tabulates another. The table wins.
  The peak waits: >-
    The peak holds across any number of arc boundaries, until the climax is logged. The Receding starts at once, and each
    later boundary moves it on one row. The climax does not shift the boundaries.
  An early climax:
    rests_on: climax/scenario
    text: >-
      The Arbitrator may call the climax early. Any climax starts from the levels then in force, decrees included. The tide
      goes to the first falling row that lowers some zone, or the last row if none does, and no zone goes above its level at
      the climax. On the book's schedule, 3/2/1 in the Sump, District and Sprawl gives 2/2/1, then 1/1/1, then 1/0/0.
  Decrees: A decree overrides the schedule, the climax and the Victor's pick for the zones that it names. It never changes the phase.
  The Victor's pick: The picked zone is lower from the first arc boundary after the climax to the end of that tide, and never under its floor.
  Beast markers with three or more players:
    text: The player with the lowest Priority places the marker for Things in the Dark.
    rests_on: effects/Things in the Dark/text
  Captured by nobody:
    text: Where no enemy put a fighter Out of Action under The Sump Hungers, the Arbitrator names the captor.
    rests_on: effects/The Sump Hungers/text
  Captives of a leaver: A captive goes home, with no ransom, when either gang leaves the campaign.
  A territory's own level: >-
    It is the zone's level plus the territory's spill, at most $top_level. The spill lasts, through later tides too. It drives
    effects, hazards and bonus XP; the zone's level drives reclassification.
  The drifting cloud:
    text: A Spore Cloud drifts from wherever it last was.
    rests_on: hazards/rows/Spore Cloud/text
  Who rolls for scars: After a draw every tied gang rolls, and all results apply. Allies roll once. The climax leaves no scars and gives no bonus XP.
  What stacks: Structural Damage, Toxic Spill and Salvage Find stack. A Creature Nest does not, and a battle clears it before its own scars are rolled.
  When income is paid:
    rests_on: income_after
    text: Income is collected when a cycle closes. Finds on a held territory are paid then; those on an unheld one wait.
  How income is worked out: Damage comes off before the multiplier, the result is rounded up to a whole credit, and finds come on top.
  The level for bonus XP: It is the level before that battle's scars. Allies who win together each earn it.
  Taking a territory: A sole winner takes it if it is unheld or a loser holds it, unless that would pass the winner's cap. A gang that ends up over a cap keeps what it has.
  Order of the standings:
    text: Territories held come first, then wins, then Reputation.
    rests_on: standings
