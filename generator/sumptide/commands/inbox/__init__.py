"""The inbox: finding the players' results in a pasted chat, and sorting them for filing."""
