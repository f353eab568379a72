# A heading gives the relation, and the unit that holds the connective: the satellite, the nucleus,
# or one of several nuclei. An entry gives its words, its rank, its class and an example, which
# `ritor test` runs.

connectives signalling cause, in the satellite
  because             primary subordinator   "We left {{because}} it rained."
  (all)? thanks to    secondary preposition  "We won {{thanks to}} the wind."

connectives signalling result, in the nucleus
  therefore | thus    primary adverbial      "It rained. {{Therefore}} we left."

# `...` is a gap between the parts of a pair. The longest match wins.
connectives signalling condition, in the satellite
  if ... then         primary subordinator   "{{If}} it rains, {{then}} we stay."
  if                  primary subordinator   "{{If}} it rains, we stay."

connectives signalling concession, in the satellite
  although            primary subordinator   "We stayed {{although}} it rained."

connectives signalling attribution, in the satellite
  [lemma "say"]       secondary predicate    "She {{said}} it was late."

# An indented `if` keeps an entry to the readings in which it connects.
connectives signalling contrast, in the nuclei
  but                 primary coordinator    "It rained, {{but}} we stayed."  counter "All but one stayed."
    if previous token matches "," or position in sentence = 1
