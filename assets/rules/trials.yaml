# The numbers of a run of Trials. The trials themselves are in ../trials.

hero: hero # A unit of tactics.yaml.
lives: 3 # What a credit or a continue buys.
turnLimit: 40 # A trial that is not won in this many turns costs a life.
winPoints: 500 # For each trial won.
parPoints: 1000 # More, for winning it in par,
overParPoints: 100 # less this for each turn over.
