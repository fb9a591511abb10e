# Dominion. A text cites the values of its own entry, and of those around it, as $name.
name: Dominion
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
values: {book: See the official rulebook.}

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
      Season of Ash: {in_cycles: 1-2, step: before, when: In the Ash Wastes, every_game: no, text: The season of the phase's first two cycles. $book}
      Changing Seasons: {in_cycles: 3+, step: before, when: In the Ash Wastes, every_game: no, text: The season from the phase's third cycle on. $book}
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
      Changing Seasons: {in_cycles: 1, step: before, when: In the Ash Wastes, every_game: no, text: The season of the phase's first cycle. $book}
      Season of Flame: {in_cycles: 2+, step: before, when: In the Ash Wastes, every_game: no, text: The season of the phase's later cycles. $book}

pairing:
  name: Challenges
  order: rating
  must_accept: 1
  text: |
    Each gang may make one challenge in a cycle, and another once its games are played. In the first cycle the order is random.
    After that the lowest rating goes first, and ties are rolled off. The challenger is the attacker, and names the stake.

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
  values:
    special: A Special boon.
    equipment: An Equipment boon.
    recruit: A Recruit boon.
  text: |
    The campaign is fought over $per_player territories for each player: first one of each House that is playing, then the rest at
    random. They all start unheld. Each gang also has a $home of its own as its home, which is never staked or lost.

    After each battle, a gang collects the income of everything that it then holds. Reputation from a territory lasts only while
    it is held. A gang of the territory's own House gets that House's boons in place of the plain ones. Where a boon is only named
    by its kind, the rulebook says what it does.
  types:
    Settlement:
      icon: home-group
      text: Forty families, one water tap, and no shortage of youngsters who want a gun.
      income: D6×10
      while_held: {reputation: 1}
      boon: $recruit $book
    Old Ruins:
      icon: pillar
      text: Somebody built this to last, and it very nearly did.
      income: D3×10
      boon: Add 1 to the D3 for each Dome Runner.
    Rogue Doc Shop:
      icon: medical-bag
      text: No questions, no anaesthetic, no refunds.
      income: varies, D6×10 for Outlaws
      boon: A Recruit boon for the Law-abiding. $book
    Promethium Cache:
      icon: barrel
      text: A hundred drums of fuel, and one very firm rule about smoking.
      boon: An Equipment boon and a Special one. $book
    Wastes:
      icon: weather-dust
      text: Nothing for miles, which is just where you would hide something.
      boon: $special $book
    Sludge Sea:
      icon: waves
      text: It has tides, a shore and a smell. Things can be distilled from it.
      boon: $equipment $book
    Workshop:
      icon: tools
      text: Bring it in broken, and take it home different.
      income: varies, D6×10 for Outlaws
      boon: A Recruit boon for the Law-abiding. $book
    Collapsed Dome:
      icon: landslide
      text: The deeper you dig, the better the pickings and the louder the creaking.
      income: varies, 2 to 6 D6×10
      boon: A double on those dice gives nothing, and an injury.
    Refuse Drift:
      icon: dump-truck
      text: Everything that the Spire is done with ends up here, in layers.
      income: 2D6×5
      boon: A double on those dice costs a fighter a battle.
      houses:
        Cawdor: {while_held: {reputation: 1}, boon: A double on those dice costs nothing.}
    Corpse Farm:
      icon: coffin
      text: The one trade that does better the worse things get.
      income: varies, D6×10 for each fighter struck off either roster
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
      boon: $special $book
      houses:
        Delaque: {while_held: {reputation: 2}, boon: "A Special boon, with another for this House. $book"}
    Gambling Den:
      icon: cards-playing
      text: The deck has fifty-three cards, and the dealer knows which.
      income: varies, as a card is drawn
      while_held: {reputation: 1}
      houses:
        Delaque: {while_held: {reputation: 2}, boon: $special $book}
    Needle Ways:
      icon: pipe
      text: Crawl spaces that come out behind everyone.
      boon: $special $book
      houses:
        Delaque: {boon: "A Special boon, with another for this House. $book"}
    Synth Still:
      icon: flask-round-bottom
      text: Glass, copper and a drip that has eaten through three floors.
      boon: $special $book
      houses:
        Escher: {while_held: {reputation: 1}, boon: "A Special boon, with another for this House. $book"}
    Stinger Mould Sprawl:
      icon: mushroom
      text: It cures nearly anything, if you live through the picking.
      boon: $special $book
      houses:
        Escher: {while_held: {reputation: 1}, boon: "A Special boon, with another for this House. $book"}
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
        Goliath: {while_held: {reputation: 2}, boon: $recruit $book}
    Fighting Pit:
      icon: boxing-glove
      text: Two go down the ladder, and the talent scouts watch who comes up.
      boon: $recruit $book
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
      boon: D6×10 credits more for each captive put to work.
      houses:
        Orlock: {while_held: {reputation: 2}}
    Tunnels:
      icon: tunnel
      text: The only map is in one old woman's head.
      boon: $special $book
      houses:
        Orlock: {while_held: {reputation: 1}, boon: "A Special boon, with another for this House. $book"}
    Toll Crossing:
      icon: bridge
      text: One bridge, one chain across it, and a long way down for hagglers.
      income: D6×5
      houses:
        Orlock: {boon: $special $book}
    Generatorium:
      icon: lightning-bolt
      text: Whoever has a hand on this lever decides when it is night.
      boon: $special $book
      houses:
        Van Saar: {while_held: {reputation: 1}}
    Archaeotech Device:
      icon: atom
      text: It hums. It has always hummed. Lately it hums a little higher.
      boon: $special $book
      houses:
        Van Saar: {while_held: {reputation: 2}, boon: "A Special boon, with another for this House. $book"}
    Tech Bazaar:
      icon: storefront
      text: Every part that you will ever need, and some that were yours this morning.
      income: D6×10
      boon: $equipment $book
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
