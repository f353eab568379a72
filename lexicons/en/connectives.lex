# English discourse connectives, and other cues to relations. The entries, their labels and their
# examples are model-labelled.
#
# The signals are the relation classes of the GUM corpus, and the places follow its training split:
# "but" marks the nucleus of an adversative relation and "although" its satellite, a clause of time
# is context, a sequence is joint, and both a cause and a result are the satellite of causal.
# For items that are rare in that corpus, the signals are the model's judgement. The heading gives
# the likeliest relation, and `also` the others in falling order.
#
# Four classes hold connectives, as that corpus understands them: words that relate two clauses or
# sentences in at least some uses. A match proposes such a use, and may be wrong.
#   subordinator    Opens a dependent clause: "because", "in order", "where".
#   coordinator     Joins equals: "and", "so", "either ... or".
#   adverbial       Ties its clause to another: "however", "then", "for example".
#   preposition     Connects chiefly before a gerund or its clause: "by", "without", "instead of".
# The other four hold cues, which help the parser and are not connectives.
#   relative        A relative word: "who", "in which".
#   complementiser  Opens an infinitive or a clause of degree: "to", "such a ... that".
#   predicate       A verb or noun that names the relation: "said", "resulting in", "the reason is".
#   comment         Gives a stance, a source, a focus or a time: "sadly", "according to", "today".
#
# Extents follow the corpus. Neighbours are separate entries, so "and then" is two matches. The "to"
# of an infinitive is not part of "in order", nor is "shortly" part of "after".
#
# A primary entry is a fixed function word; a secondary one is a freer phrase. The first spelling is
# the headword, so a typical wording comes before a pattern with slots. An `if` line rules out
# readings that seldom or never connect. Where a pattern stands twice, the first entry whose
# condition holds is taken.

connectives signalling causal, in the satellite
  because                                 primary subordinator    also explanation  "We stayed in {{because}} it was raining."
  cuz | cause | coz | cos                  primary subordinator    also explanation  "I left early {{cause}} I was tired."  counter "Nobody knows the cause of the fire."
    if not previous word matches [best DET | ADJ | AUX] | "to" or position in clause = 1
  because of                              primary preposition     also explanation  "The match was called off {{because of}} the frost."
  due to                                  primary preposition     also explanation  "The road is shut {{due to}} flooding."  counter "The train is due to arrive at six."
    if not next word matches "be" | "arrive" | "start" | "open" | "begin"
  owing to                                primary preposition     "{{Owing to}} the strike, no post came."
  thanks to                               primary preposition     also explanation  "{{Thanks to}} the rain, the wells are full."  counter "Many thanks to all of you."
    if not previous word matches "many" | "my" | "our" | "special"
  on account of                           secondary preposition   "He retired {{on account of}} his health."
  as a ([word])? (result | consequence) of  secondary preposition   "Prices rose {{as a result of}} the drought."
  by virtue of                            secondary preposition   "She got the seat {{by virtue of}} her age."
  (due | owing) to the fact that          secondary subordinator  "The plan failed {{due to the fact that}} nobody paid."
  for fear (of | that)                    secondary preposition   also purpose  "He kept quiet {{for fear of}} losing his job."
  in the wake of                          secondary preposition   also context  "Laws changed {{in the wake of}} the fire."
  in response to                          secondary preposition   also context  "The shop cut prices {{in response to}} the slump."
  now that                                primary subordinator    also context  "{{Now that}} the roof is fixed, we can move in."
  as a (result | consequence)             primary adverbial       also explanation  "The dam broke. {{As a result}}, the fields flooded."
  consequently                            primary adverbial       also explanation  "The bank failed. {{Consequently}}, many lost their savings."
  hence                                   primary adverbial       also explanation, restatement  "The valve sticks, {{hence}} the noise."
  thereby                                 primary adverbial       also mode  "She signed, {{thereby}} ending the dispute."
  in turn                                 primary adverbial       also joint  "Feed costs more, which {{in turn}} makes milk dearer."
  so                                      primary coordinator     also explanation, context, joint, elaboration, purpose, restatement  "It got dark, {{so}} we went home."  counter "The soup was so hot."
    if (position in clause = 1 or previous word matches "and" or not next word matches [best ADJ | ADV] or next word matches "then" | "now" | "when" | "maybe" | "also")
    and not (next word matches "i" | "you" | "he" | "she" | "it" | "we" | "they" | "there" and token +2 matches "can" | "could" and not position in sentence = 1)
  so much that | so [word] that           primary complementiser  "It was {{so cold that}} the lake froze."
  such (a | an) ... that                  primary complementiser  "It was {{such a}} storm {{that}} the pier collapsed."
  to the point (that | where)             secondary subordinator  "He worried {{to the point that}} he stopped eating."
  with the result that                    secondary subordinator  "They argued all day, {{with the result that}} nothing was done."
  resulting in                            secondary predicate     "The pipe burst, {{resulting in}} a flood."
  leading to                              secondary predicate     "The rains failed, {{leading to}} a poor harvest."  counter "Take the path leading to the beach."
    if previous token matches ","
  causing                                 secondary predicate     "A tyre blew, {{causing}} the van to swerve."  counter "What is causing the noise?"
    if previous token matches ","
  making it                               secondary predicate     "The fog thickened, {{making it}} hard to see."  counter "She is making it herself."
    if previous token matches ","
  forcing | prompting                     secondary predicate     "The ferry broke down, {{forcing}} us to wait."  counter "Nobody is forcing you."
    if previous token matches ","
  leaving                                 secondary predicate     "The mill closed, {{leaving}} hundreds out of work."  counter "We are leaving tomorrow."
    if previous token matches ","
  allowing | enabling                     secondary predicate     also purpose  "The roof slides back, {{allowing}} light to enter."  counter "They are allowing dogs now."
    if previous token matches ","
  (caused | triggered | driven) by        secondary predicate     also elaboration  "The damage, {{caused by}} frost, was slight."
  (this | that | which) (led | leads | has led) to  secondary predicate     "Wages fell. {{This led to}} a strike."
  (this | that | which) (results | resulted) in  secondary predicate     "The ice melts. {{This results in}} higher seas."
  (this is | that is | that's | it's | it is | this was) because  secondary predicate     also explanation  "I overslept. {{This is because}} my alarm broke."
  since                                   primary subordinator    also explanation, context  "{{Since}} you know the way, you should lead."
  from                                    primary preposition     also mode, explanation  "My arms ache {{from}} rowing."  counter "She comes from Leeds."
    if next word matches [/^.{2,}ing$/, not /^.*thing$/] or (next word matches [ADV] | "not" and token +2 matches [/^.{2,}ing$/, not /^.*thing$/])
  in consequence                          primary adverbial       also explanation  "The rains failed. {{In consequence}}, bread grew dear."

connectives signalling causal, in the nucleus
  (that's | that is | this is | which is) why  secondary predicate     also explanation  "The bus broke down. {{That's why}} I am late."
  for (this | that | these | those) ([word])? (reason | reasons)  secondary adverbial     also explanation  "The ice is thin. {{For this reason}}, skating is banned."
  (because of | due to) (this | that)     secondary adverbial     "He lost his key. {{Because of this}}, he slept outside."  counter "We left because of this noise."
    if next token matches "," | "i" | "you" | "he" | "she" | "it" | "we" | "they" | "there"
  accordingly                             primary adverbial       also explanation  "Demand has fallen. {{Accordingly}}, we are making less."
  no wonder                               secondary predicate     also evaluation  "She never sleeps. {{No wonder}} she is pale."

connectives signalling explanation, in the satellite
  for                                     primary coordinator     also causal  "He said no more, {{for}} he was ashamed."  counter "This parcel is for you."
    if position in clause = 1
    and rest of clause contains [best VerbForm=Fin]
  considering (that)?                     primary subordinator    also context  "He did well, {{considering}} he is new."
  seeing (that | as)                      primary subordinator    "{{Seeing that}} it is late, we should stop."
  inasmuch as                             primary subordinator    "The rule is unfair {{inasmuch as}} it hits the poor."
  in that                                 primary subordinator    also elaboration  "The case is odd {{in that}} nothing was stolen."  counter "We lived in that house."
    if next word matches "i" | "you" | "he" | "she" | "it" | "we" | "they" | "there" | "the" | "nothing" | "no"
  in (the)? light of                      secondary preposition   also context  "{{In light of}} the findings, the trial was stopped."
  in view of                              secondary preposition   also context  "{{In view of}} the risk, we declined."
  on the (grounds | basis) that           secondary subordinator  "They refused {{on the grounds that}} it was unsafe."
  after all                               primary adverbial       also causal  "Let her decide. {{After all}}, it is her house."  counter "He came after all the others."
    if next token matches "," | "."
  indeed                                  primary adverbial       also elaboration, restatement  "The method works. {{Indeed}}, errors have halved."
  the ([word])? reason (is | was | being)  secondary predicate     also causal  "I walk to work. {{The reason is}} that parking is dear."
  as (shown | evidenced | demonstrated | illustrated | indicated | seen)  secondary subordinator  also attribution, mode  "The coast is sinking, {{as shown}} by the tide records."
  judging (by | from)                     secondary comment       "{{Judging by}} the clouds, it will snow."
  see (also)?                             secondary predicate     "The two methods agree ({{see}} Table 2)."  counter "I can see the sea."
    if previous token matches "("
  as (evidence | proof)                   secondary adverbial     "He was there. {{As proof}}, he showed a ticket."  counter "It was used as evidence."
    if position in clause = 1

connectives signalling explanation, in the nucleus
  therefore                               primary adverbial       also causal  "The door was locked. The thief {{therefore}} had a key."
  thus                                    primary adverbial       also causal, restatement, mode  "Both samples match. {{Thus}}, they share a source."  counter "Nothing has changed thus far."
    if not next word matches "far"
  as such                                 secondary adverbial     also causal  "She is the owner. {{As such}}, she must sign."  counter "There is no rule as such."
    if position in clause = 1
  it follows that                         secondary predicate     "All sides are equal. {{It follows that}} the angles are too."
  (this | these results | these findings) (suggests | suggest | indicates | indicate | shows | show | implies)  secondary predicate     also evaluation  "The bones are charred. {{This suggests}} that they were cooked."
  ergo                                    primary adverbial       also causal  "The seal is whole, {{ergo}} nobody opened it."

connectives signalling adversative, in the nucleus
  but                                     primary coordinator     also joint, topic  "The room is small, {{but}} it is bright."
  yet                                     primary coordinator     "He is rich, {{yet}} he never travels."
  still                                   primary adverbial       also joint  "It was a long walk. {{Still}}, we enjoyed it."
  nevertheless                            primary adverbial       "The odds were poor. {{Nevertheless}}, she applied."
  nonetheless                             primary adverbial       "The data are thin. The trend is clear {{nonetheless}}."
  even so                                 primary adverbial       "I warned him. {{Even so}}, he went."
  instead                                 primary adverbial       also joint  "We did not fly. {{Instead}}, we took the train."
  rather                                  primary adverbial       also restatement  "It is not a law. {{Rather}}, it is a habit."
  (on | to) the contrary                  secondary adverbial     "I was not bored. {{On the contrary}}, I loved it."
  that said | that being said | having said that  secondary adverbial     "The hotel is dear. {{That said}}, the view is superb."  counter "I saw a sign that said stop."
    if position in clause = 1
  all the same                            secondary adverbial     "He apologised. {{All the same}}, I was hurt."  counter "They look all the same."
    if position in clause = 1
  regardless                              secondary adverbial     "It may rain. {{Regardless}}, we will march."
  (despite | in spite of) (this | that)   secondary adverbial     "She was injured. {{Despite this}}, she finished."  counter "She ran despite this injury."
    if next token matches ","
  be that as it may                       secondary adverbial     "It may be old. {{Be that as it may}}, it works."
  in (reality | truth)                    secondary adverbial     "He looks calm. {{In reality}}, he is terrified."
  in any (case | event) | at any rate     secondary adverbial     also organization  "He may be late. {{In any case}}, we start at six."
  either way                              secondary adverbial     also contingency  "She may win or lose. {{Either way}}, we will celebrate."
  otherwise                               primary adverbial       also contingency  "Take the bus. {{Otherwise}}, you will be late."
  even then                               primary adverbial       also context  "We may get a loan. {{Even then}}, money will be short."
  on the flip side                        secondary adverbial     "Rents are low. {{On the flip side}}, jobs are few."
  only                                    primary coordinator     "I would come, {{only}} I have no car."  counter "I have only one."
    if position in clause = 1
    and next word matches "i" | "you" | "he" | "she" | "it" | "we" | "they" | "there"

connectives signalling adversative, in the satellite
  although | altho                        primary subordinator    "{{Although}} it was cold, we swam."
  though | tho                            primary subordinator    "She smiled, {{though}} she was tired."
  even though                             primary subordinator    "He went out {{even though}} he had a fever."
  even if                                 primary subordinator    also contingency  "I will go {{even if}} it snows."
  even when                               primary subordinator    also context  "She stays calm {{even when}} others panic."
  while                                   primary subordinator    also context  "{{While}} the idea is good, it costs too much."  counter "We sang while we worked."
    if position in sentence = 1
    and not next word matches [/^.{2,}ing$/, not /^.*thing$/]
  albeit                                  primary subordinator    "It is progress, {{albeit}} slow."
  (as)? much as                           primary subordinator    "{{Much as}} I like him, he is wrong."  counter "It costs as much as a car."
    if position in clause = 1 or next word matches "i" | "you" | "he" | "she" | "it" | "we" | "they" | "there"
  despite                                 primary preposition     "{{Despite}} the rain, the fair went ahead."
  in spite of                             primary preposition     "He won {{in spite of}} his age."
  in spite of the fact that               secondary subordinator  "They built it {{in spite of the fact that}} nobody wanted it."
  notwithstanding                         primary preposition     "{{Notwithstanding}} the protests, the law passed."
  (regardless | irrespective) of          primary preposition     also contingency  "All may enter {{regardless of}} age."
  no matter                               primary subordinator    also contingency  "{{No matter}} how hard I try, it leaks."  counter "It is no matter to me."
    if next word matches "how" | "what" | "who" | "where" | "when" | "which" | "if" | "whether" | "the"
  whether or not                          primary subordinator    also contingency  "We sail {{whether or not}} it rains."
  instead of                              primary preposition     "{{Instead of}} driving, we walked."
  rather than                             primary preposition     "She wrote {{rather than}} phoning."
  as opposed to                           secondary preposition   "We rent, {{as opposed to}} owning."
  except                                  primary subordinator    also elaboration  "I would come, {{except}} I have to work."
  unlike                                  primary preposition     "{{Unlike}} her brother, she loves maths."
  contrary to                             secondary preposition   "{{Contrary to}} belief, bats can see."
  compared (to | with) | in comparison (to | with)  secondary preposition   "Rents are low {{compared to}} those in the city."
  in contrast (to | with)                 secondary preposition   "{{In contrast to}} the north, the south is dry."
  far from                                secondary preposition   "{{Far from}} helping, he made it worse."  counter "We live far from town."
    if position in sentence = 1
    and next word matches [/^.{2,}ing$/, not /^.*thing$/]
  (apart | aside) from                    secondary preposition   also joint  "{{Apart from}} the noise, the flat is fine."
  admittedly                              primary comment         "{{Admittedly}}, the sample is small."
  granted                                 secondary comment       "{{Granted}}, it is cheap. But it breaks."  counter "The wish was granted."
    if position in clause = 1
  of course                               secondary comment       also context, evaluation  "{{Of course}} there are risks. But we must try."  counter "He will of course pay."
    if position in clause = 1
  at least                                secondary comment       also elaboration  "It is a start, {{at least}}."  counter "Wait at least an hour."
    if position in clause = 1
    and not next word matches [number]
  only to                                 secondary subordinator  also causal  "He ran to the quay, {{only to}} find the boat gone."  counter "She speaks only to him."
    if position in clause = 1
  whatever | whoever | whichever          primary subordinator    also contingency  "We will finish, {{whatever}} it costs."  counter "Take whatever you need."
    if position in clause = 1
    and not next token matches [punctuation]
  short of                                secondary preposition   also contingency  "{{Short of}} moving house, we can do nothing."  counter "We are short of milk."
    if next word matches [/^.{2,}ing$/, not /^.*thing$/] or (next word matches [ADV] | "not" and token +2 matches [/^.{2,}ing$/, not /^.*thing$/])
  other than                              secondary preposition   "{{Other than}} waiting, there is little to do."  counter "I own none other than this."
    if position in clause = 1 or next word matches [/^.{2,}ing$/, not /^.*thing$/] or (next word matches [ADV] | "not" and token +2 matches [/^.{2,}ing$/, not /^.*thing$/])

connectives signalling adversative, in the nuclei
  however                                 primary adverbial       also joint  "The plan was sound. {{However}}, it came too late."
  whereas                                 primary subordinator    also joint  "Tom likes tea, {{whereas}} Ann prefers coffee."
  on (the)? one hand ... on the other (hand)?  secondary adverbial     "{{On the one hand}} it is cheap, {{on the other hand}} it is slow."
  on (the)? one hand                      secondary adverbial     "{{On the one hand}}, it is cheap."
  on the other hand                       secondary adverbial     "Trains are slow. {{On the other hand}}, they are safe."
  (in | by) contrast                      secondary adverbial     "May was wet. {{In contrast}}, June was dry."
  (by | in) comparison                    secondary adverbial     "Cats live for years. {{By comparison}}, mice live for months."
  conversely                              primary adverbial       "Heat expands metal. {{Conversely}}, cold shrinks it."
  then again | but then again             secondary adverbial     "He may be lying. {{Then again}}, he may not."

connectives signalling contingency, in the satellite
  if ... , then                           primary subordinator    "{{If}} it rains, {{then}} we will stay in."
  if                                      primary subordinator    "Call me {{if}} you need help."
  unless                                  primary subordinator    also adversative  "We will walk {{unless}} it rains."
  only if | if and only if                primary subordinator    "It works {{only if}} everyone helps."
  (as | so) long as                       primary subordinator    also context  "You may stay {{as long as}} you are quiet."
  (provided | providing) that             primary subordinator    "I will come {{provided that}} I am free."
  provided | providing                    primary subordinator    "You may swim, {{provided}} you stay close."  counter "They provided the food."
    if position in clause = 1
    and next word matches "i" | "you" | "he" | "she" | "it" | "we" | "they" | "there"
  assuming (that)?                        primary subordinator    "{{Assuming}} the train is on time, we will make it."  counter "You are assuming too much."
    if position in clause = 1
  (suppose | supposing) (that)?           primary subordinator    "{{Suppose}} he refuses, what then?"  counter "I suppose so."
    if position in clause = 1
  in case                                 primary subordinator    also purpose  "Take a coat {{in case}} it gets cold."
  in case of | in the event of            secondary preposition   "{{In case of}} fire, use the stairs."
  in the event that                       secondary subordinator  "{{In the event that}} we are late, start without us."
  on (the)? condition that                secondary subordinator  "He was freed {{on condition that}} he left town."
  depending (on | upon)                   secondary preposition   "It takes an hour or two, {{depending on}} the traffic."
  whenever                                primary subordinator    also context  "The dog barks {{whenever}} it thunders."
  wherever                                primary subordinator    also context  "Sit {{wherever}} you like."
  whether                                 primary subordinator    also adversative  "{{Whether}} you walk or ride, bring water."  counter "I asked whether he walks."
    if not previous word matches [lemma "ask" | lemma "wonder" | lemma "know" | lemma "see" | lemma "determine" | lemma "decide"]
  insofar as | in so far as | to the extent that  primary subordinator    "The claim holds {{insofar as}} the data are right."
  should (you | they | he | she | it | we | anyone)  secondary predicate     "{{Should you}} need help, ring the bell."  counter "Should you be here?"
    if position in clause = 1
    and not sentence ends with "?"
  had (i | you | he | she | we | they | it)  secondary predicate     "{{Had I}} known, I would have come."  counter "We had it mended."
    if position in clause = 1
    and not sentence ends with "?"
  were it not for | had it not been for   secondary predicate     "{{Were it not for}} her, we would be lost."
  the (more | less | longer | sooner | higher | bigger) ... , the  primary subordinator    "{{The more}} you practise, {{the}} easier it gets."  counter "Pick the more useful one, the red one."
    if position in clause = 1
  if so                                   secondary adverbial     "Is it locked? {{If so}}, knock."
    if next token matches [punctuation]
  if not                                  secondary adverbial     also adversative  "Is it ripe? {{If not}}, wait a day."
    if next token matches [punctuation]
  subject to                              secondary preposition   "The sale goes ahead, {{subject to}} approval."  counter "Prices are subject to change."
    if position in clause = 1
  if (and | or) when | when and if        primary subordinator    also context  "We will pay {{if and when}} the goods arrive."

connectives signalling contingency, in the nucleus
  in (that | this | which) case           secondary adverbial     also elaboration  "The shop may be shut. {{In that case}}, try next door."
  or else                                 primary coordinator     also adversative  "Pay now, {{or else}} you lose the seat."

connectives signalling context, in the satellite
  when                                    primary subordinator    also contingency, elaboration, causal  "The phone rang {{when}} I was in the bath."
  while | whilst                          primary subordinator    also adversative, joint  "We sang {{while}} we worked."  counter "Stay for a while."
    if not previous word matches "a" | "little" | "short" | "long" | "worth"
  as                                      primary subordinator    also explanation, mode, causal, attribution  "{{As}} the sun rose, the fog lifted."  counter "She works as a nurse."
    if not previous word matches "known" | "such" | "same" | [lemma "serve" | lemma "refer" | lemma "regard"]
    and (position in clause = 1 or previous word matches "and" | "but" | "yet" or rest of clause contains [VERB | AUX])
  after                                   primary subordinator    also joint, causal  "We left {{after}} the band had finished."  counter "She looks after the twins."
    if not previous word matches "look" | "looks" | "looked" | "looking" | "named"
  before                                  primary subordinator    also joint, contingency  "Wash your hands {{before}} you eat."
  until | till | til                      primary subordinator    also contingency  "Stir {{until}} the sugar melts."
  once                                    primary subordinator    also contingency  "{{Once}} the paint is dry, hang the door."
  as soon as | soon as                    primary subordinator    also contingency  "Ring me {{as soon as}} you land."
  ever since                              primary subordinator    "He has limped {{ever since}} he fell."
  by the time                             secondary subordinator  "{{By the time}} we arrived, the food was gone."
  (every | each) time                     secondary subordinator  also contingency  "{{Every time}} I call, she is out."
  the (moment | minute | instant)         secondary subordinator  "I knew him {{the moment}} he spoke."  counter "We are busy at the moment."
    if next word matches "i" | "you" | "he" | "she" | "it" | "we" | "they" | "there"
  no sooner ... than                      secondary subordinator  "{{No sooner}} had we sat down {{than}} it rained."
  upon | on                               primary preposition     also causal  "{{Upon}} arriving, she went to bed."  counter "The cup is on the shelf."
    if next word matches [/^.{2,}ing$/, not /^.*thing$/] or (next word matches [ADV] | "not" and token +2 matches [/^.{2,}ing$/, not /^.*thing$/]) or (matches "upon" and position in clause = 1)
  prior to                                primary preposition     "{{Prior to}} the war, he taught music."
  following                               primary preposition     "{{Following}} the vote, the mayor resigned."  counter "A dog was following us."
    if position in clause = 1
  during                                  primary preposition     "{{During}} the night, the wind dropped."  counter "He slept during the film."
    if position in clause = 1
  having                                  secondary predicate     also causal  "{{Having}} finished the book, she slept."  counter "We are having lunch."
    if position in clause = 1
    and next word matches [/^.+ed$/] | "been" | "had" | "seen" | "done" | "made" | "lost" | "won" | "taken"
  (as | so) far as                        secondary subordinator  also attribution  "{{As far as}} I know, he is well."
  when it comes to                        secondary preposition   also topic  "{{When it comes to}} cooking, he is hopeless."
  in terms of                             secondary comment       "{{In terms of}} cost, the bus wins."  counter "He thinks in terms of money."
    if position in clause = 1
  (with | in) (regard | regards | respect) to | as regards  secondary comment       "{{With regard to}} pay, nothing has changed."
  previously | formerly                   primary adverbial       also joint  "She runs a bakery. {{Previously}}, she was a pilot."
  originally                              primary comment         "{{Originally}}, the hall was a barn."  counter "He is originally from Leeds."
    if position in clause = 1
  earlier                                 primary adverbial       also joint  "He was found at noon. {{Earlier}}, he had phoned home."
  traditionally | historically            primary comment         "{{Traditionally}}, the bread is baked on Fridays."  counter "It is a traditionally built house."
    if position in clause = 1
  at (the | that) time | back then        secondary comment       "We moved in 1980. {{At the time}}, there was no road."  counter "I was away at the time."
    if position in clause = 1
  (so | thus) far | to date               secondary comment       "{{So far}}, nobody has complained."  counter "Do not swim so far."
    if position in clause = 1
  (more)? recently | in recent (years | months | decades)  primary comment         "{{Recently}}, prices have fallen."  counter "We met recently."
    if position in clause = 1
  given                                   primary preposition     also explanation, causal  "{{Given}} that time is short, let us begin."  counter "She was given a prize."
    if not previous word matches [lemma "be" | lemma "have"] | "a" | "any" | "the"
  even as                                 primary subordinator    also adversative  "The ice cracked {{even as}} we watched."
  with                                    primary preposition     also elaboration, causal, mode, explanation  "The race ended early, {{with}} the leader retiring hurt."  counter "I went with my aunt."
    if position in clause = 1 or first 7 words of rest of clause contains [/^.{2,}ing$/, not /^.*thing$/] | [best VerbForm=Part]
  any time | anytime                      secondary subordinator  also contingency  "Ring me {{any time}} you need a lift."  counter "Come any time."
    if next word matches "i" | "you" | "he" | "she" | "it" | "we" | "they" | "there"
  beforehand                              primary adverbial       also joint  "We ate at eight. {{Beforehand}}, we had a swim."
  (until | by) then                       secondary adverbial     also joint  "The shop opens in May. {{Until then}}, order by post."

connectives signalling context, in the nucleus
  today | nowadays                        primary comment         also joint  "It was once a mill. {{Today}}, it is a museum."  counter "It is warm today."
    if position in sentence = 1
  since then                              secondary adverbial     also joint  "The mine closed in May. {{Since then}}, the town has shrunk."

connectives signalling joint, in the nuclei
  and | &                                 primary coordinator     also causal, context, elaboration, adversative  "She cooked {{and}} he washed up."
  or                                      primary coordinator     also restatement, adversative, contingency  "We can walk, {{or}} we can wait for the bus."
  nor                                     primary coordinator     also adversative  "He did not write, {{nor}} did he call."
  either ... or                           primary coordinator     "{{Either}} you pay {{or}} you leave."
  neither ... nor                         primary coordinator     "She {{neither}} smokes {{nor}} drinks."
  both ... and                            primary coordinator     "He earns {{both}} by writing {{and}} by teaching."  counter "She likes both tea and coffee."
    if first 2 words ends with [best VERB | ADP | SCONJ]
  not (only | just | simply | merely) ... but (also)?  primary coordinator     also adversative  "She {{not only}} sings {{but also}} dances."
  not only                                primary coordinator     also adversative  "She is {{not only}} a singer. She dances as well."
  as well as                              primary coordinator     also elaboration  "He teaches {{as well as}} writing novels."
  plus                                    primary coordinator     "It is cheap, {{plus}} it is near the station."
  let alone                               primary coordinator     "He can hardly walk, {{let alone}} run."
  also                                    primary adverbial       also elaboration, adversative  "She paints. She {{also}} plays the cello."
  too                                     primary comment         "He came, and his sister came {{too}}."  counter "It is too hot."
    if next token matches [punctuation]
  as well                                 primary adverbial       "They sell bread. They sell cakes {{as well}}."
  in addition                             primary adverbial       also elaboration  "The flat is large. {{In addition}}, it has a garden."
  in addition to                          secondary preposition   "{{In addition to}} teaching, she coaches rowing."
  additionally                            primary adverbial       also elaboration  "Bring boots. {{Additionally}}, pack a torch."
  moreover                                primary adverbial       also elaboration  "The test is slow. {{Moreover}}, it is costly."
  furthermore                             primary adverbial       also elaboration  "The roof leaks. {{Furthermore}}, the walls are damp."
  further                                 primary adverbial       also elaboration  "The law is vague. {{Further}}, it is seldom used."  counter "We walked further."
    if position in clause = 1
  besides                                 primary adverbial       also explanation  "I am tired. {{Besides}}, it is late."
  (what is | what's) more                 secondary adverbial     "It is fast. {{What is more}}, it is free."  counter "What is more useful than a map?"
    if next token matches ","
  on top of (that | this)                 secondary adverbial     "I lost my bag. {{On top of that}}, it rained."
  not to mention                          secondary adverbial     "The trip is long, {{not to mention}} dear."
  similarly                               primary adverbial       also elaboration  "Bees are declining. {{Similarly}}, moths are rarer."
  likewise                                primary adverbial       also elaboration  "The father farmed. {{Likewise}}, the son keeps sheep."
  in the same (way | vein) | by the same token  secondary adverbial     "Plants need light. {{In the same way}}, children need play."  counter "We dress in the same way."
    if position in clause = 1
  alternatively                           primary adverbial       also adversative  "Take the train. {{Alternatively}}, hire a car."
  then                                    primary adverbial       also contingency, causal, elaboration, context  "We ate, and {{then}} we left."  counter "It will be dark by then."
    if not previous word matches "by" | "until" | "the"
  next                                    primary adverbial       "Peel the apples. {{Next}}, slice them."  counter "She lives next door."
    if position in clause = 1 or previous word matches "and" | "but" | "or" | "so"
  afterwards | afterward                  primary adverbial       also context  "We swam. {{Afterwards}}, we had tea."
  after (that | this)                     secondary adverbial     "He fed the hens. {{After that}}, he milked the cow."  counter "After that storm the pier was shut."
    if next token matches "," | "i" | "you" | "he" | "she" | "it" | "we" | "they" | "there"
  after which                             secondary subordinator  also context  "She gave a talk, {{after which}} we ate."
  later | later on                        primary adverbial       also context  "He trained as a vet. {{Later}}, he turned to politics."
  a few days later | (a)? [word | number] (minutes | hours | days | weeks | months | years | day | week | month | year) later  secondary adverbial     "She sowed in March. {{Three weeks later}}, shoots appeared."
  subsequently                            primary adverbial       also causal, context  "He was arrested and {{subsequently}} released."
  thereafter                              primary adverbial       "She won in 1990. {{Thereafter}}, she coached."
  whereupon                               primary subordinator    also causal  "He rang the bell, {{whereupon}} the gate opened."
  eventually                              primary adverbial       also context, causal  "We waited for hours. {{Eventually}}, a bus came."
  finally                                 primary adverbial       also restatement, organization  "Fold the dough. {{Finally}}, bake it."
  in the end | ultimately                 secondary adverbial     also context, causal  "They argued for days. {{In the end}}, he gave way."
  soon | soon (after | afterwards)        primary adverbial       "It began to drizzle. {{Soon}} it was pouring."  counter "Come back soon."
    if position in clause = 1
  suddenly | all of a sudden              primary comment         "We were eating. {{Suddenly}}, the lights failed."
  at first | initially                    primary comment         also context, adversative  "{{At first}}, he was shy."
  first (of all)? | firstly               primary comment         also organization  "{{First}}, wash the rice."  counter "She won first prize."
    if position in clause = 1
    and next token matches "," | "i" | "you" | "he" | "she" | "it" | "we" | "they" | "there"
  second | secondly                       primary comment         "It is dear. {{Second}}, it is ugly."  counter "Wait a second."
    if position in clause = 1
    and next token matches "," | "i" | "you" | "he" | "she" | "it" | "we" | "they" | "there"
  third | thirdly                         primary comment         "It is dear and ugly. {{Third}}, it is illegal."  counter "He came third."
    if position in clause = 1
    and next token matches "," | "i" | "you" | "he" | "she" | "it" | "we" | "they" | "there"
  lastly | last but not least             primary adverbial       "I thank my team. {{Lastly}}, I thank you."
  meanwhile                               primary adverbial       also context, adversative  "Boil the pasta. {{Meanwhile}}, grate the cheese."
  in the meantime                         secondary adverbial     also context  "The bridge opens in May. {{In the meantime}}, use the ferry."
  (at | around) the same time             secondary adverbial     also adversative, context  "Prices rose. {{At the same time}}, wages fell."
  simultaneously                          primary adverbial       also context  "One team dug. {{Simultaneously}}, another pumped."
  along with | together with              secondary preposition   also elaboration  "{{Along with}} keeping bees, she grows plums."  counter "Come along with me."
    if position in clause = 1 or next word matches [/^.{2,}ing$/, not /^.*thing$/] or (next word matches [ADV] | "not" and token +2 matches [/^.{2,}ing$/, not /^.*thing$/])
  separately                              primary adverbial       "The firm cut its prices. {{Separately}}, it named a new chief."  counter "Wash them separately."
    if position in clause = 1
  equally                                 primary adverbial       "Haste is a risk. {{Equally}}, delay has its price."  counter "Share it equally."
    if position in clause = 1
  concurrently | in parallel              primary adverbial       also context  "We laid the road. {{Concurrently}}, they built the bridge."
  correspondingly                         primary adverbial       also causal  "Demand rose. {{Correspondingly}}, prices climbed."
  neither                                 primary coordinator     "She did not call. {{Neither}} did she write."  counter "Neither answer is right."
    if next word matches [best AUX]
  for one thing | for another thing       secondary adverbial     also explanation  "I cannot go. {{For one thing}}, I have no ticket."
  from then on | thenceforth              secondary adverbial     also context  "He lost the bet. {{From then on}}, he kept quiet."

connectives signalling elaboration, in the satellite
  for example                             primary adverbial       also explanation  "Some birds cannot fly. {{For example}}, the kiwi walks."
  for instance                            primary adverbial       also explanation  "Small changes help. {{For instance}}, shut the door."
  e.g. | eg                               primary adverbial       also explanation  "Use a soft metal, {{e.g.}} tin."
  such as                                 primary preposition     also explanation  "She grows herbs {{such as}} mint."
  including                               primary predicate       "Ten people came, {{including}} the mayor."
  in particular                           primary adverbial       also explanation  "He likes fruit. {{In particular}}, he loves figs."
  specifically | more specifically        primary adverbial       also restatement  "We study sleep. {{Specifically}}, we study dreams."
  especially                              primary comment         also context  "The road is risky, {{especially}} at night."  counter "It is not especially warm."
    if position in clause = 1
  particularly                            primary comment         "Crops failed, {{particularly}} in the east."  counter "I am not particularly hungry."
    if position in clause = 1
  (most)? notably                         primary comment         "Several left, {{notably}} the treasurer."  counter "He was notably absent."
    if position in clause = 1
  namely                                  primary adverbial       also restatement  "One thing is missing, {{namely}} money."
  in fact | as a matter of fact           primary adverbial       also explanation, adversative, restatement  "It is not new. {{In fact}}, it is ancient."
  actually                                primary adverbial       also adversative, evaluation  "I know her. {{Actually}}, we are cousins."
  above all                               secondary comment       "Be careful. {{Above all}}, stay dry."  counter "It towers above all the rest."
    if position in clause = 1
  to illustrate                           secondary adverbial     also explanation  "The rule has costs. {{To illustrate}}, take a small farm."  counter "She was hired to illustrate the book."
    if position in sentence = 1
  which                                   primary relative        also evaluation, causal  "He sold the boat, {{which}} had a leak."  counter "Which one is yours?"
    if not position in sentence = 1
  who | whom                              primary relative        "I met the woman {{who}} runs the mill."  counter "Who runs the mill?"
    if not position in sentence = 1
  whose                                   primary relative        "We met a man {{whose}} dog can count."  counter "Whose dog is this?"
    if not position in sentence = 1
  where                                   primary subordinator    also context, contingency, adversative  "This is the town {{where}} I grew up."  counter "Where did you grow up?"
    if not position in sentence = 1
  (in | on | at | for | with | to | from | by | of | through | during | under) (which | whom)  primary relative        "It is a game {{in which}} nobody loses."
  whereby | wherein                       primary subordinator    also mode  "They have a scheme {{whereby}} members share tools."
  that                                    primary relative        "She has a clock {{that}} is always slow."  counter "That is my clock."
    if next word matches "is" | "are" | "was" | "were" | "has" | "have" | "had" | "can" | "could" | "will" | "would" | "may"
    and not position in clause = 1
    and not previous word matches "and" | "but" | "so" | "think" | "if" | "because"
  known as | referred to as               secondary predicate     also restatement  "They found a fern {{known as}} moonwort."  counter "He is known as a wit."
    if not previous word matches "is" | "was" | "are" | "were" | "be" | "been"
  consisting of | comprising              secondary predicate     "It is a small kit {{consisting of}} six tools."
  ranging from                            secondary predicate     "We saw many boats, {{ranging from}} canoes to yachts."
  as an (example | illustration)          secondary adverbial     also explanation  "Tools wear out. {{As an example}}, saws go blunt."
  to wit                                  secondary adverbial     also restatement  "He has one fault, {{to wit}}, he snores."
  for that matter                         secondary adverbial     also joint  "He never writes. {{For that matter}}, he never rings."

connectives signalling purpose, in the satellite
  in order                                primary subordinator    "She saved {{in order}} to buy a bike."  counter "The papers are in order."
    if next word matches "to" | "not" | "for" | "that"
  so as                                   primary subordinator    "He whispered {{so as}} not to wake her."
    if next word matches "to" | "not"
  so that                                 primary subordinator    also causal, mode  "Speak up {{so that}} we can hear."  counter "So that is your plan."
    if not next token matches "'s" | "is" | "was" | "means" | "would"
  so                                      primary subordinator    also causal, explanation  "Open the window {{so}} we can breathe."
    if next word matches "i" | "you" | "he" | "she" | "it" | "we" | "they" | "there"
    and token +2 matches "can" | "could"
    and not position in sentence = 1
  to                                      primary complementiser  "{{To}} open the jar, twist the lid."  counter "We drove to town."
    if position in sentence = 1
    and not next word matches "the" | "a" | "an" | "me" | "my" | "his" | "her" | "us" | "them" | "this" | "be"
    and sentence contains ","
  to (prevent | avoid | ensure | protect | reduce | improve | make sure | help | keep | allow)  primary complementiser  "Stake the tree {{to prevent}} it from leaning."  counter "I want to help."
    if not previous word matches "want" | "wants" | "wanted" | "need" | "needs" | "have" | "has" | "had" | "going" | "try" | "trying" | "able" | "how"
  lest                                    primary subordinator    "He hid the key {{lest}} it be stolen."
  in an (effort | attempt) to | in a bid to  secondary preposition   "They cut fares {{in an effort to}} fill the seats."
  in (the)? (hope | hopes) (of | that)    secondary preposition   "She rang {{in the hope of}} finding him."
  with the (aim | goal | intention | purpose) of  secondary preposition   "We met {{with the aim of}} ending the feud."
  with a view to                          secondary preposition   "He bought the barn {{with a view to}} restoring it."
  for the (purpose | purposes) of         secondary preposition   "Data are kept {{for the purpose of}} billing."
  for the sake of                         secondary preposition   "They stayed {{for the sake of}} the children."
  aimed at                                secondary predicate     "It is a law {{aimed at}} cutting waste."
  (designed | intended) to                secondary predicate     "It is a fence {{designed to}} stop deer."
  for                                     primary preposition     also causal, explanation, elaboration  "This is a knife {{for}} cutting bread."  counter "This knife is for you."
    if next word matches [/^.{2,}ing$/, not /^.*thing$/] or (next word matches [ADV] | "not" and token +2 matches [/^.{2,}ing$/, not /^.*thing$/])

connectives signalling purpose, in the nucleus
  to (this | that) end | for (this | that) purpose  secondary adverbial     also mode  "We want less waste. {{To this end}}, we weigh the bins."
  to do (this | so | that)                secondary adverbial     "You must reset it. {{To do this}}, hold the button."  counter "I hate to do this."
    if position in clause = 1

connectives signalling mode, in the satellite
  by                                      primary preposition     also causal  "She saves money {{by}} cycling to work."  counter "The house stands by the river."
    if next word matches [/^.{2,}ing$/, not /^.*thing$/] or (next word matches [ADV] | "not" and token +2 matches [/^.{2,}ing$/, not /^.*thing$/])
  without                                 primary preposition     also adversative, context  "He left {{without}} saying goodbye."
  through                                 primary preposition     "They learn {{through}} playing."  counter "We drove through the town."
    if next word matches [/^.{2,}ing$/, not /^.*thing$/] or (next word matches [ADV] | "not" and token +2 matches [/^.{2,}ing$/, not /^.*thing$/])
  using                                   secondary predicate     "We dated the beam {{using}} tree rings."  counter "They are using my desk."
    if not previous word matches "is" | "are" | "was" | "were" | "am" | "be" | "been" | "of" | "'re" | "'m"
  by (means | way) of                     secondary preposition   "The gate is lifted {{by means of}} a chain."
  with the (help | aid | use) of          secondary preposition   "She walks {{with the help of}} a stick."
  based (on | upon) | on the basis of     secondary predicate     also elaboration, explanation  "We chose the site {{based on}} its soil."  counter "The film is based on a novel."
    if not previous word matches "is" | "are" | "was" | "were" | "be"
  as (if | though)                        primary subordinator    also evaluation  "He looked {{as if}} he had seen a ghost."
  like                                    primary subordinator    also elaboration, attribution, explanation  "She talks {{like}} she owns the place."  counter "Cats like fish."
    if not previous word matches "i" | "you" | "we" | "they" | "would" | "'d" | "n't" | "to"
    and (next word matches "i" | "you" | "he" | "she" | "it" | "we" | "they" | "there" | [/^.{2,}ing$/, not /^.*thing$/] or first 4 words of rest of clause contains [best VerbForm=Fin])
  just as                                 primary subordinator    also context  "The plan failed, {{just as}} I had feared."  counter "This one is just as good."
    if position in clause = 1 or next word matches "i" | "you" | "he" | "she" | "it" | "we" | "they" | "there" | "the"
  the way                                 secondary comment       "Do it {{the way}} I showed you."  counter "Show me the way."
    if next word matches "i" | "you" | "he" | "she" | "it" | "we" | "they" | "there"
    and not previous word matches "by" | "on"
  in (such)? a (way | manner) that        secondary subordinator  "Fold it {{in such a way that}} the edges meet."
  in (accordance | line | keeping) with   secondary preposition   "We acted {{in accordance with}} the rules."
  in                                      primary preposition     also context, purpose, elaboration  "She took a risk {{in}} lending him the van."  counter "She lives in town."
    if next word matches [/^.{2,}ing$/, not /^.*thing$/] or (next word matches [ADV] | "not" and token +2 matches [/^.{2,}ing$/, not /^.*thing$/])

connectives signalling mode, in the nucleus
  (in)? (that | this) way                 secondary adverbial     also purpose, causal  "Label each box. {{That way}}, nothing gets lost."  counter "He went that way."
    if position in clause = 1
  (in | by) (doing so | so doing)         secondary adverbial     also causal  "She spoke out. {{In doing so}}, she risked her job."

connectives signalling attribution, in the satellite
  according to                            primary comment         also explanation  "{{According to}} the police, nobody was hurt."
  said | says                             secondary predicate     "The mayor {{said}} the bridge would reopen."
  (told | tells) (me | us | him | her | them | you | reporters)  secondary predicate     "She {{told us}} that the shop was shut."
  (i | we) (don't)? (think | thought)     secondary predicate     "{{I think}} we are lost."
  (believe | believes | believed) that    secondary predicate     "Doctors {{believe that}} rest helps."
  i (guess | suppose | reckon)            secondary predicate     "{{I guess}} it will do."
  (argue | argues | argued) that          secondary predicate     "Critics {{argue that}} the tax is unfair."
  (claim | claims | claimed) that         secondary predicate     "He {{claims that}} he was away."
  (find | finds | found) that             secondary predicate     "The team {{found that}} the soil was poor."
  (show | shows | showed | shown) that    secondary predicate     "Tests {{show that}} the water is clean."
  (announced | stated | reported | declared) that  secondary predicate     "The firm {{announced that}} it would close."
  (point | points | pointed) out | (noted | notes) that  secondary predicate     "She {{pointed out}} that the sum was wrong."
  (added | adds) that                     secondary predicate     "He {{added that}} talks would go on."
  in (my | our | his | her | their) (opinion | view)  secondary comment       "{{In my opinion}}, it is too long."
  in the words of                         secondary comment       "{{In the words of}} one farmer, it was a lost year."

connectives signalling evaluation, in the satellite
  unfortunately                           primary comment         also adversative  "We ran to the quay. {{Unfortunately}}, the boat had left."
  fortunately | luckily | thankfully      primary comment         "A branch fell. {{Fortunately}}, nobody was hurt."
  sadly                                   primary comment         "The old oak came down. {{Sadly}}, it was rotten."  counter "He smiled sadly."
    if position in clause = 1
  interestingly                           primary comment         "Both groups improved. {{Interestingly}}, the older did best."
  (not)? surprisingly | unsurprisingly    primary comment         "The cheap one won. {{Surprisingly}}, it also lasted longest."  counter "It was surprisingly good."
    if position in clause = 1
  (more | most)? importantly              primary comment         "The drug works. {{Importantly}}, it is safe."
  hopefully                               primary comment         "The seeds are in. {{Hopefully}}, it will rain."
  which (is | was) (really | very | pretty | so)? (nice | good | great | fine | odd | strange | funny | cool | sad | interesting | amazing)  secondary relative      "They gave us a lift, {{which was nice}}."

connectives signalling restatement, in the satellite
  in other words                          primary adverbial       also elaboration  "The till is empty. {{In other words}}, we are broke."
  that is | that is to say                primary adverbial       also elaboration  "He is a cooper, {{that is}}, he makes barrels."  counter "That is my coat."
    if position in clause = 1
    and next token matches ","
  i.e. | ie                               primary adverbial       also elaboration  "Use the median, {{i.e.}} the middle value."
  or rather                               secondary adverbial     also adversative  "He walked, {{or rather}} he limped."
  put (simply | differently | another way) | simply put | to put it (simply | another way)  secondary adverbial     "Supply fell short. {{Put simply}}, we ran out."
  in (short | brief | a nutshell | a word)  secondary adverbial     "It was cold, wet and dear. {{In short}}, it was awful."  counter "Water is in short supply."
    if position in clause = 1
  in (summary | sum) | to (sum up | summarize | summarise)  secondary adverbial     "We tried three methods. {{In summary}}, none worked."
  in conclusion | to conclude             secondary adverbial     "The tests agree. {{In conclusion}}, the bridge is safe."  counter "They hope to conclude a deal."
    if position in clause = 1
  overall                                 secondary adverbial     also evaluation  "Some days were dull. {{Overall}}, it was a good trip."  counter "The overall cost is high."
    if position in clause = 1
    and next token matches ","
  all in all | on the whole               secondary adverbial     also evaluation  "We lost a tent. {{All in all}}, we did well."
  basically | essentially | in essence    secondary comment       also elaboration  "It stores heat. {{Basically}}, it is a big flask."  counter "The plan is basically sound."
    if position in clause = 1
  (this | that | which) (means | meant)   secondary predicate     also causal, elaboration, explanation  "The fee is waived. {{This means}} that entry is free."
  in effect                               secondary adverbial     also elaboration, evaluation  "Nobody checks. {{In effect}}, parking is free."  counter "The ban is in effect."
    if position in clause = 1

connectives signalling organization, in the satellite
  i mean                                  secondary comment       also restatement, elaboration  "{{I mean}}, it is not that far."  counter "I mean every word."
    if next token matches "," | "i" | "you" | "he" | "she" | "it" | "we" | "they" | "there"
  you know                                secondary comment       also evaluation  "It was, {{you know}}, a bit odd."  counter "Do you know her?"
    if position in clause = 1
    and next token matches [punctuation]
  well                                    secondary comment       also evaluation, adversative  "{{Well}}, we could try."  counter "She sings well."
    if position in clause = 1
    and next token matches "," | "i" | "you" | "he" | "she" | "it" | "we" | "they" | "there"
  anyway | anyways | anyhow               secondary comment       also joint, adversative  "{{Anyway}}, let us get back to work."
  by the way | incidentally               secondary comment       "{{By the way}}, your aunt rang."  counter "I was struck by the way she sang."
    if position in clause = 1
  now                                     secondary comment       also joint, context  "{{Now}}, here is the hard part."  counter "We are leaving now."
    if position in sentence = 1
  as follows                              secondary comment       "The steps are {{as follows}}: wash, peel, slice."
  as (mentioned | noted | discussed | described | stated) | as i said  secondary subordinator  also context  "{{As mentioned}} above, the sample is small."
  to (begin | start) with                 secondary comment       also joint  "{{To begin with}}, let us define the terms."  counter "We had little to begin with."
    if position in clause = 1
  the (thing | point) is | here's the thing  secondary predicate     "{{The thing is}}, I have no car."

connectives signalling topic, in the satellite
  as for                                  secondary comment       also context  "{{As for}} the cat, she stayed at home."  counter "It is the same as for adults."
    if position in clause = 1
  (speaking | talking) of                 secondary comment       also organization  "{{Speaking of}} food, is lunch ready?"  counter "She was speaking of you."
    if position in clause = 1
  the question is                         secondary predicate     also organization  "{{The question is}} who will pay."
  the (problem | trouble) is              secondary predicate     also adversative  "{{The problem is}} that nobody checks."
  (what | how) about                      secondary predicate     "{{What about}} the dog? We can take him."  counter "I do not know what about it upset her."
    if sentence ends with "?"

connectives signalling topic, in the nucleus
  (the | one) (solution | answer) (is | was)  secondary predicate     "The cellar floods. {{The solution is}} a pump."
  to (solve | address | fix | overcome) (this | that) (problem | issue)?  secondary predicate     also purpose  "The signal is weak. {{To solve this}}, we add a mast."
