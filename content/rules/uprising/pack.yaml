# Uprising. A text cites the values of its own entry, and of those around it, as $name.
name: Uprising
edition: the edition before August 2026
munda_type: Uprising Campaign
source: >-
  The Uprising campaign of Apocrypha Necromunda (2024). The facts here come from one fan's transcription, with the sides and
  the taking of ground confirmed by another. They have not been checked against the book.
notice: >-
  An unofficial fan work, not endorsed by Games Workshop. Necromunda is their game,
  and you need its rulebooks to play.
text: |
  The food has stopped coming, and somebody in the dark is offering an alternative. Every gang stands for Order or for Chaos,
  and each week's wins decide whose hand is on the hive in the next.

  It goes one way only. For three weeks there are credits to be made, and ground to take. Then the lights fail, the markets
  shut, and all that anybody counts is Meat.
art: industrial
icon: fire
look:
  motif: ruins
  newssheet: The Ration Card
  dark: "#1d1226"
  pale: "#f3ece6"
  heading: "#8f1d4b"
  accent: "#ff9a3c"
  water: "#c8416f"

words:
  gang: gang
  fighter: fighter
  arbitrator: Arbitrator
  territory: territory
  credits: credits
  cycle: week
  triumph: Triumph
  downtime: Downtime
  hazard: Ascendancy effect

counters:
  reputation: Reputation
  credits: {name: Credits, label: Credits won}
  kills: {name: Kills, one: Kill}
  meat: {name: Meat, spent: yes, asked_in: Damnation}
  scavenging: {name: Scavenging rolls, one: Scavenging roll, label: Scav. rolls, spent: yes, asked_in: Damnation}
  deaths: {name: Deaths, one: Death}
  rating: {name: Rating, stated: yes, underdog: yes}
  wealth: {name: Wealth, stated: yes}
  fighters: {name: Fighters, one: Fighter, stated: yes}
sides: [Order, Chaos]
standings: [territories, won, reputation]
income_after: cycle opens

gains:
  Boon of Order: {side: Order, text: "You may re-roll the dice for a scenario's credits. When you defend, choose one more fighter."}
  Boon of Chaos: {side: Chaos, text: "Gain 1 more Meat whenever a scenario gives Meat. When you attack, choose one more fighter."}

ascendancy:
  icon: scale-unbalanced
  first: Order
  opens: {Damnation: Chaos}
  text: |
    In each battle one gang stands for Order and one for Chaos. An Unaligned gang stands against its opponent's side. Two of a
    kind roll off: the winner keeps its side, or picks one if it is Unaligned.

    $first is Ascendant in the first week, and Chaos as Damnation opens. At the end of a week, it goes to the side that won
    more battles in that week. A tie leaves it. Before each battle, the challenger rolls on the Ascendant side's table, and
    the result binds both gangs.
  unaligned:
    name: Unaligned
    text: >-
      Gain 1 more Reputation whenever a scenario gives Reputation. A Leader who fought and was not put Out of Action gains D3 XP.
  tables:
    Order:
      name: Bonds of Order
      icon: shield-star
      die: D6
      rows:
        Price of Victory:
          roll: 1
          icon: cash-multiple
          step: after
          text: The winner gains D6×10 more credits.
          phases: {Damnation: "The winner gains 1 more Scavenging roll, and no credits."}
        Head Hunters: {roll: 2, icon: target-account, text: Gain 1 more XP for putting a Leader or Champion Out of Action.}
        Crack Down: {roll: 3, icon: handcuffs, step: after, text: The loser's fighters escape capture only on a natural 6.}
        Suppression Orders: {roll: 4, icon: pistol, text: Gain 1 more XP for putting an enemy Out of Action with a ranged weapon.}
        Good Medicine:
          roll: 5
          icon: medical-bag
          step: after
          text: The Doc costs D6×10 credits, and not 2D6×10.
          phases: {Damnation: The Doc costs no Meat.}
        Call to Arms: {roll: 6, icon: bullhorn, step: after, text: "Gangers cost half, rounded up to 5 credits."}
    Chaos:
      name: Hand of Chaos
      icon: hand-back-right
      die: D6
      rows:
        Manufactorum Shortages:
          roll: 1
          icon: factory
          step: after
          text: Each item that you buy costs 10 more credits.
          phases: {Damnation: "Each item that you buy costs 10 more credits, and each gang loses 1 Scavenging roll."}
        Dark Dreams:
          roll: 2
          icon: sleep
          text: Test Willpower before each rally test. A fighter who fails is Insane, and no longer Broken.
        Rotting Meat:
          roll: 3
          icon: bacteria
          text: The Seriously Injured succumb on 1–3, and not on 1–2.
          phases: {Damnation: "The Seriously Injured succumb on 1–3. For a mutation, roll 2D6 and use the higher."}
        Abundant Dead:
          roll: 4
          icon: grave-stone
          step: after
          text: Gain D6×10 credits for each of your own dead.
          phases: {Damnation: Gain D6×10 credits and 1 Meat for each of your own dead.}
        Blood for the Blood God: {roll: 5, icon: axe-battle, text: Gain 1 more XP for putting an enemy Out of Action with a Melee weapon.}
        Gnawing Hunger:
          roll: 6
          icon: food-drumstick-off
          text: One random fighter in each crew has −1 Strength.
          phases: {Damnation: D3 random fighters in each crew are Starving.}

ruin:
  icon: home-flood
  brought_by: Chaos
  during: Insurrection
  all_from: Damnation
  text: >-
    Whenever $brought_by takes the Ascendancy in $during, each gang chooses one of its territories to be Ruined. As $all_from
    opens, all of them are. Turn the card over: a Ruined territory pays no credits, and has only its Ruined boons, for good.
    Its Meat and Scavenging rolls come only in $all_from.

rout:
  icon: flag-variant
  counter: kills
  times: 3
  text: >-
    Nothing is staked. A winner with at least $times times the loser's Kills, and at least one, seizes a random territory from
    the loser, but never its home. Kills are enemies put Out of Action: those who fled or walked off do not count.

phases:
  Insurrection:
    icon: fire
    cycles: 3
    text: The shops are open, and the Enforcers say that there is no cause for alarm. Buy what you can carry.
  Downtime:
    icon: medical-bag
    downtime: yes
    cycles: 1
    text: The last convoy is in. Whatever you do not buy this week, you will have to dig for.
  Damnation:
    icon: skull
    cycles: 3
    text: All is Ruined. Feed your fighters, or they will see to it.
    rules:
      Feed the gang:
        brief: 1 Meat each
        icon: food-steak
        step: before
        text: Before you pick a crew, spend 1 Meat on each fighter in the gang. The unfed are Starving.
      Starving:
        icon: food-drumstick-off
        brief: −1 Strength, and hungry
        text: >-
          −1 Strength for Strength checks, unarmed attacks and Melee weapons. On activating with a Seriously Injured friend or
          foe in charge reach, pass a Willpower test, or charge and Cannibalise. Any Coup de Grâce becomes Cannibalise.
      Cannibalise:
        icon: silverware-fork-knife
        brief: The victim rolls a Lasting Injury
        text: >-
          A Basic action, which ends Starving. A Seriously Injured victim rolls a Lasting Injury, where 11 is Out Cold. Only
          Captured, Critical Injury or Memorable Death takes them off the table, as Out of Action.
      Spoils:
        brief: Meat and rolls
        icon: food-steak
        step: after
        text: >-
          The campaign's scenarios pay no credits, but 1 Meat for each Kill. **Scavenge:** 1 Scavenging roll for each loot point.
          **Search and Destroy:** 1 for each cache that you destroy as attacker, or recover as defender. **The rest:** 1 for the
          winner. In Meat Harvest the attacker also gains 1 Meat for each hiver harvested, and the defender 1 roll for each that escapes.
      Festering Injuries:
        brief: Injuries may mutate
        icon: biohazard
        step: after
        text: >-
          Roll a D6 for each injury that the rules list under Mutations. Add 1 each if a Chaos fighter dealt it, if Chaos is Ascendant, and if the
          victim is Starving. On 6+, the mutation replaces the injury.
      Nothing for sale:
        brief: No buying or hiring
        icon: store-off
        step: after
        text: >-
          Buy nothing from your own list. Hire no fighters, Hired Guns or Hangers-on, and sell no captives. The Doc costs D3 Meat.

pairing:
  name: Challenges
  order: rating
  must_accept: 1
  text: |
    Each gang may make one challenge a week, and another once its games are played. In the first week the order is random.
    After that the lowest rating goes first, and ties are rolled off.

    Refusing the week's first challenge costs a random territory. Later ones are free to refuse.
  table:
    name: Which scenario
    die: 2D6
    text: The book has these scenarios. Any choice falls to the gang that stands for the Ascendant side.
    rows:
      Any scenario: {roll: 2-3, text: The Ascendant side picks the scenario.}
      Meat Harvest or Scavenge: {roll: 4-5, scenarios: [Meat Harvest, Scavenge]}
      Hit and Run or Show of Force: {roll: 6-7, scenarios: [Hit and Run, Show of Force]}
      Search and Destroy: {roll: 8-9, scenarios: [Search and Destroy]}
      Any that you like: {roll: 10-12, text: The Ascendant side picks the scenario.}
  pool:
    Public Execution: {at_once: 0}
    Meat Harvest: {}
    Scavenge: {}
    Hit and Run: {}
    Show of Force: {}
    Search and Destroy: {}

territories:
  name: Territories
  stakes: none
  starting: 2
  die: D66
  home: Settlement
  homes:
    Palanite Enforcers: Precinct-Fortress
    Enforcers: Precinct-Fortress
    Corpse Grinders: Chaos Fane
    Corpse Grinder Cult: Chaos Fane
    Corpse Grinder Cults: Chaos Fane
    Helots: Chaos Fane
    Helot Chaos Cult: Chaos Fane
    Helot Chaos Cults: Chaos Fane
  values:
    free: joins free. Pay for any kit.
    blessed: Blessed for the week, and always has at least a 6+ save, whatever the armour or AP.
    training: Each week, roll a D6 for each fighter. A 6 gives them D3 XP.
    toxin: Each week, roll a D6 for each fighter. On a 6, one of their Melee weapons may have Toxin, and Strength "-", for the week.
  text: |
    Each gang has a home, which is never lost, and rolls a $die for $starting more. The same type can come up again. The home is
    a Precinct-Fortress for Palanite Enforcers, a Chaos Fane for Corpse Grinders and Helots, and a $home for the rest.

    Boons come at the start of each week. Their dice may wait for your first pre-battle sequence, and count at once. A Juve or
    Ganger is your gang's own equivalent.
  types:
    Precinct-Fortress:
      icon: shield-home
      text: The doors are a yard thick, and lately they are locked from the inside.
      income: D6×10
      boons:
        Recruit:
          every_game: no
          text: Each week, on a D6 roll of 3+, a Patrolman $free
      states:
        Ruined:
          boons:
            Recruit:
              every_game: no
              text: Each week, on a D6 roll of 4+, a Rookie $free
          gains:
            Meat: {amount: D6, counter: meat, phase: Damnation}
    Chaos Fane:
      icon: candelabra-fire
      text: It used to be a canteen. In a sense it still is.
      income: D3×10
      boons:
        Recruit:
          every_game: no
          text: Each week, on a D6 roll of 4+, a Skinner or Helot Cultist $free
      states:
        Ruined:
          boons:
            Recruit:
              every_game: no
              text: Each week, on a D6 roll of 3+, an Initiate or Helot Cultist $free
          gains:
            Meat: {amount: 2D6, counter: meat, phase: Damnation}
    Hab Level:
      roll: 11-13
      icon: office-building
      text: Nine thousand doors, and somebody listening behind each.
      income: D6×10
      rolled_when_dealt: {reputation: D6}
      states:
        Ruined:
          gains:
            Meat: {amount: D6, counter: meat, phase: Damnation}
            Scavenging: {amount: D3, counter: scavenging, phase: Damnation}
    Reclamation Zones:
      roll: 14-16
      icon: recycle
      text: Everything here has been something else at least twice.
      income: D6×10
      boons:
        Equipment:
          every_game: no
          text: Items from your own list cost 10 credits less, but never under 5.
      states:
        Ruined:
          gains:
            Meat: {amount: D3, counter: meat, phase: Damnation}
            Scavenging: {amount: 2D3, counter: scavenging, phase: Damnation}
    Underhive Shrine:
      roll: 21-23
      icon: church
      text: The candles are still lit. Nobody asks what they are made of.
      income: D3×10
      boons:
        Blessing:
          step: before
          text: Each week, roll a D6 for each fighter. On a natural 6, the fighter is $blessed
      states:
        Ruined:
          boons:
            Blessing:
              step: before
              text: Each week, roll a D6 for each fighter. On 5+, the fighter is $blessed
          gains:
            Meat: {amount: D3, counter: meat, phase: Damnation}
    Manufactorum Level:
      roll: 24-26
      icon: factory
      text: The line has not been told, and goes on making things.
      income: D6×10
      boons:
        Equipment:
          every_game: no
          text: Each week, add up to 30 credits of kit from your own list to the Stash, free.
      states:
        Ruined:
          gains:
            Meat: {amount: D3, counter: meat, phase: Damnation}
            Scavenging: {amount: D3, counter: scavenging, phase: Damnation}
    Guilder Stronghold:
      roll: 31-33
      icon: bank
      text: The owners have gone uphive, and left the guards unpaid.
      income: D6×10
      boons:
        Recruit:
          every_game: no
          text: Each week, on a D6 roll of 3+, a Ganger joins free, with 40 credits of kit from your own list.
      states:
        Ruined:
          boons:
            Recruit:
              every_game: no
              text: Each week, on a D6 roll of 3+, a Juve $free
          gains:
            Scavenging: {amount: 1, counter: scavenging, phase: Damnation}
    Slave Pits:
      roll: 34-36
      icon: link-variant
      text: Whoever climbs out has learned something.
      income: D6×10
      boons:
        Training:
          every_game: no
          text: $training
      states:
        Ruined:
          boons:
            Training:
              every_game: no
              text: $training
          gains:
            Meat: {amount: D3, counter: meat, phase: Damnation}
    Settlement:
      roll: 41-43
      icon: home-group
      text: A wall, a well, and more mouths than last week's count.
      income: D6×10
      boons:
        Recruit:
          every_game: no
          text: Each week, on a D6 roll of 3+, a Juve joins free, with 25 credits of kit from your own list.
      states:
        Ruined:
          boons:
            Recruit:
              every_game: no
              text: Each week, on a D6 roll of 3+, a Juve $free
          gains:
            Meat: {amount: D6, counter: meat, phase: Damnation}
    Ash Gate:
      roll: 44-46
      icon: gate
      text: Half the queue wants to get in, and half to get out.
      income: 2D6×10
      boons:
        Recruit:
          every_game: no
          text: Each week, on a D6 roll of 4+, a Juve $free
      states:
        Ruined:
          gains:
            Meat: {amount: D6, counter: meat, phase: Damnation}
            Scavenging: {amount: 2D3, counter: scavenging, phase: Damnation}
    Fungal Sprawl:
      roll: 51-53
      icon: mushroom
      text: The only crop that is doing better than last year.
      income: D6×10
      boons:
        Toxin:
          step: before
          text: $toxin
      states:
        Ruined:
          boons:
            Toxin:
              step: before
              text: $toxin
          gains:
            Meat: {amount: D6, counter: meat, phase: Damnation}
    Thermal Vent:
      roll: 54-56
      icon: heat-wave
      text: Warm, dry, and good for the chest, in small doses.
      income: 2D6×10
      boons:
        Recovery:
          step: before
          text: Before each battle, after step 2 of the pre-battle sequence, roll a D6 for each fighter in Recovery. On a 6, it ends and they may fight.
      states:
        Ruined:
          gains:
            Meat: {amount: D3, counter: meat, phase: Damnation}
            Scavenging: {amount: 1, counter: scavenging, phase: Damnation}
    Wastelands:
      roll: 61-63
      icon: weather-dust
      text: You can see them coming for a day and a half.
      income: D3×10
      boons:
        Scouts:
          step: before
          text: Once a week, after a scenario is rolled, roll a D6. On 3+, you say who attacks.
      states:
        Ruined:
          boons:
            Scouts:
              step: before
              text: Once a week, after a scenario is rolled, roll a D6. On 2+, you say who attacks.
          gains:
            Meat: {amount: 1, counter: meat, phase: Damnation}
    Wall Outpost:
      roll: 64-66
      icon: tower-fire
      text: The garrison has left, and did not take the armoury.
      income: D6×10
      boons:
        Equipment:
          every_game: no
          text: Any weapon or Wargear that is priced at 100 credits or more costs 25 less.
      states:
        Ruined:
          boons:
            Pickings:
              step: after
              text: After each battle, you may re-roll one Scavenging roll.
          gains:
            Scavenging: {amount: 1, counter: scavenging, phase: Damnation}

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
      Once the steps are done, anyone may play an odd game or two. XP and injuries count. Nothing is
      seized, and there are no credits or Reputation.

captives:
  rescue: Public Execution
  text: >-
    A gang that has a fighter held captive may challenge the captor to a $rescue. If the captor refuses, the fighter goes free.
    All captives go home in Downtime. In Damnation none can be sold, but once the chance of a rescue has passed, each is worth 1 Meat.

tables:
  Scavenging:
    icon: magnify
    die: 2D6
    text: In Damnation, use any number of your Scavenging rolls after any battle. The rest keep. Kit is from your own list.
    rows:
      Unfortunate Encounter: {roll: 2-3, text: A random fighter rolls a Lasting Injury.}
      Paid in Blood: {roll: 4-5, text: "A random fighter rolls a Lasting Injury, and you find 3D6 credits of kit (not ×10)."}
      Useful Scrap: {roll: 6-7, text: One item that is worth up to D6×10 credits.}
      Hidden Cache: {roll: 8-9, text: D6×10 credits of kit.}
      Band of Survivors: {roll: 10-11, text: "A Ganger, with 2D6×10 credits of kit."}
      Lost Holestead: {roll: 12, text: "A Ganger or, on a D6 roll of 6, a Champion, with 4D6×10 credits of kit."}

chapters:
  Allegiance:
    icon: flag-variant
    text: |
      Found a gang with 1,000 credits, as in the Core Rulebook, and choose Order, Chaos or neither. Palanite Enforcers and
      Genestealer Cults are always for Order. Corpse Grinders and Helots are always for Chaos.

      If the Arbitrator allows it, a gang can change sides once. Order falls to Chaos when 3 of its fighters have become Spawn.
      Chaos turns to Order when captors have willingly given back 3 of its fighters.
  Finding Meat:
    icon: food-steak
    text: |
      In Damnation, Meat comes from Ruined territories and from Kills. A captive whose chance of rescue has passed, a retired
      fighter, or a survivor found by Scavenging can each become 1 Meat too.
      The kit of the last two goes to the Stash. A Starving fighter stays so until they are fed, or Cannibalise.
  Mutations:
    icon: biohazard
    text: |
      In Damnation, these injuries can fester. If a fighter has that mutation already, pick another. A fighter with as many
      mutations as Toughness becomes a Chaos Spawn, and is lost. Helot, Corpse Grinder and Chaos-corrupted gangs may keep the Spawn.

      | Injury | Mutation | Effect |
      |---|---|---|
      | Humiliated | Hungering Pride | Activates first in the crew. Gains 1 more XP for putting a Leader or Champion Out of Action. |
      | Head Injury | Dark Madness | Tests Intelligence on activating. On a failure, a D6 sets the first action: 1–2 Move, 3–4 Shoot or Fight, 5–6 none. |
      | Eye Injury | Bestial Senses | Takes no part in group activations. Has a bio-scanner. |
      | Hand Injury | Disturbing Appendage | Has a fighting knife that cannot be lost. −1 to hit with Unwieldy weapons. |
      | Hobbled | Warped Limbs | −1 Move. Charges roll the best of three D3. |
      | Spinal Injury | Crooked Body | Shots at them from Long range are −1 to hit. Wears no armour. |
      | Enfeebled | Twisted Flesh | May shed a Flesh Wound on activating. Recovery tests get no aid from assistance, a medicae kit or a bio-booster. |

triumphs:
  Champion of the Dark Gods: {most: won, side: Chaos, ties: nobody, text: Most wins while standing for Chaos., icon: hand-back-right}
  Scion of the Imperium: {most: won, side: Order, ties: nobody, text: Most wins while standing for Order., icon: shield-star}
  Flesh Harvester: {most: meat, ties: nobody, text: Most Meat., icon: food-steak}
  Icon of Salvation: {most: fighters, ties: nobody, text: Most fighters at the end., icon: account-group}
  Legendary Status: {most: reputation, ties: nobody, text: Most Reputation at the end., icon: bullhorn}
  Survivor: {fewest: deaths, ties: nobody, text: Fewest deaths., icon: heart-pulse}

reference:
  Before the battle: Collect the week's boons, if you have not yet. Settle who stands for which side. Roll for the scenario, and on the Ascendant side's table.
  After the battle: Count the Kills. A winner with three times the loser's draws a territory from them.
  Tell the Arbitrator: The result and the sides, each gang's gains and deaths, any territory seized, and any captives.

rulings:
  Counting the week's wins: Allies who win together count once. Forfeits and side battles do not count.
  Three or more gangs: An Unaligned gang stands against its opponents, if all those that have a side have the same one.
  Owing a ruin: >-
    A gang may ruin its home. One that joins in that week owes none, and the debt lapses when the week closes.
  What ruin ends: A Ruined territory lends no Reputation, even a Hab Level.
  Earning a territory: >-
    Only the winner of a battle between two gangs earns one, and it needs at least one Kill. The claim lapses when the week closes.
  Side battles count for nothing: They go on no record, have no Ascendancy effect, and count toward no Triumph.
  A leaver's territories: They are unheld until the Arbitrator grants them.
  Order of the standings:
    text: Territories held come first, then wins, then Reputation. A home is not counted.
    rests_on: standings
  Meat that is eaten: The counters hold what a gang has left. Report Meat and Scavenging rolls that it has used as a gain with a minus.
  Ties for a Triumph: A tie awards nobody. Survivor is among the gangs that have played a battle, and 0 deaths can win it.
