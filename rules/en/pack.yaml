name: English

spelling:
  drawl: aeiouy

tokens:
  pauses: {"/": clause, "//": sentence}
  smileys:
    faces: [":)", ":-)", ";)", ";-)", "=)", ":(", ":-(", ";(", "=(", ":'(", ":')", ":D", ":-D", ";D", "=D", xD, XD, ":P", ":-P",
      ":p", ";P", ";p", ":O", ":-O", ":o", ":/", ":-/", ":-|", ":-*", ":3", "<3", "^^", "^_^", "-_-", o_O, O_o]
    brackets: true
    emoji: true
  clitics: ["n't", "'s", "'m", "'re", "'ve", "'ll", "'d"]
  abbreviations: [e.g., i.e., vs. = versus, cf., viz., approx., Mr., Mrs., Ms., Dr., Prof., St.,
    Mt., Rev., Gen., Gov., Sen., Rep., Capt., Col., Lt., Sgt., Fig., Vol., pp., p., c., ca., Jan., Feb., Aug., Sept., Oct.,
    Nov., Dec., U.S., U.K., U.N.]
  final_abbreviations: [etc., al., a.m., p.m., Inc., Ltd., Co., Corp., Jr., Sr., Ph.D., D.C., B.C., A.D.]
  not_initials: I

layout:
  headings: [act, scene, part, prologue, epilogue, interlude]
  cast_titles: [dramatis personae, dramatis personæ, characters, cast, cast of characters, persons, the persons of the play]
  closing_words: [curtain, the curtain falls, the end, end, finis, blackout]
  direction_words: [enter, enters, exit, exits, exeunt, pause, silence]
  speaker_words: [both, all, voice, voices, chorus, first, second, third, fourth]
  name_abbreviations: [mr, mrs, ms, dr, st, prof, rev, capt, col]
  not_names: ["yes", "no", well, oh, so, good, right, sure, okay, thanks, i, you, we, it, and, but, not, nothing, example,
    note, warning, source, fig, see, update, important, edit]
  hyphen_prefixes: [self, half, well, ill]
  hyphen_conjunctions: [and]
  speech_words: [i, me, my, we, us, our, you, your, thou, thee, thy, oh, ah]
  text_columns: [utterance]
  speaker_columns: [who, participant, character, sender]
  country_domain: uk

# What `lexicon import` understands in a reviewed table, besides signs such as 1, 0, + and -.
verdicts:
  accept: ["yes", "y", ok, right]
  reject: ["no", "n", wrong]

# What it makes of the PDTB senses and the categories in DiMLex files. The last words of a sense that are here decide.
imported:
  senses: {contingency: contingency satellite, cause: causal satellite, result: causal nucleus,
    justification: explanation satellite, condition: contingency satellite, purpose: purpose satellite,
    comparison: adversative nuclei, contrast: adversative nuclei, concession: adversative satellite,
    contra-expectation: adversative nucleus, arg2-as-denier: adversative nucleus, similarity: joint nuclei,
    expansion: elaboration satellite, conjunction: joint nuclei, disjunction: joint nuclei, alternative: joint nuclei,
    list: joint nuclei, equivalence: restatement satellite, restatement: restatement satellite,
    specification: elaboration satellite, exception: adversative, substitution: adversative, manner: mode,
    temporal: context satellite, precedence: joint nuclei}
  classes: {cc: coordinator, in: subordinator, rb: adverbial, advp: adverbial, pp: adverbial}

signals:
  formulae: [agreement, confirmation, disagreement, refusal, prohibition, surprise, doubt, indifference, understanding,
    question, prompting, reassurance, indignation, evaluation, apology, thanks, hesitation]
  classes: [speech, thought, evaluative, modal, auxiliary, time_word, anaphor, relative_word]

# The 15 classes of the GUM corpus. Where nothing decides, the first is taken.
relations:
  lexicon: connectives
  mononuclear: [elaboration, adversative, attribution, causal, context, contingency, evaluation, explanation, mode,
    organization, purpose, restatement, topic]
  multinuclear: [joint, adversative, restatement, same-unit]
  rename:
    adversative-antithesis: adversative
    adversative-concession: adversative
    adversative-contrast: adversative
    attribution-negative: attribution
    attribution-positive: attribution
    causal-cause: causal
    causal-result: causal
    context-background: context
    context-circumstance: context
    contingency-condition: contingency
    elaboration-additional: elaboration
    elaboration-attribute: elaboration
    evaluation-comment: evaluation
    explanation-evidence: explanation
    explanation-justify: explanation
    explanation-motivation: explanation
    joint-disjunction: joint
    joint-list: joint
    joint-other: joint
    joint-sequence: joint
    mode-manner: mode
    mode-means: mode
    organization-heading: organization
    organization-phatic: organization
    organization-preparation: organization
    purpose-attribute: purpose
    purpose-goal: purpose
    restatement-partial: restatement
    restatement-repetition: restatement
    topic-question: topic
    topic-solutionhood: topic
    restatement SN: restatement NS
    topic NS: contingency NS
