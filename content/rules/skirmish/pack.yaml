# Necromunda Skirmish. A text cites the values of its own entry, and of those around it, as $name.
name: Necromunda Skirmish
edition: the edition of August 2026
recommended: yes
munda_type: Core Campaign
source: >-
  The core campaign of Necromunda Skirmish, the edition of August 2026. The facts here come from fans' summaries and from the
  data of Gyrinx and Munda Manager, and have not been checked against the book.
notice: >-
  An unofficial fan work, not endorsed by Games Workshop. Necromunda is their game,
  and you need its rulebooks to play.
text: |
  Every gang starts with a roof, one claim and a name that nobody has heard. Take ground while it is free, catch your breath,
  and then take it from the neighbours. Your name pays as well as your land does, so be seen winning.
art: industrial
icon: target
look:
  motif: gantry
  newssheet: The Ricochet
  dark: "#0e2230"
  pale: "#eef2f1"
  heading: "#0d5f80"
  accent: "#ff9440"
  water: "#55b9d4"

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
  reputation: {name: Reputation, start: 1, floor: 1, asked: no}
  credits: {name: Credits, label: Credits won, asked: no}
  kills: {name: Kills, one: Kill}
  rating: {name: Rating, stated: yes, underdog: yes}
  wealth: {name: Wealth, stated: yes}
standings: [territories, won, reputation]
income_after: cycle closes

gains:
  Standing: {amount: 10, per: reputation}
  Win in Occupation: {name: Battle reward, phase: Occupation, when: battle, result: won, amount: 2D3×10}
  No win in Occupation: {name: Battle reward, phase: Occupation, when: battle, result: [drawn, lost], amount: D3×10}
  Win in Takeover: {name: Battle reward, phase: Takeover, when: battle, result: won, amount: 2D6×10}
  No win in Takeover: {name: Battle reward, phase: Takeover, when: battle, result: [drawn, lost], amount: D6×10}
  Side Job in Occupation: {name: Side Job, phase: Occupation, when: battle, if: it is finished, amount: D3×10}
  Side Job in Takeover: {name: Side Job, phase: Takeover, when: battle, if: it is finished, amount: D6×10}
  Victory in Occupation:
    {name: Victory, phase: Occupation, when: battle, result: won, counter: reputation, amount: 1, added: automatically}
  Victory in Takeover:
    {name: Victory, phase: Takeover, when: battle, result: won, counter: reputation, amount: 2, added: automatically}
  Lost ground: {phase: Takeover, when: territory lost, counter: reputation, amount: -1}
  Fresh recruitment:
    phase: Downtime
    when: cycle closes
    amount: 250
    added: never
    text: Spend them now, on recruits and on kit from your own list. The Stash may add to them, and what is left is lost.

phases:
  Occupation:
    icon: flag-variant
    cycles: 3
    stakes: unheld
    text: There is ground for the taking. Get there first.
  Downtime:
    icon: medical-bag
    downtime: yes
    cycles: 1
    text: A week without a fight. The income still comes, and so do fresh recruits.
  Takeover:
    icon: sword-cross
    cycles: 3
    stakes: held
    text: Whatever you gain from here on, somebody else loses, and everyone hears of it.

downtime:
  frees_captives: no

pairing:
  name: Challenges
  order: rating
  must_accept: 1
  own_challenge: excuses
  text: |
    Each gang may make one challenge in a cycle, and more once its games are played. In the first cycle the order is random.
    After that the lowest Rating goes first, and ties are rolled off. The challenger names the stake, and attacks.

    A gang that refuses hands over the stake, unless it has already made a challenge in that cycle or received one. The winner
    takes or keeps the stake, and a draw moves nothing. Territories are never traded.

territories:
  name: Territories
  die: D66
  per_player: 3
  starting: 1
  home: Settlement
  text: |
    Each gang begins with a $home, which is never staked or lost, and one territory rolled on a $die. Another $per_player are
    rolled for each player, and start unheld. The same type may come up more than once.

    Income and boons come once, as each cycle closes. Recruits and kit stay if the territory goes, and a cheap recruit counts at
    full price toward Rating and Wealth. A territory's Battlefield Effect binds both gangs in a battle where it is the stake.
  types:
    Settlement:
      icon: home-group
      text: It leaks, it smells, and everybody in it knows your mother.
      income: 15
      boons:
        Instead of income: {every_game: no, text: "You may hire one Ganger for 25 credits less, down to 0."}
    Bullet Den:
      icon: ammunition
      text: Old cases in at the back, new rounds out at the front. Most of them fire.
      roll: 11-12
      income: 15
      boons:
        Instead of income: {every_game: no, text: "You may hire an Ammo-Jack for 30 credits less, if you have none."}
      when_staked:
        Plentiful Ammo: Once a round, each gang may Reload as a Free action.
    Rogue Doc Shop:
      icon: medical-bag
      text: You leave with as many limbs as you came with, though not always the same ones.
      roll: 13-14
      income: 15
      boons:
        Instead of income: {every_game: no, text: "You may hire a Rogue Doc for 30 credits less, if you have none."}
      when_staked:
        Supplies Everywhere: Assisting a Recovery test adds two Injury dice, and not one.
    Mess Shack:
      icon: pot-steam
      text: One pot, never emptied. The first stew is still in there somewhere.
      roll: 15-16
      income: 15
      boons:
        Instead of income: {every_game: no, text: "You may hire a Slopper for 30 credits less, if you have none."}
      when_staked:
        Well Fed: Every model has +1 Leadership.
    Drinking Hole:
      icon: glass-mug-variant
      text: The stools are bolted down, and the regulars bring spanners.
      roll: 21-22
      income: 15
      boons:
        Instead of income: {every_game: no, text: "You may hire a Hive Watcher for 30 credits less, if you have none."}
      when_staked:
        Bar Brawl: {in_round: 1, text: Nobody may use a ranged weapon., brief: No ranged weapons}
    Fence Hangout:
      icon: hand-coin
      text: Nothing here is stolen. It is between owners.
      roll: 23-24
      income: 15
      boons:
        Instead of income: {every_game: no, text: "You may hire a Dome Runner for 30 credits less, if you have none."}
      when_staked:
        Scrapper's Delight:
          step: after
          values: {more: D3×10}
          text: A finished Side Job pays $more credits more.
          gains:
            Side Job: {when: battle, if: it is finished, amount: $more}
    Bounty Den:
      icon: target-account
      text: A wall of faces, and a clerk who pays by weight.
      roll: 25-26
      income: 25
      when_staked:
        Bounty Board: {step: before, text: Each player rolls a second Side Job.}
    Generatorium:
      icon: lightning-bolt
      text: Every lamp for a mile is on your say-so.
      roll: 31-32
      income: 15
      while_held: {reputation: 1}
      when_staked:
        Power Glow: No limit on Visibility applies.
    Corpse Farm:
      icon: coffin
      text: They take all comers, and pay whoever carries.
      roll: 33-34
      income: 25
      when_staked:
        Paid in Kind:
          step: after
          values: {price: 10}
          text: A gang gets $price credits for each enemy that it put Out of Action.
          gains:
            Bodies: {when: battle, amount: $price, per_gained: kills}
    Tunnels:
      icon: tunnel
      text: Mind your head, your feet, and whatever that was.
      roll: 35-36
      income: 20
      when_staked:
        Twisting Tunnels: Tunnel Warfare applies. The ceiling is one wall high, and nobody climbs walls, stairs or ladders.
    Tech Bazaar:
      icon: storefront
      text: All sales are final, and so are some of the goods.
      roll: 41-42
      income: 15
      boons:
        Trade: {every_game: no, text: "You have 1 more Trade Point in each cycle, and may use the Trading Post without a visit."}
      when_staked:
        Mind the Merchandise: {in_round: 1, text: Nobody may use a Blast or Template weapon., brief: No Blast or Template}
    Promethium Cache:
      icon: barrel
      text: Warm all year round. Do not ask why.
      roll: 43-44
      income: 15
      boons:
        Instead of income: {every_game: no, text: "You may add 3 hazard suits to your Stash."}
      when_staked:
        Plentiful Promethium: Add 1 to the X of every Blaze (X+).
    Collapsed Dome:
      icon: landslide
      text: It has finished falling down, according to the last surveyor they dug out.
      roll: 45-46
      income: 20
      when_staked:
        Dangerous Footing: A natural 1 on an Agility test also causes a wound, with Lethality 1 and no save.
    Bone Shrine:
      icon: skull
      text: The saint has eleven thighs, and each has worked a miracle.
      roll: 51-52
      income: 25
      when_staked:
        Revered Shrine:
          step: before
          text: >-
            The defender places a marker within 6" of the centre. A fighter who controls it gains 1 XP, once in the battle.
    Mine Workings:
      icon: pickaxe
      text: You can taste the profits from the gate.
      roll: 53-54
      income: 20
      boons:
        Instead of income: {every_game: no, text: "You may add 2 respirators to your Stash."}
      when_staked:
        Mine Dust Clouds: Visibility (18") applies.
    Gambling Den:
      icon: cards-playing
      text: The house always wins, so be the house.
      roll: 55-56
      income: 15
      while_held: {reputation: 1}
      when_staked:
        Fortune Favours the Bold: Once in the battle, each player may re-roll one die.
    Synth Still:
      icon: flask-round-bottom
      text: "Drink it, dip a blade in it or strip paint with it: one price."
      roll: 61-62
      income: 20
      when_staked:
        Toxic Vats: Toxin weapons have 1 more AP.
    Old Ruins:
      icon: pillar
      text: Plenty to hide behind, and more every time somebody fires.
      roll: 63-64
      income: 20
      when_staked:
        Scattered Debris: A target that is at Long Range and out of cover has +1 Save.
    Fighting Pit:
      icon: boxing-glove
      text: The front row pays double, and is given an apron.
      roll: 65-66
      income: 25
      when_staked:
        Playing to the Crowd: Seriously Injuring an enemy in close combat, or putting one Out of Action there, gives 1 more XP.

captives:
  must_be_settled: yes
  text: |
    At Wrap Up, roll on the Escape table for each fighter who was Captured. Report only those who are Ransomed. Each stays
    a captive until the ransom is paid or refused. There are no rescues, and Downtime frees nobody.

tables:
  Escape:
    icon: run-fast
    die: D6
    text: Roll at Wrap Up for each fighter who was Captured (61 or 62 on the injury table).
    rows:
      Executed: {roll: 1, text: Strike the fighter off.}
      Ransomed:
        roll: 2-4
        text: >-
          Their gang owes the captor D6×10 credits at Update Roster. If it pays, the fighter comes back in Recovery. If not,
          strike them off, and put their kit in their own gang's Stash.
      Daring Escape: {roll: 5-6, text: The fighter comes back in Recovery.}

post_cycle:
  steps:
    Post-cycle Actions: Each model may take one action, unless it is in Recovery or has a Critical Injury.
    Collect Income: {income: yes, text: "Take each territory's income or its boon, and the credits for your Reputation."}
    Update Roster: >-
      Advance models, visit the Trading Post, move equipment about and clean house, which ends all Recovery. Ransoms are due now.

triumphs:
  Dominator: {most: territories, tie_break: wealth, text: Most territories held., icon: crown}
  Slaughterer: {most: kills, tie_break: wealth, text: Most enemies put Out of Action., icon: skull-crossbones}
  Creditor: {most: wealth, text: Most Wealth., icon: gold}
  Warmonger: {most: played, tie_break: wealth, text: Most battles fought., icon: sword-cross}
  Powerbroker: {most: reputation, tie_break: wealth, text: Most Reputation., icon: bullhorn}

chapters:
  Founding a gang: |
    Spend up to 1,000 credits, and put the change in your Stash. You begin with 1 Reputation, a Settlement and one rolled
    territory. Your own Reputation never falls under 1.
  Before and after a battle: |
    Before the battle:

    1. Make a challenge, and name the stake.
    2. Roll for the scenario.
    3. Set up the battlefield.
    4. Choose crews. Hired Guns are paid for now, and the higher Rating hires first.
    5. Announce the stake's Battlefield Effect.
    6. Pick Gang Tactics.
    7. Deploy.

    After it:

    1. **Wrap Up.** Roll a D6 for each Seriously Injured model. On 1 or 2 it counts as Out of Action. Then roll on the
       Escape table for anyone who was Captured.
    2. **Reassign Territory.** The winner takes or keeps the stake.
    3. **Receive Rewards.**
    4. **Clean House.**
    5. **Report Results:** who played, who won, the stake, and how many enemies each gang put Out of Action.
  Post-cycle Actions: |
    Each model may take one action after each cycle, unless it is in Recovery or has a Critical Injury.

    | Action | Who | What it does |
    |---|---|---|
    | Medical Escort | Leader, Champion | Pay 30 credits to treat a Critical Injury, or the patient dies. Roll a D6, with +1 for each further 50 credits. On 1 they die. On 2 or 3 they take injury 50+D6. On 4 or more they only go into Recovery. |
    | Fit Bionics | Leader, Champion | Pay 50 credits for each Lasting Injury that you take off another fighter, who loses their own action. It cannot cure a Critical Injury. |
    | Develop Tactics | Leader, Champion | Learn one Gang Tactic. |
    | Visit Trading Post | Leader, Champion | The Post is open to you. A Leader brings 2 Trade Points and a Champion 1. Points that you do not spend are lost. |
    | Work Territory | Leader, Champion, Ganger, Prospect | Earn 15 credits. At most five fighters may do this. |
    | Visit Chop Shop | Vehicle | Pay 50 credits for each Lasting Damage that you take off. |
    | Train | Anyone | Gain 2 XP. |
  Visibility: |
    With Visibility (X"), nobody has line of sight past X", unless the target is using a photo-lumen. A photo-lumen,
    photo-goggles or an infra-sight lets a model see 9" further. Several of them add no more.
  When the campaign ends: |
    Report the last results, award the Triumphs, and dissolve the gangs. A gang that is marked Enduring carries one of its
    Triumphs into its next campaign, and no further. Its Leader retires, and one of its old fighters is hired again to lead.
    Any others may be hired again at their value.

    | Triumph | In the next campaign |
    |---|---|
    | Dominator | Roll one more starting territory. |
    | Slaughterer | After founding, share 9 XP among the models that you hired again, at most 3 each. |
    | Creditor | You have 100 more credits, which you may spend at founding. |
    | Warmonger | Start with 2 more Reputation, and choose whether to attack or defend in your first battle. |
    | Powerbroker | Take one free Hanger-on with its options: an Ammo-Jack, Dome Runner, Hive Watcher, Rogue Doc or Slopper. |

reference:
  Before the battle: Make your challenge, name the stake, and roll for the scenario.
  After the battle: The winner takes or keeps the stake. Then each gang rolls its rewards.
  Tell the Arbitrator: The result, each gang's Kills and Side Jobs, and any fighter who was Ransomed.

rulings:
  Own Reputation: >-
    The floor of 1 is for a gang's own Reputation, without what its territories lend. Gains are added before losses are taken.
  Allies and forfeits: Each ally in a win gains the Reputation. A forfeit is no win, but a territory that goes by one is lost ground.
  Income in Downtime: Income comes as every cycle closes, Downtime's too. Reputation that territories lend counts toward it.
  Nothing to stake: In Takeover, a game against a gang that has only its Settlement has no stake.
  Homes: A home's income counts, but it is not counted as a territory in the standings or for a Triumph.
  Order of the standings:
    text: Territories held come first, then wins, then Reputation.
    rests_on: standings
  Side battles count for nothing: A battle in Downtime goes on no record, and brings no rewards.
  Plentiful Promethium:
    text: The X of Blaze goes up by 1, as the sources have it.
    why: Blaze works on a wound roll of X or more, so this makes it weaker, whatever the effect's name suggests.
  The Houses' own territories: Their tables are left out, since we lack the facts. A club can add the types as house rules.
  Ties for a Triumph: A tie goes to the gang with more Wealth, and a further tie is shared.
