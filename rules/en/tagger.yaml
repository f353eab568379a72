# `ritor eval tagger --lang en --gold data/ud/en_ewt-ud-test.conllu` scores it.
tasks:
  tagger:
    learns: tags
    data:
      - path: ud/en_ewt-ud-dev.conllu
    models:
      default:
        features: [tagger]
        learner: {svm: {c: 1, penalty: l1}}
