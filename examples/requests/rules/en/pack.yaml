name: English

tokens:
  clitics: ["n't", "'s", "'m", "'re", "'ve", "'ll", "'d"]

tasks:
  requests:
    labels: [request, offer]
    data:
      - path: notes
    models:
      kernel: &kernel
        on: sentence
        features: [move]
        learner: {kernel_svm: {c: 10}}
      linear:
        <<: *kernel
        learner: {svm: {c: 1}}
      # The same linear learner, told by hand which features act together.
      crossed:
        on: sentence
        features: [move, crossed]
        learner: {svm: {c: 1}}
      rules: {on: sentence}
