name: English

# The `accurate` models read it. It is downloaded when one of them is first used.
encoder:
  name: FacebookAI/xlm-roberta-base
  revision: e73636d4f797dec63c3081bb6ed5c7b0bb3f2089
  layers: [6, 8]
  sha256:
    config.json: d66ed8cd4f2a93b358c245e50736fa389ed4f35c0bae7aad0b32abb20c62b579
    tokenizer.json: a898ea75433890f6610f4e470b8ebeb0c21dce5c8dd61f892eb09eb5919d2e2c
    model.safetensors: 6fd4797bc397c3b8b55d6bb5740366b57e6a3ce91c04c77f22aafc0c128e6feb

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
  abbreviations: [e.g., i.e., vs. = versus, v., cf., viz., approx., esp., incl., Mr., Mrs., Ms., Dr., Messrs., Mme., Mlle.,
    Prof., Mt., Rev., Hon., Fr., Msgr., Pres., Gen., Gov., Sen., Rep., Capt., Col., Maj., Lt., Sgt., Cpl., Pvt., Adm.,
    Cmdr., Brig., Det., Insp., Supt., Vol., pp., p., c., ca.]
  final_abbreviations: [etc., al., Inc., Ltd., Co., Corp., Jr., Sr., Esq., Ph.D., D.C., B.C., A.D.]
  doubtful_abbreviations: [U.S., U.S.A., U.K., U.N., E.U., a.m., p.m., St., Ave., Blvd., Rd., Ln., Sq., Ft., Dept.,
    Univ., Assn., Bros., Govt., Calif., Fla., Jan., Feb., Apr., Aug., Sep., Sept., Oct., Nov., Dec.]
  abbreviations_before_numbers: [No., Nos., Fig., Figs., Eq., Art., Sec., Ch., Chap., Para., Apt., Rm., Ste., Ext.,
    Tel., Op., Est., Mar., Jun., Jul.]
  words_at_start: ["no"]
  sentence_openers: [the, a, an, this, that, these, those, some, many, most, all, both, each, every, "no", another,
    other, such, one, i, you, he, she, it, we, they, my, your, his, her, its, our, their, there, here, who, what, when,
    where, why, how, which, nobody, nothing, everyone, everything, someone, and, but, or, so, yet, if, as, because,
    although, though, while, since, after, before, once, unless, until, in, "on", at, by, for, from, with, without, to,
    of, during, despite, among, according, however, therefore, thus, then, now, later, soon, today, yesterday, tomorrow,
    meanwhile, instead, still, also, even, only, just, not, never, perhaps, maybe, finally, moreover, nevertheless,
    unfortunately, "yes", well, oh, please, let, is, are, was, were, do, does, did, has, have, had, can, could, would,
    should]
  not_initials: I

layout:
  headings: [act, scene, part, prologue, epilogue, interlude]
  cast_titles: [dramatis personae, dramatis personæ, characters, cast, cast of characters, persons, the persons of the play]
  closing_words: [curtain, the curtain falls, the end, end, finis, blackout]
  direction_words: [enter, enters, exit, exits, exeunt, pause, silence]
  remark_words: [laughs, laughing, laughter, chuckles, smiles, sighs, coughs, nods, whispers, pause, pauses, silence,
    applause, crosstalk, inaudible, unintelligible]
  service_messages: [this message was deleted, you deleted this message, missed voice call, missed video call]
  speaker_words: [both, all, voice, voices, chorus, first, second, third, fourth]
  name_abbreviations: [mr, mrs, ms, dr, st, prof, rev, capt, col]
  not_names: ["yes", "no", well, oh, so, good, right, sure, okay, thanks, i, you, we, it, and, but, not, nothing, example,
    note, warning, source, fig, see, update, important, edit, p.s, yeah, yep, mhm, hm, um, uh]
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
    temporal: context satellite, precedence: joint nuclei, chosen alternative: adversative,
    arg1-as-cond: contingency nucleus, arg1-as-negcond: contingency nucleus, arg2-as-consequent: contingency nucleus,
    arg1-as-goal: purpose nucleus}
  classes: {cc: coordinator, in: subordinator, rb: adverbial, advp: adverbial, pp: adverbial}

# The senses that a DiMLex export gives beside the relations: those of the Penn Discourse Treebank 3.
exported:
  senses:
    causal: Contingency.Cause
    explanation: Contingency.Cause+Belief
    contingency: Contingency.Condition
    contingency satellite: Contingency.Condition.Arg2-as-cond
    contingency nucleus: Contingency.Condition.Arg1-as-cond
    purpose: Contingency.Purpose
    purpose satellite: Contingency.Purpose.Arg2-as-goal
    purpose nucleus: Contingency.Purpose.Arg1-as-goal
    adversative: Comparison.Contrast
    adversative satellite: Comparison.Concession.Arg1-as-denier
    adversative nucleus: Comparison.Concession.Arg2-as-denier
    context: Temporal
    joint: Expansion.Conjunction
    elaboration: Expansion.Level-of-detail
    restatement: Expansion.Equivalence
    mode: Expansion.Manner
  # The entries whose first relation is wider than their sense.
  headwords:
    Expansion.Disjunction: [or, either ... or, alternatively]
    Expansion.Substitution: [instead, rather]
    Expansion.Instantiation: [for example, for instance, e.g., to illustrate, as an example]
    Expansion.Exception: [except]
    Comparison.Similarity: [similarly, likewise, in the same way, equally]
    Contingency.Negative-condition.Arg2-as-negCond: [unless]
    Contingency.Negative-condition.Arg1-as-negCond: [otherwise, or else, if not]
    Temporal.Synchronous: [when, while, as, meanwhile, in the meantime, at the same time, simultaneously, concurrently]
    Temporal.Asynchronous.Precedence: [before, until, then, next, afterwards, after that, after which, later,
      subsequently, thereafter, whereupon, eventually, finally, soon]
    Temporal.Asynchronous.Succession: [after, once, as soon as, ever since, previously, earlier, beforehand]

signals:
  formulae: [agreement, confirmation, disagreement, refusal, prohibition, surprise, doubt, indifference, understanding,
    question, prompting, reassurance, indignation, evaluation, hesitation]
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
