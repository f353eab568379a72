# A parser for any language that the encoder knows. `mul` is the code for "multiple languages". It has no
# lexicon and no grammar. `ritor new` copies its models into a new pack, and a treebank trains on from them.
name: Any language

# The `accurate` models read it. It is downloaded when one of them is first used.
encoder:
  name: FacebookAI/xlm-roberta-base
  revision: e73636d4f797dec63c3081bb6ed5c7b0bb3f2089
  layers: [6, 8]
  sha256:
    config.json: d66ed8cd4f2a93b358c245e50736fa389ed4f35c0bae7aad0b32abb20c62b579
    tokenizer.json: a898ea75433890f6610f4e470b8ebeb0c21dce5c8dd61f892eb09eb5919d2e2c
    model.safetensors: 6fd4797bc397c3b8b55d6bb5740366b57e6a3ce91c04c77f22aafc0c128e6feb

# What the Russian, German and English treebanks have in common.
relations:
  mononuclear: [elaboration, attribution, background, cause, concession, condition, evaluation, evidence, means,
    preparation, purpose, restatement, solutionhood]
  multinuclear: [joint, contrast, restatement, same-unit, sequence]
  rename:
    adversative-antithesis: concession
    adversative-concession: concession
    adversative-contrast: contrast
    antithesis: concession
    attribution-negative: attribution
    attribution-positive: attribution
    causal-cause: cause
    causal-result: cause
    cause-effect: cause
    circumstance: background
    comparison: contrast
    conjunction: joint
    context-background: background
    context-circumstance: background
    contingency-condition: condition
    disjunction: joint
    e-elaboration: elaboration
    effect: cause
    elaboration-additional: elaboration
    elaboration-attribute: elaboration
    enablement: means
    evaluation-comment: evaluation
    evaluation-n: evaluation
    evaluation-s: evaluation
    explanation-evidence: evidence
    explanation-justify: evidence
    explanation-motivation: evidence
    interpretation: evaluation
    interpretation-evaluation: evaluation
    joint-disjunction: joint
    joint-list: joint
    joint-other: joint
    joint-sequence: sequence
    justify: evidence
    list: joint
    mode-manner: means
    mode-means: means
    motivation: evidence
    organization-heading: preparation
    organization-phatic: preparation
    organization-preparation: preparation
    otherwise: condition
    purpose-attribute: purpose
    purpose-goal: purpose
    reason: evidence
    restatement-partial: restatement
    restatement-repetition: restatement
    result: cause
    summary: restatement
    topic-question: solutionhood
    topic-solutionhood: solutionhood
    unless: condition
