- end: Spring came.
  honours: {Coldest Hands: Rats}
