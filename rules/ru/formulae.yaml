tasks:
  formulae:
    labels: [formula]
    lexicon: formulae
    data: &labelled
      - {path: plays/ru, positions: labels/ru/formulae/plays}
      - {path: prose/ru-fiction, positions: labels/ru/formulae/fiction}
      - {path: labels/ru/formulae/dialogues, in_pack: true}
      # Single phrases of other texts, chosen because a model was unsure of them. So they must not set the threshold.
      - {path: plays/ru, positions: labels/ru/formulae/doubtful-plays, weight: 0.5, scored: false}
      - {path: prose/ru-fiction, positions: labels/ru/formulae/doubtful-fiction, weight: 0.5, scored: false}
    models:
      default:
        on: phrase
        unlisted: 4
        unlisted_within: 8
        features: [outline, wording, position, neighbours, answer]
        min_rows: 2
        learner:
          cascade:
            gate: {logistic: {features: [outline], c: 0.5}}
            floor: 0.08
            then:
              vote:
                members:
                  - svm: {c: 0.03}
                  - boosting: {rounds: 100, rate: 0.17, depth: 4, max_columns: 600, column_share: 0.5}
        folds: 5
        calibration: {logistic: {c: 100, scale: false}}
        thresholds: {balance: {f: 1.1}, recall: {f: 3}}
      lexicon: {on: phrase}
      selective:
        data: &gold
          - path: formulae/gold
        features: [glance, form, known, habit, setting, stimulus]
        min_rows: 2
        corpus: plays/ru
        # Only the rows of the eleven modern plays: the others repeat plays that models are scored on.
        list: {path: formulae/formula_list.csv, column: formula, only: {document: [Vinyar_, Piskunova, Горин]}}
        learner:
          cascade:
            gate: {logistic: {features: [glance]}}
            floor: 0.06
            then:
              vote:
                weights: [1, 2]
                members:
                  - logistic: {c: 0.5}
                  - boosting: {growth: symmetric, rounds: 120, rate: 0.16, depth: 4, max_columns: 400, column_share: 0.3}
        folds: 5
        calibration: {logistic: {c: 100, scale: false}}
        thresholds: {balance: {f: 1}, recall: {recall: 0.74}}
      paper: &paper
        data: *gold
        features: [paper]
        min_rows: 10
        own_rules_only: true
        learn_from_forbidden: true
        # Table 3.
        learner: &vote
          vote:
            kind: hard
            members:
              - &forest {forest: {trees: 300, min_leaf: 5, class_weight: {formula: 30}}}
              - &logistic {logistic: {c: 1, scale: false, class_weight: {formula: 30}}}
              - &ridge {ridge: {alpha: 40, scale: false, class_weight: {formula: 30}}}
              - &svm {svm: {c: 0.05, scale: false, class_weight: {formula: 30}}}
      baseline: &baseline
        data: *gold
        own_rules_only: true
      token: &token
        data: *gold
        on: token
        features: [paper_token]
        min_rows: 2
        own_rules_only: true
        learner:
          select:
            by: {logistic: {penalty: l1, class_weight: balanced, scale: false, tolerance: 0.03}}
            then: &token_logistic {logistic: {c: 5, class_weight: balanced, scale: false, tolerance: 0.02}}

  # The function of each use of a formula. `ritor train formulae` trains it too.
  functions:
    learns: signals
    lexicon: formulae
    data: *labelled
    models:
      default:
        features: [use]
        min_rows: 2
        learner: {logistic: {c: 1}}

  # The selective model's second opinion, stored in its file. These labels are stricter than the gold's about
  # one-word replies, so pooling the two scores lower than letting the gold weigh this model's answer.
  formula_like:
    labels: [formula]
    experiment: true
    data:
      - {path: plays/ru, positions: labels/ru/formulae/selective}
    models:
      default:
        features: [glance, form.text, form.pairs, form.shape, form.name, known.headword, setting.framed, setting.next_word]
        without: [glance.frequency]
        min_rows: 2
        learner: {logistic: {c: 0.5, tolerance: 0.01}}

  # The paper's tables: `ritor eval formulae_table_4`. Table 2 is `ritor eval formulae --model token`.
  formulae_table_1:
    <<: &experiment {experiment: true, labels: [formula], data: *gold}
    models:
      text_pos_target: {<<: *token, without: [paper_token.vector], learner: *token_logistic}
      with_vectors: {<<: *token, learner: *token_logistic}
      with_selection: *token
  formulae_table_4:
    <<: *experiment
    models:
      forest: {<<: *paper, learner: *forest}
      logistic: {<<: *paper, learner: *logistic}
      ridge: {<<: *paper, learner: *ridge}
      svm: {<<: *paper, learner: *svm}
      vote: *paper
  formulae_table_5:
    <<: *experiment
    models:
      baseline: *baseline
      no_text: {<<: *paper, without: [paper.words, paper.letters]}
      no_selection: *paper
      selection:
        <<: *paper
        learner: {select: {by: {logistic: {penalty: l1, scale: false, class_weight: {formula: 30}}}, then: *vote}}
  formulae_table_6:
    <<: *experiment
    models:
      token: *token
      clause: *paper
