# Dominion. A text cites the values of its own entry, and of those around it, as $name.
name: Dominion
edition: the edition before August 2026
source: >-
  The campaign of the Necromunda Core Rulebook (2023). The facts here come from a fan's transcription, and have not been
  checked against the book.
notice: >-
  An unofficial fan work, not endorsed by Games Workshop. Necromunda is their game,
  and you need its rulebooks to play.
text: |
  A stretch of the underhive has lost its owners, and everyone has heard. For a few weeks there is more ground than there are
  gangs to stand on it, so you grab what you can. Then the ground runs out, everybody counts their dead, and the only way left
  to grow is at a neighbour's expense.

  Every territory pays its holder in credits, standing or favours, and most pay one House better than the rest.
art: industrial
icon: crown
look:
  motif: spire
  newssheet: The Claim Jumper
  dark: "#330c10"
  pale: "#f7eddb"
  heading: "#a01b1f"
  accent: "#e6b752"
  water: "#e0735a"
values: {book: See the official rulebook.}  # A stored house rule may cite this.

words:
  gang: gang
  fighter: fighter
  arbitrator: Arbitrator
  territory: territory
  credits: credits
  cycle: cycle
  triumph: Triumph
  downtime: Downtime

counters:
  reputation: Reputation
  credits: {name: Credits, label: Credits won}
  kills: {name: Kills, one: Kill}
  rating: {name: Rating, stated: yes, underdog: yes}
  wealth: {name: Wealth, stated: yes}
standings: [territories, won, reputation]
scenarios: [The Sludge Flood, Escape the Pit!]
income_after: battle

phases:
  Occupation:
    icon: flag-variant
    cycles: 3
    stakes: unheld
    text: The doors are off their hinges and nobody is home. Get there first, and be hard to move.
    rules:
      Season of Ash: {in_cycles: 1-2, step: before, when: In the Ash Wastes, every_game: no, text: Ash cuts sight short. Roll 2D6 on the weather table.}
      Changing Seasons: {in_cycles: 3+, step: before, when: In the Ash Wastes, every_game: no, text: The sky is freakish. Roll 2D6 on the weather table.}
  Downtime:
    icon: medical-bag
    downtime: yes
    cycles: 1
    text: The guns go quiet for a week. Stitch up, stock up, and study the neighbours' doors.
  Takeover:
    icon: sword-cross
    cycles: 3
    stakes: held
    text: There is no empty ground worth having. Whatever you gain from here on, somebody else loses.
    rules:
      Changing Seasons: {in_cycles: 1, step: before, when: In the Ash Wastes, every_game: no, text: The sky is freakish. Roll 2D6 on the weather table.}
      Season of Flame: {in_cycles: 2+, step: before, when: In the Ash Wastes, every_game: no, text: It is clear or scorching. Roll 2D6 on the weather table.}

pairing:
  name: Challenges
  order: rating
  must_accept: 1
  text: |
    Each gang may make one challenge in a cycle, and another once its games are played. In the first cycle the order is random.
    After that the lowest rating goes first, and ties are rolled off. The challenger is the attacker, and names the stake.
    A fixture and its sheet list the challenger first.

    A gang that declines gives up the stake, unless it has been challenged already in that cycle. The winner takes or keeps the
    stake, and a draw changes nothing.
  table:
    name: Which scenario
    die: 2D6
    text: The rulebook has these scenarios. If the gangs hold as many territories as each other, roll off for the pick.
    rows:
      The stronger picks: {roll: 2-3, chooser: most, text: The gang with more territories picks.}
      Border Dispute or Fuel Hunt: {roll: 4-5, scenarios: [Border Dispute, Fuel Hunt]}
      Smash & Grab or Settlement Raid: {roll: 6-7, scenarios: [Smash & Grab, Settlement Raid]}
      The Trap or Cargo Run: {roll: 8-9, scenarios: [The Trap, Cargo Run]}
      The weaker picks: {roll: 10-12, chooser: fewest, text: The gang with fewer territories picks.}
  pool:
    Border Dispute: {}
    Fuel Hunt: {}
    Smash & Grab: {}
    Settlement Raid: {}
    The Trap: {}
    Cargo Run: {}

territories:
  name: Territories
  per_player: 3
  home: Settlement
  values:  # A stored house rule may cite these.
    special: A Special boon.
    equipment: An Equipment boon.
    recruit: A Recruit boon.
  text: |
    The campaign is fought over $per_player territories for each player: first one of each House that is playing, then the rest at
    random. They all start unheld. Each gang also has a $home of its own as its home, which is never staked or lost.

    After each battle, a gang collects the income of everything that it then holds. Reputation from a territory lasts only while
    it is held. A House's boon replaces only the plain boon of the same kind, and that House keeps the other plain ones.

    Recruits are free, but count toward Rating and Wealth, and a gang fighter's kit is bought as usual. A free Hired Gun or
    Hanger-on stays only while you hold the territory, needs no Reputation and takes no slot. Equipment reaches your Stash after
    the battle that wins the territory. It cannot be sold or traded, and goes when the territory does.
  types:
    Settlement:
      icon: home-group
      text: Forty families, one water tap, and no shortage of youngsters who want a gun.
      income: D6×10
      while_held: {reputation: 1}
      boons:
        Recruit:
          step: after
          text: >-
            After each battle, you may roll 2D6. One six brings a free Juve, and two sixes a free Ganger instead.
    Old Ruins:
      icon: pillar
      text: Somebody built this to last, and it very nearly did.
      income: D3×10
      boons:
        Income:
          step: after
          text: >-
            Add 1 to the D3 for each Dome Runner that you have, and then multiply by 10.
    Rogue Doc Shop:
      icon: medical-bag
      text: No questions, no anaesthetic, no refunds.
      income: varies, D6×10 for Outlaws
      boons:
        Recruit:
          every_game: no
          text: >-
            A Law-abiding gang has a free Rogue Doc, and no income. An Outlaw gang has the income instead.
    Promethium Cache:
      icon: barrel
      text: A hundred drums of fuel, and one very firm rule about smoking.
      boons:
        Equipment:
          every_game: no
          text: >-
            Three of your fighters get free incendiary charges.
        Special:
          text: >-
            You may re-roll Ammo tests for Blaze weapons.
    Wastes:
      icon: weather-dust
      text: Nothing for miles, which is just where you would hide something.
      boons:
        Special:
          step: before
          text: >-
            If you are challenged in Occupation, you name the stake. If you are challenged in Takeover for a territory of
            yours, your Leader may take an Intelligence test. On a pass, you may skip the scenario roll and attack in
            Ambush.
    Sludge Sea:
      icon: waves
      text: It has tides, a shore and a smell. Things can be distilled from it.
      boons:
        Equipment:
          every_game: no
          text: >-
            Three of your fighters get free choke gas grenades.
    Workshop:
      icon: tools
      text: Bring it in broken, and take it home different.
      income: varies, D6×10 for Outlaws
      boons:
        Recruit:
          every_game: no
          text: >-
            A Law-abiding gang has a free Ammo-jack, and no income. An Outlaw gang has the income instead.
    Collapsed Dome:
      icon: landslide
      text: The deeper you dig, the better the pickings and the louder the creaking.
      income: varies, 2 to 6 D6×10
      boons:
        Income:
          step: after
          text: >-
            Roll as many D6 as you dare, from 2 to 6. If all differ, take their sum ×10. If any two match, take nothing, and
            a random fighter rolls for a Lasting Injury.
    Refuse Drift:
      icon: dump-truck
      text: Everything that the Spire is done with ends up here, in layers.
      income: 2D6×5
      boons:
        Income:
          step: after
          text: >-
            On a double you are still paid, but a random fighter misses your next battle.
      houses:
        Cawdor:
          while_held: {reputation: 1}
          boons:
            Income:
              every_game: no
              text: >-
                A double does you no harm.
    Corpse Farm:
      icon: coffin
      text: The one trade that does better the worse things get.
      income: varies, D6×10 for each fighter struck off either roster
      boons:
        Income:
          step: after
          text: >-
            Count the fighters struck off both rosters after this battle, and roll once for each. If there are none, it pays
            nothing.
      houses:
        Cawdor:
          income: varies, 2D6×10 for each fighter struck off either roster
          while_held: {reputation: 1}
    Bone Shrine:
      icon: skull
      text: Pilgrims leave a coin on the way in, and now and then a femur.
      income: 2D6×5
      houses:
        Cawdor: {income: 4D6×5, while_held: {reputation: 2}}
    Drinking Hole:
      icon: glass-mug-variant
      text: The drink is bad and the listening is excellent.
      while_held: {reputation: 1}
      boons:
        Special:
          text: >-
            Any of your fighters may re-roll a failed Cool test. One who does has -1 to hit for the rest of the battle. That
            does not stack.
      houses:
        Delaque:
          while_held: {reputation: 2}
          boons:
            Special:
              step: before
              text: >-
                As the battle starts, name three enemy fighters. They are Intoxicated, with -1 on every test and check for
                the whole battle.
    Gambling Den:
      icon: cards-playing
      text: The deck has fifty-three cards, and the dealer knows which.
      income: varies, as a card is drawn
      while_held: {reputation: 1}
      boons:
        Income:
          step: after
          text: >-
            Call a suit, and draw from a deck with both Jokers. J is 11, Q 12, K 13 and A 14. Your suit pays its value ×10,
            the other suit of that colour ×5, and the other colour nothing. On a Joker, all your income from this battle
            goes to a random gang.
      houses:
        Delaque:
          while_held: {reputation: 2}
          boons:
            Special:
              step: before
              text: >-
                Before the first Priority roll, name one enemy fighter, who sits this battle out.
    Needle Ways:
      icon: pipe
      text: Crawl spaces that come out behind everyone.
      boons:
        Special:
          step: before
          text: >-
            Up to three fighters of your choice have the Infiltrate skill.
      houses:
        Delaque:
          boons:
            Special:
              step: before
              text: >-
                Up to six fighters of your choice have the Infiltrate skill.
    Synth Still:
      icon: flask-round-bottom
      text: Glass, copper and a drip that has eaten through three floors.
      boons:
        Special:
          step: after
          text: >-
            Gas and Toxin weapons, chem-synths, medicae kits and stimm-slug stashes are Common for you.
      houses:
        Escher:
          while_held: {reputation: 1}
          boons:
            Special:
              step: after
              text: >-
                Gas and Toxin weapons, chem-synths, medicae kits and stimm-slug stashes are Common for you, and cost half,
                rounded up.
    Stinger Mould Sprawl:
      icon: mushroom
      text: It cures nearly anything, if you live through the picking.
      boons:
        Special:
          step: after
          text: >-
            After each battle, you may re-roll one Lasting Injury roll, unless it is a Memorable Death.
      houses:
        Escher:
          while_held: {reputation: 1}
          boons:
            Special:
              step: after
              text: >-
                After each battle, either cure one old Lasting Injury, or re-roll a new one, even a Memorable Death. If the
                re-roll gives Captured, roll again.
    Narco Den:
      icon: needle
      text: The customers always come back, except for the ones who never leave.
      income: D6×5
      houses:
        Escher: {income: 2D6×5, with: {Synth Still: 2D6×10}, while_held: {reputation: 1}}
    Slag Furnace:
      icon: fire
      text: It has not gone out in living memory, and nobody knows how to light it.
      income: D6×5
      houses:
        Goliath:
          while_held: {reputation: 2}
          boons:
            Recruit:
              step: after
              text: >-
                After each battle, you may roll 2D6. One six brings a free Juve, and two sixes a free Ganger instead.
    Fighting Pit:
      icon: boxing-glove
      text: Two go down the ladder, and the talent scouts watch who comes up.
      boons:
        Recruit:
          step: before
          text: >-
            Two Hive Scum join you for each battle, free and with their kit.
      houses:
        Goliath: {while_held: {reputation: 2}}
    Smelting Works:
      icon: anvil
      text: Scrap goes in at one end. Ask no questions of the ingots.
      income: D6×5
      houses:
        Goliath: {income: 2D6×5, with: {Slag Furnace: 2D6×10}}
    Mine Workings:
      icon: pickaxe
      text: A rich seam, a low roof, and always room for another pair of hands.
      income: D6×10
      boons:
        Income:
          step: after
          text: >-
            Take D6×10 more for each captive whom you put to work here. A worker can no longer be sold, and their gang may
            try a Rescue Mission at any time. Workers go with the mine, and a new holder may ransom them.
      houses:
        Orlock: {while_held: {reputation: 2}}
    Tunnels:
      icon: tunnel
      text: The only map is in one old woman's head.
      boons:
        Special:
          step: before
          text: >-
            Keep up to three of your crew off the table, and at deployment put two 2" entrances on table edges, at ground
            level. In each Priority phase, the group arrives by one entrance on a D6 of 4+, and may activate together that
            round.
      houses:
        Orlock:
          while_held: {reputation: 1}
          boons:
            Special:
              step: before
              text: >-
                Keep up to six of your crew off the table in two groups, and at deployment put two 2" entrances on table
                edges, at ground level. In each Priority phase, each group arrives by one entrance on a D6 of 4+, and may
                activate together that round.
    Toll Crossing:
      icon: bridge
      text: One bridge, one chain across it, and a long way down for hagglers.
      income: D6×5
      houses:
        Orlock:
          boons:
            Special:
              step: before
              text: >-
                You have Priority in round 1 of every battle. Another gang may pay you 20 credits to have the same in one
                battle against a third gang.
    Generatorium:
      icon: lightning-bolt
      text: Whoever has a hand on this lever decides when it is night.
      boons:
        Special:
          step: start
          text: >-
            Before any Priority roll, you may bring in Pitch Black. As each End phase opens, roll a D6: on 5+ it lifts.
      houses:
        Van Saar: {while_held: {reputation: 1}}
    Archaeotech Device:
      icon: atom
      text: It hums. It has always hummed. Lately it hums a little higher.
      boons:
        Special:
          every_game: no
          text: >-
            Choose Blaze, Rad-phage, Seismic or Shock. Any of your weapons, now or later, may take that trait for free,
            along with Unstable. Both go if you lose the territory.
      houses:
        Van Saar:
          while_held: {reputation: 2}
          boons:
            Special:
              every_game: no
              text: >-
                Choose two of Blaze, Rad-phage, Seismic and Shock. Any of your weapons, now or later, may take that pair for
                free, along with Unstable. All go if you lose the territory.
    Tech Bazaar:
      icon: storefront
      text: Every part that you will ever need, and some that were yours this morning.
      income: D6×10
      boons:
        Equipment:
          step: after
          text: >-
            One Leader or Champion may Haggle as their post-battle action. Roll 2D6, with +1 for Exotic Furs, and buy one
            item at half price, rounded down. On 4 to 6 it must be Common. On 7 or more it may be Rare, up to the roll. On 3
            or less there is no deal.
      houses:
        Van Saar: {with: {Archaeotech Device: 2D6×10}, while_held: {reputation: 1}}

downtime:
  text: Work through these steps in order.
  steps:
    A. Fighters Recover: Clear every In Recovery box.
    B. Captives are Returned: Every captive goes home, and their captor is paid a ransom.
    C. Experienced Juves and Prospects are Promoted:
      values: {advancements: 3}
      text: >-
        A Juve or Prospect with $advancements or more Advancements may be promoted. Their Type changes as their fighter
        entry says; their characteristics and value stay as they are.
    D. Fresh Recruitment:
      values: {budget: 250}
      text: >-
        Each gang gets $budget credits for equipment from its own list, fighters, vehicles or Hangers-on. Spend them now:
        they cannot go into the Stash, though the Stash may top them up.
  ransom:
    name: Ransom
    share: 0.5
    round_up_to: 5
    text: The captor gets $share × the captive's value, rounded up to a multiple of $round_up_to credits.
  side_battles:
    name: Side battles
    text: >-
      Once the steps are done, anyone may play an odd game or two. XP, Lasting Injuries and Lasting Damage count. Nothing is
      at stake, and there are no credits, income or Reputation. The Arbitrator invents a prize for the victors.

captives:
  rescue: Rescue Mission
  text: >-
    A fighter may be captured in any battle that counts, and is held until rescued, ransomed, traded, sold, released or dead,
    or until Downtime. In place of its challenge, their gang may challenge the captor to a $rescue. A territory may be traded
    for a captive.

triumphs:
  Dominator: {most: territories, text: Most territories held., icon: crown}
  Slaughterer: {most: kills, text: Most enemy fighters and vehicles put down., icon: skull-crossbones}
  Creditor: {most: wealth, text: Most Wealth., icon: gold}
  Warmonger: {most: played, text: Most battles fought., icon: sword-cross}
  Powerbroker: {most: reputation, text: Most Reputation., icon: bullhorn}

chapters:
  Weather in the Ash Wastes: |
    The seasons touch only battles in the Ash Wastes. Before such a battle, roll 2D6 on the season's table, or agree to take the
    middle row. A fighter is *exposed* unless in a vehicle or under shelter. *Slowed* means that Move is a Basic action for anyone
    without a respirator.

    | 2D6 | Season of Ash |
    |---|---|
    | 2 | **Ash Cyclone.** Visibility (9"). Put a marker at the centre, and scatter it 3D6" in each End phase. A fighter who starts or ends an activation within 12" of it is Pinned. |
    | 3-5 | **Choking Gloom.** Visibility (12"). Fighters are slowed. |
    | 6-8 | **Ash Clouds.** Visibility (18"). |
    | 9-11 | **Caustic Winds.** Visibility (12"). Every hit has 1 more AP. |
    | 12 | **Great Storm.** Visibility (3"). Pick a random edge each round. Moving toward it, 1" counts as 2". Moving away, 2" counts as 1". In the End phase, each model is blown D6" away from it. |

    | 2D6 | Changing Seasons |
    |---|---|
    | 2 | **Rust Storm.** Visibility (18"). A fighter who ends an activation exposed must pass an Initiative test or be Pinned. |
    | 3-5 | **Perpetual Dark.** Visibility (3"). |
    | 6-8 | **Blinding Rays.** A fighter who ends an activation exposed tests as for Flash. |
    | 9-11 | **A Year in a Day.** Before each Priority roll, roll a D6 for that round's table: Flame on 1-3, Ash on 4-6. |
    | 12 | **Rad Storm.** In each End phase, exposed fighters take a Flesh Wound. |

    | 2D6 | Season of Flame |
    |---|---|
    | 2 | **Thermal Thunder.** Visibility (18"). Roll a D6 at each activation. On a 1, the fighter takes a Strength 5, Damage 1 hit. |
    | 3-5 | **Soaring Temperatures.** Visibility (24"). Fighters are slowed. |
    | 6-8 | **Yellow Skies.** Nothing happens. |
    | 9-11 | **Boiling Wind.** Visibility (24"). A fighter with a save of 6+ or none takes a Strength 2, Damage 1 hit at the end of each activation. |
    | 12 | **Firestorm.** Visibility (18"). Each round, each player places two 3" markers and scatters them 3D6". They stay until the End phase. A fighter who touches one tests as for Blaze. |

reference:
  Before the battle: Make your challenge, name the stake, and roll for the scenario.
  After the battle: The winner takes or keeps the stake. Then each gang collects from all that it holds.
  Tell the Arbitrator: The result, with each gang's Kills and Reputation, any captives, and its new Rating and Wealth.

rulings:
  More than the list has: When more territories are dealt than there are types, types repeat.
  Homes: A home's boons count, but it is not counted as a territory in the standings or for a Triumph.
  Taking a territory: A sole winner takes the stake if it is unheld or a loser holds it. There are no caps.
  Order of the standings:
    text: Territories held come first, then wins, then Reputation.
    rests_on: standings
  Side battles count for nothing: They go on no record, and count toward no Triumph.
  Captives of a leaver: A captive goes home, with no ransom, when either gang leaves the campaign.
  Ties for a Triumph: Ties share it, gangs that have left stay in the running, and nobody leads with 0 or less.
