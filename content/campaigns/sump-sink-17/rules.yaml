# House rules. What is here is laid over the pack, and the site lists each change.

# One more thing to count. The log can now say `dunkings: 2` among a gang's gains.
counters:
  dunkings: Dunkings

chapters:
  The Wooden Lifebelt: >-
    Each time one of your fighters goes into the water or under the sludge, your gang earns a Dunking.
    Dunkings do nothing. When the tide turns, the gang with the most is presented with the Wooden Lifebelt,
    and its player buys the biscuits.
