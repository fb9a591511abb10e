# Sumptide writes this file. Each line stands for a player's message that has been filed or left out,
# so that it is skipped when the chat is pasted again. Nothing of a message can be read from here.
- {message: cef55727aa28, cycle: 1, game: 2d3441, id: k3x9qa-1-1, first: yes, said: 001465 0766e5 1d6af8 4e5cd0 677414 6e1ffc a64edd c618a2 d02126}
- {message: 0148c0c191a4, cycle: 1, game: 2d3441, id: p07mzt-1-1, said: 001465 1d6af8 3f9bfb 442521 5e6c6f 626dc5 a64edd b6c92d c618a2 d02126}
- {message: 2bd3d89bf2fb, cycle: 2, game: The Grudge, first: yes, said: 2c416e 4a1ff9 5d6f85 7f35da cfa822}
- {message: e6488f114b81, cycle: 2, game: efbef7, first: yes, said: 6b211c 92ff21 963061 f09c39}
