format: 1
name: Frozen Descent
rules: underhells
credit: Its gangs and players are fiction.
