# Classes of words. A trained parser learns from them, and a rule names one as `classes(speech)`.

classes signalling speech
  [lemma "say" | lemma "report"]   "They {{reported}} a flood."

classes signalling negation
  not | never                      "It {{never}} rains."
