"""The tide: zones whose levels rise and fall on a schedule, and what those levels do to territories and battles.

One tide is one run through the schedule, and each row of the schedule lasts one arc of some cycles. The levels rise,
hold at the peak until a battle called the climax has been played, and fall. Then the next tide starts.
"""
