phases:
  Incursion:
    conditions:
      Darkness: {text: It is overcast.}
