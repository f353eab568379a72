# `ritor eval tagger --lang de --gold data/ud/de_gsd-ud-test.conllu` scores it.
tasks:
  tagger:
    learns: tags
    data:
      - path: ud/de_gsd-ud-dev.conllu
    models:
      default:
        features: [tagger]
        learner: {svm: {c: 1, penalty: l1}}
