# The Underhells. A text cites the values of its own entry, and of those around it, as $name.
name: The Underhells
edition: the edition before August 2026
progression: phases  # A stored house rule may cite this as $progression.
source: >-
  From The Book of Desolation (2024). The conditions and incomes come from fans' transcriptions, and have not been checked against
  the book.
notice: >-
  An unofficial fan work, not endorsed by Games Workshop. Necromunda is their game,
  and you need its rulebooks and The Book of Desolation to play.
text: |
  Inside the Dust Wall there is a hive that everyone agreed to forget, and everything valuable is still in it.

  The gangs race across the dead zone, past old battlefields and the husks of Nostrum and Pulvaus. They climb down the
  Secundan Abyss, a pit with a gravity storm that never blows out. At the bottom lie the ruins under Hive Secundus, where the
  Malstrain Patriarch is at home. Every gang is on a side: the Archeo-hunters, or the Malstrain.

art: industrial
icon: compass-rose
look:
  motif: cavern
  newssheet: The Deep Signal
  dark: "#1c1433"
  pale: "#efecf6"
  heading: "#5c2d9a"
  accent: "#56dcc4"
  water: "#ab86ea"
words:
  gang: gang
  fighter: fighter
  arbitrator: Arbitrator
  territory: territory
  credits: credits
  cycle: cycle
  camp: camp
  triumph: Triumph
  downtime: Downtime

counters:
  reputation: Reputation
  credits: {name: Credits, label: Credits won}
  exploration: {name: Exploration points, one: Exploration point}
  malstrain_kills: {name: Malstrain kills, one: Malstrain kill}
  rating: {name: Rating, stated: yes, underdog: yes}
  wealth: {name: Wealth, stated: yes}
sides: [Archeo-hunters, Malstrain]
standings: exploration
scenarios: [The Sludge Flood, Escape the Pit!]

points:
  name: Exploration points
  counter: exploration
  per_player: 3
  text: |
    Battles earn Exploration points, for losers as well as winners. What all the gangs earn in a phase goes into one pool.
    When a cycle closes with the pool at $per_player points for each player, or more, the phase is over.

    Each gang also keeps its own points, to spend in the next Downtime. Spending never lowers its lifetime total,
    which is what the standings go by. When the last phase is over, so is the campaign, and the Triumphs are awarded.

conditions: See The Book of Desolation for its rules.  # This is said of a condition that a club adds with no text.

phases:
  Incursion:
    icon: weather-dust
    text: Over the Dust Wall and out across the dead zone, with no roof and no way back.
    region: Dead Zone
    conditions:
      Madness:
        name: Ghosts of the Dead
        icon: head-alert
        brief: Archeo-hunters who fail to rally may go Insane, and Malstrain have -1 on Nerve tests
        text: |
          **Archeo-hunters** who fail to rally take a Willpower check, and are Insane if they fail that too. **Malstrain** have -1 on Nerve tests.

          Roll a D6 at each activation of an Insane fighter. On 1 or 2 they are Broken, or leave the table if they were
          already. On 3 or 4 they act as a Roaming Horror: with a Special or Heavy weapon they keep to cover, get in range
          and shoot, and otherwise they close and charge. On 5 or 6 they act freely, and a passed Willpower test then cures
          them.
      Desolation:
        name: Limited Trade
        icon: store-off
        step: after
        when: Between battles
        text: >-
          You may not buy from your gang's own list, or take new models, except with Downtime's credits. At the Trading Post,
          **Archeo-hunters** add 2 to Rare and Illegal ratings. **Malstrain** add 6, and Common items are Rare (12) for them.
      Darkness:
        name: Heavy Skies
        icon: eye-off
        values: {sight: 18"}
        brief: Visibility ($sight) at most
        text: >-
          Visibility always applies, and is never more than $sight. Nobody may shoot or charge a target past that distance, unless it
          is Revealed or ablaze. A photo-lumen's bearer may always be shot at. Photo-goggles, a photo-lumen or an infra-sight adds 9", once.
  First Downtime:
    icon: campfire
    name: Downtime
    downtime: yes
    cycles: 1
    text: A last bed and a last market, in the port cities that hang over the Abyss.
  Delving:
    icon: weather-hurricane
    text: Down the wall of the pit, through a storm that has opinions about which way is down.
    region: Secundan Abyss
    conditions:
      Madness:
        name: Echoes in the Abyss
        icon: head-alert
        brief: Archeo-hunters who fail to rally go Insane
        text: |
          **Archeo-hunters** who fail to rally are Insane, with no check. **Malstrain** are not affected.

          Roll a D6 at each activation of an Insane fighter. On 1 or 2 they are Broken, or leave the table if they were
          already. On 3 or 4 they act as a Roaming Horror: with a Special or Heavy weapon they keep to cover, get in range
          and shoot, and otherwise they close and charge. On 5 or 6 they act freely, and a passed Willpower test then cures
          them.
      Desolation:
        name: Crane Cities
        icon: store-off
        step: after
        when: Between battles
        text: >-
          You may not buy from your gang's own list, or take new models, except with Downtime's credits. At the Trading Post,
          both sides add 4 to Rare and Illegal ratings, and Common items are Rare (10).
      Darkness:
        name: Toxic Deeps
        icon: eye-off
        values: {sight: 12"}
        brief: Visibility ($sight) at most
        text: >-
          Visibility always applies, and is never more than $sight. Nobody may shoot or charge a target past that distance, unless it
          is Revealed or ablaze. A photo-lumen's bearer may always be shot at. Photo-goggles, a photo-lumen or an infra-sight adds 9", once.
  Second Downtime:
    icon: campfire
    name: Downtime
    downtime: yes
    cycles: 1
    text: The base camps at the mouth of the Underhells. Nobody sleeps much.
    rules:
      Ferryman teams:
        icon: ferry
        step: after
        when: When this Downtime ends
        text: Ferryman teams leave.
  Survival:
    icon: skull
    text: Into the ruins under Hive Secundus. Whatever you came for, something is sitting on it.
    region: Underhells
    conditions:
      Madness:
        name: Shadow of the Broodmind
        icon: head-alert
        brief: Archeo-hunters go Insane in place of Broken, and Malstrain have +1 on Nerve tests
        text: |
          **Archeo-hunters** who would be Broken are Insane instead. **Malstrain** have +1 on Nerve tests.

          Roll a D6 at each activation of an Insane fighter. On 1 or 2 they are Broken, or leave the table if they were
          already. On 3 or 4 they act as a Roaming Horror: with a Special or Heavy weapon they keep to cover, get in range
          and shoot, and otherwise they close and charge. On 5 or 6 they act freely, and a passed Willpower test then cures
          them.
      Desolation:
        name: Cut off from the World
        icon: store-off
        step: after
        when: Between battles
        text: >-
          You may not buy from your gang's own list, or take new models, except with Downtime's credits. At the Trading Post,
          **Archeo-hunters** add 6 to Rare and Illegal ratings, and Common items are Rare (12) for them. **Malstrain** add 2.
      Darkness:
        name: Stygian Depths
        icon: eye-off
        values: {sight: 9"}
        brief: Visibility ($sight) at most
        text: >-
          Visibility always applies, and is never more than $sight. Nobody may shoot or charge a target past that distance, unless it
          is Revealed or ablaze. A photo-lumen's bearer may always be shot at. Photo-goggles, a photo-lumen or an infra-sight adds 9", once.
    rules:
      Data Crystal Stacks:
        icon: diamond-stone
        step: before
        values: {stacks: 2}
        text: Every battle has $stacks Data Crystal Stacks.
        markers:
          Data Crystal Stack: {count: $stacks, size: 1, icon: diamond-stone}

camps: |
  In every cycle, each gang has one random territory of the phase's region as its camp, and gives it up when the cycle
  closes. Gangs may have the same one. The Book of Desolation has each camp's benefits, and its page 68 says how to generate one.

regions:
  Dead Zone:
    die: D6
    rows:
      Old Bunker Complex: {roll: 1, income: 2D6×10, icon: warehouse}
      Abandoned Battlefield: {roll: 2, income: 2D6×10, icon: tank}
      Hidden Holdfast: {roll: 3, income: 2D6×10, icon: castle}
      Abandoned Promethium Station: {roll: 4, income: 2D6×10, icon: gas-station}
      Crashed Stratoplane: {roll: 5, income: 3D6×10, icon: airplane-landing}
      Fallen Crane: {roll: 6, income: 2D6×10, icon: crane}
  Secundan Abyss:
    die: D6
    rows:
      Forlorn Waystation: {roll: 1, income: 2D6×10, icon: tower-fire}
      Gutted Rig: {roll: 2, income: D6×10, icon: factory}
      Girder Forest: {roll: 3, income: D6×10, icon: transmission-tower}
      Hunter's Enclave: {roll: 4, income: D6×10, icon: target}
      Hab Scrap: {roll: 5, income: 3D6×10, icon: home-group}
      Fortified Camp: {roll: 6, income: 2D6×10, icon: chess-rook}
  Underhells:
    die: D6
    rows:
      Collapsed Dome: {roll: 1, income: 2D6×10, icon: landslide}
      Haunted Halls: {roll: 2, income: 2D6×10, icon: candelabra-fire}
      Thermal Abyss: {roll: 3, income: 3D6×10, icon: volcano}
      Fortified Dome: {roll: 4, income: D3×10, icon: shield-home}
      Cogitator Nexus: {roll: 5, income: 2D6×10, icon: head-cog}
      Xenos Boneyard: {roll: 6, income: 2D6×10, icon: bone}

downtime:
  text: Work through these steps in order. Exploration points can be spent now, and any that are left when Downtime ends are lost.
  steps:
    A. Recover:
      name: A. Fighters Recover
      text: Clear every In Recovery box.
    B. Return captives:
      name: B. Captives are Returned
      text: Every captive goes home, and their captor is paid a ransom.
    C. Promote:
      name: C. Experienced Juves and Prospects are Promoted
      values: {advancements: 3}
      text: >-
        A Juve or Prospect with $advancements or more Advancements may be promoted. Their Type changes as their fighter
        entry says; their characteristics and value stay as they are.
    D. Resupply:
      name: D. Fresh Recruitment
      values: {budget: 250}
      text: >-
        Each gang gets $budget credits for equipment from its own list, fighters, vehicles or Hangers-on. Spend them now:
        they cannot go into the Stash, though the Stash may top them up. Desolation does not apply.
  ransom:
    name: Ransom
    share: 0.5
    round_up_to: 5
    text: The captor gets $share × the captive's value, rounded up to a multiple of $round_up_to credits.
  shop:
    equipment:
      cost: 1
      limit: 5
      values: {worth: D3×10}
      text: $worth credits for each point, in weapons and Wargear from the gang's own list. At most $limit points in all.
    chosen camp:
      cost: 2
      gives: chosen camp
      text: Pick your camp for the next phase's first cycle.
    extra camp:
      cost: 6
      gives: extra camp
      text: Roll one more camp, and keep it for the whole of the next phase.
  side_battles:
    name: Side battles
    text: >-
      Once the steps are done, anyone may play an odd game or two. XP, Lasting Injuries and Lasting Damage count. There is
      no income, and there are no credits, Reputation or Exploration points. The Arbitrator invents a prize for the
      victors: archeotech, say, or a chem or a tactic.

captives:
  rescue: Rescue
  text: >-
    A fighter may be captured in any battle that counts, and is held until rescued, ransomed, traded, sold, released or dead,
    or until the next Downtime. Their gang may ask the captor for a $rescue.
triumphs:
  Explorator: {most: exploration, text: "Most Exploration points earned, spent or not.", icon: compass-rose}
  Slayer of the Malstrain: {most: malstrain_kills, text: Most Malstrain Genestealers killed., icon: skull-crossbones}
  Lord of Secundus: {most: reputation, text: Most Reputation., icon: crown}
  Warmonger: {most: played, text: Most battles fought., icon: sword-cross}
  Champion of the Malstrain: {most: won, side: Malstrain, text: Most wins on the Malstrain side., icon: alien}
  Conqueror of the Underhells: {most: won, side: Archeo-hunters, text: Most wins on the Archeo-hunters' side., icon: flag-variant}

reference:
  Before the battle: Note the phase's Madness, Desolation and Darkness, and each gang's camp.
  After the battle: Give the Arbitrator the result, with every gang's Exploration points, Reputation and Malstrain kills.
  When the cycle closes: Give up your camp, and see whether the pool has ended the phase.

rulings:
  Sides: Each gang has a side, Archeo-hunters or Malstrain.
  No camps in Downtime: Nobody has a camp during a Downtime.
  What is in the pool: The pool is what was earned in this phase, by gangs that have since left too.
  Counting players: Players are the distinct people who have an active gang when the cycle closes. With none, no phase ends.
  The end of Survival:
    text: Survival ends by points, like the phases before it.
    rests_on: [phases/Survival/name, phases/Survival/ends]
  Logging points: None of the scenarios here awards Exploration points, so the Arbitrator logs them. Result slips have a box for them.
  Order of the standings:
    text: Gangs are ranked by lifetime Exploration points.
    rests_on: standings
  Captives of a leaver: A captive goes home, with no ransom, when either gang leaves the campaign.
  Limits in the shop: The limit on equipment holds for each Downtime. A chosen camp and an extra camp can each be bought once in a Downtime.
  Steps in both Downtimes: The Downtime steps are taken in the first Downtime and in the second.
  Side battles count for nothing: They give no Exploration points, and count toward no record or Triumph.
  Ties for a Triumph: Ties share it, gangs that have left stay in the running, and nobody leads with 0 or less.
