# Law and Misrule. A text cites the values of its own entry, and of those around it, as $name.
name: Law and Misrule
edition: the edition before August 2026
munda_type: Law and Misrule Campaign
source: >-
  The campaign of The Book of Judgement. The facts here come from fans' transcriptions, and have not been checked against
  the book.
notice: >-
  An unofficial fan work, not endorsed by Games Workshop. Necromunda is their game,
  and you need its rulebooks to play.
text: |
  Nobody here is fighting for ground. The money is in the Rackets: who moves the goods, who takes the bets, and who is paid
  to look the other way. Each pays better in the hands of a gang that runs the trades next to it.

  Every gang is Law Abiding or Outlaw, and both want the same things. The difference is in who gets the bounty.
art: industrial
icon: scale-balance
look:
  motif: scales
  newssheet: The Charge Sheet
  dark: "#1b1436"
  pale: "#f4f0f5"
  heading: "#5b2c93"
  accent: "#f5c843"
  water: "#d870a8"

words:
  gang: gang
  fighter: fighter
  arbitrator: Arbitrator
  territory: Racket
  credits: credits
  cycle: cycle
  triumph: Triumph
  downtime: Downtime

sides: [Law Abiding, Outlaw]
counters:
  reputation: Reputation
  credits: {name: Credits, label: Credits won}
  leaders: {name: Leader kills, one: Leader kill}
  rating: {name: Rating, stated: yes, underdog: yes}
  wealth: {name: Wealth, stated: yes}
standings: [territories, won, reputation]
scenarios: [The Sludge Flood, Escape the Pit!]
income_after: battle

gains:
  Changing sides: {when: side changed, counter: reputation, amount: -3, text: You also lose all your Hangers-on but Brutes.}
  Bounties: {side: Law Abiding, at_least: {reputation: 1}, text: You may claim bounties.}
  Propagandist: {side: Law Abiding, at_least: {reputation: 5}, text: One joins you for free.}
  Better bounties: {side: Law Abiding, at_least: {reputation: 10}, at_most: {reputation: 19}, text: Bounties pay 50% more.}
  Bounty Hunter: {side: Law Abiding, at_least: {reputation: 15}, text: One joins each of your battles for free.}
  Double bounties: {side: Law Abiding, at_least: {reputation: 20}, text: Bounties pay 100% more.}
  Fixer: {side: Law Abiding, at_least: {reputation: 25}, text: One joins you for free.}
  Black Market: {side: Outlaw, at_least: {reputation: 1}, text: You may use it freely.}
  Scabber: {side: Outlaw, at_least: {reputation: 5}, text: One joins you for free.}
  Good customer: {side: Outlaw, at_least: {reputation: 10}, at_most: {reputation: 19}, text: The Black Market gives you 10% off.}
  Outlaw Hive Scum: {side: Outlaw, at_least: {reputation: 15}, text: Up to two join each of your battles for free.}
  Best customer: {side: Outlaw, at_least: {reputation: 20}, text: The Black Market gives you 25% off.}
  Proxy: {side: Outlaw, at_least: {reputation: 25}, text: One joins you for free.}

phases:
  Expansion:
    icon: storefront
    cycles: 3
    stakes: unheld
    until_all_held: yes
    text: Half the trades in town have nobody running them. Introduce yourself.
  Downtime:
    icon: medical-bag
    downtime: yes
    cycles: 1
    text: A quiet week. Count the takings, and work out whose Racket would go well with yours.
  Justice:
    icon: gavel
    cycles: 3
    stakes: held
    text: Everything worth having has an owner, and every owner has it coming.

pairing:
  name: Challenges
  must_accept: 1
  own_challenge: needed
  text: |
    Each gang may make one challenge in a cycle, and more once its games are played. The challenger names the stake: an unheld
    Racket in Expansion, and one of the opponent's in Justice. The winner takes or keeps it, and a draw changes nothing.

    A gang that declines gives up the stake. It may decline its second or later challenge of a cycle at no cost, but only if
    it has made a challenge of its own.
  table:
    name: Which scenario
    die: 2D6
    text: >-
      The rulebooks have these scenarios. Whoever picks also says who attacks. If the gangs hold as many Rackets as each other,
      roll off for the pick.
    rows:
      The stronger picks: {roll: 2-3, chooser: most, text: The gang with more Rackets picks.}
      Looters or The Trap: {roll: 4-5, scenarios: [Looters, The Trap]}
      Ambush or Marauders: {roll: 6-7, scenarios: [Ambush, Marauders]}
      Border Dispute or Smash & Grab: {roll: 8-9, scenarios: [Border Dispute, Smash & Grab]}
      The weaker picks: {roll: 10-12, chooser: fewest, text: The gang with fewer Rackets picks.}
  pool: [Looters, The Trap, Ambush, Marauders, Border Dispute, Smash & Grab]

territories:
  name: Rackets
  one_of_each_per: 10
  starting: 2
  values:
    bond: A Bounty Hunter and up to two Hive Scum join free, with kit. A Law Abiding gang may instead ally with the Guild, and field
    ammo: Re-roll failed Ammo checks
  text: |
    There is one of each Racket for every $one_of_each_per gangs. Each gang starts with $starting at random, and the rest start unheld.
    After each battle, a gang collects from all that it then holds.

    Most Rackets name two **links**, and do better when the same gang holds one or both. Links run one way, so read each
    Racket's own list. Take only the best income that you have reached. Its other boons add up.

    Free recruits and kit count toward Rating and Wealth, and go when the Racket goes. A free Hanger-on needs no Reputation and
    takes no slot. A gang may hold only one Guild Bond.
  groups:
    Guild Bond:
      limit: 1
      types: [Corpse Guild Bond, Slave Guild Bond, Promethium Guild Bond, Guild of Coin Bond, Water Guild Bond]
  types:
    Narco-Distribution:
      icon: pill
      text: The first one is free, and so is the advice to stop.
      income: D6×10
      boons:
        Supply: {step: after, text: "Gas and Toxin weapons, chem-synths, medicae kits and stimm-slug stashes are Common."}
      links: [Out-Hive Smuggling Routes, Ghast Prospecting]
      linked:
        1: {income: 2D6×10}
        2: {income: 3D6×10}
    Out-Hive Smuggling Routes:
      icon: routes
      text: The wall is a mile thick, and you know where it is not.
      income: D6×10
      links: [Ghast Prospecting, The Cold Trade]
      linked:
        1: {income: 2D6×10}
        2: {income: 3D6×10}
    Ghast Prospecting:
      icon: mushroom
      text: Your diggers know where the next seam is. They hear it.
      boons:
        Samples: {step: before, text: Three fighters each get a free dose of Ghast.}
      links: [Out-Hive Smuggling Routes, Caravan Route Control]
      linked:
        1: {income: 2D6×10}
        2: {income: 4D6×10}
    The Cold Trade:
      icon: alien
      text: One careful owner, with several hands.
      boons:
        Imports: {step: after, text: One fighter has one free Xenos weapon. Xenos weapons are Common.}
      links: [Out-Hive Smuggling Routes, Spire Patronage]
      linked:
        1: {income: D6×10}
        2: {income: 2D6×10}
    Life Coin Exchange:
      icon: hand-coin
      text: Everybody has a price, and you publish the list.
      boons:
        Contractors: {step: before, text: "A Bounty Hunter or two Hive Scum join free, with kit."}
      links: [Whisper Brokers, Corpse Guild Bond]
      linked:
        1: {income: D6×10}
        2:
          boons:
            Dreaded: Your whole gang is Fearsome.
    Xenos Beast Trafficking:
      icon: paw
      text: Good with children, in the sense that it likes them.
      boons:
        Pets: {step: after, text: Your Leader has a free Grapplehawk or Gyrinx Cat. Both are Common.}
      links: [Out-Hive Smuggling Routes, Blood Pits]
      linked:
        1: {income: D6×10}
        2: {income: 2D6×10}
    Whisper Brokers:
      icon: ear-hearing
      text: You did not hear it from them, and that costs extra.
      boons:
        Tip-offs: {step: before, text: Take D3 more Tactics cards.}
      links: [Life Coin Exchange, Peddlers of Forbidden Lore]
      linked:
        1:
          boons:
            Forewarned: {step: before, text: "When challenged, you name the stake."}
        2:
          boons:
            Lying in wait:
              step: before
              text: When challenged for your Racket, pass your Leader's Intelligence check to attack in Ambush, with no scenario roll.
    Corpse Guild Bond:
      icon: coffin
      text: They will meet everybody in the end.
      income: D6×10
      gains:
        Guild dues: {amount: 10, per: other territories}
      boons:
        Escort: {step: before, text: $bond a Corpse Harvesting Party.}
    Slave Guild Bond:
      icon: handcuffs
      text: The terms are binding.
      income: D6×10
      gains:
        Guild dues: {amount: 10, per: other territories}
      boons:
        Escort: {step: before, text: $bond a Slaver Entourage.}
    Promethium Guild Bond:
      icon: barrel
      text: Pay for the light, or be given the heat.
      income: D6×10
      gains:
        Guild dues: {amount: 10, per: other territories}
      boons:
        Escort: {step: before, text: $bond a Pyromantic Conclave.}
    Guild of Coin Bond:
      icon: bank
      text: There is a fee for reading this.
      income: D6×10
      gains:
        Guild dues: {amount: 10, per: other territories}
      boons:
        Escort: {step: before, text: $bond Toll Collectors.}
    Water Guild Bond:
      icon: water-pump
      text: You are mostly theirs already.
      income: D6×10
      gains:
        Guild dues: {amount: 10, per: other territories}
      boons:
        Escort: {step: before, text: $bond a Nautican Syphoning Delegation.}
    Archaeotech Auctioning:
      icon: gavel
      text: Lot nine is either a lamp or the end of the district.
      income: 2D6×10
      nothing_on_a_double: yes
      boons:
        Unsold lot: {step: after, text: One fighter has one free Imperial weapon.}
      links: [Proxies of the Omnissiah, The Cold Trade]
      linked:
        1: {income: 3D6×10}
        2: {income: 4D6×10}
    Witch Seeking:
      icon: eye
      text: Anyone who saw you coming is guilty.
      boons:
        Goads: {step: before, text: Each fighter may give one Melee weapon Shock.}
      links: [Redemptionist Backers, Slave Guild Bond]
      linked:
        1:
          boons:
            Witch price: {step: after, text: "Bounties on Psykers are doubled, even on temporary ones."}
        2:
          boons:
            Accusation: {step: after, text: Pass your Leader's Intelligence check to double any captive's bounty.}
      sides:
        Outlaw: {becomes: Wyrd Trade}
    Redemptionist Backers:
      icon: torch
      text: They ask only that you burn something now and then.
      boons:
        Holy fuel: $ammo for Blaze weapons.
      links: [Promethium Guild Bond, Witch Seeking]
      linked:
        1: {income: D6×10}
        2: {income: 2D6×10}
      houses:
        Helot Cult: {nothing_else: yes}
        Genestealer Cult: {nothing_else: yes}
        Corpse Grinder Cult: {nothing_else: yes}
    Proxies of the Omnissiah:
      icon: cog
      text: The priests want certain things fetched, and no hymns about it.
      boons:
        Blessed guns: $ammo.
        Spare parts: {step: after, text: Bionics are Common.}
      links: [Archaeotech Auctioning, Promethium Guild Bond]
      linked:
        1: {income: D6×10}
        2:
          boons:
            Field trials: {step: before, text: "Each fighter may give one weapon Shock or Seismic, and with it Unstable."}
    Gambling Empire:
      icon: cards-playing
      text: The house always wins, and you are the house.
      income: varies, as a card is drawn
      boons:
        The draw:
          step: after
          text: >-
            Call a suit and draw. That suit pays the card's value ×10, and the other of its colour ×5. A Jack is 11, a Queen 12,
            a King 13 and an Ace 14.
      links: [Blood Pits, Whisper Brokers]
      linked:
        1:
          boons:
            Bad debt: {step: before, text: "Name an enemy who sits the battle out, but no Leader or Champion."}
    Blood Pits:
      icon: boxing-glove
      text: The sand is changed weekly, and the champion more often.
      boons:
        Pit fighters: {step: before, text: "Up to two Hive Scum join free, with kit."}
      links: [Slave Guild Bond, Xenos Beast Trafficking]
      linked:
        1:
          boons:
            A bout:
              step: after
              text: >-
                A Leader or Champion may use their action on a Weapon Skill check at -1. A pass earns a random Combat or Brawn
                skill for good. Failing on a 1 is a Lasting Injury roll.
        2: {income: 2D6×10}
    Spire Patronage:
      icon: diamond-stone
      text: Somebody very high up finds you amusing.
      gains:
        Patronage: {amount: 2D6×10, result: won}
      links: [Proxies of the Omnissiah, Blood Pits]
      linked:
        1:
          boons:
            Gifts:
              step: after
              text: "Your Leader and Champions each get one free: Exotic Furs, Gold-plated Gun, Opulent Jewellery or Uphive Raiments."
        2:
          boons:
            Favourite: {step: after, text: "Your Leader gets a Caryatid, which stays even if your Reputation falls."}
    Bullet Cutting:
      icon: bullet
      text: Ten rounds go in, and twelve come out. Most of them work.
      boons:
        Deep pockets: $ammo.
        Trade prices: {step: after, text: Anything of Rarity 9 or less is Common in both markets.}
      links: [Proxies of the Omnissiah, Blood Pits]
      linked:
        1: {income: D6×10}
        2: {income: 2D6×10}
    Settlement Protection:
      icon: shield-home
      text: It is a nice little town. It would be a pity.
      income: D6×10
      boons:
        Local help: {step: after, text: You have one free Hanger-on of your choice.}
      links: [Guild Bond, Bullet Cutting]
      linked:
        1: {income: 2D6×10}
        2: {income: 3D6×10}
    Caravan Route Control:
      icon: truck
      text: The road is dangerous, and for a fee you will stop.
      income: D6×10
      links: [Guild of Coin Bond, The Cold Trade]
      linked:
        1: {income: 2D6×10}
        2: {income: 3D6×10}
    Wyrd Trade:
      icon: crystal-ball
      text: The stock knows who will buy it.
      boons:
        Supply: {step: after, text: Ghast is Common.}
      links: [Peddlers of Forbidden Lore, Whisper Brokers]
      linked:
        1: {income: 2D6×10}
        2: {income: 3D6×10}
    Production Skimming:
      icon: factory
      text: There have always been eleven in a dozen.
      income: D6×10
      links: [Caravan Route Control, Guild Bond]
      linked:
        1: {income: 2D6×10}
        2: {income: 3D6×10}
    The Resurrection Game:
      icon: grave-stone
      text: Nearly as good as new, and much quieter.
      boons:
        Second chance: Once a battle, turn a Critical Injury or Memorable Death into Recovery.
      links: [Corpse Guild Bond, Peddlers of Forbidden Lore]
      linked:
        1: {income: 2D6×10}
        2:
          boons:
            Raising:
              step: after
              text: >-
                Any gang may pay you 100 credits plus a dead fighter's value with kit, and roll 2D6. On 3+ they return Fearsome,
                but on 3-6 with -1 Toughness.
    Peddlers of Forbidden Lore:
      icon: book-lock
      text: Do not read it aloud, or at all.
      boons:
        Foresight: {step: start, text: You may re-roll for Priority.}
      links: [Wyrd Trade, The Resurrection Game]
      linked:
        1: {income: 2D6×10}
        2:
          boons:
            Wards: Your Leader and Champions have a 4+ save that ignores AP.

hand:
  word: Intrigue
  icon: incognito
  size: 3
  check: Alignment check
  text: |
    Every gang has business of its own in a battle. Use the printed deck, an ordinary pack's Diamonds and Spades, or the
    companion, where each phone has a deck of its own. Report an Intrigue's Reputation and credits with the battle's other gains.
  rules:
    Drawing Intrigues:
      icon: incognito
      step: before
      text: Each player draws $size, and keeps them hidden. Claim any whose terms you have met, whatever its alignment. A claim is final.
    Alignment check:
      icon: scale-balance
      step: after
      text: >-
        Roll the dice of each Intrigue of the other alignment that you claimed. If Law Abiding, add a D6 for each fighter who
        fought with an Illegal item. On any 1 your alignment changes, so tell the Arbitrator. If it cannot, lose 5 Reputation.
  cards:
    Wreck the Place:
      icon: hammer
      rank: A
      suit: Diamonds
      side: Outlaw
      check: D6
      text: Take the action Vandalise (Basic) twice in the enemy's deployment zone.
      redraw: that zone is not a standard one
      reward: {gains: {reputation: 1}}
    Seed the Rebellion:
      icon: spray
      rank: 2
      suit: Diamonds
      side: Outlaw
      check: D6
      text: Take the action Graffiti (Basic) twice in the enemy's deployment zone.
      redraw: that zone is not a standard one
      reward: {gains: {reputation: 1}}
      other_reward: {gains: {reputation: 2}, if: you did it four times}
    Burn It Down!:
      icon: fire
      rank: 3
      suit: Diamonds
      side: Outlaw
      check: 2D6
      text: >-
        Take the action Start Fire (Basic) twice in the enemy's deployment zone. Each leaves a token. From the next round,
        moving within 3" of one is a hit of Strength 3 and Damage 1.
      reward: {gains: {reputation: 2}}
      other_reward: {gains: {reputation: 3}, if: you did it four times}
    Blow It Up!:
      icon: bomb
      rank: 4
      suit: Diamonds
      side: Outlaw
      check: 3D6
      text: >-
        Name a carrier, who must Plant Bomb (Double) within 6" of the centre. When the battle ends, everyone in that circle
        goes Out of Action. A carrier who goes down first leaves a frag trap.
      reward: {gains: {reputation: 4}}
    Make Them Bleed!:
      icon: knife-military
      rank: 5
      suit: Diamonds
      side: Outlaw
      check: 2D6
      text: Put the enemy Leader, and every Champion in their crew, Out of Action.
      reward: {gains: {reputation: 4}, opponent: {reputation: -2}}
    Clear the Smuggling Routes:
      icon: routes
      rank: 6
      suit: Diamonds
      side: Outlaw
      check: 2D6
      text: End the battle with no enemy in their own deployment zone.
      reward: {gains: {credits: 200}}
    Collect a Debt:
      icon: hand-coin
      rank: 7
      suit: Diamonds
      side: Outlaw
      check: D6
      text: Have an Engaged fighter take the action Shakedown (Double), and not Fight.
      reward: {gains: {credits: 100}}
    Reveal the Imposter:
      icon: drama-masks
      rank: 8
      suit: Diamonds
      side: Outlaw
      check: 2D6
      text: >-
        After round 3's Priority roll, a random fighter of yours changes sides, but no Leader or Champion. Put them Out of
        Action. They roll for no injury.
      reward: {gains: {credits: 150}}
    Stand Alone:
      icon: account-star
      rank: 9
      suit: Diamonds
      side: Outlaw
      check: 2D6
      text: >-
        Name your Leader or a Champion, who loses group activations. They must put three enemies Out of Action, and never go
        Out of Action themselves.
      reward: {gains: {reputation: 3}, text: that fighter gains Fearsome}
    Hit the Stimms:
      icon: needle
      rank: 10
      suit: Diamonds
      side: Outlaw
      check: 3D6
      text: Claim this at any Ready Fighters step.
      reward:
        text: Your fighters ignore Flesh Wounds for the rest of the battle, and may discard those that they have
    Resurrect the Dead:
      icon: grave-stone
      rank: J
      suit: Diamonds
      side: Outlaw
      check: 4D6
      text: Claim this at Wrap-up.
      reward:
        text: One of your dead from this campaign returns with their kit, Fearsome and at -1 Toughness
    Run with the Ghasts:
      icon: mushroom
      rank: Q
      suit: Diamonds
      side: Outlaw
      check: 2D6
      text: Claim this at any Ready Fighters step.
      reward:
        text: Three of your crew take Ghast now. After the battle, put D6+1 doses in your Stash
    Corrupt the Machine:
      icon: console
      rank: K
      suit: Diamonds
      side: Outlaw
      check: 2D6
      text: >-
        Name three terrain pieces or door consoles, at least 8" apart and 6" from your deployment zone. Succeed three times at
        Hacking (Double): an Intelligence check by an Active fighter within 1".
      reward: {gains: {credits: 150}}
    Stitch Them Up!:
      icon: fingerprint
      rank: A
      suit: Spades
      side: Law Abiding
      check: 2D6
      text: Twice, stand within 1" of a Seriously Injured enemy and Plant Evidence (Basic), in place of a Coup de Grace.
      reward: {gains: {credits: 100}}
    The Price of Peace:
      icon: handshake
      rank: 2
      suit: Spades
      side: Law Abiding
      check: D6
      text: >-
        At any Ready Fighters step, offer your opponent 250 credits, which cost you nothing. Claim this if they accept, and so
        concede.
      reward: {gains: {reputation: 4}}
    Minimum Force:
      icon: boxing-glove
      rank: 3
      suit: Spades
      side: Law Abiding
      check: 2D6
      text: Put three enemies Out of Action in close combat, with Melee weapons.
      reward: {gains: {reputation: 2}}
    Hold the Line:
      icon: shield
      rank: 4
      suit: Spades
      side: Law Abiding
      check: 2D6
      text: Name a terrain piece at least 12" from your deployment zone. End the battle with no enemy within 6" of it.
      reward: {gains: {reputation: 2}}
      other_reward: {text: one unheld Racket from the Arbitrator}
    Show of Force:
      icon: pistol
      rank: 5
      suit: Spades
      side: Law Abiding
      check: 2D6
      text: Put six enemies Out of Action, by shooting or in close combat.
      reward: {gains: {reputation: 4}}
    Keep the Trade Flowing:
      icon: truck
      rank: 6
      suit: Spades
      side: Law Abiding
      check: 2D6
      text: End the battle with four or more Standing fighters in the enemy's deployment zone.
      reward: {gains: {credits: 150}}
    Cut Off the Head:
      icon: axe
      rank: 7
      suit: Spades
      side: Law Abiding
      check: 2D6
      text: Put the enemy Leader or a Champion Out of Action. Claim this when the battle ends.
      reward: {gains: {reputation: 2}, if: it was the Leader}
      other_reward: {gains: {reputation: 1}, if: it was a Champion}
    Watch from the Shadows:
      icon: binoculars
      rank: 8
      suit: Spades
      side: Law Abiding
      check: 3D6
      text: >-
        At any Ready Fighters step, pick a random enemy. A fighter within 12" may Shadow (Double), and then trails them to
        stay that close. End the battle with somebody Shadowing.
      reward: {gains: {credits: 50}, text: a Cunning skill of your choice for one who fought}
    Break Their Will:
      icon: gavel
      rank: 9
      suit: Spades
      side: Law Abiding
      check: 4D6
      text: Against Outlaws, put their Leader and every Champion in their crew Out of Action.
      redraw: your opponent is not an Outlaw
      reward: {gains: {reputation: 4}, opponent: {reputation: -2}}
    Mark the Impure:
      icon: camera
      rank: 10
      suit: Spades
      side: Law Abiding
      check: D6
      text: >-
        A fighter who activates within 6" of the enemy Leader takes Pict Capture (Double). If they begin a later activation
        within 1" of an edge, they leave unhurt. Claim this when the battle ends.
      reward: {gains: {reputation: 2}}
    Carry a Guild Bond:
      icon: script-text
      rank: J
      suit: Spades
      side: Law Abiding
      check: D6
      text: Name a courier. They must end a round in the enemy's deployment zone, and then leave unhurt.
      reward: {gains: {reputation: 2}}
    Bring Them In Dead or Alive:
      icon: handcuffs
      rank: Q
      suit: Spades
      side: Law Abiding
      check: 4D6
      text: Against Outlaws, claim this at Wrap-up.
      redraw: your opponent is not an Outlaw
      reward: {gains: {credits: 50}, per: enemy put Out of Action}
    Retrieve the Informer:
      icon: account-voice
      rank: K
      suit: Spades
      side: Law Abiding
      check: 3D6
      text: >-
        A random enemy joins you for the battle, but no Leader or Champion. End it with them Standing and Active in your
        deployment zone. They roll for no injury.
      reward: {gains: {credits: 150}}

downtime:
  frees_captives: no
  text: Work through these steps in order. Captives stay where they are.
  steps:
    A. Fighters Recover: Clear every In Recovery box.
    B. Experienced Juves are Promoted:
      values: {advancements: 3}
      text: A Juve with $advancements or more Advancements may be promoted.
    C. Fresh Recruitment:
      values: {budget: 250}
      text: Each gang gets $budget credits for recruits and equipment.
  side_battles:
    name: Side battles
    text: Anyone may play an odd game or two. Nothing is at stake, and there are no credits, income or Reputation.

captives:
  rescue: Rescue Mission
  text: >-
    A capture succeeds on 11 or more. In place of its challenge, the captive's gang may challenge the captor to a $rescue.
    A Racket may be traded for a captive. Downtime frees nobody.

triumphs:
  Racketeer: {most: territories, ties: nobody, text: Most Rackets held., icon: briefcase}
  Hit Man: {most: leaders, ties: nobody, text: Most Leaders of the other alignment put Out of Action., icon: target-account}
  Financier: {most: wealth, ties: nobody, text: Most Wealth., icon: gold}
  Muscle: {most: played, ties: nobody, text: Most battles fought., icon: arm-flex}
  Lord of Law or Misrule: {most: reputation, ties: nobody, text: Most Reputation., icon: scale-balance}

chapters:
  Founding a gang: |
    The campaign is meant for 6 to 10 gangs. Spend up to 1,000 credits, take your Rackets, and declare your alignment.

    | Gang | Alignment |
    |---|---|
    | House gangs, Genestealer Cults | Either |
    | Venators | Law Abiding at first |
    | Enforcers | Always Law Abiding |
    | Chaos Cults, Corpse Grinders, tainted House gangs, Slave Ogryns, Nomads | Always Outlaw |
  Alignment: |
    | What | Law Abiding | Outlaw |
    |---|---|---|
    | Bounty for an Outlaw's Memorable Death | 2D6×10 credits | None |
    | Bounty for a captive | An Outlaw's full value. Half for anyone else, rounded up to 5 credits | None, but you may dispose of them |
    | Trading captives | With Law Abiding gangs | With anyone |
    | Trading Post | Open | Pass a Cool test first. Rarity rolls are at -2 |
    | Black Market | Pass an Intelligence test first. Legality rolls are at -2, and Rarity rolls at -1 | Open |

    Your alignment changes if you fail an Alignment check. Once in the campaign, you may also change it by saying so between
    battles. After any change, test your Alliance at +3 if you have one.
  Before a battle: |
    1. Make a challenge, and stake a Racket.
    2. Buy Advancements, and recruit Hired Guns.
    3. Roll for the scenario.
    4. Draw Intrigues.
    5. Set up the battlefield.
    6. Choose crews.
    7. Announce your Rackets' boons.
    8. Pick Tactics cards.
    9. Deploy.
  Tipping the Balance: >-
    When the campaign ends, count the Triumphs that the gangs of each alignment have won. The alignment with more wins the
    campaign.

reference:
  Before the battle: Make your challenge, name the stake, roll for the scenario and draw your Intrigues.
  After the battle: Make any alignment check. The winner takes or keeps the stake, and each gang collects from all that it holds.
  Tell the Arbitrator: >-
    The result, each gang's Reputation and credits, any Leader of the other alignment that it put Out of Action, any captives
    or change of alignment, and its new Rating and Wealth.

rulings:
  Reputation: It starts at 0, and can fall under it. Taking your first alignment costs none.
  A second Guild Bond: A winner who holds a Guild Bond takes no second one. If the Arbitrator gives it one, both pay.
  Witch Seeking in Outlaw hands: It is a Wyrd Trade in every way, as a link too, and no longer counts as Witch Seeking.
  The cults: Redemptionist Backers give nothing to a gang whose House is Helot Cult, Genestealer Cult or Corpse Grinder Cult.
  No better income: Where a second link names no income, that of the first carries on.
  Sums of income: The least and the most that pages show are as after a win, with no double. A drawn card counts as 0.
  Cut Off the Head: It pays once, for the Leader or for one Champion.
  The Ace: It is worth 14 to a Gambling Empire.
  Fresh credits:
    text: Downtime gives 250 credits.
    why: One source says 150.
    rests_on: downtime/steps/C. Fresh Recruitment/values
  Length of Justice:
    text: It lasts three cycles, unless the Arbitrator prolongs it.
    why: The sources say three or more.
    rests_on: phases/Justice/cycles
  Order of the standings:
    text: Rackets held come first, then wins, then Reputation.
    rests_on: standings
  Side battles count for nothing: They go on no record, and count toward no Triumph.
  Ties for a Triumph:
    text: Nobody gets it. Gangs that have left stay in the running, and nobody leads with 0 or less.
    why: The sources give the first of these.
