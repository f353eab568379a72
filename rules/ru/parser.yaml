# The parser's three steps, and the network that they share. `ritor parse --model NAME` takes the model of that name from each.
tasks:
  trees:
    learns: trees
    data: &with_articles
      - {path: rst/ru/train, document_ends_at: _part}
      # The research articles of the treebank's first version are in none of its later splits.
      - {path: rst/ru-1.0/rs3, only: [sci], paragraphs: rst/ru-1.0/txt, weight: 0.4, scored: false}
    models:
      default:
        data:
          - {path: rst/ru/train, document_ends_at: _part, weight: 2}
          - {path: rst/ru-1.0/rs3, only: [sci], paragraphs: rst/ru-1.0/txt, weight: 0.7, scored: false}
          - {path: prose/ru-news, labelled_by: accurate}
        features: [token, token_grammar, token_outline]
        without: [token.shape, token.opens, token.clause]
        min_rows: 8
        spare_held_out: true
        network: &small {feature_width: 64, input_width: 96, token_width: 64, unit_width: 96, split_width: 48, relation_width: 96,
          max_columns: 24000, epochs: 7, batch: 1500, rate: 0.003, dropout: 0.1, input_dropout: 0.15}
        network_without_text: {<<: *small, start_from: ru, epochs: 2, rate: 0.0003, input_rate: 0.003, input_dropout: 0.3}
      accurate:
        features: [in_context, token_outline, token, token_grammar]
        without: [token.vector, token.shape, token.opens, token.clause]
        min_rows: 4
        network: {start_from: mul, members: 4, epochs: 6, rate: 0.0012}


  boundaries:
    learns: boundaries
    data: &treebank
      - {path: rst/ru/train, document_ends_at: _part}
    models:
      default: &cutting {network_share: 1, thresholds: {balance: {fixed: 0.44}}}
      accurate: *cutting
      paper:
        features: [window, predicates]
        min_rows: 4
        learner: {svm: {c: 0.1, prune: 0.02}}
      rules: {}

  joins:
    learns: joins
    data: *treebank
    models:
      default: {decoder: top_down, network_share: 1}
      accurate:
        data: *with_articles
        decoder: top_down
        network_share: 0.7
        features: [layout, edges, lexicon, likeness.lemmas, grammar.forms, grammar.near_forms, grammar.finite,
          grammar.quotes, grammar.quotes_right]
        without: [lexicon.entries, edges.marks, edges.starts]
        min_rows: 5
        learner:
          boosting: {rounds: 200, depth: 6, rate: 0.1, min_child_weight: 3, max_columns: 600, column_share: 0.15, row_share: 0.8}
      paper:
        features: &paper [paper_lexicon, paper_lexical, paper_quantity, paper_morphology, paper_semantic]
        min_rows: 10
        learner: {boosting: {growth: leafwise, rounds: 150, max_columns: 600, column_share: 0.2}}
      rules: {}

  relations:
    learns: relations
    data: *treebank
    models:
      default: &voting
        data: *with_articles
        network_share: 0.8
        features: &own [layout, edges, lexicon, heads, meaning, likeness, grammar]
        with_nuclearity: true
        min_rows: 4
        learner: {svm: {c: 0.008, sharpness: 5, prune: 0.02}}
        calibration: {logistic: {c: 10}}
      accurate: *voting
      paper: &paper_relations
        features: [paper_lexicon, paper_lexical, paper_quantity, paper_morphology, paper_semantic, paper_stacked]
        min_rows: 5
        learner:
          vote:
            members:
              - select:
                  by: &l1 {logistic: {penalty: l1, c: 0.3, tolerance: 0.02}}
                  then: {boosting: {growth: leafwise, leaves: 15, rounds: 80, max_columns: 600, column_share: 0.2, balance: 0.5}}
              - &svm {svm: {c: 0.03, balance: 0.5, prune: 0.02}}
      rules: {}

  # Stacked into the paper's model of relations, and stored in its file.
  nuclearity:
    learns: nuclearity
    experiment: true
    models:
      paper: {features: *paper, min_rows: 10, learner: {logistic: {c: 0.1, tolerance: 0.02}}}

  # The paper's tables, on the documents that it used: `ritor eval relations_table_2`.
  nuclearity_table_1:
    learns: nuclearity
    experiment: true
    rename: {}
    data: &first_version
      - {path: rst/ru-1.0/rs3, paragraphs: rst/ru-1.0/txt}
    models:
      svm: {features: *paper, min_rows: 5, learner: *svm}
      logistic: {features: *paper, min_rows: 5, learner: {logistic: {c: 0.3, balance: 0.5}}}
      symmetric:
        features: *paper
        min_rows: 5
        learner: &symmetric
          boosting: {growth: symmetric, rounds: 120, rate: 0.25, depth: 5, early_stopping: 15, max_columns: 600, column_share: 0.2, balance: 0.5}
      best:
        features: *own
        min_rows: 3
        learner:
          vote:
            members:
              - svm: {c: 0.015, balance: 0.5}
              - boosting: {rounds: 150, max_columns: 500, column_share: 0.2, balance: 0.5, without: [meaning]}

  relations_table_2:
    learns: relations
    experiment: true
    labels: [cause, preparation, condition, purpose, attribution, evidence, evaluation, background, contrast, sequence,
      comparison]
    rename: {effect: cause, cause-effect: cause, interpretation: evaluation, interpretation-evaluation: evaluation}
    data: *first_version
    models:
      # Macro F1 counts each relation alike, so these learners weigh them alike.
      logistic: {<<: *paper_relations, learner: {logistic: {c: 0.5, balance: 1}}}
      leafwise:
        <<: *paper_relations
        learner: &even_leafwise
          boosting: {growth: leafwise, leaves: 8, rounds: 120, max_columns: 900, column_share: 0.2, balance: 1}
      svm: {<<: *paper_relations, learner: {search: {learner: {svm: {balance: 1}}, ranges: {c: [0.01, 0.1]}, trials: 3}}}
      selected_leafwise: {<<: *paper_relations, learner: &even_selected {select: {by: *l1, then: *even_leafwise}}}
      symmetric: {<<: *paper_relations, learner: *symmetric}
      selected_symmetric: {<<: *paper_relations, learner: {select: {by: *l1, then: *symmetric}}}
      vote: {<<: *paper_relations, learner: {vote: {members: [*even_selected, {svm: {c: 0.04, balance: 1, sharpness: 5}}]}}}
      best:
        features: *own
        min_rows: 2
        learner:
          vote:
            members:
              - svm: {c: 0.008, balance: 1, sharpness: 5}
              - network: {width: 96, epochs: 16, input_dropout: 0.5, input_rate: 0.03, min_rows: 3, balance: 0.9}
              - boosting: {rounds: 150, depth: 4, min_child_weight: 0.3, max_columns: 900, column_share: 0.15, row_share: 0.8,
                  balance: 1}
      rules: {}
