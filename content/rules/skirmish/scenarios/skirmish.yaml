name: Skirmish
summary: Four dice decide where you stand, what you want, what you are up to on the side, and who turns up.
icon: dice-multiple
text: Nobody plans a fight down here. You hear that they are coming, you grab who is awake, and you find out the rest on the way.
players: 2
rounds: 8
values: {gap: 200, reach: 3"}
roles: [Attacker, Defender]
underdog: {gets: extra Gang Tactic, for_every: $gap}

setup:
  Battlefield: Use a square table of 36" to 48". The challenger attacks, and the defender deploys first.
  Gang Tactics: >-
    Each $gang picks one that it knows. The $gang with the lower Rating picks one more for every full $gap points of the gap.

rolled:
  Deployment:
    die: D6
    rolled_by: challenger
    rows:
      Sniping Range:
        roll: 1
        values: {short: 12"}
        text: The winner of a roll-off picks an edge, and the other $gang takes the far one. Stay $short back from the centre line.
        diagram:
          width: 36
          depth: 36
          up_to: 48
          features:
            Attacker: {shape: edges, sides: top, from_centre: $short, labels: A, fill: hatch}
            Defender: {shape: edges, sides: bottom, from_centre: $short, labels: D}
      Face Off:
        roll: 2
        values: {short: 9"}
        text: The winner of a roll-off picks an edge, and the other $gang takes the far one. Stay $short back from the centre line.
        diagram:
          width: 36
          depth: 36
          up_to: 48
          features:
            Attacker: {shape: edges, sides: top, from_centre: $short, labels: A, fill: hatch}
            Defender: {shape: edges, sides: bottom, from_centre: $short, labels: D}
      Stand Off:
        roll: 3
        values: {short: 6"}
        text: The winner of a roll-off picks an edge, and the other $gang takes the far one. Stay $short back from the centre line.
        diagram:
          width: 36
          depth: 36
          up_to: 48
          features:
            Attacker: {shape: edges, sides: top, from_centre: $short, labels: A, fill: hatch}
            Defender: {shape: edges, sides: bottom, from_centre: $short, labels: D}
      Ambush:
        roll: 4
        values: {inner: 6", outer: 12"}
        text: The defender sets up within $inner of the centre, and the attacker anywhere that is $outer or more from it.
        diagram:
          width: 36
          depth: 36
          up_to: 48
          features:
            Attacker: {shape: outside, radius: $outer, labels: [A, A], fill: hatch}
            Defender: {shape: disc, radius: $inner, labels: D}
      Free For All:
        roll: 5
        values: {clear: 9"}
        text: >-
          The winner of a roll-off picks a quarter, and the other $gang takes the one diagonally across.
          Nobody sets up within $clear of the centre.
        diagram:
          width: 36
          depth: 36
          up_to: 48
          features:
            Attacker: {shape: quarters, corners: top left, radius: $clear, labels: A, fill: hatch}
            Defender: {shape: quarters, corners: bottom right, radius: $clear, labels: D}
      Chance Encounter:
        roll: 6
        values: {near: 9"}
        text: >-
          The winner of a roll-off picks a corner and gets the opposite one too. The other $gang has the other two.
          Split each crew as evenly as you can, within $near of its corners.
        diagram:
          width: 36
          depth: 36
          up_to: 48
          features:
            Attacker: {shape: corners, corners: [top left, bottom right], radius: $near, labels: [A, A], fill: hatch}
            Defender: {shape: corners, corners: [bottom left, top right], radius: $near, labels: [D, D]}

  Objective:
    die: D6
    rolled_by: challenger
    rows:
      King of the Hive:
        roll: 1
        values: {target: 3}
        text: Put one marker at the centre.
        features:
          Marker: {shape: points}
        rules:
          Hold the centre: {step: end, text: Score 1 VP if you control the marker.}
        victory:
          Winning: The first to $target VP wins.
        tallies: {Victory points: $target}
        score: {wins: {Victory points: most}, first_to: $target}
      Turf War:
        roll: 2
        values: {turf: 9"}
        text: There are no markers and no VP.
        features:
          The turf: {shape: disc, radius: $turf, fill: none}
        rules:
          Clear the turf:
            step: end
            from_round: 3
            text: From round $from_round, see who has a model within $turf of the centre that is not Seriously Injured.
        victory:
          Winning: If only one $gang has such a model on the turf, it wins.
      Tunnel Clash:
        roll: 3
        values: {target: 3}
        text: >-
          Put one marker at the centre. Roll off, and from the winner each place one more, 6" or more from any edge or marker.
        features:
          First marker: {shape: points}
        rules:
          Hold two: {step: end, text: Score 1 VP if you control two of the markers.}
        victory:
          Winning: The first to $target VP wins.
        tallies: {Victory points: $target}
        score: {wins: {Victory points: most}, first_to: $target}
      Object Lesson:
        roll: 4
        values: {target: 10}
        text: There are no markers.
        rules:
          Make an example:
            step: end
            text: >-
              Score 1 VP for each enemy put Out of Action this round. Add 1 for a Leader, Champion or Brute, and 1 if it was
              done by Fight, Coup de Grâce or Sabotage.
        victory:
          Winning: The first to $target VP wins. If both get there, it is a draw.
        tallies: {Victory points: $target}
        score: {wins: {Victory points: most}, first_to: $target}
      Flank 'em:
        roll: 5
        values: {target: 3}
        text: The attacker puts a marker 6" in from the middle of any edge, and the defender mirrors it at the far edge.
        rules:
          Hold both: {step: end, text: Score 1 VP if you control both markers.}
        victory:
          Winning: The first to $target VP wins.
        tallies: {Victory points: $target}
        score: {wins: {Victory points: most}, first_to: $target}
      Burn Them Out:
        roll: 6
        values: {target: 2}
        text: Take turns, defender first, to put three markers each in the enemy's zone, 6" apart where there is room.
        rules:
          Burn it: {step: end, text: "Score 1 VP for a marker that you control in the enemy's zone, and take it away."}
        victory:
          Winning: The first to $target VP wins. If both get there, it is a draw.
        tallies: {Victory points: $target}
        score: {wins: {Victory points: most}, first_to: $target}

  Side Job:
    die: D6
    rolled_by: each gang
    twice_with: Bounty Board
    claim: Side Job
    rows:
      Stitch 'em Up:
        roll: 1
        text: "Plant evidence once: use a Coup de Grâce on a Seriously Injured enemy, and skip the Strength roll."
      The Package:
        roll: 2
        text: >-
          After deployment, name a carrier. At a Check For Victory from round 3, they must touch a table edge in the enemy's
          zone, or the centre if that zone has no edge.
      Settle a Score:
        roll: 3
        text: After deployment, draw a random deployed enemy other than the Leader. They must go Out of Action or leave the table.
      Crippling Strike:
        roll: 4
        text: At any Check For Victory, at least half of the enemies on the table must be Seriously Injured or Engaged.
      Spread Unrest:
        roll: 5
        text: >-
          Once, an Active $fighter who is no Beast must take the Graffiti (Double) action in the enemy's zone, or within 6" of
          the centre if there is no such zone.
      Protect the Future:
        roll: 6
        text: >-
          After deployment, draw one of your deployed Prospects, or else a Ganger. They must end the battle on the table.
          With neither, roll a new job.

  Crew:
    die: D6
    rolled_by: opponent
    values:
      arrival: Roll a D6 for each. On 1-2 it comes on at any edge 12" from enemies, and on 3+ at 9".
    rows:
      Escalating Engagement:
        roll: 1
        text: Each $gang picks 3 $fighters and draws D3 at random. Another 5, drawn from the rest, are Reinforcements.
        rules:
          Reinforcements: {step: end, text: D3 of each $gang's arrive in each End phase. $arrival}
      Hold Nothing Back!: {roll: 2, text: Each $gang picks 10 $fighters.}
      Patrol: {roll: 3, text: Each $gang picks 3 $fighters and draws 4 at random.}
      Surprise Attack:
        roll: 4
        text: >-
          The attacker picks 4 $fighters and draws 4 at random. The defender picks 3, and draws 7 more as Reinforcements.
        rules:
          Reinforcements: {step: end, text: D3 of the defender's arrive in each End phase. $arrival}
      Strike Force: {roll: 5, text: Each $gang picks 5 $fighters.}
      Scouting Force: {roll: 6, text: Each $gang picks D3 $fighters and draws 5 at random.}

victory:
  Last one standing: >-
    Score and test at Check For Victory, in each End phase. There is no round limit. The last $gang with a model on the table
    wins, and an empty table is a draw.
  Control: >-
    You control a marker if you have a $fighter within $reach of its centre and the enemy has no model that close. Pets and
    vehicles can deny a marker but not control it. Seriously Injured models do neither.
  Giving up: >-
    Once a third of its starting crew (round up) has fled or is Out of Action, a $gang may quit as Check For Victory opens,
    and loses.

tallies: {Kills: 10}
score:
  gains:
    Kills: {per: {Kills: 1}}

markers:
  Objective: {count: 6, icon: flag-variant}

rulings:
  The same Side Job twice: A player who rolls a second Side Job and gets the first again rolls once more.
