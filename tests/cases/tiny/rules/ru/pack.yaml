# A pack small enough to train in a moment. Tests add the Russian tags and the common corrections to it.
name: Tiny
analyser: rumorph
spelling:
  alphabet: абвгдеёжзийклмнопрстуфхцчшщъыьэюя
  fold: {ё: е}
  keep_apart: [всё]
tokens:
  smileys: {faces: [":)"], emoji: true}
  clitics: [-с, -то]
  abbreviations: ["т.к. = так как", "г."]
layout:
  dialogue_dashes: ["—", "-"]
relations:
  lexicon: connectives
  mononuclear: [elaboration, cause, condition, evidence]
  multinuclear: [joint, sequence]
