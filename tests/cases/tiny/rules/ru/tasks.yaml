tasks:
  formulae:
    labels: ["formula"]
    lexicon: formulae
    data:
      - path: "gold"
    models:
      default: &default
        features: [glance]
        learner: {logistic: {c: 10}}
      vote:
        <<: *default
        thresholds: {balance: {f: 1}}
        learner:
          vote:
            members:
              - svm: {}
              - forest: {trees: 4}
              - boosting: {rounds: 4}
      token:
        on: token
        features: [around]
        learner: {logistic: {c: 10}}
      baseline: {}
  boundaries: {learns: boundaries, models: {rules: {}}}
  joins: {learns: joins, models: {rules: {}}}
  relations: {learns: relations, models: {rules: {}}}
